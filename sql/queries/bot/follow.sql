-- $1 pull id, $2 workloads, or NULL to stop
UPDATE pulls SET following = $2 WHERE id = $1
