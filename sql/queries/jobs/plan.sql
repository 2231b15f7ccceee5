-- $1 branch id. Queues a job for the changes that need one and have had none: a doubt is measured
-- again, an alert that spans several commits is bisected, and a change that joined a narrower alert
-- is measured across that alert, where there is a runner for it. No runner can measure an import.
WITH needs AS (
    SELECT id, series_id, NULL::bigint AS alert_id, 'confirm' AS kind, base_revision_id, revision_id
    FROM changes
    WHERE branch_id = $1 AND standing = 'doubtful' AND alert_id IS NULL AND job_id IS NULL
    UNION ALL
    SELECT c.id, series_id, a.id, CASE WHEN wide THEN 'bisect' ELSE 'confirm' END,
           a.base_revision_id, a.revision_id
    FROM placed_alerts a
    JOIN changes c ON c.alert_id = a.id
    JOIN series s ON s.id = c.series_id,
    LATERAL (SELECT commits > 1 OR commits = 1 AND merge AND bisection IS NULL AS wide) span
    WHERE a.branch_id = $1 AND a.cause = 'step' AND a.active AND NOT a.abandoned AND job_id IS NULL
      AND (standing, verdict) = ('reported', 'regressed') AND recovered_revision_id IS NULL
      AND (wide OR (c.base_revision_id, c.revision_id) <> (a.base_revision_id, a.revision_id)
           AND (s.machine, s.configuration) IN (
               SELECT machine, configuration FROM branch_offers WHERE branch_id = $1))
), planned AS (
    SELECT nextval(pg_get_serial_sequence('jobs', 'id')) AS id, array_agg(n.id) AS changes,
           project_id, machine, configuration, kind, alert_id,
           json_build_object(
               'base', json_build_object('name', base.name, 'commit', base.commit),
               'head', json_build_object('name', head.name, 'commit', head.commit),
               'workloads', array_agg(DISTINCT workload), 'metrics', array_agg(DISTINCT metric))
               AS task
    FROM needs n
    JOIN series s ON s.id = n.series_id
    JOIN revisions base ON base.id = n.base_revision_id
    JOIN revisions head ON head.id = n.revision_id
    WHERE (SELECT purpose FROM points p JOIN runs r ON r.id = p.run_id WHERE series_id = s.id
           ORDER BY place DESC LIMIT 1) <> 'import'
    GROUP BY project_id, machine, configuration, kind, alert_id, base.id, head.id
), queued AS (
    INSERT INTO jobs (id, project_id, branch_id, machine, configuration, kind, alert_id, task)
    OVERRIDING SYSTEM VALUE
    SELECT id, project_id, $1, machine, configuration, kind, alert_id, task FROM planned
)
UPDATE changes c SET job_id = p.id FROM planned p WHERE c.id = ANY (p.changes)
