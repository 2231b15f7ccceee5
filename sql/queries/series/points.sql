-- $1 after, $2 limit, $3 series id
-- Marks are found here and not stored, since a backfill changes which point comes before which.
WITH marked AS (
    SELECT p.*, v.name, v.commit, v.summary, v.depth, v.step, v.abandoned, r.uuid, r.started,
           array_remove(ARRAY[
               CASE WHEN r.host <> lag(r.host) OVER history THEN 'host' END,
               CASE WHEN r.kernel <> lag(r.kernel) OVER history THEN 'kernel' END,
               CASE WHEN s.arguments_hash <> lag(s.arguments_hash) OVER history THEN 'arguments' END,
               CASE WHEN p.definition <> lag(p.definition) OVER history THEN 'workload' END
           ], NULL) AS marks
    FROM points p
    JOIN revisions v ON v.id = p.revision_id
    JOIN subjects s ON s.id = p.subject_id
    JOIN runs r ON r.id = s.run_id
    WHERE p.series_id = $3
    WINDOW history AS (PARTITION BY v.abandoned ORDER BY v.depth, v.step, p.subject_id)
)
SELECT subject_id AS cursor_id, name AS revision, commit, summary, abandoned, uuid AS run,
       to_json(started) AS started, value, low, high, forks, outcome, to_json(marks) AS marks,
       (SELECT a.id FROM alerts a JOIN changes c ON c.alert_id = a.id
        WHERE a.revision_id = marked.revision_id AND c.series_id = $3) AS alert
FROM marked
WHERE $1::bigint IS NULL
   OR (depth, step, subject_id) < (SELECT depth, step, subject_id FROM marked WHERE subject_id = $1)
ORDER BY depth DESC, step DESC, subject_id DESC LIMIT $2
