-- A time that is a bigint counts seconds since 1970 on the forge's clock.

CREATE TABLE forges (
    project_id bigint PRIMARY KEY REFERENCES projects,
    settings jsonb NOT NULL, -- named as the options of `forge set`
    credentials jsonb NOT NULL,
    secret text NOT NULL,
    changed timestamptz NOT NULL DEFAULT now(),
    paused_until timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE pulls (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    project_id bigint NOT NULL REFERENCES forges ON DELETE CASCADE,
    number integer NOT NULL,
    -- As the forge's API last gave them. A webhook is only a reason to ask.
    title text,
    url text,
    open boolean,
    head text,
    head_since bigint, -- the head was pushed no later than this
    announced text, -- the head in the last webhook
    look_again timestamptz,
    news bigint NOT NULL DEFAULT 1, -- webhooks so far
    heeded bigint NOT NULL DEFAULT 0,
    following json, -- if each push is to be measured, the workloads
    failures integer NOT NULL DEFAULT 0,
    error text,
    retry_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (project_id, number)
);
CREATE INDEX ON pulls (project_id) WHERE news > heeded OR look_again IS NOT NULL;

-- The comments that speak to the bot. They are kept, so that a redelivery does nothing.
CREATE TABLE mentions (
    pull_id bigint NOT NULL REFERENCES pulls ON DELETE CASCADE,
    comment bigint NOT NULL,
    author text NOT NULL,
    line text NOT NULL,
    written bigint NOT NULL,
    state text NOT NULL DEFAULT 'new', -- obeyed, or answered
    PRIMARY KEY (pull_id, comment)
);

-- One measurement of one commit, with a job for each machine and configuration.
CREATE TABLE rounds (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    pull_id bigint NOT NULL REFERENCES pulls ON DELETE CASCADE,
    head text NOT NULL,
    branch text NOT NULL,
    workloads json NOT NULL,
    asked_by text,
    held boolean NOT NULL, -- a fork that nobody has approved, which gets a status and no jobs
    lapsed boolean NOT NULL DEFAULT false, -- the pull request has moved on
    ending text, -- why its jobs were cancelled
    created timestamptz NOT NULL DEFAULT now(),
    -- What the forge has been told.
    shown_progress text,
    shown_status text,
    shown_results integer NOT NULL DEFAULT 0,
    comment_url text,
    settled boolean NOT NULL DEFAULT false
);
CREATE INDEX ON rounds (pull_id, id);
CREATE INDEX ON rounds (pull_id) WHERE NOT settled;

CREATE TABLE round_jobs (
    round_id bigint NOT NULL REFERENCES rounds ON DELETE CASCADE,
    job_id bigint PRIMARY KEY REFERENCES jobs ON DELETE CASCADE
);
CREATE INDEX ON round_jobs (round_id);

-- The rounds that have moved since the forge was last told. Far back in a queue only each tenth place
-- counts, or a long queue would use up the rate limit.
CREATE VIEW stale_rounds AS
SELECT * FROM (
    SELECT r.*, (
        SELECT concat(r.ending, string_agg(
                   concat(state, CASE WHEN place > 10 THEN (place + 9) / 10 * 10 ELSE place END),
                   ',' ORDER BY j.id))
        FROM round_jobs JOIN shown_jobs j ON j.id = job_id WHERE round_id = r.id) AS progress
    FROM rounds r WHERE NOT settled) unsettled
WHERE progress IS DISTINCT FROM shown_progress;

CREATE VIEW due_pulls AS
SELECT p.* FROM pulls p JOIN forges f USING (project_id)
WHERE retry_at <= now() AND paused_until <= now() AND p.id IN (
    SELECT id FROM pulls WHERE news > heeded OR look_again <= now()
    UNION SELECT pull_id FROM stale_rounds);
