-- $1 name. Missed nights and stalled queues take no lock, but each leaves an event.
SELECT id::text, public,
       concat(version, ' ', (SELECT max(id) FROM events WHERE project_id = projects.id)) AS version
FROM projects WHERE name = $1
