CREATE TABLE jobs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    kind text NOT NULL, -- pull, confirm or bisect
    task json NOT NULL, -- revisions and workloads, and never a command
    alert_id bigint REFERENCES alerts,
    state text NOT NULL DEFAULT 'queued', -- running, done, failed or cancelled
    attempts integer NOT NULL DEFAULT 0,
    -- When a runner may next take it: for a job that is running, the end of the lease.
    available timestamptz NOT NULL DEFAULT now(),
    lease uuid,
    lease_seconds integer,
    runner text,
    progress json,
    error text,
    run_id bigint REFERENCES runs,
    created timestamptz NOT NULL DEFAULT now(),
    finished timestamptz
);
CREATE INDEX ON jobs (project_id, id);
CREATE INDEX ON jobs (alert_id);
CREATE INDEX ON jobs (branch_id, machine, configuration) WHERE finished IS NULL;

ALTER TABLE changes ADD FOREIGN KEY (job_id) REFERENCES jobs ON DELETE SET NULL;
CREATE INDEX ON changes (job_id);

-- What each runner has offered to do. These are names, since it may come before its project does.
CREATE TABLE offers (
    project text NOT NULL,
    branch text NOT NULL,
    machine text NOT NULL,
    configuration text NOT NULL,
    runner text NOT NULL,
    kinds text[] NOT NULL,
    seen timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (project, branch, machine, configuration, runner)
);

CREATE VIEW branch_offers AS
SELECT b.project_id, b.id AS branch_id, o.*
FROM offers o
JOIN projects p ON p.name = o.project
JOIN branches b ON (b.project_id, b.name) = (p.id, o.branch);

-- The unfinished jobs that no runner holds. Someone is waiting for a pull request, and a bisection
-- takes longest.
CREATE VIEW waiting_jobs AS
SELECT *, array_position(ARRAY['pull', 'confirm', 'bisect'], kind) AS urgency FROM jobs
WHERE finished IS NULL AND (state = 'queued' OR available <= now());

CREATE VIEW shown_jobs AS
SELECT j.project_id, j.id, kind, b.name AS branch, machine, configuration, task, alert_id AS alert,
       state, attempts, runner, progress, error,
       (SELECT uuid FROM runs WHERE id = j.run_id) AS run,
       (SELECT count(*) FROM waiting_jobs own, waiting_jobs other
        WHERE own.id = j.id AND (other.project_id, other.machine) = (j.project_id, j.machine)
          AND (other.urgency, other.id) <= (own.urgency, own.id) HAVING count(*) > 0) AS place,
       to_json(created) AS created, to_json(finished) AS finished
FROM jobs j JOIN branches b ON b.id = j.branch_id;

-- What is wrong with the service itself. Jobs that no runner ever offered to take stall nothing.
CREATE VIEW troubles AS
SELECT branch_id, 'missed' AS cause, machine, configuration,
       format('The nightly run on %s (%s) %s%s', machine, configuration,
              CASE WHEN bool_and(error IS NOT NULL) THEN 'failed' ELSE 'did not arrive' END,
              ' from shard ' || string_agg(nullif(shard, 0) || '/' || shards, ', ' ORDER BY shard))
           AS title
FROM check_ins WHERE due < now() GROUP BY branch_id, machine, configuration
UNION ALL
SELECT DISTINCT branch_id, 'stalled', machine, configuration,
       format('Jobs for %s (%s) have waited for 6 hours; is `tiperf work` running?', machine,
              configuration)
FROM waiting_jobs w JOIN branch_offers o USING (branch_id, machine, configuration)
WHERE w.kind = ANY (o.kinds) AND w.available < now() - interval '6 hours' AND NOT EXISTS (
    SELECT FROM jobs busy
    WHERE busy.finished IS NULL AND busy.state = 'running' AND busy.available > now()
      AND busy.machine = w.machine);
