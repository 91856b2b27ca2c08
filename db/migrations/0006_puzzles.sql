-- Each person's puzzles and streak. `progress` is Progress, of bot/coaching/attempts.py, as JSON.
CREATE TABLE puzzles (
    user_id  INTEGER PRIMARY KEY,
    progress TEXT NOT NULL
);
