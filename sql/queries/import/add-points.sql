-- $1 to $3 scope, $4 whether to replace imported values that differ,
-- and for each point $5 series id, $6 revision id, $7 place, $8 value
WITH given AS (
    SELECT * FROM unnest($5::bigint[], $6::bigint[], $7::bigint[], $8::float8[])
        AS g (series_id, revision_id, place, value)
), stored AS (
    SELECT series_id, revision_id, min(value) AS low, max(value) AS high,
           bool_and(definition = 'csv') AS imported
    FROM points
    WHERE series_id = ANY (ARRAY(SELECT DISTINCT series_id FROM given)) AND value IS NOT NULL
      AND place BETWEEN (SELECT min(place) FROM given) AND (SELECT max(place) FROM given)
    GROUP BY series_id, revision_id
), judged AS MATERIALIZED (
    -- A full join is never a nested loop, however stale the statistics are in mid-import.
    -- An export rounds to seven digits.
    SELECT g.*, CASE WHEN g.value IS NULL THEN NULL
                     WHEN low IS NULL THEN 'added'
                     WHEN g.value BETWEEN low - abs(low) / 1e6 AND high + abs(high) / 1e6
                         THEN 'known'
                     WHEN imported AND $4 THEN 'replaced'
                     ELSE 'kept' END AS fate
    FROM given g FULL JOIN stored s USING (series_id, revision_id)
), run AS (
    INSERT INTO runs (project_id, uuid, branch_id, machine, configuration, purpose, started)
    SELECT project_id, gen_random_uuid(), id, $2, $3, 'import', now() FROM branches
    WHERE id = $1 AND EXISTS (SELECT FROM judged WHERE fate = 'added')
    RETURNING id, project_id
), setting AS (
    INSERT INTO settings (project_id, host, kernel, compiler, arguments)
    SELECT project_id, 'imported', 'imported', '', '' FROM run
    ON CONFLICT (project_id, host, kernel, compiler, arguments) DO UPDATE SET host = excluded.host
    RETURNING id
), added AS (
    INSERT INTO points (series_id, place, run_id, revision_id, setting_id, value, forks, outcome,
                        definition)
    SELECT series_id, place, (SELECT id FROM run), revision_id, (SELECT id FROM setting), value, 0,
           'ok', 'csv'
    FROM judged WHERE fate = 'added'
), replaced AS (
    UPDATE points p SET value = j.value FROM judged j
    WHERE $4 AND fate = 'replaced' AND p.definition = 'csv'
      AND (p.series_id, p.place, p.revision_id) = (j.series_id, j.place, j.revision_id)
)
SELECT count(*) FILTER (WHERE fate = 'added') AS added,
       count(*) FILTER (WHERE fate = 'known') AS known,
       count(*) FILTER (WHERE fate = 'replaced') AS replaced,
       count(*) FILTER (WHERE fate = 'kept') AS kept
FROM judged
