-- $1 project, $2 branch
-- One that has been silent for a day longer than the others is taken to be retired.
SELECT DISTINCT machine, configuration FROM (
    SELECT *, max(seen) OVER () AS newest FROM offers
    WHERE project = $1 AND branch = $2 AND 'pull' = ANY (kinds)) takers
WHERE seen > newest - interval '1 day' ORDER BY machine, configuration
