-- Moves the staged project into the server's own tables. A table's ids stay as they are if they are
-- free, and otherwise all move up together.
CREATE TABLE shifts (owner regclass PRIMARY KEY, shift bigint);

UPDATE projects SET name = current_setting('tiperf.project');
UPDATE forges SET secret = gen_random_uuid();

-- They are left out of the real table for speed, and here they say what each column refers to.
ALTER TABLE points ADD FOREIGN KEY (series_id) REFERENCES series,
    ADD FOREIGN KEY (run_id) REFERENCES runs, ADD FOREIGN KEY (revision_id) REFERENCES revisions,
    ADD FOREIGN KEY (setting_id) REFERENCES settings;

DO $$
DECLARE
    live text := current_setting('tiperf.schema');
    name text;
    counter text;
    least_id bigint;
    most_id bigint;
    shift bigint;
    columns text;
    shifted text;
BEGIN
    FOREACH name IN ARRAY string_to_array(current_setting('tiperf.tables'), ',') LOOP
        IF EXISTS (SELECT FROM pg_attribute WHERE attrelid = name::regclass AND attname = 'id') THEN
            counter := pg_get_serial_sequence(format('%I.%I', live, name), 'id');
            EXECUTE format('SELECT min(id), max(id) FROM %I', name) INTO least_id, most_id;
            IF most_id IS NOT NULL THEN
                shift := greatest(nextval(counter) - least_id, 0);
                PERFORM setval(counter, most_id + shift);
                INSERT INTO shifts VALUES (name::regclass, shift);
            END IF;
        END IF;
        -- A table without ids of its own, such as forges, passes on the shift of its key.
        INSERT INTO shifts
        SELECT name::regclass, s.shift FROM pg_constraint reference
        JOIN pg_constraint key USING (conrelid, conkey) JOIN shifts s ON s.owner = reference.confrelid
        WHERE conrelid = name::regclass AND reference.contype = 'f' AND key.contype = 'p'
        ON CONFLICT DO NOTHING;
        SELECT string_agg(quote_ident(attname), ', '),
               string_agg(concat(quote_ident(attname), ' + ' || s.shift), ', ')
        INTO columns, shifted
        FROM pg_attribute a
        LEFT JOIN pg_constraint c ON (c.conrelid, c.conkey, c.contype) = (attrelid, ARRAY[attnum], 'f')
        LEFT JOIN shifts s ON s.owner = CASE WHEN attname = 'id' THEN attrelid ELSE c.confrelid END
        WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = '';
        EXECUTE format('INSERT INTO %I.%I (%s) OVERRIDING SYSTEM VALUE SELECT %s FROM %2$I',
                       live, name, columns, shifted);
    END LOOP;
END
$$;

DROP SCHEMA tiperf_staging CASCADE;
