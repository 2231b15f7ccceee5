-- $1 run id, $2 comparisons
INSERT INTO verdicts (run_id, series_id, verdict, base, head, ratio, low, high, threshold, forks,
                      reason)
SELECT run_id, series_id, verdict, base, head, ratio, low, high, threshold, forks, reason
FROM json_to_recordset($2) AS c (workload text, size integer, metric text, verdict text,
                                 base float8, head float8, ratio float8, low float8, high float8,
                                 threshold float8, forks integer, reason text)
JOIN run_series s ON (s.workload, s.size, s.metric) = (c.workload, coalesce(c.size, 0), c.metric)
WHERE run_id = $1
