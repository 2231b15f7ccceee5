-- $1 after, $2 limit, $3 project id, $4 states and $5 kinds, each joined by commas or NULL
SELECT id AS cursor_id, * FROM shown_alerts
WHERE project_id = $3 AND id < coalesce($1::bigint, 1::bigint << 62)
  AND ($4::text IS NULL OR state = ANY (string_to_array($4, ',')))
  AND ($5::text IS NULL OR kind = ANY (string_to_array($5, ',')))
ORDER BY id DESC LIMIT $2
