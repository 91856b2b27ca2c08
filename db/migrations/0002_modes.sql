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
