SELECT id::text, name, coalesce(project, '*') AS project, array_to_string(roles, ',') AS roles,
       to_char(created, 'YYYY-MM-DD') AS created,
       CASE WHEN expires <= now() THEN 'expired'
            ELSE coalesce(to_char(expires, 'YYYY-MM-DD HH24:MI "UTC"'), 'never') END AS expires
FROM tokens WHERE revoked IS NULL ORDER BY tokens.id
