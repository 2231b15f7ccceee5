-- $1 project id
SELECT (SELECT count(*) FROM scans JOIN branches b ON b.id = branch_id WHERE project_id = $1) AS scans,
       (SELECT count(*) FROM outbox JOIN events e ON e.id = event_id WHERE project_id = $1) AS outbox,
       (SELECT coalesce(json_agg(c), '[]') FROM (
            SELECT b.name AS branch, machine, configuration, nullif(shard, 0) AS shard,
                   nullif(shards, 0) AS shards, seen, due, due < now() AS missed,
                   error IS NOT NULL AS failed, error
            FROM check_ins JOIN branches b ON b.id = branch_id WHERE project_id = $1
            ORDER BY 1, 2, 3, 4) c) AS check_ins,
       (SELECT coalesce(json_agg(o), '[]') FROM (
            SELECT runner, branch, machine, configuration, kinds, seen
            FROM offers WHERE project = (SELECT name FROM projects WHERE id = $1)
            ORDER BY 1, 2, 3, 4) o) AS runners
