-- $1 project id, $2 series ids joined by commas. The first six columns are those of a CSV history.
WITH chosen AS (
    SELECT * FROM shown_series
    WHERE project_id = $1 AND id = ANY (string_to_array($2, ',')::bigint[])
)
SELECT concat_ws(' ', workload, size, nullif(metric, 'value'),
                 CASE WHEN count(*) OVER (PARTITION BY workload, size, metric)
                         > count(*) OVER (PARTITION BY s.id)
                      THEN format('(%s, %s, %s)', branch, s.machine, s.configuration) END) AS series,
       v.name AS revision, value, unit,
       CASE WHEN higher_is_better THEN 'higher' ELSE 'lower' END AS direction, commit,
       low, high, anchor_ratio, forks, outcome, summary, branch, s.machine, s.configuration,
       to_json(started) AS started, uuid AS run
FROM chosen s
JOIN points p ON p.series_id = s.id
JOIN revisions v ON v.id = p.revision_id
JOIN runs r ON r.id = p.run_id
WHERE NOT abandoned
ORDER BY branch, p.place, s.id, p.run_id
