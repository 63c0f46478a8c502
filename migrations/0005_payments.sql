-- Saved cards, payments with their ledgers and reviews, and the events that gateways post.
-- Every foreign key includes the tenant and the mode, so no row can point across either.

CREATE TABLE apipay.payment_methods (
    id           uuid PRIMARY KEY,
    tenant_id    uuid NOT NULL,
    livemode     boolean NOT NULL,
    account_id   uuid NOT NULL,
    gateway_id   text NOT NULL,
    customer_ref text NOT NULL,
    email        text NOT NULL,
    card         jsonb NOT NULL,
    credential   apipay.sealed NOT NULL,
    revoked_at   timestamptz,
    created_at   timestamptz NOT NULL,
    updated_at   timestamptz NOT NULL,
    UNIQUE (tenant_id, livemode, id),
    FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts (id, tenant_id, livemode)
);
CREATE INDEX payment_methods_by_customer ON apipay.payment_methods (tenant_id, livemode, customer_ref, id);
SELECT apipay.isolate('payment_methods');

CREATE TABLE apipay.inscriptions (
    id                uuid PRIMARY KEY,
    tenant_id         uuid NOT NULL,
    livemode          boolean NOT NULL,
    account_id        uuid NOT NULL,
    gateway_id        text NOT NULL,
    status            text NOT NULL CHECK (status IN ('REQUIRES_ACTION', 'SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED')),
    payment_method_id uuid,
    details           jsonb NOT NULL,
    secrets           apipay.sealed NOT NULL,
    due_at            timestamptz,
    created_at        timestamptz NOT NULL,
    updated_at        timestamptz NOT NULL,
    CHECK ((status = 'SUCCEEDED') = (payment_method_id IS NOT NULL)),
    FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts (id, tenant_id, livemode),
    FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods (tenant_id, livemode, id)
);
CREATE INDEX inscriptions_due ON apipay.inscriptions (due_at) WHERE due_at IS NOT NULL;
SELECT apipay.isolate('inscriptions');

-- Domains, because PostgreSQL parses a table's CHECK again for every statement that writes to it.
CREATE DOMAIN apipay.intent_status AS text CHECK (VALUE IN (
    'CREATED', 'REQUIRES_ACTION', 'PROCESSING', 'REQUIRES_CAPTURE', 'SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED'));
CREATE DOMAIN apipay.intent_amount AS bigint CHECK (VALUE BETWEEN 1 AND 999999999999);
CREATE DOMAIN apipay.transaction_amount AS bigint CHECK (VALUE >= 0);
CREATE DOMAIN apipay.transaction_type AS text CHECK (VALUE IN ('PAYMENT', 'REFUND', 'CHARGEBACK'));
CREATE DOMAIN apipay.transaction_status AS text CHECK (VALUE IN ('PENDING', 'AUTHORIZED', 'APPROVED', 'REJECTED', 'VOIDED'));

