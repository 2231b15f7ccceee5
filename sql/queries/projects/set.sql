-- $1 name, and what is not NULL of $2 public and $3 webhook. What waits is tried again at once.
WITH project AS (
    INSERT INTO projects (name, public, webhook) VALUES ($1, coalesce($2, false), nullif($3, ''))
    ON CONFLICT (name) DO UPDATE SET public = coalesce($2, projects.public),
                                     webhook = nullif(coalesce($3, projects.webhook), '')
    RETURNING id
)
UPDATE outbox SET due = now(), attempts = 0 FROM events e, project
WHERE e.id = event_id AND e.project_id = project.id
