-- Something can be stuck more than once, and each time gets a review.
ALTER TABLE apipay.reviews DROP CONSTRAINT reviews_intent_id_reason_subject_key;
CREATE INDEX reviews_by_intent ON apipay.reviews (intent_id);

-- How far the sweep of each account's paid payments has come. Apart from the account, whose every change all nodes reload.
CREATE TABLE apipay.account_sweeps (
    id         uuid PRIMARY KEY,
    tenant_id  uuid NOT NULL,
    livemode   boolean NOT NULL,
    round      bigint NOT NULL DEFAULT 0,
    started_at timestamptz NOT NULL DEFAULT now(),
    -- The last payment that the sweep under way has passed.
    position   uuid,
    due_at     timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (id, tenant_id, livemode) REFERENCES apipay.gateway_accounts (id, tenant_id, livemode) ON DELETE CASCADE
);
CREATE INDEX account_sweeps_due ON apipay.account_sweeps (due_at);
SELECT apipay.isolate('account_sweeps');

CREATE FUNCTION apipay.add_sweep() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO apipay.account_sweeps (id, tenant_id, livemode) VALUES (NEW.id, NEW.tenant_id, NEW.livemode);
    RETURN NULL;
END $$;
CREATE TRIGGER is_swept AFTER INSERT ON apipay.gateway_accounts FOR EACH ROW EXECUTE FUNCTION apipay.add_sweep();

INSERT INTO apipay.account_sweeps (id, tenant_id, livemode) SELECT id, tenant_id, livemode FROM apipay.gateway_accounts;
