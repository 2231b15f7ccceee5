-- Held until the transaction ends. The key is "tiperf" in ASCII.
SELECT pg_advisory_xact_lock(x'746970657266'::bigint);

CREATE TABLE IF NOT EXISTS migrations (
    version integer PRIMARY KEY,
    applied timestamptz NOT NULL DEFAULT now()
);
