-- $1 run id, $2 comparisons
INSERT INTO verdicts (run_id, comparisons) VALUES ($1, $2)
