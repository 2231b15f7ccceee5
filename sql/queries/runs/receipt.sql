-- $1 project id, $2 uuid
SELECT id, alert FROM shown_runs WHERE project_id = $1 AND id = $2
