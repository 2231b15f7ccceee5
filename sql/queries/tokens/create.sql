-- $1 name, $2 hash, $3 project or NULL, $4 roles joined by commas, $5 end in Unix time or NULL
INSERT INTO tokens (name, hash, project, roles, expires)
VALUES ($1, $2, $3, string_to_array($4, ','), to_timestamp($5))
