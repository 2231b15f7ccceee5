-- $1 project id, $2 host, $3 kernel, $4 compiler, $5 arguments
INSERT INTO settings (project_id, host, kernel, compiler, arguments) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (project_id, host, kernel, compiler, arguments) DO UPDATE SET host = settings.host
RETURNING id
