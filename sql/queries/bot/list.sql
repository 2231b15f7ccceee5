-- $1 after, $2 limit, $3 project id, $4 number or NULL
SELECT p.id AS cursor_id, number, title, url, open, head,
       (SELECT json_agg(shown ORDER BY shown.round_id DESC) FROM (
            SELECT r.id AS round_id, r.head, r.branch, workloads, asked_by, held,
                   shown_status AS status, comment_url AS comment, r.created,
                   (SELECT coalesce(json_agg(json_build_object(
                               'id', j.id, 'machine', machine, 'configuration', configuration,
                               'state', state, 'place', place, 'run', run) ORDER BY j.id), '[]')
                    FROM round_jobs JOIN shown_jobs j ON j.id = job_id WHERE round_id = r.id) AS jobs
            FROM rounds r WHERE pull_id = p.id ORDER BY r.id DESC LIMIT 20) shown) AS rounds
FROM pulls p
WHERE project_id = $3 AND ($1::bigint IS NULL OR p.id < $1) AND ($4::integer IS NULL OR number = $4)
  AND EXISTS (SELECT FROM rounds WHERE pull_id = p.id)
ORDER BY p.id DESC LIMIT $2
