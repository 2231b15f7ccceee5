-- $1 project id. The tables of an export, each after those that it refers to, and for each the
-- statement that writes the project's rows. Secrets stay behind, so a forge is paused until it is
-- set again.
WITH owned (column_name, rows) AS (
    VALUES ('project_id', '%s'),
           ('branch_id', 'SELECT id FROM branches WHERE project_id = %s'),
           ('run_id', 'SELECT id FROM runs WHERE project_id = %s'),
           ('series_id', 'SELECT id FROM series WHERE project_id = %s'),
           ('pull_id', 'SELECT id FROM pulls WHERE project_id = %s'),
           ('job_id', 'SELECT id FROM jobs WHERE project_id = %s'),
           ('id', '%s')
), tables (number, name, column_name) AS (
    VALUES (1, 'projects', 'id'), (2, 'branches', 'project_id'), (3, 'revisions', 'branch_id'),
           (4, 'runs', 'project_id'), (5, 'documents', 'run_id'), (6, 'verdicts', 'run_id'),
           (7, 'subjects', 'run_id'), (8, 'settings', 'project_id'), (9, 'series', 'project_id'),
           (10, 'points', 'series_id'), (11, 'digests', 'series_id'), (12, 'alerts', 'project_id'),
           (13, 'jobs', 'project_id'), (14, 'changes', 'branch_id'), (15, 'run_alerts', 'run_id'),
           (16, 'events', 'project_id'), (17, 'check_ins', 'branch_id'), (18, 'forges', 'project_id'),
           (19, 'pulls', 'project_id'), (20, 'mentions', 'pull_id'), (21, 'rounds', 'pull_id'),
           (22, 'round_jobs', 'job_id'), (23, 'absences', 'branch_id')
), withheld (name, attname, stand_in) AS (
    VALUES ('projects', 'webhook', 'NULL'), ('forges', 'credentials', '''{}'''),
           ('forges', 'secret', ''''''), ('forges', 'paused_until', '''infinity''')
)
SELECT t.name, format('COPY (SELECT %s FROM %I WHERE %I IN (%s)) TO STDOUT', (
           SELECT string_agg(coalesce(stand_in, quote_ident(a.attname)), ', ' ORDER BY attnum)
           FROM pg_attribute a LEFT JOIN withheld w ON (w.name, w.attname) = (t.name, a.attname)
           WHERE attrelid = t.name::regclass AND attnum > 0 AND NOT attisdropped
             AND attgenerated = ''),
           t.name, column_name, format(rows, $1::bigint)) AS statement
FROM tables t JOIN owned USING (column_name) ORDER BY number
