-- Locks the oldest event that is due. A project's events leave in order.
SELECT e.id, attempts, p.name AS project, webhook, alert_id, what, e.title, e.state,
       b.name AS branch, e.happened < now() - interval '7 days' AS stale
FROM outbox o
JOIN events e ON e.id = o.event_id
JOIN projects p ON p.id = e.project_id
JOIN alerts a ON a.id = e.alert_id
JOIN branches b ON b.id = a.branch_id
WHERE due <= now() AND NOT EXISTS (
    SELECT FROM outbox JOIN events earlier ON earlier.id = event_id
    WHERE earlier.project_id = e.project_id AND earlier.id < e.id)
ORDER BY due LIMIT 1 FOR UPDATE OF o SKIP LOCKED
