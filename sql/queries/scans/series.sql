-- $1 to $3 scope. `since` is the place of the last change that needs no more explaining.
SELECT s.id, metric, higher_is_better, threshold, coalesce(last.place, 0) AS since,
       last.cause = 'drift' AND a.state IN ('open', 'confirmed') AS drifting,
       (SELECT purpose FROM points p JOIN runs r ON r.id = p.run_id WHERE series_id = s.id
        ORDER BY p.place DESC LIMIT 1) = 'import' AS imported
FROM series s
LEFT JOIN LATERAL (
    SELECT * FROM placed_changes
    WHERE series_id = s.id AND cause <> 'failure' AND standing IN ('reported', 'recovery')
      AND NOT abandoned
    ORDER BY place DESC, id DESC LIMIT 1) last ON true
LEFT JOIN alerts a ON a.id = last.alert_id
WHERE (s.branch_id, s.machine, s.configuration) = ($1, $2, $3)
