-- Preferences.
ALTER TABLE profiles ADD COLUMN language TEXT;
ALTER TABLE profiles ADD COLUMN time_zone TEXT;

-- Slow clocks, in seconds of the bot's uptime.
CREATE TABLE waits (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since    REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE uptime (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seconds REAL NOT NULL
);

-- Puzzles: a day, which was UTC's, now has an end of its own, and each kind keeps its practice.
UPDATE puzzles SET progress = json_set(
    progress,
    '$.streak_ends', (json_extract(progress, '$.solved_day') + 2) * 86400,
    '$.solved', json_extract(progress, '$.best_streak')
);
UPDATE puzzles SET progress = json_set(
    progress,
    '$.daily.begun', json_extract(progress, '$.daily.day') * 86400,
    '$.daily.ends', (json_extract(progress, '$.daily.day') + 1) * 86400
) WHERE json_type(progress, '$.daily') = 'object';
UPDATE puzzles SET progress = json_set(
    progress, '$.practice',
    json_object(json_extract(progress, '$.extra.kind'), json_extract(progress, '$.extra'))
) WHERE json_type(progress, '$.extra') = 'object';
UPDATE puzzles SET progress = json_remove(progress, '$.extra');

-- The daily deal. A day is its deal's number. A deal and its replies go when the day ends.
CREATE TABLE daily_deals (
    day    INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    deck   TEXT NOT NULL
);
CREATE TABLE daily_replies (
    day  INTEGER NOT NULL,
    line TEXT NOT NULL,  -- a digest of the moves so far
    move TEXT NOT NULL,
    PRIMARY KEY (day, line)
) WITHOUT ROWID;
CREATE TABLE daily_tries (
    day      INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    user_id  INTEGER,
    mark     TEXT UNIQUE,  -- a digest of the user id, until the day ends
    score    INTEGER,  -- NULL while it goes on
    PRIMARY KEY (day, table_id),
    UNIQUE (user_id, day)
);
CREATE TABLE daily_entries (
    day      INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (day, guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE daily_posts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER,  -- NULL once turned off
    language   TEXT NOT NULL,
    day        INTEGER NOT NULL DEFAULT -1,  -- of the last post
    message_id INTEGER  -- the channel's newest before that post, until it is known to have gone
);

-- Those who have muted table talk.
CREATE TABLE muted_talk (user_id INTEGER PRIMARY KEY);
-- How many moves of a slow game each person has seen.
CREATE TABLE looks (
    table_id    TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    game_number INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
-- Achievements. One is earned once its progress has reached its goal.
CREATE TABLE achievements (
    user_id  INTEGER NOT NULL,
    key      TEXT NOT NULL,
    progress INTEGER NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
-- What /durak stats already shows counts toward them.
WITH record AS (
    SELECT user_id, sum(wins) AS wins, max(best_streak) AS streak, sum(epaulettes) AS worn
    FROM standings WHERE scope = 0 AND category IN ('people', 'unrated', 'computers')
    GROUP BY user_id
)
INSERT INTO achievements
SELECT user_id, 'first_win', 1 FROM record WHERE wins > 0
UNION ALL SELECT user_id, 'wins', min(wins, 100) FROM record WHERE wins > 0
UNION ALL SELECT user_id, 'streak', 5 FROM record WHERE streak >= 5
UNION ALL SELECT user_id, 'epaulettes_worn', 1 FROM record WHERE worn > 0;

-- Notifications of slow games. `state` is a Reader as JSON.
CREATE TABLE notification_choices (
    user_id     INTEGER PRIMARY KEY,
    way         TEXT NOT NULL,
    quiet_start INTEGER,
    quiet_end   INTEGER,
    time_zone   TEXT
);
CREATE TABLE notifications (
    user_id INTEGER PRIMARY KEY,
    state   TEXT NOT NULL
);
CREATE TABLE unseen_endings (
    user_id     INTEGER NOT NULL,
    table_id    TEXT NOT NULL,
    game_number INTEGER NOT NULL,
    channel_id  INTEGER,
    outcome     TEXT,
    out_of_time INTEGER NOT NULL,
    at          REAL NOT NULL,
    PRIMARY KEY (user_id, table_id, game_number)
) WITHOUT ROWID;
-- Each person's latest reviewed games. `slips` is JSON, as bot/features/reviews/slips.py has it.
CREATE TABLE reviewed_games (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    slips   TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id)
);
-- Each person's link to the web table.
CREATE TABLE web_links (
    user_id     INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    language    TEXT NOT NULL,
    expires_at  REAL NOT NULL,
    fingerprint BLOB NOT NULL UNIQUE
);
CREATE INDEX web_links_by_end ON web_links (expires_at);
