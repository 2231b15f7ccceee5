-- $1 pull id
SELECT following, EXISTS (SELECT FROM rounds WHERE pull_id = $1 AND NOT lapsed) AS has_round
FROM pulls WHERE id = $1
