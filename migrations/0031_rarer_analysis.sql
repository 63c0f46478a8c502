-- By default a table is analysed whenever a tenth of it has changed, which in a burst of work on a young hub is every
-- few seconds. Plans rest on proportions, which more rows of the same kind leave as they are.
DO $$
DECLARE growing text;
BEGIN
    FOREACH growing IN ARRAY ARRAY[
        'payment_intents', 'payment_attempts', 'payment_terms', 'transactions', 'journal_entries', 'subscriptions',
        'invoices', 'jobs', 'events', 'webhook_deliveries', 'webhook_attempts', 'gateway_calls', 'idempotency_keys'
    ] LOOP
        EXECUTE format('ALTER TABLE apipay.%I SET (autovacuum_analyze_scale_factor = 1)', growing);
    END LOOP;
END $$;

-- No plan is chosen by these, and they are slow to sort.
ALTER TABLE apipay.invoices
    ALTER description SET STATISTICS 0, ALTER lines SET STATISTICS 0, ALTER history SET STATISTICS 0,
    ALTER token SET STATISTICS 0;
ALTER TABLE apipay.subscriptions ALTER metadata SET STATISTICS 0;
ALTER TABLE apipay.journal_entries ALTER amounts SET STATISTICS 0;
