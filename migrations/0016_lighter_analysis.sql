-- On a busy hub these tables are analysed again and again, and most of that went to sorting documents and ciphertext,
-- by which no plan is chosen.
ALTER TABLE apipay.payment_intents
    ALTER details SET STATISTICS 0, ALTER outcome SET STATISTICS 0, ALTER secrets SET STATISTICS 0,
    ALTER event_ids SET STATISTICS 0, ALTER expires_at SET STATISTICS 0, ALTER updated_at SET STATISTICS 0;
ALTER TABLE apipay.payment_attempts
    ALTER state SET STATISTICS 0, ALTER secrets SET STATISTICS 0, ALTER updated_at SET STATISTICS 0;
ALTER TABLE apipay.transactions ALTER details SET STATISTICS 0;
ALTER TABLE apipay.events ALTER body SET STATISTICS 0, ALTER traceparent SET STATISTICS 0;
ALTER TABLE apipay.gateway_calls ALTER body SET STATISTICS 0;
ALTER TABLE apipay.idempotency_keys
    ALTER body SET STATISTICS 0, ALTER fingerprint SET STATISTICS 0, ALTER attempt SET STATISTICS 0,
    ALTER resource SET STATISTICS 0;
