-- $1 round id, $2 job id
INSERT INTO round_jobs (round_id, job_id) VALUES ($1, $2)
