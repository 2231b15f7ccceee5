-- $1 pull id, $2 comment id, $3 state
UPDATE mentions SET state = $3 WHERE pull_id = $1 AND comment = $2
