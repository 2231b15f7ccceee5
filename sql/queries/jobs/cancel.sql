-- $1 job id
UPDATE jobs SET state = 'cancelled', finished = now() WHERE id = $1 AND finished IS NULL
