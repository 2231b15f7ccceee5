-- $1 project id, $2 branch or NULL
WITH chosen AS (SELECT id FROM branches WHERE project_id = $1 AND name = coalesce($2, name))
SELECT EXISTS (SELECT FROM runs WHERE branch_id IN (TABLE chosen)) AS measured,
       (SELECT count(*) FROM placed_alerts
        WHERE branch_id IN (TABLE chosen) AND active AND NOT abandoned AND NOT improvement) AS alerts
