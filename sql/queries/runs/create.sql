-- $1 project id, $2 uuid, $3 branch id, $4 machine, $5 configuration, $6 host, $7 kernel,
-- $8 start in Unix time, $9 document. No row comes back if the run is stored already.
WITH run AS (
    INSERT INTO runs (project_id, uuid, branch_id, machine, configuration, host, kernel, started)
    VALUES ($1, $2, $3, $4, $5, $6, $7, to_timestamp($8))
    ON CONFLICT (project_id, uuid) DO NOTHING RETURNING id
)
INSERT INTO documents (run_id, document) SELECT id, $9 FROM run RETURNING run_id::text AS id
