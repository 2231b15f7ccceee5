-- $1 project, $2 branch
-- Creates whichever is missing. The updates lock the rows, so that a project's posts take turns.
WITH project AS (
    INSERT INTO projects (name) VALUES ($1)
    ON CONFLICT (name) DO UPDATE SET version = projects.version + 1 RETURNING id
)
INSERT INTO branches (project_id, name) SELECT id, $2 FROM project
ON CONFLICT (project_id, name) DO UPDATE SET name = branches.name
RETURNING project_id, id AS branch_id
