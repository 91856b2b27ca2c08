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
