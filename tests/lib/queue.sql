-- Queues a job with any task, and prints its id. The server cancels a job that no change waits for,
-- so it gets one, on a branch of its own where nothing else will look at it.
BEGIN;
INSERT INTO projects (name) VALUES (:'project') ON CONFLICT DO NOTHING;
SELECT id AS project_id FROM projects WHERE name = :'project' \gset
INSERT INTO branches (project_id, name) VALUES (:project_id, :'branch') ON CONFLICT DO NOTHING;
INSERT INTO jobs (project_id, branch_id, machine, configuration, kind, task)
SELECT project_id, id, :'machine', 'default', :'kind', :'task'
FROM branches WHERE project_id = :project_id AND name = :'branch'
RETURNING id AS job_id \gset
INSERT INTO branches (project_id, name) VALUES (:project_id, 'for job ' || :job_id)
RETURNING id AS branch_id \gset
INSERT INTO revisions (branch_id, name, depth, step) VALUES (:branch_id, 'any', 1, 0)
RETURNING id AS revision_id \gset
INSERT INTO series (project_id, branch_id, machine, configuration, workload, size, metric, unit,
                    threshold)
VALUES (:project_id, :branch_id, 'any', 'any', 'any', 0, 'time', 'ns', 2)
RETURNING id AS series_id \gset
INSERT INTO changes (branch_id, series_id, cause, verdict, standing, revision_id, job_id, figures)
VALUES (:branch_id, :series_id, 'step', 'regressed', 'doubtful', :revision_id, :job_id, '{}');
COMMIT;
SELECT :job_id
