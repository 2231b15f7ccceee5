-- $1 to $3 scope. `since` is the place of the last change that needs no more explaining. A step that
-- was undone explains only its detour: the revisions between two places.
SELECT s.id, metric, higher_is_better, threshold, coalesce(last.place, 0) AS since,
       last.cause = 'drift' AND a.state IN ('open', 'confirmed') AS drifting,
       (SELECT json_agg(json_build_object('after', after, 'before', recovery.place))
        FROM placed_changes c JOIN revisions recovery ON recovery.id = recovered_revision_id
        WHERE series_id = s.id AND cause <> 'failure' AND recovery.place > coalesce(last.place, 0)
          AND NOT c.abandoned) AS detours,
       (SELECT purpose FROM points p JOIN runs r ON r.id = p.run_id WHERE series_id = s.id
        ORDER BY p.place DESC LIMIT 1) = 'import' AS imported
FROM series s
LEFT JOIN LATERAL (
    SELECT * FROM placed_changes c
    WHERE series_id = s.id AND cause <> 'failure' AND standing = 'reported' AND NOT abandoned
      AND NOT EXISTS (SELECT FROM revisions recovery
                      WHERE recovery.id = recovered_revision_id AND recovery.place > c.place
                        AND cause = 'step')
    ORDER BY place DESC, id DESC LIMIT 1) last ON true
LEFT JOIN alerts a ON a.id = last.alert_id
WHERE (s.branch_id, s.machine, s.configuration) = ($1, $2, $3)
