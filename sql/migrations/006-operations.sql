ALTER TABLE tokens ADD expires timestamptz;

CREATE VIEW valid_tokens AS
SELECT * FROM tokens WHERE revoked IS NULL AND (expires IS NULL OR expires > now());

-- Rises with each transaction that locks the project.
ALTER TABLE projects ADD version bigint NOT NULL DEFAULT 0;

-- Large replies, gzipped, as they were at one version of their project. It is safe to empty.
CREATE UNLOGGED TABLE replies (
    project_id bigint NOT NULL,
    request text NOT NULL,
    version text NOT NULL,
    body bytea NOT NULL,
    PRIMARY KEY (project_id, request)
);
ALTER TABLE replies ALTER body SET STORAGE EXTERNAL;
