-- Set if the message is about a known shipment. The entry goes once that message has gone through.
ALTER TABLE parked
    ADD order_id         uuid,
    ADD reference        text,
    ADD shipment_id      uuid,
    -- The version that an event reports; null for a request.
    ADD shipment_version integer;

CREATE INDEX parked_by_shipment ON parked (shipment_id) WHERE shipment_id IS NOT NULL;

-- Each try of a request used to get an entry of its own. Those are linked to their shipment here,
-- and merged into the latest. The body is searched as text, since it may not be JSON.
WITH named AS MATERIALIZED (
    SELECT id, regexp_match(encode(body, 'escape'), format(
        '"type":"io\.sifang\.shipment\.(?:cancel-)?requested".*"shipmentId":"(%1$s)","orderId":"(%1$s)"',
        '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'))::uuid[] AS ids
    FROM parked WHERE exchange = 'sifang.orders')
UPDATE parked p SET order_id = s.order_id, shipment_id = s.id, reference = o.reference
FROM named, shipments s, orders o
WHERE p.id = named.id AND s.id = ids[1] AND s.order_id = ids[2] AND o.id = s.order_id;

WITH merged AS (
    SELECT shipment_id, (array_agg(id ORDER BY id DESC))[1] AS latest, sum(times) AS times,
           min(parked_at) AS first_parked_at
    FROM parked WHERE shipment_id IS NOT NULL GROUP BY shipment_id),
earlier AS (
    DELETE FROM parked p USING merged WHERE p.shipment_id = merged.shipment_id AND p.id <> latest)
UPDATE parked p SET times = merged.times, parked_at = first_parked_at,
    fingerprint = sha256(convert_to(s.warehouse || ' request ' || s.id, 'UTF8'))
FROM merged, shipments s WHERE p.id = latest AND s.order_id = p.order_id AND s.id = p.shipment_id;

DELETE FROM parked p USING shipments s
WHERE s.order_id = p.order_id AND s.id = p.shipment_id AND s.asked_at IS NULL;
