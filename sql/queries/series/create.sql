-- $1 to $3 scope, $4 rows
WITH posted AS (
    SELECT c.*, s.id FROM json_to_recordset($4) AS c (
        workload text, size integer, metric text, axis text, unit text, higher_is_better boolean,
        threshold float8)
    LEFT JOIN series s ON (s.branch_id, s.machine, s.configuration, s.workload, s.size, s.metric)
                        = ($1, $2, $3, c.workload, coalesce(c.size, 0), c.metric)
), updated AS (
    UPDATE series s SET threshold = p.threshold FROM posted p
    WHERE s.id = p.id AND s.threshold <> p.threshold
)
INSERT INTO series (project_id, branch_id, machine, configuration, workload, size, metric, axis,
                    unit, higher_is_better, threshold)
SELECT (SELECT project_id FROM branches WHERE id = $1), $1, $2, $3, workload, coalesce(size, 0),
       metric, axis, unit, coalesce(higher_is_better, false), threshold
FROM posted WHERE id IS NULL
