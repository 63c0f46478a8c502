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
CREATE TYPE apipay.attempt_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	intent_id uuid,
	number integer,
	status text,
	account_id uuid,
	gateway_id text,
	plugin_id text,
	plugin_version text,
	gateway_reference text,
	state jsonb,
	secrets bytea,
	created_at timestamp with time zone,
	updated_at timestamp with time zone
);
ALTER TYPE apipay.attempt_write OWNER TO apipay_migrator;
CREATE TYPE apipay.entry_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	type text,
	reversal boolean,
	cause uuid,
	step integer,
	gateway_id text,
	currency text,
	accounts text[],
	amounts bigint[],
	effective_at timestamp with time zone,
	created_at timestamp with time zone,
	intent_id uuid,
	transaction_id uuid,
	settlement_line_id uuid
);
ALTER TYPE apipay.entry_write OWNER TO apipay_migrator;
CREATE TYPE apipay.event_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	type text,
	body bytea,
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
CREATE TYPE apipay.intent_write AS (
	id uuid,
	tenant_id uuid,
	livemode boolean,
	format smallint,
	status text,
	version integer,
	amount_minor bigint,
	currency text,
	payment_method_id uuid,
	reference text,
	customer_ref text,
	details jsonb,
	account_id uuid,
	gateway_id text,
	attempt_count integer,
	outcome jsonb,
	secrets bytea,
	due_at timestamp with time zone,
	expires_at timestamp with time zone,
	created_at timestamp with time zone,
	updated_at timestamp with time zone,
	event_ids uuid[],
	seen bigint,
	terms bigint[]
);
ALTER TYPE apipay.intent_write OWNER TO apipay_migrator;
CREATE DOMAIN apipay.invoice_status AS text
	CONSTRAINT invoice_status_check CHECK ((VALUE = ANY (ARRAY['OPEN'::text, 'PAID'::text, 'VOID'::text, 'UNCOLLECTIBLE'::text])));
ALTER DOMAIN apipay.invoice_status OWNER TO apipay_migrator;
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
CREATE DOMAIN apipay.sealed AS bytea;
ALTER DOMAIN apipay.sealed OWNER TO apipay_migrator;
CREATE DOMAIN apipay.subscription_status AS text
	CONSTRAINT subscription_status_check CHECK ((VALUE = ANY (ARRAY['TRIALING'::text, 'ACTIVE'::text, 'PAST_DUE'::text, 'PAUSED'::text, 'CANCELED'::text])));
