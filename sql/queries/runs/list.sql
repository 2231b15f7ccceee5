-- $1 after, $2 limit, $3 project id
SELECT run_id AS cursor_id, * FROM shown_runs
WHERE project_id = $3 AND whole_id IS NULL AND ($1::bigint IS NULL OR run_id < $1)
ORDER BY run_id DESC LIMIT $2
