-- $1 table name. No row comes back unless it is one of the staged tables.
SELECT format('COPY pg_temp.%I FROM STDIN', relname) AS statement FROM pg_class
WHERE relnamespace = pg_my_temp_schema() AND relkind = 'r' AND relname = $1
