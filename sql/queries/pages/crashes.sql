-- $1 project id. One for each workload and side, from the newest runs in which something crashed.
WITH suspects AS MATERIALIZED (
    SELECT id FROM (SELECT id, tally FROM runs WHERE project_id = $1 ORDER BY id DESC LIMIT 500) r
    WHERE coalesce((tally ->> 'failed')::integer, 1) > 0 ORDER BY id DESC LIMIT 50
), crashed AS MATERIALIZED (
    SELECT run_id, document FROM suspects JOIN documents ON run_id = id
    WHERE strpos(document::text, '"crash_report"') > 0 ORDER BY id DESC LIMIT 10
)
SELECT DISTINCT ON (run_id, w.name, f.subject)
       r.id AS run, branch, machine, started, w.name AS workload,
       CASE WHEN f.subject = 0 THEN coalesce(base_revision, revision) ELSE revision END AS revision,
       f.reason, f.crash_report
FROM crashed JOIN shown_runs r USING (run_id),
     json_to_recordset(document -> 'workloads') AS w (name text, forks json),
     json_to_recordset(w.forks) AS f (subject integer, reason text, crash_report text)
WHERE f.crash_report IS NOT NULL
ORDER BY run_id DESC, w.name, f.subject LIMIT 50
