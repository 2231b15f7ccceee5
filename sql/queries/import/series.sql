-- $1 to $3 scope
SELECT id, concat_ws(' ', workload, nullif(size, 0), nullif(metric, 'value')) AS name,
       CASE WHEN count(*) OVER (PARTITION BY workload) = 1 THEN workload END AS short_name,
       unit, higher_is_better, metric = 'value' AS imported
FROM series WHERE branch_id = $1 AND machine = $2 AND configuration = $3 ORDER BY id
