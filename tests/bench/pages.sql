-- Fills the one project with :points nights of :series series, spread over :workloads. Each has a
-- commit, an interval and an anchor, as a nightly run's would. The server then scans them itself.
\set ON_ERROR_STOP on
BEGIN;
SELECT setseed(0.5);
INSERT INTO branches (project_id, name) VALUES (1, 'master');
INSERT INTO settings (project_id, host, kernel, compiler, arguments) VALUES (1, 'host', '6.1', '', '');

INSERT INTO revisions (branch_id, name, commit, summary, depth, step)
SELECT 1, left(md5(n::text), 12), md5(n::text) || '00000000',
       format('%s: A subject that is as long as those of most commits are', 8300000 + n), n * 9, 0
FROM generate_series(1, :points) n;

INSERT INTO runs (project_id, uuid, branch_id, machine, configuration, purpose, started, tally)
SELECT 1, gen_random_uuid(), 1, 'box', 'default', 'track', now() - (:points - id) * interval '1 day',
       json_build_object('same', :series)
FROM revisions ORDER BY id;

INSERT INTO subjects (run_id, is_head, revision_id, subject)
SELECT id, is_head, id - (NOT is_head)::integer, '{}'
FROM revisions, (VALUES (false), (true)) AS sides (is_head) WHERE is_head OR id > 1;

INSERT INTO series (project_id, branch_id, machine, configuration, workload, size, metric, axis, unit,
                    threshold)
SELECT 1, 1, 'box', 'default', name, 10 ^ rung, 'time', 'items', 'ns', 1.05
FROM generate_series(1, 9) rung, json_to_recordset(:'workloads') AS w (name text)
ORDER BY rung, name LIMIT :series;

-- Night by night, so that a series' points lie as far apart on disk as real ones do. One series in
-- fifty has a step, and one point in 500 is a gap.
INSERT INTO points (series_id, place, run_id, revision_id, setting_id, value, low, high, anchor_ratio,
                    anchor_low, anchor_high, forks, outcome, definition, anchor)
SELECT series, place, night, night, 1, series * ratio, series * ratio * 0.98, series * ratio * 1.02,
       ratio, ratio * 0.99, ratio * 1.01, 8, CASE WHEN ratio IS NULL THEN 'failed' ELSE 'ok' END,
       'first', 'anchor'
FROM (SELECT s.id AS series, v.id AS night, place, CASE WHEN random() > 0.002 THEN
                 (0.99 + random() / 50)
                 * CASE WHEN s.id % 50 = 0 AND v.id > :points - 5 - s.id / 50 THEN 1.3 ELSE 1 END
             END AS ratio
      FROM revisions v, series s ORDER BY v.id, s.id) measured;

INSERT INTO scans (branch_id, machine, configuration) VALUES (1, 'box', 'default');
COMMIT;
ANALYZE;
