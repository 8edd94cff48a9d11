-- How each shop's own columns and status words are read. The highest version holds.
CREATE TABLE import_mappings (
    shop       text        COLLATE "C" NOT NULL,
    version    integer     NOT NULL,
    mapping    json        NOT NULL,
    changed_at timestamptz NOT NULL,
    changed_by text        NOT NULL,
    PRIMARY KEY (shop, version)
);

-- Units that were closed when their order was imported, while other units of the SKU were placed.
CREATE TABLE import_left_out (
    order_id   uuid   NOT NULL,
    folded_sku text   COLLATE "C" NOT NULL,
    units      bigint NOT NULL,
    PRIMARY KEY (order_id, folded_sku)
);
