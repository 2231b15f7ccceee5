-- $1 branch id, $2 known ancestor or NULL, $3 run id
UPDATE revisions SET abandoned = true
WHERE branch_id = $1 AND commit IS NOT NULL AND NOT abandoned
  AND depth > coalesce((SELECT depth FROM revisions WHERE branch_id = $1 AND commit = $2), 0)
  AND id NOT IN (SELECT revision_id FROM subjects WHERE run_id = $3 AND revision_id IS NOT NULL)
