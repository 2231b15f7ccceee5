-- $1 pull id
-- A status belongs to a commit, and anyone can open a pull request with another's commit.
SELECT r.*,
       EXISTS (SELECT FROM rounds WHERE pull_id = $1 AND id > r.id AND head = r.head)
       OR r.held AND EXISTS (
           SELECT FROM pulls own JOIN pulls other USING (project_id) JOIN rounds o ON o.pull_id = other.id
           WHERE own.id = $1 AND other.id <> $1 AND o.head = r.head AND NOT o.held)
           AS status_replaced,
       EXISTS (SELECT FROM rounds WHERE pull_id = $1 AND id > r.id AND shown_results > 0)
           AS comment_replaced
FROM stale_rounds r WHERE pull_id = $1 ORDER BY id
