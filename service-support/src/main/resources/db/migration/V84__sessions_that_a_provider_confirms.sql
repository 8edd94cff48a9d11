-- All are null unless the session began with single sign-on, and the provider gave a refresh token.
ALTER TABLE console_sessions
    -- It is of no use without the client's secret, which is not in this database.
    ADD COLUMN refresh_token  text,
    -- Sifang's roles in the ID token with which the session began.
    ADD COLUMN provider_roles text[],
    ADD COLUMN confirm_at     timestamptz,
    -- No confirmation moves expires_at beyond this.
    ADD COLUMN ends_at        timestamptz;
