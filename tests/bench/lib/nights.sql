-- Gives the project :'project', which has one run, 2,000 earlier nights of commits. Points go in night
-- by night, as real ones do, so that a series lies scattered. Every 20th night has an alert.
CREATE TEMPORARY TABLE model AS
SELECT r.* FROM runs r JOIN projects p ON p.id = r.project_id WHERE p.name = :'project';

CREATE TEMPORARY TABLE nights AS
WITH revision AS (
    INSERT INTO revisions (branch_id, name, commit, summary, depth, step)
    SELECT branch_id, hash, hash, format('%s: Change %s in %s', 8300000 + n, md5(hash), left(hash, 9)),
           10 * n, 0
    FROM model, generate_series(1, 2000) n, left(encode(sha256((id || '.' || n)::bytea), 'hex'), 40) hash
    RETURNING id, place, depth / 10 AS night
), run AS (
    INSERT INTO runs (project_id, uuid, branch_id, machine, configuration, purpose, started, tally)
    SELECT project_id, gen_random_uuid(), branch_id, machine, configuration, 'track',
           now() - (2001 - n) * interval '1 day', tally
    FROM model, generate_series(1, 2000) n ORDER BY n
    RETURNING id
)
SELECT night, place, revision.id AS revision_id, run_id
FROM revision JOIN (SELECT id AS run_id, row_number() OVER (ORDER BY id) AS night FROM run) r USING (night);

INSERT INTO subjects (run_id, is_head, revision_id, subject)
SELECT n.run_id, true, n.revision_id, subject
FROM nights n, model JOIN subjects s ON s.run_id = model.id AND is_head;

CREATE TEMPORARY TABLE levels AS
SELECT DISTINCT ON (series_id) p.* FROM points p JOIN model ON model.id = p.run_id
ORDER BY series_id, place DESC;

-- As many digits as a posted value has.
CREATE FUNCTION pg_temp.measured(float8) RETURNS float8 RETURN $1::real::text::float8;

INSERT INTO points (series_id, place, run_id, revision_id, setting_id, value, low, high, forks, outcome,
                    definition, paired_low, paired_high, anchor, anchor_ratio, anchor_low, anchor_high)
SELECT series_id, place, run_id, revision_id, setting_id, pg_temp.measured(value * noise),
       pg_temp.measured(low * noise), pg_temp.measured(high * noise), forks, outcome, definition,
       0.96 * noise, 1.04 * noise, anchor, pg_temp.measured(anchor_ratio * noise),
       pg_temp.measured(anchor_low * noise), pg_temp.measured(anchor_high * noise)
FROM (SELECT l.series_id, n.place, n.run_id, n.revision_id, setting_id, value, low, high, forks, outcome,
             definition, anchor, anchor_ratio, anchor_low, anchor_high,
             1 + (random() + random() - 1) / 50 AS noise
      FROM nights n, levels l ORDER BY n.night, l.series_id) noisy;

WITH alert AS (
    INSERT INTO alerts (project_id, branch_id, cause, base_revision_id, revision_id, title, state)
    SELECT project_id, branch_id, 'step', base.revision_id, head.revision_id,
           'A workload and 4 more regressed on night ' || head.night,
           CASE WHEN head.night > 1900 THEN 'open' ELSE 'expected' END
    FROM model, nights head JOIN nights base ON base.night = head.night - 1
    WHERE head.night % 20 = 10 ORDER BY head.night
    RETURNING *
)
INSERT INTO changes (branch_id, series_id, cause, verdict, standing, base_revision_id, revision_id,
                     alert_id, figures)
SELECT branch_id, series_id, 'step', 'regressed', 'reported', base_revision_id, revision_id, id,
       '{"source": "paired", "base": 100.1, "head": 130.2, "ratio": 1.3, "low": 1.27, "high": 1.33,
         "threshold": 1.05, "forks": 9}'
FROM alert, LATERAL (SELECT series_id FROM levels ORDER BY md5(alert.id || '.' || series_id) LIMIT 5) s;
