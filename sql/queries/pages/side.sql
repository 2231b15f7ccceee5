-- $1 project id, $2 uuid of a run or of one of its shards
SELECT r.*, (SELECT repository FROM branch_repositories WHERE branch_id = asked.branch_id)
FROM runs asked JOIN shown_runs r ON r.run_id = coalesce(asked.whole_id, asked.id)
WHERE (asked.project_id, asked.uuid) = ($1, $2)
