-- The same for all spellings of a tracking number: case, width, spaces and hyphens do not count.
CREATE FUNCTION tracking_key(number text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(upper(normalize(number, NFKC) COLLATE "C"), '[^0-9A-Z\u4E00-\u9FFF]', '', 'g');

-- Built before the old index is dropped, so that reads go on meanwhile.
CREATE INDEX shipments_by_tracking_key ON shipments (tracking_key(tracking->>'trackingNumber'))
    WHERE tracking IS NOT NULL;

ALTER INDEX shipments_by_tracking_key ALTER 1 SET STATISTICS 10;

DROP INDEX shipments_by_tracking_number;
