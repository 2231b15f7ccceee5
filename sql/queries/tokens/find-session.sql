-- $1 hash
SELECT name, project, to_json(roles) AS roles FROM sessions s JOIN valid_tokens t ON t.id = token_id
WHERE s.hash = $1 AND s.expires > now()
