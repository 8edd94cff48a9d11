CREATE TABLE shipments (
    id           uuid        PRIMARY KEY,
    order_id     uuid        NOT NULL,
    shop         text        NOT NULL,
    reference    text        NOT NULL,
    region       text        NOT NULL,
    status       text        COLLATE "C" NOT NULL,
    version      integer     NOT NULL,
    recipient    json        NOT NULL,
    address      json        NOT NULL,
    items        json        NOT NULL,
    line_count   integer     NOT NULL,
    tracking     json,
    rejection    json,
    received_at  timestamptz NOT NULL,
    changed_by   text,
    -- The latest event about this shipment, by which a lost event is found again.
    event_number bigint      NOT NULL
);

CREATE INDEX shipments_by_order ON shipments (order_id);
CREATE INDEX shipments_by_status ON shipments (status, id);
CREATE INDEX shipments_by_event ON shipments (event_number);

-- A row and not a sequence, because a rollback must leave no gap in the numbers.
CREATE TABLE event_counter (
    one_row boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    latest  bigint  NOT NULL
);

INSERT INTO event_counter (latest) VALUES (0);

-- A SKU is tracked here once it has a row.
CREATE TABLE stock (
    sku           text        COLLATE "C" PRIMARY KEY,
    on_hand       bigint      NOT NULL CHECK (on_hand >= 0),
    -- The units in ACCEPTED shipments. It exceeds on_hand when a count finds fewer than promised.
    reserved      bigint      NOT NULL CHECK (reserved >= 0),
    -- Rises when on_hand changes, and not when units are reserved: it is what If-Match compares.
    count_version bigint      NOT NULL,
    counted_at    timestamptz NOT NULL,
    counted_by    text        NOT NULL,
    -- Not indexed: it is searched only after a loss, and an index would slow every reservation.
    event_number  bigint      NOT NULL
) WITH (fillfactor = 80);

-- Each adjustment under its retry key.
CREATE TABLE stock_adjustments (
    sku        text        COLLATE "C" NOT NULL,
    reference  text        COLLATE "C" NOT NULL,
    difference bigint      NOT NULL,
    made_at    timestamptz NOT NULL,
    made_by    text        NOT NULL,
    PRIMARY KEY (sku, reference)
);
