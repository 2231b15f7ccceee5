-- $1 seconds. A server that has given up, or vanished, must leave no query waiting and no lock held.
SELECT set_config('statement_timeout', $1 || 's', false),
       set_config('idle_in_transaction_session_timeout', $1 || 's', false)
