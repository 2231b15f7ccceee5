-- $1 the most documents to drop. A run is spared, with its other shards, while an open alert may show
-- it or a pull request has yet to be told of it.
WITH shown AS (
    SELECT a.project_id, c.* FROM placed_alerts a
    JOIN projects p ON p.id = a.project_id AND thin_after IS NOT NULL
    JOIN changes c ON c.alert_id = a.id
    WHERE active
), needed AS (
    SELECT r.id FROM shown c
    JOIN runs r ON (r.project_id, r.uuid) = (c.project_id, (figures ->> 'run')::uuid)
    UNION
    SELECT run_id FROM shown c
    JOIN revisions v ON v.id IN (c.base_revision_id, c.revision_id)
    JOIN points p ON (p.series_id, p.place, p.revision_id) = (c.series_id, v.place, v.id)
    WHERE figures ->> 'run' IS NULL
    UNION
    SELECT j.run_id FROM rounds r JOIN round_jobs ON round_id = r.id JOIN jobs j ON j.id = job_id
    WHERE NOT settled
), old AS (
    SELECT run_id FROM projects p
    JOIN runs r ON r.project_id = p.id
    JOIN documents d ON run_id = r.id
    WHERE thin_after IS NOT NULL AND received < now() - make_interval(days => thin_after)
      AND coalesce(whole_id, r.id) NOT IN (SELECT coalesce(whole_id, id) FROM runs JOIN needed USING (id))
    LIMIT $1 FOR UPDATE OF d SKIP LOCKED
)
DELETE FROM documents WHERE run_id IN (TABLE old) RETURNING run_id
