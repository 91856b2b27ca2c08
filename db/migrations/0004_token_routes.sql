-- Whether a message's token knows it as @original (1) or by its id (0). NULL until it is found out.
ALTER TABLE screens ADD COLUMN original INTEGER;
