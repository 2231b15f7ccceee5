CREATE TABLE projects (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL UNIQUE,
    public boolean NOT NULL DEFAULT false,
    thin_after integer, -- the days for which a run keeps its document; NULL is for ever
    webhook text -- where alerts are announced; a secret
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
    place bigint GENERATED ALWAYS AS ((depth::bigint << 32) + step) STORED,
    merge boolean NOT NULL DEFAULT false,
    abandoned boolean NOT NULL DEFAULT false,
    UNIQUE (branch_id, commit)
);
CREATE INDEX ON revisions (branch_id, name);
CREATE INDEX ON revisions (branch_id, depth, step);
CREATE INDEX ON revisions (branch_id) WHERE abandoned;

CREATE TABLE runs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    uuid uuid NOT NULL,
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    purpose text NOT NULL,
    shard integer NOT NULL DEFAULT 0,
    shards integer NOT NULL DEFAULT 0,
    -- The shard that arrived first stands for the whole run, and the others name it here.
    whole_id bigint REFERENCES runs,
    started timestamptz NOT NULL,
    received timestamptz NOT NULL DEFAULT now(),
    tally json, -- the number of rows with each verdict
    -- Unique within a project alone, so that a reply never tells what another project holds.
    UNIQUE (project_id, uuid)
);
CREATE INDEX ON runs (project_id, id);
CREATE INDEX ON runs (branch_id, machine, configuration, id);
CREATE INDEX ON runs (whole_id) WHERE whole_id IS NOT NULL;

-- The raw forks are nearly all of the data, and nothing else depends on them.
CREATE TABLE documents (
    run_id bigint PRIMARY KEY REFERENCES runs,
    document json NOT NULL
);

-- The usual compression takes a third of a post's time, but PostgreSQL may be built without this one.
DO $$
BEGIN
    ALTER TABLE documents ALTER document SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
END $$;

-- A run is judged once, and keeps its verdicts.
CREATE TABLE verdicts (
    run_id bigint PRIMARY KEY REFERENCES runs,
    comparisons json NOT NULL
);

CREATE TABLE subjects (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    run_id bigint NOT NULL REFERENCES runs,
    is_head boolean NOT NULL,
    revision_id bigint REFERENCES revisions, -- NULL for an anchor and in a pull request
    subject json NOT NULL,
    UNIQUE (run_id, is_head)
);

-- What a value depends on, other than its revision and its workload.
CREATE TABLE settings (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    host text NOT NULL,
    kernel text NOT NULL,
    compiler text NOT NULL, -- this and the arguments are hashes
    arguments text NOT NULL,
    UNIQUE (project_id, host, kernel, compiler, arguments)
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
    higher_is_better boolean NOT NULL DEFAULT false,
    threshold double precision NOT NULL, -- as last posted
    UNIQUE (branch_id, machine, configuration, workload, size, metric)
);
CREATE INDEX ON series (project_id, id);

-- Foreign keys would cost several times what the rows themselves do, so this table has none.
CREATE TABLE points (
    series_id bigint NOT NULL,
    place bigint NOT NULL, -- the revision's
    run_id bigint NOT NULL,
    revision_id bigint NOT NULL,
    setting_id bigint NOT NULL,
    value double precision, -- NULL is a gap
    low double precision,
    high double precision,
    -- Bounds on the ratio to the revision before, where the two were measured together.
    paired_low double precision,
    paired_high double precision,
    anchor_ratio double precision,
    anchor_low double precision,
    anchor_high double precision,
    forks integer NOT NULL,
    outcome text NOT NULL,
    definition text NOT NULL,
    anchor text, -- a hash of anchor, compiler and arguments: ratios compare only where it is equal
    PRIMARY KEY (series_id, place, run_id, revision_id)
);
CREATE INDEX ON points (series_id, anchor, place) WHERE anchor IS NOT NULL;

-- The histories that have news, and are waiting to be searched for steps.
CREATE TABLE scans (
    ticket bigint GENERATED BY DEFAULT AS IDENTITY,
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    PRIMARY KEY (branch_id, machine, configuration)
);

-- What the last scan saw of a series.
CREATE TABLE digests (
    series_id bigint PRIMARY KEY REFERENCES series,
    recent json NOT NULL, -- the last revisions' values, oldest first, with null for a gap
    change double precision -- the latest level over the one before it
);

-- The views of the migrations have the columns that the API shows, and internal ones that end in _id.

CREATE VIEW shown_series AS
SELECT s.project_id, s.id, b.name AS branch, machine, configuration, workload,
       nullif(size, 0) AS size, axis, metric, unit, higher_is_better
FROM series s JOIN branches b ON b.id = s.branch_id;

CREATE VIEW named_subjects AS
SELECT s.*, coalesce(v.name, s.subject -> 'revision' ->> 'name') AS revision
FROM subjects s LEFT JOIN revisions v ON v.id = s.revision_id;

-- Each run with the shards that it stands for, itself among them.
CREATE VIEW run_parts AS
SELECT id AS run_id, id AS part_id, uuid, shard, tally FROM runs
UNION ALL SELECT whole_id, id, uuid, shard, tally FROM runs WHERE whole_id IS NOT NULL;

CREATE VIEW shown_runs AS
SELECT r.project_id, r.id AS run_id, r.whole_id, r.uuid AS id, b.name AS branch, machine,
       configuration, purpose,
       (SELECT revision FROM named_subjects WHERE run_id = r.id AND NOT is_head) AS base_revision,
       (SELECT revision FROM named_subjects WHERE run_id = r.id AND is_head) AS revision,
       to_json(started) AS started, to_json(received) AS received, nullif(shards, 0) AS shards,
       (SELECT json_agg(json_build_object('shard', shard, 'id', uuid) ORDER BY shard)
        FROM run_parts WHERE run_id = r.id AND shard > 0) AS parts,
       (SELECT json_object_agg(key, rows) FROM (
            SELECT key, sum(value::integer) AS rows FROM run_parts p, json_each_text(p.tally)
            WHERE p.run_id = r.id GROUP BY key) sums) AS tally
FROM runs r JOIN branches b ON b.id = r.branch_id;
