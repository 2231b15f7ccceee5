-- $1 branch id. A job is needless once its alert is closed, or none of its changes waits for it.
WITH cancelled AS (
    UPDATE jobs j SET state = 'cancelled', finished = now()
    WHERE branch_id = $1 AND finished IS NULL AND kind <> 'pull'
      AND (EXISTS (SELECT FROM placed_alerts WHERE id = j.alert_id AND (NOT active OR abandoned))
           OR NOT EXISTS (SELECT FROM changes WHERE job_id = j.id))
    RETURNING id
)
UPDATE changes SET job_id = NULL WHERE job_id IN (TABLE cancelled)
