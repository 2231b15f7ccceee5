-- $1 to $3 scope, $4 project id, $5 kind, $6 task
INSERT INTO jobs (branch_id, machine, configuration, project_id, kind, task)
VALUES ($1, $2, $3, $4, $5, $6) RETURNING id
