SELECT DISTINCT project_id FROM due_pulls
