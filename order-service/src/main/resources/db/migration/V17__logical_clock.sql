-- Puts requests, questions and answers in order without a wall clock, which can be set back.
CREATE SEQUENCE logical_clock START 2;

-- The tick at which the request was last sent. It has meaning only while asked_at is set.
ALTER TABLE shipments ADD asked_tick bigint NOT NULL DEFAULT 1;
ALTER TABLE shipments
    ALTER asked_tick SET DEFAULT nextval('logical_clock'),
    ALTER asked_tick SET STATISTICS 10;

DROP INDEX shipments_unanswered;
CREATE INDEX shipments_unanswered ON shipments (warehouse, asked_tick) WHERE asked_at IS NOT NULL;

-- Setting asked_at makes a new request, such as a cancel. The trigger runs after the update,
-- because one that runs before it would lock each row a second time on every acceptance.
CREATE FUNCTION start_request() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE shipments SET asked_tick = nextval('logical_clock')
    WHERE order_id = NEW.order_id AND id = NEW.id;
    RETURN NULL;
END
$$;

CREATE TRIGGER request_started AFTER UPDATE OF asked_at ON shipments FOR EACH ROW
    WHEN (NEW.asked_at IS NOT NULL AND NEW.asked_at IS DISTINCT FROM OLD.asked_at)
    EXECUTE FUNCTION start_request();
