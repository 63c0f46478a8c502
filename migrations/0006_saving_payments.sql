-- What lets one statement write many payments, of any tenants, whole. PostgreSQL spends more on starting a statement than
-- on a row, so each table is written once for all of them. These run as their caller, and row-level security holds.

-- An intent as it is to be, with its changed refunds and reviews as JSON lists, or null where there are none.
--
-- `seen` is the revision that the stored row must still have, or null for a row that is new or that the transaction has
-- locked. A revision is the row's xmin, which changes with every update, whoever makes it.
CREATE TYPE apipay.payment_write AS (
    id uuid, tenant_id uuid, livemode boolean, seen bigint, status text, version integer, amount_minor bigint,
    currency text, payment_method_id uuid, reference text, customer_ref text, details text, account_id uuid,
    gateway_id text, plugin_id text, plugin_version text, gateway_reference text, outcome text, work text, secrets bytea,
    has_ledger boolean, new_event_ids uuid[], due_at timestamptz, expires_at timestamptz, created_at timestamptz,
    updated_at timestamptz, refunds text, reviews text, new_references text[]
);

-- Every payment has one of these, and JSON costs twice as much to take in.
CREATE TYPE apipay.transaction_write AS (
    id uuid, tenant_id uuid, livemode boolean, intent_id uuid, type text, status text, amount_minor bigint, currency text,
    surplus boolean, gateway_reference text, refund_id uuid, details text, created_at timestamptz, updated_at timestamptz
);

-- Locks the stored intents and takes the unused keys. Gives the intents for which either fails: a row that has changed,
-- or a key that another request has had. It waits for no lock, since every payment in the statement would wait with it.
CREATE FUNCTION apipay.check_premises(payments apipay.payment_write[], keys apipay.key_write[], OUT refused uuid[])
LANGUAGE plpgsql AS $$
DECLARE
    payment apipay.payment_write;
    key apipay.key_write;
    any_unused boolean := false;
BEGIN
    refused := '{}';
    FOREACH payment IN ARRAY payments LOOP
        CONTINUE WHEN payment.seen IS NULL;
        refused := ARRAY(
            SELECT id FROM unnest(payments) p
            WHERE seen IS NOT NULL AND CASE WHEN apipay.acting_for(tenant_id) THEN (
                SELECT true FROM apipay.payment_intents
                WHERE id = p.id AND livemode = p.livemode AND xmin::text::bigint = p.seen
                FOR NO KEY UPDATE SKIP LOCKED
            ) END IS NULL
        );
        EXIT;
    END LOOP;

    FOREACH key IN ARRAY keys LOOP
        CONTINUE WHEN key.lock_id IS NULL OR key.intent_id = ANY (refused);
        IF pg_try_advisory_xact_lock(key.lock_id) THEN
            any_unused := true;
        ELSE
            refused := refused || key.intent_id;
        END IF;
    END LOOP;
    IF any_unused THEN
        WITH taken AS (
            INSERT INTO apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, status, body)
            SELECT id, tenant_id, fingerprint, attempt, resource, locked_until, status, body
            FROM unnest(keys) k
            -- ON CONFLICT alone would wait for a transaction that is changing the key's row.
            WHERE lock_id IS NOT NULL AND intent_id <> ALL (refused) AND CASE WHEN apipay.acting_for(tenant_id)
                THEN (SELECT true FROM apipay.idempotency_keys WHERE id = k.id) END IS NULL
            ON CONFLICT (id) DO NOTHING
            RETURNING id
        )
        SELECT refused || ARRAY(
            SELECT intent_id FROM unnest(keys) WHERE lock_id IS NOT NULL AND id <> ALL (ARRAY(SELECT id FROM taken))
        ) INTO refused;
    END IF;
END $$;

-- Writes the rows that belong to these intents, but for those in `refused`. The intents' rows must be locked.
CREATE FUNCTION apipay.save_ledgers(payments apipay.payment_write[], transactions apipay.transaction_write[], refused uuid[])
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    payment apipay.payment_write;
    any_refunds boolean := false;
    any_reviews boolean := false;
    any_references boolean := false;
