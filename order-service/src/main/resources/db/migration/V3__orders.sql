-- There are no foreign keys: an order's rows are written together and never deleted, and each key
-- would cost a look-up and a row lock for every order placed.

CREATE TABLE orders (
    id            uuid        PRIMARY KEY,
    placed_at     timestamptz NOT NULL,
    phone_key     bigint      NOT NULL,
    -- The number of the latest step in the order's history.
    version       integer     NOT NULL,
    zones_version integer     NOT NULL,
    line_count    integer     NOT NULL,
    cancelled     boolean     NOT NULL DEFAULT false,
    shop          text        COLLATE "C" NOT NULL,
    reference     text        COLLATE "C" NOT NULL,
    status        text        COLLATE "C" NOT NULL,
    recipient     json        NOT NULL,
    address       json        NOT NULL,
    first_address json,
    items         json        NOT NULL,
    place         json,
    hold          jsonb,
    change        json,
    attention     text,
    -- What makes a retry safe.
    CONSTRAINT orders_by_reference UNIQUE (reference, shop)
);

CREATE INDEX orders_by_shop ON orders (shop, id);
CREATE INDEX orders_by_status ON orders (status, id);
CREATE INDEX orders_by_phone ON orders (phone_key);
CREATE INDEX orders_by_hold ON orders ((hold->>'reason'), id) WHERE hold IS NOT NULL;
CREATE INDEX orders_by_awaited_sku ON orders USING gin ((hold->'skus')) WITH (fastupdate = off)
    WHERE hold IS NOT NULL;
CREATE INDEX orders_needing_attention ON orders (id) WHERE attention IS NOT NULL;

CREATE TABLE shipments (
    id             uuid        NOT NULL,
    order_id       uuid        NOT NULL,
    sent_at        timestamptz NOT NULL,
    -- When the warehouse was last asked; null while no answer is awaited.
    asked_at       timestamptz,
    recalled_at    timestamptz,
    times_asked    integer     NOT NULL,
    -- The warehouse's version of the shipment; 0 until it answers.
    version        integer     NOT NULL,
    forced         boolean     NOT NULL DEFAULT false,
    bars_warehouse boolean     NOT NULL DEFAULT false,
    region         text        COLLATE "C" NOT NULL,
    -- The region itself, unless another warehouse serves its key.
    warehouse      text        COLLATE "C" NOT NULL,
    status         text        NOT NULL,
    items          json        NOT NULL,
    tracked        json        NOT NULL,
    reason         text        NOT NULL,
    tracking       json,
    PRIMARY KEY (order_id, id)
);

CREATE INDEX shipments_by_region ON shipments (region, order_id);
CREATE INDEX shipments_unanswered ON shipments (warehouse, asked_at) WHERE asked_at IS NOT NULL;
CREATE INDEX shipments_by_tracking_number ON shipments ((tracking->>'trackingNumber'))
    WHERE tracking IS NOT NULL;

-- Transaction ids start afresh on a server that a dump is restored to. The feed's positions must
-- not, so they leap past all earlier ones whenever the data finds itself on another server.
CREATE TABLE feed_epoch (
    one_row boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    server  bigint  NOT NULL,
    leap    bigint  NOT NULL
);

INSERT INTO feed_epoch (server, leap) SELECT system_identifier, 0 FROM pg_control_system();

CREATE FUNCTION feed_position(id xid8) RETURNS xid8 LANGUAGE sql STABLE
    RETURN (SELECT (id::text::bigint + leap)::text::xid8 FROM feed_epoch WHERE one_row);

-- Each order's history, and read in another order, each shop's feed of events.
CREATE TABLE steps (
    order_id        uuid        NOT NULL,
    transaction     xid8        NOT NULL DEFAULT feed_position(pg_current_xact_id()),
    at              timestamptz NOT NULL,
    version         integer     NOT NULL,
    zones_version   integer,
    shipment_id     uuid,
    shop            text        COLLATE "C" NOT NULL,
    reference       text        NOT NULL,
    actor           text        NOT NULL,
    event           text        NOT NULL,
    why             text        NOT NULL,
    status          text        NOT NULL,
    region          text,
    carrier         text,
    tracking_number text,
    PRIMARY KEY (order_id, version)
);

CREATE INDEX steps_as_feed ON steps (shop, transaction, order_id, version);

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
