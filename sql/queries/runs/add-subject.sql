-- $1 run id, $2 is head, $3 revision id, $4 subject
INSERT INTO subjects (run_id, is_head, revision_id, subject, arguments_hash)
VALUES ($1, $2, $3, $4, sha256(convert_to($4::json ->> 'arguments', 'UTF8')))
RETURNING id::text
