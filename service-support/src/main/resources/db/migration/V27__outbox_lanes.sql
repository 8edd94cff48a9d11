-- The warehouse's queue that a message is for, or empty. Each lane is relayed on its own, so one that
-- is stuck holds up no other. The key is the only index, so no statistics can mislead the planner.
-- not_before stays only for replicas of release 0.1.0, which use it during a rolling update.
ALTER TABLE outbox ADD lane text COLLATE "C" NOT NULL DEFAULT '', DROP CONSTRAINT outbox_pkey;

UPDATE outbox SET lane = 'sifang.warehouse.' || routing_key WHERE exchange = 'sifang.orders';

ALTER TABLE outbox ADD PRIMARY KEY (lane, id), ALTER lane SET STATISTICS 10;
