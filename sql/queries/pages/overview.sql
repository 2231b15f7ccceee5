-- $1 project id
WITH scopes AS (
    SELECT branch_id, machine, configuration,
           max(id) FILTER (WHERE purpose IN ('track', 'import') AND whole_id IS NULL) AS run_id
    FROM runs WHERE project_id = $1 AND purpose <> 'pull' GROUP BY 1, 2, 3
), reports AS (
    SELECT branch_id, machine, configuration, max(seen) AS seen, bool_or(due < now()) AS missed,
           bool_or(error IS NOT NULL) AS failed
    FROM check_ins JOIN branches b ON b.id = branch_id WHERE project_id = $1 GROUP BY 1, 2, 3
)
SELECT (SELECT coalesce(json_agg(a ORDER BY kind = 'improvement', id DESC), '[]') FROM (
            SELECT a.id, kind, title, b.name AS branch, summary, state, opened
            FROM placed_alerts a JOIN branches b ON b.id = a.branch_id
            WHERE a.project_id = $1 AND active AND NOT abandoned) a) AS alerts,
       (SELECT coalesce(json_agg(n ORDER BY branch, machine, configuration), '[]') FROM (
            SELECT b.name AS branch, machine, configuration, seen,
                   coalesce(missed, false) AS missed, coalesce(failed, false) AS failed,
                   (SELECT to_json(r) FROM shown_runs r WHERE r.run_id = s.run_id) AS run
            FROM scopes s FULL JOIN reports USING (branch_id, machine, configuration)
            JOIN branches b ON b.id = branch_id) n) AS nights
