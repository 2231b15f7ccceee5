-- $1 project id, $2 branch, or NULL for the newest revision of each, $3 machine, $4 configuration,
-- $5 metrics joined by commas, $6 most revisions of a branch
WITH chosen AS MATERIALIZED (
    SELECT s.*, b.name AS branch FROM series s JOIN branches b ON b.id = s.branch_id
    WHERE (s.project_id, machine, configuration) = ($1, $3, $4) AND b.name = coalesce($2, b.name)
      AND metric = ANY (string_to_array($5, ','))
), recent AS MATERIALIZED (
    SELECT s.id, s.branch_id, p.* FROM chosen s, LATERAL (
        SELECT DISTINCT ON (place) * FROM points
        WHERE series_id = s.id AND revision_id <> ALL (ARRAY(SELECT id FROM revisions WHERE abandoned))
        ORDER BY place DESC, run_id DESC LIMIT CASE WHEN $2 IS NULL THEN 1 ELSE $6::integer END) p
), ranked AS (
    SELECT *, dense_rank() OVER (PARTITION BY branch_id ORDER BY place DESC) AS age FROM recent
)
SELECT workload, nullif(size, 0) AS size, axis, metric, s.branch, v.name AS revision, commit, value,
       low, high, unit, higher_is_better, threshold, outcome, definition, s.id AS series,
       (SELECT uuid FROM runs WHERE id = run_id) AS run
FROM ranked p JOIN chosen s USING (id) JOIN revisions v ON v.id = p.revision_id
WHERE age <= CASE WHEN $2 IS NULL THEN 1 ELSE $6::integer END
ORDER BY s.branch_id, p.place, workload, metric, size
