-- $1 project id, $2 uuid
SELECT r.*,
       (SELECT coalesce(json_agg(v ORDER BY series), '[]')
        FROM shown_verdicts v WHERE v.run_id = r.run_id) AS comparisons,
       document
FROM shown_runs r LEFT JOIN documents USING (run_id)
WHERE project_id = $1 AND id = $2
