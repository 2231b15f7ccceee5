-- $1 hash
SELECT name, project, to_json(roles) AS roles FROM tokens WHERE hash = $1 AND revoked IS NULL
