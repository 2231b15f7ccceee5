-- $1 series id, $2 limit, $3 abandoned revisions, $4 anchor, $5 definition, $6 and $7 the places
-- from which and below which to look. The columns and the order are those of recent.sql.
SELECT * FROM (
    SELECT revision_id, place, value, anchor_ratio, paired_low, paired_high, setting_id, definition,
           anchor
    FROM points
    WHERE (series_id, anchor, definition) = ($1, $4, $5) AND revision_id <> ALL ($3)
      AND place >= $6 AND place < $7
    ORDER BY place LIMIT $2) earliest
ORDER BY place DESC
