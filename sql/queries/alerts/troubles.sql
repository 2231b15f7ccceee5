-- Opens an alert for each trouble that has none, and ends those whose trouble is over.
WITH current AS MATERIALIZED (
    TABLE troubles
), opened AS (
    INSERT INTO alerts (project_id, branch_id, cause, machine, configuration, title)
    SELECT b.project_id, branch_id, cause, machine, configuration, title
    FROM current t JOIN branches b ON b.id = t.branch_id
    WHERE NOT EXISTS (SELECT FROM alerts a WHERE (a.branch_id, a.cause, a.machine, a.configuration)
                                               = (t.branch_id, t.cause, t.machine, t.configuration))
    ON CONFLICT DO NOTHING RETURNING id
), ended AS (
    UPDATE alerts a SET machine = NULL, configuration = NULL
    WHERE machine IS NOT NULL
      AND (branch_id, cause, machine, configuration) NOT IN (
          SELECT branch_id, cause, machine, configuration FROM current)
    RETURNING id, title, state IN ('open', 'confirmed') AS active
)
SELECT id, NULL AS title FROM opened UNION ALL SELECT id, title FROM ended WHERE active
