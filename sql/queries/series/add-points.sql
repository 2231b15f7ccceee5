-- $1 points, $2 revision id, $3 its place, $4 run id, $5 setting id, $6 anchor or NULL, $7 whether
-- these are the revision's own points. Others only fill in what it lacks.
WITH posted AS (
    SELECT *, CASE WHEN ratio IS NOT NULL THEN $6::text END AS anchor
    FROM json_to_recordset($1) AS c (
        series bigint, value float8, low float8, high float8, forks integer, outcome text,
        definition text, ratio float8, ratio_low float8, ratio_high float8)
), anchored AS (
    UPDATE points p
    SET (anchor, anchor_ratio, anchor_low, anchor_high) = (c.anchor, ratio, ratio_low, ratio_high)
    FROM posted c
    WHERE NOT $7 AND $6 IS NOT NULL AND c.anchor IS NOT NULL
      AND (p.series_id, p.place, p.revision_id, p.definition) = (c.series, $3, $2, c.definition)
)
INSERT INTO points (series_id, place, revision_id, run_id, setting_id, value, low, high, forks,
                    outcome, definition, paired_low, paired_high, anchor, anchor_ratio, anchor_low,
                    anchor_high)
SELECT series, $3, $2, $4, $5, value, low, high, forks, outcome, definition,
       CASE WHEN $7 THEN ratio_low END, CASE WHEN $7 THEN ratio_high END, anchor,
       CASE WHEN anchor IS NOT NULL THEN ratio END,
       CASE WHEN anchor IS NOT NULL THEN ratio_low END,
       CASE WHEN anchor IS NOT NULL THEN ratio_high END
FROM posted c
WHERE $7 OR (SELECT count(*) FROM points p
             WHERE (p.series_id, p.place, p.revision_id) = (c.series, $3, $2)) = 0
