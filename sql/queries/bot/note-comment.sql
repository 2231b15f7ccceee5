-- $1 round id, $2 the results in it, $3 its address, $4 whether it is bad
-- A bad comment would stay bad after a fix, unless the next push were measured too.
WITH round AS (
    UPDATE rounds SET shown_results = $2, comment_url = $3 WHERE id = $1 RETURNING *
)
UPDATE pulls p SET following = coalesce(following, round.workloads) FROM round
WHERE p.id = round.pull_id AND $4 AND round.ending IS NULL
