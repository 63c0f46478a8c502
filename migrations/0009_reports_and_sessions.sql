-- Finds money that moved long after its transaction began, such as a capture or a lost chargeback. Most transactions
-- never enter it. Statements in host/reports must repeat this condition.
CREATE INDEX transactions_changed_late ON apipay.transactions (updated_at)
    WHERE updated_at - created_at > interval '30 minutes';

-- The oldest event that an endpoint has missed.
CREATE INDEX webhook_deliveries_missed ON apipay.webhook_deliveries (endpoint_id, created_at) WHERE failed_at IS NOT NULL;

-- For a session that began at the identity provider: what the hub can ask it with, when it last vouched for the user,
-- and until when one request has the turn to ask.
ALTER TABLE apipay.sessions
    ADD COLUMN provider_tokens apipay.sealed,
    ADD COLUMN confirmed_at    timestamptz NOT NULL DEFAULT 'epoch',
    ADD COLUMN asking_until    timestamptz;
