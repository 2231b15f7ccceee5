-- $1 series id. A gap is a revision that the series could have had: a released version, or a commit
-- that its machine tracked.
SELECT (SELECT repository FROM branch_repositories WHERE branch_id = own.branch_id),
       (SELECT json_agg(s ORDER BY metric, size, branch, machine, configuration) FROM shown_series s
        WHERE (s.project_id, s.workload) = (own.project_id, own.workload)) AS relatives,
       (SELECT coalesce(json_agg(c ORDER BY place), '[]') FROM (
            SELECT v.name AS revision, c.place, cause, verdict, standing, alert_id AS alert,
                   figures -> 'ratio' AS ratio
            FROM placed_changes c JOIN revisions v ON v.id = c.revision_id
            WHERE series_id = own.id AND standing <> 'dismissed' AND NOT c.abandoned) c) AS steps,
       (SELECT coalesce(json_agg(g ORDER BY place), '[]') FROM (
            SELECT name AS revision, commit, summary, place FROM revisions v
            WHERE branch_id = own.branch_id AND NOT abandoned
              AND place > (SELECT min(place) FROM points WHERE series_id = own.id)
              AND v.id NOT IN (SELECT revision_id FROM points WHERE series_id = own.id)
              AND (step > 0 OR v.id IN (
                  SELECT revision_id FROM runs r JOIN subjects ON run_id = r.id
                  WHERE (r.branch_id, r.machine, r.configuration, purpose)
                      = (own.branch_id, own.machine, own.configuration, 'track') AND is_head))
            ORDER BY place DESC LIMIT 2000) g) AS gaps,
       (SELECT coalesce(json_agg(happened ORDER BY happened), '[]') FROM (
            SELECT branch_id, machine, configuration, happened FROM absences
            UNION SELECT branch_id, machine, configuration, due FROM check_ins WHERE due < now()) a
        WHERE (a.branch_id, a.machine, a.configuration)
            = (own.branch_id, own.machine, own.configuration)) AS absences
FROM series own WHERE id = $1
