-- The role of the key at sign-in, with its shop or region.
-- An older session gets it when it is next used.
ALTER TABLE console_sessions ADD COLUMN holder text;
