-- $1 revision id. A first-parent history has one commit at each depth.
UPDATE revisions rival SET abandoned = true
FROM revisions r
WHERE r.id = $1 AND r.commit IS NOT NULL AND NOT r.abandoned
  AND (rival.branch_id, rival.depth) = (r.branch_id, r.depth) AND rival.commit <> r.commit
