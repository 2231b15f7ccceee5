-- $1 project id
-- Held by the connection, across transactions, so that two servers take turns at a forge.
SELECT pg_try_advisory_lock(hashtext('tiperf bot'), $1::integer) AS locked
