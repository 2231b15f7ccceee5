-- $1 project id. Largest recent change first.
SELECT s.*, threshold, (recent ->> -1)::float8 AS latest, change, coalesce(recent, '[]') AS recent
FROM shown_series s JOIN series USING (id) LEFT JOIN digests ON series_id = s.id
WHERE s.project_id = $1
ORDER BY abs(ln(nullif(change, 0))) DESC NULLS LAST, s.id
