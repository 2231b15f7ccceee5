-- $1 pull id, $2 the news that it dealt with
UPDATE pulls SET heeded = $2, failures = 0, error = NULL, retry_at = now() WHERE id = $1
