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
