-- $1 event id, $2 seconds
UPDATE outbox SET attempts = attempts + 1, due = clock_timestamp() + make_interval(secs => $2)
WHERE event_id = $1
