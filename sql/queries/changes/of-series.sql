-- $1 series id
SELECT c.id, cause, verdict, standing, base_revision_id, base_place, revision_id, c.place,
       recovered_revision_id, recovery.place AS recovered_place, c.alert_id, figures,
       j.id IS NOT NULL AND j.finished IS NULL AS pending
FROM placed_changes c
LEFT JOIN revisions recovery ON recovery.id = c.recovered_revision_id
LEFT JOIN jobs j ON j.id = c.job_id
WHERE series_id = $1 AND NOT c.abandoned
ORDER BY c.id
