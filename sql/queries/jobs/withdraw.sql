-- $1 alert id. Its jobs that nobody has begun are planned afresh once it has changed.
DELETE FROM jobs WHERE alert_id = $1 AND state = 'queued' AND attempts = 0
