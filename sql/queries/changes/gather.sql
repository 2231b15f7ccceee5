-- $1 branch id. Takes the changes without an alert that are like the one with the narrowest span,
-- and puts them in an alert that overlaps it, or in a new one. An alert that has been closed takes
-- no other workloads, and one in the other direction only those with its very span.
WITH loose AS (
    SELECT *, verdict = 'improved' AS improvement FROM placed_changes
    WHERE branch_id = $1 AND standing = 'reported' AND alert_id IS NULL
), lead AS (
    SELECT * FROM loose ORDER BY place - after, improvement, id LIMIT 1
), known AS (
    SELECT a.id FROM placed_alerts a, lead c
    WHERE (a.branch_id, a.cause) = ($1, c.cause) AND a.active AND NOT a.abandoned
      AND a.after < c.place AND c.after < a.place AND a.id IS DISTINCT FROM c.left_alert_id
      AND (a.improvement = c.improvement OR (a.after, a.place) = (c.after, c.place))
    ORDER BY a.id LIMIT 1
), opened AS (
    INSERT INTO alerts (project_id, branch_id, cause, base_revision_id, revision_id, improvement)
    SELECT b.project_id, b.id, cause, base_revision_id, revision_id, improvement
    FROM lead, branches b WHERE b.id = $1 AND NOT EXISTS (SELECT FROM known)
    RETURNING id
)
UPDATE changes c SET alert_id = alert.id
FROM (TABLE known UNION ALL TABLE opened) alert, loose l, lead
WHERE c.id = l.id
  AND (l.cause, l.after, l.place, l.improvement, l.left_alert_id) IS NOT DISTINCT FROM
      (lead.cause, lead.after, lead.place, lead.improvement, lead.left_alert_id)
RETURNING c.id, c.alert_id
