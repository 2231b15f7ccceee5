-- $1 name
SELECT id::text, public FROM projects WHERE name = $1