BEGIN
    FOREACH payment IN ARRAY payments LOOP
        any_refunds := any_refunds OR payment.refunds IS NOT NULL;
        any_reviews := any_reviews OR payment.reviews IS NOT NULL;
        any_references := any_references OR payment.new_references IS NOT NULL;
    END LOOP;
    IF any_refunds THEN
        INSERT INTO apipay.refunds (tenant_id, livemode, intent_id, id, status, origin, amount_minor,
            amount_succeeded_minor, currency, reason, metadata, failure, version, created_at, updated_at)
        SELECT p.tenant_id, p.livemode, p.id, r.id, r.status, r.origin, r.amount_minor,
            r.amount_succeeded_minor, r.currency, r.reason, r.metadata, r.failure, r.version, r.created_at, r.updated_at
        FROM unnest(payments) p, jsonb_populate_recordset(NULL::apipay.refunds, p.refunds::jsonb) r
        WHERE p.refunds IS NOT NULL AND p.id <> ALL (refused) AND apipay.acting_for(p.tenant_id)
        ON CONFLICT (id) DO UPDATE
        SET status = excluded.status, amount_succeeded_minor = excluded.amount_succeeded_minor,
            failure = excluded.failure, version = excluded.version, updated_at = excluded.updated_at;
    END IF;
    IF cardinality(transactions) > 0 THEN
        INSERT INTO apipay.transactions (tenant_id, livemode, intent_id, id, type, status, amount_minor, currency,
            surplus, gateway_reference, refund_id, details, created_at, updated_at)
        SELECT tenant_id, livemode, intent_id, id, type, status, amount_minor, currency,
            surplus, gateway_reference, refund_id, details::jsonb, created_at, updated_at
        FROM unnest(transactions) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (id) DO UPDATE
        SET status = excluded.status, amount_minor = excluded.amount_minor, currency = excluded.currency,
            surplus = excluded.surplus, gateway_reference = excluded.gateway_reference, details = excluded.details,
            updated_at = excluded.updated_at;
    END IF;
    IF any_reviews THEN
        INSERT INTO apipay.reviews (tenant_id, livemode, intent_id, id, reason, subject, refund_id, detail, resolution,
            created_at)
        SELECT p.tenant_id, p.livemode, p.id, v.id, v.reason, v.subject, v.refund_id, v.detail, v.resolution, v.created_at
        FROM unnest(payments) p, jsonb_populate_recordset(NULL::apipay.reviews, p.reviews::jsonb) v
        WHERE p.reviews IS NOT NULL AND p.id <> ALL (refused) AND apipay.acting_for(p.tenant_id)
        ON CONFLICT (id) DO UPDATE SET resolution = excluded.resolution;
    END IF;
    -- A reference stays with the first payment that had it.
    IF any_references THEN
        INSERT INTO apipay.payment_references (tenant_id, livemode, intent_id, account_id, reference)
        SELECT tenant_id, livemode, id, account_id, unnest(new_references)
        FROM unnest(payments) WHERE new_references IS NOT NULL AND id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT DO NOTHING;
    END IF;
END $$;

-- Writes each payment whose premises hold, with its ledger, events and key, and nothing of the others. No intent and no key
-- may be given twice. Gives the others, and the revision of those that it wrote.
--
-- The settings keep one plan for each statement, made of index probes however small the tables were at the time.
CREATE FUNCTION apipay.save_payments(
    payments apipay.payment_write[], transactions apipay.transaction_write[], events apipay.event_write[],
    keys apipay.key_write[], OUT refused uuid[], OUT revision bigint
) LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
    -- An assignment costs less than PERFORM, which runs a whole query.
    done boolean;
BEGIN
    refused := apipay.check_premises(payments, keys);
    -- Unlike a join, this form leaves the planner no order to choose, which `acting_for` depends on. A new intent that
    -- is sent twice does not get here twice: its key is taken, or its first event is a duplicate.
    INSERT INTO apipay.payment_intents AS stored
        (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref,
         details, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, outcome, work, secrets,
         has_ledger, event_ids, due_at, expires_at, created_at, updated_at)
    SELECT id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref,
           details::jsonb, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, outcome::jsonb,
           work::jsonb, secrets, has_ledger, new_event_ids, due_at, expires_at, created_at, updated_at
    FROM unnest(payments) WHERE id <> ALL (refused) AND apipay.acting_for(tenant_id)
    ON CONFLICT (id) DO UPDATE
    SET status = excluded.status, version = excluded.version, details = excluded.details,
        account_id = excluded.account_id, gateway_id = excluded.gateway_id, plugin_id = excluded.plugin_id,
        plugin_version = excluded.plugin_version, gateway_reference = excluded.gateway_reference,
        outcome = excluded.outcome, work = excluded.work, secrets = excluded.secrets, has_ledger = excluded.has_ledger,
        event_ids = stored.event_ids || excluded.event_ids, due_at = excluded.due_at, expires_at = excluded.expires_at,
        updated_at = excluded.updated_at;
    done := apipay.save_ledgers(payments, transactions, refused) IS NULL;
    IF cardinality(events) > 0 THEN
        done := apipay.add_events(events, refused) IS NULL;
    END IF;
    done := apipay.write_held_keys(keys, refused) IS NULL;
    revision := pg_current_xact_id()::xid::text::bigint;
END $$;
