CREATE TABLE console_sessions (
    token_hash text        PRIMARY KEY,
    key_hash   text        NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE INDEX console_sessions_by_expiry ON console_sessions (expires_at);
