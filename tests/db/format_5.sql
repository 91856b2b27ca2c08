-- A database as format 5 wrote it. Never edit this: every later release has to open it.
PRAGMA application_id = 1146442315;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE achievements (
    user_id  INTEGER NOT NULL,
    key      TEXT NOT NULL,
    progress INTEGER NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
INSERT INTO "achievements" VALUES(102,'first_win',1);
INSERT INTO "achievements" VALUES(102,'wins',1);
INSERT INTO "achievements" VALUES(1456074443980800061,'first_win',1);
INSERT INTO "achievements" VALUES(1456074443980800061,'wins',1);
INSERT INTO "achievements" VALUES(1456074443980800581,'first_win',1);
INSERT INTO "achievements" VALUES(1456074443980800581,'wins',1);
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
INSERT INTO "admin_log" VALUES(1,1456074443980800055,1.76722560000000190731e+09,1456074443980800580,'Boss','seasons_manual',NULL,'',NULL,'');
INSERT INTO "admin_log" VALUES(2,1456074443980800055,1.76722561000000309944e+09,1456074443980800580,'Boss','bar',1456074443980800585,'Nina',NULL,'');
CREATE TABLE avoids (
    user_id  INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (user_id, other_id)
) WITHOUT ROWID;
CREATE TABLE "bans" (
    scope   INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    until   REAL,
    PRIMARY KEY (scope, user_id)
) WITHOUT ROWID;
INSERT INTO "bans" VALUES(1456074443980800055,1456074443980800585,'Nina',NULL);
CREATE TABLE challenges (
    sender_id INTEGER,
    player_id INTEGER NOT NULL,
    at        REAL NOT NULL,
    declined  INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "challenges" VALUES(1456074443980800581,1456074443980800580,1.76722561000000309944e+09,0);
CREATE TABLE challenges_off (user_id INTEGER PRIMARY KEY);
CREATE TABLE champions (
    season_id INTEGER NOT NULL,
    user_id   INTEGER
);
CREATE TABLE daily_deals (
    day    INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    deck   TEXT NOT NULL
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
CREATE TABLE erasures (id INTEGER PRIMARY KEY);
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    table_id    TEXT NOT NULL,
    number      INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    ending      TEXT NOT NULL,
    rules       TEXT NOT NULL,
    deck        TEXT NOT NULL,
    turns       TEXT NOT NULL, proof TEXT, lead INTEGER,
    UNIQUE (table_id, number)
);
INSERT INTO "games" VALUES(1,'18bc8aec7d32',1,1767225600.0,'conceded','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','QC QH 6H 10C KS 9C KD QD AH 8D 9S 8S 10H 7H AC 7C QS JC 6S 8C JS KC 6D AS 9D 8H 7D 7S KH AD 10D JH JD 9H 10S 6C','',NULL,NULL);
INSERT INTO "games" VALUES(2,'4b2e31593ad7',1,1767225600.0,'conceded','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false}','8D JC KS 10H KC AD 7S JS 10S QC 10D QS AS 6S 8C AC 10C JD 9D 7H 6D 7C 9H JH 6H KD 8S KH 9S AH 7D 9C 6C 8H QH QD','0 attack 10H','["68a6beb3f930420415f72065fba1406b","1456074443980800090",[0,1],0]',NULL);
INSERT INTO "games" VALUES(3,'b09f8173b511',1,1.76722560000000309936e+09,'conceded','{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false}','7C 10C 7S KS KC 9S JC 9C QD 7H 6S KH 6C AC 9D 10S JS 9H 8C AD QS 10H 7D KD JH 8S 10D 8H QH JD 6D QC 8D 6H AS AH','1 attack 6S,0 take','["5ec2e7","1456074443980800595",[1,0],0]',NULL);
CREATE TABLE looks (
    table_id    TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id     INTEGER NOT NULL,
    game_number INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
INSERT INTO "looks" VALUES('0d2c54185f5c',1456074443980800061,1,1);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0796d9cacaa0',0,'0 attack 9C');
INSERT INTO "moves" VALUES('0796d9cacaa0',1,'1 beat 9C JC');
INSERT INTO "moves" VALUES('0796d9cacaa0',2,'0 attack 9D');
INSERT INTO "moves" VALUES('0d2c54185f5c',0,'0 attack 9C');
INSERT INTO "moves" VALUES('4b2e31593ad7',0,'0 attack 10H');
INSERT INTO "moves" VALUES('8da02dc92e47',0,'1 attack 6S');
INSERT INTO "moves" VALUES('b09f8173b511',0,'1 attack 6S');
INSERT INTO "moves" VALUES('b09f8173b511',1,'0 take');
CREATE TABLE muted_talk (user_id INTEGER PRIMARY KEY);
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
INSERT INTO "pairs" VALUES(101,0,102,NULL,1.0,-0.5,-20,'',0,'',0);
INSERT INTO "pairs" VALUES(101,104,102,NULL,1.0,-0.5,-20,'',0,'',0);
INSERT INTO "pairs" VALUES(102,0,101,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(102,104,101,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800061,0,1456074443980800062,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800061,1456074443980800055,1456074443980800062,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800062,0,1456074443980800061,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800062,1456074443980800055,1456074443980800061,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800581,-1,1456074443980800582,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800581,0,1456074443980800582,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800581,1456074443980800055,1456074443980800582,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800582,-1,1456074443980800581,NULL,1.0,-0.5,-20,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800582,0,1456074443980800581,NULL,1.0,-0.5,-20,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800582,1456074443980800055,1456074443980800581,NULL,1.0,-0.5,-20,'',0,'',0);
CREATE TABLE partners (
    user_id    INTEGER NOT NULL,
    scope      INTEGER NOT NULL,
    partner_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, partner_id)
) WITHOUT ROWID;
CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    career  INTEGER NOT NULL DEFAULT 0,
    listed  INTEGER NOT NULL DEFAULT 0
, quick_pace INTEGER NOT NULL DEFAULT 0, language TEXT, time_zone TEXT);
INSERT INTO "profiles" VALUES(101,0,0,1,NULL,NULL);
INSERT INTO "profiles" VALUES(1456074443980800061,0,1,0,NULL,NULL);
CREATE TABLE puzzles (
    user_id  INTEGER PRIMARY KEY,
    progress TEXT NOT NULL
);
INSERT INTO "puzzles" VALUES(1456074443980800581,'{"daily":{"kind":"daily","puzzle":["9D QD KS/10H KD/D transfer",2],"day":20454,"moves":[],"latest":0,"slipped_at":null,"slips":0,"helped":false,"shared":false,"stamp":"0fad948d","begun":1767225600,"ends":1767312000},"streak":0,"solved_day":0,"best_streak":0,"given":{},"missed":[],"streak_ends":172800,"solved":0}');
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    scope   INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, game_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(101,0,2,980);
INSERT INTO "ratings" VALUES(101,104,2,980);
INSERT INTO "ratings" VALUES(102,0,2,1020);
INSERT INTO "ratings" VALUES(102,104,2,1020);
INSERT INTO "ratings" VALUES(1456074443980800061,0,1,1138);
INSERT INTO "ratings" VALUES(1456074443980800061,1456074443980800055,1,1138);
INSERT INTO "ratings" VALUES(1456074443980800062,0,1,927);
INSERT INTO "ratings" VALUES(1456074443980800062,1456074443980800055,1,927);
INSERT INTO "ratings" VALUES(1456074443980800581,-1,3,1020);
INSERT INTO "ratings" VALUES(1456074443980800581,0,3,1020);
INSERT INTO "ratings" VALUES(1456074443980800581,1456074443980800055,3,1020);
INSERT INTO "ratings" VALUES(1456074443980800582,-1,3,980);
INSERT INTO "ratings" VALUES(1456074443980800582,0,3,980);
INSERT INTO "ratings" VALUES(1456074443980800582,1456074443980800055,3,980);
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat    INTEGER NOT NULL,
    user_id INTEGER,
    name    TEXT NOT NULL,
    level   TEXT,
    outcome TEXT, left_after INTEGER, excused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,1456074443980800061,'Vera',NULL,'win',NULL,0);
INSERT INTO "results" VALUES(1,1,1456074443980800062,'Gleb',NULL,'durak',NULL,0);
INSERT INTO "results" VALUES(2,0,101,'Olga',NULL,'durak',1,0);
INSERT INTO "results" VALUES(2,1,102,'Oleg',NULL,'win',NULL,0);
INSERT INTO "results" VALUES(3,0,1456074443980800582,'Kira',NULL,'durak',2,0);
INSERT INTO "results" VALUES(3,1,1456074443980800581,'Igor',NULL,'win',NULL,0);
CREATE TABLE reviewed_games (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    slips   TEXT NOT NULL,
    PRIMARY KEY (user_id, game_id)
);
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
INSERT INTO "rivals" VALUES(101,0,102,'Oleg',1,0,1,1);
INSERT INTO "rivals" VALUES(101,104,102,'Oleg',1,0,1,1);
INSERT INTO "rivals" VALUES(102,0,101,'Olga',1,1,0,0);
INSERT INTO "rivals" VALUES(102,104,101,'Olga',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800061,0,1456074443980800062,'Gleb',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800061,1456074443980800055,1456074443980800062,'Gleb',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800062,0,1456074443980800061,'Vera',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800062,1456074443980800055,1456074443980800061,'Vera',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800581,0,1456074443980800582,'Kira',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800581,1456074443980800055,1456074443980800582,'Kira',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800582,0,1456074443980800581,'Igor',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800582,1456074443980800055,1456074443980800581,'Igor',1,0,1,1);
CREATE TABLE role_calls (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
CREATE TABLE scopes (
    scope    INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    number   INTEGER
);
INSERT INTO "scopes" VALUES(-1,1456074443980800055,1);
CREATE TABLE screens (
    table_id   TEXT NOT NULL,
    owner      INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    token      TEXT,
    expires_at REAL NOT NULL,
    language   TEXT NOT NULL,
    pictures   INTEGER NOT NULL, follows_chat INTEGER NOT NULL DEFAULT 0, original INTEGER,
    PRIMARY KEY (table_id, owner)
) WITHOUT ROWID;
INSERT INTO "screens" VALUES('0796d9cacaa0',0,1456074443980800058,1456074443980800077,NULL,0.0,'en',1,0,0);
INSERT INTO "screens" VALUES('0796d9cacaa0',1456074443980800059,1456074443980800058,1456074443980800055,NULL,1767226440.0,'en',0,0,NULL);
INSERT INTO "screens" VALUES('0796d9cacaa0',1456074443980800060,1456074443980800058,1456074443980800070,NULL,1767226440.0,'en',0,0,NULL);
INSERT INTO "screens" VALUES('18bc8aec7d32',1456074443980800061,1456074443980800058,1456074443980800081,NULL,1767226440.0,'en',0,0,NULL);
INSERT INTO "screens" VALUES('18bc8aec7d32',1456074443980800062,1456074443980800058,101,NULL,1767226440.0,'en',0,0,NULL);
INSERT INTO "screens" VALUES('42a2cb99fc90',1456074443980800063,1456074443980800058,1456074443980800089,NULL,1767226440.0,'en',0,0,NULL);
INSERT INTO "screens" VALUES('4b2e31593ad7',0,103,1456074443980800086,NULL,1767226440.0,'en',1,0,1);
INSERT INTO "screens" VALUES('4b2e31593ad7',101,103,1456074443980800087,NULL,1767226440.0,'en',0,1,0);
INSERT INTO "screens" VALUES('4b2e31593ad7',102,103,1456074443980800089,NULL,1767226440.0,'en',0,1,0);
INSERT INTO "screens" VALUES('8da02dc92e47',0,103,1456074443980800100,NULL,1767226440.0,'en',1,0,1);
INSERT INTO "screens" VALUES('8da02dc92e47',101,103,1456074443980800101,NULL,1767226440.0,'en',0,1,0);
INSERT INTO "screens" VALUES('8da02dc92e47',102,103,1456074443980800103,NULL,1767226440.0,'en',0,1,0);
INSERT INTO "screens" VALUES('97bea21342fe',0,1456074443980800058,1456074485923840003,NULL,1.76722645000000309943e+09,'en',1,0,1);
INSERT INTO "screens" VALUES('97bea21342fe',1456074443980800581,1456074443980800058,1456074485923840004,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('b09f8173b511',0,1456074443980800058,1456074443980800591,NULL,1.76722644000000309941e+09,'en',1,0,1);
INSERT INTO "screens" VALUES('b09f8173b511',1456074443980800581,1456074443980800058,1456074443980800592,NULL,1.76722644000000309941e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('b09f8173b511',1456074443980800582,1456074443980800058,1456074443980800594,NULL,1.76722644000000309941e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('ec6462f4bc86',0,1456074443980800058,1456074485923840011,NULL,1.76722645000000309943e+09,'en',1,0,1);
INSERT INTO "screens" VALUES('ec6462f4bc86',1456074443980800582,1456074443980800058,1456074485923840022,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('ec6462f4bc86',1456074443980800583,1456074443980800058,1456074485923840012,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('ec6462f4bc86',1456074443980800584,1456074443980800058,1456074485923840014,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('ec6462f4bc86',1456074485923840008,1456074443980800058,1456074485923840016,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('ec6462f4bc86',1456074485923840009,1456074443980800058,1456074485923840018,NULL,1.76722645000000309943e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('t4abce03698d8',0,1456074443980800058,1456074485923840025,NULL,1.76722645000000309943e+09,'en',1,0,1);
INSERT INTO "screens" VALUES('t4abce03698d8',1456074443980800580,1456074443980800058,1456074485923840026,NULL,1.76722645000000309943e+09,'en',0,1,0);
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
    tried_at    REAL, scope INTEGER REFERENCES scopes, swept INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, number)
);
INSERT INTO "seasons" VALUES(1,1456074443980800055,1,1.76722560000000190731e+09,NULL,1456074443980800058,'en',NULL,0,NULL,NULL,-1,0);
CREATE TABLE server_games (
    game_id  INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    category     TEXT NOT NULL,
    extra_scope   INTEGER,
    pairs    TEXT,
    voided   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "server_games" VALUES(1,1456074443980800055,'people',NULL,NULL,0);
INSERT INTO "server_games" VALUES(2,104,'people',NULL,NULL,0);
INSERT INTO "server_games" VALUES(3,1456074443980800055,'people',-1,'[[0,1456074443980800055,1,1.0,-0.5,-20],[1,1456074443980800055,0,1.0,0.5,20],[0,-1,1,1.0,-0.5,-20],[1,-1,0,1.0,0.5,20]]',0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);
INSERT INTO "servers" VALUES(1456074443980800055,'{"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"speed":"normal","channels":[],"language":null,"pictures":true,"quick":true}');
CREATE TABLE set_aside (
    id    TEXT NOT NULL,
    state TEXT NOT NULL,
    deck  TEXT,
    turns TEXT NOT NULL
);
CREATE TABLE "standings" (
    user_id     INTEGER NOT NULL,
    scope       INTEGER NOT NULL,
    category        TEXT NOT NULL,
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
    PRIMARY KEY (user_id, scope, category)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(101,0,'day','2026-01-01',0,1000,'Olga',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(101,0,'people','',0,980,'Olga',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(101,0,'week','2026-W01',0,1000,'Olga',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(101,104,'day','2026-01-01',1,1000,'Olga',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(101,104,'people','',1,980,'Olga',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(101,104,'week','2026-W01',1,1000,'Olga',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(102,0,'day','2026-01-01',0,1000,'Oleg',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(102,0,'people','',0,1020,'Oleg',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(102,0,'week','2026-W01',0,1000,'Oleg',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(102,104,'day','2026-01-01',1,1000,'Oleg',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(102,104,'people','',1,1020,'Oleg',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(102,104,'week','2026-W01',1,1000,'Oleg',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800061,0,'day','2026-01-01',0,1138,'Vera',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800061,0,'people','',0,1138,'Vera',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800061,0,'week','2026-W01',0,1138,'Vera',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'day','2026-01-01',1,1138,'Vera',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'people','',1,1138,'Vera',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'week','2026-W01',1,1138,'Vera',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800062,0,'day','2026-01-01',0,927,'Gleb',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800062,0,'people','',0,927,'Gleb',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800062,0,'week','2026-W01',0,927,'Gleb',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'day','2026-01-01',1,927,'Gleb',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'people','',1,927,'Gleb',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'week','2026-W01',1,927,'Gleb',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800581,-1,'people','',1,1020,'Igor',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800581,0,'day','2026-01-01',0,1000,'Igor',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800581,0,'people','',0,1020,'Igor',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800581,0,'week','2026-W01',0,1000,'Igor',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800581,1456074443980800055,'day','2026-01-01',1,1000,'Igor',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800581,1456074443980800055,'people','',1,1020,'Igor',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800581,1456074443980800055,'week','2026-W01',1,1000,'Igor',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800582,-1,'people','',1,980,'Kira',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800582,0,'day','2026-01-01',0,1000,'Kira',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800582,0,'people','',0,980,'Kira',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800582,0,'week','2026-W01',0,1000,'Kira',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800582,1456074443980800055,'day','2026-01-01',1,1000,'Kira',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800582,1456074443980800055,'people','',1,980,'Kira',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800582,1456074443980800055,'week','2026-W01',1,1000,'Kira',1,0,1,0,0,-1,0,0,0);
CREATE TABLE strikes (
    user_id  INTEGER NOT NULL,
    at       REAL NOT NULL,
    rival_id INTEGER
);
INSERT INTO "strikes" VALUES(102,1767225600.0,101);
CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    deck  TEXT
) WITHOUT ROWID;
INSERT INTO "tables" VALUES('0796d9cacaa0','{"host":1456074443980800059,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Ann","user_id":1456074443980800059,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Bob","user_id":1456074443980800060,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767225600.0,"speed":"normal","level":"normal","phase":"playing","ending":null,"id":"0796d9cacaa0","game_number":1,"mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":1},"secret":"43562ed23c488973016ebf983c7bb92a"}','6H 7C 7D 9C 9D KS 8C 9S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 8S 9H 10C 10D 10S JH JS QC QD QS KC KD KH AC AD AS AH');
INSERT INTO "tables" VALUES('0d2c54185f5c','{"id":"0d2c54185f5c","mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":1,"opened_from":null,"lost":false,"lost_in":0,"may_call":false},"host":1456074443980800061,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Vera","user_id":1456074443980800061,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"out_of_time":false,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"awards":[],"stop_vote":null,"wants_rematch":false},{"name":"Gleb","user_id":1456074443980800062,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"out_of_time":false,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"awards":[],"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.0,"speed":"day","level":"normal","phase":"playing","game_number":1,"ending":null,"rated":true,"secret":"5ec2e7","seal_shown":false,"proof":["5ec2e7","1456074443980800082",[0,1],0,false],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"unseated":[],"invited":[],"cooldowns":[],"plans":[{"seat":0,"cards":[],"gives_up":true}],"takebacks":0,"unplayed":0,"host_seen":0.0}','6H 7C 7D 9C 9D KS 8C 9S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 8S 9H 10C 10D 10S JH JS QC QD QS KC KD KH AC AD AS AH');
INSERT INTO "tables" VALUES('18bc8aec7d32','{"host":1456074443980800061,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Vera","user_id":1456074443980800061,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Gleb","user_id":1456074443980800062,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":true,"forfeit":true,"stop_vote":null,"wants_rematch":false,"times_durak":1}],"opened_at":1767225600.0,"speed":"normal","level":"normal","phase":"finished","ending":"conceded","id":"18bc8aec7d32","game_number":1,"mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":2},"secret":"13018e936e02efa1fea3d3863f340911"}','QC QH 6H 10C KS 9C KD QD AH 8D 9S 8S 10H 7H AC 7C QS JC 6S 8C JS KC 6D AS 9D 8H 7D 7S KH AD 10D JH JD 9H 10S 6C');
INSERT INTO "tables" VALUES('42a2cb99fc90','{"host":1456074443980800063,"rules":{"deck":36,"transfer":"play","pace":"in_turn","throw_after_take":false,"first_bout_limit":5,"throwers":"all"},"seats":[{"name":"Dina","user_id":1456074443980800063,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Fox","user_id":null,"level":"normal","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767225600.0,"speed":"normal","level":"normal","phase":"lobby","ending":null,"id":"42a2cb99fc90","game_number":0,"mode":{"kind":"room","code":"FXTJ3E"},"secret":"31952457222faf377adaff4f23ed65f8"}',NULL);
INSERT INTO "tables" VALUES('4b2e31593ad7','{"id":"4b2e31593ad7","mode":{"kind":"channel","place":{"channel_id":103,"guild_id":104,"has_access":true},"number":1,"lost":false,"lost_in":0},"host":102,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Olga","user_id":101,"level":null,"guild_id":104,"left":true,"times_durak":1,"quick_pace":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":true,"excused":null,"left_after":1,"rating":[980,-20],"stop_vote":null,"wants_rematch":false},{"name":"Oleg","user_id":102,"level":null,"guild_id":104,"left":true,"times_durak":0,"quick_pace":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[1020,20],"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.0,"speed":"normal","level":"normal","phase":"closed","game_number":1,"ending":"conceded","rated":true,"secret":"b5db4ce5ed9fca60d57895ba82350b98","proof":["68a6beb3f930420415f72065fba1406b","1456074443980800090",[0,1],0]}','8D JC KS 10H KC AD 7S JS 10S QC 10D QS AS 6S 8C AC 10C JD 9D 7H 6D 7C 9H JH 6H KD 8S KH 9S AH 7D 9C 6C 8H QH QD');
INSERT INTO "tables" VALUES('8da02dc92e47','{"id":"8da02dc92e47","mode":{"kind":"channel","place":{"channel_id":103,"guild_id":104,"has_access":true},"number":1,"lost":false,"lost_in":0},"host":101,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Olga","user_id":101,"level":null,"guild_id":104,"left":true,"times_durak":0,"quick_pace":true,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":"early","left_after":1,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Fox","user_id":null,"level":"normal","guild_id":null,"left":false,"times_durak":0,"quick_pace":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Oleg","user_id":102,"level":null,"guild_id":104,"left":true,"times_durak":0,"quick_pace":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":"early","left_after":0,"rating":null,"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.0,"speed":"normal","level":"normal","phase":"closed","game_number":1,"ending":"called_off","rated":true,"secret":"364cb15f541a48b8b0d202ef71fd265b","proof":["368d9cfd8099de8f7461af94d84cd76b","1456074443980800104",[0,1,2],0]}','6C 10C 8S 10S 7H KS 8H QC AD 6S 7C 6H JC 6D AH JD AC QS QH QD KD JH 9S 9D 10H 7D KC 7S 8C 8D 9C AS JS 9H 10D KH');
INSERT INTO "tables" VALUES('97bea21342fe','{"id":"97bea21342fe","mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":3,"opened_from":null,"lost":false,"lost_in":0,"may_call":false},"host":1456074443980800581,"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[],"opened_at":1767225610.000003,"speed":"normal","level":"normal","phase":"closed","game_number":0,"ending":"abandoned","rated":true,"secret":"5ec2e7","proof":null,"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}',NULL);
INSERT INTO "tables" VALUES('b09f8173b511','{"id":"b09f8173b511","mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":3,"opened_from":null,"lost":false,"lost_in":0,"may_call":false},"host":1456074443980800581,"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Kira","user_id":1456074443980800582,"level":null,"guild_id":1456074443980800055,"left":true,"times_durak":1,"quick_pace":false,"strength":980,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":true,"excused":null,"left_after":2,"rating":[980,-20],"stop_vote":null,"wants_rematch":false},{"name":"Igor","user_id":1456074443980800581,"level":null,"guild_id":1456074443980800055,"left":true,"times_durak":0,"quick_pace":false,"strength":1020,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[1020,20],"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.000003,"speed":"normal","level":"normal","phase":"closed","game_number":1,"ending":"conceded","rated":true,"secret":"5ec2e7","proof":["5ec2e7","1456074443980800595",[1,0],0],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":1,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','7C 10C 7S KS KC 9S JC 9C QD 7H 6S KH 6C AC 9D 10S JS 9H 8C AD QS 10H 7D KD JH 8S 10D 8H QH JD 6D QC 8D 6H AS AH');
INSERT INTO "tables" VALUES('ec6462f4bc86','{"id":"ec6462f4bc86","mode":{"kind":"channel","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"number":3,"opened_from":null,"lost":false,"lost_in":0,"may_call":false},"host":1456074443980800583,"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":true},"seats":[{"name":"Lev","user_id":1456074443980800583,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":0,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Oleg","user_id":1456074485923840008,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":1,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Mila","user_id":1456074443980800584,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":0,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Pavel","user_id":1456074485923840009,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":1,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false}],"opened_at":1767225610.000003,"speed":"normal","level":"normal","phase":"playing","game_number":1,"ending":null,"rated":true,"secret":"5ec2e7","proof":["5ec2e7","1456074485923840019",[],0],"lead":null,"waiting":[{"name":"Kira","user_id":1456074443980800582,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":980,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":false,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false}],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','KS 9H JH AH AC QC AS 8D 6C 9D 10D JC 6S 7D KH KC JS 8H 10C QH 7H 7C KD JD 7S 8C 9S QS 8S 6D AD 10S QD 6H 10H 9C');
CREATE TABLE "title_roles" (
    guild_id  INTEGER NOT NULL,
    title    TEXT NOT NULL,
    role_id   INTEGER NOT NULL,
    own INTEGER,
    PRIMARY KEY (guild_id, title)
) WITHOUT ROWID;
CREATE TABLE tournaments (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES('t4abce03698d8','{"id":"t4abce03698d8","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"organiser":1456074443980800580,"terms":{"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"speed":"normal","seats":4,"rounds":3},"starts_at":1767229210.000003,"seed":"5ec2e7","entrants":[{"name":"Boss","user_id":1456074443980800580,"guild_id":1456074443980800055,"level":null,"status":"in"}],"scheduled":false,"postponed":false,"phase":"lobby","rounds":[],"since":0.0,"cause":null,"lost":false,"salt":1456074485923840024,"kept_out":[]}');
CREATE TABLE unlisted (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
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
CREATE TABLE uptime (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seconds REAL NOT NULL
);
INSERT INTO "uptime" VALUES(1,400.0);
CREATE TABLE waits (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since    REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "waits" VALUES('0d2c54185f5c',0.0);
CREATE TABLE web_links (
    user_id     INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    language    TEXT NOT NULL,
    expires_at  REAL NOT NULL,
    fingerprint BLOB NOT NULL UNIQUE
);
CREATE INDEX results_by_user ON results (user_id, game_id) WHERE user_id IS NOT NULL;
CREATE INDEX rivals_by_rival ON rivals (rival_id);
CREATE INDEX standings_by_rating ON standings (scope, category, period, listed, rating, wins);
CREATE INDEX standings_by_durak ON standings (scope, category, period, listed, durak, epaulettes);
CREATE INDEX standings_by_score ON standings (scope, category, period, listed, score, wins);
CREATE INDEX pairs_by_rival ON pairs (rival_id);
CREATE INDEX strikes_by_user ON strikes (user_id);
CREATE INDEX strikes_by_rival ON strikes (rival_id);
CREATE INDEX strikes_by_time ON strikes (at);
CREATE INDEX challenges_by_sender ON challenges (sender_id);
CREATE INDEX challenges_by_player ON challenges (player_id);
CREATE INDEX server_games_by_server ON server_games (guild_id, game_id);
CREATE INDEX partners_by_partner ON partners (partner_id);
CREATE INDEX seasons_by_end ON seasons (ends_at) WHERE ended_at IS NULL;
CREATE INDEX seasons_to_announce ON seasons (announce_at) WHERE announce_at IS NOT NULL;
CREATE INDEX champions_by_season ON champions (season_id);
CREATE INDEX champions_by_user ON champions (user_id);
CREATE INDEX unlisted_by_user ON unlisted (user_id);
CREATE INDEX admin_log_by_server ON admin_log (guild_id, id);
CREATE INDEX admin_log_by_manager ON admin_log (manager_id);
CREATE INDEX admin_log_by_player ON admin_log (player_id);
CREATE INDEX avoids_by_other ON avoids (other_id);
CREATE INDEX scopes_by_server ON scopes (guild_id, number);
CREATE UNIQUE INDEX seasons_by_scope ON seasons (scope);
CREATE INDEX bans_by_user ON bans (user_id);
CREATE INDEX seasons_to_sweep ON seasons (id) WHERE ended_at AND NOT swept;
CREATE INDEX web_links_by_end ON web_links (expires_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seasons',1);
COMMIT;
