-- $1 run id
SELECT document::text, comparisons,
       (SELECT revision FROM named_subjects WHERE run_id = p.part_id AND NOT is_head) AS base_revision
FROM run_parts p
LEFT JOIN documents d ON d.run_id = p.part_id
LEFT JOIN verdicts v ON v.run_id = p.part_id
WHERE p.run_id = $1 ORDER BY shard
