-- $1 alert id, $2 base revision id, $3 revision id
UPDATE alerts a SET base_revision_id = $2, revision_id = $3
FROM alerts old WHERE a.id = $1 AND old.id = $1
RETURNING (old.base_revision_id, old.revision_id) IS DISTINCT FROM ($2, $3) AS moved
