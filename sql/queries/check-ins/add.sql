-- $1 to $3 scope, $4 shard, $5 shards, $6 seconds between nights, $7 error or NULL
-- A night that failed leaves the next one as due as it was. A new number of shards replaces the old.
WITH replaced AS (
    DELETE FROM check_ins
    WHERE (branch_id, machine, configuration) = ($1, $2, $3) AND shard <> $4 AND shards <> $5
)
INSERT INTO check_ins AS c (branch_id, machine, configuration, shard, shards, due, error)
VALUES ($1, $2, $3, $4, $5, now() + 1.5 * make_interval(secs => $6), $7)
ON CONFLICT (branch_id, machine, configuration, shard) DO UPDATE
SET shards = $5, seen = now(), error = $7, due = CASE WHEN $7 IS NULL THEN excluded.due ELSE c.due END
RETURNING to_json(due) AS due, (
    -- The alerts since the last check-in that no receipt has told a night of. One shard speaks for all.
    SELECT coalesce(json_agg(json_build_object('id', a.id, 'title', title) ORDER BY a.id), '[]')
    FROM placed_alerts a, check_ins last
    WHERE (last.branch_id, last.machine, last.configuration, last.shard) = ($1, $2, $3, $4) AND $4 <= 1
      AND a.branch_id = $1 AND active AND NOT improvement AND opened > last.seen
      AND EXISTS (SELECT FROM changes JOIN series s ON s.id = series_id
                  WHERE alert_id = a.id AND (s.machine, s.configuration) = ($2, $3))
      AND NOT EXISTS (SELECT FROM run_alerts JOIN runs r ON r.id = run_id
                      WHERE alert_id = a.id AND news AND purpose = 'track')) AS alerts
