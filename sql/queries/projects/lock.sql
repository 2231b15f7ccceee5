-- $1 project id. The same lock as that of lock-branch.sql.
UPDATE projects SET version = version + 1 WHERE id = $1
