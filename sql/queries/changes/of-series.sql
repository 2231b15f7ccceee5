-- $1 series id. A change has relapsed if a force-push has dropped its recovery.
SELECT c.id, c.cause, verdict, standing, c.base_revision_id, base_place, c.revision_id, c.place,
       recovery.id AS recovered_revision_id, recovery.place AS recovered_place, c.alert_id, figures,
       recovery.id IS DISTINCT FROM c.recovered_revision_id AS relapsed,
       a.state = 'false alarm' AND a.changed_by IS NOT NULL AS denied,
       j.id IS NOT NULL AND j.finished IS NULL AS pending
FROM placed_changes c
LEFT JOIN revisions recovery ON recovery.id = c.recovered_revision_id AND NOT recovery.abandoned
LEFT JOIN alerts a ON a.id = c.alert_id
LEFT JOIN jobs j ON j.id = c.job_id
WHERE series_id = $1 AND NOT c.abandoned
ORDER BY c.id
