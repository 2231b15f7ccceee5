-- $1 project id, $2 alert id
SELECT a.*,
       (SELECT json_agg(json_build_object('what', what, 'state', state, 'note', note, 'bug', bug,
                                          'actor', actor, 'happened', happened) ORDER BY id)
        FROM events WHERE alert_id = a.id) AS events,
       (SELECT coalesce(json_agg(j ORDER BY id), '[]') FROM shown_jobs j WHERE alert = a.id) AS jobs
FROM shown_alerts a WHERE project_id = $1 AND id = $2
