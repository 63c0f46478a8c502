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
01a2d5a9-2062-7569-ba1b-412cb405cb62	4
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	6
\.
COPY apipay.access_clock (only_row, revision) FROM stdin;
t	6
\.
COPY apipay.account_sweeps (id, tenant_id, livemode, round, started_at, "position", due_at) FROM stdin;
01a2d5a9-2111-74d3-92e0-bb05ef2ad4fc	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.787054+00	\N	2027-01-03 09:09:20.787054+00
01a2d5a9-20d5-77d9-906c-c2b029eb6e03	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.729674+00	\N	2027-01-03 09:09:20.729674+00
01a2d5a9-20df-757f-822c-7efac64caac1	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.741882+00	\N	2027-01-03 09:09:20.741882+00
01a2d5a9-210b-7065-a39e-552343d6372c	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.781725+00	\N	2027-01-03 09:09:20.781725+00
01a2d5a9-20ee-7631-a584-ecde8c5a00f8	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.751791+00	\N	2027-01-03 09:09:20.751791+00
01a2d5a9-20f4-77e4-916d-978e91b911cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.759779+00	\N	2027-01-03 09:09:20.759779+00
01a2d5a9-20fb-7708-8642-bc5c189aaa28	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.76552+00	\N	2027-01-03 09:09:20.76552+00
01a2d5a9-2100-74ac-aa27-4ad8333a5a2e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.776794+00	\N	2027-01-03 09:09:20.776794+00
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.83953+00	\N	2027-01-03 09:09:20.83953+00
01a2d5a9-2127-72e2-b05e-17f14c6102cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.822176+00	\N	2027-01-03 09:09:20.822176+00
01a2d5a9-2116-7195-9b0e-88b307a716cd	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.793178+00	\N	2027-01-03 09:09:20.793178+00
01a2d5a9-215a-761a-95d3-438bb3a4941b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.865+00	\N	2027-01-03 09:09:20.865+00
01a2d5a9-216d-75eb-bdb7-045f2e7cda30	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.883447+00	\N	2027-01-03 09:09:20.883447+00
01a2d5a9-2177-70f8-837a-abeab0c1a330	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.891725+00	\N	2027-01-03 09:09:20.891725+00
01a2d5ae-a033-7380-842a-a06de2f8709e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	0	2027-01-02 09:15:21.015278+00	\N	2027-01-03 09:15:21.015278+00
\.
COPY apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at) FROM stdin;
01a2d5a9-2064-7453-a4c9-ae159125b255	\N	PLATFORM_ADMIN	bootstrap	$argon2id$v=19$m=19456,t=2,p=1$hnjztW0gL9mMXOjiC5mi+g$hx8fPBDZ4D5tnSYOuP4aZlh4qlTTGoxiyceM0eVFe0U	608847449	2vr4	2027-01-02 09:09:20.644+00	\N
\.
COPY apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at, read_only) FROM stdin;
01a2d5a9-2090-74a5-a7f8-2c7374f2505e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	Demo	$argon2id$v=19$m=19456,t=2,p=1$OT002WAHZC0fKc2kGaEKfA$w42Zsncll0r5m5gA3nrmMiXLTN2e9fnwou0tQ2scnVE	\N	-339706959	mdmm	2027-01-02 09:09:20.674+00	\N	f
01a2d5a9-20b1-7597-a053-4e2d363b0cd9	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	Demo	\N	pk_test_06hdba90p5tsf82k9rpkcercv40z618txrmnhgs8c6vkjfzhs9fw	-1059332164	s9fw	2027-01-02 09:09:20.689+00	\N	f
01a2d5ae-9ff2-72cd-ae4e-dee410fed4a0	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	\N	$argon2id$v=19$m=19456,t=2,p=1$Uu33CWT340BQP4SU6Xsg2w$+aKp6R9V61WFokIkPDsttaYV9FuJg58N0jrNI4O2izo	\N	-159636154	d5er	2027-01-02 09:15:20.98+00	\N	f
01a2d5ae-a01f-7149-9edb-1c83c264d09d	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	\N	\N	pk_test_06hdbbn03xrmk7pv3j1w4s6gkm8289n2aqrt9gqr3d4etdnxevkc	1696335433	evkc	2027-01-02 09:15:20.991+00	\N	f
\.
COPY apipay.audit_events (id, tenant_id, actor, action, target, details, created_at) FROM stdin;
01a2d5a9-1f86-771a-a5d5-0a8a3deabc82	\N	system:bundled-plugins	plugin.published	sandbox@0.2.0	{"digest": "sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d", "source": null, "publisher": null, "permissions": {"secrets": {"webhook_secret": ["hmac"]}, "live_origins": [], "test_origins": []}}	2027-01-02 09:09:20.36276+00
01a2d5a9-1faa-766d-93ec-c18a540fd8f9	\N	system:bundled-plugins	plugin.published	webpay@0.2.0	{"digest": "sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1", "source": null, "publisher": null, "permissions": {"secrets": {"api_key": ["header:tbk-api-key-secret"]}, "live_origins": ["https://webpay3g.transbank.cl"], "test_origins": ["https://webpay3gint.transbank.cl"]}}	2027-01-02 09:09:20.387179+00
01a2d5a9-1fc4-75d7-b3c5-5f48160f31f9	\N	system:bundled-plugins	plugin.published	conekta@0.2.0	{"digest": "sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381", "source": null, "publisher": null, "permissions": {"secrets": {"private_key": ["header:authorization"]}, "live_origins": ["https://api.conekta.io"], "test_origins": ["https://api.conekta.io"]}}	2027-01-02 09:09:20.409141+00
01a2d5a9-1fd7-709e-81b2-24566b159140	\N	system:bundled-plugins	plugin.published	pix@0.2.0	{"digest": "sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837", "source": null, "publisher": null, "permissions": {"secrets": {"client_secret": ["body", "header:authorization"], "client_certificate": ["client_certificate"]}, "live_origins": ["https://pix.api.efipay.com.br", "https://cdpj.partners.bancointer.com.br"], "test_origins": ["https://pix-h.api.efipay.com.br", "https://cdpj-sandbox.partners.uatinter.co"]}}	2027-01-02 09:09:20.415031+00
01a2d5a9-1ff1-724d-8748-3d311759ecf6	\N	system:bundled-plugins	plugin.published	flow@0.2.0	{"digest": "sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3", "source": null, "publisher": null, "permissions": {"secrets": {"secret_key": ["hmac"]}, "live_origins": ["https://www.flow.cl"], "test_origins": ["https://sandbox.flow.cl"]}}	2027-01-02 09:09:20.417476+00
01a2d5a9-200c-7273-8336-f1e5288e75c4	\N	system:bundled-plugins	plugin.published	mercadopago@0.2.0	{"digest": "sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba", "source": null, "publisher": null, "permissions": {"secrets": {"access_token": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.mercadopago.com"], "test_origins": ["https://api.mercadopago.com"]}}	2027-01-02 09:09:20.431148+00
01a2d5a9-2028-7618-97f7-2a74ad826421	\N	system:bundled-plugins	plugin.published	stripe@0.2.0	{"digest": "sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa", "source": null, "publisher": null, "permissions": {"secrets": {"secret_key": ["header:authorization"], "webhook_secret": ["hmac"]}, "live_origins": ["https://api.stripe.com", "https://files.stripe.com"], "test_origins": ["https://api.stripe.com", "https://files.stripe.com"]}}	2027-01-02 09:09:20.453842+00
01a2d5a9-2039-7566-ab09-c32f7a639dfc	\N	system:bundled-plugins	plugin.published	wompi@0.2.0	{"digest": "sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368", "source": null, "publisher": null, "permissions": {"secrets": {"private_key": ["header:authorization"], "events_secret": ["digest"], "integrity_secret": ["digest"]}, "live_origins": ["https://production.wompi.co"], "test_origins": ["https://sandbox.wompi.co"]}}	2027-01-02 09:09:20.474392+00
01a2d5a9-2063-770b-b809-b9a716418532	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	tenant.created	ten_06hdba90c9tpkegv84pb81ebc8	{"name": "Demo Shop"}	2027-01-02 09:09:20.610292+00
01a2d5a9-2086-75e0-b58b-205f17d46470	\N	system:bootstrap	admin_token.created	atk_06hdba90cht57969nras29djam	{"name": "bootstrap", "role": "PLATFORM_ADMIN"}	2027-01-02 09:09:20.644325+00
01a2d5a9-20a7-72ac-bae9-3f539de87653	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	api_key.created	key_06hdba90j1tab9zr5hsq9wjgbr	{"name": "Demo", "type": "secret", "livemode": false}	2027-01-02 09:09:20.674767+00
01a2d5a9-20b1-7597-a053-4e2eb0e3400a	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	api_key.created	key_06hdba90p5tsf82k9rpkcercv4	{"name": "Demo", "type": "publishable", "livemode": false}	2027-01-02 09:09:20.689266+00
01a2d5a9-20dd-73bb-8886-c4d0d7cfa56e	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba90tnvxk43crar2ktve0c	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 09:09:20.729674+00
01a2d5a9-20ea-745f-92a2-6ec91059d164	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba90vxtqz0hcfvxcck5ar4	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "webpay", "endpoint_override": "http://127.0.0.1:29346"}	2027-01-02 09:09:20.741882+00
01a2d5a9-20f1-71d4-9a27-02e51a9226c2	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba90xsv339c4xkf8rpg0z0	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "webpay_deferred", "endpoint_override": "http://127.0.0.1:29346"}	2027-01-02 09:09:20.751791+00
01a2d5a9-20f9-739e-9e22-55b7535d0a7b	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba90yhvy94bdjy793e8hsw	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "oneclick", "endpoint_override": "http://127.0.0.1:29346"}	2027-01-02 09:09:20.759779+00
01a2d5a9-20fe-773e-89d1-07523a538d1f	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba90zdvgh1j2qhe1h6na50	{"plugin": "webpay", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "oneclick_deferred", "endpoint_override": "http://127.0.0.1:29346"}	2027-01-02 09:09:20.76552+00
01a2d5a9-2109-71d3-a87c-aa539c98d6b5	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba9101tasah79bc36ejt5r	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago", "endpoint_override": "http://127.0.0.1:29711"}	2027-01-02 09:09:20.776794+00
01a2d5a9-210e-742d-a0ae-0f8b62834612	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba911dr6b8wyamhm7nhq5g	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_br", "endpoint_override": "http://127.0.0.1:29711"}	2027-01-02 09:09:20.781725+00
01a2d5a9-2114-7349-93a7-4e31f370014b	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba9125td74q0qc2yyapmzg	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_mx", "endpoint_override": "http://127.0.0.1:29711"}	2027-01-02 09:09:20.787054+00
01a2d5a9-211c-772e-a545-38939dd899b5	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba912srsb6reh2sgf9rpsm	{"plugin": "mercadopago", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "mercadopago_co", "endpoint_override": "http://127.0.0.1:29711"}	2027-01-02 09:09:20.793178+00
01a2d5a9-213a-7067-9bc1-51352267a5e9	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba914xse5c2y2zrmrr82sw	{"plugin": "stripe", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "stripe", "endpoint_override": "http://127.0.0.1:20592"}	2027-01-02 09:09:20.822176+00
01a2d5a9-2149-7131-a897-674219dc0326	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba917nvg112s31kddjtpnr	{"plugin": "pix", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "pix", "endpoint_override": "https://127.0.0.1:38473"}	2027-01-02 09:09:20.83953+00
01a2d5a9-2159-72e2-b390-104d6df340f8	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba917nvg112s31kddjtpnr	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 09:09:20.855997+00
01a2d5a9-2174-7582-a1c7-6ac8d9681c4a	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba91dntyqfdq0hfjwz6t60	{"plugin": "wompi", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "wompi", "endpoint_override": "http://127.0.0.1:27239"}	2027-01-02 09:09:20.883447+00
01a2d5a9-2166-7421-aa27-ea85dbf755aa	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba91b9v1n5ek8e5v794m3c	{"plugin": "conekta", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "conekta", "endpoint_override": "http://127.0.0.1:31507"}	2027-01-02 09:09:20.865+00
01a2d5a9-216c-70ee-b8f7-d12507e964fb	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba91b9v1n5ek8e5v794m3c	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 09:09:20.874986+00
01a2d5a9-217c-733a-a9c9-88877eee8a40	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.created	gwc_06hdba91exrfh0vtnfnb1gd360	{"plugin": "flow", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "flow", "endpoint_override": "http://127.0.0.1:30575"}	2027-01-02 09:09:20.891725+00
01a2d5a9-2181-777b-9ef0-c737ad7a617f	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	tenant.updated	ten_06hdba90c9tpkegv84pb81ebc8	{"allowed_origins": ["http://127.0.0.1:31753"]}	2027-01-02 09:09:20.894956+00
01a2d5ae-9f12-7646-a04f-8cd71210366c	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90vxtqz0hcfvxcck5ar4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25446"}	2027-01-02 09:15:20.718717+00
01a2d5ae-9f1c-708a-a4fd-f348b155e222	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90xsv339c4xkf8rpg0z0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25446"}	2027-01-02 09:15:20.730421+00
01a2d5ae-9f24-76a7-b6af-0a4c785c7a90	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90yhvy94bdjy793e8hsw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25446"}	2027-01-02 09:15:20.737129+00
01a2d5ae-9f2b-7414-8778-369f346d4f3c	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90zdvgh1j2qhe1h6na50	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25446"}	2027-01-02 09:15:20.745586+00
01a2d5ae-9f39-737a-8a56-d2f53d0eaf74	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba9101tasah79bc36ejt5r	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28642"}	2027-01-02 09:15:20.759269+00
01a2d5ae-9f3f-708e-a344-598e0bf3e1c8	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba911dr6b8wyamhm7nhq5g	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_br", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28642"}	2027-01-02 09:15:20.765648+00
01a2d5ae-9f46-776d-bacd-dd3a3b4be311	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba9125td74q0qc2yyapmzg	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_mx", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28642"}	2027-01-02 09:15:20.772669+00
01a2d5ae-9f4b-7781-89c4-2049be4bba4b	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba912srsb6reh2sgf9rpsm	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_co", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28642"}	2027-01-02 09:15:20.778447+00
01a2d5ae-9f56-72b4-a8db-987dc778ec6b	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba914xse5c2y2zrmrr82sw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "stripe", "previous_version": "0.2.0", "settings_entered": ["installments", "methods", "secret_key", "webhook_secret"], "endpoint_override": "http://127.0.0.1:23072"}	2027-01-02 09:15:20.78906+00
01a2d5ae-9f68-7462-b8a3-4a375814c95d	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba917nvg112s31kddjtpnr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:41105"}	2027-01-02 09:15:20.806881+00
01a2d5ae-9f79-752f-8696-f5db1efdb979	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba917nvg112s31kddjtpnr	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 09:15:20.824592+00
01a2d5ae-9f83-7645-9f7a-97ff1b158715	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91b9v1n5ek8e5v794m3c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "conekta", "previous_version": "0.2.0", "settings_entered": ["private_key"], "endpoint_override": "http://127.0.0.1:31321"}	2027-01-02 09:15:20.833861+00
01a2d5ae-9f88-7690-9c96-c7b6d6df14a5	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba91b9v1n5ek8e5v794m3c	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 09:15:20.839098+00
01a2d5ae-9f93-7288-9f2d-b16e808b6e18	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91dntyqfdq0hfjwz6t60	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "wompi", "previous_version": "0.2.0", "settings_entered": ["checkout_url", "events_secret", "integrity_secret", "private_key", "public_key", "refunds_api"], "endpoint_override": "http://127.0.0.1:22859"}	2027-01-02 09:15:20.848882+00
01a2d5ae-9f9f-704b-8349-c2bbda0da8d5	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91exrfh0vtnfnb1gd360	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "flow", "previous_version": "0.2.0", "settings_entered": ["api_key", "secret_key"], "endpoint_override": "http://127.0.0.1:31452"}	2027-01-02 09:15:20.86031+00
01a2d5ae-9fa5-75cf-ba60-5b9f9f804937	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	tenant.updated	ten_06hdba90c9tpkegv84pb81ebc8	{"allowed_origins": ["http://127.0.0.1:31753", "http://127.0.0.1:21660"]}	2027-01-02 09:15:20.866125+00
01a2d5ae-9fe2-72a7-9240-e78fb34bee8b	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	atk_06hdba90cht57969nras29djam	tenant.created	ten_06hdbbmzw5sjk62sggq1t6hcdc	{"name": "Shop e9d3108d"}	2027-01-02 09:15:20.929353+00
01a2d5ae-a016-7041-a0a4-998b6572680c	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	atk_06hdba90cht57969nras29djam	api_key.created	key_06hdbbmzy9scvbjevvj11zpmm0	{"name": null, "type": "secret", "livemode": false}	2027-01-02 09:15:20.979842+00
01a2d5ae-a020-7141-86d9-1580fedd9889	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	atk_06hdba90cht57969nras29djam	api_key.created	key_06hdbbn03xrmk7pv3j1w4s6gkm	{"name": null, "type": "publishable", "livemode": false}	2027-01-02 09:15:20.991882+00
01a2d5ae-a039-7283-a52f-c3e1d478da76	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	atk_06hdba90cht57969nras29djam	gateway_account.created	gwc_06hdbbn06dsr111am1py5y3gkr	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 09:15:21.015278+00
01a2d5ae-a675-777b-8b4f-e243941b888e	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba917nvg112s31kddjtpnr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:46385"}	2027-01-02 09:15:22.610177+00
01a2d5ae-a683-718d-8485-7cf49ff419ab	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba917nvg112s31kddjtpnr	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 09:15:22.627379+00
01a2d5ae-a6f2-7236-9b59-10e0df7d8d9c	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	secret_key	webhook.created	wh_06hdbbn6xdrkz9hhb2120s5ttm	{"events": ["*"], "origin": "http://127.0.0.1:10263", "enabled": true, "livemode": false}	2027-01-02 09:15:22.728823+00
\.
COPY apipay.customers (id, tenant_id, livemode, customer_ref, email, name, tax_id, phone, metadata, test_clock_id, erased_at, created_at, updated_at) FROM stdin;
01a2d5ae-a736-7600-a07c-aac6e99330f6	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	buyer-1	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 09:15:22.806+00	2027-01-02 09:15:22.806+00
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
01a2d5ae-a055-70b7-aac2-d16e04217983	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e30616e7262666170327435713038386273676399070603620008fd09a8313739383838313332312e0303b40a033701058c07037e002670697d00ff0264727173376a6e3439346a6135657167309003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37ff08323032372d30312d30325430393a31353a32322e303435b103140e3e0014313e0009470b0f28000360355a227d7d7d	\N	2027-01-02 09:15:21.045+00
01a2d5ae-a4f4-7137-8ea7-0a661139509f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.expired	\\x01de030000075103ff0b3036686462626e347968726b66336e3731396b31326561676b77990706028900096b03a8313739383838313332322e0303b40a033701058c07037e002470697d00ff04306164727173376a6e3439346a6135657167309003140362000591035a4558504952b90715323f0303360349313030309503455553442225000cc0070f9803a8021002025d03040e000310160e73140f9a03ff37ff08323032372d30312d30325430393a31353a32322e303435b103140e3e0014313e0009470b0e2800a0322e3232385a227d7d7d	\N	2027-01-02 09:15:22.228+00
01a2d5ae-a6fa-71a8-a1cb-781a4457297f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01f6030000075103ff0b3036686462626e367a3972746838656266306434386e7339667799070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002570697d00ff03796e72703736707166367735796162616e779003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03b202a316c2223a22c3b1616e64c3ba2037ee160fb2036cff08323032372d30312d30325430393a34353a32322e373436c903140a3e0018313e00095f0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.746+00
01a2d5ae-a6fa-71a8-a1cb-781d36e65b44	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.processing	\\x0138040000075103ff0b3036686462626e367a397274683865626630656b64736a76386799070607710807000aa831373938383831333232310303b70a033a01058f070381002570698000ff03796e72703736707166367735796162616e77930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070804540107d4017c3268686e786b72e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe1039c02e516c2223a22c3b1616e64c3ba203730170ff4036cff08323032372d30312d30325430393a34353a32322e3734360b04140a3e0018313e0009a10b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.746+00
01a2d5ae-a704-7704-a852-0931cb628632	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.succeeded	\\x0112050000075103ff0b3036686462626e37306876673961326a3134727770726d36363899071ba831373938383831333232300303b60a033901058e070380002470697f00ff0436796e72703736707166367735796162616e779203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc0708045901fc037a397274683865626630653268686e786b72e6078173616e64626f7822e4020fed070e35736278b501065c008e6472626672336a770b08065e0006120871302e322e30227d7603016a050f01049c020517c2223a22c3b1616e64c3ba203750170ffe070a4f343234320208116f333232373436080800ff08323032372d30312d30325430393a31353a32322e3734361f08b10adb001834db00042303085c1405760e02d4040a3e00091901097b0c0f2800027035365a227d7d7d	\N	2027-01-02 09:15:22.756+00
01a2d5ae-a711-76cb-b2e9-d0c764b73fd1	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	refund.created	\\x0150020000075103f60b3036686462626e373235766371637139743333703964737a7434990702e20d132e5a0008f509a831373938383831333232260303ac0a032f010584070376002f7265750000883278326a6177313888030277000fab07010aa203013902342270695700fc0436796e72703736707166367735796162616e77da067173616e64626f786c060b7c130a190f02540105f1037150454e44494e47c8090a180f5122717565751d010f1c0f27263330060405fe0808d10306490431555344bd000f230f1f1531bf01021202fd08323032372d30312d30325430393a31353a32322e373639160c0f28000360395a227d7d7d	\N	2027-01-02 09:15:22.769+00
01a2d5ae-a718-76b3-8ba1-3c175968e5ab	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	refund.succeeded	\\x0168020000075103f60b3036686462626e3733317662373278313767626e6a7437356e63990702e20d0f910703a831373938383831333232280303ae0a0331010586070378002572657700f803323576637163713974333278326a617731388a030279000fad07010aa403013b02342270695700fc0436796e72703736707166367735796162616e77dc067173616e64626f786e060b7e130b1b0fff0a323032372d30312d30325430393a31353a32322e3737365a223308040f320f3d2633301c0405140904e703011d0007890831555344d3000f3b0f2f0ff700022d36392e0c0f2800027037365a227d7d7d	\N	2027-01-02 09:15:22.776+00
01a2d5ae-a71c-77e4-8296-568e1d3a8824	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e373368767939306d706174373174656d38346799070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002f70697d00008f36783267767168349003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37ff08323032372d30312d30325430393a34353a32322e373830b103140a3e0018313e0009470b0f28000360305a227d7d7d	\N	2027-01-02 09:15:22.78+00
01a2d5ae-a720-70ae-8835-433f6226eb3f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.canceled	\\x01e0030000075103ff0b3036686462626e37343172617832316e38637a7034397162377799070602710a0afe09a8313739383838313332322f0303b50a033801058d07037f002570697e00ff033368767939306d70617436783267767168349103140362000692035a414e43454cbb071532410303380349313030309703455553442225000cc2070f9a03a8021202025f03040e000312160e75140f9c03ff37ff08323032372d30312d30325430393a34353a32322e373830b303140a3e0018313e0009490b0f28000360345a227d7d7d	\N	2027-01-02 09:15:22.784+00
01a2d5ae-a722-73ae-ab02-c185f9bfeb70	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e3734397374786172327236327a6b667a62653099070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002f70697d00017f3770676a7478679003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315430393a31353a32322e3738365a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.786+00
01a2d5ae-a724-7176-9b74-2fab80d37c3e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01fc030000075103ff0b3036686462626e37346872716436766d35796e72316d7677377299070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002f70697d00017f64646d303976309003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c70702230204e5070f9f0331053215d273686f702e6578616d706c652fa707017900022c07125f12000af4020bf61409510b02aa000fb803bef60a323032372d30322d30315430393a31353a32322e3738385a22d90908461305630302be03023e004d312d30323e0009650b0f28000360385a227d7d7d	\N	2027-01-02 09:15:22.788+00
01a2d5ae-a725-74ca-81ec-12da02aa0c70	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.processing	\\x013e040000075103ff0b3036686462626e37346e74636e3066633262643035616763653099070607710807000aa831373938383831333232310303b70a033a01058f070381002670698000ff026872716436766d35796e64646d30397630930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540105d4018c636e6738346b7738e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe1030a057415d273686f702e6578616d706c652fe907019900026e07125f12000a36030b381509930b02af000ffa03bef60a323032372d30322d30315430393a31353a32322e3738385a221b0a08881305a203020004023e004d312d30323e0009a70b0f28000360385a227d7d7d	\N	2027-01-02 09:15:22.788+00
01a2d5ae-a726-76fb-bcae-2cb28e1e86e7	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.requires_action	\\x018b050000075103ff0b3036686462626e373473766671663565356a733877376d36777799070642726571758a0013639e15037400c8223a31373938383831333232360303bc0a033f010594070386002670698500ff026872716436766d35796e64646d30397630980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd20708055901fc026e74636e3066633262636e6738346b7738ec078173616e64626f7822ea020ff3070e36736278b501065c007e30376373746e6d1108065e0006180871302e322e30227d7c030170050f07040a059a15d273686f702e6578616d706c652f0f0801b500029407125f12000a5c030b5e1509b90b0335030f20048601f800f6033a2f2f3132372e302e302e313a3137333635a01604711605eb010d4403f8132f663836303030656530313832396464373730663736636533376436306638333222810407cd192a4745cc190f87004f626669656c6473a50e71646973706c617991072b6765401702b701012f00195ffd17336f6b653412127dd0140f47050af60a323032372d30322d30315430393a31353a32322e3738385a22680b08d51405ea04024d05023e004d312d30323e0009f40c0f2800027039305a227d7d7d	\N	2027-01-02 09:15:22.79+00
01a2d5ae-a728-7426-84f1-4e6c47ff862a	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e37353174326431376839737034667a7736353899070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002f70697d00008f6e7279786132776d9003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f60a323032372d30322d30315430393a31353a32322e3739325a22c009082d13054a0302a503023e004d312d30323e00094c0b0f28000360325a227d7d7d	\N	2027-01-02 09:15:22.792+00
01a2d5ae-a728-7426-84f1-4e6fecb0db09	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e3735317432643137683973717973633676313499070607710807000aa831373938383831333232310303b70a033a01058f070381002f70698000008f6e7279786132776d930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c7136623370797638e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315430393a31353a32322e3739325a22020a086f1305890302e703023e004d312d30323e00098e0b0f28000360325a227d7d7d	\N	2027-01-02 09:15:22.792+00
01a2d5ae-a72c-732b-adc0-42759d11060c	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01e0030000075103ff0b3036686462626e373568736a716265303839747374343836316799070603620008fd09a8313739383838313332322e0303b40a0fa107070f7d00007f3034656a3539779003140362000f91031a49313030309503455553442264030cc0070f9803516f6d616e75616cbf07130f9503168173616e64626f7822bb0201c4070220020312160e75140f9c03ff37ff08323032372d30312d30325430393a34353a32322e373936b303140a3e0018313e0009490b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.796+00
01a2d5ae-a72c-732b-adc0-42780a9c732e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.processing	\\x0122040000075103ff0b3036686462626e373568736a71626530383977306e37336b357299070607710807000aa831373938383831333232310303b70a033a01058f070381002f70698000008f743034656a353977930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03516f6d616e75616cc5072e0e51018c766b657132743438df078173616e64626f7822dd020fe6070d025d0204c00303c00106420006ef0771302e322e30227d53030147050fde03ff21ff08323032372d30312d30325430393a34353a32322e373936f503140a3e0018313e00098b0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.796+00
01a2d5ae-a72e-7436-b9e9-46639e9a849f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.requires_capture	\\x011a050000075103ff0b3036686462626e3735737433646566393873687378366d346b7799070641726571758a0003ec0608060aa831373938383831333232370303bd0a0340010595070387002670698600ff0268736a716265303839743034656a353977990314036200059a03f80152455155495245535f434150545552459206153351030348034931303030a7034555534422250003e6000faa035a6f6d616e75616cd1072e0e57018c766b657132743438eb078173616e64626f7822e9020ff2070e3f736278b301008e76327967306330301008065e0006170871302e322e30227d7b03016f050f0604a50fb513064f34323432f407116f333232373936fa0700ff08323032372d30312d30325430393a31353a32322e3739361108b10adb001834db0003700305d704062c001d39070109ed040528000e2f0109830c0f28000360385a227d7d7d	\N	2027-01-02 09:15:22.798+00
01a2d5ae-a730-7303-8696-0b8906ac7fd9	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e373631736737316d70316534676462337a763499070603620008fd09a8313739383838313332322e0303b40a033701058c07037e002f70697d00017f656e78767765679003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325430393a34353a32322e383030b603140a3e0018313e00094c0b0f28000360305a227d7d7d	\N	2027-01-02 09:15:22.8+00
01a2d5ae-a730-7303-8696-0b8caa4f529a	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e373631736737316d70316536616d6b746a6b3899070607710807000aa831373938383831333232310303b70a033a01058f070381002f70698000008f34656e7876776567930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c356b627735717230e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325430393a34353a32322e383030f803140a3e0018313e00098e0b0f28000360305a227d7d7d	\N	2027-01-02 09:15:22.8+00
01a2d5ae-a731-755d-8462-44aa58d2cebc	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_intent.failed	\\x01b1040000075103ff0b3036686462626e373635746e76313332386a6e35686d706571679907064a6661696cfc09a8313739383838313332322d0303b30a033601058b07037d002670697c00ff0231736737316d70316534656e78767765678f03140362000590034f4641494cb7070c49313030309303455553442262030cbe070f9603800fc007080e50018c356b627735717230da078173616e64626f7822d8020fe1070e3f736278ac01008e35303531646b3934ff07065e0006060871302e322e30227d6a03015e050ff503a50fa413064934323432e307029003052c13237b22a913816465636c696e65647e01f4067373616765223a22546865206361726420776173202200172eb8010e3d004161647669bc14736c61746572227dd00b0f6d043fff08323032372d30312d30325430393a34353a32322e3830308404140a3e0018313e00091a0c0f28000360315a227d7d7d	\N	2027-01-02 09:15:22.801+00
01a2d5ae-a74b-730b-b5c2-4bdc69389257	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	payment_method.created	\\x01f1010000075103fe0b3036686462626e373964736771646532396665366a65346a6177990702a801132e620008fd09a8313739383838313332322e0303b40a033701058c07037e0026706d7d00ff0239733478346d76737962316b3068317967900301027f000fbb070103e614014202882273616e64626f78f70501a602356375737100f80336737630313833776e6233656b34736779722f000226068562757965722d31222a02021200d4406578616d706c652e636f6d220a020fb911064234323432f80546766f6b65c80b03100001950102b80105310715315801011e00fd0922323032372d30312d30325430393a31353a32322e383236b70b0f28000360365a227d7d7d	\N	2027-01-02 09:15:22.826+00
\.
COPY apipay.gateway_accounts (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check, pricing, certificate_expires_at, certificate_notice_days, webhook_registration) FROM stdin;
01a2d5a9-20d5-77d9-906c-c2b029eb6e03	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052d0237352068af76b8e52f479ba515c4bffa5a2bdfbf2cc9fe078f3cf8f033b953bbe742f0344d8981609f173414885feb270d1d46e2baeda305bfb80cd82e9deac8ebfcd51b5521d21eac973105c4271e3a32193fb552b3aa70e	\N	{1}	9	9	2027-01-02 09:09:20.725+00	2027-01-02 09:09:20.725+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:09:20.729Z", "settings_saved_at": "2027-01-02T09:09:20.729Z"}	\N	\N	\N	\N
01a2d5a9-20ee-7631-a584-ecde8c5a00f8	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	webpay_deferred	webpay	0.2.0	t	{"product": "plus_deferred", "commerce_code": "597055555540"}	\\x011fc660520a3986995a9cfe682d2b061a02c6fbcf843b8d1b0192a741f9eacec9c09ead3b22a8a32d285bbb6f4188d4201bd239a8519f4ed5db2e5b258edf20d7bd23ef1b2053c0feec70741595ce762228e492bf8ebf96cdd8422a79886f1cefeaf34d39661bda15a3d6a77f6b1be8aeb44ea98ad7e8e33ddc3e97b71c73d1a11f832369e2945d72e86c16823d6ae3b2585a4a7803ea7c50aea14eec9b4eded1e7d76b6adb7d690a1ccff9847b720fc8e0c78a1d22fe02d63e9241d4b6102e9c12cf6ddf785f269730a80abd97d801dfce14fb93a5dd20a98e31a005469dea5b66b42ef7df5ff0e66c6dfe447936ef17f5888cdb4b5636752bdd8dba36caa6133dec038ccebe901055a00ba9fe24add7ea035f529138883fe74230362d17c51e9191cddf646c9a1765d8b6705524a305398a8dcf574580f6892c6d227eb47c4c069ac9ef97caba2987	http://127.0.0.1:25446	{1}	24	11	2027-01-02 09:09:20.75+00	2027-01-02 09:15:20.729+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.730Z", "settings_saved_at": "2027-01-02T09:15:20.730Z"}	\N	\N	\N	\N
01a2d5a9-20f4-77e4-916d-978e91b911cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	oneclick	webpay	0.2.0	t	{"product": "oneclick", "commerce_code": "597055555541", "child_commerce_code": "597055555542"}	\\x011fc6605235d5890caa84274b3a64de4d32f5717b4f1a944dde222f0efcf95642972e69448558466222607940182239fcf44575ab3443f4f3e888d3bf7459417b1dc354cc9df8e42ed649832e77d0af6af8c2a83c62c0b4bd8ee40bdf8384bcd1731771b9f97b4908ccdec4db5e3ab1101d87dd608a3d57f4e7d72fe410f1e5bbf659d19a2bce19a447f73ef3add7042dc45ce89733c4ab8703185d44df770607d78cab9261f0da2a0caef608c1ad75de10b4f80aff50265cd554fb4ee9f5d5a9c2d7ad29e5ffdb1f81b5de09a534741d42a9ca4fc4bc3d2cb5ae0ed58864420e2c2c8bae64e505ccac4095a385a136e4f2a3258c23763af3ec53c018cd7017278183f501ba1f8ab6cc43587355c55718316a4404a46985a20b65d975d2ee9566588d2eb212e3c82aaad4dec6a0f0a044f275bb1f7554c4b5e0d6823fc814fd8abad94c96ec0efe8d2f	http://127.0.0.1:25446	{1}	25	12	2027-01-02 09:09:20.756+00	2027-01-02 09:15:20.736+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.737Z", "settings_saved_at": "2027-01-02T09:15:20.737Z"}	\N	\N	\N	\N
01a2d5a9-20fb-7708-8642-bc5c189aaa28	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	oneclick_deferred	webpay	0.2.0	t	{"product": "oneclick_deferred", "commerce_code": "597055555547", "child_commerce_code": "597055555548"}	\\x011fc6605239e831d48ea35ff40b3e845d0ad697544b95685fb21e5ba2b39df71bf94ef1a285968aeb6e1c0ebd9bb78fac43ec9e218aec60b07979e95bab06a976ecda35335d39edca687a80616fa1a3746c6333c9632d5f3de332019bde501d96f7a809630f123b605ca6297227a20d9f2370e6072612238dec28897a05ac2f3a8d363ad81db851b44959cc4c6313f3e49dd22f02a79094cc57d830b36037154a0c1b03393913eefcbbd5c6f632f50b213af8d7a4a0ff075f4c6fdd246cc12abec48e11d51c897a6261f5ad4f420a3d6d30ea73dbc8f8df141b0e45de4a4411c92ba9519027ee7371492ca904e4ce3ddc44fed5a3c311ec60c3c5d30749a8338924a251cff934eceea19e67e44b98abdd4bcb4b9c689dd96f24eb5e197a35dc2faea9e77109dd9a9fbe5073975afb2e689c7e81b150701608460307a4f17f4a43a562ef4ad0738be610	http://127.0.0.1:25446	{1}	26	13	2027-01-02 09:09:20.763+00	2027-01-02 09:15:20.744+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.745Z", "settings_saved_at": "2027-01-02T09:15:20.745Z"}	\N	\N	\N	\N
01a2d5a9-2100-74ac-aa27-4ad8333a5a2e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago	mercadopago	0.2.0	t	{"currency": "CLP"}	\\x011fc660520e3e617b4da6e9b3c34dec555e36e0eb2c6a679bb86a95191aa3d6c5d568372797624cf9dbe8964fed0e11ae124b9fb45cc53aa703cd0e25891f2f269e8d3cc2f68c1c7ad4bb72b0c206e63cacd24b64721a112245d6ab9a48b0feaca8c47a0e19756c0e152b15e2a0030f693feefe7edcf346c367b43fa2ab72f630c30fddf8adbd18c4cb67368db21a0aa27add9e71d1d3160ee446d4370725c84dcc2638f6d0624f1c5fdc9e131ceae8b76ce0f866f904ab3fd5ca60bc4fec010e9378e4671bfb366be292de13360210f27bae29571af45701ad4d3387ae9da4215764b2887272463f61262a323442c81fb64e4059c287aabf3ebbfb977229b06e986cb19f1ee46d070f993c6761b39a7f40e4d03335890d07d5cf88153d81d247bacaa6e9be1327122a25429b58fe95240486f26ad7058dc627b0c6329b50114f4931dad7979004d61034efe5c3382eba7cdcb54e1c2e4eb94d45d1fb833805234af63ae6f018fee0b589561dd51cf60a2c093aa75902693c567a0eb8653d333bbbef86ae83af192d9ad0038419edb5e59f66d084badee4350a5d087f187a318aefada73d406118e3c753136d9d81d1310c6e2c7f3fd9835aef54370c9a7bf86bc94a7d6db407388c011bcb	http://127.0.0.1:28642	{1}	27	14	2027-01-02 09:09:20.768+00	2027-01-02 09:15:20.751+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.759Z", "settings_saved_at": "2027-01-02T09:15:20.759Z"}	\N	\N	\N	\N
01a2d5a9-210b-7065-a39e-552343d6372c	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_br	mercadopago	0.2.0	t	{"currency": "BRL"}	\\x011fc6605206dbfd8a2d651c9977f17484611f3d38614742eee243650f4a4c5b4e0687d1df6afdd119d152691bbfbb7f076558af6f640df124510b365ef6b18daa4ec643b7df60ae13b7d9a46963a352d84b08c22ef5441405aaa4499e5c0e5d3fc19352d3c806475749c50b58e2a4f9595af94556d87210ee7bcebe7d55677c53ce4cbc16d7887d61ff848eb492109688682da263cfe468ebcae3e29135b1722a67f41ee47e142083fe107ccb5cda74e7802fa7c6e9b86702bd59270aa60bc8ddfca991ea0313edc5b7607d1ab9feb6479c9badf3f4181ca747a3dc44db9f77ce360b79304e4ab13e76bc2352511c23d503d4ecedd50c5c9d99f8b24143e73538adfbfa815f754cc0753c35ed312a9c109717126d81a43b9e835d88a4e04950ad454824fb1430ad9b9c9053f5890871e4dfbeb024e40cb65c93c32ddde8fe70da5af3c63570a374b4b1986011ce697469e155cfb428fa5bc0b077f91db6fa7d2ca9c3ed15f0238a3831ba4d05cea4504f613fa60cee992131f38f159f0e0ad5e3a51c497b961b0399c60c28176d612980d42edfb205314cde45992b5df112b7ea4f45bf9dd5b79ae85ec2bcd144f5968efe9971d9cf1e3d8789fcc79fc6a3d5f186d497d8852ae7a44722ee	http://127.0.0.1:28642	{1}	28	15	2027-01-02 09:09:20.779+00	2027-01-02 09:15:20.764+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.765Z", "settings_saved_at": "2027-01-02T09:15:20.765Z"}	\N	\N	\N	\N
01a2d5a9-2111-74d3-92e0-bb05ef2ad4fc	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_mx	mercadopago	0.2.0	t	{"currency": "MXN"}	\\x011fc6605203e8a05f65959740ae3e296ab1d0917a3bb0e5c63a7dfb60b568073b6a552092b473487a52fdeb732dfa339403a51302fe00e249a4a399ff431b01a6271d939c4dfdc66103b3bd8bdc898edf489e39c8e9fe51e48e295315ee9ef19b3eebe943abe0046c9b8498897a736a634fa0f2c33812c92585814a71d2ac7bd33ed4ea22ec7a032a7f5590895bc8999079b1ec74ffe10b6aba9cdcb5a891e3d389256848506872dc0ac94be1f5cb1e94adcd4c454abc065cfd799c3dc939bcfbcfb44dd93d820d33cffa68b6540f689866817ff0ff5e9c8df51371d0cd26629ba3cd99355f6a28b3b85b90340dde1f44f926c1a12ec043aba61d2aff43987b0e166d4c5c921c0f479fc5d5adf1be058988f7b64e2ce8f7f3b8f571275adc95432cfad4e57f02d7e3d5f404d84ac27141d5ae7927ea31160e8e8a16b4a23268f1e576aa9ca96d1927388c4fb39db553c5c5e1305f78d9938c9eeec22019f17844952dceea4505c7a1be8cc0a2ad83b0d737218b2e739692f2df38d297c8a489735a180351a7632d8c150eb5986652c96e7db0c0faa971af4c24ca2d486edcce3eb3b1f3700f30def20e5bda84c4b8541faf0f9a680ccf5621a68363c3f87af00d4a7c10952e7855fdec79d4	http://127.0.0.1:28642	{1}	29	16	2027-01-02 09:09:20.785+00	2027-01-02 09:15:20.771+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.772Z", "settings_saved_at": "2027-01-02T09:15:20.772Z"}	\N	\N	\N	\N
01a2d5a9-2116-7195-9b0e-88b307a716cd	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_co	mercadopago	0.2.0	t	{"currency": "COP"}	\\x011fc660521ee60471bf791759c103fcb5456e5f37afd7bd1e1fbd2062dd6427bdfcbd7315cbe723c6f64d145b341a2ccf992f884ceefc192d83cb1b017dfe7ef34983b22caa750b391d899f6d9ad992c28eb5bb3a38e4490ccafeb2a385f96ec0c029a4c81294e4225d62fe7822cbb62015581f9942a0a74e513d0b416fec0e9557240a6b372e5287df4d2951284b6b907730683531ecd8d614038fea2f0de1ee03f889c9b414096cee32ca07bc0ac877ba21c759a2b5e60797708dad11f9203dca67e035de800435cc739e2d531ebe672f7f37470046007b63789dfbdb01a090b513cbe4d023faad0eb853e6eea21f2cca45ca265d0f0696e9396bb86587a7e326a421079db9d1f1e2efd3d122e6d4159fceac5c135f8f740bad5346a0ce68889295c6f88e4c80753786f66f5919ffdd4f612812d105724a8458d9bba95ecf2cb6fba7f8d2aee0856503564934b649edcdefb23b5aaffb6a94eddb2ca99efba807dd7c72329164048bc40e5d543852c5d27624a802df6882f1270998c01c118aa1d40970e35640c8821cff4903b8daf36ef70668b0696474708666a55529871d50686dcb7578ddc03e3139146afdc31c21b99be6acafe0a698c2602bf9abd0195953e51122cfcfd85a8344	http://127.0.0.1:28642	{1}	30	17	2027-01-02 09:09:20.79+00	2027-01-02 09:15:20.777+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.778Z", "settings_saved_at": "2027-01-02T09:15:20.778Z"}	\N	\N	\N	\N
01a2d5a9-2127-72e2-b05e-17f14c6102cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	stripe	stripe	0.2.0	t	{"methods": "card, oxxo, boleto, pix", "installments": "on"}	\\x011fc66052cb12f23c817b5b9543f7071e76b9d1dd6161f6100d1c809243615a3bc4340241a7361178ccbd192052da462364dfa5d2ac463bba66cb6f1a1db1a997ea54acfb97cf3f3f6065a776c77c95b464696ce50cd9db426a5f16ad2192e053c0b133dd4061dbac30ee46bae9f45500705de6844c9d8628d4b12aa227f75e43b78e60e2d8133f5bfabb2c9b598f1034d7b3675a186bc76e7c87a6fce1913691f656e8c727e91a8654bd060edbfa6282abd856ffd715273901233d7a1fb35e8ac40b93b0e588947af88de66ed37ba25fbaf1b25e6c274fc505efe7cb69f6647e02e9ff3681196682f232b9a3ad53e426afc6056f6b43ae116cd88924aa4ea9f51b9f73818a997b6abb1463aa8f37fdfea66e886f05afba200a34dc0511667f685217baceec2e48bf6e62a0d7cab679534bb86a4e1971e7146b0fc7319bc2dd97a4d04b5f0d828cf9c3f0bdf29feb334156aab291ff304e1e6002a70c4b63f04f98d78c2e9d39850c1b42941527839631030ddbb9552734fef7b8952254c772932bedafdd5386a77355047b313b919971d66933d78129802a3e735ed7ea5736f8ab574767cedc2d4eebb0bd19c4bcc5896377793a7f7c1d822d64669d1120dbc149c8faf85b4d615eb084746ff79772464d1c852c27cdab3dfc	http://127.0.0.1:23072	{1}	31	18	2027-01-02 09:09:20.807+00	2027-01-02 09:15:20.782+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.788Z", "settings_saved_at": "2027-01-02T09:15:20.788Z"}	\N	\N	\N	\N
01a2d5a9-215a-761a-95d3-438bb3a4941b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	conekta	conekta	0.2.0	t	{}	\\x011fc660527fe27db464833bdbb9fcce1e20c916b6a759069143843774c3be2ead1e7b6302edc81996f121e914f77a002d4e7652507b31e48914699fe1c803b5156d49f0e17a63cd558e9ff8258ceb7980460926a338608a826690670c2f2ba20afafe2db0d39814f158c8b0adbedb89e6ac9cbb9fd41d19c40bc2c858bf058ef737d982523c4f8cee102f1eea974f75a068505752723fb56dbccf32636588705c30b7a4a189dbfbacb3bca9094a98ba15d5afd812491a8f5dbbe831cc027a75ec14bff166f85c27d5e3269af555e0d8700eda433c3bff6720a0bd676404b1e73d04677cd3f2b3f3c87972f17c41a39e8c0e9128408c6adcb65af14f9ef48237a110a0039f4558	http://127.0.0.1:31321	{1}	33	20	2027-01-02 09:09:20.858+00	2027-01-02 09:15:20.827+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.833Z", "settings_saved_at": "2027-01-02T09:15:20.833Z"}	\N	\N	\N	{"url": "http://127.0.0.1:17365/v1/gateways/conekta/webhooks/gwc_06hdba91b9v1n5ek8e5v794m3c", "status": "registered", "message": null, "tried_at": "2027-01-02T09:15:20.839Z"}
01a2d5a9-2177-70f8-837a-abeab0c1a330	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	flow	flow	0.2.0	t	{"api_key": "demo"}	\\x011fc66052d5a2d25f79db4c23572ef80181e104158212df5b3cd1261361de0c9e58435f8afb8540357020717e8b53c426442b94e5e5273c99d356a7c09f291048117211476904f0563f8e3e5d972b5446fd1500d9c998b57fce80a3fc1b166ea02c8d4001d47d432c3d051e8160fea179afb55aa730ea324a3056da5fe37e75c1d799f16e5343edca8c4c9ab4e3a6602e673b13a3b6faf5565463cc70a937a88cb277a190b74dfadd9167055b0288b32622c045ebb60c2a76a08ff4f59f9efad8177a04e1f3a74523c05f6de2e9ce19e40d9b45823555406ff6edd3756f482d131dd58f0771df0b18b6c016d495393c6182a66524e0	http://127.0.0.1:31452	{1}	35	22	2027-01-02 09:09:20.887+00	2027-01-02 09:15:20.855+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.860Z", "settings_saved_at": "2027-01-02T09:15:20.860Z"}	\N	\N	\N	\N
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	pix	pix	0.2.0	t	{"bank": "inter", "pix_key": "a44f4cfe-0a8f-4294-a52a-56020eb156d7", "client_id": "Client_Id_demo"}	\\x011fc660521dfc802aa83f5d276c7caf441e689b6429a590d6655b525a6b2480fd2a1a802bbf624ad325ad49d5fb3cfa41ee12134114b5e424fced90f829c428bb8f505b1ede3c12321f7055c0af863bfec367001abf1961fd239c6428adf6d88657ee1a56234418cbaf6ea3925546cf574ca2ec67c8226e42a9a20252207a13499deb070c0cf396967ebbb90133cb73c66768daef70e9b3ec70e453140961f6fc92f3a3ed5ad6e1f1c1f376ea4327eb4d1a1dccc63f99862f66f9c1bf3806bb3cbb1cbc592cf366a5fecbccccd73457567b66f68e47dd19861ea874b163a176490adcf20e08103c49eaaba8635060fcb90802f359f4a4f470d77c80fc9fcccbc445a4db085c495721b1eda3ae75d8dafe8b1bbba847bfd7233a78e7363b6cbd4dbcb85f6c82f5abefcfd9b1653257bf7e8b148fcad872fc533b962d7b12a308dfd6d8e5975d12fffb9a0763db07954d278df7a1ef9bbfb59c0cd1034b0536daac7349bc0a1951bbeec8e50edf98f422c8df6ea66c36646b707dfdc5664cc21b92f1582b0400140caf18010d0468b5bb4d94fbdbd867e4074bbd43eb42bec761685420abd6914afa5832bec00ee18241a7ee1932ed67ae6a9755b0e6d2b0b843b9d32d0f071e34b57ba7bf459fdcb6b57ce87dd30a4d6f4b00b7b95d9f68a19c50a0e222b68f2063a595c7c89c13bcbaf43e57fbb1e72cd439e340c8b457c76bfcbc675d418c08e71ae9fbfbccc2550eb3752a767051a2a50e6e41ec48ff15788b329b4b67fdf92ab55969261dc2d71a5447b1ff3e4d377bd33b468c1e936c3d57b3d88c1d45edc55c19838feef4b0551b271f2efabe0e1badca416492722555948c713f9f3493cf02bd2a1d655a1326559d68c47a19e228db26ebce478c14f4a14b01dbdbda5f70e1c20247708435d910a4bcbac2ff57d3c15d3cb4b72839c67ef8cf9d25c5080d05b364fdb2b1e9847e1b456a6ba9689517997d7a5d7a062b2b11b5546981dd42051429c9f32aa238c8b50f6a62a75b90aa7f6c350ca4d4a5ba74e961e7c00331a9f3c1d089891b010dd4e7a62678fc6c3fdb5269f02637b246caaed488ada57256e9bca8f8e1354d90000ba11cc4cee30a47b21cec2fd98e9a302d133b52e373631a36e40f87c5c7383047a0e052dca3d69137737fb7158a12bd18d66edeb494a14880ba648fd14bf7c319b00ff26ad60e4bc0852ecd82cb48dab51f54eb8e4ef8768b2488769cb116f14ad0d6e90e204ba2f87dabf17cd65bef4b7cc84b80fed8d2cde13bf829c3533704dcbea4eba87e71f07bad2fb85a017e85d2f61dbe43c4271b4afa0cc727ffd0e7c0422f708d4a178900c6548484b94c2397b1d3d28944639097c89c054de337690497b422ac82fd4165fccb66bc9d24d631517928b8dc4875c72e439d06312bbe10b7285771268f73529fd2d59dcda9abe3f25686e262456366ca0a41710e6e296b70849eef660f375062dbb35da808f4ccb213b2edfa1fb5934487fcbc52c641a6f7aaadecf85924a91f3682c75e5282945f67123bf06de6ecd6c65419689caca707011fb7ddc6f4e89678eada249794fb4961746fbba2b16ad56f3ab011a325edc70f67f2b428bc49dba2c260e658905bace32b24976ce663fa2bf8977bc8d97bdad683c3e304cf4471496129184d33b1ce15e5b9e5167a9d97935c05ccf3ce930f0e60810241477f9d7b79eedd770513d0e2e44837dee96fe9b90cbbc1451d217efdfc4bc7d8d86c725e87f87a5f0751ae517364c02bcf271aec37fc321e0af208df56ecb251d039f2b23dcb84d611564b247b2102a1a05a9246fb17682809ca617be06dc27ad1d62866c2edece60caee3cace3d510471cf272676081bb5289eb6642c62c112adcef08559056abbdd63e1c6b61f10d1ec4c9b40e2cd6745c7dc06cac87b714b26b9a7667d2d6097ff53c04153ef5c93b920816228d18cb48394c6c9956ffc36531b6638169bb5160ea17d1d25d4505b0611b1bf99542b4558ed5101004fe39eeaeb59e95a9933877a56fbbd69ed8fb43d29cff57afbb84de2f482ac81b9c2e7b42fe5b2a9da7edd724c91c39692331026328113abe3cda6377411bd6fc17c4e72ad667f71663df568cea4b281044a548d6eea8f8f6b8e96383f18bf8a00175c637ef138313539a6cf79dbab96f8ac08c617d0fdf0b31133cde80987ef1316c7165691589f35ef1a00877d37140017dde2868e17494128bca7ad47c616a5e551c002cbf48fa806774a5ffaaec49c8e9430f68fd52b02659390a07bace686b15d44e55d94fbebd0dd8f1dc143a09d525cf612f597dbd68f1b77c0983fa486964f2cf0d7c9308cb7c5297382d2c6aa595d864a7b1260df4a74a1aac0804eb50c72be2ea8aa3f3df0c24a67204c7dceca6623f8eb1e552b4bfb751c35da1c718a3b712dbf70f8b337e68c90bbfef782b484922a8658c9f30face0f01372d5601f0edab71c59ab54663a4bbd45f4476304544febaf9f18e76a15ddc8b4c52b8f9d0918debe931d77c9183e8ffb430b8b1cc485dff4fbf24dfb4e13c807b4a36d326d0df42468f3168d123957bc82cfcf69754b4cd4ef5289e3d345ef059f5592449cf45dfdd920886d29fdb191b888f6a99762d255731b1f9b0e64c33af0bef628a90391d49b69e01f6e11a38070aa64b1b764ba2b2f4fe377d01857d3bc05c7b913d00f32e9657a985318ba5672fd931c6d77a1a59a5e4490bc52738497910fbd6a05949a51f5f1d965cf60ae583d66cfe5aeb29a7e	https://127.0.0.1:46385	{1}	37	19	2027-01-02 09:09:20.829+00	2027-01-02 09:15:22.6+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:22.610Z", "settings_saved_at": "2027-01-02T09:15:22.610Z"}	\N	4096-01-01 00:00:00+00	\N	{"url": "http://127.0.0.1:17365/v1/gateways/pix/webhooks/gwc_06hdba917nvg112s31kddjtpnr", "status": "registered", "message": null, "tried_at": "2027-01-02T09:15:22.627Z"}
01a2d5a9-20df-757f-822c-7efac64caac1	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	webpay	webpay	0.2.0	t	{"product": "plus", "commerce_code": "597055555532"}	\\x011fc66052bab027b12667318d22bd21be09bad1e53d756a4c17603c4537f39ee5647d3ead064acdf38e358e760c3ad89eaf442244f2fe9f2bedeb5e2c6fb90a152b352db2a4622fee95f906afcc09a91d048c6ba47ef77a1fd22a6a3c7aaa7cff1c126502b0d509d7342a94783994fb361fa04f1e382ec93275e318507d574d4993f3d7769e2789aeb075ec9b44b6ff6c167515ceb195b4341c193a075484953c557336ea2ac2251e1d2f22a3b8272650f07e8696c4ee814102ffd7c5911fcd8189cc04c1b3a3826994aa42181a66121db610dba7f7b9342e7278cbf53c372bb322b9f9ed0fd675ede5e963510f9c813bd18ba0d061fd46b256b2e376bb7aaf20088172c5c750268b52bf2c43090cde788b6c78d17b46ac8fc4a967039ce19196fa6bbaeef033dd5a1f2318ec2ba2543d8eaa4973772194db83bb73a220fc9784472b7b80204e6b2f5b	http://127.0.0.1:25446	{1}	23	10	2027-01-02 09:09:20.735+00	2027-01-02 09:15:20.712+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.718Z", "settings_saved_at": "2027-01-02T09:15:20.718Z"}	\N	\N	\N	\N
01a2d5a9-216d-75eb-bdb7-045f2e7cda30	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	wompi	wompi	0.2.0	t	{"public_key": "pub_test_demo", "refunds_api": "on", "checkout_url": "http://127.0.0.1:22859/p/"}	\\x011fc660528f781347b4b630019d6f18adfd5c64a69c19d8c83ad41314248d76b1ac4bde9e8ce8945257e7c830e85a78a2dd289f6a2191a78937a69b954e9a43e2c0e0f055e3c9ebc75d50b6c974b647b8d3c27e8f7618d07f1c1086b482b4d757d57b84f2925ba0a2eb6ded313c70ce00a6a849e5bddc79fe4bcc651d727c2f6f30f3a7a4e62b436301ee4d9da235fee6fceddfe37173b82224ab19c8ee181b6ab92564c24654db2326addb46ec66d658289e119bdddbb7651d5111b9de43143e9f74840e9e9f6b6602c4806c8a3fd3a179d2059ee000179608d9bc996ab7320f701de79bc36f9c99d16e970614448c8341fcab95401165f0bc4151e0cac5680e578ccdd630437918ec3ed77ef9b83922cb07afdb82c7d6b2620d691a1bf23f752ae8bd5178051f4e3d5b97faf60da25897f5434682236741d1658f2f25e84f6f836ef0b5974fa21ef03cd5ad982950d81ee7a58bebfca00e1b7c9f1e7bbab4d335cc99abc29b6c55cdbacd5567df67ee9b6d4c52538f6fb5be0e126dae6a58bfcbd35cdf54521c21f5a83f7bb36fbc752cefae037fa5b5c4ba9d17cfee47c80fea1ffc86c583c2cc0ceff3d8ddb4090f59c0de08dfb2fda794ad70be17950f26fe5298baf4992ffa62c6e99f465a01169f5cf364a801314a7325afb7470afb1f42391052182b603acbea8847547048d3ed702c63fa75735bb4fbb51a1df2c8c2c3da7a4576e294507112d0d3039f0aa79148479acc9157d275638cd3e53b615585c4c550c79934866eec0ac88b22dd4c74b0dc45dc1c9ba5d736b79bd8d229a6aa8e51e857c1b43db9285e5606d7a89996fd53468f69afbd58	http://127.0.0.1:22859	{1}	34	21	2027-01-02 09:09:20.877+00	2027-01-02 09:15:20.842+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:20.848Z", "settings_saved_at": "2027-01-02T09:15:20.848Z"}	\N	\N	\N	\N
01a2d5ae-a033-7380-842a-a06de2f8709e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc6605211e3b24aa27a6abf59dcb836f729b42e7c55ef65365730cfd36bb2056934592b5fb82f3febd5d5721d77ec72741183964c3838623f1b8f7194a93ec9314c87029fd8d083623b840fda97487e64c4d5164ccde8449018ee1cb4eb2719db0eb2900b67b5598830e2b152066186dc828c1c53905c4e0f390f52c17cbf63e784bef9eb7d5b354cfe8710b50e8c6d73f51d600504faf277bc1242af8793db8a68fea8847b748635ff5e12952c6966d824f12eedb64f520607ce3a81fc86184c95faa344819119e1b707d5d7c96b7216bab854a6325d	\N	{1}	36	36	2027-01-02 09:15:21.011+00	2027-01-02 09:15:21.011+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:21.015Z", "settings_saved_at": "2027-01-02T09:15:21.015Z"}	\N	\N	\N	\N
\.
COPY apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at) FROM stdin;
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	\\xe81b568b26014e5121403c0bb099f6fdfd4c447d8081643240921ac890666287	\\x011fc66052e0daa704f9ef1089b215ea368cc64e4b8b365190f7f99e4317f81c1080d8f40ea7597b1a526e9275b3450d6fc299b88822d25d05cedd084c7129fa624fb4ea1681b57ecb6c1a816bc7424754c6280bdb347416fcba7eb01bafa17b48cfcc5d646da0cfd1ca5aba59278b97e244e9874ba22490a52d5038f3dc1a8ab531b9aa37a2	2027-01-02 10:14:22.623537+00
\.
COPY apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms, body, created_at, attempt_id) FROM stdin;
01a2d5a9-2157-7065-a607-50a23739e310	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	11	\\x011fc660523c644159ef3f142d7b79932678635c5f8cbc646fb2c9461fdf18a28bcc39b57f31c9abccad896f680603dd8d328656ee0d34af7ad4549bd1ee8fa6f9554943221429bdd0185437f41dbf956f1fd4b8383d1106d0f3dccd3d419c2d0adcc0c561523ac090f19fc9cf4bcb9f8b6af909794010d24c6d4f6de2587712a6831c65eb8e1adce96e94264a254b502539d56c8a15549191e3bab6cd00d07c931dab69d3c058216b2cd65bf3501ed33f8cf1ed743a713d022a0fb7203a16617d7832213b026fc0c40c468c6c9c0ecef6997c09e4691591c9b1ffbb5ff11ca419ed1d11b6186736b892ebafd283a74926db9fe2a28e62fd77fcda4edfa7b6b723aa5e970481ab65744325b53817bf4603571502993a9f41aaee816b97175b7f01b1aa80b76188ea557d15e582c2f550170f8d0a4e1b371a24cb11da19e073d0a2926bf0f8f1da163d07689f5cc4526ed0b8d543d64de60aaacc2e996d2f5099c0ea765c670e806063ebbfab456954c280b69545a231105e4dee13978498a79dada540a9f572840c94a584afc83d73b1e54f12f442f4c5494ffb2a1ca5b2e68b84e738bacd9608f8ad0774e0b0015e9ee99cbe4c67fb0dd6783f18cd035b459166ef62030264686072327493f118a416f68256dbae08d861725cc9ce89ef252ede18ac2b5a738a77cfca62856d650f16742e6a28c644c746662fe17bf4cd522b8086576d7d65a9816311dc0ac4b22d79f554478ad08e6de8f61afe7a6e9661982aba9b1af7cffc91f93f96f85ddff3272103582b21fe5dfd4058cbf4fad4a480f0816b896e23a0aabf7b658d3309b024648ebf2daa06891cb031d36ef7df297b30e6ab69f8bdea100a0ae814076118110feff0397a0c69b9fb69270612876719e57c53a9c7484a18acd37b73379442651d67419c170fa26057c8fa0e14d6170b0c0add4765801d4bb86bd5f9cbcea8853680358a686f606088c2566a749249ae2764927440e85070182472772d3480e726d5e350b04b51cec9627d3cfbffc2f849b647a54c3722f3165a70f5b1f6bd6f277d16cbe35e16fe2259d45a3ba7c77b144a6f4c5fe270c6bec502112fea59fd6287bae423b5aa00e9f3da120ac7ec403fb332a67bbe88dbaf0271aedc81d23d4e86a20499e3af87b458266da5a357a6c098e4a85492e94423f9e50ef262e0678dc9e6df2b07cb4ce74d6993f8d60b58ff8cdb7358a84254326315d21acd9bbe8cbbebe2be77cf23454a63fb56ab9554d83158f4b2c971e606f30527a96b4013df0ab745689ea97d1d84e38892725ee495f041fde60fe92c90e68d098717c0824ab99adf08ce4a86ee8a53fb7784ee014e15d412296cefca2890ae050b3e8dd5430950e4aeb3b78714b4a7e6b717f08e7841972c685daf661ca710163071f684c1df662d0a1f1fcd083258bcbdf80d48c960761205385bcada89b8e1b559a61374733a74f6ee4f8ea602a3405f2e949edaab71e3adfe759f358e74c4629369acfe43024c6a8d53a23627	2027-01-02 09:09:20.855+00	\N
01a2d5a9-216a-7596-9a75-9cd0a27b3e1b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-215a-761a-95d3-438bb3a4941b	\N	conekta	0.2.0	register_webhook	ok	1	\\x011fc66052cda7997a39a54831e2dd161f766dbcde7dcb318c9ffb28c7f3b6d4e0eafc655326f3bce0e6c90a85a0b752d70d66a37cc77d6758e7ca23b8a86861f331c7d55bbf096b728c68519817e3c5c973e7826d50ef37933de27d6de87548b9c795dd3981a0fb12664f5b60e823da3b15b529060d428aaf713fdfb66521e62c6058730f6294acf18814885a3010dc34d84c37a9bd3d598376223edd4cc1fc805341fe553b4f203c59deadeabc1e43ec9a014c463d518a2915850ac2262caf49f2bbc1d23b8497398b969c7e533b8f6ffc970def7d61f4971403d021631aa61a512098fca081d2ddf38d8be30832318db4ec182b01da1b466d0dfbb3157369502a775d2f27494cd9f5edfeee6a04efec1366cd0ab98fafd0fe9ad8b67bb5114a55c6b81a82577fd310f31480aa25e30475602aae92685d8c081c581cccae06ed3ae5a4b39bd97ffe982c910e2e8ca8576030388222f4e12d206a771ce7665d2a90eb4794c435717e818cc453851466359506d82b54b688abb0b311c8dd9e1de72f162dce24dfced7a85eb979ed6d2c9a7737a5acc2e014f7fc302d8170db2697142d9fa126c673c561d35e9725fe295d503c3d87d092ded30e64ce42b2f20fceb6d5700c5cbb838e4ec3998a11f1ad2fc44afd6d912d2a96ba3efe46c57788ede2d4c03248df92f9dc358c32d042fda0f23703ed609d7760ae8bd4a88ec143659146c59fb9096699c8952a8dfe1d280f600d24e429740161fa65dd5b3e70d810530f87e06cab434d29567fa402a5834ac572d6cdac32e3c2b4da2b9df3e262792fd36cfe35de76564819bb786642719b93cb8c9599b0d85d72d22617c94a1e69b11885b9619713ecab355edab82458093f5c7c3c621272ea9700b76d6bb7331d9cbf33e833d663525d0d7218770f263b24242ad37bf986f17aa53c8213629558cb9d4638ffa9bb661d5cb0eed1f898f97ff17b6b2b418d72ff203f0f3421a67a42b9097325ce9dcfa1ece874c930ff3835afa24897815b510fb60a13000eb982fef3039e032b67ade23845bc034c18e17057b808a3b85ceea8acf48e29322af84a32886fdd6e66d899995af2de03b8a0c3526be42401f083d8ea9541cf014b	2027-01-02 09:09:20.874+00	\N
01a2d5ae-9f78-7500-a91d-80afcdad8059	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	11	\\x011fc66052b1732add30031ee01222de33a49e28233440c1894e46b5d942785ef06bce7faa2a4b55ba6113100512fb7d8dc80b8e004b63475957e5efff763637ff4c1870f9fbf4311e21f2929c4aa00d52d1b34621c21426bbc1aed037764483d3b3a063fd3c1a98e3785178ceb939ac55cba634502cf226578baf43befe272b5ce2fa0e4ad9ce71aada22be596f15820f03cc300752e3667ccbf9317635a37ec9f9c83a64fe98f419aaa8cb8d7d54a66720d48c0aca2911ca76c756e1f61f15338db185fe0d7348d32b6869bcaf4d1e5b2892999a721921b3984ada29ce8842c73943766de353c171d5e5b490087ea5eaece4009f8f083c9315f68477fcba585f14a5c3b38827b885d7eebf4bece5a1c474c49dc15d2cedea1ae8a704686cff371c1ea353778cc1c38d7859212c10b1e9867e87c2405d0ee742bdab683e7c0fd3c4df4f5b5f9c33c4f14fcd93508097a716b9fbb2410d3189057c915fcf0074a22a820b017940efa9eee6affc226f762b83e6a5325ebc8bf405f8ff4961b6e33a51310d16843682c3cfb25782dd8a1dd7d18b0c2e2aaf59a13928993e29926ac7d36d9fbc4394a2403da22598b36a845a0dde786bac967a983f54dfe438f828cd12769b4b1e4fd17adffce8c8379ab73d0935cf6de1eb0c749c4b184e55c7c61d30ef2f11be15756415bc698c2427592de9f0d2c8e00d2c6de4c13b32df621c8d35a4048f2f42a564946b4b271fce493134ef1928759885f721f508e42ec3f423a37c0199b1e587face2a05f01ff79c0af0a340363b43ccb6401a7e827d92452509764e005720f55c12d63445c5df3c3574ec82d747f1136b22406056ecc1bb7eae9a9557a9d0318446156707481621099498ad1bfb5204255308a0a82865eb0a2ff6e476eb97d4634497ec8ae0066bae9c01deab9f12b2caf80e45257b963c338c0a80bda210c9697e59efaeb282b9547ae2f7f4c147ac0d308389db07510321aec86ba332dfd98d3ea0395ab583140ff105687adcce906ea653dd4e862dbac30426f610e7d3c43d90ffe982b42062d022fc98c8f17d52c7b46859c9f89baf2a1ca1b08d36aa333b239afeaff854dd31dcff4977ee37f8ffe872e69e7b228b9d94a258326eb4e487362e7e534a2ce0924b4065ab629e28584c3ee53a3db323a0aa657c3f55fbcf142e46d0982317909757bd9d4f38f81610f14be0774eeae2d02425ccadeb44c0b659acd2836b22606ef6e6a63ea36c8de695b216bee119d7afaab358ff503ac45ea7e1eea71800432bb389381b2cc3db37c9485f080ac0f54fea6856157f1c094adc4f0ce52cbf9054b169e850a9b2d1659dc10cec06d8e42f74125ac55f902d19741bf9044d7d00a08a193bd3b2a799cf083ce3eb65a0f834ca3c43611d7619e61b5c0d03a93930da2fcf29a4730be444fee73cfa9a5f16725956cb46a0827252063beb18de21a1c6ec1efd012670c9140a9c3656a2afa9883b2d5c91f31ef4e81b4deaadc9966c5492ddaab2f523a5f660cdff166611	2027-01-02 09:15:20.824+00	\N
01a2d5ae-9f86-7678-b1e8-ac85bbf9e106	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-215a-761a-95d3-438bb3a4941b	\N	conekta	0.2.0	register_webhook	ok	1	\\x011fc66052402009695ebe571b7e33f5d259b2c9701058fe1094981e3a14568e642b920597df716970b0a0137841e3b931ca11f2da7cb5b94eb5f86cc29bff8e54a29e63b2f0f80cf61d9f3681bd26da5900839e9819f4be20f1840d8581be9fc83c5a831510f86da8d16d26cb37cdd9b8e1bac5bc6cb4b0e0439903612c456c859dc1e2c40507acff008d4094a02532dbe725ee6b8d42276407d5a9c1f694d8572108bfe2b0afcd64aa3bae8c278e0336c4a9ab30aff6e8d8f8ef388590d99fa4ffa289d051e8de65a4e30a14f2685283be52ab0ecc30cd54fa01a69a98f1eba4c6c4c7febf56a816837824a13beea59b7419c140db07ffd7c8511a66e1845f918defd5e103e2a79deb92d563b657dc51110be5aaaf8cc7dd832e0aaec214aad8af9326db8442a986c51ab271484b21e3072ea86d6f87009910f7519668f77b16ded7dbdc610fb33f0f423e2ebdc7e36bf69c52a122d50e3359f398e9d952de1c0f80dcba740311833b6294900901763349a4dca8a78f7df709224627aadf86826651ec33f9aa5dfb7124bdacff38969878482a74ae65acd9df574909d920f25a42f50c876c7c9ec24607984a057343196011d589220e9f42888e9936045669da00e849762c448d08571eccba84feb8ad7ad02052a612ee517c27b323a39a68a0f8e04c1ad9fa79198b241e7f0c42082696766097f95de084e47e460b21c2425b2b3967af536a06aef1be790c635fcdacd64cd06b202b66b660f13d1e8f98ac0a82d0f1112136f93f1e8e931c00be5a602653ba3e29a03e7a87aa5d630b985895cc77621c3c926e7f09d2274a7c9b65d17a1b41af65314500cb9a5446b295eeb906a6308d39fcf7a76231ffeaafe93228e2816176901efbce70816c8dcd42beeb68e91bd063718c2170bee832bdf791de6d4bc45c395b7e456b0a05d3c7f34e833ebbbbbc9dcaaef5f09d2cef3cda86c75d72b9c55e5086dfe4f8349e64cbc19d566c3aa274524e63bfa5bac65299c428d975db4d5cc7270cf2130c8341ed788afde4b91d54fd240d7c8e8ac4240fb5149ed34c70249067e3245e4ad0f9978da9ba9888800936718c59652a7f53bfec42916a5e6dd94bb3bc08fb1d1e82108f	2027-01-02 09:15:20.839+00	\N
01a2d5ae-a683-718d-8485-7cf3aea2f408	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	9	\\x011fc66052ea613f16cba854c12787664759dd5c75fc6c056d30d708a48d59d180804034c9614e4643bd9dc2fd8cf64b94754ce85804bbb478edf2cf1eeb48ecf7f2d7dc414ccf9a3084331a4a665190a0490115b91430124cdb7c2503adb50199b07a8477232e371ee9196ecbee7a25ec4ee070039163b6ae2c7471926c1d7f972ed2e56504e53f6c4295e7a92322058246818ba71d434aff2b17cf384b28e43caf02299410ba531856328dbb9b98760fb3e8cceebea7aa301ac32fc62d81e86aab005a34d80ed263dadab8b013cfe2ff958c864fb1064054a98d698b5480a39dd01310dc27e127c000fca2d516dcf5d3990deff8cddaa5172baa52114fb1e13c6e701ce295789dca07337b8a31734635faf4cdbbfc53b93569a32f616db7501066aaaa81d5d91137e1cf02b91327c44d21be5beed82f3a21c0b79db5abb972058e447789014c16c3d64375870a46312902e88b388943524f63f4161a4943b462c5c459e7b837c052a0f575f482b2b902a874437a3c6a11610722376b0877d59e34e345369c8cbd445db541dd3931896b1a2a8b056f2c2e6599743390f39b6872aab892525bdf6e14e6d62f5ab06b0b090703a33034979b9756b216d567f5524668bed29f374a01c2d7fedcfcd6b37c3ef1f1521662538cac881cc692cbac649bbd48818d48f885f18866af086f333227b2e21f723990c07e5b86e042ed8c90ec729c7c8669c803d046500cd96881d067e52f7292eeef133e13fe1ae1b24cc3f3981d3ca380601590ed8a2944a9534bb826263cf8eb640119624b892a598987a8b3f2892d8e611e8c60f3cda3eccb2311c7480336393ffcdf4fc0082aef6558c847f21888d45cb688e0259425d69bb04770d8691dd84e0c7ffc5836032603d4d4f76b185e4c8bcd540b3990cf7d334729b9f07f9e33691ab054575a3d3f3a5fae700acff3d99554b2e1b81bc601a12b014000e608c8abb1717f840d9b8523ae0c6318c369db2712ac9293cf82e8eaaf15ab561164986ab4ef8967fbb5e662a33d51716afb4ad2b592232bdc57d4b6eb000b80e929bdf5d0a73724bf350c8a76f8fdfb15752cd27b9c6bba442750c9e32c31b9c4e5497ae111fb2a0176d3634c0c826f1ceb01032bc205f989ce4d85fe9a91bae6372e8c91fe6641b12a3aa45bec3de4317db93c1f584a7696f21b286497e4561dd12b9a9851eebd3e29b324add3843e872fed2bae8d21802cbbe53c66765f3c003cef933a09c2992161c9dff219b59b5559c4c0ae44715d582db12987e7adc1143e7e8d4e2bf04be6f0b98d71dff507534b844076c85381888576d2e835f92c4b17fed6451889ed1ab83af7fbda8eb1c42823edb787ad8be67ef70fd5ca1edc6c81f101845865ddd6abc8d0b9ac80d311cb78defafa3b2125ad265885d2a19fab1e4dd18af80a4e3bf0b67b79f0aae97ee389e9060aea9fe3b7aa82094d069f42b85fa9b8d3815a5ee7681e78948d15e07127486bbb938282d2236ed5d2e0826fd91242095c4266	2027-01-02 09:15:22.627+00	\N
\.
COPY apipay.gateway_health (tenant_id, livemode, currency, method, health, revision) FROM stdin;
\.
COPY apipay.health_clock (only_row, revision) FROM stdin;
t	0
\.
COPY apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, created_at, status, body) FROM stdin;
779b0b55-8129-65bf-9181-b55fec3fc0be	00000000-0000-0000-0000-000000000000	e4155a60-b2a7-06f3-9faf-458ab8c14aa9	ba9d60d3-734f-4196-9cce-765e159a6117	\N	\N	2027-01-02 09:15:20.921511+00	201	\\x011fc66052f6e6a3670610d8288130948c990ca8a2e5dbbb0b75a0bed141b37ef760f09fdd06313c0de0fe30f9fc9d0aa25ba498c90d3459b5c79b35066f4bab0d497b02680725a9cb6421078b75b088377a6674354899d3b27a56947fcd81e698c33f2c1a939fd637920bf57cf57a1ca7e554e10f72acb9f2034654743f28e849ce3803f55e1d7a66a5073bc65117de172f33d79b0c98bf59d82c5eaf28445cadbcc9a794121a69ccdee42df478b7f0d2203d38ed68d666fa61cdece2e5f6ae8a4a629c3f97491385b6cabd43e8145b5aa1545f2fa8b1f52acf0f7cbf585c139866ac84574035de6c535ea8001f46fb2a33b0fd5e31e459b75b9933c013953d56e6dcf9c3b6eb9f2dfcfb8140b6c49c71c652983ead96709dc7b1f3416351450b6dda87518e96d8f0fb36d4f0c2bfd793518478579a9da783e4ce292f60ecbe52510b58c04a6f3d2638d41502d8be3e7fa314279bf93450321e5ff5a22667879ccb71e4dc6bea447ecaa8f7398231f5d33701fe1cf7a76863522597f5d4b546bd76f861c54c9594747f1f9668c3
79918ce1-3f30-095c-a12e-c4cf43dea561	00000000-0000-0000-0000-000000000000	4c2b6cbf-d7e3-ffa2-d8c0-183a7b0b8ec4	7402d3e9-2988-4443-bddf-080647fe1c7c	\N	\N	2027-01-02 09:15:20.939835+00	201	\\x011fc66052bcea26b66afc21cc2c017aad4285548bec44f06e3972dff6408fc46727f5708fd98dec258678f489dfabe3552c995ea0650bc6dc90b5d9559a758c38be0cdec831d5db3a0c867bf195947a4e3045a2df556081d2d4f8e09cc773fff669bb18cf314d3ff22c881c3c560580bc1696317364ff5cab66d70ba2855eee1aef3e768a4d45402f49e2314d5bb186ae8296459189db793d320b82fd44ac620678dee248d367b5e9a57308e08ce6e33471e45e69a21511738ca42d716b89edffe56edff5d6f861e3d62a9ebaeab802729c7b811d40a736def785890c4e2d6e573bb44065de3d7577e8c96bae23c828d0a1862418ad8d244ebcea4589d83909c0021974c9f80b9d6e49d4b472174130f5bb4127dae3c7e654f1dfc28873398d0937aa6e0751f398bba68d9eb677b6593162730d1e4696a40ee0e281a46a4dbd1edabe174e332286118cdf23127b0bb05b77bfa33c890c559636b85a978116d3d5bef494565440175275e3d86a106214aab5af7dac968aa011a531822a1277ac202ec28f0e7b6d7383b6f95e93f5caf14f8d512f59165fefabdc81868253895022f6a9d99d6e3e9ac87fc3065326fef4921e745546b5d5b066c45d3c35d0
6f58a78e-c7ac-3be6-a243-29c481e355ef	00000000-0000-0000-0000-000000000000	7cbc86e0-5939-aa05-6b6b-76e014ccd515	85a5a8bb-f315-433c-b4ac-345725e5c061	\N	\N	2027-01-02 09:15:20.990078+00	201	\\x011fc66052f745ab5c9e73621c7101aa1b67bb34b40a015b5ef270bd113b846643e04f2e8d1b9ee6cb6e65cd49d9ae2327d360f70e12424bc00d2e17e8cb26e13bb62d02aab6b6e00a232a66b8f663bb2158e1db1bbae51890629b61a973d4d7f4844ad5a123524cf86cfd2bbe035a07d4063a14c8defb3f041f83bcaa99602632e3e5db9edb20fa6f232c87ef8f67fdafae38ff7941f0b86d277f92c303ff9bee7598b3c4378286aa0215956d9ee9de2c18a157476bafee7df24a103d12df2e47780c4034739694e6a4f1cfa46398206e5d13f4cd5670ac98b33c6b87c00e45d17555e094ef782f71f01ed7f758e0694e3900484344d5584a7f1e31f2e27422bbf3b3f487455d6e00a7ccfed51e0c147d8adcbc9de39ec738597bf75497d74e8268b5a49295852bb345fb955243f1d87d722601e0f20fbeb813e0a787efa9d13b12c3ea7c8d79a997321340e964c5a37733a9852c26df94f553ad2392da3a4424456784fb8ef618ed869366e78749ed1d7cf573f36d16c1439eacdb6b54c37c7ee31cd918762dffdb86a692bc6604a186aa93d4a5a20ad63631b000f2b4f1d5b01424bbabccff3229c94d2c8d9270b0679995ef47ec7591127c7e4054d18f4cdab9b521af94c7927e74839d90d72da821006febdb80154a95c99ead85f32cf7c4190b1820c51fb32beded575fa595a3506ddcd65ce5d4e6ee307dbfce
e1ccda8b-beb5-b283-8732-8a3b9050e3b0	00000000-0000-0000-0000-000000000000	a8f4fb31-9c40-0025-ed2b-00d0d4e19e31	a5214ab0-e3a9-4573-af35-51e479789844	\N	\N	2027-01-02 09:15:21.004024+00	201	\\x011fc66052f9a65e9d774fe9ace891c1b8e6d508ccf89c5cd621f027db436bf4f5b7a21b1afe9bdcf0e720fd75fadeca04552742ca72fed74051981a5a93b815041017ae93375862bb36b90fffc7faaff6a43d0f89e025821fabd444051b019cf38b7d816d355145b2fde390ec291593df5a938c1b977c9913f4f0f70c573c67b5996db791ec2bac3f117ed6ecb3440cda0c9037ff793189e259c70a5c900b04d852dd0a1bbea7bf61ccae8284ac48790270914497e2095f108001276b79ef418e92c88726f6bc3eb919c01851524c7f5e19c02182829c456ab82e4219131e2fb37085454ae6d29d4f9f78bcca951edc1c42250c8a1939d2951bf719582b0399d0da87a4d9c3e1d87d4ede85cc6d83a6c9e79e8abef40c02642d90d1ac6cef9daebc58751684d85e3a365ed60ba0ef765c28a24ca95ab3318be170365bd517dbffbf2728bcdfe5f83af84409598ba28388c8f27dfb4f8655a5259834b3b8a92a138d5c2d00570d1cacd60ca130c0bab365b830f7f79297ad32e02c79f6d4b0a1b2c929af60dcc2f7f39ae75bb1a6243651f435b7d71edc82782f3e96afae9982ab0f55e48d81596e201f7582806191b042113423bcf6f8afecd0b16732bb24d34dc15c176f2b05da14242c738e9b51ab68073408d53763921fe9bb4518b706ff34b4767000f74f49307c0fd663bb31dcd11607f401b1cafa7969cba03d11659a3173db10e7feee3368f9caffb269f1e7389611777455cd623ecfca06ee29a14ba53b2f8b23b709ec92e1096d71ce969604782a88644b629a0fea6a088bf5f7c03bd4ea803c0aaaae2a7efe720647adbac1d87462c4c06222122fd4f6f57b7db26c2d6a844aa7e357eca458ba84dff5ca07e437112a0bb935e09ff9cedd105992045b8705e28e347c65a6453c7f2bc5800c94415ddf747805d18469bfecddbbf44d1e6d79fe03319b71ceaa987198c4ad05a5353a4b2e735a416ceed339f5ab6f255d67927dd2602f7980f5cdf03dc91a7c3955be85c29c2cf2323ee29f8ff97f86485cd9064d5e8566481642920668ba1c1e8efe678d6e771286cff4a3fc32379492585adcdc7302b684ee37e6772f4576957460b5d5b0ad2ce8aa8bdfe2f3b8d7c5c68c1c25ac1f79fa66583e1a500fe41c222f4e7520164081b755c0a526e83fd8a9334dbe533dd945feceb11bcfec862ed0339c833b75f277901448b0d9ebf450ac163eaecd935bf3ea957890e5543c6c381c4c17190759c4d81a9284
17dceb26-3bba-f124-2907-f8b1bb9979e2	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	16bdae3f-2223-aa5d-ce29-171fe94a8dc0	6341b9b6-f755-4b90-a1f8-513d3ae9619f	\N	\N	2027-01-02 09:15:21.052128+00	201	\\x011fc660525b56b8b20f7b09f1892e9ca17cc53397ec7f028845d77a249e803de9f4181c8edaf6b36dd1e6ef2b93d7c1b623a0cc56e1bb19f57a142e545de3a4b47d1a0d2dce02f2046cb9c7705b7f21ada36c83e3560658baf1bd0f6f3720ff7d3c255e41b9ff065cde6839777bb7fae0551526234c19a71ee220b52c0f38a7454bb7e4ba60244e44d41272305d2c12e61cd0130c5aabb1e61a6526222daabd79221bc9d1d3c0797ced50fbd7efa3b25c337d46a4a215ef153ce147fc115ca4f2424541d429a5935c194dedc61ddc27be2a4e89e68f2645a04fc1762a0674d5b3306487f5145c6814677769c9d259ff4f67eec842efaca01c1b831b6abd29a5a68dcfb4dfe37dd2d019c38aad9fdadf411656b9b96c481772eae95a782c2a40e87678f5dc9e1373dd84128923bf041b1a52937ed165994334d957042e1fba6b49203bfe82e6508797a8c9b9e8b437f0c427a46911d858513af7ef07f4e9dca4cf8e1298b099450de6a3d17d84b7b731078b5274e1ac2b08d40fcd6644e9768626da53b79e8acfdfd120d961f349f7c850a4852e2293f6227745ab6a5313c49e4eff4e80b67bb7e6d193cdeb6526f3a57989dc92976b506173f6f698674905a0169d5d31b482ad55ef560d0222ab75abab580e2a877e1ded4604a1614374ec7973f20aec0ab52918fa3ea3745ca9274e764132d6c23579e8d6386ea1c027b41c141b7735a48b8820fcaa0ddc5e9901cf7b771905f8c447f393bf940a78c2d7f91e02286368a21496267179e9b4697c97c100a64722a9440c7cb2c8e815b4aced94d17a3746ae5738ac5ea8db49b6a7af3707a418b6a3bf013d89263ce7b092ec2626987b4edc1d0cfb3a3cd32a080f18c4180fa261d6595f670beea180c423e6b64b6a0e7869a7417207c0aa75c51e180d3823b67d8a84e5ea857e6cc6c025af454380f62836e0ed844648cf535871a05ea4fb241b8d24b6320087e794d84f320a5dc8b64633874892d945f37e69bb3c5c954699f13a4289d3604bf233b9b89f3f766b5f2ab05f1e53391df5ef01a84a43395cbf43a7e5765ddacec61072d2d5a9dd13e958d4676e8d38b82f94376837190c6e77824fc7a8f8c41c05827a0c159385b9e7c88ca441f0500b5d099428079eb1aee0484930b4d47c61d9d82ba7712e588d4596c1cf6fbdfafa4bbd4693da38e248ac1326b2608c6b1986dba806deafe5c7653f5b40ebdf61da24a649571c33261525aa8c92137e5aec66abdf645dd83f1775a5c824d69ad15b185caa99fc44e9fd0f3a3d456cdc1dcd510a93b6db70c870174984f37e464cba845a140c9f118fec69159819604d1540252d596aca444edb2c534deadf3c84d82d1b19ed17800dbaf243b5249142cc476684dfd1da7d66e42703d0dcc6497610277906c2f8b76b7b71569ca1fb8a8f76c49ebbbbfd4f7f9989162564a9385375707305cda44c7379f9c03af66983f9e7e651affd2168a28359dde936d8fc23586fc482fadcede41afcf2a5854b444bfc24870394885a00f7ac9a4dfaf422d76996ccf032c75feed9ddf40dbc901e0e6af200a3980b09f981e402b951e6a3c6c16bf17d3b927fd985e3c41d8f828ce703099398c7433d0623d89bff28e06f29c70182ae08eb155273202448311524c8aec9ec7c1a1f7263c1213ab8a3400838fe6a70d05633ab5b6ebfb656ad044ec89dd96f2498cfe0
67eebbc2-6f50-eba5-aa61-e790ff2c8a97	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	9ec3254c-3f0e-a914-cece-332026097ec5	a24e21b2-2e08-46dd-b0a0-242a77afba67	\N	\N	2027-01-02 09:15:22.728823+00	201	\\x011fc66052546d6915874072b577103f9f36cdd3eb22150a606ade36e56ba2d4079f8be37e2d1e459a2ae9329eb4b986e583369eba04bf8bae50165cc1e87f3c6e3d96346481622141a447fc65ad37619dd3274b3681caccb6532f481e429de9dc23d2c02231ab3e6bbc4519ab26631b8177ad05441aa755be5b6278dfba882964b3a80ff69be931dd20b5b82578e7b31ece41fa515f4612d92fd31d5789ddf76ffbb3329a803bb6f78659ae269d3b76261bd0a93de1045121dab4adb7f122a1673d10c20b62bd180a2d2f043ac30bec1ebbcc8b1dbb13e554f6c0c0ce17b95024317a4cf53dc7eede808b423178c812e46ecaf12adb63dd4ddd03d4f51aa6e1a46b90bd76daf481ceb57668216c5818ace1c3ae9fd4e7256a7d8e1d80ddea9804728e8440fa20043b9ba4f6a8564848e972e4304c75f0cd5607cfb121bd40b69c89bb100708beba184ff1d83687ac13e977d9d8c207b50ebac748d6965cff29f2b9242c3151e1de18d763bb4c62ccb943d417ef5f32c97daac98355e636d46d7108efb8a0d34cd74d37dd88649d0573c2204bc8e7b87401866275cfd45ce142c85be240ac1e497722e898fb77d7dfef8d5564419f9d7c0a0a6fd3bd3e94853f86823fcacbed23ef9c73bd9c9f06789f14da8e7297378e6a43d295be26667b6cc6acbc07eda0d273033917481d336804ae62c34041214811a1da76ecddbb43b253b4fdfad5cfd9dbd78cd91b
07100c98-4adb-3b47-c72c-73cd70bd6ac4	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	8f9ce6f3-1d6b-c1bf-94e4-a8847b7167aa	1c322773-a29a-4ff9-858e-fad2ed7ece4a	\N	\N	2027-01-02 09:15:22.751093+00	201	\\x011fc660526c955b25f92380c6134f9f476a2b0b7e5a80f0501916614b535005d5693293f31a4d4ca9214c03e00b2037f7e6b8ca903676751981eac446843c3126ea6b4a0dbef234405cca104918cbec2bb884b546a803ddc52e4b1b998666d9c46245465765ee2b46bf6f82ef246bf840cf879de8d96ccf05731976181555aa92ec7c8c8cf2376038d1b79f0ea80f4db5cfd136006e9d3888bcfeadc953b56132b161e05c0c7e773704566f256fc8067147858a5dd9e33e88cbf7d4aa658ead9517268bf767f4e5bda9265e537a65b0384561f65bbf858e52f9b44041da73bb5817c8679b052851c197d07372db286e9845b3fe283855cff72baed6df873bf67495cb092b11e945ca68630db018678c37b74a842b60ac123a9de315938004f3e5a0a97c856878a50ad7d20a1dda22ef71ee499b78bdd222231c5a09943236ba2c1a3a7df66ff9da491171dadbd6f2a95a1788f9b1945e64a4e776b59633484fd10cb37d0a5669034d07d876711d2e660e70e24d1736c8db0fbeeff5c254dc06558ba5895d68c217d98a0900f34f0d6744889a0d1ce3d14313de2fc5e760ae9295c31049c3a18bacbb6cb7edbf13684cc59d993001335703c644951fe0b49a153db9b2dcbe15f7a4b5ec128d23d7e339d7b10e171cef7fb0bf27ecce2e07839d997288b1e373f41c2c1d57fac0376d7678d1e8dea8ec20d655963899154bab95cdc12a7cc876b860cc49d6005e7e470981a1c4e8183fe8730b030f0053048c19c17d34acd646f9f20cc6a7aeca6c9586f7dd0af9ab085354cf4b1296f1d559d3ec6192d1dfbae0db0df5d367b54d780bad13a6ccae9b810f84187e838664c670eb1f37c383f1483ccbcc934fc7d613f11e8ad589c549eaa6aeace86f79d5dbb368f31dcb0cc38de6018614fb8a9142c55276b3ec0574e2a1407bdd88240b874adbdba6578e69abacb197be13065b942c72e3754806784091c93c553fa89857dd16c197fb76b9fe232b772af1e051797255b4b696124453e9401730a096bb1e0ca383daf27ba44a6c7d3c45066a75a9c738af951e1ba62c38b2a9eba346c93226b83529bd6f50c6a16b99884f25ec17d00fa2667caf58325a86c75de814bfa0eff1740d15462843f9a840586cf7fb2ebc851c3017fb7b2e1145c8bb6a4b3feb1f74819f5618784f9e0e3d651169f35feffe7c5fdc6a0f83ae95f370d1b031401c853fefcaa2de73b91680dbecebe099f2898ec175202377bebe93ca8b46fd7af8fb0975d58a8f6c975fca106006a4f94d8cc6fbd8cad704e89438da25c9d2b3f20bd9e5d2c716549fd89ce98a99cb59fceae9b9e4d0d203b22db95bdb206f91a791138aa369467ba06309f4904738ab846f806a90bc031a0f4591b44c0bd7963b8329eb66f49bd9bfc06e98b8295ce93c54855792e8960d6afe83009ed44c24c05bb7e5b4009189f971d83c7a1d5050c995315d030820ead269465839a028b53875331b91204f9815b4263303ad6f4ce8aad7383d4b4ab5aa1cedf7f563ada66b284c7719eae9f18004676a1a3d33dbf2178544a5e8ded9c8d3467be84b7855e22f9134fc016194a39c6e533f2800680fdca3a4ec1b00ac75cc6ae4dd2a12ee4c1bd5294cdbbb50d40b560f6ff71b098cbe5cecb53c8c033137787a4df3561506c4193dea47cb32cf3771b66e31a3dbf16999c32c7894749ac2633da3c777558e7497a4a56f0666755774bcfb26bf66389013b965f35b68e04a27eafc8c4fdebe0b8351631768425ca07bdbab5d1c2a42ee5bb9ea7332d17a8374a3f14f20eb1dc52d6b7fddb4ce973d28b97e326310b468e3ce0daecbc013c7eff57ae3af10ac28b027176636ab0dd6c86808d9c67ee8cc5854c9da1b081a748839758fa9119ddd567841d96b7b5e73b987b5065016f0eab190421fbb49f68e00b93e9d7208281b0cd5a2cfc561a8d48f7d8c8599e89f553cf5f66b1fcae3938c312b28fc7d17967c632f8de1dcbab1621ab49fcf75d963a9edc9cdbfb858f3c69e907f5eb67acf6c30309bae4c180ad56e70bdf6623be1ba5106d5db2f01e72950fa6652acb3427cd741fea69e1a757e42722ca04700934bc7cdc550223f6c666f06a4aa6edc376360813e5a1ca0eb6a4156f366a8d54232b2
51e4e506-106a-ba13-8887-dad1c769c74b	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	9f015ccb-214c-c6b7-495a-3ed50832139d	24766306-7514-49fa-892b-580d6a9c928a	\N	\N	2027-01-02 09:15:22.765218+00	201	\\x011fc660523d320e95a306d6b2a91991bf50aaab58995eecb9d158b7f1392afbcb2caef9ac410599f86f1b313f7406410019991b3490643136cc405a7053134a9e919aa8b7eb5fdcb24201d89c44d1abad4f6ee3b70bb05dd8542303bfd59e994328a367ab067226776f002f8b11d5bd68959fc1ceebc1236adaa0fdfcfae7d5d41f998a2ed01940f1b1c75358f768089af8319b0668aa4d487170986585ad7e7b7c6f06d47180f6a2a01e99f1e859eecb2a64ebf63c0e4bb20ababcd1d594cff310e00dfbe40d5ea13ffdfb846cbf8716c4880e77b7432fd046f9200689700e579324244c2aa93cc1c9970af5b36aa11b2a524ad8ac5f399ea571891ae7eaf278e72b71daa6aa4fba43dd55a86af980024d1b49db4591b7e43173be6a8202b8ae5b46b103720ab78e5780ba9d5c81642f9b7b75485e7415e6e4c56fe3d4cb083f9efebab18538d006d36e30811ff11ccb7d739420084bb721cf10950597408f5318491c47bb521312766df373d5e4e0c962833910f63e1f5c057bef9025d9f1da1d28ba5336c3b1ff52f35c88294e1864eda5398a895402615e8fd92e3bb12d335dc86a75c89259c35689fc6c2a48dc1e21e8a062c9d25d335aeece491f545e94ff7017d9d2f352061c6f2308c26e2d8ce43023a6ab847589f625a5f30bc6a6c276a9dfd5ec4437eaada7a23fcd73bc8ce384c1ac24c44f8d565098437dcf77daea9a7002f7a471f343e8ce8291d8c148b429228560bc7ff18f02572a368e4a1d2c953900dbf52c3454fd0ffd788cbcc979651caae284329ffd80255d79289fa4cb0f81ecce8ae6ef6536
7e0536ce-dbb7-8977-5246-4998f10e56d9	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	e38ccad1-51c4-42e0-832b-a0f48537527e	377246b2-8aa6-4be1-9762-52d1de749f17	\N	\N	2027-01-02 09:15:22.780597+00	201	\\x011fc66052ad33b97b90c975779711a9307f07424689ffd07b8ac29ec47107f2368959b58804cba2b3a4bde7e9e9f3691981472243a457614b532315f03b2e274ffb93463d21241b490a203e663d0162eb06ac4386a1d5eba65e57ecf4306f749d546adb83f5496a2a72a80090f0dcd09e7dcae10965628e0ac2eaadca719368fc5bf3f0016872b6d0d24f37d1b8788145f82e4bd44f80168bfdd46d5b131afd606cb47bbafb54eddf41ccf3e2ae37dddf041365449e9743cff33401ecc8491360d9e7b22fe129c65391bafae75d12a8effc134feac489bcf09f6ebc78893fe5953fe145233bea4230c4147d82f9f6b15862077b6fa94dffbcf9a2359e9b0b601abbb95a5cd7b6d53a44ae34688a6b47371081e68cf5c995f34a1339901b87fa46aa5fcde8be22469a6771e9fa718afe27491b173f938fee46a563d36b7a6d9c345a98adcffea35ff87de9564a46fd36381a8cadfe6add0f4206b34f9477ac16012c3853adccc849f6d3f8868270426d63dfe6000615de67bec20a8dbd485d8d0465ba98d66a52bc6ff772b0101503efaf029dad3cbb108796be2d55f0f45ee19300d2a21480c5eca32fabde34aee9ea9a6ef4820f1dfefe1af126b47bf3476675b4126cc8ab7591397cfddcd399d5e3833c27f661246f571eebf1f4f88788278a52bd77d58f612b6d96ed17282e3349964aee748802ce691c31eeedce131105048c2bd7f5e1a6004f9847144b6207936064523a3d9d06e63c6708809e9b4edb0bcef60d12db164bf842ed03c9a3e1aebddfe2887442b5173a386a878a8ee44b4c670069d84968459d49f6772ebd294bf2dc2bac6c5e7d123b587dfd17e9a396629523fb2894bf2a352786d9a295660c4e0cacd383c61a1cab29988f20f42b26c424020e455676a2f8a1f5f9ebdfc74652617f77c9eee2f9c4f0542ceea2fefeb67d072180093dfa16e5ef6120a32e5cb7d0b111f9b838196f957eac270826f2f67dfefc314cbf597b4a57e3c08f1cd16d401904aa49e98974582cef3b069c8f5e7ff861f1a470445f8e928e62ea7341e0025898b14d0b5f294355660e5bc9d2e3ac9e9be78d1dd6eb6a0509f7da48219980f56498f5093893bf9d692b8cbb70b11b109535b80918f8b48be166cb67af8121eec76b8e9951eeba088d50eef9c2581ec45514a59ae15d03b61357aaeff12b4d2603122528c20c7415c5721f7bc07644840d1952a45d1ba65b4440346863168fc16ecd0257df952aa8656f56b42017e0cab92a290493dceb17cdb8525d9049c26bcf3f65eb3f9359edf365975b56a0c96199a193aeb1457f7080208b664d709e2cb588f9433ab6faf910be09282550e8657a30e784b31a30528423507ac59ee9e22bb4af7312eb3d104cc005879df0a7238edefadd3a4c17f11ffcf073ef2a7395cc8aee44885ca4bea209dd98082a81d5bd6ce105421bd23d07170b0604c48099e9f33901bacae96c6c9ea90b2800400f32dae68ab41b54a37f55a98f09dd8f9498b4e11aff281251e55a0a745ebb9eeddd9b1d6e6e15067940627ad2e6c0eb0c4e50f5bc25103827f6f9910e20c01f4cea8e2ed773debc1d15cbdf21928ac1816ba37f842625a7e6d04c859f4303e63050e5a696aa883f4cc2bb1cb19b3dc2c4db6795e7f95b9b1925c727f0956d306986027bc1171221d7375e3944b0a243734e44d6732496ca3b7af4e9272088
8d0ad3e0-6e19-57e3-0163-cc83ee1cab18	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	db67951f-59cb-17a2-1a32-4cc1799b529c	8c300814-f069-41cb-975a-2a6e6ec33efe	\N	\N	2027-01-02 09:15:22.786748+00	201	\\x011fc6605293707ba52e14fa0ce4539218d2c9d73c4ba3c3556d123cce73a9921a6c98c84eb6f3e1a894af5ce53d47dff3bdb4a8d41c2a5274c4791424806bde2871922caa6fb73a6ce2eeccccd24259f8395580b2720674f291f340390fe11d4616a2ae0c6f920d9ec4f37517194e3f07b15ec89054ea4dfce6b6389fea461c12cda2491735f99e2216e64be287202c8af43b421d202369dd98b2badd694f702a5d78bc55501a39c9806e85678ea62c10ce5fc6af46963e4e0dc40f4623c237feac2e7776a9256c762938022f44a8ccd4cbbaddf507b2393fcee6b103877cd79433865654894c4100f49651bfdf45006adf7cb7c35afd7ee3157660ac110a00f1ed42dc919a9309dee1456c7bd2a7f9cfeda7f3001b64c1952c48b9eb67ec36d9f8d16a133ff1384cd36cec014a639ee9526568d085024a1cb4cb0771c3d8d3187d9a1e3cfefe6ba3fb060aa4e21a4cbc373fd9ed6427763ebe3f56e18fd12e6fbfb7f2379d0a583487d00f27edd5a79190752164b69b3dbfa963153acacc06a017ed3253adcd76483012562793be97e571d04050a730034fe5ae1a464fdb6b16e1a62dd657a3557567bce366c13bbaf01f984cdb056812f14e7cd72b633c9d092329b37409c8ed3de8e89efbcfd778a0b44731305842269f38cb16d9d5d928560cdcb1afb90e23536466f60206f34044812786bc912ef9167bf7ce52ae295701780dd5ff155cbeb9be4eb884412437b73b39ac109c385ed0e73b68dd201c21c902c03bac047a3719edcd4090298c38fed6e61cc0a12a8bc98a8b777506a44768e256db0339e221437945e991485e84c78b3a8a2e003fd219586ce4f1d8185a8e236f8ddd5c64400d73cb4f0f8a546a6500dd84832b224691077e11c5ba30357d7f1135b5c028918e5330cb34e58c9289e76c56914111be3e6fbcf7483010b4623105a88532dd0c0f4d32c3f2f0d458c5938018327c8e7c3aea2fef2c73611f891a5c4ca34a25921c6e6d3cc65172de8f4c217c5d159a2258c75ce67d16bee8efbff0d9bcd0bb9f5e66b4fb79ee53604357a73591b212c9d8a2a3a6e2e056e08d8dc43cf462ec1e2ef4c901a2469af8f7914597faf3b6e3385343013538c7cf108feaed57502c715006497c7beaa7f7b49531614e3a5749a5046a82c7fe2b6cd84d6081bd52ccebdc871ac1a170efae12d4464b863cf2fd8ff21013bc1b1b1423eb6af9f0ed81e9801b4e1a5137ca19f4b9d4e8e37880b4a51b64b5c8d1693a79b5231232ea13814d671b9d3df6ba0d514287164d9b24c9d58dd70a1f4f3c4c47bf0481f31ba9a84ae2facbe1268ab76d9335d8eba5c34b6901e18ee9783108a007b7bfbd88ab809d8217c58fd3e155e030a585cfd9f21bcfb4dc69ef472f2c11199ca2d5a5e999c432cc4ffa2a1ed204f8ea705f0a146f5ce5402f2a0c4dda99930b23ce7546bc2a9e81247c2d79b6a5d9348aade035768764feb782959d686e4238e3c95fc8c6ea7da81684743776804110844e01d6873f04ae6ba8b8202a53d9811e86774922f6f841b5e9355e48d6ed0547d47ac899d0cda7cf300357cc5035f0a0b2afcb05268202b25c8a2df039587f21a27559653f552aefac1c91625aceb86b011fa11c9a399e027a5f8c1a438a2ca91e6e1eeb7e33c4dda313681c1dcd4449f5230f3a4decd980a3417eb4f447869eff04e76084d41dce4aa1e10387
e1be0b27-56bd-ac9c-84f3-b459b4888a0f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	b1af65ef-7ec1-47ff-6670-4e0e4a6a0210	f0b4f6de-2808-4c9f-baa3-29dbca4c5c8e	\N	\N	2027-01-02 09:15:22.7892+00	201	\\x011fc66052a8d3f2099059987234abde7417373dd1453092839e386c0bbfdbe074ad9d66a5a8f685a07124f59750ee52948599babac4f63c7ce232973216e048404e548decd72acbbd0e6928ee82f8ab2f5906d3b22a9d598752b232e1feb662d68c323c2693a7961318f210213adaeeb312cce9d41ffb088ce515b0534274e76abd73333209fd16c545fe982627c612bd3ac3119293fbb79b2f96710e32203627ec12197b749fa33252382530353fea0be9e4286be09b1a01788eabe4469103b383cd588787d18f6d9584ebb487ab22d74dd9b6d7146dca29c682e028a38ffc037a080f14af45a829b86b48e651f103d4644f66d563cfbe673ef8c7810df3579ea38319dfee88459f39e596d080650dc5421027df413e48f728caed277137a57fbd8002e0092a4d50bbe73312ea4f1348f8226f61042ebd78f150bc88c04aaf1341a74e5c69b8241b51fb036e90c8fa7c1a983f724cde9525cd3c3c172bbf799033dada8c6f1b957d9dbc9ed04632b7334cb733ea3e36026770e29474c63346af9366865d47b647a4ff3841133d2a58d576d70d16848330f245af45914d154f6d6469151e05f9bca55dba99cf847ae198e20d95893d23df38bbdb9d12479d5c63ba6eea80bbffc2da2a675c127ea9494ce67f69f2b6351f465c6279310f7e322ae4b6173780a4fcc37adadc7238c9af9abf994439988db14b9648bc5122aa8b62d5dd841b8ab4599265a82e4ecdbf99f432135aec1a988f00866872ff25ba0c40413af59b8e8a52182093f9665661c310ba08df41e1ea73bb0f1f9d497adedda2b316b6da60ce0e5c5e49f2bf73fb79c0125161ce3b3b1d03cdbd0b8c1f305cf9ba685d6f56d13634bb5dbaef04af5db0f43966ba5e959507f6199009c2443a38e5f7372ac01a82fd9e03e2d9ea31ebd12b7c8124e83ba549e43a11b90652ef21b4e1c97a7142082c5e5595a93200a4c163b6bd6b6d365a13295c03969ac641268a139fa649a54c68141a9866cff19f7e450a9908604fca470405b2d1e7307215e0b05c5d8e35d8228449803e2eb8a37e7e04d46189ef95f92bbf9b2622521684d3725812b9a51248280951ac317b8453bf3a8786688339c6dd5824ba4c45b286e5fa8da16f9ac506ede099380139d32dc1ef1979d60c0ba8b286ec8de2a1eabbbc872e2ec0a0af1b211d787dd7e88a48ca098f6d382ce9674affe4336d14e2a1fb7c670d750d2aff1d168c44f12158be8ad2afe8675f18cc7de7b10e426dc93862c9869e4172d93ed9472e9541658873dbe9f09529a1a63b7485f3ff0a47d34c500e17050741c1ebe798bb18d009fcf24c510efd2c085d1088f0aa05c213a5ae4d6491d0cf45f62af6d6c67bb646a8e97005227aa1658a62696cfc8d43fd327a2b3b8fc4106f5adf124c0f52710bd7e4bd68d4182aa1447fab41cef08b5ce0d1a10d37bf311115d8a81abeb0bc296051a56924f824111880fdffaa361a6aa541e487e459b61f1cbba15f7cb3ef5337c009624c9e967e79d619fe62f010938b627281059342dca5add3a7d02dae13f40359154fcb8d91fe39d40863d5ae967dde2152dd32803b475904cd1bf3d93ec2c54c92495a430608250f6890c3b8275746094263cc8ef8c2565a17b660be502ecf8bb777682ab36eaf8cba4fb38878b1648cd3432482e202a0f131fd1c6dfcc879b2465741ea6e93dded31a1cc094c9608f0f67faf7362e0ab339ea4289f47789a99fe36360852a62615c468dcb631fcaa3e054e25e1b44eefde78d95ddc2053683f7d10942fc388ef594e0547d5ea6c096217f4672f3134e28d2132b16ac31fc9e95964c4027a3fe333d411915e8b3a86da39229d3fc8e5aac8fccf58d7041f4ec306ed2ffdff93a9de2f487b3f7a9bb040c1d22ebbffb27bdc67913e3f43b1b78db8b9ba42d5b017739373c01cdb9b7cdaa5efedf200ff8b88c9f70cc45a3185a8e4cdabfd606f9b9ee5243cb48918a8709449557da52612cd25108741c323dd328ec9e01359d02026dbf016fd6794efbe8ad84300304243433c06f16add56fb3f749929499ad4c5cb4b92e1fdd4c09d5da745491a8d3d9205d648b2b64053702615182204752d1a675186865fcce4fc138fbb32814c70937a56ad5312952a271064923da088ea8847e217102bfe1d01425e5a2af96ad7f70d73bf6edecdc84461729c54f9782d82a803bdffff59ae116f3a926e6d448219e31d3ba06602bf34d3c8095187d9b0c43a207cb480fd3a68dd421c1bbb6719082d20d42f66c0c031f823559a78a0348d91f180c2848dcc00ee684e269e
5690714a-0234-59b2-8adb-6da7605c3738	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	825fc45a-7fc9-9abf-e7e3-d5169d746be3	ffdd2b1c-83f6-47d9-a4fd-91a822ee68e4	\N	\N	2027-01-02 09:15:22.793105+00	201	\\x011fc66052298ec401e705797e425c6f1a662bf99bc58edc547230b24fcc6eb7177ad09179e92f4798ca7c1b2aa1ac5e4f35710ee70a29445b000c7850206556601c765eff77832bacc7b09aefedcf224ab7f6461671bc5f1c85c97cf17af90bfa84062e63eaebab873fb65ad8c0dbe3df54085cd1eb8a1af5007e674dde69e4b6b2e7e23d244472e632017b2f5cfe660b4eb3f098e5216e50b2d6f9391432a1bf70665aff6840511198708cceaab071351fbd41afd786aea23a6855604b1727d064cd9879806cb4870b9a6d4f9eaa117b72d3cac08367ee7f2ec5a6fb46bff5581ac3c005652b89c15ce5857b857c6f16a6c8b666a9eb8a8a218091e5649a0821d70040578dd8c1848f06bd6b2098783bb7ea75db8a15ee1ffbd7c6cae942ab08286687fd733593858e171b22770fc770a3bde1fd36ee13fceb97580af4946fca206cf3e4d2a9dfb6fbf11e385ec4280efc40abe4782f506684995348a3ea2c2ec2ceaf8a0627b036deade4c56c912db75e7b2c3c96f87257ce4b3d9fe8196ef6a730e3ac540adbb0d34f715d0f3860e620a890bf7058049f32304e0de28a5b28a09a410bffc020692f83c9be8161ba76e7961f9f74b6bdb7148c78e1d0b7df32cc19ff8a11c0e2ceeecd0ae2d84987dd0eefe105f464c8a22216baafebb42779fef37ed0c00b5d66149d9110cfd1e0573070301e4ff5949a707e69f92529c4374bcf248a44dea60807fb5e21b7c56208458264785f28fa31ce7eb19bfb1a23137a887efbb0936b93638f0b7fc2f6148442d726df91ef02f0402db8a25545afec01ad46f7bc052bc6ae41cbc7a9ad64f408d46459768d470c0b769e7dbd58d392bd93c3411b6c37081512eae9c7561fff68551fd5140df26b4aa1a52c496c1726217db9c92a1e8e6b7bfbeb976dcd5a91f5b006bc171b9af0baf2ad461eeeeca2bcf130f13044c11cc52daae07b04bfb586a1ff0175147071fecec9625d4acaae6ce5bbb937e4586e5682b0b6fed543827c0119628bac673e3c8f6170ab59c6a509cb84baa2edc111bbb614b7048039f0c7bc70423fc8371e977b7f98a7e3016562c6f2d11ef047b50f6b4e70b46fb8fc18d82c439e5ffe8eb7e32c939699d10c69a5496151e3eb01598b6001bcfbdab7944aa2c6a4e2db9dc5a03ff0024000ed8913266f31727a4ee01919fc712d9ac34e87b38353dd56ae89dc7181b88f9573385c48d8c9417840d85e8ea28f973fea4c004be8a1da8f4c14355a344221e572460cba165b704f966d1a8938789edba71aefaa245e1d2d9080bd39ce0fd6329a7035f05e807b9a23a896be2e4c760cedf02729f8c6476ddb81997fb1a96c5e1d7861977417287319193dafa89fdcaee46b58726306f3829ca985b2e2da1a0124debe1d997ed4e8f6b7e678691529039b596e477402cafeaa026e1cca707636acd522fb397ab2b075b603624785cf6ee531b68893938a65f57c14b6fd2f3ad3ae915457ba6f41d52638cb5ebb933a805615d04bd039cd7cde1b0a1f94c0843a6c45328f6d3cfd2008763f6ffe5e883e5c03334fe14f18596e457f70592cd55a416473fa8a077c977ce3b97ac5eea07a3aa6746f1e9f64218e6c11c6c243999e6a58cbda462dd276df4782f11029a2cc7209cd091c42fa51a3b04f361ef98a819ab7827a08e43433a4f6d1a19f1a89446eafde0b129c3308448e6d90252c7603bbad63d1cf8ec906c9d8b5a19af8a97361a52e0beaaa2d5cdfcbd7862bb46bb32962519ba7cf867bc693dac1bd80655b34234863b04cc4d0b4843467595b9419001aa19e208b82d6203be273745bc8658ba6051e30d7770e64cc94dcd18bd2eaadd4b8e01a22c803114153814dea7ade5baa23916deb302fa1eefe46
9c6509cd-3534-bee2-9314-2ea21f7d3965	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	8fe41aa9-5cab-2470-c068-a0ce25809b46	8e98cb11-e2fa-485e-9434-e0f20f3c7935	\N	\N	2027-01-02 09:15:22.797058+00	201	\\x011fc66052ef86d01523426c817fe6bcca7b39229aac360973621dc3bcc61d3f655580a3858d209f0e9cbda31ddc2858efa58ffa088faa877de3b4634fe2f7274cb7098d0db9d7960aa6047dcfcb406809927431eab2a220b8dc6d5227e65ec43f36e8abf6e0a52e37d57fd319f72ec2ba38070ba276f8af3169594adfebe40eeaa21ebe133ac6bafe696e84a47a373d35d7ff6325423025a0ddb297dc2d03997d58666fde389841de11e98f6bc25b1ccc4ddac77ec050790b13dee7f8b0039096be6ee1a9edd3a03e277c35de40865fa181c996ae933c326302ee3d4a3ba13b749238504d585b47c9df86a2d07cb5ade753dafecf549d6b4ce43aefb4199806ee73011bb480cedc1b705c4c434bddf59b9a5209e90aff23b1d527a5971dcfc296b49387980c321056873e59510e70c4d437c2b4664f1ef3f5db8f579169ec17defe6b37f465ffc97bfd4ddb92eb2ee6ff1b1ea5d0fc8fa3c4cf4a774294198ea4211def22e91844f230ca29b636fc6915d5dbddad31179fed0f4be34455383cc51f23b9000034f4abf6f8806695856cc03352024a29cccb7d26490160fbe3fb386cc55032f3a160554c687bf0a5b7ec263f011c8c7097f61b618fdd9337bcb4330a8dabd8ed8fa51a40287eaf1a50daad92ca3e634719a59e909bda7164b7005f7d181c8902f6ea62c0b899355d45974cd428894693513a804fa82b8442faa1941915d69884adf90d684565217af20419efe18706430a73e8485b85807e2fa34d9aa867d091a2da8b9e8c4abf479ed3ab65db34411d0ef342bcf9b5bcae2536ee501aa48628270e828f1342f6a702abfe7753242437cc5e66ee38388c90970478b6b552d24a0ad264d9ced4c086cb16776c69aad1ee3ff193a1a7116f13fbda11186c95bfab5103e7c94e8f1272e26ae40df6beb9ccbfbc3bbfffe69a4725eb34e1cb65eefe05df2b43e0a23e8c378bd0d1c4ce3902d03823c543dccdaf8ad408289573c7d7e846826688a051d4aed46ab33b411b203ea8ae1324b27e07305aecc86897b63cd761262e3f8ab8c839f88fb535ef7798f728daaf3dc89b2e7839e5b00c88af186d5811c75c87b34bd17dc5be479bb9570d2a1f30fe9f86a2a05c37913c5a2de4cf855971e865db05e61a6bcc2469db30855f755f8391eb67410936b89e6b4beec65652b7a5602d72fc35c4f78ea9cd7b7fbb89aabc157882f446c14b29275b123aa36284f252107cf05623bb5c333d3e8c53b0087fd0af687f14ccaa58bbf0179622a0a26b05c0caa69dcef47bcfb01910fc4df9b5e5f6daff1f1b9d48265fe92677bc08292a5a05bb889bd6941cc1a87ed0c7eef0079cc0fc36dea1445eebf6c3234d89b67733d5abb5b10dd98a8229ef237ded1c0efd5c4bdd6cb6b704875c588300aa204b7337983b188fc336672dc7840138c0cf1bb329012889eede2de08e2e6668aa2fd1ae5ec512efd000752dfd2f91693e234f9cfec945ae6cf5560566d091e7479c26dee82d1b9a6bf4ee2c650bce93d268b863fee8540d0b46e22a357e843eefbd1b4e6630dd62b79884162cf905568774928a5baeefce17c5b21c0dce41b75b0f611458c7bf0da8ea217e906c1c085bfa6691d5b8478776bf4f35e1f926ebf38f52836d69aac6f10d2098aa9f54308d8534cffa2bf175f6146bcb2a1ef11dd2b55beed5a97ccd5c8d02de15d0ad83094e63e5ced6a5d58928562bae3b980fd1121acd9058174e9845d5be0a5a6d0fd2c0688f0fdf68723cdd444a6ed431836ce3ea95a3b5d861ded2010cda5d1e14db49bf92b187b14c19b25d0becd82ad541ba418e9168f7345b716a3176e208e5c7b9059b4bdf14569a080b66081d0912b03f90942363576da73d9a887874e5de4b63c6ca12ab49d36cf616cdf8c973e928a23fc8861619ad12bf2efda255ad17f0a07981d5b0e69fb134f0b7ad2d89c22f0339c19674b6d5374e497261e88019c7464e6b14f51c21fb80f3da0ad3f4d7df516bc012f782c6d326d8553de5277c895cfb841c8d5c73bd505eb0f8cfe5144dc726e90f4b253236dec4ef4af794c02947fc754914cfee266fad9307b0853f1b485a07cf4f17c99c178b5942585aeeb1280f07061f2283c8e2655172557e1398714c61b066eb617cd7
fd254e8d-258b-e649-5f13-575cb5dcf42f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	c08dbe19-ef5d-aa08-ba1c-72356a3423b2	819bdb08-52e4-416a-bd9c-1780208916e9	\N	\N	2027-01-02 09:15:22.783457+00	200	\\x011fc66052e34ecb1af7d49d24979cd5222df0bd29b9c5268ac119fa986390f09fd894c89884aa5f2892cfb516f4e85005db0076207bc7fc9ee6a3b44e4e3f7b100bdc3ef184b0c71e02ee7c9150552919ad5202ba803465a969d13c63a1bfdf28898a454ad93ff8ff3d3613d454955dfc23f1d6724ab9d50211175a9807eddd18de93e598211ff370c601d98581f07929bce180a1da78485290857f47599a3c02ff5f604dc39413c5a9b4112d7d811d48c5c5dc1a65a075746d0ea5b853df8551ed2eb0f80224796e423902c98f5effebfca245ce823df3b24935dee55d116dbe1ff008098f5bda7647deda84c2394337ca0cb4fdd47a1e0c9f6bc58686f0e2edc08b2ac846649649f7d93f044bc28a006051153ec8b49d27b683fc0b8268de95e38776991f075a2b9d7b83fed644beff6cf5881dffeb933117156085424dd88b601327c95793ac120602810539f0629bfddefaa1ad0e9d89c7606a706567f61f6ba022b69a144304e427da9e13ee5ff48a4a54a4e6d799fc7c294aac3c04a31e05eb565a5d1d20770a4cff9b182ff1ace58ff1b181d1421d5909c945e5b38c5740365b13b027a52c3acf98e1526c05ad2b9364b48bccf5d77e1ff10743b3087c9de4262061d576a1a52cf2ce9305f4bcd371d6299fb306086ab8e6c68039ffedc013ef2b0c32aa76e54ec5652b13abfd14d0c23ede730efae89a13d9ebee669479e3b14604772ed9a68da1d99d975a1d0dd5f1d3a5a643c87a4dd6f0bf7df5139b2667e1415d8da1b349bfbee1b3d74b92e7aa88b6aaebfa2b41deb3cf525ce80f482e8a041d1666f42f5a2ad954f6a663647b41e315e43e710a96e79c6d452aaaf340bbdac577511f3953083281b1b2b28fa753e727d7a83d9907ae807cf8bd358970534442c85afa908b0841bcd09079d14ae374704fb4e96435c65709b4c1ec81c9e5207189619bc4be8fe9ae4cff0bfb9f4b42f7d0e9c83dce9cc7185f05197f8f5627a07adf0fb25b77689c39e2b3fd85865891d4441ef5faceefb9843000dded9be42c5cf6aad167ed9fc28b14b6e968ed7b993e0efedb9e07e3c75beac3fa5ca18f11c0634429989f491d20d1b1278df1131ca4d63d457296659e5b3498f291b79276a0c96c97ea752fa69824732d3d32c8cd0d260055a89161a89487424a9fc9950643e8f9a1b68d48dae165c70bcbd2431734cb625ae90f61dedcc935f0a1b96341a0d26be4203aa3000f650b24e5f8a957ed68cb4cf405c67d2a00655f8e8be3e57e91f2051985f63f832b9d421160a6305a35fa94d9572e36013b5ab70dee6124c425ad8f8ba9baf00898ad9d36ff60e12a8aecd9c518f43517b08fd5eed8a84b776bccfe8222364c21fbdd53031cd6ee114a3009349beecfc0bade5c53481a6e29c75a24a105bc65afce0d66a74f53ec30fa3a9be11933e6e3905c66961a243221a2c9fd97163ca6364623aa61b5cbb8e3d8615db3aacbcc7895ff31e05f2cb6f410bb604dfb01abbff37819e2dfa51f4350bbcd3cfe3c5dfffbe21eb44f34fe69bcf0ad8d1652a56006db4543d683573686b0345f2449afc3e00c0534cc39cce76d8b
1f8b5f33-9234-a292-51f4-3ae9fb6d1631	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	d06fc9c5-9985-cd44-a724-20283056b868	3066c7f7-68c3-4029-92cf-650230f1ffcf	\N	\N	2027-01-02 09:15:22.805267+00	201	\\x011fc6605242ea622f76dad8f2ab73c94e35cade07baeb7ecd216385240a7d7973510060ae7d34e6743e762fa1d52b04fdac39256c209b93aed4bd529e86753502cc08b1bc2bde429ee92569073df07b50444df8e9422fe04fa8910b1abb13d44eff05b11aa1699819e7965ef0caa53654893980266ee242922572a26405555bc58739a6822bb367366594c9354cb95b3dbbce6670c43b8ce4f9bf9fc7cee5afe45e3b54c120e56beff793b5511f56c94ef2fb215186f5e82de623a9e5edce9d9ace26080d626251be8bea2e4b260d87fc4e37bf2310fc7cf2689d513b1f42d5f0c9949c4c23ecdb1460733f8b79b19a6ca78b7d9c0dbc0c1fb0b861a41c2c5efef1e96d56d56c1dff1a79545e5f478e4ce9328abf97c1c2bb45bbb6914a872b7dd7519ab14e6bccf249a5cf4e0fe0c9847bc723e7fad9fa6d79b7c8c846fbf06e84e7d39f1908adc4b5c8e83efbd6e6ff4dfcd90762f24748450d707b2cc8954f8bc1f496965ef848e2cf68b34df419ce6be654b0b919d10e7cc6c678c1ee7a3f1920b29bc1851621226fbf47c33825330016a3c7a480d1004931e8fe51d54d8a85c82c88e26405e208ce1a708e8f895d88da5d8f03529f3d1c0d860e6add41d9761e9c09000d164fa3b99971d9415d8de54b18dc0ca46c67dc76ee2adc79af601904166711b26f515ca54954cb09dfe52eab8a239b8ebe08f3bbf6e698a7874c6b9f2e5e6fcedc7d7cd63042a5026d0493b6cb7e8f05cd5f4c6b4b8a6dd16bed2cfab4358c05a6ae8fc3ea85b7c0fd5e48b7eff3514de4d1cea3197e66014d33cb53b2d0ba1e527a01b73eafccfb4af86620b035d157c26bb443699c7b07bfd97657204c780b756caccf81e3bfc6b42dfb6a35724ded94bc80826d4241be9aa6b9d1f58c4025254fa4b6be429739f6cf0118f88afad083e09109a1aff93d432cf89a2339a461f5a21e10239cad5f4b5f1f2f93286f6eeea5aa783f247c7e696aef32ed1d273f908fe4c0abe8e537a0aff92256b113a195ccb121467eb56b6c3dfc917020d4ed450acd56def9ada5c8c6ebfd39c9fcfa7ff23ad4f171045d9b19132cf8e92d7634418dd65b6c85ecd0730caa05c2d9b24647f3f5267c570e5ecdb156dffdbf9977df244f
eb14897b-7add-4a07-e532-c74b63127a92	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	77a3f326-b1b7-8a6d-acd5-dc3213a77238	9462d4e3-80f0-4fa2-a114-378e2886ebfe	\N	\N	2027-01-02 09:15:22.823114+00	201	\\x011fc660528cbc53f8a766fe0c5b0a60ea4f525b278bf9d608c73fcd6cf62ed9a81e37fdce276f51eb814548a4717b3965b07eac7c1aea4bc06ac246321d926dc359fc0e92d7147674cd47c4c55ba189d5d4986712c0a3b56d5688c1b8967cd29618bd6cf5832703fe6d7ce1b2a7923ca14352dec47b40a94ae2a4f003cbbf68b489b73331a8864a65a36881f4c53293684d432edd453ae03595700ff81fde58c6b110f9d498729ffd142a46c533d39e4863e0020b97837789a6f791f67c778ccf0efb93797d44042b78c2b6b94d00b0b6c19eddaf313f3e8340ae22d107035b1f3c7a6e65c2366fa62c2cc93c03bf74b07e28891c84838c560e4cc4d64f6f615f6633b55050c47529d3c20cb5d14f6670f0b08b79501948b0fac1ad319f4819bab51899379ebe0494682420646d3453fb7d3f6c887ab5bb1a9e2ec57a3724a6e470a371d0b30772891be4d555e9c14ef4c0888d30c883ea852fc81fe856ba7ed32049d0820b4406cee1b406abc4c7a8630b88c6273adf2598cdb422e91b27104c6c067302609baeddff12190e3b59f470c8d94e301e21af524fec79a3cbbdd7204ea289bc4d16d230927b69f67fbc2f74cedc07a666de1b8159130273074a9c999989f45ef7094b33c3b6315ef2
04a0adb0-8f50-27d6-6c36-d3f18fe10582	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	1dac4315-3e7f-2d40-7031-0ec56cd6da61	ee9fdc5c-186e-4195-a6ae-acae16bcb891	\N	\N	2027-01-02 09:15:22.800458+00	201	\\x011fc66052faa754e20c1c2ae95b46e8f685bbeec850b83294b3a53d7c8954de2c3502573a39a850143abe4c42b2d5eb2d38460b1040f2abcd2fa9789a3351f8c9125c297092f9c68050547f34224fca0a56fcc60ef0cd55277b7c8f4cc453518fe34cbbf1861c4ef8d5b9719359689e0232b5c92abfbb1797802701ad1e719c91f3ace08815317a95501e1f7e364a638f9fdfc831b8eab85f0bd16f973953361700aee18988922b475fe38ba3d5d1cade0ef3479b08e33052f09fbcc0bd0fb0bdc58767c42c6fe1acb787f0a1e0beec3ccaa4caf0ef2da9cc0ec5290d2963e08d367afbd819089304a2d76bd2591b624a16a0ae8c4fc50193c2e5521e0d07a52e45b993381e8e9bd341f5e3c9e59fb2397aa1930cef72d805f2d1ffafff74348c3dbfa1acbd30544b62ed4edc338e525c36a868ce1935ea215904bff439adacc532bd7c9dcd0c2d856928f24b28d7395db2ca426f39d11cf7b66286195fa00ea6ef0ae52ccba0149429cbd02c62ba0d45a1c98f07add26a9e07b33bbfef20978c9078076fc694f2ded3a363c07c655cb13ef47a2462448634216375e76a7ebed3de31bacf98304ed17749fb073fee5ddfe6a2f776e448cd6afbaafbbf97bebfa43c8486768ea3fc85b8ea98b8b786b39ca719d0c8cbf2327cd4495607c20c2d914b9dba386cab17c65237735f3280a561ce5e9435fe1589ff3caf72f02e921e97526280e8f498734d9c79d4811ffb92d0838013abf46b020147199f4e6cddc164966d68383c041b6e8276a16d5e6ddd14c0a866266d7ebf3611776b1b34bceb6e5a9b8ffcfc4ddfc1336a216f43124ada8cfcb2c34d06424f6e336c7a0db32f774165d99d8a88e1ba391001cb4752e2b1d00dbbba1389653fa6a54540b6520efc1d1710ab41888ee494dced4e4efd1b220e0ee0672759b59b0990e08df223cb8a90d1ecddb5c2ed5b1d538c5a73e6309278ca125e599535474b63c27c23fa105949ebd84bd6f3fea873585c020775b36fc8f8269628ace0cd92caab21eae062398eba93e238aadad78dcdfccca3c1c288b626312de55f26683077c5f60f3056094b5e1c4d9ab1cbe8ddb030ae3eb433a6bb68f294e3f653d94cdd2a298e2a9a75152dff0f2e6647d98ce084eed93e7e494d46693dd9a9e0926cc08c720e7286fabffdc02d9095166a1d7d92a7582ddd20fa32060b4c7d4e9d15d34f4f9ff18053d7ade0794308e3b435d5a557cd8f5225b8ac745d82f57d569ded064dfff5a7b590ca27bc30f20c17d74e0c188cee47d48d52b153217183f60e1b36bf0f927cc5a04ebc2ad9a677d5be2e60d9cd7b9eb40e53d1ee689b45807472e9dd82c3528409350a271b2449a0934208f6f1065e4587d17132d77e023da15082c899f3f88eb9b697c8143cd47f4a80629ba56cf1680fd895dc03e30bedac7da9c354870a5b1e03ada410deafba1ba5ad39d6269df2407208768512938b6c7a3ce32e3497d64b8c6be344703ab76938f6956b7ba2f12156c747cd148f7bc352d89835920435b19707158e9c1f51761d00632afb22eed475e21089d4a50d07fd0839341fe0822dce1a6f183fd3bac161ab073632eb15a9c8f3eb067d5449926d17aa2f2183bc824a0dc0979a0881d64cd6ae8abb9801e54f2942320c48c74e4121f0c5ea0a326ff989ed1e3546d2b0d39dd12aaf47babe2ed185d63373791299d871dc873139c408dd9e277994de7d1f7e4d2bf36b03b8408adbade202cc391f95804051a4b49e73ec8e251136f4336e5442ff043bf1b217b22a2050c5b57d33c5967829b6bdf39aa348f845da1a74d9e012082c72fd11ce68723bc578e2edcd68b8b1f1d90a33c654ccdb1a7cbc25a66070fd1a2f6449c98031f1bd3abc0f735326d83ec30ddbb76c06d49e261fe325b80ca4177e9102a0ec68276286edf8bc7c5eb79a34efbfb54f698c39d6d9e266d9cc505779f71a5710d7a178de8a88a048bf58f24f697b156b3597d5743db5198f06fa714f51b0fc7588
\.
COPY apipay.inbound_webhook_events (id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, request, deliveries, intent_id, error, retry_count, due_at, processed_at, created_at) FROM stdin;
\.
COPY apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id, details, secrets, due_at, created_at, updated_at, customer_id) FROM stdin;
01a2d5ae-a735-7315-b773-053f76a9fc4a	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	SUCCEEDED	01a2d5ae-a74a-724e-929b-cf96198221f4	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": null, "busy_until": null, "expires_at": "2027-01-02T09:45:22.807Z", "return_url": "https://shop.example/return", "answer_lost": false, "customer_ref": "buyer-1"}	\\x011fc660521c8b3177b4da1db42cabb06f010b5b20d9690e3fbb0395c02a74f0fd934c5f65c96e1f801cacb17a80317c0f053e06060b6217df5a8f315e7d548c43bce41566c51c76c938f5510726b6ee9ee60262e5ac4c5e2a1e11b9c8033893c88b75c023bbb07830405f9d068f2d7f7b671ff56b1acd2ea58df8360a336f34f8bc89a5525ab58f46f8f08a00c43666f2656e39089e35f0cf59464669406bb24b8cd2a32038e18df0d1b1f9f4bba22fbcb16b867e3e39eb26de4f97d6690ebea0757987534c69774f19ec56cbeb42c3a3ed132cd76f6c47e7f799995e1a80736afe4ac0373a660903484bf3ac49987bf9428cdd719a5f37e7a9e5c2353ab4688b545aa9fdbdad8cb203730ee4f6a32d1f6cdff198337bca9eaffcbe58add69b47a77415b36e69d80fda3f1b210ef0aaac0184a8cf255cb4141b70c683ac5fab2afe77196ed7ec2db6fdf0272a6584d9a8d611b4a2c4d73cf4428f150d4b7129eede6d4453bf9a67d78ae78e781fc37c2eab32fde5d8c0c11aa015938717fdf25f0f0d6a43b28bffe9b3b830ff13	\N	2027-01-02 09:15:22.807+00	2027-01-02 09:15:22.826+00	01a2d5ae-a736-7600-a07c-aac6e99330f6
\.
COPY apipay.invoices (id, tenant_id, livemode, subscription_id, customer_id, period, status, version, amount_minor, currency, description, lines, period_start, period_end, issued_at, overdue_at, payment_intent_id, collecting, attempt_count, next_attempt_at, history, last_failure, failed_at, paid_at, token, created_at, updated_at) FROM stdin;
\.
COPY apipay.jobs (kind, subject, tenant_id, livemode, due_at) FROM stdin;
settlements.fetch	01a2d5a9-20d5-77d9-906c-c2b029eb6e03	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.729674+00
settlements.fetch	01a2d5a9-20df-757f-822c-7efac64caac1	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.741882+00
settlements.fetch	01a2d5a9-20ee-7631-a584-ecde8c5a00f8	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.751791+00
settlements.fetch	01a2d5a9-20f4-77e4-916d-978e91b911cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.759779+00
settlements.fetch	01a2d5a9-20fb-7708-8642-bc5c189aaa28	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.76552+00
settlements.fetch	01a2d5a9-2100-74ac-aa27-4ad8333a5a2e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.776794+00
settlements.fetch	01a2d5a9-210b-7065-a39e-552343d6372c	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.781725+00
settlements.fetch	01a2d5a9-2111-74d3-92e0-bb05ef2ad4fc	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.787054+00
settlements.fetch	01a2d5a9-2116-7195-9b0e-88b307a716cd	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.793178+00
settlements.fetch	01a2d5a9-2127-72e2-b05e-17f14c6102cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.822176+00
settlements.fetch	01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.83953+00
settlements.fetch	01a2d5a9-215a-761a-95d3-438bb3a4941b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.865+00
settlements.fetch	01a2d5a9-216d-75eb-bdb7-045f2e7cda30	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.883447+00
settlements.fetch	01a2d5a9-2177-70f8-837a-abeab0c1a330	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	2027-01-02 15:09:20.891725+00
settlements.fetch	01a2d5ae-a033-7380-842a-a06de2f8709e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	2027-01-02 15:15:21.015278+00
\.
COPY apipay.journal_changes (tenant_id, livemode, minute, gateway_id, currency, account, amount_minor) FROM stdin;
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	29981355	sandbox	USD	gateway	1000
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	29981355	sandbox	USD	sales	-1000
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	29981355	sandbox	USD	refunds	300
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	29981355	sandbox	USD	gateway	-300
\.
COPY apipay.journal_entries (id, tenant_id, livemode, type, reversal, cause, step, gateway_id, currency, accounts, amounts, effective_at, created_at, intent_id, transaction_id, settlement_line_id) FROM stdin;
01a2d5ae-a704-7704-a852-093237353d61	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	sale	f	01a2d5ae-a704-7704-a852-09300f016531	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 09:15:22.756+00	2027-01-02 09:15:22.756+00	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	01a2d5ae-a704-7704-a852-09300f016531	\N
01a2d5ae-a718-76b3-8ba1-3c1859f42c18	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	refund	f	01a2d5ae-a711-76cb-b2e9-d0c63b45c56c	5	sandbox	USD	{gateway,refunds}	{-300,300}	2027-01-02 09:15:22.776+00	2027-01-02 09:15:22.776+00	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	01a2d5ae-a711-76cb-b2e9-d0c63b45c56c	\N
\.
COPY apipay.journal_snapshots (tenant_id, livemode, span, minute, gateway_id, currency, account, amount_minor) FROM stdin;
\.
COPY apipay.key_canary (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052dfaf9fa001f10e309c40fb8318eff918e91ea770cb2ef4f99ffceb3bc9272caa34f23aac78b13bab28e8baac001e6c017b2635ea688749ab67effb8b83722c3bea5629ed255cb6c41d8cd529dfef2c90d23699b58fb7c22d
\.
COPY apipay.outbox_events (seq, tenant_id, kind, ref_id) FROM stdin;
52	01a2d5a9-2062-7569-ba1b-412cb405cb62	audit	01a2d5ae-a675-777b-8b4f-e243941b888e
53	01a2d5a9-2062-7569-ba1b-412cb405cb62	audit	01a2d5ae-a683-718d-8485-7cf49ff419ab
54	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	audit	01a2d5ae-a6f2-7236-9b59-10e0df7d8d9c
55	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a6fa-71a8-a1cb-781a4457297f
56	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a6fa-71a8-a1cb-781d36e65b44
57	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a704-7704-a852-0931cb628632
58	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a711-76cb-b2e9-d0c764b73fd1
59	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a718-76b3-8ba1-3c175968e5ab
60	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a71c-77e4-8296-568e1d3a8824
61	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a720-70ae-8835-433f6226eb3f
62	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a722-73ae-ab02-c185f9bfeb70
63	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a724-7176-9b74-2fab80d37c3e
64	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a725-74ca-81ec-12da02aa0c70
65	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a726-76fb-bcae-2cb28e1e86e7
66	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a728-7426-84f1-4e6c47ff862a
67	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a728-7426-84f1-4e6fecb0db09
68	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a72c-732b-adc0-42759d11060c
69	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a72c-732b-adc0-42780a9c732e
70	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a72e-7436-b9e9-46639e9a849f
71	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a730-7303-8696-0b8906ac7fd9
72	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a730-7303-8696-0b8caa4f529a
73	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a731-755d-8462-44aa58d2cebc
74	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	event	01a2d5ae-a74b-730b-b5c2-4bdc69389257
\.
COPY apipay.payment_attempts (id, tenant_id, livemode, intent_id, number, status, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, state, secrets, created_at, updated_at) FROM stdin;
01a2d5ae-a6fa-71a8-a1cb-781c28c6bd9e	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	1	SUCCEEDED	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	sandbox	0.2.0	sbx_06hdbbn6z9rth8ebf0drbfr3jw	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbn6z9rth8ebf0drbfr3jw", "progress": "completed", "retry_at": "2027-01-02T09:15:23.076Z", "last_read_at": "2027-01-02T09:15:22.776Z"}	\\x011fc660528742bc47c39c8f1ffee18aadec269b5c7aa255e0fe1c27133147c48312e1994eab590dc72056592e251c2f0e2f8bb6ee5f325c8b0d5a8fc5f337e5c58008c8ee603110635e5af553a38eab9b9d4c5a581cdc5c86ba46e857084d4776f275d86b6b815e669aa47a7b993d9276931079bace5db83b07515e4701b757f84c970b3c5ebd40afc9bbcf763b16256aaf9df115ff3a956e306c83958a48c008aade97f6dfb9a8cfebea247b29cca8ba422a3df46bd7eb69888c56c010ce2dd2b7a8aff111eb07f2e5d1b8496b5e58702f3e8fe13dae6dc7e858dd89c5000665d4ef7f2e3b08096cb76dab8d52fa26fdb85644f520fe9a0e32f3d307132f0c28165f27f8b929aa40351b974dbb633e83757bc8c409755a6f8292fa1cb35da03a40d941d3368db7784a1afb41a6e35abc8e63a9a0551a8a4889fbdf7e38790014a4c7b450ea8d3793f3a6848b6f4b69fb175876ccce9d9e8a98977fc84db9661cc70a2b83640ed0dfb14ac9b4669d8bd580df55c58fed769284ee3dd073eeb1a7446c589ab7ea43791003877b2acf6fa2cce7f7519e6063fed0399415627de3228a7f075b	2027-01-02 09:15:22.746+00	2027-01-02 09:15:22.776+00
01a2d5ae-a725-74ca-81ec-12d9582093e2	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a724-7176-9b74-2faad6d009d8	1	REQUIRES_ACTION	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	sandbox	0.2.0	sbx_06hdbbn74ntcn0fc2bc07cstnm	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbn74ntcn0fc2bc07cstnm", "progress": {"awaiting_buyer": null}, "retry_at": "2027-01-02T09:15:23.090Z", "next_action": {"redirect": {"url": "http://127.0.0.1:17365/checkout/test/pi_06hdbbn74hrqd6vm5ynddm09v0/f86000ee01829dd770f76ce37d60f832", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "last_read_at": "2027-01-02T09:15:22.790Z"}	\\x011fc6605267de78b8f2ba7443be80f234802ac0e5559c32bfd777eb99790bcafee7b7030d0957aba7a845b624cd1618197f5ceac897038fead1029e5edcdcec9ff35286d36009d86c4150e0c26cb339a01de20085bd12b4af9281773d7d89be354b56e980e85e74325905be1a7e81a2163715ca73f2a6a6a2c334fbf918ad9c229f7b44209313bd82b1ec1e8378a2f40604082797016b62a23c996e36da682e4a91a5c5052440a946623556b32357c9b9bf4d169c900bb60f179936b158aa78160e2859ff8180f968d0af6ab16b346ade9caa71feadc6aeb83ff11cbc5ae8d53e22fb4bdc75411bcbdaaa67b1384e3cdfeeb28ef2536ffb6959862897faaf7705c99665fe3cba3df364b3658a905c538e104583fd0671683408711fc8e78c098b91589a8a697c238ee3e0d5b2e36de3739395a554de20030a0237df232da1044ab26ac49b47c95a45cdd8d388fefa4a915cb1768bfa0097476b11b6a7d181ebc61880ebf2d8e4747dff85a92115b0b5bcb2979d208b81d656cc973f78b8dda1e6f0ca814fdd2a37	2027-01-02 09:15:22.788+00	2027-01-02 09:15:22.79+00
01a2d5ae-a728-7426-84f1-4e6e658ededa	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a728-7426-84f1-4e6b8f7542e5	1	PROCESSING	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	sandbox	0.2.0	sbx_06hdbbn751t2d17h9spmtbb3d4	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbn751t2d17h9spmtbb3d4", "progress": "processing", "retry_at": "2027-01-02T09:15:23.094Z", "last_read_at": "2027-01-02T09:15:22.794Z"}	\\x011fc66052ab7aeab6941c03a0fe4698582da5be5c4f6a11728d6bb5fd19178c617d37dca2320da6a69ec51fe7392bcb6265bff6a3e2819d738d5926166cf2177a913dadd2dd5f5b6456d36f1dfbe1828cfd19feaa0b45a8aecae939eaa2a21decf8b91fdce754493acbee39f73420544650048548d9f96cf4721e7c591cc1f81b114dc8a96cae2c2f87539d6d65cba3194e38a6136875946b3a4af264643391c2cff45d079a77b52ed0011357b757b172c4940ba0de0c28d0e6f4c85350f62a7036ef33fb04a261bb672af23a6916c195e42a060262abf94f58332c09f38db20560610aaae7d7e8ed53ef399e6bc946595623f32ba60d97386648e19a2cd8aeed65d494458360786d34cedaba5acb11d8cc79fc22ae03261dadbfbe896596d5bde75d3122ae67fb4beeff95a2b01f74a84db32920156095f3bb3ad8261a26cf73bc9fb4e02bd5703237aa541a8d06c6f736b1989f024318068a98efdd23122e721a38a1fb64cd9ab666f24db5a612233e98e9578c9e30ae1935998a83ecadc577e1ba80517fe07ccfec3b923040eb1295b23908f5d0a450b3bec155038305c66e366ddd	2027-01-02 09:15:22.792+00	2027-01-02 09:15:22.794+00
01a2d5ae-a72c-732b-adc0-4277375c5a22	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a72c-732b-adc0-4274023a454f	1	REQUIRES_CAPTURE	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	sandbox	0.2.0	sbx_06hdbbn75hsjqbe089v2yg0c00	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbn75hsjqbe089v2yg0c00", "progress": "completed", "retry_at": "2027-01-02T09:15:23.098Z", "last_read_at": "2027-01-02T09:15:22.798Z"}	\\x011fc66052916417921f4c3c7566cedd2857981491ae2dd42d20f3fed6b492097bc350ec24939dee00a13704732cff2471d8195d517f0a88df09d28deaeb4134cde817e044fff323a6f3446f0ecc0b7adffecd802d496046fc67464d2365b45a126496fec8cd7cb16da437f49db573eec780b224e571ff990d7c87ff2e334de618da410ddeea7b15f7e42ba998d6339024daa1f08ff33b872fd4cafc263d6a0bf33249c516bb501323b879a436ea1f0ac60bafc2b5a97a3dc154a9d1494f1b801fe43b0fbe3132965adb3a0d625297ea555db7567b0de2c2adc81b0bd885641951e4a812407c94da3ea61a34eefdbf605e0e0e5f596386cdb0f0082c64e1f9dfa0841d46a8cfd26f126a49f9c3194047fc055d643de362b9fc6fa0b0ee9810bec9c2cb99284b707a3fd55693f59d3732be7f6bc9371f566864d008fdf789c91a6d3cedc83c175d7c47949e6f28fce0da46cdb4866b46ee24f592895b17b36e95b6b34237f28d7c1dc37dfdf78b01699f42c53dbec407218fc682e53999255ac028f8abce6ef0b9836dead824c2d90717d8846c79e20b377f8d8c145c41f6edfea2d3792aab	2027-01-02 09:15:22.796+00	2027-01-02 09:15:22.798+00
01a2d5ae-a730-7303-8696-0b8b35f0b7c0	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a730-7303-8696-0b88eaf77c74	1	FAILED	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	sandbox	0.2.0	sbx_06hdbbn761sg71mp1e5051dk94	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbn761sg71mp1e5051dk94", "progress": {"failed": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}}, "retry_at": "2027-01-02T09:15:23.101Z", "last_read_at": "2027-01-02T09:15:22.801Z"}	\\x011fc660526a34bf12e4ba8086fc6fe168f77571aac74e2658488321227bc45d0eecf19a3045fa5bac7d23fbf3ae86bbfb8dbf91556da789017b4431e514402737b141fb82e41144beefac13cd9eb80814884cc03258bfa8f2496a9baf22a9a0ef8783f942fd1e6d1357914c42eb22c45686452b7c13cb083d40c7707e75d8ce72b7c19b20c23180baabcc583f35ba76c27bf06116afc349c80467deb2b5c0b127bdfa041d345f3916efe169dee025ef1f6e1b9f2ed34cf1f61790d9771ec0354c44f4585197f9f249e7ab9d2265c61bdb9aff18afc8811e53c7e7d9a57f73fd9d95593abc0a90fe283a63c1b7ec8f5a43878967d172837750c4542e61bf0daf1b6fca1e6cd2ab8ad171334260b93f408829ce1d061f3fd5414ff55c8118c411ca0b8a79255d40dede3705e0bd0672c19ddd5ba58df91ac7078361af08ea6ce70310f1d028420760d3176b49ffe71140b9483866dfa132e1f0fd10df753be650c6d0ee526cc4fcc49903c87466861e3c833bb842422d3c4ec03a1bf26b0673bda89aac0bed61c17b9ee44f467cdb3c4cc397ed391770eeea1e82a5123c47a371dd6cac6ccd	2027-01-02 09:15:22.8+00	2027-01-02 09:15:22.801+00
\.
COPY apipay.payment_group_members (group_id, intent_id, tenant_id, livemode, request_key) FROM stdin;
\.
COPY apipay.payment_groups (id, tenant_id, livemode, max_paid, paid, open, closes_at) FROM stdin;
\.
COPY apipay.payment_intents (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref, details, account_id, gateway_id, outcome, secrets, event_ids, due_at, expires_at, created_at, updated_at, format, attempt_count) FROM stdin;
01a2d5ae-a053-717c-9e55-22492515d780	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	EXPIRED	2	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc66052fb4f358a4783ab8eb87d94799def890f5b99de8868fc881de8f4436f95cf457e365dec9ab55f5d2459b4d7e18f8fcc240c898a26ffcf9bb30133d315c7ae5f50abfb0d103f0ada6cefb10a6c23b11321c07d12f3ef5282db3473c1756814995ee56ac131633a244c9b911d23c699ce84907c0945ff2fb2aa6f67391590d9fbdc10715964266adb2891234475f089755972944c28027a7ec394840609cfe8cdd5606105a1232a38b81faf0788073d470e05211f9b25048653ce539cf91d32ed03a7c1870514950ae7aa110fd98df50ba793c435d554911c0659264791bdbbbcadc553b5	{01a2d5ae-a055-70b7-aac2-d16e04217983,01a2d5ae-a4f4-7137-8ea7-0a661139509f}	\N	2027-01-02 09:15:22.045+00	2027-01-02 09:15:21.045+00	2027-01-02 09:15:22.228+00	4	0
01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	SUCCEEDED	5	1000	USD	\N	\N	\N	{"metadata": {"order": "ñandú 7"}, "gateway_fixed": true}	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	{}	\\x011fc66052a6c85c49984b5117ae1fc6e366a0fb5c1a665d4584b16f2e5ceba4ab439c2c7de9c790ebe731d14a40c667fd7e3c9e2dc6e77cd9e4aff9f4c01fe4313aa3815cf159dad30980ef0bd397056b4503cf6dd52d9bb98357d84990bdc851f8323043e79ccc7f8c30e42a70a074bf442befb54013e3628ae5075918e168699d6d9321e25137063461b4d0946d21d896bdd9b68dcf743e7affcbf09aa63b78e36735834c7d23c30c738da4305b96c2b97990b8d5bf3dbdab0b13451610f08f7014f6caeacccd31402de24957bd6a7f7d947e474bc10f5e7402eeab77b8b4d9e2f7e3437f98e4	{01a2d5ae-a6fa-71a8-a1cb-781a4457297f,01a2d5ae-a6fa-71a8-a1cb-781d36e65b44,01a2d5ae-a704-7704-a852-0931cb628632,01a2d5ae-a711-76cb-b2e9-d0c764b73fd1,01a2d5ae-a718-76b3-8ba1-3c175968e5ab}	\N	2027-01-02 09:45:22.746+00	2027-01-02 09:15:22.746+00	2027-01-02 09:15:22.776+00	4	1
01a2d5ae-a71c-77e4-8296-568dd1437789	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	CANCELED	2	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc660527e07fc75661096d14fa59349430a645c952fb8638038c9c6e53b1a5879ef4c3db92278a821c0bfc205dfe515493c2945afa2b8316227b5d7dc80228bbc8f3b113e0d35ab9eff131afe7f35bdb331d254b1cfe933bfcc4b0dafdc9d9e8abbeaee89677a4de8b70de4046ffb2b9f093b97e0f63c24545509dfe2153afa0583bb8b3ebd09382680160508c2cc838f190510d30cc5c358e87ae066b5b1acf439a20cc3e14eaff0de68e04c15bb709497a9ed115fae1e000073f86bdc1ecacbec8ee16b0d5c322e8a16da8c558b75543bde761fefce840366ac4e1ec5b635e94825489a738d	{01a2d5ae-a71c-77e4-8296-568e1d3a8824,01a2d5ae-a720-70ae-8835-433f6226eb3f}	\N	2027-01-02 09:45:22.78+00	2027-01-02 09:15:22.78+00	2027-01-02 09:15:22.784+00	4	0
01a2d5ae-a722-73ae-ab02-c1847b425aec	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	CREATED	1	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc6605248c1e3a249a67b934fe7ee324048225af182cfac9fbcf2a523f7582c409ad082930eea5845574d11a507d2f096c2c858f1c51996bc6561f5c0f6c7c29dee7b442105eba7c49379a5f84b82d7f4c99d3e9646bf7c2e83559abcb5a59c9dfcd3d64aaf411ca44f7b38830e82698a38a4cc180b4d42a8c3beffac5d8f5614167105dc078bd4c088f316f2d56a5ae796ce063094ede0715f080942c1063101f333743ebbc9b7789e854afa89fa1592609a08f12f3445d0d1057c4c4b17948bc8f264befd0b26a9c056ab315956338089e38c28b99da061efda03a31115ed7c062d6fc96e30	{01a2d5ae-a722-73ae-ab02-c185f9bfeb70}	2027-02-01 09:15:22.786+00	2027-02-01 09:15:22.786+00	2027-01-02 09:15:22.786+00	2027-01-02 09:15:22.786+00	4	0
01a2d5ae-a724-7176-9b74-2faad6d009d8	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	REQUIRES_ACTION	3	1000	USD	\N	\N	\N	{"return_url": "https://shop.example/return", "gateway_fixed": true}	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	{}	\\x011fc66052ea23bcc310723812a5da58ec9167a2740a57a3ff4a36a9fda3de877338e45b84aa9f83c428402e6378bf8704d2187cf2c5489fe0d73c5df1126a4806b8deab35e719b8b02e43b9b9fd7a5876f3e5e4c3de1a86844f37bd2e1d903d9d992d5ff1a1b39f3e2df8a4fb655ac9ef355f92fd57ae154004c682293537688b0e42c069a34bbb23a78e4cf57504c9674f905060878d8775a85086ce52b29f8ab0785103f67bdd08a5c9a999ba668429346c7c5c759f7adeb43fd568115ffbd9c426eb07430f872a09e8ac268ae12ab44bed808f29f1692a16b2f049c33dd8098738750d9be9da	{01a2d5ae-a724-7176-9b74-2fab80d37c3e,01a2d5ae-a725-74ca-81ec-12da02aa0c70,01a2d5ae-a726-76fb-bcae-2cb28e1e86e7}	2027-02-01 09:15:22.788+00	2027-02-01 09:15:22.788+00	2027-01-02 09:15:22.788+00	2027-01-02 09:15:22.79+00	4	1
01a2d5ae-a728-7426-84f1-4e6b8f7542e5	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	PROCESSING	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	{}	\\x011fc6605293c12efbad0d898eb2bf989cc161ac9c62137e301ae8205103c856225766abce822c5396af09b738dba106a6ed8bdb3a1c8137555af3b242efd54cadc339b76ba76ea50e6dfebb220178aed5950a8c3597f03d0b041cea75fff9082eaf7af094401b0f7abef733534da32068f8f45e2f610923f6aaa24750f96e1dfa86711ee32a75743ae76dde97a7360340e67d9a69b80b9edb462079297263da739e13acda234778e84f917137e0c98f79a15be07017c24c07d9e16a1430ea906548aa583c6ad05263c7433bcd9794f083e066623a2528bf75359a8d2f13ece3163dd4716822f7c0	{01a2d5ae-a728-7426-84f1-4e6c47ff862a,01a2d5ae-a728-7426-84f1-4e6fecb0db09}	2027-01-02 09:15:23.094+00	2027-02-01 09:15:22.792+00	2027-01-02 09:15:22.792+00	2027-01-02 09:15:22.794+00	4	1
01a2d5ae-a72c-732b-adc0-4274023a454f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	REQUIRES_CAPTURE	3	1000	USD	\N	\N	\N	{"gateway_fixed": true, "capture_method": "manual"}	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	{}	\\x011fc66052cfe449664bbf51d5426f872b4f3cf075f72eaaee07f4231b0b86c88c666cb80b83792dd0530aebfa2c1e5e9b743fed0f01867e665fc8374cffe89d0a2391182248e4e932c5f85cf642f6f4c8a09f2b397c85753ec9eab002631624fb4d7a6a97093c7fe745d4d81db62d0c0c647184d56fcb326810a708f7bcde33336961af8d14729ae6939ab09fc7a1f83fc6f47317d76c9484547ac9b7ae966674c847f7b12a678717d0e9a1be4ec24246483aae070a36fcaf2fcb5fe9539d19297d363bec41726c5b74146f9a057318ec07492be29eed4f568dc5dec4eb8980c20330f84726e978	{01a2d5ae-a72c-732b-adc0-42759d11060c,01a2d5ae-a72c-732b-adc0-42780a9c732e,01a2d5ae-a72e-7436-b9e9-46639e9a849f}	2027-01-09 09:15:22.796+00	2027-01-02 09:45:22.796+00	2027-01-02 09:15:22.796+00	2027-01-02 09:15:22.798+00	4	1
01a2d5ae-a730-7303-8696-0b88eaf77c74	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	FAILED	3	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	{"failure": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}}	\\x011fc66052dacad2e8abf5f509761896fea2c62a5d7465f11dd99a3ce316fa09d1f6ba943ea2367a413fab179a759fd5a1dfa423b1e98f7b78337c2a24af5a0ffb3eb87073df644d820d062e669157a9799b4adeac99e1cea264753375b812d5feb26f4881edf10415e97a17a9b3252978f3c66753968a9aba4cc36b26be19bc102b3eaee23e63b342efa07d3cbd40e5fbc460fe55e627470c818b3d7ee406f15d73366fb3d6342d178f3cd693e2a598c4db2a4ab1f1c27f92f3ef95feabd8630bd8c368eedde130f7979e54dcae672b6314978d6fb38f2355113baaad187321836b4bbdcd49915d	{01a2d5ae-a730-7303-8696-0b8906ac7fd9,01a2d5ae-a730-7303-8696-0b8caa4f529a,01a2d5ae-a731-755d-8462-44aa58d2cebc}	\N	2027-01-02 09:45:22.8+00	2027-01-02 09:15:22.8+00	2027-01-02 09:15:22.801+00	4	1
\.
COPY apipay.payment_links (id, tenant_id, livemode, code, code_hash, currency, amount_minor, min_amount_minor, plan_id, description, reference, metadata, created_at, updated_at) FROM stdin;
\.
COPY apipay.payment_methods (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at, created_at, updated_at, customer_id) FROM stdin;
01a2d5ae-a74a-724e-929b-cf96198221f4	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a033-7380-842a-a06de2f8709e	sandbox	buyer-1	buyer@example.com	{"brand": "visa", "last4": "4242"}	\\x011fc6605289872d342e81b28694e15ba3aa301c8751279e48a6ecebbf8824ac2dce043f7d6ab92e15f3c5070784795a9f65bb4d65cbd34dcb5fdf720a6865104757bb2775a17719df905a7ac0eea4fca57b15ef42ab1146e4a735b36ec4579d20556db35ef6f8a48e7aa3c02bc34d9a53d060ab62706d0c35304b87bfb9d136aeeb	\N	2027-01-02 09:15:22.826+00	2027-01-02 09:15:22.826+00	01a2d5ae-a736-7600-a07c-aac6e99330f6
\.
COPY apipay.payment_references (reference, account_id, tenant_id, livemode, intent_id, attempt_id) FROM stdin;
\.
COPY apipay.payment_terms (intent_id, tenant_id, terms) FROM stdin;
01a2d5ae-a053-717c-9e55-22492515d780	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-1578889957693399251,9052079134864701535}
01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-2428885988024377288,-1578889957693399251,7151276999280498457,9052079134864701535}
01a2d5ae-a71c-77e4-8296-568dd1437789	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-1578889957693399251,9052079134864701535}
01a2d5ae-a722-73ae-ab02-c1847b425aec	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-1578889957693399251,9052079134864701535}
01a2d5ae-a724-7176-9b74-2faad6d009d8	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-1578889957693399251,9052079134864701535}
01a2d5ae-a728-7426-84f1-4e6b8f7542e5	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-2428885988024377288,-1578889957693399251,9052079134864701535}
01a2d5ae-a72c-732b-adc0-4274023a454f	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4578541021024207142,-4333418575474642827,-2428885988024377288,-1578889957693399251,9052079134864701535}
01a2d5ae-a730-7303-8696-0b88eaf77c74	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	{-4333418575474642827,-2428885988024377288,-1578889957693399251,9052079134864701535}
\.
COPY apipay.plans (id, tenant_id, livemode, name, amount_minor, currency, "interval", interval_count, trial_days, active, metadata, created_at) FROM stdin;
\.
COPY apipay.plugin_components (digest, bytes) FROM stdin;
sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d	\\x
sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1	\\x
sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381	\\x
sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837	\\x
sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3	\\x
sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba	\\x
sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa	\\x
sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368	\\x
\.
COPY apipay.plugin_versions (id, plugin_id, version, digest, size_bytes, manifest, bundled, revoked_at, replacement, created_at, publisher_id, source) FROM stdin;
01a2d5a9-1f6c-70cc-8b7b-4bffe8361837	sandbox	0.2.0	sha256:895f354cec63911b93cb9843439d6a668b856470888a078d8d4764f8b8b6682d	393053	{"id": "sandbox", "name": "Sandbox", "redact": [], "version": "0.2.0", "settings": [{"help": "Any text. Sign the events that you post to the account's webhook URL with it.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}, {"help": "With unavailable, every new payment is turned away unread, as by a gateway that is down.", "name": "outage", "label": "Outage", "choices": ["none", "unavailable"], "required": false, "secret_uses": [], "default_value": "none", "identifies_account": false}, {"help": "Declines each charge of a saved card that is made without the buyer, to see a subscription fail.", "name": "renewals", "label": "Renewals", "choices": ["approved", "insufficient_funds", "stolen"], "required": false, "secret_uses": [], "default_value": "approved", "identifies_account": false}], "test_only": true, "live_origins": [], "state_format": 1, "test_origins": [], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.364+00	\N	\N
01a2d5a9-1f94-76cd-82e2-316c5135ab4f	webpay	0.2.0	sha256:fb4ae530273a193635bc789b279b9f116aadc671f4928507681a1b34fb6632b1	639742	{"id": "webpay", "name": "Webpay", "redact": ["tbk_user", "card_number", "email"], "version": "0.2.0", "settings": [{"help": "What the commerce code was issued for. A deferred code places a hold, which is captured later.", "name": "product", "label": "Product", "choices": ["plus", "plus_deferred", "oneclick", "oneclick_deferred"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "12 digits, starting 5970. For Oneclick, the mall's code.", "name": "commerce_code", "label": "Commerce code", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "Oneclick only: the 12 digits of the mall's shop that takes the money.", "name": "child_commerce_code", "label": "Shop code", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "The one that the commerce code was issued in.", "name": "currency", "label": "Currency", "choices": ["CLP", "USD"], "required": false, "secret_uses": [], "default_value": "CLP", "identifies_account": true}, {"help": "The secret key that Transbank issued for the commerce code.", "name": "api_key", "label": "API key", "choices": [], "required": true, "secret_uses": [{"header": "tbk-api-key-secret"}], "default_value": null, "identifies_account": false}, {"help": "Choose yes only if payments stay in processing, and Transbank has confirmed that the code is not deferred.", "name": "product_confirmed", "label": "Product confirmed", "choices": ["no", "yes"], "required": false, "secret_uses": [], "default_value": "no", "identifies_account": false}, {"help": "1, unless you asked Transbank for its detailed decline codes. With unknown, the stricter meaning counts.", "name": "response_code_level", "label": "Response code level", "choices": ["unknown", "1", "2"], "required": false, "secret_uses": [], "default_value": "unknown", "identifies_account": false}], "test_only": false, "live_origins": ["https://webpay3g.transbank.cl"], "state_format": 1, "test_origins": ["https://webpay3gint.transbank.cl"], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.404+00	\N	\N
01a2d5a9-1fac-7350-be82-99774fa44264	conekta	0.2.0	sha256:535d9650e5295ae7a14678d64d1e14b0550c4d87d115e00a4c3c97c702bbb381	720254	{"id": "conekta", "name": "Conekta", "redact": ["token_id", "payment_source_id", "digest", "payer", "customer_info", "name", "email", "phone", "customer_ip_address"], "version": "0.2.0", "settings": [{"help": "Among the API keys in Conekta's panel. It starts with key_.", "name": "private_key", "label": "Private key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "The public_key that Conekta's POST /webhook_keys gives. Without it, signatures are not checked.", "name": "webhook_public_key", "label": "Webhook public key", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.conekta.io"], "state_format": 1, "test_origins": ["https://api.conekta.io"], "registers_webhook": true, "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.428+00	\N	\N
01a2d5a9-1fc9-7723-b880-2564f12ff21e	pix	0.2.0	sha256:e4c02f65d18c65cb3c5ffa34271b2e3f309e75a5a746a4837448b7988d635837	437788	{"id": "pix", "name": "Pix", "redact": ["access_token", "cpf", "cnpj", "pagador", "infoPagador"], "version": "0.2.0", "settings": [{"help": "", "name": "bank", "label": "Bank", "choices": ["efi", "inter"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "A key of your account at that bank: a CPF or CNPJ, an e-mail, a phone with +55, or a random key.", "name": "pix_key", "label": "Pix key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "Of your application at the bank, for this mode.", "name": "client_id", "label": "Client id", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "", "name": "client_secret", "label": "Client secret", "choices": [], "required": true, "secret_uses": ["body", {"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "The certificate from the bank and its private key, together in PEM.", "name": "client_certificate", "label": "Client certificate", "choices": [], "required": true, "secret_uses": ["client_certificate"], "default_value": null, "identifies_account": false}, {"help": "Inter only, and only if the application reaches several accounts.", "name": "account_number", "label": "Account number", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "Efí only. Choose required if a proxy in front of the hub demands Efí's client certificate.", "name": "webhook_mtls", "label": "Mutual TLS on webhooks", "choices": ["skip", "required"], "required": false, "secret_uses": [], "default_value": "skip", "identifies_account": false}], "test_only": false, "live_origins": ["https://pix.api.efipay.com.br", "https://cdpj.partners.bancointer.com.br"], "state_format": 1, "test_origins": ["https://pix-h.api.efipay.com.br", "https://cdpj-sandbox.partners.uatinter.co"], "registers_webhook": true, "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.457+00	\N	\N
01a2d5a9-1fdd-772d-939c-c4b89fd60b4f	flow	0.2.0	sha256:ad165f6765d049dbdc5fcce5807a08d754afbef8a761d6227bb47ae4c5f048f3	527472	{"id": "flow", "name": "Flow", "redact": ["s", "apiKey", "email", "receiverEmail", "payer", "name", "customerId", "taxId"], "version": "0.2.0", "settings": [{"help": "In Flow's dashboard, under your details. The sandbox has an account and keys of its own.", "name": "api_key", "label": "API key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "In Flow's dashboard, under your details. The sandbox has an account and keys of its own.", "name": "secret_key", "label": "Secret key", "choices": [], "required": true, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://www.flow.cl"], "state_format": 1, "test_origins": ["https://sandbox.flow.cl"], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.477+00	\N	\N
01a2d5a9-1ff4-777d-9d9d-8d1a9552cb6a	mercadopago	0.2.0	sha256:f58f30b227c2b624b00ca7ebc40872f18103dde45430a2b035ab389bfb0180ba	962075	{"id": "mercadopago", "name": "Mercado Pago", "redact": ["token", "creq", "payer", "cardholder", "x-meli-session-id", "additional_info", "shipments", "email", "card_id", "sftp_info", "notification_email_list"], "version": "0.2.0", "settings": [{"help": "That of the account's country, which is the only one that it can charge.", "name": "currency", "label": "Currency", "choices": ["ARS", "BRL", "CLP", "COP", "MXN", "PEN", "UYU"], "required": true, "secret_uses": [], "default_value": null, "identifies_account": true}, {"help": "From the credentials of your application. It starts APP_USR- or TEST-.", "name": "access_token", "label": "Access token", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown under your application's Webhooks once this account's webhook URL is saved there.", "name": "webhook_secret", "label": "Webhook secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://api.mercadopago.com"], "state_format": 1, "test_origins": ["https://api.mercadopago.com"], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.5+00	\N	\N
01a2d5a9-200e-74ab-a49d-79f98e4b074f	stripe	0.2.0	sha256:92512e162dc174c8df6072557ebe03ad4c759337c663f4a6470ef9f8c5236afa	841634	{"id": "stripe", "name": "Stripe", "redact": ["client_secret", "payment_intent_client_secret", "payment_method", "stripe-signature", "tax_id", "payer", "billing_details", "shipping", "customer_details", "customer_email", "email", "evidence"], "version": "0.2.0", "settings": [{"help": "Under Developers, API keys. It starts with sk_, or with rk_ if it is restricted.", "name": "secret_key", "label": "Secret key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "Shown once you add this account's webhook URL at Stripe. It starts with whsec_.", "name": "webhook_secret", "label": "Webhook signing secret", "choices": [], "required": false, "secret_uses": ["hmac"], "default_value": null, "identifies_account": false}, {"help": "Those that Stripe has turned on for you, with commas between: card, oxxo, boleto, pix.", "name": "methods", "label": "Payment methods", "choices": [], "required": false, "secret_uses": [], "default_value": "card", "identifies_account": false}, {"help": "Meses sin intereses, for an account in Mexico. Stripe charges you a fee for them.", "name": "installments", "label": "Monthly instalments", "choices": ["off", "on"], "required": false, "secret_uses": [], "default_value": "off", "identifies_account": false}], "test_only": false, "live_origins": ["https://api.stripe.com", "https://files.stripe.com"], "state_format": 1, "test_origins": ["https://api.stripe.com", "https://files.stripe.com"], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.526+00	\N	\N
01a2d5a9-202a-7719-8ee5-56cf797184eb	wompi	0.2.0	sha256:be5e479bdd89d89d3c47148803d2c54410cdc887f3143f4156562862460a5368	597597	{"id": "wompi", "name": "Wompi", "redact": ["customer-data", "shipping-address", "token", "payment_source_id", "checksum", "x-event-checksum", "payer", "user_legal_id", "legal_id", "customer_email", "customer_data", "phone_number", "shipping_address", "billing_data", "card_holder", "ip"], "version": "0.2.0", "settings": [{"help": "Under Developers. It starts with pub_test_ or pub_prod_.", "name": "public_key", "label": "Public key", "choices": [], "required": true, "secret_uses": [], "default_value": null, "identifies_account": false}, {"help": "It starts with prv_test_ or prv_prod_.", "name": "private_key", "label": "Private key", "choices": [], "required": true, "secret_uses": [{"header": "authorization"}], "default_value": null, "identifies_account": false}, {"help": "It starts with test_integrity_ or prod_integrity_.", "name": "integrity_secret", "label": "Integrity secret", "choices": [], "required": true, "secret_uses": ["digest"], "default_value": null, "identifies_account": false}, {"help": "It starts with test_events_ or prod_events_.", "name": "events_secret", "label": "Events secret", "choices": [], "required": true, "secret_uses": ["digest"], "default_value": null, "identifies_account": false}, {"help": "Turn it on if Wompi has enabled it for you. Without it only a card's whole payment can be voided.", "name": "refunds_api", "label": "Refunds API", "choices": ["off", "on"], "required": false, "secret_uses": [], "default_value": "off", "identifies_account": false}, {"help": "Leave it empty. A test account can name a simulator's page here.", "name": "checkout_url", "label": "Hosted page's URL", "choices": [], "required": false, "secret_uses": [], "default_value": null, "identifies_account": false}], "test_only": false, "live_origins": ["https://production.wompi.co"], "state_format": 1, "test_origins": ["https://sandbox.wompi.co"], "reads_state_formats": []}	t	\N	\N	2027-01-02 09:09:20.554+00	\N	\N
\.
COPY apipay.portal_sessions (id, tenant_id, livemode, customer_id, return_url, expires_at) FROM stdin;
\.
COPY apipay.publishers (id, name, public_key, fingerprint, created_at, deleted_at) FROM stdin;
\.
COPY apipay.refunds (id, tenant_id, livemode, intent_id, status, origin, amount_minor, amount_succeeded_minor, currency, reason, metadata, failure, version, created_at, updated_at, attempt_id) FROM stdin;
01a2d5ae-a711-76cb-b2e9-d0c5d1495c0a	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	SUCCEEDED	api	300	300	USD	\N	{}	\N	2	2027-01-02 09:15:22.769+00	2027-01-02 09:15:22.776+00	01a2d5ae-a6fa-71a8-a1cb-781c28c6bd9e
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
1	foundation	2027-01-02 09:09:20.006288+00	t	\\x47b324ca073c8a82a377528a2e84f6e8f75fa0c29fc4139a537c8072287048d42a3f579bc85c02b6dc37a6741bd1b846	13735662
2	access	2027-01-02 09:09:20.020667+00	t	\\x676a9735120b91a655604b09cfa5abcc18a0682a96203759d7b0adfa3c516a3a510ccef4a18fe0987769d443301e104f	11892199
3	plugins	2027-01-02 09:09:20.032981+00	t	\\xed46a4d9f429ba4d2afc0daba1943265298bea390240f035a49a2489282aea5f8351af8278189602118dcbd4a92263e5	18193980
4	webhooks	2027-01-02 09:09:20.051597+00	t	\\xd8bedb6869608d07289aac251d8c977c756d5779962fd772026fef566a73cad756143a9525e18239674150d19bd1cdbc	28929064
5	payments	2027-01-02 09:09:20.081002+00	t	\\x271eb7a0fa64f6be6669f54288722b22f084d74b6438cfa3df70f0218a648982156cdd8cd0d7ed781557e87b5b3cc006	31736695
6	saving payments	2027-01-02 09:09:20.113291+00	t	\\xd8d9e37c5de96eac11bd4395d78e17b98335d522a158bac54ee54d96068b8b21ba41f8c21bd7e8827eca843d154dffb1	1835240
7	finding payments	2027-01-02 09:09:20.115847+00	t	\\xdcaa6993de9375271dbc00a7dc2abd25e8a269d6dce13114dd669b19de675e6b675481a86b1845664b0aec8949321b70	2304887
8	reviews and sweeps	2027-01-02 09:09:20.118337+00	t	\\xe5684533f1b3d1b6bce12b5f0a67a08b2f7d42ad159d9abcdcf99019da15588b3128cc1a4f5c95a347be172cb9d708e3	4801488
9	reports and sessions	2027-01-02 09:09:20.123401+00	t	\\xc0a1c707e8e30a03d8f3947fe9c56957d86662cde031be820baf802584a9a04caefbf839eae4a41cc9b6d0ae77693205	2606544
10	credential checks	2027-01-02 09:09:20.126259+00	t	\\xc6b3efccbe2caba3b33d110056c09349deaba034d5f846a973e416463707f81089902107ff7d1a53068a600e680c5f0a	467212
11	refuse first release	2027-01-02 09:09:20.126931+00	t	\\x4a0bc9d468e870f42441c06703a129449bd9be240fc282b32ed3094162e317f81d3ec06e1b48e42fa8dd1e2866b0afcd	711936
12	attempts	2027-01-02 09:09:20.127852+00	t	\\x833c7bab2e6ecc5a8bc292b56a783defc2db31c72e37e545b423b7b528a1c12060fe627992e17980f161a4205e14af2b	30515676
13	saving attempts	2027-01-02 09:09:20.159188+00	t	\\xc73a63ee95e459eb022216776e0802077b946c9d81e500c341344ae38cd36053dc4b342896a02323536f3cf815dbd989	3507519
14	routing	2027-01-02 09:09:20.163044+00	t	\\xf756c8f58a4dfbee2b41872cc35d3923f64257d8565cbd5c81ff62081c0013a9f1a91a3553b0c7aa31bc551e191c3345	7546868
15	declines of cards	2027-01-02 09:09:20.170932+00	t	\\x02ce32b40cce2a40adbcf7c56066b8ae1bce06a4baaa49aa8223c2cd2b287ebe9f5db7767f1eecf104f383cdccdf5a4a	1355429
16	lighter analysis	2027-01-02 09:09:20.172557+00	t	\\x559ab99e0dc57c4a3a431ac721c863ceb9d6db31ba8650e9a72931a7a7fa66766198606e2abf458c76a93bcbfe11b35e	1290784
17	certificates and setup	2027-01-02 09:09:20.174156+00	t	\\xe8d6c1be7bad6a31eb5a573a4b19b792f0737a8dd88ec04560c9d483ceb3dd3aa02497eab53a038edf71149d9059ab94	1511310
18	health by method	2027-01-02 09:09:20.175933+00	t	\\x122eba3ed7b37df34d44ae4b061a02c3bb543a95bd5ef7b540ac51226f40a63a61f9fc2b202fb2b2c7ecfa8ab5cf3e20	682852
19	zones and jobs	2027-01-02 09:09:20.176943+00	t	\\xf7094dcc585b4a9cdd0f7ba88ef4d3c655eb7fc5999a6b6791b0f02e0df5b525b750f12f20270a81bc080c61cede2953	4166606
20	journal	2027-01-02 09:09:20.181462+00	t	\\x3c6df0b606b1d3b800e5606d844eaaa914d0ee6bf6434f7f491faad50b8c2cdc244eb58726353257d4895ff125d14c0f	13384201
21	settlements	2027-01-02 09:09:20.195264+00	t	\\xe5e9d1f05541021d40fa65f685b602958b2bd368bce862c18b58df2d99bd415149eb3e122abdde5a7da83269ed76ecb1	10709145
22	disputes	2027-01-02 09:09:20.206293+00	t	\\xf2c0d19848cb5c27a860b5ee9afbf2ba7fff2c575df6781d91dd4cb14fef16ef2f4cbeedc4fe8e7f7df4f40f234f082b	8457798
23	customers	2027-01-02 09:09:20.215191+00	t	\\x706525c5f2ab3a8355c06de465b7938f86434ef84e43c2b4328b188241e1ac69e014a81c77940d78bfd31795b1f8ee45	19882749
24	payment links	2027-01-02 09:09:20.235648+00	t	\\xcf8f8b9660445abd0fccc82397210f24b49367297ccb9fd6cfee5cc7820ad17fc13835a99321c1f42a12aa55f3ad5e2a	9054356
25	billing	2027-01-02 09:09:20.24514+00	t	\\xde806921983043655bc96cef43991d5fbc8d546246be78e684350eba73dd9d5dcabd358af045b05754c26f95d500e486	17992091
26	sign ups and portal	2027-01-02 09:09:20.263643+00	t	\\x7a805148d561bfe4359b8b22f95da6c2f667c94e22e2154be93a939aa3c7d4eed6e9ec83a2abc846a68dbeda5ac21bcc	7068228
27	publishers	2027-01-02 09:09:20.271128+00	t	\\x80ce07b25594e3a3d3b88d83758eebc65921b92ede2996b6228e0c3afc0f197540d72f997366a1646865b81e996b59c4	4251052
28	access changes	2027-01-02 09:09:20.275759+00	t	\\x75edc4e24c91d4f23212fa9f2930e2e7df2e4cdfb6ae40f0f38f38aca1beb78696ca724a7a9bd1ef5427572785227663	3374092
29	vacuum	2027-01-02 09:09:20.279469+00	t	\\x9975ed39d39ffc90601c4df64d62e54cd21da4e7a7d468497d9efa3aa3907a9ad1a6f1966aa34809797b439be9d92142	1544440
30	compressed events	2027-01-02 09:09:20.281365+00	t	\\x1753cc688812d7079aa6f37b5760dd4d434b1267a333ca1f4951dd3e810759834e0f1d7b1bbda2c4c6a642b5ae4c0ed1	5023236
31	rarer analysis	2027-01-02 09:09:20.286792+00	t	\\x0539e39c71dd5e4ffcc7d93bd0f61eb5bda975e387c59d152d0e5ca844d2647eff877b7f7aa50c5c69cf517fd0508950	2402847
\.
COPY apipay.search_backlog (only_row, before) FROM stdin;
\.
COPY apipay.search_key (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052f33dd6e8c98f7ee9690be0c1f39cad310a233ba8beebf5e6e2baf0c058c6a12b6b7a95b968723ad8753f5d54724d9cad4821c77d332daae333b08856fcedc497260a21a9d38cd3837c14856d75eebe7aa0b50e8a6d447d2be2c3992c5f86e4fc9a4c4b73d604dc1dec8be10006fb19dc17979fcde09568ab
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
01a2d5a9-2062-7569-ba1b-412cb405cb62	Demo Shop	active	refund	{"color": null, "logo_url": null, "display_name": null}	{http://127.0.0.1:31753,http://127.0.0.1:21660}	2027-01-02 09:09:20.61+00	2027-01-02 09:15:20.866+00	UTC
01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	Shop e9d3108d	active	refund	{"color": null, "logo_url": null, "display_name": null}	{}	2027-01-02 09:15:20.929+00	2027-01-02 09:15:20.929+00	UTC
\.
COPY apipay.test_clocks (id, tenant_id, livemode, name, now, created_at) FROM stdin;
\.
COPY apipay.transactions (id, tenant_id, livemode, intent_id, type, status, amount_minor, currency, surplus, gateway_reference, refund_id, details, created_at, updated_at, attempt_id) FROM stdin;
01a2d5ae-a704-7704-a852-09300f016531	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	PAYMENT	APPROVED	1000	USD	f	ch_06hdbbn6ynrp76pqf6w5yabanw	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:22.756Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T09:15:22.746Z", "authorization_code": "322746", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 09:15:22.756+00	2027-01-02 09:15:22.756+00	01a2d5ae-a6fa-71a8-a1cb-781c28c6bd9e
01a2d5ae-a711-76cb-b2e9-d0c63b45c56c	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a6f5-7163-9ad7-79b85f296aaf	REFUND	APPROVED	300	USD	f	rf_06hdbbn725vcqcq9t333phe5dg	01a2d5ae-a711-76cb-b2e9-d0c5d1495c0a	{"history": [{"at": "2027-01-02T09:15:22.769Z", "status": "PENDING", "raw_status": null}, {"at": "2027-01-02T09:15:22.776Z", "status": "APPROVED", "raw_status": "refunded"}], "version": 2, "charge_reference": "ch_06hdbbn6ynrp76pqf6w5yabanw"}	2027-01-02 09:15:22.769+00	2027-01-02 09:15:22.776+00	01a2d5ae-a6fa-71a8-a1cb-781c28c6bd9e
01a2d5ae-a72a-7593-b4a9-05ec5de64833	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a728-7426-84f1-4e6b8f7542e5	PAYMENT	PENDING	1000	USD	f	ch_06hdbbn751t2d17h9snryxa2wm	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:22.794Z", "status": "PENDING", "raw_status": "pending"}], "version": 1, "partial_refunds": true}	2027-01-02 09:15:22.794+00	2027-01-02 09:15:22.794+00	01a2d5ae-a728-7426-84f1-4e6e658ededa
01a2d5ae-a72e-7436-b9e9-466217a26ae7	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a72c-732b-adc0-4274023a454f	PAYMENT	AUTHORIZED	1000	USD	f	ch_06hdbbn75hsjqbe089t04ej59w	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:22.798Z", "status": "AUTHORIZED", "raw_status": "authorized"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T09:15:22.796Z", "authorization_code": "322796", "installment_amount": null}, "version": 1, "capture_before": "2027-01-09T09:15:22.796Z", "partial_refunds": true}	2027-01-02 09:15:22.798+00	2027-01-02 09:15:22.798+00	01a2d5ae-a72c-732b-adc0-4277375c5a22
01a2d5ae-a731-755d-8462-44a96f7d8f81	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	01a2d5ae-a730-7303-8696-0b88eaf77c74	PAYMENT	REJECTED	1000	USD	f	ch_06hdbbn761sg71mp1e4enxvweg	\N	{"card": {"brand": "visa", "last4": "4242"}, "failure": {"code": "declined", "advice": "later", "message": "The card was declined.", "gateway_code": "declined"}, "history": [{"at": "2027-01-02T09:15:22.801Z", "status": "REJECTED", "raw_status": "declined"}], "version": 1, "partial_refunds": true}	2027-01-02 09:15:22.801+00	2027-01-02 09:15:22.801+00	01a2d5ae-a730-7303-8696-0b8b35f0b7c0
\.
COPY apipay.webhook_attempts (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, attempt, replay_of, status, request_headers, response_status, response_headers, response_body, response_truncated, error, duration_ms, next_retry_at, created_at, updated_at, erased) FROM stdin;
\.
COPY apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_endpoints (id, tenant_id, livemode, url, event_types, description, secrets, status, disabled_at, failing_since, last_failure_at, created_at, updated_at) FROM stdin;
01a2d5ae-a6eb-713f-a631-58822064bad5	01a2d5ae-9fe1-7329-9859-842e1d1a2c6b	f	http://127.0.0.1:10263/hook	{*}	\N	\\x011fc66052d908c28fff824a1e7819c25465f8c31b8e7bbd1aab60dc960e01d1af7314b1b420b3f705c3ca31a4afa70e150dca97411c898fb311f25d4f95b1e084cf20282ecde600a14f389fcc9346b9afeb608b9e9972574cd1c6d8951ba4c9c6be1019c7e7b088503d9d427e18b1bd944a546f1a4c01fcd870b39895f70260274eb3b1bcd8c7e028613cc4805eefa8eeef2df9c05ad9c3226146167c6ffbd95a249d3233fe4962ed2c1b7f0f167468742f3863727456afcbd0	enabled	\N	\N	\N	2027-01-02 09:15:22.731+00	2027-01-02 09:15:22.731+00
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
