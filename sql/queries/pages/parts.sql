-- $1 run id
SELECT document::text, comparisons
FROM run_parts p
LEFT JOIN documents d ON d.run_id = p.part_id
LEFT JOIN verdicts v ON v.run_id = p.part_id
WHERE p.run_id = $1 ORDER BY shard
