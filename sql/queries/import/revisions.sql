-- $1 branch id. Of the revisions that share a name, the one that the name means comes last.
SELECT id, name, commit, place, abandoned FROM revisions
WHERE branch_id = $1 ORDER BY abandoned DESC, id
