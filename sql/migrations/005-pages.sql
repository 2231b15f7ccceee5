-- A browser that has signed in. Its cookie holds a secret of its own, of which this is the hash.
CREATE TABLE sessions (
    hash text PRIMARY KEY,
    token_id bigint NOT NULL REFERENCES tokens,
    expires timestamptz NOT NULL
);

-- Nights that failed or never came. They leave no revision, so a trend could not show them otherwise.
CREATE TABLE absences (
    branch_id bigint NOT NULL REFERENCES branches,
    machine text NOT NULL,
    configuration text NOT NULL,
    happened timestamptz NOT NULL
);
CREATE INDEX ON absences (branch_id, machine, configuration);

CREATE FUNCTION note_absence() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO absences VALUES (NEW.branch_id, NEW.machine, NEW.configuration,
                                 CASE WHEN NEW.error IS NULL THEN OLD.due ELSE now() END);
    RETURN NULL;
END $$;

CREATE TRIGGER absence AFTER UPDATE ON check_ins FOR EACH ROW
WHEN (NEW.error IS NOT NULL OR OLD.due < now() AND NEW.due > OLD.due)
EXECUTE FUNCTION note_absence();

-- The web page of each branch's repository: on the project's forge, or else its last git: source.
CREATE VIEW branch_repositories AS
SELECT b.id AS branch_id, regexp_replace(coalesce(
    (SELECT regexp_replace(coalesce(settings ->> 'url', 'https://github.com'),
                           '(?<=//)api\.(?=github\.com)|(/api/v[0-9]+)?/?$', '', 'g')
            || '/' || (settings ->> 'repository')
     FROM forges WHERE project_id = b.project_id),
    (SELECT regexp_replace(substring(subject ->> 'source' FROM '^git:(https?://[^#?]+)'),
                           '(\.git)?/?$', '')
     FROM subjects
     WHERE is_head AND run_id = (SELECT max(id) FROM runs
                                 WHERE branch_id = b.id AND purpose = 'track'))),
    '//[^/]*@', '//') AS repository
FROM branches b;
