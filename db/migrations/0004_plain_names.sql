ALTER TABLE standings RENAME COLUMN book TO category;
ALTER TABLE server_games RENAME COLUMN book TO category;

UPDATE tables SET state = replace(state, '"event_id":', '"tournament_id":');

-- Every scope that is neither everywhere nor a whole server: see db/scopes.py. A season that was
-- dropped as empty has no number, and games may still name its scope.
CREATE TABLE scopes (
    scope    INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number   INTEGER
);
CREATE INDEX scopes_by_server ON scopes (guild_id, number);
ALTER TABLE server_games RENAME COLUMN season TO extra_scope;
ALTER TABLE seasons ADD COLUMN scope INTEGER REFERENCES scopes;
INSERT INTO scopes SELECT -id, guild_id, number FROM seasons;
INSERT OR IGNORE INTO scopes SELECT extra_scope, guild_id, NULL FROM server_games WHERE extra_scope;
UPDATE seasons SET scope = -id;
CREATE UNIQUE INDEX seasons_by_scope ON seasons (scope);

ALTER TABLE honour_roles RENAME TO title_roles;
ALTER TABLE title_roles RENAME COLUMN honour TO title;

ALTER TABLE bars RENAME TO bans;
DROP INDEX bars_by_user;
CREATE INDEX bans_by_user ON bans (user_id);
UPDATE tables SET state = replace(state, '"excused":"barred"', '"excused":"banned"');
UPDATE tables SET state = replace(state, '"excused":"unseen"', '"excused":"early"');

-- The erasures that this file has had: see db/forgotten.py.
CREATE TABLE erasures (id INTEGER PRIMARY KEY);

-- `own` marks a role that the bot made. It hands out no other.
ALTER TABLE title_roles RENAME COLUMN chosen_by TO own;
UPDATE title_roles SET own = 0;

-- An ended season's pairs are deleted afterwards, a few at a time.
ALTER TABLE seasons ADD COLUMN swept INTEGER NOT NULL DEFAULT 0;
UPDATE seasons SET swept = ended_at IS NOT NULL;
CREATE INDEX seasons_to_sweep ON seasons (id) WHERE ended_at AND NOT swept;
