-- $1 project id, $2 number, $3 the head that it names, $4 the time of the push that it tells of,
-- $5 comment id, $6 author, $7 line, $8 when it was written
WITH pull AS (
    INSERT INTO pulls AS p (project_id, number, announced) VALUES ($1, $2, $3)
    ON CONFLICT (project_id, number) DO UPDATE
    SET news = p.news + 1, announced = coalesce(excluded.announced, p.announced),
        head_since = greatest(p.head_since, $4), retry_at = now()
    RETURNING id
)
INSERT INTO mentions (pull_id, comment, author, line, written)
SELECT id, $5, $6, $7, $8 FROM pull WHERE $7::text IS NOT NULL
ON CONFLICT DO NOTHING
