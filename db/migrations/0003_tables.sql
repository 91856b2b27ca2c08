-- The seat that the deal named to lead. NULL is the holder of the lowest trump.
ALTER TABLE games ADD COLUMN lead INTEGER;
