-- $1 change ids
UPDATE changes SET left_alert_id = alert_id, alert_id = NULL, job_id = NULL
WHERE id IN (SELECT value::bigint FROM json_array_elements_text($1))
