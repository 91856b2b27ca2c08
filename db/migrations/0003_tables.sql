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
