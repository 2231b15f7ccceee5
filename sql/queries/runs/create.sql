-- $1 to $3 scope, $4 project id, $5 uuid, $6 purpose, $7 shard, $8 shards, $9 start in Unix time,
-- $10 tally, $11 document. No row comes back if the run is stored already.
WITH run AS (
    INSERT INTO runs (branch_id, machine, configuration, project_id, uuid, purpose, shard, shards,
                      started, tally)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, to_timestamp($9), $10)
    ON CONFLICT (project_id, uuid) DO NOTHING RETURNING id
)
INSERT INTO documents (run_id, document) SELECT id, $11 FROM run RETURNING run_id AS id
