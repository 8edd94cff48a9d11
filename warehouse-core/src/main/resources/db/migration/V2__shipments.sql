CREATE TABLE shipments (
    id           uuid        PRIMARY KEY,
    order_id     uuid        NOT NULL,
    shop         text        NOT NULL,
    reference    text        NOT NULL,
    region       text        NOT NULL,
    status       text        NOT NULL,
    version      integer     NOT NULL,
    recipient    json        NOT NULL,
    address      json        NOT NULL,
    items        json        NOT NULL,
    line_count   integer     NOT NULL,
    accepted_at  timestamptz NOT NULL,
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