-- Its row lock guards the whole payment: transactions, refunds and reviews change only under it.
CREATE TABLE apipay.payment_intents (
    id                uuid PRIMARY KEY,
    tenant_id         uuid NOT NULL,
    livemode          boolean NOT NULL,
    status            apipay.intent_status NOT NULL,
    version           integer NOT NULL,
    amount_minor      apipay.intent_amount NOT NULL,
    currency          text NOT NULL,
    payment_method_id uuid,
    reference         text,
    customer_ref      text,
    -- The rest of what the merchant asked for.
    details           jsonb NOT NULL,
    account_id        uuid,
    gateway_id        text,
    plugin_id         text,
    plugin_version    text,
    gateway_reference text,
    -- The buyer's next action, the failure and the last error.
    outcome           jsonb NOT NULL,
    -- The unsettled operation, the lease and the hub's other notes.
    work              jsonb NOT NULL,
    secrets           apipay.sealed NOT NULL,
    -- False spares the query for transactions, refunds and reviews.
    has_ledger        boolean NOT NULL DEFAULT false,
    -- The timeline. An array here costs less than an index on events.
    event_ids         uuid[] NOT NULL,
    -- When the reconciler next has something to do.
    due_at            timestamptz,
    expires_at        timestamptz NOT NULL,
    created_at        timestamptz NOT NULL,
    updated_at        timestamptz NOT NULL,
    UNIQUE (tenant_id, livemode, id),
    FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts (id, tenant_id, livemode),
    FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods (tenant_id, livemode, id)
);
-- A row of a payment under way is just past the size at which PostgreSQL would compress it, on every write.
ALTER TABLE apipay.payment_intents SET (toast_tuple_target = 8160);
CREATE INDEX payment_intents_due ON apipay.payment_intents (due_at) WHERE due_at IS NOT NULL;
-- The value comes first in these, so that they also serve an operator's search across tenants.
CREATE INDEX payment_intents_by_status ON apipay.payment_intents (status, tenant_id, livemode, id);
CREATE INDEX payment_intents_by_gateway ON apipay.payment_intents (gateway_id, tenant_id, livemode, id)
    WHERE gateway_id IS NOT NULL;
CREATE INDEX payment_intents_by_reference ON apipay.payment_intents (reference, tenant_id, livemode, id)
    WHERE reference IS NOT NULL;
CREATE INDEX payment_intents_by_customer ON apipay.payment_intents (customer_ref, tenant_id, livemode, id)
    WHERE customer_ref IS NOT NULL;
CREATE INDEX payment_intents_by_gateway_reference ON apipay.payment_intents (gateway_reference)
    WHERE gateway_reference IS NOT NULL;
SELECT apipay.isolate('payment_intents');

CREATE FUNCTION apipay.refuse_reopening() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.status IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED') AND NEW.status <> OLD.status THEN
        RAISE EXCEPTION 'payment intent % is %, which is final', OLD.id, OLD.status USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
-- BEFORE would lock the row a second time, and a WHEN clause would be parsed for every statement.
CREATE TRIGGER final_is_final AFTER UPDATE OF status ON apipay.payment_intents FOR EACH ROW
    EXECUTE FUNCTION apipay.refuse_reopening();

-- The ids by which a gateway's events name a payment.
CREATE TABLE apipay.payment_references (
    reference  text NOT NULL,
    account_id uuid NOT NULL,
    tenant_id  uuid NOT NULL,
    livemode   boolean NOT NULL,
    intent_id  uuid NOT NULL,
    PRIMARY KEY (reference, account_id),
    FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents (tenant_id, livemode, id)
);
SELECT apipay.isolate('payment_references');

CREATE TABLE apipay.refunds (
    id                     uuid PRIMARY KEY,
    tenant_id              uuid NOT NULL,
    livemode               boolean NOT NULL,
    intent_id              uuid NOT NULL,
    status                 text NOT NULL CHECK (status IN ('PENDING', 'SUCCEEDED', 'FAILED')),
    origin                 text NOT NULL CHECK (origin IN ('api', 'gateway', 'surplus')),
    amount_minor           bigint NOT NULL CHECK (amount_minor > 0),
    amount_succeeded_minor bigint NOT NULL CHECK (amount_succeeded_minor >= 0),
    currency               text NOT NULL,
    reason                 text,
    metadata               jsonb NOT NULL,
    failure                jsonb,
    version                integer NOT NULL,
    created_at             timestamptz NOT NULL,
    updated_at             timestamptz NOT NULL,
    UNIQUE (tenant_id, livemode, id),
    FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents (tenant_id, livemode, id)
);
CREATE INDEX refunds_by_intent ON apipay.refunds (intent_id);
SELECT apipay.isolate('refunds');

