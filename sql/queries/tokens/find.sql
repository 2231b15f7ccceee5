-- $1 hash
SELECT name, project, to_json(roles) AS roles FROM valid_tokens WHERE hash = $1
