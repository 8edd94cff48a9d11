-- In a flood this table is vacuumed and analysed every minute. So that this leaves the cores to the
-- shipments, the vacuum pauses five times as long, and ANALYZE samples a tenth as many rows.

ALTER TABLE shipments SET (autovacuum_vacuum_cost_delay = 10);

DO $$
DECLARE
    target name;
BEGIN
    FOR target IN
        SELECT attname FROM pg_attribute
        WHERE attrelid = 'shipments'::regclass AND attnum > 0 AND NOT attisdropped
    LOOP
        EXECUTE format('ALTER TABLE shipments ALTER %I SET STATISTICS 10', target);
    END LOOP;
END
$$;
