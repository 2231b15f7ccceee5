-- $1 project id, $2 alert id. Where to look: a run that measured one of its changes, best with a
-- profile and across the alert's own range; or else the points at the two ends of its worst change.
SELECT (SELECT repository FROM branch_repositories WHERE branch_id = a.branch_id),
       ARRAY_TO_JSON(ARRAY(SELECT DISTINCT workload FROM shown_changes WHERE alert_id = a.id))
           AS workloads,
       c.run AS paired, base.name AS base_revision, head.name AS revision,
       (SELECT uuid FROM points p JOIN runs r ON r.id = run_id
        WHERE (series_id, p.place, revision_id) = (c.series_id, base.place, base.id)
        ORDER BY run_id DESC LIMIT 1) AS base_run,
       (SELECT uuid FROM points p JOIN runs r ON r.id = run_id
        WHERE (series_id, p.place, revision_id) = (c.series_id, head.place, head.id)
        ORDER BY run_id DESC LIMIT 1) AS run
FROM alerts a
LEFT JOIN LATERAL (
    SELECT *, figures ->> 'run' AS run FROM changes c WHERE alert_id = a.id
    ORDER BY standing = 'dismissed', verdict = 'improved', figures ->> 'run' IS NULL,
             (c.base_revision_id, c.revision_id) <> (a.base_revision_id, a.revision_id),
             figures ->> 'culprits' IS NULL, abs(ln((figures ->> 'ratio')::float8)) DESC NULLS LAST
    LIMIT 1) c ON true
LEFT JOIN revisions base ON base.id = c.base_revision_id
LEFT JOIN revisions head ON head.id = c.revision_id
WHERE (a.project_id, a.id) = ($1, $2)
