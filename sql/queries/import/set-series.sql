-- $1 to $3 scope, $4 series, $5 threshold
INSERT INTO series (project_id, branch_id, machine, configuration, workload, size, metric, unit,
                    higher_is_better, threshold)
SELECT b.project_id, b.id, $2, $3, s.name, 0, 'value', s.unit, s.higher, $5
FROM branches b, json_to_recordset($4) AS s (name text, unit text, higher boolean)
WHERE b.id = $1
ON CONFLICT (branch_id, machine, configuration, workload, size, metric)
DO UPDATE SET unit = excluded.unit, higher_is_better = excluded.higher_is_better
