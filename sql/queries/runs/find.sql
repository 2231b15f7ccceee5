-- $1 project id, $2 uuid. A run that stands for several shards has the verdicts of them all. Each gets
-- the id of its series spliced in, since jsonb would write large numbers out in full.
SELECT r.*,
       (SELECT coalesce(json_agg(format('{"series":%s,%s', coalesce(s.id::text, 'null'),
                                        substr(c.row::text, 2))::json ORDER BY p.shard, c.number), '[]')
        FROM run_parts p
        JOIN runs part ON part.id = p.part_id
        JOIN verdicts v ON v.run_id = p.part_id
        CROSS JOIN json_array_elements(v.comparisons) WITH ORDINALITY AS c (row, number)
        LEFT JOIN series s ON (s.branch_id, s.machine, s.configuration, s.workload, s.size, s.metric)
            = (part.branch_id, part.machine, part.configuration, c.row ->> 'workload',
               coalesce((c.row ->> 'size')::integer, 0), c.row ->> 'metric')
        WHERE p.run_id = r.run_id) AS comparisons,
       document
FROM shown_runs r LEFT JOIN documents USING (run_id)
WHERE project_id = $1 AND id = $2
