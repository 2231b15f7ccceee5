-- $1 after, $2 limit, $3 project id
SELECT a.id AS cursor_id, a.id, b.name AS branch, head.name AS revision, head.commit, head.summary,
       head.abandoned, base.name AS base_revision, a.state, to_json(a.opened) AS opened,
       (SELECT json_agg(v ORDER BY v.ratio DESC NULLS LAST, v.series)
        FROM changes c
        JOIN shown_verdicts v ON (v.run_id, v.series) = (c.run_id, c.series_id)
        WHERE c.alert_id = a.id) AS changes
FROM alerts a
JOIN revisions head ON head.id = a.revision_id
JOIN revisions base ON base.id = a.base_revision_id
JOIN branches b ON b.id = head.branch_id
WHERE a.project_id = $3 AND ($1::bigint IS NULL OR a.id < $1)
ORDER BY a.id DESC LIMIT $2
