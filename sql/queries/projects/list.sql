-- $1 after, $2 limit, $3 whether the reader's token may read, $4 the token's project or NULL
SELECT id AS cursor_id, name, public FROM projects
WHERE (public OR $3 AND name = coalesce($4, name)) AND id > coalesce($1::bigint, 0)
ORDER BY id LIMIT $2
