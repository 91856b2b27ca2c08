-- Tournaments, until a day after they end. `state` is bot/events/event.py's Event as JSON. Their
-- messages are in `screens`, with the tournament's id for a table's.
CREATE TABLE tournaments (
    id    TEXT PRIMARY KEY,
    state TEXT NOT NULL
);
