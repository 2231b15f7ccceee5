-- For psql, in which :latest is the newest schema version that this tiperf knows.
SELECT set_config('search_path', quote_ident(current_setting('tiperf.schema')), true),
       set_config('tiperf.latest', :'latest', true);

DO $$
BEGIN
    IF to_regclass('migrations') IS NULL OR to_regclass('points') IS NULL THEN
        RAISE 'this is a backup of another database than tiperf''s';
    END IF;
    IF (SELECT max(version) FROM migrations) > current_setting('tiperf.latest')::integer THEN
        RAISE 'a newer tiperf made this backup; upgrade tiperf-server';
    END IF;
END $$;

-- Until autovacuum came round, every query would be planned blind.
SET LOCAL client_min_messages = error;
ANALYZE;
