-- Statistics hold samples of a column's values, which an erasure cannot reach. Those of a column that is no longer
-- analysed are kept for ever, unless its type is set. Setting the same type rewrites nothing.
ALTER TABLE apipay.payment_intents ALTER details TYPE jsonb, ALTER outcome TYPE jsonb;
-- PostgreSQL refuses while a trigger's condition names the column.
DO $$
DECLARE definition text;
BEGIN
    SELECT pg_get_triggerdef(oid) INTO STRICT definition FROM pg_trigger
    WHERE tgrelid = 'apipay.transactions'::regclass AND tgname = 'dispute_changed';
    DROP TRIGGER dispute_changed ON apipay.transactions;
    ALTER TABLE apipay.transactions ALTER details TYPE jsonb;
    EXECUTE definition;
END $$;
-- A receiver's answer may be an echo of the event.
ALTER TABLE apipay.webhook_attempts
    ALTER response_body TYPE text, ALTER response_body SET STATISTICS 0,
    ALTER response_headers TYPE json, ALTER response_headers SET STATISTICS 0;
