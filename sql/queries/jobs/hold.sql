-- $1 project id, $2 job id, $3 lease
SELECT j.id, kind, state, task, alert_id, project_id, branch_id, b.name AS branch, machine,
       configuration
FROM jobs j JOIN branches b USING (project_id)
WHERE project_id = $1 AND j.id = $2 AND lease::text = $3 AND b.id = j.branch_id
  AND (state IN ('running', 'done', 'queued') OR state = 'failed' AND lease_seconds IS NULL)
FOR UPDATE OF j
