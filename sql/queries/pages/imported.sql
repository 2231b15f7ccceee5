-- $1 run id, $2 revision. Any import may have brought a revision's values.
SELECT DISTINCT ON (s.id) workload, unit, higher_is_better, threshold, definition, value
FROM runs r
JOIN series s USING (branch_id, machine, configuration)
JOIN revisions v ON (v.branch_id, v.name) = (r.branch_id, $2)
JOIN points p ON (p.series_id, p.place, p.revision_id) = (s.id, v.place, v.id)
WHERE r.id = $1 AND metric = 'value' AND value > 0
ORDER BY s.id, p.run_id DESC
