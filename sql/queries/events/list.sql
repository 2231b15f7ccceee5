-- $1 project id, $2 limit
SELECT uuid, alert_id, what, title, state, note, bug, actor, to_json(happened) AS happened
FROM events WHERE project_id = $1 ORDER BY id DESC LIMIT $2
