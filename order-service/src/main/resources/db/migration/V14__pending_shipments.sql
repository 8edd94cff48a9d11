-- Finds the fresh orders that the next migration files with the accepted ones. The two are apart
-- because one transaction that locks both tables could deadlock with a running replica.
CREATE INDEX shipments_pending ON shipments (order_id) WHERE status = 'PENDING';
