-- $1 round id, $2 status
UPDATE rounds SET shown_status = $2 WHERE id = $1
