-- Open tables. `state` is JSON, as db/tables.py describes it; `deck` is the present game's.
CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    deck  TEXT
) WITHOUT ROWID;

-- The present game's moves at each open table. The key makes a doubled move impossible.
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The messages that show an open table. The owner is a user id, 0 for the board or 1 for a nudge.
CREATE TABLE screens (
    table_id   TEXT NOT NULL,
    owner      INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    token      TEXT,
    expires_at REAL NOT NULL,
    language   TEXT NOT NULL,
    pictures   INTEGER NOT NULL,
    PRIMARY KEY (table_id, owner)
) WITHOUT ROWID;

-- Tables that could not be replayed, kept for a maintainer to look at.
CREATE TABLE set_aside (
    id    TEXT NOT NULL,
    state TEXT NOT NULL,
    deck  TEXT,
    turns TEXT NOT NULL
);

-- Finished games. The unique pair makes a doubled result impossible.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    table_id    TEXT NOT NULL,
    number      INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    ending      TEXT NOT NULL,
    rules       TEXT NOT NULL,
    deck        TEXT NOT NULL,
    turns       TEXT NOT NULL,
    UNIQUE (table_id, number)
);

CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat    INTEGER NOT NULL,
    user_id INTEGER,
    name    TEXT NOT NULL,
    level   TEXT,
    outcome TEXT,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, game_id) WHERE user_id IS NOT NULL;

-- Running totals, so that no screen ever adds up games. The scope is a server's id, or 0 for
-- everywhere. A `day` or `week` row starts over when its period has passed.
CREATE TABLE standings (
    user_id     INTEGER NOT NULL,
    scope       INTEGER NOT NULL,
    book        TEXT NOT NULL,
    period      TEXT NOT NULL,
    listed      INTEGER NOT NULL,
    rating      INTEGER NOT NULL,
    name        TEXT NOT NULL,
    games       INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    durak       INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    epaulettes  INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu          REAL NOT NULL,
    sigma       REAL NOT NULL,
    PRIMARY KEY (user_id, scope, book)
) WITHOUT ROWID;
CREATE INDEX standings_by_rating ON standings (scope, book, period, listed, rating, wins);
CREATE INDEX standings_by_wins ON standings (scope, book, period, listed, wins, rating);
CREATE INDEX standings_by_durak ON standings (scope, book, period, listed, durak, epaulettes);

CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    scope   INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, game_id)
) WITHOUT ROWID;

CREATE TABLE rivals (
    user_id    INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    rival_id   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    games      INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    made_durak INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, rival_id)
) WITHOUT ROWID;
CREATE INDEX rivals_by_rival ON rivals (rival_id);

CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    career  INTEGER NOT NULL DEFAULT 0,
    listed  INTEGER NOT NULL DEFAULT 0
);

-- `settings` is ServerSettings as JSON.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);
