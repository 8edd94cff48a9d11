-- Migrations are numbered in one sequence across all modules, because this one runs in each service.

CREATE TABLE outbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    exchange    text        NOT NULL,
    routing_key text        NOT NULL,
    headers     text,
    body        bytea       NOT NULL,
    created_at  timestamptz NOT NULL,
    -- Set once the broker has refused the message, so that it does not hold up the others.
    not_before  timestamptz
) WITH (
    -- Giving pages back takes a lock that stalls every writer, and they are needed again at once.
    vacuum_truncate = false,
    -- Otherwise a cheap vacuum may leave the dead index entries that the relay has to step over.
    vacuum_index_cleanup = on
);
