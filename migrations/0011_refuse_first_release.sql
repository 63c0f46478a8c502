-- Release 0.1.0 rewrites a payment's JSON without the fields that it does not know, so it must not run on this schema.
-- It is the only release that connects as plain `apipay`. A node writes to key_canary as it starts, and so stops there;
-- the second trigger is for one that was cut off from the database while it was migrated.
CREATE FUNCTION apipay.refuse_first_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'this database has been upgraded, and release 0.1.0 can no longer run on it';
END $$;

CREATE TRIGGER refuse_first_release BEFORE INSERT ON apipay.key_canary FOR EACH STATEMENT
    WHEN (current_setting('application_name') = 'apipay') EXECUTE FUNCTION apipay.refuse_first_release();
CREATE TRIGGER refuse_first_release BEFORE INSERT OR UPDATE ON apipay.payment_intents FOR EACH STATEMENT
    WHEN (current_setting('application_name') = 'apipay') EXECUTE FUNCTION apipay.refuse_first_release();
