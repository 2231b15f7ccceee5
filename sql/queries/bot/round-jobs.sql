-- $1 round id
SELECT s.machine, s.configuration, s.state, s.place, s.error, s.run::text, document::text
FROM round_jobs JOIN shown_jobs s ON s.id = job_id JOIN jobs j ON j.id = job_id
LEFT JOIN documents d ON d.run_id = j.run_id
WHERE round_id = $1 ORDER BY job_id
