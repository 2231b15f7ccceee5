-- $1 the version before, $2 the version now
INSERT INTO migrations (version) SELECT generate_series($1::integer + 1, $2)
