-- $1 alert id, $2 bisection
UPDATE alerts SET bisection = $2 WHERE id = $1
