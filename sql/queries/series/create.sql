-- $1 run id, $2 costs
INSERT INTO series (project_id, branch_id, machine, configuration, workload, size, metric, axis,
                    unit)
SELECT project_id, branch_id, machine, configuration, workload, coalesce(size, 0), metric, axis,
       unit
FROM runs, json_to_recordset($2) AS c (workload text, size integer, metric text, axis text,
                                       unit text)
WHERE runs.id = $1 AND NOT EXISTS (
    SELECT FROM run_series s
    WHERE (s.run_id, s.workload, s.size, s.metric) = ($1, c.workload, coalesce(c.size, 0), c.metric))
