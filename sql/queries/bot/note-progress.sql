-- $1 round id, $2 progress, $3 whether there is no more to come
UPDATE rounds SET shown_progress = $2, settled = $3 WHERE id = $1
