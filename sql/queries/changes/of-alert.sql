-- $1 alert id. The worst comes first.
SELECT c.id, series_id, workload, size, metric, unit, verdict, standing, base_revision_id,
       base_place, revision_id, c.place, recovered_revision_id, c.abandoned, head.name AS revision,
       head.commit, base.name AS base_revision, base.commit AS base_commit,
       (figures ->> 'ratio')::float8 AS ratio,
       figures -> 'culprits' -> 0 ->> 'function' AS function
FROM placed_changes c
JOIN series s ON s.id = c.series_id
JOIN revisions head ON head.id = c.revision_id
LEFT JOIN revisions base ON base.id = c.base_revision_id
WHERE alert_id = $1
ORDER BY verdict = 'improved', abs(ln((figures ->> 'ratio')::float8)) DESC NULLS LAST, series_id
