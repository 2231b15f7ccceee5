-- $1 alert id
SELECT title, state, active, changed_by, improvement, cause, revision, commit, base_revision,
       base_commit, commits, abandoned, bisection ->> 'first_bad' AS first_bad,
       bisection -> 'culprits' -> 0 ->> 'function' AS function
FROM placed_alerts WHERE id = $1
