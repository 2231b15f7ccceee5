-- $1 series id, $2 limit, $3 abandoned revisions
SELECT revision_id, place, value, anchor_ratio, paired_low, paired_high, setting_id, definition,
       anchor
FROM points WHERE series_id = $1 AND revision_id <> ALL ($3)
ORDER BY place DESC, run_id DESC LIMIT $2
