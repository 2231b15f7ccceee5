-- $1 run id, $2 is head, $3 revision id, $4 subject
INSERT INTO subjects (run_id, is_head, revision_id, subject) VALUES ($1, $2, $3, $4)
