-- An order that asks for it has one open or paid intent. A create takes a lock on the reference and looks first, so
-- this only refuses what that would have missed.
CREATE UNIQUE INDEX payment_intents_unique_reference ON apipay.payment_intents (reference, tenant_id, livemode)
    WHERE details ? 'unique_reference' AND status NOT IN ('FAILED', 'CANCELED', 'EXPIRED');

-- A gateway's statement shows the ids of charges, refunds and disputes.
CREATE INDEX transactions_by_gateway_reference ON apipay.transactions (gateway_reference)
    WHERE gateway_reference IS NOT NULL;
