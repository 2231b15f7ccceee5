-- $1 subject id, $2 costs. A base only fills in what its revision lacks.
INSERT INTO points (series_id, revision_id, subject_id, value, low, high, forks, outcome,
                    definition)
SELECT series_id, revision_id, subjects.id, value, low, high, forks, outcome, definition
FROM subjects
JOIN run_series s USING (run_id)
JOIN json_to_recordset($2) AS c (workload text, size integer, metric text, value float8, low float8,
                                 high float8, forks integer, outcome text, definition text)
  ON (s.workload, s.size, s.metric) = (c.workload, coalesce(c.size, 0), c.metric)
WHERE subjects.id = $1 AND (is_head OR NOT EXISTS (
    SELECT FROM points p WHERE (p.series_id, p.revision_id) = (s.series_id, subjects.revision_id)))