ALTER DOMAIN apipay.subscription_status OWNER TO apipay_migrator;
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
	attempt_id uuid,
	type text,
	status text,
	amount_minor bigint,
	currency text,
	surplus boolean,
	gateway_reference text,
	refund_id uuid,
	details jsonb,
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
CREATE FUNCTION apipay.add_sweep() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO apipay.account_sweeps (id, tenant_id, livemode) VALUES (NEW.id, NEW.tenant_id, NEW.livemode);
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.add_sweep() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.check_preconditions(payments apipay.intent_write[], keys apipay.key_write[], OUT refused uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    payment apipay.intent_write;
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
ALTER FUNCTION apipay.check_preconditions(payments apipay.intent_write[], keys apipay.key_write[], OUT refused uuid[]) OWNER TO apipay_migrator;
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
CREATE FUNCTION apipay.effective_at(details jsonb) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN ((jsonb_path_query_first(details, '$."history"[*]?(@."status" == "APPROVED")."at"'::jsonpath) #>> '{}'::text[]))::timestamp with time zone;
ALTER FUNCTION apipay.effective_at(details jsonb) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.id_prefix(at timestamp with time zone) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN substr(int8send((floor((EXTRACT(epoch FROM at) * (1000)::numeric)))::bigint), 3);
ALTER FUNCTION apipay.id_prefix(at timestamp with time zone) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.entry_id(effective_at timestamp with time zone) RETURNS uuid
    LANGUAGE sql
    RETURN (encode(set_bit(set_bit((apipay.id_prefix(effective_at) || substr(uuid_send(gen_random_uuid()), 7)), (52)::bigint, 1), (53)::bigint, 1), 'hex'::text))::uuid;
ALTER FUNCTION apipay.entry_id(effective_at timestamp with time zone) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.erase_audit_text(tenant uuid, targets text[]) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO 'pg_catalog'
    AS $$
    UPDATE apipay.audit_events SET details = details - ARRAY['reason', 'note']
    WHERE target = ANY (targets) AND tenant_id = tenant AND details ?| ARRAY['reason', 'note']
$$;
ALTER FUNCTION apipay.erase_audit_text(tenant uuid, targets text[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.erase_evidence(intents uuid[]) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE apipay.dispute_answers SET texts = NULL, state = state - 'last_error' WHERE intent_id = ANY (intents);
    DELETE FROM apipay.dispute_files WHERE intent_id = ANY (intents);
$$;
ALTER FUNCTION apipay.erase_evidence(intents uuid[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.intents_known_as(id text) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $_$
    SELECT intent_id FROM apipay.payment_attempts WHERE gateway_reference = $1
    UNION ALL SELECT intent_id FROM apipay.payment_references WHERE reference = $1
    UNION ALL SELECT intent_id FROM apipay.transactions WHERE gateway_reference = $1
$_$;
ALTER FUNCTION apipay.intents_known_as(id text) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.intents_with_terms(groups text[], before uuid, since uuid, wanted integer, OUT matches uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    AS $_$
DECLARE
    tenant uuid := NULLIF(current_setting('app.tenant_id', true), '')::uuid;
    matching text := coalesce((SELECT string_agg(format('terms && %L::bigint[]', g), ' AND ') FROM unnest(groups) g), 'true');
    newest CONSTANT integer := 10000;
BEGIN
    IF tenant IS NULL AND NOT pg_has_role(session_user, 'apipay_worker', 'MEMBER') THEN
        matches := '{}';
        RETURN;
    END IF;
    EXECUTE format($sql$
        SELECT ARRAY(SELECT intent_id
                     FROM (SELECT * FROM apipay.payment_terms WHERE intent_id < $1 AND intent_id >= $2
                           ORDER BY intent_id DESC LIMIT $5) t
                     WHERE %s AND tenant_id = coalesce($4, tenant_id) ORDER BY intent_id DESC LIMIT $3)
    $sql$, matching) INTO matches USING before, since, wanted, tenant, newest;
    IF cardinality(matches) < wanted AND EXISTS (
        SELECT FROM apipay.payment_terms WHERE intent_id < before AND intent_id >= since ORDER BY intent_id DESC OFFSET newest
    ) THEN
        EXECUTE format($sql$
            SELECT ARRAY(SELECT intent_id FROM (SELECT intent_id, tenant_id FROM apipay.payment_terms WHERE %s OFFSET 0) t
                         WHERE intent_id < $1 AND intent_id >= $2 AND tenant_id = coalesce($4, tenant_id)
                         ORDER BY intent_id DESC LIMIT $3)
        $sql$, matching) INTO matches USING before, since, wanted, tenant;
    END IF;
END $_$;
ALTER FUNCTION apipay.intents_with_terms(groups text[], before uuid, since uuid, wanted integer, OUT matches uuid[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.is_sound_entry(id uuid, effective_at timestamp with time zone, accounts text[], amounts bigint[]) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    amount bigint;
    total bigint := 0;
BEGIN
    FOREACH amount IN ARRAY amounts LOOP
        total := total + NULLIF(amount, 0);
    END LOOP;
    RETURN (total = 0 AND array_dims(accounts) = array_dims(amounts)
        AND accounts <@ '{gateway,sales,refunds,chargebacks,surplus,fees,taxes,exchange,bank,suspense}'
        AND effective_at >= 'epoch' AND substr(uuid_send(id), 1, 6) = apipay.id_prefix(effective_at)) IS TRUE;
END $$;
ALTER FUNCTION apipay.is_sound_entry(id uuid, effective_at timestamp with time zone, accounts text[], amounts bigint[]) OWNER TO apipay_migrator;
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
CREATE FUNCTION apipay.minute_of(at timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN ((floor(date_part('epoch'::text, at)))::bigint / 60);
ALTER FUNCTION apipay.minute_of(at timestamp with time zone) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.negated(amounts bigint[]) RETURNS bigint[]
    LANGUAGE sql IMMUTABLE
    RETURN ARRAY(SELECT (- line.amount) FROM unnest(negated.amounts) WITH ORDINALITY line(amount, place) ORDER BY line.place);
ALTER FUNCTION apipay.negated(amounts bigint[]) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.note_journal_changes() RETURNS trigger
    LANGUAGE plpgsql
    SET jit TO 'off'
    AS $$
BEGIN
    -- OFFSET keeps `acting_for` above the grouping, and so just before each row's insert.
    INSERT INTO apipay.journal_changes
    SELECT * FROM (
        SELECT tenant_id, livemode, apipay.minute_of(effective_at), gateway_id, currency, account, sum(amount)
        FROM (SELECT *, unnest(accounts) AS account, unnest(amounts) AS amount FROM posted) lines
        GROUP BY 1, 2, 3, 4, 5, 6 OFFSET 0
    ) changes WHERE apipay.acting_for(tenant_id);
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.note_journal_changes() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.parts_of(intent uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    RETURN json_build_object(
        'attempts', ARRAY(SELECT a FROM apipay.payment_attempts a WHERE intent_id = intent ORDER BY number),
        'transactions', ARRAY(SELECT t FROM apipay.transactions t WHERE intent_id = intent ORDER BY id),
        'refunds', ARRAY(SELECT r FROM apipay.refunds r WHERE intent_id = intent ORDER BY id),
        'reviews', ARRAY(SELECT v FROM apipay.reviews v WHERE intent_id = intent ORDER BY id));
END $$;
ALTER FUNCTION apipay.parts_of(intent uuid) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.plan_dispute_reminder() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- A shared commit writes for several tenants, and this runs after the last of them.
    tenant text := current_setting('app.tenant_id', true);
BEGIN
    PERFORM apipay.acting_for(NEW.tenant_id);
    INSERT INTO apipay.jobs (kind, subject, tenant_id, livemode, due_at)
    VALUES ('dispute_reminder', NEW.id, NEW.tenant_id, NEW.livemode, NEW.updated_at)
    ON CONFLICT (kind, subject, tenant_id, livemode) DO UPDATE SET due_at = excluded.due_at;
    PERFORM set_config('app.tenant_id', tenant, true);
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.plan_dispute_reminder() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.raise_access_clock() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog'
    AS $$
BEGIN
    WITH raised AS (UPDATE apipay.access_clock SET revision = revision + 1 RETURNING revision)
    INSERT INTO apipay.access_changes
    SELECT (coalesce(to_jsonb(OLD), to_jsonb(NEW)) ->> TG_ARGV[0])::uuid, revision FROM raised
    ON CONFLICT (tenant_id) DO UPDATE SET revision = excluded.revision;
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.raise_access_clock() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.refuse_first_release() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE 'this database has been upgraded, and release 0.1.0 can no longer run on it';
END $$;
ALTER FUNCTION apipay.refuse_first_release() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.refuse_reopening() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.status IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED') AND NEW.status <> OLD.status THEN
        RAISE EXCEPTION 'payment intent % is %, which is final', OLD.id, OLD.status USING ERRCODE = 'check_violation';
    ELSIF NEW.format < OLD.format THEN
        RAISE EXCEPTION 'payment intent % was written by a later release', OLD.id USING ERRCODE = 'check_violation';
    ELSIF NEW.details ? 'maker' AND NEW.status <> OLD.status
        AND NEW.status IN ('SUCCEEDED', 'FAILED', 'CANCELED', 'EXPIRED') THEN
        INSERT INTO apipay.jobs (kind, subject, tenant_id, livemode, due_at)
        SELECT NEW.details #>> '{maker,job}', NEW.id, NEW.tenant_id, NEW.livemode,
               NEW.updated_at + make_interval(secs => (NEW.details #>> '{maker,delay}')::integer)
        WHERE apipay.acting_for(NEW.tenant_id);
    END IF;
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.refuse_reopening() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.save_payments(intents apipay.intent_write[], attempts apipay.attempt_write[], transactions apipay.transaction_write[], refunds jsonb, reviews jsonb, new_references jsonb, events apipay.event_write[], keys apipay.key_write[], entries apipay.entry_write[], OUT refused uuid[], OUT revision bigint) RETURNS record
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
DECLARE
    -- An assignment costs less than PERFORM, which runs a whole query.
    done boolean;
    payment apipay.intent_write;
    any_terms boolean := false;
    any_customer boolean := false;
BEGIN
    refused := apipay.check_preconditions(intents, keys);
    -- Unlike a join, this form leaves the planner no order to choose, which `acting_for` depends on. A new intent that
    -- is sent twice does not get here twice: its key is taken, or its first event is a duplicate.
    INSERT INTO apipay.payment_intents AS stored
        (id, tenant_id, livemode, format, status, version, amount_minor, currency, payment_method_id, reference, customer_ref,
         details, account_id, gateway_id, attempt_count, outcome, secrets, due_at, expires_at, created_at, updated_at, event_ids)
    SELECT id, tenant_id, livemode, format, status, version, amount_minor, currency, payment_method_id, reference, customer_ref,
           details, account_id, gateway_id, attempt_count, outcome, secrets, due_at, expires_at, created_at, updated_at, event_ids
    FROM unnest(intents) WHERE id <> ALL (refused) AND apipay.acting_for(tenant_id)
    ON CONFLICT (id) DO UPDATE
    SET format = excluded.format, status = excluded.status, version = excluded.version, details = excluded.details,
        account_id = excluded.account_id, gateway_id = excluded.gateway_id, attempt_count = excluded.attempt_count,
        outcome = excluded.outcome, due_at = excluded.due_at, expires_at = excluded.expires_at,
        updated_at = excluded.updated_at, event_ids = stored.event_ids || excluded.event_ids;
    FOREACH payment IN ARRAY intents LOOP
        any_terms := any_terms OR payment.terms IS NOT NULL;
        any_customer := any_customer OR (payment.customer_ref IS NOT NULL AND payment.secrets <> '');
    END LOOP;
    IF any_terms THEN
        INSERT INTO apipay.payment_terms
        SELECT id, tenant_id, terms FROM unnest(intents)
        WHERE terms IS NOT NULL AND id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (intent_id) DO UPDATE SET terms = excluded.terms;
    END IF;
    -- A new `customer_ref` makes its customer. ON CONFLICT alone would wait for a transaction that is changing a known one.
    IF any_customer THEN
        INSERT INTO apipay.customers (id, tenant_id, livemode, customer_ref, email, name, tax_id, phone, created_at, updated_at)
        SELECT id, tenant_id, livemode, customer_ref, details #>> '{payer,email}', details #>> '{payer,name}',
               details #>> '{payer,tax_id}', details #>> '{payer,phone}', created_at, created_at
        FROM unnest(intents) p
        WHERE customer_ref IS NOT NULL AND secrets <> '' AND id <> ALL (refused) AND CASE WHEN apipay.acting_for(tenant_id)
            THEN (SELECT true FROM apipay.customers
                  WHERE tenant_id = p.tenant_id AND livemode = p.livemode AND customer_ref = p.customer_ref) END IS NULL
        ON CONFLICT DO NOTHING;
    END IF;
    IF cardinality(attempts) > 0 THEN
        INSERT INTO apipay.payment_attempts
        SELECT * FROM unnest(attempts) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (intent_id, id, tenant_id, livemode) DO UPDATE
        SET status = excluded.status, account_id = excluded.account_id, gateway_id = excluded.gateway_id,
            plugin_id = excluded.plugin_id, plugin_version = excluded.plugin_version,
            gateway_reference = excluded.gateway_reference, state = excluded.state, secrets = excluded.secrets,
            created_at = excluded.created_at, updated_at = excluded.updated_at;
    END IF;
    IF refunds IS NOT NULL THEN
        INSERT INTO apipay.refunds
        SELECT * FROM jsonb_populate_recordset(NULL::apipay.refunds, refunds)
        WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (id) DO UPDATE
        SET status = excluded.status, amount_succeeded_minor = excluded.amount_succeeded_minor,
            failure = excluded.failure, version = excluded.version, updated_at = excluded.updated_at;
    END IF;
    IF cardinality(transactions) > 0 THEN
        INSERT INTO apipay.transactions (id, tenant_id, livemode, intent_id, attempt_id, type, status, amount_minor, currency,
            surplus, gateway_reference, refund_id, details, created_at, updated_at)
        SELECT * FROM unnest(transactions) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (id) DO UPDATE
        SET status = excluded.status, amount_minor = excluded.amount_minor, currency = excluded.currency,
            surplus = excluded.surplus, gateway_reference = excluded.gateway_reference, details = excluded.details,
            updated_at = excluded.updated_at;
    END IF;
    IF cardinality(entries) > 0 THEN
        INSERT INTO apipay.journal_entries
        SELECT * FROM unnest(entries) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id);
    END IF;
    IF reviews IS NOT NULL THEN
        INSERT INTO apipay.reviews
        SELECT * FROM jsonb_populate_recordset(NULL::apipay.reviews, reviews)
        WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT (id) DO UPDATE SET resolution = excluded.resolution;
    END IF;
    -- A reference stays with the first attempt that had it.
    IF new_references IS NOT NULL THEN
        INSERT INTO apipay.payment_references
        SELECT * FROM jsonb_populate_recordset(NULL::apipay.payment_references, new_references)
        WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        ON CONFLICT DO NOTHING;
    END IF;
    IF cardinality(events) > 0 THEN
        done := apipay.add_events(events, refused) IS NULL;
    END IF;
    done := apipay.write_held_keys(keys, refused) IS NULL;
    revision := pg_current_xact_id()::xid::text::bigint;
END $$;
ALTER FUNCTION apipay.save_payments(intents apipay.intent_write[], attempts apipay.attempt_write[], transactions apipay.transaction_write[], refunds jsonb, reviews jsonb, new_references jsonb, events apipay.event_write[], keys apipay.key_write[], entries apipay.entry_write[], OUT refused uuid[], OUT revision bigint) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.schedule_first_fetch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO apipay.jobs (kind, subject, tenant_id, livemode, due_at)
    VALUES ('settlements.fetch', NEW.id, NEW.tenant_id, NEW.livemode, now() + interval '6 hours');
    RETURN NULL;
END $$;
ALTER FUNCTION apipay.schedule_first_fetch() OWNER TO apipay_migrator;
SET default_tablespace = '';
SET default_table_access_method = heap;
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
    attempt_id uuid NOT NULL,
    CONSTRAINT transactions_check CHECK ((((type)::text = 'REFUND'::text) = (refund_id IS NOT NULL)))
)
WITH (autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.transactions ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY apipay.transactions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.transactions OWNER TO apipay_migrator;
CREATE FUNCTION apipay.settlement_of(t apipay.transactions) RETURNS TABLE(outstanding_minor bigint, fee_minor bigint, net_minor bigint, currency text, last_at timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN t.type = 'REFUND' AND t.status = 'PENDING' THEN 0
                ELSE CASE WHEN t.type = 'CHARGEBACK' AND t.details->>'dispute_status' IN ('open', 'lost') THEN -t.amount_minor
                          WHEN t.status <> 'APPROVED' THEN 0
                          WHEN t.type = 'PAYMENT' THEN t.amount_minor
                          ELSE -t.amount_minor END - coalesce(sum(l.covered_minor), 0) END::bigint,
           sum(l.fee_minor)::bigint, sum(l.gross_minor - l.fee_minor - l.tax_minor)::bigint, min(l.currency), max(l.effective_at)
    FROM apipay.settlement_lines l WHERE l.transaction_id = t.id
$$;
ALTER FUNCTION apipay.settlement_of(t apipay.transactions) OWNER TO apipay_migrator;
CREATE FUNCTION apipay.snapshot_spans() RETURNS integer[]
    LANGUAGE sql IMMUTABLE
    RETURN ARRAY[1, 60, 1440, 46080];
ALTER FUNCTION apipay.snapshot_spans() OWNER TO apipay_migrator;
CREATE FUNCTION apipay.untried_intents(ids uuid[], tenants uuid[], modes boolean[]) RETURNS SETOF json
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
BEGIN
    RETURN QUERY SELECT CASE WHEN apipay.acting_for(wanted.tenant_id) THEN (
        SELECT to_json(i) FROM (
            SELECT *, xmin::text::bigint AS seen FROM apipay.payment_intents
            WHERE id = wanted.id AND livemode = wanted.livemode AND attempt_count = 0) i
    ) END
    FROM unnest(ids, tenants, modes) wanted (id, tenant_id, livemode);
END $$;
ALTER FUNCTION apipay.untried_intents(ids uuid[], tenants uuid[], modes boolean[]) OWNER TO apipay_migrator;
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
CREATE TABLE apipay.access_changes (
    tenant_id uuid NOT NULL,
    revision bigint NOT NULL
);
ALTER TABLE ONLY apipay.access_changes FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.access_changes OWNER TO apipay_migrator;
CREATE TABLE apipay.access_clock (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint NOT NULL,
    CONSTRAINT access_clock_only_row_check CHECK (only_row)
);
ALTER TABLE apipay.access_clock OWNER TO apipay_migrator;
CREATE TABLE apipay.account_sweeps (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    round bigint DEFAULT 0 NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    "position" uuid,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY apipay.account_sweeps FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.account_sweeps OWNER TO apipay_migrator;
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
    CONSTRAINT admin_tokens_role_check CHECK ((role = ANY (ARRAY['PLATFORM_ADMIN'::text, 'TENANT_ADMIN'::text, 'TENANT_SUPPORT'::text, 'TENANT_ANALYST'::text])))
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
    read_only boolean DEFAULT false NOT NULL,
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
CREATE TABLE apipay.customers (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    customer_ref text NOT NULL,
    email text,
    name text,
    tax_id text,
    phone text,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    test_clock_id uuid,
    erased_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.customers FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.customers OWNER TO apipay_migrator;
CREATE TABLE apipay.dispute_answers (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    texts apipay.sealed,
    state jsonb DEFAULT '{}'::jsonb NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.dispute_answers FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.dispute_answers OWNER TO apipay_migrator;
CREATE TABLE apipay.dispute_files (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    dispute_id uuid NOT NULL,
    intent_id uuid NOT NULL,
    field text NOT NULL,
    content_type text NOT NULL,
    size integer NOT NULL,
    secrets apipay.sealed NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY apipay.dispute_files ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY apipay.dispute_files FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.dispute_files OWNER TO apipay_migrator;
CREATE TABLE apipay.erased_ids (
    tenant_id uuid NOT NULL,
    digest uuid NOT NULL
);
ALTER TABLE ONLY apipay.erased_ids FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.erased_ids OWNER TO apipay_migrator;
CREATE TABLE apipay.erasure_items (
    erasure_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    kind text NOT NULL,
    id uuid NOT NULL,
    done boolean DEFAULT false NOT NULL,
    CONSTRAINT erasure_items_kind_check CHECK ((kind = ANY (ARRAY['payment'::text, 'inscription'::text, 'card'::text])))
);
ALTER TABLE ONLY apipay.erasure_items FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.erasure_items OWNER TO apipay_migrator;
CREATE TABLE apipay.erasures (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    of_customer boolean NOT NULL,
    since timestamp with time zone NOT NULL,
    clues apipay.sealed,
    scan jsonb,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    repeated_at timestamp with time zone
);
ALTER TABLE ONLY apipay.erasures FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.erasures OWNER TO apipay_migrator;
CREATE TABLE apipay.events (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    type text NOT NULL,
    body bytea NOT NULL,
    traceparent text,
    created_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.events ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY apipay.events ALTER COLUMN traceparent SET STATISTICS 0;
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
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    credential_check jsonb,
    pricing jsonb,
    certificate_expires_at timestamp with time zone,
    certificate_notice_days smallint,
    webhook_registration jsonb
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
    body apipay.sealed,
    created_at timestamp with time zone NOT NULL,
    attempt_id uuid
)
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.gateway_calls ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY apipay.gateway_calls FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_calls OWNER TO apipay_migrator;
CREATE TABLE apipay.gateway_health (
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    currency text NOT NULL,
    method text NOT NULL,
    health jsonb NOT NULL,
    revision bigint NOT NULL
);
ALTER TABLE ONLY apipay.gateway_health FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_health OWNER TO apipay_migrator;
CREATE TABLE apipay.health_clock (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint NOT NULL,
    CONSTRAINT health_clock_only_row_check CHECK (only_row)
);
ALTER TABLE apipay.health_clock OWNER TO apipay_migrator;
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
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.idempotency_keys ALTER COLUMN fingerprint SET STATISTICS 0;
ALTER TABLE ONLY apipay.idempotency_keys ALTER COLUMN attempt SET STATISTICS 0;
ALTER TABLE ONLY apipay.idempotency_keys ALTER COLUMN resource SET STATISTICS 0;
ALTER TABLE ONLY apipay.idempotency_keys ALTER COLUMN body SET STATISTICS 0;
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
)
WITH (autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000');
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
    customer_id uuid NOT NULL,
    CONSTRAINT inscriptions_check CHECK (((status = 'SUCCEEDED'::text) = (payment_method_id IS NOT NULL))),
    CONSTRAINT inscriptions_status_check CHECK ((status = ANY (ARRAY['REQUIRES_ACTION'::text, 'SUCCEEDED'::text, 'FAILED'::text, 'CANCELED'::text, 'EXPIRED'::text])))
);
ALTER TABLE ONLY apipay.inscriptions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.inscriptions OWNER TO apipay_migrator;
CREATE TABLE apipay.invoices (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    subscription_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    period integer NOT NULL,
    status apipay.invoice_status NOT NULL,
    version integer NOT NULL,
    amount_minor bigint NOT NULL,
    currency text NOT NULL,
    description text NOT NULL,
    lines jsonb NOT NULL,
    period_start timestamp with time zone NOT NULL,
    period_end timestamp with time zone NOT NULL,
    issued_at timestamp with time zone NOT NULL,
    overdue_at timestamp with time zone NOT NULL,
    payment_intent_id uuid,
    collecting jsonb,
    attempt_count integer NOT NULL,
    next_attempt_at timestamp with time zone,
    history jsonb NOT NULL,
    last_failure jsonb,
    failed_at timestamp with time zone,
    paid_at timestamp with time zone,
    token apipay.sealed NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
)
WITH (autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.invoices ALTER COLUMN description SET STATISTICS 0;
ALTER TABLE ONLY apipay.invoices ALTER COLUMN lines SET STATISTICS 0;
ALTER TABLE ONLY apipay.invoices ALTER COLUMN history SET STATISTICS 0;
ALTER TABLE ONLY apipay.invoices ALTER COLUMN token SET STATISTICS 0;
ALTER TABLE ONLY apipay.invoices FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.invoices OWNER TO apipay_migrator;
CREATE TABLE apipay.jobs (
    kind text NOT NULL,
    subject uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    due_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.jobs FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.jobs OWNER TO apipay_migrator;
CREATE TABLE apipay.journal_changes (
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    minute bigint NOT NULL,
    gateway_id text NOT NULL,
    currency text NOT NULL,
    account text NOT NULL,
    amount_minor numeric NOT NULL
)
WITH (autovacuum_vacuum_threshold='2000', vacuum_truncate='false', autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY apipay.journal_changes FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_changes OWNER TO apipay_migrator;
CREATE TABLE apipay.journal_entries (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    type text NOT NULL,
    reversal boolean NOT NULL,
    cause uuid NOT NULL,
    step integer NOT NULL,
    gateway_id text NOT NULL,
    currency text NOT NULL,
    accounts text[] NOT NULL,
    amounts bigint[] NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    intent_id uuid,
    transaction_id uuid,
    settlement_line_id uuid,
    CONSTRAINT entry_balances CHECK (apipay.is_sound_entry(id, effective_at, accounts, amounts))
)
WITH (autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.journal_entries ALTER COLUMN amounts SET STATISTICS 0;
ALTER TABLE ONLY apipay.journal_entries FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_entries OWNER TO apipay_migrator;
CREATE VIEW apipay.journal_lines WITH (security_invoker='true') AS
 SELECT journal_entries.id AS entry_id,
    journal_entries.tenant_id,
    journal_entries.livemode,
    journal_entries.type,
    journal_entries.reversal,
    journal_entries.cause,
    journal_entries.step,
    journal_entries.gateway_id,
    journal_entries.currency,
    line.account,
    line.amount_minor,
    journal_entries.effective_at,
    journal_entries.created_at,
    journal_entries.intent_id,
    journal_entries.transaction_id,
    journal_entries.settlement_line_id
   FROM apipay.journal_entries,
    LATERAL UNNEST(journal_entries.accounts, journal_entries.amounts) line(account, amount_minor);
ALTER TABLE apipay.journal_lines OWNER TO apipay_migrator;
CREATE TABLE apipay.journal_snapshots (
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    span integer NOT NULL,
    minute bigint NOT NULL,
    gateway_id text NOT NULL,
    currency text NOT NULL,
    account text NOT NULL,
    amount_minor numeric NOT NULL
);
ALTER TABLE ONLY apipay.journal_snapshots FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_snapshots OWNER TO apipay_migrator;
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
CREATE TABLE apipay.payment_attempts (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    number integer NOT NULL,
    status apipay.intent_status NOT NULL,
    account_id uuid NOT NULL,
    gateway_id text NOT NULL,
    plugin_id text NOT NULL,
    plugin_version text NOT NULL,
    gateway_reference text,
    state jsonb NOT NULL,
    secrets apipay.sealed NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.payment_attempts ALTER COLUMN state SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_attempts ALTER COLUMN secrets SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_attempts ALTER COLUMN updated_at SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_attempts FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_attempts OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_group_members (
    group_id uuid NOT NULL,
    intent_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    request_key uuid NOT NULL
);
ALTER TABLE ONLY apipay.payment_group_members FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_group_members OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_groups (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    max_paid integer,
    paid integer NOT NULL,
    open boolean NOT NULL,
    closes_at timestamp with time zone,
    CONSTRAINT payment_groups_check CHECK ((paid <= max_paid))
);
ALTER TABLE ONLY apipay.payment_groups FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_groups OWNER TO apipay_migrator;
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
    outcome jsonb NOT NULL,
    secrets apipay.sealed NOT NULL,
    event_ids uuid[] NOT NULL,
    due_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    format smallint NOT NULL,
    attempt_count integer NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN outcome SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN secrets SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN event_ids SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN expires_at SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents ALTER COLUMN updated_at SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_intents FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_intents OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_links (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    code apipay.sealed NOT NULL,
    code_hash uuid NOT NULL,
    currency text NOT NULL,
    amount_minor apipay.intent_amount,
    min_amount_minor apipay.intent_amount,
    plan_id uuid,
    description text,
    reference text,
    metadata jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT payment_links_check CHECK ((num_nonnulls(amount_minor, min_amount_minor, plan_id) = 1))
);
ALTER TABLE ONLY apipay.payment_links FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_links OWNER TO apipay_migrator;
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
    updated_at timestamp with time zone NOT NULL,
    customer_id uuid NOT NULL
);
ALTER TABLE ONLY apipay.payment_methods FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_methods OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_references (
    reference text NOT NULL,
    account_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    intent_id uuid NOT NULL,
    attempt_id uuid NOT NULL
);
ALTER TABLE ONLY apipay.payment_references FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_references OWNER TO apipay_migrator;
CREATE TABLE apipay.payment_terms (
    intent_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    terms bigint[] NOT NULL
)
WITH (autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.payment_terms ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY apipay.payment_terms FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_terms OWNER TO apipay_migrator;
CREATE TABLE apipay.plans (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    name text NOT NULL,
    amount_minor bigint NOT NULL,
    currency text NOT NULL,
    "interval" text NOT NULL,
    interval_count integer NOT NULL,
    trial_days integer NOT NULL,
    active boolean NOT NULL,
    metadata jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT plans_amount_minor_check CHECK ((amount_minor >= 0)),
    CONSTRAINT plans_interval_check CHECK (("interval" = ANY (ARRAY['day'::text, 'week'::text, 'month'::text, 'year'::text]))),
    CONSTRAINT plans_interval_count_check CHECK ((interval_count > 0)),
    CONSTRAINT plans_trial_days_check CHECK ((trial_days >= 0))
);
ALTER TABLE ONLY apipay.plans FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.plans OWNER TO apipay_migrator;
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
    publisher_id uuid,
    source text,
    CONSTRAINT plugin_versions_check CHECK (((replacement IS NULL) OR ((revoked_at IS NOT NULL) AND (replacement <> version))))
);
ALTER TABLE apipay.plugin_versions OWNER TO apipay_migrator;
CREATE TABLE apipay.portal_sessions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    customer_id uuid NOT NULL,
    return_url text,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.portal_sessions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.portal_sessions OWNER TO apipay_migrator;
CREATE TABLE apipay.publishers (
    id uuid NOT NULL,
    name text NOT NULL,
    public_key text NOT NULL,
    fingerprint text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone
);
ALTER TABLE apipay.publishers OWNER TO apipay_migrator;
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
    attempt_id uuid NOT NULL,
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
    created_at timestamp with time zone NOT NULL,
    attempt_id uuid NOT NULL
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
CREATE TABLE apipay.routing_rules (
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    rules jsonb NOT NULL,
    revision bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.routing_rules FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.routing_rules OWNER TO apipay_migrator;
CREATE TABLE apipay.schema_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
ALTER TABLE apipay.schema_migrations OWNER TO apipay_migrator;
CREATE TABLE apipay.search_backlog (
    only_row boolean DEFAULT true NOT NULL,
    before uuid NOT NULL,
    CONSTRAINT search_backlog_only_row_check CHECK (only_row)
);
ALTER TABLE apipay.search_backlog OWNER TO apipay_migrator;
CREATE TABLE apipay.search_key (
    id uuid NOT NULL,
    value apipay.sealed NOT NULL
);
ALTER TABLE apipay.search_key OWNER TO apipay_migrator;
CREATE TABLE apipay.sessions (
    digest bytea NOT NULL,
    token_id uuid,
    tenant_id uuid,
    role text NOT NULL,
    actor text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    provider_tokens apipay.sealed,
    confirmed_at timestamp with time zone DEFAULT '1970-01-01 00:00:00+00'::timestamp with time zone NOT NULL,
    asking_until timestamp with time zone
);
ALTER TABLE ONLY apipay.sessions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.sessions OWNER TO apipay_migrator;
CREATE TABLE apipay.settlement_lines (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    settlement_id uuid NOT NULL,
    key uuid NOT NULL,
    type text NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    gross_minor bigint NOT NULL,
    fee_minor bigint NOT NULL,
    tax_minor bigint NOT NULL,
    details jsonb NOT NULL,
    status text NOT NULL,
    discrepancy text,
    transaction_id uuid,
    intent_id uuid,
    covered_minor bigint NOT NULL,
    entries integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.settlement_lines ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY apipay.settlement_lines FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlement_lines OWNER TO apipay_migrator;
CREATE TABLE apipay.settlement_sources (
    account_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    cursor text,
    can_fetch boolean,
    fetched_at timestamp with time zone,
    fetch_error text,
    progress jsonb,
    progress_at timestamp with time zone
);
ALTER TABLE ONLY apipay.settlement_sources FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlement_sources OWNER TO apipay_migrator;
CREATE TABLE apipay.settlements (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    account_id uuid NOT NULL,
    gateway_id text NOT NULL,
    source text NOT NULL,
    lines bigint NOT NULL,
    duplicates bigint NOT NULL,
    last_line_id uuid NOT NULL,
    first_at timestamp with time zone,
    last_at timestamp with time zone,
    covers_from timestamp with time zone,
    undone_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT settlements_source_check CHECK ((source = ANY (ARRAY['file'::text, 'fetch'::text])))
);
ALTER TABLE ONLY apipay.settlements FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlements OWNER TO apipay_migrator;
CREATE TABLE apipay.sign_ups (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    link_id uuid NOT NULL,
    token_hash uuid NOT NULL,
    customer_id uuid NOT NULL,
    counted boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY apipay.sign_ups FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.sign_ups OWNER TO apipay_migrator;
CREATE TABLE apipay.subscriptions (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    customer_id uuid NOT NULL,
    plan_id uuid NOT NULL,
    quantity integer NOT NULL,
    payment_method_id uuid,
    payment_link_id uuid,
    test_clock_id uuid,
    status apipay.subscription_status NOT NULL,
    version integer NOT NULL,
    metadata jsonb NOT NULL,
    time_zone text NOT NULL,
    anchor timestamp with time zone NOT NULL,
    cycle integer NOT NULL,
    current_period_start timestamp with time zone NOT NULL,
    current_period_end timestamp with time zone NOT NULL,
    trial_end timestamp with time zone,
    period_billed boolean NOT NULL,
    balance_minor bigint NOT NULL,
    invoice_count integer NOT NULL,
    latest_invoice_id uuid,
    paused_at timestamp with time zone,
    cancel_at_period_end boolean NOT NULL,
    canceled_at timestamp with time zone,
    cancel_reason text,
    ended_at timestamp with time zone,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL
)
WITH (fillfactor='70', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.subscriptions ALTER COLUMN metadata SET STATISTICS 0;
ALTER TABLE ONLY apipay.subscriptions FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.subscriptions OWNER TO apipay_migrator;
CREATE TABLE apipay.tenants (
    id uuid NOT NULL,
    name text NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    surplus_policy text DEFAULT 'refund'::text NOT NULL,
    branding jsonb DEFAULT '{}'::jsonb NOT NULL,
    allowed_origins text[] DEFAULT '{}'::text[] NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    time_zone text DEFAULT 'UTC'::text NOT NULL,
    CONSTRAINT tenants_status_check CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text]))),
    CONSTRAINT tenants_surplus_policy_check CHECK ((surplus_policy = ANY (ARRAY['refund'::text, 'keep'::text])))
);
ALTER TABLE ONLY apipay.tenants FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.tenants OWNER TO apipay_migrator;
CREATE TABLE apipay.test_clocks (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    name text,
    now timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT test_clocks_livemode_check CHECK ((NOT livemode))
);
ALTER TABLE ONLY apipay.test_clocks FORCE ROW LEVEL SECURITY;
ALTER TABLE apipay.test_clocks OWNER TO apipay_migrator;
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
    erased boolean DEFAULT false NOT NULL,
    CONSTRAINT webhook_attempts_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'success'::text, 'failed'::text]))),
    CONSTRAINT webhook_attempts_trigger_check CHECK ((trigger = ANY (ARRAY['schedule'::text, 'manual'::text, 'replay'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY apipay.webhook_attempts ALTER COLUMN response_headers SET STATISTICS 0;
ALTER TABLE ONLY apipay.webhook_attempts ALTER COLUMN response_body SET STATISTICS 0;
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
WITH (fillfactor='70', autovacuum_vacuum_scale_factor='0.05', autovacuum_vacuum_threshold='10000', autovacuum_analyze_scale_factor='1');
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
COPY apipay.access_changes (tenant_id, revision) FROM stdin;
01a2d60f-ae3d-7709-904d-39ca67db0477	4
01a2d60f-b7af-77e1-a853-42c3839a32cf	6
\.
COPY apipay.access_clock (only_row, revision) FROM stdin;
t	6
\.
COPY apipay.account_sweeps (id, tenant_id, livemode, round, started_at, "position", due_at) FROM stdin;
01a2d60f-afb7-74ce-8c3f-e429d3709d2b	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:21.981102+00	\N	2027-01-03 11:01:21.981102+00
01a2d60f-af9b-747b-a92b-4ef2b9f9f723	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:21.954607+00	\N	2027-01-03 11:01:21.954607+00
01a2d60f-af6d-7158-8a72-45d5517b38d7	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:21.912153+00	\N	2027-01-03 11:01:21.912153+00
01a2d60f-afff-7507-8798-47e22efa62a5	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.054318+00	\N	2027-01-03 11:01:22.054318+00
01a2d60f-afc4-7013-b0bd-972d10fffbce	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.00992+00	\N	2027-01-03 11:01:22.00992+00
01a2d60f-afe1-708e-bff4-85f61c427566	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.024657+00	\N	2027-01-03 11:01:22.024657+00
01a2d60f-afaa-7583-9254-455ad35b1898	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:21.968888+00	\N	2027-01-03 11:01:21.968888+00
01a2d60f-af82-71ff-86cc-9995f49100d1	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:21.937536+00	\N	2027-01-03 11:01:21.937536+00
01a2d60f-afef-76c8-8836-ea7efe868d00	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.03935+00	\N	2027-01-03 11:01:22.03935+00
01a2d60f-b00d-77f9-a002-fb47ba3fb889	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.082718+00	\N	2027-01-03 11:01:22.082718+00
01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.219412+00	\N	2027-01-03 11:01:22.219412+00
01a2d60f-b0ef-733e-aaa8-86c10d3aed10	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.314718+00	\N	2027-01-03 11:01:22.314718+00
01a2d60f-b137-7705-81ba-54decaefd2b0	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.375718+00	\N	2027-01-03 11:01:22.375718+00
01a2d60f-b119-704d-afc8-e48676db8c33	01a2d60f-ae3d-7709-904d-39ca67db0477	f	0	2027-01-02 11:01:22.347924+00	\N	2027-01-03 11:01:22.347924+00
01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	0	2027-01-02 11:01:24.233697+00	\N	2027-01-03 11:01:24.233697+00
\.
COPY apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at) FROM stdin;
01a2d60f-ae47-7244-b3a1-6cbfd6664c7a	\N	PLATFORM_ADMIN	bootstrap	$argon2id$v=19$m=19456,t=2,p=1$gFVmhdb5sA9b+XKhLM5xSg$d6O9VVjPYlFqi9xjIBpRorTeq0T1wVyX109p8YQrG80	-2136774331	8mb4	2027-01-02 11:01:21.723+00	\N
\.
COPY apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at, read_only) FROM stdin;
01a2d60f-aed9-708f-a950-21ced382d720	01a2d60f-ae3d-7709-904d-39ca67db0477	f	Demo	$argon2id$v=19$m=19456,t=2,p=1$w7sn8JegL1DgD6+gDNjaQw$B4I1mrH3ySRz3QMybBs+Sko1Yj1YaUjUw0VLjNpVyuY	\N	617083251	975m	2027-01-02 11:01:21.823+00	\N	f
01a2d60f-af26-7348-a6e3-ad076ae5d4ff	01a2d60f-ae3d-7709-904d-39ca67db0477	f	Demo	\N	pk_test_06hdc3xf4ssmh9q3nm3pnsemzw8253n62hhzw1j5w1yk3mqxv1hw	-1896985821	v1hw	2027-01-02 11:01:21.855+00	\N	f
01a2d60f-b7ec-70b2-87c1-cc6efb3a768d	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	\N	$argon2id$v=19$m=19456,t=2,p=1$xTbFJSJmm++LxucTi32TPA$l0qwDSGNl79IPQlqD3LGDRviiuOMO4O5z7QZdJbzd1g	\N	1260004625	qyx4	2027-01-02 11:01:24.19+00	\N	f
01a2d60f-b872-7271-8617-eb253a4e17a8	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	\N	\N	pk_test_06hdc3xre9s731gqxcjkmkgqn094526h43mza70ka5rh0h6fkkmg	-1072870923	kkmg	2027-01-02 11:01:24.21+00	\N	f
\.
COPY apipay.audit_events (id, tenant_id, actor, action, target, details, created_at) FROM stdin;
01a2d60f-acb9-70ee-a0c4-be97302737d0	\N	system:bundled-plugins	plugin.published	sandbox@0.2.0	{"digest": "sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d", "source": null, "publisher": null, "permissions": {"secrets": {"webhook_secret": ["hmac"]}, "live_origins": [], "test_origins": []}}	2027-01-02 11:01:21.15775+00
01a2d60f-acd9-766a-9c7d-e9e345830c4d	\N	system:bundled-plugins	plugin.published	mercadopago@0.2.0	{"digest": "sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba", "source": null, "publisher": null, "permissions": {"secrets": {"access_token": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.mercadopago.com"], "test_origins": ["https://api.mercadopago.com"]}}	2027-01-02 11:01:21.212357+00
01a2d60f-acf1-71ed-94bb-372987e69ed8	\N	system:bundled-plugins	plugin.published	wompi@0.2.0	{"digest": "sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368", "source": null, "publisher": null, "permissions": {"secrets": {"private_key": ["header:authorization"], "events_secret": ["digest"], "integrity_secret": ["digest"]}, "live_origins": ["https://production.wompi.co"], "test_origins": ["https://sandbox.wompi.co"]}}	2027-01-02 11:01:21.24314+00
01a2d60f-ad0c-7154-a275-8f47e0674cf8	\N	system:bundled-plugins	plugin.published	webpay@0.2.0	{"digest": "sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1", "source": null, "publisher": null, "permissions": {"secrets": {"api_key": ["header:tbk-api-key-secret"]}, "live_origins": ["https://webpay3g.transbank.cl"], "test_origins": ["https://webpay3gint.transbank.cl"]}}	2027-01-02 11:01:21.267371+00
01a2d60f-ad2f-778a-9422-96090606d35f	\N	system:bundled-plugins	plugin.published	stripe@0.2.0	{"digest": "sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa", "source": null, "publisher": null, "permissions": {"secrets": {"secret_key": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.stripe.com", "https://files.stripe.com"], "test_origins": ["https://api.stripe.com", "https://files.stripe.com"]}}	2027-01-02 11:01:21.294234+00
01a2d60f-ad50-754f-95bb-4d040d2b5db0	\N	system:bundled-plugins	plugin.published	flow@0.2.0	{"digest": "sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3", "source": null, "publisher": null, "permissions": {"secrets": {"secret_key": ["hmac"]}, "live_origins": ["https://www.flow.cl"], "test_origins": ["https://sandbox.flow.cl"]}}	2027-01-02 11:01:21.312708+00
01a2d60f-ad6e-70e7-9739-20b17275b6d6	\N	system:bundled-plugins	plugin.published	pix@0.2.0	{"digest": "sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837", "source": null, "publisher": null, "permissions": {"secrets": {"client_secret": ["body", "header:authorization"], "client_certificate": ["client_certificate"]}, "live_origins": ["https://pix.api.efipay.com.br", "https://cdpj.partners.bancointer.com.br"], "test_origins": ["https://pix-h.api.efipay.com.br", "https://cdpj-sandbox.partners.uatinter.co"]}}	2027-01-02 11:01:21.323345+00
01a2d60f-ad96-7099-aeca-83e98bb0eb96	\N	system:bundled-plugins	plugin.published	conekta@0.2.0	{"digest": "sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381", "source": null, "publisher": null, "permissions": {"secrets": {"private_key": ["header:authorization"]}, "live_origins": ["https://api.conekta.io"], "test_origins": ["https://api.conekta.io"]}}	2027-01-02 11:01:21.32318+00
01a2d60f-ae46-7278-acfd-0b1eb465e29f	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	tenant.created	ten_06hdc3xe7nvgk42d7756fpr4ew	{"name": "Demo Shop"}	2027-01-02 11:01:21.597525+00
01a2d60f-aebd-7083-a335-543b941ba5f0	\N	system:bootstrap	admin_token.created	atk_06hdc3xe8xs49cx1djzxcsjcf8	{"name": "bootstrap", "role": "PLATFORM_ADMIN"}	2027-01-02 11:01:21.723473+00
01a2d60f-af23-77ea-ad3b-6cb77fb5729b	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	api_key.created	key_06hdc3xev5r8zaag477d70pq40	{"name": "Demo", "type": "secret", "livemode": false}	2027-01-02 11:01:21.822946+00
01a2d60f-af43-70c5-9646-88465f44c244	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	api_key.created	key_06hdc3xf4ssmh9q3nm3pnsemzw	{"name": "Demo", "type": "publishable", "livemode": false}	2027-01-02 11:01:21.854827+00
01a2d60f-af7d-71ca-a798-85f3a8aa5c67	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfdnrnh2kj8qan2ysrtw	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 11:01:21.912153+00
01a2d60f-af96-71c7-a52b-03630d3059e3	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfg9rzz1pck6az9480t4	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "webpay", "endpoint_override": "http://127.0.0.1:27813"}	2027-01-02 11:01:21.937536+00
01a2d60f-afa5-72ce-8db1-06bfa618b2a0	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfkdt7qa9b9vsbkyfq4c	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "webpay_deferred", "endpoint_override": "http://127.0.0.1:27813"}	2027-01-02 11:01:21.954607+00
01a2d60f-afb2-74fe-b6f3-1b0c27e98c36	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfn9tr74jm8ndd6prrk0	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "oneclick", "endpoint_override": "http://127.0.0.1:27813"}	2027-01-02 11:01:21.968888+00
01a2d60f-afbf-7349-9ea8-6faabc3bb49f	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfpxtcx31zwgmx6w4x5c	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "oneclick_deferred", "endpoint_override": "http://127.0.0.1:27813"}	2027-01-02 11:01:21.981102+00
01a2d60f-afdb-7690-8fc3-60af8fb5dab9	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfrhr17c5xjwph1zzvsr	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago", "endpoint_override": "http://127.0.0.1:22882"}	2027-01-02 11:01:22.00992+00
01a2d60f-afea-77f7-ad1c-b6a4470b46be	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfw5r8xfzmgqv1rgkncr	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_br", "endpoint_override": "http://127.0.0.1:22882"}	2027-01-02 11:01:22.024657+00
01a2d60f-aff9-733f-86fb-7c46a0265e47	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfxxvch21px9zfx1md00	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_mx", "endpoint_override": "http://127.0.0.1:22882"}	2027-01-02 11:01:22.03935+00
01a2d60f-b007-770e-97b5-650d98281d32	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xfzxtgf1wr8zh2xyk2mm	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_co", "endpoint_override": "http://127.0.0.1:22882"}	2027-01-02 11:01:22.054318+00
01a2d60f-b024-748b-8cd6-cabd05517bfe	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xg1nvzk802zd3vmfxrh4	{"plugin": "stripe", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "stripe", "endpoint_override": "http://127.0.0.1:25072"}	2027-01-02 11:01:22.082718+00
01a2d60f-b0ad-719e-b01e-47938723e2bf	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"plugin": "pix", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "pix", "endpoint_override": "https://127.0.0.1:36623"}	2027-01-02 11:01:22.219412+00
01a2d60f-b0e9-7462-ab68-96aa2d9b7d78	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 11:01:22.279067+00
01a2d60f-b14d-7574-90b9-0a7246f37412	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xh6xvgb0dtakfcnvyjp0	{"plugin": "flow", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "flow", "endpoint_override": "http://127.0.0.1:23181"}	2027-01-02 11:01:22.375718+00
01a2d60f-b10c-7360-8eec-5116bc9d0dd9	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xgxxskxan8gv0gteqd20	{"plugin": "conekta", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "conekta", "endpoint_override": "http://127.0.0.1:21429"}	2027-01-02 11:01:22.314718+00
01a2d60f-b116-7672-b1b8-38b812d97860	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xgxxskxan8gv0gteqd20	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 11:01:22.32563+00
01a2d60f-b132-753a-b95a-bc77e1600ab8	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.created	gwc_06hdc3xh35r4vby8wj37dpwc6c	{"plugin": "wompi", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "wompi", "endpoint_override": "http://127.0.0.1:22112"}	2027-01-02 11:01:22.347924+00
01a2d60f-b156-7018-b206-d39206432dce	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	tenant.updated	ten_06hdc3xe7nvgk42d7756fpr4ew	{"allowed_origins": ["http://127.0.0.1:28317"]}	2027-01-02 11:01:22.38661+00
01a2d60f-b5d0-7712-b224-4c90ece669f8	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfg9rzz1pck6az9480t4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31627"}	2027-01-02 11:01:23.53152+00
01a2d60f-b5e4-7490-b4e0-cb3ee616eed5	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfkdt7qa9b9vsbkyfq4c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31627"}	2027-01-02 11:01:23.554068+00
01a2d60f-b5f2-702c-91b0-a9e95705454e	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfn9tr74jm8ndd6prrk0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31627"}	2027-01-02 11:01:23.56711+00
01a2d60f-b5fe-76d0-a21d-76fe44055643	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfpxtcx31zwgmx6w4x5c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31627"}	2027-01-02 11:01:23.579963+00
01a2d60f-b618-749c-9939-1403900c6030	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfrhr17c5xjwph1zzvsr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28281"}	2027-01-02 11:01:23.605697+00
01a2d60f-b626-74a3-800d-b86ad3bb21f5	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfw5r8xfzmgqv1rgkncr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_br", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28281"}	2027-01-02 11:01:23.620105+00
01a2d60f-b635-73ac-af16-08d6f100fe00	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfxxvch21px9zfx1md00	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_mx", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28281"}	2027-01-02 11:01:23.635297+00
01a2d60f-b643-7665-8968-f35fec3ddf26	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfzxtgf1wr8zh2xyk2mm	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_co", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28281"}	2027-01-02 11:01:23.649338+00
01a2d60f-b65a-7476-820a-406eaa1edfc2	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg1nvzk802zd3vmfxrh4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "stripe", "previous_version": "0.2.0", "settings_entered": ["installments", "methods", "secret_key", "webhook_secret"], "endpoint_override": "http://127.0.0.1:25398"}	2027-01-02 11:01:23.671646+00
01a2d60f-b68a-765d-b9fc-dd1c1e2b990b	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:34823"}	2027-01-02 11:01:23.717786+00
01a2d60f-b6c4-70a3-ab01-5feed56d10ce	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 11:01:23.778608+00
01a2d60f-b6e2-72ec-8352-9991fbc24cc1	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xgxxskxan8gv0gteqd20	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "conekta", "previous_version": "0.2.0", "settings_entered": ["private_key"], "endpoint_override": "http://127.0.0.1:25106"}	2027-01-02 11:01:23.807486+00
01a2d60f-b6ee-75b5-bce4-3c5824c39b62	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xgxxskxan8gv0gteqd20	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 11:01:23.821208+00
01a2d60f-b708-738d-a7a3-9ed358c25795	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xh35r4vby8wj37dpwc6c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "wompi", "previous_version": "0.2.0", "settings_entered": ["checkout_url", "events_secret", "integrity_secret", "private_key", "public_key", "refunds_api"], "endpoint_override": "http://127.0.0.1:24074"}	2027-01-02 11:01:23.845929+00
01a2d60f-b71e-711d-88f2-b9a83c4a036e	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xh6xvgb0dtakfcnvyjp0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "flow", "previous_version": "0.2.0", "settings_entered": ["api_key", "secret_key"], "endpoint_override": "http://127.0.0.1:20375"}	2027-01-02 11:01:23.86791+00
01a2d60f-b727-7490-a80b-328b3ba3dbd3	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	tenant.updated	ten_06hdc3xe7nvgk42d7756fpr4ew	{"allowed_origins": ["http://127.0.0.1:28317", "http://127.0.0.1:26543"]}	2027-01-02 11:01:23.875725+00
01a2d60f-b7b0-728f-901f-5011d2e06faa	01a2d60f-b7af-77e1-a853-42c3839a32cf	atk_06hdc3xe8xs49cx1djzxcsjcf8	tenant.created	ten_06hdc3xqnxvy3a2k8b1r76hjsw	{"name": "Shop 46ca45d4"}	2027-01-02 11:01:24.015982+00
01a2d60f-b860-70c5-8972-a5157c9a516b	01a2d60f-b7af-77e1-a853-42c3839a32cf	atk_06hdc3xe8xs49cx1djzxcsjcf8	api_key.created	key_06hdc3xqxhrb51y1shqfpekphm	{"name": null, "type": "secret", "livemode": false}	2027-01-02 11:01:24.189827+00
01a2d60f-b873-75a1-a556-10a22d05d841	01a2d60f-b7af-77e1-a853-42c3839a32cf	atk_06hdc3xe8xs49cx1djzxcsjcf8	api_key.created	key_06hdc3xre9s731gqxcjkmkgqn0	{"name": null, "type": "publishable", "livemode": false}	2027-01-02 11:01:24.210198+00
01a2d60f-b88e-7759-9616-c6ba09ba7560	01a2d60f-b7af-77e1-a853-42c3839a32cf	atk_06hdc3xe8xs49cx1djzxcsjcf8	gateway_account.created	gwc_06hdc3xrfhrd3fxaky9thp869r	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 11:01:24.233697+00
01a2d60f-c1eb-7055-85dc-5ff942742f88	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:37197"}	2027-01-02 11:01:26.630989+00
01a2d60f-c225-739e-9383-0089916fac25	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 11:01:26.69226+00
01a2d60f-c2fd-7109-84d7-4a71dfb5e7cd	01a2d60f-b7af-77e1-a853-42c3839a32cf	secret_key	webhook.created	wh_06hdc3y2y9rch17qd45frc44n4	{"events": ["*"], "origin": "http://127.0.0.1:14573", "enabled": true, "livemode": false}	2027-01-02 11:01:26.89584+00
\.
COPY apipay.customers (id, tenant_id, livemode, customer_ref, email, name, tax_id, phone, metadata, test_clock_id, erased_at, created_at, updated_at) FROM stdin;
01a2d60f-c3b1-76ae-8a90-49fb4b571041	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	buyer-1	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 11:01:27.089+00	2027-01-02 11:01:27.089+00
\.
COPY apipay.dispute_answers (id, tenant_id, livemode, intent_id, texts, state, updated_at) FROM stdin;
\.
COPY apipay.dispute_files (id, tenant_id, livemode, dispute_id, intent_id, field, content_type, size, secrets, content) FROM stdin;
\.
COPY apipay.erased_ids (tenant_id, digest) FROM stdin;
\.
COPY apipay.erasure_items (erasure_id, tenant_id, kind, id, done) FROM stdin;
\.
COPY apipay.erasures (id, tenant_id, livemode, of_customer, since, clues, scan, created_at, finished_at, repeated_at) FROM stdin;
\.
COPY apipay.events (id, tenant_id, livemode, type, body, traceparent, created_at) FROM stdin;
01a2d60f-b902-75c3-b095-0a8b5863ecf0	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01de030000075103ff0b3036686463337873303974773763346e3161356e67727a63793099070603620008fd09a8313739383838373638342e0303b40a033701058c07037e002f70697d00017f656a776578336d9003140362000f91031a49313030309503455553442264030cc0070f9803a805b90201c207020e000310160e73140f9a03ff37ff08323032372d30312d30325431313a30313a32352e333534b103140e3e0014343e0009470b0f28000360345a227d7d7d	\N	2027-01-02 11:01:24.354+00
01a2d60f-bdba-721b-afbb-b0e52ef7359a	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.expired	\\x01de030000075103ff0b3036686463337878713973317162787670336a6a7878736e6b38990706028900096b03a8313739383838373638352e0303b40a033701058c07067603037d00ff0473303974773763346e316135656a776578336d9003140362000591035a4558504952b90715323f0303360349313030309503455553442225000cc0070f9803a8021002025d03040e000310160e73140f9a03ff37ff08323032372d30312d30325431313a30313a32352e333534b103140e3e0014343e0009470b0e2800a0352e3536325a227d7d7d	\N	2027-01-02 11:01:25.562+00
01a2d60f-c32e-73af-9b3a-eb87a187ed66	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01f6030000075103ff0b3036686463337933357373747a3673747865337433317a64637299070603620008fd09a8313739383838373638362e0303b40a033701058c07037e002570697d00ff033064726262377a336e3671677939723133679003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03b202a316c2223a22c3b1616e64c3ba2037ee160fb2036cff08323032372d30312d30325431313a33313a32362e393538c903140a3e0018303e00095f0b0f28000360385a227d7d7d	\N	2027-01-02 11:01:26.958+00
01a2d60f-c32f-73e9-9d59-f682387e2aa2	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.processing	\\x0138040000075103ff0b3036686463337933357873796b37617379743133677a68616d3899070607710807000aa831373938383837363836310303b70a033a01058f070381002570698000ff033064726262377a336e367167793972313367930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc80708045401fc03357373747a3673747865346a666a6435616de2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe1039c02e516c2223a22c3b1616e64c3ba203730170ff4036cff08323032372d30312d30325431313a33313a32362e3935380b04140a3e0018303e0009a10b0f28000360385a227d7d7d	\N	2027-01-02 11:01:26.958+00
01a2d60f-c33d-7128-b363-f25b822dd508	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.succeeded	\\x0112050000075103ff0b3036686463337933376e726a68637633793964723462656e313099071ba831373938383837363836300303b60a033901058e070380002570697f00ff033064726262377a336e3671677939723133679203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc0708045901fc03357373747a3673747865346a666a6435616de6078173616e64626f7822e4020fed070e35736278b501075c007e337a30396e796d0b08065e0006120871302e322e30227d7603016a050f01049c020517c2223a22c3b1616e64c3ba203750170ffe070a4f343234320208116f363836393538080800ff08323032372d30312d30325431313a30313a32362e3935381f08b10adb001833db00042303085c1405760e02d4040a3e00091901097b0c0f2800027037335a227d7d7d	\N	2027-01-02 11:01:26.973+00
01a2d60f-c350-71b5-b105-6df804f42b83	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	refund.created	\\x0150020000075103f60b3036686463337933613172766263383564717730397831626763990702e20d132e5a0008f509a831373938383837363836260303ac0a032f010584070376002f72657500008876666138796a773888030277000fab07010aa203013902352270695700fc033064726262377a336e367167793972313367da067173616e64626f786c060b7c130a190f02540105f1037150454e44494e47c8090a180f5122717565751d010f1c0f27263330060405fe0808d10306490431555344bd000f230f1f1531bf01021202fd08323032372d30312d30325431313a30313a32362e393932160c0f28000360325a227d7d7d	\N	2027-01-02 11:01:26.992+00
01a2d60f-c35e-7376-b728-4a56ddd8c6b3	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	refund.succeeded	\\x0168020000075103f60b3036686463337933627373716464733839396264767036367063990702e20d0f910703a831373938383837363837280303ae0a0331010586070378002572657700f8036131727662633835647176666138796a77388a030279000fad07010aa403013b02352270695700fc033064726262377a336e367167793972313367dc067173616e64626f786e060b7e130b1b0fff0a323032372d30312d30325431313a30313a32372e3030365a223308040f320f3d2633301c0405140904e703011d0007890831555344d3000f3b0f2f0ef7005d362e3939322e0c0e2800a0372e3030365a227d7d7d	\N	2027-01-02 11:01:27.006+00
01a2d60f-c366-73bf-851f-fd5734b047a8	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01de030000075103ff0b3036686463337933637373767a31387a7a6e626b396332376e3099070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002f70697d00017f626132337866389003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37ff08323032372d30312d30325431313a33313a32372e303134b103140a3e0018303e0009470b0f28000360345a227d7d7d	\N	2027-01-02 11:01:27.014+00
01a2d60f-c36e-719a-ba8b-eebb22651113	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.canceled	\\x01e0030000075103ff0b3036686463337933647372736e656d627874786a34733868326399070602710a0afe09a8313739383838373638372f0303b50a033801058d07037f002570697e00ff03637373767a31387a7a6e62626132337866389103140362000692035a414e43454cbb071532410303380349313030309703455553442225000cc2070f9a03a8021202025f03040e000312160e75140f9c03ff37ff08323032372d30312d30325431313a33313a32372e303134b303140a3e0018303e0009490b0f2800027032325a227d7d7d	\N	2027-01-02 11:01:27.022+00
01a2d60f-c374-7364-be7b-cb427c29e5c5	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01de030000075103ff0b30366864633379336568737039666b767364313772616635726d99070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002f70697d00008f307a6734313971639003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315431313a30313a32372e3032385a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360385a227d7d7d	\N	2027-01-02 11:01:27.028+00
01a2d60f-c37a-77ef-8d83-49ececcc2488	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01fc030000075103ff0b3036686463337933663976797a33633339377065736b3134683099070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002f70697d00008f6e7a716b376d74349003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160f9f0332053215d273686f702e6578616d706c652fa707017900022c07125f12000af4020bf61409510b02aa000fb803bef60a323032372d30322d30315431313a30313a32372e3033345a22d90908461305630302be03023e004d312d30323e0009650b0f28000360345a227d7d7d	\N	2027-01-02 11:01:27.034+00
01a2d60f-c37b-7229-8edb-5c55c65c929f	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.processing	\\x013e040000075103ff0b3036686463337933666473326b337076626861776371346a6b7799070607710807000aa831373938383837363837310303b70a033a01058f070381002670698000ff023976797a33633339376e7a716b376d7434930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c713235387a703738e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe1030a057415d273686f702e6578616d706c652fe907019900026e07125f12000a36030b381509930b02af000ffa03bef60a323032372d30322d30315431313a30313a32372e3033345a221b0a08881305a203020004023e004d312d30323e0009a70b0f28000360345a227d7d7d	\N	2027-01-02 11:01:27.034+00
01a2d60f-c37f-7080-8d89-085ac07b5624	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.requires_action	\\x018b050000075103ff0b303668646333793366787238313363393131646330797470346799070642726571758a0013639e15037400c8223a31373938383837363837360303bc0a033f010594070386002670698500ff023976797a33633339376e7a716b376d7434980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd207080e59018c713235387a703738ec078173616e64626f7822ea020ff3070e3f736278b501008e7067637771676b381108065e0006180871302e322e30227d7c030170050f07040a059a15d273686f702e6578616d706c652f0f0801b500029407125f12000a5c030b5e1509b90b0335030f20048601f800f6033a2f2f3132372e302e302e313a3136383631a0160471160eeb01044403f8132f373963316635333739333939643137303962623365336566373466613266313522810407cd1939474554a10c0f87004f626669656c6473a50e71646973706c617991072b6765401702b701012f00455f6e616dfe0443746f6b653412127dd0140f47050af60a323032372d30322d30315431313a30313a32372e3033345a22680b08d51405ea04024d05023e004d312d30323e0009f40c0f28000360395a227d7d7d	\N	2027-01-02 11:01:27.039+00
01a2d60f-c385-764e-b3a3-e1003f4abd44	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01e3030000075103ff0b3036686463337933676e76347863783377343033796a6e78386799070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002e70697d009f337a686132367174679003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f60a323032372d30322d30315431313a30313a32372e3034355a22c009082d13054a0302a503023e004d312d30323e00094c0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:27.045+00
01a2d60f-c386-75bb-8af5-38a43f0923a3	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.processing	\\x0125040000075103ff0b3036686463337933677374767132716e37326a33793239336d6399070607710807000aa831373938383837363837310303b70a033a01058f070381002670698000ff026e76347863783377337a68613236717467930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540105d4018c6868337a78663638e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315431313a30313a32372e3034355a22020a086f1305890302e703023e004d312d30323e00098e0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:27.045+00
01a2d60f-c393-75e8-8600-c62d6022b60a	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01e0030000075103ff0b30366864633379336a647479683167307272707030386e70313899070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002670697d00ff0239737a6b386468656a67736671303568349003140362000f91031a49313030309503455553442264030cc0070f9803516f6d616e75616cbf07130f9503168173616e64626f7822bb0201c4070220020312160e75140f9c03ff37ff08323032372d30312d30325431313a33313a32372e303539b303140a3e0018303e0009490b0f28000360395a227d7d7d	\N	2027-01-02 11:01:27.059+00
01a2d60f-c393-75e8-8600-c6308b23387b	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.processing	\\x0122040000075103ff0b30366864633379336a647479683167307272723870387372666399070607710807000aa831373938383837363837310303b70a033a01058f070381002670698000ff0239737a6b386468656a6773667130356834930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03516f6d616e75616cc5072e05510105d1018c7170646666327a77df078173616e64626f7822dd020fe6070d025d0204c00303c00106420006ef0771302e322e30227d53030147050fde03ff21ff08323032372d30312d30325431313a33313a32372e303539f503140a3e0018303e00098b0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:27.059+00
01a2d60f-c398-7053-a2d4-732cc86efff1	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.requires_capture	\\x011a050000075103ff0b30366864633379336b3172353738706d656370636776717a793499070641726571758a0003ec0608060aa831373938383837363837370303bd0a0340010595070387002570698600ff036a39737a6b386468656a6773667130356834990314036200059a03f80152455155495245535f434150545552459206153351030348034931303030a7034555534422250003e6000faa035a6f6d616e75616cd1072e055701fc026474796831673072727170646666327a77eb078173616e64626f7822e9020ff2070e36736278b301065c007e316b3177736a341008065e0006170871302e322e30227d7b03016f050f0604a50fb513064f34323432f407116f363837303539fa0700ff08323032372d30312d30325431313a30313a32372e3035391108b10adb001833db0003700305d704062c001d39070109ed040528000e2f0109830c0f2800027036345a227d7d7d	\N	2027-01-02 11:01:27.064+00
01a2d60f-c39e-75d9-abf5-2688bdd25fff	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.created	\\x01e3030000075103ff0b30366864633379336b7374786b617a6e34743462766d6a7a7a7799070603620008fd09a8313739383838373638372e0303b40a033701058c07037e002f70697d00008f33767765386e71389003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325431313a33313a32372e303730b603140a3e0018303e00094c0b0f28000360305a227d7d7d	\N	2027-01-02 11:01:27.07+00
01a2d60f-c39e-75d9-abf5-268b80910cac	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.processing	\\x0125040000075103ff0b30366864633379336b7374786b617a6e34743572313438636e6799070607710807000aa831373938383837363837310303b70a033a01058f070679030e80008f33767765386e7138930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c3535626667396763e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325431313a33313a32372e303730f803140a3e0018303e00098e0b0f28000360305a227d7d7d	\N	2027-01-02 11:01:27.07+00
01a2d60f-c3a3-7165-aded-438a875330ef	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_intent.failed	\\x01b1040000075103ff0b30366864633379336d6472706262666438653538656d736778779907064a6661696cfc09a8313739383838373638372d0303b30a033601058b07037d002570697c00ff036b7374786b617a6e347433767765386e71388f03140362000590034f4641494cb7070c49313030309303455553442262030cbe070f9603800fc007080e50018c3535626667396763da078173616e64626f7822d8020fe1070e3f736278ac01008e34796367677a7063ff07065e00053f098122302e322e30227d6a03015e050ff503a50fa413064934323432e307029003052c13237b22a913816465636c696e65647e01f4067373616765223a22546865206361726420776173202200172eb8010e3d004161647669bc14736c61746572227dd00b0f6d043fff08323032372d30312d30325431313a33313a32372e3037308404140a3e0018303e00091a0c0f28000360355a227d7d7d	\N	2027-01-02 11:01:27.075+00
01a2d60f-c3e5-7366-af12-283851f0d9df	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	payment_method.created	\\x01f1010000075103fe0b3036686463337933776e73706462726a35307735337736737677990702a801132e620008fd09a8313739383838373638372e0303b40a033701058c07037e0026706d7d00ff023972383139766a7837747174676870656d900301027f000fbb070103e614014202882273616e64626f78f70501a602356375737100f8037035766178326d673937786d706e726738342f000226068562757965722d31222a02021200d4406578616d706c652e636f6d220a020fb911064234323432f80546766f6b65c80b03100001950102b80105310715315801011e00fd0922323032372d30312d30325431313a30313a32372e313338b70b0f28000360385a227d7d7d	\N	2027-01-02 11:01:27.138+00
\.
COPY apipay.gateway_accounts (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check, pricing, certificate_expires_at, certificate_notice_days, webhook_registration) FROM stdin;
01a2d60f-af6d-7158-8a72-45d5517b38d7	01a2d60f-ae3d-7709-904d-39ca67db0477	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052c087e01507dfc2a4ba6e30a6a8ffbc4e55ea114c701071aeb422d29dccb6a29c106fd69995ac1bb66bbe47e37c7f4b55daf53948564728812aab4af0a8ed11113b1aade641503369545a3e3fa1eb05fd35b573830e16753e125f	\N	{1}	9	9	2027-01-02 11:01:21.901+00	2027-01-02 11:01:21.901+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:21.911Z", "settings_saved_at": "2027-01-02T11:01:21.911Z"}	\N	\N	\N	\N
01a2d60f-af9b-747b-a92b-4ef2b9f9f723	01a2d60f-ae3d-7709-904d-39ca67db0477	f	webpay_deferred	webpay	0.2.0	t	{"product": "plus_deferred", "commerce_code": "597055555540"}	\\x011fc66052bd3e771c38091f2ea40ed1830cc2e99e7700a0b2d51db3a81ed5dccb8e59c93ccc0c7865c31c76b10ff857ef7d86c3b0e9b162971d00e67c3b766fc8641eb8792d7af6a4b9045a09f8fd8cc678744de25ec84a48d2807ea599753161148bb8290044dd0beb9ac7a048632e96fe641b0ee9eb58cb5718fb00f208611e46513fc60102df1399524add30b9d364210c1cbdaf4b13091d0ec7996baf20be0fdfd08a8009579ff330cb1859b07f73da46d9a0479d71c72f5c9b79d18bf8aa98b9403bdf54a8ff43dfbd239884d9c43b71a5dd7b24fb6727b5329f43f3df41b24a6ae54f44af29d9aa72d94c8c666250ee39158192ba7b77a0b813ce366a6c79e2977480a25f65d0b324f441c42c61e4cf1b3ac690df1d12aa35f8fcca860024928cb600bd1f634da21f07820100b492dddb0cc93146f757fdb354bffa13d7d90cd0a96813f16752	http://127.0.0.1:31627	{1}	24	11	2027-01-02 11:01:21.947+00	2027-01-02 11:01:23.55+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.553Z", "settings_saved_at": "2027-01-02T11:01:23.553Z"}	\N	\N	\N	\N
01a2d60f-afaa-7583-9254-455ad35b1898	01a2d60f-ae3d-7709-904d-39ca67db0477	f	oneclick	webpay	0.2.0	t	{"product": "oneclick", "commerce_code": "597055555541", "child_commerce_code": "597055555542"}	\\x011fc66052ac9d076d46dc5084cf120aad2b672eeea10cf6a9f403bc117726928c9fee4ad2249c8afe4e1e3e1202ebeacef286a5201b08c62438dbf0b9c2c4a9e2fffd59cf91dde0b05f5f1409ad886baa13d5fc89d2dd8d659436622468804c1b3a1f6327ed6ca74cf96de9b53dba18f2d2a54b3dcb809a254955e03fb26061d3c1677aa52cc5fa90c5df4331a0e80250751801f6c478f7cb61d973fd7e15b11ea796b896e5df66f94b4f5590dfbe92676c382803a296c70f5f5ac68166f9e73f0ec82d5a12b3f3fb90c8cd6350f591261ead6d1a8ff574bfc7366b265a2fe3ee00fe6f5894d98c90e3b6b20f89e1917f703db9947ece15f63d6541a37e5bc759996629f537d089a2993f39cfd599dbdabbbab9e1787412ec63882d8f1c3608a0f6f676ddb907849e6723bb01016f2f4852419a5d56e943301a38fcf5829690ed4038260ab66befbfda	http://127.0.0.1:31627	{1}	25	12	2027-01-02 11:01:21.962+00	2027-01-02 11:01:23.563+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.566Z", "settings_saved_at": "2027-01-02T11:01:23.566Z"}	\N	\N	\N	\N
01a2d60f-afb7-74ce-8c3f-e429d3709d2b	01a2d60f-ae3d-7709-904d-39ca67db0477	f	oneclick_deferred	webpay	0.2.0	t	{"product": "oneclick_deferred", "commerce_code": "597055555547", "child_commerce_code": "597055555548"}	\\x011fc6605289448177d5846dc369c32ba9151e6d711ec688d51fe7dace84dd9801b652c72f057f9cc01c10a1239128ce5cea704c6552ea9a68880d397fa83cca36437273f9fc54cdb0db7b9da1d5f0362e25423fbe5f8759feb0f356e7b93acac55c42506124aff050980e65b7d409fda772cabb2168eab19954073321895c02690bc4fe7b6ed2844578bfbfd2858a4fa435572c06f17489f669b34abf2c780964f065eb578a82843fd059ce84a7abfe1a7644960261b18ddc72d470365cdf2e3b0d5aedf3a12bbbf6eb1015bfa643f016c539f9a6bcfbf4320c32400c90f0e6f2fa2a64498561037a1a6d42f31a30f812ffed20156df33f3c31196a3ba1ba3677381c6e30cbd7b22b996976ec81b86f5f34fb0bd780343a92f07e392958bbadc601442eae31ccaf019d84674367dc01ec6129cb7686eb11428ab721dccf772f0a9a92d4b8ade5946cb1	http://127.0.0.1:31627	{1}	26	13	2027-01-02 11:01:21.975+00	2027-01-02 11:01:23.576+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.579Z", "settings_saved_at": "2027-01-02T11:01:23.579Z"}	\N	\N	\N	\N
01a2d60f-afc4-7013-b0bd-972d10fffbce	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago	mercadopago	0.2.0	t	{"currency": "CLP"}	\\x011fc660527a35f8d750b78b573e91235ff3ea34c43bb9722c8bd75e40c613d0e29e5be0c882d23ae095f25caf91e6a6f0a6600d3f25326b502ac34ff34802c066b2be7857b1447ec1a4a770cba1fc3af025f2fd4ee79cc216138291f3b54ba7da84959eabd043860998d3fb762fba7d471222472da3ff173bd129bbf65e3f39ca123a963bdc9af5d5d1d609b6038a9d81769715dcd4b7cbf0a45809a473d4051047f4d5f0061543d70205ddc181882c9506d5f9d0c1d27e85bc861544bef80f1f2f7b9c7d5da8cdec5321d2db841bab7a8a53a43ad66fac1609c7e2e6a3c9ba275e2d1f963663a69be6b83af7b19638570b7ce41de2d6f4f983b894b9f4af9895152e72d583d711f9e6d73f45868018e4dbf32c905fa193c9c791443fd381c6611afc71aa33b859937972bdbb19108d8e160b1a065f0e983a96b0bee52065f3e652bef84d1852698505f4345906331aacf9e6ea7ec19fe951d4d7808ebbb29c026f56eb3bbedba5486727c0dbe68a5c7fd046d83cf780960ec1f76a98e7c7c5d7d097f07de77bcaf2cb3aa103482d7e86c89bdb00bdb949aa500610c16ffd7b78298a72f065a1c9aed419dc1d8d180441651bb897f2a55a422debb5e011cd3c53b75d5ded8f6030762be828	http://127.0.0.1:28281	{1}	27	14	2027-01-02 11:01:21.988+00	2027-01-02 11:01:23.588+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.605Z", "settings_saved_at": "2027-01-02T11:01:23.605Z"}	\N	\N	\N	\N
01a2d60f-afe1-708e-bff4-85f61c427566	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_br	mercadopago	0.2.0	t	{"currency": "BRL"}	\\x011fc660526eee0874f9fd143eda73dcf31360904f81dc31f52544ab8983ba60c0859b57f5f192c8d85ca791f192c8f4c8b53d9442557e9824026dfc904b67e88f659cdecc66e28c8930e562cc401cfe7d9f211952d6f94773d255f245754210344e670c6332449b2a7dd76dd23234fb78f19e78e39794334713121dfb2f49f010e42fd5ec89da9951b20036144e18f42ddf4bb0d3cdb7f1c01aade3b07525a7bd1d161777a9688c4a344011ddbb926a68a2feeecdb125e15f5213ef7eaf13c9e5ec72a833e51cd4e9b5e790e791faf22c801d84f492595d912daee17ec64c705b325ff0906fc7010437011f47cec281e33bea039ac31e85aa4046615a4d65ba3c8ddb24aa0352859cfd755b1d1c8e84f9b2b1ea752925bd32b3aab62ce65bed35c0f1a290782728d37315906ed63e0d5a3cb47477f35ef75d4ba85d84bd5e422969854e6d79451163eb52a7f0cd65bc8cc4054c1ff65fab3ab46d461596882243aa72436b8a93b8dc9950e68956212223efcbd33374fc3e33808802854cb5818f60bc86fe245bada9d474955bce2a84a5ddf07db45a418b97952b9d5cfc93ecff43a005587ac23db3d0b93f73a84e825f051ff73578bf5e41285e4e4dfb955678538bb6df71b8592066b747	http://127.0.0.1:28281	{1}	28	15	2027-01-02 11:01:22.017+00	2027-01-02 11:01:23.613+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.619Z", "settings_saved_at": "2027-01-02T11:01:23.619Z"}	\N	\N	\N	\N
01a2d60f-afef-76c8-8836-ea7efe868d00	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_mx	mercadopago	0.2.0	t	{"currency": "MXN"}	\\x011fc66052e2d42af49e1f055009da9f6bdb9146e8c24835f38db39779ab420abcf9aacc1646f4651e69fb37697457bced8e2cd783e5c6a6d0f96454fad940f0d4dbfb2952ade35f437e3aeacb942a7b5233d8692cd6a47654d289c3c712212f626b3221d42390dca6bac94fa26d41abd7984eb00bd98ce65ad4366bf410d413ebe7e61e8de7f891987ee43bebd96d2da9bb43dd6c2b694db495b6b1e7d5f3b9652ae5948577822812272cf4642b833519b477a2ae734e1c67971df1e874cfc03c152c94de9632169ce16dcf4347c5fc0542d5a5aaf51b373fb9b86f15fef19b4cf4f7fc7486e3a568e4c62d86ff2335ab6258099aa0b4ea6f937b460914beeed392217caff960eb09712ac25139fafb46b0a3a583413124e9431fe0e5bca4e50212c4f8ff9c19bd7ad8c36178ef11499ab03152cd8069129746ce342adfdf32c7779ec5c952b2c4d345c4c759fa5124788c4ddc363bf0f41384612ca4f0258d1f348810ba115fec0e2b273d2d1011348514e4eb4bc11daba3b331c7cee8763d71ed6379c8287937f6885ca855eb2416ec42fa6dd7df3aafbf4a6e7d2ebad7edca01f134e69aaeba70cae149225ce566f483b6e2af3a9c80faedb94b0135fef3a109ffc79199ab5f47dc7c04	http://127.0.0.1:28281	{1}	29	16	2027-01-02 11:01:22.031+00	2027-01-02 11:01:23.628+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.635Z", "settings_saved_at": "2027-01-02T11:01:23.635Z"}	\N	\N	\N	\N
01a2d60f-afff-7507-8798-47e22efa62a5	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_co	mercadopago	0.2.0	t	{"currency": "COP"}	\\x011fc660521d44dc837facc0fbaaad8e5405b8868c69a2a5f7d54b47529c724c8e46dd9824e0418262b175fdbe06fc8f8ec55c5fdf74f186e1b3a09fd304190d27db52cb37ae3d615c7529ad5fa319f9a07532528812fef90b48f7794d2a240e679975a385fb86558f5b17dd52a464958556e7451afddb92becf927601f8727b4052c017b2b7070e1a03434d879f0461ac0d7c9b485bbc7cad363b9204875ceb750102609aa0f6a53a3aeac4a25546af3689af4759994a73911f42376566991c3bef5f10069732115c066bc4ac4c3a61ebb3511e0e32f9621f023899143e98893ccb58acd826dc2986a42a930b135a99dd9030089ffc20849976ab247be2052ddb6de1951700e77373b80bb6e49df6ff64e23659defe47c54bf82247bcb074e34adef1a32a989e8a9c56cfb1bfe7f3cf39c3e64c95f4c6a8f55245d4e61912008fa3b7eccbb272adc9cc8ef44a41137170107a4836dd48da4fcf497c945c27c1a3fa94e2e4022a9413e609f69d6ad28505a5df792f9ab224a33392491028521b4947f52cb868602abfa9aa00f4fcdcbc32f37419db8e07b928164098e95aa34e7e740bc21ef21afeb19fe7a3644edf0aa496bb3b89dba5f0f3f7871d98cd119adfb9a86bfa0d535c7a6f954c	http://127.0.0.1:28281	{1}	30	17	2027-01-02 11:01:22.047+00	2027-01-02 11:01:23.643+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.649Z", "settings_saved_at": "2027-01-02T11:01:23.649Z"}	\N	\N	\N	\N
01a2d60f-b00d-77f9-a002-fb47ba3fb889	01a2d60f-ae3d-7709-904d-39ca67db0477	f	stripe	stripe	0.2.0	t	{"methods": "card, oxxo, boleto, pix", "installments": "on"}	\\x011fc66052f38ba711f6d7f0d355548abb205c548d1c8408dae7917c4d5b163849fb718681d9f5468195fea3e97d558982443e5d0336c4f24973675d0ebe3635481a59c5251c9cd581629fb22267efd5d4d17772b7bc70eeae649e1a495a259be841ccccdb27bf34c0d3196445503f0575ca1675471aff2cb7077524049f93b33809573c51cd9ab2a6019d39a0447db52b51bdaabe65ca49d46ae37df1561b33018b143061f5c9ab2100ee3e0f49f3a63f6df8b2131fd18d82fd2ccb45eb25bb8df4bceb9fc75441c04279a68e86d52bc06aa06ba8541c25aed7033fd4ebaf54c131df54639a6115fc8e8c63c7b926fad4546969489ceeba8015dcd40c65bc3f948a950b02aaaef98027966ac3c06a61615c7a44e8814f4e82b7e50e3caffedf7977604daa2e456dedd197ed3a4b9068237a1a2e024e36363857532f24df1918290e0464d2b8e32b97c1a464774b734bdb6ddf18614238df659a366eef47e92308972cb42a40ad3cd36239ee4e982ff3013f001b34fa3101fafc0283f6c17985733c051891be0bcb320cf866fca9446f3a42aeb9f07c310b4c59c552aa1a5cb1610fc3161ad52d57af8eb2c42bdba1fe57650f0d6e639b65851b2254801bee43ec9faf9d81c3a4f10f6fcde2a77f40f33f3a0ed507fabbb0fb60	http://127.0.0.1:25398	{1}	31	18	2027-01-02 11:01:22.061+00	2027-01-02 11:01:23.657+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.671Z", "settings_saved_at": "2027-01-02T11:01:23.671Z"}	\N	\N	\N	\N
01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	pix	pix	0.2.0	t	{"bank": "inter", "pix_key": "a44f4cfe-0a8f-4294-a52a-56020eb156d7", "client_id": "Client_Id_demo"}	\\x011fc660520969d9a3450ab658222d77c45e8ca10a772095837539e7be5df6ff109be108e813f90bbf302f24270d14f8e0839ff5ebf01345aa67ed00c32a21bde3afff85617aa319f8cddaaecf258f0ba669c1c5717bdf6c389746b6e4e89ecbe5e45ae42134fea8418dbafac43a2e111c1371692f449c2459a8d0ff06bbe5147eafd2ce1771bf69dc6efb46ff7d18051a643c2c4a71a02cae2978809edbdca1a4df158247ab784d855beefe9636d42fb3d6dbc706bec8c0f6483243d782ee5524043d0c7492e93fe1e6474d46949369d542b260f3243fe833d62810b0fadc0863fe73cd7862e321448402af0387524a4b2b7d0eb205976d2f08b080bce0516211f1a68ec81df41c2c8a7d2ea1303060cb115759fbadc5239ee54fa6cf91529ce43997e0db2364cab6f930a135f794906f701fd4426844d81a9ebd37bf7f6753a252086042c64b809e5646e4055e5809a02e6816a292e3ae04fa6ad1fd7778f87789b12afa5170a4db96b7889ba3afabe36a49b9999437219676073a492aed6a7a39e4b37eed59fbf07a63d551cf8c7bc0590a6e72d36bd58f0316f35b6e6f9333dd6d51c639e2ccc630098569af542c92b96b6079bfd69b761b8392f13ffc1831d8c982173bf56e10575f9698a725bdf022515e5388e2dd2476a48547a44866bf7dd8b01a34a55c458e30192ef4c4df53f7ac5123b3a5a149a65a762b185357a2f6786079c22b7d02b19731c281063a23c98a33f2cf04e8988c99c536c0840bc05402bcac92e88282c19247c9a820d7b174ce1740491f1f14bd1f21101683f28412624a00d9ea4237e09bf2b8ef0563a72d51dde0a328f8812d734cd52e2cd6d759aebd944a3a58b4ffaf51d8a628f7af0fa9132e5dc51b24e6b51b3d39d4baeb40ecb50df951f25f1c836beafeda349c8b31ecf29e54c097355d10e2b64eab431c47911e27a096835d006b57b6931cd4a1019c61abadfa6f03ec7a1333e24aaf80814b6a939df4b4f76c7bb1836059c2a0dc198c20cbc14503a0a6a03c6269e11c530c6e9fb232362901be3e91484d90c39df9bfc5555661c65b75d6d47e548c0555a587eb25b815b8c1b2c9c6e2fd85ac58d029d5497d9617fd166ad7a4b060a4ad573c25bb260c230591891d67fd987c400c985bc00ff9b4309c27f714d83554146d0fc69cb2e9e5f848111b2b4c56b3f798850ae9617dd592333996cd7f3a412dfc0faeeebcea9b65936b18317c890e8b322462e03799280a40b8fc543168040be9542b02b116ff23a5ff68bc5d61ac65c69395a0326f21c93d8fb85ad1544361e992ecf1c4d230efb8f975ead3f3d8e284b0ca0319457f2f88fa81f4500ffec6acfe83759b4a08d312859ee0dc05f4686f2a417e7b6d25c242b13283d1832df11fe4bded6da6afbd0da9a7b26a92aa9ad65310950c791f6892962447c1c8fd4c7865748cbcc8c89711b813c66d39ac56c9373bc035853e0de5456a2c1c413f065ec50653938dd401885dc87ab1e0187a449f9ec277d2786ac0c6e15c039af91fb48b92ed2e480d7e4e41b79790a05fffe3b15ef337f8f3e90c42e5a7853f0c80a0ffa0e2ed8d8a51f61814e165d7ff171b2d08c65a7f94c4503e1e1a8445500ff546dab91cfacf1456214b40aed5135c770bfc22db8d48bdda1faef7ba62c8eb8f35ce82b88215641010459f101c73ee0b78d0bdc358e5ba42a42a515bd661702d399410d3c9392cfeb44a088b15682565d96b8b52c688d0c125deb92b19bf0da30e905a063f9343b638e6626783b80d3445c07718d78e6675150dd35c46797010f75ff10614e7bbae05ff0628aa29023642ec5c7fafb1faed611f4e6d8496e86d43c0380e6b6868c2c20570403ea309834b639fe4f04f449d2a4c7bb5dde44d38c4e8f683b8d91aacf11317f51501d78325d8be82e063d93c266e1886f9ca129be257477c60386b181d9e9dea107f3db73ebdc4050998d0b2667a065ecc3ea564f4b51aed4c5c0a125da3cfa292168e07ccfd249f4d9f607cf9c1202b82c2e08144e5afb71ccf7e9c324320324694c3ebed461c8a7663e371223fe523e653e52a7b06792847f910f02f29acb215d12d5ed57cfc103483a20adabb90b63547f9ac654fe7b4b96f3902f6af9dabcb80a616e00c8f597b72ee4bab10cec3152c827f43cc0b8b2cbc0370a5718046b8f439b21070532d75a2f9e0b1c3cf15085234e87682a16d61960e3188eb022e5e6895ac6a0fdee4c33ff57f13dbfc5d83383a3d648a30c7333e622844317bdb807ac1cdd1afaf1c6e3eee9a2d17cb08bc43b19e0e431af3731eb3d85df679f19cb0344463ae2462b0398ffa73d809136406ba848f6cd61bc38b856eca4cfb10090ae57a84e945ac07a0b9ea39889973cb20bf56d06d34eee901bc9c658b8ab41612829d3537680ec6e11281641de2cc7032919837821888fa3da799eb345ca7df2a0ddc847eb3a63bde83774eb20ecd49778ab30ca9ad2dc3a12fc3243e59b50019c455e96b0f06f57068d52524526c263cad721f53cf28d9609ccb9e6aa653ce632ad0da45d8c18fec94f15cd771060861e79a3bebfebe316f31da3137a90670d1a6fabb2296122ae3da7f909e36e7d590abb45369fd102d5d87fc9a4d22a9a0719484e614ea9537b8103c40c7903f6b0b2adcc4758a4a6df0c92aecbaf7724c87857ef8a808ee45c6a6e8de884e3735878c29c66142eec9017783010563e4270284f516bcaa2a58dc13207b5e9908ef9fba7e8587e0dc8406e8c27534	https://127.0.0.1:37197	{1}	37	19	2027-01-02 11:01:22.106+00	2027-01-02 11:01:26.554+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:26.630Z", "settings_saved_at": "2027-01-02T11:01:26.630Z"}	\N	4096-01-01 00:00:00+00	\N	{"url": "http://127.0.0.1:16861/v1/gateways/pix/webhooks/gwc_06hdc3xg79ss9eexzqjcnm8csw", "status": "registered", "message": null, "tried_at": "2027-01-02T11:01:26.692Z"}
01a2d60f-af82-71ff-86cc-9995f49100d1	01a2d60f-ae3d-7709-904d-39ca67db0477	f	webpay	webpay	0.2.0	t	{"product": "plus", "commerce_code": "597055555532"}	\\x011fc660520bb6d8abefaaee68ae5ef4c181ec5a82ccd880587e094cc60ee530bc866d5bb1992619f0ba5360a6945102fa85e3b4f7b80df7814cbe75bbc6191a2f217880bf064e52b8c193fcbd60e48242fe9630c2d3a44179e67c7f091740eef8be5c0a551ae5007e9da4c6c47876b43e0bf327e5c41f926169bb520cba1177e63463532cb26eb1ba098614c3f1ed8b42cffc5db421f374374a3ca7f32bbcdb70fcdf0bd57808b1bd3aee4a96b1ac1bf03b43d73285d5938a0096de6288be5d4fb8c83916b6ac03986100588ec832c159bafaf0551a8e94e9bbcad05a4d4f771a0a6f7b0d87afd1a5dd1b8508a1f67defff8a31da6d09214b96dec6f7386a3c86dc29161cbe60cfb105638d7eb75e80241387d848e03eb018aa6b35b4d840f767ab547ffb210af433f61e408b5f15bbd4d62cbb907c6e1c899acf3c8d7f0bad8cacb6142eb9f6af70dd	http://127.0.0.1:31627	{1}	23	10	2027-01-02 11:01:21.922+00	2027-01-02 11:01:23.517+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.531Z", "settings_saved_at": "2027-01-02T11:01:23.531Z"}	\N	\N	\N	\N
01a2d60f-b0ef-733e-aaa8-86c10d3aed10	01a2d60f-ae3d-7709-904d-39ca67db0477	f	conekta	conekta	0.2.0	t	{}	\\x011fc66052ec2840d2f0b81f534daf09cb4b23be8b43991d165bf4abc43798dcf04018fb66f6b13a2e30a4de8d731b2408973511d7271e4ebdb0adb7566ee199520ac11a6e1409d3ca1870cf91dfa16e95eba56d33473bf9c758f0b1cc3b888909bf64820926684969c675688edf98d37e74407c3cd6f4e6178903902501bd1320465b2285f075715c1f7cf593af6086af50e45c9d0e5b39cbd7772ee9e75f23856c31618f0c8ff7a88ae446d86bffbc98b7054aaff7f09b0973df9c9d150b763594e5242465b83bd49b964162a9534bfede69bd30ce52d7c823c58de980ea0e6e8d15e2d1f60e34fd64aaf36542509cbf9aac1d689a7a1e483702abda4782c53ed34ca746f5a4	http://127.0.0.1:25106	{1}	33	20	2027-01-02 11:01:22.287+00	2027-01-02 11:01:23.785+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.807Z", "settings_saved_at": "2027-01-02T11:01:23.807Z"}	\N	\N	\N	{"url": "http://127.0.0.1:16861/v1/gateways/conekta/webhooks/gwc_06hdc3xgxxskxan8gv0gteqd20", "status": "registered", "message": null, "tried_at": "2027-01-02T11:01:23.821Z"}
01a2d60f-b119-704d-afc8-e48676db8c33	01a2d60f-ae3d-7709-904d-39ca67db0477	f	wompi	wompi	0.2.0	t	{"public_key": "pub_test_demo", "refunds_api": "on", "checkout_url": "http://127.0.0.1:24074/p/"}	\\x011fc66052b89d9dd2f2f6b32498a0bfe452272223d78ab81fafd8905b66877c77f40db0967152ed963a6042baba408bd9f689293b7c917dbf7d508ab3f6f6236c346684077f7c21461c9808616a51841b315c58555cd3a9d267966e7bf6fe395a47d24ea9283269c55da8a0e70b9e3f163d4bdf21f4dc79a5fd8e99498b8d3b658361bd0cb17bf317d2af0f3dbef04318b184efd3e981b8d0ea3f152b0f3ec64ac68a6f9fdc0225ebfe39c97b595838c31add4797b2e2f72d10e108c750d45e001a337ce3c7348548cef57fc2a3828c08d4058d42d7487c62cb5f20db85cc6c2f3a6fe1b539e251a9beb82f5aea3b3c1f47dbd60fd3c4d8527eb051a8be80bea04bf5505611595164337b0caa49b07b7806bc6413c8c41394bb5b4a581d8a20c4aa5c5085bc491c575f3d810bb0ec3d77f5e522814c307869da4a14777423e11a2d51c27639a8f50d9d02da26e130b938ffcebc47364064dea5b211151103afefa64c51e1d953207f2d873589b0d7f16f04cedfbff87a4f244481024370a56f45ba70808441e1d4407ba7fea9eb1fa44b06eb7a8ac8b7ae7996cecf52cd89c42b531f3b924cadd04ea657e7d835614397bd403328974ee70e4b0cffe1aa4921dc9502cc7a4608b7e7122a9bc09a4b63a56f0dc6d6a5b5a03612ec2f656d051dedaff84f4e3f7ea7d8d300a0a1094f19f2797fd159c7db5cd10b3f9a82bfcff427cad3d9d2001d9e052701da440f866bd0b9c0252677608a10dec97c6280cd5618cfa8e8b10fa3228fee150b3deb050cb475ab040cd3d77c99150316001802ae6b19511a7485df1ff53e9f09e69a5eee8bd7c63af5417024abbd	http://127.0.0.1:24074	{1}	34	21	2027-01-02 11:01:22.329+00	2027-01-02 11:01:23.826+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.845Z", "settings_saved_at": "2027-01-02T11:01:23.845Z"}	\N	\N	\N	\N
01a2d60f-b137-7705-81ba-54decaefd2b0	01a2d60f-ae3d-7709-904d-39ca67db0477	f	flow	flow	0.2.0	t	{"api_key": "demo"}	\\x011fc660529e144744051845f75e1ae9554d14280ebba9df5dc9e66731fdee7784e93ca1e92af786446d3f79e13d29507c1ca6724e28b21f2df1b6a88292eb8924de682e99477743c0e16ba82f689fac87b920941c79b58ebe149a070e63009260db381b1aec4dc13366e1861ae76290de6510f99276e51adacb6aa62342ccafd25eed58c76122af07ef678e1ca722879c0503a06b960e754bea29dfd25cdd06793aa3162bcf9e1db1bc2273cdf26fc3787625440d6a46716bb9e0fd053182f5dc0f34fd47bfa4be8db5c96e621060ce7d2497150d60235070e040c41a55abf9bfbd70bb509ed55b868ecead7a57dfbdfd2d6e433e63	http://127.0.0.1:20375	{1}	35	22	2027-01-02 11:01:22.359+00	2027-01-02 11:01:23.854+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:23.867Z", "settings_saved_at": "2027-01-02T11:01:23.867Z"}	\N	\N	\N	\N
01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052225cf7a84ff996f8145a6729a19dc8471222929bf06f125b0b2f5b4edd39d240df2b480240b0dc19410a00264cddbddc46364a3eac38eb9df5dc0d271565f7fed989caf1c198ded0a6cd58d780fd48afe24b8705703129ad728e4328bba1fac42c6970fbe5e4da954f77a2c526994feb4650457c62a29605fdfbb8625c443c28f54ecc240ba395f02be95c93bbe913ffb882c3e6a6e0d18fa06e91dc3483a62d5034d4544240968dd384e3e3c82e955feb8b5f3acbd8dc722923a656ec281e0cf20133611b610fadd77eb3e881894e024a52a6	\N	{1}	36	36	2027-01-02 11:01:24.22+00	2027-01-02 11:01:24.22+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:24.233Z", "settings_saved_at": "2027-01-02T11:01:24.233Z"}	\N	\N	\N	\N
\.
COPY apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at) FROM stdin;
01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	\\x872c91ba479ab0a5309035a736d4e6db84ddd089da6893e2261829a2e8086ee8	\\x011fc660528d7d8659d674517507270f1464526689bdea03b0573732db653d3a57d250107af0b1f2d8d8feb8cf72e6bc780eeb70cb95e816f59f84e51904519192c3d2101f2b810f93f2f9662bd249a444cd4349e21e565e35ae5d338431fc340a6dfa77297aa799136f83f937bcd97876b190b3eaf792aeba12150d7251c690e4424a3617d8	2027-01-02 12:00:26.672579+00
\.
COPY apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms, body, created_at, attempt_id) FROM stdin;
01a2d60f-b0e4-705a-b81d-6e6987f719e6	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	49	\\x011fc66052b262e86ffb146552153f5bf3432776728ca631e11776106acf2a286fda3d1b1c40d2f94d72b7ae58b5e354a12ec8bf5b8213acd94e0f7176cc5a62d87903d5ded865ae4ffda13420a16a982249fbfac537e3d75ec0850b079ce5bd4d910efe485db1fd8b3a41cda2019fc74f8b0b48ea77203d597cf3c764328f649501949e0e5001e4e7fcb6a459b182075703087342fd10e470b83d84d98e85d9a9c9e158d5bbd4d7969ae4df598c50b22445d11cb1f181df437c6042bab7e5775d05195bd9a2d3c6f0dc5189952ff34ec31e4d64a8f6c0fa1cddfc8ac6c9ac971a4ef45b90d30c562afcddbf8b7799d120f70a175576620828db8cfe33e8d88ab4b81acf7f436e8347545fd9a59a63632bdf225b488a28d18a1f4ae72169555e5e070fd66c133014a52a5e5df000dc44501927b90cb6e32c143ca469c67695f6533691af7e722d7dacdb2770e537db2701c4d6268739496e23d04b35c7445ed97ab5c5d7dc045526545dc969bd823e05f49c8a476b6db9693fb84951dfbea37f1ab262ca5e0831c3c753511b6e385e9a63d4471b751c85aa940a043f023da7fc3002404107c6de5027dc46f8aaf086696dc23f923be8690531fa87be359cbde126ead4c0af691d3045c9b975c04c21d502a9db6dfb6041e3430547b8646c19cc09ed3f2ac92835d1705a473d4500a2f68e6d83986aa86a279a999361a425295e5d6378f8da28f89b69eb1a8bc7774c61bbec39ecdedce25c79254d6fd1103c87e21af59b27d39ac5e0b755fc9bf481472c755ce2f4fca5c3a861211729d34133ef694205fd056fdabb9ece20b176efb654578008d5824fb1a22dbe89ea20a62e47af58c6c5546bf905dbc662ff361d43f6adf33c35dfca659797ab3bd85558a66ba59d8b9ce77b1d5bb9b7f219d17b1a04aa6643023641f8c60eb1e2a6c5980960a7f0b064c2e536b68f34f4e4f7fcd5126f3d3bffbe990ba6a47cb8dd894e3a177c6ba9b8c63f1c10994df7a2a7820923d5a53e0e29f6c0e471d004f17970dfba34e845afffddab1dbb93466727d85701df65f0aade4577d24e927f0924b6c09ccffa6c3bae0b8bb7c5ce64930bf7f152ac1e96b682ddeb3303fdff73f3bbd5a494e21a9eb579bfeb5bd21b3684fdfd97d28f0f5bdc5c41455b741847f72b1ea53e31907c1a3c77eb5468542cc24ada85792b2ca256b9c34a768ace1a43d542335a0c2ebaa0a019e2c4d8a6633d8945012ef5b2def619153f6e3526872c84276f6eeaec683af918d30c3607330e8ff82600bd48983ea9f43906b69a6a8d4dac5137d089b9cf25325d6ba441a47e935b2c567a8da528f5e79787223168a7793751d0e51c4b40259f8ac3f6dbb4409cdacd965d7ada4d1e9e1f965cfd43f9763dae19467abd99ba08baaab75cf4052174acd8c7adce9d43125c88175c7214db38aaaefb318fa95952cfedbb3413e13341b95f52d9df418561fcc665fe4e560f6f0d5039cce122b03bfb1adba5fb8dfcdc0d8a3411f0b017337c3f	2027-01-02 11:01:22.278+00	\N
01a2d60f-b114-76a5-a007-6b2a1ea4f123	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b0ef-733e-aaa8-86c10d3aed10	\N	conekta	0.2.0	register_webhook	ok	3	\\x011fc660528806bee171f1babde662ae197955cac70e35ec24b52ae77f4df4479c3a22b62319f03537495e410ce4b43abfdb6bf29988902cd5b6099ff418d1ec11ab95dd90ec8f63aee44ee2a226389955278b6d24ae797b5c5a9d355575ffa12716dbfe7f35eca55f638595d3633ac7392737e27620689b55a99585cec8da8268ad5c9099c6c7c274a332a28e9a6bf76ae911d7625b3cbcf027c311d41ac51546247dd0d11b1ef65337529ea3ee34ad52940675be97100401d7986663b40db077d91da50132f770463bebc9a48570d8f4b162ec029705b17b271cc505a230eaa97718c544e68c35bdf1ac62dd1e6c5de7d3bbfd576932fbd9fe6664118090f9277b885ffa0949e7cf783c06d190d68f6a7f1003868ad411a049456193787ca9b4233fd346d887d62d1eea325437d8799bd20fc265118b1da2daab58da373081a13ff33bc8e8735130fe07c048a15bb98f6f5dca664acc7141d366658271547d0a6b47386748090437e3b46243f801c677f80663c4c988fe98e17063914c62087a507a75ec99bf5c0145ac0b205e28638f54de31d671ad0a7da20b2cb4812c71c953bbc992ec440180f2a0880be981a91bf23f0c46541192cb6d10ee19fb195fe69a663b371b130796e6abddb469e2b3442c7edabb52830cd34b2fd65e668827bd4a8910f71bbc1f1dbde5a2abc7a756a024e6b7e600200f7714ed567b2e9bc731cd7e86f0a8c93bc77acc6974402a538d6874891174f9584bed4d7bc12bf2bd9f07acee283443c2d7f5ad2229ffe4e096539d1cc30ddb828aa81ef79a7b1caddbc686aa3e432c8233295fe8801541b1a9fb173b14d50ef26cdd337edceed6991fd92002419b41859c29e3510547f15c4debea09ddc6993b44270b28c6c54576af9944efa86395d0c7f3335b1969842c373b4627fa722ee0438c0c3587f4e5e690210b87dea6e1997ae6349ec4e4d6db23ad4593a3945e3ae5d556c7840906bbd1b0181cd2de83dd8a1d93ad66b53e96b4b7eefe906c23f48c642139846fae28b0c0de390b55dbbba28ac19be114a654c79a0b06651d78a97a4518c0db4b20d3ced1f5647ba57be31fcb6a0d85987f3e592c4dfb959310f26111dbf488f99e4dd4557e1e	2027-01-02 11:01:22.325+00	\N
01a2d60f-b6c1-729a-98b8-7071dfc16b97	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	48	\\x011fc66052dcf4209f211ca59953f52fcbb444574d9bc190bf3a4b06b13534c936f9eb506ac3437b2b6f4a51bf0bac41b8e4c787cc3f62024ae0b347fa0c95bcce9ed502242396a89751579b06a4e834e4c1cfb240e5c1b41cb897fdf53fd3ecc3b7b31fba4b4ae9203430b6622e86c21aabf40c847fd2f58c3089818caebdde4c24ddf05453b7defd627c4c9a8aa36a913d46663fb02b3942a3ddff70a2f1a01b4ecd0077b16cca4040753d54f26b1c6e17aa1d58745d2d3284dc24717ec3dd88d9aabd788c5507f604b40ffeaadc6a010cdf8b928276de369d548bace026d4d6e4c73eb587eac01b4ea7be0cc0b42db1aebd9ee3b5c429b947dbf2e2446c5daaf11135886a20286e42c2ebf41a073fb4d61aaaeef81191ac4d7b6f8b38edd4f7189ff36a15cdab5cce08b8a2baa12807a3e22c37bd2bd92d8f9729fb083f6a9221f5605a44313ab968af02373aafa850d2ed3a444906652175a26b825dda19d69e4d4a381acc17e0401adc1b39ab684abbbf052880673c395024f4686312b7e7583f6cfe0657e970f80ddd98ec20d2039819f3449fb30d63f82896d36d5a696e5d05f4e6e467c897dced97ee7f7d16ada8f17963860ba9b0a5e1dd7a226bb6ec5eea90657bf786f326394b564be8b61005ad3c3d1968dadb48135414906b7abbef70e5e805a7e97634a44617a3c55b6989746af52ce72ab8755adb815f01581c1e491a1ebd5267b5876baebd0524e49b1cc7ed37bda96077f6b2d104d3efc9581ca19f28df98b8cc685e323f4b7e2db94342f936afa534b5b7d00bab02a899b586214c03f8f906d2b77b954e72f3e9c25694d2648c697afbbfa1ccd7aadf7c38051eedf54ae276601aca960c162eaf583df9198c11a838a896c4c9e382d0d8ea9645952640f377856a646f0c6771c43081bb4c106d7025679152824568102d3e51b5d6fba26cadc55b746eb17a5a2a22fa86115712b6869c41f4aee00a790691d3690254199336f3f728ae1d4de67ad7199fbbf7f3e0abcf00c8c5a98aa5700c81e66f84eb45039d4f4c0b9ea66e636d9e5e82366b1706e238d35a09d563e8e5eeef2b9e97cb49f316b1c154cf0dcae706a498b21e19908f16e2e37f99cdbdfc45afaedb3f86382ceaf535b9c9a2c0fe85ae2459abe965ccc91996621ae76771f74fcbe19d35c600863979af417b77d04f2a1debf767fbe1335503d4faf0981c1f11201a9942af1b128d78b9da4967ab05fea586e717b4d5cfe239b4274999bfcbf2bb120a5a28340f2c6de0c7dfcd6f6bec825aed59f1ff572723d7712ed03684a87a41daa85412794401ee52aa2025ad690030fb66c45699b7242994fc5b2a96e63684e4cb3ea8e5adbcaf26cdf6f2782cd83481a8cd55a93c44f549867a96a15b01052b1a5da73f8562ef41091ef6a1ad67ad78fc1c954449e8e63a8b9653a143a2cf671b9f3fc970707bdf7796a65b18b5ef875d6dd9d489d656f57dd41cbebade879fed51a014509e7bdfd4bd9f2329d4b3081f3503e754c4b3	2027-01-02 11:01:23.778+00	\N
01a2d60f-b6ec-74b7-aa53-f9626c78e755	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b0ef-733e-aaa8-86c10d3aed10	\N	conekta	0.2.0	register_webhook	ok	4	\\x011fc660524bf42e94c52b61aa9bfae00c1c32b53e95b963b66d7220a1f63abc6e8a1d10764e5d64db725801e746135fa61879083e934f8ee4920e3a6030e89697ac8e2755eee5ed8d6d0529f0dca286df34b296995b22f2e63df7c3647d6c857cd14552ba73484b02fc7c020ac5572b23af06954349fbe23a7d028db04da0d0bbf2e0ae1567e0cc2ebf34b4364b5ff987b4c785374da68a9bcf87ccd83efd600eff994f8c918aac92410e492c768001d269d89d37b5343614776793371c6b79635a0500190005f9825d521ffa43a7f597a2b6930aa6adc51e8e25432854b8daf6bd88088ff1cea235884b0d7e5613de26bb8b5e4758adca6131082deae2e0eac2e9bdf8dde49bf56398cf0ebd8522531ecc32c5ee52207b1e0f9fd478b407c0a5d119d48d8d8fc9ed6790ebce72debd66a5813deab8a4789da3d840389c32782affdaeb0d821c2f468b62454026ec53f97bda50b36878512de23a7dc908611608634ac1effb9dc679aa26786e5147e653de26862535bf452782b08dde036fde53bef8e7688e2ea4e0e92f7fc35976a6d6ff239e0f4cbf70a0f8a6fee81c27e5d32736a3fb14f2d285181bb2d0af1263b718e33ab00b85790946ec44613b182f4686016c876d2e22fc697cdd3d413d5d35a3d429076cc836c35654bf744fe67abb62fb1cfe6487e09890c972f4423d5950ffe88325a0fb84f428257fc07c21d69da922d64e7c0057f1291417371a15528fc78e523d3807838187d018f4806148bd3f359ac6e12af8a306b7dad42474f0683d035a3db1c8c075fdf46a9f5801de996fc1afd3a4d0f33076864b6d5dcca29d3dc1ccaec083a98f2d3c6cfdfb2cac09d8faa58644b86f4a3715d9c48820a3be07141e2c26b0cbe21145f201e8805f919a3f860b155911baa2f71e87960f62348f9792aa8cd22b24ca4df6a456b84e6bfd4af21cd51aaeb4e50d622ddf2c2e487c76ec84ad234a4a3a66136e435be46d7872f9159277ec2c0865694277cd716ad49af3ac5618189bd450181af26c01f0fafb2cabd94ab75609cde6e24f7e52283ff5e9e142bbe74a338a8f9392e0e856e9d19d86f7fd458434aeb2dcf9bbb81d4d7850e41fa978fb8eab08f8a8c624f1b8	2027-01-02 11:01:23.82+00	\N
01a2d60f-c223-7645-8f8a-eb27e9f70fe0	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	48	\\x011fc66052a3cf2b94ab897c2bf9720195442b141a32c02b2340bc919c901bd14905bac872b9084337b807f6b8261e09f07fd77fa8c8cb5adb2eb37018fcb0e6f0a01b7910a4a17725aa3e6c7dd8c433af86cfb43807c9b1a7a5b8a5635b1eea741fc8723208b7ddc9c6b2b352ce6f69271ca461e970c23b25f0e7bbf47d155bad27e5c83005dd985d9f92c9f469ebb52eca5df07840efdd128b83e136f20af4c9f174beef613c8c3c435772f577a4b5c35dd79c9d061db3f07f0e7cdfaec11ec4f019bbba1673bd4233716af7b8c5fe8a157c9a116e57105a7ae7c997746d94abf23603558886cb30700584fb8316e06ef0c72a28dbaea4ba65c63082ad8481a62c038a816296ea8c6861611199df57d2acd12cb77d983c5c731146d288bf94d8c511e0b7413b3a4e3f2215f7d21c104179535ede9c0e6a7c82d7e156d2f53948deeb32016d114da8fd79c2279d231318657eb92011a4c8e681f51205fd9b6052b7567e8a66c18f7707eb9f12a06a605074e2e4b8b66f23937e36d14bab5d06e9a2f2ab2c0b6c8676eff453b4df307982e899b57ab3c3531baf7c14e4e74d6b9588a9bacf069336b55f6adef61b9991fa7bd4859459a83c84dc276ddef89def526c9f8aa142005e559dc6496ad04b50d4e75ba3d2e76823d692a62255e9581a7a285f3f38f9ceedbe780224c6139874346af0b872d2c2cfc60774e88151b4b0db59e7b3dbf58f926cf2975662f7aff69753c931f4a21da539ae445dc3ce617f48ea2106a5e2347127083db052b17fd9e9198188965c05f0b759710f425593f4241adf30168bf1b810c0b45a42649b3e1876e939de8b09897b7bfe130a621a2613c448e67a5dfd39cd7e7be261e51cc1dcb87dba21e4029b0dbecf6dc667b3d573d8dd590026ffd95a8c5b9af7f27531816558ed58cf693808a401391066299a24176eec4ecf8e42a7de9c5cbe8d30d2f1087fae7e6c6e78e5555530cb96660551a74ab79bb8bb532ba67e66d9f5626becf78ee5cf71c249cbd013acf8c27c48f74a3e6a61e9553a9b9182639ccb0c4834acc9aa122bef33fea558a2d299ffece1677ef285a70f54d78af3bc59fba303bf6f24d3688ab2a15bee77985d888dec697b2d07898f7ab1e21447747a6aca8779a4e0c25a83073ae0d85172c0a059a120be11e09fb887c8e1c134b1126ffb46f2c498cb90b7eea1f695d4826815a0f9048a4a4f72848ef9baa4b789f2ad070d51c2af094eb4dfb306d135bc8d9c2591b0b9b2bc945da37b2acdaf03e6415678189e86be8909fe713f6f038590fbf0be9d97e0138eb20513584d6f23496fcbb15e73a7e75b9f3b917c562b7c8e043648a0afe2eb0a101c4a1baa9d72b5e545b4f8935bb6df8dc28fea53facb639439691c920b1fb49a09e746b33a88950ae18b4b0911e04d324e61e8a070912f7bd7589b1fd20f206f01caabdfc7db45356a4eee24af013c40a9f7167460727fc4f56e3f99784d08b7ef4bbabfb3a3fbdf1510d56e774313727de233760b	2027-01-02 11:01:26.692+00	\N
01a2d60f-c33c-7530-9332-8d703ac82e26	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c303-70b5-9fe3-a9af0f27011c	sandbox	0.2.0	create_payment	approved	1	\\x011fc66052bdcea667b0d2d644d508b1d2fe41f8148ab034fb3120fdac2a8ebf620a100b72410618b78fd55639df7462c2a2c99fa92aa694a567f6dc71c533646869e2b720827bb9fded149a44d575d9559b252df49ae0c959d67bbae6150d13577c4a550a7c459aa219d94e37c99770324df68e0f973d99edf62d59f5d3af5137669e2b13d5cf51dede0aa1831fb26d196efa2176388b4376cf3babbe30a93a3e5949e6a7e9953c36f2b7739112bab76e1b41544511d81a00496e00cc4e7eb9d6dec4862f36a2794ee106802d8a48b23353f68a0c6d95ec201ab69400c91c3c8863943b950734a07f4adda3ead59ad6d48136dddc30994c069102bddf83d55cf9d491382d164dcd2414664a85323ac398f392d0ec81860c17ad346bb1d50bd7d3ab9e294184e0c134716a0293ea4e11a2aeb1dc0d27b6b18b2c1d1afeec353f359f25c93855cfaf24a513dcb60b7dfb05d39de8f60bd86925a7d747ec2089b1d7b3caa9840552deeaf65b9cb130a5c74f92f51937f346e5baa244fe260a5ad8d5e5ed71e9c85e80112c8fc1398dad6a94119e905de563560764cc72dabd8b3af945ea45c0be8467a115cb3e214f178fc9a10d7256429e483a58895c08a0d151b37d2987855fbe0fc906ab6dba3df5d48e25a3c02a61fb4d688430c3f3183c67bb37ae65f1803f0b541962e11efc468fa09c8e4350500d8f2341dbccf39f3b97c522e11016f3420cb34e2eff5b47425729179e090b3565971b49375cdc3e2ced73d30c390ee327278493b370d4074b6ded9aff09c3853f04a5e5f6107d0098df6ba1b5549fdf12100a47ed614de2e321c1ed23eec42ca0b10e6880ba6c4a5e27136fbc86a2f30b	2027-01-02 11:01:26.973+00	01a2d60f-c32e-73af-9b3a-eb8927c9a555
01a2d60f-c35d-7308-a0cf-14b05993e965	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c303-70b5-9fe3-a9af0f27011c	sandbox	0.2.0	refund	ok	1	\\x011fc66052a11cf5d5bfe7080369cf2f776ae82b3be033befaf3e5b4a221fe042d6b5d7542f9b5fcbdaa3a4de803f77be0eeec180000670a9233c4721b1c18c648bea204ca0dabde1a0c5b1b7cce1f8fd5f890beedfa4ac667b7deee6face7659eed267d7dde4c0162ab6278c6f59476dcff6d51f6fbc8276c49b7c467fd5fdfa4f2da7f1fdfb3fc759e2d54056f0f815f25b440a26c6417bf2b98961c0226f08b41623b2fd00b9c00e52f0052ababfe4b5413c189d1854e87cfc32da1a00849c12bcbc7784ccd6fa509bc9f9afb336472df6af32b2154c7234a2fab335f165456b75c2fe3a05d6a2bab0065602e881c85f3a39f11b198dffd667649fa103699666d8c9f5ba3a39561897944a1d02d49072b7a1c0d4ea99f5770aa277a457729dfdaa279fc038b0b4757a63200ac5e7ac56485153ccfbda1ee0a8efac97ffe192e3f7842c610abbaf7a1dd82c35fdfd91f24ef14f223ac6213163ebc982e91b1751d3039e4ace63e2cd70e2c16583b26c4eebb15e92cf1426ab20c0fe23f9c1f18f1b7418368448e2e117680c8d13c257feaf40f1d57a300ca6527e1715cbc125ca4a384711780f050c7301f0d92a4f80d173fc7dd1e53d07a0d6426118ce5e4a4810385cbfc874b806d09ede2d78aa251911f8d49fe3e4439bdb24d3c2d7ce375e61060c1c81cd15f38e30d6dc3206ca8c5cd4cf00977f74d5b784ba3d01f82cf978634e8768a62b66039e1fef0a0cfca5b82ea3542e0bd70485123bf424156657420ce742280e8038c53bca95a084f8d26aa10f0ee3c93dc43bf64a16c649503c39f717d8cd3c7d8bc2de1474c84d6416bedaca0ff83d6519dfd61075aa7cf31d6c46a05dee967cceda2d4eda92bf3fef2c5fec63cb85827106440f6d04aaf695a3edd79f84b6aeb6ba360ba0d4f2b36edd3a20a4a20352fcac65f022449905a385cad743d3d52a59f9a552bea33925ae07689a6ff80b1427b19338a75e269709b01738006b341fa9e382a94ae1148855cc47bd38e006f0621694fe5d4ce4592389fd517210473cc0913	2027-01-02 11:01:27.006+00	01a2d60f-c32e-73af-9b3a-eb8927c9a555
01a2d60f-c37f-7080-8d89-08594c559cf4	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c37a-77ef-8d83-49ebfbccf4d1	sandbox	0.2.0	create_payment	ok	0	\\x011fc660526f8ce540dcafaf3a77107f8cbf0cec9176b1afbe5ca8de3d8b894bdcb6dc641b3e82ec00a8ae5b65792b3826076a33088b6dd0d4f7f0d235394a49efc376c00b588eac0d7171bd4d055946a68b37b04a1fc1879281fd52d2223736cb6ae3cb677e1045d65922a94a1bf0aa1ae5d98b4e714258a7d13491fa6e209c759697bf812ef244f5f387acbc0d34c64c2bf92befcf32311163383af69e250611241d71199bded186a1311981ce1833f620262df20aee1af603a3c63a40e90f9a7c10c49732807fb0ad70b823487ff1bfe6c5b57e6b2d224218c5e3509f2f5b2e1fac4327d62b06a0e8cb62dcd7d5dc4ffc069567da616f601adb7fa14fd4cfa17d88596b317db565abb8235159a1a506877af958cde5773559d2ed89f9de286fe7f8c8d115b1fcb72df9bd64c73762a8943aedbc7b6581083b6a3a0fb0a468af253d5444b8658724933a5d7d345a13794132c5c384138328b95f90c4ac5920bf9b54073b9c5f643dc98da8eea8a3f1d58a365502c85e912e9b6b9308536b69f1f848631c492777288854702acb05666d4edf332d58a71453475ca6211b47f6fd578455faa4898d8bce1ef91231a1ab05f3674de830d3f766ac16d4784a22b0914e23e2d75f8e77922ddc2bac981d86c75f5d0473b2caa0d78ccb11c2f20160d589a22fb3facc0d1ee813d0303271d020cdc3567649aae3f9537bc5f8c6c21bbb58bb0550b7f20782ef8b28fadac0edb94974897c3032c0dc0eb4c1db367f4a5573d76715ae3ae4370cd9cd1d1eb092d38e40e56ac375496eb7688ef70cc707be659abc5a771f9928faf116d086b69ab1431cd9982a9d0f10f017c8a7a6de8a98f2d01b37ac	2027-01-02 11:01:27.039+00	01a2d60f-c37a-77ef-8d83-49ee22a3f63a
01a2d60f-c38b-77e1-921d-c09ce4e980cc	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c385-764e-b3a3-e0ff1508d7d4	sandbox	0.2.0	create_payment	ok	0	\\x011fc66052e1766f1ca1da2d4510c8b916c3e134ae68ac83ca69db0507ce2387dcbec920efa5275d9002235ea2619067fb9985f049834b44dc9a1f66fbcc8a4f1466ea191dc76a4a536c4b8015c94ef710727d0f2e7cef7217345e16555ce08200dfa31704345aa47d4cfc95f618ab7606cfeff601b4e5162bf36a8f166a11c30d0aa4c6905cf5cab8becf795ba812b4d1b159e671b7e849c6821f11e62e3e2a93e3e245eeb4640880824566978d816439430844ec8b4264678b6e03dc4ed5452c0381cc483c8920155cb6386d7d4381b679fea0486afd9621ed6e18749765da3df42d8797dc2fbbbe619a025adca5f4d6d6d5a392c3dbd1c09dbf043bc664d389011af6468646c8440cd69be7fd3a4ffa41c024304453212f57f99fb0ea0dfce907ff6ad5c71ba94276825c5e78fec9aec197ccbd762ec306b5b73e3501e725dfe937fa247336249cd02848f2b454b56a1ca0d20b1b9eaa4c6518428419af1399d719b8325c0f6d3f6597c00d309e8c0d552770c9b13bf82e5c6abc5ca3bfed5ee3c4adfbaf03299907640f6c5d160f79602b9be046cfd6c8ce07ff4d26e533fd5b70dd6da87d8935b412686ff4f23bfc9c7616110d14eb25e424a6584f20773ea31b2c80a82b445626960ba45ff905efefb9a4e9dcb93ff238a00379ce221a4cf1035a15623f9b37208baedd9b91451d7942519a42e1b664358e5f04cf78c1cf654819ed0d6c68c2c6cf11071c03b7e6eeb5b3a055734e9b10e2486d93f2fbdc8b604c3e6a68a35d0609d02bb53954d4b933312067949007c53d739a778dd0c629f632844f2711048f5dd03f73f998940b56593897cf2305b28739	2027-01-02 11:01:27.051+00	01a2d60f-c386-75bb-8af5-38a311ffaf32
01a2d60f-c397-7257-a7e3-7ac5a38ffc6d	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c392-73f9-a1b1-74a197dc0589	sandbox	0.2.0	create_payment	approved	1	\\x011fc66052149a340707d24236a0af1607340d0dea23af88afe25b16d80403675021b56e8427c9126eacc79ec4d1d38c7e606f31b7a00cb8f24ff328790f8f1ac4f7ddcde275f5eb98d43bd1a4ef2ff77ec54745a6d21bdef6226eb8fdbc8df4beae97493b38b4feb3a995a940b790f755a730978ca365f0ee2c98b2c3550c0cbb0440d9686c8da288a1c7cd06d1ed39fc858feff3ec1755ade9f20ce8b366f98c5f164c5358d325becb8020d178041b30438691cdd5cea2b98c80c230753294076bf5f623a82623b652e5f1efa6b3073c185b323eaa8594825b6e1249b93cdc108268c536b806edd660b087a7d144946adac9f03154b279fe377536c2c3370f5eaa76bd737f9c71b1f53241a84e762d1314bcfa57cbf2bd0f05671930eb18b654221612c3cf29f5c0f2eedd4e4ad3ff72ad73a75cb131774fe8f27106245fa7ea2eff3d7f5e7c214763c743f67d53e7f674dd152c9d2b6552b6a7402594f72e2cccf965906d90b238d8cb671aa64d03055652046b27a5131d7e42e32a5ee8aeccb5cc425e141b9f38e746448bbe97f1d6dde5a9a89b18c44f560042165688885803e67ccc1e864aa66071c64e55b741b2711e1a5407e0a17064fc4d82528514d44865983d765769a5baa8d4e87e9541a29cadd698c20a5b1b6a3c1aed015402d359cd533dbeedcd743a3f6297a0c4b64cb8d3d67750f49a016044f2585cb72e207dce03c59bddec05ae967624462d0ac645c1675ce1783169b2c77b9f1b6086c51e346db63344a84c11c355d1fa5f8a63cd6ee1e9bbb6c7701b050df296ed032a10abf9c22c8b82bac9a5408922098d8cf9da9a65cdd530c4a78f119679448b381e966946d81eb769f9ca89655fb54573d9bf0a9d98b953b7fdf7aae26bb965e816abf39d8b9c70b1	2027-01-02 11:01:27.064+00	01a2d60f-c393-75e8-8600-c62f66bde2ff
01a2d60f-c3a3-7165-aded-4388e8ac1a37	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c39e-75d9-abf5-2687be3915ba	sandbox	0.2.0	create_payment	declined	0	\\x011fc66052452fa76a496910b2273c5dbd0ed582c35da5ecba868a0c6b8a3fa4610b5024ec90da4c22639359ca3f94d88058fe01e53ad207b1da9f15cdd25a3ceb6d1c9805087386a77f1c189f2dd12af7ca76eec9b573b34b6932d78525d13a12fe2b6a36bda8e4aa47c0fa298c82e0cbf30ebbee6cfb4efaf455af4dacaafdba415fd5f9d57d98cb2c1aa5920e6043bcd4680542fbbd8951378f48f196f6be16cbe4fcc85b29845ce27385c342cf58c18293a91cbbb675412733b434a115c0bf4d2a769ad9c1f238b27300f3b6403c320973ec77f0aad05ea2b8d2f13b544eb4e71002b31be43d071aadd5cd57447d9a9cdc5e25359a30878798efee96ca99797d8b8f90affaa0ec0a139c1ea1147281b1c97c6749578ca41ba9598e476ed497eb696fa45e5cd322765765130cb9d974311ff8cc19b2d38d0f4552147a75096b4da28458227ade5cc6f355ae6973da8ad66b18252418145eafb00824067eae304aafdcf51e6af58affec171216871e8f3925d72bbddc4cff4fb789b03474f0427478dbd2090162c805633babac1dfef130735328cfc3c74db3517721dc3d284dfefde6883298cbe03d534ad096983f79046b86bd8516959de0244e8c18d66b58afccd5e7f69c2445e92f8ce24adcf19091e9c9e8fe689352f037048ce941cac3bb86c8b0f02e8053b2dd1ff197f558919801ba0bd173c199c400be874199c84243fa2dc09e76e83fe4283a9914106d974f1eab62cdc8a98f8d7aea487ce638a0a66a15b38705ccb1a2c74a756e15c19c3d4fa6433f4cbefcec7f6bcac5a82104ac1135c47998a4672804cfc7efea92bb7604a2ca82f8e7ae5e841671c597d21eefd72dec1444d37092b258997e88489a674d7678aaa8527cc2c5683c2f3dc1fc04e5e4ab40471d91443835f066db450901be0269874da728527c34faf62b8bbb9beaf9d56a327cdd88dc15fb6b5f34f0c8	2027-01-02 11:01:27.075+00	01a2d60f-c39e-75d9-abf5-268a55be0983
01a2d60f-c3b5-70a8-a634-b29d311b1219	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c3af-7043-a790-3230e551aa2c	sandbox	0.2.0	start_inscription	ok	0	\\x011fc66052b0f703a378f4fd209bbd6c01933ac01512ab677a64901955fb67028e2c67db3edfaba6f368b4c98637f64c76ad0f2c2a8684ffbc84d1f2181c0538c13378b6cc546157a478119d8816a734ffa7b390d9a0cab583234dbe8b4f6a6ab754c483ba2f6e47b2658b5f8a36780ac91fed5899d890f117e49743af85cd7052b714c5ae86759edab726a4abf6b50ff53b675f11be38c2e13ef5daca749dae5f749accd61d996e350f9a2c1333b3947586122eab5e0392f6c47f501a4674fee0793a4e4cb80ee84db9a83cb6795157e6ad0b21156169c10f986deb334f28d7859167b135863dda0c76b5fea7cf17aead2670cb3ea1f8177d273fd78161a1cd59172625de367444b1f893dcbac4b5c0b9b5002bacd9a92ac690e82bb65ec45fdde3e3e74e9dda30a99008e1d47ce99de9c526686e482fd37f36e57e2f3ae6d811aae6a06f2f40388dcab6ff064dfa2694d52e19a38ee9e0d06d5b9d1dda0fdaeb08b226a0a8c6d3e9b7eee87adb7779c3886f50c02021eddfd06b7f01c1f2c8cf8a75c230068041ad05a7eec876e8deb84e8e74d0c5b5634e9734bdceb05668f1286afbb5001d8c60e95875415857d4d1c3e60515884e6e56a03579873c2a98c529cc5801ef579793e73dd1bfe4e8d7b9ceb3189a05aaf90180b7c0b081467b57b0aa8c50100085392cfe5ef29bb955c00f9775407d2db3614e43527d158e0b5953ba23b39200c56388a8d0a3abba	2027-01-02 11:01:27.093+00	\N
01a2d60f-c3c0-762e-a717-c32e8e197177	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-c3af-7043-a790-3230e551aa2c	sandbox	0.2.0	finish_inscription	ok	0	\\x011fc66052c9a118b9713a74e7e846ce087274b6e4d246bccec86654425e0f63be5b7f2b7106deceea46620a689cfeae18fab3da3b6573915c1e10f4575b549a2fa664f79a72403d6b7191938d0232cd30b887d89f3e590a1574be7c83a2783ca088600b13ed9e01b48802278778bae58e657618f33ec2f940ee2e3697e02b521d3a73e7fd10e0fc882ca999b44c0b88e777d4ef7a06a3fe1b431740233c4fdbdf8c94d55e2c62b895fa30371a47c529e21b2816a4cd19aea7a17ea62352b8a46a8b00a95375db13f7a0745a726a32c1550e59144b1a4149b8dd6e9a798e0c035386f7b407f4e912c35d252e646651e1b5b8f1f36e94306ffcc5afec4144529e7e0f1a195178ff8f122ae498ac53dff56e585481863e22c8f00f2b6e804373e32c18a861e542e8dd182cdb028a475811faeb1775dd8c24468fc642c9de20148de51ca4549a30ecba9ab152d335717b905a6fe5e244901766012c375054812bb774fa6491b0c8402bdf96f16be6bb99e0d84c1df6462cb90ab850d557a9e693d947458805b6153c3d76af5e206fdcef56ecb97e6b4caf876e550b12691576b15e6448df4afa06a06769708d90ca61ac19b050ed678fe46edcc9486dc5fdc98c14d62324bb7823cac53ba9776d2ac3f7d939f59297d60dc7706429f2a43dcf719054bd8ef81b9ea3e37ce7ef1f6f0b4b228b78f700f5a36ea850fc84bf1e67c271883f0fee87debac302617d5f059bcc0f1fe83bf9798b6a5ac999a62be84f80	2027-01-02 11:01:27.104+00	\N
\.
COPY apipay.gateway_health (tenant_id, livemode, currency, method, health, revision) FROM stdin;
01a2d60f-b7af-77e1-a853-42c3839a32cf	f	USD	card	{"accounts": {"gwc_06hdc3xrfhrd3fxaky9thp869r": {"calls": {"total": 4.996001599680026, "approved": 4.996001599680026}, "state": "up", "outcomes": {"total": 2.99880016, "approved": 1.99880016}, "fall_score": 0.0, "latency_ms": 7.198399968115241, "error_score": 0.0, "unconfirmed": {"total": 0.0, "approved": 0.0}}}, "gap_seconds": 0.004373993749999999, "last_call_at": "2027-01-02T11:01:27.079Z"}	1
\.
COPY apipay.health_clock (only_row, revision) FROM stdin;
t	1
\.
COPY apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, created_at, status, body) FROM stdin;
43a31203-37a0-e979-951e-d41b236b530f	00000000-0000-0000-0000-000000000000	f472b90b-ce95-5c16-21ac-17e3a063e247	94896061-1740-4521-a95a-a4e991d945b7	\N	\N	2027-01-02 11:01:24.007117+00	201	\\x011fc66052303f9be606daf2e062da3ee4b8f081de577916ca1f581aa1d934b474531e5df451248d9152f0191c916bd511cfba9f7647c51fb08fa84f4e7e26e12b689eb8099f03cf66f3ce827981e6502d79eb0392b19af143ceb7308766bcc9c1a56905c9ab39d5588fbd64dfa932c0264a9f93daf5af5d36df8c9f49c6a008cc42fbb5c1c0b7f260b630598b1b0478576b9cd47391eacc46d17f38a9504c83f7605f8b08a9b6f903aa06e790e17ded049bc0eadbd67afc3c2b1760ac5afdc3ab5745ad334714594e7330f8cd6a91404c1464df9dbc65a03ca7cc24f63426fa78b93635d69bea61025f1d655c79eb534c8bae6b842bcdef08e7abd64cc9dd1c224563c855750de290da241dc35c20d882392e287f1e4cafc6b38f9ca5d3c0beaeaf8ae417608a299e4d37aa08882d979720f11d2b2ca2a27bd6056e9300d94683b61f4b9b57ab88f382f0741cdbe2743d69bdbe4aa3d9dc46e79b739fd4708d168c23a3f840e4349e49b080b1a0a77edff1bc27a65d3b2cc1397b1b0c46b7a2bdba1f56cda0aaef1e8aea341673
6792786f-cf1c-2aec-5336-a590b56d1487	00000000-0000-0000-0000-000000000000	f95f8511-6c32-cf2a-dc93-cf4680507480	a23530d4-6a12-4631-879c-e591941dcccc	\N	\N	2027-01-02 11:01:24.022267+00	201	\\x011fc66052c727a8d574145f984bccb74d6dc4d794b837d32df446361c05a6b0348e4281fd3ef3e6916ff0ec625f4beccd834a3000db5460c7a302bdcfd75bc3858aa9d46fe25cf6263a3e9fccb640f82268f9634a96720f8af0b031cde19e435fa1912f8f8e4cfce070f32889906007f51ee00de12daed94e25e23fa6b32a19cf958daf2d2cf1132a30c6ecd7d258d3938d3e4da37907f66e7236b87dfe56df3c582a4a17e84a1e2f90e8e8546f70200cf8e16ff7b58392ac94252afdfce0a5d86f4b972dd1c636a8246825b12b0d0607db6f7a3513c57d7668d867ffc745c6617e7c65e739c72bb2f523f871900bb63e954a3ad2b6541300b651b51a822f97f2cb8a3ff64ce4edbfc9671ac5523dc4dfd6cec602ac7e51bf187083a6dd11f2bd7af911af86a8e618a88f82d8423a45416b6d004569be000a9d00a1c56969dadaf06c00bf221932ade8e604c9902e8d69223937f2da3e5ca760cbd734357cfdd2c06ca118bcd481f60baf01fe878c3b826ef3a744c4aadfea7e02b30bf86c9fdaad2405379cea3a4f9a32e4b7a31a0d0e8512c201adf3ee74a36f71265c87f869aa96ae490de3ddc0f754e4bb6fbefff068827623c7b0ea5bc80a4131f1
308a2f4e-5d0a-a7a8-d093-a1327e6662ee	00000000-0000-0000-0000-000000000000	dca03cb5-bf34-3477-7496-77093071f0d0	49b204da-f4d9-40b8-bfa3-e6e39616b46d	\N	\N	2027-01-02 11:01:24.206943+00	201	\\x011fc6605228d53ed2c7b9386783ff957ed2b1d02b941c3088e14918234058199d9b6aea33c59a56c946a228e9bd3873d1ced346b5cb9e7eaf1a1edc5b02d0691057d8fc724715197a721dcf2577d5532ff1fa9e039cd1a9bb5ea92cc50c810c7179d62755cde80188d52168058e99e3da6e39782705d49e9d8613eb9c85efecfbcaa5e5324881ecd356d27157ec52372010cae59e4ba081a89c68acb29c8546ff8120813931b4ec121a2cddbb2c1d544f12bb2c26180aa721fd78203924128c32a45fe4758f83598f6f6fdcd0ee605d8ae3bdbbbfcc521cce3deb9c809d6d21f0769e792779edfcaf358ef26f99b36816f7f24e0002346baa94cfd811d9e33123c42f38624821b1f703e87e0e7bd32eb1b4c483cacf46e5ae0cda944316da1e384f476597eac78acb340e7bd0eb5824f5c59d38fed0638d97f0b76f03fe56fddee0c996981bebc1a3406a3959e2d05ebe9f3c168ccc2996521ad0686e0966ca454d087d29c2e3a831767916bdfda86260d5e820440b8299953238db7c0fd692cba85a147936559a1163419fb88e901527b3eae07c76d8593bfb3456a99d7c4fd8fff450c26cc2bfe2fb943404cd3c9652017f8df371bf1723762168c36ea5357d47ade4472fa4c86ef2cf5ca1c70c40a7320fa963359a90a061428f9abdd5b3db37e0d03253aa3411606ab97e34b94c284c280c99d8c40116e149bc57
b55627de-5319-1278-9522-cd1ace37a70c	00000000-0000-0000-0000-000000000000	3ba33ab6-2952-79b0-f41a-6e51965d615f	70e66920-2875-4e91-aa78-90e899b750cf	\N	\N	2027-01-02 11:01:24.217794+00	201	\\x011fc66052418fe2583766e38cff7b6d16598638d9c341522d8a0d82702507103939592114cf282539c6843e98abb14c151316d2ec4415c6f518290cecea59ce653e9eaca44368c0c2f6f1e7d924719d5946e6e6a3fbe0b2765051fd1069478c3a098022d900862231aa5a06077e49c2a7a558d191f947c17b1065b949257485dbf0d41b657922422a4069646eb5874a7a7eb0e19af7d995a5f8cd653f5eabd85caa86fa8955618849143eba223d76f9d5d36e930908e9c5d3972b5744930d9580a0c13f21907b431904b5328cb3e37e86f1ac21c0b31c03034def9994025ecfbefd4fb607849c6859401b51523eaeb7a645ba834999cbee3ef3db178543d7c726ee0fb6ac13465139686db523251a42fc2e92e58f23f434d2ef51bbe733719240f610461b880042a6e317f1f83b45c03444dd4eff7a4e4ce6115dd3d37c4efee424fd0664176c6c48141b64402c79fd25e4d0446a2318db37ae119cbb98a9781cf3693518282dba75ff0f689c45dceede957e168b53585151b5d2d655c0951a0a0fafa003df80b38906bb9a24b9b10f14100cef7803909b14b4249d1dd95bb05d43f9c0a182d19bc23bef088c5258ebeaafb42df33507d66ac04a550eef421c6c3c9f382dbe2aa9b443cb0318768587149bbfdad5e98b22c792227997438cb8f92b4b2e6fe4d64611a26fd0799486e36fbefa6cae5736344f50b30b343b88d2852c1d79f016d1adcac0bf9a366fa6b1c216d1b8f31386ba6817ba7f432d026b98c02c374977e799bf229df1da57c21a2c90f4f8aab5c215ad919abefed27362730465c2700a03aca5e870f4b0376397d11a9cae12bb83a0704b4222a9666a6ff65578086d1e2b9d4d76dac0054d00b8a931fcefe3f1d2475fff302e6520ced8dc3e1ecfaac345d364942a002c7ed8c67ec40ef137d5c13e4d3813ab7081b36c63b12b0c62e53f2f0d7efab42f246107c8ad6bbcb085b130ebb3e36d5bc984aee97fb2e091b1223f681d347884fcf463d2b72b5623236488ee1feda269bd82da603dda9449f7a13ce4babb14d1c2322e3a96e512f78ef5787ef6f243932cef1eb49a3d4b111f371524f81050260aaf318e26ebf7b4bcbf80b32d24ec5bd86cf756acaefdf08dd306205cf2f49fffe878284689a52e2987aa8c4161095508f469fd51ff515ed5f17913191dec04e695d21bf221139817066a0bd3310c46f86fd6307ee59363c9dbfda7f22a8a7fa20b3cb5d0b7faf14fe2b8d2628ad80caa
7a4c1720-aaae-6a67-65c1-c2242a71166c	01a2d60f-b7af-77e1-a853-42c3839a32cf	16bdae3f-2223-aa5d-ce29-171fe94a8dc0	353dfc41-4c9b-40e7-8843-2d59a77c65e3	\N	\N	2027-01-02 11:01:24.364919+00	201	\\x011fc660524bf61d6c8b8164e9c7753ecf194980c491cd014d97e9eb0e3ba8ba0c36811870aa63e3effbdf00a08bb75d482ac9882d9952524ffd53bd12d28f1118f8c2c33347004b2745978ed60339fe03ed8f4e22ba11b105d4bcb0c4dec66cf6c3f82368ac31c8d09d681c4e2a5e58aef9904615626f7e0e7cf3e2ea0c025e4b810ef820070fe6e3e4b2115584ac44605bede7e48f11e002873a3b6b2255bb06afe3866e3f0b4c3156379f59e7fd9741ed5190fc278a03274ea0e2e5346001d830cad43bd9d08e9aabd57e9f3bed31a3df080ec4d5619e52666b1003575c23d188931b6c9f0bf02bd64aa6be21bbf07d8c3c33371275d567a106a9c6f1d4f4d36ffcaf286d1aade5db64f44f5ebbe117e8847d8147f890b11f3d6ccadf52c6b5321b7f6aac6e3e58ca617d5da4235b43d8f4a92ea91bacb3780a9ee55982c30c3bd2b71939a024840f94192d246e654b38e1f47871076bb99b636c58e61efa9102c31bed155cde33335e41b31de01784dc90618d0d3963317ae38f4d2eff4f3cc64b3e6769ccc94be926232c485b6f6a69568cefea890fef4b08f6c9c6081678c19ac54b72f39f2d8e1a09d0e0779589f3f2ee960812f629e29332fd009bbaa120069ef79a89be5f7cedf138bfe1dfbc13a4e492e6a0c82b9c2b67fad6dd87cb404675f6bf4edab99b3bd12f21abac670c2536a36747e635ff9d33a85a5d865e0e1e1b3a0992aea7fc8626f867f65c10246bb88c09529590853ab6625c3e2a7534de6e7a651f1e4a5078f79a508815fb4593c78bec915ed0bc469f6629ea602344a581b2cbb019a2fe35d1b7f5c3480e405d01c6dc70ab4d2180ea455d9764d6a8bf5ac50cc6606ec164a1c5eb8bb268ed9ef0a70960ded5a29e3474b8169deb172dcf256cdcfc91b312bd773e52e3833ee1c0ce79591a13dabff87ea97c79c6ed412bbf9ea18582d09f3536541efcbbccad74bb2e7b34f383be8e8af304ae593a1fb934953c7f6a950ebc286d461faa3b29dee910cb4ed8556f68b8fee69884048674ed47d112374a2d97069d96e4946a7c3c054ec9e2627e85a70f5f35fef7dd9847631e2206f917d5f506564052bceeaaee2fe9fc590ccaeec5daf8fd28150a3fb5a660402b7ee18fd63e272d8fbe5783945b036cc4951a25d500171b215d1046e85fa158dd158c93df71625a1ca309a87a6bc8dfaab7708c4fb1330ccd225f74f15b219c90d0555abe0d23bb10ac679aae9fea2ee6103d31db8cc1b0f59ccf88d2c650ffc4edfd129a2c93a884de20c111cd0dce3e43c10d5f9ab7c4716ef28c74329923981893b441933c0698bf7c16b807dc253924aaadab2f948f99cf8f794efd7f5d955e95ea11daa51c97c95c6274dcb244191fb21fc8ba15d236706b21b65710efe2480b5d62501c94976cc0701b6ad6550072b2eba2b47debd5411061ab862a0d80a1d00d63f379253f99b77ab215c258907c546c50f03b9dc70fdf03043459bd2a943e8e28f3ecdf1e886542236da0b949415074a1b171f5796647a44f7246f7164fca94c7930b46cf23ffc4332f88746646045ce01d35197ee4963dfa8ad83e8022fe7b9b7a284ba7aceea4583b2289c33fab96a77128d25cfbaaa641de2d5f58ff46c52f6abf73f4ec1688ab065e826621fea1e735b5a6e5929204f3325dfec48a2b85f2a2712913f91e9231e668369692416ac514314b7820
2dc69f94-c49f-b89c-8760-22361b5ccc54	01a2d60f-b7af-77e1-a853-42c3839a32cf	02f68778-b764-2b04-861c-536a831f4769	f3e18f09-8009-427a-bf78-61f36ddc5077	\N	\N	2027-01-02 11:01:26.89584+00	201	\\x011fc6605250a75fb3fa2ecf3788c5ea2c653bcfd386cb78c782f18005d7b16a6515f15832bde306086ff3b70f98ab501b23a44a7fc584cccd4eaf653cfbfa34429ad5112f8f51411ba7e7625d574dcc2917236acc137f463758e8bac3d640fddf0866936117040c6ee5a7f17d0eb18e3a5810e430bdb75f7dae9250fceeb0b6c3898552407267d4870172eda41e8097c6d844216ec224fb7151a5325c1080deecc7fbf72b6c29bca07520e5e7d77fd2d7be95d85083c8d079c9dcfe7a9c1cd45467d295acb06a8896edebef3490bfe46451b796df17e2c4a8a1270aa6493b393ae76a1b4c6fad27b3d4e78bc970341026c35ca001ac2780d37cfca0de7fddae28a21b17fa5db5caa39834fbdb9eb5a60ffbdab569051fb98959177c3c97e3770884d0ed909ab98b7b58de67aa76679e267bc35a2124de55946473c6c88894ba20592994471ba535db22a386410144f0d4ff7138f2ae509fd0b98a4e2cee25663f7f34b3bea64c5cca5c6e726d9b94088006c9c5dd2736b4a4c3aa120bd658cb64899a01665eec7e45c7468e0eaf076e0da0b3c6198907bcb628e83882bcc746c16afdc246af5b63b9ad0e4213afa6c2970bad2d3edf64f2c7c514f6f20e903e16cf804b23f0532ff256e1c0dd52886984cefe0a9435263a46f28e3cbfb512d0e05c743100ba3c8b9053b27674ea01d211b97912a5af0cf331221837b3ff00f7e9272089d82a4d22c8e06b50
d16a5105-20e0-8664-a893-2db997ff784d	01a2d60f-b7af-77e1-a853-42c3839a32cf	8f9ce6f3-1d6b-c1bf-94e4-a8847b7167aa	068ec380-be5f-4d79-9298-f5a841427ea6	\N	\N	2027-01-02 11:01:26.965608+00	201	\\x011fc66052c589fcf7cf1bfaaa733a951c6a944997a10866a5f05f8f37c2a70d1a75a7b19cf5334c8c91fb25ac72b8d08a6d50a5f2eb622af8dc3d70a92dc486975058a966ab7b04d74ed9dc5f027b04bf79b121aed784088d56b148ce7d97aace40bf17d0e8e77264ee9a217aacf4ff37fe731867cd82695c03b7fe3f376d9baeb43fb964ec9652cdfd2d333529403b951fda55b95b2107ee4c0e63eba0fdcb70a9ed6e460fd361e3d69f40ddf51eaa7d585f97fc385e9f00b22e51bfa72b86f7d8d00635089238730ed85bcd7220f224c7bb91854eaf5983fc3460eca000c59cf8c6b7763df40dc9e5415629fd59f757064cb31bfbacb698f981e3d25054165c64a1fd3cbae97180ffd3b28aa80203fcf23ffe9353bf07468316ac9ba02fd5c703daf52957e93dc7891a2e8992c58e6f84aac34fd673e47fcbba4e52c08c3f31152e7de1b325d433eeeaf41d8c5ddebf5d8246642eb1b290676f1ec7d2d6967b7266cc27f6b0f57cfd69ad8fa4aec5310eb1c447de6dfc227bcf64aa872061a0633d430683125f76e3d346164357c6ecfa421979620dfe037b46f06ba984b243691c088bc314af7afd1e5affdf7d4ab6b21a66b1aa9ab08caca68220d44cb8b82bf2f45de45d8a1d6f8d394cd4f556f40f7e08bbded986dcbc353d209ee2bdbfb5217d59226ae69c3f3a558c8abd9aa6530471313c57dd1e5653d247325baddd98e4d14031fe3f6bd291e3672a22b9ac1d718cbc17664fba535a123acc06bf295c5f40f0a5afb02695725b35ce8bff0eacbea076865cf3f8b80ff3b9f43a9876d979b7c2b7d1de6007162bbd2d0a39ae273d3e628f4565f9f17e47449b4bf09811aa77592ef767723623e2a94a4b5844b6d33f1513c6242f82a011c524f9ed0f2a6e1d741834357de0627abd8e1fd36bf943334dbc5cbe9f936ea661888c696cffdaf225c77d496e82cde9c13e70071419a4d49bfe1dc26b6702d6cca014365d8f759f96213eb26dc1fc1bdea36f1e7ab8a505ce48a639e7cf9ddd8c9161cc207d027118d38b19d91fc141e9c4b2da177df0941aae2c167be73f71feb15876f0481efc1c7e1e62c75d3d3c75f8b0a4de4196d0578a9e54e1066a3c99dd10e9631c76c9c3b39c5e87608f9025103613608855a286c2cedfd664970ad5eebb31c0720abe2d99265a47be3eed2b21ee6863fb54dfcdaf56d0249cc71c9f2d56502b7fa059b467ce6548b64c47dea36ed7178a37b7a3b876eaa3fb81fc2f8cae4488dcc96582ba52eab9ee5e0745654522398f13ffa946ef84c6f24e32ca88eb129a3fe7debb6fd9ceb237605310cc9b9b1d78199f5145f53ec6ba4210b8ec76844e5929d438fc769146f781267e72cd00a7c93f498d917eea94ee62276bcec51690b42aecdfa4ae10cc2a79c6d179b466d7786135a08957a66632acc40d7408f971a6796278dad06ed99a9333c84eb02594d61fbb5e9c334bdf02d51999807aca60c4ee2ebbde05c9f5927a7ece9a155f84bc6c5384f9f84fe9d3e26a83389a1575d03f7fd6e6ce85aaaa67557c53330e88941bfff75e20d4e75118e28dd2aab7e9fda807cf6d0558cd194096e284076dab77835d1bd412289f07a931bb9f9fec8ac8b564650723cb7aa08dd158b2766d594da04cba8966f181f1236f2905bb97dd66ecf9c482cd6ffb18cea9075fda9d5bbda77af51c0a40f2a9770a377e7b57f28cffe0940a41a2bd879e67b4ad017d664348ed5f91fb4582c98c475be86bc40b17b95a815894fd6e4f5c2616a2059f7420fe82988f5304b06a7e1162ea76e7c1ef8c01baa104767cf0549a43d1c6fb282fb94688062fbb5cd87334653d5c682086610ce68cc41ae65f15acdbef76e826c91ecbc1485d41fc5d1c07fa695698e2ee0240f5352a848fbf0028d08569db2ecf639447cf211f174bf99778e560bf6a9791083624ebadd82cc6260bbe1efe69c046622be54fc226a3ed5b0f09357e02d81592d2e04f2db145a2bc9c5a58d5854e68f10510bf312acbabcd14b232bda8bfff7c1825f7cd1838992149aa1053968be95b19e3480672830196a17c008c5ef29a174e1fa218ee6c98ebd213e43fb3b02c1420c47e6b72b46ff1fa7cd582ee54e5ac6f8703ee3bbec573691fe11f63bdff
f5d9438b-92f0-a1ef-87da-d33cc45ec572	01a2d60f-b7af-77e1-a853-42c3839a32cf	a3e101fa-6a30-d86f-87f7-96bc0a0d307f	ca9b0805-7b26-484e-8dbe-88563af63713	\N	\N	2027-01-02 11:01:26.984918+00	201	\\x011fc6605258289c84d03a7dde113a939f7ba7a0bf9082e30d938ca7ae00ecbc44d559e7039421a1e61dc3b2fd186f25287cd5493530cd8f2778fd746dc8c9527eb3ff38ea742dab1ed93f372c7d0f6b13d172fb849db50e0f61295e7ff3c31603cdb99f83cccc7e897078c9e484303663fb8d5492604c1346d661f90763fab7aef6b1c136d643927de1cc31e348898dddc8f85dcc6bb9d3e86e2b420fb1a7fdd86951e70995adaa6421763097e43a580dedd34c12467b92efd67b2999e8516c9be0952b7ec66dac8a9bd3a6c05a1ce32b24c050c135c15ab4db4d88463c1e801c0e84bd895c9313bec91d3f0e33f73e41c4e2ce26e07790a4f7bd84162a708fe2fb8d528f3b26914235f845f2b64343219bfaa9b56f44692b9060a81f38c339da047840ccfb48afcdd15d40ef6d00080e5a1a1b9d6c82990dd0f0fc46b1967947f1a25cac995885b06411bfe283ac1da1b3c02803cafb38aaaf9723db0aeee8be4849a1e6f81bc9c2af521b6413f15edefcd00bb0552ff50c8077cafc7af55b5ab5a6150040296c5097eb471d2d4e17afdbc2864cfec7b1872c5c8456f42190a8f42adb5cfab2459154bba4e43010571be450c0312f580a2fc261be3dde42f3c6079a40f6d63f20e89b94214b58a2cd28a62a23ec2c1b95886302f499ea4579f0795397d7d8882220e7adf046b3bded664ccdcd4fe155dea26f2a2a16bc687fc3bef20b0f9f7dc79dac4d45ab1170393ac1f25afdbf7e9ebb9089485fb3d4949e787150c6e63d325ffc32d5720a208ba491ed880cf6d03b2d4ff2c74f231e06a6347bfec329435a6ce788
2cdeb476-b848-337c-0d19-f6166648167e	01a2d60f-b7af-77e1-a853-42c3839a32cf	e38ccad1-51c4-42e0-832b-a0f48537527e	2d1b5f4f-9f3a-4cb9-b566-fe1c02368624	\N	\N	2027-01-02 11:01:27.015613+00	201	\\x011fc660521091eee5ae397f24c427db8885f419178b0d9ff32580fe714f5efb03afa2951905ac3c070c4ec53afa6b925c0d3cc9062fb060f2a5f57a5fe3101977ba643d53fe7279ea847d9bd6e079f861979cfed99d36dd1622c36bc9496756f8db1b92bcf2fab974646452ffe6eb0b39a944a67f4961c49e39a38b6dd071c210f19999ac7dfd1a75aa1ef8cb9661bd7eb5d16f117c8319bcf8d2832fa3abc6a3f2494d8c2691528740a1cca461bad97f6a398e401bc954e655cc0e096228eb96601c476b52ef45cefb62e51d52396a779454794f4a4f1f8046c99999dade7fed9169694d8522ad29233261b8592152047e2313d89a623aac5a65929c78a44516784ee6593f5df911786a13ed0625af3cb1fc86d05c0680e65e1cd953adaba0e83da5f4ddc829dc0f80dee27bcdc703c0c1f610b0d9a8252de49896f4a1c83e1bd5787dd8d0a7dac22e805570d2b0a1bdcb2235a00c2d9163a1f95a70f6a9b4929146722630347bdf9528e973c717570fab26c935f4914e7e3967e81c3b7da60632b1e9e13b61d6528acef03dbab960c38a2e40605ecc748ae59e36b0b9954a08932a90305c8f490ab83c95ccf991b2dd93f42ae1de33c54d06aa69c22459daae3daca989463fc3549f9dd396a48fb62c95f979add0ef2be1364fc25bc6733d17b6223bc021dcc43963ca0d203ca8d68ee448b1c1fc5ab58ed7c191d6d1bc06921f19362af2f24da6d215908490e21226748dab75d4132b5201289b9796531525e7ac7cabbbe7294a6ef1c1cd0e7041543c5318333d4bbbd28188bd92dced4ea79998ad0fe0148a2ca03cc13287ed0957aac00bf5450840cef932d047559043845e92e35a35941ba1d74ce92267e9a6691377dbaef0e8369ee36ff438e64c658c953c1d09b82c34b27148faf295dd8b64f8c1f078000dd8c623b54fc7516838e57a4141f8a04eecd3723c727ffba668b8dcb68840824f06793d5574442e023fd6ccda75f64f6765f477ee3a567d260bd0a99607d5d79e24df14529946d9daee77aad658470e0d0f6c0062fcf4d9eb4cfcd12aabe3c2414a79a95a93f6e7035e9cede015a208a3eb6216d1fa2cb98a1aa5f8c8db934473063a4df7ba5e3010646fa4b575a5e6a0cd6f4228aaad46864456bec9eb7675b79784cf47fbc6c8cf93afdc9c00dc9383e2a07650df0dd6c2d3efed0530b394e63aa906dfdda706cd32929afd1d51cfbfca67fa230e14cf05fe60dc356e90e24a1f2b3ed7e44a4dbad242208b070b1c4233926e593890177b1b3a1d105518db93fbd7ed727d09062c0a8c46e36e431592664a37cb55d6dd20cb4dd3e0f97def621e14de5d48c3d2480472a3e4406b2f0c2be3b1591017df3e1fd2f22800384498b103cfa15e10d00a87d932be4b5d48cf39bed95894f7814af73cb5a4d6620374a510be56ca2be336ab6533b8b4c45ba9ef8b2c76faa7ec9c46172f5a2acc3622ccc75fde25c963df81c394a4781eebf063f22d9faa83b79c5053e67a6a55374233d4d7e5325cc1bf05ec8d9ec1e1f4f9b904168c21b8b003056cd262cf2fc3ab9368dc159966332ab612600a19e5029cf0c2c63e635c7d400b111edbb227416b6de3273909bd839e5b3570160f1b03877525dde5ec53f29fa31bf35b18843694d65cbe7674408c223ffc64399bfc51206c2ef4cae0b7a040062e4d0497223113fee9652e270fbacad997
bb6fefe9-354c-581e-0a4c-c09bc4d21736	01a2d60f-b7af-77e1-a853-42c3839a32cf	db67951f-59cb-17a2-1a32-4cc1799b529c	b527c20b-6b71-4a3e-bee4-50d6e200ef94	\N	\N	2027-01-02 11:01:27.029885+00	201	\\x011fc66052bf97587ed8b6b3da6e793cab377b03f7dc0778b42d070e1f506f4d75bc632b60c220e59ddb52450ab62b78b93d5c5e1fd7723aa2a9aeacd712abe1cfe3d467d53dbc393181aa836f0965d161d91c25d109718606d8ddf234590db25b056105201a6c07f24a978e314d89327763395e04e5336345080bb316d92ac72ed421e2508ce23f7e816df183bf7db1cfebee9a7207eb1406d5962f4372cb1ea90eaa8b2e5d61d12d2ee4e205d18093e4317324d7437998535bb2ce83c6ea29c6078bf476cf50f1ad915ec9d18e64adac6ea15df7f5e1b2cd6d9c7963ffdefb6446e9287558b29f68a0a91a1ff0da817e05440f07a05dd7e3cf09248a185db3ce77d8698f54ba8b7822deaa34aabf543469595c463ec30f49f10245da9a9ca1f50270a99100fc6a47ae0d1cc827006a326ea095fe0a66bbad883cef096cc56ef46656cbf11019749154d8f7f08dd3b9d4a3dd03094b8bba943b08099ae134b874b772313d5da7b90f421440a3f33c38696178d967c1c177c03dd42635f54b4f72118bc8bb9fc8df3468e3d2c7e4b8422308b18a37b3ef407f2c8101bcc48cdf03a30f248db5ee9a53a8a0840cfaea9c64acdb5bd80cea227dc013861e943baf8830b413caabb70c360f2aa82e1fe4d71eff64608a33d14e9b258fb9b97c3c588e11b0e5c0a365f11ea61bdbcb7e8c5fe0f707d3acc8bfc9bfeff96299f9abc1a6f399a99acdbd93f24f6abff0466d5b1e4dfbc1bc1ab83e44b3ec7ed7ed9c910b86193565761a7717f2a0e35e79325c8268f54762dc68ee0521bbe5a1cbf4445f2d67506bddf8413cc57c194536d3af1d1e6e957e0a483e00c3a2b25d77aab03b385666f2719256cdd1c8a2acaf2acba3a887797b5e711052cde82df4439bc8137b7324d6efd44d0921e88c90680705fd365ff56c8d16c7d64001c9c2f812f4be3e78ba7d81d0860358ab9a77b7d3a7fdce4537a484e83acdaced53aa4d75c43ba2eab877ce441c4d595a0ee25663736eec3911a94c098aa545bef71b9c65ba68e7179ac15faa62a8d676534bdc4a5488a1f349ea894be86f06c1e97f2f582b631210604490e614858d8baaac7388756b713249a5bffa7b1dd377671ce596247e34f44dd966d6270aa1c299df37246b548f1f3a9fad057481a8f8e8705a89d2dc7bc2ed1c03a67c9eb50ec4693a3705d6d0636997445da58c3590fe5782ae2e3591e32f6e9d4e5e9a0d1778677af11f146b7f4abc46657a5b033955c8fac76437e67c9569b087fbec2df07f9fc5227d272d7282684c1bd71b2ff8c6ee8e5defa899b75a72d4250e734df9cc7f3bc9dff72ea94a98be2771718afbcf5f2af75d0b0adcd27726858e7610bc2c6140713d049cbcabb752fceb8481cf77d14933326d9566519503d57d79ffaee13e47f93485f4da2fc2a60fd2c0341ad65e865c2047c3b040ad8f5d3835b5c3f719d89279d799ad0dbaf3e4915cefe431e8d280b94415b82d2ad9ee599d86228ca1dca912c7f219171cd751cac73725cc02f2800b6c305c0fec38dd1bb2406b6cb1b8700cd60e11c637129984553b37636182b6f841176271bb91085f96729f26b5ebc206a59d3241fc34a895a85eda6dacec440328ef0a8688ebb02450a72709ae301c87c963d20e37589aa9e482e870dd957807d64e08007a27966709a6daba6e264825dd6ddfe24b12758eba89d6afe2b860ed19
cc428654-d572-9e5f-5d24-251642c9b275	01a2d60f-b7af-77e1-a853-42c3839a32cf	b1af65ef-7ec1-47ff-6670-4e0e4a6a0210	64ae7fab-cd46-4291-92ca-542fd979f7d0	\N	\N	2027-01-02 11:01:27.036238+00	201	\\x011fc66052935b5e3149a25a2a3a0d10c9daaece5054d32a2dadf639f07d53ab2d222afbbbcf9e8cefa5f0dbf7d72a34b535b17bf459e6e0c70312b794cc2ba41651b353c0ab768320f8dd459b512da743a477bf4e6a0d3da3810baeccdb524f0d8fe05fc341afa5d9f4f4632008b3e204b842b2f0f81ab573c09f7f7d4ab6099458082c7910a227844f686604126631e26b0f535459d0f732e63d7472768b65b34b2ed21dad0b7df918f25bde6328863538f8d6ee0d670da31473ef2c97d1ae54ea8082a75d7d80908e72d2bcd41cec6e43e59f45b370dd48b8cb55188b39877a0aa7935f64e961976b402bf36c9e4b831777b3ebdcdc496e558468a5be7eef51abbf5b616ea90ca430fd2031c35ecf64b8bdb361c0d812be5525bf073290ffc8b6ed94e9d5d63a3e170d005b4741df995157ebcbeff0a8e1eec854b62aeb54798a3f5a3abdbaf25dea2c60807b042374dc19d0e5dbf7a3a66f074177822d8cc72340124dc9f1a00a36914ed28b5d424e5cccdb680c7ede39971c94088969a60ce9f67112070ee14e4292ba897856533036fe2cd6e6982edec10e20111b5e1f627785b37d8fcba1b68abec45c9216c9c5e0552734ad3942667c04b439770f808bce8111036a5bc9a291be18f19ab9bd136141cd7166c6cc1942f08638984e623a729b62c76c56399ca3d88636dca3581c04b14eeab6121725908b2f160b6447a3c0605ec177db05a53d0b0a96e0d15ccdd90c6f31655c58bc0a9e15188efa7c573cb08ba433f6ce1a42ad5174cd2f8cfdb58c2dbed18fceb22aa27df860d1588e04135b4fe954e089021484681e28186b5cb87e653035a1b323b01046c7a2a767f918b484b6a274361c4c00d4a03e4b1b0008c528f29ad329fb659ae282970f57eb3ffc67d6bd83683d08882befc3798639e1b2e7e75b62782fe18793771b14a3b1c2f879ed8ac32cef07e57b850267bae335a6c5a015503e812b427719cc30d6afabbbfa5ef8b6fdd728ccb9a8641fa8077f12537ca9c202d95c0317cbecb465b2ecf76a948aa4c983e4b70d18c8876c0c8623ea08364220f03e7fad460006aacd2e8916b6019ec2c78490e8ccff04b7d0bd8cfe79107e767a087561b09d03d90da8cafb535c4d5abe314075ddc5aed663e12d5286a71f51cb28a95093abf4bbbff5938f35a2170b3913f7a6f10a187773178cf1818837e5ca9bea0c16b700fdc437c69fcbf1a0ef9e15e919da588c12a61e51ba64d03748b2089a22a97939d3f3194980f6510d340187f782e29a4e0779da4f5d0789d6a1a41471cca50caa288499e6a8814bec786dade757008ad86fa64641ae8ae4aac2e1bc9679ca35e9e74ad7500075d8736725c3a6c878fd020651696322c9adcf34a7ee694b7f51459f46eb400c7b5aa8cd1616ab73410eb8a437b0d8c575050e21bda4335e6f1d98c00ae6cfaed44c970cf1cb3eea943c0026127f9cfdf9f5844d0568ea3a188a2a09444674daa0360552235ad64160ade1b91e32913f2f73974d92221ad388a113e297f2fc630d53216251305c1b4703575ad3d8cf4d2c6f00673f07809f0b4268cb3b49ba42b96e3854010ebb9fca548f990cc973e4bf602bbab1d03bad056d60545d16ece97c88eb5e63f0595150dc6c70968d70622ef779dd946929666c64f6cba124da63b94af30c68b5ecc7183447ff3b127249c19fdfb225342fd90be340be762400e1f98e190c7b793afd909011b470c8d3c5f481962789f8392700a12986e0ba8b47f3c98cb1bddc38ad6b66ec686071bb60eb2313c9bb61bbbbbc08c7213c25bf338c630da4f5eb42f0b01a4dda4efbdefdb266fdc15886385814e51c2386fcbc7240a4256629f055d50e4e21999faf773a56f702d9801f5fbb827fc7f2ce439732996c70aa4ee01ca2b020f1ff9e6617f7e6acc0f5057b9f09c1e5349d6dc8cb89d93de0e4f27d04b7c9bb811143b5e8de05e6ff6991f61da3ebd5e2713544ee2005baf06cb24f35f0193cb9dc493112f969684a780e5404d0ad0b20b1cd8ba531b321f6cde72c6229608b3d3b345ebddf9cec82c3f255afb78883ac100f60fdce52aca2767528194bf7970c35c2200e7adbbb18ee189151b08fb1928114257d925890d62f67dc6eeb87d40c27142131dabbd938d7866b18a878a604e59ed5cf94057e0ffc9fb135f730860c9202582d1db91c625cc31b8f62f2fc89180cb35f069b19c8184752e13aadcf0a041cd575b88e1f1db2cf44fb7fbc1cfe34579fb95e6296f004ba38d39bb814216fde4916cb61b8dafa364a272a06e18ff503cb30f714
00cde224-7430-b487-4d9e-956d929ff526	01a2d60f-b7af-77e1-a853-42c3839a32cf	825fc45a-7fc9-9abf-e7e3-d5169d746be3	d88913fd-ab93-4c06-b1e0-9e8c7cb4c3ff	\N	\N	2027-01-02 11:01:27.04735+00	201	\\x011fc660520146a749b97e7803250db03f675a61bdd258fb084ee8e94188c0e080765d3434f7d353f5ca5413590be13665ce908c8c3d37cad36f5ce69364afeff7ee39f7e6e2f3ef88cc2be260a30b5745430379b5c0c2451b936ae79c1bce3e5b5eb704b56763deddf7a4242cbbea8fdfc175ba341eda52d42e00ce5fcd7392eb5fae3eefe6cd99eefe3f30204b9a4e1daf92f55a40123d7e3accc0a325a2ba4dda99712ed42eec00d80160c2845d25f0f713ab8eb59f516d521fc49f40ed3c214eb8a9afab24a0d1b4f06f5df1625108f447dfb547dea9adbbdce827ad522e36dbdb5b26a4ad5aa03b9010f2778e21a927ac54db6b7e800a91dae557b82d5068c0b8d7ea06126310fe79a46cef987231f986c434a96dcfbe442d3386f79bab70b5d28ce1488070f80e3390f4befc36193c83081e176c46d24e08827cdb52caf65c682769dfdccbfc978e522e656c87e70211f194fc3d57603162cfe159045191d30bae4dc0ac6c6ec25d926065bcbed985ea79e0cf6c12e33c924fc3b4957af816e08da6c882f9a87348402ef1db5a8c71186c3b602650bec5e5d6fa5c9674e1ce99da471933c77ec050441275e11130589ccfd9192dcc1ef35d07e4a9dc452d3da3a124c50da28a8570c971d8ec9a19fdd4db0a4ed346feb26c2d6fe211ee708f745c5650e6b15f261586757e1bfd2d78238d204127fe31f692becf2d72406d2c5fa4645b355daa902b8353d7f1d497ac34a3da3fef8195d8bfaacccef051c8b1ed3faf1d0220bc1b526bf6a71d9628c903c3e9bd679b2e3fc6cc494948d29dd05d755ee5084177c64da56d9ff6af6668b7bab4b44b9d145599f89b329dcd5f20cac29267428a4a1c65674c6bb2217e614b30a26f76e9c541c10f673d12b596b64c28ce9e0616ff089e47be65a0c3f5961b436e38f1027a52be47053b1693fdb680909dc890d7978ccfb52a732a650583feb4c1c5690fb40efd69d9bbaaa896b7685e6b5c6625ae33640eb2ead40a3be313950ff9ed0e2b1c9665f7c98ec2f4a3c1d4f195d40e1105a99866820a374730d12ba8dbbb18ad924575b8a220bad16a3ee32650e31de1a67783d9f790d04b4066dc7ff3aeb931ea74cc109949a1ce72165c2313728e98fd54ae57438172516fba8ee09b403c6040c88b4b2b7db9ce70fac43fb18cb5f225bd8f670c934b480cbfd6a5b84f921a6ef1a0ab5d1cc0820abdbd08756f346d1b33eac360a0c5fe7a731e76d2721504229be4e3efe031665035f7e1274ea5269ec0a9f772283f8fc8473c60240ec08840240d8bb45e33170707c7600a552022d6328aa5b889d41416c1d1bf76a18892a9d310dbc2122d42daf9972e603659ef433a5312613264e48b431a088d5e2bdf3a1d46141035cf706b061e9888a09cd8bbf94f3939d90fe6d43bf57a990417fc5d71000ac02482629c9923a3f870f516af1681ebaa0134c45617a1b8cd590bdc4071cba6e847749edd3a25ff6cb491b91e4abd03d995a4aabe730ca4187be47a4a44267f37aabfc2ab17713595cf6951314a25a8ff98212db6afa4c1c71f9e0819fe12c5602da39bcd6fd2dd764231f255ccd238270cc4814ec677154c511e40baff6a5046e3ca0ae039486c0f3e6d826f8f9c657270f079a260618e247c6d373f14d51a7a0b7619e46dd72fde3853b9bf370621c29dcfeae8b74e1effa78ca37ec29cb67bb5c44f958b567869377783fe59d2e628860d2188bb4eef8aee92a64a9659450a298ee8a4ff72477b8591c27b70c125babf85d9cb8ba61d7259a0b9aa88051576f9720d622b3a0a8c0689d1c912e51174a53f040e8c5ae079c7add0ba14fef71741c6a33691ca3b705eca24d0b3dca84fb6e52ce4cf0b86ee9a22047b1c95
af5b5272-e9dd-ab30-519a-09cf7f50e71c	01a2d60f-b7af-77e1-a853-42c3839a32cf	8fe41aa9-5cab-2470-c068-a0ce25809b46	b150075c-fe0c-43e5-af08-1182d579a4da	\N	\N	2027-01-02 11:01:27.060635+00	201	\\x011fc66052e7135df33e509598984cf740072ee59267af4a1a94e5c9d715b536217702062fb5209ab75cbf87da1a6c1f2086c267c1caa09607929adb7ea147f41d981fd8a97100415e9f14d077855033994b9503287885819d2f88c04c07afa1c9d1f62eda5b9a7bac662856cb2face85a2a67b84888911f4d9e10fb82a18c24ad0daf5dc5cfdf3241dd7a44d8ff564a3de9050703055a2e67375f1eab053810ce3954e6f36e71dafc460c77faba6626f6d76dd1dec96931f0d0e730ed6bf6a5688d6e2330f15706d5de8d26fe2824a3638c69628650ab038f37227dd5877648e1e50c3dae5c8297ceafb28c0685ace375f3c25b87f1969154abe597dee995b680e365790d6918b0c2ba3633f51343b6730b86392496d5a01f8ae89d583582b23addd49915553e0f64d2213cbd312e328e40409b2f03dcab5f42cada1565662eebebe1b4116140162db37b328901124278dc9a7a6988ec95753ba9725318399af10ad982c73eb27d15bbda9611da0118a27c4905cd245bf1402f077ab4cd8a88a55456e8303bc375186bd742f0830b4ef913e163d3ed15375812814d23476b1245de2e925530a79e05b66d2d2782d0b93f1cb4edc30f5d79adae677b4c7f8249fb2e153221c3a33f925a8a90973770fd46a505ed69ad9f827b3663a6c91d726b7978e9f47b276c76af8e349884f4cf9d4feb309d5663875f7ee84f317f20fc194d14dcda35888abf1e87e03aad309a407abe872f09423d6f756e0dfc2cecc3b574478d173eb11c27f47c18039ee54f5eae2b76481a5773c09f693d1e53f963319871d8fd76cd7471a5b64d6a888fdb7da5512ba99b530b31b6a16313b259124b74e9284547e2d108a2039595920089b3a642959ba9c770bd19cf6563e535936df29669c5b357a007c0d550546a1718e00d87bfa9c0a289271bd58ebb0c163ece162bd196226b3a56da2814950e98ca189fe6615f63fbf76dbd322e018356c61c9d5b0ebcfcad79c07b55aafe8168bc2701ae00ac67fd9d9907d5083201911b4fb04632424d1b162c26bc65a6ecfcd6dca0f18f582022e33cf30558cb0488913372f87bd475e822253c5a1a4c710be3b2fe774e7b0df8a4e4f124033c9c566b2fdc9bb178574c86cd42511331a4187ccc1ab93c315c059da96b8bd71878d31a34e314c04215e9666438f793a725626d16f721aab323da5868319dd64bd814b799ca05d0647c5dfccab16efb93dab667b71bada58de547a4192f17060b1fe23a05819cb1e68213d2d9c104f8ef742bd7553a8dd96c7ea4989e4b13ce5000cd0d4e5b69cc75878a787ba410364418a7296c39f0636dd944d0ddbc074831efedc0fe03d3d089a246366b0831899aee9ef598e61d8214549cfd4aec14275db09719bab65d4de47921945f351fbdbf3c601317741993ce19184a1af26926c53ed3565caad6fe29e5c7575517c6a7242824ca349f22816e670399bb55e1aca8b5e4fed6fec3ec3b7ae47ddcd4adb1adcb180563e60c7b01b2ce026fe060b80e3f9573980e437fd61fefda93d4ecfd0866717f180a06fe64dbd6c041af9b85450fbf2270d8892c15719fc996ccd143c00b69d84e30dd63ac1724e240ca4da8722e78f0d8f0102efd7e1a88e4e521b2e7cebd6d6b8a53d8f8ddb0efc52915541eb8dec62b7b3ce100eac943422b4734fa13f7d484201a57b2d46ce3ed5198c560d4e138207957a9b76ca320d6748636d5d4044ebc828dd76e5a9ff6159ea8df009004b69fb0afc5f26e79b4d8ff14059c1028bc627dd138a3e4dee55a04a4501ff21c9cf32aa813236a0f76b2d1b1ddcce5f92d9ce2baf222b60f3f56fe898e1540ecef3e6c6310e0c44f9643cdfda039f635e49d971791672cf2d5c2701e39908552e3e55057e934a773af9a49c82a96f1d55055d48cb99b17acde68179e62cdeaedc21bac6d4391087d8ddeb1ba793e3aee6628c4668f80c5b952d0073b8d04212c6731c22e2d50b7bc2ee830819c9f63a8539c02e95de420b9950b0d19fa34f577c58e2bb83aaf3ef4cb8cc7f2907fc3423586894fb66afec4344f78d984d4f39b50d4908cc5ed64bd6924dcbf03383bb365099778480f948a2db0602e4ff13aacdf22409e09e0187f937e2ee9a199a680dc37393a44be
bb089b03-3bdb-94a5-5908-3091b6305cad	01a2d60f-b7af-77e1-a853-42c3839a32cf	f9444058-ef3a-fc25-020d-84cb3cece960	17053ec2-a921-4f43-8a21-27f14bca18b1	\N	\N	2027-01-02 11:01:27.020996+00	200	\\x011fc660520a2c71beb7aa36a44b6bc2681b8f38d20fa1d46be8e6b20c5b48963bba29f4d931cddc046f2d22aa346594acabd572f395df28d1092c274b8b7ca79ab313cfd82547e2403dc0b5eba96de76fdd448fa69ac301ef87d9d94bfadc712a6548180b1b59e70a6311a9373b2951790bdb9c0e37cdc9c1edfc9283d96f998faf9ae475e9ae90639b5aa097e1de36bf5366b0ec2a6e71b58887a9e411850af71fc58e8e80ca95ea68f6e3fcf3833ce0c2a45771e2237418482737c354d745843de498ece9a9c1cdbc9349252d570ea5e3a65a868e4701643ff97a8c2e8b39dc3388e7899fec9509ca0d2866d89507e99f10bf1679732f7bca2db8ad44855c4cc0d90eb6cb5f6c58de84d5becf803b4ed3f3c1603ae44b1ea5e516b590b9cdf169b3beab2342926051fc3df16ccea67d27648b918f31d9b88ee45258260387d7b466a7eb59c458bac249fa92402571d6ab980e79ea5cb5b949d4dad0f05117f9c0d032d1a081276a1abaf93dfd73aab7508234c08c7de7265b6ccf80ce735d086e9a31f53f3caa455f443dd8890d108514baf66acbf8f1ab3e84e0b2537e44ff5f70df327e12f4b1d0ec0c1ee93b37abe99fc373800025aeb7ebbc0192c863542c9aaacf0775b2c21ccf70ca22b2c4e507cf8240f2bc30751403b5bce0f9c7a4cb23b38dfd3effcbfa7d9722896e04e3eee03a1b9cb049ad9fc311f157ce1cdfe54c8f4233c400da2dc827072ef518e7eacae859ed20c0d2a3385b4a24860836434a192adcee5dcebc9821f6b0efbe1bad4d1ac9bb85abaa40d4adc6b0bc2ab4ddf797b6163f303477a193d6015bdff2cbae87577ac8b3cb73fcd09f4b5828e2a6b0f7a449b2fa8d6b69c8e2e66fe0b36085b1a59e512a1ff182b5db08d554bdf598bd46a7e5104525c06fc96deabe7661687c8d2511a45adb0db0c31598cd3ff4571bfa83906af2c8f0f1b3a436368b9582180b21e972459949b366ce523dddd6d4b5f9e9166020b204c7a6690f8bfca0798b07b06bf70c87520dc3b6054edf117f698151c3c32ca39cb81fb02a851250c61f445e3a90e7d2a652af930faa38389ab89f1eabb229571e823e56971f78a5cdea159786255cafe6123bc2360cd0284fee479c6452319f819a85d5698641087f49e170cc3e21bde557e9f39233398ba3fb5bc2657439f77374f8df20da7f125efd0608004a7937b2f77f836cc2b3777513434b1c8052467f7ac45d30ffa0548209eaa98c63f3dd47417e4739810518da610ec3c9d6c360894242dd30536629d191213c4a4a68dfdeae36611b8cb6deb8663cbfbeea038d11322824b29ad4deee9264333a3dd609b85258999366d63b51a8839574c544dbe92c86295393ee2b1599ce5b57142803a92b3c9ff764882b25b572a8749d0f0ce21a8eae49f8bd71dd56bf5b2cf3f009cb1f2a29e1deb31d6feff493110a88b667674c9a7bf45fd476384b6d1b7c79fd169ac8ed89f52d78d294f14e006d8283a7b6d50f883200414dbf6001d5b03d8081b9b04c71f45b1eb76c7f0402810d5de217338a2345e6070786f77dfc85ee70bec19edbaf0e7ff62c99df446f436b62
be4337b1-7b50-81e0-1e4e-7cc6bd977cdb	01a2d60f-b7af-77e1-a853-42c3839a32cf	d06fc9c5-9985-cd44-a724-20283056b868	dae5fba1-1d20-4e9e-8bf0-a08d0c9d00c4	\N	\N	2027-01-02 11:01:27.087926+00	201	\\x011fc660521afb75fc50426b26b74c0f54351a381406926d2cf54b79347a44c9cde3fa4253518c8cc475916d692f023bfd49e18490428999f7bba0d4de172347e170fad46214d180fddfdadb0c26fc619453541cb73b0b14b38791c7185862b8eb473c7858796da4c737dcefe3fd09e959f971417f75c15b27708997bfa75c31eb30b7ef817f87b2f9f8564152c5a2019b5bdf1dd8e38509f969d070f68b72eb1081a6715f59f1275fcce683e7ac6c9f66da8f36033652ebe729147e4bac654b665672a18f743603959464bb9acc5b85dcad8b17e2019988df77cda9478bac3defbcef922adc040d756cb05cedc8b8e623d0a701aa43beebab8800e95c6eae36ea72c353fb8e784173c3ec0bd24a6f9d989a36fe23da156b1a331a1514918f3d5a759b1eeff0b9e9fa994293f785661c1a116fb89136d3f040e60c27c0be74f7e81972def56283ef53e9f825d601e7de82c5508f39d101c336a328576769573f4d8c5ce3b7ad704c606df24092f2edc0877aa2e7c243b3d1b8bbda72d18910f3a1e90204c81b311047b298f3df86372214a63f48b9a0c5b544d8cf4f47ac888883a658ce70c2f041344bc5ccdbabda10a75f59c6e0b7c472b7c5b502c4a51b42f066022ab20d45436c71133f506df85405d8ea62360279ccb79c1b04cdbe070e944d695904f465d17efcb71a2fd981996d3f69709a52d61a5fb40a5b160695650d84b87620757fa2b646bfaaa3c5246f4fa22b13aab2e94cbd88338de94c9eaf93aef8dac1e6c0c2ff76387c45038bcf1b82971f7ccbb43d4f816a92606f4fc6f3b15393007af82f15eec60b7d390e60d6027c90bafd51adfd68b91e637f1876622db69d410f4d3d8c0aa1555f7433bfc3e4ec6e8beda9cc2c8db68209751c54bfd37409ecd31fa10e9985886a569d7abb97fa97c2dd0085da3e0a3a1bc8f7f1abc215ee0df166137969fa638089f50af0b1eb95373b363f11570055e65d3aa9d567dcd452161886355f3419b18e469c22b6db9080e7d2dd9b0482875a4b157bc2eb5d0525dd5087bbec8a6a4da66863d96e1754c7b6bfa8343ddb9071ee7f14ebddbef47f5f2e4ea3a044165afd6c2dc3b851a953dae2d65517bc3b0ced1d54968d21b47981555e1dd5a1
014a5ba2-e388-5e6a-3f99-5aff92821ab1	01a2d60f-b7af-77e1-a853-42c3839a32cf	d7fabe95-efda-a299-2a56-f6972f1c35f0	8279c323-6034-498d-a547-2fecc63ba30e	\N	\N	2027-01-02 11:01:27.100097+00	201	\\x011fc66052ceb643a06f87de495f54bee99d6efecf0a9a835996deb1cbb7a47bed0fc29419a2666e86d1a6c9f04638c43833d7cea2d51e184caa39741d9b45af4ac9d2ea355306454f8621c6f1f8fba40c2e619f2aaa1f9030ce22cf3dd3fd5e2cf660c7c2263ed717d5d1f42afcc19a6bb132653700f2bb484cec5e7e0cbede59d7c76436a804b248a1d17d645a2297b2adeef6de160dd48abb358f5b7fa4b3bb8bd15cbacbcf44f22b8402211648a697ba040a1c8b3b846e881986522119b7cfab0b6d826ee8dce3eeafcbb25070085c9b5ac2b50a81699bc71beadd3727fd95725f65ecadb9e398b5517d1f7901521bb4b0c35e71e5b06b4c06c36b859912b95f43cf2092e5b6ac73ad6d1609bae641d842e1e93f94ad47624883d88654a81042e43ba5afa3ae848fd1e694eb47ecd6611897e58806f01a5643d8093403e0f50e3171a014fd1eb1b74552108202a0a1d12c174903c67b7b58c6244fd2cbb6259f0977c8a9bbd8805f087d1d58c85fd727f195ca65970acfa109dec872e39142de3a7cc32382f9d9f46e2f7b21607698f05abc7b619cd6abfa56c01038a2d4d4777f4b343cabc042e2df33a7138cd0748ac1e6ee33d4b53543af07b71e8b6c2d1505a1d3fdbdbfb31902a1450e
80c6f523-448b-a09c-a52f-37d7058c5da6	01a2d60f-b7af-77e1-a853-42c3839a32cf	1dac4315-3e7f-2d40-7031-0ec56cd6da61	2ac3bf09-2d1e-4c13-a47b-bb92a96a2e1d	\N	\N	2027-01-02 11:01:27.072123+00	201	\\x011fc660521c64b750a300294986ea8db8f5ed2cf6618c9e46848f0b4e8c94578f1b237bc0f57028b61791afd5cb01297eeabb549794d7b0df20caac1e3ff999bdd35d0f87a70f53391f5be256b6350b53cb6d90785da057bded7a3f1f7cb0e14a183180b441c525c3b94cb80c4e25d2192a0092435df97b9ebd643c91f9d349a24602eb5ecb21052766bbc0569c55ea71d5d5ce43cde2c23826e82844e512b2c6c2fef6bad616eba95dfe79dae67361e9016a455a3fe5c0a5934d777ce2d2da9efe787266613a7de40cca17757e90b91f1bdb584970425e7a1711a33644faae9f419898fcc8d94b613ba4a3b666b9aa66c79ed3ff2c7d8559bdf54b4879851db167e26f883c578c28a862eaedb53e6f49ff35f572542063f35b119b2a9accd8d96f7559d4698b7bf217ac12e17d68561b806cea477249e2348401c0700ff7bb9a7d95a0aac4917c16e0eef75f2bfc00354d6c06465577c30484abb6a7636bec1d91fc011206c59496f32cd996f4e1cdc1a3d98676cc968445a4cb33c9a1a6bddb948eaee9e6f7290f5d0342e32291cb70a7b9a201c9411478a2d4188217fcd40b6c39d5485f8398416f88f2bb569c346148f8b286fb704da4f370975f2922d82da515e143dd79e756e8963ccb1218b633b7f160462649586993e92ad340bd155c3ae1f028bdae02e3ff661db09108c98ebb0212946103a046feddcddd3033a3fec7ca6a14315d10702cfe4bb4d4016b55ad0ac2e43b86d8b35f95370cd2e48f112c4dfe0550f13f902cba2c37e155618535d73ffcbe3c83727d875279c160bc93b7a9ee61baa99054ccd6f6ea145ff853e991b1fa5e36275cd1cb56c19aba71077801d1db6a6111db4d20997b753b42f6cc9d5d503a4dfe6b607142569bf79adcf34cb9b0054ed363b5d9fb53dbabc679d521cbcf139e26369cac81068fb2522ce6801d9766f8cecf67731ee002208fe5fae0044dfeb0694757c1fb49cf9890b785dee351c70eb955d7f02482277f7dfba913f06256a80bb496b39e0591a6e56135b2eac0a97795f87ae94678dd458ed12bc3c3e7395eb5190f979a76e340a790d8b8fc145b0a7e25a313d4e822f442c6221258eaee75e393682bd4500462777e2a581d6b65c43dba7f053f0c7850a209b84497784bde683da2f77e6f5a5a69c853f16c3da3109962af2fb36beb374d79bad5371fe7adbbd2e34cf48ecfcd0d923bfd94a524cf4878c0eb947c443dbf7ba2e06ba7d46e0ffeceb3d00a6e5e4b2578b2c74f72828863c53549bffb4a034ba00d97ac25ff511e2fef8f59185ccca6cd93400496ee730b14be95a659e638828d209183704ac7a7ed307e38a7faa6701415d3f990300ef30f3ea9eb166ec8f2601ce7e6929fc5db9a7c1a0427c24125a50faf91e4c71c53934ffdd3d0dcc04d5e5605eb5af54e4892ecc86f301c7c643564f8abc6ceadb5d546b9b6de26f7283566a4f455b24fd798d425b94c9f0e7632ee43b4de1e88f68f8dc03e8fe275aa9187f0934431f997984b24fbd1d8a2e8acc961da6c9bc029e9de7e77429ad2f6f32f62f42983410253c9503b67aa044c17aa5c22fec4a93f37cd89ed139def949e9e1aaf89d98c3fe1e64bd5cac05882e5841f042c6cdd6ae08d3be01a28bd73bad231eb8a297d35e51c02fd9269be53e72b81e3fc989fecef071f01f3db046866547fbe538359d9d6c45c3e63e6c4e983d02f850f927858f90235ec3f6f93e85ed62f5ba35556bed90b47c1f105ca5aee968a1a9d77a7d1e82e53c85222f185697b0d4adf7bcc1e6d3e0a2528bd154769983a7b15637e3b7d8ab126cf0ef652b89ee2e7d6bd5a2ce3953bd95bd258bd424126fe5a328cee68acd97b679d0ba22507c8d9b3f523c9083bfc4f4e12782ba049be78057e2b3a0b17ccde8d47c7a080933c2d78c56638c12441124c23a407c2aa92ea6b149ed0803bfb7bdba9137ecd7f4ebc571cb275522917b607a40a772662788b780c0aeece504b40ecc7b8276b7b4d4b
\.
COPY apipay.inbound_webhook_events (id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, request, deliveries, intent_id, error, retry_count, due_at, processed_at, created_at) FROM stdin;
\.
COPY apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id, details, secrets, due_at, created_at, updated_at, customer_id) FROM stdin;
01a2d60f-c3af-7043-a790-3230e551aa2c	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	SUCCEEDED	01a2d60f-c3e2-7080-a772-e9f57d423675	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": null, "busy_until": null, "expires_at": "2027-01-02T11:31:27.092Z", "return_url": "https://shop.example/return", "answer_lost": false, "customer_ref": "buyer-1"}	\\x011fc660522b0224f023811a940291e491e575bc18709d06c262a43016628f0cff9c9ee64e98489181234cb5071f50bc7dcd2ede2f006a4f3413280aab6265de3a17d4d83dc3c0b9d8742ba8297a1d27ee73b61ab22e7a1ef288fcb1a6b644eeb8df593493771c53a7091f5bf167f998bdc071b7a37043b4f7b505c4932317f0bbad07a904685ed6a4ccd5cd05529e63c71949418b2dfc4477bb277c69faf707d646c03bcb8113492fc4a20597481e1b3fdb829ec91e77634c98e21500dede79565d8d508975cce21909d6d816aee2843639afd91e6bd12ddef0c1f4b76626fa1954923924a2712e540711f9e2e4b740e764cc3bce9480d0b8ec9e25b6abe3b7d080f226dc84e4863729f737973e5a541d227b7aa0a57eaab0331a955e6eee4a80f8d1df8d5643c10053b3502439f63581a7350e378c5328829d52dd1a80cd9d414ab72e732635012ecff7cd2286c28d59c096c4d60c55d35f5f21f9459e105eb228406a5cdd8761553a2cd62f30f0217db3e1a36536a61a996dc551178903f4f2b997f2807d68e44f1b5fd9ff6f	\N	2027-01-02 11:01:27.092+00	2027-01-02 11:01:27.138+00	01a2d60f-c3b1-76ae-8a90-49fb4b571041
\.
COPY apipay.invoices (id, tenant_id, livemode, subscription_id, customer_id, period, status, version, amount_minor, currency, description, lines, period_start, period_end, issued_at, overdue_at, payment_intent_id, collecting, attempt_count, next_attempt_at, history, last_failure, failed_at, paid_at, token, created_at, updated_at) FROM stdin;
\.
COPY apipay.jobs (kind, subject, tenant_id, livemode, due_at) FROM stdin;
settlements.fetch	01a2d60f-af6d-7158-8a72-45d5517b38d7	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:21.912153+00
settlements.fetch	01a2d60f-af82-71ff-86cc-9995f49100d1	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:21.937536+00
settlements.fetch	01a2d60f-af9b-747b-a92b-4ef2b9f9f723	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:21.954607+00
settlements.fetch	01a2d60f-afaa-7583-9254-455ad35b1898	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:21.968888+00
settlements.fetch	01a2d60f-afb7-74ce-8c3f-e429d3709d2b	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:21.981102+00
settlements.fetch	01a2d60f-afc4-7013-b0bd-972d10fffbce	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.00992+00
settlements.fetch	01a2d60f-afe1-708e-bff4-85f61c427566	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.024657+00
settlements.fetch	01a2d60f-afef-76c8-8836-ea7efe868d00	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.03935+00
settlements.fetch	01a2d60f-afff-7507-8798-47e22efa62a5	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.054318+00
settlements.fetch	01a2d60f-b00d-77f9-a002-fb47ba3fb889	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.082718+00
settlements.fetch	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.219412+00
settlements.fetch	01a2d60f-b0ef-733e-aaa8-86c10d3aed10	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.314718+00
settlements.fetch	01a2d60f-b119-704d-afc8-e48676db8c33	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.347924+00
settlements.fetch	01a2d60f-b137-7705-81ba-54decaefd2b0	01a2d60f-ae3d-7709-904d-39ca67db0477	f	2027-01-02 17:01:22.375718+00
settlements.fetch	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	2027-01-02 17:01:24.233697+00
\.
COPY apipay.journal_changes (tenant_id, livemode, minute, gateway_id, currency, account, amount_minor) FROM stdin;
01a2d60f-b7af-77e1-a853-42c3839a32cf	f	29981461	sandbox	USD	sales	-1000
01a2d60f-b7af-77e1-a853-42c3839a32cf	f	29981461	sandbox	USD	gateway	1000
01a2d60f-b7af-77e1-a853-42c3839a32cf	f	29981461	sandbox	USD	refunds	300
01a2d60f-b7af-77e1-a853-42c3839a32cf	f	29981461	sandbox	USD	gateway	-300
\.
COPY apipay.journal_entries (id, tenant_id, livemode, type, reversal, cause, step, gateway_id, currency, accounts, amounts, effective_at, created_at, intent_id, transaction_id, settlement_line_id) FROM stdin;
01a2d60f-c33d-7128-b363-f25c66131262	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	sale	f	01a2d60f-c33d-7128-b363-f25a9299625a	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 11:01:26.973+00	2027-01-02 11:01:26.973+00	01a2d60f-c303-70b5-9fe3-a9af0f27011c	01a2d60f-c33d-7128-b363-f25a9299625a	\N
01a2d60f-c35e-7376-b728-4a57801335bd	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	refund	f	01a2d60f-c350-71b5-b105-6df7e29d373e	5	sandbox	USD	{gateway,refunds}	{-300,300}	2027-01-02 11:01:27.006+00	2027-01-02 11:01:27.006+00	01a2d60f-c303-70b5-9fe3-a9af0f27011c	01a2d60f-c350-71b5-b105-6df7e29d373e	\N
\.
COPY apipay.journal_snapshots (tenant_id, livemode, span, minute, gateway_id, currency, account, amount_minor) FROM stdin;
\.
COPY apipay.key_canary (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052d343303f1c5f713ca65d6e0a3150738d9b9f4c07b9baf0b61dd2b893adb52be025059d3fdecc8f8899a5bfeb489f20418a152ecdb5a58f1b0738733f999125f246c3053535a1d8532520a0f13199630bf65d8bc90c8ea6af
\.
COPY apipay.outbox_events (seq, tenant_id, kind, ref_id) FROM stdin;
52	01a2d60f-ae3d-7709-904d-39ca67db0477	audit	01a2d60f-c1eb-7055-85dc-5ff942742f88
53	01a2d60f-ae3d-7709-904d-39ca67db0477	audit	01a2d60f-c225-739e-9383-0089916fac25
54	01a2d60f-b7af-77e1-a853-42c3839a32cf	audit	01a2d60f-c2fd-7109-84d7-4a71dfb5e7cd
55	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c32e-73af-9b3a-eb87a187ed66
56	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c32f-73e9-9d59-f682387e2aa2
57	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c33d-7128-b363-f25b822dd508
58	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c350-71b5-b105-6df804f42b83
59	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c35e-7376-b728-4a56ddd8c6b3
60	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c366-73bf-851f-fd5734b047a8
61	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c36e-719a-ba8b-eebb22651113
62	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c374-7364-be7b-cb427c29e5c5
63	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c37a-77ef-8d83-49ececcc2488
64	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c37b-7229-8edb-5c55c65c929f
65	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c37f-7080-8d89-085ac07b5624
66	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c385-764e-b3a3-e1003f4abd44
67	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c386-75bb-8af5-38a43f0923a3
68	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c393-75e8-8600-c62d6022b60a
69	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c393-75e8-8600-c6308b23387b
70	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c398-7053-a2d4-732cc86efff1
71	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c39e-75d9-abf5-2688bdd25fff
72	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c39e-75d9-abf5-268b80910cac
73	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c3a3-7165-aded-438a875330ef
74	01a2d60f-b7af-77e1-a853-42c3839a32cf	event	01a2d60f-c3e5-7366-af12-283851f0d9df
\.
COPY apipay.payment_attempts (id, tenant_id, livemode, intent_id, number, status, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, state, secrets, created_at, updated_at) FROM stdin;
01a2d60f-c32e-73af-9b3a-eb8927c9a555	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c303-70b5-9fe3-a9af0f27011c	1	SUCCEEDED	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	sandbox	0.2.0	sbx_06hdc3y35sstz6stxe43z09nym	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3y35sstz6stxe43z09nym", "progress": "completed", "retry_at": "2027-01-02T11:01:27.306Z", "last_read_at": "2027-01-02T11:01:27.006Z"}	\\x011fc66052f06cd50332a0e81c8ee8c545f96df37778db4fb18a9de0a8c279c22349bf5dc54db5432b9fb734e42bc6317df8749462249d0833709dec4296ecae3a0e7d586c61c8ba754a75c7d3c835ab35738851debcf83ec58bd1d22819dca62a8b157ec32d0bef65b839325ea3c49fc57c8fcfbcc7f25e018b8ab29a2d10903e9a6f0349edcfa6b2e1dbbe5098a8b85f413e0f394ed5398693c488eae41f7f06966858b510857a8c1f6193576e3aa2e157da417c7e80ef3ab2b82d44f706e17bd4550f046a28bdc10b3ce6c0a52191f48c7eba66b11d1a58785d90b73ca10d50b0e95aa5d510e96efceb13d21837bf345185fd4f8c585ed22609f4850cb5b43fd5227985111ec1610730c138db16f1c87daf8c2a178b0fc860805782c30eabb11d01aff5ac3c9c2b33cb27f8d56c0ca30f5c61d62d604011b42ae066b5f293f1b7f5630750cc15f7f41e842c7690eea5a4dcf8bf8dd6f5d72199034bd38b8e6232a9ee81af379a7b1ba79719d06c56385d4979895a73cfe44f930b893f48a02a7a5a313ca501c796bb730de80fec4a010b35d25ea7310de2453c02d0f3ffc9c2ff040be0	2027-01-02 11:01:26.958+00	2027-01-02 11:01:27.006+00
01a2d60f-c37a-77ef-8d83-49ee22a3f63a	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c37a-77ef-8d83-49ebfbccf4d1	1	REQUIRES_ACTION	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	sandbox	0.2.0	sbx_06hdc3y3f9vyz3c397pgcwqgk8	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3y3f9vyz3c397pgcwqgk8", "progress": {"awaiting_buyer": null}, "retry_at": "2027-01-02T11:01:27.339Z", "next_action": {"redirect": {"url": "http://127.0.0.1:16861/checkout/test/pi_06hdc3y3f9vyz3c397nzqk7mt4/79c1f5379399d1709bb3e3ef74fa2f15", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "last_read_at": "2027-01-02T11:01:27.039Z"}	\\x011fc66052af96254e88915ddd964331eaadfe71c7298e3460b95a4d721bf5cc56608833cb6e16fffb55d6eace8db1851a99903e58e5127edbcf8093ba1ba841438aeca6f76c6c7b43558c46ed5214973843c5990ecfa9382107098b435acf5c06736bd176295a2a777f296a0e12db39bb1080c61320ed109c48048938db59f7578638adde07954a37ec652ccd5b102f20f2386637d10b4c56d3ea973005971943cb5f86092272912f0b46b1058a227695b14b0b8fa9fe2690b0c9741bf544ebb98807e026d6f199670dd49ec5cd9fb6ce74573588755f6fbb056ccbe51a83eda82ea5c651a59a585672f2f2ca53b1ada10884e374a78e3d4da1616f793afdcfc05e376ab294f15e75cd08261ecaa0c4d33f2e88aec974f51179742271b5f6a9aa66b0ef5c896f3c3187e2a89de098721ba778382884e7981c2e240ed000803b73f0e59de7b7212b0a88b3a4a08cb5a4c12682820e94ef3a0945ec245e8966fc522d9dad59133d50d7716f54a1790dc5a17302dde9ac6771659343d5afd9cfdccb8a6e9a067bc5ba	2027-01-02 11:01:27.034+00	2027-01-02 11:01:27.039+00
01a2d60f-c386-75bb-8af5-38a311ffaf32	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c385-764e-b3a3-e0ff1508d7d4	1	PROCESSING	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	sandbox	0.2.0	sbx_06hdc3y3gstvq2qn72h0kb449c	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3y3gstvq2qn72h0kb449c", "progress": "processing", "retry_at": "2027-01-02T11:01:27.351Z", "last_read_at": "2027-01-02T11:01:27.051Z"}	\\x011fc6605255cc77fb83f9d1af8d1e78cdfac95cbe1adad3d575f3dc2523627c24a021532e945454d5d9abd7db974ed5312643b7b68ed1534eb2fff318b44b9f657af1eafb76db7dbf5a4ca0fc41835f6396e750b54b546cc35f6a291f9d0a78d1df395bcd0c81908a4aeb6f2ea49766d09b065b2e508df3cfe7a2a3e645bea740c4204d738ed25768144ad662675bf6752a2887cc31f1e58bf7c84fc90997eeb3b86ca6e71af1b54fe61048f9ab1168fb84982d5f11c540236c9470f29e60709e98b55c9b9604c6fd34c97ae595603ad9228b5d1f8f5b50e95afb494ee53b4bf20a905c3997cf9099cd52cbaf921cf694c6f3181cf5e3d1112d31f7d73c8609024f75d4392090dd43ee39e7931a1ce4553f69b41ab4c41f9acfbfa0566c5412024ad8d08fdb7f61004ef3a51ab30e779f68fb9de10a752395e50dd4dd4427e7c2cc821aad197beb66187efd35f1eb6da6645e3dadf5bb12bea18345704ba3d70368fa4f854ad779361851e631fae484c3d1d005d2e544a5c558df27bbc7909b1dc70f2c6f0e0915bea43bfe7060168d0fedfb1262a1104358e7c6010682b3081ae3a7bf	2027-01-02 11:01:27.045+00	2027-01-02 11:01:27.051+00
01a2d60f-c393-75e8-8600-c62f66bde2ff	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c392-73f9-a1b1-74a197dc0589	1	REQUIRES_CAPTURE	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	sandbox	0.2.0	sbx_06hdc3y3jdtyh1g0rrq1k1wsj4	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3y3jdtyh1g0rrq1k1wsj4", "progress": "completed", "retry_at": "2027-01-02T11:01:27.364Z", "last_read_at": "2027-01-02T11:01:27.064Z"}	\\x011fc66052ec26043766568dc88d5e72b57c3791ff6ddfe9046fc0e461fb798ca3b84da435e0748e22c44e7daa5184223e948d6e60157ed255702559e6113acc87fbb72175db8fcfaf74dc62941d719e5aa306307addd3f250fea2b0b1dc2c19360c5352444be7a6d14350abda7fdfd33b4055356678ef7a0fcc15beffa93abfb67bc124efb820f8995a0e2227e3a00ee84f86db7e09b6e05bbd3ba7c308d9734beba83459df1c37b35edc06edcc0cd91b1a3a8a195e5e9b440f5d25eabe1aa35b3aed248ca830f1d4bf925544eddfa20beaf22bf350bc7de33ef8f52478802c8ddc7edead3120d157dbc9c39cd3c2805b9942a12ef275bfc6f15ee32eb5fe2e1f21618700f68e4a5f3f76f4ffe463af73c47714cc1c9f549adecbaf0b00dc6ffcb33fbe9c91b722cbc2ffdd52a064e01a9a8b64e8501f4e9dc22716fab472161a28182646035738e853fac85da5c0cccb95b11c1b4e06de250447c6073de475f449d647f6763ac396cf3909de3f35e776ede320476c3b29d9ddcbb68001ae48329d4304ba04e196fe7036a2b703989143d60b56daf862b6c6537dc277b24ce5fc2adcf779	2027-01-02 11:01:27.059+00	2027-01-02 11:01:27.064+00
01a2d60f-c39e-75d9-abf5-268a55be0983	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c39e-75d9-abf5-2687be3915ba	1	FAILED	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	sandbox	0.2.0	sbx_06hdc3y3kstxkazn4t4ycggzpc	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3y3kstxkazn4t4ycggzpc", "progress": {"failed": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}}, "retry_at": "2027-01-02T11:01:27.375Z", "last_read_at": "2027-01-02T11:01:27.075Z"}	\\x011fc66052f026da28c24496a0e9ee70c69bde597e7d1bc2c98d78cd461e6fa310b1d975a7aabc5fb4e0c445c0f572aaf554ce9f1da3e17e2da1ee567437ddd80cbad87616e72cb70400f3bb2fef61af430e24695e160970c908fb59aa6f0eb9a1fe7c3d5586dce460b0dde5351326d1e96d2be7538ea97ac9dd33528320a8309cc5a90c6d58d91741307b239e942c3b63c7a1bf69eb56aee745a3853b94b14101df6a892cbf378e3ef60cb463d5b4813725a3079abff743c9b1f9a089f7df9a9208985a7f8f675373c5170bea24ac15abdf30e3e971cc7f42b3436e75f1afdd05fbccb5da585f4c72a27b7f950a5a27348aab8c23598eb24fc92b0ead7a49e4bac7fde0ce41ea22ae7d9654ea99b4a3764f07aa207cf7d1ba6d52d93ed7c201e52d11e3263b0498757e50f0344be98438ab38491da032f905a7d252b536e1ac93eb2b2e7148e05b81b14f7a31a1ff2eb55e95d4ae985c5529e1fe649ef96107beeadaf3363a6a14f750311e2080ae925fc84ea3b23c3cb32e6537e7de32f526ab02961d83f74c8e68a5ecf0c6be799569883addf1ce9fe0a2ea36b5759d4f96dfa9bd4aad	2027-01-02 11:01:27.07+00	2027-01-02 11:01:27.075+00
\.
COPY apipay.payment_group_members (group_id, intent_id, tenant_id, livemode, request_key) FROM stdin;
\.
COPY apipay.payment_groups (id, tenant_id, livemode, max_paid, paid, open, closes_at) FROM stdin;
\.
COPY apipay.payment_intents (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref, details, account_id, gateway_id, outcome, secrets, event_ids, due_at, expires_at, created_at, updated_at, format, attempt_count) FROM stdin;
01a2d60f-b902-75c3-b095-0a8ae971dd1d	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	EXPIRED	2	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc660522b1b851661282345c42d4fce9e19b31d315237f2a0bda471290bad6cd1fd87b64d0acc2b3215997a0d40a316cd3561cf8b09f8a215a8c30717bd52d2f60f4c913024b93d0a957a91dd972ef132ebc6f24d56fc7d3cd0ed5ddcc91d791bbc8e7f0b2e2f6df7fdcd6bbc45dce204a82d3af222df0d613a7fa8c6704f57e70da3de513423c6dc8a2e9d146a601fbea26bacd97ce703cae19a3684e76f41823c6762fd786ae6eb10332cb19e170a8316e9fd7585c3387dd8da07e14ead9fd51ddd16808d50a2e43d8d1883621822c3f5f3d84d5e43796ef911069119dd9c885cf3c6752b87	{01a2d60f-b902-75c3-b095-0a8b5863ecf0,01a2d60f-bdba-721b-afbb-b0e52ef7359a}	\N	2027-01-02 11:01:25.354+00	2027-01-02 11:01:24.354+00	2027-01-02 11:01:25.562+00	4	0
01a2d60f-c303-70b5-9fe3-a9af0f27011c	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	SUCCEEDED	5	1000	USD	\N	\N	\N	{"metadata": {"order": "ñandú 7"}, "gateway_fixed": true}	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	{}	\\x011fc66052fd205851412eb604e0153dda9b2284cfe927e93e8573eb811f825b5b4c6003cb8fc2c4b1d812bf2f4aa046a6974be7d94f96eedb7ebdcd2aeb17fd3ba82efe381fa943dfae4b6434dc2c680a8c81fcebeeb06530452b17bd26477d2b39774db6c71ca6ac0abac99f775dc8116c70e799fc004d6f1b05aa7f275f786ec4c12b381b0a9dca413f13b05258591e569e3fd0f6cc4795007208fb7e40bc63b9e4f5f083e6f71d4fe23a992826c478db1932789095f042426d33b02a60802c9b7a075106a265c5e0bb497b374e8fb793f0525022ebd8208183ace88c0c3ca3fdfb7ce73b6226	{01a2d60f-c32e-73af-9b3a-eb87a187ed66,01a2d60f-c32f-73e9-9d59-f682387e2aa2,01a2d60f-c33d-7128-b363-f25b822dd508,01a2d60f-c350-71b5-b105-6df804f42b83,01a2d60f-c35e-7376-b728-4a56ddd8c6b3}	\N	2027-01-02 11:31:26.958+00	2027-01-02 11:01:26.958+00	2027-01-02 11:01:27.006+00	4	1
01a2d60f-c366-73bf-851f-fd56b5087d7a	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	CANCELED	2	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc660529640e81e49d9a0d0ee90638be8179afb32007b769fbe3a3d4602619c653fec8da2de3ea5330511c415c145c6a06d23a7914e04e17cee1ffef1edfbb4541aaaef9dbf403c3da122b33d4bb4fabd637e48bc4086a2590dec11c33632b88043edc5a4d2a8e2325857cfa6f370d9f85225bf2c9b75bea6ba4425cbd71df8cf4aeb0a1fae83fd315dbd87bf62a8a86111147549241ce40607ff41642e11281825b8a118aa69837227115db306d4cd5aa475b66230bc808aeab03056eebcbfefa58f980a7283f3571dbfd2262638ccd020225bc457398d0902413247d7e8a0aa717130ebbef2	{01a2d60f-c366-73bf-851f-fd5734b047a8,01a2d60f-c36e-719a-ba8b-eebb22651113}	\N	2027-01-02 11:31:27.014+00	2027-01-02 11:01:27.014+00	2027-01-02 11:01:27.022+00	4	0
01a2d60f-c374-7364-be7b-cb41f81029bb	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	CREATED	1	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc66052707bef56c4e9fdab46698f1760e7ada1d29417db9f4e374e5b222286a5ef5f88f3ad4969eec9d003b27e771e707367aad5c9e2280c3a5b32e4c906606a88c8cb48ccfb9f417a1e691d43bd1855383b5d06c7e1f088a14851fcb1f509c9b7801e4ef85ff2e3df368f21b59949dafc2d62d78a8d3fb6f0b1d6bada3eab95e28ce1659989d029edc22a20b608eb2d92124a5e7a08e5515f3774a5dfbbc376b61669a5dc36b0bb12aa8afc5a4a2d6c7be1369bc7a95d5e468c5ac61ea304973adf3b91d07e067e8ca846dc073e9f959e53c3485cdfaa0fc99d69bb344e80f48f8ceadaa221	{01a2d60f-c374-7364-be7b-cb427c29e5c5}	2027-02-01 11:01:27.028+00	2027-02-01 11:01:27.028+00	2027-01-02 11:01:27.028+00	2027-01-02 11:01:27.028+00	4	0
01a2d60f-c37a-77ef-8d83-49ebfbccf4d1	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	REQUIRES_ACTION	3	1000	USD	\N	\N	\N	{"return_url": "https://shop.example/return", "gateway_fixed": true}	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	{}	\\x011fc660528f134e660edef8ab93658c0d3e53da1859f463d0a0704d8f440db2597bc8e6d32904142a98e84bebe82dc163138719e1ea9a2dbb338b6e1c7637f86b4ff7ee43461ef2f292b7068cec5611b4c64910d215b501b7a34dbe470be35daa52bb16414c5cbaa2a6402849e4623b0626e1fe686f71c085dda6e421c8d787f5c0c1c28a109ab32324e2fa1bddc4847dc5fbe369d973ca3faacafe6595f07531cb750df99c04399ffe0b43c970a0968e10a3e347a648b4115c2f12f6e54b0f0924b4051329b8cb9fc810094e1f90ea5fe4c31656286d2885a48cd05d81386b899e187831795a6e	{01a2d60f-c37a-77ef-8d83-49ececcc2488,01a2d60f-c37b-7229-8edb-5c55c65c929f,01a2d60f-c37f-7080-8d89-085ac07b5624}	2027-02-01 11:01:27.034+00	2027-02-01 11:01:27.034+00	2027-01-02 11:01:27.034+00	2027-01-02 11:01:27.039+00	4	1
01a2d60f-c385-764e-b3a3-e0ff1508d7d4	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	PROCESSING	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	{}	\\x011fc66052bba5f11790eb2b87c0765fbd829e07100d224a6654491a3750b16a18344f5cf48ff29368b88205cfda05ac62e631205e4383d5c7f63cad9aff6eb6acb9dc37953e076c508a7c24969a8583a0338b8bd692798a6a262c7cd5ef421cf7384b28ed9e238907e4cb128af8ac7d61eda284e390211f7eeb92b8d1e27ee9e58f3d405830bc2525cc80eb7e070edc8386341add63e182725d9763ac17c15791b566efc3ffecbcc2851e8822b7bc5f1a3c141b8f52c7a1c050bc2e690c6956d113074668c729cd2dcb1b2704eccc68539796700754d8aa3360d721140bf2f441d0912a21a065f1	{01a2d60f-c385-764e-b3a3-e1003f4abd44,01a2d60f-c386-75bb-8af5-38a43f0923a3}	2027-01-02 11:01:27.351+00	2027-02-01 11:01:27.045+00	2027-01-02 11:01:27.045+00	2027-01-02 11:01:27.051+00	4	1
01a2d60f-c392-73f9-a1b1-74a197dc0589	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	REQUIRES_CAPTURE	3	1000	USD	\N	\N	\N	{"gateway_fixed": true, "capture_method": "manual"}	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	{}	\\x011fc660529fd5b34bf5b21c5c098cb9d0d44c2d232642eec064998db441efd411b671d976cc62e6d626cbd515bd963cc70c5f777cab0b14fa44847537c2ed4786e38ad149618b66c6158832d64e225f99c74a4228b4215a3108dd877f247383f6390a20ff7c5b5620ef39723cdd872bc8e99dca9f0eb24f260798f05951251c18b5f60a13a3fdac67afaa98fe9dea3aecc38ca0e2e986314675a38f729069d2a92ccb949db8b7c82eb73af7d5ad211569ec57b412789cbadc097a6fcad89d6872ad874dbd09c0d9a446505b89aaa887ddaf743352b1ee71bf280591f166abf1a59a6490a706045a	{01a2d60f-c393-75e8-8600-c62d6022b60a,01a2d60f-c393-75e8-8600-c6308b23387b,01a2d60f-c398-7053-a2d4-732cc86efff1}	2027-01-09 11:01:27.059+00	2027-01-02 11:31:27.059+00	2027-01-02 11:01:27.059+00	2027-01-02 11:01:27.064+00	4	1
01a2d60f-c39e-75d9-abf5-2687be3915ba	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	FAILED	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	{"failure": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}}	\\x011fc6605219fa3814b1595d4f4a709bd5e4220d674b1346f1451f7c63a8c108b337056f68f7079ba37621101b3855e18872588afc5c25ef079a29e71b217b4f1941c068556119ae2fe8f918910d3dd834f833a901a78382305337efa33dadd4ac62250685208d0c623ac9ce1a4897e63382355975c765f1fa9e24407448396bd2ed8801a8c96df0eb1afb7e58586e235887cd480aff62b0bbec1aaf01bc4f2ce92549baafbe39e796ae29f10b5d10e0ba2f3a76eb47c8f6936219673ee702c76f114b20ce70c5f9d40b952ac5fa2e2a8b3e18aae7d240781b7d5b804c3f9e9358b5b65f7e0f333c	{01a2d60f-c39e-75d9-abf5-2688bdd25fff,01a2d60f-c39e-75d9-abf5-268b80910cac,01a2d60f-c3a3-7165-aded-438a875330ef}	\N	2027-01-02 11:31:27.07+00	2027-01-02 11:01:27.07+00	2027-01-02 11:01:27.075+00	4	1
\.
COPY apipay.payment_links (id, tenant_id, livemode, code, code_hash, currency, amount_minor, min_amount_minor, plan_id, description, reference, metadata, created_at, updated_at) FROM stdin;
\.
COPY apipay.payment_methods (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at, created_at, updated_at, customer_id) FROM stdin;
01a2d60f-c3e2-7080-a772-e9f57d423675	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-b87c-70d1-bfaa-9f93a8d9064e	sandbox	buyer-1	buyer@example.com	{"brand": "visa", "last4": "4242"}	\\x011fc66052e455dd5ad953b8853827528c4700fae736c337070ef93c5d765d915a5f832bb67e04e80186007f105dbddb6f0e282a3e4c32e3e1d0ffbef41c9f22b55a75f2822eb8d33aa599c6952ead74bfd10acb0c3f8bcd3ddc509d7028d36fbe76271fa66d0fa78c49ca351a01e3a3d5d984dce128ae99defd1d62cd65d8eff9a7	\N	2027-01-02 11:01:27.138+00	2027-01-02 11:01:27.138+00	01a2d60f-c3b1-76ae-8a90-49fb4b571041
\.
COPY apipay.payment_references (reference, account_id, tenant_id, livemode, intent_id, attempt_id) FROM stdin;
\.
COPY apipay.payment_terms (intent_id, tenant_id, terms) FROM stdin;
01a2d60f-b902-75c3-b095-0a8ae971dd1d	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,3904698957791449088,4635136972021154131}
01a2d60f-c303-70b5-9fe3-a9af0f27011c	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,-5177026453981323488,-4122527342152385167,3904698957791449088,4635136972021154131}
01a2d60f-c366-73bf-851f-fd56b5087d7a	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,3904698957791449088,4635136972021154131}
01a2d60f-c374-7364-be7b-cb41f81029bb	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,3904698957791449088,4635136972021154131}
01a2d60f-c37a-77ef-8d83-49ebfbccf4d1	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,3904698957791449088,4635136972021154131}
01a2d60f-c385-764e-b3a3-e0ff1508d7d4	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,-4122527342152385167,3904698957791449088,4635136972021154131}
01a2d60f-c392-73f9-a1b1-74a197dc0589	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,-4122527342152385167,-2892736175115451249,3904698957791449088,4635136972021154131}
01a2d60f-c39e-75d9-abf5-2687be3915ba	01a2d60f-b7af-77e1-a853-42c3839a32cf	{-9078970241988397317,-4122527342152385167,3904698957791449088,4635136972021154131}
\.
COPY apipay.plans (id, tenant_id, livemode, name, amount_minor, currency, "interval", interval_count, trial_days, active, metadata, created_at) FROM stdin;
\.
COPY apipay.plugin_components (digest, bytes) FROM stdin;
sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d	\\x
sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba	\\x
sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368	\\x
sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1	\\x
sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa	\\x
sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3	\\x
sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837	\\x
sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381	\\x
\.
COPY apipay.plugin_versions (id, plugin_id, version, digest, size_bytes, manifest, bundled, revoked_at, replacement, created_at, publisher_id, source) FROM stdin;
01a2d60f-aca3-7332-9ac9-54d91e85ab61	sandbox	0.2.0	sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d	393053	{"id": "sandbox", "name": "Sandbox", "redact": [], "version": "0.2.0", "settings": [{"help": "Any text. Sign the events that you post to the account's webhook URL with it.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}, {"help": "With unavailable, every new payment is turned away unread, as by a gateway that is down.", "name": "outage", "label": "Outage", "choices": ["none", "unavailable"], "required": false, "secret_uses": [], "default_value": "none", "identifies_account": false}, {"help": "Declines each charge of a saved card that is made without the buyer, to see a subscription fail.", "name": "renewals", "label": "Renewals", "choices": ["approved", "insufficient_funds", "stolen"], "required": false, "secret_uses": [], "default_value": "approved", "identifies_account": false}], "test_only": true, "live_origins": [], "state_format": 1, "test_origins": [], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.187+00	\N	\N
01a2d60f-acbd-745e-b6cf-ea299abe8008	mercadopago	0.2.0	sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba	962075	{"id": "mercadopago", "name": "Mercado Pago", "redact": ["token", "creq", "payer", "cardholder", "x-meli-session-id", "additional_info", "shipments", "email", "card_id", "sftp_info", "notification_email_list"], "version": "0.2.0", "settings": [{"help": "That of the account's country, which is the only one that it can charge.", "name": "currency", "label": "Currency", "choices": ["ARS", "BRL", "CLP", "COP", "MXN", "PEN", "UYU"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "From the credentials of your application. It starts APP_USR- or TEST-.", "name": "access_token", "label": "Access token", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown under your application's Webhooks once this account's webhook URL is saved there.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.mercadopago.com"], "state_format": 1, "test_origins": ["https://api.mercadopago.com"], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.214+00	\N	\N
01a2d60f-acdc-7266-98a7-72beb98370f9	wompi	0.2.0	sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368	597597	{"id": "wompi", "name": "Wompi", "redact": ["customer-data", "shipping-address", "token", "payment_source_id", "checksum", "x-event-checksum", "payer", "user_legal_id", "legal_id", "customer_email", "customer_data", "phone_number", "shipping_address", "billing_data", "card_holder", "ip"], "version": "0.2.0", "settings": [{"help": "Under Developers. It starts with pub_test_ or pub_prod_.", "name": "public_key", "label": "Public key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "It starts with prv_test_ or prv_prod_.", "name": "private_key", "label": "Private key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "It starts with test_integrity_ or prod_integrity_.", "name": "integrity_secret", "label": "Integrity secret", "choices": [], "required": true, "secret_uses": ["digest"], "default_value": null, "identifies_account": false}, {"help": "It starts with test_events_ or prod_events_.", "name": "events_secret", "label": "Events secret", "choices": [], "required": true, "secret_uses": ["digest"], "default_value": null, "identifies_account": false}, {"help": "Turn it on if Wompi has enabled it for you. Without it only a card's whole payment can be voided.", "name": "refunds_api", "label": "Refunds API", "choices": ["off", "on"], "required": false, "secret_uses": [], "default_value": "off", "identifies_account": false}, {"help": "Leave it empty. A test account can name a simulator's page here.", "name": "checkout_url", "label": "Hosted page's URL", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://production.wompi.co"], "state_format": 1, "test_origins": ["https://sandbox.wompi.co"], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.244+00	\N	\N
01a2d60f-acf5-7719-89bc-7fd20aeae055	webpay	0.2.0	sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1	639742	{"id": "webpay", "name": "Webpay", "redact": ["tbk_user", "card_number", "email"], "version": "0.2.0", "settings": [{"help": "What the commerce code was issued for. A deferred code places a hold, which is captured later.", "name": "product", "label": "Product", "choices": ["plus", "plus_deferred", "oneclick", "oneclick_deferred"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "12 digits, starting 5970. For Oneclick, the mall's code.", "name": "commerce_code", "label": "Commerce code", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "Oneclick only: the 12 digits of the mall's shop that takes the money.", "name": "child_commerce_code", "label": "Shop code", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "The one that the commerce code was issued in.", "name": "currency", "label": "Currency", "choices": ["CLP", "USD"], "required": false, "secret_uses": [], "default_value": "CLP", "identifies_account": true}, {"help": "The secret key that Transbank issued for the commerce code.", "name": "api_key", "label": "API key", "choices": [], "required": true, "secret_uses": [{"header": "tbk-api-key-secret"}], "default_value": null, "identifies_account": false}, {"help": "Choose yes only if payments stay in processing, and Transbank has confirmed that the code is not deferred.", "name": "product_confirmed", "label": "Product confirmed", "choices": ["no", "yes"], "required": false, "secret_uses": [], "default_value": "no", "identifies_account": false}, {"help": "1, unless you asked Transbank for its detailed decline codes. With unknown, the stricter meaning counts.", "name": "response_code_level", "label": "Response code level", "choices": ["unknown", "1", "2"], "required": false, "secret_uses": [], "default_value": "unknown", "identifies_account": false}], "test_only": false, "live_origins": ["https://webpay3g.transbank.cl"], "state_format": 1, "test_origins": ["https://webpay3gint.transbank.cl"], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.269+00	\N	\N
01a2d60f-ad10-74b6-8dd6-28e9ced82ff2	stripe	0.2.0	sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa	841634	{"id": "stripe", "name": "Stripe", "redact": ["client_secret", "payment_intent_client_secret", "payment_method", "stripe-signature", "tax_id", "payer", "billing_details", "shipping", "customer_details", "customer_email", "email", "evidence"], "version": "0.2.0", "settings": [{"help": "Under Developers, API keys. It starts with sk_, or with rk_ if it is restricted.", "name": "secret_key", "label": "Secret key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown once you add this account's webhook URL at Stripe. It starts with whsec_.", "name": "webhook_secret", "label": "Webhook signing secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}, {"help": "Those that Stripe has turned on for you, with commas between: card, oxxo, boleto, pix.", "name": "methods", "label": "Payment methods", "choices": [], "required": false, "secret_uses": [], "default_value": "card", "identifies_account": false}, {"help": "Meses sin intereses, for an account in Mexico. Stripe charges you a fee for them.", "name": "installments", "label": "Monthly instalments", "choices": ["off", "on"], "required": false, "secret_uses": [], "default_value": "off", "identifies_account": false}], "test_only": false, "live_origins": ["https://api.stripe.com", "https://files.stripe.com"], "state_format": 1, "test_origins": ["https://api.stripe.com", "https://files.stripe.com"], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.296+00	\N	\N
01a2d60f-ad39-7157-9c4c-4c9051e0bcfa	flow	0.2.0	sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3	527472	{"id": "flow", "name": "Flow", "redact": ["s", "apiKey", "email", "receiverEmail", "payer", "name", "customerId", "taxId"], "version": "0.2.0", "settings": [{"help": "In Flow's dashboard, under your details. The sandbox has an account and keys of its own.", "name": "api_key", "label": "API key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "In Flow's dashboard, under your details. The sandbox has an account and keys of its own.", "name": "secret_key", "label": "Secret key", "choices": [], "required": true, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://www.flow.cl"], "state_format": 1, "test_origins": ["https://sandbox.flow.cl"], "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.337+00	\N	\N
01a2d60f-ad5a-71fa-bc08-da4e1409784f	pix	0.2.0	sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837	437788	{"id": "pix", "name": "Pix", "redact": ["access_token", "cpf", "cnpj", "pagador", "infoPagador"], "version": "0.2.0", "settings": [{"help": "", "name": "bank", "label": "Bank", "choices": ["efi", "inter"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "A key of your account at that bank: a CPF or CNPJ, an e-mail, a phone with +55, or a random key.", "name": "pix_key", "label": "Pix key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "Of your application at the bank, for this mode.", "name": "client_id", "label": "Client id", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "", "name": "client_secret", "label": "Client secret", "choices": [], "required": true, "secret_uses": ["body", {"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "The certificate from the bank and its private key, together in PEM.", "name": "client_certificate", "label": "Client certificate", "choices": [], "required": true, "secret_uses": ["client_certificate"], "default_value": null, "identifies_account": false}, {"help": "Inter only, and only if the application reaches several accounts.", "name": "account_number", "label": "Account number", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "Efí only. Choose required if a proxy in front of the hub demands Efí's client certificate.", "name": "webhook_mtls", "label": "Mutual TLS on webhooks", "choices": ["skip", "required"], "required": false, "secret_uses": [], "default_value": "skip", "identifies_account": false}], "test_only": false, "live_origins": ["https://pix.api.efipay.com.br", "https://cdpj.partners.bancointer.com.br"], "state_format": 1, "test_origins": ["https://pix-h.api.efipay.com.br", "https://cdpj-sandbox.partners.uatinter.co"], "registers_webhook": true, "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.37+00	\N	\N
01a2d60f-ad78-708d-bd4d-008d92019769	conekta	0.2.0	sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381	720254	{"id": "conekta", "name": "Conekta", "redact": ["token_id", "payment_source_id", "digest", "payer", "customer_info", "name", "email", "phone", "customer_ip_address"], "version": "0.2.0", "settings": [{"help": "Among the API keys in Conekta's panel. It starts with key_.", "name": "private_key", "label": "Private key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "The public_key that Conekta's POST /webhook_keys gives. Without it, signatures are not checked.", "name": "webhook_public_key", "label": "Webhook public key", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.conekta.io"], "state_format": 1, "test_origins": ["https://api.conekta.io"], "registers_webhook": true, "reads_state_formats": []}	t	\N	\N	2027-01-02 11:01:21.4+00	\N	\N
\.
COPY apipay.portal_sessions (id, tenant_id, livemode, customer_id, return_url, expires_at) FROM stdin;
\.
COPY apipay.publishers (id, name, public_key, fingerprint, created_at, deleted_at) FROM stdin;
\.
COPY apipay.refunds (id, tenant_id, livemode, intent_id, status, origin, amount_minor, amount_succeeded_minor, currency, reason, metadata, failure, version, created_at, updated_at, attempt_id) FROM stdin;
01a2d60f-c350-71b5-b105-6df6f523d2e2	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c303-70b5-9fe3-a9af0f27011c	SUCCEEDED	api	300	300	USD	\N	{}	\N	2	2027-01-02 11:01:26.992+00	2027-01-02 11:01:27.006+00	01a2d60f-c32e-73af-9b3a-eb8927c9a555
\.
COPY apipay.registry_clock (only_row, revision, catalog_revision) FROM stdin;
t	37	8
\.
COPY apipay.reviews (id, tenant_id, livemode, intent_id, reason, subject, refund_id, detail, resolution, created_at, attempt_id) FROM stdin;
\.
COPY apipay.rollouts (id, plugin_id, from_version, to_version, tenant_ids, percent, min_sample, status, reason, revision, created_at, updated_at) FROM stdin;
\.
COPY apipay.routing_rules (tenant_id, livemode, rules, revision, updated_at) FROM stdin;
\.
COPY apipay.schema_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	foundation	2027-01-02 11:01:20.582522+00	t	\\x47b324ca073c8a82a377528a2e84f6e8f75fa0c29fc4139a537c8072287048d42a3f579bc85c02b6dc37a6741bd1b846	22198377
2	access	2027-01-02 11:01:20.605998+00	t	\\x676a9735120b91a655604b09cfa5abcc18a0682a96203759d7b0adfa3c516a3a510ccef4a18fe0987769d443301e104f	20554900
3	plugins	2027-01-02 11:01:20.62721+00	t	\\xed46a4d9f429ba4d2afc0daba1943265298bea390240f035a49a2489282aea5f8351af8278189602118dcbd4a92263e5	32226977
4	webhooks	2027-01-02 11:01:20.6601+00	t	\\xd8bedb6869608d07289aac251d8c977c756d5779962fd772026fef566a73cad756143a9525e18239674150d19bd1cdbc	18499764
5	payments	2027-01-02 11:01:20.679151+00	t	\\x271eb7a0fa64f6be6669f54288722b22f084d74b6438cfa3df70f0218a648982156cdd8cd0d7ed781557e87b5b3cc006	38360765
6	saving payments	2027-01-02 11:01:20.718313+00	t	\\xd8d9e37c5de96eac11bd4395d78e17b98335d522a158bac54ee54d96068b8b21ba41f8c21bd7e8827eca843d154dffb1	2655366
7	finding payments	2027-01-02 11:01:20.721585+00	t	\\xdcaa6993de9375271dbc00a7dc2abd25e8a269d6dce13114dd669b19de675e6b675481a86b1845664b0aec8949321b70	3599176
8	reviews and sweeps	2027-01-02 11:01:20.725644+00	t	\\xe5684533f1b3d1b6bce12b5f0a67a08b2f7d42ad159d9abcdcf99019da15588b3128cc1a4f5c95a347be172cb9d708e3	6394499
9	reports and sessions	2027-01-02 11:01:20.732561+00	t	\\xc0a1c707e8e30a03d8f3947fe9c56957d86662cde031be820baf802584a9a04caefbf839eae4a41cc9b6d0ae77693205	3555541
10	credential checks	2027-01-02 11:01:20.73653+00	t	\\xc6b3efccbe2caba3b33d110056c09349deaba034d5f846a973e416463707f81089902107ff7d1a53068a600e680c5f0a	1113771
11	refuse first release	2027-01-02 11:01:20.738086+00	t	\\x4a0bc9d468e870f42441c06703a129449bd9be240fc282b32ed3094162e317f81d3ec06e1b48e42fa8dd1e2866b0afcd	1268901
12	attempts	2027-01-02 11:01:20.739776+00	t	\\x833c7bab2e6ecc5a8bc292b56a783defc2db31c72e37e545b423b7b528a1c12060fe627992e17980f161a4205e14af2b	40308472
13	saving attempts	2027-01-02 11:01:20.781035+00	t	\\xc73a63ee95e459eb022216776e0802077b946c9d81e500c341344ae38cd36053dc4b342896a02323536f3cf815dbd989	4462601
14	routing	2027-01-02 11:01:20.785999+00	t	\\xf756c8f58a4dfbee2b41872cc35d3923f64257d8565cbd5c81ff62081c0013a9f1a91a3553b0c7aa31bc551e191c3345	8550184
15	declines of cards	2027-01-02 11:01:20.795011+00	t	\\x02ce32b40cce2a40adbcf7c56066b8ae1bce06a4baaa49aa8223c2cd2b287ebe9f5db7767f1eecf104f383cdccdf5a4a	1707671
16	lighter analysis	2027-01-02 11:01:20.797225+00	t	\\x559ab99e0dc57c4a3a431ac721c863ceb9d6db31ba8650e9a72931a7a7fa66766198606e2abf458c76a93bcbfe11b35e	1695814
17	certificates and setup	2027-01-02 11:01:20.79934+00	t	\\xe8d6c1be7bad6a31eb5a573a4b19b792f0737a8dd88ec04560c9d483ceb3dd3aa02497eab53a038edf71149d9059ab94	2133152
18	health by method	2027-01-02 11:01:20.801861+00	t	\\x122eba3ed7b37df34d44ae4b061a02c3bb543a95bd5ef7b540ac51226f40a63a61f9fc2b202fb2b2c7ecfa8ab5cf3e20	1015445
19	zones and jobs	2027-01-02 11:01:20.803243+00	t	\\xf7094dcc585b4a9cdd0f7ba88ef4d3c655eb7fc5999a6b6791b0f02e0df5b525b750f12f20270a81bc080c61cede2953	4965050
20	journal	2027-01-02 11:01:20.808716+00	t	\\x3c6df0b606b1d3b800e5606d844eaaa914d0ee6bf6434f7f491faad50b8c2cdc244eb58726353257d4895ff125d14c0f	15541539
21	settlements	2027-01-02 11:01:20.824777+00	t	\\xe5e9d1f05541021d40fa65f685b602958b2bd368bce862c18b58df2d99bd415149eb3e122abdde5a7da83269ed76ecb1	15757899
22	disputes	2027-01-02 11:01:20.841258+00	t	\\xf2c0d19848cb5c27a860b5ee9afbf2ba7fff2c575df6781d91dd4cb14fef16ef2f4cbeedc4fe8e7f7df4f40f234f082b	9787769
23	customers	2027-01-02 11:01:20.851487+00	t	\\x706525c5f2ab3a8355c06de465b7938f86434ef84e43c2b4328b188241e1ac69e014a81c77940d78bfd31795b1f8ee45	24343546
24	payment links	2027-01-02 11:01:20.879241+00	t	\\xcf8f8b9660445abd0fccc82397210f24b49367297ccb9fd6cfee5cc7820ad17fc13835a99321c1f42a12aa55f3ad5e2a	13577366
25	billing	2027-01-02 11:01:20.893304+00	t	\\xde806921983043655bc96cef43991d5fbc8d546246be78e684350eba73dd9d5dcabd358af045b05754c26f95d500e486	18166780
26	sign ups and portal	2027-01-02 11:01:20.912096+00	t	\\x7a805148d561bfe4359b8b22f95da6c2f667c94e22e2154be93a939aa3c7d4eed6e9ec83a2abc846a68dbeda5ac21bcc	8421063
27	publishers	2027-01-02 11:01:20.921082+00	t	\\x80ce07b25594e3a3d3b88d83758eebc65921b92ede2996b6228e0c3afc0f197540d72f997366a1646865b81e996b59c4	3948924
28	access changes	2027-01-02 11:01:20.925397+00	t	\\x75edc4e24c91d4f23212fa9f2930e2e7df2e4cdfb6ae40f0f38f38aca1beb78696ca724a7a9bd1ef5427572785227663	3479057
29	vacuum	2027-01-02 11:01:20.929275+00	t	\\x9975ed39d39ffc90601c4df64d62e54cd21da4e7a7d468497d9efa3aa3907a9ad1a6f1966aa34809797b439be9d92142	1392294
30	compressed events	2027-01-02 11:01:20.930993+00	t	\\x1753cc688812d7079aa6f37b5760dd4d434b1267a333ca1f4951dd3e810759834e0f1d7b1bbda2c4c6a642b5ae4c0ed1	4594030
31	rarer analysis	2027-01-02 11:01:20.936006+00	t	\\x0539e39c71dd5e4ffcc7d93bd0f61eb5bda975e387c59d152d0e5ca844d2647eff877b7f7aa50c5c69cf517fd0508950	3968383
32	no people in statistics	2027-01-02 11:01:20.940455+00	t	\\x22d7c78da1ad9116d4850e2292f191b80406e6b0f3a332749baa1ed35731f68b63b9d4223b379d4be045bae29b62383e	5413925
\.
COPY apipay.search_backlog (only_row, before) FROM stdin;
\.
COPY apipay.search_key (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc6605299cba0fb910d4f946866dce2f707e20045e25fd0a0dddfebfba9582b118d2268cb61c2e588c011299d1343fd5828b3235a9a33cd3c002c023740d061ece65a884d0ea3c5e2d59b46553b318a0bf0447a020fb8d03207e4e68e506878ada4fc48d360c9e31511dc7493983af3c2267ba5de6c7e6784877864
\.
COPY apipay.sessions (digest, token_id, tenant_id, role, actor, expires_at, provider_tokens, confirmed_at, asking_until) FROM stdin;
\.
COPY apipay.settlement_lines (id, tenant_id, livemode, account_id, settlement_id, key, type, effective_at, currency, gross_minor, fee_minor, tax_minor, details, status, discrepancy, transaction_id, intent_id, covered_minor, entries, created_at) FROM stdin;
\.
COPY apipay.settlement_sources (account_id, tenant_id, livemode, cursor, can_fetch, fetched_at, fetch_error, progress, progress_at) FROM stdin;
\.
COPY apipay.settlements (id, tenant_id, livemode, account_id, gateway_id, source, lines, duplicates, last_line_id, first_at, last_at, covers_from, undone_at, created_at) FROM stdin;
\.
COPY apipay.sign_ups (id, tenant_id, livemode, link_id, token_hash, customer_id, counted, created_at) FROM stdin;
\.
COPY apipay.subscriptions (id, tenant_id, livemode, customer_id, plan_id, quantity, payment_method_id, payment_link_id, test_clock_id, status, version, metadata, time_zone, anchor, cycle, current_period_start, current_period_end, trial_end, period_billed, balance_minor, invoice_count, latest_invoice_id, paused_at, cancel_at_period_end, canceled_at, cancel_reason, ended_at, due_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.tenants (id, name, status, surplus_policy, branding, allowed_origins, created_at, updated_at, time_zone) FROM stdin;
01a2d60f-ae3d-7709-904d-39ca67db0477	Demo Shop	active	refund	{"color": null, "logo_url": null, "display_name": null}	{http://127.0.0.1:28317,http://127.0.0.1:26543}	2027-01-02 11:01:21.597+00	2027-01-02 11:01:23.876+00	UTC
01a2d60f-b7af-77e1-a853-42c3839a32cf	Shop 46ca45d4	active	refund	{"color": null, "logo_url": null, "display_name": null}	{}	2027-01-02 11:01:24.015+00	2027-01-02 11:01:24.015+00	UTC
\.
COPY apipay.test_clocks (id, tenant_id, livemode, name, now, created_at) FROM stdin;
\.
COPY apipay.transactions (id, tenant_id, livemode, intent_id, type, status, amount_minor, currency, surplus, gateway_reference, refund_id, details, created_at, updated_at, attempt_id) FROM stdin;
01a2d60f-c33d-7128-b363-f25a9299625a	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c303-70b5-9fe3-a9af0f27011c	PAYMENT	APPROVED	1000	USD	f	ch_06hdc3y30drbb7z3n6qgy9r13g	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:26.973Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T11:01:26.958Z", "authorization_code": "686958", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 11:01:26.973+00	2027-01-02 11:01:26.973+00	01a2d60f-c32e-73af-9b3a-eb8927c9a555
01a2d60f-c350-71b5-b105-6df7e29d373e	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c303-70b5-9fe3-a9af0f27011c	REFUND	APPROVED	300	USD	f	rf_06hdc3y3a1rvbc85dqvy579q7r	01a2d60f-c350-71b5-b105-6df6f523d2e2	{"history": [{"at": "2027-01-02T11:01:26.992Z", "status": "PENDING", "raw_status": null}, {"at": "2027-01-02T11:01:27.006Z", "status": "APPROVED", "raw_status": "refunded"}], "version": 2, "charge_reference": "ch_06hdc3y30drbb7z3n6qgy9r13g"}	2027-01-02 11:01:26.992+00	2027-01-02 11:01:27.006+00	01a2d60f-c32e-73af-9b3a-eb8927c9a555
01a2d60f-c38b-77e1-921d-c09db17ca513	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c385-764e-b3a3-e0ff1508d7d4	PAYMENT	PENDING	1000	USD	f	ch_06hdc3y3gnv4xcx3w3zha26qtg	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:27.051Z", "status": "PENDING", "raw_status": "pending"}], "version": 1, "partial_refunds": true}	2027-01-02 11:01:27.051+00	2027-01-02 11:01:27.051+00	01a2d60f-c386-75bb-8af5-38a311ffaf32
01a2d60f-c398-7053-a2d4-732b017aa01e	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c392-73f9-a1b1-74a197dc0589	PAYMENT	AUTHORIZED	1000	USD	f	ch_06hdc3y3j9szk8dhejgsfq05h4	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:27.064Z", "status": "AUTHORIZED", "raw_status": "authorized"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T11:01:27.059Z", "authorization_code": "687059", "installment_amount": null}, "version": 1, "capture_before": "2027-01-09T11:01:27.059Z", "partial_refunds": true}	2027-01-02 11:01:27.064+00	2027-01-02 11:01:27.064+00	01a2d60f-c393-75e8-8600-c62f66bde2ff
01a2d60f-c3a3-7165-aded-4389577684c8	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	01a2d60f-c39e-75d9-abf5-2687be3915ba	PAYMENT	REJECTED	1000	USD	f	ch_06hdc3y3kstxkazn4t3vwe8nq8	\N	{"card": {"brand": "visa", "last4": "4242"}, "failure": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}, "history": [{"at": "2027-01-02T11:01:27.075Z", "status": "REJECTED", "raw_status": "declined"}], "version": 1, "partial_refunds": true}	2027-01-02 11:01:27.075+00	2027-01-02 11:01:27.075+00	01a2d60f-c39e-75d9-abf5-268a55be0983
\.
COPY apipay.webhook_attempts (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, attempt, replay_of, status, request_headers, response_status, response_headers, response_body, response_truncated, error, duration_ms, next_retry_at, created_at, updated_at, erased) FROM stdin;
\.
COPY apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_endpoints (id, tenant_id, livemode, url, event_types, description, secrets, status, disabled_at, failing_since, last_failure_at, created_at, updated_at) FROM stdin;
01a2d60f-c2f2-70c8-84f7-690afc3084a9	01a2d60f-b7af-77e1-a853-42c3839a32cf	f	http://127.0.0.1:14573/hook	{*}	\N	\\x011fc6605286ee8a48bff9d79c3c990ed9da3b03e6041983cab1916e4c78aca4b84ee777e9bfd827700b953c1396ccc947e8d43bb1e417d3c26443f641cb44acc037d5d55bbe7981cbacebcd74f1fd9604ac238740ae58de3a1fa8701e956c9c8f80bdfbc2c1a20fdf74419f90c34de221f903429de85ce67b88c7612004d31d1ae9875f9bcea22be6163dd5e3aba83d17ee4c7e115d95b63e91c44d1f8bc6e2fe816a401105c756657a591ce50456c1aa5c37bdf54edbe7d6fd	enabled	\N	\N	\N	2027-01-02 11:01:26.898+00	2027-01-02 11:01:26.898+00
\.
COPY apipay.webhook_handoffs (event_id, tenant_id, created_at) FROM stdin;
\.
COPY apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id, trigger, tries, attempt_id, due_at) FROM stdin;
\.
SELECT pg_catalog.setval('apipay.outbox_events_seq_seq', 74, true);
ALTER TABLE ONLY apipay.access_changes
    ADD CONSTRAINT access_changes_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY apipay.access_clock
    ADD CONSTRAINT access_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.account_sweeps
    ADD CONSTRAINT account_sweeps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.admin_tokens
    ADD CONSTRAINT admin_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.audit_events
    ADD CONSTRAINT audit_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.customers
    ADD CONSTRAINT customers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.customers
    ADD CONSTRAINT customers_ref UNIQUE (tenant_id, livemode, customer_ref);
ALTER TABLE ONLY apipay.customers
    ADD CONSTRAINT customers_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.dispute_answers
    ADD CONSTRAINT dispute_answers_pkey PRIMARY KEY (id, tenant_id, livemode);
ALTER TABLE ONLY apipay.dispute_files
    ADD CONSTRAINT dispute_files_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.erased_ids
    ADD CONSTRAINT erased_ids_pkey PRIMARY KEY (tenant_id, digest);
ALTER TABLE ONLY apipay.erasure_items
    ADD CONSTRAINT erasure_items_pkey PRIMARY KEY (erasure_id, kind, id);
ALTER TABLE ONLY apipay.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY apipay.gateway_health
    ADD CONSTRAINT gateway_health_pkey PRIMARY KEY (tenant_id, livemode, currency, method);
ALTER TABLE ONLY apipay.health_clock
    ADD CONSTRAINT health_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.inbound_webhook_events
    ADD CONSTRAINT inbound_webhook_events_account_id_external_id_key UNIQUE (account_id, external_id);
ALTER TABLE ONLY apipay.inbound_webhook_events
    ADD CONSTRAINT inbound_webhook_events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.inscriptions
    ADD CONSTRAINT inscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.invoices
    ADD CONSTRAINT invoices_subscription_id_period_key UNIQUE (subscription_id, period);
ALTER TABLE ONLY apipay.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (kind, subject, tenant_id, livemode);
ALTER TABLE ONLY apipay.journal_entries
    ADD CONSTRAINT journal_entries_cause_step_key UNIQUE (cause, step);
ALTER TABLE ONLY apipay.journal_entries
    ADD CONSTRAINT journal_entries_pkey PRIMARY KEY (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.journal_snapshots
    ADD CONSTRAINT journal_snapshots_pkey PRIMARY KEY (tenant_id, livemode, span, minute, gateway_id, currency, account);
ALTER TABLE ONLY apipay.key_canary
    ADD CONSTRAINT key_canary_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.outbox_events
    ADD CONSTRAINT outbox_events_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY apipay.payment_attempts
    ADD CONSTRAINT payment_attempts_pkey PRIMARY KEY (intent_id, id, tenant_id, livemode);
ALTER TABLE ONLY apipay.payment_group_members
    ADD CONSTRAINT payment_group_members_pkey PRIMARY KEY (group_id, intent_id);
ALTER TABLE ONLY apipay.payment_groups
    ADD CONSTRAINT payment_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_groups
    ADD CONSTRAINT payment_groups_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_links
    ADD CONSTRAINT payment_links_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY apipay.payment_links
    ADD CONSTRAINT payment_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_links
    ADD CONSTRAINT payment_links_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_references
    ADD CONSTRAINT payment_references_pkey PRIMARY KEY (reference, account_id);
ALTER TABLE ONLY apipay.payment_terms
    ADD CONSTRAINT payment_terms_pkey PRIMARY KEY (intent_id);
ALTER TABLE ONLY apipay.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.plans
    ADD CONSTRAINT plans_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.plugin_components
    ADD CONSTRAINT plugin_components_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_digest_key UNIQUE (digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_id_key UNIQUE (id);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_pkey PRIMARY KEY (plugin_id, version);
ALTER TABLE ONLY apipay.portal_sessions
    ADD CONSTRAINT portal_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.publishers
    ADD CONSTRAINT publishers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.registry_clock
    ADD CONSTRAINT registry_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.routing_rules
    ADD CONSTRAINT routing_rules_pkey PRIMARY KEY (tenant_id, livemode);
ALTER TABLE ONLY apipay.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY apipay.search_backlog
    ADD CONSTRAINT search_backlog_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY apipay.search_key
    ADD CONSTRAINT search_key_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY apipay.settlement_lines
    ADD CONSTRAINT settlement_lines_key_key UNIQUE (key);
ALTER TABLE ONLY apipay.settlement_lines
    ADD CONSTRAINT settlement_lines_pkey PRIMARY KEY (account_id, id);
ALTER TABLE ONLY apipay.settlement_sources
    ADD CONSTRAINT settlement_sources_pkey PRIMARY KEY (account_id);
ALTER TABLE ONLY apipay.settlements
    ADD CONSTRAINT settlements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.sign_ups
    ADD CONSTRAINT sign_ups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
ALTER TABLE ONLY apipay.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.test_clocks
    ADD CONSTRAINT test_clocks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY apipay.test_clocks
    ADD CONSTRAINT test_clocks_tenant_id_livemode_id_key UNIQUE (tenant_id, livemode, id);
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
CREATE INDEX access_changes_revision ON apipay.access_changes USING btree (revision);
CREATE INDEX account_sweeps_due ON apipay.account_sweeps USING btree (due_at);
CREATE INDEX api_keys_newest ON apipay.api_keys USING btree (tenant_id, id);
CREATE INDEX audit_events_by_target ON apipay.audit_events USING btree (target, id);
CREATE INDEX audit_events_newest ON apipay.audit_events USING btree (tenant_id, id);
CREATE INDEX dispute_answers_by_intent ON apipay.dispute_answers USING btree (intent_id);
CREATE INDEX dispute_files_by_dispute ON apipay.dispute_files USING btree (dispute_id);
CREATE INDEX dispute_files_by_intent ON apipay.dispute_files USING btree (intent_id);
CREATE INDEX erasures_by_tenant ON apipay.erasures USING btree (tenant_id);
CREATE INDEX events_by_type ON apipay.events USING btree (tenant_id, livemode, type, id);
CREATE INDEX events_newest ON apipay.events USING btree (tenant_id, livemode, id);
CREATE INDEX gateway_accounts_certificate ON apipay.gateway_accounts USING btree (certificate_expires_at) WHERE (certificate_expires_at IS NOT NULL);
CREATE INDEX gateway_accounts_plugin ON apipay.gateway_accounts USING btree (plugin_id, plugin_version);
CREATE INDEX gateway_accounts_revision ON apipay.gateway_accounts USING btree (revision);
CREATE INDEX gateway_calls_subject ON apipay.gateway_calls USING btree (subject) WHERE (subject IS NOT NULL);
CREATE INDEX gateway_calls_tenant ON apipay.gateway_calls USING btree (tenant_id, id);
CREATE INDEX gateway_calls_version ON apipay.gateway_calls USING btree (plugin_id, plugin_version, id);
CREATE INDEX gateway_health_revision ON apipay.gateway_health USING btree (revision);
CREATE INDEX idempotency_keys_oldest ON apipay.idempotency_keys USING btree (created_at);
CREATE INDEX inbound_by_intent ON apipay.inbound_webhook_events USING btree (intent_id) WHERE (intent_id IS NOT NULL);
CREATE INDEX inbound_due ON apipay.inbound_webhook_events USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX inbound_newest ON apipay.inbound_webhook_events USING btree (tenant_id, id);
CREATE UNIQUE INDEX inbound_refusals ON apipay.inbound_webhook_events USING btree (account_id, created_at) WHERE (status = 'refused'::text);
CREATE INDEX inscriptions_by_customer ON apipay.inscriptions USING btree (customer_id);
CREATE INDEX inscriptions_due ON apipay.inscriptions USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX invoices_failed ON apipay.invoices USING btree (tenant_id, livemode, failed_at) WHERE (failed_at IS NOT NULL);
CREATE INDEX invoices_newest ON apipay.invoices USING btree (tenant_id, livemode, id);
CREATE INDEX invoices_unsettled ON apipay.invoices USING btree (customer_id, tenant_id) WHERE (((status)::text = 'OPEN'::text) OR (collecting IS NOT NULL));
CREATE INDEX jobs_due ON apipay.jobs USING btree (kind, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX journal_changes_by_tenant ON apipay.journal_changes USING btree (tenant_id);
CREATE INDEX journal_entries_by_intent ON apipay.journal_entries USING btree (intent_id) WHERE (intent_id IS NOT NULL);
CREATE INDEX payment_attempts_by_gateway_reference ON apipay.payment_attempts USING btree (gateway_reference) WHERE (gateway_reference IS NOT NULL);
CREATE INDEX payment_group_members_by_request ON apipay.payment_group_members USING btree (request_key);
CREATE INDEX payment_intents_by_customer ON apipay.payment_intents USING btree (customer_ref, tenant_id, livemode, id) WHERE (customer_ref IS NOT NULL);
CREATE INDEX payment_intents_by_gateway ON apipay.payment_intents USING btree (gateway_id, tenant_id, livemode, id) WHERE (gateway_id IS NOT NULL);
CREATE INDEX payment_intents_by_method ON apipay.payment_intents USING btree (payment_method_id, id) WHERE (payment_method_id IS NOT NULL);
CREATE INDEX payment_intents_by_reference ON apipay.payment_intents USING btree (reference, tenant_id, livemode, id) WHERE (reference IS NOT NULL);
CREATE INDEX payment_intents_by_status ON apipay.payment_intents USING btree (status, tenant_id, livemode, id);
CREATE INDEX payment_intents_due ON apipay.payment_intents USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX payment_intents_retried ON apipay.payment_intents USING btree (tenant_id, livemode, id) WHERE (attempt_count > 1);
CREATE UNIQUE INDEX payment_intents_unique_reference ON apipay.payment_intents USING btree (reference, tenant_id, livemode) WHERE ((details ? 'unique_reference'::text) AND ((status)::text <> ALL (ARRAY['FAILED'::text, 'CANCELED'::text, 'EXPIRED'::text])));
CREATE INDEX payment_methods_by_customer ON apipay.payment_methods USING btree (tenant_id, livemode, customer_ref, id);
CREATE INDEX payment_methods_by_customer_id ON apipay.payment_methods USING btree (customer_id, id);
CREATE INDEX payment_terms_index ON apipay.payment_terms USING gin (terms) WITH (gin_pending_list_limit='64');
CREATE INDEX portal_sessions_by_expiry ON apipay.portal_sessions USING btree (tenant_id, expires_at);
CREATE UNIQUE INDEX publishers_by_key ON apipay.publishers USING btree (fingerprint) WHERE (deleted_at IS NULL);
CREATE UNIQUE INDEX publishers_by_name ON apipay.publishers USING btree (lower(name)) WHERE (deleted_at IS NULL);
CREATE INDEX refunds_by_intent ON apipay.refunds USING btree (intent_id);
CREATE INDEX reviews_by_intent ON apipay.reviews USING btree (intent_id);
CREATE INDEX reviews_open ON apipay.reviews USING btree (id) WHERE (resolution IS NULL);
CREATE INDEX routing_rules_revision ON apipay.routing_rules USING btree (revision);
CREATE INDEX settlement_lines_by_transaction ON apipay.settlement_lines USING btree (transaction_id) WHERE (transaction_id IS NOT NULL);
CREATE INDEX settlement_lines_open ON apipay.settlement_lines USING btree (account_id, id) WHERE (status <> 'matched'::text);
CREATE INDEX settlements_coverage ON apipay.settlements USING btree (account_id, covers_from) WHERE (undone_at IS NULL);
CREATE INDEX settlements_newest ON apipay.settlements USING btree (tenant_id, livemode, id);
CREATE INDEX sign_ups_by_link ON apipay.sign_ups USING btree (link_id, created_at);
CREATE INDEX subscriptions_by_clock ON apipay.subscriptions USING btree (test_clock_id, tenant_id) WHERE (test_clock_id IS NOT NULL);
CREATE INDEX subscriptions_by_customer ON apipay.subscriptions USING btree (customer_id, tenant_id, livemode, id);
CREATE INDEX subscriptions_by_plan ON apipay.subscriptions USING btree (plan_id, id);
CREATE INDEX transactions_by_gateway_reference ON apipay.transactions USING btree (gateway_reference) WHERE (gateway_reference IS NOT NULL);
CREATE INDEX transactions_by_intent ON apipay.transactions USING btree (intent_id);
CREATE INDEX transactions_changed_late ON apipay.transactions USING btree (updated_at) WHERE ((updated_at - created_at) > '00:30:00'::interval);
CREATE INDEX transactions_disputed ON apipay.transactions USING btree (tenant_id, livemode, id) WHERE ((type)::text = 'CHARGEBACK'::text);
CREATE INDEX transactions_newest ON apipay.transactions USING btree (tenant_id, livemode, id);
CREATE INDEX webhook_attempts_newest ON apipay.webhook_attempts USING btree (endpoint_id, id);
CREATE INDEX webhook_attempts_of_delivery ON apipay.webhook_attempts USING btree (delivery_id);
CREATE INDEX webhook_deliveries_failed ON apipay.webhook_deliveries USING btree (tenant_id, id) WHERE (failed_at IS NOT NULL);
CREATE INDEX webhook_deliveries_missed ON apipay.webhook_deliveries USING btree (endpoint_id, created_at) WHERE (failed_at IS NOT NULL);
CREATE INDEX webhook_deliveries_newest ON apipay.webhook_deliveries USING btree (tenant_id, id);
CREATE INDEX webhook_endpoints_newest ON apipay.webhook_endpoints USING btree (tenant_id, livemode, id) WHERE (status <> 'deleted'::text);
CREATE INDEX webhook_sends_due ON apipay.webhook_sends USING btree (endpoint_id, due_at);
CREATE TRIGGER access_changed AFTER INSERT OR DELETE OR UPDATE ON apipay.api_keys FOR EACH ROW EXECUTE FUNCTION apipay.raise_access_clock('tenant_id');
CREATE TRIGGER access_changed AFTER DELETE OR UPDATE ON apipay.tenants FOR EACH ROW EXECUTE FUNCTION apipay.raise_access_clock('id');
CREATE TRIGGER dispute_changed AFTER INSERT OR UPDATE ON apipay.transactions FOR EACH ROW WHEN ((new.details ? 'evidence_due_by'::text)) EXECUTE FUNCTION apipay.plan_dispute_reminder();
CREATE TRIGGER final_is_final AFTER UPDATE OF status ON apipay.payment_intents FOR EACH ROW EXECUTE FUNCTION apipay.refuse_reopening();
CREATE TRIGGER is_fetched AFTER INSERT ON apipay.gateway_accounts FOR EACH ROW EXECUTE FUNCTION apipay.schedule_first_fetch();
CREATE TRIGGER is_swept AFTER INSERT ON apipay.gateway_accounts FOR EACH ROW EXECUTE FUNCTION apipay.add_sweep();
CREATE TRIGGER note_changes AFTER INSERT ON apipay.journal_entries REFERENCING NEW TABLE AS posted FOR EACH STATEMENT EXECUTE FUNCTION apipay.note_journal_changes();
CREATE TRIGGER refuse_first_release BEFORE INSERT ON apipay.key_canary FOR EACH STATEMENT WHEN ((current_setting('application_name'::text) = 'apipay'::text)) EXECUTE FUNCTION apipay.refuse_first_release();
CREATE TRIGGER refuse_first_release BEFORE INSERT OR UPDATE ON apipay.payment_intents FOR EACH STATEMENT WHEN ((current_setting('application_name'::text) = 'apipay'::text)) EXECUTE FUNCTION apipay.refuse_first_release();
ALTER TABLE ONLY apipay.account_sweeps
    ADD CONSTRAINT account_sweeps_id_tenant_id_livemode_fkey FOREIGN KEY (id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode) ON DELETE CASCADE;
ALTER TABLE ONLY apipay.admin_tokens
    ADD CONSTRAINT admin_tokens_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.customers
    ADD CONSTRAINT customers_test_clock FOREIGN KEY (tenant_id, livemode, test_clock_id) REFERENCES apipay.test_clocks(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.dispute_answers
    ADD CONSTRAINT dispute_answers_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.dispute_files
    ADD CONSTRAINT dispute_files_dispute_id_tenant_id_livemode_fkey FOREIGN KEY (dispute_id, tenant_id, livemode) REFERENCES apipay.dispute_answers(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.erasure_items
    ADD CONSTRAINT erasure_items_erasure_id_fkey FOREIGN KEY (erasure_id) REFERENCES apipay.erasures(id);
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
    ADD CONSTRAINT inscriptions_tenant_id_livemode_customer_id_fkey FOREIGN KEY (tenant_id, livemode, customer_id) REFERENCES apipay.customers(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.inscriptions
    ADD CONSTRAINT inscriptions_tenant_id_livemode_payment_method_id_fkey FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.invoices
    ADD CONSTRAINT invoices_tenant_id_livemode_subscription_id_fkey FOREIGN KEY (tenant_id, livemode, subscription_id) REFERENCES apipay.subscriptions(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_group_members
    ADD CONSTRAINT payment_group_members_tenant_id_livemode_group_id_fkey FOREIGN KEY (tenant_id, livemode, group_id) REFERENCES apipay.payment_groups(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_group_members
    ADD CONSTRAINT payment_group_members_tenant_id_livemode_intent_id_fkey FOREIGN KEY (tenant_id, livemode, intent_id) REFERENCES apipay.payment_intents(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_intents
    ADD CONSTRAINT payment_intents_tenant_id_livemode_payment_method_id_fkey FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_links
    ADD CONSTRAINT payment_links_tenant_id_livemode_id_fkey FOREIGN KEY (tenant_id, livemode, id) REFERENCES apipay.payment_groups(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_links
    ADD CONSTRAINT payment_links_tenant_id_livemode_plan_id_fkey FOREIGN KEY (tenant_id, livemode, plan_id) REFERENCES apipay.plans(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_account_id_tenant_id_livemode_fkey FOREIGN KEY (account_id, tenant_id, livemode) REFERENCES apipay.gateway_accounts(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.payment_methods
    ADD CONSTRAINT payment_methods_tenant_id_livemode_customer_id_fkey FOREIGN KEY (tenant_id, livemode, customer_id) REFERENCES apipay.customers(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.payment_references
    ADD CONSTRAINT payment_references_intent_id_attempt_id_tenant_id_livemode_fkey FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts(intent_id, id, tenant_id, livemode);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_digest_fkey FOREIGN KEY (digest) REFERENCES apipay.plugin_components(digest);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_plugin_id_replacement_fkey FOREIGN KEY (plugin_id, replacement) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.plugin_versions
    ADD CONSTRAINT plugin_versions_publisher_id_fkey FOREIGN KEY (publisher_id) REFERENCES apipay.publishers(id);
ALTER TABLE ONLY apipay.portal_sessions
    ADD CONSTRAINT portal_sessions_tenant_id_livemode_customer_id_fkey FOREIGN KEY (tenant_id, livemode, customer_id) REFERENCES apipay.customers(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.refunds
    ADD CONSTRAINT refunds_intent_id_attempt_id_tenant_id_livemode_fkey FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts(intent_id, id, tenant_id, livemode);
ALTER TABLE ONLY apipay.reviews
    ADD CONSTRAINT reviews_intent_id_attempt_id_tenant_id_livemode_fkey FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts(intent_id, id, tenant_id, livemode);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_plugin_id_from_version_fkey FOREIGN KEY (plugin_id, from_version) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.rollouts
    ADD CONSTRAINT rollouts_plugin_id_to_version_fkey FOREIGN KEY (plugin_id, to_version) REFERENCES apipay.plugin_versions(plugin_id, version);
ALTER TABLE ONLY apipay.routing_rules
    ADD CONSTRAINT routing_rules_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE ONLY apipay.sessions
    ADD CONSTRAINT sessions_token_id_fkey FOREIGN KEY (token_id) REFERENCES apipay.admin_tokens(id);
ALTER TABLE ONLY apipay.sign_ups
    ADD CONSTRAINT sign_ups_tenant_id_livemode_customer_id_fkey FOREIGN KEY (tenant_id, livemode, customer_id) REFERENCES apipay.customers(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.sign_ups
    ADD CONSTRAINT sign_ups_tenant_id_livemode_link_id_fkey FOREIGN KEY (tenant_id, livemode, link_id) REFERENCES apipay.payment_links(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_livemode_customer_id_fkey FOREIGN KEY (tenant_id, livemode, customer_id) REFERENCES apipay.customers(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_livemode_payment_method_id_fkey FOREIGN KEY (tenant_id, livemode, payment_method_id) REFERENCES apipay.payment_methods(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.subscriptions
    ADD CONSTRAINT subscriptions_tenant_id_livemode_plan_id_fkey FOREIGN KEY (tenant_id, livemode, plan_id) REFERENCES apipay.plans(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.transactions
    ADD CONSTRAINT transactions_intent_id_attempt_id_tenant_id_livemode_fkey FOREIGN KEY (intent_id, attempt_id, tenant_id, livemode) REFERENCES apipay.payment_attempts(intent_id, id, tenant_id, livemode);
ALTER TABLE ONLY apipay.transactions
    ADD CONSTRAINT transactions_tenant_id_livemode_refund_id_fkey FOREIGN KEY (tenant_id, livemode, refund_id) REFERENCES apipay.refunds(tenant_id, livemode, id);
ALTER TABLE ONLY apipay.webhook_attempts
    ADD CONSTRAINT webhook_attempts_delivery_id_tenant_id_livemode_fkey FOREIGN KEY (delivery_id, tenant_id, livemode) REFERENCES apipay.webhook_deliveries(id, tenant_id, livemode) ON DELETE CASCADE;
ALTER TABLE ONLY apipay.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_tenant_id_livemode_fkey FOREIGN KEY (endpoint_id, tenant_id, livemode) REFERENCES apipay.webhook_endpoints(id, tenant_id, livemode);
ALTER TABLE ONLY apipay.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES apipay.tenants(id);
ALTER TABLE apipay.access_changes ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.account_sweeps ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.admin_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.audit_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.customers ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.dispute_answers ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.dispute_files ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.erased_ids ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.erasure_items ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.erasures ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_accounts ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_cache ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.gateway_health ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.idempotency_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.inbound_webhook_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.inscriptions ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.invoices ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.jobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_changes ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_entries ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.journal_snapshots ENABLE ROW LEVEL SECURITY;
CREATE POLICY migrator_maintenance ON apipay.access_changes TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.account_sweeps TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.admin_tokens TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.api_keys TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.audit_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.customers TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.dispute_answers TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.dispute_files TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.erased_ids TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.erasure_items TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.erasures TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_accounts TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_cache TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_calls TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.gateway_health TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.idempotency_keys TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.inbound_webhook_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.inscriptions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.invoices TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.jobs TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.journal_changes TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.journal_entries TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.journal_snapshots TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.outbox_events TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_attempts TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_group_members TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_groups TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_intents TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_links TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_methods TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_references TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.payment_terms TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.plans TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.portal_sessions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.refunds TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.reviews TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.routing_rules TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.sessions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.settlement_lines TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.settlement_sources TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.settlements TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.sign_ups TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.subscriptions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.tenants TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.test_clocks TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.transactions TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_attempts TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_deliveries TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_endpoints TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_handoffs TO apipay_migrator USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.webhook_sends TO apipay_migrator USING (true) WITH CHECK (true);
ALTER TABLE apipay.outbox_events ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_attempts ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_group_members ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_groups ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_intents ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_links ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_methods ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_references ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.payment_terms ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.plans ENABLE ROW LEVEL SECURITY;
CREATE POLICY platform_access ON apipay.access_changes TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.account_sweeps TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.admin_tokens TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.api_keys TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.audit_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.customers TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.dispute_answers TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.dispute_files TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.erased_ids TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.erasure_items TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.erasures TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_accounts TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_cache TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_calls TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.gateway_health TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.idempotency_keys TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.inbound_webhook_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.inscriptions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.invoices TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.jobs TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.journal_changes TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.journal_entries TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.journal_snapshots TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.outbox_events TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_attempts TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_group_members TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_groups TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_intents TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_links TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_methods TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_references TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.payment_terms TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.plans TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.portal_sessions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.refunds TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.reviews TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.routing_rules TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.sessions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.settlement_lines TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.settlement_sources TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.settlements TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.sign_ups TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.subscriptions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.tenants TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.test_clocks TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.transactions TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_attempts TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_deliveries TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_endpoints TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_handoffs TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY platform_access ON apipay.webhook_sends TO apipay_worker USING (true) WITH CHECK (true);
ALTER TABLE apipay.portal_sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.refunds ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.reviews ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.routing_rules ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlement_lines ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlement_sources ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.settlements ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.sign_ups ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.subscriptions ENABLE ROW LEVEL SECURITY;
CREATE POLICY tenant_isolation ON apipay.access_changes TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.account_sweeps TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.admin_tokens TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.api_keys TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.audit_events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.customers TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.dispute_answers TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.dispute_files TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.erased_ids TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.erasure_items TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.erasures TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_accounts TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_cache TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_calls TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.gateway_health TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.idempotency_keys TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.inscriptions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.invoices TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.jobs TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.journal_changes TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.journal_entries TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.journal_snapshots TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.outbox_events TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_attempts TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_group_members TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_groups TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_intents TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_links TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_methods TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_references TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.payment_terms TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.plans TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.portal_sessions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.refunds TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.reviews TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.routing_rules TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.sessions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.settlement_lines TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.settlement_sources TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.settlements TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.sign_ups TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.subscriptions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.test_clocks TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.transactions TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_attempts TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_deliveries TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_endpoints TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_handoffs TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_isolation ON apipay.webhook_sends TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)) WITH CHECK ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_read ON apipay.inbound_webhook_events FOR SELECT TO apipay_app USING ((tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
CREATE POLICY tenant_self ON apipay.tenants FOR SELECT TO apipay_app USING ((id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid));
ALTER TABLE apipay.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.test_clocks ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.transactions ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_attempts ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_endpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_handoffs ENABLE ROW LEVEL SECURITY;
ALTER TABLE apipay.webhook_sends ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA apipay TO apipay_app;
GRANT USAGE ON SCHEMA apipay TO apipay_worker;
REVOKE ALL ON FUNCTION apipay.erase_audit_text(tenant uuid, targets text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION apipay.erase_audit_text(tenant uuid, targets text[]) TO apipay_worker;
REVOKE ALL ON FUNCTION apipay.isolate(table_name text) FROM PUBLIC;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.transactions TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.transactions TO apipay_worker;
GRANT SELECT ON TABLE apipay.access_changes TO apipay_worker;
GRANT SELECT ON TABLE apipay.access_clock TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.account_sweeps TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.account_sweeps TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.admin_tokens TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.admin_tokens TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.api_keys TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.api_keys TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.audit_events TO apipay_app;
GRANT SELECT,INSERT ON TABLE apipay.audit_events TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.customers TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.customers TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.dispute_answers TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.dispute_answers TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.dispute_files TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.dispute_files TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erased_ids TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erased_ids TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erasure_items TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erasure_items TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erasures TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.erasures TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.events TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_accounts TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_accounts TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_cache TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_cache TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_calls TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_calls TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_health TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.gateway_health TO apipay_worker;
GRANT SELECT,UPDATE ON TABLE apipay.health_clock TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.idempotency_keys TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.idempotency_keys TO apipay_worker;
GRANT SELECT ON TABLE apipay.inbound_webhook_events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inbound_webhook_events TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inscriptions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.inscriptions TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.invoices TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.invoices TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.jobs TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.jobs TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.journal_changes TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.journal_changes TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.journal_entries TO apipay_app;
GRANT SELECT,INSERT ON TABLE apipay.journal_entries TO apipay_worker;
GRANT SELECT ON TABLE apipay.journal_lines TO apipay_app;
GRANT SELECT ON TABLE apipay.journal_lines TO apipay_worker;
GRANT SELECT ON TABLE apipay.journal_snapshots TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.journal_snapshots TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.key_canary TO apipay_worker;
GRANT SELECT,INSERT ON TABLE apipay.outbox_events TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.outbox_events TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_attempts TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_attempts TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_group_members TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_group_members TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_groups TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_groups TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_intents TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_intents TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_links TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_links TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_methods TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.payment_methods TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_references TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_references TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_terms TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.payment_terms TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.plans TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.plans TO apipay_worker;
GRANT SELECT,INSERT,DELETE ON TABLE apipay.plugin_components TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.plugin_versions TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.portal_sessions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.portal_sessions TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.publishers TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.refunds TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.refunds TO apipay_worker;
GRANT SELECT ON TABLE apipay.registry_clock TO apipay_app;
GRANT SELECT,UPDATE ON TABLE apipay.registry_clock TO apipay_worker;
GRANT UPDATE(revision) ON TABLE apipay.registry_clock TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.reviews TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.reviews TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.rollouts TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.routing_rules TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.routing_rules TO apipay_worker;
GRANT SELECT ON TABLE apipay.schema_migrations TO apipay_worker;
GRANT SELECT,DELETE,UPDATE ON TABLE apipay.search_backlog TO apipay_worker;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.search_key TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sessions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sessions TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlement_lines TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlement_lines TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlement_sources TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlement_sources TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlements TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.settlements TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sign_ups TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.sign_ups TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.subscriptions TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.subscriptions TO apipay_worker;
GRANT SELECT ON TABLE apipay.tenants TO apipay_app;
GRANT SELECT,INSERT,UPDATE ON TABLE apipay.tenants TO apipay_worker;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.test_clocks TO apipay_app;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE apipay.test_clocks TO apipay_worker;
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
