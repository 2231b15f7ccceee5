-- $1 project id
SELECT pg_advisory_unlock(hashtext('tiperf bot'), $1::integer)
