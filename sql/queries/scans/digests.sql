-- $1 digests
INSERT INTO digests (series_id, recent, change)
SELECT * FROM json_to_recordset($1) AS d (series bigint, recent json, change float8)
ON CONFLICT (series_id) DO UPDATE SET recent = excluded.recent, change = excluded.change
