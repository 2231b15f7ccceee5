-- $1 branch id, $2 name, $3 commit or NULL, $4 parent, $5 depth, $6 summary, $7 merge
-- A commit is known by its id, and anything else by its name. What is known keeps its place.
WITH known AS (
    SELECT id, place FROM revisions
    WHERE branch_id = $1 AND (commit = $3 OR $3 IS NULL AND name = $2)
    ORDER BY abandoned, id DESC LIMIT 1
), last AS (
    SELECT coalesce(max(depth) FILTER (WHERE NOT abandoned), 0) AS depth,
           coalesce(max(step), 0) AS step
    FROM revisions WHERE branch_id = $1
), added AS (
    INSERT INTO revisions (branch_id, name, commit, parent, summary, merge, depth, step)
    SELECT $1, $2, $3, $4, $6, $7,
           CASE WHEN $3 IS NULL THEN last.depth ELSE $5 END,
           CASE WHEN $3 IS NULL THEN last.step + 1 ELSE 0 END
    FROM last WHERE NOT EXISTS (SELECT FROM known)
    RETURNING id, place
)
TABLE known UNION ALL TABLE added
