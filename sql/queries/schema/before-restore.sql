-- Refuses a database that holds data, and drops the empty schema that a server or a command made.
SELECT set_config('tiperf.schema', current_schema(), true);

CREATE TEMPORARY VIEW present AS
SELECT oid::regclass AS name FROM pg_class
WHERE relkind = 'r' AND relnamespace = quote_ident(current_schema())::regnamespace;

CREATE FUNCTION pg_temp.refuse_data() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    one regclass;
    occupied boolean;
BEGIN
    FOR one IN SELECT name FROM present WHERE name <> 'migrations'::regclass ORDER BY name LOOP
        EXECUTE format('SELECT EXISTS (SELECT FROM %s)', one) INTO occupied;
        IF occupied THEN
            RAISE 'the table % holds data, which a restore never overwrites; give a new --data folder or an empty --database', one;
        END IF;
    END LOOP;
END $$;

DO $$
DECLARE
    tables text := (SELECT string_agg(name::text, ', ') FROM present);
    leftover regprocedure;
BEGIN
    -- To wait for one table while holding another could deadlock with a server that runs.
    LOOP
        PERFORM pg_temp.refuse_data();
        BEGIN
            EXECUTE format('LOCK %s NOWAIT', tables);
            EXIT;
        EXCEPTION WHEN lock_not_available THEN
            PERFORM pg_sleep(0.02);
        END;
    END LOOP;
    PERFORM pg_temp.refuse_data();
    IF NOT EXISTS (SELECT FROM migrations) THEN
        DROP TABLE migrations;
        RETURN;
    END IF;
    EXECUTE format('DROP TABLE %s CASCADE', tables);
    FOR leftover IN
        SELECT oid FROM pg_proc
        WHERE pronamespace = quote_ident(current_schema())::regnamespace
          AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
    LOOP
        EXECUTE format('DROP FUNCTION %s', leftover);
    END LOOP;
END $$;
