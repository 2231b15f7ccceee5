-- $1 project id, $2 uuid. A run that stands for several shards has the verdicts of them all.
SELECT r.*,
       (SELECT coalesce(json_agg(c.row ORDER BY p.shard, c.number), '[]')
        FROM run_parts p JOIN verdicts v ON v.run_id = p.part_id,
             json_array_elements(v.comparisons) WITH ORDINALITY AS c (row, number)
        WHERE p.run_id = r.run_id) AS comparisons,
       document
FROM shown_runs r LEFT JOIN documents USING (run_id)
WHERE project_id = $1 AND id = $2
