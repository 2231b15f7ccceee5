-- $1 pull id, $2 comment id
SELECT FROM mentions WHERE pull_id = $1 AND comment > $2 AND state = 'obeyed'
