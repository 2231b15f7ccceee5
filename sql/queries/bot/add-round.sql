-- $1 pull id, $2 head, $3 branch, $4 workloads, $5 who asked, $6 held
INSERT INTO rounds (pull_id, head, branch, workloads, asked_by, held)
VALUES ($1, $2, $3, $4, $5, $6) RETURNING id
