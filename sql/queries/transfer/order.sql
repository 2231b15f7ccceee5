-- $1 the tables to merge, joined by commas
SELECT set_config('tiperf.tables', $1, true), (SELECT count(*) FROM projects) AS projects
