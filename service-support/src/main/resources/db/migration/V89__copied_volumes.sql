-- Also changes with the setting sifang.copy, which Compose gives a server whose volume is a copy.
-- Without that setting it is as before, so this migration does not look like a restore.
CREATE OR REPLACE FUNCTION database_home() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN concat_ws('/', (SELECT system_identifier FROM pg_control_system()),
                     (SELECT oid FROM pg_database WHERE datname = current_database()),
                     'epoch'::regclass::oid,
                     current_setting('sifang.copy', true));
END
$$;
