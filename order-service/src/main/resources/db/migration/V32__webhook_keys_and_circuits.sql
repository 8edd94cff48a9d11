ALTER TABLE webhooks
    -- The hash of the API key that made it. It receives only while the service knows that key.
    -- Any of its shop's keys may have made an older webhook, so the service enters all of them.
    ADD COLUMN key_hashes   text[],
    -- How many events in a row have failed at their first attempt.
    ADD COLUMN failures     integer NOT NULL DEFAULT 0,
    -- Both are set while the webhook is paused, and is sent one event at a time as a probe.
    ADD COLUMN paused_since timestamptz,
    ADD COLUMN probe_at     timestamptz;
