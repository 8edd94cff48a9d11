ALTER TABLE orders
    -- SUSPECTED if another shop had the same order, and CLEARED once a person has let it go.
    ADD duplicate          text,
    -- An operator has sent it to the recipient as given, even if that is incomplete.
    ADD recipient_approved boolean NOT NULL DEFAULT false;

ALTER TABLE orders ALTER duplicate SET STATISTICS 10, ALTER recipient_approved SET STATISTICS 10;

-- A reference is now stored without surrounding space. Those from before keep theirs, since a shop
-- may have two that differ in nothing else. The characters are those of Spaces.strip.
CREATE FUNCTION stripped(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN btrim($1, E' \t\n\r\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008'
                  || E'\u2009\u200A\u200B\u2028\u2029\u202F\u205F\u3000\uFEFF');

CREATE INDEX orders_by_padded_reference ON orders (stripped(reference))
    WHERE reference <> stripped(reference);

ALTER INDEX orders_by_padded_reference ALTER 1 SET STATISTICS 10;
