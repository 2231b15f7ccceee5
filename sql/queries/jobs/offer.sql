-- $1 runner, $2 offers. A runner asks twice a second, so most calls write nothing.
INSERT INTO offers (runner, project, branch, machine, configuration, kinds)
SELECT DISTINCT ON (project, branch, machine, configuration) $1, *
FROM json_to_recordset($2) AS n (project text, branch text, machine text, configuration text,
                                 kinds text[])
WHERE NOT EXISTS (
    SELECT FROM offers o
    WHERE (o.runner, o.project, o.branch, o.machine, o.configuration, o.kinds)
        = ($1, n.project, n.branch, n.machine, n.configuration, n.kinds)
      AND seen > now() - interval '1 minute')
ON CONFLICT (project, branch, machine, configuration, runner)
DO UPDATE SET kinds = excluded.kinds, seen = now()
