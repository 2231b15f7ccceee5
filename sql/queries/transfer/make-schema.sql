-- merge.sql drops it before anyone else can see it. In pg_temp, a migration would not find its own
-- functions.
CREATE SCHEMA tiperf_staging
