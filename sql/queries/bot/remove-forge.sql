-- $1 project
-- Returns the jobs to cancel.
WITH removed AS (
    DELETE FROM forges WHERE project_id = (SELECT id FROM projects WHERE name = $1)
    RETURNING project_id
)
SELECT id AS job_id FROM jobs JOIN removed USING (project_id) WHERE kind = 'pull' AND finished IS NULL
