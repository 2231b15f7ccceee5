-- $1 pull id
SELECT r.*,
       EXISTS (SELECT FROM rounds WHERE pull_id = $1 AND id > r.id AND head = r.head)
           AS status_replaced,
       EXISTS (SELECT FROM rounds WHERE pull_id = $1 AND id > r.id AND shown_results > 0)
           AS comment_replaced
FROM stale_rounds r WHERE pull_id = $1 ORDER BY id
