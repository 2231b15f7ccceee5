SET client_encoding = 'UTF8';
SET client_min_messages = warning;
SET TIME ZONE 'UTC';
-- Each statement of a post must see what the post before it committed.
SET default_transaction_isolation = 'read committed';
-- Compiling would take longer than any of these queries does.
SET jit = off;
-- A runner deletes its copy of a run as soon as the commit is acknowledged.
SELECT set_config('synchronous_commit', 'local', false)
WHERE current_setting('synchronous_commit') = 'off';
