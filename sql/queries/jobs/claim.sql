-- $1 runner, $2 offers, $3 seconds of lease, $4 the cap on attempts
-- One alert has one job running at a time, since its result may make the others needless.
WITH chosen AS (
    SELECT j.id, p.name AS project, b.name AS branch
    FROM waiting_jobs j
    JOIN projects p ON p.id = j.project_id
    JOIN branches b ON b.id = j.branch_id
    WHERE available <= now() AND attempts < $4
      AND EXISTS (
          SELECT FROM json_to_recordset($2) AS o (project text, branch text, machine text,
                                                  configuration text, kinds text[])
          WHERE (o.project, o.branch, o.machine, o.configuration)
              = (p.name, b.name, j.machine, j.configuration) AND j.kind = ANY (o.kinds))
      AND NOT EXISTS (SELECT FROM jobs other WHERE other.alert_id = j.alert_id
                      AND other.state = 'running' AND other.available > now())
    ORDER BY urgency, j.id LIMIT 1 FOR UPDATE OF j SKIP LOCKED
)
UPDATE jobs j
SET state = 'running', attempts = attempts + 1, runner = $1, lease = gen_random_uuid(),
    lease_seconds = $3, available = now() + make_interval(secs => $3::integer)
FROM chosen c WHERE j.id = c.id
RETURNING j.id, kind, project, branch, machine, configuration, attempts AS attempt, lease, task
