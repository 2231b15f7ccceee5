-- $1 project id, $2 uuid
SELECT uuid AS id,
       (SELECT coalesce(json_agg(json_build_object('id', a.id, 'kind', kind, 'state', state,
                                                   'title', title, 'news', news) ORDER BY a.id), '[]')
        FROM run_alerts JOIN placed_alerts a ON a.id = alert_id WHERE run_id = runs.id) AS alerts
FROM runs WHERE project_id = $1 AND uuid = $2
