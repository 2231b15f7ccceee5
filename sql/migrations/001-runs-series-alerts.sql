CREATE TABLE projects (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL UNIQUE,
    public boolean NOT NULL DEFAULT false
);

CREATE TABLE tokens (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    hash text NOT NULL UNIQUE,
    -- A name, since a token may be made before its project. NULL covers every project.
    project text,
    roles text[] NOT NULL,
    created timestamptz NOT NULL DEFAULT now(),
    revoked timestamptz
);

CREATE TABLE branches (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    name text NOT NULL,
    UNIQUE (project_id, name)
);

-- A branch is ordered by (depth, step). A commit has its first-parent depth and step 0. A released
-- version has the depth that the branch had reached, and the next step.
CREATE TABLE revisions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    branch_id bigint NOT NULL REFERENCES branches,
    name text NOT NULL,
    commit text,
    parent text,
    summary text,
    depth integer NOT NULL,
    step integer NOT NULL,
    abandoned boolean NOT NULL DEFAULT false,
    UNIQUE (branch_id, commit)
);
CREATE INDEX ON revisions (branch_id, name);
CREATE INDEX ON revisions (branch_id, depth, step);

CREATE TABLE alerts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    -- The changes began after the base revision, and no later than the revision.
    base_revision_id bigint NOT NULL REFERENCES revisions,
    revision_id bigint NOT NULL UNIQUE REFERENCES revisions,
    state text NOT NULL DEFAULT 'open',
    opened timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON alerts (project_id, id);

CREATE TABLE runs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    uuid uuid NOT NULL,
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    host text NOT NULL,
    kernel text NOT NULL,
    started timestamptz NOT NULL,
    received timestamptz NOT NULL DEFAULT now(),
    alert_id bigint REFERENCES alerts,
    -- Unique within a project alone, so that a reply never tells what another project holds.
    UNIQUE (project_id, uuid)
);
CREATE INDEX ON runs (project_id, id);
CREATE INDEX ON runs (branch_id, machine, configuration);

-- The raw forks are nearly all of the data, and nothing else depends on them.
CREATE TABLE documents (
    run_id bigint PRIMARY KEY REFERENCES runs,
    document json NOT NULL
);

CREATE TABLE subjects (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    run_id bigint NOT NULL REFERENCES runs,
    is_head boolean NOT NULL,
    revision_id bigint NOT NULL REFERENCES revisions,
    arguments_hash bytea NOT NULL,
    subject json NOT NULL,
    UNIQUE (run_id, is_head)
);

CREATE TABLE series (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    workload text NOT NULL,
    size integer NOT NULL, -- 0 where the row has none
    metric text NOT NULL,
    axis text,
    unit text NOT NULL,
    UNIQUE (branch_id, machine, configuration, workload, size, metric)
);
CREATE INDEX ON series (project_id, id);

CREATE TABLE points (
    series_id bigint NOT NULL REFERENCES series,
    revision_id bigint NOT NULL REFERENCES revisions,
    subject_id bigint NOT NULL REFERENCES subjects,
    value double precision, -- NULL is a gap
    low double precision,
    high double precision,
    forks integer NOT NULL,
    outcome text NOT NULL,
    definition text NOT NULL,
    PRIMARY KEY (series_id, revision_id, subject_id)
);

CREATE TABLE verdicts (
    run_id bigint NOT NULL REFERENCES runs,
    series_id bigint NOT NULL REFERENCES series,
    verdict text NOT NULL,
    base double precision,
    head double precision,
    ratio double precision,
    low double precision,
    high double precision,
    threshold double precision NOT NULL,
    forks integer NOT NULL,
    reason text,
    PRIMARY KEY (run_id, series_id)
);

CREATE TABLE changes (
    alert_id bigint NOT NULL REFERENCES alerts,
    series_id bigint NOT NULL,
    run_id bigint NOT NULL,
    PRIMARY KEY (alert_id, series_id),
    FOREIGN KEY (run_id, series_id) REFERENCES verdicts
);

-- The series that each row of a run belongs to.
CREATE VIEW run_series AS
SELECT runs.id AS run_id, series.id AS series_id, workload, size, metric
FROM runs JOIN series USING (branch_id, machine, configuration);

-- The views below have the columns that the API shows, and internal ones that end in _id.

CREATE VIEW shown_series AS
SELECT s.project_id, s.id, b.name AS branch, machine, configuration, workload,
       nullif(size, 0) AS size, axis, metric, unit
FROM series s JOIN branches b ON b.id = s.branch_id;

CREATE VIEW shown_verdicts AS
SELECT v.run_id, r.uuid AS run, s.id AS series, s.machine, s.configuration, workload, size, axis,
       metric, unit, verdict, base, head, ratio, low, high, threshold, forks, reason
FROM verdicts v JOIN shown_series s ON s.id = v.series_id JOIN runs r ON r.id = v.run_id;

CREATE VIEW shown_runs AS
SELECT r.project_id, r.id AS run_id, r.uuid AS id, b.name AS branch, machine, configuration,
       (SELECT v.name FROM subjects s JOIN revisions v ON v.id = s.revision_id
        WHERE s.run_id = r.id AND NOT is_head) AS base_revision,
       (SELECT v.name FROM subjects s JOIN revisions v ON v.id = s.revision_id
        WHERE s.run_id = r.id AND is_head) AS revision,
       to_json(started) AS started, to_json(received) AS received,
       (SELECT json_build_object('id', a.id, 'revision', v.name)
        FROM alerts a JOIN revisions v ON v.id = a.revision_id WHERE a.id = r.alert_id) AS alert
FROM runs r JOIN branches b ON b.id = r.branch_id;
