-- $1 name, $2 hash, $3 project or NULL, $4 roles joined by commas
INSERT INTO tokens (name, hash, project, roles) VALUES ($1, $2, $3, string_to_array($4, ','))
