-- A SKU's digits, Latin letters and Chinese characters. SKUs that differ only by case, width or
-- surrounding space have the same key. So do a few others, which the service then tells apart.
CREATE FUNCTION sku_key(sku text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(
        lower(translate(sku COLLATE "C",
            '０１２３４５６７８９ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ',
            '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz')),
        '[^0-9a-z\u4E00-\u9FFF]', '', 'g');

ALTER TABLE stock ADD sku_key text COLLATE "C" GENERATED ALWAYS AS (sku_key(sku)) STORED;

CREATE INDEX stock_by_key ON stock (sku_key);

-- Each removal, so that it can be reported again if its event is lost.
CREATE TABLE stock_removals (
    sku           text        COLLATE "C" NOT NULL,
    -- The last version of the count. A new count goes on from it, so an old ETag never fits again.
    count_version bigint      NOT NULL,
    on_hand       bigint      NOT NULL,
    removed_at    timestamptz NOT NULL,
    removed_by    text        NOT NULL,
    event_number  bigint      NOT NULL,
    PRIMARY KEY (sku, count_version)
);

-- Open questions to the order service. The answer may reach another replica than the one that waits.
CREATE TABLE sku_questions (
    id                uuid PRIMARY KEY,
    in_use            boolean,
    tracked_elsewhere boolean
);
