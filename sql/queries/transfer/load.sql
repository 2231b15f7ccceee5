-- $1 table name. No row comes back unless it is one of the staged tables.
SELECT format('COPY tiperf_staging.%I FROM STDIN', relname) AS statement FROM pg_class
WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname = $1
