SELECT project_id, secret, settings->>'repository' AS repository FROM forges
