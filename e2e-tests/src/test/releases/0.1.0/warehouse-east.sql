SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.console_sessions (
    token_hash text NOT NULL,
    key_hash text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.event_counter (
    one_row boolean DEFAULT true NOT NULL,
    latest bigint NOT NULL,
    CONSTRAINT event_counter_one_row_check CHECK (one_row)
);
CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    exchange text NOT NULL,
    routing_key text NOT NULL,
    headers text,
    body bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    not_before timestamp with time zone
)
WITH (vacuum_truncate='false', vacuum_index_cleanup='on');
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.shipments (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    shop text NOT NULL,
    reference text NOT NULL,
    region text NOT NULL,
    status text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    recipient json NOT NULL,
    address json NOT NULL,
    items json NOT NULL,
    line_count integer NOT NULL,
    tracking json,
    rejection json,
    received_at timestamp with time zone NOT NULL,
    changed_by text,
    event_number bigint NOT NULL
)
WITH (autovacuum_vacuum_cost_delay='10');
ALTER TABLE ONLY public.shipments ALTER COLUMN id SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN order_id SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN shop SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN reference SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN region SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN status SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN version SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN recipient SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN address SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN items SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN line_count SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN tracking SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN rejection SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN received_at SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN changed_by SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN event_number SET STATISTICS 10;
CREATE TABLE public.stock (
    sku text NOT NULL COLLATE pg_catalog."C",
    on_hand bigint NOT NULL,
    reserved bigint NOT NULL,
    count_version bigint NOT NULL,
    counted_at timestamp with time zone NOT NULL,
    counted_by text NOT NULL,
    event_number bigint NOT NULL,
    CONSTRAINT stock_on_hand_check CHECK ((on_hand >= 0)),
    CONSTRAINT stock_reserved_check CHECK ((reserved >= 0))
)
WITH (fillfactor='80');
CREATE TABLE public.stock_adjustments (
    sku text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    difference bigint NOT NULL,
    made_at timestamp with time zone NOT NULL,
    made_by text NOT NULL
);
INSERT INTO public.console_sessions VALUES ('fe3a2b6c5b61ac71d255a43538007ba5a17a81e41b0b93ea9cb0ed23a4c3b985', 'e6bc38fca295544b9bbec5fe8cb3a7cd90fe54f4e6a09126a6e069b4908e6bf2', '2027-01-01 07:22:14.525708+00');
INSERT INTO public.event_counter VALUES (true, 46);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'outbox', 'SQL', 'db/migration/V1__outbox.sql', 1587070359, 'warehouse_east', '2026-12-31 15:22:02.676336', 19, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'shipments', 'SQL', 'db/migration/V2__shipments.sql', -2079470057, 'warehouse_east', '2026-12-31 15:22:02.75044', 63, true);
INSERT INTO public.flyway_schema_history VALUES (3, '10', 'console sessions', 'SQL', 'db/migration/V10__console_sessions.sql', 433671432, 'warehouse_east', '2026-12-31 15:22:02.878537', 11, true);
INSERT INTO public.flyway_schema_history VALUES (4, '13', 'gentle upkeep', 'SQL', 'db/migration/V13__gentle_upkeep.sql', 1191722768, 'warehouse_east', '2026-12-31 15:22:02.915114', 10, true);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (46, 'sifang.events', 'shipment.east.shipped', '{"region":"east","event":"shipped","shop":"demo"}', '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132636362312d643034382d373137352d613962612d3439326131363661626530653a32222c22736f75726365223a222f736966616e672f77617265686f7573652f65617374222c2274797065223a22696f2e736966616e672e736869706d656e742e73686970706564222c227375626a656374223a2230316132636362312d643034382d373137352d613962612d343932613136366162653065222c2274696d65223a22323032362d31322d33315431353a32323a34342e3231323830305a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b22736869706d656e744964223a2230316132636362312d643034382d373137352d613962612d343932613136366162653065222c226f726465724964223a2230316132636362312d643034382d373137352d613962612d343932613136366162653064222c2273686f70223a2264656d6f222c22726567696f6e223a2265617374222c2277617265686f757365223a2265617374222c22737461747573223a2253484950504544222c2276657273696f6e223a322c226576656e744e756d626572223a34352c226279223a226f70657261746f723a6c6f63616c222c22747261636b696e67223a7b2263617272696572223a225346222c22747261636b696e674e756d626572223a2253463134303030303030303031227d2c2272656a656374696f6e223a6e756c6c2c2273746f636b223a5b5d7d7d', '2026-12-31 15:22:44.218314+00', NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (47, 'sifang.events', 'stock.east.changed', '{"event":"changed","region":"east"}', '\x7b227370656376657273696f6e223a22312e30222c226964223a22656173743a73746f636b3a3436222c22736f75726365223a222f736966616e672f77617265686f7573652f65617374222c2274797065223a22696f2e736966616e672e73746f636b2e6368616e676564222c227375626a656374223a2265617374222c2274696d65223a22323032362d31322d33315431353a32323a34342e3232383435355a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b2277617265686f757365223a2265617374222c2273746f636b223a5b7b22736b75223a22435550222c226f6e48616e64223a34382c227265736572766564223a317d5d2c226576656e744e756d626572223a34367d7d', '2026-12-31 15:22:44.23064+00', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-bb95-7297-9531-14721528b5db', '01a2ccb1-bb8e-773d-95a1-3d7723da3b20', 'demo', 'OLD-first-east', 'east', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"UNCOUNTED","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:09.744857+00', NULL, 7);
INSERT INTO public.shipments VALUES ('01a2ccb1-be9e-71ac-8ce2-6242a259861a', '01a2ccb1-be9d-7034-8f52-d412786095ab', 'demo', 'OLD-accepted', 'east', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"TEA","quantity":2}]', 1, NULL, NULL, '2026-12-31 15:22:10.479222+00', NULL, 8);
INSERT INTO public.shipments VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e9', '01a2ccb1-c353-7241-91f0-940ec04973e8', 'demo', 'OLD-cancelled', 'east', 'CANCELLED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"TEA","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:11.679066+00', NULL, 12);
INSERT INTO public.shipments VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1d', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 'demo', 'OLD-moved', 'east', 'CANCELLED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"TEA","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:12.182777+00', NULL, 16);
INSERT INTO public.shipments VALUES ('01a2ccb1-c6c8-705e-982e-711bf73a0591', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 'demo', 'OLD-split', 'east', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"FAN","quantity":4}]', 1, NULL, NULL, '2026-12-31 15:22:12.573625+00', NULL, 18);
INSERT INTO public.shipments VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208878', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 'demo', 'OLD-partly-shipped', 'east', 'SHIPPED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"MAT","quantity":1}]', 1, '{"carrier": "SF", "trackingNumber": "SF14000000001"}', NULL, '2026-12-31 15:22:12.667988+00', 'operator:local', 22);
INSERT INTO public.shipments VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c9', '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', 'demo', 'OLD-imported', 'east', 'ACCEPTED', 1, '{"name":"李四","phone":"13900000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"TEA","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:12.968232+00', NULL, 24);
INSERT INTO public.shipments VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 'demo', 'OLD-flagged', 'east', 'SHIPPED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"TEA","quantity":1}]', 1, '{"carrier": "SF", "trackingNumber": "SF14000000001"}', NULL, '2026-12-31 15:22:13.371566+00', 'operator:local', 31);
INSERT INTO public.shipments VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7d', '01a2ccb1-d094-7110-9165-8bc672b25d7c', 'demo', 'OLD-cancel-in-outbox', 'east', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"CUP","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:15.069536+00', NULL, 38);
INSERT INTO public.shipments VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee9', '01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', 'demo', 'OLD-ship-queued', 'east', 'SHIPPED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"CUP","quantity":1}]', 1, '{"carrier": "SF", "trackingNumber": "SF14000000001"}', NULL, '2026-12-31 15:22:14.839895+00', 'operator:local', 40);
INSERT INTO public.shipments VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e135', '01a2ccb1-cffd-74b0-9f64-c3eec808e134', 'demo', 'OLD-reject-queued', 'east', 'REJECTED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"CUP","quantity":1}]', 1, NULL, '{"reason": "外箱破损", "lacking": []}', '2026-12-31 15:22:14.921586+00', 'operator:local', 42);
INSERT INTO public.shipments VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0e', '01a2ccb1-d048-7175-a9ba-492a166abe0d', 'demo', 'OLD-ship-in-outbox', 'east', 'SHIPPED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"CUP","quantity":1}]', 1, '{"carrier": "SF", "trackingNumber": "SF14000000001"}', NULL, '2026-12-31 15:22:14.991529+00', 'operator:local', 45);
INSERT INTO public.stock VALUES ('POT', 0, 0, 1, '2026-12-31 15:22:09.537398+00', 'operator:local', 3);
INSERT INTO public.stock VALUES ('FAN', 4, 4, 1, '2026-12-31 15:22:09.570923+00', 'operator:local', 19);
INSERT INTO public.stock VALUES ('MAT', 0, 0, 2, '2026-12-31 15:22:09.606118+00', 'operator:local', 23);
INSERT INTO public.stock VALUES ('TEA', 49, 3, 2, '2026-12-31 15:22:08.52267+00', 'operator:local', 30);
INSERT INTO public.stock VALUES ('BOWL', 3, 0, 2, '2026-12-31 15:22:33.793274+00', 'operator:local', 44);
INSERT INTO public.stock VALUES ('CUP', 48, 1, 3, '2026-12-31 15:22:09.44844+00', 'operator:local', 46);
SELECT pg_catalog.setval('public.outbox_id_seq', 47, true);
ALTER TABLE ONLY public.console_sessions
    ADD CONSTRAINT console_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.event_counter
    ADD CONSTRAINT event_counter_pkey PRIMARY KEY (one_row);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.stock_adjustments
    ADD CONSTRAINT stock_adjustments_pkey PRIMARY KEY (sku, reference);
ALTER TABLE ONLY public.stock
    ADD CONSTRAINT stock_pkey PRIMARY KEY (sku);
CREATE INDEX console_sessions_by_expiry ON public.console_sessions USING btree (expires_at);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX shipments_by_event ON public.shipments USING btree (event_number);
CREATE INDEX shipments_by_order ON public.shipments USING btree (order_id);
CREATE INDEX shipments_by_status ON public.shipments USING btree (status, id);
