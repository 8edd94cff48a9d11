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
CREATE TABLE public.feed_epoch (
    one_row boolean DEFAULT true NOT NULL,
    server bigint NOT NULL,
    leap bigint NOT NULL,
    CONSTRAINT feed_epoch_one_row_check CHECK (one_row)
);
CREATE FUNCTION public.feed_position(id xid8) RETURNS xid8
    LANGUAGE sql STABLE
    RETURN (SELECT (((((feed_position.id)::text)::bigint + feed_epoch.leap))::text)::xid8 AS xid8 FROM public.feed_epoch WHERE feed_epoch.one_row);
CREATE TABLE public.board (
    one_row boolean DEFAULT true NOT NULL,
    zones_version integer DEFAULT 0 NOT NULL,
    day date DEFAULT '1970-01-01'::date NOT NULL,
    workloads json DEFAULT '{}'::json NOT NULL,
    openings bigint DEFAULT 0 NOT NULL,
    offered bigint DEFAULT 0 NOT NULL,
    CONSTRAINT board_one_row_check CHECK (one_row)
);
CREATE TABLE public.console_sessions (
    token_hash text NOT NULL,
    key_hash text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.contacts (
    warehouse text NOT NULL,
    received int8multirange DEFAULT '{}'::int8multirange NOT NULL,
    announced bigint DEFAULT 0 NOT NULL,
    due bigint DEFAULT 0 NOT NULL,
    heard_at timestamp with time zone,
    resync_asked_at timestamp with time zone,
    answered_through timestamp with time zone
);
CREATE TABLE public.deliveries (
    id uuid NOT NULL,
    webhook_id uuid NOT NULL,
    order_id uuid NOT NULL,
    version integer NOT NULL,
    state text DEFAULT 'PENDING'::text NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    trying_since timestamp with time zone,
    attempted_at timestamp with time zone,
    http_status integer,
    fault text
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
CREATE TABLE public.order_counts (
    hour timestamp with time zone NOT NULL,
    province text NOT NULL COLLATE pg_catalog."C",
    orders bigint NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.order_counts_cursor (
    one_row boolean DEFAULT true NOT NULL,
    counted_to uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    CONSTRAINT order_counts_cursor_one_row_check CHECK (one_row)
);
CREATE TABLE public.orders (
    id uuid NOT NULL,
    placed_at timestamp with time zone NOT NULL,
    phone_key bigint NOT NULL,
    version integer NOT NULL,
    zones_version integer NOT NULL,
    line_count integer NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    shop text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    recipient json NOT NULL,
    address json NOT NULL,
    first_address json,
    items json NOT NULL,
    place json,
    hold jsonb,
    change json,
    attention text,
    filed_under text GENERATED ALWAYS AS (
CASE
    WHEN ((status = 'ROUTED'::text) AND (version = 2)) THEN 'ACCEPTED'::text
    ELSE status
END) STORED NOT NULL COLLATE pg_catalog."C"
)
WITH (autovacuum_vacuum_cost_delay='10', fillfactor='50');
ALTER TABLE ONLY public.orders ALTER COLUMN id SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN placed_at SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN phone_key SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN version SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN zones_version SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN line_count SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN cancelled SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN shop SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN reference SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN status SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN recipient SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN address SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN first_address SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN items SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN place SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN hold SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN change SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN attention SET STATISTICS 10;
ALTER TABLE ONLY public.orders ALTER COLUMN filed_under SET STATISTICS 10;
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
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN exchange SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN routing_key SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN headers SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN body SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN created_at SET STATISTICS 10;
ALTER TABLE ONLY public.outbox ALTER COLUMN not_before SET STATISTICS 10;
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.parked (
    id uuid NOT NULL,
    exchange text NOT NULL,
    routing_key text NOT NULL,
    body bytea NOT NULL,
    cause text NOT NULL,
    fingerprint bytea NOT NULL,
    times integer NOT NULL,
    parked_at timestamp with time zone NOT NULL
);
CREATE TABLE public.shipments (
    id uuid NOT NULL,
    order_id uuid NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    asked_at timestamp with time zone,
    recalled_at timestamp with time zone,
    times_asked integer NOT NULL,
    version integer NOT NULL,
    forced boolean DEFAULT false NOT NULL,
    bars_warehouse boolean DEFAULT false NOT NULL,
    region text NOT NULL COLLATE pg_catalog."C",
    warehouse text NOT NULL COLLATE pg_catalog."C",
    status text NOT NULL,
    items json NOT NULL,
    tracked json NOT NULL,
    reason text NOT NULL,
    tracking json
)
WITH (autovacuum_vacuum_cost_delay='10');
ALTER TABLE ONLY public.shipments ALTER COLUMN id SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN order_id SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN sent_at SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN asked_at SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN recalled_at SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN times_asked SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN version SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN forced SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN bars_warehouse SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN region SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN warehouse SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN status SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN items SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN tracked SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN reason SET STATISTICS 10;
ALTER TABLE ONLY public.shipments ALTER COLUMN tracking SET STATISTICS 10;
CREATE TABLE public.steps (
    order_id uuid NOT NULL,
    transaction xid8 DEFAULT public.feed_position(pg_current_xact_id()) NOT NULL,
    at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    zones_version integer,
    shipment_id uuid,
    shop text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL,
    actor text NOT NULL,
    event text NOT NULL,
    why text NOT NULL,
    status text NOT NULL,
    region text,
    carrier text,
    tracking_number text
)
WITH (autovacuum_vacuum_cost_delay='10');
ALTER TABLE ONLY public.steps ALTER COLUMN order_id SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN transaction SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN at SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN version SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN zones_version SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN shipment_id SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN shop SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN reference SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN actor SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN event SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN why SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN status SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN region SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN carrier SET STATISTICS 10;
ALTER TABLE ONLY public.steps ALTER COLUMN tracking_number SET STATISTICS 10;
CREATE TABLE public.stock_hints (
    sku text NOT NULL COLLATE pg_catalog."C",
    warehouse text NOT NULL COLLATE pg_catalog."C",
    reported bigint NOT NULL,
    version bigint NOT NULL,
    sent bigint NOT NULL,
    promised_at bigint NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    shop text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    secret text NOT NULL,
    enabled boolean NOT NULL,
    cursor text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.zones (
    version integer NOT NULL,
    zones json NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    changed_by text NOT NULL
);
INSERT INTO public.board VALUES (true, 2, '2026-12-31', '{"east":{"paused":false,"dailyLimit":null,"sentToday":11,"unshipped":9,"promisedAt":0},"south":{"paused":true,"dailyLimit":500,"sentToday":2,"unshipped":2,"promisedAt":0},"west":{"paused":false,"dailyLimit":null,"sentToday":3,"unshipped":2,"promisedAt":0},"north":{"paused":false,"dailyLimit":null,"sentToday":9,"unshipped":8,"promisedAt":0}}', 5, 5);
INSERT INTO public.contacts VALUES ('east', '{[1,40)}', 39, 39, '2026-12-31 15:22:31.082021+00', '2026-12-31 15:22:13.003092+00', '2026-12-31 15:22:13.003092+00');
INSERT INTO public.contacts VALUES ('north', '{[1,23)}', 9, 22, '2026-12-31 15:22:15.02735+00', '2026-12-31 15:22:43.0289+00', '2026-12-31 15:22:13.027776+00');
INSERT INTO public.contacts VALUES ('south', '{[1,6)}', 5, 5, '2026-12-31 15:22:16.01426+00', '2026-12-31 15:22:43.091901+00', NULL);
INSERT INTO public.contacts VALUES ('west', '{[1,16)}', 11, 15, '2026-12-31 15:22:16.012162+00', '2026-12-31 15:22:43.100653+00', NULL);
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13febf', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf04-7712-83a7-25ba1a5d1636', 1, 'PENDING', '2026-12-31 15:23:10.063256+00', 2, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13feb9', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be35-705b-afe4-7e7bafabae36', 1, 'PENDING', '2026-12-31 15:23:11.747256+00', 2, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13febd', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be9d-7034-8f52-d412786095ab', 2, 'PENDING', '2026-12-31 15:23:08.959256+00', 2, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c1bc-731d-9deb-297b356003b9', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', 4, 'PENDING', '2026-12-31 15:23:09.271256+00', 2, '2026-12-31 15:22:11.262089+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c1bc-731d-9deb-297b356003ba', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', 1, 'PENDING', '2026-12-31 15:23:11.391256+00', 2, '2026-12-31 15:22:11.262089+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c1bc-731d-9deb-297b356003bc', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', 3, 'PENDING', '2026-12-31 15:23:10.888256+00', 2, '2026-12-31 15:22:11.262089+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3c4-7677-b711-de9951723f61', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', 4, 'PENDING', '2026-12-31 15:23:05.073256+00', 2, '2026-12-31 15:22:11.781835+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3c4-7677-b711-de9951723f62', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', 5, 'PENDING', '2026-12-31 15:23:08.219256+00', 2, '2026-12-31 15:22:11.781835+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3c4-7677-b711-de9951723f63', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 1, 'PENDING', '2026-12-31 15:23:08.722256+00', 2, '2026-12-31 15:22:11.781835+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3c4-7677-b711-de9951723f64', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 2, 'PENDING', '2026-12-31 15:23:04.882256+00', 2, '2026-12-31 15:22:11.781835+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3c4-7677-b711-de9951723f65', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 3, 'PENDING', '2026-12-31 15:23:13.070256+00', 2, '2026-12-31 15:22:11.781835+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c3d4-775a-bc88-3d2a0f3ce14a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 4, 'PENDING', '2026-12-31 15:23:10.311256+00', 2, '2026-12-31 15:22:11.798181+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b07', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 5, 'PENDING', '2026-12-31 15:23:11.158256+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b0a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 2, 'PENDING', '2026-12-31 15:23:05.558256+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b0c', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 4, 'PENDING', '2026-12-31 15:23:06.018256+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c610-7789-b4da-eee3004339cc', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 7, 'PENDING', '2026-12-31 15:23:06.319256+00', 2, '2026-12-31 15:22:12.369297+00', '2026-12-31 15:22:29.455256+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 2, 'PENDING', '2026-12-31 15:23:09.783987+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.617987+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b08', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c353-7241-91f0-940ec04973e8', 6, 'PENDING', '2026-12-31 15:23:09.188315+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b09', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 1, 'PENDING', '2026-12-31 15:23:07.630315+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5df-715c-8fd0-2b5bbcd50b0b', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 3, 'PENDING', '2026-12-31 15:23:05.117315+00', 2, '2026-12-31 15:22:12.32088+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5ff-75ee-b709-bd404045224e', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 5, 'PENDING', '2026-12-31 15:23:04.197315+00', 2, '2026-12-31 15:22:12.352776+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c5ff-75ee-b709-bd404045224f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c545-767a-a085-a34fac51fd1c', 6, 'PENDING', '2026-12-31 15:23:05.452315+00', 2, '2026-12-31 15:22:12.352776+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b64', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 2, 'PENDING', '2026-12-31 15:23:08.694315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b65', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 3, 'PENDING', '2026-12-31 15:23:07.494315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b66', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 4, 'PENDING', '2026-12-31 15:23:10.682315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6e', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 1, 'PENDING', '2026-12-31 15:23:07.711315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 2, 'PENDING', '2026-12-31 15:23:09.522315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b70', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 3, 'PENDING', '2026-12-31 15:23:04.105315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b71', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 4, 'PENDING', '2026-12-31 15:23:09.453315+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b73', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 6, 'PENDING', '2026-12-31 15:23:09.886315+00', 2, '2026-12-31 15:22:12.886659+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d76', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8dc-7125-b654-6bd810e89388', 1, 'PENDING', '2026-12-31 15:23:09.469315+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d84', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 2, 'PENDING', '2026-12-31 15:23:07.024315+00', 2, '2026-12-31 15:22:13.409754+00', '2026-12-31 15:22:29.630315+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6c', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 4, 'PENDING', '2026-12-31 15:23:04.814958+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.682958+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d80', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c911-7698-affe-6b392af332f9', 3, 'PENDING', '2026-12-31 15:23:03.799064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b63', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 1, 'PENDING', '2026-12-31 15:23:04.139064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b67', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 5, 'PENDING', '2026-12-31 15:23:06.598064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b68', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c650-7534-9cf0-6118570e9830', 6, 'PENDING', '2026-12-31 15:23:09.498064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b69', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 1, 'PENDING', '2026-12-31 15:23:06.360064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6b', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 3, 'PENDING', '2026-12-31 15:23:04.889064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-41f7-74fd-9d4e-e73003aed3e8', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d094-7110-9165-8bc672b25d7c', 4, 'PENDING', '2026-12-31 15:22:48.603526+00', 1, '2026-12-31 15:22:44.089526+00', '2026-12-31 15:22:44.089526+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b6d', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', 5, 'PENDING', '2026-12-31 15:23:08.851064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c80c-73e6-b1aa-e1eb65a05b72', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c72c-726c-ad70-ebc6af208877', 5, 'PENDING', '2026-12-31 15:23:04.025064+00', 2, '2026-12-31 15:22:12.877304+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d74', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', 2, 'PENDING', '2026-12-31 15:23:04.640064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d75', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', 3, 'PENDING', '2026-12-31 15:23:07.061064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d77', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8dc-7125-b654-6bd810e89388', 2, 'PENDING', '2026-12-31 15:23:04.761064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7d', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c906-7442-8a5d-2925f4a45fad', 2, 'PENDING', '2026-12-31 15:23:04.797064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d81', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c911-7698-affe-6b392af332f9', 4, 'PENDING', '2026-12-31 15:23:09.787064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d82', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c911-7698-affe-6b392af332f9', 5, 'PENDING', '2026-12-31 15:23:06.807064+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d85', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 3, 'PENDING', '2026-12-31 15:23:05.625064+00', 2, '2026-12-31 15:22:13.409754+00', '2026-12-31 15:22:29.690064+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d78', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8ec-75a5-be31-6f8ff9f1eefd', 1, 'PENDING', '2026-12-31 15:23:08.634715+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.711715+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7e', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c911-7698-affe-6b392af332f9', 1, 'PENDING', '2026-12-31 15:23:05.842715+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.711715+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d73', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', 1, 'PENDING', '2026-12-31 15:23:04.775324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-cc20-7230-b396-4814308cb9c6', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 5, 'PENDING', '2026-12-31 15:23:05.858324+00', 2, '2026-12-31 15:22:13.921441+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7b', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8fc-7543-905a-6cbf3a7f9b85', 2, 'PENDING', '2026-12-31 15:23:06.187324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-cc20-7230-b396-4814308cb9c5', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 4, 'PENDING', '2026-12-31 15:23:05.644324+00', 2, '2026-12-31 15:22:13.921441+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d8e', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', 1, 'PENDING', '2026-12-31 15:23:05.830324+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d9b', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cffd-74b0-9f64-c3eec808e134', 2, 'PENDING', '2026-12-31 15:23:06.628324+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c911-7698-affe-6b392af332f9', 2, 'PENDING', '2026-12-31 15:23:04.836324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-cc20-7230-b396-4814308cb9c7', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 6, 'PENDING', '2026-12-31 15:23:01.558324+00', 2, '2026-12-31 15:22:13.921441+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-cc20-7230-b396-4814308cb9c9', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 8, 'PENDING', '2026-12-31 15:23:04.770324+00', 2, '2026-12-31 15:22:13.921441+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7c', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c906-7442-8a5d-2925f4a45fad', 1, 'PENDING', '2026-12-31 15:23:04.931324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d83', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 1, 'PENDING', '2026-12-31 15:23:03.298324+00', 2, '2026-12-31 15:22:13.409754+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d7a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8fc-7543-905a-6cbf3a7f9b85', 1, 'PENDING', '2026-12-31 15:23:03.738324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-cc20-7230-b396-4814308cb9c8', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', 7, 'PENDING', '2026-12-31 15:23:03.531324+00', 2, '2026-12-31 15:22:13.921441+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-ca18-7458-8650-775883595d79', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c8ec-75a5-be31-6f8ff9f1eefd', 2, 'PENDING', '2026-12-31 15:23:04.268324+00', 2, '2026-12-31 15:22:13.401596+00', '2026-12-31 15:22:29.725324+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d94', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', 1, 'PENDING', '2026-12-31 15:22:59.457954+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.738954+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d90', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', 3, 'PENDING', '2026-12-31 15:23:01.558954+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.738954+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-41f7-74fd-9d4e-e73003aed3e6', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', 1, 'PENDING', '2026-12-31 15:22:48.938526+00', 1, '2026-12-31 15:22:44.089526+00', '2026-12-31 15:22:44.089526+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d97', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', 1, 'PENDING', '2026-12-31 15:23:06.234262+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.769262+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d93', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', 3, 'PENDING', '2026-12-31 15:23:04.407676+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d92', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', 2, 'PENDING', '2026-12-31 15:23:03.489676+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d91', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', 1, 'PENDING', '2026-12-31 15:23:01.354676+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a60', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d094-7110-9165-8bc672b25d7c', 1, 'PENDING', '2026-12-31 15:23:00.046676+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d98', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', 2, 'PENDING', '2026-12-31 15:23:04.533676+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d8f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', 2, 'PENDING', '2026-12-31 15:23:03.380676+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d96', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', 3, 'PENDING', '2026-12-31 15:23:02.762676+00', 2, '2026-12-31 15:22:14.961032+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a62', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d094-7110-9165-8bc672b25d7c', 3, 'PENDING', '2026-12-31 15:23:02.113676+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a64', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d0e4-74e2-a9b8-163803b9d576', 2, 'PENDING', '2026-12-31 15:23:02.839676+00', 2, '2026-12-31 15:22:15.48272+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d9c', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cffd-74b0-9f64-c3eec808e134', 3, 'PENDING', '2026-12-31 15:23:06.412676+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d99', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', 3, 'PENDING', '2026-12-31 15:23:04.277676+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a5e', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d048-7175-a9ba-492a166abe0d', 2, 'PENDING', '2026-12-31 15:23:02.116676+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d9a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cffd-74b0-9f64-c3eec808e134', 1, 'PENDING', '2026-12-31 15:23:00.440676+00', 2, '2026-12-31 15:22:14.962613+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d027-7611-88d5-3b0816301d95', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', 2, 'PENDING', '2026-12-31 15:23:01.509676+00', 2, '2026-12-31 15:22:14.952238+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a63', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d0e4-74e2-a9b8-163803b9d576', 1, 'PENDING', '2026-12-31 15:23:01.801676+00', 2, '2026-12-31 15:22:15.480329+00', '2026-12-31 15:22:29.781676+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a5d', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d048-7175-a9ba-492a166abe0d', 1, 'PENDING', '2026-12-31 15:23:00.650099+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.796099+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a5f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d048-7175-a9ba-492a166abe0d', 3, 'PENDING', '2026-12-31 15:23:03.631099+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.796099+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-d22e-75f7-b828-00b43cec1a61', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-d094-7110-9165-8bc672b25d7c', 2, 'PENDING', '2026-12-31 15:23:03.114099+00', 2, '2026-12-31 15:22:15.471608+00', '2026-12-31 15:22:29.796099+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd5c-74e2-8f3d-93ac1a80aa60', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bb8e-773d-95a1-3d7723da3b20', 2, 'PENDING', '2026-12-31 15:23:14.009209+00', 3, '2026-12-31 15:22:10.143726+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd5c-74e2-8f3d-93ac1a80aa61', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bb8e-773d-95a1-3d7723da3b20', 3, 'PENDING', '2026-12-31 15:23:18.102209+00', 3, '2026-12-31 15:22:10.143726+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-41f7-74fd-9d4e-e73003aed3e7', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', 2, 'PENDING', '2026-12-31 15:22:48.482526+00', 1, '2026-12-31 15:22:44.089526+00', '2026-12-31 15:22:44.089526+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13fec1', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf04-7712-83a7-25ba1a5d1636', 3, 'PENDING', '2026-12-31 15:23:13.107209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13fec0', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf04-7712-83a7-25ba1a5d1636', 2, 'PENDING', '2026-12-31 15:23:15.982209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd93-7658-b8a7-19493de5b679', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bd31-7081-808b-ddc770de9373', 3, 'PENDING', '2026-12-31 15:23:15.341209+00', 3, '2026-12-31 15:22:10.197132+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bda9-7234-8a17-4fa9459b7c8a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bda0-7400-ba0e-61961b709e58', 2, 'PENDING', '2026-12-31 15:23:13.033209+00', 3, '2026-12-31 15:22:10.220169+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13febb', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be35-705b-afe4-7e7bafabae36', 3, 'PENDING', '2026-12-31 15:23:15.112209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13febc', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be9d-7034-8f52-d412786095ab', 1, 'PENDING', '2026-12-31 15:23:17.297209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13fec4', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', 3, 'PENDING', '2026-12-31 15:23:15.676209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13fec2', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', 1, 'PENDING', '2026-12-31 15:23:13.801209+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-c1bc-731d-9deb-297b356003bb', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', 2, 'PENDING', '2026-12-31 15:23:14.263209+00', 3, '2026-12-31 15:22:11.262089+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd5c-74e2-8f3d-93ac1a80aa5f', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bb8e-773d-95a1-3d7723da3b20', 1, 'PENDING', '2026-12-31 15:23:14.233209+00', 3, '2026-12-31 15:22:10.143726+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd5c-74e2-8f3d-93ac1a80aa63', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bd31-7081-808b-ddc770de9373', 2, 'PENDING', '2026-12-31 15:23:12.797209+00', 3, '2026-12-31 15:22:10.143726+00', '2026-12-31 15:22:29.809209+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13feb8', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bda0-7400-ba0e-61961b709e58', 3, 'PENDING', '2026-12-31 15:23:12.886155+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.825155+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bd5c-74e2-8f3d-93ac1a80aa62', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bd31-7081-808b-ddc770de9373', 1, 'PENDING', '2026-12-31 15:23:13.732155+00', 3, '2026-12-31 15:22:10.143726+00', '2026-12-31 15:22:29.825155+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13febe', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be9d-7034-8f52-d412786095ab', 3, 'PENDING', '2026-12-31 15:23:10.349155+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.825155+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13fec3', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', 2, 'PENDING', '2026-12-31 15:23:10.096155+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.825155+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bfae-73cb-94ee-db467a13feba', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-be35-705b-afe4-7e7bafabae36', 2, 'PENDING', '2026-12-31 15:23:09.360155+00', 3, '2026-12-31 15:22:10.736086+00', '2026-12-31 15:22:29.825155+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb1-bda9-7234-8a17-4fa9459b7c89', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-bda0-7400-ba0e-61961b709e58', 1, 'PENDING', '2026-12-31 15:23:14.728714+00', 3, '2026-12-31 15:22:10.220169+00', '2026-12-31 15:22:29.837714+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-0c56-7260-8231-e7ae2b23f286', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', 4, 'PENDING', '2026-12-31 15:23:13.009701+00', 2, '2026-12-31 15:22:30.360789+00', '2026-12-31 15:22:43.408701+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-0c56-7260-8231-e7ae2b23f28a', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb2-0b15-7742-ae6d-9291f89107b9', 2, 'PENDING', '2026-12-31 15:23:11.665701+00', 2, '2026-12-31 15:22:30.360789+00', '2026-12-31 15:22:43.408701+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-0c56-7260-8231-e7ae2b23f289', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb2-0b15-7742-ae6d-9291f89107b9', 1, 'PENDING', '2026-12-31 15:23:13.745701+00', 2, '2026-12-31 15:22:30.360789+00', '2026-12-31 15:22:43.408701+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-0c56-7260-8231-e7ae2b23f288', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', 4, 'PENDING', '2026-12-31 15:23:15.822701+00', 2, '2026-12-31 15:22:30.360789+00', '2026-12-31 15:22:43.408701+00', NULL, 'No connection could be made');
INSERT INTO public.deliveries VALUES ('01a2ccb2-0c56-7260-8231-e7ae2b23f287', '01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', 4, 'PENDING', '2026-12-31 15:23:14.427701+00', 2, '2026-12-31 15:22:30.360789+00', '2026-12-31 15:22:43.408701+00', NULL, 'No connection could be made');
INSERT INTO public.feed_epoch VALUES (true, 7725488723059699365, 0);
INSERT INTO public.flyway_schema_history VALUES (1, '1', 'outbox', 'SQL', 'db/migration/V1__outbox.sql', 1587070359, 'order_service', '2026-12-31 15:22:04.234621', 37, true);
INSERT INTO public.flyway_schema_history VALUES (2, '3', 'orders', 'SQL', 'db/migration/V3__orders.sql', 1946186114, 'order_service', '2026-12-31 15:22:04.377658', 172, true);
INSERT INTO public.flyway_schema_history VALUES (3, '4', 'routing', 'SQL', 'db/migration/V4__routing.sql', -534594387, 'order_service', '2026-12-31 15:22:04.623932', 42, true);
INSERT INTO public.flyway_schema_history VALUES (4, '6', 'webhooks', 'SQL', 'db/migration/V6__webhooks.sql', 1906523932, 'order_service', '2026-12-31 15:22:04.687505', 32, true);
INSERT INTO public.flyway_schema_history VALUES (5, '10', 'console sessions', 'SQL', 'db/migration/V10__console_sessions.sql', 433671432, 'order_service', '2026-12-31 15:22:04.736628', 23, true);
INSERT INTO public.flyway_schema_history VALUES (6, '11', 'order counts', 'SQL', 'db/migration/V11__order_counts.sql', 865422480, 'order_service', '2026-12-31 15:22:04.776391', 25, true);
INSERT INTO public.flyway_schema_history VALUES (7, '12', 'gentle upkeep', 'SQL', 'db/migration/V12__gentle_upkeep.sql', 2124881164, 'order_service', '2026-12-31 15:22:04.813963', 9, true);
INSERT INTO public.flyway_schema_history VALUES (8, '14', 'pending shipments', 'SQL', 'db/migration/V14__pending_shipments.sql', 892169150, 'order_service', '2026-12-31 15:22:04.844491', 13, true);
INSERT INTO public.flyway_schema_history VALUES (9, '15', 'accepting in place', 'SQL', 'db/migration/V15__accepting_in_place.sql', 813695299, 'order_service', '2026-12-31 15:22:04.877903', 34, true);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '42', 1);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '44', 1);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '81', 1);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '51', 3);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '', 2);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '11', 6);
INSERT INTO public.order_counts VALUES ('2026-12-31 15:00:00+00', '33', 14);
INSERT INTO public.order_counts_cursor VALUES (true, '01a2ccb1-d0e4-74e2-a9b8-163803b9d576');
INSERT INTO public.orders VALUES ('01a2ccb1-bb8e-773d-95a1-3d7723da3b20', '2026-12-31 15:22:09.678274+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-first-east', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"UNCOUNTED","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9373', '2026-12-31 15:22:10.097182+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-first-north', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', NULL, '[{"sku":"UNCOUNTED","quantity":1}]', '{"provinceCode":"11","divisionCode":"110108","province":"北京市","city":"北京市","district":"海淀区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e58', '2026-12-31 15:22:10.208396+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-first-south', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"广东省深圳市南山区深南大道66号"}', NULL, '[{"sku":"UNCOUNTED","quantity":1}]', '{"provinceCode":"44","divisionCode":"440305","province":"广东省","city":"深圳市","district":"南山区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-be35-705b-afe4-7e7bafabae36', '2026-12-31 15:22:10.3579+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-first-west', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"四川省成都市锦江区春熙路25号"}', NULL, '[{"sku":"UNCOUNTED","quantity":1}]', '{"provinceCode":"51","divisionCode":"510104","province":"四川省","city":"成都市","district":"锦江区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-be9d-7034-8f52-d412786095ab', '2026-12-31 15:22:10.461404+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-accepted', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"TEA","quantity":2}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-bf04-7712-83a7-25ba1a5d1636', '2026-12-31 15:22:10.564673+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-rezoned', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"湖北省武汉市武昌区中南路99号"}', NULL, '[{"sku":"TEA","quantity":1}]', '{"provinceCode":"42","divisionCode":"420106","province":"湖北省","city":"武汉市","district":"武昌区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '2026-12-31 15:22:11.155424+00', 13800000000, 5, 2, 1, false, 'demo', 'OLD-delivered', 'DELIVERED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "四川省成都市锦江区春熙路25号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"TEA","quantity":1}]', '{"city": "成都市", "district": "锦江区", "province": "四川省", "divisionCode": "510104", "provinceCode": "51"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '2026-12-31 15:22:10.657512+00', 13800000000, 4, 2, 1, false, 'demo', 'OLD-shipped', 'SHIPPED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "北京市海淀区中关村大街27号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"TEA","quantity":3}]', '{"city": "北京市", "district": "海淀区", "province": "北京市", "divisionCode": "110108", "provinceCode": "11"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '2026-12-31 15:22:11.667254+00', 13800000000, 6, 2, 1, true, 'demo', 'OLD-cancelled', 'CANCELLED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"TEA","quantity":1}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '2026-12-31 15:22:12.165143+00', 13800000000, 7, 2, 1, false, 'demo', 'OLD-moved', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"TEA","quantity":1}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '2026-12-31 15:22:12.432446+00', 13800000000, 6, 2, 1, false, 'demo', 'OLD-corrected', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "北京市海淀区中关村大街27号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', '{"city": null, "text": "不知道", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', '[{"sku":"TEA","quantity":1}]', '{"city": "北京市", "district": "海淀区", "province": "北京市", "divisionCode": "110108", "provinceCode": "11"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '2026-12-31 15:22:12.546322+00', 13800000000, 5, 2, 1, false, 'demo', 'OLD-split', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"FAN","quantity":6}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '2026-12-31 15:22:12.652292+00', 13800000000, 6, 2, 1, false, 'demo', 'OLD-partly-shipped', 'PARTLY_SHIPPED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"MAT","quantity":2}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', '2026-12-31 15:22:12.956639+00', 13900000000, 3, 2, 1, false, 'demo', 'OLD-imported', 'ACCEPTED', '{"name":"李四","phone":"13900000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"TEA","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c8dc-7125-b654-6bd810e89388', '2026-12-31 15:22:13.084081+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-unknown', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"text":"无名巷7号"}', NULL, '[{"sku":"TEA","quantity":1}]', NULL, '{"skus": [], "detail": "The address names no known province, city or county", "reason": "UNKNOWN_ADDRESS", "candidates": []}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c8ec-75a5-be31-6f8ff9f1eefd', '2026-12-31 15:22:13.100445+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-ambiguous', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"text":"南山区建设路1号"}', NULL, '[{"sku":"TEA","quantity":1}]', NULL, '{"skus": [], "detail": "The address fits places that share no warehouse: 黑龙江省鹤岗市南山区 or 广东省深圳市南山区", "reason": "AMBIGUOUS_ADDRESS", "candidates": [{"city": "鹤岗市", "district": "南山区", "province": "黑龙江省", "divisionCode": "230404", "provinceCode": "23"}, {"city": "深圳市", "district": "南山区", "province": "广东省", "divisionCode": "440305", "provinceCode": "44"}]}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c8fc-7543-905a-6cbf3a7f9b85', '2026-12-31 15:22:13.116147+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-outside', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"text":"香港特别行政区九龙弥敦道100号"}', NULL, '[{"sku":"TEA","quantity":1}]', '{"provinceCode":"81","divisionCode":"810000","province":"香港特别行政区","city":null,"district":null}', '{"skus": [], "detail": "香港特别行政区 is in no zone", "reason": "OUTSIDE_COVERAGE", "candidates": []}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c906-7442-8a5d-2925f4a45fad', '2026-12-31 15:22:13.125788+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-out-of-stock', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"POT","quantity":2}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', '{"skus": ["POT"], "detail": "Too few of POT: east lacks POT; south is paused; north lacks POT; west lacks POT", "reason": "OUT_OF_STOCK", "candidates": []}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '2026-12-31 15:22:13.13786+00', 13800000000, 5, 2, 1, false, 'demo', 'OLD-no-warehouse', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "四川省成都市锦江区春熙路25号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"SILK","quantity":1}]', '{"city": "成都市", "district": "锦江区", "province": "四川省", "divisionCode": "510104", "provinceCode": "51"}', '{"skus": ["SILK"], "detail": "No warehouse can take it: west has rejected it; south is paused; north lacks SILK; east lacks SILK", "reason": "NO_WAREHOUSE", "candidates": []}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '2026-12-31 15:22:14.753281+00', 13800000000, 4, 2, 1, false, 'demo', 'OLD-correcting', 'ROUTED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "北京市海淀区中关村大街27号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"CUP","quantity":1}]', '{"city": "北京市", "district": "海淀区", "province": "北京市", "divisionCode": "110108", "provinceCode": "11"}', NULL, '{"by": "operator:local", "kind": "CORRECTION", "address": {"city": null, "text": "四川省成都市锦江区春熙路25号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}, "recalled": ["01a2ccb1-cf61-7056-b760-4a2e4532d9ee"]}', NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '2026-12-31 15:22:13.361959+00', 13800000000, 8, 2, 1, true, 'demo', 'OLD-flagged', 'SHIPPED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"TEA","quantity":1}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, NULL, 'east had shipped after all, though its shipment was forced away', DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d56', '2026-12-31 15:22:14.676218+00', 13800000000, 4, 2, 1, false, 'demo', 'OLD-moving', 'ROUTED', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "北京市海淀区中关村大街27号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"CUP","quantity":1}]', '{"city": "北京市", "district": "海淀区", "province": "北京市", "divisionCode": "110108", "provinceCode": "11"}', NULL, '{"by": "operator:local", "kind": "MOVE", "region": {"name": "east"}, "recalled": ["01a2ccb1-cf14-7011-ad23-d25a6e472d57"]}', NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', '2026-12-31 15:22:14.832435+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-ship-queued', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"CUP","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e134', '2026-12-31 15:22:14.909353+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-reject-queued', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"CUP","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602bf', '2026-12-31 15:22:14.593676+00', 13800000000, 4, 2, 1, false, 'demo', 'OLD-cancelling', 'CANCELLING', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "北京市海淀区中关村大街27号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"CUP","quantity":1}]', '{"city": "北京市", "district": "海淀区", "province": "北京市", "divisionCode": "110108", "provinceCode": "11"}', NULL, '{"by": "operator:local", "kind": "CANCEL", "recalled": ["01a2ccb1-cec1-77d6-bd94-06ff679602c0"]}', NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0d', '2026-12-31 15:22:14.98402+00', 13800000000, 3, 2, 1, false, 'demo', 'OLD-ship-in-outbox', 'ACCEPTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"CUP","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-d0e4-74e2-a9b8-163803b9d576', '2026-12-31 15:22:15.139914+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-count-queued', 'ON_HOLD', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"BOWL","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', '{"skus": ["BOWL"], "detail": "Too few of BOWL: east lacks BOWL; south is paused; north lacks BOWL; west lacks BOWL", "reason": "OUT_OF_STOCK", "candidates": []}', NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb2-0b15-7742-ae6d-9291f89107b9', '2026-12-31 15:22:30.036696+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-request-queued', 'ROUTED', '{"name":"张三","phone":"13800000000"}', '{"text":"北京市海淀区中关村大街27号"}', NULL, '[{"sku":"CUP","quantity":1}]', '{"provinceCode":"11","divisionCode":"110108","province":"北京市","city":"北京市","district":"海淀区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', '2026-12-31 15:22:43.55153+00', 13800000000, 2, 2, 1, false, 'demo', 'OLD-request-in-outbox', 'ROUTED', '{"name":"张三","phone":"13800000000"}', '{"text":"浙江省杭州市西湖区文三路90号"}', NULL, '[{"sku":"CUP","quantity":1}]', '{"provinceCode":"33","divisionCode":"330106","province":"浙江省","city":"杭州市","district":"西湖区"}', NULL, NULL, NULL, DEFAULT);
INSERT INTO public.orders VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7c', '2026-12-31 15:22:15.060549+00', 13800000000, 4, 2, 1, false, 'demo', 'OLD-cancel-in-outbox', 'CANCELLING', '{"name":"张三","phone":"13800000000"}', '{"city": null, "text": "浙江省杭州市西湖区文三路90号", "street": null, "country": null, "district": null, "province": null, "postalCode": null}', NULL, '[{"sku":"CUP","quantity":1}]', '{"city": "杭州市", "district": "西湖区", "province": "浙江省", "divisionCode": "330106", "provinceCode": "33"}', NULL, '{"by": "operator:local", "kind": "CANCEL", "recalled": ["01a2ccb1-d094-7110-9165-8bc672b25d7d"]}', NULL, DEFAULT);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (36, 'sifang.orders', 'north', NULL, '\x7b227370656376657273696f6e223a22312e30222c226964223a226e6f7274683a726573796e633a323032362d31322d33315431353a32323a34332e3032383930305a222c22736f75726365223a222f736966616e672f6f726465722d73657276696365222c2274797065223a22696f2e736966616e672e77617265686f7573652e726573796e63222c227375626a656374223a226e6f727468222c2274696d65223a22323032362d31322d33315431353a32323a34332e3033383736305a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b2277617265686f757365223a226e6f727468222c2261736b65644174223a22323032362d31322d33315431353a32323a34332e3032383930305a222c226d697373696e67223a5b5d7d7d', '2026-12-31 15:22:43.070209+00', NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (37, 'sifang.orders', 'south', NULL, '\x7b227370656376657273696f6e223a22312e30222c226964223a22736f7574683a726573796e633a323032362d31322d33315431353a32323a34332e3039313930315a222c22736f75726365223a222f736966616e672f6f726465722d73657276696365222c2274797065223a22696f2e736966616e672e77617265686f7573652e726573796e63222c227375626a656374223a22736f757468222c2274696d65223a22323032362d31322d33315431353a32323a34332e3039333739375a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b2277617265686f757365223a22736f757468222c2261736b65644174223a22323032362d31322d33315431353a32323a34332e3039313930315a222c226d697373696e67223a5b5d7d7d', '2026-12-31 15:22:43.09402+00', NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (38, 'sifang.orders', 'west', NULL, '\x7b227370656376657273696f6e223a22312e30222c226964223a22776573743a726573796e633a323032362d31322d33315431353a32323a34332e3130303635335a222c22736f75726365223a222f736966616e672f6f726465722d73657276696365222c2274797065223a22696f2e736966616e672e77617265686f7573652e726573796e63222c227375626a656374223a2277657374222c2274696d65223a22323032362d31322d33315431353a32323a34332e3130343735355a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b2277617265686f757365223a2277657374222c2261736b65644174223a22323032362d31322d33315431353a32323a34332e3130303635335a222c226d697373696e67223a5b5d7d7d', '2026-12-31 15:22:43.104946+00', NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (39, 'sifang.orders', 'east', NULL, '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132636362322d336665622d373230392d393061312d3037343065376264613031343a72657175657374222c22736f75726365223a222f736966616e672f6f726465722d73657276696365222c2274797065223a22696f2e736966616e672e736869706d656e742e726571756573746564222c227375626a656374223a2230316132636362322d336665622d373230392d393061312d303734306537626461303134222c2274696d65223a22323032362d31322d33315431353a32323a34332e3538313133365a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b22736869706d656e744964223a2230316132636362322d336665622d373230392d393061312d303734306537626461303134222c226f726465724964223a2230316132636362322d336665322d373061332d386536322d323662383464626339646664222c2273686f70223a2264656d6f222c227265666572656e6365223a224f4c442d726571756573742d696e2d6f7574626f78222c22726567696f6e223a2265617374222c2277617265686f757365223a2265617374222c22726563697069656e74223a7b226e616d65223a22e5bca0e4b889222c2270686f6e65223a223133383030303030303030227d2c2261646472657373223a7b2274657874223a22e6b599e6b19fe79c81e69dade5b79ee5b882e8a5bfe6b996e58cbae69687e4b889e8b7af3930e58fb7227d2c226974656d73223a5b7b22736b75223a22435550222c227175616e74697479223a317d5d2c22747261636b6564223a5b22435550225d7d7d', '2026-12-31 15:22:43.59354+00', NULL);
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES (40, 'sifang.orders', 'east', NULL, '\x7b227370656376657273696f6e223a22312e30222c226964223a2230316132636362312d643039342d373131302d393136352d3862633637326232356437643a63616e63656c222c22736f75726365223a222f736966616e672f6f726465722d73657276696365222c2274797065223a22696f2e736966616e672e736869706d656e742e63616e63656c2d726571756573746564222c227375626a656374223a2230316132636362312d643039342d373131302d393136352d386263363732623235643764222c2274696d65223a22323032362d31322d33315431353a32323a34332e3731373434375a222c2264617461636f6e74656e7474797065223a226170706c69636174696f6e2f6a736f6e222c2264617461223a7b22736869706d656e74223a7b22736869706d656e744964223a2230316132636362312d643039342d373131302d393136352d386263363732623235643764222c226f726465724964223a2230316132636362312d643039342d373131302d393136352d386263363732623235643763222c2273686f70223a2264656d6f222c227265666572656e6365223a224f4c442d63616e63656c2d696e2d6f7574626f78222c22726567696f6e223a2265617374222c2277617265686f757365223a2265617374222c22726563697069656e74223a7b226e616d65223a22e5bca0e4b889222c2270686f6e65223a223133383030303030303030227d2c2261646472657373223a7b2274657874223a22e6b599e6b19fe79c81e69dade5b79ee5b882e8a5bfe6b996e58cbae69687e4b889e8b7af3930e58fb7227d2c226974656d73223a5b7b22736b75223a22435550222c227175616e74697479223a317d5d2c22747261636b6564223a5b22435550225d7d7d7d', '2026-12-31 15:22:43.718518+00', NULL);
INSERT INTO public.parked VALUES ('01a2ccb1-cb0d-70a4-83e5-872c51dbe28a', 'sifang.orders', 'central', '\xe4b88de698af204a534f4e', 'Unroutable: no queue is bound with its key', '\xe0c0489dbf550d23b26d5e1f93f98ba66a408734d1b440880e47af4ad8d85d5e', 1, '2026-12-31 15:22:13.645981+00');
INSERT INTO public.parked VALUES ('01a2ccb1-cb15-7304-893f-2270e12e6371', 'sifang.orders', 'east', '\xe4b88de698af204a534f4e', 'Unprocessable: it is not JSON', '\x37ab24352fe9e06cf52090c2b4a5163f80096628ad6615db2b764797c33a37c0', 1, '2026-12-31 15:22:13.653264+00');
INSERT INTO public.shipments VALUES ('01a2ccb1-bb95-7297-9531-14721528b5db', '01a2ccb1-bb8e-773d-95a1-3d7723da3b20', '2026-12-31 15:22:09.678274+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"UNCOUNTED","quantity":1}]', '[]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9374', '01a2ccb1-bd31-7081-808b-ddc770de9373', '2026-12-31 15:22:10.097182+00', NULL, NULL, 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"UNCOUNTED","quantity":1}]', '[]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e59', '01a2ccb1-bda0-7400-ba0e-61961b709e58', '2026-12-31 15:22:10.208396+00', NULL, NULL, 1, 1, false, false, 'south', 'south', 'ACCEPTED', '[{"sku":"UNCOUNTED","quantity":1}]', '[]', '广东省 is in the zone of south', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-be36-72e6-a24e-1241fc50afa2', '01a2ccb1-be35-705b-afe4-7e7bafabae36', '2026-12-31 15:22:10.3579+00', NULL, NULL, 1, 1, false, false, 'west', 'west', 'ACCEPTED', '[{"sku":"UNCOUNTED","quantity":1}]', '[]', '四川省 is in the zone of west', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-be9e-71ac-8ce2-6242a259861a', '01a2ccb1-be9d-7034-8f52-d412786095ab', '2026-12-31 15:22:10.461404+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"TEA","quantity":2}]', '["TEA"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-bf05-7797-a1d2-e5f9b14a3519', '01a2ccb1-bf04-7712-83a7-25ba1a5d1636', '2026-12-31 15:22:10.564673+00', NULL, NULL, 1, 1, false, false, 'south', 'south', 'ACCEPTED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '湖北省武汉市武昌区 is in the zone of south', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50454', '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '2026-12-31 15:22:10.657512+00', NULL, NULL, 1, 2, false, false, 'north', 'north', 'SHIPPED', '[{"sku":"TEA","quantity":3}]', '["TEA"]', '北京市 is in the zone of north', '{"carrier": "SF", "trackingNumber": "SF14000000001"}');
INSERT INTO public.shipments VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb481', '01a2ccb1-c153-777b-9396-f0fbfdfcb480', '2026-12-31 15:22:11.155424+00', NULL, NULL, 1, 3, false, false, 'west', 'west', 'DELIVERED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '四川省 is in the zone of west', '{"carrier": "SF", "trackingNumber": "SF14000000001"}');
INSERT INTO public.shipments VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e9', '01a2ccb1-c353-7241-91f0-940ec04973e8', '2026-12-31 15:22:11.667254+00', NULL, '2026-12-31 15:22:11.769977+00', 1, 2, false, false, 'east', 'east', 'CANCELLED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1d', '01a2ccb1-c545-767a-a085-a34fac51fd1c', '2026-12-31 15:22:12.165143+00', NULL, '2026-12-31 15:22:12.262466+00', 1, 2, false, false, 'east', 'east', 'CANCELLED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c5d0-7103-b520-a154feaeece7', '01a2ccb1-c545-767a-a085-a34fac51fd1c', '2026-12-31 15:22:12.303744+00', NULL, NULL, 1, 1, false, false, 'west', 'west', 'ACCEPTED', '[{"sku": "TEA", "quantity": 1}]', '["TEA"]', 'An operator moved it to west', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c667-7711-a356-a5246c8b03d7', '01a2ccb1-c650-7534-9cf0-6118570e9830', '2026-12-31 15:22:12.451463+00', NULL, NULL, 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku": "TEA", "quantity": 1}]', '["TEA"]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c6c8-705e-982e-711bf73a0591', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', '2026-12-31 15:22:12.546322+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"FAN","quantity":4}]', '["FAN"]', '浙江省 is in the zone of east; east lacks FAN; south lacks FAN; north lacks FAN; west lacks FAN; split between east and north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c6c8-705e-982e-711bf73a0592', '01a2ccb1-c6c2-761e-b270-c21aa31c5399', '2026-12-31 15:22:12.546322+00', NULL, NULL, 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"FAN","quantity":2}]', '["FAN"]', '浙江省 is in the zone of east; east lacks FAN; south lacks FAN; north lacks FAN; west lacks FAN; split between east and north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208879', '01a2ccb1-c72c-726c-ad70-ebc6af208877', '2026-12-31 15:22:12.652292+00', NULL, NULL, 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"MAT","quantity":1}]', '["MAT"]', '浙江省 is in the zone of east; east lacks MAT; south lacks MAT; north lacks MAT; west lacks MAT; split between east and north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208878', '01a2ccb1-c72c-726c-ad70-ebc6af208877', '2026-12-31 15:22:12.652292+00', NULL, NULL, 1, 2, false, false, 'east', 'east', 'SHIPPED', '[{"sku":"MAT","quantity":1}]', '["MAT"]', '浙江省 is in the zone of east; east lacks MAT; south lacks MAT; north lacks MAT; west lacks MAT; split between east and north', '{"carrier": "SF", "trackingNumber": "SF14000000001"}');
INSERT INTO public.shipments VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c9', '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', '2026-12-31 15:22:12.956639+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c912-7436-a68f-98446f8f936a', '01a2ccb1-c911-7698-affe-6b392af332f9', '2026-12-31 15:22:13.13786+00', NULL, NULL, 1, 2, false, true, 'west', 'west', 'REJECTED', '[{"sku":"SILK","quantity":1}]', '["SILK"]', '四川省 is in the zone of west', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '2026-12-31 15:22:13.361959+00', NULL, '2026-12-31 15:22:13.49668+00', 1, 2, true, false, 'east', 'east', 'SHIPPED', '[{"sku":"TEA","quantity":1}]', '["TEA"]', '浙江省 is in the zone of east', '{"carrier": "SF", "trackingNumber": "SF14000000001"}');
INSERT INTO public.shipments VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee9', '01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', '2026-12-31 15:22:14.832435+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e135', '01a2ccb1-cffd-74b0-9f64-c3eec808e134', '2026-12-31 15:22:14.909353+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0e', '01a2ccb1-d048-7175-a9ba-492a166abe0d', '2026-12-31 15:22:14.98402+00', NULL, NULL, 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602c0', '01a2ccb1-cec1-77d6-bd94-06ff679602bf', '2026-12-31 15:22:14.593676+00', '2026-12-31 15:22:29.830785+00', '2026-12-31 15:22:29.830785+00', 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d57', '01a2ccb1-cf14-7011-ad23-d25a6e472d56', '2026-12-31 15:22:14.676218+00', '2026-12-31 15:22:29.961696+00', '2026-12-31 15:22:29.961696+00', 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ee', '01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '2026-12-31 15:22:14.753281+00', '2026-12-31 15:22:29.999204+00', '2026-12-31 15:22:29.999204+00', 1, 1, false, false, 'north', 'north', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb2-0b16-750d-ae59-3344cf7847e1', '01a2ccb2-0b15-7742-ae6d-9291f89107b9', '2026-12-31 15:22:30.036696+00', '2026-12-31 15:22:30.036696+00', NULL, 1, 0, false, false, 'north', 'north', 'PENDING', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '北京市 is in the zone of north', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb2-3feb-7209-90a1-0740e7bda014', '01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', '2026-12-31 15:22:43.55153+00', '2026-12-31 15:22:43.55153+00', NULL, 1, 0, false, false, 'east', 'east', 'PENDING', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.shipments VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7d', '01a2ccb1-d094-7110-9165-8bc672b25d7c', '2026-12-31 15:22:15.060549+00', '2026-12-31 15:22:43.691802+00', '2026-12-31 15:22:43.691802+00', 1, 1, false, false, 'east', 'east', 'ACCEPTED', '[{"sku":"CUP","quantity":1}]', '["CUP"]', '浙江省 is in the zone of east', NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bb8e-773d-95a1-3d7723da3b20', '861', '2026-12-31 15:22:09.678274+00', 1, NULL, NULL, 'demo', 'OLD-first-east', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bb8e-773d-95a1-3d7723da3b20', '861', '2026-12-31 15:22:09.678274+00', 2, 2, '01a2ccb1-bb95-7297-9531-14721528b5db', 'demo', 'OLD-first-east', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bb8e-773d-95a1-3d7723da3b20', '865', '2026-12-31 15:22:09.780071+00', 3, NULL, '01a2ccb1-bb95-7297-9531-14721528b5db', 'demo', 'OLD-first-east', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9373', '868', '2026-12-31 15:22:10.097182+00', 1, NULL, NULL, 'demo', 'OLD-first-north', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9373', '868', '2026-12-31 15:22:10.097182+00', 2, 2, '01a2ccb1-bd31-7081-808b-ddc770de9374', 'demo', 'OLD-first-north', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bd31-7081-808b-ddc770de9373', '875', '2026-12-31 15:22:10.169017+00', 3, NULL, '01a2ccb1-bd31-7081-808b-ddc770de9374', 'demo', 'OLD-first-north', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e58', '880', '2026-12-31 15:22:10.208396+00', 1, NULL, NULL, 'demo', 'OLD-first-south', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e58', '880', '2026-12-31 15:22:10.208396+00', 2, 2, '01a2ccb1-bda0-7400-ba0e-61961b709e59', 'demo', 'OLD-first-south', 'system', 'ROUTED', '广东省 is in the zone of south', 'ROUTED', 'south', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bda0-7400-ba0e-61961b709e58', '889', '2026-12-31 15:22:10.284429+00', 3, NULL, '01a2ccb1-bda0-7400-ba0e-61961b709e59', 'demo', 'OLD-first-south', 'warehouse:south', 'ACCEPTED', 'south has stored the shipment', 'ACCEPTED', 'south', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be35-705b-afe4-7e7bafabae36', '890', '2026-12-31 15:22:10.3579+00', 1, NULL, NULL, 'demo', 'OLD-first-west', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be35-705b-afe4-7e7bafabae36', '890', '2026-12-31 15:22:10.3579+00', 2, 2, '01a2ccb1-be36-72e6-a24e-1241fc50afa2', 'demo', 'OLD-first-west', 'system', 'ROUTED', '四川省 is in the zone of west', 'ROUTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be35-705b-afe4-7e7bafabae36', '894', '2026-12-31 15:22:10.424753+00', 3, NULL, '01a2ccb1-be36-72e6-a24e-1241fc50afa2', 'demo', 'OLD-first-west', 'warehouse:west', 'ACCEPTED', 'west has stored the shipment', 'ACCEPTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be9d-7034-8f52-d412786095ab', '895', '2026-12-31 15:22:10.461404+00', 1, NULL, NULL, 'demo', 'OLD-accepted', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be9d-7034-8f52-d412786095ab', '895', '2026-12-31 15:22:10.461404+00', 2, 2, '01a2ccb1-be9e-71ac-8ce2-6242a259861a', 'demo', 'OLD-accepted', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-be9d-7034-8f52-d412786095ab', '899', '2026-12-31 15:22:10.498743+00', 3, NULL, '01a2ccb1-be9e-71ac-8ce2-6242a259861a', 'demo', 'OLD-accepted', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf04-7712-83a7-25ba1a5d1636', '900', '2026-12-31 15:22:10.564673+00', 1, NULL, NULL, 'demo', 'OLD-rezoned', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf04-7712-83a7-25ba1a5d1636', '900', '2026-12-31 15:22:10.564673+00', 2, 2, '01a2ccb1-bf05-7797-a1d2-e5f9b14a3519', 'demo', 'OLD-rezoned', 'system', 'ROUTED', '湖北省武汉市武昌区 is in the zone of south', 'ROUTED', 'south', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf04-7712-83a7-25ba1a5d1636', '904', '2026-12-31 15:22:10.594123+00', 3, NULL, '01a2ccb1-bf05-7797-a1d2-e5f9b14a3519', 'demo', 'OLD-rezoned', 'warehouse:south', 'ACCEPTED', 'south has stored the shipment', 'ACCEPTED', 'south', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '905', '2026-12-31 15:22:10.657512+00', 1, NULL, NULL, 'demo', 'OLD-shipped', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '905', '2026-12-31 15:22:10.657512+00', 2, 2, '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50454', 'demo', 'OLD-shipped', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '909', '2026-12-31 15:22:10.694018+00', 3, NULL, '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50454', 'demo', 'OLD-shipped', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-bf61-73a4-b7c8-4d8f0ca50453', '921', '2026-12-31 15:22:11.09014+00', 4, NULL, '01a2ccb1-bf61-73a4-b7c8-4d8f0ca50454', 'demo', 'OLD-shipped', 'operator:local', 'SHIPPED', 'The parcel has left north', 'SHIPPED', 'north', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '922', '2026-12-31 15:22:11.155424+00', 1, NULL, NULL, 'demo', 'OLD-delivered', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '922', '2026-12-31 15:22:11.155424+00', 2, 2, '01a2ccb1-c153-777b-9396-f0fbfdfcb481', 'demo', 'OLD-delivered', 'system', 'ROUTED', '四川省 is in the zone of west', 'ROUTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '926', '2026-12-31 15:22:11.185545+00', 3, NULL, '01a2ccb1-c153-777b-9396-f0fbfdfcb481', 'demo', 'OLD-delivered', 'warehouse:west', 'ACCEPTED', 'west has stored the shipment', 'ACCEPTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '934', '2026-12-31 15:22:11.558219+00', 4, NULL, '01a2ccb1-c153-777b-9396-f0fbfdfcb481', 'demo', 'OLD-delivered', 'operator:local', 'SHIPPED', 'The parcel has left west', 'SHIPPED', 'west', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-c153-777b-9396-f0fbfdfcb480', '937', '2026-12-31 15:22:11.587253+00', 5, NULL, '01a2ccb1-c153-777b-9396-f0fbfdfcb481', 'demo', 'OLD-delivered', 'operator:local', 'DELIVERED', 'The parcel has arrived', 'DELIVERED', 'west', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '938', '2026-12-31 15:22:11.667254+00', 1, NULL, NULL, 'demo', 'OLD-cancelled', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '938', '2026-12-31 15:22:11.667254+00', 2, 2, '01a2ccb1-c353-7241-91f0-940ec04973e9', 'demo', 'OLD-cancelled', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '942', '2026-12-31 15:22:11.692124+00', 3, NULL, '01a2ccb1-c353-7241-91f0-940ec04973e9', 'demo', 'OLD-cancelled', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '943', '2026-12-31 15:22:11.769977+00', 4, NULL, NULL, 'demo', 'OLD-cancelled', 'operator:local', 'CANCEL_ASKED', 'Asked to cancel: 买家不要了', 'CANCELLING', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '957', '2026-12-31 15:22:12.103523+00', 5, NULL, '01a2ccb1-c353-7241-91f0-940ec04973e9', 'demo', 'OLD-cancelled', 'warehouse:east', 'LET_GO', 'east has let the shipment go', 'CANCELLING', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c353-7241-91f0-940ec04973e8', '957', '2026-12-31 15:22:12.103523+00', 6, NULL, NULL, 'demo', 'OLD-cancelled', 'operator:local', 'CANCELLED', 'The order is cancelled', 'CANCELLED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '958', '2026-12-31 15:22:12.165143+00', 1, NULL, NULL, 'demo', 'OLD-moved', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '958', '2026-12-31 15:22:12.165143+00', 2, 2, '01a2ccb1-c545-767a-a085-a34fac51fd1d', 'demo', 'OLD-moved', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '962', '2026-12-31 15:22:12.200645+00', 3, NULL, '01a2ccb1-c545-767a-a085-a34fac51fd1d', 'demo', 'OLD-moved', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '964', '2026-12-31 15:22:12.262466+00', 4, NULL, NULL, 'demo', 'OLD-moved', 'operator:local', 'MOVE_ASKED', 'Asked to move to west', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '968', '2026-12-31 15:22:12.303744+00', 5, NULL, '01a2ccb1-c545-767a-a085-a34fac51fd1d', 'demo', 'OLD-moved', 'warehouse:east', 'LET_GO', 'east has let the shipment go', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '968', '2026-12-31 15:22:12.303744+00', 6, 2, '01a2ccb1-c5d0-7103-b520-a154feaeece7', 'demo', 'OLD-moved', 'operator:local', 'ROUTED', 'An operator moved it to west', 'ROUTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c545-767a-a085-a34fac51fd1c', '975', '2026-12-31 15:22:12.35595+00', 7, NULL, '01a2ccb1-c5d0-7103-b520-a154feaeece7', 'demo', 'OLD-moved', 'warehouse:west', 'ACCEPTED', 'west has stored the shipment', 'ACCEPTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '984', '2026-12-31 15:22:12.432446+00', 1, NULL, NULL, 'demo', 'OLD-corrected', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '984', '2026-12-31 15:22:12.432446+00', 2, 2, NULL, 'demo', 'OLD-corrected', 'system', 'HELD', 'The address names no known province, city or county', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '985', '2026-12-31 15:22:12.451463+00', 3, NULL, NULL, 'demo', 'OLD-corrected', 'operator:local', 'CORRECTION_ASKED', 'Asked to correct the address', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '985', '2026-12-31 15:22:12.451463+00', 4, NULL, NULL, 'demo', 'OLD-corrected', 'operator:local', 'CORRECTED', 'The address is corrected', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '985', '2026-12-31 15:22:12.451463+00', 5, 2, '01a2ccb1-c667-7711-a356-a5246c8b03d7', 'demo', 'OLD-corrected', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c650-7534-9cf0-6118570e9830', '989', '2026-12-31 15:22:12.494214+00', 6, NULL, '01a2ccb1-c667-7711-a356-a5246c8b03d7', 'demo', 'OLD-corrected', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '990', '2026-12-31 15:22:12.546322+00', 1, NULL, NULL, 'demo', 'OLD-split', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '990', '2026-12-31 15:22:12.546322+00', 2, 2, '01a2ccb1-c6c8-705e-982e-711bf73a0591', 'demo', 'OLD-split', 'system', 'ROUTED', '浙江省 is in the zone of east; east lacks FAN; south lacks FAN; north lacks FAN; west lacks FAN; split between east and north', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '990', '2026-12-31 15:22:12.546322+00', 3, 2, '01a2ccb1-c6c8-705e-982e-711bf73a0592', 'demo', 'OLD-split', 'system', 'ROUTED', '浙江省 is in the zone of east; east lacks FAN; south lacks FAN; north lacks FAN; west lacks FAN; split between east and north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '996', '2026-12-31 15:22:12.622623+00', 4, NULL, '01a2ccb1-c6c8-705e-982e-711bf73a0591', 'demo', 'OLD-split', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c6c2-761e-b270-c21aa31c5399', '997', '2026-12-31 15:22:12.633186+00', 5, NULL, '01a2ccb1-c6c8-705e-982e-711bf73a0592', 'demo', 'OLD-split', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '998', '2026-12-31 15:22:12.652292+00', 1, NULL, NULL, 'demo', 'OLD-partly-shipped', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '998', '2026-12-31 15:22:12.652292+00', 2, 2, '01a2ccb1-c72c-726c-ad70-ebc6af208878', 'demo', 'OLD-partly-shipped', 'system', 'ROUTED', '浙江省 is in the zone of east; east lacks MAT; south lacks MAT; north lacks MAT; west lacks MAT; split between east and north', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '998', '2026-12-31 15:22:12.652292+00', 3, 2, '01a2ccb1-c72c-726c-ad70-ebc6af208879', 'demo', 'OLD-partly-shipped', 'system', 'ROUTED', '浙江省 is in the zone of east; east lacks MAT; south lacks MAT; north lacks MAT; west lacks MAT; split between east and north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '1004', '2026-12-31 15:22:12.69547+00', 4, NULL, '01a2ccb1-c72c-726c-ad70-ebc6af208878', 'demo', 'OLD-partly-shipped', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '1004', '2026-12-31 15:22:12.69547+00', 5, NULL, '01a2ccb1-c72c-726c-ad70-ebc6af208879', 'demo', 'OLD-partly-shipped', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c72c-726c-ad70-ebc6af208877', '1007', '2026-12-31 15:22:12.819239+00', 6, NULL, '01a2ccb1-c72c-726c-ad70-ebc6af208878', 'demo', 'OLD-partly-shipped', 'operator:local', 'SHIPPED', 'The parcel has left east', 'PARTLY_SHIPPED', 'east', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', '1019', '2026-12-31 15:22:12.978242+00', 3, NULL, '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c9', 'demo', 'OLD-imported', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8dc-7125-b654-6bd810e89388', '1034', '2026-12-31 15:22:13.084081+00', 1, NULL, NULL, 'demo', 'OLD-unknown', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8dc-7125-b654-6bd810e89388', '1034', '2026-12-31 15:22:13.084081+00', 2, 2, NULL, 'demo', 'OLD-unknown', 'system', 'HELD', 'The address names no known province, city or county', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8ec-75a5-be31-6f8ff9f1eefd', '1037', '2026-12-31 15:22:13.100445+00', 1, NULL, NULL, 'demo', 'OLD-ambiguous', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8ec-75a5-be31-6f8ff9f1eefd', '1037', '2026-12-31 15:22:13.100445+00', 2, 2, NULL, 'demo', 'OLD-ambiguous', 'system', 'HELD', 'The address fits places that share no warehouse: 黑龙江省鹤岗市南山区 or 广东省深圳市南山区', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8fc-7543-905a-6cbf3a7f9b85', '1038', '2026-12-31 15:22:13.116147+00', 1, NULL, NULL, 'demo', 'OLD-outside', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c8fc-7543-905a-6cbf3a7f9b85', '1038', '2026-12-31 15:22:13.116147+00', 2, 2, NULL, 'demo', 'OLD-outside', 'system', 'HELD', '香港特别行政区 is in no zone', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c906-7442-8a5d-2925f4a45fad', '1039', '2026-12-31 15:22:13.125788+00', 1, NULL, NULL, 'demo', 'OLD-out-of-stock', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c906-7442-8a5d-2925f4a45fad', '1039', '2026-12-31 15:22:13.125788+00', 2, 2, NULL, 'demo', 'OLD-out-of-stock', 'system', 'HELD', 'Too few of POT: east lacks POT; south is paused; north lacks POT; west lacks POT', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '1040', '2026-12-31 15:22:13.13786+00', 1, NULL, NULL, 'demo', 'OLD-no-warehouse', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '1040', '2026-12-31 15:22:13.13786+00', 2, 2, '01a2ccb1-c912-7436-a68f-98446f8f936a', 'demo', 'OLD-no-warehouse', 'system', 'ROUTED', '四川省 is in the zone of west', 'ROUTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '1044', '2026-12-31 15:22:13.162404+00', 3, NULL, '01a2ccb1-c912-7436-a68f-98446f8f936a', 'demo', 'OLD-no-warehouse', 'warehouse:west', 'ACCEPTED', 'west has stored the shipment', 'ACCEPTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '1047', '2026-12-31 15:22:13.270787+00', 4, NULL, '01a2ccb1-c912-7436-a68f-98446f8f936a', 'demo', 'OLD-no-warehouse', 'operator:local', 'REJECTED', '外箱破损', 'ROUTED', 'west', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c911-7698-affe-6b392af332f9', '1047', '2026-12-31 15:22:13.270787+00', 5, 2, NULL, 'demo', 'OLD-no-warehouse', 'system', 'HELD', 'No warehouse can take it: west has rejected it; south is paused; north lacks SILK; east lacks SILK', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1048', '2026-12-31 15:22:13.361959+00', 1, NULL, NULL, 'demo', 'OLD-flagged', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1048', '2026-12-31 15:22:13.361959+00', 2, 2, '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', 'demo', 'OLD-flagged', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1052', '2026-12-31 15:22:13.386254+00', 3, NULL, '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', 'demo', 'OLD-flagged', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1063', '2026-12-31 15:22:13.524114+00', 7, NULL, '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', 'demo', 'OLD-flagged', 'operator:local', 'SHIPPED', 'The parcel has left east', 'SHIPPED', 'east', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1063', '2026-12-31 15:22:13.524114+00', 8, NULL, '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', 'demo', 'OLD-flagged', 'system', 'FLAGGED', 'east had shipped after all, though its shipment was forced away', 'SHIPPED', 'east', 'SF', 'SF14000000001');
INSERT INTO public.steps VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602bf', '1081', '2026-12-31 15:22:14.593676+00', 1, NULL, NULL, 'demo', 'OLD-cancelling', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602bf', '1081', '2026-12-31 15:22:14.593676+00', 2, 2, '01a2ccb1-cec1-77d6-bd94-06ff679602c0', 'demo', 'OLD-cancelling', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602bf', '1085', '2026-12-31 15:22:14.614232+00', 3, NULL, '01a2ccb1-cec1-77d6-bd94-06ff679602c0', 'demo', 'OLD-cancelling', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d56', '1086', '2026-12-31 15:22:14.676218+00', 1, NULL, NULL, 'demo', 'OLD-moving', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d56', '1086', '2026-12-31 15:22:14.676218+00', 2, 2, '01a2ccb1-cf14-7011-ad23-d25a6e472d57', 'demo', 'OLD-moving', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d56', '1090', '2026-12-31 15:22:14.69785+00', 3, NULL, '01a2ccb1-cf14-7011-ad23-d25a6e472d57', 'demo', 'OLD-moving', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '1091', '2026-12-31 15:22:14.753281+00', 1, NULL, NULL, 'demo', 'OLD-correcting', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '1091', '2026-12-31 15:22:14.753281+00', 2, 2, '01a2ccb1-cf61-7056-b760-4a2e4532d9ee', 'demo', 'OLD-correcting', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '1095', '2026-12-31 15:22:14.775977+00', 3, NULL, '01a2ccb1-cf61-7056-b760-4a2e4532d9ee', 'demo', 'OLD-correcting', 'warehouse:north', 'ACCEPTED', 'north has stored the shipment', 'ACCEPTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', '1096', '2026-12-31 15:22:14.832435+00', 1, NULL, NULL, 'demo', 'OLD-ship-queued', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', '1096', '2026-12-31 15:22:14.832435+00', 2, 2, '01a2ccb1-cfb0-76e0-bd54-d5c23877cee9', 'demo', 'OLD-ship-queued', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cfb0-76e0-bd54-d5c23877cee8', '1100', '2026-12-31 15:22:14.84806+00', 3, NULL, '01a2ccb1-cfb0-76e0-bd54-d5c23877cee9', 'demo', 'OLD-ship-queued', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e134', '1101', '2026-12-31 15:22:14.909353+00', 1, NULL, NULL, 'demo', 'OLD-reject-queued', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e134', '1101', '2026-12-31 15:22:14.909353+00', 2, 2, '01a2ccb1-cffd-74b0-9f64-c3eec808e135', 'demo', 'OLD-reject-queued', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cffd-74b0-9f64-c3eec808e134', '1105', '2026-12-31 15:22:14.930098+00', 3, NULL, '01a2ccb1-cffd-74b0-9f64-c3eec808e135', 'demo', 'OLD-reject-queued', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0d', '1116', '2026-12-31 15:22:14.98402+00', 1, NULL, NULL, 'demo', 'OLD-ship-in-outbox', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0d', '1116', '2026-12-31 15:22:14.98402+00', 2, 2, '01a2ccb1-d048-7175-a9ba-492a166abe0e', 'demo', 'OLD-ship-in-outbox', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d048-7175-a9ba-492a166abe0d', '1123', '2026-12-31 15:22:15.017118+00', 3, NULL, '01a2ccb1-d048-7175-a9ba-492a166abe0e', 'demo', 'OLD-ship-in-outbox', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', '1015', '2026-12-31 15:22:12.956639+00', 1, NULL, NULL, 'demo', 'OLD-imported', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c85c-70e6-b39f-59e1eb89e0c8', '1015', '2026-12-31 15:22:12.956639+00', 2, 2, '01a2ccb1-c85c-70e6-b39f-59e1eb89e0c9', 'demo', 'OLD-imported', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1061', '2026-12-31 15:22:13.49668+00', 4, NULL, NULL, 'demo', 'OLD-flagged', 'operator:local', 'CANCEL_ASKED', 'Asked to cancel: 已电话确认', 'CANCELLING', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1061', '2026-12-31 15:22:13.49668+00', 5, NULL, '01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd4', 'demo', 'OLD-flagged', 'operator:local', 'FORCED', 'operator:local states that the goods have not left east', 'CANCELLING', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-c9f2-73c8-b0c2-49d7cb973bd3', '1061', '2026-12-31 15:22:13.49668+00', 6, NULL, NULL, 'demo', 'OLD-flagged', 'operator:local', 'CANCELLED', 'The order is cancelled', 'CANCELLED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7c', '1127', '2026-12-31 15:22:15.060549+00', 1, NULL, NULL, 'demo', 'OLD-cancel-in-outbox', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7c', '1127', '2026-12-31 15:22:15.060549+00', 2, 2, '01a2ccb1-d094-7110-9165-8bc672b25d7d', 'demo', 'OLD-cancel-in-outbox', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7c', '1131', '2026-12-31 15:22:15.079205+00', 3, NULL, '01a2ccb1-d094-7110-9165-8bc672b25d7d', 'demo', 'OLD-cancel-in-outbox', 'warehouse:east', 'ACCEPTED', 'east has stored the shipment', 'ACCEPTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d0e4-74e2-a9b8-163803b9d576', '1132', '2026-12-31 15:22:15.139914+00', 1, NULL, NULL, 'demo', 'OLD-count-queued', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d0e4-74e2-a9b8-163803b9d576', '1132', '2026-12-31 15:22:15.139914+00', 2, 2, NULL, 'demo', 'OLD-count-queued', 'system', 'HELD', 'Too few of BOWL: east lacks BOWL; south is paused; north lacks BOWL; west lacks BOWL', 'ON_HOLD', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cec1-77d6-bd94-06ff679602bf', '1182', '2026-12-31 15:22:29.830785+00', 4, NULL, NULL, 'demo', 'OLD-cancelling', 'operator:local', 'CANCEL_ASKED', 'Asked to cancel', 'CANCELLING', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf14-7011-ad23-d25a6e472d56', '1201', '2026-12-31 15:22:29.961696+00', 4, NULL, NULL, 'demo', 'OLD-moving', 'operator:local', 'MOVE_ASKED', 'Asked to move to east', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-cf61-7056-b760-4a2e4532d9ed', '1203', '2026-12-31 15:22:29.999204+00', 4, NULL, NULL, 'demo', 'OLD-correcting', 'operator:local', 'CORRECTION_ASKED', 'Asked to correct the address', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb2-0b15-7742-ae6d-9291f89107b9', '1206', '2026-12-31 15:22:30.036696+00', 1, NULL, NULL, 'demo', 'OLD-request-queued', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb2-0b15-7742-ae6d-9291f89107b9', '1206', '2026-12-31 15:22:30.036696+00', 2, 2, '01a2ccb2-0b16-750d-ae59-3344cf7847e1', 'demo', 'OLD-request-queued', 'system', 'ROUTED', '北京市 is in the zone of north', 'ROUTED', 'north', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', '1242', '2026-12-31 15:22:43.55153+00', 1, NULL, NULL, 'demo', 'OLD-request-in-outbox', 'shop:demo', 'PLACED', 'The order is placed', 'ROUTED', NULL, NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb2-3fe2-70a3-8e62-26b84dbc9dfd', '1242', '2026-12-31 15:22:43.55153+00', 2, 2, '01a2ccb2-3feb-7209-90a1-0740e7bda014', 'demo', 'OLD-request-in-outbox', 'system', 'ROUTED', '浙江省 is in the zone of east', 'ROUTED', 'east', NULL, NULL);
INSERT INTO public.steps VALUES ('01a2ccb1-d094-7110-9165-8bc672b25d7c', '1246', '2026-12-31 15:22:43.691802+00', 4, NULL, NULL, 'demo', 'OLD-cancel-in-outbox', 'operator:local', 'CANCEL_ASKED', 'Asked to cancel', 'CANCELLING', NULL, NULL, NULL);
INSERT INTO public.stock_hints VALUES ('CUP', 'south', 50, 2, 0, 0);
INSERT INTO public.stock_hints VALUES ('CUP', 'west', 50, 2, 0, 0);
INSERT INTO public.stock_hints VALUES ('POT', 'east', 0, 3, 0, 0);
INSERT INTO public.stock_hints VALUES ('BOWL', 'east', 0, 4, 0, 0);
INSERT INTO public.stock_hints VALUES ('CUP', 'north', 47, 22, 1, 0);
INSERT INTO public.stock_hints VALUES ('CUP', 'east', 46, 39, 1, 0);
INSERT INTO public.stock_hints VALUES ('TEA', 'south', 49, 5, 0, 0);
INSERT INTO public.stock_hints VALUES ('TEA', 'west', 48, 11, 0, 0);
INSERT INTO public.stock_hints VALUES ('TEA', 'north', 46, 11, 0, 0);
INSERT INTO public.stock_hints VALUES ('FAN', 'east', 0, 19, 0, 0);
INSERT INTO public.stock_hints VALUES ('FAN', 'north', 2, 13, 0, 0);
INSERT INTO public.stock_hints VALUES ('MAT', 'north', 0, 15, 0, 0);
INSERT INTO public.stock_hints VALUES ('MAT', 'east', 0, 23, 0, 0);
INSERT INTO public.stock_hints VALUES ('SILK', 'west', 5, 15, 0, 3);
INSERT INTO public.stock_hints VALUES ('TEA', 'east', 46, 30, 0, 0);
INSERT INTO public.webhooks VALUES ('01a2ccb1-b664-7580-8bf8-1dfe0b79e79a', 'demo', 'http://localhost:14999/sifang', 'whsec_WBu46XtLKpJOWs5qczu6CCQE84ngq+C9okPFF0E9wh8=', true, '1246_01a2ccb1-d094-7110-9165-8bc672b25d7c_4', '2026-12-31 15:22:08.35727+00');
INSERT INTO public.zones VALUES (1, '[{"division":"11","region":"north"},{"division":"12","region":"north"},{"division":"13","region":"north"},{"division":"14","region":"north"},{"division":"15","region":"north"},{"division":"21","region":"north"},{"division":"22","region":"north"},{"division":"23","region":"north"},{"division":"31","region":"east"},{"division":"32","region":"east"},{"division":"33","region":"east"},{"division":"34","region":"east"},{"division":"35","region":"east"},{"division":"36","region":"east"},{"division":"37","region":"east"},{"division":"41","region":"north"},{"division":"42","region":"east"},{"division":"43","region":"south"},{"division":"44","region":"south"},{"division":"45","region":"south"},{"division":"46","region":"south"},{"division":"50","region":"west"},{"division":"51","region":"west"},{"division":"52","region":"west"},{"division":"53","region":"west"},{"division":"54","region":"west"},{"division":"61","region":"west"},{"division":"62","region":"west"},{"division":"63","region":"west"},{"division":"64","region":"west"},{"division":"65","region":"west"}]', '2026-12-31 15:22:06.975466+00', 'configuration');
INSERT INTO public.zones VALUES (2, '[{"division":"11","region":"north"},{"division":"12","region":"north"},{"division":"13","region":"north"},{"division":"14","region":"north"},{"division":"15","region":"north"},{"division":"21","region":"north"},{"division":"22","region":"north"},{"division":"23","region":"north"},{"division":"31","region":"east"},{"division":"32","region":"east"},{"division":"33","region":"east"},{"division":"34","region":"east"},{"division":"35","region":"east"},{"division":"36","region":"east"},{"division":"37","region":"east"},{"division":"41","region":"north"},{"division":"42","region":"east"},{"division":"43","region":"south"},{"division":"44","region":"south"},{"division":"45","region":"south"},{"division":"46","region":"south"},{"division":"50","region":"west"},{"division":"51","region":"west"},{"division":"52","region":"west"},{"division":"53","region":"west"},{"division":"54","region":"west"},{"division":"61","region":"west"},{"division":"62","region":"west"},{"division":"63","region":"west"},{"division":"64","region":"west"},{"division":"65","region":"west"},{"country":"MO","region":"south"},{"division":"4201","region":"south"}]', '2026-12-31 15:22:08.438259+00', 'operator:local');
SELECT pg_catalog.setval('public.outbox_id_seq', 40, true);
ALTER TABLE ONLY public.board
    ADD CONSTRAINT board_pkey PRIMARY KEY (one_row);
