-- $1 project id, $2 request, $3 version, $4 body
INSERT INTO replies (project_id, request, version, body) VALUES ($1, $2, $3, $4)
ON CONFLICT (project_id, request) DO UPDATE SET version = $3, body = $4
