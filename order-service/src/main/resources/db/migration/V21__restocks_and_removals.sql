ALTER TABLE stock_hints
    -- False once the warehouse has removed the SKU. The row stays, so that its version outranks a
    -- count that arrives late. A SKU is tracked while any warehouse counts it.
    ADD counted        boolean NOT NULL DEFAULT true,
    ADD on_hand        bigint  NOT NULL DEFAULT 0,
    -- The number of the event in which on_hand last rose.
    ADD restock_number bigint  NOT NULL DEFAULT 0,
    -- The SKU without its case, width and surrounding space. The next migration fills it.
    ADD folded         text    COLLATE "C";

UPDATE stock_hints SET on_hand = reported WHERE reported > 0;

CREATE INDEX stock_hints_by_folded_sku ON stock_hints (folded);
