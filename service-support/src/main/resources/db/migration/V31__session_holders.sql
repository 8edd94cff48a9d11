-- Who held the key at sign-in, as role:name. An older session gets it when it is next used.
ALTER TABLE console_sessions ADD COLUMN holder text;
