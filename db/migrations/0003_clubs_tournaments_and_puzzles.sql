-- The seat that the deal named to lead. NULL is the holder of the lowest trump.
ALTER TABLE games ADD COLUMN lead INTEGER;

-- Challenges that were declined or not answered. They are deleted after a day.
CREATE TABLE challenges (
    sender_id INTEGER,
    player_id INTEGER NOT NULL,
    at        REAL NOT NULL,
    declined  INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX challenges_by_sender ON challenges (sender_id);
CREATE INDEX challenges_by_player ON challenges (player_id);
CREATE TABLE challenges_off (user_id INTEGER PRIMARY KEY);

-- When a lobby last called each server's role.
CREATE TABLE role_calls (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);

-- The games of each server. `season` is that season's scope. `pairs` is JSON, as db/pairs.py
-- describes it. Older games have neither, and only the rated ones left a trace of their server.
CREATE TABLE server_games (
    game_id  INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    book     TEXT NOT NULL,
    season   INTEGER,
    pairs    TEXT,
    voided   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO server_games (game_id, guild_id, book)
    SELECT game_id, max(scope), 'people' FROM ratings WHERE scope != 0 GROUP BY game_id;
CREATE INDEX server_games_by_server ON server_games (guild_id, game_id);

CREATE TABLE partners (
    user_id    INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    partner_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, partner_id)
) WITHOUT ROWID;
CREATE INDEX partners_by_partner ON partners (partner_id);

-- A season's standings, pairs and ratings are kept under the scope -id. `ends_at` is NULL where a
-- manager ends it. `announce_at` is the next try at its announcement, and `tried_at` the last.
CREATE TABLE seasons (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    started_at  REAL NOT NULL,
    ends_at     REAL,
    channel_id  INTEGER NOT NULL,
    language    TEXT NOT NULL,
    ended_at    REAL,
    announced   INTEGER NOT NULL DEFAULT 0,
    announce_at REAL,
    tried_at    REAL,
    UNIQUE (guild_id, number)
);
CREATE INDEX seasons_by_end ON seasons (ends_at) WHERE ended_at IS NULL;
CREATE INDEX seasons_to_announce ON seasons (announce_at) WHERE announce_at IS NOT NULL;

-- `user_id` is NULL for a champion who has been forgotten.
CREATE TABLE champions (
    season_id INTEGER NOT NULL,
    user_id   INTEGER
);
CREATE INDEX champions_by_season ON champions (season_id);
CREATE INDEX champions_by_user ON champions (user_id);

-- The role for each honour, and the manager on whose authority it is handed out.
CREATE TABLE honour_roles (
    guild_id  INTEGER NOT NULL,
    honour    TEXT NOT NULL,
    role_id   INTEGER NOT NULL,
    chosen_by INTEGER,
    PRIMARY KEY (guild_id, honour)
) WITHOUT ROWID;

-- The roles that the bot has given, and so may take back. A row is written before its role is
-- given, and marked after.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

-- Scope 0 is the host's bar from every table. `until` is NULL for good.
CREATE TABLE bars (
    scope   INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    until   REAL,
    PRIMARY KEY (scope, user_id)
) WITHOUT ROWID;
CREATE INDEX bars_by_user ON bars (user_id);

-- People who were taken off a server's leaderboards.
CREATE TABLE unlisted (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX unlisted_by_user ON unlisted (user_id);

-- What `number` and `text` hold depends on the action: see bot/records/moderation.py.
CREATE TABLE admin_log (
    id           INTEGER PRIMARY KEY,
    guild_id     INTEGER NOT NULL,
    at           REAL NOT NULL,
    manager_id   INTEGER,
    manager_name TEXT NOT NULL,
    action       TEXT NOT NULL,
    player_id    INTEGER,
    player_name  TEXT NOT NULL,
    number       INTEGER,
    text         TEXT NOT NULL
);
CREATE INDEX admin_log_by_server ON admin_log (guild_id, id);
CREATE INDEX admin_log_by_manager ON admin_log (manager_id);
CREATE INDEX admin_log_by_player ON admin_log (player_id);

-- Whom each person will not meet in a quick game.
CREATE TABLE avoids (
    user_id  INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (user_id, other_id)
) WITHOUT ROWID;
CREATE INDEX avoids_by_other ON avoids (other_id);

-- Tournaments, until a day after they end. `state` is bot/events/event.py's Event as JSON. Their
-- messages are in `screens`, with the tournament's id for a table's.
CREATE TABLE tournaments (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL
);

-- Each person's puzzles and streak. `progress` is Progress, of bot/coaching/attempts.py, as JSON.
CREATE TABLE puzzles (
    user_id  INTEGER PRIMARY KEY,
    progress TEXT NOT NULL
);
