-- $1 after, $2 limit, $3 project id, $4 branch, $5 machine, $6 configuration, $7 shard, $8 shards
-- Released versions share a depth, so among them the head that was posted last comes first.
WITH posted AS (
    SELECT DISTINCT ON (v.id) s.id AS cursor_id, v.name, v.commit, v.depth, s.subject, s.is_head
    FROM branches b
    JOIN runs r ON r.branch_id = b.id
    JOIN subjects s ON s.run_id = r.id
    JOIN revisions v ON v.id = s.revision_id
    WHERE (b.project_id, b.name, r.machine, r.configuration) = ($3, $4, $5, $6) AND NOT v.abandoned
      AND r.purpose = 'track' AND (r.shard = $7 OR r.shards <> $8)
    ORDER BY v.id, s.is_head DESC, s.id DESC
)
SELECT cursor_id, name, commit, is_head AS measured, subject FROM posted
WHERE $1::bigint IS NULL OR (depth, cursor_id) < (
    SELECT v.depth, s.id FROM subjects s JOIN revisions v ON v.id = s.revision_id
    JOIN runs r ON r.id = s.run_id WHERE s.id = $1 AND r.project_id = $3)
ORDER BY depth DESC, cursor_id DESC LIMIT $2
