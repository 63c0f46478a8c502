SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA apipay;
ALTER SCHEMA apipay OWNER TO apipay_migrator;
CREATE TYPE apipay.event_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	type text,
	body text,
	traceparent text,
	created_at timestamp with time zone,
	intent_id uuid
);
ALTER TYPE apipay.event_write OWNER TO apipay_migrator;
CREATE DOMAIN apipay.intent_amount AS bigint
	CONSTRAINT intent_amount_check CHECK (((VALUE >= 1) AND (VALUE <= '999999999999'::bigint)));
ALTER DOMAIN apipay.intent_amount OWNER TO apipay_migrator;
CREATE DOMAIN apipay.intent_status AS text
	CONSTRAINT intent_status_check CHECK ((VALUE = ANY (ARRAY['CREATED'::text, 'REQUIRES_ACTION'::text, 'PROCESSING'::text, 'REQUIRES_CAPTURE'::text, 'SUCCEEDED'::text, 'FAILED'::text, 'CANCELED'::text, 'EXPIRED'::text])));
ALTER DOMAIN apipay.intent_status OWNER TO apipay_migrator;
CREATE TYPE apipay.key_write AS (
	id uuid,
	tenant_id uuid,
	fingerprint uuid,
	attempt uuid,
	resource uuid,
	locked_until timestamp with time zone,
	status smallint,
	body bytea,
	intent_id uuid,
	lock_id bigint
);
ALTER TYPE apipay.key_write OWNER TO apipay_migrator;
CREATE DOMAIN apipay.outbox_kind AS text
	CONSTRAINT outbox_kind_check CHECK ((VALUE = ANY (ARRAY['event'::text, 'audit'::text])));
ALTER DOMAIN apipay.outbox_kind OWNER TO apipay_migrator;
CREATE TYPE apipay.payment_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	seen bigint,
	status text,
	version integer,
	amount_minor bigint,
	currency text,
	payment_method_id uuid,
	reference text,
	customer_ref text,
	details text,
	account_id uuid,
	gateway_id text,
	plugin_id text,
	plugin_version text,
	gateway_reference text,
	outcome text,
	work text,
	secrets bytea,
	has_ledger boolean,
	new_event_ids uuid[],
	due_at timestamp with time zone,
	expires_at timestamp with time zone,
	created_at timestamp with time zone,
	updated_at timestamp with time zone,
	refunds text,
	reviews text,
	new_references text[]
);
ALTER TYPE apipay.payment_write OWNER TO apipay_migrator;
CREATE DOMAIN apipay.sealed AS bytea;
ALTER DOMAIN apipay.sealed OWNER TO apipay_migrator;
CREATE DOMAIN apipay.transaction_amount AS bigint
	CONSTRAINT transaction_amount_check CHECK ((VALUE >= 0));
ALTER DOMAIN apipay.transaction_amount OWNER TO apipay_migrator;
CREATE DOMAIN apipay.transaction_status AS text
	CONSTRAINT transaction_status_check CHECK ((VALUE = ANY (ARRAY['PENDING'::text, 'AUTHORIZED'::text, 'APPROVED'::text, 'REJECTED'::text, 'VOIDED'::text])));
ALTER DOMAIN apipay.transaction_status OWNER TO apipay_migrator;
CREATE DOMAIN apipay.transaction_type AS text
	CONSTRAINT transaction_type_check CHECK ((VALUE = ANY (ARRAY['PAYMENT'::text, 'REFUND'::text, 'CHARGEBACK'::text])));
ALTER DOMAIN apipay.transaction_type OWNER TO apipay_migrator;
CREATE TYPE apipay.transaction_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	intent_id uuid,
	type text,
	status text,
	amount_minor bigint,
	currency text,
	surplus boolean,
	gateway_reference text,
	refund_id uuid,
	details text,
	created_at timestamp with time zone,
	updated_at timestamp with time zone
);
ALTER TYPE apipay.transaction_write OWNER TO apipay_migrator;
CREATE FUNCTION apipay.acting_for(tenant uuid) RETURNS boolean
    LANGUAGE sql
    RETURN (set_config('app.tenant_id'::text, (tenant)::text, true) IS NOT NULL);
