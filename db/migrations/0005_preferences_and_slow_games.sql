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
