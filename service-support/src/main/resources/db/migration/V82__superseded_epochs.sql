-- True once the peer's database has gone back, for each of its epochs from before that.
ALTER TABLE peer_marks ADD COLUMN superseded boolean NOT NULL DEFAULT false;
