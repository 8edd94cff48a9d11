CREATE TABLE webhooks (
    id         uuid        PRIMARY KEY,
    shop       text        COLLATE "C" NOT NULL,
    url        text        NOT NULL,
    -- Signing needs the secret itself, so it cannot be kept as a hash.
    secret     text        NOT NULL,
    enabled    boolean     NOT NULL,
    -- Every event of the feed up to here has its row in deliveries.
    cursor     text        NOT NULL,
    created_at timestamptz NOT NULL
);

-- One event for one webhook. There is no foreign key, so that deleting a webhook is quick however
-- long its log: the rows go when they are old.
CREATE TABLE deliveries (
    id           uuid        PRIMARY KEY,
    webhook_id   uuid        NOT NULL,
    order_id     uuid        NOT NULL,
    version      integer     NOT NULL,
    state        text        NOT NULL DEFAULT 'PENDING',
    -- Set while pending. During an attempt it is the time at which a crashed one is made again.
    due_at       timestamptz,
    attempts     integer     NOT NULL DEFAULT 0,
    -- The first attempt since it was queued or replayed.
    trying_since timestamptz,
    attempted_at timestamptz,
    http_status  integer,
    fault        text
);

CREATE INDEX deliveries_by_webhook ON deliveries (webhook_id, id);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_failed ON deliveries (webhook_id, id) WHERE state = 'FAILED';
