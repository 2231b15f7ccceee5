-- $1 series id. A change has relapsed if a force-push has dropped its recovery.
SELECT c.id, cause, verdict, standing, base_revision_id, base_place, revision_id, c.place,
       recovery.id AS recovered_revision_id, recovery.place AS recovered_place, c.alert_id, figures,
       recovery.id IS DISTINCT FROM c.recovered_revision_id AS relapsed,
       j.id IS NOT NULL AND j.finished IS NULL AS pending
FROM placed_changes c
LEFT JOIN revisions recovery ON recovery.id = c.recovered_revision_id AND NOT recovery.abandoned
LEFT JOIN jobs j ON j.id = c.job_id
WHERE series_id = $1 AND NOT c.abandoned
ORDER BY c.id
