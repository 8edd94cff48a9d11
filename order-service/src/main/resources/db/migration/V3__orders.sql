-- There are no foreign keys: an order's rows are written together and never deleted, and each key
-- would cost a look-up and a row lock for every order placed.

CREATE TABLE orders (
    id         uuid        PRIMARY KEY,
    shop       text        COLLATE "C" NOT NULL,
    reference  text        COLLATE "C" NOT NULL,
    status     text        COLLATE "C" NOT NULL,
    -- The number of the latest step in the order's history.
    version    integer     NOT NULL,
    recipient  json        NOT NULL,
    address    json        NOT NULL,
    items      json        NOT NULL,
    line_count integer     NOT NULL,
    place      json,
    hold       json,
    placed_at  timestamptz NOT NULL,
    -- What makes a retry safe.
    CONSTRAINT orders_by_reference UNIQUE (reference, shop)
);

CREATE INDEX orders_by_shop ON orders (shop, id);
CREATE INDEX orders_by_status ON orders (status, id);

CREATE TABLE shipments (
    id          uuid        NOT NULL,
    order_id    uuid        NOT NULL,
    region      text        COLLATE "C" NOT NULL,
    -- The region itself, unless another warehouse serves its key.
    warehouse   text        COLLATE "C" NOT NULL,
    status      text        NOT NULL,
    -- The warehouse's version of the shipment; 0 until it answers.
    version     integer     NOT NULL,
    items       json        NOT NULL,
    reason      text        NOT NULL,
    -- When the warehouse was last asked; null while no answer is awaited.
    asked_at    timestamptz,
    times_asked integer     NOT NULL,
    PRIMARY KEY (order_id, id)
);

CREATE INDEX shipments_by_region ON shipments (region, order_id);
CREATE INDEX shipments_unanswered ON shipments (warehouse, asked_at) WHERE asked_at IS NOT NULL;

CREATE TABLE steps (
    order_id uuid        NOT NULL,
    version  integer     NOT NULL,
    at       timestamptz NOT NULL,
    actor    text        NOT NULL,
    event    text        NOT NULL,
    why      text        NOT NULL,
    PRIMARY KEY (order_id, version)
);

-- What has been heard from each warehouse, and what it was last asked.
CREATE TABLE contacts (
    warehouse        text           PRIMARY KEY,
    received         int8multirange NOT NULL DEFAULT '{}',
    -- The latest event number in its last heartbeat.
    announced        bigint         NOT NULL DEFAULT 0,
    -- Numbers up to here were known at the last check, and so count as lost if still missing.
    due              bigint         NOT NULL DEFAULT 0,
    heard_at         timestamptz,
    resync_asked_at  timestamptz,
    -- It has dealt with every request that reached it and was sent before this time.
    answered_through timestamptz
);

CREATE TABLE parked (
    id          uuid        PRIMARY KEY,
    exchange    text        NOT NULL,
    routing_key text        NOT NULL,
    body        bytea       NOT NULL,
    cause       text        NOT NULL,
    -- Of exchange, key and body: a message that comes again is counted, and not listed again.
    fingerprint bytea       NOT NULL UNIQUE,
    times       integer     NOT NULL,
    parked_at   timestamptz NOT NULL
);
