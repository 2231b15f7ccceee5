-- $1 project id. The branch with the most released versions comes first.
SELECT b.name AS branch, machine, configuration, json_agg(DISTINCT metric) AS metrics
FROM series s JOIN branches b ON b.id = s.branch_id
WHERE s.project_id = $1
GROUP BY b.id, machine, configuration
ORDER BY bool_or(metric <> 'value') DESC,
         (SELECT count(*) FROM revisions WHERE branch_id = b.id AND step > 0) DESC, count(*) DESC,
         1, 2, 3
