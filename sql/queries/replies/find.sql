-- $1 project id, $2 request, $3 version
SELECT body FROM replies WHERE (project_id, request, version) = ($1, $2, $3)
