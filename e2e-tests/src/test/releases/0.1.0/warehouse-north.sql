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
INSERT INTO public.event_counter VALUES (true, 22);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'outbox', 'SQL', 'db/migration/V1__outbox.sql', 1587070359, 'warehouse_north', '2026-12-31 15:22:03.12062', 53, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'shipments', 'SQL', 'db/migration/V2__shipments.sql', -2079470057, 'warehouse_north', '2026-12-31 15:22:03.272911', 94, true);
INSERT INTO public.flyway_schema_history VALUES (3, '10', 'console sessions', 'SQL', 'db/migration/V10__console_sessions.sql', 433671432, 'warehouse_north', '2026-12-31 15:22:03.412811', 24, true);
INSERT INTO public.flyway_schema_history VALUES (4, '13', 'gentle upkeep', 'SQL', 'db/migration/V13__gentle_upkeep.sql', 1191722768, 'warehouse_north', '2026-12-31 15:22:03.476806', 15, true);
INSERT INTO public.shipments VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9374', '01a2ccb1-bd31-7081-808b-ddc770de9373', 'demo', 'OLD-first-north', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"UNCOUNTED","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:10.137245+00', NULL, 5);
INSERT INTO public.shipments VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50454', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', 'demo', 'OLD-shipped', 'north', 'SHIPPED', 2, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"TEA","quantity":3}]', 1, '{"carrier": "SF", "trackingNumber": "SF14000000001"}', NULL, '2026-12-31 15:22:10.671637+00', 'operator:local', 8);
INSERT INTO public.shipments VALUES ('01a2ccb1-c667-7711-a356-a5246c8b03d7', '01a2ccb1-c650-7534-9cf0-6118570e9830', 'demo', 'OLD-corrected', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"TEA","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:12.471567+00', NULL, 10);
INSERT INTO public.shipments VALUES ('01a2ccb1-c6c8-705e-982e-711bf73a0592', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 'demo', 'OLD-split', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"FAN","quantity":2}]', 1, NULL, NULL, '2026-12-31 15:22:12.572022+00', NULL, 12);
INSERT INTO public.shipments VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208879', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 'demo', 'OLD-partly-shipped', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', '[{"sku":"MAT","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:12.664325+00', NULL, 14);
INSERT INTO public.shipments VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602c0', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', 'demo', 'OLD-cancelling', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"CUP","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:14.601262+00', NULL, 17);
INSERT INTO public.shipments VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d57', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', 'demo', 'OLD-moving', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"CUP","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:14.685946+00', NULL, 19);
INSERT INTO public.shipments VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ee', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', 'demo', 'OLD-correcting', 'north', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', '[{"sku":"CUP","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:14.763358+00', NULL, 21);
INSERT INTO public.stock VALUES ('TEA', 47, 1, 2, '2026-12-31 15:22:08.754483+00', 'operator:local', 11);
INSERT INTO public.stock VALUES ('FAN', 4, 2, 1, '2026-12-31 15:22:09.589148+00', 'operator:local', 13);
INSERT INTO public.stock VALUES ('MAT', 1, 1, 1, '2026-12-31 15:22:09.62998+00', 'operator:local', 15);
INSERT INTO public.stock VALUES ('CUP', 50, 3, 1, '2026-12-31 15:22:09.464252+00', 'operator:local', 22);
SELECT pg_catalog.setval('public.outbox_id_seq', 22, true);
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
