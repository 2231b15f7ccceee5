-- $1 ticket. No row comes back if there has been news since, or another server was quicker.
DELETE FROM scans WHERE ticket = $1 RETURNING ticket
