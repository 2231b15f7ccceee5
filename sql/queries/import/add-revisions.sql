-- $1 branch id, $2 revisions in order, each with the id of the one that it comes before, or null
-- They become steps at one depth. The steps after them there make room, and their points follow.
WITH given AS (
    SELECT g.name, g.commit, g.number,
           CASE WHEN next.step > 0 THEN next.depth ELSE coalesce(next.depth - 1, last.depth) END
               AS depth,
           CASE WHEN next.step > 0 THEN next.step ELSE last.step + 1 END AS step
    FROM ROWS FROM (json_to_recordset($2) AS (name text, commit text, before bigint))
         WITH ORDINALITY AS g (name, commit, before, number)
    LEFT JOIN revisions next ON next.id = g.before
    CROSS JOIN (SELECT coalesce(max(depth) FILTER (WHERE NOT abandoned), 0) AS depth,
                       coalesce(max(step), 0) AS step
                FROM revisions WHERE branch_id = $1) last
), placed AS (
    SELECT *, count(number) OVER (PARTITION BY depth ORDER BY step, number NULLS LAST
                                  ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS shift
    FROM (SELECT NULL::bigint AS id, name, commit, number, depth, step FROM given
          UNION ALL
          SELECT id, NULL, NULL, NULL, depth, step FROM revisions
          WHERE branch_id = $1 AND step > 0) all_steps
), added AS (
    -- A commit's column needs its depth, which a history does not give.
    INSERT INTO revisions (branch_id, name, summary, depth, step)
    SELECT $1, name, 'commit ' || commit, depth, step + shift FROM placed
    WHERE id IS NULL ORDER BY number
), moved AS (
    UPDATE revisions r SET step = placed.step + shift FROM placed
    WHERE r.id = placed.id AND shift > 0 RETURNING r.id, r.place
)
UPDATE points p SET place = moved.place FROM moved
WHERE p.revision_id = moved.id
  AND p.series_id = ANY (ARRAY(SELECT id FROM series WHERE branch_id = $1))
