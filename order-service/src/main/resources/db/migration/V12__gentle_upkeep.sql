-- In a flood these tables are vacuumed and analysed every minute, and orders wait for the core that
-- this takes. So the vacuum pauses five times as long, and ANALYZE samples a tenth as many rows.
-- The largest target of a table's columns and indexed expressions sets the size of its sample.

ALTER TABLE orders SET (autovacuum_vacuum_cost_delay = 10);
ALTER TABLE shipments SET (autovacuum_vacuum_cost_delay = 10);
ALTER TABLE steps SET (autovacuum_vacuum_cost_delay = 10);

DO $$
DECLARE
    target record;
BEGIN
    FOR target IN
        SELECT attrelid::regclass AS relation, attname FROM pg_attribute
        WHERE attrelid = ANY ('{orders,shipments,steps,outbox}'::regclass[])
          AND attnum > 0 AND NOT attisdropped
    LOOP
        EXECUTE format('ALTER TABLE %s ALTER %I SET STATISTICS 10', target.relation, target.attname);
    END LOOP;
END
$$;

ALTER INDEX orders_by_hold ALTER 1 SET STATISTICS 10;
ALTER INDEX orders_by_awaited_sku ALTER 1 SET STATISTICS 10;
ALTER INDEX shipments_by_tracking_number ALTER 1 SET STATISTICS 10;
