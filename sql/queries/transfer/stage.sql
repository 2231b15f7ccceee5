-- $1 project name. Until the transaction ends, tables are made and found in the staging schema.
SELECT set_config('tiperf.schema', current_schema(), true), set_config('tiperf.project', $1, true),
       set_config('search_path', 'tiperf_staging', true)
