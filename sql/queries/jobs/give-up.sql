-- $1 the cap on attempts
WITH failed AS (
    UPDATE jobs SET state = 'failed', finished = now(),
                    error = format('the runner was lost in the last of %s attempts', attempts)
    WHERE finished IS NULL AND available <= now() AND attempts >= $1
    RETURNING branch_id, machine, configuration, kind
)
INSERT INTO scans (branch_id, machine, configuration)
SELECT DISTINCT branch_id, machine, configuration FROM failed WHERE kind = 'confirm'
ON CONFLICT (branch_id, machine, configuration) DO UPDATE SET ticket = excluded.ticket
