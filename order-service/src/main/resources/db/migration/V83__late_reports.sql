-- Orders that changed on a report from before their warehouse's restore, which it has yet to be
-- told of. "told_in" has the numbers of the questions that carried it.
CREATE TABLE late_reports (
    warehouse text     NOT NULL,
    id        bigint   GENERATED ALWAYS AS IDENTITY,
    order_id  uuid     NOT NULL,
    told_in   bigint[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (warehouse, id)
);
