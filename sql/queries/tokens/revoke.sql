-- $1 id or name
UPDATE tokens SET revoked = now() WHERE $1 IN (id::text, name) AND revoked IS NULL RETURNING id
