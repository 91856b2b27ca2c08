-- A tournament in its second round, as format 3 wrote it. Never edit this.
PRAGMA application_id = 1146442315;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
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
CREATE TABLE avoids (
    user_id  INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    at       REAL NOT NULL,
    PRIMARY KEY (user_id, other_id)
) WITHOUT ROWID;
CREATE TABLE bars (
    scope   INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name    TEXT NOT NULL,
    until   REAL,
    PRIMARY KEY (scope, user_id)
) WITHOUT ROWID;
CREATE TABLE challenges (
    sender_id INTEGER,
    player_id INTEGER NOT NULL,
    at        REAL NOT NULL,
    declined  INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE challenges_off (user_id INTEGER PRIMARY KEY);
CREATE TABLE champions (
    season_id INTEGER NOT NULL,
    user_id   INTEGER
);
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
INSERT INTO "games" VALUES(1,'65f79bc3ef7b',1,1.76722560000000095364e+09,'played','{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false}','JC 9S QS QH AD QC 10H AH KS 9C QD KD KH JD AC 10S 10C 10D 9D AS JH JS KC 9H','1 attack 9C,0 attack 9S,2 beat 9C AC,1 attack AH,2 beat 9S 10S,1 attack 10H,2 beat 10H KH,1 attack KS,0 attack AD,2 take,0 attack QS,0 attack QH,0 attack QC,1 beat QC JH,2 attack JD,0 attack JC,1 beat QS AS,2 attack AC,1 beat JD KD,1 take,2 attack 9S,2 attack 9C,0 beat 9S 9H,0 beat 9C KC,1 attack AC,2 beat AC AH,1 attack AS,2 beat AS KH,1 attack KD,2 beat KD 10H,1 done,2 attack 10C,1 beat 10C QC,2 done,1 attack QS,1 attack QH,2 beat QS KS,1 attack QD,2 beat QD AD,2 take,1 done,1 attack 9D,2 beat 9D AD,1 done,2 attack 10S,2 attack 10D,1 beat 10D JH,1 beat 10S JS,2 done,1 attack JC,1 attack JD,2 beat JD QH,2 take','["9d69266cb337e09b9ae682ea07938db0","1456074443980800089-1-1",[1,2,0],0]',NULL);
INSERT INTO "games" VALUES(2,'9120ce3d8397',1,1.76722560000000095364e+09,'played','{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false}','AC KD 9C QC 10H QD AD KC 10S AS QS KH JC 9S 10D JH JS KS QH 9H AH 9D JD 10C','0 attack AC,1 take,0 done,0 attack KD,1 beat KD KC,0 done,1 attack AS,0 beat AS JC,1 done,0 attack QD,1 beat QD AD,0 done,1 attack 10D,1 attack 10S,0 beat 10S JS,0 beat 10D 9C,1 done,0 attack QC,1 beat QC AC,0 done,1 attack 10C,0 take,1 done,1 attack QH,1 attack QS,0 beat QH AH,0 beat QS 10C,1 done,0 attack 9S,0 attack 9D,1 beat 9S KS,1 take,0 done,0 attack JD,0 attack JH,1 beat JH KH,1 take,0 done,0 attack 10H,1 beat 10H JH','["62e1f3eeb6e0db994e7bed7e650c78d4","1456074443980800089-1-2",[1,0],0]',NULL);
CREATE TABLE honour_roles (
    guild_id  INTEGER NOT NULL,
    honour    TEXT NOT NULL,
    role_id   INTEGER NOT NULL,
    chosen_by INTEGER,
    PRIMARY KEY (guild_id, honour)
) WITHOUT ROWID;
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('30208909d95e',0,'0 attack QD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',0,'1 attack 9C');
INSERT INTO "moves" VALUES('65f79bc3ef7b',1,'0 attack 9S');
INSERT INTO "moves" VALUES('65f79bc3ef7b',2,'2 beat 9C AC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',3,'1 attack AH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',4,'2 beat 9S 10S');
INSERT INTO "moves" VALUES('65f79bc3ef7b',5,'1 attack 10H');
INSERT INTO "moves" VALUES('65f79bc3ef7b',6,'2 beat 10H KH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',7,'1 attack KS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',8,'0 attack AD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',9,'2 take');
INSERT INTO "moves" VALUES('65f79bc3ef7b',10,'0 attack QS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',11,'0 attack QH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',12,'0 attack QC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',13,'1 beat QC JH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',14,'2 attack JD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',15,'0 attack JC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',16,'1 beat QS AS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',17,'2 attack AC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',18,'1 beat JD KD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',19,'1 take');
INSERT INTO "moves" VALUES('65f79bc3ef7b',20,'2 attack 9S');
INSERT INTO "moves" VALUES('65f79bc3ef7b',21,'2 attack 9C');
INSERT INTO "moves" VALUES('65f79bc3ef7b',22,'0 beat 9S 9H');
INSERT INTO "moves" VALUES('65f79bc3ef7b',23,'0 beat 9C KC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',24,'1 attack AC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',25,'2 beat AC AH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',26,'1 attack AS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',27,'2 beat AS KH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',28,'1 attack KD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',29,'2 beat KD 10H');
INSERT INTO "moves" VALUES('65f79bc3ef7b',30,'1 done');
INSERT INTO "moves" VALUES('65f79bc3ef7b',31,'2 attack 10C');
INSERT INTO "moves" VALUES('65f79bc3ef7b',32,'1 beat 10C QC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',33,'2 done');
INSERT INTO "moves" VALUES('65f79bc3ef7b',34,'1 attack QS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',35,'1 attack QH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',36,'2 beat QS KS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',37,'1 attack QD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',38,'2 beat QD AD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',39,'2 take');
INSERT INTO "moves" VALUES('65f79bc3ef7b',40,'1 done');
INSERT INTO "moves" VALUES('65f79bc3ef7b',41,'1 attack 9D');
INSERT INTO "moves" VALUES('65f79bc3ef7b',42,'2 beat 9D AD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',43,'1 done');
INSERT INTO "moves" VALUES('65f79bc3ef7b',44,'2 attack 10S');
INSERT INTO "moves" VALUES('65f79bc3ef7b',45,'2 attack 10D');
INSERT INTO "moves" VALUES('65f79bc3ef7b',46,'1 beat 10D JH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',47,'1 beat 10S JS');
INSERT INTO "moves" VALUES('65f79bc3ef7b',48,'2 done');
INSERT INTO "moves" VALUES('65f79bc3ef7b',49,'1 attack JC');
INSERT INTO "moves" VALUES('65f79bc3ef7b',50,'1 attack JD');
INSERT INTO "moves" VALUES('65f79bc3ef7b',51,'2 beat JD QH');
INSERT INTO "moves" VALUES('65f79bc3ef7b',52,'2 take');
INSERT INTO "moves" VALUES('9120ce3d8397',0,'0 attack AC');
INSERT INTO "moves" VALUES('9120ce3d8397',1,'1 take');
INSERT INTO "moves" VALUES('9120ce3d8397',2,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',3,'0 attack KD');
INSERT INTO "moves" VALUES('9120ce3d8397',4,'1 beat KD KC');
INSERT INTO "moves" VALUES('9120ce3d8397',5,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',6,'1 attack AS');
INSERT INTO "moves" VALUES('9120ce3d8397',7,'0 beat AS JC');
INSERT INTO "moves" VALUES('9120ce3d8397',8,'1 done');
INSERT INTO "moves" VALUES('9120ce3d8397',9,'0 attack QD');
INSERT INTO "moves" VALUES('9120ce3d8397',10,'1 beat QD AD');
INSERT INTO "moves" VALUES('9120ce3d8397',11,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',12,'1 attack 10D');
INSERT INTO "moves" VALUES('9120ce3d8397',13,'1 attack 10S');
INSERT INTO "moves" VALUES('9120ce3d8397',14,'0 beat 10S JS');
INSERT INTO "moves" VALUES('9120ce3d8397',15,'0 beat 10D 9C');
INSERT INTO "moves" VALUES('9120ce3d8397',16,'1 done');
INSERT INTO "moves" VALUES('9120ce3d8397',17,'0 attack QC');
INSERT INTO "moves" VALUES('9120ce3d8397',18,'1 beat QC AC');
INSERT INTO "moves" VALUES('9120ce3d8397',19,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',20,'1 attack 10C');
INSERT INTO "moves" VALUES('9120ce3d8397',21,'0 take');
INSERT INTO "moves" VALUES('9120ce3d8397',22,'1 done');
INSERT INTO "moves" VALUES('9120ce3d8397',23,'1 attack QH');
INSERT INTO "moves" VALUES('9120ce3d8397',24,'1 attack QS');
INSERT INTO "moves" VALUES('9120ce3d8397',25,'0 beat QH AH');
INSERT INTO "moves" VALUES('9120ce3d8397',26,'0 beat QS 10C');
INSERT INTO "moves" VALUES('9120ce3d8397',27,'1 done');
INSERT INTO "moves" VALUES('9120ce3d8397',28,'0 attack 9S');
INSERT INTO "moves" VALUES('9120ce3d8397',29,'0 attack 9D');
INSERT INTO "moves" VALUES('9120ce3d8397',30,'1 beat 9S KS');
INSERT INTO "moves" VALUES('9120ce3d8397',31,'1 take');
INSERT INTO "moves" VALUES('9120ce3d8397',32,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',33,'0 attack JD');
INSERT INTO "moves" VALUES('9120ce3d8397',34,'0 attack JH');
INSERT INTO "moves" VALUES('9120ce3d8397',35,'1 beat JH KH');
INSERT INTO "moves" VALUES('9120ce3d8397',36,'1 take');
INSERT INTO "moves" VALUES('9120ce3d8397',37,'0 done');
INSERT INTO "moves" VALUES('9120ce3d8397',38,'0 attack 10H');
INSERT INTO "moves" VALUES('9120ce3d8397',39,'1 beat 10H JH');
INSERT INTO "moves" VALUES('fdfb15735b48',0,'1 attack 10C');
INSERT INTO "moves" VALUES('fdfb15735b48',1,'0 beat 10C QC');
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
INSERT INTO "pairs" VALUES(1456074443980800059,0,1456074443980800061,NULL,0.5,0.25,11,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800059,0,1456074443980800062,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800059,1456074443980800055,1456074443980800061,NULL,0.5,0.25,11,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800059,1456074443980800055,1456074443980800062,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800060,0,1456074443980800063,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800060,1456074443980800055,1456074443980800063,NULL,1.0,0.5,20,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800061,0,1456074443980800059,NULL,0.5,-0.25,-11,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800061,0,1456074443980800062,NULL,0.5,-0.25,-11,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800061,1456074443980800055,1456074443980800059,NULL,0.5,-0.25,-11,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800061,1456074443980800055,1456074443980800062,NULL,0.5,-0.25,-11,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800062,0,1456074443980800059,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800062,0,1456074443980800061,NULL,0.5,0.25,11,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800062,1456074443980800055,1456074443980800059,NULL,0.0,0.0,0,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800062,1456074443980800055,1456074443980800061,NULL,0.5,0.25,11,'2026-01-01',1,'2026-W01',1);
INSERT INTO "pairs" VALUES(1456074443980800063,0,1456074443980800060,NULL,1.0,-0.5,-20,'',0,'',0);
INSERT INTO "pairs" VALUES(1456074443980800063,1456074443980800055,1456074443980800060,NULL,1.0,-0.5,-20,'',0,'',0);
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
, quick_pace INTEGER NOT NULL DEFAULT 0);
CREATE TABLE puzzles (
    user_id  INTEGER PRIMARY KEY,
    progress TEXT NOT NULL
);
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    scope   INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, game_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456074443980800059,0,1,1011);
INSERT INTO "ratings" VALUES(1456074443980800059,1456074443980800055,1,1011);
INSERT INTO "ratings" VALUES(1456074443980800060,0,2,1020);
INSERT INTO "ratings" VALUES(1456074443980800060,1456074443980800055,2,1020);
INSERT INTO "ratings" VALUES(1456074443980800061,0,1,978);
INSERT INTO "ratings" VALUES(1456074443980800061,1456074443980800055,1,978);
INSERT INTO "ratings" VALUES(1456074443980800062,0,1,1011);
INSERT INTO "ratings" VALUES(1456074443980800062,1456074443980800055,1,1011);
INSERT INTO "ratings" VALUES(1456074443980800063,0,2,980);
INSERT INTO "ratings" VALUES(1456074443980800063,1456074443980800055,2,980);
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat    INTEGER NOT NULL,
    user_id INTEGER,
    name    TEXT NOT NULL,
    level   TEXT,
    outcome TEXT, left_after INTEGER, excused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,1456074443980800059,'Ann',NULL,'win',NULL,0);
INSERT INTO "results" VALUES(1,1,1456074443980800062,'Gleb',NULL,'win',NULL,0);
INSERT INTO "results" VALUES(1,2,1456074443980800061,'Vera',NULL,'durak',NULL,0);
INSERT INTO "results" VALUES(2,0,1456074443980800060,'Bob',NULL,'win',NULL,0);
INSERT INTO "results" VALUES(2,1,1456074443980800063,'Dina',NULL,'durak',NULL,0);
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
INSERT INTO "rivals" VALUES(1456074443980800059,0,1456074443980800061,'Vera',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800059,0,1456074443980800062,'Gleb',1,0,0,0);
INSERT INTO "rivals" VALUES(1456074443980800059,1456074443980800055,1456074443980800061,'Vera',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800059,1456074443980800055,1456074443980800062,'Gleb',1,0,0,0);
INSERT INTO "rivals" VALUES(1456074443980800060,0,1456074443980800063,'Dina',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800060,1456074443980800055,1456074443980800063,'Dina',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800061,0,1456074443980800059,'Ann',1,0,1,0);
INSERT INTO "rivals" VALUES(1456074443980800061,0,1456074443980800062,'Gleb',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800061,1456074443980800055,1456074443980800059,'Ann',1,0,1,0);
INSERT INTO "rivals" VALUES(1456074443980800061,1456074443980800055,1456074443980800062,'Gleb',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800062,0,1456074443980800059,'Ann',1,0,0,0);
INSERT INTO "rivals" VALUES(1456074443980800062,0,1456074443980800061,'Vera',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800062,1456074443980800055,1456074443980800059,'Ann',1,0,0,0);
INSERT INTO "rivals" VALUES(1456074443980800062,1456074443980800055,1456074443980800061,'Vera',1,1,0,0);
INSERT INTO "rivals" VALUES(1456074443980800063,0,1456074443980800060,'Bob',1,0,1,1);
INSERT INTO "rivals" VALUES(1456074443980800063,1456074443980800055,1456074443980800060,'Bob',1,0,1,1);
CREATE TABLE role_calls (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL,
    role_id  INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    given    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;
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
INSERT INTO "screens" VALUES('tce186df7e669',0,1456074443980800058,1456074443980800078,NULL,1.76722644000000095364e+09,'en',1,0,1);
INSERT INTO "screens" VALUES('tce186df7e669',1456074443980800059,1456074443980800058,1456074443980800079,NULL,1.76722644000000095364e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('tce186df7e669',1456074443980800060,1456074443980800058,1456074443980800082,NULL,1.76722644000000095364e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('tce186df7e669',1456074443980800061,1456074443980800058,1456074443980800084,NULL,1.76722644000000095364e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('tce186df7e669',1456074443980800062,1456074443980800058,1456074443980800086,NULL,1.76722644000000095364e+09,'en',0,1,0);
INSERT INTO "screens" VALUES('tce186df7e669',1456074443980800063,1456074443980800058,1456074443980800088,NULL,1.76722644000000095364e+09,'en',0,1,0);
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
CREATE TABLE server_games (
    game_id  INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    book     TEXT NOT NULL,
    season   INTEGER,
    pairs    TEXT,
    voided   INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "server_games" VALUES(1,1456074443980800055,'people',NULL,'[[0,1456074443980800055,1,0.0,0.0,0],[0,1456074443980800055,2,0.5,0.25,11],[1,1456074443980800055,0,0.0,0.0,0],[1,1456074443980800055,2,0.5,0.25,11],[2,1456074443980800055,0,0.5,-0.25,-11],[2,1456074443980800055,1,0.5,-0.25,-11]]',0);
INSERT INTO "server_games" VALUES(2,1456074443980800055,'people',NULL,'[[0,1456074443980800055,1,1.0,0.5,20],[1,1456074443980800055,0,1.0,-0.5,-20]]',0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);
CREATE TABLE set_aside (
    id    TEXT NOT NULL,
    state TEXT NOT NULL,
    deck  TEXT,
    turns TEXT NOT NULL
);
CREATE TABLE "standings" (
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
INSERT INTO "standings" VALUES(1456074443980800059,0,'day','2026-01-01',0,1000,'Ann',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800059,0,'people','',0,1011,'Ann',1,1,0,0,0,1,1,0,2);
INSERT INTO "standings" VALUES(1456074443980800059,0,'week','2026-W01',0,1000,'Ann',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800059,1456074443980800055,'day','2026-01-01',1,1000,'Ann',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800059,1456074443980800055,'people','',1,1011,'Ann',1,1,0,0,0,1,1,0,2);
INSERT INTO "standings" VALUES(1456074443980800059,1456074443980800055,'week','2026-W01',1,1000,'Ann',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800060,0,'day','2026-01-01',0,1000,'Bob',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800060,0,'people','',0,1020,'Bob',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800060,0,'week','2026-W01',0,1000,'Bob',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800060,1456074443980800055,'day','2026-01-01',1,1000,'Bob',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800060,1456074443980800055,'people','',1,1020,'Bob',1,1,0,0,0,1,1,0,1);
INSERT INTO "standings" VALUES(1456074443980800060,1456074443980800055,'week','2026-W01',1,1000,'Bob',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800061,0,'day','2026-01-01',0,1000,'Vera',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800061,0,'people','',0,978,'Vera',1,0,1,0,0,-1,0,0,2);
INSERT INTO "standings" VALUES(1456074443980800061,0,'week','2026-W01',0,1000,'Vera',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'day','2026-01-01',1,1000,'Vera',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'people','',1,978,'Vera',1,0,1,0,0,-1,0,0,2);
INSERT INTO "standings" VALUES(1456074443980800061,1456074443980800055,'week','2026-W01',1,1000,'Vera',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800062,0,'day','2026-01-01',0,1000,'Gleb',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800062,0,'people','',0,1011,'Gleb',1,1,0,0,0,1,1,0,2);
INSERT INTO "standings" VALUES(1456074443980800062,0,'week','2026-W01',0,1000,'Gleb',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'day','2026-01-01',1,1000,'Gleb',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'people','',1,1011,'Gleb',1,1,0,0,0,1,1,0,2);
INSERT INTO "standings" VALUES(1456074443980800062,1456074443980800055,'week','2026-W01',1,1000,'Gleb',1,1,0,0,0,1,1,1,0);
INSERT INTO "standings" VALUES(1456074443980800063,0,'day','2026-01-01',0,1000,'Dina',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800063,0,'people','',0,980,'Dina',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800063,0,'week','2026-W01',0,1000,'Dina',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800063,1456074443980800055,'day','2026-01-01',1,1000,'Dina',1,0,1,0,0,-1,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800063,1456074443980800055,'people','',1,980,'Dina',1,0,1,0,0,-1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800063,1456074443980800055,'week','2026-W01',1,1000,'Dina',1,0,1,0,0,-1,0,0,0);
CREATE TABLE strikes (
    user_id  INTEGER NOT NULL,
    at       REAL NOT NULL,
    rival_id INTEGER
);
CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    deck  TEXT
) WITHOUT ROWID;
INSERT INTO "tables" VALUES('30208909d95e','{"id":"30208909d95e","mode":{"kind":"tournament","event_id":"tce186df7e669","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true}},"host":null,"rules":{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Gleb","user_id":1456074443980800062,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Bob","user_id":1456074443980800060,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":false,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Ann","user_id":1456074443980800059,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":false,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false}],"opened_at":1767225645.000001,"speed":"normal","level":"normal","phase":"playing","game_number":1,"ending":null,"rated":true,"secret":"5ec2e7","proof":["1682121e6f2b95bff652fb4916fc2615","1456074443980800089-2-1",[0,1,2],0],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','9S JH KC QD AD 10H JD KD QS AC JC KH KS 9C 10S AS QC QH 10D 9D 9H JS 10C AH');
INSERT INTO "tables" VALUES('65f79bc3ef7b','{"id":"65f79bc3ef7b","mode":{"kind":"tournament","event_id":"tce186df7e669","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true}},"host":null,"rules":{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Ann","user_id":1456074443980800059,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1011,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[1011,11],"stop_vote":null,"wants_rematch":false},{"name":"Gleb","user_id":1456074443980800062,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1011,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[1011,11],"stop_vote":null,"wants_rematch":false},{"name":"Vera","user_id":1456074443980800061,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":1,"quick_pace":false,"strength":978,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[978,-22],"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.000001,"speed":"normal","level":"normal","phase":"closed","game_number":1,"ending":"played","rated":true,"secret":"5ec2e7","proof":["9d69266cb337e09b9ae682ea07938db0","1456074443980800089-1-1",[1,2,0],0],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','JC 9S QS QH AD QC 10H AH KS 9C QD KD KH JD AC 10S 10C 10D 9D AS JH JS KC 9H');
INSERT INTO "tables" VALUES('9120ce3d8397','{"id":"9120ce3d8397","mode":{"kind":"tournament","event_id":"tce186df7e669","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true}},"host":null,"rules":{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Bob","user_id":1456074443980800060,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1020,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[1020,20],"stop_vote":null,"wants_rematch":false},{"name":"Dina","user_id":1456074443980800063,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":1,"quick_pace":false,"strength":980,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":[980,-20],"stop_vote":null,"wants_rematch":false}],"opened_at":1767225600.000001,"speed":"normal","level":"normal","phase":"closed","game_number":1,"ending":"played","rated":true,"secret":"5ec2e7","proof":["62e1f3eeb6e0db994e7bed7e650c78d4","1456074443980800089-1-2",[1,0],0],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','AC KD 9C QC 10H QD AD KC 10S AS QS KH JC 9S 10D JH JS KS QH 9H AH 9D JD 10C');
INSERT INTO "tables" VALUES('fdfb15735b48','{"id":"fdfb15735b48","mode":{"kind":"tournament","event_id":"tce186df7e669","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true}},"host":null,"rules":{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"seats":[{"name":"Dina","user_id":1456074443980800063,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false},{"name":"Vera","user_id":1456074443980800061,"level":null,"guild_id":1456074443980800055,"left":false,"times_durak":0,"quick_pace":false,"strength":1000,"side":null,"filler":false,"missed":0,"lapsed":0,"time_outs":0,"back":false,"touched":true,"forfeit":false,"excused":null,"left_after":null,"rating":null,"stop_vote":null,"wants_rematch":false}],"opened_at":1767225645.000001,"speed":"normal","level":"normal","phase":"playing","game_number":1,"ending":null,"rated":true,"secret":"5ec2e7","proof":["bb5639a88193e3ab22d55ce56259f91e","1456074443980800089-2-2",[0,1],0],"lead":null,"waiting":[],"customs":{"lead":"lowest_trump","redeal":false},"next_terms":null,"revision":0,"tally":[],"invited":[],"cooldowns":[],"unplayed":0,"host_seen":0.0}','AD KC 9S 10D AH QC JS QS 9C 10S KS 10C KD JD JH 10H 9H 9D KH JC QD AS QH AC');
CREATE TABLE tournaments (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES('tce186df7e669','{"id":"tce186df7e669","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"organiser":1456074443980800059,"terms":{"rules":{"deck":24,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all","first_bout_transfer":true,"teams":false},"speed":"normal","seats":2,"rounds":2},"starts_at":1767229200.000001,"seed":"5ec2e7","entrants":[{"name":"Ann","user_id":1456074443980800059,"guild_id":1456074443980800055,"level":null,"status":"in"},{"name":"Bob","user_id":1456074443980800060,"guild_id":1456074443980800055,"level":null,"status":"in"},{"name":"Vera","user_id":1456074443980800061,"guild_id":1456074443980800055,"level":null,"status":"in"},{"name":"Gleb","user_id":1456074443980800062,"guild_id":1456074443980800055,"level":null,"status":"in"},{"name":"Dina","user_id":1456074443980800063,"guild_id":1456074443980800055,"level":null,"status":"in"}],"scheduled":false,"postponed":false,"phase":"playing","rounds":[[{"table_id":"65f79bc3ef7b","players":[2,0,3],"dealt":true,"absent":[],"scores":[["durak",0.0],["win",1.0],["win",0.5]],"by_cards":false,"moved":[2,0,3]},{"table_id":"9120ce3d8397","players":[4,1],"dealt":true,"absent":[],"scores":[["durak",0.0],["win",1.0]],"by_cards":false,"moved":[4,1]}],[{"table_id":"30208909d95e","players":[3,1,0],"dealt":true,"absent":[],"scores":[],"by_cards":false,"moved":[]},{"table_id":"fdfb15735b48","players":[4,2],"dealt":true,"absent":[],"scores":[],"by_cards":false,"moved":[]}]],"since":1767225645.000001,"cause":null,"lost":false,"salt":1456074443980800089,"kept_out":[]}');
CREATE TABLE unlisted (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, game_id) WHERE user_id IS NOT NULL;
CREATE INDEX rivals_by_rival ON rivals (rival_id);
CREATE INDEX standings_by_rating ON standings (scope, book, period, listed, rating, wins);
CREATE INDEX standings_by_durak ON standings (scope, book, period, listed, durak, epaulettes);
CREATE INDEX standings_by_score ON standings (scope, book, period, listed, score, wins);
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
CREATE INDEX bars_by_user ON bars (user_id);
CREATE INDEX unlisted_by_user ON unlisted (user_id);
CREATE INDEX admin_log_by_server ON admin_log (guild_id, id);
CREATE INDEX admin_log_by_manager ON admin_log (manager_id);
CREATE INDEX admin_log_by_player ON admin_log (player_id);
CREATE INDEX avoids_by_other ON avoids (other_id);
DELETE FROM "sqlite_sequence";
COMMIT;
