-- $1 to $3 scope
INSERT INTO scans (branch_id, machine, configuration) VALUES ($1, $2, $3)
ON CONFLICT (branch_id, machine, configuration) DO UPDATE SET ticket = excluded.ticket
