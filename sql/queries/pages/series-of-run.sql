-- $1 run id, $2 rows
SELECT (SELECT s.id FROM runs r JOIN series s USING (branch_id, machine, configuration)
        WHERE r.id = $1 AND (s.workload, s.size) = (c.workload, coalesce(c.size, 0))
          AND s.metric IN (c.metric, 'value') LIMIT 1) AS id
FROM ROWS FROM (json_to_recordset($2) AS (workload text, size integer, metric text))
     WITH ORDINALITY AS c
ORDER BY ordinality