CREATE TABLE apipay.transactions (
    id                uuid PRIMARY KEY,
    tenant_id         uuid NOT NULL,
    livemode          boolean NOT NULL,
    intent_id         uuid NOT NULL,
    type              apipay.transaction_type NOT NULL,
    status            apipay.transaction_status NOT NULL,
    amount_minor      apipay.transaction_amount NOT NULL,
    currency          text NOT NULL,
    surplus           boolean NOT NULL,
    gateway_reference text,
    refund_id         uuid,
    details           jsonb NOT NULL,
    created_at        timestamptz NOT NULL,
    updated_at        timestamptz NOT NULL,
    CHECK ((type = 'REFUND') = (refund_id IS NOT NULL)),
    FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents (tenant_id, livemode, id),
    FOREIGN KEY (tenant_id, livemode, refund_id) REFERENCES apipay.refunds (tenant_id, livemode, id)
);
CREATE INDEX transactions_by_intent ON apipay.transactions (intent_id);
CREATE INDEX transactions_newest ON apipay.transactions (tenant_id, livemode, id);
SELECT apipay.isolate('transactions');

CREATE TABLE apipay.reviews (
    id         uuid PRIMARY KEY,
    tenant_id  uuid NOT NULL,
    livemode   boolean NOT NULL,
    intent_id  uuid NOT NULL,
    reason     text NOT NULL,
    subject    uuid NOT NULL,
    refund_id  uuid,
    detail     text NOT NULL,
    resolution jsonb,
    created_at timestamptz NOT NULL,
    UNIQUE (intent_id, reason, subject),
    FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents (tenant_id, livemode, id)
);
CREATE INDEX reviews_open ON apipay.reviews (id) WHERE resolution IS NULL;
SELECT apipay.isolate('reviews');

-- A record of money is never deleted by the hub.
REVOKE DELETE ON apipay.payment_intents, apipay.refunds, apipay.transactions, apipay.reviews, apipay.payment_methods
    FROM apipay_app, apipay_worker;

-- Unique per account, so that one tenant's event cannot shadow another's.
CREATE TABLE apipay.inbound_webhook_events (
    id           uuid PRIMARY KEY,
    tenant_id    uuid NOT NULL,
    livemode     boolean NOT NULL,
    account_id   uuid NOT NULL,
    gateway_id   text NOT NULL,
    external_id  text,
    event_type   text,
    signed       boolean NOT NULL,
    status       text NOT NULL CHECK (status IN ('queued', 'processed', 'unhandled', 'error', 'refused')),
    -- The raw request. None is kept of a refused one.
    request      apipay.sealed,
    -- How many times it arrived. An account's refusals share one row a minute, so a flood costs no space.
    deliveries   integer NOT NULL DEFAULT 1,
    intent_id    uuid,
    error        text,
    retry_count  integer NOT NULL DEFAULT 0,
    due_at       timestamptz,
    processed_at timestamptz,
    created_at   timestamptz NOT NULL,
    UNIQUE (account_id, external_id),
    CHECK ((due_at IS NULL) = (processed_at IS NOT NULL)),
    FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts (id, tenant_id, livemode)
);
CREATE UNIQUE INDEX inbound_refusals ON apipay.inbound_webhook_events (account_id, created_at) WHERE status = 'refused';
CREATE INDEX inbound_due ON apipay.inbound_webhook_events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX inbound_newest ON apipay.inbound_webhook_events (tenant_id, id);
CREATE INDEX inbound_by_intent ON apipay.inbound_webhook_events (intent_id) WHERE intent_id IS NOT NULL;
ALTER TABLE apipay.inbound_webhook_events ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY tenant_read ON apipay.inbound_webhook_events FOR SELECT TO apipay_app
    USING (tenant_id = NULLIF(current_setting('app.tenant_id', true), '')::uuid);
CREATE POLICY platform_access ON apipay.inbound_webhook_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.inbound_webhook_events TO apipay_migrator USING (true) WITH CHECK (true);
GRANT SELECT ON apipay.inbound_webhook_events TO apipay_app;
GRANT SELECT, INSERT, UPDATE, DELETE ON apipay.inbound_webhook_events TO apipay_worker;
