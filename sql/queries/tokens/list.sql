SELECT id::text, name, coalesce(project, '*') AS project, array_to_string(roles, ',') AS roles,
       to_char(created, 'YYYY-MM-DD') AS created
FROM tokens WHERE revoked IS NULL ORDER BY tokens.id
