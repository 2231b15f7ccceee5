-- $1 series id, $2 and $3 a span. The series' next point, if it was paired with a revision that is
-- no later than the span's base.
SELECT base.id AS base_revision_id, base.place AS base_place, p.revision_id, p.place, paired_low,
       paired_high
FROM (SELECT p.* FROM points p JOIN revisions v ON v.id = revision_id
      WHERE series_id = $1 AND p.place > $3 AND NOT abandoned
      ORDER BY p.place, run_id DESC LIMIT 1) p
JOIN subjects s ON s.run_id = p.run_id AND NOT is_head
JOIN revisions base ON base.id = s.revision_id
WHERE base.place <= $2
