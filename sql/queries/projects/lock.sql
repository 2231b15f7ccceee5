-- $1 project id. The same lock as that of lock-branch.sql.
SELECT FROM projects WHERE id = $1 FOR NO KEY UPDATE
