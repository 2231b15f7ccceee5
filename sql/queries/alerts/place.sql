-- $1 alert id
SELECT title, state, active, changed_by, improvement, cause, revision, commit, base_revision,
       base_commit, commits, abandoned, bisection ->> 'first_bad' AS first_bad,
       bisection -> 'culprits' -> 0 ->> 'function' AS function,
       coalesce(commits > 1, EXISTS (
           SELECT FROM revisions v WHERE v.branch_id = a.branch_id AND NOT v.abandoned
             AND v.place > a.after AND v.place < a.place)) AS several
FROM placed_alerts a WHERE id = $1
