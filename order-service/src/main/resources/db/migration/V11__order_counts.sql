-- How many orders were placed, so that the overview never counts the orders themselves.
CREATE TABLE order_counts (
    hour     timestamptz NOT NULL,
    -- Empty for an order without a place.
    province text        COLLATE "C" NOT NULL,
    orders   bigint      NOT NULL,
    PRIMARY KEY (hour, province)
) WITH (fillfactor = 80);

CREATE TABLE order_counts_cursor (
    one_row    boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    counted_to uuid    NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000'
);

INSERT INTO order_counts_cursor DEFAULT VALUES;
