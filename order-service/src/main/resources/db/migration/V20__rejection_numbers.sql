-- The number of the warehouse's event that rejected the shipment. A rejection from before this
-- column has 0, so any later rise of a count lifts its bar.
ALTER TABLE shipments ADD rejection_number bigint NOT NULL DEFAULT 0;
ALTER TABLE shipments ALTER rejection_number SET STATISTICS 10;
