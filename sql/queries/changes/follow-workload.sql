-- $1 branch id. Puts each change that has no alert in one that overlaps it and holds the like.
WITH matched AS (
    SELECT DISTINCT ON (c.id) c.id, a.id AS alert_id
    FROM placed_changes c
    JOIN series s ON s.id = c.series_id
    JOIN placed_alerts a ON (a.branch_id, a.cause) = ($1, c.cause) AND NOT a.abandoned
     AND a.after < c.place AND c.after < a.place AND a.id IS DISTINCT FROM c.left_alert_id
    WHERE c.branch_id = $1 AND c.standing = 'reported' AND c.alert_id IS NULL AND EXISTS (
        SELECT FROM changes other JOIN series o ON o.id = other.series_id
        WHERE (other.alert_id, other.verdict, o.workload) = (a.id, c.verdict, s.workload))
    ORDER BY c.id, a.active DESC, a.id
)
UPDATE changes c SET alert_id = m.alert_id FROM matched m WHERE c.id = m.id
RETURNING c.id, c.alert_id
