-- $1 project id, $2 job id, $3 lease, $4 progress or NULL
-- A lease that has run out still holds until another runner takes the job.
UPDATE jobs SET available = now() + make_interval(secs => lease_seconds),
                progress = coalesce($4, progress)
WHERE project_id = $1 AND id = $2 AND lease::text = $3 AND state = 'running'
RETURNING state
