-- $1 project, $2 settings, $3 credentials, $4 secret
WITH project AS (
    INSERT INTO projects (name) VALUES ($1)
    ON CONFLICT (name) DO UPDATE SET public = projects.public RETURNING id
), retried AS (
    UPDATE pulls SET retry_at = now() WHERE project_id = (SELECT id FROM project) AND failures > 0
)
INSERT INTO forges (project_id, settings, credentials, secret) SELECT id, $2, $3, $4 FROM project
ON CONFLICT (project_id) DO UPDATE
SET settings = excluded.settings, credentials = excluded.credentials, secret = excluded.secret,
    changed = now(), paused_until = now()
