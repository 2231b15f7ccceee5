-- $1 pull id, $2 why, $3 whether to spare a round that has not lapsed
-- Returns the jobs to cancel.
WITH unfinished AS (
    SELECT round_id, job_id
    FROM rounds r JOIN round_jobs ON round_id = r.id JOIN jobs j ON j.id = job_id
    WHERE pull_id = $1 AND finished IS NULL AND (lapsed OR NOT $3)
), ended AS (
    UPDATE rounds SET ending = $2 WHERE id IN (SELECT round_id FROM unfinished)
)
SELECT job_id FROM unfinished
