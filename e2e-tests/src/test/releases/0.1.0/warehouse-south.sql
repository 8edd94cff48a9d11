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
INSERT INTO public.event_counter VALUES (true, 5);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'outbox', 'SQL', 'db/migration/V1__outbox.sql', 1587070359, 'warehouse_south', '2026-12-31 15:22:03.346721', 21, true);
INSERT INTO public.flyway_schema_history VALUES (2, '2', 'shipments', 'SQL', 'db/migration/V2__shipments.sql', -2079470057, 'warehouse_south', '2026-12-31 15:22:03.468114', 95, true);
INSERT INTO public.flyway_schema_history VALUES (3, '10', 'console sessions', 'SQL', 'db/migration/V10__console_sessions.sql', 433671432, 'warehouse_south', '2026-12-31 15:22:03.615562', 28, true);
INSERT INTO public.flyway_schema_history VALUES (4, '13', 'gentle upkeep', 'SQL', 'db/migration/V13__gentle_upkeep.sql', 1191722768, 'warehouse_south', '2026-12-31 15:22:03.673986', 20, true);
INSERT INTO public.shipments VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e59', '01a2ccb1-bda0-7400-ba0e-61961b709e58', 'demo', 'OLD-first-south', 'south', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"广东省深圳市南山区深南大道66号"}', '[{"sku":"UNCOUNTED","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:10.251199+00', NULL, 3);
INSERT INTO public.shipments VALUES ('01a2ccb1-bf05-7797-a1d2-e5f9b14a3519', '01a2ccb1-bf04-7712-83a7-25ba1a5d1636', 'demo', 'OLD-rezoned', 'south', 'ACCEPTED', 1, '{"name":"张三","phone":"13800000000"}', '{"text":"湖北省武汉市武昌区中南路99号"}', '[{"sku":"TEA","quantity":1}]', 1, NULL, NULL, '2026-12-31 15:22:10.579147+00', NULL, 4);
INSERT INTO public.stock VALUES ('CUP', 50, 0, 1, '2026-12-31 15:22:09.4848+00', 'operator:local', 2);
INSERT INTO public.stock VALUES ('TEA', 50, 1, 1, '2026-12-31 15:22:08.982221+00', 'operator:local', 5);
SELECT pg_catalog.setval('public.outbox_id_seq', 5, true);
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
