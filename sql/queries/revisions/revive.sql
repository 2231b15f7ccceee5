-- $1 the head's revision id, $2 diverged
-- An abandoned commit is back if the branch was pushed back to it, or nothing took its place.
UPDATE revisions r SET abandoned = false
WHERE id = $1 AND abandoned AND ($2 OR NOT EXISTS (
    SELECT FROM revisions rival
    WHERE (rival.branch_id, rival.depth, rival.step) = (r.branch_id, r.depth, 0)
      AND NOT rival.abandoned))
