-- Erasure finds a return's lines by their parcel. No other movement enters the index.
CREATE INDEX stock_movements_of_returns ON stock_movements (shipment_id) WHERE kind = 'RETURNED';
