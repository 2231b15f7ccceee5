-- $1 name, and what is not NULL of $2 public, $3 webhook and $4 days before thinning, where '' and 0
-- unset. What waits is tried again at once.
WITH project AS (
    INSERT INTO projects (name, public, webhook, thin_after)
    VALUES ($1, coalesce($2, false), nullif($3, ''), nullif($4::integer, 0))
    ON CONFLICT (name) DO UPDATE SET public = coalesce($2, projects.public),
                                     webhook = nullif(coalesce($3, projects.webhook), ''),
                                     thin_after = nullif(coalesce($4, projects.thin_after), 0)
    RETURNING id
)
UPDATE outbox SET due = now(), attempts = 0 FROM events e, project
WHERE e.id = event_id AND e.project_id = project.id
