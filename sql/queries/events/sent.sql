-- $1 event id
DELETE FROM outbox WHERE event_id = $1
