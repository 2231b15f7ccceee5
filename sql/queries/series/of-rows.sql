-- $1 to $3 scope, $4 rows
SELECT coalesce(json_agg((
    SELECT id FROM series s
    WHERE (s.branch_id, s.machine, s.configuration, s.workload, s.size, s.metric)
        = ($1, $2, $3, c.workload, coalesce(c.size, 0), c.metric)) ORDER BY c.ordinality), '[]') AS ids
FROM ROWS FROM (json_to_recordset($4) AS (workload text, size integer, metric text))
     WITH ORDINALITY AS c
