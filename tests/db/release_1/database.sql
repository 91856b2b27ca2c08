BEGIN TRANSACTION;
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
INSERT INTO "games" VALUES(1,'c27b7aa19a84',1,1767229200.0,'deserted','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH','');
INSERT INTO "games" VALUES(2,'37d368bef69f',1,1.76723028000000905984e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','QC QH 6H 10C KS 9C KD QD AH 8D 9S 8S 10H 7H AC 7C QS JC 6S 8C JS KC 6D AS 9D 8H 7D 7S KH AD 10D JH JD 9H 10S 6C','0 attack 9C,1 take,0 done,0 attack 6H,1 beat 6H 9C,0 done,1 attack KD,0 beat KD QC,1 done,0 attack QH,1 beat QH AC,0 done,1 attack 9S,0 beat 9S KS,1 done,0 attack 8C,1 beat 8C JC,0 done,1 attack 8S,0 beat 8S QS,1 attack 8D,1 attack QD,0 beat 8D 10C,0 beat QD 7C,1 done,0 attack 7D,0 attack 7H,1 beat 7H AH,1 beat 7D 9D,0 attack 7S,1 beat 7S KC,0 done,1 attack JD,1 attack JH,0 beat JH KH,0 beat JD AD,1 done,0 attack 10H,0 attack 10D,1 beat 10H 6C,1 take,0 done,0 attack 8H,1 beat 8H 6C,0 done,1 attack 10D,0 take,1 attack 6S,1 attack 6D,0 beat 6D 10D,0 beat 6S JS');
INSERT INTO "games" VALUES(3,'37d368bef69f',2,1.76723028000002789494e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','AD 10C 6S 6C 7D JS QH 9C JH KD QD JD JC AC 10S 9S 8H 7S QC 6H 7H 9H 8D AS KC AH 8C 10H 6D QS 10D 7C 8S KH 9D KS','0 attack AD,1 take,0 done,0 attack 6C,1 beat 6C 9C,0 done,1 attack QH,0 beat QH JS,1 done,0 attack JC,1 beat JC 10S,0 attack 10C,1 take,0 done,0 attack 8H,1 beat 8H JH,0 done,1 attack KD,0 beat KD 7S,1 done,0 attack 6S,0 attack 6H,1 beat 6S 10S,1 take,0 done,0 attack 9S,1 beat 9S 10S,0 done,1 attack QD,0 take,1 done,1 attack JC,0 beat JC AC,1 attack AD,1 attack JD,0 beat JD QD,0 take,1 done,1 attack 6S,1 attack 6H,0 beat 6H 7H,0 take,1 done,1 attack 8C,0 beat 8C 6S,1 done,0 attack AD,0 attack AC,1 beat AC AS,1 take,0 done,0 attack JC,0 attack JD,1 beat JC AC,1 beat JD AD,0 done,1 attack 10C,0 beat 10C QC,1 done,0 attack 6H,1 beat 6H 10H,0 done,1 attack KC,0 take,1 done,1 attack 6D,0 beat 6D 10D,1 done,0 attack QD,1 beat QD QS,0 done,1 attack AS,1 attack AH,0 take,1 done,1 attack KH,1 attack KS,0 beat KS AS,0 beat KH AH,1 done,0 attack 9H,1 beat 9H 8S,0 attack 9D,1 take,0 attack 8D,1 beat 8D 9D,0 done,1 attack 7C,0 beat 7C KC,1 done,0 attack 7D,1 beat 7D 8S,0 done,1 attack 9H,0 take');
INSERT INTO "games" VALUES(4,'57fc9c495809',1,1.76723028000007891654e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','7S JD 9D 10H KC 6H 10S QD 9C 8H AC AS 8D 7D 7H JH 6D 8C 9S KH 10C QH QS 10D AD 6C KD KS AH QC JC 7C 8S 6S 9H JS','0 attack 9D,1 beat 9D QD,0 done,1 attack 7D,0 beat 7D 7S,1 done,0 attack 6H,1 beat 6H 7H,0 done,1 attack 8C,0 beat 8C KC,1 attack 8H,0 beat 8H 10H,1 attack 10S,0 take,1 done,1 attack 9C,0 beat 9C 10S,1 attack 9S,0 take,1 done,1 attack 10C,0 beat 10C 10S,1 done,0 attack JD,1 beat JD QS,0 attack JH,1 beat JH QH,0 done,1 attack 6C,0 beat 6C 8C,1 done,0 attack 9C,1 beat 9C AC,0 attack 9S,1 beat 9S AS,0 done,1 attack 10D,0 beat 10D KS,1 attack KD,0 take,1 attack KH,1 done,1 attack 7C,0 beat 7C KC,1 done,0 attack KS,1 take,0 attack KH,0 attack KD,0 done,0 attack 10D,1 beat 10D KD,0 attack 10H,1 beat 10H KH,0 done,1 attack JC,0 beat JC JS,1 done,0 attack 6D,1 beat 6D AD,0 done,1 attack QC,0 take,1 done,1 attack 6S,0 take,1 done,1 attack 8S,0 take,1 done,1 attack KS,0 take,1 done,1 attack AH,0 beat AH KS');
INSERT INTO "games" VALUES(5,'5d9f826d6c45',1,1.76723028000010895727e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','QH 10D KC KS JH 6H 8H 10S 6S 9S 10H JC KD 7H 7S 6C 8C QS JD 8S 7D AS AC QC 6D KH QD 9C 10C AD 9D AH 9H 7C 8D JS','1 attack 8H,0 beat 8H JH,1 attack JC,0 beat JC KC,1 done,0 attack 6C,1 beat 6C 6S,0 done,1 attack 7H,0 beat 7H QH,1 attack QS,0 beat QS KS,1 done,0 attack 8C,1 beat 8C 8S,0 done,1 attack 10H,0 beat 10H 7S,1 attack 10S,0 beat 10S AS,1 done,0 attack QD,1 beat QD KD,0 done,1 attack 6D,0 beat 6D 7D,1 done,0 attack 10D,1 beat 10D JD,0 done,1 attack 7C,0 beat 7C AC,1 attack AD,0 take,1 done,1 attack 8D,0 beat 8D AD,1 done,0 attack 10C,1 beat 10C 9S,0 attack 9H,1 beat 9H KH,0 attack 9C,1 beat 9C JS,0 done,1 attack 9D,0 take,1 done,1 attack QC,0 beat QC AC');
INSERT INTO "games" VALUES(6,'e2601ed6f5d6',1,1.76723028000015091893e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','7S 6H 6D 9C 8S JH 6S 9S 7H JS QD AD JD 6C 10D 9D 10S KD 8C AH AS QC 8H 7C 7D QS 10C KH KC QH AC JC 10H KS 9H 8D','0 attack 7S,1 beat 7S 9S,0 attack 9C,1 beat 9C QD,0 done,1 attack 6S,0 beat 6S 6D,1 done,0 attack JD,1 beat JD AD,0 done,1 attack 7H,0 beat 7H JH,1 done,0 attack QC,1 beat QC 9D,0 done,1 attack 7C,0 beat 7C 8C,1 done,0 attack 8S,1 beat 8S 7D,0 done,1 attack 10S,0 beat 10S QS,1 attack 10D,0 beat 10D KD,1 attack KH,0 take,1 done,1 attack JS,0 beat JS KD,1 done,0 attack 10D,1 take,0 attack 10S,0 attack 10C,0 done,0 attack 6H,1 beat 6H 10D,0 done,1 attack 10C,0 take,1 attack 10S,1 done,1 attack JC,0 take,1 done,1 attack 9H,0 beat 9H 10H,1 done,0 attack 8H,1 beat 8H 8D,0 done,1 attack QH,0 beat QH KH,1 done,0 attack QS,1 beat QS AS,0 done,1 attack KC,0 take,1 done,1 attack AC,0 take,1 attack AH');
INSERT INTO "games" VALUES(7,'c105c37893a3',1,1.76723028000019502644e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','KH 8H 9D 6S AH QS 7D KS 10C 8C AC 10S 9H JD KD 6C 9S AD AS 8D 8S 7H 10H KC 7C 6H QH JC 7S JH 10D 9C JS QC 6D QD','1 attack 8C,0 beat 8C 9D,1 done,0 attack QS,1 beat QS 7D,0 done,1 attack 6C,0 beat 6C JD,1 done,0 attack AD,1 take,0 done,0 attack AH,1 beat AH AD,0 attack AS,1 take,0 done,0 attack 6S,1 beat 6S 9S,0 done,1 attack 9H,0 beat 9H KH,1 done,0 attack 7H,1 beat 7H AH,0 done,1 attack 10C,0 beat 10C 8D,1 attack 10S,0 beat 10S KD,1 attack KS,0 take,1 done,1 attack 6H,0 beat 6H 10H,1 done,0 attack KS,1 beat KS AD,0 attack KD,1 take,0 attack KC,0 done,0 attack 7S,1 beat 7S KS,0 done,1 attack 7C,0 beat 7C 8D,1 done,0 attack 8S,1 beat 8S AS,0 attack 8H,1 beat 8H QH,0 done,1 attack JC,0 beat JC 10D,1 done,0 attack 10S,1 beat 10S 6D,0 attack 10C,1 beat 10C QC,0 attack QD,1 beat QD KD,0 done,1 attack KC,0 take,1 done,1 attack AC,0 take,1 attack AD');
INSERT INTO "games" VALUES(8,'f3002a5b443f',1,1.7672302800002269745e+09,'played','{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"}','9S KH JH 10H AD AC KC JC QS 10S 7C KS 8D 9C 9D KD 6H 6C 7H 8H 7D 6S 9H 10C 7S 10D JS QC AH JD AS QD 8C QH 8S 6D','0 attack AC,1 take,0 done,0 attack AD,1 take,0 done,0 attack 10H,1 beat 10H AD,0 done,1 attack 7C,0 beat 7C 9D,1 done,0 attack KD,1 take,0 attack KH,0 done,0 attack 9S,1 beat 9S 10S,0 attack 9C,1 beat 9C JC,0 attack JH,1 beat JH KH,0 done,1 attack 6S,0 beat 6S 7D,1 done,0 attack 6C,1 beat 6C KC,0 done,1 attack 9H,0 beat 9H 8D,1 done,0 attack 7H,1 beat 7H 10D,0 attack 10C,1 beat 10C KD,0 attack 7S,1 beat 7S JS,0 done,1 attack 8C,0 beat 8C QC,1 attack QH,0 beat QH AH,1 done,0 attack 8H,1 beat 8H 6D,0 done,1 attack 8S,0 beat 8S JD,1 done,0 attack 6H,1 beat 6H QD,0 done,1 attack QS,0 beat QS AS');
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('1533014de44b',0,'0 attack 9C');
INSERT INTO "moves" VALUES('1533014de44b',1,'0 attack 9D');
INSERT INTO "moves" VALUES('266c6cd7ce08',0,'0 attack 7C');
INSERT INTO "moves" VALUES('266c6cd7ce08',1,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',2,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',3,'0 attack 6C');
INSERT INTO "moves" VALUES('266c6cd7ce08',4,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',5,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',6,'0 attack 6D');
INSERT INTO "moves" VALUES('266c6cd7ce08',7,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',8,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',9,'0 attack 6S');
INSERT INTO "moves" VALUES('266c6cd7ce08',10,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',11,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',12,'0 attack 7D');
INSERT INTO "moves" VALUES('266c6cd7ce08',13,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',14,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',15,'0 attack 7S');
INSERT INTO "moves" VALUES('266c6cd7ce08',16,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',17,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',18,'0 attack 8D');
INSERT INTO "moves" VALUES('266c6cd7ce08',19,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',20,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',21,'0 attack 9C');
INSERT INTO "moves" VALUES('266c6cd7ce08',22,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',23,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',24,'0 attack 9D');
INSERT INTO "moves" VALUES('266c6cd7ce08',25,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',26,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',27,'0 attack 9S');
INSERT INTO "moves" VALUES('266c6cd7ce08',28,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',29,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',30,'0 attack 10C');
INSERT INTO "moves" VALUES('266c6cd7ce08',31,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',32,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',33,'0 attack 10D');
INSERT INTO "moves" VALUES('266c6cd7ce08',34,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',35,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',36,'0 attack 10S');
INSERT INTO "moves" VALUES('266c6cd7ce08',37,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',38,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',39,'0 attack JS');
INSERT INTO "moves" VALUES('266c6cd7ce08',40,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',41,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',42,'0 attack QC');
INSERT INTO "moves" VALUES('266c6cd7ce08',43,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',44,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',45,'0 attack QD');
INSERT INTO "moves" VALUES('266c6cd7ce08',46,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',47,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',48,'0 attack QS');
INSERT INTO "moves" VALUES('266c6cd7ce08',49,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',50,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',51,'0 attack KC');
INSERT INTO "moves" VALUES('266c6cd7ce08',52,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',53,'0 done');
INSERT INTO "moves" VALUES('266c6cd7ce08',54,'0 attack KD');
INSERT INTO "moves" VALUES('266c6cd7ce08',55,'1 take');
INSERT INTO "moves" VALUES('266c6cd7ce08',56,'0 done');
INSERT INTO "moves" VALUES('267272f529a1',0,'0 attack 7C');
INSERT INTO "moves" VALUES('267272f529a1',1,'0 attack 7D');
INSERT INTO "moves" VALUES('267272f529a1',2,'1! beat 7C 8C');
INSERT INTO "moves" VALUES('267272f529a1',3,'1! beat 7D JD');
INSERT INTO "moves" VALUES('37d368bef69f',0,'0 attack AD');
INSERT INTO "moves" VALUES('37d368bef69f',1,'1 take');
INSERT INTO "moves" VALUES('37d368bef69f',2,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',3,'0 attack 6C');
INSERT INTO "moves" VALUES('37d368bef69f',4,'1 beat 6C 9C');
INSERT INTO "moves" VALUES('37d368bef69f',5,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',6,'1 attack QH');
INSERT INTO "moves" VALUES('37d368bef69f',7,'0 beat QH JS');
INSERT INTO "moves" VALUES('37d368bef69f',8,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',9,'0 attack JC');
INSERT INTO "moves" VALUES('37d368bef69f',10,'1 beat JC 10S');
INSERT INTO "moves" VALUES('37d368bef69f',11,'0 attack 10C');
INSERT INTO "moves" VALUES('37d368bef69f',12,'1 take');
INSERT INTO "moves" VALUES('37d368bef69f',13,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',14,'0 attack 8H');
INSERT INTO "moves" VALUES('37d368bef69f',15,'1 beat 8H JH');
INSERT INTO "moves" VALUES('37d368bef69f',16,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',17,'1 attack KD');
INSERT INTO "moves" VALUES('37d368bef69f',18,'0 beat KD 7S');
INSERT INTO "moves" VALUES('37d368bef69f',19,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',20,'0 attack 6S');
INSERT INTO "moves" VALUES('37d368bef69f',21,'0 attack 6H');
INSERT INTO "moves" VALUES('37d368bef69f',22,'1 beat 6S 10S');
INSERT INTO "moves" VALUES('37d368bef69f',23,'1 take');
INSERT INTO "moves" VALUES('37d368bef69f',24,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',25,'0 attack 9S');
INSERT INTO "moves" VALUES('37d368bef69f',26,'1 beat 9S 10S');
INSERT INTO "moves" VALUES('37d368bef69f',27,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',28,'1 attack QD');
INSERT INTO "moves" VALUES('37d368bef69f',29,'0 take');
INSERT INTO "moves" VALUES('37d368bef69f',30,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',31,'1 attack JC');
INSERT INTO "moves" VALUES('37d368bef69f',32,'0 beat JC AC');
INSERT INTO "moves" VALUES('37d368bef69f',33,'1 attack AD');
INSERT INTO "moves" VALUES('37d368bef69f',34,'1 attack JD');
INSERT INTO "moves" VALUES('37d368bef69f',35,'0 beat JD QD');
INSERT INTO "moves" VALUES('37d368bef69f',36,'0 take');
INSERT INTO "moves" VALUES('37d368bef69f',37,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',38,'1 attack 6S');
INSERT INTO "moves" VALUES('37d368bef69f',39,'1 attack 6H');
INSERT INTO "moves" VALUES('37d368bef69f',40,'0 beat 6H 7H');
INSERT INTO "moves" VALUES('37d368bef69f',41,'0 take');
INSERT INTO "moves" VALUES('37d368bef69f',42,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',43,'1 attack 8C');
INSERT INTO "moves" VALUES('37d368bef69f',44,'0 beat 8C 6S');
INSERT INTO "moves" VALUES('37d368bef69f',45,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',46,'0 attack AD');
INSERT INTO "moves" VALUES('37d368bef69f',47,'0 attack AC');
INSERT INTO "moves" VALUES('37d368bef69f',48,'1 beat AC AS');
INSERT INTO "moves" VALUES('37d368bef69f',49,'1 take');
INSERT INTO "moves" VALUES('37d368bef69f',50,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',51,'0 attack JC');
INSERT INTO "moves" VALUES('37d368bef69f',52,'0 attack JD');
INSERT INTO "moves" VALUES('37d368bef69f',53,'1 beat JC AC');
INSERT INTO "moves" VALUES('37d368bef69f',54,'1 beat JD AD');
INSERT INTO "moves" VALUES('37d368bef69f',55,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',56,'1 attack 10C');
INSERT INTO "moves" VALUES('37d368bef69f',57,'0 beat 10C QC');
INSERT INTO "moves" VALUES('37d368bef69f',58,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',59,'0 attack 6H');
INSERT INTO "moves" VALUES('37d368bef69f',60,'1 beat 6H 10H');
INSERT INTO "moves" VALUES('37d368bef69f',61,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',62,'1 attack KC');
INSERT INTO "moves" VALUES('37d368bef69f',63,'0 take');
INSERT INTO "moves" VALUES('37d368bef69f',64,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',65,'1 attack 6D');
INSERT INTO "moves" VALUES('37d368bef69f',66,'0 beat 6D 10D');
INSERT INTO "moves" VALUES('37d368bef69f',67,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',68,'0 attack QD');
INSERT INTO "moves" VALUES('37d368bef69f',69,'1 beat QD QS');
INSERT INTO "moves" VALUES('37d368bef69f',70,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',71,'1 attack AS');
INSERT INTO "moves" VALUES('37d368bef69f',72,'1 attack AH');
INSERT INTO "moves" VALUES('37d368bef69f',73,'0 take');
INSERT INTO "moves" VALUES('37d368bef69f',74,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',75,'1 attack KH');
INSERT INTO "moves" VALUES('37d368bef69f',76,'1 attack KS');
INSERT INTO "moves" VALUES('37d368bef69f',77,'0 beat KS AS');
INSERT INTO "moves" VALUES('37d368bef69f',78,'0 beat KH AH');
INSERT INTO "moves" VALUES('37d368bef69f',79,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',80,'0 attack 9H');
INSERT INTO "moves" VALUES('37d368bef69f',81,'1 beat 9H 8S');
INSERT INTO "moves" VALUES('37d368bef69f',82,'0 attack 9D');
INSERT INTO "moves" VALUES('37d368bef69f',83,'1 take');
INSERT INTO "moves" VALUES('37d368bef69f',84,'0 attack 8D');
INSERT INTO "moves" VALUES('37d368bef69f',85,'1 beat 8D 9D');
INSERT INTO "moves" VALUES('37d368bef69f',86,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',87,'1 attack 7C');
INSERT INTO "moves" VALUES('37d368bef69f',88,'0 beat 7C KC');
INSERT INTO "moves" VALUES('37d368bef69f',89,'1 done');
INSERT INTO "moves" VALUES('37d368bef69f',90,'0 attack 7D');
INSERT INTO "moves" VALUES('37d368bef69f',91,'1 beat 7D 8S');
INSERT INTO "moves" VALUES('37d368bef69f',92,'0 done');
INSERT INTO "moves" VALUES('37d368bef69f',93,'1 attack 9H');
INSERT INTO "moves" VALUES('37d368bef69f',94,'0 take');
INSERT INTO "moves" VALUES('739092648012',0,'0 attack 9C');
INSERT INTO "moves" VALUES('739092648012',1,'1 beat 9C JC');
INSERT INTO "moves" VALUES('739092648012',2,'0 attack 9D');
INSERT INTO "moves" VALUES('739092648012',3,'0 attack 9S');
INSERT INTO "moves" VALUES('bc54ac98a808',0,'0 attack 7C');
INSERT INTO "moves" VALUES('bc54ac98a808',1,'1 beat 7C 8C');
INSERT INTO "moves" VALUES('f3002a5b443f',0,'1 attack 9S');
INSERT INTO "moves" VALUES('f3002a5b443f',1,'2 beat 9S JS');
INSERT INTO "moves" VALUES('f3002a5b443f',2,'1 done');
INSERT INTO "moves" VALUES('f3002a5b443f',3,'0 done');
INSERT INTO "moves" VALUES('f3002a5b443f',4,'2 attack 6D');
CREATE TABLE profiles (
    user_id INTEGER PRIMARY KEY,
    career  INTEGER NOT NULL DEFAULT 0,
    listed  INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "profiles" VALUES(1456094073323520285,1,0);
CREATE TABLE ratings (
    user_id INTEGER NOT NULL,
    scope   INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    rating  INTEGER NOT NULL,
    PRIMARY KEY (user_id, scope, game_id)
) WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1456094073323520001,0,2,1138);
INSERT INTO "ratings" VALUES(1456094073323520001,0,3,1045);
INSERT INTO "ratings" VALUES(1456094073323520001,1456074443980800055,2,1138);
INSERT INTO "ratings" VALUES(1456094073323520001,1456074443980800055,3,1045);
INSERT INTO "ratings" VALUES(1456094073323520002,0,2,927);
INSERT INTO "ratings" VALUES(1456094073323520002,0,3,1078);
INSERT INTO "ratings" VALUES(1456094073323520002,1456074443980800055,2,927);
INSERT INTO "ratings" VALUES(1456094073323520002,1456074443980800055,3,1078);
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games,
    seat    INTEGER NOT NULL,
    user_id INTEGER,
    name    TEXT NOT NULL,
    level   TEXT,
    outcome TEXT,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,0,1456074443980800063,'Gleb',NULL,'durak');
INSERT INTO "results" VALUES(1,1,NULL,'Fox','normal','win');
INSERT INTO "results" VALUES(2,0,1456094073323520001,'Fedor',NULL,'win');
INSERT INTO "results" VALUES(2,1,1456094073323520002,'Faina',NULL,'durak');
INSERT INTO "results" VALUES(3,0,1456094073323520001,'Fedor',NULL,'durak');
INSERT INTO "results" VALUES(3,1,1456094073323520002,'Faina',NULL,'win');
INSERT INTO "results" VALUES(4,0,1456094073323520285,'Kira',NULL,'durak');
INSERT INTO "results" VALUES(4,1,NULL,'Fox','easy','win');
INSERT INTO "results" VALUES(5,0,1456094073323520285,'Kira',NULL,'durak');
INSERT INTO "results" VALUES(5,1,NULL,'Fox','easy','win');
INSERT INTO "results" VALUES(6,0,1456094073323520285,'Kira',NULL,'durak');
INSERT INTO "results" VALUES(6,1,NULL,'Fox','easy','win');
INSERT INTO "results" VALUES(7,0,1456094073323520285,'Kira',NULL,'durak');
INSERT INTO "results" VALUES(7,1,NULL,'Fox','easy','win');
INSERT INTO "results" VALUES(8,0,1456094073323520285,'Kira',NULL,'win');
INSERT INTO "results" VALUES(8,1,NULL,'Fox','easy','durak');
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
INSERT INTO "rivals" VALUES(1456094073323520001,0,1456094073323520002,'Faina',2,1,1,1);
INSERT INTO "rivals" VALUES(1456094073323520001,1456074443980800055,1456094073323520002,'Faina',2,1,1,1);
INSERT INTO "rivals" VALUES(1456094073323520002,0,1456094073323520001,'Fedor',2,1,1,1);
INSERT INTO "rivals" VALUES(1456094073323520002,1456074443980800055,1456094073323520001,'Fedor',2,1,1,1);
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
INSERT INTO "screens" VALUES('1533014de44b',1456094996070400165,1456074443980800058,1456094996070400167,'simcord_interaction_1456094996070400166',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('1533014de44b',1456094996070400168,1456074443980800062,1456094996070400170,'simcord_interaction_1456094996070400169',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('266c6cd7ce08',0,1456074443980800058,1456094996070400039,'simcord_interaction_1456094996070400038',1.76723134000023388858e+09,'en',1);
INSERT INTO "screens" VALUES('266c6cd7ce08',1456094996070400036,1456074443980800058,1456094996070400040,'simcord_interaction_1456094996070400038',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('266c6cd7ce08',1456094996070400037,1456074443980800058,1456094996070400042,'simcord_interaction_1456094996070400041',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('267272f529a1',0,1456074443980800058,1456094492753920006,'simcord_interaction_1456094492753920005',1.76723122000023388864e+09,'en',1);
INSERT INTO "screens" VALUES('267272f529a1',1456094492753920000,1456074443980800058,1456094492753920007,'simcord_interaction_1456094492753920005',1.76723122000023388864e+09,'en',0);
INSERT INTO "screens" VALUES('267272f529a1',1456094492753920001,1456074443980800058,1456094492753920009,'simcord_interaction_1456094492753920008',1.76723122000023388864e+09,'en',0);
INSERT INTO "screens" VALUES('267272f529a1',1456094492753920002,1456074443980800058,1456094492753920011,'simcord_interaction_1456094492753920010',1.76723122000023388864e+09,'en',0);
INSERT INTO "screens" VALUES('267272f529a1',1456094492753920004,1456074443980800058,1456094492753920013,'simcord_interaction_1456094492753920012',1.76723122000023388864e+09,'en',0);
INSERT INTO "screens" VALUES('27300635afa3',1456094996070400178,1456074443980800058,1456094996070400181,'simcord_interaction_1456094996070400180',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('27300635afa3',1456094996070400179,1456074443980800062,1456094996070400183,'simcord_interaction_1456094996070400182',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('2a1ef4e3c93f',0,1456074443980800058,1456090046791680003,NULL,0.0,'en',1);
INSERT INTO "screens" VALUES('2a1ef4e3c93f',1,1456074443980800058,1456094324981760000,NULL,0.0,'en',0);
INSERT INTO "screens" VALUES('37d368bef69f',0,1456074443980800058,1456094073323520004,'simcord_interaction_1456094073323520003',1767231120.0,'en',1);
INSERT INTO "screens" VALUES('37d368bef69f',1456094073323520001,1456074443980800058,1456094073323520005,'simcord_interaction_1456094073323520003',1767231120.0,'en',0);
INSERT INTO "screens" VALUES('37d368bef69f',1456094073323520002,1456074443980800058,1456094073323520007,'simcord_interaction_1456094073323520006',1767231120.0,'en',0);
INSERT INTO "screens" VALUES('739092648012',0,1456074443980800058,1456094996070400022,'simcord_interaction_1456094996070400021',1.76723134000023388858e+09,'en',1);
INSERT INTO "screens" VALUES('739092648012',1456094996070400019,1456074443980800058,1456094996070400023,'simcord_interaction_1456094996070400021',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('739092648012',1456094996070400020,1456074443980800058,1456094996070400025,'simcord_interaction_1456094996070400024',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('88f952279427',0,1456074443980800058,1456094996070400186,'simcord_interaction_1456094996070400185',1.76723134000023388858e+09,'en',1);
INSERT INTO "screens" VALUES('88f952279427',1456094996070400184,1456074443980800058,1456094996070400187,'simcord_interaction_1456094996070400185',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('bb8c428e030a',1456094996070400159,1456074443980800058,1456094996070400161,'simcord_interaction_1456094996070400160',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('bb8c428e030a',1456094996070400162,1456074443980800062,1456094996070400164,'simcord_interaction_1456094996070400163',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('bc54ac98a808',1456094073323520426,1456074443980800058,1456094073323520428,'simcord_interaction_1456094073323520427',1.76723112000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('ced86596eeb9',0,1456074443980800058,1456094996070400011,'simcord_interaction_1456094996070400010',1.76723134000023388858e+09,'en',1);
INSERT INTO "screens" VALUES('ced86596eeb9',1456094996070400008,1456074443980800058,1456094996070400012,'simcord_interaction_1456094996070400010',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('ced86596eeb9',1456094996070400009,1456074443980800058,1456094996070400014,'simcord_interaction_1456094996070400013',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('ece938c50a16',1456094996070400175,1456074443980800058,1456094996070400177,'simcord_interaction_1456094996070400176',1.76723134000023388858e+09,'en',0);
INSERT INTO "screens" VALUES('f3002a5b443f',1456094073323520285,1456074443980800058,1456094073323520399,'simcord_interaction_1456094073323520398',1.76723112000019502644e+09,'en',0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);
INSERT INTO "servers" VALUES(1456074443980800059,'{"rules":{"deck":36,"transfer":"play","pace":"in_turn","throw_after_take":false,"first_bout_limit":5,"throwers":"all"},"speed":"normal","channels":[],"language":null,"pictures":true,"quick":true}');
CREATE TABLE set_aside (
    id    TEXT NOT NULL,
    state TEXT NOT NULL,
    deck  TEXT,
    turns TEXT NOT NULL
);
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
INSERT INTO "standings" VALUES(1456074443980800063,0,'computers','',0,1000,'Gleb',1,0,1,0,0,-1,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(1456074443980800063,1456074443980800055,'computers','',1,1000,'Gleb',1,0,1,0,0,-1,0,25.0,8.33333333333333392545e+00);
INSERT INTO "standings" VALUES(1456094073323520001,0,'day','2026-01-01',0,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520001,0,'people','',0,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520001,0,'week','2026-W01',0,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520001,1456074443980800055,'day','2026-01-01',1,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520001,1456074443980800055,'people','',1,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520001,1456074443980800055,'week','2026-W01',1,1045,'Fedor',2,1,1,0,0,-1,1,2.45886908073676266903e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,0,'day','2026-01-01',0,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,0,'people','',0,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,0,'week','2026-W01',0,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,1456074443980800055,'day','2026-01-01',1,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,1456074443980800055,'people','',1,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520002,1456074443980800055,'week','2026-W01',1,1078,'Faina',2,1,1,0,0,1,1,2.54113091926323733096e+01,7.82288719288111);
INSERT INTO "standings" VALUES(1456094073323520285,0,'computers','',0,1000,'Kira',5,1,4,0,0,1,1,25.0,8.33333333333333392545e+00);
CREATE TABLE tables (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    deck  TEXT
) WITHOUT ROWID;
INSERT INTO "tables" VALUES('1533014de44b','{"kind":"room","host":1456094996070400165,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Inna","user_id":1456094996070400165,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Igor","user_id":1456094996070400168,"level":null,"guild_id":1456074443980800059,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":null,"code":"DDF4CW","rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('266c6cd7ce08','{"kind":"channel","host":1456094996070400036,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Pavel","user_id":1456094996070400036,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Polina","user_id":1456094996070400037,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('267272f529a1','{"kind":"channel","host":1456094492753920000,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Dina","user_id":1456094492753920000,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Egor","user_id":1456094492753920001,"level":null,"guild_id":1456074443980800055,"missed":2,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Vera","user_id":1456094492753920002,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":true,"forfeit":true,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Mod","user_id":1456094492753920004,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":1,"wants_rematch":false,"times_durak":0}],"opened_at":1767230380.000234,"speed":"normal","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 7S 8D 9H 10C QS KC 6C 6D 10D QC KD KS 6S 7H 8H 10S JH JS QD KH AC AD AS AH');
INSERT INTO "tables" VALUES('27300635afa3','{"kind":"quick","host":1456094996070400178,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Yana","user_id":1456094996070400178,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":false,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Yuri","user_id":1456094996070400179,"level":null,"guild_id":1456074443980800059,"missed":0,"touched":false,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":null,"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('2a1ef4e3c93f','{"kind":"channel","host":1456090046791680000,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Olga","user_id":1456090046791680000,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Oleg","user_id":1456090046791680001,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767229320.0,"speed":"hour","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('37d368bef69f','{"kind":"channel","host":1456094073323520001,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Fedor","user_id":1456094073323520001,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":true,"times_durak":1},{"name":"Faina","user_id":1456094073323520002,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":1}],"opened_at":1767230280.0,"speed":"normal","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"finished","number":2,"ending":"played"}','AD 10C 6S 6C 7D JS QH 9C JH KD QD JD JC AC 10S 9S 8H 7S QC 6H 7H 9H 8D AS KC AH 8C 10H 6D QS 10D 7C 8S KH 9D KS');
INSERT INTO "tables" VALUES('739092648012','{"kind":"channel","host":1456094996070400019,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Ann","user_id":1456094996070400019,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Bob","user_id":1456094996070400020,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('88f952279427','{"kind":"channel","host":1456094996070400184,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Zhenya","user_id":1456094996070400184,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"closed","number":0,"ending":"stopped"}',NULL);
INSERT INTO "tables" VALUES('bb8c428e030a','{"kind":"room","host":1456094996070400159,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Rita","user_id":1456094996070400159,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Roma","user_id":1456094996070400162,"level":null,"guild_id":1456074443980800059,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":null,"code":"YFKXND","rung":0,"phase":"lobby","number":0,"ending":null}',NULL);
INSERT INTO "tables" VALUES('bc54ac98a808','{"kind":"solo","host":1456094073323520426,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Sonya","user_id":1456094073323520426,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Fox","user_id":null,"level":"normal","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230280.000234,"speed":"normal","level":"normal","place":null,"code":null,"rung":0,"phase":"playing","number":1,"ending":null}','6H 7C 7D 9C 9D 9S 8C 8S JC JD 10H QH 6C 6D 6S 7H 7S 8D 8H 9H 10C 10D 10S JH JS QC QD QS KC KD KH KS AC AD AS AH');
INSERT INTO "tables" VALUES('ced86596eeb9','{"kind":"channel","host":1456094996070400008,"rules":{"deck":36,"transfer":"show","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"neighbours"},"seats":[{"name":"Lena","user_id":1456094996070400008,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Fox","user_id":null,"level":"easy","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Bear","user_id":null,"level":"normal","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Lev","user_id":1456094996070400009,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"slow","level":"easy","place":{"channel_id":1456074443980800058,"guild_id":1456074443980800055,"has_access":true},"code":null,"rung":0,"phase":"lobby","number":0,"ending":null}',NULL);
INSERT INTO "tables" VALUES('ece938c50a16','{"kind":"quick","host":1456094996070400175,"rules":{"deck":36,"transfer":"play","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Sasha","user_id":1456094996070400175,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230500.000234,"speed":"normal","level":"normal","place":null,"code":null,"rung":0,"phase":"lobby","number":0,"ending":null}',NULL);
INSERT INTO "tables" VALUES('f3002a5b443f','{"kind":"career","host":1456094073323520285,"rules":{"deck":36,"transfer":"off","pace":"free","throw_after_take":true,"first_bout_limit":6,"throwers":"all"},"seats":[{"name":"Kira","user_id":1456094073323520285,"level":null,"guild_id":1456074443980800055,"missed":0,"touched":false,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Fox","user_id":null,"level":"easy","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0},{"name":"Bear","user_id":null,"level":"easy","guild_id":null,"missed":0,"touched":true,"left":false,"forfeit":false,"stop_vote":null,"wants_rematch":false,"times_durak":0}],"opened_at":1767230280.000195,"speed":"normal","level":"normal","place":null,"code":null,"rung":2,"phase":"playing","number":2,"ending":null}','KC 7C 10C 8H AS AD KS 9S 10D 10S QC 6C 6D KD AC 8D 9H JS 9D 7H 6H QS 8S JH QD KH JD 7D QH 10H 7S 8C AH 6S 9C JC');
CREATE INDEX results_by_user ON results (user_id, game_id) WHERE user_id IS NOT NULL;
CREATE INDEX standings_by_rating ON standings (scope, book, period, listed, rating, wins);
CREATE INDEX standings_by_wins ON standings (scope, book, period, listed, wins, rating);
CREATE INDEX standings_by_durak ON standings (scope, book, period, listed, durak, epaulettes);
CREATE INDEX rivals_by_rival ON rivals (rival_id);
COMMIT;
PRAGMA application_id = 1146442315;
PRAGMA user_version = 1;
