-- $1 job id, $2 run id, $3 error, $4 whether to try again, $5 the cap on attempts
-- The second attempt is at once, and later ones wait for the trouble to pass.
UPDATE jobs j
SET state = next.state, run_id = $2, error = $3, lease_seconds = NULL,
    finished = CASE WHEN next.state <> 'queued' THEN now() END,
    available = now() + (attempts - 1) * interval '1 minute'
FROM (SELECT CASE WHEN $3::text IS NULL THEN 'done' WHEN $4 AND attempts < $5 THEN 'queued'
                  ELSE 'failed' END AS state FROM jobs WHERE id = $1) next
WHERE id = $1
RETURNING j.state
