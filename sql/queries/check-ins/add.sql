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
RETURNING to_json(due) AS due
