-- The SKUs of held orders. Whether any order waits for a SKU is then one look-up in an index,
-- whatever the planner believes about how many orders are held.
CREATE TABLE held_skus (
    order_id uuid    NOT NULL,
    -- The hold names this SKU as one that there are too few of.
    lacking  boolean NOT NULL,
    sku      text    COLLATE "C" NOT NULL
);

-- Neither index has the other's columns, so that each look-up has only one to choose.
CREATE INDEX held_skus_by_sku ON held_skus (sku, lacking);
CREATE INDEX held_skus_by_order ON held_skus (order_id);

-- Triggers keep the table, so it stays right while replicas of the release before still hold and
-- release orders. Each statement here has only one possible plan, which may as well be kept.
CREATE FUNCTION list_held_skus() RETURNS trigger LANGUAGE plpgsql SET plan_cache_mode = auto AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM held_skus WHERE order_id = NEW.id;
    END IF;
    IF NEW.hold IS NOT NULL THEN
        INSERT INTO held_skus (order_id, lacking, sku)
        SELECT DISTINCT NEW.id, NEW.hold->'skus' @> to_jsonb(sku) IS TRUE, sku
        FROM json_to_recordset(NEW.items) AS (sku text);
    END IF;
    RETURN NULL;
END
$$;

DROP INDEX orders_by_awaited_sku;

CREATE TRIGGER placed_on_hold AFTER INSERT ON orders FOR EACH ROW
    WHEN (NEW.hold IS NOT NULL) EXECUTE FUNCTION list_held_skus();

CREATE TRIGGER hold_changed AFTER UPDATE OF hold, items ON orders FOR EACH ROW
    WHEN (OLD.hold IS DISTINCT FROM NEW.hold
          OR NEW.hold IS NOT NULL AND OLD.items::text <> NEW.items::text)
    EXECUTE FUNCTION list_held_skus();

INSERT INTO held_skus (order_id, lacking, sku)
SELECT DISTINCT id, hold->'skus' @> to_jsonb(sku) IS TRUE, sku
FROM orders, json_to_recordset(items) AS (sku text)
WHERE hold IS NOT NULL;
