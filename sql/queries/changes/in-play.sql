-- $1 to $3 scope, $4 and $5 a run's span
-- The series that the run may tell something about even if it finds no change in them, and whether
-- the scope has points of a later revision.
SELECT (SELECT json_agg(DISTINCT series_id) FROM placed_changes c
        JOIN series s ON s.id = c.series_id
        LEFT JOIN alerts a ON a.id = c.alert_id
        WHERE (s.branch_id, s.machine, s.configuration) = ($1, $2, $3)
          AND (c.after < $5 AND $4 < c.place
               OR NOT c.abandoned AND recovered_revision_id IN (
                   SELECT id FROM revisions WHERE branch_id = $1 AND abandoned)
               OR recovered_revision_id IS NULL AND verdict <> 'improved'
                  AND (c.cause = 'failure' OR a.state IN ('open', 'confirmed')))) AS series,
       EXISTS (SELECT FROM revisions v JOIN subjects ON revision_id = v.id
               JOIN runs r ON r.id = run_id
               WHERE (r.branch_id, r.machine, r.configuration) = ($1, $2, $3) AND v.branch_id = $1
                 AND v.place > $5 AND NOT v.abandoned AND v.commit IS NOT NULL) AS backfill
