-- $1 branch id. What tiperf has closed and a person has opened again is left alone.
SELECT id FROM placed_alerts a
WHERE branch_id = $1 AND abandoned AND active
  AND (changed_by IS NULL
       OR NOT EXISTS (SELECT FROM events WHERE alert_id = a.id AND actor IS NULL AND state = 'fixed'))
