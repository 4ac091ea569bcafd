\set game random(1, 16)
BEGIN;
SELECT seq + 1 AS next, saved FROM game WHERE id = :game FOR NO KEY UPDATE \gset
INSERT INTO event VALUES (:game, :next, repeat('x', 200));
UPDATE game SET seq = :next, saved = :saved WHERE id = :game;
COMMIT;