ALTER FUNCTION apipay.acting_for(tenant uuid) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.add_events(events apipay.event_write[], refused uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    WITH stored AS (
        INSERT INTO apipay.events (id, tenant_id, livemode, type, body, traceparent, created_at)
        SELECT id, tenant_id, livemode, type, body, traceparent, created_at
        FROM unnest(events) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        RETURNING tenant_id, id
    )
    INSERT INTO apipay.outbox_events (tenant_id, kind, ref_id) SELECT tenant_id, 'event', id FROM stored;
END $$;
ALTER FUNCTION apipay.add_events(events apipay.event_write[], refused uuid[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.check_premises(payments apipay.payment_write[], keys apipay.key_write[], OUT refused uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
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
ALTER FUNCTION apipay.check_premises(payments apipay.payment_write[], keys apipay.key_write[], OUT refused uuid[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.claim_idempotency_key(key_id uuid, lock_id bigint, OUT held boolean, OUT fingerprint uuid, OUT resource uuid, OUT locked_until timestamp with time zone, OUT status smallint, OUT body bytea) RETURNS record
    LANGUAGE plpgsql
    AS $$
BEGIN
    held := pg_try_advisory_xact_lock(lock_id);
    SELECT k.fingerprint, k.resource, k.locked_until, k.status, k.body
    INTO fingerprint, resource, locked_until, status, body
    FROM apipay.idempotency_keys k
    WHERE k.id = key_id AND k.created_at >= now() - interval '24 hours';
END $$;
ALTER FUNCTION apipay.claim_idempotency_key(key_id uuid, lock_id bigint, OUT held boolean, OUT fingerprint uuid, OUT resource uuid, OUT locked_until timestamp with time zone, OUT status smallint, OUT body bytea) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.isolate(table_name text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'apipay'
    AS $_$
DECLARE
    target regclass := table_name::regclass;
    own_rows text := $own$tenant_id = NULLIF(current_setting('app.tenant_id', true), '')::uuid$own$;
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY tenant_isolation ON %s TO apipay_app USING (%2$s) WITH CHECK (%2$s)', target, own_rows);
    EXECUTE format('CREATE POLICY platform_access ON %s TO apipay_worker USING (true) WITH CHECK (true)', target);
    EXECUTE format('CREATE POLICY migrator_maintenance ON %s TO apipay_migrator USING (true) WITH CHECK (true)', target);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO apipay_app, apipay_worker', target);
END $_$;
ALTER FUNCTION apipay.isolate(table_name text) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.raise_access_clock() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog'
    AS $$
BEGIN
    UPDATE apipay.access_clock SET revision = revision + 1;
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.raise_access_clock() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.refuse_reopening() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.status IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED') AND NEW.status <> OLD.status THEN
        RAISE EXCEPTION 'payment intent % is %, which is final', OLD.id, OLD.status USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.refuse_reopening() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.save_ledgers(payments apipay.payment_write[], transactions apipay.transaction_write[], refused uuid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
ALTER FUNCTION apipay.save_ledgers(payments apipay.payment_write[], transactions apipay.transaction_write[], refused uuid[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.save_payments(payments apipay.payment_write[], transactions apipay.transaction_write[], events apipay.event_write[], keys apipay.key_write[], OUT refused uuid[], OUT revision bigint) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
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
ALTER FUNCTION apipay.save_payments(payments apipay.payment_write[], transactions apipay.transaction_write[], events apipay.event_write[], keys apipay.key_write[], OUT refused uuid[], OUT revision bigint) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.uuid_v7() RETURNS uuid
    LANGUAGE plpgsql
    AS $$
DECLARE
    ticks bigint := date_part('epoch', clock_timestamp()) * 1000 * 4096;
BEGIN
    RETURN encode(int8send((ticks >> 12 << 16) | 28672 | (ticks & 4095)) || substr(uuid_send(gen_random_uuid()), 9), 'hex');
END $$;
ALTER FUNCTION apipay.uuid_v7() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.write_held_keys(keys apipay.key_write[], refused uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
DECLARE
    key apipay.key_write;
    any_kept boolean := false;
BEGIN
    FOREACH key IN ARRAY keys LOOP
        CONTINUE WHEN key.lock_id IS NOT NULL OR key.intent_id = ANY (refused);
        IF key.resource IS NOT NULL OR key.status IS NOT NULL THEN
            any_kept := true;
        ELSIF apipay.acting_for(key.tenant_id) THEN
            DELETE FROM apipay.idempotency_keys WHERE id = key.id AND attempt = key.attempt AND status IS NULL;
        END IF;
    END LOOP;
    IF any_kept THEN
        INSERT INTO apipay.idempotency_keys AS earlier
            (id, tenant_id, fingerprint, attempt, resource, locked_until, status, body)
        SELECT id, tenant_id, fingerprint, attempt, resource, locked_until, status, body
        FROM unnest(keys)
        WHERE lock_id IS NULL AND intent_id <> ALL (refused) AND (resource IS NOT NULL OR status IS NOT NULL)
          AND apipay.acting_for(tenant_id)
        ON CONFLICT (id) DO UPDATE
        SET fingerprint = excluded.fingerprint, attempt = excluded.attempt, resource = excluded.resource,
            locked_until = excluded.locked_until, status = excluded.status, body = excluded.body,
            created_at = CASE WHEN earlier.created_at < now() - interval '24 hours' THEN now() ELSE earlier.created_at END
        WHERE earlier.created_at < now() - interval '24 hours'
           OR (earlier.status IS NULL AND earlier.fingerprint = excluded.fingerprint);
    END IF;
END $$;
ALTER FUNCTION apipay.write_held_keys(keys apipay.key_write[], refused uuid[]) OWNER TO apipay_migrator;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE apipay.access_clock (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint NOT NULL,
    CONSTRAINT access_clock_only_row_check CHECK (only_row)
);
ALTER TABLE apipay.access_clock OWNER TO apipay_migrator;
CREATE TABLE apipay.admin_tokens (
    id uuid NOT NULL,
    tenant_id uuid,
    role text NOT NULL,
    name text,
    hash text NOT NULL,
    checksum integer NOT NULL,
    last4 text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT admin_tokens_check CHECK (((role = 'PLATFORM_ADMIN'::text) = (tenant_id IS NULL))),
    CONSTRAINT admin_tokens_role_check CHECK ((role = ANY (ARRAY['PLATFORM_ADMIN'::text, 'TENANT_ADMIN'::text, 'TENANT_ANALYST'::text])))
);
ALTER TABLE ONLY apipay.admin_tokens FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.admin_tokens OWNER TO apipay_migrator;
CREATE TABLE apipay.api_keys (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    name text,
    hash text,
    public_key text,
    checksum integer NOT NULL,
    last4 text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT api_keys_check CHECK (((hash IS NULL) <> (public_key IS NULL)))
);
ALTER TABLE ONLY apipay.api_keys FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.api_keys OWNER TO apipay_migrator;
CREATE TABLE apipay.audit_events (
    id uuid NOT NULL,
    tenant_id uuid,
    actor text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    details jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY apipay.audit_events FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.audit_events OWNER TO apipay_migrator;
CREATE TABLE apipay.events (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    type text NOT NULL,
    body text NOT NULL,
    traceparent text,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.events FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.events OWNER TO apipay_migrator;
CREATE TABLE apipay.gateway_accounts (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    gateway_id text NOT NULL,
    plugin_id text NOT NULL,
    plugin_version text NOT NULL,
    enabled boolean NOT NULL,
    settings jsonb NOT NULL,
    secrets apipay.sealed NOT NULL,
    endpoint_override text,
    state_formats bigint[] NOT NULL,
    revision bigint NOT NULL,
    chosen_revision bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY apipay.gateway_accounts FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_accounts OWNER TO apipay_migrator;
CREATE TABLE apipay.gateway_cache (
    account_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    key_hash bytea NOT NULL,
    value apipay.sealed NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.gateway_cache FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_cache OWNER TO apipay_migrator;
CREATE TABLE apipay.gateway_calls (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    subject uuid,
    plugin_id text NOT NULL COLLATE pg_catalog."C",
    plugin_version text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL,
    outcome text NOT NULL,
    duration_ms integer NOT NULL,
    body apipay.sealed NOT NULL,
    created_at timestamp with time zone NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY apipay.gateway_calls FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_calls OWNER TO apipay_migrator;
CREATE TABLE apipay.idempotency_keys (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    fingerprint uuid NOT NULL,
    attempt uuid NOT NULL,
    resource uuid,
    locked_until timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    status smallint,
    body apipay.sealed
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY apipay.idempotency_keys FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.idempotency_keys OWNER TO apipay_migrator;
CREATE TABLE apipay.inbound_webhook_events (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    gateway_id text NOT NULL,
    external_id text,
    event_type text,
    signed boolean NOT NULL,
    status text NOT NULL,
    request apipay.sealed,
    deliveries integer DEFAULT 1 NOT NULL,
    intent_id uuid,
    error text,
    retry_count integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    processed_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT inbound_webhook_events_check CHECK (((due_at IS NULL) = (processed_at IS NOT NULL))),
    CONSTRAINT inbound_webhook_events_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'processed'::text, 'unhandled'::text, 'error'::text, 'refused'::text])))
);
ALTER TABLE ONLY apipay.inbound_webhook_events FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.inbound_webhook_events OWNER TO apipay_migrator;
CREATE TABLE apipay.inscriptions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    gateway_id text NOT NULL,
    status text NOT NULL,
    payment_method_id uuid,
    details jsonb NOT NULL,
    secrets apipay.sealed NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT inscriptions_check CHECK (((status = 'SUCCEEDED'::text) = (payment_method_id IS NOT NULL))),
    CONSTRAINT inscriptions_status_check CHECK ((status = ANY (ARRAY['REQUIRES_ACTION'::text, 'SUCCEEDED'::text, 'FAILED'::text, 'CANCELED'::text, 'EXPIRED'::text])))
);
ALTER TABLE ONLY apipay.inscriptions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.inscriptions OWNER TO apipay_migrator;
CREATE TABLE apipay.key_canary (
    id uuid NOT NULL,
    value apipay.sealed NOT NULL
);
ALTER TABLE apipay.key_canary OWNER TO apipay_migrator;
CREATE TABLE apipay.outbox_events (
    seq bigint NOT NULL,
    tenant_id uuid,
    kind apipay.outbox_kind NOT NULL,
    ref_id uuid NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
ALTER TABLE ONLY apipay.outbox_events FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.outbox_events OWNER TO apipay_migrator;
ALTER TABLE apipay.outbox_events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME apipay.outbox_events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE apipay.payment_intents (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    status apipay.intent_status NOT NULL,
    version integer NOT NULL,
    amount_minor apipay.intent_amount NOT NULL,
    currency text NOT NULL,
    payment_method_id uuid,
    reference text,
    customer_ref text,
    details jsonb NOT NULL,
    account_id uuid,
    gateway_id text,
    plugin_id text,
    plugin_version text,
    gateway_reference text,
    outcome jsonb NOT NULL,
    work jsonb NOT NULL,
    secrets apipay.sealed NOT NULL,
    has_ledger boolean DEFAULT false NOT NULL,
    event_ids uuid[] NOT NULL,
    due_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY apipay.payment_intents FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_intents OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_methods (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    gateway_id text NOT NULL,
    customer_ref text NOT NULL,
    email text NOT NULL,
    card jsonb NOT NULL,
    credential apipay.sealed NOT NULL,
    revoked_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.payment_methods FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_methods OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_references (
    reference text NOT NULL,
    account_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL
);
ALTER TABLE ONLY apipay.payment_references FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_references OWNER TO apipay_migrator;
CREATE TABLE apipay.plugin_components (
    digest text NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE apipay.plugin_components OWNER TO apipay_migrator;
CREATE TABLE apipay.plugin_versions (
    id uuid NOT NULL,
    plugin_id text NOT NULL,
    version text NOT NULL,
    digest text NOT NULL,
    size_bytes bigint NOT NULL,
    manifest jsonb NOT NULL,
    bundled boolean NOT NULL,
    revoked_at timestamp with time zone,
    replacement text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT plugin_versions_check CHECK (((replacement IS NULL) OR ((revoked_at IS NOT NULL) AND (replacement <> version))))
);
ALTER TABLE apipay.plugin_versions OWNER TO apipay_migrator;
CREATE TABLE apipay.refunds (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    status text NOT NULL,
    origin text NOT NULL,
    amount_minor bigint NOT NULL,
    amount_succeeded_minor bigint NOT NULL,
    currency text NOT NULL,
    reason text,
    metadata jsonb NOT NULL,
    failure jsonb,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT refunds_amount_minor_check CHECK ((amount_minor > 0)),
    CONSTRAINT refunds_amount_succeeded_minor_check CHECK ((amount_succeeded_minor >= 0)),
    CONSTRAINT refunds_origin_check CHECK ((origin = ANY (ARRAY['api'::text, 'gateway'::text, 'surplus'::text]))),
    CONSTRAINT refunds_status_check CHECK ((status = ANY (ARRAY['PENDING'::text, 'SUCCEEDED'::text, 'FAILED'::text])))
);
ALTER TABLE ONLY apipay.refunds FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.refunds OWNER TO apipay_migrator;
CREATE TABLE apipay.registry_clock (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint NOT NULL,
    catalog_revision bigint NOT NULL,
    CONSTRAINT registry_clock_only_row_check CHECK (only_row)
);
ALTER TABLE apipay.registry_clock OWNER TO apipay_migrator;
CREATE TABLE apipay.reviews (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    reason text NOT NULL,
    subject uuid NOT NULL,
    refund_id uuid,
    detail text NOT NULL,
    resolution jsonb,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.reviews FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.reviews OWNER TO apipay_migrator;
CREATE TABLE apipay.rollouts (
    id uuid NOT NULL,
    plugin_id text NOT NULL,
    from_version text,
    to_version text NOT NULL,
    tenant_ids uuid[],
    percent smallint NOT NULL,
    min_sample integer NOT NULL,
    status text NOT NULL,
    reason text,
    revision bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT rollouts_min_sample_check CHECK ((min_sample > 0)),
    CONSTRAINT rollouts_percent_check CHECK (((percent >= 1) AND (percent <= 100))),
    CONSTRAINT rollouts_status_check CHECK ((status = ANY (ARRAY['ACTIVE'::text, 'COMPLETED'::text, 'SUPERSEDED'::text, 'ABORTED'::text, 'ROLLED_BACK'::text])))
);
ALTER TABLE apipay.rollouts OWNER TO apipay_migrator;
CREATE TABLE apipay.schema_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
ALTER TABLE apipay.schema_migrations OWNER TO apipay_migrator;
CREATE TABLE apipay.sessions (
    digest bytea NOT NULL,
    token_id uuid,
    tenant_id uuid,
    role text NOT NULL,
    actor text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.sessions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.sessions OWNER TO apipay_migrator;
CREATE TABLE apipay.tenants (
    id uuid NOT NULL,
    name text NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    surplus_policy text DEFAULT 'refund'::text NOT NULL,
    branding jsonb DEFAULT '{}'::jsonb NOT NULL,
    allowed_origins text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT tenants_status_check CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text]))),
    CONSTRAINT tenants_surplus_policy_check CHECK ((surplus_policy = ANY (ARRAY['refund'::text, 'keep'::text])))
);
ALTER TABLE ONLY apipay.tenants FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.tenants OWNER TO apipay_migrator;
CREATE TABLE apipay.transactions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    type apipay.transaction_type NOT NULL,
    status apipay.transaction_status NOT NULL,
    amount_minor apipay.transaction_amount NOT NULL,
    currency text NOT NULL,
    surplus boolean NOT NULL,
    gateway_reference text,
    refund_id uuid,
    details jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT transactions_check CHECK ((((type)::text = 'REFUND'::text) = (refund_id IS NOT NULL)))
);
ALTER TABLE ONLY apipay.transactions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.transactions OWNER TO apipay_migrator;
CREATE TABLE apipay.webhook_attempts (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    endpoint_id uuid NOT NULL,
    delivery_id uuid NOT NULL,
    trigger text NOT NULL,
    attempt integer NOT NULL,
    replay_of uuid,
    status text DEFAULT 'pending'::text NOT NULL,
    request_headers json,
    response_status integer,
    response_headers json,
    response_body text,
    response_truncated boolean DEFAULT false NOT NULL,
    error text,
    duration_ms integer,
    next_retry_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhook_attempts_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'success'::text, 'failed'::text]))),
    CONSTRAINT webhook_attempts_trigger_check CHECK ((trigger = ANY (ARRAY['schedule'::text, 'manual'::text, 'replay'::text])))
);
ALTER TABLE ONLY apipay.webhook_attempts FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_attempts OWNER TO apipay_migrator;
CREATE TABLE apipay.webhook_deliveries (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    endpoint_id uuid NOT NULL,
    event_id uuid NOT NULL,
    status text DEFAULT 'PENDING'::text NOT NULL,
    delivered_at timestamp with time zone,
    failed_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['PENDING'::text, 'RETRYING'::text, 'DELIVERED'::text, 'FAILED'::text])))
)
WITH (fillfactor='70');
ALTER TABLE ONLY apipay.webhook_deliveries FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_deliveries OWNER TO apipay_migrator;
CREATE TABLE apipay.webhook_endpoints (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    url text NOT NULL,
    event_types text[] NOT NULL,
    description text,
    secrets apipay.sealed,
    status text NOT NULL,
    disabled_at timestamp with time zone,
    failing_since timestamp with time zone,
    last_failure_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT webhook_endpoints_check CHECK (((secrets IS NULL) = (status = 'deleted'::text))),
    CONSTRAINT webhook_endpoints_status_check CHECK ((status = ANY (ARRAY['enabled'::text, 'paused'::text, 'failing'::text, 'deleted'::text])))
);
ALTER TABLE ONLY apipay.webhook_endpoints FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_endpoints OWNER TO apipay_migrator;
CREATE TABLE apipay.webhook_handoffs (
    event_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
ALTER TABLE ONLY apipay.webhook_handoffs FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_handoffs OWNER TO apipay_migrator;
CREATE TABLE apipay.webhook_sends (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    endpoint_id uuid NOT NULL,
    delivery_id uuid NOT NULL,
    trigger text DEFAULT 'schedule'::text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    attempt_id uuid,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhook_sends_trigger_check CHECK ((trigger = ANY (ARRAY['schedule'::text, 'manual'::text, 'replay'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000', vacuum_truncate='false');
ALTER TABLE ONLY apipay.webhook_sends FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_sends OWNER TO apipay_migrator;
COPY apipay.access_clock (only_row, revision) FROM stdin;
t	7
\.
COPY apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at) FROM stdin;
01a2b25e-7f0c-77ec-9c8e-09f32f44029d	\N	PLATFORM_ADMIN	bootstrap	$argon2id$v=19$m=19456,t=2,p=1$bhWpB8r7hMbUOWg5PK5S1A$Csz06FTOqyOSd9G7VQUaSSUD4IbeXb98F2WTQXDdJ2c	-1025242369	xnhw	2026-12-26 12:41:07.16+00	\N
\.
COPY apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at) FROM stdin;
01a2b25e-7f77-747a-94a0-18d516c7a1e5	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	Demo	$argon2id$v=19$m=19456,t=2,p=1$p/E7MtmSFqw5CMeifgqEyA$g3sM1lgZrUDEndxZp7AcP+CHHqckpyqePY+kQb8gDTs	\N	-1002237034	dp10	2026-12-26 12:41:07.251+00	\N
01a2b25e-7fbc-74ca-bc9f-aaeae0f41323	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	Demo	\N	pk_test_06hb4qkzqhtcnf4znbne1x0k4cnb44vs4ers1kft69xk5fkmbyp0	-1608094967	byp0	2026-12-26 12:41:07.26+00	\N
01a2b25e-8129-73e4-be14-7846b508c051	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	\N	$argon2id$v=19$m=19456,t=2,p=1$lxJm7u1YU2kwOyOMragAVw$2PL8gzPhfmZREWhWhCnC0tZt1fgjERmHqNaRyoriZD4	\N	-1611376452	3dcw	2026-12-26 12:41:07.698+00	\N
01a2b25e-818c-72d6-bd55-9e52ad701471	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	\N	\N	pk_test_06hb4qm1hhsddfanks9atw0me476dbtahbx9htnkyyse0jqxrdc0	1090328620	rdc0	2026-12-26 12:41:07.724+00	\N
\.
COPY apipay.audit_events (id, tenant_id, actor, action, target, details, created_at) FROM stdin;
01a2b25e-7e2c-7166-92e4-ccb99fea0b05	\N	system:bundled-plugins	plugin.published	sandbox@0.1.0	{"digest": "sha256:b45773e55ff871599c6b8b464e80af29f7d917f39461c938a043258c63474680", "permissions": {"secrets": {"webhook_secret": ["hmac"]}, "live_origins": [], "test_origins": []}}	2026-12-26 12:41:06.8227+00
01a2b25e-7e5f-76fa-9987-f63ec6b4b55d	\N	system:bundled-plugins	plugin.published	stripe@0.1.0	{"digest": "sha256:fcd1d285ed54f23fe1054c72a1c18db05b68c386d158ef3c39335d37f2ef4fc8", "permissions": {"secrets": {"secret_key": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.stripe.com"], "test_origins": ["https://api.stripe.com"]}}	2026-12-26 12:41:06.865342+00
01a2b25e-7e92-7305-aca6-1f1163a0e0be	\N	system:bundled-plugins	plugin.published	webpay@0.1.0	{"digest": "sha256:333560f11b14f324bf91b962ff5c09dd026458f1b991ff943e4f1c2f3fdc931e", "permissions": {"secrets": {"api_key": ["header:tbk-api-key-secret"]}, "live_origins": ["https://webpay3g.transbank.cl"], "test_origins": ["https://webpay3gint.transbank.cl"]}}	2026-12-26 12:41:06.921649+00
01a2b25e-7ebd-7524-8470-80c9358ff8d4	\N	system:bundled-plugins	plugin.published	mercadopago@0.1.0	{"digest": "sha256:f2cbeb427953018371dde0afcf45b25e009b092c08498c34dfb8aeffd9220e92", "permissions": {"secrets": {"access_token": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.mercadopago.com"], "test_origins": ["https://api.mercadopago.com"]}}	2026-12-26 12:41:06.950198+00
01a2b25e-7f0a-7659-bf1d-8355909552db	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	tenant.created	ten_06hb4qkz0ssyxame9k3ge967s0	{"name": "Demo Shop"}	2026-12-26 12:41:07.07855+00
01a2b25e-7f5a-74b9-9525-f4d785f6db89	\N	system:bootstrap	admin_token.created	atk_06hb4qkz1hvys74e17sjyh02km	{"name": "bootstrap", "role": "PLATFORM_ADMIN"}	2026-12-26 12:41:07.160898+00
01a2b25e-7fb7-7580-912c-3df19a293253	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	api_key.created	key_06hb4qkzext7n55033ahdhx1wm	{"name": "Demo", "type": "secret", "livemode": false}	2026-12-26 12:41:07.251126+00
01a2b25e-7fc9-7648-9260-3a330eb7163a	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	api_key.created	key_06hb4qkzqhtcnf4znbne1x0k4c	{"name": "Demo", "type": "publishable", "livemode": false}	2026-12-26 12:41:07.268691+00
01a2b25e-7fdc-73e8-bf89-f7a6a41eb3d8	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qkztdr5500xx86dg2vv7m	{"plugin": "sandbox", "version": "0.1.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2026-12-26 12:41:07.28357+00
01a2b25e-7fe9-706f-8b3d-79976ff53038	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qkzw9tjh8wnqy8gmpb110	{"plugin": "webpay", "version": "0.1.0", "livemode": false, "gateway_id": "webpay", "endpoint_override": "http://127.0.0.1:25425"}	2026-12-26 12:41:07.298919+00
01a2b25e-7ff3-7083-bb66-b75450bfd2d8	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qkzy5rdd06k14be187a6r	{"plugin": "webpay", "version": "0.1.0", "livemode": false, "gateway_id": "webpay_deferred", "endpoint_override": "http://127.0.0.1:25425"}	2026-12-26 12:41:07.313667+00
01a2b25e-7ffe-776c-8ca7-1afe5ba47ca1	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qkzzdsq5egrwpvb7se2hr	{"plugin": "webpay", "version": "0.1.0", "livemode": false, "gateway_id": "oneclick", "endpoint_override": "http://127.0.0.1:25425"}	2026-12-26 12:41:07.323615+00
01a2b25e-8005-7039-bd01-5003094fe1d2	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qm00dv370kfcmnha30jvr	{"plugin": "webpay", "version": "0.1.0", "livemode": false, "gateway_id": "oneclick_deferred", "endpoint_override": "http://127.0.0.1:25425"}	2026-12-26 12:41:07.331761+00
01a2b25e-800c-750f-8532-ea5de1330f4c	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qm01drcff4q7twr7azb5w	{"plugin": "mercadopago", "version": "0.1.0", "livemode": false, "gateway_id": "mercadopago", "endpoint_override": "http://127.0.0.1:27105"}	2026-12-26 12:41:07.339735+00
01a2b25e-8014-7398-a6bc-0d8ec4608e88	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	gateway_account.created	gwc_06hb4qm029txhecmq1qsda0a70	{"plugin": "stripe", "version": "0.1.0", "livemode": false, "gateway_id": "stripe", "endpoint_override": "http://127.0.0.1:27739"}	2026-12-26 12:41:07.347314+00
01a2b25e-8020-70d5-9e34-af6dc0e37fb2	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	system:dev	tenant.updated	ten_06hb4qkz0ssyxame9k3ge967s0	{"allowed_origins": ["http://127.0.0.1:22994"]}	2026-12-26 12:41:07.35279+00
01a2b25e-8108-7110-ad41-45a8390e6d9c	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	atk_06hb4qkz1hvys74e17sjyh02km	tenant.created	ten_06hb4qm105sdn7y6x2wttktpqr	{"name": "Shop 708bbdd2"}	2026-12-26 12:41:07.585587+00
01a2b25e-8173-728e-b9aa-72f54906fffb	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	atk_06hb4qkz1hvys74e17sjyh02km	api_key.created	key_06hb4qm155sy9fgmf13ba260a4	{"name": null, "type": "secret", "livemode": false}	2026-12-26 12:41:07.698272+00
01a2b25e-818d-7195-82f6-cd92000dd9ad	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	atk_06hb4qkz1hvys74e17sjyh02km	api_key.created	key_06hb4qm1hhsddfanks9atw0me4	{"name": null, "type": "publishable", "livemode": false}	2026-12-26 12:41:07.724426+00
01a2b25e-81ae-74d7-8e9c-3499e697912b	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	atk_06hb4qkz1hvys74e17sjyh02km	gateway_account.created	gwc_06hb4qm1nhs6s34hdzdj4g8dng	{"plugin": "sandbox", "version": "0.1.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2026-12-26 12:41:07.757214+00
01a2b25e-8c0b-73d6-b5d5-de7cb90f5305	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	secret_key	webhook.created	wh_06hb4qmbynsvq49rqqjk2yxsb8	{"events": ["*"], "origin": "http://127.0.0.1:19337", "enabled": true, "livemode": false}	2026-12-26 12:41:10.379975+00
\.
COPY apipay.events (id, tenant_id, livemode, type, body, traceparent, created_at) FROM stdin;
01a2b25e-81fc-70ea-a386-36ddaffa3be0	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qm1zhren8w66vetzyhvw0","type":"payment_intent.created","created":1798288867,"livemode":false,"data":{"object":{"id":"pi_06hb4qm1zhren8w66ve85znrdr","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":null,"gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T12:41:08.836Z","capture_before":null,"created_at":"2026-12-26T12:41:07.836Z","updated_at":"2026-12-26T12:41:07.836Z"}}}	\N	2026-12-26 12:41:07.836+00
01a2b25e-8633-765a-94ca-7d370ead1bdf	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.expired	{"id":"evt_06hb4qm66dv5n56afmvgxb8vvw","type":"payment_intent.expired","created":1798288868,"livemode":false,"data":{"object":{"id":"pi_06hb4qm1zhren8w66ve85znrdr","object":"payment_intent","livemode":false,"status":"EXPIRED","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":null,"gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T12:41:08.836Z","capture_before":null,"created_at":"2026-12-26T12:41:07.836Z","updated_at":"2026-12-26T12:41:08.915Z"}}}	\N	2026-12-26 12:41:08.915+00
01a2b25e-8c2e-71a9-9e3c-39ff8aac1081	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmc5srtk7hw77zrnb0gg4","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmc5srtk7hw77ze1tm88c","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{"order":"ñandú 7"},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.446Z","capture_before":null,"created_at":"2026-12-26T12:41:10.446Z","updated_at":"2026-12-26T12:41:10.446Z"}}}	\N	2026-12-26 12:41:10.446+00
01a2b25e-8c2e-71a9-9e3c-3a0157ce52e9	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.processing	{"id":"evt_06hb4qmc5srtk7hw780nfkjjx4","type":"payment_intent.processing","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmc5srtk7hw77ze1tm88c","object":"payment_intent","livemode":false,"status":"PROCESSING","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{"order":"ñandú 7"},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.446Z","capture_before":null,"created_at":"2026-12-26T12:41:10.446Z","updated_at":"2026-12-26T12:41:10.446Z"}}}	\N	2026-12-26 12:41:10.446+00
01a2b25e-8c51-70c6-9664-b5e5a31fc354	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.succeeded	{"id":"evt_06hb4qmca5rcd5k4pqjt67y3ag","type":"payment_intent.succeeded","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmc5srtk7hw77ze1tm88c","object":"payment_intent","livemode":false,"status":"SUCCEEDED","version":3,"amount_minor":1000,"currency":"USD","amount_captured_minor":1000,"amount_refunded_minor":0,"amount_refundable_minor":1000,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":"sbx_06hb4qmc5srtk7hw780dfknp40","plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{"order":"ñandú 7"},"card":{"brand":"visa","last4":"4242"},"receipt":{"authorization_code":"870446","authorized_at":"2026-12-26T12:41:10.446Z","payment_type":"credit","installments":null,"installment_amount_minor":null,"details":{}},"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.446Z","capture_before":null,"created_at":"2026-12-26T12:41:10.446Z","updated_at":"2026-12-26T12:41:10.481Z"}}}	\N	2026-12-26 12:41:10.481+00
01a2b25e-8c7f-71a3-bcbd-375ce10723bb	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	refund.created	{"id":"evt_06hb4qmcfxrt7f5x6xee21s3qc","type":"refund.created","created":1798288870,"livemode":false,"data":{"object":{"id":"re_06hb4qmcfxrt7f5x6xdesbyhv4","object":"refund","livemode":false,"payment_intent_id":"pi_06hb4qmc5srtk7hw77ze1tm88c","status":"PENDING","origin":"api","amount_minor":300,"amount_succeeded_minor":0,"currency":"USD","reason":null,"metadata":{},"failure":null,"version":1,"created_at":"2026-12-26T12:41:10.527Z","updated_at":"2026-12-26T12:41:10.527Z"}}}	\N	2026-12-26 12:41:10.527+00
01a2b25e-8c9a-7178-a3ec-3d8fc798f113	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	refund.succeeded	{"id":"evt_06hb4qmck9rqh8zc7p7wf67h2c","type":"refund.succeeded","created":1798288870,"livemode":false,"data":{"object":{"id":"re_06hb4qmcfxrt7f5x6xdesbyhv4","object":"refund","livemode":false,"payment_intent_id":"pi_06hb4qmc5srtk7hw77ze1tm88c","status":"SUCCEEDED","origin":"api","amount_minor":300,"amount_succeeded_minor":300,"currency":"USD","reason":null,"metadata":{},"failure":null,"version":2,"created_at":"2026-12-26T12:41:10.527Z","updated_at":"2026-12-26T12:41:10.554Z"}}}	\N	2026-12-26 12:41:10.554+00
01a2b25e-8ca4-72af-9be9-563104cb9a4b	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmcmhsaz6z9arrg9jwt9c","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcmhsaz6z9arr95hz6qw","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":null,"gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.564Z","capture_before":null,"created_at":"2026-12-26T12:41:10.564Z","updated_at":"2026-12-26T12:41:10.564Z"}}}	\N	2026-12-26 12:41:10.564+00
01a2b25e-8cad-7396-8f48-60ba49f62219	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.canceled	{"id":"evt_06hb4qmcnnssd3t8c2x4kxh234","type":"payment_intent.canceled","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcmhsaz6z9arr95hz6qw","object":"payment_intent","livemode":false,"status":"CANCELED","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":null,"gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.564Z","capture_before":null,"created_at":"2026-12-26T12:41:10.564Z","updated_at":"2026-12-26T12:41:10.573Z"}}}	\N	2026-12-26 12:41:10.573+00
01a2b25e-8cb3-7650-ad41-b9bd47a0d689	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmcpdv51ba1q6ymf86ph4","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcpdv51ba1q6yepq33vr","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":null,"gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2027-01-25T12:41:10.579Z","capture_before":null,"created_at":"2026-12-26T12:41:10.579Z","updated_at":"2026-12-26T12:41:10.579Z"}}}	\N	2026-12-26 12:41:10.579+00
01a2b25e-8cb9-7719-83a0-329e8eb345df	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmcq5vhk0x06af8xct5vw","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcq5vhk0x06aeyned4nm","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":"https://shop.example/return","merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2027-01-25T12:41:10.585Z","capture_before":null,"created_at":"2026-12-26T12:41:10.585Z","updated_at":"2026-12-26T12:41:10.585Z"}}}	\N	2026-12-26 12:41:10.585+00
01a2b25e-8cba-774f-8626-df90b0847731	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.processing	{"id":"evt_06hb4qmcq9vmz1h6vy8b113q64","type":"payment_intent.processing","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcq5vhk0x06aeyned4nm","object":"payment_intent","livemode":false,"status":"PROCESSING","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":"https://shop.example/return","merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2027-01-25T12:41:10.585Z","capture_before":null,"created_at":"2026-12-26T12:41:10.585Z","updated_at":"2026-12-26T12:41:10.585Z"}}}	\N	2026-12-26 12:41:10.585+00
01a2b25e-8cc3-75b8-abfa-d922c0744c7b	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.requires_action	{"id":"evt_06hb4qmcrdtvhaztv4hc0x2cfc","type":"payment_intent.requires_action","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcq5vhk0x06aeyned4nm","object":"payment_intent","livemode":false,"status":"REQUIRES_ACTION","version":3,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":"sbx_06hb4qmcq9vmz1h6vy7pnm4f3g","plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":"https://shop.example/return","merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":"http://127.0.0.1:12992/checkout/test/pi_06hb4qmcq5vhk0x06aeyned4nm/6b96318f764f6505d3cbc38b7be76ebc","redirect":{"method":"GET","url":"http://127.0.0.1:12992/checkout/test/pi_06hb4qmcq5vhk0x06aeyned4nm/6b96318f764f6505d3cbc38b7be76ebc","fields":{},"display":"page","expires_at":null,"field_name":null,"token":null},"instructions":null,"expires_at":"2027-01-25T12:41:10.585Z","capture_before":null,"created_at":"2026-12-26T12:41:10.585Z","updated_at":"2026-12-26T12:41:10.595Z"}}}	\N	2026-12-26 12:41:10.595+00
01a2b25e-8cd2-7227-8fdb-13934a30e012	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmct9s2f3yv2e9mmc7028","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmct9s2f3yv2e98xjsen0","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2027-01-25T12:41:10.610Z","capture_before":null,"created_at":"2026-12-26T12:41:10.610Z","updated_at":"2026-12-26T12:41:10.610Z"}}}	\N	2026-12-26 12:41:10.61+00
01a2b25e-8cd2-7227-8fdb-13951adbdbad	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.processing	{"id":"evt_06hb4qmct9s2f3yv2eahnpyvnm","type":"payment_intent.processing","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmct9s2f3yv2e98xjsen0","object":"payment_intent","livemode":false,"status":"PROCESSING","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2027-01-25T12:41:10.610Z","capture_before":null,"created_at":"2026-12-26T12:41:10.610Z","updated_at":"2026-12-26T12:41:10.610Z"}}}	\N	2026-12-26 12:41:10.61+00
01a2b25e-8cea-7401-9ce8-62bc1a93f943	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmcx9t03778cay1n4zs8c","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcx9t03778caxxp7q9zr","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"manual","gateway_id":"sandbox","gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.634Z","capture_before":null,"created_at":"2026-12-26T12:41:10.634Z","updated_at":"2026-12-26T12:41:10.634Z"}}}	\N	2026-12-26 12:41:10.634+00
01a2b25e-8cea-7401-9ce8-62be0886a3e4	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.processing	{"id":"evt_06hb4qmcx9t03778caz0h1n3wg","type":"payment_intent.processing","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcx9t03778caxxp7q9zr","object":"payment_intent","livemode":false,"status":"PROCESSING","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"manual","gateway_id":"sandbox","gateway_reference":null,"plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.634Z","capture_before":null,"created_at":"2026-12-26T12:41:10.634Z","updated_at":"2026-12-26T12:41:10.634Z"}}}	\N	2026-12-26 12:41:10.634+00
01a2b25e-8cf2-77a7-8d76-a4ba333e2246	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.requires_capture	{"id":"evt_06hb4qmcy9vtf3bpmjx36fh28r","type":"payment_intent.requires_capture","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcx9t03778caxxp7q9zr","object":"payment_intent","livemode":false,"status":"REQUIRES_CAPTURE","version":3,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"manual","gateway_id":"sandbox","gateway_reference":"sbx_06hb4qmcx9t03778cayjbr7xwr","plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":{"brand":"visa","last4":"4242"},"receipt":{"authorization_code":"870634","authorized_at":"2026-12-26T12:41:10.634Z","payment_type":"credit","installments":null,"installment_amount_minor":null,"details":{}},"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.634Z","capture_before":"2027-01-02T12:41:10.634Z","created_at":"2026-12-26T12:41:10.634Z","updated_at":"2026-12-26T12:41:10.642Z"}}}	\N	2026-12-26 12:41:10.642+00
01a2b25e-8cfa-7576-9dff-cff00c11df6a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.created	{"id":"evt_06hb4qmcz9tqd7fzszr0r4ezd8","type":"payment_intent.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcz9tqd7fzszqnk5q2e4","object":"payment_intent","livemode":false,"status":"CREATED","version":1,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":null,"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.650Z","capture_before":null,"created_at":"2026-12-26T12:41:10.650Z","updated_at":"2026-12-26T12:41:10.650Z"}}}	\N	2026-12-26 12:41:10.65+00
01a2b25e-8cfa-7576-9dff-cff2c4100c3a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.processing	{"id":"evt_06hb4qmcz9tqd7fzszsc840c78","type":"payment_intent.processing","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcz9tqd7fzszqnk5q2e4","object":"payment_intent","livemode":false,"status":"PROCESSING","version":2,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":null,"plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":null,"receipt":null,"failure":null,"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.650Z","capture_before":null,"created_at":"2026-12-26T12:41:10.650Z","updated_at":"2026-12-26T12:41:10.650Z"}}}	\N	2026-12-26 12:41:10.65+00
01a2b25e-8cfe-7235-b921-1667caab9447	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_intent.failed	{"id":"evt_06hb4qmczss3be912skwnawm8w","type":"payment_intent.failed","created":1798288870,"livemode":false,"data":{"object":{"id":"pi_06hb4qmcz9tqd7fzszqnk5q2e4","object":"payment_intent","livemode":false,"status":"FAILED","version":3,"amount_minor":1000,"currency":"USD","amount_captured_minor":0,"amount_refunded_minor":0,"amount_refundable_minor":0,"capture_method":"automatic","gateway_id":"sandbox","gateway_reference":"sbx_06hb4qmcz9tqd7fzszrt86fkk0","plugin":{"id":"sandbox","version":"0.1.0"},"payment_method_id":null,"return_url":null,"merchant_return_url":null,"reference":null,"description":null,"customer_ref":null,"email":null,"payer":null,"installments":null,"metadata":{},"card":{"brand":"visa","last4":"4242"},"receipt":null,"failure":{"code":"declined","message":"The card was declined.","gateway_code":"declined"},"last_error":null,"redirect_url":null,"redirect":null,"instructions":null,"expires_at":"2026-12-26T13:11:10.650Z","capture_before":null,"created_at":"2026-12-26T12:41:10.650Z","updated_at":"2026-12-26T12:41:10.654Z"}}}	\N	2026-12-26 12:41:10.654+00
01a2b25e-8d48-7472-ad42-e9398fcc399d	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	payment_method.created	{"id":"evt_06hb4qmd91t75ba2x4wrzk1skm","type":"payment_method.created","created":1798288870,"livemode":false,"data":{"object":{"id":"pm_06hb4qmd8xts321m6ngje0ehg8","object":"payment_method","livemode":false,"gateway_id":"sandbox","customer_ref":"buyer-1","email":"buyer@example.com","card":{"brand":"visa","last4":"4242"},"revoked":false,"revoked_at":null,"version":1,"created_at":"2026-12-26T12:41:10.727Z","updated_at":"2026-12-26T12:41:10.727Z"}}}	\N	2026-12-26 12:41:10.727+00
\.
COPY apipay.gateway_accounts (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at) FROM stdin;
01a2b25e-7fd3-7052-801d-ea0cd80b7b3d	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	sandbox	sandbox	0.1.0	t	{}	\\x011fc66052193b9e632e75afd5aae18589c36ad3652abcfcd04b24f8a9beee5dc9b98a091b2b22153a68aaa3f163930c62416bde6e464c2fc227f1c7c52b22264e78fb939748ac4ffc025adb9c923f593533c17e8e56dc45e3c7ba756f3c83	\N	{1}	5	5	2026-12-26 12:41:07.283+00	2026-12-26 12:41:07.283+00
01a2b25e-7fe2-7528-a395-bf910a596108	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	webpay	webpay	0.1.0	t	{"product": "plus", "commerce_code": "597055555532"}	\\x011fc6605263c7812af8907ec0c99590a2f86fa5b38ee84d6bc9f5eb15e117f1d1f858887dabde53a79015cfa9ee76945507833f12a60f6d8b0b07578c8bc332803e83a2d128bc6161b5408145da9e7cd2594adf8f2afd0d2868e64c2c8bed5f5d7e46b83222bf9298e4724bbf447bbe58b0d0cdd02c7c88540221264f3c3990ae51c5ed15513c583abb28ca28306a188522011887c3c954ef32e61a03aafc31b18b5119fbfb0f06b52264bdb96541a751ab84aa049b6a57a104584f877950f166691eb0910f0657f0871f99b38dc15e522737ada99b9d2f5350339b5b3b33877d0a0c760cf8433228189a97d72dc9f921c6e81a58bbeb4f760db4989961432cdbe8a832b4ed536a8002f77b60cc3ced0a9ef558f15c1bec0f7828c0115e1a42c370b33ca80753fbe1c056cdc4ca34e9062fd0924a668836b57d58fad51627bd417b39c16ef14e10a32d	http://127.0.0.1:25425	{1}	6	6	2026-12-26 12:41:07.298+00	2026-12-26 12:41:07.298+00
01a2b25e-7ff1-70d6-80d3-0916e0a0ea36	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	webpay_deferred	webpay	0.1.0	t	{"product": "plus_deferred", "commerce_code": "597055555540"}	\\x011fc6605215f74fa2d15ccf37dffe29be68189d2dd7e7b1dd859e08468e793d34679cc47504fd5263641c8f8b7ca005ab7cea504cf9d0c30ef3b1b66652ed5c4fe968942d14178aa4f7ab05684db9e4090cf8e151e4f79c9a7ec96bdb4930141fc66488f948526d080dc919504abe9645a5b46c4358ec26f903c62036b97cf2caaa35dc9e9f71216bb37db8564635a232458be171e47571b845b6a29b0345b34504ee5140671eb00861986694d6f7accb7f4913154c284e56668ec2cfb8aaecdcb4e6cbe1117973739d06832b3c749bc51f63112f9a6249dc8247b13c9c69c27ef2c1a41c31214b08c457d1f5955a5befbd1a67dd5a2a56d8057a4fef97fe354f183f05d44cdf7c9b11a6c0bbb47d3eead750345af7cf413b928500f12498fa01a2cc11a02665acd44d304eb91b08361d2a98935238387f7dc31e952c3d985edf47e34962a0b715a378	http://127.0.0.1:25425	{1}	7	7	2026-12-26 12:41:07.313+00	2026-12-26 12:41:07.313+00
01a2b25e-7ffb-7372-ba18-e5b6b3e5c28e	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	oneclick	webpay	0.1.0	t	{"product": "oneclick", "commerce_code": "597055555541", "child_commerce_code": "597055555542"}	\\x011fc6605221cdad6a455caf5588a50c5a75af230086c3285fcfac6434e1dfc775ec888be90e44c15f281ee42168b855edc5a2cae0b99e7d7d7066644d5dda65756b2afff386ebcbe575a1f928843ba6c2c80f234d731aceef1f749dcea999b173d8634909533f17cb3c1546c55ed593a66075b6ebadb07b6a3acfcf848f0041d796eb59874eede4adedbb75f7088e236f079958a2a435832eaf3509f98abb1ba6b0e5b44facdc811643c9d16452cfce6965e91674aac2d7f0bcccebc0f774692bf8f8f6383fa50382320b05a89ea3f2994bf6414ef0e41ab9d0a4b4f37d2f42bac97ebeb289320022e2dfacf4133c31d7f6692ddae79a24b2be4491dfe16e83fbf01c8d23fe39189168bc06e80eb09191649bc2ee85b490fa82273cf0fa7cdd505958bb93a830f3fee83db1915d84e158e7e9bd7cfdddf829129ba6d558f3f114b9d24cf19aa43c1f02	http://127.0.0.1:25425	{1}	8	8	2026-12-26 12:41:07.323+00	2026-12-26 12:41:07.323+00
01a2b25e-8003-7633-826f-652b150c12de	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	oneclick_deferred	webpay	0.1.0	t	{"product": "oneclick_deferred", "commerce_code": "597055555547", "child_commerce_code": "597055555548"}	\\x011fc660528f045e6c9117549a45036c2a05862aa6847c3797716d317732a783f5db6134e71acf98feb9be5f770aefacf3b6311cd61f6570b4803749bdf8df2edfeec6c20a2ec0332f787b9b3de9ac4d1f4ab53aaefa19ece2878740dd6a1001c8519246049f8747fac5157a6325e7a465785a9360a3292dee3bbab681d656c38dade0c6749fa02279dc60b1482ade14c4d7041396ad780d8bc1493468b762429682ee915a2bda5e6191933c4e2c99f11ec82998030a3463465e92aab14b27dc6da8e2ec34397c96b485595f19080d9886ad723b03292b8547d1e574e30c44f46de8d36048e0a369cf97f76ab2cd4e5204d861001e8ba940a84348001a01e8c98f4f3253533c81267339f8dcaef64a49b935c67395064073a41e9c8ddfca7ac509a6785a4dff935f0bafebed2cfad286413b38f389e623f792b51b29352f41d1503994f3f0cc4cb30c67	http://127.0.0.1:25425	{1}	9	9	2026-12-26 12:41:07.331+00	2026-12-26 12:41:07.331+00
01a2b25e-800b-70c7-bc97-3eb983abeb2f	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	mercadopago	mercadopago	0.1.0	t	{"currency": "CLP"}	\\x011fc66052f616db59583adef84b6e02b1196ff16f11d03062617fc0b3413b8dc4f65a72723ff0ceec9a1845fe7b5881534d47210627c8976d8732c1317db1b69c1285a6a8bac7123482c6b84b99825ce39cdeae3e16a8f2af641e367f0d905b96b09a833ba9798a7cdfdbd254187212ecbd2aa5be3c1112b45441074d261578fe9ca2139ad637e9f64cd4634b0e825247192d0d47a41a4d1614ece3e65caf8fc87897ae090e5e529c35c9dd0ff3b13c23a75e151109131db3a9b5281fc9ec233c1886f7ae41f9c167fae86a836d2e4d26df8a7afcd5a2b9d008f6a5f2280085617fce3a48a07818dc243372217f33e61ef5b46827226875031c853afb9ea55d87a7a043de98a871c766cff5fe2404a6d2080a95edae73cce2e7275f8559cfafd3373128409f69c586ba8e6be1e619aedbcdfdfe9a59a12be8afec5916c18e80adf421cb8174c936b5b4f6dc1c6b5415ab3ed874e6cc45a30bcf807c154679bc0039d1c47c51db493207ca5bdac43550fdfa50521e92b27da67bf21204398f0243ccbf3141df505d08ad26487168816b443da4de3537d3b7a8f3292821040c67c02e16b11cd3ba3edf2f78fb11701d9b25cb6eb97f86abc7309bce80023de485374d0baab131daccae929a44	http://127.0.0.1:27105	{1}	10	10	2026-12-26 12:41:07.339+00	2026-12-26 12:41:07.339+00
01a2b25e-8012-75d8-b994-b86f96a80a38	01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	f	stripe	stripe	0.1.0	t	{}	\\x011fc66052c31574e52a00f829682e17cf90e4bf23201c420d1974f32de0b48d5d465846e4a444c273381e6a17c25245ef43a5076836e5a75a71da184eca025d6ea3df9c9ef24d85242a0e13ced156b884b9b18f79328d861df7f303233f58264faa270dfb5624f22359c26ecc012e27e83a8f970ff093948971b4c4b4c5615b12c25a81b4b1ec0556ae6bc0b9556ad3cbd4ad4d5976f088b52dbd9cbd10eda995b9752b95f4f2e6d7062c07d3dc1d3a00a0a7c034b3138ecae09c553ddfed14a5ceb1b239d4cf4887be710152921d1f8c45be1a36b7ae6faa3369c21512fd9fffdb9ee5d0e768f17e23fec76e29c327282f8960e05a182ed6d9701dcb946674a48de89a1aa7fdc9501c556bef87f57cf3c1e0fa5ea4850764208f4b3a3e14f365798da1298b1f476201414851e1286b1277b06c582f151bbc10914e41d5c1f30a4b2daf73e4787e68ba7322eb0affe8700f57c0095fbeebd2b0f353a6a6561236411ec493060acb218f56cba3a2c4b97c2707a2eb939490e740c39bcc852978e035afcc69b275a9aba41e7704027573b1e5f95266395433d95048f1678aa47376eb3d2a	http://127.0.0.1:27739	{1}	11	11	2026-12-26 12:41:07.346+00	2026-12-26 12:41:07.346+00
01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	sandbox	sandbox	0.1.0	t	{}	\\x011fc660528d083bc7e68a48dcb30368ce078c02784d0f5309ca7791c607a24430b0635ff7cd062850a280ebc9b35e8bb37d9387d81dae213421bcb660ce4bfd666c4369bc6f6ff182ff5c7d3f5d508a6750fd62b1aace3888c7cba6fd6881730d58253d6bad77b10b7c758a6d6b3cec069fa445422a30d26743a404747740cd4e0621a2ea1ea7d829dff376d37094cff149c0ae849ea84374119fcbabd54d1cd9bc7e62f959e8479662dbdf74c6b1829d32f4fabd321b1df699ba6fe2a9672af35a8243231dc7b4a1c7220294cc167c24e0ec2a089cec61	\N	{1}	12	12	2026-12-26 12:41:07.756+00	2026-12-26 12:41:07.756+00
\.
COPY apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at) FROM stdin;
\.
COPY apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms, body, created_at) FROM stdin;
01a2b25e-8c51-70c6-9664-b5e3327ac31d	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	sandbox	0.1.0	create_payment	approved	0	\\x011fc66052458f9c78a9ae32928348d9972c3082e4f7558c67150fa311d3824be167c36956bbfbc600fbfbca2325ab70e6368ff5279b75a7958c7ca1ee7154c09f6dda436082c51e64ab1ee83313f10255d3e0e282c527db6d8c43ea781e0d2114754788e6b5b7bf9f5f1ce9b64f4da0c8058d89cb2f17a0506f05f7376c4599ecf1218172ebd791d77fb6895e444d18bbc50b626ea90673badd4e7d1b3cfba4de004141bf07a6c0c75ecedfeee0cda36ad4b6a2866ee63cf13c6ae35eb65d3be9d124bb5348dff2c30eb2959cc9613c488794bd26645c1514d94e3f5c3803a273a8a6c98e4b3c6116ec0a1e219ce85c9ce55fedbbe89f922ae8f727d484b26fc4baa32feff9dcd9d8efd771da37494c072c53dde0c17ce82beadbc288e6d68b4b47d558a0e675d70e2a39bdda6a817f8359090ac49df8bf893ad83f331cc0d3ce2c2d4ff76444f34a4718a981fb07ff4bc3390d60e072771b7e87e588dc4eecd3924d819f328c72465c6ecb182400ed219aeb370af93bc8cd99b067b54bcf370480d8789ae1479e56623bd7ae10087a2a278415d2cb0d91a4c88025c71a2d8a7edf89bf4f28e911efc570197d037cfd55a0ba0d779663ed457bbb493bcf4a0879bffca0c18ebff5d1b767e3a264db3c5f4b527719e64ddb27e8aa0770db03616a41d85c9e2304802f260f9259afce0713ee77e7af184696d25df8b538949bcdc2b1f79990e08aa3af9b2b491c2bb89095b9d068e8bd1763648c3b97949eaa17f659150fd0c57dce8e2f2b46f0c2abb253fca9155468197cb528d9e91dbfcb243a366254ce78eeae47c7319bf4af54b50f5011160eae30fe3124a242c5138991e021ad23c11d696e5495e95e2fca600f758fa391be3c3cde4a271974cc38d73e946085d9256837ee26e63468fd9a9078862daebf5e6e8f7773d6842ab0713e8f33ad73a37df45d1a29db28306182b95e1061e6bb49b40a1df74a060b84657efbf634f9dbca387497f73265cf17d52281f8d528123704c420c5181e7d9ae87f19c4dae36839d320575c779784ab7845153b930357050cb5238f400fa28e78065545b46de7643669059e3251cbc314e832130fcfcb81be326885aa4c079d72837cbd0f8d3d8912d84352e528d62375876a3620cc2233d2b252b8f5be691c17ea19ae9f11697bfdfa873cbeac782d1de2f07f3c2bfba3d37cfd12d3878766cc82d34b1d16fe28f5d80752f187bf62cdf3d2c4bc588555d96aec6419e61ce337fb10b02a2856f30681dbec7c74c15e30dbcd9d384113fd02b884f4757e59af067f900a1cac5f28093648306630669c02db3dbdd91f3476c920828377a674c0322b6475ea069f6f9cf391fbc5ba13094d49d48e663a1d71fa528950e26cd1ea8491627616b941b43947adbf2216410b5dd9cf58422d4ec2a0c5889086406651ee8bb020cd70e89a3f8d37b9f39987b14a595ee4ac1abaef65c967b0427cf47ef3354585adc3bc2034b956c365fd235bea26b10df57b9b91835d7666aefdf07043ae0861ae5d70522ed4a4f2f095d2fd24e0593d226abafc24be0f35c90619b5ccbb40fd4f566da617d4c4fe8466d03566ea4f697db3b2031bd074f112110579dd1733a0c5fb5033b5892ae1dc87233827fec7a81b9bcfcde4c15a20b11c532efa2fde10e73ded1312ffbc1dc224b50a8901cc53e241d6dfd64030ee0c3efa873ac3c779d30bd613c839c600a3ac5ab075b40128a951a92696ad1f49ccb5ec0e00856eccdef060332a8f121ce6ccba8495d8cf2437ab5702f3c0e107e289126a3b212d9c1c3b94a587179c7711a4b55899cc16904c885f940b3a11705f9a73f0a27314cf152d9d9c61c28e4932c1133f0d405df72dcf84c0e958a9a522fb00f87e3fc666dad4fcb830b30877574b4b33c37ffe0a70eab977c739c6b64b9dfc07f72f7ef2b72e23ab9b0c4fc628bd8eb8dbd0ba8e702d7342cb4836931c912d8bc4b6c6c83bb4db19c42bb2f10970a971a90a06467305222e1518de50c0e244e491624c1747c296719edca769dd6dc02c2a95191c15900dd5b614e80f73223e1a22417fb742dc4042b5296e390b8049bbe3506a6f111cfaff0cf4a2e34443acaa3e5738ea8c3adb28edfb78d6bdc4808aceb5641e164e7682a9e4948e667e79c17f7adaa381d203244899a8c64aee1e72b4409e16faf2b37fb70b0b6f279867e76a4b1a3cac718c9ec633fbc3e7cc54a16afc56b5d9ea8bedff669ab99c8f8e681beec95ff3c5d0f44f687a6fe98b9e5f5f7a01df77fcfdb84dfe78cf0348b9f1a2eb7cd3be917ac13d33d5bf47de7bcbda16367771c25ebfd6cd53ea0ba652be025bc9063a1a7ccff7a8019e9d91c971c16c89cc251096fbdbfda73a0b88e44d1ba298063678b5361cd70e27cc0ee352a1a877e60adc414c902e96ffa1fec2879dd0a9f9e1bc1f0c1addcdffa9392c06c135bcb3b71332ca1df870cfdb89aed751155e6c24b3f0c020d053aea0e5f3c58f281a7942bb1601bb21ba5d7a2c99e38c32b36b9fc610d13318a2f41cf649c8bb7e1abcff82a8056cd984d005db5d76195917a7468c5a23bdcacce4bd0bd8a4d8ee07ca0b15af344b7473b240d22e4deac4c39f7c6c8890e99f1aaba065643cfc7e9248ec792a1e34a7e5c6c2bc0e33c03abd6eb89668bf03a5b96c686c7749794609267a247369432c8a5c2f934525f82da060292ab60dea366010d80f7994c313761e204033ee7690b6d007141e9cef0fab27e67bef9f282d9865cfdd845cdef38f2331dae15e7b006a69676ef04197d3d16fd4ca3b1cd97609928e952f09742bc16d77dd4ea03d47cb654fa6d87ac6f0164a03e4d7a2a1	2026-12-26 12:41:10.481+00
01a2b25e-8c9a-7178-a3ec-3d8eaf78d0db	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	sandbox	0.1.0	refund	ok	0	\\x011fc6605294486dd1b1de30536f05ae60f3c4bab20efae8f022be23bedd7f1711ffae496213e0fa6a72702d6bcc2c260394a40dfbc22d49c2106225f8da47ecfd9ebf1f1aa4a4883c2b91d5339951de7183a00d6f6373b55bc149d7e83fefaee2858c2cc7634b566f1fcf869017b9adb603bff2d59ec756799c572c8694867fda87480713781187e65aa562aad2abfee5ed68529f2421f6fc3cb28ef4eed2c5380e7085836d0e7b8acd117214ef776957cc30d73a2c695125b4055ee8f83a2d76c6ebc49a371b81ca2aced3594244f2760fed12887676aa99553ad09f433d2bba346fa98c74a959705d906db9b51586b50e302999b855711eacf9b91ca63fd53fd77e1f018a01122758c1c469c3b55aa737f4d41607d67311aab26e8929faceadf3b13dd5e12ffb2e12aa7a78829bb559443c4917e3729549cbb5bf9ab1105b35a9ee40f433be3d6a924b96ca04600aefcaeb21ffdfad3531a42f32d67200366904a500c2f7a0268b8ad1e8c9e6a185fbc6f8e664f6bd32f71a9e1178b2c823d61a4a70c5a2bf548cad4be0da6f434022caf65ae8c49520eecb767ae600213957610102425e2a6327d8de40a32894fbc6ab9d9c7d674192f880ab099e027594b8b2f0969051068ef641d856621010458cbb8225cb46f0c95d371acfa0986a37fadd974d59e7c47cd3b0e17275ee13f8da4b2a27190db38c1ef44e952d112fadae7bc07cd3c6a03f205462ca3a730c5b3d24aa26ed366fe170fa71cdd7b0ac6162596e9bd088954777c0441f758cdfb2bd3873994922cd9204b1b2ce39b643d5c319564d1175e1710e9f7522fe6205e0cf9508755f25c6d729a663d9f30bb3f5a01c2c736df98ff7e2d3d8ea06fb2cbabe4363cb429bdc8203debba925aeec037b59f10c446ec8bb5c3b469f849136b163aa7e064d63808dae3743a63c6865865787457710ca4b945c019404649cfdd810bb79da678ecd51f52f9d263433d5054eb0a0d13705298f13d5cea4b7ef63461be48b4ffb441afd58cfaebb759c35b62e9d4e9d8b861ff2afd32479262e4b94781dcb6f599a6004894444f3ee11356a7c1db4c94c680df6504eeed6f5ff4b4d2141a0b7c91c856c73b45ac6d018540090b750e5bae17a828b1a8286c3b51616dc93d89d0fe491aa118b5fe0d0f8e541cda694c0ab27b424bc68084e0b65c0865459689200594464874dc8219e026ee8de4e7ce20dd2922c08c7a8c15a0947c311ee15fd0feb153d5fd971a2b62118faae94129fa8d4bff2c75bf40bfa1b4e019ae96c30f7f48a4460fdf09fbe2618797866c8c3dbb59827042c5595fd3da30c7de447c2cdc251311fe1e340821c5a89fe5981a68934cce53201ae3df7329079f3108ce8a445b30333cb8d517814b1e7dfbfe3e71029d13e477120e842367c98d81a126267bc2fa84e26c97584e80604c2e994fae4e60c6b38b7f531265a5228a9a790984a33868e7d618222e8ce0dd62d31237eca84628a03041d315faaafafd4de22f469baee09a1ae0a99894d286088784b679c877ed5b1c85d801ee049928a58094b2b5980cbe58876d8c64e6f7f442cb3e4aa0451c526445cf7c1140cadf0771d5178eb31a38e3ad41d2a188c50457023f252be85f4516b058b1242092c983b34e0c4951975abb39064f8bce0299e8e94b1f08b87ca612b9b1d4a9ff9f904b559874865817272ff465a1c36ca13faf778ced7be50aa1caeaf82f41822b1c11e0336b21dae54d54739ee38975f4248728d6930a6d9fa51a1aaad5250010912a46d4c1989b814047edf3ef42f9f5a26bd76bc5ac8295d715d83f8aa8977628d62325ab12b58f6b5b8ab8f6ba7e93ba415b090bb688f91fb59bcf8f1df1f8419764c3857efc3cb1318845d3338f035e95379d4aad078624b3a0fe94cd13ea3ebf1b80671235a71eb7a1b60ba4c96fb473d2fb04974ca7b7bef80b78af7044b1ccb50115edc783adc4dd0dfbdf4c1ae31c35ab43b26ca20891341c79f10ece6de6e32bc843227ae2ebdf8f113c7bb63476d30eed77adb6924d9948309747090f4b65feb121af49f8c10ccd8b1f0bedc8c348340340254f2d81e0d9948719ee996cd8c992b6807372c36d401513d65d8816811cae9bc8b266266e7509eb5e0648f6b3a8ceaf00974beb79dfb33f565244b27217dead85b9edab02a8862e392384fb6204dad0a23b54674d817908b0f242d3d0ab0bfb8ea1a1615fe5bbdb18906a99c96f1e6c4be899d16e8813a02679fae6193100390ea6dad4590d8e7b58af75b1d4f3e6eca0ae283cf2c70c57a9838bd954cd6a3848f4f695155dc8dff704f3278fd97232c5eaee239b1cf8147ab71c2af6e89d77c794791cdae93dde46cc0ab8c700c77e43ccb20b6b604b3fb6ca71eb106d49ea304b7a24e2825d2d64782460b9417d649e1b69e67f370afe6ea92f1e990949f7b8289188d0e3e4f0ffcf94611ea71bb16b73f27559051912ca44cd50121ce95855b6e2355afb584303fc5269b055ae4a8027f629410bf328aa4713a440ed80b01858da0be9f3b8f54198531cec18b02f6dcd7c2ec91c452109dcaf0c0407099f755f8bdd663c95760b16e5bb24db1b88ebcc267e6e4d3d6259df8a1230b248a950b1053805008b43e5fbc514f493cfeb55396cfc3b80ae3acca336bd28425d764c0681cfc82afa730430992f29781996f5361b151b8167d01257319e9656de4d11676123d3c14a2919adcf743dd2d5024aee51823fba7abf453a79950dc06672fdd812f62	2026-12-26 12:41:10.554+00
01a2b25e-8cc3-75b8-abfa-d921609c76bc	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8cb9-7719-83a0-329deab9a4ad	sandbox	0.1.0	create_payment	ok	0	\\x011fc66052edf3dbb25a97eae35a7da8133e4cd390e800d1b9cabe51fc6d891d1c9a47d32b209b5df07ab88faeee252cd957eaea1e329134a317e7eec5ae23afac29a5bba8907d7abba2932b52f50b1d03442249a780e1d916c170568528c9dba34c1235dab965f8a49e9c5d397c6f026901daf96f2da32bf0533b55c8708c4b84858ba3cab33be410bde4eca4eaa9e148b0004e16629554d2565dcc98cb2271539f81ae319e9f3f4c40add2a888d11f308c008d6316a2ae73b453f32ac7054c5f084a415dc34878a827fba8311242cd58f239f5fcd17d2e9f613192e2a415806095e3df49b542391858970f954efe928fc682a219f7daafcc382ffad371bb0ef23f41184e013997c9e83e63dda89ba7a90c8669a859ccaf39401df1872c5b22255e1f39f1517f76b9ee679a30969f75aac12f535eb66cc2806e51b978df93a55f6db92afd0a5651efcb8472c255f72f498101cf1401c84e79bb201a1911d7ea576c269e216279aaa4a786c4a1772096cd72985eb1929ff7854b1709e7c05416c865865c439cb662c3b56f9fd68ab4520e34c5bc386bcc8aa2f76c3927173571aefc9a40e7831015592b558df167d35365b88fccf309e4aa7dad4175d1d4bc9cf2eecd4e36c8489775fb54af67f60533ccc442de0983e3e7e5145e6ccaeaea2e5014006b0b49d0dbe6ffdae2a91d34fec5801d7eae6deece370069ccc08dda0ea160426bb4c168a4f5e8010e2fb78d4e68604e125ce7ee7bb4a48429cef0677c6f6b23f17733499773101d74b90a55e80ae8885020900f6bca9b0ed124e2f3740f9e954a48dcd773d4a7dc9e988ca0f2fdee16bed43b818ef97575276ae6fd0a4a1bf4b553453db87af76972b57c3d1fc611e54524d5df807533007260dd5929a6bc8fc678e552dcee4d4a33ec20a4c6eb275e85d506785147d01770c44ffa7961dbf186481fb254fe398e1f557a399e838d5b3d8ed86f6ef69f457302e1ec14e43cedce30cd482b33ec5be09bb2948cfa7e83782eb175affe3d00729763e0d482f8c341fa37b9e38dec23fc9a9116af9237fcb573c891b7aaadf6fee035cc0529397fc972e2b448cf5053355d99f1798d9fbb9a00b7db3c018c58da03b7570d29889e642947476f25d1f14fdcb8722aeb5eea0648e1b18af71bdba03a459041130be4bf953be612feb44c2236dbbc8df2e823f2f746b86dd104c9c6bbb0d6dee7c0e896921e84f5f0bb9221b158df84e68b8e841ded8fcbaccfff096721b219254057b4597e27ec8e45a5db716ede345f1c43ed153a491fbf796b7b193ecfc3787aedd2226aee68823df6c876d53c8a487cff312e6c093fcfb28c70dc67c11088f210afa6d288b4959c9b11b859d3966db2e874a2bcac125f01b622580cfe13e899e1362503771cebcd5632abdc72f8cbff7c3dbb4b3dbbd6b7cccba904cd1f4f315f72b4ac7d4dcedbee807d1e7bd5c5b5de60947e43e4ab980dfd5195031de63613b73ff0e3b4a93398d510af265d4e150f85240ad3fabff2cb963fe5ddd7615a0cd4e66ec47b3f18b82c83c1ce800fe33e6294bc6b5d5079dc51d79bf2f5592244714bff65a125cbe23a060cda7a2d2bc7455579cea18846f1818bcbb369ff403114269e4090c879bdb2b74a1b64f49d2655f7db706237327dca2db179e76b8f804d07ed11c7ec8961c3996e1a66fe772e98c41da4d0e6db535b857e13e908f1912448bee063dbd895bdd243c1c1cabf4217b66e0600443298858d7ceafc738fe296a14663caf8495d5cb24d2ee763d1ba84a05b280625c4448a82893b51d8905a32720c742e8e5b8ed84ccc987d72ad2b88c24fe6b8e9017878536a8258cf04dffccbb3ece4f701dc5b3cb9989afb8df9f4e716f3ddfc02eef89fa7142b94473e5a4a2f27b44cb47a6a3bfa2b17c83b207fcb50312c1afe568e45acb6ba424481e8ae924dc71cdb70ef16917d3ae04eafa3568ae0c8ac28e9893eade77e94d14f52429ba59eec8c4538ad09c3647a21e263fa72996cb3112bd317189cf4295ff911889af7dfe53a97961c466dc81ee8526354cdd16a7e00ce9b78bf633a0e3fab026ebb7835e43a4c520522064d970a6d816f9d46f02451a310e48fbc84e9b03181d34ec6cc9511c35510257a80ec4f485c5392cc5e7ad70bad4f98d119f9446792b2553f412ee2fd2ddb81bc18440477446e5a0ca2da468a963f97a63e05482a5415c33d81faebe33c47dc1023d2b8b1c3cdc487b472ed29605683ab60abe15495839ae51b68e5454db6005aaa9eeec082b7fdbc0e0a871f29e1441475f18609ac22e0dd6df3a5962d59d74074f07983ebf2a00c01105007dc4c4af9521e15795346784c647642bd8b106d4f6073a0c9d9b33153964e68108e3b578df8a4391b71482aa74c8efca4fbddccd915eaa01d9fe96edece98f698060c45c76e8f5d8d1a5fc0762422df59f70e5b663b3a31e50e9baee6430f5b5a99a9cf3087b103c551da	2026-12-26 12:41:10.595+00
01a2b25e-8d46-7702-bfc3-8058f28e03d0	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8d0b-7362-a9d4-5b368636f6ba	sandbox	0.1.0	finish_inscription	ok	0	\\x011fc66052f31796b2d01812322cd0ffb614f15bde6b1c8ebfcee56e7c6237754352261aa85017b43f5f4b6f60b5f23586e691c4a8e47946cf5c66c8e4785ddf6ba872337421bdcf1618a1d0821301902d8c40650c662803cc07212de5bce8cc23aceb5340dfc39af45cb07f6fef1a378868ca9de45723c0fa4317a5ef9a5511c366de5d015c6ba20933f831383f467c54ed9cdf2a4cf8b29e862c033025ef79733cc54017d9a3b5665da288f1ad4def2fc5f79adbf87ed2a99ea125401f8a183f5a05092477874e669df6d7cb9d7f93a1fccd569c7a60d1eafc121988848ff1088c8bf10ad7945f8af2ba812527b0ca2788241109f358063e40c56040a771dae03496e25b67475d74b420e59899daa673278d9523cfcca96ed4b0f771c2793d17f45f213a2beed95b0586d95fb2e741c4a4d83ac6d4974e2b25a0d700cd22c2c787ce56b2e0c18318f5d6d20d7d15bb5da78df5b47ad8ff1ef3b63b3795445d6750052b262345fc30968dabea6da7f7a4a27702c09a7906817239faeb9595d8717f27b58eba7698175a85fbee4f6044e6e0c397452453bc021a342eabf16cb5e23698c32728a3126e623a0cb23e67393abe9582f44338a9bd0dbb3fbd1080c84d6e8d6fe291be1af4212603792ad334f730377ca7b2eb69b7a6a98606d791b15a44b610a8e9e493233e61511529d3229bcb77e05f0804cb66b6c79e7d0095be13e7067b7e782abe652b3955f9c1f611c0e52e417978066e995e185d32411325762dc5df63fb8377746ae0d92d1f5facc60027cb00fd9d0490f19af03fbf973127ae7a82ab3f9c2027891e89f78b7c7b43c2e073732c448040e76dd2c4ce29dbdc81045a24f611ac01a4059f95733fa6c084b4bb8c4e0890a3609ece15381b9147dff400064a2c75cb461082cd91809e9b0898a5a6b51f2a708de757352bad54f5ff9beaea28fc9f7b118ac3ca38a37bd63621b566abf234d2943c647b3781467a9a9471b96842e7cc20dff6f4ab0571c7fef6f8abf2eb024f2b08a702905a37376825a2659511c80b5f9ef0e7c7ed9fb7b5a461828038d1aebb93142f3ad135eb80b2a11c335a2954d17e20590b95a1906abe1ff505ddb546ddc89b567affad41b3e940510b7d7266ef0db86dec3d4c4b830fea6bd14bd1820caa12a0282affdbaed866d63eccf765697cf0660af13f32ed6b9a03335f7d09589a64cf69e84c893690895ae661d1032b0cf180039750dbf3fa6315bb329492358eeb5bfae05cf0aec927ef394c6c363e6f71d56d0004635674a1036195f8689c6fc208e04eb43b817c215519d99683e7cacd91b8b79d33f3ef66883d0fedd99111101f75e726399eba3d4e06ada43ae6ac4fa8444a88d117c5ebf7127d60931a27da65774ef84b163a37df9d8de0b1cd3137cfcce353a5af51fc8fc61f15ccc7c9264c05786aa7c80f9daa54f9a462836a4fa5213349cd9af7cdd8ac6193965d951efe4de53fd93591f23f11d596d1f54b8236c5ec6d35bb67e9d9c647db8492aed5ccb45f983bdecb32f0adb3d7a35f779822cc27680e111b91a4b763e18ff4d5331f0228e74644d09822ca5f4296985471b9f79897ae875db9348acda33ece639d7bae0a13ba0bc9dd401c7446cd48cccc0d8f	2026-12-26 12:41:10.726+00
01a2b25e-8cde-766d-a368-fbfa3af0dd62	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8cd2-7227-8fdb-13928ecb2ea8	sandbox	0.1.0	create_payment	ok	0	\\x011fc66052b937424505160ff74ed9c2df9d489c8b2f6ac0460b9c5f95499f2577078d70a5cb8c8c527366efad7b4eb96da212cd2e700d560951816ad48bc941759238084d6e0c4befb92f3186587205b546895e37064163daf7d13510eee6eca3c274eb52963b47c6756ccd336a40b197079d89ac9a4e4e26ba30302deb4f5ea90ef6479584adc9792f45e6d3fb1f5fb7a6a137964e634b98a2d88f64dcf34da2fec5914f8316e8ec3d5519a3238951eaa049dbdd72c75c149501043c8108340a9c2433e03cce557df0ff4ada4b73cc28988d4ccff1eaa1e8925e3eebdae686d20d7ca22ac33689676868c2032c7a00fefd61516017315a400aee062de97517674bccb7d4c24ed47bc65d375c6bbe66a11e2dd4f4328be80ced407a1e3f4763691ddd453f17c77627c4dea15b0f6a777d74495d355555526c6b2e7e3345b6971693ec96199293dc90d26ff4bd84fb0caf52d09cf8ec34966d1a639d6e241717e3bcc53d92e88904cdd6760590710868bff2020abed3d3dc05e201d5601358683f3fc809d6742f985174d45fa08bd5cea33befdcd3e5b7cbdf5168490f313e00903f42f88f6141b5767b841e3c5d406cce359d2c090a8f896ad25305a97c8fc4fcbaeaf2619b83d4bad92ca82cd6b09f418a1cde075f9138b38db65aa19e29aadf593f73ab470c2c7b88f694e3c1af83a12b8af1ccdf2024699a84459a858a1d7dde86fbd8be8db447288716c3565f3ea7d863ccf474b6a8fe912671c46208489da89a781567f561f441275cd3b8095220ab4d0393e38b5d5bf65f222df4a7c180b1807dc53a62c3ee65b27e698fa64f4047745ee2b7cf0eba52e9fb115dd4d02aabed6cb74bbb41f0ff4e7c16081d93319c4030c9271d59308f44eef7875273af8e883c40189d3bc58993eafad9af0f1a817bb2313330c69905b7cb4d31f79ff261aa3c62d18753fb28e46b99acc71c48ed133bae5ce4d60b21321fb295cfd907b9a31723fc05ed64c54d928f9ea378e9a647b8378eb4831db8ef98154ffee4ad0488260cce62d9667fb544f75a5a87ff5477e1e2b6241906921219df48cf0ccb8c60ca23e47ca1837b74514917d9bafe79cebb76feb4af70efea5d01f0a7b85a7f120fc25294526150919c727abc5f20d75d88eb82ca93f9729a92b54666426404a550e3141a86afa76c2ebb240a2430887f943b502bac7c89b3009429a76aebc80344ce33ba447d90761c579eecf23456c1bc5aa72575184d50b5d34b77c3bee466ad1693b58c5679865c1d7717564b395a26a77fb7d5c1374aed1775fc3bbe1a20116b961e03c677ffebd168f7d5b8437c1321c0696541100618753524bcb22bc03b17426bce9f7e0ea982f87eaf3ed2809f008a558c3a4adc71104bfa03f97c39b3abde92a13bd933b0d32ddef5b9e0eacfec599e98497a6e8e3489c284b8c52c63d4e42f782624860f3e59202f8c3e902b459a366b5f844029030fd21f482531f8c9b27e4512ebadfff14d1d27ce98e0639a94b846d6192ce8e4b4207af633861bd28b03fe372f2771e00cef4ecec0a05df6b796f86fe67ccfcd2033fa5c0ecd2a098dbd4b5af8a7953b8a45ed1fbef0f7b4a991f10bd8429db6fd26a7d1dc1b91d8a383cb229120f6209085d7399e726117ddd08ca55592324dd6e49a898c84b689b0c4328f17eb677137d2ff906ea0e2c4952edb80027836b992fe4141b1d77dda510a4ec6eb2b423aeacc1da8a07c0e729a58d9f63b9e215275fe6a40216bb025a75940ccf51a5d86bdf247b7d0f5b38d7e8f6d94767dccac5c8c3d0a5521156101e456ac6ad34de0878b24e2a98d50640a9fa1e55092ec84171795ea630c817ff3606c1c5ccebab8be9e82f44beb6c1ba1ce410c97068f2abaef901b084628e41397874d0b0b13c46da4f8ec057a91c421d7027847ecd9fb094b462c098160cbf7a878fe6c1662d4da443568f488a0afc5ce7e64f149371e744ec11d25f3411d6ddb098a6e5abce6b0e36f6b69dbe749cb778a2d97e917867a425b4a79635b190bd2a249fda44c36b0584f26be3cd2c519c39de62e578b2ca6ac8ee8f1c384c458dad42e9e516111c0e294d78fb95d866b3da29a657e06db2e92bf778a2072bc1b67d2c1e9f86559fbacf4255583fe30636a0deb7f1e53db15f7ecc5ce7bfdfe9fab36b747d04f9dc50261443cbaa75acc5500f8aa0dc740e84443eaa9828e698585046d4edefe8703c5ca3828c9d2eeac204b539358b1f9171b4025626b50c1a862ac7d4b3493701420801e7fb6343fbd000460805061556a0831b875c81b3223f1e74d3121bb42c6ce8ed59ac8906311ca802cad731f71de4f8f45219154d36102079b89ef160c625830bbe905561fd60c7446f88c7ba5cc969e35dcc615771c276c94fc2f8ec6f8c26cdb80238d37c4889de76a0dd0de02edca6a0e30ec4ea0ee07401049b4bfd2add8ad2d3d199ac74dcb8b0e2cf41abbcdfccb8d3d37dfb592520a8f28df86b6d66c2c93373f48cc5dc9c717ea8d250e8ae0f3ff7b302caf91b8dd53e77022688e81330d21e34c7adcc82288933e6d35cdba3e14f74808768b33a534d6c1d51b52bbf20a4ffb0e87a16390f5cca41f970682f6e7736162dacece339b92	2026-12-26 12:41:10.622+00
01a2b25e-8cf2-77a7-8d76-a4b858e4502e	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8cea-7401-9ce8-62bbdb1ee9fe	sandbox	0.1.0	create_payment	approved	0	\\x011fc66052ea7d534a053bd267b010302a88d69a40f7965113639969cd3130f0050b284ce5653817ad4b473d8eb58533014f02041ca418c2a031e77e864ed91675d238b68a4ce371c8ee3505fb946198e6d0f7901d1d1a9a5977143a2b2c3cf498cb3f15ed1bdfbafd7b155d5360bee59ba69dcaeac3c596466290bdb35c5b7e5c098eb68f15890bb891955c4dccb9400689fc8c2a1654bdbccb289743623eaf0a98cf4501570c2dc9aa4b1b3eed5335276b4be5b06e6f23581c261a30db8c4384f8c4b9ab0fda4bb348cfab61b8a00c5fca9d85805186f6a290c4495cf254e71624da6ced735411f963ea974fb028d7767ebe3026a20447308b152f2f9c278f194eda525feefd655f73208b3b1b18d3967010f97e366e84f1f42867e1d7d742069f8f5081def7cef5667333e6f1fba46baf8c9b3b3e4063a2d3b6a9a33cb3159f7dc479d6a7680586131d431e1bddd508a8e1acb4d2dbcaa405a6e3f4dc48847c35738b99f931f59f15b12cb2d0cae4b3a3f1c531cab555dddab142b7711fa8209386ab2805cf2bede969673526886a8e28b290e82917e3c5f8d2ec92cea71aaf92905c1d1696dd3d904351b6bc215aae6f6731569152c43291d2bb716ab4ed687e07e9e51c1a99a6ab6cf3830e2cb2f0fd9e93adc0d4a10a6f53014cd288ecfb6f6ebce386961180e0bf31c911dfdf90a599699e910814bc2a9169b2eee2b8e9ec5e4d45eed7d55152bcdceb723bc5d51ba7da941d4a0d28eea9e5f0d383668e8ea8aa948597a073ed0fb2f2676b4f921cd41cbee7468d80856a9df9fd38b721fd0077f9e83f1905f6bd4e0262883c3230fe20d5bdf06b0df1f66889f3cc77e67efe1c02cf916593f49b134460214bdde363909b47087a564dbbf9697311b9406f2aa01d6071abcf14ab63c0c0a3c2a23b1ccc0d50eaff9e9bd971b8cadac2c45743ad9ae2c0705aadc61f9619e19fdda6548bb31cb82c6b62be5742f5de41c1b18ce6ae0b9be85a41d9db64c13cabd51ebb4c5a6d7df9987c5200fac551bca2fa78913301f28631bc217ac97786afdcf3d94147eb7c333a848c7901685f528e1d401341c73072213876d1fd081f3858bda91960b47ccab483b77ef0bd451a7858583bfc01557cc9a7e77fdfe5fe10a9f90ac533f0acaa1eb9ba7a2937dc3fafd9e7c0735f3ae263df452be5caa437aa9b855a4a5b9a3d607e855abe29d62431ce128ebca36df1205a5fbf6ff483bcc601c506cac4a30be980deadb91a44b8bfb46b102495776fbefcdd770c0a8acb533ed83db9e0ffe3f7ec45c09f90cd0c8461faa19b694bd4bd8b4df9ba675115b11071ad8f4234deb5cccef0355f002489fc91c887c58fc0df083d1191a6da9b31073367f944faf891c9eb950341e20aea4af7a1d88badd28ecd56753da08ffcf12db22abcc877dea055b9f3c4d7601dfaf12edc342f14796e2b76b43fec859d2eb04d98749411d6535d74701b9531353eef1a0d944e98ba11346dba5e4cc6b8b642ca0a693d1392e06925361f5494dac86d9ea2013403485e390d606c7964b164f002096f26141bcc0ac376506ee319c41f51c5c3a14e83cc7335d409786219c1fbfabd525e7482fb5d8b901f8fab2d18f6a8f7cb33fb3769cc8e2cc2085eb45747e2c52d18a502da21affc5ac1345d1d713a82a47769e01b5b337b47aa7177ddc257f331088c722f78779c3fc6916748492a676f392af5b79730baabd8f0146e0b3ca38b7fc70ad61d3a04101a8e12f35d94433f4d34b5f89d37ecbbb4c818a1c6d370aa302f3f6ee95ef123016d7bc3fdd77136e7665b23234a672547d7dfdb4b1c3e4b4046302a47bc72261d1090213d3804cb42940ae40e2c96d5c79a76fe07016f58d5dba740d097b7c0e6feefb7d98ae9d773df4457f7da4e7780b1357d0d8917797f83e94b57468c92ed24e4570d72ccdd685999be71fc6cea057d569af9e40b2910f1ff38e2f23f2af86a3d68431a84dc8ce9db3d777d7164e070aba7a06d12af55c52ebabe71eaae6a89add333deedf82ad365734290538a8eccd554470bf9f1d548341bc8e9b27db28d7bf6435a84080db0c6257d6ac56bfe87c7612dca48cf509354025567442a4240db285b5f0af42e98762dc2a5d22fd7402663780fa275d878515a0f9a61d34f77b68a894dbbed118f0dc10fbfad4c2a40919c8a4379e8c294dd1afbde9cba7b5ce7f0fffe954073b42be6e9b29b9254ac64cc3a0452dd152f5dcbf7dcbb5a03b09350a18fcec97f349f92ec4a579fa4276f5ea4f04dbec4b99c02f1ab2a9b5fa4944e7ce434d1b639a5f6d241d0233f75a5592c87d287829997ca271331d0f1f04c47ea9086636027c2e99b33acb1a611c5b2b862ba9c9cad21a70df80357788e70015fb4bed8fdff79ddec76b49a94df7bbaecd7e2f09017e0ce6e31ba7793bf6af272ca2965a1f757d9c6595403dd29963f025e3ef1bddf09d3ab131173bca502ca5439a83bf8c24549de47018d8c05ae2f1c58af9f264f463c70e5e4c97cc1ca1d8f8074ee0d91a1d39a526f0be321c660a9c732468ec554c23447be3ab35c2d6598adfae5b39851b197d22d625dd55ff718b9d1dc8c76c6eaa393cd24b9b9cbb897d96be6e21774ce4580aa01ee428b31fcb2afcbd8c630fe1bdb57cc59e731f2dd2f54291ca541fa0acfdc9ae199efba1e75435f1d054e26cf1c7a69afe9f29fcd6530a418f2b97e2f0a3dfa61f0e3e54722d06d11f48c108d186eff3303b7b6ab4f05d7dcb5ae0df22096af9c628c21125e3ea918cfc6882e47b5414237341da29f3514883a8838a6cfa5360091e1a8693a653512dd35cf78642b02225a11361e54e4a635121f11f3d9cea83fdf548d8f7e1111fbfe39c000b5c3c4b9c0	2026-12-26 12:41:10.642+00
01a2b25e-8cfe-7235-b921-1665a7a1fc76	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8cfa-7576-9dff-cfef5996e271	sandbox	0.1.0	create_payment	declined	0	\\x011fc660523ffc4ad818917617fd476f5f016d9ac3740b4110040b089c1479d00bbe823b8289359784a895c10cf8826e358e60a43c04940dc188a2a6af861b3c7c7afe3edc7237ab4332149203c00e7be2d43f40af712dbf0148bcde910da90d7603f0da0a0b70e7f014b1a309c2aa7e16eb69bb26edb3311afbd37ab8fe503c30d61efe3b9b99cbfd7c952e637b11524207812139e2d949257eafa4c7c6cbc6a00c826063a9be70def39e5762bebb4d7b6db30248e0ddbd7a9243b1d4feef6a5169a0ae526831eaf8a7b220b8ad8b4d19ca5d8050968cca07d8e0893328bae4667f1f6ce194084ff51839b6d34fcce223905204b51fcafee5d2481274fb67c5323251dc78817797b674b50801bd8e81885dc330a7c0b5d5356f166a137e64c87df2f522ae48d8ff01a1e0fb1fa785904e8cfc77e213f1c862f8e7309fccbe0cd201d998674c0d122ed313eff4c0e0de92445be0e67f32346163e5bfebc74718e225d1de845ea88beebf5a40e7f8795e745293a4268aa1310491bde27548d60d28096aaa673a1fe7a61ef87296a0f910f99aa9895368d8896da691f029ac3b9558fb753eb9f567c79469b0c5bd3ba966c8c626b0ccbc57856410e063201ae1ffceb71ef145b13f118d7cae856b2ec24c8e6edf5c1625857c32864950459a7e8e6aa78be87c7d56a511469585c1a2151f503f05696046c8082cbdaa901abdbf4f3cb857001288699a6fdb838c3b4e068a91ec8432dc540298ad6f4b608f7e8e6f0b62f83067f35060b7e8998be4cbfe62268bcd5ee34f09f3f626b8872c31f6c81a92f0f8ea3d8b96445c6745577d08d95938159d9da653c43e565c7d9b6592eb13127469e0bb1d6c1d0f84dfcb36ffe508ee9403021d78ab1aaf5379d7cde557b2e5d958b9b159af796dec3d30da0d9a4552dc5cbf8254096b56ea210ed77366f446a2febc0e3ff2a2c214db77022269a08a3777145966a7766f827aa4b2362cdfc83666ed9d57750174f22f58f196b5f025cf6104db92b73ffe78f45890b644e1ff2732b5632d407bd4e51731450b74d6a1151ef2253e47453c1d170aed79e39b4d53f9af621b822de43ddf9f22dea28e56fd5d8e37fadb4c01a3ae3ad76f0ffae6c38b94b974cc8d842ce92285862470a404ba332647f3fa23e05104b808093ac72eede6ab626b44ee815e1fd162382b04db83f8de94f30fdbc0efc0420fe6d0116deb9fc373025d5054996e794533e6e2e728ef2560242e6fc2fb8939b955fa8887d6755d0b4ddbed563648fd0d62191ce466291eb9bc62b7abffdf5476a6dc144af9a9ab3fe9c8f5e55a68b2cf8a3a60c1e2469e3199767c1a16fc6229496c07f306f0c4e3f34eb5bbc49c7df1090ed7fb32b4b59bb9b0a5b39a1680f453ed3ce9c73e1688e7d95626287d8112966c03d7bebe15869428b641e6dc589dddb067404b7a94d9f731fa384bae662a796cc5373533b2a7e18d11f1817ce06847120b99072b28b7935077550a7b7333d93afa01091978041658e44443d3ed5b56d279827d147ed5ce315ae170c6e9dc0861e4e336c68cffc5ce6e841634842fcd35a6b11e204ea3b1fa29c35abe34456cc37bd134eab2b6c2979dcee2a7844b93c9b548364489d5e4ea13a05669ae760d8727da5e3e61aa4c4cae8cd3cd70f90bd0221f05c020e803a6528732487e99ca43dc3530f5be355d3c82d12b5c19fa4c477262fb85ce35a6eb5cd2873247bb2c34adaa85480431f6e8ad06a2284373c307b2efc567f7e508b1e5dc04cc57fe3503336e903905cd88f522b5ebbae22ae152347d8f2c0fae7729cfac46a748b91ba58533118cc5862853486ab7da7ea6b7cb7c8dba3f080122332bd3ebb5919fce1c649d54f7dce983f102c19a90dbbe4ca01a397f209652674b5789649b9558828f54c57d3cf2e4c1ad9daff0283bd4e69995c51c57106f64ceaa815b0cff061bd3f585a4796cc6a9cd8a2c09eb0bfb0b95785307f0a8f0f9eed929a3b4c3a578084138a76058a8efa55a7329491e810dedd60d1c616cf3cb9d6c4b25ec1e2ef76adaa405ed1ae01e226f9774ea19dad02ab23780aa782d0d56a6cfe83de25163d5bf8bce4f57f81472b3865fc5068c4d72a8bc8c298c200e4202b16ba90e1ba7bc8f52a6eef43b0a2c08b0afa5de161890b889b02de528e3bba23495a4db863eddc1d99b9c9c060a91c293c6cd0144dc36ab63d7abb5ab6e55b1057bbb4db3c037572e5c785568103b5e85b2ef9a9f2a9e61b6572d663a5fc788978d1bee1240564118580ee30a918c57408dba62c4c4bb8285733fa8dd37583057987f7c7477ac2f2d43f1bd27e283573f5edb945fbad0b81feb16194a185fe4983a4a07a14d5f84d8e45a36691d3106df3ff4539a08eb39e1712ec33b397e256a7ecf0120cfedbfd0b5d2e5dbe259b05e8d43b1ac73efa157bf7dbad4815d5540d3147c50e46285da732868c33f464c3746993237e51ff3151515521977cb7c321d3175de6c1a20c33ad863f84aefd65a48a541446e397965b75baea9e15935218d3eec8d618b168f86bc2100ea16f8856c733bad624541341de12cbd6a18488e2c3908984a333b77b31fe6e95600f66f4ef4f7e36278b9d175d226c0fb33d187af013662a98bbd378d3e8b7b429284d2054a3ab29bd96cd5fe55027a40ecff0f239084e81a03cae9f8cef288617286f7c4b5ed1d6781d81eaab2990f834f4172723a967c3ea21e1c31f32eb06033a8fa0a1bbea2cecd218f1e49c25f02b6abd9b0a67c80293457da65b598bf06172c11ea355562f5deffe9b2349bdfa698cd149bbacdee54f0434d75d93b9cd99fc831b42d0fb517d844a5c83e079705ac	2026-12-26 12:41:10.654+00
01a2b25e-8d0e-753c-a0a4-441f1e3960a7	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	01a2b25e-8d0b-7362-a9d4-5b368636f6ba	sandbox	0.1.0	start_inscription	ok	0	\\x011fc66052cee19757a9c560717dbc6e410b303a2813820d2d70988a1a72a426de92a9dcd1f399e0a3e05d237899883c47eb40f63a6f0d446b12dce09c88b51c82765dbd818215a181bd12416c978c093e5e308b01c7eac52d6febd99f52dc44886b7310ad35a23fb66933c2843f08b53e4ddd72c86f5c88f1809a42ca8a5088ceea9a5d8edd73afc5e5798a1b240e99a0da66aa97aa488997c9405bd495fd8579f777af6991bca3e088b9dc5acc406ed52c94011363300d1604e491afdb4356fc8095285f0d7cf996f7b527059b79336908624e675bc3da2089057cf08d8e76060c2348fbdae13cbd2ab831fdec772a25056b6b200e8aca8f4dbd215270cef698f3ea8d1e1bf7a4617b4f81c9047aff39ef3b65f8987f47bc0ff4e9390a53abb39d8739c34182c5dc94ec7800bb11a86c7f25f3a30bb27b40da65d7b2790a3ce3765657c4c14aea9d7cd593a39ef054d3eb9bbcd95945ebc75ef30f51f77825424b983d3da57ede59c09bcbdf89986defebe32cc68ec7b2f94daf93fe183de10dd85572a629e545c285b853f25a26cf0659fc0ef2b02c7cc28593307b67050489e1a9452e17e336c6cdbfae4a061466a3164bb7d54bf3d0a07838d962867941b374042ef16d95d85f0a2c8ed54f3d2d090af4fcf721ed754732281808e348f9c44a1c83936128c45c8a88d403ee167eaf20b6270ff5280f3c583c07ef04650a06269fae668ca654ce1d5128957eddbcefa48f4291f33cb7b646e0ed3a438ca36da6e84ee393d8d9c7fa101ebc9c82564eddb1ef0c2127cf3e9e32d3a758006d591cd665b067de7d759aead64ae7205af8cde35047b52366597ca3a87b05254bfbf1e5041e7bdfa24ac242afcf5e7545f699810db4971304f4cb3d09eae95a54947a68381271685c688cac8196201003789edcd179a4cfa7695aab339855a751d4c7ee9390f96e4b2a9d5bb31e89f1f935b7e9947aa3f500f935e400c27c70c76dd472f3e2ecb5312488cc83b8a2679d92aef1551d8fbd5bdc636570fae9bfd0b86b4efea39f1353a67c81a83dfb73bfdf7e22aef34508952e162ea34a9ff0ce08c9708f22d14eb85ca6272d72397923cfd09fccc1c60e3646c654e5f65db2fd80f8b653e36fd4488d05031bd37b69796dc984b1e65bbf77c75214eabeed55b071956019d022c8d8fbf24f0f652580022459168333e96e16a76bc825e6c7b226acd98b40151ed157929f935121630132e2e2f928008da8613879fb87e85188384728e29adc47e7d02de4fe28c9e6f683fdd8e5762533bb200111fb030daf7e56f96ae0de7375084db7d84ed680b46050ddf9a642cb0ab2acf8b917a0070cbe285ba207c871347d6d57d5886feb701b4aa5601bc592fcc0b00a2bb9c731a5e7e7ce3f5e6aae66fc5b68af1fd04cc863dbe2ff306c34865b9649b092af27dd16dfe063d1995b3345016af59b1a6d76361dd0b816e9b810774f80b03be6f80d79644d113eee8423981ffbfd8c65f32382edda9c3595697b7355146466fc362bdb5b0cdd47b44c87c02860727ac090a2af65d344238db751bea04c08e0ffb3cd0dfef1f784de5e971857a6fcc9c08cd8169aa20d1a71a4e2a066965f7fb91074c1216ebaf54fe838be6c4052d09b1e72c1cc53137c017e167c413daf7d9df0cad6a14dab8e50e7f4fc0ac0a577875fc271554cd5f04af313816a9d6de420f23685e81470c83350a17825c907	2026-12-26 12:41:10.67+00
\.
COPY apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, created_at, status, body) FROM stdin;
1f52c2ae-3c07-c555-029c-529b94205186	00000000-0000-0000-0000-000000000000	94f648d2-3400-a7cf-fb34-4e925ae5d8ab	a4b2ce7e-3092-4dd3-a18b-3dad199a0722	\N	\N	2026-12-26 12:41:07.572757+00	201	\\x011fc6605266fbcea88a9264c7a61b8b28784eb52d6a919e7833b1a949ab606809ae61dceb711e598fa19056d510a4e72e96d23b717560195f8ad95c57c96fb51d80b0b55bc9f68e5c0896a0cbb80883b997c65ad66b8d0c02d1ad7162ec0664b91b5707c3daffe3f25be11fa66fdd8cb063858800f8c611a5ee4ce201b54e7d3253a2f13f98cee80cf6bb989de60e64462cee459c416ef361695ef58ff220b02036b9ab24b69b6f0fea5e66a8d29229a2823cdd07435e3c228c7899548699ded3f7d3924e8ebb7ecd8ebe3d9b30e3d5ed278bf8e6b0089f1fc5192978ef2e1926e52babecb6f09ab7ed6ed6cc367c0126089f99e7d98b9ef3dc87dbc880e1f1886a5b39f6a82991e4bf080d2878b414be7dc71b32858a3679b05c16091dbfd539faefa4329de32ccdf48f0b1366d7c5d13606b1ad453d5349620544146bd60c3a932840c67baf464d813567ba6a0d1604fcc36e333d0d9f341578aac355f5ea22b13e618a6dd8a404e9e5eb199e26ddd104cdb2ab9b8f76060245bc
a2b7b699-5792-29f6-5c3d-63c52d3d5159	00000000-0000-0000-0000-000000000000	ddccd299-8bf0-d32a-a4b8-c8aaaf401f8f	bf19ab4b-8475-4c7e-ac91-2946442d8a29	\N	\N	2026-12-26 12:41:07.621835+00	201	\\x011fc660520f49cd248c6fa234eb1f3767eebcd722a2112e77b11bfedaf51e9a8b6f59256519d0f35c7cf9751b157d00c6e5b35123c583253ded937dbb4a0adc86c005e1aaed8afd25c4a6105587977393fdd3085e9851bd9e7fbd4976243b05ab51112d9f59e5e23875eab82142ac8a22dc5faac92b82c3a676f84ac87fb0013339029f573382207d2e149e2f99d3448ef34cedf582141a19842154769d984df9c8f78900141b87f4a8179e06a3055202ba1686b1581a996f036cd404f8babdfffe7048421897f146a2a8dcae0a3d5d37bfdd93bd378eeafc55f7e4597c59eb03aae1685322e8f8d670f4beca4ff24826c99a4b290733a25fa19f6fb9cebe9083721083be17c822110eebac292c3e2c6e23d4b0333fcfe45f472bdb00f8b7d1d4091d6e9c9ff8044e641bccabad6c1ead42f6c109585e9455c30633a50c173310367f90dc80bd1723e0a0099eeddaaded2d9a06dde587303f1a06a55853a1a0906e3af16ab55b54844ec7a7bb4cffe56552b301f1484a5b0b26856847da7218cbedec6f60d75f7e7acc7e675f1bd805be8e2c7791bd82f0a91882371e5dd909c4399070f28eb18aa03e49548e19485cc02af768379f121742af0f0fbb40
86feb669-2f0f-282f-e990-d754b3711ea1	00000000-0000-0000-0000-000000000000	9f9feb39-9bac-c815-cfd7-995a681e5408	d312a295-13d0-4b57-952b-ee51302ed6d0	\N	\N	2026-12-26 12:41:07.718757+00	201	\\x011fc66052ecc3560fea6f766a4b0e855333d7446ec19e8b2b490ebc9f9e96422d8df40de5d22101e1a48130b3791ac3dc47c801413c1e5019b0b10c57005e38450a1ffa49e9ce1cadd41373c1acea1f849a595dd554c99998a735475dcff089a63db1b6ea10fbd2f2b7f55a7339001931767b0b2dd3d15308843ce62e68c5bba301610d9addda9a9689434839a698da4a9122963812f742dccbbaf42665c955659d000520168a0995e13260b3664158f0e19be0f128ae75f2ff6ba37fdd3274d6c95b4f869fbf345d4324893523841c73074fd877dc39011dec6b1cdc645660a4e025ce9d9626fe411b2141414e6596630a0b9ff516fdbd30d7412db0f324ab8532b4e3ae39d71ac4a2c29498eb418523bb94bbf5b91f2c07553e65f2330f70283c5922728ab70529331f8b7a0cc1ad0a5e51d2051ab30c06394b6edfc0f8578a1f0b9782b958151ffd819a1f450b652cc4ef2c0f751936e5a1f70d8f627b421e05c5604c7ba6d395388629e2485c481f6d063230c2196443b99283ac94d9067ee05bb5ed70638757fa4333b6de561855e1a8f9e9ce98715f7f6e2338b11209e293a1c55d214d878eb75ae135d682862cdf1bd80becbf28e2788b8da0a6e9b402de6175d88b245ef8c04019adfa9824bb2ac8879bbde44974026fa378e6846c9bf43ecdebbc8c3bbb8cd2d8677dc9d685c0cb142f7cde3c9fac977322
a8e8092e-1d53-c6a3-0410-1cfcd74a6b73	00000000-0000-0000-0000-000000000000	a3b06b76-b889-2680-0cd7-81e763c4f484	a128c108-020e-4676-baea-f175c01bfa5f	\N	\N	2026-12-26 12:41:07.75408+00	201	\\x011fc66052dd9f26c661210aaa9009a55a76a15e3974e36ff87e88d7f92c50fa4dce4e07d9d066b399e9b9611412bec0bae135f5067aec6745e7201a71030f0081be2ff3bff69982efaacc63a06163ae611412592deef3cb504f1bf97fce0bdfc7e8b7847d9d4f9ba220b57d7f7a4c0ed3fc7a7fbfeb50ede92a3c5497c2b91e663a5d285ca5e375fa971e58cb09e9881367278709579c83c4561f9d6008b27c9600c40942142e6d8e4b472412e55e8c02d0a1b8ea837ce37621db14c8cdb7b8a76003d1c77d15c87719edd99b2330ce59a7a1168be68f62f26a8c6c80e6eb95e927cad71de29303880e5848f1a5e2e495a7322acdd2ba70840e40fe0390d84d85c7c3ea6095db0889e917d9ed91119c4f462f18fce0d22747268f462188ef896fce7c3afa76ace9c5804bfa2214c1334b37a97858c704e27d6f0db148b1b13a4bcb8701790e0a90629370835adb2cff29146cf9eec09b03f70c19014bee4854558cc8270b11dec7b9ea893a4cba7209da2b6ad08e0375c16079aabbef32fbdf7ff58b077449179e36c2bbb29f1a96769b4c8b801687b296025f66f5faf831f78f1f23211253f58c55c0b0937bcfc3dc636527a78ba6bb3d6eae9fa8ba4e632bc67b7360efd4e3d91eff4a6209cfa710332c26ff4fccdc7d771384f885eca1a00df40b3f4a36292e873e4e3b9ea5921c3da4efe110371ef8b8e51134f3f0a9402abe17ab7324818120aa9bc6033436c2ad77114fd0c5ee91b11fd3b5d6a91a631c5fd5132dfefab4cb11cad55c6738c90e5b7fda8259d232f3d571f94edc7c33f48610d270d810528d6e03166c2d83cb0282
cbf751dc-3daa-b229-1e7e-cecd3009759e	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	16bdae3f-2223-aa5d-ce29-171fe94a8dc0	065dd00c-d6e9-4a65-9ff4-ce7052718049	\N	\N	2026-12-26 12:41:07.841248+00	201	\\x011fc6605249d80f219d72841d62084f3ac4ca791d9351e9ecc7cde4ec513fc337bfae07aef4888e4de9b4330e75c677afc3f286b67d332dac9573a29df9ad015643a92e239c898dfdaa76e3e7df48b86724810a01a0a60e971f9374ec30d954b4a796d6a4adbd2512d29d1f42b7b414db3650bcc14f36652d48ad395484edd12f68e6dddafc9019bc2806b56a79212c0059faba3f2ff7d13946f0e0075d9bb2e45fba204372df2d14e0732df2ca4563dd4778e29482e42f9745755bf3881387b8651e711f689dce6268c6f12ea07acb3af006bacc6cfa94a7c728ad798e522cf03179eedef36c34a94cfb082d0839c22ecaefc3910ff0c850ca6b0e61a257f46efe4559212525f056f7051ad1102b621c7834fc1419c26f1172e1c12eb2a365c4012a62206622525e43d43fe1dcc0d268819ddc40b422d68f64b3492a8294bd19b1e0c5fd36c50c70c5c7b5cd4b88912cc9e6a5b5dbbe0369558daf0bd8db28ef3fece9e7aca54dbdae04bf9b4444e424e041436f408236e4243dfcab7d6ad863ffd2092550072e8eb8e19edc74864406fe9827c3c14b0d1ef964637cc4319f89bbc744dcbbb163b1f562da77ecb30e0711068d1f5bc436b0cc06fef610f18fe5c9af5caee1ac5681efeee5ae3adc4f1afb182ff6fe42ce7b2aef9f527c7f6f67868cb320a6f2811101f78949400ed934f7f80f151e259975b165c5bdbe6c4e3ae39f332368720c618394a6988bba2673a08a33213b7a1d9fc480a657f3d56036bcdf151dd385f903f1b799dceda58b80a4d40939dd8b5bea4565bb3faf86cc92968deae11ccc732374b7737cc06ea332489873c3eceb9483e13836555e78883136cf507953c09d728c70c1d6d880b74a85e3953f29541ab49c43b529811ea76d6d1bcd2534590260097edbf9cbeb5f2550e77da620b626a050a58202dbdea9b1f3fdc48772c095760baae88b04fa7fd80743801026fb0a0ae2998403fe293cb3f6291cba010a5cd556e79d7c4c26e0de112653b8aec90fdf646a3287dc10c24b11308914f48a9199d5eef301375415112ff16e977dc41863cff4d10ab44959c18e5f758af52b6def0be37d94851292daaaf41f604925d6aca97d179800b712a0400da2cd9e4996849e395a696ddbc88749ddd2a4a667a9ff4943465cd33124e839350a95988f022f498c6c50109f6e5b208e985a5de72cf61bd90598495b165723f7361475bf59a1c287016f69413b48198176416654b24842fc6f6d58a26cb98917e3519b64c8821a23cf4129e8abb7cd721d5f6ffc7e60ab56e260901d1775437b722c47e585e2038634d294bfb37d10e62f5780d904c3e98956ab03c8a2b43de847c0566d8ddd4ae40db157858c4d2b26a4caf625631e6f09376d8e6c45960d5946454ffaa847da56471246e18f86558f6bb93be8a84ae4da6107424e5040ac4faf84eb03b72d9c2bfcb2e8e79254332aebcbb25921c5f2d59ba2f5b65bc6ae57bb7113d965ba344ea453e6ef6ad1c10fb4fddae14534ef192f9f0f5f9d81f5f261f8d76ae50a89d825439cdc5026d8f7a3667f438ed5a0a88c529a8e2b3a38701cc0070aa398c6ed1d69fe705300acddeb1075db08b2
1b6329ef-b624-9833-8626-12ee5e55b89f	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	fe1e50b2-e1ea-4fff-0e00-f41a30f44cdb	2c0d74a6-a797-4627-b09e-dd002197f22b	\N	\N	2026-12-26 12:41:10.379975+00	201	\\x011fc660526a05167bd4f21b9869ea8b6676a7f3ca66a17c6ad6820fd54c3d97f72836af8f8809145c6a7c1bc39c467a2d15035a36f6c1c2aadef4f3fadcc2555558e8348f334bfedce38a8f5459b922cb68acb1724478834a2da5872a52902637893a181de917fc4ae63b9136960c4d998dc702c72c1cdc2868c3391a72e25780b3c9e07cc8382ce7c2afe26f15150909101697c37e95c1f9672176f0b1bf9d46e49c0de820736743aae023c4cb91da8493311025cef5870488e6b1580e332cf185098a30bd521c83c1836065feaeb7b8ad7d0b10ee62237d487d1156d2696596f68512fb50dea46a8a995e19328d860e59395771733be6ca961e08cba86ea0d0bed4551d4272d87d55db7ae2dd84bff66d73418f47e42577d9658ab434513a85858df47415a94aba1055d2dce8660aebb7b3069aefda6ae50f7da3917de717ab58a72db8dc74195c2a0692a927482312ef19d6eafb4f04103e304e1dfa39d44c84d90955f193e8ce4f10a6cb0c54e5bdd8197f0fe76fae1ed15326412ea5e9d2ed9c948119b6050e5f05b977bb505e7eebd1d6472ca8c62f52a75924d3f9123234a7ae143eabc23539c524dd162e9c919467ee3ee0aa08cda57dfd3e14ce00d24099134c11031e03da4ebb66facf319459ef74e7cd98120fb95bd341dfb90ff0d7150ae8d2869959ce0de87f025beac543a0ebce649b13
e3e8b1fa-0ed4-c2fe-0e8a-107124fdd6cc	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	8f9ce6f3-1d6b-c1bf-94e4-a8847b7167aa	0f66da06-f18f-428a-a920-f58e24a1e154	\N	\N	2026-12-26 12:41:10.461724+00	201	\\x011fc660522a9f7a0fadd452982e7356c5eabd18d96ee2b4d1c02f0705ef284c5062d3ace9d2647d98348f60e8ad3713a339a051ea40da167179a77de17610039f15039d7a5678436f045704dd071a7592820a23a02ba99183597ca5c61145a348b9d68bb9177a25e796ecc9f1c15aa53acea90493d159e6d8cd4cfb604d98c4ded3bb7e8638da6a07f289af542ae385c8d2d6edbc25f7f9350643491504765fbfe0d4f91bcaaf153abc478c51a833cc683196d5b358316c219220fbfcbb9a6e8c3856671b7d3578a28ab8478089aea10514a99b850389a193d8dab946c6abe8a4e86d90045d79569df7567b3c992f7b3ffba3c920a9c3ff048c0cd14e548df18dc55a5d608d661e34d99eee87f9ef632b07a7f94fb1d745e53dab2f6ce23278c46573fdfb1d88ffc79c7fdc97656a867c5cfa6690992ef08cd3df1c45bf05b04574670b95a437763cd80b377b5e43d3f3900684719b8414e448759587a938bf62897dbf689a10a98094e917bf1be8874b85fb19133485c19ec71bc3d17b89fbcc315d827f7f1c1e7b3036dbe207b30ca1f49ff52daac2286cda549b085aa4d89e2dc72cc549b5e0bbb03c14d0a489f03ec8e9c7b3dbca4b02ca8b5046d7bb36a05a98d496eb6f13b1ba89ed96477cb8daafcfc5ca26f49b55ddee5b37c7e24599c174370e5912513eafc04ac2e64e70bac34986370374c222f1f901f309d739bab47b274b7d14b9446c61d69eedf59415da66fe40db01a8725d49164e1e47fdc33cfdfa10431bcab2957edbfdeeed07df1a71c93c8ffa87f7b82153f126cdf767404e267f59af66d3096e8dc09808fbb17046601946efc8469c2eb90b330452a99bcb391b1bbc3952e6cea457e1203cc3ab77225e3b61b70199b16376dba0eb4301d70af5eaef8bf51dfdebf23315229d06134449dba3a61b15ec3175f66565ebc6ec91be848514b0adeaef795a67895720160aedd01222f17c5dfc2d6f0bfa8d69a3b395f34756ef68fd67eafa2b47bd27a92de1bf3e84a478aaae268e5ed3b20662e6bec4c10a10bdb3f01c676e2a296186f99d2854882183f29f447cb6911df7f930b4807141efcb3b8d489805af60ebbb48791941466bf29bd4b4a0aeac73339d5ac7d2a0070cc6931f86ca0424f697a08ce4fb04333ff965bc9c013619cb0d8a656347304334b2e478f2532257a119384599cee4d3f110d2ac98a35b90f569707114e3b1e51b69464667e7c0a74dc3c922dfd94cba2c9848f79f959a4bab019bd5f027a45ff8a3917b298985c139441e8b36317fc03560fe3199c76f96e395a490e787b5fae7b8c2f4ff6e8dfb7a1a424addd316b222a0c10877c6b68bf1b551949437d542ea3f50451effa8000f7ad675884389367397df77f240483b30299cca52acc16cb977d80e9281c304e147a425d8f122174a37a7d0f028564da6a74bc4acfb7815c76c1809f0682446e2d71942b88966a1e4b1d4b035cfa162fa3fb8acd47e19b05b2b6e7c0dd5dfd5bc3290c2eef0a15c9bbf4b808b9a74b9fe2487fdc4ae9d1758e750f32daa119738443af7a78d86d9fc235ea39398683943ff67718f362c457775468e3be1cf984039a8d96610e91f7599ec9aa744f610f563852eadd9d0a116538326257c075e24d0115437897d2eb13cc8122a954b703e7df16beff1e51dd49689d52eec8e97d4850de90fa955921f8eb506d663eccf34d2f5d080148d686b6eef090bba8d497dec1559a02f485e39dba6ce8445a198c4bcbfb4ba4acccbac3c298f68ae52a8e1aedf4a27c3ed4b5e0132a3c0d3669ef83fd91f7f7e2eea901d1743dc42d7641348819cfbb8e75a53ac26f964c13685d7ea1a77cad819d3a862fb7b71b603b32962b6383dd1b7a58a5d8492504e616f39d45a72ae6dcc2b4f2edc9e8673d3318c0e07803d25a0c1ef3129031a010c5a06d0af3763933622a6c827ac9ddd0bbee433f5b00e03fd78293a2315303e482bc1ca8eadc7d69bb3d360e60ccd
ebafd5e9-1ec0-9271-0dc1-2711b557f549	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	4417921f-544e-ea54-2867-378802da7294	6289e9f2-350c-4b6f-a267-a0dd9bb7ef3b	\N	\N	2026-12-26 12:41:10.507054+00	201	\\x011fc660521fb9e60354bf763f06c545b691d5f4c21a930edba888ca38381a13ec6666fcbebc35281e2692400b80f60ad6283eed74039e8ec5f874ffe4806cac1e6bff404c7979fba2f936e788979a3bfe8c6bedf15e2cd7d1c7cf824d045b9931735d0f6a357666da0dc3e5edec464918458023abb9ac587692f442d0b25048ed595d718fc692ddd16ef2a73b64f893eb7a270e6075606f2d31fa362e8f815ef0e76a868d761a06a93b74e97910580c6fb0f81eac7b0ec35ec80ebcf4c5ef3541a6048dc473d2b770aff1df810cc35206c7b4dd2ee119356f32893501d79cbb7b231158fabe048f536c0c3772b8a1aa653450a78599f657a728ca44f54a3aecfc2ec430958d7de4cc9e17212c7d32cf5fa5b32fbba9c92c171f7f6320466efb783ba15097da146f9c39047634dfebd85ffb6f28c9625a58d4524a4ea99f7d8b0a76b2b317fc5e7259b8099cde14eb428ce38b6f8edd5018eded94d95dd7f456175c14c16a95c3f4e57cb058e67a1499bae74b675f53b7f87376500e5e63928d7cf980c568ad9a00a8c908de47177ff6613d287bcc259875700a4dfa848b1e043ca0e2069d1e4da010199e82b639f84b4b57d8fff45ba63c32d11ef14d22ab064a8306a78d2a
84acc4d1-f4ac-d6f5-e553-372162805778	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	e38ccad1-51c4-42e0-832b-a0f48537527e	14022615-5c32-4553-aa49-ec5b10ba6463	\N	\N	2026-12-26 12:41:10.565002+00	201	\\x011fc66052b98d18977411f4a8ea60070351c470398cc73b39c901c77145f33b6305ac0f91051a838d241eb9afd5108621c0f8b6f22db08d5e11d31bba7251a71246d689a217b6f9c958368c21aae783965f9e48ac47e1d3d1eaecba539e0af2a9fa7185100d8e9df652a41f16e1c1f17fa93d5ec5ad1a550388acb44f9495d63423f1fd302310e94cc3f684c0fbe3e0de033312d9d1eeb297ad9dc818dce741b5bc267d04c8357d00670c2e55b0edc6bdc141e12cfc6fc487652eec0273029ef6d662b7782adc8a57931af5181f97a4c8dc8514fe6830d72b9b88b94d9f666218bc6c1ff6f6b62a640dc56097fa368d5f1f570d07391e3f0726cff5b77ff0649523563dcd6d24727e539f9f261218b85ea69d03157e108129165eb4d5bfe410d978faee416dc8962f61cbd33f72633995c4ffe6d05e05c065c3301781597e51c65205e51300199be9bebd9e32d2c8dcc9e6c9aabd7f2e434eecee77563d4d862dfd47292c46f7de8f6731ce90fcf3c050e94672d2b1ad5f45fd4ea7b59e7c9fb510e1a3346e1bd769ddc4518fd597f846ca7c5c5ca9131e6b136c6208754e4880daa9d8752dee95fa31fc31b8fa0eaec238b4939e1e62e2abac1a04331e285681046932f4903466ee9e1b2890f24837a1d290ed22b1dec4bb7c459ba50449801556f4a7287adc54cffd57e637f86a9d430dc14fda2d823acf676d6f8bc27e761cf455f6bf604eeccc90fdd167dfdc50e0858591849e95ed407a26bf8d5f080b69d69e789af9f3e34a2716a7eaf5864bf961aec4d4fc0a8728a361e33e97f7801131bb8421d5ee2d01801e90af5d153899f1a0b2c792a03303fbc2b146b66c77cea84d1bc4657ca544ef26f128f9ffcb898350d32e110091ba02e0bf40b2103dba897a35f0f441ed8d52a3bc80fc9ae8b23cc2cee8bf1a62c3375b1de4db98ed4872a15ed0f30914404503bfcced1787025ae0ccda6f17ce416c82a4311332c6d46c0167b2ce64e84c7b94d8639ebb8ed53b8b279dcb3c22f2f9d8c372982725ebe61447ae07bc89a5368d254220f165dbaea586bf259cc63bc24fcc093cdfb4ec1f3af15c1778c89279685a4dd96928c114ed4c3c76c626c9d39835554b00a3afc61629064e0f8912114259804911f2150a25bed8b717ac1e500f4cf63f6bb764235c792c43ec9be5059fbf8378b27be08913ee55ff7b8fedaaed2fe3e2eb64fe4270b942855542c176468bf2e0e9773009a4c5354a984acb151f6d62219b7ffa215e2849bdf0f70cd32dfc1a6af8d6ffb47752cc6156decc4b8c677269528a14812a7019c778dbf70b3e2104c12d46bc52895a9649dedd318d721ee07ab0c53ce3d661646e0a966f474d1b80688a956f9419efc980d4a8ac0b1754e7958ab7089adef58d3ebd338fe389569ee863db2509e9cd59b9aedc8d923ebde244a0a968e8369b93dc3ffc253ef2eb50861c0bd6480336e91e021dbd1c0fe33d9dfb92f589dd70d579228b15d1fb20e978b3ce42b13d2ababc5da88b7b74f60a4283555e0e65d38be9e37317f968e11f40fa32c38771d6e00e3667ee89b283683fd3c51feaf63e480c815ad82473fce049c7bfe91b06978758669a15
2bf6c628-c0f9-4586-c9b7-36c885ec4526	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	db67951f-59cb-17a2-1a32-4cc1799b529c	ed824d17-bd90-46ce-aaea-5f6f453a6bec	\N	\N	2026-12-26 12:41:10.580058+00	201	\\x011fc660529dc7ce0578458d147945206e6f4a95807d2efb23820e3ebc99754c36ce8b23ea248027c3c8c6aa25d812ad6e58392eeccc8cdbabeafc644e1faa9ea631a7889ece171c928e132326f106d2a08a70c0417f4da89d750f61d1040397b72ca60c90b30c4e813293f6f586a06f7d88fb38fc7dc2cbe4846513f50dae9aea83a5255e4bf7d92758f47eda52287e2b4462ecd451cf35633aa62446b6af03643bad9b5e4298406ceb1719e164f90f109b2b1754b1bf6b29eea9e15e6f32064731ed20c14197c9d2d0a2b41fa11c25cc3ce622dc5d7915a107233684570d1b4ab9e0519b9e7ec381c79ad855c2ddd9e3fb1bc4ba788370ec61008712e71fd78e261db50d2a148d00bb0230893109dc9f3851a86ea45d001ccdd27cd2e978e8d93b2e40e6271f8eb7a7c12235541611ecf4f24b4d9671dc34fda86e383cc5a15f5b7200681a9858544e5c7b2166fd80136815c7c041640986745bf017900c6202a54dbb9b92efdabf0d3ebf43298f8eb09a27787fa842f4fe9a93b1f60ae4a35d6de84c7723c0a469e7fde330dab6d13b8c4092a9366d03d9bbbc3f04cbf5ee3d9530e593058edf818e771de6282dbc45e4100b28f0ab18f47baa35100509f6df0b3d404c332e07c1499cc60a3afcdd4bbe2c038f45a4bc43cee33d86f2a099d6de2b07f644d4385fe46b6b978e9b4fad7a8f14b82744e8eada12c1363ae445bbb24b7411388dc69dc4655450c093a4a448ecc999a91771bd138d92ba7b4b75dad4d85a6c4e1dfc5816d9304136a49763bde3e9a5c77e115af24f523f1a8030498a77582eca18f380eaf3598c20087b11f09a5700e3871b66b701e7e5eda9fd6162b29f9f044fe52d4aac32928b28c2319456de22dd4105ac3ad787320612aa2264245073e450cff6a9f84e5b0bd0a97a04cbe14314a2d6ec83e701fb6e006052c81344d1c9f01540d154ed846de5d1d095f2f68daafa4d57e511102c4b284cb0cfee618d61323c3db3bad0e4de296516a8bf12a815760d42d6db0a9cbba728407b4ee860fad230177071bd5a14097fa344a5ed1ac39c42ee2225bfd1d1129e822cad8ee9306ba49934a1522d62782129395c61c57dbd1e090fa4d665bcc869d656f64f924c2dac63de6caa6e8fdf10334828ca54a5d6c49d3ffd197dfcb214108632f69818e3bcbe5dc8e109788b4730cbdbe827c87ccc85cbc6badecbff751480e04f3db0341ea86fb38473bff02b1867edf3c0f91dbfc650863f95cb9c100e38495382620d35d200b66c6648bbea8c5c136696ceabc8eca0f5fd5c359c08ff6413eda9054090a479830ea674433caaa199d5cf2941a4e505a5bf7bff5c74140e55094a6a05983201e84ac1c5561c735440ccf0710b9c65d8c87759af914d10c695d0ddc66c1be8795b4d7eda30251fd24387c739d6c02e0389b9a2720c194b1162472da516dc8fda1937fd5b948f26a1dd0a03920c44cd6f17a2805ba77521313c19605efe59ac9eab3f439bee72d6ffb71a08694a0de896e4864e65bba2fae1763da7b2ac89e0ace8d0a635348fce364ba2a97099a35716def2ea9be49b6d68514bdb5781202bf1eb809533ed744dca0cfbb28dd937f4
6eead06e-9977-9b38-33d1-dfa5704b158f	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	b1af65ef-7ec1-47ff-6670-4e0e4a6a0210	df3538aa-ec60-4463-aa98-785bdb225263	\N	\N	2026-12-26 12:41:10.586286+00	201	\\x011fc66052eaf8ae1ef4c0f52180a34831c94680cfa5e96725c23645197b5cd22979cb3bb4c80d9ab4f7925a6d3b1b26c7d6751995643a12895e112987ca675f096ec21fe55117cfde1b81f3283ab043be5801b6b6cafc4c1295eef110a72bdfc3b82243fc22d2791aef48587238497bebb95a9dc9cbd434f3ea2df7ee134d186f0381012e516e82075496439672785546da67d45ed1438d99bfb4df85f1df098cbc2e41887a044721870d9f43a5fa2a55abfb6f2d9a0796feb5edb4639574d2343eef34807f3b07dfc7a3abe73303d18d50733e3d7e05a5654b97dd93df5d0d064fe595fb0530607abc79f9ed86271d91657f7d55aaf631dae57d661beeca3d65d1b4fa663f0c5d9146447ebd872a34a2420c7e0b9c860b985b56d8a344678663c77de6b92f032ebc71fe22061eaa95813d8480c7559fbfe0465d9ecbde3fa4954346201da584bc12cd1517c8d7b30279f8a556eb1817bb6fd843440182c4a43ee5d58da9bad321004454fa374129caf7b44da7f83e913d46e2fc7272781b67b378a0801f47e68b986f3e8dd5ab78e70828c69386bcf4f3f4c98896b6d43f6ca5a3af6a987157f9991e281eee7c6815ed7563fa8f2f3b13de959b5061877bd434eb2be85dbe5755f73f2293e66c2ef560915d09235c300a71b15e9b837ce9057381a186bdfd82a8863b639aa56ed44ca709fa30dedfde394bfd83dbddb26a73ead3125e1e8e2034c60f506c32d64b219a67f14d313bb9b875d0537ff31ec686dcd68299ec5a5c43d4420ef6cb4a2858cf9056f25720bf7630c23a3f71d9d53fd45e873f8910f22048f4c6f669e22b1e3c8a3ba1c4a0902979c72c65d3ad155f227394f7e6322ca6cd8e4ea0417c8be46c78e0adfb6109494e3ea5f0059fec597fff720c274963903eb9b3e646f90755112f810e129418f22fdb0f4a257948db6c54d0e8c57620e12beb1e5c8f59f5679a9f614bd88d2973bbab34f94fc238cdd050b00bbcdcff0caa11f195ebb41d28e9b9566944fb44933034e1e1dbd10671109070225b6c51a8e7ac6942499e1780604070814a7ed1ff2a7480e416bee2ef43104584d1968572780cb12b0144d5be1430fa1a9dd236d92754d4b783f7b8b0885197a2cde253283a8b90b5a95851daa6abcd8d53b23e0ddeece2dd11b53442c218353345b1dec2ecbf661c17e6c950ce6ef04904053fe2e5c81c01f356956e45d9a1b57a83f069665c1edd55b72af2a5e4048717630605e0c91f7dc4a8196c64003d9bb2e965c9d2874a2d3c533380bbb934aedb3ebcbc1f23c003ed237ad5cd486112293a6bbcd608dab56fd0b9a0b9ed44202503f2b019556fb2e5b32eb59b264976a11d4b69dd63b3b72d9f1fd355d37d0488ab4e3e024d83e204c4d08c0dfefa8d4c0fb54eef647aa509097d674efcf4ecd9cacdf857b996f176b3c18d520c69ac3d69a89d9ab4bec5ca2f480354bb16ef815d2bbae1f12ef3ddea7de271e24da74e44690660690e7ffbd1218c56f70882274776092486ddd1732d03f1adb9418cde334993a46ecebc9108ccb3fa05e46bcff368425f85b698db6bdc48e9eff57c1435bad1a95dc4b706279d0a04c93a8dcf6a168dcdb99d2a4df11c4a818dfb3a2001c51d4531d62ec1e5c9a647f9042a6401ccfbab7b2fdf14891bb2e4c0be0e115478f26be7c5cca411102ad225f4e038d7d6f3bb0f395afe08c72ffd46a16dd7910baead73c97063de75869c28492d94f9174a524949a8f34819892c2737f29c92891b253a847ace70c9fa6556f9c475ea6f1939b270a070be447cdfc60b8851d4617c1b526c82f04be095016fe8de8f03eea48493a1f148e65c8f23a78f05e562c2d8b4978a861e63db3181eb708bf8aeb5f96354afcf3755efae4412aa6a8ad7bcd233e0c49c2d3b46136163ff7675ac0120a023b4c7cd4c3ea1d818fbf2f597143340986e737a6a6b6dfdd372e70d0470f29b458450119d5d37b3f1ebad888874d85b2853d27a82b1dd9a1096ede9e13fc6b5ec8d3513761bfe4b5435497b491f92c5e34aad6f131908eabd60acb0001bc0303b1af5148ffbfc47c89a83469b1e25dab1f15af12a6e3ec3baeaf7923130e5433e7b14a8151525ae7ac05a8565136bd866b4b6923bb880e17e663d520a65fba7967ca059356db9
f41b8e33-5c08-15c9-acb4-3e34e7d811b5	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	825fc45a-7fc9-9abf-e7e3-d5169d746be3	6aa9bc0b-4315-42d9-a049-06977a343513	\N	\N	2026-12-26 12:41:10.610915+00	201	\\x011fc66052a07a940de829391c7039fb045eede77726d2b050f55e30da64c972a3fe51a542290ee5e05fbfcffbc47299616ffda32755826551538f8fa8b2b3501785e518806154664eefdc19860c1ce63dc223baf07e5191938faa4176ea451c425aba55e23e7ad363ff17ce05f98df1a1021136c445d597ecb958e4fbf4eef3b1afee1994f1a92a1325e5cf26010643af62cf723b27b1cdfc24f2193275c6835b74a1e8f16d700bac0842f030d6b139b5e8a3998d4943f8e9386cb816dac9773b11430be6c8ee0f4226f8cbcba1b72328bf970b4ac012f02bba68e35bfb3ee596e51a3476abc4e3698a9ac6c55dc42854a3cfc918ab1eb81c24d203e645afb88b11e463a2f58a6513f8d7e826592fa9e4df96828c979e5997ce818af428ca2a36fc729d7d96a135e8667fb46f7d1ab21f3d26be7a098267c502720d2aea8a81695482ea7ec7d1468364be0a392e49a9d0c4636fdbcfef0f4b24f0486b6451faf03765cbb8f96ff737a6d06fcdf59c069fe3ab243541b1867689caf4e5bf82141d71dbb069d072f6a434638802ad60887bc3224f4b0cc2c1cdb26b67eb0d37e8d431f48996d232a5eddbcab8c822f82751f1467575ddfa47ecd87816a9db657c66d7438ca01d14e503060aa15daef18472b9da97d6cfb403aed4c2148812e702b4d35feebc9fef824c1ab9618a779c62168b34736e70969eaa981fe5e5c6e4a0926ec009bb1e71ff88615c87bc8d82016b0b730f1e36f17c5e54c602ed55e7b87879ea7d7612005e06e69660c924d07ab7432a229d8152c033a1c6b5b3d7f3fbd469c2de13ace6895d199c25900fa23cd44ff9c7decf68a8c874ae8162939a8906aff8b06bef8ab17359f198af05326a2bb8d64989794e3530dfc76cba3cadf799d01e2b1da49dd7ff98ac2ec5dc16cd2ad9857361eb4441ffd3be3a9b3d3e67d15b31e58887c5697d027c8b8bfc52dad1560b5d567f62c350b7fdf1435ed32c4c5049560bf2274a42d2745cca3cf49b63b2b146136475f00ec2f1a05d787e65ea05683fad9e05d60b772c5913dd17e2a5d111452c8fa30a19214793cac3a9347ec00bbd0fe5a8070d8c11a7ddd8792fa4fb533d4b596c4934668a6a6776b0562a12a1b5bbac10ec574d9e801a8dcf559113a4af52b3bff86bfbcdc4b6a0dd3f42bd4a307c94ca117d5bcdc4059a449f3925da0491bb15cf3014025a06742da82a2ea46eafb0e754eb9001affa90d644257a2ef0aa606a7753e72c59e96bf5f02367efaee386f745fdca57cfe764f0032b97151b473a70d16cf4746aca02c1d927e71bc7acebf2009db87dc82a00186ed413ce24d4be9e926af0eee2d157e440683d0154be3cdf4c29e64c8ea4f494a20a659ac07ff7b66a046241941b426e1f47354ec01bfdd6703f5798eb2040240427cdd5d9a33a09bf36963480158cd3ce1daadc50f05c69243a7e856b6ffa73f0aeaea96c031e22a3d8e84f783a55d49f00724aac135c1576011f6acfb44312ad62b8eb5bf6a6a7cfab9c7ae9f75c0758baf00c2d67522a392f1ee596d1137b389208c0973de7b90ff6817a667f3241a683624c7f21f8042cc814d48f9bc7852bc070b4197514f8bc42b9daf45b4c00f2e792816f3bb771fb318af1bc6da20bfd541263746a2001fc79e337d2fd55a34ef898156fa84b7670fcbf028ecd087e5265886e9b844ec09c88ba6d1341dc61ee32aa5664a0f33e3f3f56519cd7e3e7b3d18b01d009b7
58e0368e-6734-f655-f427-c0cf0cf7627c	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	8fe41aa9-5cab-2470-c068-a0ce25809b46	49f8111e-79d3-4cf1-b293-5f3ea61bf3c3	\N	\N	2026-12-26 12:41:10.635091+00	201	\\x011fc66052ec3f796464fdd9bc1eb7ba1ba393d380b01360ef92143e1cc3c4876c740f59bf24edb659945ac5aefb34743516935d1338d5b206d0d62fea67aeb1c47969c1b65876dc5e28e3c07689303a6dca3620d9c2cebadee24d3c12c0bb9a47be4bce1c8bed864d3573dc746cea87f354a13658ffcb9f797c2a49381af3348d89fe52d2f4ffe2d12d91bb6d962e77cdc88f442e680fce326d514bf4c620ed53f8c9ffb3efa4b3a49247627c2d44cf74e5bcf8c2deb63b70f893b05d64d6294d6b3aa0b8cabe1d000b696d63f330dbedc024e7ab8de84a90392f3c1a8ac3cc651d04e53f2eb6cc28d0e377c9b0e40c8477a4ddb3b2a317f070a0fde93465daca5ee47f43f17c3633c0f123ea915b05ced2082e6e491593bb61b883f4b5553919aafe979d300d218227f81169b4bd248310772026e6dbaf5df6ca337ec85741529505f2a237933d3c30c1d9c16ce9a77d5489da35b82540ffbb788edfaf803dbc18358876262fe389f172a8b34193121349f1aae1dad78af3aff0f652dd2cbcd7a494d85c8e04d15c6efd97a129eda28eadc3f7859282269fd4a57d8a99b7c86cfb608bd98bdd94cbb00563d782f1e79b98fb78c9560409908adb90a86af2bd4d01280251f33f092c935f23cbe24c8507e53954a84abd0dd270b68b90515785bbc700136055224b14eeac400fc53ffc3c7d6bb96fd8e76b7c632bfb5c02ac346594cf38fef04689c3122b1378bb9c743eeb6d4f207eaaf012351953351851e3b8a422b0786cec2ee174300bb7a1e1d7b784bc90b00d3b9b52e114c839305fda97184091931560fd2c752932fd048d7b4a5c67e5b9de6eb6db90e61ff1d36f038a999c0d78340e97fb1c321641d3b71ab8af033675d2dfade9e89606c30ef7602173f38746907085f9ace676352096e5d73af81dbebf25270f1557109c59a409ad564b5ee5ce43f5850c73592aaa82ed602ad134b240ca1759ccdeb5be133638f4f7e2d8ff5058474b2b1385130fd4d61945deabb7413e24a53930b5fe18dee880ccf676c713d7e99261e6205a930f6f44557cacb9b2d457c5142e899392ed233974c0b71ce98b686af29fd1b23559ac77478203f5f46fe90b7614ad1bd93bc07b8902d22687076d34c92bbee2e4de8973db5ba031ac4cd945ebec61e489ce94dd5e22d5fc564b3a39a23c7462701a6835f69b3fd3c338324e08e0aed1f6ed8cb7de500b6ad57e17f02f5a79342c9c81f6540da300a9f8b36105e97ff8c181e9cf92b67a027a846b61c75d709036bd3b345788269bcaa23ea80a539e0d3b2972f7e5dbdfaac860c81c73621062e81f564cfc154583cc5dccea5d292271b9788f7aff6a733f2bd0a2309d4a16601b68236bae20ea208f99a3e02e9748f9bf114636e730375166b29c19204e11e386b286ac222545bbe6296026af8fa8b659d49e414724c5da9dc68bd32968f02fcf54fe94d4c7d89da6ac0d851bb4b61e7a786af9b93fb06ecae0812ff4beee10b6b31266f20ebed86955224dca872cb187e5571af31f77d98597935a26ed2cb76f47c7768e2c9d7f7efad9152807dcc5366ce9d813d1b890e449fd74bb0767c7d87270ef22a756b02f66ae37b656e7d09e0b55a9fdc8dc8fd43320ff311169f987abfc0821a3ece92904aebe195f52e4cd9388a71d6086da8f04793932810e1306233811fcab58e6ae0823e59381155486e55325d24c9fec58cbe1b1094a0036b01a9e06bc58056ef3d78a1639abd8a7f17318b48e6c8e2d4369fcc2f8d680439a43e6649add3d6df16d92e9f79aff41aaf8ed2a986070467ef5363ff695d7fbe8a5f7283793194d02f230d148e7056a2833bac027f832cbb3a9a97767901abc32bc384f72111fa90eb031a91d63a065244940ae45a86d1b8cb81f462388a3c3b35d25a298b58122a36520c76cef3e02d68f60d70641ea0cbc3db8d15e024afcd5b5e42fd97e312448ea174a980f2b012b316c6d6a12695095fbfb7c3dccc502f0
1e6452ff-a36b-c3bd-db38-f2f4dd80ce01	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	c8479620-c8d9-9990-d4fc-4bdd580d33f9	284c6128-7bd4-4fc3-9557-99c5adbad5b3	\N	\N	2026-12-26 12:41:10.572107+00	200	\\x011fc66052a8fe0766ebedddc5de37529e882447a4a2d4fffed0d0c65caf3233230babe0c92481f4a98ca77e10ba03babb6691df6e19eea3a74be0bab8c6a666f47c9c53b59eb34cd4fdcd80e1adfb1b9794f2824b5e3a33d51333a498bb39cc65315ad4ad5d77c254097c883931003f864ad95ad803abdca378041c467ebf3f64ddf9d9c94a92d384ed5584d39d4c94e58134fc3f462aac5cec58fabb630136d26ab4dfc34724c64bbeff667d5e1fd0ed5cd754f580764d486b8e3176b7f69e9053e5d38f833b4209bfc7bdf352558e5f74d13783f3f285d6534d3059c6082d2fc5887a736fce5597f7e322aedece1bc70b829a02e4f69c68aecdb9075d6e7ae85b866aa41ad3bcd2bd743065ffe2d1cd1345af701017dee3de893269df6c90bfd0348159687dd6ccc2dc8cbeba0a9c4b69c37ee12fbd2c442daed85800a4ff8eea42ca7ca20458cff62c6cbc99d3fe069b955d6e8d54d5864408bf8932f0be515d5243623f14f77fb1f9e1b129f8132412497db8856aa237d11dac89572a9375e5f1e28e05ff56df61117fcfda7dda11ef3f7256a0e69be6de253774d2dfeafdbb6ac81f75fe17913d8f2478d98b01ec2706120757b2413677cca64d112eab7cb88b1dbe56ef542b3806b0e99ac6afdc52a37f16f5389b53517947d8de9cf66975e5355390db56efb1596a80a000a05ea281425dbe0f6eab69193c78717d7f7c63a2b39c5c11857d0584364c9d46345f00747cd3953c0dbf27b797d0ef742903795d8d980ffe30c149b256854847150a3e8b44dd397f8a9c9fb3343e8f4fa5da18fd581930df8f6501204838eddb7ab441ac68b5abe8a395da884c7c4b26bd340c6a597a2609f25715cd1013378928e877ca555fee50bfecf0fa2234f0971206393116669cde81a3b45df0cef326738edc64b872790779d27602210bb38eab7da5c2188a7b0dc0863444e672ef41ec9f16a3137fb616fc679115719d1bb22f33bd52c0e0227f90c7d6391a38623ab0c1a99ecb16ac6469901887db9a5bbf37e6d462d3010f85dfa3a63723c4696cbe79e635a83a16255cabcb595f890db0ac19eb0b96c8878c4b10a520c5e55f4a0c643fd9a785e829c309cc2bf9920fa42ab75a10fdde2d74b0d9607ab975ec5e4337e8e1e9c6aa07bd4f6f92e2ee7096c192b11e8772380d66af6fe51de8d71ad77bc228643a
903eeaba-cb2e-d312-94d5-1975168a85d5	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	d06fc9c5-9985-cd44-a724-20283056b868	2479d661-4df9-4429-9200-fbdb4c365e9f	\N	\N	2026-12-26 12:41:10.66795+00	201	\\x011fc66052606387c60ba370fc2d290792b7e094e55cfb6b50b6dbc844d78974ef266ae9f79eeae16e4ace80abc08860c914cb77f102cb9d0ff154ec26877c53128e1fbcda2d425a55c9414a0e1e2ec68df917119bbf5b33c36d578e6121e0b25f336c3c7c252ae0b3c1b818dcb6dbe36bcc5c38648741b4e42e7df8218c3d55d5065c99a0cb8e882b0da71e908232df64c2c3a0dfeecff0a906f5ac5c3f208ac7adc7219d6aa3f4d2739c9aa9146d4f86e172b63231e66e9df2b22868874a12668987754a29411ba65d8ca07a10fb1d98f9279f04818c099db0f8d06337fb5aaf01dac12fa3243d6127859125e35e90edbeec49eabda49fbecb318c58487d55f60d25875ea8f6533b6b08685d2fb9c7015fe8f7eb4040d13c89ab9fc943347b6f4cbbf4538f9776c21c98be0f3d32d5a40c79b2353f787161ec5b1115377f41c7d4fa2a6b25834ff8f22361b3c20bcb235af805d7fc87ee6ab72648309f0f6c8356fe5b650dcd53ab3301b1880f979d870eadbbee681177a2040ef07f91afa25d726650a8e2fc1c57d987ae953d95dc297939efed0cf27f33fe979edbf0baeb1655d8d885f9753ddc264038f1d29aa1218879b54f24fe1d6e64cc95ddd0504d54749ab399abcd3329a91a27321e990b3768dcd7cd574212af49a3b2c01f0aeed4b168856840e8287262deb4f17e9f1f23a32487f41876203831f6b7d7bbec2afadae364f10124f0f9018a7e6e354fde84a6807efede2d60376615de6482b3756f211d3dfb90bd678557dfa8b9cc33cc4bf43acd859f0e4da0205c5d472829dfe69a2ad7c4cccff3936ebf84c1db36f2bcdd1fe96a694ea849da6b9160ca3500a373a06f8c4e2b02d708f81c8bb7f0d13fdedf8a4b4a7c7dec96c1aff173d10eb465078f6fc8e05248e6e0908fbe259a6bd5e157ef2d0dd5e7815c59904958ebfb48dee0e03aaa174358cfd71e0d3cca95e31a40af230461f107fcaca4d3f4d3ac15e25ab93221bc3bcc53c9b7fd2b7b2f7c9ca86838a5eed6e6007c7030dc85d9d5691cd873cb7a0083db4f1f459d53e8746eac535cdcacde7fdebeb003f6244f5482afee3228fa0457715a1bc00e2c34196610ceca0906b845091d64b4920c4da5c41cf9d6440a5808a5
db928af3-c979-b929-4f5d-8fd18740525a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	bdb8964e-3277-0815-182a-f0f77643be9a	69514ee5-4463-49be-82a8-f19dc4c28945	\N	\N	2026-12-26 12:41:10.71651+00	201	\\x011fc66052797d8174cb4b3b0c2269fb982e475d47ef8f771a7347b988f1858b32fa559cba9db0ae46471bac39f0a4ba3ada87b88247f1313974d084da076ba4fccf89e8ffa43f903c5dca1ca9907bc16cd6992edab72bd384d23009bacf01151e7aead7e6aa20af7f1be9c9c7aa5b80720700265c00e6bbae8c378b71a8a6bbb6a93125571012ea80067d900f24cc6dca31fb0724399573932f70f623974a7348e99f400ea040e9f966dae5743368611ea28a06650687e2e25e9312ac8c02bd4e7297475fc2243ab6fed39bd917ffff033ee13486b0849c8e53d5e98c511a1a3aa15157e9dcedccd0dd8ea1e8187f19e873188573730be69e807bc880ec1a25262f62bef9917152f66dbde382655461cc4108e83c32e86292cde3ae6ccf2c74eddc3d2d30ca709bc0aaf635ed7a3a839b72db97531e37354c5b2b1fc600996a0d0f2601e51ce3f9041d37fc555d444c5bdfd65665c380127e159c4fd9918c08e459a3c3bc2cba5e6d6b51f3f4692b6b4cb18a2ebd63bf2d141d6ce7bde6541b23747c6045741c00fdff42c4c6c7b3cf867663f9e8d3521a14fc478a872f6f
1b8c481f-b6cc-0024-b02e-5890de32027a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	1dac4315-3e7f-2d40-7031-0ec56cd6da61	0976602f-96a5-409c-aa09-e015b46c8cb8	\N	\N	2026-12-26 12:41:10.650755+00	201	\\x011fc660526300dd508733460f2860b722ad04332ab39c29f7737fe5ed42182a76760739ae478c0710e7ad1cd00c603d018c0f848117e93f4620ac2d2509b02a629e91264d73b950215e4bf9b8988ef134ee739e8ff2d997ff773159fd525f0d1b5938c7931cb85a74f82c1437fd09fc57195e49aa12f85633e0ba5dc2aba21fe82fba17e6a9e17bf4fea7821447e6caa7bb1aebc7bf02c6a15d5c567d6a9a1adcc2e74cc06f109592ce7221557f66b6c84ba807fca808bdbd1a2a26cb9d01e59f1bd886595798e71981385e351ad3afe59871afd61d29ad87790178f3dee2269fc4271ce4f11a9f20c5581e051fcdb336a3f9f25bb21073f521e45d5ca943dd92dfa15d5bb8b026411181220bb44c24052ecdeb3501b0516f510bea12db49852bcf75a90b8040d20687d1069c32b18e2217a42734f1d692f5a6a528ab401414856117f5512cea267af6df5b361f179e0b87785f39406ba09a61883ac39ad764fd59f56ce3d095e5ec68633e2575b2140e19d23992a1cd3b7677bb7f3267d80ebb89dce76bd99c221584d1e77283f04cb2d669f4cc86dace02a2772ffdd974361b7514ee747c1c107ad8a73c73b076a1827f8262a0df88a1990c998a2526c0597fef40e07ca92e215574433eea9e338b2e2a009344751e55e8b6567a1614d2d456a3b0a343220391babeb6217ae62de4cbd17880f39f19be7035fdf0bf148f1414387352a04c358c9d626bb87477cbac8c56163de3ed7774a7c6d19c1256f6b1b628f363cfa3931c61fb6d683d27e76c573a35b0c1f316dadaa6ae786d60d7e3dd3c10be3bc0dc63b2f22ced40aa15940230341e61a4f089c7075c6a1def0f9291985b2f680c8acd4b79a5b310a733627f28584cd87245937febdabf436e6abb39035927c0f1a062735e72e22cb0e7547e250495889a102c5cca4cf1c72f115cd30c8d2b1561cac59acd0c9b566a68af9034d143a3760d350e24a02ed4f9aae0d38ba37afd3461e771297d3e92ae44061dd020d5482c03e6bd9a3a583ebc1993a22d4553e3c24533b99d9dfce9452e7dd1f76e4de9d27b489771eadc7fe6b3b0c0131277f35252819954a46d2bdd5331857f38c225dbdc4b23950acc1aab05a6e6bea02d3ec41657a5d30cc8cca5d9e0fbd27fa61e518670879c2928148b0b330c2941772182966b70ac36c83f8448fd5abea03ad57d9cd2a8389d99749e73b4e6d8e6a73dcac96d4f592ed7174f5a04f4a15ded2166730695a58a777ed6003732a70e8f05bc9a1a8d8ff7e7b2cd8dc0b56190e33786f15152414affa816926ee1e1f5d735f55bd3e78255e1bc594a841721b21e6df7ea8e6ee374a5594bc9d9ca833aab92d7a03135cbdd19185ed6d588daf449a758dfc836807204c09a7f260fa8e094286041c64f634259683e41d944f312e96d8b59f19c3d48a49b84126f661e006ad7dc3860f128ba4eafe78ddb65859517dbbd8810290c70ffea6804fcb47ead9bd6e369f602a30a58c2e1eb36925603879e64f5abb4c693a9f0de1350a3dbc3245996335c575e2c0be8a36cb28d3728e374ab5882cb30e3282e08de90c04b7c3681883fee8dc5cf369895f32eea807c4d00cb2df2a7ba42d671e808448e24f2bc97510a4ce8953c34689c152be52fbd539e7241abff536c959b8fe522c9ae9796c5df423e32ee08c72897a396c0d172154ba4da2edea6853979e6235f460c7c4ad0620380ce6191b3c522485c6a9c967d84053621a925aa85997c15303033cce38af4d42d6e0f7071a48e7da475b2318b85f19c88dfc7666b363968c31a3f2d3e1d616661976ec3f826a3467c2ff93f2fee599f705c12aea7ddc1
\.
COPY apipay.inbound_webhook_events (id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, request, deliveries, intent_id, error, retry_count, due_at, processed_at, created_at) FROM stdin;
\.
COPY apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id, details, secrets, due_at, created_at, updated_at) FROM stdin;
01a2b25e-8d0b-7362-a9d4-5b368636f6ba	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	SUCCEEDED	01a2b25e-8d47-7591-8834-35612701d182	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.1.0"}, "failure": null, "redirect": null, "busy_until": null, "expires_at": "2026-12-26T13:11:10.670Z", "return_url": "https://shop.example/return", "answer_lost": false, "customer_ref": "buyer-1"}	\\x011fc66052a3810732221550d7063658df58c3419f0b43c90cec56962546e7f63f5a54097640012105ee4af88cd61128ab644af8bc7bc3d21d9ba4634357228b8fb7dc4b9767ae94974413b14f2a89de3134fe5b18aa92f906e3733918bb183644762711d7efe54e511b18b7e918af57102ed82e1be0ab0af38969c3e78898fcf34ba00214835f719315e0cf06d3024d81ad70b16c1c190ca94bb59375edf6acf660113606052168c74013aa63e0f0a3b0bdd01a4a914518566f9f9d9bf2031ffa1c1e386bf2e05e7ae1fbced0fd01fdbe7140a2e9f59fca1ad8b7fc70058cca98e36d74cd326f28c3e27832de8012e67fe1bdcb85a3a4e401e963ff84435057cd2e4172ca6800c9d04c7c75443313115bc4e7ff308fce96993805ab0561826cc0baa3916189e0f61b0ec2229e170f8690a5fe9f627cc47a52c8d53b37d11143664d99bc2f61eb258071b38841a01bc72b8f08f8962fba5dea7bc6dd6363b9811084083b17f77cfa61081b3e91c8f4251ad3df490cc411b349e1370fbb280e6b42781ed5248dd1805b5787d7e489	\N	2026-12-26 12:41:10.67+00	2026-12-26 12:41:10.727+00
\.
COPY apipay.key_canary (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052358816095be6945fe0214177fac4efcad9536374202065948b9001ed842dcef36c262570607e6459ab29139f4712fe64ea7d091d890211135a99cc83fb3fa80ab3215c93ae2464af552492086fef3bfe7cec2ffe8999f580
\.
COPY apipay.outbox_events (seq, tenant_id, kind, ref_id) FROM stdin;
23	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	audit	01a2b25e-8c0b-73d6-b5d5-de7cb90f5305
24	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8c2e-71a9-9e3c-39ff8aac1081
25	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8c2e-71a9-9e3c-3a0157ce52e9
26	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8c51-70c6-9664-b5e5a31fc354
27	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8c7f-71a3-bcbd-375ce10723bb
28	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8c9a-7178-a3ec-3d8fc798f113
29	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8ca4-72af-9be9-563104cb9a4b
30	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cad-7396-8f48-60ba49f62219
31	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cb3-7650-ad41-b9bd47a0d689
32	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cb9-7719-83a0-329e8eb345df
33	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cba-774f-8626-df90b0847731
34	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cc3-75b8-abfa-d922c0744c7b
35	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cd2-7227-8fdb-13934a30e012
36	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cd2-7227-8fdb-13951adbdbad
37	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cea-7401-9ce8-62bc1a93f943
38	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cea-7401-9ce8-62be0886a3e4
39	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cf2-77a7-8d76-a4ba333e2246
40	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cfa-7576-9dff-cff00c11df6a
41	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cfa-7576-9dff-cff2c4100c3a
42	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8cfe-7235-b921-1667caab9447
43	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	event	01a2b25e-8d48-7472-ad42-e9398fcc399d
\.
COPY apipay.payment_intents (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref, details, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, outcome, work, secrets, has_ledger, event_ids, due_at, expires_at, created_at, updated_at) FROM stdin;
01a2b25e-81fc-70ea-a386-36dc82feb86e	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	EXPIRED	2	1000	USD	\N	\N	\N	{}	\N	\N	\N	\N	\N	{}	{"progress": "expired"}	\\x011fc6605243db528d47e592623939b854226ad6533d273f1faa946a0ee6f8cff42e42a955830897920560d4b1c8b07aafc9dc469aa12913b9cb933b9adca68cf279db260c5d9b20923f9c47b3151424af21630bb39890aa667d78ec78274128c293e1ffcc66b3d1e5aba72de5becf9ecb16d8ba4b11e7fdfdf1481ef2d2fbb71e59488d168221fe6b7a9df31e22e4b0104008d95e330ad9fa7da7fa5911da9b521d5922dcef8235abcab1895acf77d7b8ba15b3fde07a8e6c9b18e61c639a343a75d08a321ae123a5fbcdc03966fb196a32816493f69d713a308f4bbac22da6cf130d2364ba14f854c0c1b9089feb1150f5538c0787a11022a72f9a23d9ed6e34a9391ecbb880a94449c1e78e4d3e318043791b7f3b7599da	f	{01a2b25e-81fc-70ea-a386-36ddaffa3be0,01a2b25e-8633-765a-94ca-7d370ead1bdf}	\N	2026-12-26 12:41:08.836+00	2026-12-26 12:41:07.836+00	2026-12-26 12:41:08.915+00
01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	SUCCEEDED	5	1000	USD	\N	\N	\N	{"metadata": {"order": "ñandú 7"}, "gateway_fixed": true}	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	sandbox	0.1.0	sbx_06hb4qmc5srtk7hw780dfknp40	{}	{"tries": 1, "session": {"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "order_id": "op_06hb4qmc5srtk7hw780dfknp40", "opened_at": "2026-12-26T12:41:10.446Z"}, "progress": "completed", "retry_at": "2026-12-26T12:41:10.854Z", "last_read_at": "2026-12-26T12:41:10.554Z"}	\\x011fc66052bb1516e9f47839b2011337a38e8f4adc90b83ec98bbcdfa1f6b44ea24e8eeaa87c5537198c1b18d811411c63e4bbf71a71d007241b5b78561280140deda9b774e19abc2274bff1a151fcb96c58e69d9bc2b5e08a3cbb506503fa6556ecaa055aab3c942f64baa10d2595a0464e364a81d7a1d07916d11be9237d569d161ffd4a791cfa753f0c8bfe32ab2a7314315d33972e5d95dfe89ec01c3b2abacf86a6b4bdba0b5263a4418f3a990b9622ebeb158b777a5122ec8dbd38accc4cea7c0d68831aaf285b6335cbb466e38948ba04b3d7a5773411aa73360d0fd21c07961c9a62662dfc8a7f1d4c679cf4aa0385cb6473adc69b4d941ec52d0d21dff7147901e37d35cfbe709a61d24165c4946b992772e43f61a60de039d4d0e7330890ed6254559f112672bd3c181512a0d05da919f3b002fd17cef9f5b2ef102fd14e32fe2ed76a79e87f8f074b4bcb927670fa559178fe62a8c5c93e8a5ca2f39ab5b2e31514c10f07f0490a741477ff334245cf6ef751b1d872a6049a0ba5c349ab1a9d788e0b116a84047d1f1604380e88753e08c57470818140727201463f20598cd658aa1c69b59471ff4e8defe36f7cc90c87fbf67233fb682fe8d9de898002826ed6aee758b3e9db913c50fe0d7ce24063ef4f6a251b56fd0a26dd308211031345401a069f8e56e66dc3efeb84ffb79cb5bb369c8d0060cdce92663efda1ba6318a647299ac5424aebc6f943e182c6086ecca4e117e66b9a67b538d3d4116dc124082a4882b8b7355be30d	t	{01a2b25e-8c2e-71a9-9e3c-39ff8aac1081,01a2b25e-8c2e-71a9-9e3c-3a0157ce52e9,01a2b25e-8c51-70c6-9664-b5e5a31fc354,01a2b25e-8c7f-71a3-bcbd-375ce10723bb,01a2b25e-8c9a-7178-a3ec-3d8fc798f113}	\N	2026-12-26 13:11:10.446+00	2026-12-26 12:41:10.446+00	2026-12-26 12:41:10.554+00
01a2b25e-8ca4-72af-9be9-563092c7e6bf	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	CANCELED	2	1000	USD	\N	\N	\N	{}	\N	\N	\N	\N	\N	{}	{"progress": "canceled"}	\\x011fc66052157de7e5d8fc0f2b5edcf838ea7b92f5161da7082e38fb236af2f08f0bea6f227901b62b08f25acf650d48b39ca01866c7874d0816443decd9c99904047817e4b9ea42e9bf1b115df61e9feaac32972386ef8925ca142acbd0105c262434f4f75a28a2a182025176d73f823434e5454288fce38049ff33e157b2cefcf11c97914e5f6ecb1042d9ff0ad12e61f61a6dc9a96b08c9e9c9df689825d9486b359e268ef1fda6b5d4e3004f001a188425f87b4418d0b8ddbeed0ff88f96060beaf39a4bbefbe7f0fc855b990ebc43efac1e5fe352a0f49e738c50a9cf7d8a2d227f3647f76d92f71ab356ecb401b22f3db15aab28003984458c8cf5e6b7906e488424f4cd2f6c113aed5773d976c11dec2fcff02050fa	f	{01a2b25e-8ca4-72af-9be9-563104cb9a4b,01a2b25e-8cad-7396-8f48-60ba49f62219}	\N	2026-12-26 13:11:10.564+00	2026-12-26 12:41:10.564+00	2026-12-26 12:41:10.573+00
01a2b25e-8cb3-7650-ad41-b9bceb5c63de	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	CREATED	1	1000	USD	\N	\N	\N	{}	\N	\N	\N	\N	\N	{}	{}	\\x011fc6605242f0a02f04fb72fab85cd8cff93826e936f1dfc246e6466602c916ac5401202b3f5c38bd1c4d4b86cc8ba899ba9dd68d4210d4adf3aa916a819b91b94d37a5d6e5974ac6d8d3232418d71e1599d257091f7b5d79573b167fa9f1b173c33d06c7a3b419d3256e9c53c3ed921b510e0aa8a7391f49fa132b66d9e713b73227ab02c03015f80ba2076e4ae4096fcd5d552becd80fc2ae432ac4401a106100c79496f67c2864a0a47805a809850eb2817671e852227d0fee280c6bb8a957e917b683a55d7776df451d2b3930e9db260ab8c5d0d1013f36895e833e1f0db1f1a1282727b3122f60f48bbea56e1d93bfce9e8447f7c26cc62906c634f3059d9c1e40cdbc1e1673760a29fa32f82ba2865c8a211c4fc1f7	f	{01a2b25e-8cb3-7650-ad41-b9bd47a0d689}	2027-01-25 12:41:10.579+00	2027-01-25 12:41:10.579+00	2026-12-26 12:41:10.579+00	2026-12-26 12:41:10.579+00
01a2b25e-8cb9-7719-83a0-329deab9a4ad	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	REQUIRES_ACTION	3	1000	USD	\N	\N	\N	{"return_url": "https://shop.example/return", "gateway_fixed": true}	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	sandbox	0.1.0	sbx_06hb4qmcq9vmz1h6vy7pnm4f3g	{"next_action": {"redirect": {"url": "http://127.0.0.1:12992/checkout/test/pi_06hb4qmcq5vhk0x06aeyned4nm/6b96318f764f6505d3cbc38b7be76ebc", "fields": [], "method": "GET", "display": "page", "expires_at": null}}}	{"tries": 1, "session": {"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "order_id": "op_06hb4qmcq9vmz1h6vy7pnm4f3g", "opened_at": "2026-12-26T12:41:10.585Z"}, "progress": {"awaiting_buyer": null}, "retry_at": "2026-12-26T12:41:10.895Z", "last_read_at": "2026-12-26T12:41:10.595Z"}	\\x011fc66052d6900dd93beb3db10b8b255aa20fdbb19053ef9da13c5bf61a038c14947ea0e815727d0b75a8febcda178fd83fef10157666a3101c640526739d1133bd5a40ce158a10ecad8aef70efbc78ad347f0c6de350e1f535b51501b5d7665b40d1af41aa4fc635e8b1fab5062f5ea8924d0018d64cea3f3677811b872b92536961ca0982cc90346431884d085a269cd507bfaf5e9a81d5d0bb5711124c45554b15cfaf097e716c10fb3b5f3a00fa86cf16004fc9fba449bfe2678fa684aa77c498bd292a6e09faa909122a22071e9908a302be62377b1b6109c88e875919d068ea17d203dd589dcf75fa5262a5c53f72d660309ce55728b6a9be482b8d26b98ed15d350686224d40ca943f777a9431bf3ae7402f83c2f8301d9183b24e98ecb6c7a3ead40a073495600f290d0e4a93a2c2eeea7fd4673c8afc74328b801d9310a86a63c4b22496cdf71e0d9f3da8baedb0134327c23fd648300503ea32d7e82f8832ef0b2dcef97468b950ad4add1042304bfd2ceedb61a7025fb30ffeeeb0ebefc1351394cb23b9f45cf0c83bd68e1bbe926dc3b45ea370756c01448b03bee972a32d92d732591555e4092013b6ecb54a4cf932069c40dc1b18da95c63f56b67827e723b71aa7ef061fba5707178dd0c8f9b0b6f71f7a7bef7d8cee907ce778cbd1e7c1bc7ba561d738a84f8a24a7d6413d947c08472aebbf79440600f227bdf1cea054cd243b0e9c1e126a4c987cee	f	{01a2b25e-8cb9-7719-83a0-329e8eb345df,01a2b25e-8cba-774f-8626-df90b0847731,01a2b25e-8cc3-75b8-abfa-d922c0744c7b}	2027-01-25 12:41:10.585+00	2027-01-25 12:41:10.585+00	2026-12-26 12:41:10.585+00	2026-12-26 12:41:10.595+00
01a2b25e-8cd2-7227-8fdb-13928ecb2ea8	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	PROCESSING	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	sandbox	0.1.0	sbx_06hb4qmct9s2f3yv2eac5tgprc	{}	{"tries": 1, "session": {"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "order_id": "op_06hb4qmct9s2f3yv2eac5tgprc", "opened_at": "2026-12-26T12:41:10.610Z"}, "progress": "processing", "retry_at": "2026-12-26T12:41:10.922Z", "last_read_at": "2026-12-26T12:41:10.622Z"}	\\x011fc66052842e503c03c250f5f37f6085b3c1af6459a161c96901b527c0bec4b56bdd9b66afdf962b05bd69bfb8210b21801755c1a23247017ead270c0612a747e585903996b78cfed2e88cc7413d1ee27f10cd3435eb54ecc30f5968e778613b64a665847fa3cff6addd68813c7da312e779930827a5876d86bdb48f52904fb78dc8f5b1ce8df9458a9f89678c284bef5d723be768d106270ee001ab782b17f1b58974202965d33ec895af5952ba5d82fb3ea15e3fe8189c9e43a5586676059078732ed07dea5609d95bf663066ba734d21ce2d5ca33449b67394e2cc8c2bb7bb7b645ca25c47d9a0e9d13f042a52a4771f0c89f9ee93001964780bf1eb2aba47c57e81589c2264d510692aa244ec801225f962ddc895311d4bb59b667313dcd9b59cd32e0dcdda6a0b02479edf77d8ef6e43951e8f21d9f68482ff7bcc022fbeceee94e1d58d4b5d253a99430bd81609662b6019e6ba1261281c44910794e80a017baf6a957b2bfd48009e76639edc279bb5bf807b65b0150236be638ab3dc897f03db6ef6aed7b20435544c913ea50727118c1e454bbf4ac50d19811b8fcc13427ffa5e36d5ad292070390d22e2ae0fe8f707f280094678cd60ea4cd708d31221563427217bdca06414c7060327d9b9a2b74a1d8e0b05d3f8778ad1d1f086a9751084d0a0e04f9867c4a6a9ba76e5bbf333c851bfec6b2489ed7a47cd82a6cdbeb3abd37f1c6c7d6a851c14fac5880b5545e34740c87320cf024177017ba29a15e841dc367c2536c671dd981	t	{01a2b25e-8cd2-7227-8fdb-13934a30e012,01a2b25e-8cd2-7227-8fdb-13951adbdbad}	2026-12-26 12:41:10.922+00	2027-01-25 12:41:10.61+00	2026-12-26 12:41:10.61+00	2026-12-26 12:41:10.622+00
01a2b25e-8cea-7401-9ce8-62bbdb1ee9fe	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	REQUIRES_CAPTURE	3	1000	USD	\N	\N	\N	{"gateway_fixed": true, "capture_method": "manual"}	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	sandbox	0.1.0	sbx_06hb4qmcx9t03778cayjbr7xwr	{}	{"tries": 1, "session": {"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "order_id": "op_06hb4qmcx9t03778cayjbr7xwr", "opened_at": "2026-12-26T12:41:10.634Z"}, "progress": "completed", "retry_at": "2026-12-26T12:41:10.942Z", "last_read_at": "2026-12-26T12:41:10.642Z"}	\\x011fc6605233bbdcb2b9ca2f098f935527ab577d519a05b4f43831be84d0732c6f98dfb92305c53df17d657734b861a865da94e88ca65da75de371d903c1573931221f2b7f6f3fcb46d9f59081501f51bd7828b301bcdfa71d41b96de6acb642e6f39d0cb8f3bfc1080cafc120fb9a0a1fa62ff26e632d0cae3d861a274f35bbcbe5b08ce175bdb9773e6dd9f3784532f3a0b9c3ce4a053c6dc973fbbf166637ac5887c5be40d9326c6459a674ef6651fecfde75045f81daba08656af157fe6e3357636ee1a7c5a5380bec21e0df956bca85919a6c751260720e72169377c10520cb46ed7b10cc47ec4adcbeb4b43597a94f07e8a1774c2c8daca3dce19243eab49f1d8a655f6c1f4ca08822ff727a68958625e9f530588fc5187938cd26d59fd19025b8b9681a6217509ebe3a3e1e5f6974212d16aa8f32dbba79cdf3293c8d0c2dd4320a6053d5868d96e288037862ec3bd90e23b18a3bfc3ac5f7386a2e3d7ce9b680ed77ca9f9e74e1228ebe7a771f2b563d484483bf11f0e751a8e2930dcd2046108ee0169fc806f851e50d6d1c590d83636d6b9517318f8624a34e63320c0374f8ee4f94244b292e5e827dcfb47e3530daf2815f04d8c8cb81e890f226a391378a947ce30c1fa843869361d183999df34d9e67f4b5cb29a64303c441ae1d6cb8d76e38a0bd6ed405c0fb6012db7177bb387ae2bbf6c5f87dd960b8e54e533dc51a84ee5c99b16493612df31b763a45514872d632675dbd8f3acb417c71932786665fd272f5c7b76c5ba9baec	t	{01a2b25e-8cea-7401-9ce8-62bc1a93f943,01a2b25e-8cea-7401-9ce8-62be0886a3e4,01a2b25e-8cf2-77a7-8d76-a4ba333e2246}	2027-01-02 12:41:10.634+00	2026-12-26 13:11:10.634+00	2026-12-26 12:41:10.634+00	2026-12-26 12:41:10.642+00
01a2b25e-8cfa-7576-9dff-cfef5996e271	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	FAILED	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	sandbox	0.1.0	sbx_06hb4qmcz9tqd7fzszrt86fkk0	{"failure": {"code": "declined", "message": "The card was declined.", "gateway_code": "declined"}}	{"tries": 1, "session": {"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "order_id": "op_06hb4qmcz9tqd7fzszrt86fkk0", "opened_at": "2026-12-26T12:41:10.650Z"}, "progress": {"failed": {"code": "declined", "message": "The card was declined.", "gateway_code": "declined"}}, "retry_at": "2026-12-26T12:41:10.954Z", "last_read_at": "2026-12-26T12:41:10.654Z"}	\\x011fc66052a54d174dd7afdbe18699e2d54707565f4ad2a71a08ffc64e72bcbd986e82ba9610062d0e0f1e095b389cbd5fd622e4eaf09c6ef3078b5edd220d7bdd78383d5d7f6d9b76e5a17a07221b661185a668a740472a99277aafa7aa99ab5a48dbd9d690a52e8f434211c4a834b8503d60c0aa0e18a09c29f591aeddb80f8535acc87a5bdaeebb41aac9606bf40afdee172c96525d3d14f54a279146110ad6c791d8020cd579f6bb5a8ba86c873082bb063e491d4f5e6e0859c0f744ca962e2f0be4f8eaf1f7c81e88d4a9b0f4c2d47a4a4ce9bb4a7d40d3e830649b335051ad453ac948b8a3616addd8b71271658b650c2ac0bbd0ab1054e30124d5b0143f4650ca575d843fde9e6214941cfe9df3505f7be78f631c1ebc0c7cd48e3bb68711b59e4283dcb7131c3749282e07c8fdb2607334a9e69f86658ffdd05c45b6938ab58728a50257dcc48f9ab0705d60221e9f80208aff6fd8bab7074970bfd89b3ae74dbe72e427496477e4daf99d5fc019e0d7d692339a17706b14cd3e163d4f17a2bce6df0d28393cfc32ecdca6ff1f920eae2cbb19c76d7854ae0a65f5ebdb15cdaf4a8f5718c0c3437912dab754d5d489321e89ce8a23b5a661d2566aa31a0cfb383dd7db41ade32215c34824668a493ee5f1ad39f3137790c7695ff662a6e5345273e8295bafb33d50c840aa4a2783aab00886c776e359beaf6620f2fdda4f2bb00aa8a1bc7d36c95067e24b1608190944309b074f6a29ac6eb620550970afa1c7edf41cb27112ad9173bc74	t	{01a2b25e-8cfa-7576-9dff-cff00c11df6a,01a2b25e-8cfa-7576-9dff-cff2c4100c3a,01a2b25e-8cfe-7235-b921-1667caab9447}	\N	2026-12-26 13:11:10.65+00	2026-12-26 12:41:10.65+00	2026-12-26 12:41:10.654+00
\.
COPY apipay.payment_methods (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at, created_at, updated_at) FROM stdin;
01a2b25e-8d47-7591-8834-35612701d182	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-81ac-726c-8c91-6fdb22410dac	sandbox	buyer-1	buyer@example.com	{"brand": "visa", "last4": "4242"}	\\x011fc66052e90704128660ed2c1730446707a035741bd0a19b7bce33c62a88e5f8fd66fd4bda82b73b66b73901adf1c090a999795d3f393b7ba9bd19b87afada3e4a8d4c94a78991611d28d4237ae4d955bbab43dc9e6abccdc86c0e5cc5b14b302fca7e529dd9d974e6c0503bf2e7b66ba94cb7ef4ab2c7c23a29df571f03155d46	\N	2026-12-26 12:41:10.727+00	2026-12-26 12:41:10.727+00
\.
COPY apipay.payment_references (reference, account_id, tenant_id, livemode, intent_id) FROM stdin;
\.
COPY apipay.plugin_components (digest, bytes) FROM stdin;
sha256:b45773e55ff871599c6b8b464e80af29f7d917f39461c938a043258c63474680	\\x
sha256:fcd1d285ed54f23fe1054c72a1c18db05b68c386d158ef3c39335d37f2ef4fc8	\\x
sha256:333560f11b14f324bf91b962ff5c09dd026458f1b991ff943e4f1c2f3fdc931e	\\x
sha256:f2cbeb427953018371dde0afcf45b25e009b092c08498c34dfb8aeffd9220e92	\\x
\.
COPY apipay.plugin_versions (id, plugin_id, version, digest, size_bytes, manifest, bundled, revoked_at, replacement, created_at) FROM stdin;
01a2b25e-7e13-7469-860c-0c9ac1547c51	sandbox	0.1.0	sha256:b45773e55ff871599c6b8b464e80af29f7d917f39461c938a043258c63474680	293788	{"id": "sandbox", "name": "Sandbox", "redact": [], "version": "0.1.0", "settings": [{"help": "Any text. Sign the events that you post to the account's webhook URL with it.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": true, "live_origins": [], "state_format": 1, "test_origins": [], "reads_state_formats": []}	t	\N	\N	2026-12-26 12:41:06.835+00
01a2b25e-7e39-70db-9634-8a011a6f8f5e	stripe	0.1.0	sha256:fcd1d285ed54f23fe1054c72a1c18db05b68c386d158ef3c39335d37f2ef4fc8	457517	{"id": "stripe", "name": "Stripe", "redact": ["client_secret", "payment_intent_client_secret", "payment_method", "stripe-signature"], "version": "0.1.0", "settings": [{"help": "Under Developers, API keys. It starts with sk_, or with rk_ if it is restricted.", "name": "secret_key", "label": "Secret key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown once you add this account's webhook URL at Stripe. It starts with whsec_.", "name": "webhook_secret", "label": "Webhook signing secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.stripe.com"], "state_format": 1, "test_origins": ["https://api.stripe.com"], "reads_state_formats": []}	t	\N	\N	2026-12-26 12:41:06.873+00
01a2b25e-7e74-7713-8fd6-3c9708be18a4	webpay	0.1.0	sha256:333560f11b14f324bf91b962ff5c09dd026458f1b991ff943e4f1c2f3fdc931e	371760	{"id": "webpay", "name": "Webpay", "redact": ["tbk_user", "card_number", "email"], "version": "0.1.0", "settings": [{"help": "What the commerce code was issued for. A deferred code places a hold, which is captured later.", "name": "product", "label": "Product", "choices": ["plus", "plus_deferred", "oneclick", "oneclick_deferred"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "12 digits, starting 5970. For Oneclick, the mall's code.", "name": "commerce_code", "label": "Commerce code", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "Oneclick only: the 12 digits of the mall's shop that takes the money.", "name": "child_commerce_code", "label": "Shop code", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "The one that the commerce code was issued in.", "name": "currency", "label": "Currency", "choices": ["CLP", "USD"], "required": false, "secret_uses": [], "default_value": "CLP", "identifies_account": true}, {"help": "The secret key that Transbank issued for the commerce code.", "name": "api_key", "label": "API key", "choices": [], "required": true, "secret_uses": [{"header": "tbk-api-key-secret"}], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://webpay3g.transbank.cl"], "state_format": 1, "test_origins": ["https://webpay3gint.transbank.cl"], "reads_state_formats": []}	t	\N	\N	2026-12-26 12:41:06.932+00
01a2b25e-7e9b-738c-8219-eb56e8e66141	mercadopago	0.1.0	sha256:f2cbeb427953018371dde0afcf45b25e009b092c08498c34dfb8aeffd9220e92	482030	{"id": "mercadopago", "name": "Mercado Pago", "redact": ["token", "creq", "payer", "cardholder", "x-meli-session-id"], "version": "0.1.0", "settings": [{"help": "That of the account's country, which is the only one that it can charge.", "name": "currency", "label": "Currency", "choices": ["ARS", "BRL", "CLP", "COP", "MXN", "PEN", "UYU"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "From the credentials of your application. It starts APP_USR- or TEST-.", "name": "access_token", "label": "Access token", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown under your application's Webhooks once this account's webhook URL is saved there.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.mercadopago.com"], "state_format": 1, "test_origins": ["https://api.mercadopago.com"], "reads_state_formats": []}	t	\N	\N	2026-12-26 12:41:06.971+00
\.
COPY apipay.refunds (id, tenant_id, livemode, intent_id, status, origin, amount_minor, amount_succeeded_minor, currency, reason, metadata, failure, version, created_at, updated_at) FROM stdin;
01a2b25e-8c7f-71a3-bcbd-375aecafd1d9	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	SUCCEEDED	api	300	300	USD	\N	{}	\N	2	2026-12-26 12:41:10.527+00	2026-12-26 12:41:10.554+00
\.
COPY apipay.registry_clock (only_row, revision, catalog_revision) FROM stdin;
t	12	4
\.
COPY apipay.reviews (id, tenant_id, livemode, intent_id, reason, subject, refund_id, detail, resolution, created_at) FROM stdin;
\.
COPY apipay.rollouts (id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample, status, reason, revision, created_at, updated_at) FROM stdin;
\.
COPY apipay.schema_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	foundation	2026-12-26 12:41:06.411549+00	t	\\x47b324ca073c8a82a377528a2e84f6e8f75fa0c29fc4139a537c8072287048d42a3f579bc85c02b6dc37a6741bd1b846	41202503
2	access	2026-12-26 12:41:06.456011+00	t	\\x676a9735120b91a655604b09cfa5abcc18a0682a96203759d7b0adfa3c516a3a510ccef4a18fe0987769d443301e104f	30018108
3	plugins	2026-12-26 12:41:06.487205+00	t	\\xed46a4d9f429ba4d2afc0daba1943265298bea390240f035a49a2489282aea5f8351af8278189602118dcbd4a92263e5	47213046
4	webhooks	2026-12-26 12:41:06.53779+00	t	\\xd8bedb6869608d07289aac251d8c977c756d5779962fd772026fef566a73cad756143a9525e18239674150d19bd1cdbc	39745006
5	payments	2026-12-26 12:41:06.578476+00	t	\\x271eb7a0fa64f6be6669f54288722b22f084d74b6438cfa3df70f0218a648982156cdd8cd0d7ed781557e87b5b3cc006	82715813
6	saving payments	2026-12-26 12:41:06.662649+00	t	\\xd8d9e37c5de96eac11bd4395d78e17b98335d522a158bac54ee54d96068b8b21ba41f8c21bd7e8827eca843d154dffb1	5589764
\.
COPY apipay.sessions (digest, token_id, tenant_id, role, actor, expires_at) FROM stdin;
\.
COPY apipay.tenants (id, name, status, surplus_policy, branding, allowed_origins, created_at, updated_at) FROM stdin;
01a2b25e-7f06-73ee-aa8e-4cc70724c7c8	Demo Shop	active	refund	{"color": null, "logo_url": null, "display_name": null}	{http://127.0.0.1:22994}	2026-12-26 12:41:07.078+00	2026-12-26 12:41:07.354+00
01a2b25e-8101-72da-9fc6-e8b9ad4f56be	Shop 708bbdd2	active	refund	{"color": null, "logo_url": null, "display_name": null}	{}	2026-12-26 12:41:07.585+00	2026-12-26 12:41:07.585+00
\.
COPY apipay.transactions (id, tenant_id, livemode, intent_id, type, status, amount_minor, currency, surplus, gateway_reference, refund_id, details, created_at, updated_at) FROM stdin;
01a2b25e-8c51-70c6-9664-b5e48483a60b	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	PAYMENT	APPROVED	1000	USD	f	ch_06hb4qmc5srtk7hw77ze1tm88c	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2026-12-26T12:41:10.481Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2026-12-26T12:41:10.446Z", "authorization_code": "870446", "installment_amount": null}, "version": 1, "partial_refunds": true}	2026-12-26 12:41:10.481+00	2026-12-26 12:41:10.481+00
01a2b25e-8c7f-71a3-bcbd-375b7e2f3977	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8c2e-71a9-9e3c-39fee0ea8843	REFUND	APPROVED	300	USD	f	rf_06hb4qmcfxrt7f5x6xdqwbssew	01a2b25e-8c7f-71a3-bcbd-375aecafd1d9	{"history": [{"at": "2026-12-26T12:41:10.527Z", "status": "PENDING", "raw_status": null}, {"at": "2026-12-26T12:41:10.554Z", "status": "APPROVED", "raw_status": "refunded"}], "version": 2, "charge_reference": "ch_06hb4qmc5srtk7hw77ze1tm88c"}	2026-12-26 12:41:10.527+00	2026-12-26 12:41:10.554+00
01a2b25e-8cde-766d-a368-fbfbfbe2da71	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8cd2-7227-8fdb-13928ecb2ea8	PAYMENT	PENDING	1000	USD	f	ch_06hb4qmct9s2f3yv2e98xjsen0	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2026-12-26T12:41:10.622Z", "status": "PENDING", "raw_status": "pending"}], "version": 1, "partial_refunds": true}	2026-12-26 12:41:10.622+00	2026-12-26 12:41:10.622+00
01a2b25e-8cf2-77a7-8d76-a4b9edc68391	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8cea-7401-9ce8-62bbdb1ee9fe	PAYMENT	AUTHORIZED	1000	USD	f	ch_06hb4qmcx9t03778caxxp7q9zr	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2026-12-26T12:41:10.642Z", "status": "AUTHORIZED", "raw_status": "authorized"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2026-12-26T12:41:10.634Z", "authorization_code": "870634", "installment_amount": null}, "version": 1, "capture_before": "2027-01-02T12:41:10.634Z", "partial_refunds": true}	2026-12-26 12:41:10.642+00	2026-12-26 12:41:10.642+00
01a2b25e-8cfe-7235-b921-1666adad939a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	01a2b25e-8cfa-7576-9dff-cfef5996e271	PAYMENT	REJECTED	1000	USD	f	ch_06hb4qmcz9tqd7fzszqnk5q2e4	\N	{"card": {"brand": "visa", "last4": "4242"}, "failure": {"code": "declined", "message": "The card was declined.", "gateway_code": "declined"}, "history": [{"at": "2026-12-26T12:41:10.654Z", "status": "REJECTED", "raw_status": "declined"}], "version": 1, "partial_refunds": true}	2026-12-26 12:41:10.654+00	2026-12-26 12:41:10.654+00
\.
COPY apipay.webhook_attempts (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, attempt, replay_of, status, request_headers, response_status, response_headers, response_body, response_truncated, error, duration_ms, next_retry_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_endpoints (id, tenant_id, livemode, url, event_types, description, secrets, status, disabled_at, failing_since, last_failure_at, created_at, updated_at) FROM stdin;
01a2b25e-8bf5-73bb-9138-bde5317bb95a	01a2b25e-8101-72da-9fc6-e8b9ad4f56be	f	http://127.0.0.1:19337/hook	{*}	\N	\\x011fc66052f211673359cc4162f26885e10d1caa98502f2667ce109c8b2c18281d801a91138d4bc19aa424bfdfba3bb112de315c05d73786dd78cf1575157705405dac3b49b8ac3eec1e1d10aa4da5c1573a319e7f667b11452d1c2f95391e6f6cfd8122baf86839e71414811ef52f0c2b4502fd244307e3f97d1e3ed100276eeb71a11a33806adca41ee68ea21d1e2ea779dd011d63e5e6ba0ddc0168566cb33fc70195aa12f232fc88216afd048210346545e4532a9218f5bf	enabled	\N	\N	\N	2026-12-26 12:41:10.389+00	2026-12-26 12:41:10.389+00
\.
COPY apipay.webhook_handoffs (event_id, tenant_id, created_at) FROM stdin;
\.
COPY apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id, trigger, tries, attempt_id, due_at) FROM stdin;
\.
SELECT pg_catalog.setval('apipay.outbox_events_seq_seq', 43, true);
ALTER TABLE ONLY apipay.access_clock
    ADD CONSTRAINT access_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.admin_tokens
    ADD CONSTRAINT admin_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.gateway_accounts
    ADD CONSTRAINT gateway_accounts_gateway_id UNIQUE (tenant_id, livemode, gateway_id);
ALTER TABLE ONLY apipay.gateway_accounts
    ADD CONSTRAINT gateway_accounts_id_tenant_id_livemode_key UNIQUE (id, tenant_id, livemode);
ALTER TABLE ONLY apipay.gateway_accounts
    ADD CONSTRAINT gateway_accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.gateway_cache
    ADD CONSTRAINT gateway_cache_pkey PRIMARY KEY (account_id, key_hash);
ALTER TABLE ONLY apipay.gateway_calls
    ADD CONSTRAINT gateway_calls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.inbound_webhook_events
    ADD CONSTRAINT inbound_webhook_events_account_id_external_id_key UNIQUE (account_id, external_id);
ALTER TABLE ONLY apipay.inbound_webhook_events
    ADD CONSTRAINT inbound_webhook_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.inscriptions
    ADD CONSTRAINT inscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.key_canary
    ADD CONSTRAINT key_canary_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.outbox_events
    ADD CONSTRAINT outbox_events_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_references
    ADD CONSTRAINT payment_references_pkey PRIMARY KEY (reference, account_id);
ALTER TABLE ONLY apipay.plugin_components
    ADD CONSTRAINT plugin_components_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_digest_key UNIQUE (digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_id_key UNIQUE (id);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_pkey PRIMARY KEY (plugin_id, version);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.registry_clock
    ADD CONSTRAINT registry_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.reviews
    ADD CONSTRAINT reviews_intent_id_reason_subject_key UNIQUE (intent_id, reason, subject);
ALTER TABLE ONLY apipay.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY apipay.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY apipay.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.transactions
    ADD CONSTRAINT transactions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.webhook_attempts
    ADD CONSTRAINT webhook_attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_event_id_endpoint_id_key UNIQUE (event_id, endpoint_id);
ALTER TABLE ONLY apipay.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id, tenant_id, livemode);
ALTER TABLE ONLY apipay.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id, tenant_id, livemode);
ALTER TABLE ONLY apipay.webhook_handoffs
    ADD CONSTRAINT webhook_handoffs_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY apipay.webhook_sends
    ADD CONSTRAINT webhook_sends_pkey PRIMARY KEY (id);
CREATE INDEX api_keys_newest ON apipay.api_keys USING btree (tenant_id, id);
CREATE INDEX audit_events_newest ON apipay.audit_events USING btree (tenant_id, id);
CREATE INDEX events_by_type ON apipay.events USING btree (tenant_id, livemode, type, id);
CREATE INDEX events_newest ON apipay.events USING btree (tenant_id, livemode, id);
CREATE INDEX gateway_accounts_plugin ON apipay.gateway_accounts USING btree (plugin_id, plugin_version);
CREATE INDEX gateway_accounts_revision ON apipay.gateway_accounts USING btree (revision);
CREATE INDEX gateway_calls_subject ON apipay.gateway_calls USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX gateway_calls_tenant ON apipay.gateway_calls USING btree (tenant_id, id);
CREATE INDEX gateway_calls_version ON apipay.gateway_calls USING btree (plugin_id, plugin_version, id);
CREATE INDEX idempotency_keys_oldest ON apipay.idempotency_keys USING btree (created_at);
CREATE INDEX inbound_by_intent ON apipay.inbound_webhook_events USING btree (intent_id) WHERE (intent_id IS NOT NULL);
CREATE INDEX inbound_due ON apipay.inbound_webhook_events USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX inbound_newest ON apipay.inbound_webhook_events USING btree (tenant_id, id);
CREATE UNIQUE INDEX inbound_refusals ON apipay.inbound_webhook_events USING btree (account_id, created_at) WHERE (status = 'refused'::text);
CREATE INDEX inscriptions_due ON apipay.inscriptions USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX payment_intents_by_customer ON apipay.payment_intents USING btree (customer_ref, tenant_id, livemode, id) WHERE (customer_ref IS NOT NULL);
CREATE INDEX payment_intents_by_gateway ON apipay.payment_intents USING btree (gateway_id, tenant_id, livemode, id) WHERE (gateway_id IS NOT NULL);
CREATE INDEX payment_intents_by_gateway_reference ON apipay.payment_intents USING btree (gateway_reference) WHERE (gateway_reference IS NOT NULL);
CREATE INDEX payment_intents_by_reference ON apipay.payment_intents USING btree (reference, tenant_id, livemode, id) WHERE (reference IS NOT NULL);
CREATE INDEX payment_intents_by_status ON apipay.payment_intents USING btree (status, tenant_id, livemode, id);
CREATE INDEX payment_intents_due ON apipay.payment_intents USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX payment_methods_by_customer ON apipay.payment_methods USING btree (tenant_id, livemode, customer_ref, id);
CREATE INDEX refunds_by_intent ON apipay.refunds USING btree (intent_id);
CREATE INDEX reviews_open ON apipay.reviews USING btree (id) WHERE (resolution IS NULL);
CREATE INDEX transactions_by_intent ON apipay.transactions USING btree (intent_id);
CREATE INDEX transactions_newest ON apipay.transactions USING btree (tenant_id, livemode, id);
CREATE INDEX webhook_attempts_newest ON apipay.webhook_attempts USING btree (endpoint_id, id);
CREATE INDEX webhook_attempts_of_delivery ON apipay.webhook_attempts USING btree (delivery_id);
CREATE INDEX webhook_deliveries_failed ON apipay.webhook_deliveries USING btree (tenant_id, id) WHERE (failed_at IS NOT NULL);
CREATE INDEX webhook_deliveries_newest ON apipay.webhook_deliveries USING btree (tenant_id, id);
CREATE INDEX webhook_endpoints_newest ON apipay.webhook_endpoints USING btree (tenant_id, livemode, id) WHERE (status <> 'deleted'::text);
CREATE INDEX webhook_sends_due ON apipay.webhook_sends USING btree (endpoint_id, due_at);
CREATE TRIGGER access_changed AFTER INSERT OR DELETE OR UPDATE ON apipay.api_keys FOR EACH STATEMENT EXECUTE FUNCTION apipay.raise_access_clock();
CREATE TRIGGER access_changed AFTER DELETE OR UPDATE ON apipay.tenants FOR EACH STATEMENT EXECUTE FUNCTION apipay.raise_access_clock();
CREATE TRIGGER final_is_final AFTER UPDATE OF status ON apipay.payment_intents FOR EACH ROW EXECUTE FUNCTION apipay.refuse_reopening();
ALTER TABLE ONLY apipay.admin_tokens
    ADD CONSTRAINT admin_tokens_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.gateway_accounts
    ADD CONSTRAINT gateway_accounts_plugin_id_plugin_version_fkey FOREIGN KEY (plugin_id, plugin_version) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.gateway_accounts
    ADD CONSTRAINT gateway_accounts_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.gateway_cache
    ADD CONSTRAINT gateway_cache_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.inbound_webhook_events
    ADD CONSTRAINT inbound_webhook_events_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.inscriptions
    ADD CONSTRAINT inscriptions_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.inscriptions
    ADD CONSTRAINT inscriptions_tenant_id_livemode_payment_method_id_fkey FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_tenant_id_livemode_payment_method_id_fkey FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.payment_references
    ADD CONSTRAINT payment_references_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_digest_fkey FOREIGN KEY (digest) REFERENCES apipay.plugin_components(digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_plugin_id_replacement_fkey FOREIGN KEY (plugin_id, replacement) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.reviews
    ADD CONSTRAINT reviews_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_plugin_id_from_version_fkey FOREIGN KEY (plugin_id, from_version) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_plugin_id_to_version_fkey FOREIGN KEY (plugin_id, to_version) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.sessions
    ADD CONSTRAINT sessions_token_id_fkey FOREIGN KEY (token_id) REFERENCES apipay.admin_tokens(id);
ALTER TABLE ONLY apipay.transactions
    ADD CONSTRAINT transactions_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.transactions
    ADD CONSTRAINT transactions_tenant_id_livemode_refund_id_fkey FOREIGN KEY (tenant_id, livemode, refund_id) REFERENCES apipay.refunds(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.webhook_attempts
    ADD CONSTRAINT webhook_attempts_delivery_id_tenant_id_livemode_fkey FOREIGN KEY (delivery_id, tenant_id, livemode) REFERENCES apipay.webhook_deliveries(id, tenant_id, livemode) ON DELETE CASCADE;
ALTER TABLE ONLY apipay.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_tenant_id_livemode_fkey FOREIGN KEY (endpoint_id, tenant_id, livemode) REFERENCES apipay.webhook_endpoints(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE apipay.admin_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.audit_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_accounts ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_cache ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.idempotency_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.inbound_webhook_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.inscriptions ENABLE ROW LEVEL SECURITY;
CREATE POLICY migrator_maintenance ON apipay.admin_tokens TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.api_keys TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.audit_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_accounts TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_cache TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_calls TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.idempotency_keys TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.inbound_webhook_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.inscriptions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.outbox_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_intents TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_methods TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_references TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.refunds TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.reviews TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.sessions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.tenants TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.transactions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_attempts TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_deliveries TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_endpoints TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_handoffs TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_sends TO apipay_migrator USING (true) WITH CHECK (true);
ALTER TABLE apipay.outbox_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_intents ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_methods ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_references ENABLE ROW LEVEL SECURITY;
CREATE POLICY platform_access ON apipay.admin_tokens TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.api_keys TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.audit_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_accounts TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_cache TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_calls TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.idempotency_keys TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.inbound_webhook_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.inscriptions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.outbox_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_intents TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_methods TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_references TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.refunds TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.reviews TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.sessions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.tenants TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.transactions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_attempts TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_deliveries TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_endpoints TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_handoffs TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_sends TO apipay_worker USING (true) WITH CHECK (true);
ALTER TABLE apipay.refunds ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.reviews ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.sessions ENABLE ROW LEVEL SECURITY;
CREATE POLICY tenant_isolation ON apipay.admin_tokens TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.api_keys TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.audit_events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_accounts TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_cache TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_calls TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.idempotency_keys TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.inscriptions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.outbox_events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_intents TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_methods TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_references TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.refunds TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.reviews TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.sessions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.transactions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_attempts TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_deliveries TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_endpoints TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_handoffs TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_sends TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_read ON apipay.inbound_webhook_events FOR SELECT TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_self ON apipay.tenants FOR SELECT TO apipay_app USING ((id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
ALTER TABLE apipay.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.transactions ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_attempts ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_endpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_handoffs ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_sends ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA apipay TO apipay_app;
GRANT USAGE ON SCHEMA apipay TO apipay_worker;
REVOKE ALL ON FUNCTION apipay.isolate(table_name text) FROM PUBLIC;
GRANT SELECT ON TABLE apipay.access_clock TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.admin_tokens TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.admin_tokens TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.api_keys TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.api_keys TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.audit_events TO apipay_app;
GRANT SELECT,INSERT ON TABLE apipay.audit_events TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.events TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_accounts TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_accounts TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_cache TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_cache TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_calls TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_calls TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.idempotency_keys TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.idempotency_keys TO apipay_worker;
GRANT SELECT ON TABLE apipay.inbound_webhook_events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inbound_webhook_events TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inscriptions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inscriptions TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.key_canary TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.outbox_events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.outbox_events TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_intents TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_intents TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_methods TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_methods TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_references TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_references TO apipay_worker;
GRANT SELECT,INSERT,DELETE ON TABLE apipay.plugin_components TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.plugin_versions TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.refunds TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.refunds TO apipay_worker;
GRANT SELECT ON TABLE apipay.registry_clock TO apipay_app;
GRANT SELECT,UPDATE ON TABLE apipay.registry_clock TO apipay_worker;
GRANT UPDATE(revision) ON TABLE apipay.registry_clock TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.reviews TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.reviews TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.rollouts TO apipay_worker;
GRANT SELECT ON TABLE apipay.schema_migrations TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sessions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sessions TO apipay_worker;
GRANT SELECT ON TABLE apipay.tenants TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.tenants TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.transactions TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.transactions TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_attempts TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_attempts TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_deliveries TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_deliveries TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_endpoints TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_endpoints TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_handoffs TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_handoffs TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_sends TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.webhook_sends TO apipay_worker;
