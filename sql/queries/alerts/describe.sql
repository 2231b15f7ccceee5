-- $1 alert id, $2 title, $3 improvement, $4 the state that tiperf gives it or NULL
UPDATE alerts SET title = $2, improvement = $3, state = coalesce($4, state),
    changed_by = CASE WHEN $4 IS NULL THEN changed_by END,
    changed = CASE WHEN $4 IS NULL THEN changed ELSE now() END
WHERE id = $1
