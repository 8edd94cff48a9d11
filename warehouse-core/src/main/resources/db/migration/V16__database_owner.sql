-- The regions that may use this database. A starting service narrows them to its own, or stops if
-- it is not among them. An empty list lets in any region.
CREATE TABLE database_owner (
    one_row boolean PRIMARY KEY DEFAULT true CHECK (one_row),
    regions text[]  NOT NULL
);

-- A database that is already in use shows its owner. A warehouse's key opens only that warehouse,
-- and a message names its sender, so the earliest of those decides. The shipments' regions come
-- second, because one warehouse may serve several.
INSERT INTO database_owner (regions)
SELECT coalesce(
    (SELECT ARRAY[region] FROM (
        (SELECT received_at AS at, split_part(changed_by, ':', 2) AS region FROM shipments
         WHERE changed_by LIKE 'warehouse:%' ORDER BY received_at LIMIT 1)
        UNION ALL
        SELECT counted_at, split_part(counted_by, ':', 2) FROM stock
        WHERE counted_by LIKE 'warehouse:%'
        UNION ALL
        (SELECT created_at,
                substring(encode(body, 'escape') FROM '"source":"/sifang/warehouse/([a-z0-9]+)"')
         FROM outbox WHERE exchange = 'sifang.events' ORDER BY id LIMIT 1)) signs
     WHERE region IS NOT NULL ORDER BY at LIMIT 1),
    ARRAY(SELECT DISTINCT region FROM shipments ORDER BY region));
