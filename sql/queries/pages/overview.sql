-- $1 project id. It depends on no clock, so the reply holds until the project has news.
SELECT (SELECT coalesce(json_agg(a ORDER BY kind = 'improvement', id DESC), '[]') FROM (
            SELECT a.id, kind, title, b.name AS branch, summary, state, opened
            FROM placed_alerts a JOIN branches b ON b.id = a.branch_id
            WHERE a.project_id = $1 AND active AND NOT abandoned) a) AS alerts,
       (SELECT coalesce(json_agg(r ORDER BY branch, machine, configuration), '[]') FROM shown_runs r
        WHERE run_id = ANY (ARRAY(
            SELECT max(id) FROM runs
            WHERE project_id = $1 AND purpose IN ('track', 'import') AND whole_id IS NULL
            GROUP BY branch_id, machine, configuration))) AS runs