ALTER TABLE ONLY public.console_sessions
    ADD CONSTRAINT console_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.contacts
    ADD CONSTRAINT contacts_pkey PRIMARY KEY (warehouse);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feed_epoch
    ADD CONSTRAINT feed_epoch_pkey PRIMARY KEY (one_row);
ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);
ALTER TABLE ONLY public.order_counts_cursor
    ADD CONSTRAINT order_counts_cursor_pkey PRIMARY KEY (one_row);
ALTER TABLE ONLY public.order_counts
    ADD CONSTRAINT order_counts_pkey PRIMARY KEY (hour, province);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_by_reference UNIQUE (reference, shop);
ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.parked
    ADD CONSTRAINT parked_fingerprint_key UNIQUE (fingerprint);
ALTER TABLE ONLY public.parked
    ADD CONSTRAINT parked_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shipments
    ADD CONSTRAINT shipments_pkey PRIMARY KEY (order_id, id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (order_id, version);
ALTER TABLE ONLY public.stock_hints
    ADD CONSTRAINT stock_hints_pkey PRIMARY KEY (sku, warehouse);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.zones
    ADD CONSTRAINT zones_pkey PRIMARY KEY (version);
CREATE INDEX console_sessions_by_expiry ON public.console_sessions USING btree (expires_at);
CREATE INDEX deliveries_by_webhook ON public.deliveries USING btree (webhook_id, id);
CREATE INDEX deliveries_due ON public.deliveries USING btree (webhook_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX deliveries_failed ON public.deliveries USING btree (webhook_id, id) WHERE (state = 'FAILED'::text);
CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);
CREATE INDEX orders_by_awaited_sku ON public.orders USING gin (((hold -> 'skus'::text))) WITH (fastupdate=off) WHERE (hold IS NOT NULL);
ALTER INDEX public.orders_by_awaited_sku ALTER COLUMN 1 SET STATISTICS 10;
CREATE INDEX orders_by_filing ON public.orders USING btree (filed_under, id);
CREATE INDEX orders_by_hold ON public.orders USING btree (((hold ->> 'reason'::text)), id) WHERE (hold IS NOT NULL);
ALTER INDEX public.orders_by_hold ALTER COLUMN 1 SET STATISTICS 10;
CREATE INDEX orders_by_phone ON public.orders USING btree (phone_key);
CREATE INDEX orders_by_shop ON public.orders USING btree (shop, id);
CREATE INDEX orders_needing_attention ON public.orders USING btree (id) WHERE (attention IS NOT NULL);
CREATE INDEX shipments_by_region ON public.shipments USING btree (region, order_id);
CREATE INDEX shipments_by_tracking_number ON public.shipments USING btree (((tracking ->> 'trackingNumber'::text))) WHERE (tracking IS NOT NULL);
ALTER INDEX public.shipments_by_tracking_number ALTER COLUMN 1 SET STATISTICS 10;
CREATE INDEX shipments_pending ON public.shipments USING btree (order_id) WHERE (status = 'PENDING'::text);
CREATE INDEX shipments_unanswered ON public.shipments USING btree (warehouse, asked_at) WHERE (asked_at IS NOT NULL);
CREATE INDEX steps_as_feed ON public.steps USING btree (shop, transaction, order_id, version);
