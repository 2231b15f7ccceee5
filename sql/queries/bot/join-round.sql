-- $1 pull id, $2 workloads, $3 who asks
-- Asking for what is already under way does not send it to the back of the queue.
UPDATE rounds r SET asked_by = $3
WHERE pull_id = $1 AND NOT lapsed AND workloads::jsonb = $2 AND EXISTS (
    SELECT FROM round_jobs JOIN jobs j ON j.id = job_id WHERE round_id = r.id AND finished IS NULL)
RETURNING id
