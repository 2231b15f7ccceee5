-- $1 alert id, $2 what happened, $3 who did it or NULL, $4 whether to announce it
WITH event AS (
    INSERT INTO events (project_id, alert_id, what, actor, title, state, note, bug)
    SELECT project_id, id, $2, $3, title, state, note, bug FROM alerts WHERE id = $1
    RETURNING id, project_id
)
INSERT INTO outbox (event_id)
SELECT e.id FROM event e JOIN projects p ON p.id = e.project_id WHERE $4 AND webhook IS NOT NULL
