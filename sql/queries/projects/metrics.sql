-- $1 whether the reader's token may read, $2 the token's project or NULL
WITH readable AS (
    SELECT id AS project_id, name FROM projects WHERE public OR $1 AND name = coalesce($2, name)
), samples (project_id, metric, help, labels, value) AS (
    SELECT project_id, 'alerts_open', 'Alerts that are open or confirmed.',
           json_build_object('kind', k.kind),
           (SELECT count(*) FROM placed_alerts a
            WHERE a.project_id = r.project_id AND a.kind = k.kind AND active)::float8
    FROM readable r, unnest(ARRAY['regression', 'drift', 'failure', 'missed', 'stalled']) k (kind)
    UNION ALL
    SELECT project_id, 'jobs', 'Jobs that have not finished.', json_build_object('state', s.state),
           (SELECT count(*) FROM jobs j
            WHERE j.project_id = r.project_id AND finished IS NULL AND j.state = s.state)
    FROM readable r, unnest(ARRAY['queued', 'running']) s (state)
    UNION ALL
    SELECT project_id, 'outbox_messages', 'Messages that have yet to reach the webhook.', '{}',
           (SELECT count(*) FROM outbox JOIN events e ON e.id = event_id
            WHERE e.project_id = r.project_id)
    FROM readable r
    UNION ALL
    SELECT project_id, 'scans_waiting', 'Histories that have yet to be searched.', '{}',
           (SELECT count(*) FROM scans JOIN branches b ON b.id = branch_id
            WHERE b.project_id = r.project_id)
    FROM readable r
    UNION ALL
    SELECT project_id, 'last_run_timestamp_seconds', 'When the last run arrived.', '{}',
           (SELECT round(extract(epoch FROM received)) FROM runs
            WHERE runs.project_id = r.project_id ORDER BY id DESC LIMIT 1)
    FROM readable r
)
SELECT name AS project, metric, help, labels, value
FROM samples JOIN readable USING (project_id) WHERE value IS NOT NULL ORDER BY metric, name
