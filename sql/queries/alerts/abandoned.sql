-- $1 branch id
SELECT id FROM placed_alerts WHERE branch_id = $1 AND abandoned AND active AND changed_by IS NULL
