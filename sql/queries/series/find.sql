-- $1 project id, $2 series id
SELECT * FROM shown_series WHERE project_id = $1 AND id = $2
