-- Nearly every order is accepted a moment after it is routed. If that changes no indexed column and
-- the new row fits its page, PostgreSQL makes a heap-only update, and spares five index entries.
-- So a fresh order, which is placed and routed and nothing else, is filed as accepted already.

DROP INDEX orders_by_status;

ALTER TABLE orders ADD filed_under text COLLATE "C" NOT NULL GENERATED ALWAYS AS (
    CASE WHEN status = 'ROUTED' AND version = 2 THEN 'ACCEPTED' ELSE status END) STORED;

CREATE INDEX orders_by_filing ON orders (filed_under, id);

-- All the rows of a page are accepted at once. Set after the rewrite, so old rows stay packed.
ALTER TABLE orders SET (fillfactor = 50);

ALTER TABLE orders ALTER filed_under SET STATISTICS 10;
ANALYZE orders;
