-- $1 run id. Joins the latest run of the same revision that still lacks this shard.
UPDATE runs own SET whole_id = (
    SELECT max(whole.id) FROM runs whole
    JOIN subjects head ON head.run_id = whole.id AND head.is_head
    WHERE (whole.branch_id, whole.machine, whole.configuration, whole.purpose, whole.shards)
        = (own.branch_id, own.machine, own.configuration, own.purpose, own.shards)
      AND whole.whole_id IS NULL
      AND head.revision_id = (SELECT revision_id FROM subjects WHERE run_id = $1 AND is_head)
      AND NOT EXISTS (SELECT FROM run_parts p WHERE p.run_id = whole.id AND p.shard = own.shard))
WHERE own.id = $1
