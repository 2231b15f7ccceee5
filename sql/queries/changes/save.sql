-- $1 branch id, $2 changes. Those without an id are new. A doubt that has been settled may need
-- another job.
WITH saved AS (
    SELECT * FROM json_to_recordset($2) AS c (
        id bigint, series bigint, cause text, verdict text, standing text, base bigint, head bigint,
        recovered bigint, figures json)
), updated AS (
    UPDATE changes c
    SET (standing, base_revision_id, revision_id, recovered_revision_id, figures)
            = (s.standing, s.base, s.head, s.recovered, s.figures),
        job_id = CASE WHEN c.standing = s.standing THEN c.job_id END
    FROM saved s WHERE c.id = s.id
)
INSERT INTO changes (branch_id, series_id, cause, verdict, standing, base_revision_id, revision_id,
                     recovered_revision_id, figures)
SELECT $1, series, cause, verdict, standing, base, head, recovered, figures
FROM saved WHERE id IS NULL
