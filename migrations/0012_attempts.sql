-- An intent is an order to be paid once, and an attempt is one try at one gateway account.
--
-- Each payment that a gateway has becomes one attempt with the intent's own id. Its sealed secrets are bound to that id,
-- and a migration has no key to seal them anew. Like every migration this is one transaction, so a kill loses nothing.
SET LOCAL maintenance_work_mem = '256MB';

-- The intent's row lock guards its attempts too, and every change of one also updates that row.
CREATE TABLE apipay.payment_attempts (
    id                uuid NOT NULL,
    tenant_id         uuid NOT NULL,
    livemode          boolean NOT NULL,
    -- No foreign key, whose check costs a twentieth of the peak rate: an attempt is written only in its intent's own
    -- statement, with that row's tenant and mode, and an intent is never deleted.
    intent_id         uuid NOT NULL,
    number            integer NOT NULL,
    status            apipay.intent_status NOT NULL,
    -- No foreign key: every payment would share-lock the account's one row. An account is never deleted.
    account_id        uuid NOT NULL,
    gateway_id        text NOT NULL,
    plugin_id         text NOT NULL,
    plugin_version    text NOT NULL,
    gateway_reference text,
    -- The operation that is out, the lease, the buyer's next action, and when the gateway is next asked.
    state             jsonb NOT NULL,
    secrets           apipay.sealed NOT NULL,
    created_at        timestamptz NOT NULL,
    updated_at        timestamptz NOT NULL
) WITH (toast_tuple_target = 8160);

INSERT INTO apipay.payment_attempts
SELECT id, tenant_id, livemode, id, 1, status, account_id, gateway_id, plugin_id, plugin_version, gateway_reference,
       work - 'session' || (work -> 'session') - 'opened_at' || outcome - 'failure' - 'last_error'
           || jsonb_strip_nulls(jsonb_build_object('payer', details -> 'payer', 'installments', details -> 'installments')),
       secrets, (work #>> '{session,opened_at}')::timestamptz, updated_at
FROM apipay.payment_intents WHERE jsonb_typeof(work -> 'session') = 'object';

ALTER TABLE apipay.payment_attempts ADD PRIMARY KEY (intent_id, id, tenant_id, livemode);
CREATE INDEX payment_attempts_by_gateway_reference ON apipay.payment_attempts (gateway_reference)
    WHERE gateway_reference IS NOT NULL;
SELECT apipay.isolate('payment_attempts');
REVOKE DELETE ON apipay.payment_attempts FROM apipay_app, apipay_worker;

-- `account_id` and `gateway_id` stay, as those that the intent shows. `format` is the version of the payment's stored JSON,
-- in all of its rows. Changing a column's type fills it in one rewrite, where an update would leave a dead copy of each row.
DROP INDEX apipay.payment_intents_by_gateway_reference;
ALTER TABLE apipay.payment_intents ADD COLUMN format smallint NOT NULL DEFAULT 2, ADD COLUMN attempt_count integer;
ALTER TABLE apipay.payment_intents
    ALTER COLUMN attempt_count TYPE integer USING (jsonb_typeof(work -> 'session') IS NOT DISTINCT FROM 'object')::integer,
    ALTER COLUMN outcome TYPE jsonb USING outcome - 'next_action',
    ALTER COLUMN attempt_count SET NOT NULL,
    ALTER COLUMN format DROP DEFAULT,
    DROP CONSTRAINT payment_intents_account_id_tenant_id_livemode_fkey;
ALTER TABLE apipay.payment_intents
    DROP COLUMN plugin_id, DROP COLUMN plugin_version, DROP COLUMN gateway_reference, DROP COLUMN work, DROP COLUMN has_ledger;
CREATE INDEX payment_intents_retried ON apipay.payment_intents (tenant_id, livemode, id) WHERE attempt_count > 1;

DO $$
DECLARE part text;
BEGIN
    FOREACH part IN ARRAY ARRAY['transactions', 'refunds', 'reviews', 'payment_references'] LOOP
        EXECUTE format('ALTER TABLE apipay.%I ADD COLUMN attempt_id uuid, DROP CONSTRAINT %I',
                       part, part || '_tenant_id_livemode_intent_id_fkey');
        EXECUTE format('ALTER TABLE apipay.%I ALTER COLUMN attempt_id TYPE uuid USING intent_id,
                            ALTER COLUMN attempt_id SET NOT NULL', part);
    END LOOP;
END $$;
ALTER TABLE apipay.transactions ADD FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts;
ALTER TABLE apipay.refunds ADD FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts;
ALTER TABLE apipay.reviews ADD FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts;
ALTER TABLE apipay.payment_references
    ADD FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts;
ALTER TABLE apipay.gateway_calls ADD COLUMN attempt_id uuid;

-- A payment's timeline says who acted on it.
CREATE INDEX audit_events_by_target ON apipay.audit_events (target, id);

CREATE OR REPLACE FUNCTION apipay.refuse_reopening() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.status IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED') AND NEW.status <> OLD.status THEN
        RAISE EXCEPTION 'payment intent % is %, which is final', OLD.id, OLD.status USING ERRCODE = 'check_violation';
    ELSIF NEW.format < OLD.format THEN
        RAISE EXCEPTION 'payment intent % was written by a later release', OLD.id USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
