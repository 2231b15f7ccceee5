-- $1 pull id, $2 error, $3 seconds until this pull request's next turn, $4 until any other's
WITH pull AS (
    UPDATE pulls SET failures = failures + 1, error = $2, news = news + 1,
                     retry_at = now() + make_interval(secs => $3)
    WHERE id = $1 RETURNING project_id
)
UPDATE forges SET paused_until = now() + make_interval(secs => $4)
WHERE project_id = (SELECT project_id FROM pull)
