-- $1 after, $2 limit, $3 project id
SELECT id AS cursor_id, * FROM shown_series
WHERE project_id = $3 AND id > coalesce($1::bigint, 0)
ORDER BY id LIMIT $2
