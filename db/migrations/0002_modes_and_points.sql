-- A table's kind and the data of that kind move into `mode`.
UPDATE tables SET state = json_set(
    json_remove(state, '$.kind', '$.place', '$.code', '$.rung', '$.number'),
    '$.id', id,
    '$.game_number', json_extract(state, '$.number'),
    '$.mode', json(CASE json_extract(state, '$.kind')
        WHEN 'channel' THEN json_object('kind', 'channel', 'place', json_extract(state, '$.place'))
        WHEN 'room' THEN json_object('kind', 'room', 'code', json_extract(state, '$.code'))
        WHEN 'career' THEN json_object('kind', 'career', 'rung', json_extract(state, '$.rung'))
        ELSE json_object('kind', json_extract(state, '$.kind'))
    END)
) WHERE json_valid(state);

-- Tables in channels are numbered, so that those of one server can be told apart.
CREATE TEMP TABLE numbered AS
    SELECT id, row_number() OVER (
        PARTITION BY coalesce(
            json_extract(state, '$.mode.place.guild_id'),
            json_extract(state, '$.mode.place.channel_id')
        )
        ORDER BY json_extract(state, '$.opened_at')
    ) AS number
    FROM tables
    WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.mode.kind') END = 'channel';
UPDATE tables
    SET state = json_set(state, '$.mode.number', (SELECT number FROM numbered WHERE id = tables.id))
    WHERE id IN (SELECT id FROM numbered);
DROP TABLE numbered;

ALTER TABLE profiles ADD COLUMN quick_pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE screens ADD COLUMN follows_chat INTEGER NOT NULL DEFAULT 0;

-- Ratings become plain points. Everyone keeps the rating that they were shown.
CREATE TABLE new_standings (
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
    score       INTEGER NOT NULL,
    opponents   INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, book)
) WITHOUT ROWID;
INSERT INTO new_standings
    SELECT user_id, scope, book, period, listed, rating, name, games, wins, durak, draws,
           epaulettes, streak, best_streak, wins * (book IN ('day', 'week')), 0
    FROM standings;
DROP TABLE standings;
ALTER TABLE new_standings RENAME TO standings;
UPDATE standings SET opponents = (
    SELECT count(*) FROM rivals WHERE user_id = standings.user_id AND scope = standings.scope
) WHERE book = 'people';
UPDATE standings SET listed = listed AND EXISTS (
    SELECT 1 FROM standings AS overall
    WHERE overall.user_id = standings.user_id AND overall.scope = 0 AND overall.book = 'people'
      AND overall.games >= 10 AND overall.opponents >= 5
) WHERE scope = 0;
CREATE INDEX standings_by_rating ON standings (scope, book, period, listed, rating, wins);
CREATE INDEX standings_by_durak ON standings (scope, book, period, listed, durak, epaulettes);
CREATE INDEX standings_by_score ON standings (scope, book, period, listed, score, wins);

-- What each person has had from each other, as bot/records/ratings.py describes it. Rival 0 stands
-- for those who have been forgotten, and counts until `expires_at`.
CREATE TABLE pairs (
    user_id    INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    rival_id   INTEGER NOT NULL,
    expires_at REAL,
    games      REAL NOT NULL DEFAULT 0,
    surplus    REAL NOT NULL DEFAULT 0,
    points     INTEGER NOT NULL DEFAULT 0,
    day        TEXT NOT NULL DEFAULT '',
    day_wins   INTEGER NOT NULL DEFAULT 0,
    week       TEXT NOT NULL DEFAULT '',
    week_wins  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, scope, rival_id)
) WITHOUT ROWID;
CREATE INDEX pairs_by_rival ON pairs (rival_id);
INSERT INTO pairs (user_id, scope, rival_id) SELECT user_id, scope, rival_id FROM rivals;

-- Games dropped at no cost, a row for each opponent. They are deleted after a day.
CREATE TABLE strikes (
    user_id  INTEGER NOT NULL,
    at       REAL NOT NULL,
    rival_id INTEGER
);
CREATE INDEX strikes_by_user ON strikes (user_id);
CREATE INDEX strikes_by_rival ON strikes (rival_id);
CREATE INDEX strikes_by_time ON strikes (at);

-- `proof` is JSON; `left_after` counts the moves made before the person left.
ALTER TABLE games ADD COLUMN proof TEXT;
ALTER TABLE results ADD COLUMN left_after INTEGER;
ALTER TABLE results ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;

UPDATE tables SET state = json_set(state, '$.secret', lower(hex(randomblob(16))))
    WHERE json_valid(state);

-- Whether a message's token knows it as @original (1) or by its id (0). NULL until it is found out.
ALTER TABLE screens ADD COLUMN original INTEGER;
