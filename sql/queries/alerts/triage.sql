-- $1 project id, $2 alert id, $3 who, and what is not NULL of $4 state, $5 note and $6 bug
UPDATE alerts SET changed_by = $3, changed = now(), state = coalesce($4, state),
    note = nullif(coalesce($5, note), ''), bug = nullif(coalesce($6, bug), '')
WHERE project_id = $1 AND id = $2
RETURNING id, branch_id
