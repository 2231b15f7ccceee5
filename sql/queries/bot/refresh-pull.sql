-- $1 pull id, $2 title, $3 url, $4 open, $5 head, $6 when it was read, $7 target branch
WITH lapse AS (
    UPDATE rounds SET lapsed = true
    WHERE pull_id = $1 AND NOT lapsed AND NOT ($4 AND head = $5 AND branch = $7)
)
UPDATE pulls
SET title = $2, url = $3, open = $4, head = $5,
    head_since = CASE WHEN head = $5 THEN head_since ELSE $6 END,
    -- The API can lag behind a webhook.
    look_again = CASE WHEN announced <> $5 THEN now() + interval '2 seconds' END, announced = NULL
WHERE id = $1 RETURNING head_since
