ALTER TABLE standings RENAME COLUMN book TO category;
ALTER TABLE server_games RENAME COLUMN book TO category;

UPDATE tables SET state = replace(state, '"event_id":', '"tournament_id":');
