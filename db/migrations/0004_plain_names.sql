ALTER TABLE standings RENAME COLUMN book TO category;
ALTER TABLE server_games RENAME COLUMN book TO category;

-- Format 1 did not say how a token knows its message, and a guess could put a hand on a board.
UPDATE screens SET token = NULL, original = 0 WHERE original IS NULL;

UPDATE tables SET state = replace(state, '"event_id":', '"tournament_id":');
