-- $1 after, $2 limit, $3 series id. A cursor holds the ids of a point's run and revision.
-- Marks are found here and not stored, since a backfill changes which point comes before which.
WITH page AS (
    SELECT * FROM points
    WHERE series_id = $3 AND (place, run_id, revision_id) < (
        coalesce((SELECT place FROM revisions WHERE id = $1::bigint & 4294967295), 1::bigint << 62),
        $1 >> 32, $1 & 4294967295)
    ORDER BY place DESC, run_id DESC, revision_id DESC LIMIT $2
)
SELECT (run_id << 32) + revision_id AS cursor_id, v.name AS revision, commit, summary, abandoned,
       p.place, uuid AS run, to_json(started) AS started, value, low, high, anchor_ratio, anchor_low,
       anchor_high, forks, outcome,
       to_json(array_remove(ARRAY[
           CASE WHEN host <> lag(host) OVER history THEN 'host' END,
           CASE WHEN kernel <> lag(kernel) OVER history THEN 'kernel' END,
           CASE WHEN compiler <> lag(compiler) OVER history THEN 'compiler' END,
           CASE WHEN arguments <> lag(arguments) OVER history THEN 'arguments' END,
           CASE WHEN definition <> lag(definition) OVER history THEN 'workload' END
       ], NULL)) AS marks,
       c.alert_id AS alert
FROM page p
JOIN revisions v ON v.id = p.revision_id
JOIN settings s ON s.id = p.setting_id
JOIN runs r ON r.id = p.run_id
LEFT JOIN (SELECT revision_id, max(alert_id) AS alert_id FROM changes
           WHERE series_id = $3 GROUP BY revision_id) c USING (revision_id)
WINDOW history AS (PARTITION BY abandoned ORDER BY p.place, run_id, revision_id)
ORDER BY p.place DESC, run_id DESC, revision_id DESC
