CREATE TABLE zones (
    version    integer     PRIMARY KEY,
    zones      json        NOT NULL,
    changed_at timestamptz NOT NULL,
    changed_by text        NOT NULL
);

-- The one row that every routing transaction locks, reads and writes.
CREATE TABLE board (
    one_row       boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    zones_version integer NOT NULL DEFAULT 0,
    day           date    NOT NULL DEFAULT 'epoch',
    workloads     json    NOT NULL DEFAULT '{}',
    openings      bigint  NOT NULL DEFAULT 0,
    offered       bigint  NOT NULL DEFAULT 0
);

INSERT INTO board DEFAULT VALUES;

-- A SKU is tracked once it has a row here, for any warehouse.
CREATE TABLE stock_hints (
    sku         text   COLLATE "C" NOT NULL,
    warehouse   text   COLLATE "C" NOT NULL,
    reported    bigint NOT NULL,
    version     bigint NOT NULL,
    sent        bigint NOT NULL,
    promised_at bigint NOT NULL,
    PRIMARY KEY (sku, warehouse)
) WITH (fillfactor = 80);
