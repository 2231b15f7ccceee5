-- $1 project id
SELECT d.id, d.project_id, number, news, failures, p.name AS project, settings::json,
       credentials::json, changed::text,
       (SELECT coalesce(json_agg(m ORDER BY comment), '[]') FROM mentions m
        WHERE pull_id = d.id AND state = 'new') AS mentions
FROM due_pulls d JOIN forges USING (project_id) JOIN projects p ON p.id = d.project_id
WHERE d.project_id = $1 ORDER BY failures, retry_at LIMIT 1
