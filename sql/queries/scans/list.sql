-- A runner that has asked for work in the last three days is likely to come again.
SELECT ticket, b.project_id, branch_id, machine, configuration,
       EXISTS (SELECT FROM branch_offers o
               WHERE (o.branch_id, o.machine, o.configuration) = (s.branch_id, s.machine, s.configuration)
                 AND 'confirm' = ANY (kinds) AND seen > now() - interval '3 days') AS has_runner,
       ARRAY(SELECT id FROM revisions WHERE branch_id = b.id AND abandoned)::text AS abandoned
FROM scans s JOIN branches b ON b.id = s.branch_id
ORDER BY ticket
