-- $1 project
SELECT settings::json, credentials::json, secret,
       (SELECT coalesce(json_agg(format('#%s: %s', number, error) ORDER BY number), '[]')
        FROM pulls WHERE project_id = p.id AND error IS NOT NULL) AS troubles,
       (SELECT coalesce(json_agg(DISTINCT format('%s on %s (%s)', branch, machine, configuration)), '[]')
        FROM offers WHERE project = p.name AND 'pull' = ANY (kinds)) AS takers
FROM forges JOIN projects p ON p.id = project_id WHERE p.name = $1
