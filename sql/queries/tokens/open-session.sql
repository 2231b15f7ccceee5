-- $1 the token's hash, $2 the session's hash, $3 seconds
WITH expired AS (DELETE FROM sessions WHERE expires < now())
INSERT INTO sessions (hash, token_id, expires)
SELECT $2, id, now() + make_interval(secs => $3) FROM tokens WHERE hash = $1
