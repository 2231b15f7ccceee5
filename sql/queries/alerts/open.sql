-- $1 run id, $2 base revision id, $3 head revision id
-- Opens the revision's alert or joins it. A series has one change in an alert: the latest.
WITH known AS (
    SELECT id FROM alerts WHERE revision_id = $3
), opened AS (
    INSERT INTO alerts (project_id, base_revision_id, revision_id)
    SELECT project_id, $2, $3 FROM runs WHERE id = $1 AND NOT EXISTS (SELECT FROM known)
    RETURNING id
), alert AS (
    SELECT id FROM known UNION ALL SELECT id FROM opened
), linked AS (
    UPDATE runs SET alert_id = alert.id FROM alert WHERE runs.id = $1
)
INSERT INTO changes (alert_id, series_id, run_id)
SELECT alert.id, series_id, run_id FROM alert, verdicts WHERE run_id = $1 AND verdict = 'regressed'
ON CONFLICT (alert_id, series_id) DO UPDATE SET run_id = excluded.run_id
