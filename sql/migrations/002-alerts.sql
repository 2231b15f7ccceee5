CREATE TABLE alerts (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    branch_id bigint NOT NULL REFERENCES branches,
    -- That of its changes: step, drift or failure. Or trouble with the service: missed or stalled.
    cause text NOT NULL,
    -- Its changes began after the base revision, and no later than the revision.
    base_revision_id bigint REFERENCES revisions,
    revision_id bigint REFERENCES revisions,
    improvement boolean NOT NULL DEFAULT false, -- none of its changes is for the worse
    title text, -- NULL only within the transaction that opens it
    bisection json,
    -- Where the service is in trouble. NULL once that is over, whatever the state says.
    machine text,
    configuration text,
    state text NOT NULL DEFAULT 'open',
    note text,
    bug text,
    changed_by text, -- a token's name, or NULL for tiperf itself
    changed timestamptz NOT NULL DEFAULT now(),
    opened timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON alerts (project_id, id);
CREATE INDEX ON alerts (branch_id);
CREATE UNIQUE INDEX ON alerts (branch_id, cause, machine, configuration) WHERE machine IS NOT NULL;

-- Every change that a series is known or suspected to have had.
CREATE TABLE changes (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    branch_id bigint NOT NULL REFERENCES branches,
    series_id bigint NOT NULL REFERENCES series,
    cause text NOT NULL,
    verdict text NOT NULL,
    standing text NOT NULL, -- see server/alerts/change.h
    base_revision_id bigint REFERENCES revisions,
    revision_id bigint NOT NULL REFERENCES revisions,
    recovered_revision_id bigint REFERENCES revisions,
    alert_id bigint REFERENCES alerts,
    left_alert_id bigint REFERENCES alerts, -- the one that it was split from
    job_id bigint, -- the last job that was asked about it
    figures json NOT NULL
);
CREATE INDEX ON changes (series_id);
CREATE INDEX ON changes (alert_id);
CREATE INDEX ON changes (branch_id, standing) WHERE alert_id IS NULL;

-- The alerts that a run opened or added to.
CREATE TABLE run_alerts (
    run_id bigint NOT NULL REFERENCES runs,
    alert_id bigint NOT NULL REFERENCES alerts,
    news boolean NOT NULL,
    PRIMARY KEY (run_id, alert_id)
);

-- What happened to each alert, with its title, state, note and bug as they then were.
CREATE TABLE events (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES projects,
    alert_id bigint NOT NULL REFERENCES alerts,
    uuid uuid NOT NULL DEFAULT gen_random_uuid(),
    what text NOT NULL,
    title text NOT NULL,
    state text NOT NULL,
    note text,
    bug text,
    actor text,
    happened timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON events (project_id, id);
CREATE INDEX ON events (alert_id);

-- The events that have yet to reach their project's webhook.
CREATE TABLE outbox (
    event_id bigint PRIMARY KEY REFERENCES events,
    attempts integer NOT NULL DEFAULT 0,
    due timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE check_ins (
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    shard integer NOT NULL,
    shards integer NOT NULL,
    seen timestamptz NOT NULL DEFAULT now(),
    due timestamptz NOT NULL,
    error text, -- why the last night did not finish
    PRIMARY KEY (branch_id, machine, configuration, shard)
);

-- A span holds the places above `after`, up to and with `place`. One whose base does not come before
-- its revision holds that revision alone.
CREATE VIEW placed_changes AS
SELECT c.*, least(base.place, head.place - 1) AS after, head.place, base.place AS base_place,
       head.abandoned
FROM changes c
JOIN revisions head ON head.id = c.revision_id
LEFT JOIN revisions base ON base.id = c.base_revision_id;

CREATE VIEW placed_alerts AS
SELECT a.*, least(base.place, head.place - 1) AS after, head.place,
       coalesce(head.abandoned, false) AS abandoned,
       CASE WHEN improvement THEN 'improvement' WHEN cause = 'step' THEN 'regression' ELSE cause END
           AS kind,
       state IN ('open', 'confirmed') AS active,
       head.name AS revision, head.commit, head.summary, base.name AS base_revision,
       base.commit AS base_commit,
       CASE WHEN head.commit IS NOT NULL AND base.commit IS NOT NULL
            THEN head.depth - base.depth END AS commits,
       head.merge
FROM alerts a
LEFT JOIN revisions head ON head.id = a.revision_id
LEFT JOIN revisions base ON base.id = a.base_revision_id;

CREATE VIEW shown_changes AS
SELECT c.alert_id, s.id AS series, machine, configuration, workload, nullif(size, 0) AS size, axis,
       metric, unit, c.verdict, base.name AS base_revision, head.name AS revision,
       recovery.name AS recovered, standing = 'dismissed' AS dismissed, f.*
FROM changes c
JOIN series s ON s.id = c.series_id
JOIN revisions head ON head.id = c.revision_id
LEFT JOIN revisions base ON base.id = c.base_revision_id
LEFT JOIN revisions recovery ON recovery.id = c.recovered_revision_id,
json_to_record(figures) AS f (source text, base json, head json, ratio json, low json, high json,
                              threshold json, forks integer, run text, reason text, culprits json);

CREATE VIEW shown_alerts AS
SELECT a.project_id, a.id, kind, title, b.name AS branch, revision, commit, summary, abandoned,
       base_revision, base_commit, commits, state, note, bug, changed_by,
       to_json(changed) AS changed, to_json(opened) AS opened, bisection,
       (SELECT coalesce(json_agg(c ORDER BY verdict = 'improved',
                                 abs(ln((ratio #>> '{}')::float8)) DESC NULLS LAST, series), '[]')
        FROM shown_changes c WHERE alert_id = a.id) AS changes
FROM placed_alerts a JOIN branches b ON b.id = a.branch_id;
