-- $1 project id. Largest recent change first. A new compiler or kernel leaves no earlier level to set
-- the latest against, and then the change is the ratio within the last run.
WITH digested AS MATERIALIZED (
    SELECT s.*, threshold, (recent ->> -1)::float8 AS latest,
           coalesce(change, (SELECT sqrt(paired_low * paired_high) FROM points WHERE series_id = s.id
                             ORDER BY place DESC, run_id DESC LIMIT 1)) AS change,
           coalesce(recent, '[]') AS recent
    FROM shown_series s JOIN series USING (id) LEFT JOIN digests ON series_id = s.id
    WHERE s.project_id = $1
)
SELECT * FROM digested ORDER BY abs(ln(nullif(change, 0))) DESC NULLS LAST, id
