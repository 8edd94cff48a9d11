-- Apart from V17, because one transaction that locks both tables could deadlock with a running
-- replica. A tick of 0 means never. resync_asked_at and answered_through stay only for replicas of
-- release 0.1.0, which use them during a rolling update.
ALTER TABLE contacts
    ADD heard_tick    bigint NOT NULL DEFAULT 0,
    ADD question_tick bigint NOT NULL DEFAULT 0,
    -- It has dealt with every request that reached it and was sent up to this tick.
    ADD answered_tick bigint NOT NULL DEFAULT 0;

UPDATE contacts SET heard_tick = 1 WHERE heard_at IS NOT NULL;

-- The questions that await an answer. An answer repeats asked_at, which serves only as a name.
CREATE TABLE resync_questions (
    warehouse  text        NOT NULL,
    asked_at   timestamptz NOT NULL,
    -- The question queues behind every request that was sent up to this tick.
    after_tick bigint      NOT NULL,
    PRIMARY KEY (warehouse, asked_at)
);
