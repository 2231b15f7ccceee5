-- $1 name, $2 public
INSERT INTO projects (name, public) VALUES ($1, $2)
ON CONFLICT (name) DO UPDATE SET public = excluded.public
