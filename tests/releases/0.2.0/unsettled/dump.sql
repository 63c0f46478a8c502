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
01a2d5ae-aeeb-7528-b897-fe4f8e928086	6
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
01a2d5a9-2177-70f8-837a-abeab0c1a330	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.891725+00	\N	2027-01-03 09:09:20.891725+00
01a2d5a9-2127-72e2-b05e-17f14c6102cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.822176+00	\N	2027-01-03 09:09:20.822176+00
01a2d5a9-216d-75eb-bdb7-045f2e7cda30	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.883447+00	\N	2027-01-03 09:09:20.883447+00
01a2d5a9-215a-761a-95d3-438bb3a4941b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.865+00	\N	2027-01-03 09:09:20.865+00
01a2d5a9-2116-7195-9b0e-88b307a716cd	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.793178+00	\N	2027-01-03 09:09:20.793178+00
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	0	2027-01-02 09:09:20.83953+00	\N	2027-01-03 09:09:20.83953+00
01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	0	2027-01-02 09:15:24.848494+00	\N	2027-01-02 09:15:24.848494+00
01a2d5ae-af54-770d-aae2-03564bf6f092	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	0	2027-01-02 09:15:24.891154+00	\N	2027-01-02 09:15:24.891154+00
\.
COPY apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at) FROM stdin;
01a2d5a9-2064-7453-a4c9-ae159125b255	\N	PLATFORM_ADMIN	bootstrap	$argon2id$v=19$m=19456,t=2,p=1$hnjztW0gL9mMXOjiC5mi+g$hx8fPBDZ4D5tnSYOuP4aZlh4qlTTGoxiyceM0eVFe0U	608847449	2vr4	2027-01-02 09:09:20.644+00	\N
\.
COPY apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at, read_only) FROM stdin;
01a2d5a9-2090-74a5-a7f8-2c7374f2505e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	Demo	$argon2id$v=19$m=19456,t=2,p=1$OT002WAHZC0fKc2kGaEKfA$w42Zsncll0r5m5gA3nrmMiXLTN2e9fnwou0tQ2scnVE	\N	-339706959	mdmm	2027-01-02 09:09:20.674+00	\N	f
01a2d5a9-20b1-7597-a053-4e2d363b0cd9	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	Demo	\N	pk_test_06hdba90p5tsf82k9rpkcercv40z618txrmnhgs8c6vkjfzhs9fw	-1059332164	s9fw	2027-01-02 09:09:20.689+00	\N	f
01a2d5ae-aef9-74cd-ae25-1b524f5be6d7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	\N	$argon2id$v=19$m=19456,t=2,p=1$x/1afZ9dupiPghYy7vz8Zg$xxDs17qnLHel+JuN3y29LLTCl88dgLeDaTWpq57nJ4M	\N	2127756045	2dn8	2027-01-02 09:15:24.823+00	\N	f
01a2d5ae-af26-773e-8702-a6e4b8f04ad2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	\N	\N	pk_test_06hdbbnf4svkx1r2mvjbhw2at8h8xx86d7dbe70xt95bty0jx3ar	-744859602	x3ar	2027-01-02 09:15:24.838+00	\N	f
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
01a2d5ae-ac63-744b-9c9c-a60702d0b74a	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90vxtqz0hcfvxcck5ar4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25201"}	2027-01-02 09:15:24.127267+00
01a2d5ae-ac6d-70c3-9fd8-ee88aaa976cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90xsv339c4xkf8rpg0z0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25201"}	2027-01-02 09:15:24.13813+00
01a2d5ae-ac7b-77cb-abe7-4ae120557a05	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90yhvy94bdjy793e8hsw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25201"}	2027-01-02 09:15:24.148811+00
01a2d5ae-ac83-72a5-98b8-4a8174c88990	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba90zdvgh1j2qhe1h6na50	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:25201"}	2027-01-02 09:15:24.161105+00
01a2d5ae-ac90-7627-9910-2b58ff94e83c	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba9101tasah79bc36ejt5r	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:27543"}	2027-01-02 09:15:24.174212+00
01a2d5ae-ac9a-73c5-9b81-d1d1a8f26c5c	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba911dr6b8wyamhm7nhq5g	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_br", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:27543"}	2027-01-02 09:15:24.183373+00
01a2d5ae-aca2-7705-9f9a-f64f3844cfc9	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba9125td74q0qc2yyapmzg	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_mx", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:27543"}	2027-01-02 09:15:24.191698+00
01a2d5ae-acaa-72db-adeb-7204ec7ada88	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba912srsb6reh2sgf9rpsm	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_co", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:27543"}	2027-01-02 09:15:24.200544+00
01a2d5ae-acb7-731a-9517-dfbf21b42eb7	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba914xse5c2y2zrmrr82sw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "stripe", "previous_version": "0.2.0", "settings_entered": ["installments", "methods", "secret_key", "webhook_secret"], "endpoint_override": "http://127.0.0.1:27914"}	2027-01-02 09:15:24.213885+00
01a2d5ae-acc6-7100-90c3-871a92630398	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba917nvg112s31kddjtpnr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:43473"}	2027-01-02 09:15:24.228397+00
01a2d5ae-acd5-7263-882d-f78a5591c231	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba917nvg112s31kddjtpnr	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 09:15:24.24448+00
01a2d5ae-ace0-7461-b567-dd79ec184264	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91b9v1n5ek8e5v794m3c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "conekta", "previous_version": "0.2.0", "settings_entered": ["private_key"], "endpoint_override": "http://127.0.0.1:25145"}	2027-01-02 09:15:24.254551+00
01a2d5ae-ace4-720c-91b9-26d6f29c8cd3	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba91b9v1n5ek8e5v794m3c	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 09:15:24.259811+00
01a2d5ae-acee-7484-9262-0e39d2a482dd	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91dntyqfdq0hfjwz6t60	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "wompi", "previous_version": "0.2.0", "settings_entered": ["checkout_url", "events_secret", "integrity_secret", "private_key", "public_key", "refunds_api"], "endpoint_override": "http://127.0.0.1:29785"}	2027-01-02 09:15:24.268467+00
01a2d5ae-acf8-718f-98d5-708dba598e05	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba91exrfh0vtnfnb1gd360	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "flow", "previous_version": "0.2.0", "settings_entered": ["api_key", "secret_key"], "endpoint_override": "http://127.0.0.1:23486"}	2027-01-02 09:15:24.278534+00
01a2d5ae-acfd-73da-94e3-d45aa06c7717	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	tenant.updated	ten_06hdba90c9tpkegv84pb81ebc8	{"allowed_origins": ["http://127.0.0.1:31753", "http://127.0.0.1:21484"]}	2027-01-02 09:15:24.282492+00
01a2d5ae-ae9f-7592-b4c8-c9a78dbacc63	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.updated	gwc_06hdba917nvg112s31kddjtpnr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:42549"}	2027-01-02 09:15:24.699899+00
01a2d5ae-aeb2-7727-ba4f-da5251900562	01a2d5a9-2062-7569-ba1b-412cb405cb62	system:dev	gateway_account.webhook_set_up	gwc_06hdba917nvg112s31kddjtpnr	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 09:15:24.721985+00
01a2d5ae-aeec-724b-b12b-47597d427cae	01a2d5ae-aeeb-7528-b897-fe4f8e928086	atk_06hdba90cht57969nras29djam	tenant.created	ten_06hdbbnexdtjhe4qzs7rx4m0gr	{"name": "Shop f653200a"}	2027-01-02 09:15:24.779325+00
01a2d5ae-af18-760c-902d-142cf7be1ad3	01a2d5ae-aeeb-7528-b897-fe4f8e928086	atk_06hdba90cht57969nras29djam	api_key.created	key_06hdbbnez5tcvbh53d94ypz6tw	{"name": null, "type": "secret", "livemode": false}	2027-01-02 09:15:24.823182+00
01a2d5ae-af27-764b-869a-3e8a980a11ee	01a2d5ae-aeeb-7528-b897-fe4f8e928086	atk_06hdba90cht57969nras29djam	api_key.created	key_06hdbbnf4svkx1r2mvjbhw2at8	{"name": null, "type": "publishable", "livemode": false}	2027-01-02 09:15:24.838828+00
01a2d5ae-af33-7292-b69a-c112f2ce8c1b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	atk_06hdba90cht57969nras29djam	gateway_account.created	gwc_06hdbbnf5htbb8278v3770tqzr	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 09:15:24.848494+00
01a2d5ae-af5d-74b6-9da3-55e413c4a361	01a2d5ae-aeeb-7528-b897-fe4f8e928086	atk_06hdba90cht57969nras29djam	gateway_account.created	gwc_06hdbbnfahvgvaq20db4qxqgj8	{"plugin": "stripe", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "stripe", "endpoint_override": "http://127.0.0.1:27914"}	2027-01-02 09:15:24.891154+00
\.
COPY apipay.customers (id, tenant_id, livemode, customer_ref, email, name, tax_id, phone, metadata, test_clock_id, erased_at, created_at, updated_at) FROM stdin;
01a2d5ae-b2e4-74c7-964c-960d8997b6f8	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	buyer-1	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 09:15:25.796+00	2027-01-02 09:15:25.796+00
01a2d5ae-b2fe-72f4-be3f-fc4df6b788d5	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	buyer-2	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 09:15:25.822+00	2027-01-02 09:15:25.822+00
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
01a2d5ae-af7d-7739-85ff-c711cdab9efd	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e66666e766b6b31667a72773877766177797a6d99070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002670697d00ff026473386e31356a327876766437636d7a679003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315430393a31353a32342e3932355a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360355a227d7d7d	\N	2027-01-02 09:15:24.925+00
01a2d5ae-af86-7243-8ee5-36e772a2eb21	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e0030000075103ff0b3036686462626e66677373343733713536766b7135387162343499070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002f70697d00017f666b6d6d3379389003140362000f91031a49313030309503455553442264030cc0070f9803516f6d616e75616cbf07130f9503168173616e64626f7822bb0201c4070220020312160e75140f9c03ff37ff08323032372d30312d30325430393a34353a32342e393334b303140a3e0018313e0009490b0f28000360345a227d7d7d	\N	2027-01-02 09:15:24.934+00
01a2d5ae-af86-7243-8ee5-36ea68ed51b8	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0122040000075103ff0b3036686462626e66677373343733713536766e3668766168713099070607710807000aa831373938383831333234310303b70a033a01058f070381002f70698000008f6b666b6d6d337938930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03516f6d616e75616cc5072e0e51018c6d6b73673230326ddf078173616e64626f7822dd020fe6070d025d0204c00303c00106420006ef0771302e322e30227d53030147050fde03ff21ff08323032372d30312d30325430393a34353a32342e393334f503140a3e0018313e00098b0b0f28000360345a227d7d7d	\N	2027-01-02 09:15:24.934+00
01a2d5ae-af89-75bb-b51c-5b9517ff586f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.requires_capture	\\x011a050000075103ff0b3036686462626e66683574767164387762656168667a7472647799070641726571758a0003ec0608060aa831373938383831333234370303bd0a0340010595070387002570698600ff03677373343733713536766b666b6d6d337938990314036200059a03f80152455155495245535f434150545552459206153351030348034931303030a7034555534422250003e6000faa035a6f6d616e75616cd1072e0e57018c6d6b73673230326deb078173616e64626f7822e9020ff2070e3f736278b301008e6d66676574717a381008065e0006170871302e322e30227d7b03016f050f0604a50ff007064f34323432f407116f333234393334fa0700ff08323032372d30312d30325430393a31353a32342e3933341108b10adb001834db0003700305d704062c001d39070109ed040528000e2f0109830c0f28000360375a227d7d7d	\N	2027-01-02 09:15:24.937+00
01a2d5ae-af8f-7272-b111-adbc3612dbae	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e6668787337356338686e707933633470766e7299070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002f70697d00008f786a6230313439639003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325430393a34353a32342e393433b603140a3e0018313e00094c0b0f28000360335a227d7d7d	\N	2027-01-02 09:15:24.943+00
01a2d5ae-af8f-7272-b111-adbfc5356ea7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e6668787337356338686e707a77616462656d7799070607710807000aa831373938383831333234310303b70a033a01058f070381002f70698000008f786a623031343963930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc60715301a00026a030f8403010f9e035c0fc807080e54018c7a30323179376a6de2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325430393a34353a32342e393433f803140a3e0018313e00098e0b0f28000360335a227d7d7d	\N	2027-01-02 09:15:24.943+00
01a2d5ae-af90-7718-80ba-0d493e949cf4	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.succeeded	\\x01ff040000075103ff0b3036686462626e666a31766868303574316e346b78353477796799071ba831373938383831333234300303b60a033901058e070380002570697f00ff0368787337356338686e70786a6230313439639203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc07080e59018c7a30323179376a6de6078173616e64626f7822e4020fed070e3f736278b501008e796b397364726b380b08065e0006120871302e322e30227d7603016a050f0104a50feb07064f34323432ef07116f333234393433f50700ff08323032372d30312d30325430393a31353a32342e3934330c08b10adb001834db0004100308491405630e02c1040a3e0009190109680c0f28000360345a227d7d7d	\N	2027-01-02 09:15:24.944+00
01a2d5ae-af96-7698-bd9d-471689096308	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e666a73763968666378387762386a326233313099070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002f70697d00008f617738736779666d9003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325430393a34353a32342e393530b603140a3e0018313e00094c0b0f28000360305a227d7d7d	\N	2027-01-02 09:15:24.95+00
01a2d5ae-af96-7698-bd9d-4719f8457876	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e666a737639686663783877637a67686272657299070607710807000aa831373938383831333234310303b70a033a01058f070381002f70698000008f617738736779666d930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c633670773262316de2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325430393a34353a32342e393530f803140a3e0018313e00098e0b0f28000360305a227d7d7d	\N	2027-01-02 09:15:24.95+00
01a2d5ae-af9c-727f-b91b-309d54bf5488	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e666b6873377a6538763632656e3966746d683099070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002f70697d00017f346d776d7a65309003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325430393a34353a32342e393536b603140a3e0018313e00094c0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:24.956+00
01a2d5ae-af9c-727f-b91b-30a04df728cf	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e666b6873377a6538763632673476787338737799070607710807000aa831373938383831333234310303b70a033a01058f070381002f70698000008f65346d776d7a6530930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c666b79383033796de2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325430393a34353a32342e393536f803140a3e0018313e00098e0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:24.956+00
01a2d5ae-afaf-73b4-acb0-4f78544edeed	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e2030000075103ff0b3036686462626e666e7873763962356739787735386b7079786d99070603620008fd09a8313739383838313332342e0303b40a033701058c07037e002670697d00ff0273736737396e6b766d70393133727a32679003140362000f91031a49313030309503455553442264030cc0070f9803a97173747269706522bd0201c6070222020314160e77140f9e03ff37ff08323032372d30312d30325430393a34353a32342e393735b503140a3e0018313e00094b0b0f28000360355a227d7d7d	\N	2027-01-02 09:15:24.975+00
01a2d5ae-afaf-73b4-acb0-4f7bb679d545	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0123040000075103ff0b3036686462626e666e78737639623567397878766379656e386d99070607710807000aa831373938383831333234310303b70a033a01058f070381002670698000ff0273736737396e6b766d70393133727a3267930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540106d4017c3631656b703330e2077173747269706522df020fe8070d025f0204c20303c20105410006f00771302e322e30227d54030148050fdf03ff21ff08323032372d30312d30325430393a34353a32342e393735f603140a3e0018313e00098c0b0f28000360355a227d7d7d	\N	2027-01-02 09:15:24.975+00
01a2d5ae-b05b-774e-af54-57da6a64ecd2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e676264766d7862746d617a64366d733763743899070607710807000aa831373938383831333235310303b70a033a01058f070381002470698000ff0466666473386e31356a327876766437636d7a67930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070803540107d4018c6379616468343967e2078173616e64626f7822e0020fe9070d02600204c30303c301064200052b098122302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315430393a31353a32342e3932355a22020a086f1305890302e703023e004d312d30323e00098e0b0e2800a0352e3134375a227d7d7d	\N	2027-01-02 09:15:25.147+00
01a2d5ae-b20b-719d-bcf0-7f6b3b295ebf	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	refund.created	\\x0150020000075103f60b3036686462626e6a316472737666376766786e6b706161797177990702e20d132e5a0008f509a831373938383831333235260303ac0a032f010584070376002f7265750000886d71656a306b613488030277000fab07010aa203013902342270695700fc046668787337356338686e70786a623031343963da067173616e64626f786c060b7c130a190f02540105f1037f50454e44494e47180f005122717565751d010f1c0f27263430060405fe0808d10306490431555344bd000f230f1f1531bf01021202fd08323032372d30312d30325430393a31353a32352e353739160c0f28000360395a227d7d7d	\N	2027-01-02 09:15:25.579+00
01a2d5ae-b249-7276-b0ab-cf765d93fd80	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e6a39357337646335627378763576347a78673099070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00008f747a6b34736d64779003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315430393a31353a32352e3634315a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360315a227d7d7d	\N	2027-01-02 09:15:25.641+00
01a2d5ae-b24e-7023-9b9a-e9ebaf8c0af1	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e6a397372323736777478376e747a333061793499070607710807000aa831373938383831333235310303b70a033a01058f070381002670698000ff02357337646335627378747a6b34736d6477930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540106d4017c33363874767634e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315430393a31353a32352e3634315a22020a086f1305890302e703023e004d312d30323e00098e0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:25.646+00
01a2d5ae-b250-761a-82f9-375b1c8365c2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.reopened	\\x0162040000075103ff0b3036686462626e6a613176316e30717336786468733076357238990706227265da1208fe09a8313739383838313332352f0303b50a033801058d07037f002570697e00ff0339357337646335627378747a6b34736d64779103140362000f9203091533400303370349313030309603455553442225000cc1070f9903800fc30708055101fb027372323736777478376e33363874767634dd07022d02027a03040e00032d160e90140fb703eb237b226213042001f824756e617661696c61626c65222c226d657373616765223a227468652073616e64626f7820697320646f776e2c20617320746f6b3400572061736b738f01025e0003a216040a040ae20402320402250002a7130f1e040af60a323032372d30322d30315430393a31353a32352e3634315a223f0a08ac1305c803022404023e004d312d30323e0009cb0b0f28000360385a227d7d7d	\N	2027-01-02 09:15:25.648+00
01a2d5ae-b253-7139-8132-281b6e37d623	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x011a040000075103ff0b3036686462626e6a6164726b6b30396a3530647077647970346399070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00017f626d37703037309003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f0380f60122616e61406578616d706c652e636f6dad07147bbd0ef702416e61204ec3bac3b1657a222c227461784a040fff15091133180108170d256172240105a9070233010bf21201390b0fd6033ff60a323032372d30322d30315430393a31353a32352e3635315a22f70908641305810302dc03023e004d312d30323e0009830b0f28000360315a227d7d7d	\N	2027-01-02 09:15:25.651+00
01a2d5ae-b253-7139-8132-281ea0a7a086	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x015a040000075103ff0b3036686462626e6a6164726b6b30396a3530666131397830677299070607710807000aa831373938383831333235310303b70a033a01058f070381002f70698000008f64626d3770303730930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c6577396568673967e2078173616e64626f7822e00201e9070245020337160e9a1404c10303c10106400006f00771302e322e30227d54030148050fdf036af60122616e61406578616d706c652e636f6ded07147bfd0ef702416e61204ec3bac3b1657a222c227461788a040f3f16091133360108570d256172420105e9070251010b321301790b0f16043ff60a323032372d30322d30315430393a31353a32352e3635315a22370a08a41305be03021c04023e004d312d30323e0009c30b0f28000360315a227d7d7d	\N	2027-01-02 09:15:25.651+00
01a2d5ae-b255-7448-9804-891b461f1ab5	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.requires_action	\\x01a7050000075103ff0b3036686462626e6a616e7434683630346834646d63377274706d99070642726571758a0013639e15037400c8223a31373938383831333235360303bc0a033f010594070386002670698500ff0264726b6b30396a353064626d3770303730980314036200059903f80052455155495245535f414354494f4e9006153335030346034931303030a503455553442225000cd0070fa803800fd207080e59018c6577396568673967ec078173616e64626f7822ea0201f307024f0203411608a4144f22736278b301008e65356a62396536670f08065c0006160871302e322e30227d7a03016e050f05046af60122616e61406578616d706c652e636f6d1308147b230ff702416e61204ec3bac3b1657a222c22746178b0040f65160911335201087d0d2561725e01050f08026d010b5813019f0b0f3c040801ae16f6033a2f2f3132372e302e302e313a3135313038bc16048d160e0702046003f8132f3234323739363630613639356530633432663962363866326437646638353065229d0407e9192a4745e8190f87004f626669656c6473c10e71646973706c6179ad072b67655c17034c015969656c645f1918336f6b655012127dec140f63050af60a323032372d30322d30315430393a31353a32352e3635315a22840b08f114050605026905023e004d312d30323e0009100d0f28000360335a227d7d7d	\N	2027-01-02 09:15:25.653+00
01a2d5ae-b258-7509-9386-72adf480ff8a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e6a623174676b3477366561707a3930377a683899070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00017f643968646471349003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f60a323032372d30322d30315430393a31353a32352e3635365a22c009082d13054a0302a503023e004d312d30323e00094c0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:25.656+00
01a2d5ae-b258-7509-9386-72b056055ab6	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0123040000075103ff0b3036686462626e6a623174676b3477366561723563316174707299070607710807000aa831373938383831333235310303b70a033a01058f070381002f70698000008f7064396864647134930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c717973776b763338e2078173616e64626f7822e00201e9070245020337160e9a1404c10303c10106400006f00771302e322e30227d54030148050fdf03ff21f60a323032372d30322d30315430393a31353a32352e3635365a22000a086d1305870302e503023e004d312d30323e00098c0b0f28000360365a227d7d7d	\N	2027-01-02 09:15:25.656+00
01a2d5ae-b25a-7550-9d37-0bb1f5a1ce6f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.requires_action	\\x0170050000075103ff0b3036686462626e6a6239746e313739713165727a62386565647799070642726571758a0013639e15037400c8223a31373938383831333235360303bc0a033f010594070386002670698500ff023174676b34773665617064396864647134980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd207080e59018c717973776b763338ec078173616e64626f7822ea0201f307024f0203411608a4144f22736278b301008e71313165726638300f08065c0006160871302e322e30227d7a03016e050f0504e9017716fe033a2f2f3132372e302e302e313a313531303856160ed001042903f8132f383565636564366135303266383636386562393938346333343837346163336522660407b2192a4745b1190f87004f626669656c64738a0e71646973706c617976072b67652517028202012f00195fe217336f6b651912127db5140f2c050af60a323032372d30322d30315430393a31353a32352e3635365a224d0b08ba1405cf0402c20c023e004d312d30323e0009d90c0f28000360385a227d7d7d	\N	2027-01-02 09:15:25.658+00
01a2d5ae-b283-766c-9fb4-8c11a4cbbffb	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x015c040000075103ff0b3036686462626e6a676476367337786d68673874396a787a7a6399070607710807000aa831373938383831333235310303b70a033a01058f070381002570698000ff03623174676b34773665617064396864647134930314036200059403a850524f43455353494e47860615344503033c0349313030309b03455553442225000cc6072f3730a003800fca07080e56018c717973776b763338e4078173616e64626f7822e20201eb07024702033916089c144f22736278b001008e71313165726638300708065c00060e0871302e322e30227d72030166050277000ffd039f0fac13064934323432eb070251010b3413017b0b0f18043ff60a323032372d30322d30315430393a31353a32352e3635365a22390a08a61305c00302ae0b023e004d312d30323e0009c50b0f2800027039395a227d7d7d	\N	2027-01-02 09:15:25.699+00
01a2d5ae-b2b6-70f0-972b-8831d8603390	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.surplus_payment	\\x0142040000075103ff0b3036686462626e6a7073726631357362683072786772316b6a309907085772706c75732b14037400c8223a31373938383831333235360303bc0a033f010594070386002570698500ff036a3972306663676674666733746a337178349803140362000699035a414e43454cc20715354803033f0349313030309e03455553442225000cc9070fa103800fcb07080e52018c686b6a786a797277e5078173616e64626f7822e30201ec07024802033a16089d144f22736278ac01008e6862686a717135300808065c00060f0871302e322e30227d73030167050ffe03ff21f30c323032372d30322d30315430393a31353a32352e3731345a222c22b7020f150409023e004d312d30323e0009ab0b0f2800027035305a227d7d7d	\N	2027-01-02 09:15:25.75+00
01a2d5ae-b2b6-70f0-972b-8832967658b3	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	refund.created	\\x0155020000075103f60b3036686462626e6a70737266313573626830733963786a727063990702e20d132e5a0008f509a831373938383831333235260303ac0a032f010584070376002f726575000088716a71676b71686788030277000fab07010aa203013902352270695700fc036a3972306663676674666733746a33717834da067173616e64626f786c060b7c130a190f02540105f1037150454e44494e47c8090a180f5122717565751d010f1c0f1385737572706c757322dd0303d403363130300b0405030908d603064e0431555344c2000f280f1f1531c401021702fd08323032372d30312d30325430393a31353a32352e3735301b0c0f28000360305a227d7d7d	\N	2027-01-02 09:15:25.75+00
01a2d5ae-b2dd-7370-95ab-725cd0498b53	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	chargeback.created	\\x01ff030000075103f60b3036686462626e6a766e73713135646265396564306a636261639907023411536261636b2e5e0008f909a8313739383838313332352a0303b00a033301058807037a003f74786e7a00008864763174316278728d03737472616e736163071606d1030360000aac03014302352270695c00f6047173746b6b6434633636303778706534393822110701bc022661740401062e008c317431613439313412077173616e64626f78a4060bb4130a510f028c010d1b0f03c005b74348415247454241434b2278088550454e44494e4722f00303e7034931303030460432555344820003f403046f00256665130d028000466665655fa608021400256e65590002110061736574746c65f2040c2c00021b00024c02032d00657572706c7573800103601608c3146f2263625f636883010b0252020a36000f33000d0f730316032705020d022564708a0006e302076902042d0005d405476f70656e18000b570d12766a07265b7bb50f06b701092d1402e300013503020916063403028b03f70c323032372d30312d30325430393a31353a32352e3738395a227d5d780a15316a030f36000c0be9030f5e000360395a227d7d7d	\N	2027-01-02 09:15:25.789+00
01a2d5ae-b2ef-70f6-8707-c5af9ec8f37f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_method.created	\\x01f1010000075103fe0b3036686462626e6a787872666431723772707173786a376b6677990702a801132e620008fd09a8313739383838313332352e0303b40a033701058c07037e0026706d7d00ff02737632683634336e383366623331343363900301027f000fbb070103e614014202882273616e64626f78f70501a602356375737100f8037768746366356a636a7236726b3578707a302f000226068562757965722d31222a02021200d4406578616d706c652e636f6d220a020fb911064234323432f80546766f6b65c80b03100001950102b80105310715315801011e00fd0922323032372d30312d30325430393a31353a32352e383036b70b0f28000360365a227d7d7d	\N	2027-01-02 09:15:25.806+00
01a2d5ae-b2f7-7414-a216-5d09561c3b84	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x0112040000075103ff0b3036686462626e6a7978743139386770626d346e63373176676799070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002670697d00ff027376397365363565626b7170726636646d9003140362000f91031a4931303030950345555344224a030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f030e3522706db501ff0378737632683634336e383366623331343363bb072802990009530b0213000bbb078562757965722d3122bf03021200cf406578616d706c652e636f6dcf07110b0f0d34617264700005a107027f000bea1201310b0fce033ff60a323032372d30322d30315430393a31353a32352e3831355a22ef09085c1305790302d403023e004d312d30323e00097b0b0f28000360355a227d7d7d	\N	2027-01-02 09:15:25.815+00
01a2d5ae-b2fb-779c-9572-49b90ae35c17	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01de030000075103ff0b3036686462626e6a7a6476737335626a393677676e727477327799070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00017f333239356d39729003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315430393a31353a32352e3831395a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360395a227d7d7d	\N	2027-01-02 09:15:25.819+00
01a2d5ae-b292-7007-b20f-d3e1c9252275	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e6a6a39723066636766746667776a393932656d99070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00017f33746a337178349003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f30c323032372d30322d30315430393a31353a32352e3731345a222c2261020fb60309023e004d312d30323e00094c0b0f28000360345a227d7d7d	\N	2027-01-02 09:15:25.714+00
01a2d5ae-b292-7007-b20f-d3e4a5b99133	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0123040000075103ff0b3036686462626e6a6a3972306663676674666a6162656368366399070607710807000aa831373938383831333235310303b70a033a01058f070381002f70698000008f6733746a33717834930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c686b6a786a797277e2078173616e64626f7822e00201e9070245020337160e9a1404c10303c10106400006f00771302e322e30227d54030148050fdf03ff21f30c323032372d30322d30315430393a31353a32352e3731345a222c229b020ff60309023e004d312d30323e00098c0b0f28000360345a227d7d7d	\N	2027-01-02 09:15:25.714+00
01a2d5ae-b294-744d-8d9e-31954ef3ed7c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.requires_action	\\x0170050000075103ff0b3036686462626e6a6a687434763363793636616d78777a64666799070642726571758a0013639e15037400c8223a31373938383831333235360303bc0a033f010594070386002670698500ff023972306663676674666733746a33717834980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd207080e59018c686b6a786a797277ec078173616e64626f7822ea0201f307024f0203411608a4144f22736278b301008e6862686a717135300f08065c0006160871302e322e30227d7a03016e050f0504e9017716f6033a2f2f3132372e302e302e313a313531303885160456160ed001042903f8132f656630373261376331633538383366613736376666353832613762353938396322660407b2192a4745b1190f87004f626669656c64738a0e71646973706c617976073a676522e604028202012f00195fe217336f6b651912127db5140f2c050af60a323032372d30322d30315430393a31353a32352e3731345a224d0b08ba1405cf04023205023e004d312d30323e0009d90c0f28000360365a227d7d7d	\N	2027-01-02 09:15:25.716+00
01a2d5ae-b29a-71a1-9350-dac68cee136a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.canceled	\\x013b040000075103ff0b3036686462626e6a6b39727433347467766233387376676b643899070602710a0afe09a8313739383838313332352f0303b50a033801058d07037f002570697e00ff036a3972306663676674666733746a337178349103140362000692035a414e43454cbb071534410303380349313030309703455553442225000cc2070f9a03800fc407080e52018c686b6a786a797277de078173616e64626f7822dc0201e5070241020333160896144f22736278ac01008e6862686a717135300108065c0006080871302e322e30227d6c030160050ff703ff21f30c323032372d30322d30315430393a31353a32352e3731345a222c22b7020f0e0409023e004d312d30323e0009a40b0f2800027032325a227d7d7d	\N	2027-01-02 09:15:25.722+00
01a2d5ae-b2be-7539-b48c-31817540c873	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.created	\\x01e3030000075103ff0b3036686462626e6a7173746b6b6434633636307161673638656399070603620008fd09a8313739383838313332352e0303b40a033701058c07037e002f70697d00017f377870653439389003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325430393a34353a32352e373538b603140a3e0018313e00094c0b0f28000360385a227d7d7d	\N	2027-01-02 09:15:25.758+00
01a2d5ae-b2be-7539-b48c-31843d1266f8	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.processing	\\x0125040000075103ff0b3036686462626e6a7173746b6b6434633636323374346b367a3099070607710807000aa831373938383831333235310303b70a033a01058f070381002f70698000008f3037787065343938930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c3174316134393134e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325430393a34353a32352e373538f803140a3e0018313e00098e0b0f28000360385a227d7d7d	\N	2027-01-02 09:15:25.758+00
01a2d5ae-b2c0-73bb-8ec3-811e6c1412a0	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	payment_intent.succeeded	\\x01ff040000075103ff0b3036686462626e6a7231737671337033673466367235306a6d3099071ba831373938383831333235300303b60a033901058e070380002570697f00ff037173746b6b643463363630377870653439389203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc07080e59018c3174316134393134e6078173616e64626f7822e4020fed070e3f736278b501008e31313639643936630b08065e00054b098122302e322e30227d7603016a050f0104a50fb013064f34323432ef07116f333235373538f50700ff08323032372d30312d30325430393a31353a32352e3735380c08b10adb001834db0004100308491405630e02c1040a3e0009190109680c0f2800027036305a227d7d7d	\N	2027-01-02 09:15:25.76+00
\.
COPY apipay.gateway_accounts (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check, pricing, certificate_expires_at, certificate_notice_days, webhook_registration) FROM stdin;
01a2d5a9-20d5-77d9-906c-c2b029eb6e03	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052d0237352068af76b8e52f479ba515c4bffa5a2bdfbf2cc9fe078f3cf8f033b953bbe742f0344d8981609f173414885feb270d1d46e2baeda305bfb80cd82e9deac8ebfcd51b5521d21eac973105c4271e3a32193fb552b3aa70e	\N	{1}	9	9	2027-01-02 09:09:20.725+00	2027-01-02 09:09:20.725+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:09:20.729Z", "settings_saved_at": "2027-01-02T09:09:20.729Z"}	\N	\N	\N	\N
01a2d5a9-20ee-7631-a584-ecde8c5a00f8	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	webpay_deferred	webpay	0.2.0	t	{"product": "plus_deferred", "commerce_code": "597055555540"}	\\x011fc66052e75fe696ec5e135997297919a6a883218dc35799414f88893846a6e3f024c3e028148e73d4ad9cf35ac0d4d16d68b63622383e1030c2281d5c224a873f2216ea07379475558181e7253fdce6b660be341f2562fd8de2c03f89370bfd3bdc55bdeb7120e461d0df3f5391886f82cff44f2bb3b381327fa7ce09f7baf839a24cb550fbbec675b734549dd1070199ab18309895044afb3fa4b6385a779cd8982c5ab2cb5bd0952a49ed7e3b27e29eeb00ac3f85468bcdae601f0201e884a6617059d3017061805f605358b3b94ba120f292934a7c3bb7cdebede930e1f546573d3ef896dfb42049621fb81c50161265a502040c198303870e87ac2a328612ea2b3271fc2eadc5b515f90fdd82e9d66ae9216380cb969a3b0fc2072f61ca8906ae67824904ea575d932878d05a53f4f4b9d85752cd35ef169132662d65c589d76730af3c7973d6	http://127.0.0.1:25201	{1}	24	11	2027-01-02 09:09:20.75+00	2027-01-02 09:15:24.137+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.138Z", "settings_saved_at": "2027-01-02T09:15:24.138Z"}	\N	\N	\N	\N
01a2d5a9-20f4-77e4-916d-978e91b911cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	oneclick	webpay	0.2.0	t	{"product": "oneclick", "commerce_code": "597055555541", "child_commerce_code": "597055555542"}	\\x011fc660528bd3a34dd7030b4c3ea30c3819c5e3407077a3a7d27521e21dd7f4548373a157692763950bc3c5b4cfe26eff838e31af8c9acfd21062aea16c8547500be79c72c1e41413f18a78ccf670add07d6548b479f1ef11b3299e6a31c64c79459980a8d4cc0e8bbdb9ceb14e7011c8bbd2a27497c08e3259edbf30b0cda6d05850535583412f7a6e9e3f491672bb0179994f4097af538344d3549164793280dd3236d8c5aff481c6f0196b64c603b2a5aff46af20583f585e9e1b925ff5dd0d62961e02cc5be60799ac6b4d6f650cb8994c35c13b32de824486f90bcf35e6847de6d89fa29aa899bb9ef9683109e96fc8f22e6156d7b014a13acf683f66a1aeadddbceacc9674ae25020df8051edd0ee0c9345b65058ef6198778d9e4d078aad622090313718a3b649f5377f0456dc1ffb67bfee7cce9e61cc9ff0d6e71b5a531e49f6428597974d	http://127.0.0.1:25201	{1}	25	12	2027-01-02 09:09:20.756+00	2027-01-02 09:15:24.145+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.148Z", "settings_saved_at": "2027-01-02T09:15:24.148Z"}	\N	\N	\N	\N
01a2d5a9-20fb-7708-8642-bc5c189aaa28	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	oneclick_deferred	webpay	0.2.0	t	{"product": "oneclick_deferred", "commerce_code": "597055555547", "child_commerce_code": "597055555548"}	\\x011fc6605261d6bf67ebb0bd701fd6845911e5c81a3703d999a55d5e8eb0d697848819793cad0404fd8f1fb9fbe2bab825dad17c92ff978307248d3e8a20464d17fd4ecf706ac5f75c283ddc9c48a16dee19a2e72ad3903f2ed2d3e2c1e0c0f07df29025c882a0da0a9146946a4be712f7e7357eb8e52b529a8000ebed466022ad2baa7b4c138cafed6be99fa3d71ad012cff3633a5fddf7ec2788afcb1a7723854505413adab94297bf3db86789eaf9db91fee57b04c84da5559af627f6a66078047beee3e15c5aca475d958f763cc413ae0e61164c0ec9c1e53ca9ea85bfae9e9c666055da2aa4063df4f476b2cd1e2da5e78774ca4eb0838c6ae2bca48d0c03f9b5a7db1a296b3b38748a29f72ae60be77a5bb25ead05d6c1f37d9ff546264054269d865406415cb7b71515a21576b7cfde9a4b8d1acc2dbaabee9c5080495f0693dc76fcb693c5e2	http://127.0.0.1:25201	{1}	26	13	2027-01-02 09:09:20.763+00	2027-01-02 09:15:24.16+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.161Z", "settings_saved_at": "2027-01-02T09:15:24.161Z"}	\N	\N	\N	\N
01a2d5a9-2100-74ac-aa27-4ad8333a5a2e	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago	mercadopago	0.2.0	t	{"currency": "CLP"}	\\x011fc660526668aedca258a77c08a8301cbb17eb791b41c1711ac55ef83e2f7fda6ddd70761451ae47b34cd2047116f87cd049d4e026e646362f531cd488f40333fdeebe0118b88e7295e5f1b01754c9d03e87228b7a4f7944e81074b065b05b39544babf5cd2b3d7f2a6e620b66a0a7900fc810bccc753e56fe3825ee6dcc8aae354ffce1158e9a9c3ef498de6107d0de638da74fea786258a0478eb162091e250e3c86dc93f7db287a4f586057971a75f3cabacdc10a6154d88c461a525865fea2bdbdf7ea27e6732678d7f6dbfd101bb175444d1aab920e3e8713c3b870402aff034fbcbe0231004b97f9c4b57aca3e4e4286afc14baf839e06b3ab64bbe9ee18c179a91d61de721eeee9455a856147792636cea75167c84f2bc0e89873c77e162a275d58d19bf296c25068464f33e2a8660987ed087ca4ff503614a5be65b59407d5c8e28d4eafe974d86ea0cd71668af06b15fea1951975407932107f070b9d72c487c374c1638c99efa98566a033215b504b3a947c857abaa09fe89b9907b0326f3691176b14f9e65d5d1f5f61d81d674760d593d4d4d0e3a82d8aa36c76eea5ebd1aa9cb5c5369d9d1a26b1eeebde45f5a111112554081eb037c330414ef83c4b43bd3502fc6682dd	http://127.0.0.1:27543	{1}	27	14	2027-01-02 09:09:20.768+00	2027-01-02 09:15:24.167+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.174Z", "settings_saved_at": "2027-01-02T09:15:24.174Z"}	\N	\N	\N	\N
01a2d5a9-210b-7065-a39e-552343d6372c	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_br	mercadopago	0.2.0	t	{"currency": "BRL"}	\\x011fc66052f2517b9389dbd17a244bd6bd714ee10f16cb9e1d344d3bfd9fefa19981e6637e4e05d314237f048d30f14def4eb4964498c9ef2c3301788c8daa136883a3c550f6f531318670163b5faf1167a34f8bfc170c6a6c7dec77c3a5d9cd32bd64f82204cb5550356bb63c3d5b31a2ac5c4ce225c37da4f79a3b23a7168fa38c849e24ec7dc0eb03181788a3cd3c4f22d97a126a5e715711cf1274c01573d249f32b9b98f67ca27c91072212d551535740db9fa664b74636a18a3c9fbfe7b2d891f05416b11786b505b03848a141ab0ab7e8d48b39cb4acb740c260b5255dfa3c322ebacd1c01fc9938e29346d80868aabbdc0712e3606c7554cc4ea539837589b658cddec3778af1956effec81d44971edc22c56e3b610081a512349ff9ed562d887fe631a44794b501cf2b1b63b0dea706e0088636cf24865ebc1158296418d6c1180ebaac5c9edfffb4aa47646ed15697b065b8159e3d1ca18963ab7eae467a5f3143aeb2468af7ac18e3b513e4348c625ab344f5a011568436c66b7b2ceb9c3da71e41fbdcad867d9e23aa5aa810b8440daf12765a31b726c8182a08fb0d8e589ce67139802fa860882f9fbeb4fc7e5a6e1a2b10cc3acdaf42c2d6f5c48dc8b8dbb79cbc42aa1319	http://127.0.0.1:27543	{1}	28	15	2027-01-02 09:09:20.779+00	2027-01-02 09:15:24.182+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.183Z", "settings_saved_at": "2027-01-02T09:15:24.183Z"}	\N	\N	\N	\N
01a2d5a9-2111-74d3-92e0-bb05ef2ad4fc	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_mx	mercadopago	0.2.0	t	{"currency": "MXN"}	\\x011fc66052f00034ceec1430cf881c7d56411ead588a8e11704b2d31aa60bcaa21b77851848f140e9f4eed461eb11766909506879382e6689ec978f24766c47c0d3ca2f9823cdd85c1a82257f9982505be21f0ae22a57e70723d39039d2ff1e691cf31a3c7f172ffe22cb5a5ca973deaa94a0232e0faca791abf86dbfae99982aae72e6e033e63462ff1c17ad38c576ee5dc4bdedb3f9dd7658d8ead8130cc5b5ca6da336028009aa0b9b4a9ce98f6b3c2dacb8efe632acb4582414ecebfc27894fe11e66817296a41a3322e487f51af1ceb55ec833bba1c04fe57cc0c8087983e652db87048a9a7ba72ca2bd02188d5d7e91e7acdf15366e7de1b195ffa66c22366a8c51715f26544df9a4f28167739a153a583f94a79c4718de1d0beff3b469eb19e20434062ba0a59feabc508a71f6b412845df777ef528adf103647d81257b93c2f84043d89ac620ad84b5c6c04077f56f6113908ca5920d1302be3037e468a21f3e5a25e77eb0dbd454f3d0cbd0732fc5e79a532f5678697bd712f0035aa189da07ef89c20b11fb391daeed38b631424f3a5b8d3037a1cec187c55e56c4c6984484322054f6a28651b522a1c1ba979275f8ae7939fe36a1cabd1e1d49ce57ccfd527561d573850555d3	http://127.0.0.1:27543	{1}	29	16	2027-01-02 09:09:20.785+00	2027-01-02 09:15:24.19+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.191Z", "settings_saved_at": "2027-01-02T09:15:24.191Z"}	\N	\N	\N	\N
01a2d5a9-2116-7195-9b0e-88b307a716cd	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	mercadopago_co	mercadopago	0.2.0	t	{"currency": "COP"}	\\x011fc660524119e3f2c57b59f92864662322282cb9d0c64fa0e22886ccdbf13ee185381612c96efc66c226813195e2977a5717eb1031ee811ea263b940015d9bdab8f62ee6f889658978cd2008f3978e468d15206ea60e1a0bc97400c90d5c0d26e0fd61d6e466facad417d2a8d7eb77ed1f1ecebd695968b8c323e31e107d9e8529995579b9c879c7cfb7a88907a348e8234483a7e6e3b0821f449511301584964aca26d0fbfd3455f46a78d51433006bb7234f5f58b0835015f943754bbe6399577530e4bfc8e71f29c623291fcd5641d30db8873aa00f47632f05bba53d75d1c79b106a696f21dce2aa33b1e41566d243f4594db115dcd19908c832de73f20741d73d2a1f8cd6c49de404f0a3e99b8c972d244f8d32d932a7402b93c5f3dd783dd419b3335613644e047b5a513ba2bb40203f38714cd4763f559ebc33cd2f055099ac05409b831eadfacc193b274707959dd6fdf1ab153a4fad97f51d2ccbbb4fbe71a373485904d5cdf3741a200eaaaff2832b0ff8da6a7cc92ef20aa5aa1fcd8e735154369ecd9d52b80c74978768de2775ed8938f2fb4dd84177747d80f9409a8e724d9df5d217be390c3d3262403d22c313b17ffb60af082bb4d98fcbb7af0c951c07b7b927962255	http://127.0.0.1:27543	{1}	30	17	2027-01-02 09:09:20.79+00	2027-01-02 09:15:24.198+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.200Z", "settings_saved_at": "2027-01-02T09:15:24.200Z"}	\N	\N	\N	\N
01a2d5a9-2127-72e2-b05e-17f14c6102cf	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	stripe	stripe	0.2.0	t	{"methods": "card, oxxo, boleto, pix", "installments": "on"}	\\x011fc66052814514c66587e82b706f6551c51342416a0a284537f42f15aa0dc1ca66a3fa143d7cd3bcb8c000fda7ff525605f33a47465244253767d539abd44ea5dceae712c63274c89e5631166cc9f1868a07da284c69af6c726b99a91cd8fc10d1141cefe83b9d7e84f2b6eb3bd32d2857e9db84be5190af87b89111ffb1e28fa7df7b5596b232e6148381b3e7aad31a8f69b740ab75d0d7dc9c896796ae315545bc581bba92beb95799b308db53bc4b398661fee674cccecee4f2465b6561ca2fc5ed550a3d650c2d7d7e7304dbfa5d9acc88e9050678ca83ae3f61186014b6177928f4e356bdbc151c7301b563cc67deac12f0ed0610dc540499bf066f76d315def906ed280c525413ffc0c738c0e81a9442c3673c6244154e3022af88206f63c680791c79f959bc2006e49d2fe30e6dc4f1c29adae145479c7392a8ec0c21cc11fc46b14df52af8871b2d1be474e8e1cdff11093a283dfe9575d85957336a0771f5f88d61b7b1c12afa54211d96a76e3eb41680675710cec046a66be71f05286c0fa18f7897453d546465a1d40c9a3ca753e0d35a2c27ede90dfe570877a7db9665de881401286ae48df65e0691701de6a75faf51b213f924827a81dc7d6e097f935df664e1bbda8208bf9e8ca50c2220b352de41e4e62a	http://127.0.0.1:27914	{1}	31	18	2027-01-02 09:09:20.807+00	2027-01-02 09:15:24.207+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.213Z", "settings_saved_at": "2027-01-02T09:15:24.213Z"}	\N	\N	\N	\N
01a2d5a9-215a-761a-95d3-438bb3a4941b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	conekta	conekta	0.2.0	t	{}	\\x011fc660521c1743e38e8e3ead165f94dc9591b506b296c9f115b3a92cabb8fc6000613615d52e3bec956f9a9751ec75fc9d555b1c5e7ddffb93ac42c59a977c44ab64ce59e6abef305b967ef1896111d0479383274f72631a9001301835259b5c7932ef9cffc0692017b9622929b3b7c9c6efb25d518240052eb32db5e6848a71aed62d70bf8ea26ce8a3df08b869966e44e6cecaa8565063b561e8331636988c0fb95b4fa185e4fb6346bc44032b105c656402af8385cf51d9ccb6128bcb1ce6283edddff2f44395a6f4873d2fd0ba4a306e31431f61857b831d3e8e8e706d0f1ecbaa99b8bb556e11f88368da346719e89fab5c899fae52cc8bcc62799af4d104b9a8e8cb10	http://127.0.0.1:25145	{1}	33	20	2027-01-02 09:09:20.858+00	2027-01-02 09:15:24.247+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.254Z", "settings_saved_at": "2027-01-02T09:15:24.254Z"}	\N	\N	\N	{"url": "http://127.0.0.1:15108/v1/gateways/conekta/webhooks/gwc_06hdba91b9v1n5ek8e5v794m3c", "status": "registered", "message": null, "tried_at": "2027-01-02T09:15:24.259Z"}
01a2d5a9-2177-70f8-837a-abeab0c1a330	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	flow	flow	0.2.0	t	{"api_key": "demo"}	\\x011fc6605257f32d1c7abfe705e5b24bfdc5de6622efd40ef69389633efd4957cf476247045ffa829080cd61f39487baa06b60a11b168ebed0632e613ccae52bd85d63ef91267028d9c079032d1050001eb4d0d79848f2746552b90d49926fa25747f5138fd3ff9b2c42db31ac458ed5d43aa02bd75860dd7b8e0de04cdd474ad18637990f903289911ddbe1695398085fb9e6b515f14cd97132ec39fd179e4f7d0980e5ae7bb78fa45523afa280d20eefee1917f33ddeed9f6f80ab9f1d6ffa06f384e6a2a7b4f39c8e4ff508f192a8379796a2774b8b993df146e2963bf2b987f9399556fab0c11f832ec4661a8339cea06a363293	http://127.0.0.1:23486	{1}	35	22	2027-01-02 09:09:20.887+00	2027-01-02 09:15:24.273+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.278Z", "settings_saved_at": "2027-01-02T09:15:24.278Z"}	\N	\N	\N	\N
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	pix	pix	0.2.0	t	{"bank": "inter", "pix_key": "a44f4cfe-0a8f-4294-a52a-56020eb156d7", "client_id": "Client_Id_demo"}	\\x011fc66052bec0732102ba28a00e7d202303f0756c6587473d3f134bc0756bb13eeea5c2dfe1e123d9d0af9ac2460b84e244853af62096ca16dfbe1db3d8a55b0c253d054fc328aa47190d2ea2a1efba310dd6226d29d139b062760ae4d452f455264a21139506ee22b030dfe4a29e5909022e2b16f6f82773e8e6d0374b054c76773763dcc320be9d53ab368c8268b632ae1ae486d764870d814dfcbef22c1f5f34cbe4484dca2f979f1391417ad0dfa90a3d87c3a8d314dc4701f26a40332aad35e7f19bfc62bdd2edf4a3e65cbce6bfcf1eba10d5f43be2f405f4d5b7daf1e4dad1edcfbdd034bc272475bcac52220adf30d7b2dd9fa2836661c6c9808f9c8e1d2ca01c4f427bcd2eb2ec45b7d923dac0e9482b77e899c95b9d6fd3eb0da5d22050aa2ac8190022e904e9cbf294277446e1c67e89b6c104f8020a9c76eb9dc62d54c5ddc54bb0bd7c74270f6847e2e6a0077ff750a9f50e39a5163b96ed1637c1eddfa1e49b15f8fe4211775b5e0bb8c35b2e89fa13eea16422d9cfb40405c91925d5302cbe249e4576ddaef954f761c21dea0c717567e41d5b79160990642606dec2211164d44d5ad989f4a985527c847dfd82e55b3363003624b2631afe84c2a299b5f6c32dadb4a8daa7caad3153925a962b84c4ab12b4e75945a1bccb15ecc2afaf15339994b7878d087204a28c633880574c7abd5ffdab751fd5727b3c50ebd0bf93f0b2f14d80862a0a819feb1af014ab12ca5d01e019c8cf706b563821b2a41d98ee5f272239c954379a073e4e7307349d2ff157bc134bf9700767e9ec8926ece6f1f754c83fda63f401d853f30a7cf5c7ea0e1ee04b525a0b9b4975eec4b7d2ad2283e61c4f0128d4a531091aac1ce08f0d80d360fae51bb98159205ca84e94630c892d6441db5e8a7639c295aea30ab9b2f53cc2862508d8bd434ece2f0213d32795098fc3c80e3586983765bf5d8ffd6a61bdebec195b990d1dc60b5d0214aa10362cac3aa8580181bddf06d6110b01676a842bd2da089b4b7fc7c6b492473aa5442813ee40977616a2a0f656acbba15dee202f8147c56b9e2d3976ada941c1826a318d4e44ad8b6867eeb9735cd7207f687ba22db0edca74393dd42a61050cc980fee448a8045c7d043fe636a2d87bd534daa2e4d803ae7a32e56995c38cfe0d6e725b91e5c3d3e2bc8d62123ce760f3532c7b5cb2fa9f87dd78828727d611223477fcb271f3d04eb524762b3d552739631f1d0a93f54e1e58445aa2329bde6db418165003ad69aad24db44d5b6eb391275ae40f1902f799c65109cc8c112d970078be6d5e8fc8c6a69b0fc724cb89c63bf4f62e5cf9380c75571886b656a1f48fbee3cdfd564c573dceb56fb619a53e46d96c26e4d0cb6b11c1594481afc89425ce44efb244552957dbb068142dabfc3226a4a9ac66a360686d3cb56f686faf58eb68a3ca2fd3176288628bf52b005e9c9a63c1fd5317cd7e0cf59adf7c75f075af72365b665df386e17f8c265ffbc626e826373c625915393fc5e5b2847a7def2fc7e002501e84b76f2e0996ca30aa843c510f9cc994cf4eb37c23eb46a91e22d4c6ac3bde4c4c1968ebf76c406402f3c522dbe1dc23ea562514a520433a6466805af7fe02e77e8d5ed2411a7e7942872d4aa6779294819b7d3560b7e967f2cd255ae765525aba8eaa3852135748f9790e9c82ac656375a88e98fcf81335509188320e21e6d8e0f5d7222e2308665c08af9a983b52876653b7f6b44334daf1104aadb4d983aaa65bdd8df74f5a54ad36b74a89822f082662aa850219aa40c4ad4ed82c895f4e17da1de5479c75bf7760f427885b6d9b9212b2df88da37e51064efce7563abceb36e6d44682890eeffdbd0454b2b8ea699ebef1dadfd4e2d984a2204b8abd3c1db06f273fe0ca5b002db85aac23d5d5971508378377ad065d8e10422e4ef2fc41ae27db711520e47b62e35e00a30bd5e34971d3e0c277909011a8e7e1d959530d952cd1c01ef3addcfd980894273df71e67912c4167bad2a734ff4633471a1f034c955de1238e368ef990bb1babbfdb7a527ccbcc26b9ac359ba31a71abced64dcb7801833adcd4702711c6962937c960d08ec87ec8ff2297868fe13f68b1d30da6c9c1af47bda623a5a4c507292e25674b3131210f0e4a3107229a595226b74795e3c5dca710d38003cd3a47fb07aa48c6b54165037d78037cd27022bfc7da0d27df404e31812961e241bf8aa0695b37ef11575783b445547af16569e9c44bf9d94e2cca928c18051f8a709de7f3af9e66af10db52373d890bf991457f39057c65745bbc6cf0d03ea79906a9c50a725bac86792840ca7cb9fa31161a04cd2d1c465b3c73d85b49be12b2ef47a215a0e04a89bde20d2af81f80ff1fd0c3333f4271c9e7902a5822d5fe2775ff058a2ce83f89ffcdda61c2a93fbdc6ec9eed1d80534ef9b99a929d82dd4ed46cf40f6169ef236591d75106f2e8151b949b5e61cf47569ae5c32428a30980bdd213ab6dea28328207143825b85666b366e482ddae0c97625a475e50eb7e8b15273f15c87c54a519dd0e7e1fa624011ba715fdcac245e4878669e266a55de6d948302d4f758d8b0eb811c77431639977d7a0ed82cc05e41fcb235607e57739256bb6510476ecae3f6e4ce0c2103216a6dd3cbca3e234795053f1cf02bc76d9d28594ba3612f1765da7526a83a458b3cecd9b35c8d4309ed430a876bec45b370eebae48b93eb8b0df7b4a3707da9d068b187a221df	https://127.0.0.1:42549	{1}	36	19	2027-01-02 09:09:20.829+00	2027-01-02 09:15:24.69+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.699Z", "settings_saved_at": "2027-01-02T09:15:24.699Z"}	\N	4096-01-01 00:00:00+00	\N	{"url": "http://127.0.0.1:15108/v1/gateways/pix/webhooks/gwc_06hdba917nvg112s31kddjtpnr", "status": "registered", "message": null, "tried_at": "2027-01-02T09:15:24.721Z"}
01a2d5a9-20df-757f-822c-7efac64caac1	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	webpay	webpay	0.2.0	t	{"product": "plus", "commerce_code": "597055555532"}	\\x011fc6605239f3df3e6f050dbeeea17da6f3c42b5539cc1a201f08055c4d29dfc5df482cb7efdd9f844b5d053f89f6a002311045cc36d27bcff1a85404c320e9632b69d60a02403b649e558941623cfa166d6da8e3593af64879d4fa1b066b77b4bbac07d5861363244dae0830ad7678df63315783377558acdc25da41ada82ff15f6790f49f78fb345297b9d24b1a8a7e9fd6a24d6b3202aa5dcbfd922cb45ffaf9e9bd40fe81ecd6083de57af878153d8b37a0654fada84b994fa2425244aeb938d094cf8c17cd56433f74cc5a424eb4bd468b068e79e95e84af5998eac6802af483761fd374f42b8c2f1b298b0b031ab03d884a71ec66bb24461a76c663e722ca20a945106e1f46f7a3acaecaab251ca8135c1262b1d7bfc259443b8c3d9e951d7ddb4279f0ab913ac9e6b9007756dd941265ad61f26bb2267e5261dd20fefcc805404d117181eb91	http://127.0.0.1:25201	{1}	23	10	2027-01-02 09:09:20.735+00	2027-01-02 09:15:24.119+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.127Z", "settings_saved_at": "2027-01-02T09:15:24.127Z"}	\N	\N	\N	\N
01a2d5a9-216d-75eb-bdb7-045f2e7cda30	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	wompi	wompi	0.2.0	t	{"public_key": "pub_test_demo", "refunds_api": "on", "checkout_url": "http://127.0.0.1:29785/p/"}	\\x011fc660527a18279b10e5efb3dd5b392e9c0de844c369febcc2911c0b5536ac61f73646f3f41b51d9769c4f5fcb83daa2622544991c1f80bf2ac63abd599c4efc74ab1fd103250efbffde25898ea50e159ac086fb60b4ef24f2972ec72cdd2bfffe4859f7c0fb0c3c0dff8508a86c38c4147226aa220980db66f7d9fba2ed8fbe370bbd455c6ab737b93754e165e15338f19747a48ae8e74af6c2bb2895cef97167dff99684376ccfacf4c0c7737dcd848e5ab04b57911c478cf02680c12926cde85c4960a554a40f6e94173338c980b70f09e2eeacdcc760db42d3f036cd8f069f514e4d0ef89e5e7072f4597a8c4374ab1e0e62564faedda9888be18907cba05609b179ab7dc85a7e75a6a623bb8d2f6941b8f6f50b34f04ef4d98b1cb6bc33d8924bad12b20cf685b22a581d1e60dd47a37ba3051a0281e51236c5a06c67164da27aea9d746b1834165e53442caf6d91553e9415afd3490d1352c4a3ee2feed34072a39d9e3645399d58d89d0ba2ca0be15c73915afb7824ba545946f7647cd7d394179f0c40f65e60b201d7c0a7fba36274fad173750570a91c11087170d0283db907e639d6c2bb2b3afba6056aad79886d81bbf608f063a46e68f37e39b2d6c25f0bfa1840802e5faff14ff34c35c0874d0fc4c0e352ae4899d4903efb57bc1c4e5d157813427858ba6d428274bf0e523eb98ca4528410ef4e252a445ae395ee116eb20787d45abd733607cf417bc749aff3ee8e131c38022b163b24c7c961608a57909a84712e4287e9195a085fd39b3e869eb349a99857ea49db0cca5fc10b3f9cd9e74fe23ca66cb2f67002b42b2bc97aaf0c2935bd	http://127.0.0.1:29785	{1}	34	21	2027-01-02 09:09:20.877+00	2027-01-02 09:15:24.262+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.268Z", "settings_saved_at": "2027-01-02T09:15:24.268Z"}	\N	\N	\N	\N
01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052646102f0d0fe3676e305ca452bc8f8c7f65591e335666030d80950d5412c1c4f899c35d383c041e57ece0b619c2f71737d4d32987a55db2da795c0b367933901e7e0cbca87738e17f9f7498a994531f7fa8219634536be79306b9096f0b2d27848ce0ed5847ea39c60e5d56ab8854bff89b672cf84cffeeeaaa34db4f06b79c0ad153259e75697ad0dd8f3ba7ce5f96ff7ac01cd9f0b1c1d25906bce43a6f26230e87bf7fe5ae11a805e26b258be4bffca912c6d7e79819c2c1662fab58cc28eee277eecf97deba462d0e054149a38a61124cd	\N	{1}	37	37	2027-01-02 09:15:24.844+00	2027-01-02 09:15:24.844+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.848Z", "settings_saved_at": "2027-01-02T09:15:24.848Z"}	\N	\N	\N	\N
01a2d5ae-af54-770d-aae2-03564bf6f092	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	stripe	stripe	0.2.0	t	{}	\\x011fc6605249d1e48991d002f03afeb64935efb08532b808306f976918bf8a6ded416793740f3c5be441865df2bf3ca0e60e049eeef37edfc47d855aea753cb0305b85d23a264ad5430b3b94182aa7aaceb7862c0c5667f0b82bcff8555b075ffae7f7b77ae4ba111d880ed3e81dfa7d32b593d056ae6f1b33308e2f8685d4333142951bafb18299512dead24d32001c8019f7086b7ad8c7cc0be24a9181394db06e0019affc02d5c5f0ea279ac665a3dcc6547b2e32997d7e607702c76e6abb4f119a23e08a15003151447714e3dcbe3f5a66a6e5648889f51c04a55c27d1967fb8031ef82bbc40c8ba8ff5f1cc8dc9ff1c4f96e8a8948f84fc4ec0e16fbdf277f706fe475b9a823c0dc7e35ddfeb691a9c583391fdc06b867dcf16951d2912bbfae185fc0a860528def4a62796e79bfb2737117de6383f7da81f3831cb16e016ae1ec3ab5855f5272857170243b1df37bc4edc80519629b6752c2ef215ea71f1b9e3cc9293a02292a2102cbf5473674ac0db080fd8bc89234b1b26a9f1b91019ddc3f124af2fe83fd297cc27b88a8aecf83c22bc4067dd860e1a930d53ac85a2f935d15e49844fc9fe81ca73d5654d1c6fc1bd364274806ce213a7f8f7cdf24f370517a771d19801503fcaa82369c252a9e8666eae179369b202173e39abc113a65116a2dfb6d5d13013599e9b8c4d3bfe54a76f23a4402f05a3df2e529499a81940ded36af4e16e15ffe29d26f0230835	http://127.0.0.1:27914	{1}	38	38	2027-01-02 09:15:24.884+00	2027-01-02 09:15:24.884+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T09:15:24.891Z", "settings_saved_at": "2027-01-02T09:15:24.891Z"}	\N	\N	\N	\N
\.
COPY apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at) FROM stdin;
01a2d5a9-213d-7700-8459-1866d6cb56ae	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	\\x7df5ce12a8499cc435d89046587a002ee4b3ddf43ade375f3ffb7eac4ec09edf	\\x011fc6605242ca4e8f2b75e1e533cc826189ca483a787efc0ed643fa3cd369b3696aa01859f8bf287519a820b9877ad3879ae4b9d5d4d671876af2322727c74d7cd34331457ca5648b3a28d92a3bec893c6f2a862a66d959289026cb5b9781b83ac5047b2bbf90404bb45a2ac76ee72a4bfc65bc2f4ddc21fa2ab89c60c41e35f6833fdcee0e	2027-01-02 10:14:24.717858+00
01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	\\x9abc9407898d32662b7fc37876d129765f5eab2afc9ec69bf07055f4105d46ea	\\x011fc66052e2c3a1e05b6d85cc51eef712b8d5ebe8681b66cc865d8211a016e579c04ab913588bc963f8a2ca988753edfc213f67b81c743f486da6d2add8c547e8bfaefb6c76fb46074075e1c604888c642808c1425e4d40f8ab796fd33860cccc	2027-01-09 09:15:24.951987+00
01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	\\xe198a741d3a14838fca8f1ee6b4041a778a6cdcea00bbe42132e122546fc42d9	\\x011fc66052d0aee0cb0f72a47ee9be44677903cf69778a99c9119f0f828e0c6fa94b58ddc6f9e22a99db8d29f3cacc1f6083a37f49b5160a029fd75c9a8508f1c6afadc5c051455d43d438186e01f1808798b1c86db70e774f1708d5401f9c2e9a	2027-01-09 09:15:24.95853+00
\.
COPY apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms, body, created_at, attempt_id) FROM stdin;
01a2d5a9-2157-7065-a607-50a23739e310	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	11	\\x011fc660523c644159ef3f142d7b79932678635c5f8cbc646fb2c9461fdf18a28bcc39b57f31c9abccad896f680603dd8d328656ee0d34af7ad4549bd1ee8fa6f9554943221429bdd0185437f41dbf956f1fd4b8383d1106d0f3dccd3d419c2d0adcc0c561523ac090f19fc9cf4bcb9f8b6af909794010d24c6d4f6de2587712a6831c65eb8e1adce96e94264a254b502539d56c8a15549191e3bab6cd00d07c931dab69d3c058216b2cd65bf3501ed33f8cf1ed743a713d022a0fb7203a16617d7832213b026fc0c40c468c6c9c0ecef6997c09e4691591c9b1ffbb5ff11ca419ed1d11b6186736b892ebafd283a74926db9fe2a28e62fd77fcda4edfa7b6b723aa5e970481ab65744325b53817bf4603571502993a9f41aaee816b97175b7f01b1aa80b76188ea557d15e582c2f550170f8d0a4e1b371a24cb11da19e073d0a2926bf0f8f1da163d07689f5cc4526ed0b8d543d64de60aaacc2e996d2f5099c0ea765c670e806063ebbfab456954c280b69545a231105e4dee13978498a79dada540a9f572840c94a584afc83d73b1e54f12f442f4c5494ffb2a1ca5b2e68b84e738bacd9608f8ad0774e0b0015e9ee99cbe4c67fb0dd6783f18cd035b459166ef62030264686072327493f118a416f68256dbae08d861725cc9ce89ef252ede18ac2b5a738a77cfca62856d650f16742e6a28c644c746662fe17bf4cd522b8086576d7d65a9816311dc0ac4b22d79f554478ad08e6de8f61afe7a6e9661982aba9b1af7cffc91f93f96f85ddff3272103582b21fe5dfd4058cbf4fad4a480f0816b896e23a0aabf7b658d3309b024648ebf2daa06891cb031d36ef7df297b30e6ab69f8bdea100a0ae814076118110feff0397a0c69b9fb69270612876719e57c53a9c7484a18acd37b73379442651d67419c170fa26057c8fa0e14d6170b0c0add4765801d4bb86bd5f9cbcea8853680358a686f606088c2566a749249ae2764927440e85070182472772d3480e726d5e350b04b51cec9627d3cfbffc2f849b647a54c3722f3165a70f5b1f6bd6f277d16cbe35e16fe2259d45a3ba7c77b144a6f4c5fe270c6bec502112fea59fd6287bae423b5aa00e9f3da120ac7ec403fb332a67bbe88dbaf0271aedc81d23d4e86a20499e3af87b458266da5a357a6c098e4a85492e94423f9e50ef262e0678dc9e6df2b07cb4ce74d6993f8d60b58ff8cdb7358a84254326315d21acd9bbe8cbbebe2be77cf23454a63fb56ab9554d83158f4b2c971e606f30527a96b4013df0ab745689ea97d1d84e38892725ee495f041fde60fe92c90e68d098717c0824ab99adf08ce4a86ee8a53fb7784ee014e15d412296cefca2890ae050b3e8dd5430950e4aeb3b78714b4a7e6b717f08e7841972c685daf661ca710163071f684c1df662d0a1f1fcd083258bcbdf80d48c960761205385bcada89b8e1b559a61374733a74f6ee4f8ea602a3405f2e949edaab71e3adfe759f358e74c4629369acfe43024c6a8d53a23627	2027-01-02 09:09:20.855+00	\N
01a2d5a9-216a-7596-9a75-9cd0a27b3e1b	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-215a-761a-95d3-438bb3a4941b	\N	conekta	0.2.0	register_webhook	ok	1	\\x011fc66052cda7997a39a54831e2dd161f766dbcde7dcb318c9ffb28c7f3b6d4e0eafc655326f3bce0e6c90a85a0b752d70d66a37cc77d6758e7ca23b8a86861f331c7d55bbf096b728c68519817e3c5c973e7826d50ef37933de27d6de87548b9c795dd3981a0fb12664f5b60e823da3b15b529060d428aaf713fdfb66521e62c6058730f6294acf18814885a3010dc34d84c37a9bd3d598376223edd4cc1fc805341fe553b4f203c59deadeabc1e43ec9a014c463d518a2915850ac2262caf49f2bbc1d23b8497398b969c7e533b8f6ffc970def7d61f4971403d021631aa61a512098fca081d2ddf38d8be30832318db4ec182b01da1b466d0dfbb3157369502a775d2f27494cd9f5edfeee6a04efec1366cd0ab98fafd0fe9ad8b67bb5114a55c6b81a82577fd310f31480aa25e30475602aae92685d8c081c581cccae06ed3ae5a4b39bd97ffe982c910e2e8ca8576030388222f4e12d206a771ce7665d2a90eb4794c435717e818cc453851466359506d82b54b688abb0b311c8dd9e1de72f162dce24dfced7a85eb979ed6d2c9a7737a5acc2e014f7fc302d8170db2697142d9fa126c673c561d35e9725fe295d503c3d87d092ded30e64ce42b2f20fceb6d5700c5cbb838e4ec3998a11f1ad2fc44afd6d912d2a96ba3efe46c57788ede2d4c03248df92f9dc358c32d042fda0f23703ed609d7760ae8bd4a88ec143659146c59fb9096699c8952a8dfe1d280f600d24e429740161fa65dd5b3e70d810530f87e06cab434d29567fa402a5834ac572d6cdac32e3c2b4da2b9df3e262792fd36cfe35de76564819bb786642719b93cb8c9599b0d85d72d22617c94a1e69b11885b9619713ecab355edab82458093f5c7c3c621272ea9700b76d6bb7331d9cbf33e833d663525d0d7218770f263b24242ad37bf986f17aa53c8213629558cb9d4638ffa9bb661d5cb0eed1f898f97ff17b6b2b418d72ff203f0f3421a67a42b9097325ce9dcfa1ece874c930ff3835afa24897815b510fb60a13000eb982fef3039e032b67ade23845bc034c18e17057b808a3b85ceea8acf48e29322af84a32886fdd6e66d899995af2de03b8a0c3526be42401f083d8ea9541cf014b	2027-01-02 09:09:20.874+00	\N
01a2d5ae-acd4-77cf-ac74-4ede9e8aadf5	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	11	\\x011fc660525199a3d4b4b105a0a31b7aaa9bd8609b1ec3869253c7069fbf47c51103f2c53f5698c0c8849acc9a05d90f7fb9be22f03e5de3179ce3eabbe35ba95fb9525569472c7b06ab06ec565397f6dadd783290a389f001a5f845ed2da83f2d0b79e3cf44e27a36feebeba3d7aca888f5f05a8d6654691500f59f1eb19a4f84415e63f3fea585fe46a7acaf44dd94addc77e7bc51e2bd59cfc4b18b3c0c22699d76442ca824a1f8aeb039b6df2b5239680d12bc7bc4963d4d89749d258c5b0ea9bf475addd74f0ec75e3acf838b34e2bc2d2ca149abc61984c7514f1008231ebb0d88f81aec70682c71640601baebd794500b4d1dd6c67645a9a432d452094ae04edb3c72320e431ba01e8b9218df07974f5e9f67a4c1da7787af6b243ac49dff094422e41b7ba58229147101cea4c566e9d1fb78ec3995b9e1e65210c0f9a85a6af14b8491bad024b65d23b9693557b998fde8b39704752daeb7e058ca621d59ab345193536a77d19c29cd7ae9bc8b7bf58794012ef45ceac87e374ea45f57666a0109f5d34495f989ca7bcab867234c007d00040c34133c51d4f247abb3ba018601e8571ec0ed4bea11d4ffe4a9ac8a2dfc1178907f657abb8f45cf8d072539dac42786f03ff6c0b655c06670697ffa5b8df496c3657548687300bfc02c41124f7348c9c43542ba351ca82081b19402efd18bae1021a5d808563f066207e5065d798962ae0a57d579f85d60d8bf287b28f97700e27a3478601705dba9f7d0a0b6e86ab29f83dbc5123b03aaa4bbf6f3c051c023a84ce9f4e90ac819325a05e2545f0ea7a7a4bd9202ac8c25983dc52be7b5809413fb3fd819d8a9363e9529e19c020763d06fd67e70314c2872e73830820634a4142aa362f9563df9f273cfc8ae73ab4814b59dc7334d036005360460954e463f0c6910f7614b938c2de37539db58fdda501bda42837887169746e4509faef1f3f41b923b49083f801bb418ef893bfb3979754915e62178a4f8dc0410d7157049ff208051507ec2f2fa0085b51034718997f968f085b34bd2ca10cfaaefcc47a8951df5cdc1aa1d3ddbb339ced721068c8f7bda6e56548612e5b68c2105f15e63bc2f97c0615971b44ad7815e2ea4ffbbaa811bbcc640f7325c212b3d8a6ba87c021fa327901dc4a56adfd8735889f8c1245c3e6b8a422be85d6494830d6af9caf3736891ee0c2f2018f07b4ce971f0a7fdc11c7930b6b80b16b2e72c90682b357404626bdd1dce2c294354d37520b0125d216cf70fc57c94a2af6b6074680a37b7b516289485e7991e1fefe7bf3a994319062ac6011c5fed25727b75b71d9cb5afaf3e2121039a80ebac79b4e3a0e1309743d6ff7f66385466a9c4dc316a427b42d05eda03fb679a3482a184e57aa6b42ed2eaa542cb3344b6fbb341e0d71bae304fcc1ca72cd4bfc808706a0dff37287d8a9b4036345300e99379e2653d4d34d2a1691012042d3b1c739eebd1df40601c33dead1c6a1aea08745400c0393edf767e35ee28	2027-01-02 09:15:24.244+00	\N
01a2d5ae-ace3-756a-9fd3-d0170d3a6e9a	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-215a-761a-95d3-438bb3a4941b	\N	conekta	0.2.0	register_webhook	ok	1	\\x011fc660527f6b8a4f559d7f584c07e35bb948d2654d1b620360015409ebf1e4e1d176610741638f41cb9fd545cc6eef0630e999b97eaf99d725cddd7ca10a35c46134bf06e5c94c91588e0d8c246e6acc452eb0d62062dd3f38e01342e4a662fb7a7b4fcbd8d8f3b0b33fd794e7d5503875842eec5d228aae7f1cea5810e1157c2e06ce956fb5ebd74a20e3bcb240d9482664bcf8057b9a6ec7ec62513a9f2da9b65a82f7505592a23fff5a26630c6cfc37e8f9e8dffe0eb64f153a9caa6d6f11dfaa3bcc1efaebb817a693051ba30e74290cf98ab2b01f1a49513e9f07a7512c83071439d735806dfbdf466e3ba9ac0b4ea13a3e21af4b487503c0bf2b8c8e54a4e5826b7137b64b4709630fc92a2f980b4f55d8d278723cf6edb24e81116d1366e53e4147d6b6290a47ae7cd9bd6aee67d134e6b300142c8b82ad83c62cb933e13b57019149a859ac4f5912aba32e67a9d4e1e0d07532d259747c95ab704521c3feef364b6bf1fb8ad095bd14fc11a7b93720040724b6a8316aca8b2e22effea393c5e855632968c9e5254c457d38f6743947c10d459858e4e1da8c6c0c5b7f5b57b4e688a1a7a8dfdf6be9dda5855edb8c2e09c40ec312bf750ebf1bd4301ef2d23947d2a5edf5239c3bb43c119954607b206006db4453239ee686bfd389a343b35ba99fb3997cdb742c4e5b4aba64b1577f28ae4a230b81903ec7eb7b6f5a652c6cad050b2e5c1d4413d1a6ab9be4722a85fcaf3ae6bd0be0f518e4b59b23ad01e90cc240d7030b9576f63897e871202b61412a865c074ee32f357482a08a25742a5d38f465246b508a8b124fc9efb3e09a1e1acb3b9d6a185f8ace41aa4510cb739a9da657a1185fc11ec3d09c704aead8e853ab127c30e0e0d4b053fd596d6de75f7ca8a0573407e004377d3b8a5ffcb74cee926833057c4fcfddfe6ba4b02ff781fd432b6fb5256ded253a50a2e3dc79dd674fb742d113b97b01484ee59718e68b442f75ea2e539f5235125899558a061f09127e7aa36e75874e61b8724576be9add5ed4e3ce5609fb0d1ed54ef3c48ca282ccedc2b6419e98351dcf238bbe3cc295b9cef8ecf51d2be4d9fc3427fe464e164dfa538f88aa5df9380e	2027-01-02 09:15:24.259+00	\N
01a2d5ae-aeb1-76ff-8bd5-fd868720ec0c	01a2d5a9-2062-7569-ba1b-412cb405cb62	f	01a2d5a9-213d-7700-8459-1866d6cb56ae	\N	pix	0.2.0	register_webhook	ok	12	\\x011fc660521869242459352f61e31dab0412d407ee870b45f300f791a83c4ec5e6d3abc323b1e76509cd4ea338839ecfe74bc7a5227192afb3b6d4aaae6e696a59e67a3cd65ef81456baed241f1fd7e98c9bdd5e426d354e42d47b3849ba7d577c74d86a489ab57a1997f05e40869fa79f0336848ad123d094b053b5a3d1cedcd225cae4eec88e8829fc9c9da34f46a603c94b884fce815caba2f1fc58136674f16473d623b145071ff8de086ee8d5628ebbe7df9fd0ad1d3ec40fbb536a8dabb5df725481b0b9f29a660ec49e309c95d31159b35d54b3f4917c1dad54df56bd4e97f692dd2e9c4bd628d70f00f9a71a361c751de77ac9ece41835f6978675c806a4d330f87884950588843620f26c520f495bede064b15d079db499d979811d546fb2cd9a7d50938fdd5e1aa1381ad76744466570671844a2b9271b1c1f74e2eb8bca35e62e52559840a6268ff43109e3be903e703a20df3d0b9d101c6c857aa10f1b61cbfd215ee3490b352b6348fa1c392b3ed2e3fe7a6ba21e8488210d9d4cc6aa2c7c8fbc7c842267d685fbabcb23d3c6eddd455ea62fdc69a13b90fa4e4e4a77ebefdf3c3eae2f03e2c3fc90719384b34a70c8723e35080c8be7ec2a51e560eb54e8a64de8470b3b2a62200bf3316243fe9d3cd0fb6cf957446b6b407ac8bc87e28618e1433a9f9e9d487bdf115ab764c69c9a9ab591a3c056d341c3145cdbe862e26ca96a65dff35bdfc10fe00a571f01615ed1df3c0ec8b5070a79483b38b099bf45cb414e68071ea0d54760a9c423c73863ef32a6bc9be0f9a78ac9d6566a3ff813fcecc66b0c6bc951c7b4e1a1511ebfa1f0453da22c581a21b3b4060582fb60de170e6ef7eb59c84841edd14cd28e5b9f38dea0cdee385652ac966b3bec0e2cbcc92762cd21bab2294a2e4ae63fba2bed8e7b5e6dbb20f01e420f311606ebee3f8c3820a144229fb8ca5e8c37b81b92fd73e338eb1320ad4f63bc6211aef1529b76720cba8a73281e3b849ede61b96d432914700fb717da08de9b4ec31335d5aa0f9754c049526028c5c0bf68bf3e25bf1c8194615ce5dd4126ae6ecbc14b8a8f17f7718b72f3115513d9c92bc082f2b89d2988d0dac144684bd2e76cb44a3fd5ae07613536d297a9475fc5ac6adc49808ca1b0e7ccf8759bf10a7e8b97bd6cc2267915d2a96dbce2b942c7862960911770981ad6f76b669bfc8eeee6525a756b21ab9d4f42da52263806c2009c48eb473173ebd867008fda4e3d5af0e8ab3798e756bd70de1a70e045a4c5d8983ed0607c11f98a5fd8c53cbf903379108851e9de6a582addb61e7a55c9479c8e93ea82fdd1dd0f25408dcee74ef16cffc28731d9d2198998e1fb5c56007534324c690e9180c39b5df19269adaa86522de0eecedd2fc68753a825b29e7165f2777cb616c6cd4a3917e5f68dd56493c1f4dd654943e68340461e2b3c0722c38d7846f20dbfd2dad59f4eea42b63473179338ca7a03ae54905bd652e42c393b5b850ea419e213cb6037	2027-01-02 09:15:24.721+00	\N
01a2d5ae-af89-75bb-b51c-5b935d8c4e2c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-af86-7243-8ee5-36e6f9d283f2	sandbox	0.2.0	create_payment	approved	0	\\x011fc66052d15d13b5ebd11dd95883dcc4058086e80c7946536ac1f86c497188522a4a60fc91fed774c23a040743a93ef4690e23d069e107896820c47020f6bdd5b85e9efbbe946a0a81ad8a27041f3367b3e570aaa39a3fdc76ac3326a660d0b1ae64160334c4e6b3ccf33c96466686ca3a89341fb4012fee554c2414139f6e94222e7bb6ff954da91c84e47e494072de82860ddaca8073ba63fc719b3bf73d29d1c06d4691c4daaf6184fad8b060fb32fbe265c08e2cd35823e0cd7e23c99d560426f30579b5be2cf8703c0893f4aa97ad1ab7f7eea739e515477698cffb2c44ca3e12d906330128660ec4e06af406706eb34ae82a84810434c7bebd47639f085385c627a9670517dc82d7b5877e57638a4811fafdaf57983acad8a172a86890a1c404b183603cfcab3ca37e72cea09d82841b6daca6494e7772251da9f9a11e14829d9fe1a36876312e31e365d2a73c62210d9cb0c2ded61aadb54574df1e8a596a4046eb7c25afa9276e842494898f38824e6fdd4cd6a0007ab05e81400fc28041346e892c6204ccb2c74d8b8f6b6aef439747d54a83966c67cfe6669846a411e3178fb7be8081543204b8e896e33997e5432208c767aef3374e724c5aecde4a8db9c17a52711322f23e76f5c2aec0102f79273d9c81a79b42b9f4d0f1fd0bd69455c07b2a82318544941c281970f78493fe04bc056cc00a2f37d3f80634ce5e158df16083655575f87d65098b9ee27906dc1dfda413de9053fdcdbd068274956ac0c05952855bf7d8bd113fd44d389633733068eab93672741904054de4361149a1985e203644362eae09446fd31030141d7bf3fff9c5fe8542632da666ebc35a5feb7c4a7ed97d1b0511e33993ba52a6199f	2027-01-02 09:15:24.937+00	01a2d5ae-af86-7243-8ee5-36e93cc04015
01a2d5ae-af90-7718-80ba-0d47459d81a7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-af8f-7272-b111-adbb2580244b	sandbox	0.2.0	create_payment	approved	0	\\x011fc66052c014ccfdab05aadbd00e139fac23ae8367a02559b6b6e5b01290aa51d1ef78263869b7f4e229db0e87a0c7228e5b7310e8dab1478101f35dea7adbcb816e709a37d60b53cedad6dc3c0e79ec5683870b1c4d87835b125f7961d7a26e0a01fa03121ae970cc9ae46731b73f1b08ca6572b5eda24445ab96f7b0dd6f6fefed7fa05f50c5683665440e637c4a288add84dedda5fb74ea7a42fe0b9efd6a33ebea0a5215ccb764452d966eb0d3359de35f91e9b455c4f3fa7a3512125487fb82cc83ba5f7c59a7273226f242074692028ed4740c6a06508b2815d1b44ca3978af4d3756c0e1d91d5d04c1c4fdf86c518c7792217501b842007644c22bc0095e2a98f8b23dbf02118a36ce855d761d02829bc8648d0429992b222ba109fe073a4d186c9df6770da06b4e80a088f1af75e5503924cc0368a2893ce256657b835694c20bf1d0a7eed28a50535159de330bafb9335ba8d4dcea1694ee0afd49bf186822359a630466424789d1eb61ca5f2a4cc1769fc65103d2e92183a84af5ac2542074a278af2780bb2042e1739def8189d3c74325e622907dc92ff09c51f0de24e1c9f9770c40bceb22d46819300959536979785ce2c300b0704600a0377f3c66baff5d1478d9202bc4cd8f611bbac27c01a8fe7453275eee18ad8b24397bb1deee36b10d1a59c885a32d8db01691b74f52c01b6d233c2734ffda3057cb970ca1be4d3bc914d5344045fb1ba78cf6ce2b2c4d73f9aecfbff9669024f2cd43d9556455df502943e64232a4a792aaa15e973aa19dcc210fd468c35ff3cdf011dc13d46adfd58c86eb00b2d9995542c3df8ff005c99d6bbe7427	2027-01-02 09:15:24.944+00	01a2d5ae-af8f-7272-b111-adbe0107c795
01a2d5ae-af99-752b-967c-21bcdd9de0d0	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-af96-7698-bd9d-4715c4661e7d	sandbox	0.2.0	create_payment	unknown	1	\\x011fc66052cc720a17a90c84559a82c862e4b52798453e9c5c9333526797ebedfe3275712ab15e0cbf6d2e4312199fac382d4af71b36d44d9adfd4feb4bbfdfb4d38bdb6af4750a8982437299c5794d9643404cbd6a1b4083259e3796e9ae848f1cb84c9c5a2084c1aa0377d827d59580bd57e4e940c6f39b481dcea09b3c31aa15067d916b50391be431eea82a070a2c8713e6f24a4e4825c694efedf6575c18d9d348da849cca7c118e624bbc6436948801d7ae69a066810d7e4eb02964390c96a4492b4a55fe88b17d2732b2fabb0aebe6979a422675985d8623738d41611a1379ae6278c578c966057b2d9821b635112f9442fdb473e526a647cf8bfc5adc34dbf913f1baa231d34e7a99fc5e7cab9937ac628c5016b7e55f76cae8313a9e532f4e7773561a66c2b9402f74b92b1c92634fc79cb573eb36a0736e9d07751a20db16f920eabaa524cae2c9f0ff7e668383073deee5f925ee7905684df196236efac3f82f129ef1bcdc4d0066ddd6cca919d7c2dc97c017ca9628e4f600d8937a359ba51a22520576d15fd75a529b230d3350d77fc44afb8c540e277875034138f5749d5f745f60e5eec5ec606edbe1e45e0ebd76e8f61535e16f50014d1a1fe2ea67a12071f4248b45fda95d3c10412105518807e194b359b48bdd454b0ce1c51ee2a963e9f40460e7a32fe08692800fdbec727feee96396659f92b1c68e4faaea61daedc157640bee51aadf37fec27ff73e05f0e46c0c8f53bb86cfe578f661627a69bcf9f48cff3c1c9d0a1dc371fe20437d8c7dc31c8eff28830572d731f27be599ca18d03f418c15b	2027-01-02 09:15:24.953+00	01a2d5ae-af96-7698-bd9d-47186b704b0d
01a2d5ae-afa0-72f7-8ead-17c91dadd542	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-af9c-727f-b91b-309c4a729f70	sandbox	0.2.0	create_payment	unknown	2	\\x011fc66052e6cbd1e8edaa1bc2c24bad70fc3014e908da68ca088ae1ea36ff9a1064eac31f24544634682598d69dfd4eefae3099987f4813db9a5b5ef6c32e1746e597f2f296929fabdb8a1c11c1c5309f66d4cd27878848f97933a7e4f9a321c865643dfc3251a40e9841463fd1908735ed68026d393d6a0d78bd1c5c742a923401de9c80085a31de06311802ce5052cfcd03468109813475d2537d1613521445277285cb45f498bd54ca7f41d490da7f689514b5b411a3091781af7cdc4bb5f282682de54806b7a71d954839d5bed1e6f6c04cc35b009aa0df898b1a430d86931dcbece69a0caa94f092a4a8eb968291f43b83daf9732c7192d58d442c4edaae4697f9e495d9aaa9ec7eb2efbe6ae3090320a6b6ce6c5b214bfcd628cc3be96cae228f6fcb0637d559a18f274ce9e8c9cbeae412cc91d742e731b0e11f0dff9ef013b280db35996cf82443630ea5f1ec9f3e89ada08c39424f692bfe18f7c8ded0c4b0326879acce57baee2142b198f6df0f48ade5932808618c94112180ddf6f955092aa7730edc4e960bb36e476c10eb85ab03fdef39fbbc2f2b0a886958cee0381899b0d43487f0c0c81853cfeee40c149a1194855e467fe17a8f2a686ef05221ed30354026cf8f04edec4fff5ce453cf22b3656c11593743e1cad9d797bad38753e7aea3338e76011034800a4a1fa55d522ceb439bc98c20940a89b16179464c46396e1eb0e23cccbac62bdf9eedd489aef6e5a9c08dd42ab73579b65b98558d77e0d76345451969ec5419a6bf044d86488ffa980e9c64c78916884c42644bbb	2027-01-02 09:15:24.96+00	01a2d5ae-af9c-727f-b91b-309f3f2003f5
01a2d5ae-afb1-76d3-b03f-db5ef26f4196	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af54-770d-aae2-03564bf6f092	01a2d5ae-afae-7303-a6b3-dd2c908f1f14	stripe	0.2.0	create_payment	unknown	0	\\x011fc66052873e2e8faebd97750b29791eb54cd40ee1d50cf0a76ffa672e560620011148018c90e5d18e5d67b920309c374e5d50545af9b57d3a32f5abc1d4581ca62a52f8b1fa901defe95399cc36f5c80a0454bfc81b34de893fdfe5376c663cbd59be8bb936cfbf420a9bae469b194d296501b64ac78289c3ac59a1d568c945fde2dcc6d9331b00ae40d4d628ac74c09e400b16a15bd84d80f0f50e074c032b528ea25b7cd7dea1b529c026039c86aa2fe692605ec48a1876d21c4f7eb10d97e8be67c19a83499fcea7a7c08db778af7064f45d5bfe4febd43aa9af80c8ac3443974b7b8e69ba172e21782f396502b93e89501e30c146d7b69c5fc038ce17e63cb592c49d5a21f206174f2be45d60ec0064d034a440b6839593b4ba998ef27b35559af1b7a91bd15078bb872cab227fb35717d791b7e9d6489ecea48838d6df1fce728d6a2c964ce5df788ca71cd9ed6c65a96cdff618969d193ce21e34aae0acfe7c56ccb8f2b9d3b65543c50f86e693be1da54494f0a402806f39be797cc27cab1db2958b39338e993bcc582ecb37ca160b313783a7c16cf0bbf1bca91c6e08a9e2a5ad529e4b4f8dfeaaa944be98bb3fdde20694dd3b5820c1082acbcddc7a1db01292e84cb03c9a4d36943bf0be2efdf593c638ca9c611e7cb576a7882137cdb5b29644dd4676f7444390f5c2f9eaed9a2cbd35fd565c70313074c9c38f9f4d085d6391b9391b1ca846bf75a5e78eb5801ff2c7d855129ff4c6bf6b5c065540f4268ed988ee4e2d01aa1e01cc6c081836150eef19010e878adc4b7567b790b88c33155c606467184b3718c235bcef8b787c3271dd5cfaddae3a3624a701c8d93cf55bdd5c6866b5acb6ac13bb38b43fa04aadf11d4bb3f827afd964a1de57c5add8bf5606213b7216754ec5037c4e6a268700f4251dc685587503564e0c7dc64e319595dd6be23d720f6ae360ab272cbaa24fd13ebcd51fadc50d4a617fa9c072171a37d9d47a5f1050c27ef16e098b7cd334d740bc9a4ce192fb90d9afab871b3da410f1fc8673462e8f13e0945209399b03999baaec4cecba8fc2a9d604ec13c6f76db160ffab6afe379b6e668a80c26ceab2a9395dff24aa679c80a377750e2d428d6072131612b468f695cba9df44f806f2cb962648e227eb59a78f0929765956fe286163caf0f50aa3469267a95698163775d4fdf73531519dc6c4dbf04da98408c73cbcdf16bf2b72b5c731e7c6d42ff6abef954742de9fb3c0c2354a5e5fc58bcaf6b773986b3c6be31b000465beac2417ad4018ded58290d6622780a9721d55da0631c05b79ff39f865a639ec2a027adeddd081d055d7ebc1273154e0879e88174ba608ddaae7ddf7a01af5da41396eb71ef8aa55ca2350d668c70126aeae34946ede38588d2def645e27d1e735568114af607a8c17e464732cea1b4877101771002922d8ed64524944daf2bad368400700b2a93bc10125b6789b58366e467be9b9ee5d3c2c07c0ccb096568ce711109eec672e7d5a86378a2e9f6cc21cca5aaee2a2f788336ccfc24d83cb	2027-01-02 09:15:24.977+00	01a2d5ae-afaf-73b4-acb0-4f7a60ba7618
01a2d5ae-b250-761a-82f9-375a2f87512c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b249-7276-b0ab-cf75f993346f	sandbox	0.2.0	create_payment	unavailable	0	\\x011fc660524c2d24ef080637dec14719c560f3318a36dbc02ca6867cdb0416fa7d7004af861d8b47e7252ee4022b5ba068e8032612d6186c4f65f25d8ac882719f568a47debe52d35167ba5bdcee04e1d56231d632f7ad046c6b4780f250dcd5a41dd7bb3760b794944c51f377e46ca618a09987c5470d7ddc8bc493bc9b8d42dc16214a06a5224049f6dfb092cda0984bb7ddf35bf1c0e76faa60ecf38495d6df43100239f6e55153b0164f17d50930940a7692730784f2a12e738ba26a6ad2af40e4d8d0881af17ef6f91dc6462fed8eff980b85c9e1374fe8c1ad6b822b3ebf02d753fa4c5b01f5af703f4ec4b37e3ff1b5b2420f93682b7be27adb82556d32dfa439032fdf4b7bef053ec53fe895fa636f5af486fb325cc0dd51fab8c0eeba8c8208d81ddc4b55208e885f17c778943be02a8967446491042d3852858b9f501fda96b3ba8940ae51293af08dedcba861b466282076a5b1dbf82768725bb06c8869be05d54809dcd508fb605829b9c3ec45993018c74934ae507d2762dda729c2bcdafb344ff324b72f434ad33a6a8d5f1d6dc3b2dbc933b618dba37fd7733dd74ae279f4841b4e04c263d2ec750dca1ca353d73469f1d4ef98b4751839017c369faa9dca83d6d8dc1fe69d44ef78749b3d27510cd43fdd8f4af54769dc50db8da7101b15f051a85148caf64fd6d7529ab9143ee6f79aa82e894bef46c98da585ff45f7af3e2ff9e2df6c51d3b775bfb7c5e0dabca4a0dcd857ffa971c105dd6d4793ce95d3558e57f09933c696a0b43bba29f4dc7e91bd8a1e40829d32b06a6242b8347b7433534d1ad001838b1cdadb89d78a53	2027-01-02 09:15:25.648+00	01a2d5ae-b24e-7023-9b9a-e9ea33235bd9
01a2d5ae-b255-7448-9804-891a8802a880	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b253-7139-8132-281aba1ec038	sandbox	0.2.0	create_payment	ok	0	\\x011fc660525f0d055312050c5a0f11b841acc9650f425cc846e914d8319ade530f37f772d54a6a3971a904e01ce76b8520817caa1e61370b59ff405e68909594584d6e9f70af144884382b180449e033158f7a484e74e1c0ed39f560996ed7da10bff70bfb43a7163802a6f43ea6e3d7c4f5e79896f65d5c64acbf872bc97b8f971112f469a3cbfa398b55d2053a683c1095c9cfeeb5e0a7ac44a9e8369c15c84437f80b42940f3623b543a17b4c656c81353c31aa69d2a936aeae3d1b3225841cb01b471c629bf8bbb5dadef818c4e6510810c8eff05b5c451eb047eeca0b56829519ef2864c4d61df1bc9ea7694bb892f6a0a3d7e41bd28cc1b998101c21316d5e8d7b67a81f2f94edc58a8a0deeb1bbc207cdc231944e2e47ae63a02d846dbc33cc5c7be927b6d29f4daab45368418df521c76680a4bb2535240a07516e6f9cc8a729419ea00253113f81f83810c848228e8eaede950acfbc0deea9495763cefc8befc20c8ad0240a0b0b6f85b75076929e8c3e7bb3e0d982fe7f55728182e547315254376b8b820e438a3dd520f176af55bd3a1ea39e21e0f5e81a0ef031b81d9dd5f902bd6f49c3eb62f386bc6fc27a42057fb36afe2a627373c9af97167752fd1f85488f7833c3a6dc49ae48fb58b3f69bfe2cc26d6391c633134c241de4f3ea21304d63c48bd254fefbd686d0d2ea32514af003e2bab230614c66d15606215a02db49307d5c2c62db9eb383dc19633dcfa7e90fdc2bc37dae9b0e05a9b6efbc4992f05421f738b9214a4b941f4e8dab64ddccc873e7298c3dfce7c5d0190177be4f5ee8c75d3b035ac7f7cc32c26dc612bc581c9538e47f393629574260aaa7a1c733a5a0b95ad0c088a9f721db76105172c02fbb15173856c56570b17c7af6a4798a0f9b	2027-01-02 09:15:25.653+00	01a2d5ae-b253-7139-8132-281dc4ba304c
01a2d5ae-b25a-7550-9d37-0bb0aba1133c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b258-7509-9386-72acd4c5adb9	sandbox	0.2.0	create_payment	ok	0	\\x011fc66052bbb60d7a3fc17668f1fe2ec525ac2330df4ed11517b68fd8bda863c8cf4206fd6ce0d916afe3a231075389565f8c34fc37ca78bc10e7521d1e75b393c439704a4bd615d1e910b3a8c36433c0f09bf222e2b3db40a74fc0e37c481eebd5d0ef725432172ffa301ec0e3aec20d457db2d370a3769ecfc984140a627105d9569f4e95952e58b731b7b60758e2659cec25e107d1f60c1b0dd9af3b4b67994985a06735098930f17e48b0b22050321c208a981de2c8735f3719621be5612f9b311fea8ec763231f06973e20462cb2485aecf2589790b0b83ffdabd36c7c37a943d94517296912deca775c7d8478053aee33bbf992438485059d9c726f8dacf8a4042694f9db13fb79d4bc085e3d42d3690dea0251f92a907b321ab134d8d916bc5c7b333f2e1e14e5d092c3fa79c3c5cec79b3f8e2ab0d478661472ee52f40e222ebf38ba5902fa6538883bf71c020c7a1ef3e98497801673f77176c5bb3456921c762c121c40b1cedb3cc9a66c4e16127b3d20e747d1f43b4ac0f41bae64d5fee86ea1721b6514c25fa0a6e56e9b22dfd1f83eecf6f5cd57a8ebcd93621c157858dd1643ec52292292188261689d48aa8c497406de19fbfcca6faa489673b8b66d97a92e0b7b21ad3197fb5ff708113099f9c59939967ce9825014f3b7cd7decc8f2ac6c5a9018724bfea6a500adc1ae9e743a27f67c99101726ebda21c8fdb1fc43bae1f220c8005b3f9b4bc1c4466fb0031bbc840e952fe7fd8819fb7e74fa702ab6afca86c16fdc196c7e8a43626e0e10dd6087f858c8cc748a50da947629cbcec1fa8c915eea136abe532104655c676e605e	2027-01-02 09:15:25.658+00	01a2d5ae-b258-7509-9386-72afecf27b1a
01a2d5ae-b273-7486-b7a5-bb399136c732	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	verify_webhook	ok	1	\\x011fc6605245202a583dfc8d3854ef80c2fbd0f893997f7443dd35e27281af024ae06712a335122651a07e38cbcef15855144df1b9c12e0df815eb75c8883743b697c3faecd1e269a7c47fd5125c815992eb822c8aa686f5a3806f582acedb75eddc53ff4bbc49d449859b9985fd017be83e8a46a875b36b7abc40921683dd892a221e1466b62b95ba8dd5cb6f9bf1dd4bb0a39f9af1df511b4ef2fc44a58024f044852465aa4353cb82811702d11f4e7167f7437cc129ca5a282930cb78c760d1c2007d4d26d21eef59a5dd09fc2d25d39e7a86f3247fc489117036c0732ed45116011e32024e89810b9d2b26cee197c8c821a9c5a15aa154b43fa5660d0409374b4e48b8136e1ceb1ebf725b0e7075d5ebedef9b2044c8b0f70251356029b14fe95b2e9919e87d8729f78217e6a623a0d72ac8633fe8a8fce86a1d0466a482d93b79106b70a5653ae7716e28397da879fe498b939deb3b5a855022e49de573f058852f9cdfe57f4a05f1a9bf400f9c2421c6dcd0e530a02d7317c1a59c8b6d7215a93035435dadc03bbe3b5267c5bfa6772905e51ede5b4300c94cf74ade2b56e3dcd49266001a3c0f5dab3ce3e71cdce2cfaa4b41bf583d82a6900b8e16ecdb368e47194cb6ce4476555fa4fb61e044b2a6b1380dd2f1e7ac88c87a076d9441db474a2ba7dce1fee6a9808cc69b659501a7b186f209897713da717100d223c25369926b92039742946059ce2c06cff5c33966e0c5537c37ee767cd75b2de8fdb4244379e19615687d60be8c1e429bb161d50a7705e2ab735366746746d18ab841beb034ea365f715af4ded018049cc66cd8dac1e89db54c0a3240d3e8ea7f45d7ab8df8308b0b26fe5077f6bb99e5816754f6b06a4f1db1321e6f6eed9371f973ab6da8f7f12bcd85c9055cdf9101d8d6f3cdbaf823a54ebe380028b9da508b82433ce5d364e4c7aa1039e06d4c8c7c9d52c4128368a30f6ee50c13c4e5e08c2e5a9c8aa4e7460e5af6169ce924f82ada0935f09b3f04ae41ef6ceb5effd47859205fdf4fcecb929bfb720835847a722184100bb94a7c63d11a141acc5bb343cd79ffda8c53317280a2dae07f9d97fbd4c2360b847726a1ed9348a62a36b8c43a732e0a4ba70ccf28c869dba3db2a30296056b5e9b4a1b0148570268f9702c55040ecffea529fa72332086008c840cadca9ffb393e4671264141d73f5f9fa2bd050b6ee97ebb69a7b4cfc4e14572a93287c626a0532411e909364878ae71bbf92010b14d56f17a51332d563c3f49b61f1ce71f71c90a834f52e65db44d63773dfb5cc1dc414022f7cf2db5d81ed3299f596f2c5a431f59360763016974c684c3d38a337d37fdfe44066dc3961ec115bd2086c53	2027-01-02 09:15:25.683+00	\N
01a2d5ae-b276-70af-9863-532a4838cefb	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	resolve_webhook	ok	0	\\x011fc66052974d388c8e5db9233f3bcf5d2cb5c397ddc1eb99ebbada820af626f54e6c4c3374d6c1e562d8b0db006af62d4f1c8813454d561facbd602c507e271afb1138a37ce4b6318c91a08f091ed93ef7b4cdcf61b4f7626c8816244307f6e8d805fa816bbc04665640f4d87f3ddcce3f48d759e2180b80e6cd014086002876ed3b537bc78a535de4f445862c1137fcca0974b914e6d6f6bdd1a8cc0bf6db14f4caa4bec7812b89f5b5697233758eb966556442b3cbc3226011fddc1d1984bd7d567efb7f2da3233372073d5753552151ad03379e0ad71fdf6c3f94aaeb6c23d21b0680507e024975c27cc554ab9e801a41c10fbdb04a9b9fad94ad4383b426b3da0b4017f78254705a40f39adbc4bf5b9bf7386516aeb6500ba244765838b6dea93319e7a3458d95d54c3e3fe0d46fa2acc4e30af6a05f972b96eda95288f2c04549a35d1abaf0aef9db6e51f00956aa55b742cd5051e391c461796f62ccd66b4553c3830dbaa26e89811791cd56a7f709eccd3b74b4575143ea5f31ebb6a13cec8efcc485a001bb6c31b20503cd4b9df751bd8acb0eadb9f9717852930c0e5f63d6de80ae9c6d4c69a2d681efaaccb9bc2828f2b42455b8d9e155ea9a17aa958f7315cc202bc633698bbe3cc349c53a78d875b4c63538fc0297627f65f39414a12bddd735290c234f511747b803db984c95a58bd1638f8ddb29e2c12a7c2dd0965701b601b163c8e23301afca786fd92110e679c3840739f7a264afa67139331dcbf23d3b0721c6cf974855d90e65dedd4c2a0094db2e9bde5fe8c5ef0b3f50d2d504c13bbc5bddba9c21dc8b48c144faa3e958ff5f2c64132223d3af219504cdb2285e3a531d1a70a99296014d1a868988699584c8a83890a7cc93ab8e7ce765fba6da940fc93ec0dbb26cbca8440bd19b71558a0f676eb5e37ab665ccaebd6d759fdeb4629cd3246ff9d2125b7e9eda173122f2929c2fe265408a3e17ca6a0a8e32117260c1147869c0cee06114da749a7d5977d0a465f69c5fbfcce3f2843c1c490aac3994372803637413adb672f739a6a89061da2a26f91ddc55820d1fa26e86ca9b36f6063c0a4bd16b71fdedc48e9354b6138ece4899ce9c89f4972830e3a90d9ecfc2444824a8c4b0791a4695f46222cece04007d118981ce3dcb42c173388ef178073b508562dbe21ce84f92	2027-01-02 09:15:25.686+00	\N
01a2d5ae-b294-744d-8d9e-31945347f61d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b292-7007-b20f-d3e03d4877e9	sandbox	0.2.0	create_payment	ok	0	\\x011fc6605255cd66728494e649d95c24018ba975f0d2f158c91ff39f5c8c474505c5c82a0b0b869d7924b4ae6d4f7b171578fd723ddc8d16ce5909a04f2b62e0690053e236f6da65d0bab3110beb37b9a1ae5834bc94417053932f570178e4d11ec1a44f74d446fe74363241b9f084525df3156d84c7e814630bb2a9de07754edf6e990f8b812f424f26477e053f4b538b297295f191002bc7100254779b61de519b2d787bb061014391f6efb3f1f9c945b378632f36979db960e8da85da1f48ea13792da01bcbeead289b4785ecddbf24385288927c1561b5cb88a67fa028de565e1292b5a5f76396f3e0325763c37145881ce6f74fc18f23b5bd8db70e80e0d2fea60eafe6578c3b8b4e699ea187de80c2e3286c3489990e527f6b060f392687176a4110e96c40dc7cfd31eca7880fd68b2d100a028cae013273b9309b6e88cd307c9f11d448e0ccecb656c2d8c6d5b9fd3239b24a7ed0ba8a25fb4857879e892032fc36b9304f3f38b026ddcb188f17f88b74a47e8805b9385c5aa647032d81844a1ad1a60641a6b4eeb5d120c8c6b490f748a7ee144552a00092d76ab8eae129075ba8d697d63bcce0eca9be4c32583e077a646287ba87f20c9f800ff7b2d1d75324f750ccb45a3fb86c6649265e10ef4f56ce163ea4a27761dcc7c0d4cd9c33ff85bcef62fcafab00a1a818f4f3d7b0d73ede0e99c9d3c1015a8e804868f6ca63740da76eba135e0453fc1f68e95eb3f8c2fe2e50d73b9b1ebc83f45df4ab427c1c740334265eec75f1c40ce8d0e4cf9901650dec8268b0ce2bb7a957a31039933bfdadeb398cf38cae4cc18d143059c082	2027-01-02 09:15:25.716+00	01a2d5ae-b292-7007-b20f-d3e339765ec7
01a2d5ae-b29a-71a1-9350-dac5f69558d4	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b292-7007-b20f-d3e03d4877e9	sandbox	0.2.0	cancel	ok	0	\\x011fc660527f31b2251f8b98febd452597d34402a8dfb23084a4cd97c598c26903b25a3eb54da170cf420a9e37a5ba31e25afcf404ac9be658f9935f25fc0d6610dcd9229060e56cc256dd83b408e87867e6dee3a3c491af0e80c8201282032bf0cdda63c9402907b909516f71f8acff081a5e229d762c33653dc3a530e818918ecc4c2119b1beac091053f5ab69719631096418665f047da9d2e2a0c50a4aca837893478aa1d489073c3812fd6a48ae7a25a95364913d0ec183ace264c66794c057035a641bf8730c51973678a5fd1773f7668ba70e552f9026e181928724fb7b85356fa183890acc702babf73167c7ab44f0b395080752934f6683484a4b6a15bd7b34913f705a5c79b6786c4caf9fe8be4931fbd4f5f31a71cb70fd53f32b4ad013a2b5d5c5ab15935fdd9b59669810887ae8e2124ce8b41f4e4d913f0a6bbde1412f3ad38829df43a00443c87e7a0591e12c42b663cf1b76cb1a89ff01111ad589be70b6dc3f64fc5177280bc1c1e8f73c3c7ca3c8044cd97405cf9bd95dcc18a82004d50fa38835105fd2a8d9c4ccacb0cad21e474d99d1c48600f02960364961cd2de9d85852cc121d7a13934d5950284ccaeec003701dc0eb99dbba2e33cc749d0441408178e9446e7f033f303df5eafaa51418809c517ef2141b78bf96e82131af2aab2e2fb4c6dc57eb938471b7cc13c3f721f480737874dcf1d23bfc37d24b93109f5cb1ed7016e60d9e21b848555638fa2807e8d32a70a6835edae715b1e3ffe29ef4f2f3c519fc65c4193765b38eee8084ddccda28bab8	2027-01-02 09:15:25.722+00	01a2d5ae-b292-7007-b20f-d3e339765ec7
01a2d5ae-b2b1-7193-9dff-13e1f4f85c48	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	verify_webhook	ok	1	\\x011fc66052ab25f192ba516fc03bf1009a1b60ff1f3e0b7ceb9ab48a39eeaacd9a47cc0a4a3c00edb70d024b53ae992e1485c2848852293adba754f2b78f67cc46d852b64fe8da9e48d29d05c7bbcf7c2ab91a79061698af6d40abf837c535eca5b6401f1de2d6810a3ceb77a1591f0230f7832e208cd837f182f8d9b95ccc1284d2c447270e7f68ec341b7969d6fc35a758d734f033e5392e5f6fa05c42a94297ccc312151bc1c8f9e03072e8faea9e1e42ca23fba35cd74c373f6c917d3da537c2abf1ff79cc5fb5defda3e173bde8a58530d5a22c9863f7a46858371ce629575d9c6e9f61bd066e29f14034080ba159b1d259c60beba187aaba56479c21df59627ea30812fd44d76848291a95a1be9a819180d7ae3e027b257bb91df597951773f963665a6c4a19cae3d5149e70a5acedafe9d4e040fd8df875a9cbb1ebeb8f7f4bd1f7e61828eb2907726a06f4ae5fb1cf6baac303c193b70ab5632a3d6338ab243ebc6526724146cd1cd19c789b896c16e2ae726e2138a4fd6bf224e7b25d4e23534ba36c32f06e6a0df472d0772f112bc1884ad6bd1ba836fadbd8b07ea51c9fa866500594f2d08289dcbbe45cb532fafc42db5980b774d92e2b305748f70a6dfe9a661e92d49c909c5dd3ab66aed108fd5dd2295c306bbd004f902e1e2d7e8369954c7eb620afc74b95e6254046444fb9c90091ef9ebdc113ae6411893d69915dc96f7f2257fc174a00be6a918486458149dbc9a80192d3c24847dc849b2f417421e76bf4549b857daa5b57588bd27b1f057cfeaca2daa464eaa7b46d151cb6a4a7d5a020a539be16ff92afe9a5fc7314f1c212d6e089b6f18727849af788367a5f2f366cc95ef5f99ac5eadda8a03a78c32013339d9f183d63e1b6f302ee148bec007161e82e4a1eaba9fcb8867873afd7a14dd7702128400ced9618d1f2f07cc6dabc33156bad6ed315511057b0a3809920f7c212ed6d7383ecd7aea8eee02d75a80e62cc7a13c370e4e5aebfeb8f58a862f9c68f8ff6526ba2572587e40a258bdb30dbf8c6dd41c5ece456f3e45d541f67b6ec32e2abb710e3d218b19394c44fef93ebcf056cd0570d5e1d7a08f04a657ea852449bf3bfd63d9cc71ec818bf38a8b9dc596551066ecd04ffda441ae9788f241432e2251140b315f0491705cc224d11a382b7609b84dbd81390d3c7d07a034df0da64df834196aca116bbfb07a670aeb162acfef5d9751f9ccba41335ba55579fd7e83706fc1a0d8e5cf44c04ae396d3940d18512707d09e815a92cce2a9ab839e635f6358f3c4c145f37c3ad3e66649fd738b89501aec6dbab39cbc264892f8fc1e00ed740388318007ce81e908468c102	2027-01-02 09:15:25.745+00	\N
01a2d5ae-b2b4-720f-bc35-35c597717c4d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	resolve_webhook	ok	0	\\x011fc66052c946486602b04e4982dacccb9d6944a9b19a83e87ffcf8749dfc93a564287f4b2c9ff53caa61dc03d4f675f6843e8432ad95e8c8b3acfda6c94bf058f3a9de0508ca4f415e2cf75150869d65f10d360183da6193dc837ed9044e735e5b447972736fc4f217e0221a2304133d67cc26a1094ba7cea57379c0de2b73247103bad98d32966abbc9797e256eca5cfbdac14d37091aa0fbf5cbf9505fb3a4bc018eb52cd15a0b3f9b5cb94096ea358ae5cc3f46ff6bdde07fb044114f1ec2dc27855cad9e24e83368336dbaf51b52632dc9729cfb5df0df9c30abd99365505dfb834382f131c797fe7e86dbda26e115a47448ef04562bbc4681101bdd9b88511202664434c28f38e5147bb3e20fda07302dbbf64f16d7dabfa198c95eb711fe272c5ac01e66722733c71827e9382131821cf11c0ddcb73cfa02688a47cda76a7b3c6c9cf1fb0a3b07c583a5cabda3931bc2806a0bf5a3adfe4c841fdb51491e2d3b86ce3c48fac93f344275a0f81e4ba44d79cf1908d7a02ea37a6ab60bf59af21f79a82ac6951181f5f7f47cc9ea4ae5807413a6874200080cf3c012ff4c5143c4a719b81369fdf3d8428d4501b995eebbb0bfae1e3ab3ba7d16ff8cdf4933e69978b5b92d448488d29e5efde7aa4986b4915a0bed1d1d5f8a38ce42eb118ba3328f12969115a4b5889b06afccd156edb2b6abbdf0342ec0dc0524a38bd1aea9f0e267d186e712aea80101fa5b7f71efb0348ceeaa625d54dd4c883a6322c4693ec82c6315c21c8168f409ce3a84ac66497587d96b34783ab871850c86b209d4eb7a26a5142fc50f47dd5f509300bc661120e4af0ce2907f8c827ad9afab86ea4e1c8746c81a97aadc27f0ab8e980ca48270d424c4cfad5642c4a93947690c9866871ef75e4ab58dd3526eac14e126f85d03224ee331bfb47639ba7afb25e538d127cf5dbca7439d412f29419540a2b6e34f3666a136e6f12938a222fb7d5272842d8d08179f2ffcb2d8e75928df4f6456c28cd6b16084ca39fc58edd35575b6976271e73c4c599a123b775b4c46682a6d8aaf19eae30f83b89dfe1a71ec54566339d6a50e22386b9299c8860517ea7386b63650acba5effe3e67dee80127f4b851afa4f607d90e15c2235ef1b68abe2ae1bfd023136ab8f5b0c91a380876d48e48c1c21e41837	2027-01-02 09:15:25.748+00	\N
01a2d5ae-b2c0-73bb-8ec3-811ca2b71381	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b2be-7539-b48c-31807ed9c44a	sandbox	0.2.0	create_payment	approved	0	\\x011fc66052e523afd42917ed4541b87da2ffa211a43a9174fd6f163bdde8b79ed23dabf0ac1e2db7453341e6d6a0cbc15d8045d9382a76d3ee149a614412fd64d2879a38e3448cd3189010d04acd312cc1daaa3aca5e21e18dfc686cab86d68a72b9d07c1fcac449740f2779cbff6b1aae4bbc24cf5f79c0a78c0205e50c82ff4f2f99dbf483ccd9e0c4d097432aa1917be76ff90648ea6451e1610c8aa5e6a76f77d9896ddce8b9733441449f2154aa9468a07f523f63713d269e44095196616f28cfe084b8afe1d43dc141e56bb4b064c39641b532d73624585fe96b09c03973ecb081cdd13f5552d3d3529db17773eaf42fefd3991bace179296b4885fccabd6fc2f42b6e3fb4abc7c2aff5a1b13566f4ece93d5b45b2dd1334840acea4374c9b2f9255ba5fd645a5f15fbbb84bb72ad7f53f016225bf34315686392d6bec290822561afd445c699ac45155643a75c777db738dc5205bd014725d26dec402d1a11f5749796aae1951e2a1ed0c9b897a0c12efd1ec7e085a8044b94f538187161b5721b6cc2e26e9b3d38d46e1a8aa0287990b5cbfffd397837b5fecb417411224a4e2cddfd3ef1a0e4032ba176ee854cec7a63f9da1504c84224d38a6b78992acc39ff997bad3d88b93a9cfae4e8e385a3288cc4cbc08a6b6d2e2d000d330ca4db09cb8c5cbc9db2c59e7e83a766a9458ccf0e6902c74a7748185a2f9ef949dfc9de74065361cfdae341244129142ab2a67dcf22a7118bd8117a91107b803ab4418ebe3c0e51c600a621c54ca7bdd4db261e4b2b0a35ba584a2c2a35f72fc80863a83be1d945891505d92a3f000f54e5f55bf142d2561443154187cf893bfc8db467b0d	2027-01-02 09:15:25.76+00	01a2d5ae-b2be-7539-b48c-3183a0a88909
01a2d5ae-b2d7-7484-9334-344750e50b36	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	verify_webhook	ok	1	\\x011fc66052325ee96107a12f6d038f7d5a92eee25305f8d7d3576c9d69cffa91e466c53ebcd3b75fa5a425836b798d3a1c61b5cdc67f5926ab57487ba2d84e02dd720f545b766b4285feae215b29a552ddf8b92ff04a7000a018c09cc129dc08e27c800eb2ffe4d8bb619caa003416581a83432a3876cb0cb6d6dfb164b46507f138af1b8fd3896e424c879734c4d4a2159120dca91bbcee620d3310cb5041abb8d61e8fa71324b563d2afc9b5785188a7616bbfd57705ff0a2f119aa23d2f9ebd1071d25bc720418068c441646670a3fa997575a3deb5ba2d05078cae992f7f8149aa60682e6af1201f931b25a277d3bab41192fc30d8e592c5dfcceb6b3188de6799fe0ab977ea332f088e996c0e0641ed187d2a962b782d81677414f894f6318b53fa309b2507f23ba0392b444a4a8a465aee220faa14faa7c21c5fdc3a392b3276781ceed695e6f2eb7dde56d0851925617e1b674cfa4bf5ff61dfe82f9184e5e308c5b17d77b9712e42f9729d3a5c0f4102a377c177189cc80d906586685d4a0d323d58e17bcfed3b4a060b59805f03040a51b40c41ec1fc73ae6f60e79cbbbab454230f0186b00a86b1c4bbb17f647104cbc2c589748f9361ee92a068d0d50eeaa52718008f2ef57f5b9d7da5e58e2ae968945740e1e1b27450d50f4abfd3872c624cb1364f7172332425ef84bba8dc120e97525adb60a66ef653e0646c18db461eb706d9f0e0f48ceca3a3df9d3ff9bab02e13540752b6f7c0480ce21f9f3e1b163d2a5218718fab9b87ec7c374f59ceaec11ca2f8c7c0416fb654f2c9bced3b09966f83b20ab9f31ad6a8cc94f84ba6c951d33d3922f981e72642d298cafcc9c6b64802d2b92032dbf2401b20424f55e7389bcee124e35c2da2cdf0688bb8c9d642a39f3a86d6626655f69559fb654d4b6fcf5d1e137d575ee25c8a02512643a4b8fe15220983ac66f4fbd1245e7207bc08b64c80b27200c0a9e5fa39e68b21a1060d9f7f2cebb69632f9fc33b726cc5d0d2ddb3bcaa6eb6fb00cc1aef0142ad6482dd685ff5eec1c8ec982235bcefe4920257003232f1c9c9fed9fa6f76f0b170b27049e325dae21918112df3ba8f7bdf0ba6d23b86570fab6db2ae91cb318003575230190bab921f16f49c23c673c99333851440090f9e0cfe1a89511210ab6ed5cf611f95aa19605bf059877a878cdb8f9805ec9ba874c0bacee0816c49731ed3c929bdb08512453d6c59d36a90e49e1ded62b4e59be63cadfda4c795a819775d5f30621889ae59592d9bb101cb2a49de5b1a0e5295ff4fdcd35260e885d0355790696ab4832e4cc34c37e325941fae6e4d9c05040ba17b0d44dd8f6a570ba4a5914e6622	2027-01-02 09:15:25.783+00	\N
01a2d5ae-b2da-70d6-a0f9-36cd593cc02d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	\N	sandbox	0.2.0	resolve_webhook	ok	0	\\x011fc6605261556701c6bbe17b69ff63603fff2142b0ad605f34a385cfcf9205b19376a4fb0a2148e164b6ea6d67dabe2d2fec89eeb3dfb4ae8dc59568791687f65e92a166ce61c828ca24df65d991db11597075e1ab1fe550f85606ba729c0275ad1c4dd711efd5259e001319e4195868ecb8dbfeecda2bd92e9e525165c13b8048f13ddda35d096e560537023d8befd2512ec6ff8c6f8c20e5ba775e659f70ce0c7be114966167dd0a9137513ada1acc5e18d5145c4ef4c52d3f09ba8fb8972cc71852739b1290fe0b8afe38fa78d1ea96666000ae3b2befeba5590d362cda9b1525f8d5da78a183ce2c63d07ff578f258ae984a639182134311b492fc8796dc2f7892e886f4c455f13a815cb454f3054c2b5b50984c97812da9ccd081435c4a55d4c16526f53ef5c3a3ffc4ec2a7fb0c9fa86c70616f398a67f691f43ee8e78337805a85c2e40e85bdd352a3de33a350f90cd4b27b0a2cb7f815137314fba2ab23968b135c2eb294f1ee5ecf4d4b431287db6d9b14f91239d4637d97376fd40fc43970f394deda00515ff34deccbda6ca61e9f28cc619fd2f9e8b16a485b822998418dcdee3b69d0f6ecdd8def4f6424473280ffd86d589d3fa3e0def57cbfba4efa5217124e1a304a8f9f252d7c47a2c3e844a75102a55f7b4f36c604fd9abc13bb3886cb7ce43bb8e0ff648e28990385c52db52bab8e8a7f0acc063bc530e42719585fa4e5bc1a52f36eb0bcba078c0a6b44c232f4a1923d899abc3caabd0c549d9fefba0da06213b9ab2aa5a92ea824535f80c93bc36f38c4e6ae4450e60b36b4e9065b22743fa7cebaae956ebbd4731bb4c2d23b3f38ddd2031f1816fa865859ab3009ad3cba23e71490ba770eb50b9b681af7d7073005f21d47fc1fedd3be9bb6f78c7b05381d51549b45dfb469edbf23abca142ba964751309cb1d4cf10fe5bfae998a422775bb5fc2c3e70fdf484fd778d65d9f5e2e51ba434de3eb426634fc1d5803edeb8aa1502996e710df60e20066fb0bb361dcfbebd601dc70cd2d6ffd8a35d7d2d3ee2ce57cd2d01382e537887b5449e32d25c33c48576a9ccbf22418953c9ad62c1a3bfddc85cca70a7147dcf34f9b3933978ecceaf23227e9e296a96a10cf0d2680f6b55f98aeb7cb1a336a842196810525a7711173cdeb7c387d49690bae50c56caf5115f4985dde4b7c35d81403aca293966fdbb7b5842d2ca1a8a4efa6522a749da96a62c2b7ca8cac9da39e12e3371ee51971f42e451ec25b0a4b6739655f7cf6db6fd4604f3eb6f006d16fa230eea	2027-01-02 09:15:25.786+00	\N
01a2d5ae-b2e7-737e-aabf-19311adba6ad	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b2e2-7204-92dd-5d0175691ef9	sandbox	0.2.0	start_inscription	ok	0	\\x011fc66052ae2752417ed0121b446b592004cd9c25fb10e740cf8cbef9cb39843c9b359b86b76d1dde1667873906e468ff8fdd83a49a56a3555dfb244218124e225dea8d8646be5284b47cdf0496cf3653a735a7aadbd880614c32d6a7c2dd0f7e3d43019f94aca9384bb2c8467fd7cd2f6945e9088b9a673d5e5e21c4f0475573ea7c55c6cd764d39f219af1ceb423af0d6e00318442866e604fae13481da8d90ee9dd27ee05f5cb5a397b6776aa479c55fc11a23c0e78e9332cfc07cc90c6ee3bb7a1bb3e6ea2961844e535b5d1fbea3ac654656afc48cf0e1f5286b265ff1326eede6fcc10b1aca23777b174b9c5ca82be40c29b5b0676a98b26c9799667a0f823730f7722590c04822b6d40b31ff67ebdcec50f70831c1ac21bfa1850e27ad937f8078be778cdaa7f379a3a914fb9d98343021f8ca075cd476fffc8de55f7ff983233c2e56ff7a6ac81ae0d0ba8b0a136b0a39625605ee5b57c55b4997af87818086fb92975d2a415b81c7060889a28d49faf8543d9620c2f1ddd7690e262bad9150feddef73fb0409a46168b625e6351d76efa7be578dd5f3042745277bec0d2bc9f87e66b0885adab2e87022d108acb6c905586d2bcf059ce3785823b53fd59f0920e8f112e0f021dfc96dfe8704496e323a5adec3b1e37fbca07997f2d791e874a9a40ffcbe06a431cc37e8098fba5a619c0ebf9d13a260924efe2d66847e053506fabdbab53eaa04aba7236cb5a3	2027-01-02 09:15:25.799+00	\N
01a2d5ae-b2ee-7628-9883-aa05bc8463f8	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b2e2-7204-92dd-5d0175691ef9	sandbox	0.2.0	finish_inscription	ok	0	\\x011fc66052475fd36c42ed081bd4c1177bb46f5ce22692b5aae154b3a2938664dbc19dfa3457769423b808fd51fe449ed444870c1e3d687940dba00ddfe58f9d6fe6eae68609764f41bf321782d3cc34f5f2940c781e4b4d1b646b5fd8623990729c1de150f9de6103eb39a024dbe867d025071ced605923b0063f103922882103f221ffdb16ef8ed550af241929c34c8052bbe9b147de45ad879da88193113d00f7fbe03efe93c4bfb0ea9d80aba474e4f9a085de6b7f7deca71ec9262b3a14ce1e545cab855167cd2189d9f21b9ed8eb75315b95a0027ff4f2536fcf481c11b831c12e9f7d4ae295e138c670c1ca84f164a34dc03dbb0002a9a917f13f5d0a4497755db980e1953084823a28bfc3070e46a22c9dc834ee73991367a8cb51d3616ee3d000653ff48299b4ac5ade30088e89f41f97ccbe6b93875c66a177c6eab5b3d7f898f38c5f982a0fe6e1d0888d66a3d3d97a46b798dec97c62ebe9115ac64a19dfa229b778047dfd9cca138c30c866a5942a05d8ff9afe153976c6b04d468609e0a0e892ad3b3ec15b9cdb899ae67cd3eb926276354d21560c3444f0f10575eaa87c0edb0e117f0b1dc3c4a8e61eaa56fefc948f72d01bd4ea4dddfa08c7c4cc93268cb3e5fae4085fc5eb4ea074bb25caf038e385b8a34542fa263cdfa0787ba3f9272a349bc1bbbde40aaa02ca35377b4be11b8e6e0db19fb0aa2f4c8b13b2a4c95a9590d1c0c365e7fe08bce0532ef609e01ccdd645c3f706e3ebc7be93	2027-01-02 09:15:25.806+00	\N
01a2d5ae-b300-763d-9f98-fbcfac995572	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-b2fe-72f4-be3f-fc4c4de19eef	sandbox	0.2.0	start_inscription	ok	0	\\x011fc660522a10be7f23f7f78091d7783972cf29983ef4754f9eaaa8b1cfe08d420c77a59e4f19a43c292bb7d74e44f292f7e9d8afe1086c991bf3ee641130966b5d4dcb02609739aef3c2ee7896094beb51ac07392a76471148dc1fe1b5efe8212ffab1b956b41cbb92c1844784bf3bb18af2633ccc607b5da6e95e01b1389eed693b0deec6384e3c707b3b8b8cfe4ae678120633b8aa62dbbc1f594a801f4a76dc8561eda188ce8ab758099577f41546a403b45883c43c1ba54e40796c57ddc697119e747ed72136564e5776f2fd338a03cd6656a91a63affb9e2a0e2792442c0a5db784192da97a769a31ccb9f047526df716a0db673f6c0e0a143ea6a40d5b4adb0f99825d1220fc8c1fb9591820cc786f450117842251bfa656b609ff351834d34baa37ce4029e461cbb3f003f064c35380035176790afc18574f2ee4104956e5392587c3ff3f020fe7fb494a71a92a8dbb5ed4f9df69c0d1ef451ee32717201a7ef1057185364af4fdb7a64702fda70c6efaecbe002f76d78b7433245fffdc0312c4a84a276c7c6d379b9636f5916056691b2a904768564fef2691d3ef4927d50ac826e25e110e653b7e0eb241e9994923487b06e51ce459bb7eed9a523c38c032cbd8d5c9e75032c0c4ad77ba7e85b98e4b1690b68d087c5c2a7a4bbaca16290dd75fc00689af69e423e91387df148bb701ecad00ace5872975af29e4e7301a7df4c8f8b7fa8a1640143cf8bc186852	2027-01-02 09:15:25.824+00	\N
\.
COPY apipay.gateway_health (tenant_id, livemode, currency, method, health, revision) FROM stdin;
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	USD	card	{"accounts": {"gwc_06hdbbnf5htbb8278v3770tqzr": {"calls": {"total": 4.994403199040153, "approved": 1.996402559104154}, "state": "up", "outcomes": {"total": 1.9996, "approved": 1.9996}, "fall_score": 0.0, "latency_ms": 1.9997999599919984, "error_score": 3.0, "unconfirmed": {"total": 0.0, "approved": 0.0}}, "gwc_06hdbbnfahvgvaq20db4qxqgj8": {"calls": {"total": 0.9996, "approved": 0.0}, "state": "up", "outcomes": {"total": 0.0, "approved": 0.0}, "fall_score": 0.0, "latency_ms": 0.0, "error_score": 1.0, "unconfirmed": {"total": 0.0, "approved": 0.0}}}, "gap_seconds": 0.035263289687500005, "last_call_at": "2027-01-02T09:15:25.650Z"}	3
\.
COPY apipay.health_clock (only_row, revision) FROM stdin;
t	3
\.
COPY apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, created_at, status, body) FROM stdin;
1c5d546a-8e45-913e-cde6-68b8d9c1038b	00000000-0000-0000-0000-000000000000	18571ad6-899e-8d1c-6ea7-632c033d2158	f4873106-5652-4d8e-b53f-9e176297262a	\N	\N	2027-01-02 09:15:24.770956+00	201	\\x011fc660520798f9b3df817c9b65e39cdd2cb4664b6fbf7b2077af2370526c3304c83324d924867619d1f86d078c8ac0c7391d23e84c3281ffda3e2aa9e25304818aee78c2a0e34ee266373b5ed775c0d31663470797f174686b74f687457bd86e89a188392d53af5eba23d63939d3fc040e6c4d69dfe8351e49b0d487f6affbe47a25dc2754b6ca59a49def20bfb9af196329f4a97e1dbfa0e39f305190f4952b40d65bf2f4a3e7aaddc82343018e94912cd8c3fc165f8c993b392a73c7e04ca836d80107581cdd1c79209c03bbdc77ef490414f9527125ba89e7aa65c68fe0b1a196b1d02c126f67053963c96b00e61b55fe0158efa64897c2833ca6e3204717bd42b39c9f6bd881311146254057c9c3adb996168b0c34631de3f45023ec1343adb02e7e91433e59cc995d23b80b522a7cd2608c95144d48b4e6cb2ca7f1246dc8f74ab05893b48290aa754dcb713d9522b3357f39a68a6d36c4b9a70b5d69f82bfb9e02dbc5b5d4af5b84ac65ed22b80b3073eea4c0c710773efc6a6aa4edc88aaf1831ee1b86d5a526d5c4cc
36bb24a6-5aea-7179-d76e-b012e9e26092	00000000-0000-0000-0000-000000000000	d340ffb1-c2db-8b79-df76-818ee18cdfe1	a34edd73-62f6-4908-a917-48604e394652	\N	\N	2027-01-02 09:15:24.783969+00	201	\\x011fc66052f19a4a388ec45610ce14f5c4f0dede1e9380cad3413ef02e218b5cfda129b23a0e04f329d8da1a59f5fcba9ceb6e69a4a6a4cb3a9c95915d0656e0974813b28a689dce7d227d330318e8cadde8a7f733481a3af18c065fb2625c9edd34b594ab9e9bef3709985f76a55249a2506b8069d856b4acc67da518402f22923d63a36e8086c3c15dff2d46944388051fd34025897d92d30ae9e1bf4aa299655d56f29e9f14dfa34282fcf6edfbfcbe44ec33a395d8f37e028960dd67777ac42cbe27e29399f9ed138a4b23d47dd93b23a4d46d18af7f34cc477b0c6a7ceb785d404211106ed7e92c6f4f8a31397f96b9d1ce23f33be77efe285bac81180e9f0a11b77d02dd04f1ca00d77aa08c0351c4011b84f032a3b75f70dd762582c2d830c204a6a5f916b555623476ba7e7d11be240e05ee78120f272750e7ef848b3ee0ed721c376678f5b629cbef9d346ad32f61aea38b1b9c7982fa55250d03a0bab83b711ff2db982aabf8be34744b67e8d96ddd5f92c15f2c754804b8377e05ef483f69e65085e17777b334facc3f4bcd1388436f60d3f775ffe8ec6402081a481f51022eb023975054be315272e31b447ec4c7f6940ea1c47efa222972
4cad8ce2-5f56-7c3b-9c7a-959dc22f6382	00000000-0000-0000-0000-000000000000	eed9af9f-3c9c-3212-7628-bd42535949c5	16ffb98c-0244-400c-8ed0-ddb7b6063063	\N	\N	2027-01-02 09:15:24.837215+00	201	\\x011fc660529fc940e97c7848af35be879eb9018108392d85249d2ef68e68b60eadd3d1d0d019d64dc8420f9a87a4b919dc5bda8255c60568e72a2445f9aae7c7764fe7cfd70b63d0775f61a1e1c8f4e051e9ef11b6eee60e795b3531cb4a25d483340f380a334243deff0523549fce7be71254bcae3e7b710f33a3e432a648e27f73c37642743ed410389e4dabfb5f7845dc3a88aab71dc47f390ab6e8077ef003a38c6a75e03b03ac76348f03e98d373984cc60cd896399611a98e90f6fad2f19409ccac0208e792aa7965b03054d71a3294983ad4e17b80a2f29a6b35a7a3571cf49597d46aae6c48639525d8a0334bc66881dcb18b91bbf8f8718948baff5a9852fb4f593995ee626909e78958e1d7762853b31af269d4dda116c44b17566300ff42b560d7311e53c89b5f873d5089af3f4f29e83ac027da14daf0b431f0174e4c5d569ed8fa4bed7172922ec2f3e4d9e76d9217cb211da4bd98b09b56e836d2c2b2c83a612ef24cc03965c471d2da4d4f11f8901822fa3ee47b6a406cffa89540049b51acb7e5d89e4d43053f33d84725b189c2c1062de6c5b24c3ef48b6df74dd18f7e1ca04c395b07ea97023777af10bf4a7e22b5664dbbf6c38a0f757843052c80f73d1bbb84effffd4548d783376cf1ccb87fc9977f8d863e8cc4588c5b6acbf5ed822f63df14ef97c7f72f18e4e3b4ff815ea6f4fe12194f5
9b8abdf5-359b-3855-1c38-0d410ca7c4d5	00000000-0000-0000-0000-000000000000	b959845b-70c8-8807-3792-48beb60ece1a	b76334e1-afaa-4f16-bb89-8b0576407cd3	\N	\N	2027-01-02 09:15:24.843136+00	201	\\x011fc66052540d1507fd6a918a96b39851bd09ece2e342187c05cda03b395609c591fa732b618611dcfb43d75093532a1cdaf88f80b6e0a7121680841054381cb78813962aa091ac68756716a05ca3b7ec662f18901e87a282e3bcfefc5ff7d5cbb30fc3189cae299b7c0f8e331ef4980ef418360040f4398c0f5396b182b3cb12c752571bf0b13b58cdff92ef04b08d52bf03814ecf9596c74de49039cba4ea180954afb3fe134801ad4254a3125d166c3608ba83f24879c373035e395ba906cfcaa22f18bc350d879e580654e373bbde5d0d67230f212955de9f09e163539d8464cf4e2996ceec44d66bc87d021a9b0198d22ffaf467956c5fbe542e8f41a0b75f1fe7b0ae327ceac410c3fd8ec23fb48f1ab3dc436e2b170400c8f275a9a52e39996877496b3b16c8334d6f805dc74a3b09f72f60f621d2df5e2e441ae7d7ce04e7f7cd85930bcb38309585fd21aa48e113268ab894a4a40856e8a7b2ca41791aff95e2428949f1cbbf45cab2406092850e65e2aeb69f2f46d828d9609459404b0ba95c5b085dfa257f4447880c6fd94ca8b1a5fdc139e63e43f711d4ac992d8d37ed0bf94dde431179ebd1c898643560ada6910114c42aa721ed9c5334f298ece1e8db801bf597d327686466fc910ab5b5b662dfaae98a38628f568d13d715a68a0ae987d598fb2c9272ddcfde89426a466bf428dd6e79cf1c4886145ffb75f531f6be3fb2fe6835ae96fa0a363ea2d7c0d2b634030ac10b84006c228f98cb0eee3935e3b9a061bf49bf3c8d189a09660806470ea2249cfa6bf6d119f0a328f55ec3f1fc69aa9d4b3228a60f3e04db123e9884d3ec382790651219b773a883628966dcf0fa48bdfc35c81d7a4074bda32330a01ddfda13d3abe5a30b6206fa3c219ac6ad1b2f90d7bd56fabe77006174176aace613155e19eae5b1dd92ea6183794cfe1566080253f20bf80cda6c69a82bf1749da9da91e3af0b8632703acb38cd50ac3d0783a04f1623daf4bb2a32170717c431674b4fb83b1935d59ab12f0e8d68ba1815251f9d0d825975319a109b83ca1aaf27822bd26cea1e82e990a4e797cdc8ecfe718c40dc4208caf8cc46ab4bb9f1a2ea1e584e011ed5d340da7cd00d45ad049f4ebf001c00449c12e69fc937627f5e6d1703bc11ac811805589f1685c7e5ca704c5e55f500dd8456967adb6e0ae1712295a9a4aab4e42e10559a63bbfe2777c5d8c70d74a564be3cfa6a928b2317c62c1ddebd42030638
100fb300-3603-1e6b-0017-c9f2914c8906	00000000-0000-0000-0000-000000000000	e4ccf15b-d79b-3a62-31ae-c56936143756	ee253a51-795f-4ef7-8123-b105899498e6	\N	\N	2027-01-02 09:15:24.882506+00	201	\\x011fc66052130069ce54701845ebffef81422b650a050bbda5f3886e36721442ae9d18a92917468dbf382ec8caff94dff65701840b9a1228c7e92088b0b7a670d4fb8507e81af49c44d878b7f4c7de4dbeeff76596eaa2b897ed4bb4bc2fc57658ab8208a427fdaa8d1454acbe6db45dd808000bc9e46a9def887d0c63e7b19e55f5e2808772113184150eda526b697d82200a0bdeab294dbb4c54fba8a670aa4e07aa25644152b684a32d1bb08f3f69f552ece9d8c11212aa315e26e7ee0707f380cefe6dedcc4e32d850e4688119d853f75e1f26e7048b61364a1abb183f9a310b3f626cf218441985d8cb73a282da1b090cee114ef2666d525a8f4282939c7df66337b74727f5b3afe3945d4f6f55724ebf903d8aac5b264f7b7dd58d561aaeabeefb197ac2e5bc756f37171a0c8a1d7f7126a6fa9b98c4566933f41e18ae364fa254f5aeb1924189ad3f1eb8dd120f50d17ba72359ebe3cd08e55e4985400d8a5e350adf2ddb27de17072b0638c6e555b4aa4396c879811ff93eea788b25dd4975da8c6af98d566444ebfe2d22c3a8a0fcf374b191ef01810df4e9a5d271800a96b1076427f256a19baec82c61ae12c5a4e61c97db42caa70db5d369956e025b842e1d2494ae29ee9022ecc3bb45a79554c89553624cf4693a2e494eff1d5385efa85c3c669e1af301caac6ea3fdd1c910d23d1816017cbcd277619a23d20683d2340454478dda0959ef3676acf1048b0fa5729a55717d24b51aa4111d66fc276390a244731e0be67610a9f33bb5bc157aadd6296f201253457c7bf2215b16edcb97ba67298cc0af309fbb2cabef97f28a0b1ed9938dddad0ecad42e1c473eecdc0d30ce917f6efc4fc225ffea7570199ea1db2697d28f890b90160d27af4e1c20cd1636dd8e77906aa0cd37034b1ce8635e038d842e9824efd89d9c6ef2b64fbb299fec23309e1f84528511e9ac2e5b780c2f7f637eb1f96b329a14817c9764ce4f2d81cedeb1fc1c116722d8aa49f23be4594bdf70aa19830925878c6d0ad5ba1ff775f71982a178722f9943b458630deeded7d046064bbac21db6fc3823feda64bf27a0b5f9801f284d36bfd2c70797904ab7378a8f62687dc8a8de71cde2b275f7186e2794273ff20cf5b543d80b6dc03d19e60addf1c4a93d6688116d988ac245f1fe7f90386e4a82f1b76dc750dee1316d0c1fb580c54dc6afad7dc2dcc24b3ed5174b99f93ac5f84fe23f9dc7270e75ca3a2ad2c2fd984b32a6846129aeb4b1e8dc916c19ed5b9f8c743104fecf4283ae3a6f6823d7
c439e512-1972-2e23-d7ef-31b3fc38cd2f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	db67951f-59cb-17a2-1a32-4cc1799b529c	f9f1547f-e76a-40ca-b5d6-9cb5117f3d71	\N	\N	2027-01-02 09:15:24.928767+00	201	\\x011fc66052feacd004d63204c8d0c2b48959382bba9017ff26213528b6d5bac8d511ce5ceb5f6b3471a4443d40d2899f933485e2ede0e569d7407491f0752df80948931b4e72bc6fd9cb55d43995cddb5bc0e10fc084235094a7e1d6fe34d431a1a814c226ce44114f96a0ce53b6f5eae5ee59f6a016ea8d87fd126538e8004dc8e6e7a02a1c786b367eacc904989e37fc5d22030e0195d8a34bfd30448d001685ebb308380b8dbd29fefd0419159bf4fd588b6d3a2e0dd3b43c8f939da714398d4fde4a88e5f9c2184d45666235db5228465fd7be93ec5809cc216ee35649e572525c4b69734304cf03cf186a251bf583b87708e00a77fa6324fadef56853747178b1c210a2a402fed570116343efb7d44b4c71dce5054332c8364e24f6790473bd34412171eae7c1f3c54077df6339d0bb9bdbbde84ab0063268fbd2ea74c0e319b319802a76b11ee4f9604077a4b920c7a80ae01b0a883989d0414898980553e98c4d557254151b4c9a0c25d211cbbabd6b53e85770bd214820cb9a7e179063a3ee7f8e80d3fccb5027a84829d6ce2f6cda6c34925475e07fc8e51dc11c549e2313dd385dff4229591b9cb7e70ab1f3b3d8139822dd88c81b75b58237fb22698001558392d99a780d13e2f74faa404a7a0326547163961ec09e6ed499556e82b1b54b7782cb30c862371405587d906805c38006d687f8ff1b3b9405c6f94d5fffe1759236a341e1693fa5f349fc2c1670192060f42dd8908e0e697c5393405c35affab6e0166d994563d0015696f89aadcda0eebf40d2ec8358df5c3fc0241522bc85a49644c1d9d53229263bf0a337d602614dbd1f80f0ba50aa351766e3b8bfce885c1f99b25734f6fe313101c59bbdb6ff753425adfbe8301eee253991d69609ff3544417ee3bbe3c32187ce1d32fd4d4b85e5061ca5f6bebc54c93a1d4eff6964db3017b764bae3359bffa2d8bcba7ba7b50285b34a0d41f948983cac1aad2febeccd7a52b1ebcadeb51e6a549863168582dbf58e2191ceedb0898df8539ae4a7c684df74995c238394369320b9688fd1473eb1105a1a0ccc868871c391e95f51a453c0d0e7ecc2da1daaf66fffedafa72f17c74e7bd60cedd855908e454be11a862e853bc193cfdb8dfacc84abbe2fbad651ed88142488e80f614f59ef240be2759fc406230b4faba1eeb50b49945e86e1cd3618e872e1b7b102326c50f659e26843d69b6827fdd532546b292c69212c3aaca5ce2081ce63c3fb0037bdd7772c7300e1bdc64e8377dbf23d144cba993169e71fcf9a444fccf606d26077a2a8e3bfdcda45c3cff98ecf2811217967935bf3c9da9f2ce1cd41fce82c8c562292c987bed87863f55f2e1311c527931afc01534380929182a86747f90554915ba425a94ba7f2ff2ead3a77bb62ac378ffe2e591a6ac4179385dd31e1c58737fefe34bc09ff8d55eed54ce5e2e06c4003c89d6ea5e7bbc97cccaeea26d7f47d962cab8e5f271a88c58bb879b259b61bbe0ec606507c21ef4d034339c750996d9dd675d5d3080c73899aeb57fcfe1bb3bd7a7463a64f597874cd67cc7e1284912efe97eccec76a54a0a463b1ca1a5c7def32a6015a8112932dbf4926ce3d79f2ca87ad7d0d1d8d45154b6aab9b5b51a18bceceb4bad5f4832e17cc3b71a3c824fd1f94aad7c81d80ac48f120ae5e12b72e12464eb9373ecf74c60343c1d037e0
ef14bc4c-0df1-cd68-ff86-50a54e0a850a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	8fe41aa9-5cab-2470-c068-a0ce25809b46	b96a11ba-7049-4a03-9604-4434aaee1a3a	\N	\N	2027-01-02 09:15:24.93509+00	201	\\x011fc660521838e584716a4daf8c9fa27090c095300f489e40610f4c75e46995753f3bf992528a84fffa38a976b8870b9893fc4e8740c534c82569b5b7c86790bcf736834e76db85b74b71c9f382b978e86e550ad21d1ac63f4df3c2e91faf864a1eb6911b1a56d0b725a2fab4822e0042c15efb2d81d967cbf85890e09bbd44a6268c204328fc57723de5ed9b445c40f376b7fa9c2c2ab8aa38407707d28cd54b31a51ee257936515399213e122c7628370b895c50f4e12cb811739a4aef213eb26793a7e3253355ac04266d6d0be8de984f0b9ea55076fbfa4bde9f57161b3cd8d4d1e95836ba5b0e99443f23e538f7584132dcdcb69b1baa2b7f0f8e26c99fa52118f1f16e9cc766080c278a675ba20d16e20a7de020625aa1b9dac6a8fa8b9b77c8d2ea643aa730f9a61ef0b5072fec94c6e8f39f4d52a43fd274ff8b8e0620de2a776128ac872a91593bf21a045821e0c45c8380210791aa8246d261f75b183200dde3783aff78b1d128ced0c2a864edfb2eacd8e9b319117ab865e5e077f386096254f6ef9c799a43d8d05dbe036cbb3a6d76a4d5d176400bb79fdcd3d538df92fbe76e9c0a5227ad007d8f89dff8ad3278f69755968a57eb51b6c59ac201fcaee1fdfbd7c763d008f577aef0ee0c8737b84e346020a3c58f4aa3efee8bc050dcfc6f41e7fa93018cf9b75700858a7726c8ef9e87a272c21f520dc1ad331e1f718b0a6f5f01940ecb7436a6c2059dea41fc6a6e7083c3017469718ade836a51976f52cce358c517a36083bbf163c22c6d6a55e91209c2d3947a7529fe6c11a2fef71fd269f8ff6395855bdcff6e685f169d781df8b267cd449ee8e200a5657e311873fd790aa9b03245d9b84f69ef177de084af6ac15f9611fc55e58a1bb513247eed65c22bda69ea68a3e66e51459a4de1ad0b4db9090c507bdad4329d750af69d7024a595b4f36fd7d5d0ea0579e1ba07abf128d79a5021711ba4d19ed7f52dabd6b18eb462c5a277bf4403f478dd93dc4dcc258285949b811bed903a46946d53a4ec40487e6e06ef756cd673b236fb73f3133060a1e6b6f4364ef4fa68bda342a7c39d5d677cace89ca6e3e78b2b74ba6a79e4f38c562312ab61f35d84b88dd781b31b5cfbf3045cc6320b7a56d0dbe2da7ae37656007ca67ae0b2024f46747a0bf041be353f59913ba048c0e57a172f5d65fc190356f46448b0aa399f5c47e00fc33eacb05f66774804f0295878b7962605c416990db39585fcce409c1e21b7c95c76f1a314c06baf324f40ef5927296a137e0e61bea2f290dcd453109fbfc382778377101ac962b5028d903ab2e26162b8ee00906183bf468385f1cc71ca189ed9c9f38df5510a6d16906386f1fbdc75ab73ccab9ddaccb2eb637a14ebb95551c63a818a7786226893b69f899ef87646b3397913012dcbb6afc07adcc47ef7fafb179332beda8097bbf3a25900fe69441676c36771f3585725216ff08d0ffa0a3d890fe15b6da0547cd57b7d6b0682683025fa1770c22e7fb39ceddeb4995f2937967862faa4ccec551f1e4e0a99623ec543688c69e5a0698cd06aa8e10de9e0e396656dad19b07f7ff06f61527ea2039762791193161a7e9ba3cec39aa45d8b241f1b8725b0f02d6681f3143d093920e4f9232c7472c614cffaef04518a70c52914f999ea3bd51670a45f065fe614e572004cf794322f921deede81ba8022432d83f51d15718937413a0f0449ca3635c94ffdd16b6536c42d0d36c7c17d9c5c88ce2664cbf92718cb65bcebb77e7d9a983f480b3ebe1fc74ca4b77800f32ccc8ff456a0f50e05bedc1cbd1429c31d17a7146f9c62f592e2650150631bf264e3ce06e2f57c919528678867844e9cf7939877fba660cdba198c613a7193762c2996bd57e6fc8818c60d524bc27f494fb26a5051d55d94d9a310eb87e9b1f279e33cff250eb6d0aaf4000097d8c9a8902bc005de35f90798b835250aa640ade9cb50556f8d6ca36ca594c32cd9e7164f6b4af7f0e3866ca2f1a32b91b2d91249474b2d35f8de1e9c1f8c5759b2704b9a892ab6cc8d8c83fbd9dc272b6788ba3338e279c74d86db1b7998a1eeff63192bbe35d37527331e6dc850c8260abbf705db4fd05912ce5bd6a78e1eb0d10952c
5c9d245f-98b6-cd73-7a48-85d542c16086	01a2d5ae-aeeb-7528-b897-fe4f8e928086	45bf3d85-4814-f69b-c120-ded4937208af	8809b7b6-d18c-46c4-8101-aa68877c3c14	\N	\N	2027-01-02 09:15:24.943344+00	201	\\x011fc66052fb8539ddd8097cafc101cfba7a02a02eb19cbe177d38940b8e5d4f86e6bc5ff5a0f84090e4975effecf78a66be28524045dd964b2a3ab99fbbdc27b8ae3fd259116edb8628b75c87a27ce26d8c7dec270355b9cfa5ba7b6062c5fbc2309d873c46a0bea065048e4ac2cbe07536644292507a3c60e18865819848aeb37a9d1e76895132c5122573a3c0916c26adcf3a8a170d42c178900e0ba9fe42387a8eb93911ed84d9ca2e3175ddad2c05e603f1e18c7bd3a225971ec8d863781f920b6d62ead082c9c1dad180eccf5724f28d9cbfe67c038e3448af866d4f75d16e3935cd0868ebdf11d51ad9daa27aa29354e71dd81e214ff42cad477b40c5302599f049301561d18d958616a2cc70982f86b8d09d879e86cec249ef4e329c452abb8a545e6557a36ad0ad83290e804ebe367dfe188d3715d44983bd7f0f4856126746bc1c66513812b6c50a2ff64755e480f3cc66db233e326d810398287d8ebd6d7450940d63a6d5ffd81d8a71879ff1b8da33bcc776843c807236ec0ea70be7c7e77872e62b193c07a87ba1403236cc1328af0f8705d9852d6d4a85c3a68d35a3a951fbade105b10696da6d5d66e647cbc18430c63001015e66a4f1d75827c2e11662511665f577aaef1610cc36c4f9f5b4e71c4cb298a64c9c189b56e477c285fe82f734266f8b8195fa36c9d83d52764a3e219fabd10ba76d5f01ae14ea03b6be1973b06650d9e30afd5aee7c9cfb2952f0113ca2e3148f1de4c1c952e36000712925dff0eef6e2f78941ed7e191a581555cafbc95e7bd3f6c71b9350ac5d541a52bea8d79f42858de5bc8ce4174336998fb4805cdb401aabc74b5eb5e3421a1ce8efda530393398e972203d1aaad91c97fa78bd0df912b0e908e52c9f87586b5d7c6cb002e5dc0e7f9c95f4b854302ac331a7da989b722ac81955d39bfde2fe56624bfe36e9d8db5225c5a862627da3726aba1143a43d5dbae049452190b34971bc80d0406f8ba2846a7a7fef41c9f2a9ba59ace12177df322ea550123c1c87acce1bf7626f4fd940efe7c5d51ee0fbe62cef194cfe281a989e1968a4ff0d6ad29fb7243e7023ac2cb8c08434413dc7049e862029cc0e604a9c94ded1f7c2a3d0d92ae03f64b1373ff053d43ca5918d171d6ad504a8606e6c34d99c07f67e0ea3da2ef316dde85a7f5292c09f662aa44a88995d57e64703a81f62345b44322fe9c6ab27796d4fd66fbcf9f74e3cfa7fc40b507d2bc0b8b75fe324388a12bd3de3b8c0755cdaa812ef620c29e1ce0e08f37e837d95e38048aa38276eebfaf3b0d2e3efb970bccb4d6050724e2c9151da4ea006346815437db48f162c260701f66bd5affd04b36d8363b55dbecc043e42508c439ab8282d389aadd03caa74c4813b16a1180dfd8bcecbb95446e6ea369878d9f4379481d824dd5ae873583b0f23e3b3171b7185aafe1f916f8654cf809a0fb254c0683f7a928180547cb5fc02f455506648e345e4e9a3597a99c7b75e4f57a8c42398e5ec58d51014a62d67266cd30ba4a15c72d90595fd68e2ebfe4e290fc95825020e0ce69813816711a86122c8cb45035593591ca76785363ca96bdc86347809ab875b239a6518ac036c01495cfb1048be5114b46f2ed22965d1a799012e8fa97b3ab51849d8ecdf217f9403a124a31a7cc7e6300486d25e4bad1d2afb3918b4b634fb74583e868ba43f8c5c5f6373c32ff2665dbdb438c6c66bc577e2f41c5efa0d0c160ec345d063bd2f79cd8c5f5842c89b13bf927d634789fcac2e2177418557428ec52728a050cc776f4f24a8a179a7803105effebe0346edc9a56341bea874ea1180f97676ffcb00eb1d7db4ae7e67ebf8e03f83e59a30029e5b85f02e5d17c26b6c8e0117d8eba5cabfe34febec68ba7cb33ab74dcacbc7dd1e9980d113f9071df5a2fd24fffeb1213aa74c7c8e8ab579a90df11930f80cb66bebb926a90b78907a5d66955349e38382b4f0121e65f7348ce8ed868ccb84f1bf63b3ae199cd5916ae8a6c5f761bea398c717c61872d746a0c9934694985592444a9ba39ff1da401ba87a026d35f7d7a236fcd8fceb74a2d91f8437ac260906b42b9bc7636ebc644e596ddd5
95f8f126-40b4-db34-f269-da018d11287e	01a2d5ae-aeeb-7528-b897-fe4f8e928086	ed73314a-f687-66d9-f1d7-cb0b2d51e56d	ea00fbfe-68a9-437d-9281-db9d8cf816ed	\N	\N	2027-01-02 09:15:24.950798+00	201	\\x011fc660520bb823af3e5313c8a8d20396bff35fbaba85a04b9524f8a007cbf00e8871dc6c2fb4c2a8afa79d1682b127ea08cd73a8d48c03d2cae1c7af6fff68e39e2c932f035d995993b2a799085d3416e84d3fa512c4e28ed766ca4dd1397fe10cedc8770a2d2276606bd7f7adcb2921942175ab0da2267383256fb12dd250649107719c40b14bef2f348bda8a3532bb46e276efbafa62104242c6c9e48340b02da4df56c614690a70a03ce97efeac395610110e70bd1a9177176d2b6262eded686c95705cb86a1a8c1414862b4a4adedec9b10f03a3f4b5dd50992ace5b7e9f1df3cafa56e7a0524d72f4bc698690457bbc98a3153e30ddb024f6102bb3a7223453f2947c34ed1cc1a43532b11a3ca28b5e5d531f25f59c23875c37ecb55caf77936ea26ac5e8920325a3584adda022c5fa41ec55c5463d0462e24969e168dbe3ced0f596a09c21f760f41de95c442303bfefa9bfec4d0ff2d72ab00d6d0c537f4a02abdac422e48fb3a47fc9572320388ec05f5fcb5c9544dbf64d1ef045ee23b95abbb29fde0683cfe96a8cf0638eb5743f55dc3df0888dba5e09fb95bd74cdfc732995936b2b45e00fc0fe1d8e877ac2ad197b5f73e2f1f9b55318edd57dc24ba33665188576787295a6cd2db08acbf4f587a34d4c34f0221b335313673f35393ac0b7d55e3b08dde464f98766b2907c2f7007ee3e8c90b67d94804a10d8fc165fe159922bdc743a7acbf219dcf475730f8695839a0de87fa58be7b6e086c545212ee1da76e4442a13677ef9519aa16b390b9d8fceb9f7320aef74c99ffd0b9b3faf06b48f64fd491d99209714ee3ae40c4006b0f7c3bce2cecc39d2733dff405cf16d81c61d4fe8a05fc7243a356e65a00cb58f18e5ea9b44c55b8d5e967c70e7807d143c43f7946e90dbaf9cce1d584ac5d7b9afeeea7355e54352f6ff9179d9c66acc3d255bb4a43b1f4f149b5d4ece412774955e373ea192d2b0acb024041beeb8712fa74aab287aa44f437088efebe8c0120397b3647540e0421c12aa9c179d0a1ee52cfd406b222a8a89664228fe0e6bf2e9d2110ba6b772ed5d3f47175860b51a6c8389f64d628a3743b85cdbe2786decaab4dd31521f64d1c86dfdb19ff043f471046273115715bb2465e4102d2a5d61b8d0f5199520dfbedde218a7b489cee524dc8ee76d3b964dd4827ed96b79f9d74fbdbbf22422ef84317df41f937419cb583e57c6d2d6bdaca9423a777906f64fb9f9727755ffb227839673f847b18a4622c29690ffcdb7ec213fe8b1ea2ef623810b051f85daba845bf8e7f673b17abe8538ecb45de7b74a9dc10c76166ab2243ecef001a0c51c95f646deaa6769feb008b26e76f3120178688da683de5afa96fc60a5c4037a68ed5ca838f7269a836fd5cb9d108a77413824a2f97fcc4b2f2cb0006e570b66a9a0a2095ece35cf1a00e1d77e96a1cff6cd4e6928551e79cec5101dab4b9aba550e34f68f2965f10e6e0b456497e739d0af103b9b89ef84e43835fa9c80f2c55ab21eef02147c18d67aed2792e33c7bbc50c5e98c6cfc50d9439f1cf3f3a5be1e2931e623917af8e94a34f2c03aeecd3a409de4146a53034ef1457a3e91b1ae47ec6b6e333c1a8d576dc0d85b2aa774e03f083841c7416a26444b3ce0506c9d230ed4293aff1a0992e6c260d31447950d25b76be75fed41cfdd878e0b7e882fb1e70bcdbc3b3a22e82be2231528f445dbec74080a450262de30dbc850e4a08c9bba95acc9b1ed47775d9c7e5ffe6fa0327143605a778dfb1d52a2d06c401155625e9eb7af510b9b
767edc19-dbce-7eb9-0d24-8ef015f62ed7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	ed73314a-f687-66d9-f1d7-cb0b2d51e56d	1d4534fb-2ae3-49f1-8a2b-7bf4df92f47f	\N	\N	2027-01-02 09:15:24.95667+00	201	\\x011fc660525584dc55029015525ebb369d535f2c4546c4b94ef6a18c7f95cd97df5a9d8220d33e67316ac80bc5e7295c0921e8850eba2dd099348a5b811c34333d049828818f1154d3fb963fc05e33cffc72d9fba5bf92a426cef059721a1af2f21b457aa049a558f66c989e42a48add9ba9713491316114a40d3437f9efc258f16f3ffe6f2090dd17a0aea1ff2b215f9e26458fa584eccfc67887dd070c84ec4ac5b9433c3705acaff69d74abe186c6cf2d7b93e9b6330ee946c12808777888293faedf320bda0aefa7849cc6911fbd48bb07012b27b88ee9f3d894e07e71d4cac908bce3214870d2a35d33a9c6c6245e23679b030784e081815f785284cffc85de0a1efd135959546c10f7776ddbd5713f8768965f9bb3c46855a7fc928caae6d08f478e44c0f02dac22dc3cf6d693f8011721693ec44456c5aa754b2f7d9b71042fdf164b5ea84cf523dedf3a9199f2e8338bcdf325357fec028680355158d8bcb3980d5365434f8f10088fb6b96185f744e37f4d893888eebd2e274135b2756df27251666f69643c572778abb03cf81c4f1fc303053a7a131cd13813e4511f5ff53769f7d5f198864d5e5001ccec30b47a55e8550a46aa453d76ed3dd818f1cda2cd3bc39cc37b199185ca1ca31fcd6aecba3aaafdf68322a9b4c4905f41bff68778af76266cfd523d3ab1607f6f7e662dbb77d39820fdf6485f19b16fed7b3790c22e45dfb8d9ea721598a6ed103dc114f6bea5e5430c06858d30cbaa923c17eaf7270f4d92faa0257847e3205e604692bc3161b394466e5500f70765fff86683a5573b80806e96ad49327f0f8e466f531fc012b16f9699846a50d108a6537c3d308df7c639d80dd35dafca3c636ea4bf4b85f1b0017dcb6b2c942e8cde55ff96552ac8b2e5f7f908eda3f177def27905db9863f85bff65f40ca8d1fc6fcd443beae4f9d08b3709b2d449dc566f280c8dac229ee18ad4ddff145179d6eab723211f259f9fab5909863e308b2c9531216b9feebab7a944636485a3dab4a1c353055f4ae696fdda6cbf0960aec06c7e41d74e361e86685ecc08d67e36d531579d1faacfe73fc0d023d9e27f568b977486dbf8b6f6e202d1ec6e243d336c2bbd043f2c1b100710d5b0080239f75eb298831082291100bf4ca44ef7d67ca1903794ec54c9082d87483137f16821f8eab03f4da616c99312c3d29b2ecda4c4226a3a41a0becfd927ff7e904aba3143a25b5cad570448d6d33c64800fe0c8fa8d5c99a5c5294435a7944d85ccd8ca31bb121a298401c525edeff43e84ed45d9777f7a71ef36814bfc1d69d2995a612d1894847e18cc40fd1cec1ad32716e8f99d934cf4cec0cf23320bb0ba0fd446f24cf4c38c1124c1827144b0ffa0b2371894529be10ca83b6f1e0904e5f5e67ff1d4d1a1bd38f74160c4a5ba0c747654dee598ea9f5c714cb8e128f02bcef8f196e07765f6455917ec86053f257fac2f2b7d2bc145b2f499a467d4ae9fcfd19ce89a5823d6880aef2a02eb276600eed5b2b15c99210da589c02d2390c7e35a2d38d77a4e1227655c7af30ed3b177f09bc49ff1ff77d46526681ffd4279228fef6b2dd4b183ed4a022d843348f846f350c5a465348a2f9dfcb5b41a63126121a2ae08cfb694ec5ca57f8505c7dd65240d2ff77d3534993f026928f3b4d40fd8ec6196dde6d01f5bd98ec190ca97bc769a0e5fba2974ebb1e365afac4d5b797488e5134f2bca5d859ba8cba9dde24698969401f270b47e0bc1cf0789d2563207f63a8ec4255802e14def1b8cfa703e0e256d98d1776ad3bb
9afbac75-32ca-bca8-40a3-f9a855234bc8	01a2d5ae-aeeb-7528-b897-fe4f8e928086	58b86ec6-77cd-126b-704a-e8b5dbd1384e	859906b9-0056-4f59-a544-1180f775210f	\N	\N	2027-01-02 09:15:24.975397+00	201	\\x011fc66052c6eb0473d485af71933c78dde21d7bb7da17f2ff93dccb3462be26eb053295fb3b390c5dd4cca66369edbf31ec1f9b424b7301e5e322aa6abfbc063a7fd6fce547a61ee1f2d7bf6f68c38976b4a209a48448ce783165cd88e2f5b055fdcba603020ee9e2a334cf77c257bce8aa1e2bd8b1e5495479d171b9801f361e295c7ca9cdee042159290a7a54cc06cf6f1558d55799c4866594a0b293c84a498db74d691bc5080b3ffcef84516e43d580e7034d0ed23d91e46cc9424036b1f5f0577f68885bb7db831d72ff0a87da2aca44df73c363149f4cc4d5634ab25da32753ccd636d7dccd20e350be95fa1ef767c11fe4b6875045ff5f1a85a22f086f845f927298542cefce4d834bdc6d8af3bbb65ea8f7d3250fd6fbba9c047bfa77d5a362b1c2146e69f86a732c9b6b05e2b157886076bf43e6e233d0e8baff222b6e766197304005288d685a8b8a1d34d5ab5f744bf41ad3a70aad1b8f9b81e0cf2eb1af6b9fa6374fa2ffdbb598bc11bd48eba10691de5e140955960cdcfdd75c3bbe145ade6be177c5eb1502eb687d06b361d0ff281e36e85102e4c22efa63b75aedff90c878bfc1fb5814e5dc1ef767283880c4e6f4bdcf5ff8d1970d5203d97e69fcb9c62a0d7174b4ec119b4bb8013e3353b3ea95fadb2d5b988aaa46908dbccf4470048d5ad830dbdea8d593e4e77b9aed839f94689451452fa1839f08063143206709b41254154ae7d33255b1f2134bf15af808603d2ed8cf26b3641d030be646a810dc07165c8afd248ba5bd8fbae2378c97beb49858ff8ca5abf902478ce03cdf7a70cd458d23a92e5722e4da363952a5081d81672b05464f4c3eb2864333ec77af97071053c8426d4c6a2886f99b29178c3cb531be1dd189baf001f0e43955f705636dd30c2fdeaa20084c3f92ef9f39f71384a6de610ecd2880b7b2b4c7e8b387a65646b8c7bcb8e997cfe0b23f891637d07e324dc9e8b1f541ca41ddafd41563c7815129a76fa63f29c896d47618e5d773e2398d5da87b39806dce5c24ae0d2ba609d7aac87b924bc4b75720901bc4b2835f2327ecb338f16ea4a91573c9c71dc6e9686a2af0e8567bf1e592749950d1593afdc32d7ffbc48252c0f2c7ce9d8a4a6cfc8a7b23683230740499bbb8e0ca8e5ffac8b11e54710b86aaa71985e64c6ea1d836c0bc6842a03bc644798239965e386499a55455057b98eed3502f5e17ce4597b84ed530ead9a2205c35f5c31a2831999ecc80362705578ee0fc5a2dba1f4558b421abd209c19d9b1aa90ac3b12c14a30cb891210a2fefdfa6f0a856d9071fda3fbd8be3c5b4ea68db1b4fc360d7e7ffff4515fdf3e58e73dd0b165b302687468a5adb19aab7d2f1ddcf3ca0a5126f891c6da4bd46002c93f05331af4e3d8c1ab7f5ee9b74d1ab69879e090e92357f4dff9b6a7dac2ad0fab3a7cf7dd8be6bfbb9b8d51b0697ea351e26ca55760cc01fcadefc1f04acff33e6025c097e8073181ee5d13bfe86f4988d7f3c46ad850614b4c3754e0ed11bf8fc8a779c57b39d16d752ded8b1913239a43387a96f977e04b552a118e4407abd498da7d6eb70b79f30f2c932b85a0b21a345e5c9b80c942523861ab8ab15a1e68ed246fcfab130f74e6c9167d1d72576d2c76ece631af80c0dafc1765435042ebf65e2f7d85f18f1c852b84004ff25beda206c9acd7a2ad69f6ee2fe338a5dca3113e1d4f3d792631298fd19751b1f11bed997a8c2b7718ad01a698b6e60640068e0407bb5000230e6140a830494720ef020ccbf8cc7f5e42ffbf580a609e4306dff
ab641bf9-ad18-a072-5f3f-f0d57d805974	01a2d5ae-aeeb-7528-b897-fe4f8e928086	0fd332ff-0994-0fc3-d942-278b23a8f46f	11f12d86-bcd5-4dbc-ac05-605daeda72c9	\N	\N	2027-01-02 09:15:25.714868+00	201	\\x011fc660521c4024b37cb3e933ae3b9c4ad5f7096e7b03c6bd55013e5dcbf370c6a6ffdd7692f1df0aec926059bf0f74e20bb31dccb5e09cd047804d14327bad565b2970a6363db43bf56062c27a7586eee5780003d617ef02520c0a3b602516c40f95f1e9ce3cafdc432a184daee2e1015e7cd01b2eed804b013a0b4a6ecee7af8b3efed696a4ca4b76435c1a120971e5acd16c0e2e38f0f168af70bf6cf6c6a7256c7b2787f7a1d9283dc311916257c45cbaabc8d757c73a4746a2dd3d6363e858a269ff76b649d695620bf034a7083f24988eb672f9f75106443667f430eb13b0266fb850bace6e545ad84351cac6a4cc671943ca99d9d121adbca658a3576a2570985f09cd80d44f2ce0f154904d8d8137716d7ee0a47cf8d9cb19474adc41038d8026e9a7e505abef64fa57ee3d1243e665ee901f67c6669f427f9410a74f85786326e788df642f5223863ddb62b66e70a6d9d6a9422f8097a924be172a1264fd4bec980a7b7205cbc654054b7c828f6dca354ccbc7333c1a142e8f5bc81b1073108a539ebf965315080d299bdb8073946c63646cd8172acb6a9bfd652630a17f28ddfb90c801f42f34951cb75b1f7a79139139767b867a3cb8c18d11caee0d8a984bde92aad8164ac4c99e16bc5d1093a8e55b2ac53d5c540e8534fef57e7bf9e25e883ecc33c385a01c179166b5db6dac2d6df382d1b2da0d55408f315c0e30cf028726908af2426d6c0cf749132b52cf85d1e2fb4864f8c665ca1a6b32107407f4917febb6717ace16469f7f02ea0128ba470b38ca25783996020b36c001e831fa0f9c2d39ad87f3746b4d608753e03d6d80c96c18254e758ced234c94dbda4686d62be7c9631df8c9460a4baa16fb03530300b0fc22045bd621c138ec5c0d6ce4988e626cf11aecf72acb8372d07e720fedc6f6c642b92f8058ffcea670b28042fc04465b911485580b4d824ff46836261275a316b864ef46debbff04cb729cf50b43ee485bff72580978c739617cc593b9e94bcbbc3afb0999d304ed07e3158e7745b313721231ff540e3c4fd3f48ad2bd432b4a530f3905ff2f440a70280560b0cf36fc5cd53d2675b9679b2da4360e3920e21a71b8b443b10eef609cef4c1d6adafc9e153c601613fa446cc20846d5b13c6c776da41650759cdd574ac3c880ce3ae97f71880f8a1434765cb28ff2a7c8b212372bd908d75bb6001e181f118c4903254b41d7560d1941473a1e2772c1d9168ae090189b9e9b64729e63f86042d48f9bb2693c4cd82f96c09b59264f026053f60b294b50df9363df6d121b7c37f39ae0daa3a2c1d12fd8e0b8540a20bec442caa563247ac77f69fcda72f9ad96177f55d67718620fa790c681c2de317ad08caf189701e0f07f03ccaf0d2aa7273a9b6697c0c2dcba45c723545c20e4637b714051725725c67f16ce11c7468a97d6e6bc0497da4efc0b3817982492ccddab3009ef8830a6844d54afb9699a6183cf61f3d6f8918926c376b47a3296698f6bb1a6d9bff62d3b6e7caf6a2c5ff1527d50b6ccfe0d8d3e6a6c09e8c51f53d8afcf13401653cdb24626b74a68dd6eba4f7a204faffe78d74b67ea14a9575eff51b99c4e95858d72e3d3b075c0165eae159dea2c13308e3323b7dce00ac001d076b1e810a09af51707f8ed2ed06426c033c542ce63a5c98539ee985abc2a8f69d496e927fde83ef28533099560a495db5e47fe200d802aa185a9b2c38a48d5287a83773c114cacff3fcfad4fb2655f3414c60ccc8aebc500b2d249afad9bacdac01f2fe69a7097de7c19c466247d604b8e5f61f934b023ff20ebee3f4cd5895061475a1776557219a5606a257d96ff79b9ff62421b5010745b8a900e38edb03bc91b6e4884c3fd93aacb00ee063d16b35f3ae3198bc5194875e749b0620f4552252cbc05e52200afa4d888c10c82f06fc9828004666299f8573957e3d15ef5039bf8c885a2c3583bfc1c29587fd839c22da769d4621b4edecd0067c7b88e3a9c8c5722bc64b7ac1df2a54cfcdf9b478eddb1ec3055d01741428dd39c2b96d4800076cf7962ad27574c88821b83da4ed25a3134f9400434737aab15269b53599c6339d1f9f7e66e34020534d4c631f3c7479d912545e07f0ef1712bbc4ddad4fc80e4fc080dee1fbbfa55a33ac706d5ed107b2cdeb115dfba219eb7917ff990efe27a006b9220555c010bc4ee64b62bcd4c677457be2ce4c4fcb831b97d4e94269c7e85ceea2923aa86195dd134c79c67727b589ce2da
3c123962-e223-9062-d888-b11576459cae	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f2a1929f-b85c-e942-55c4-08c4f0f56628	9cad714e-e35b-4039-8db8-09b303572a4d	\N	\N	2027-01-02 09:15:24.964102+00	200	\\x011fc66052ba863b7222bf2f4807e91bd5f619d96b0f391b027309a43cbef95f4f7e3517457cc85d7493b0ec0db8f49bba0df81193f471c60305d5002c501b831742ffa7ac70b8e53a4972684bf3f37c2168d49d9e6a97978240bf59e4fcb7b442c70e1ff3d631c31e175522a57917cc284d230c02c98f897f46a2292fa66b6739790fed4c36f898a06aa9259c998362621cc755131c8ed8d0eeafc27e027d06b4c332703231dbd15703b2c15f1b8cf3fa40cbd5203dfea66e3d35b4c5a31111a67c39420990795e90edcce6d6feee1ec64dc1902e68afa03b29cff8b69c1ec20e367fcebc90bdf1ddcc9269028d090bce5335dfda590fbedd0e5dba3a48f7a931ac4de76b09f67c15b0f8fadd620791940df13fa1a812e85d02c49a9f859fc91348abd3e78917bbb694c1f83f29f86a23345f415a053fc16c83c4a218676ff96df6de98e00949b6a0da0b1efc1bdff41d5d6acb50ada0409c574dc35172e39a78a8c95c8b83ef8becce487c1b9092679144c4076fa58a8ad6f8ccd41ce2dc893fa0b3063349dd9282f9cf272a0b64ebe6d50bfb0aafe36d50a690aaf596fe70cb42325fa94be186907a553c06d636a6fca68ecfdda3556f8831da3f0259a32c92ea6c6e0c9bb621e8aad783c42927bab862979bd0b65ec616a52830c7dd17faa9e57a506b142530af9286bbd00b031e60b5919c2bf2216f50f38361be7350cc640e992687548c2861bd129633c6ed6f6423aacdda2f42d50a1605738d294e4ef2426b6d26057eec7fda77eac56cc898861554ecd08ac941f6d0f624d07a45e7741a3c6a14d4d10d49c591c3dcd33b731e815b80fa587464bdd4ff8db82e3c26e1a48dfbd4010ccbdd2fa96bd6160b82019c9150138fbd1dc402ce4ae751f00fb9ef4e72cbf8f9536ad0549053b5a12bb0acdc38671c33d9d80dee84343ef7f2d67766dbee732b0ecad4c2d4739d2a671e5eadc15cc6215d4cb4c86bfa148a46e1d81c91780f3ba7e0d7eec4e11c5fc8e4ecaca3fded9d4de8bab94c9b93026cba7aa6fe75516eb540bf17ed9795dd29ec1e77b0d88c94988e463994cd192bf1b6ea30f21855728bae0271ada90624bd58fc7d9728e3b4fc697b2383f7f999056c40d901844e86ea47e78475509b608bb9a570d9d2471e6e896d694ef86c450871da41f1c1353c105717acb09f037beb94f0dc09524cbf0ee386df113d8dd0732eb4dfc51c9d3013199bf1b673a70cfd42e05719daee36e2ab97b6c774bd3d3cba74fb1b53669accd084aefc1fc8e730a44e984f1d01fd4153333f664f1952a12a1905a63c87826aca500ffa0ddac6c34237b9f5fedaf43e27d2a8d288fde65b277621ced02c675ffbe234e1fe39fe0557b8ece4954ec4ba35e63b616692b2f977db9d27a3d072bed1271d0cbb5bbab34b51b604b5513058c55b243ed31f16eb7248ec32bab20f68eb8936d654d1019af6d413156bc17d07fe2eb44a479a0e4d6dd8f5390b5a188a643cae0c3cd8b3e7410cda799c3cc7a3f061d187b6587c98801387b4d0d06427b458962c854a653b501a15f3f613d5dc4a990bf855ad6561bda71ca43cc44557eccad11bda945d74fe4deec913769fb73e752d1fdbab4ad314212152202f1ada0bed1204396059656919a1a1ae0357adee0643c794ab92235f14e367d241896174c3fbd022
1ac4ad43-40c1-5c9b-aae7-46443954c10e	01a2d5ae-aeeb-7528-b897-fe4f8e928086	27687155-8b1e-b13e-6ae4-6201f11c33cd	61039730-0dc8-45b1-88bd-514b11fdf36b	01a2d5ae-af7b-728a-84b2-1777b69d94fc	2027-01-02 09:15:32.147+00	2027-01-02 09:15:25.152949+00	\N	\N
ba5dde51-ae10-2725-b0cd-8c48cd1366cd	01a2d5ae-aeeb-7528-b897-fe4f8e928086	b2385055-c5a2-e99d-4fbd-8a426ab279e4	1218fdfb-575e-4c62-b0d8-4b1cd5081b20	01a2d5ae-af86-7243-8ee5-36e6f9d283f2	2027-01-02 09:15:32.359+00	2027-01-02 09:15:25.35499+00	\N	\N
bf41937c-0aba-2971-7b79-0905909f13bb	01a2d5ae-aeeb-7528-b897-fe4f8e928086	a2a2e06a-4944-6d78-937e-2974f3a0c823	13b76e4c-ba26-4dde-962a-ca95a7f973c1	01a2d5ae-b20b-719d-bcf0-7f6977481351	2027-01-02 09:15:32.579+00	2027-01-02 09:15:25.574313+00	\N	\N
0f981aae-357a-8398-2e94-a4b0b378d11d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	db67951f-59cb-17a2-1a32-4cc1799b529c	0bd3f68e-fdb6-470e-9ba0-7ed583e05a2e	\N	\N	2027-01-02 09:15:25.641958+00	201	\\x011fc66052495a432d1fe8f43819c1ebe605ed67d65c1f390081173b304d1fdbbfdb0cb32aef66d3a1e3f2face4ef56dcbc3b87cf1efe16fc62d671504d7fef172a492e859ebe2fc717fd55e962aac42e15bcfe6b9c2c38cd5e0668e94b1ac4f21637d316339a53415b3ca31257a5281b9a20e810fb7ed15def16b7b9bf6ee857da26d84c2c697e332da163091447cbe301c70cfcce2c92d9588a0e2798585bed2f4d3e3d879c687cf82c652cb0fc64f1a292786e78b1f0fe51aebc240c3479665ffd7e99cd94a8bc2812694267e7b05cfa63c24435d95e7d5e4f0479cb23978075b658a948e2678b15f1dd5c3e1d41667bfa734cb60580e8138ad444cf78bbcb7564e4f9b003219ea59061f347e86ed6d69ec2c1c252128dce9dedcb27955f9785f1b43993d05988289b6f2bb29080256848937df68703ca42d17044476f19507bb681c56868b04bb17caca86df2730fd51b89eb81d30c31105c22446f67705871c5e4590503d444ec97904df3a945cce0ed235bb4a78b714bbd74593881afd18ac922a48740ed68c634f917b2d921f696be0e6632d45a784bb9dc1bc36c864941b044eb22985fbdb9d3b16fc3d200688fd1837157be78f9dfca7b1a76331f1c83e2f0818d05d8de386a88da237a057f77cc7fd43f3bb3febb6b924f72e7ea3009b0199751478441ff88db765d261629f1fd38e060c68f11d2869d663d29d1050a745408352305c7cf9a9c99cf80136d2b38b26768813d8e3bdc18ae93f1aa35c4e4198262acfdef0495b1ae3284f95c16c8b44a2afec2ffa4b288020f2692f43ffda39736198a575c1a2c839490ce98d3fa001193e2f570247a2ea9f99b17458505d9e49c9dc518400ff64db26df057f011a18a0e28aac2f0874bcac1312e223de524a99c920854e422a4c4a278931649aaca55ac73eb55df752e49060d9f1ae621ef5872e93888566d6a4dcd58c909ceaf5861bfacc909d8dca7c3d85b3543fc1b020d39a3cd6e7bdbe94750a23e41e9a35ee54dd1b146ead80a3dfb51740706741479115db9b6ced478c8f4c148c26ba3bc9b0eb8221a93b492e9c25d8d83f727c9468cd41dd96df6c30bba4f3f76554220b5c3f3496fdefa995aeadd1214d31de858acf695a7c460b2cb7a59d84fd851cdafdb6bac380fae1971504bd1538ab9f72e1d9eb4f9b49c8c72b2128160d38f18dca8ad254c0d53dcb37e72df86d7ef34045f650563910e73936cd57e528f760b51ca84bab0038d048a97ba68e0c127324764a92bd219e2e9a5ebaf44c284161b379e4d7bec18999d531ca1c213302e60f17823c265ddaf485e1e65e5033104ca15cf42ad5e2adbc2e80a8c42d4e3f7094de5080c092faf7bafbd63938226f61415eab4bf587df2a149b4ce5b786ffd68deffd8c7e272efa0325a8d86d9d62909639f1480ace492de4970e77627d69e5ff329c8d6e3634d9f7cfccb08fd189c7609e47ca79e6d0c0238c87bcab533e738cef0e1055869d66b4370af23ea8f9f0f0a155cabceb168dbb413fe1d3cabae93b41bb154a6131748899acaebea7e2998bdafb83ed73632ce78f9f9898325a13dd9a9930992ebdcdd7c2a053c8f2af4aae19640adaa138b3a3224393ed30f552b68b3f13cb6e4ef77b6bc30951210ecdfaa25b96b7d233f7ccb9cb81e979b5bf196655886237beea82c3d11e6814acdd0f6461666b8cd693a655cc7eb011
0ace8c59-06f9-7cb0-41ec-ffcc618a455b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f5658dc5-221d-8501-b0c4-d6cc32537a89	1a204212-3d9d-434a-93f2-a6058f7d7d33	\N	\N	2027-01-02 09:15:25.651885+00	201	\\x011fc66052e69e77b09d3854bc40cd143b05244f1048f6d1883c8a49a42630e53f254d3f6532b339d74f60f61d51208d2127a2b8ff046ba158219d0745cf7affc5a84074a4abe9261d2095b30075fc06e29ba52160ce61e03ba13e1e263b8ede664c00efe93939e08b02fc2f1dbdf4555387c9f2832b7d7410e9ced5ec30670df77f52d351d94022d7e1435cc8cac7f60a7deceb14f604feaae1be1c7e152610048c9caa15bc2a0349d993f002ebd7fa5e3cf985d0392fa45e07235d677c9de2c3d1c2910de7827515f3f1072b95e5e560922d3595457a7ad0c47232d54f46d08526eae003907f4b20bdbbbcb9d7132f899c12006f09cbd1eab316748364b1861049b86170a92f625bc1190a315e1235de872dd1687e1afc95d1d987d5173bfdfcfa94120f6b4677cdb6ffc5e7cde1bdcd8a542b540b1a20a72f3e10db54079ecd1dfbdd6ff4572f6d8a0a1845eb476ce1c226e69c012a02c03f9c3547bbc21b7389adf1e9ba4a3b6e7763b1baac1f13fbf5fed40ddf4d6a014962b9458829225fe5d77459e67151cac0e9045eb368d738785b5fb8646351423b6005d35a3197067851eb758eed5824c620f56917d4ac1cb899aa8ea24f61d2531cb548bdf2f89647a25e26b46fc646d6ad274d14920e6507e6f67b7a0842d795be021792e020855e2b036ca1fa037854499564f0f11bd2e220095f648dfb33b8e91cfbf03093b0c6f0ecc4a5367c342af31869de136f54f7eea90b06d1045c7d9ec84ee6b725fc9aee5d59ea0c20ffad5adaa967d92e5f7ae7884ea6fd55acc866afd5909e0bf453647242374a9ea92fab8c49ab0dfee9a437e94db7ae75fa65ee0707c67580b7507344bdd4928c69bccbddaa51fa1b9853c7610128176807f2c14da01fb9e1a87d347d6a5af306043a25306e1a36f270ef2368c92fda53dd551c56703b307b2bf3b3c8b216607b94d33ca76f0bcafde048e31d8508ebc9ad825efbc84ba56b53d0df073d6eccddb31745a7a8e3c678cab28a42465f86d15da6d8cc915fda0dfc8b23219ea84e3d1e61dfbd478e636e751e2eb7dc956d50026f6c48a8e8b5055aaa5c9bcc85be2bd8906db856d54f4f52d3b574e5c1c9c5b08bdbf9b07f4687637ec53fc288cb43a7d99728d7047b78039a5014cf88cc4b4442a5164b4e2487eb14a14c62978d686cbe26b88ebca5e3dffdec964cc85acd14b3a11dd5bbf99f7c0aff124b8bca56affb5dfa71845018be957b037ce8007f8216944556ab35b4d0582a337845fd8f255279e686eb7c9c12566c46712c57ffac6a8a5ed01230f29701732ab4c800b9e3d8f69bf820b5c817f7c6b3e0d73b62bb188d41d9cd42d33c0045232a071549a9b1b8777cec70d147aa28017268af4b329c6bca3c90fd461fe537954d8e09b80891f46f9ced1a4b65a77dccd7c2137ed920fa063115df88305d8703902a94d22345f828c39b857e114779eef6c3ff179e3f0519a75adb761f4bd652ad752ecf3cf59812364a3c5f6d0828729e3d3e1fb4bec70f5e1974a9f62e5e58e5490de80a7ef67c2eb7608a6b83cccaf8652236354d1058289b80f2ba9f33c21441cdf8a4e6bfcef91899e94311123cf73c05ac6e101290da813fbb8e8a27ba927eebf7842cd2d8573b94427b30b11f91dab72553300659043bada56ca34a2ec5a60198f78855b0a887f7e57a21ddec76408c49d8dbf761571365c7ac75d72cfe2f8557025a8a3428d36313f6b053bc20948824e353d64740b5ef338985afdff8c48db01f138d52f4fcf8758de601176d37070107e87659f79dee8c2496f700ba00cde44c43b0a87e18478c001436111ded462dd12904182b2cb1b412a487ff8ce87dfcc6aed67d319933c699280c88907c5ec990715c9c2f4f9dd1b7ec8780bb3bb01a797b64bc44a2bff7bcdccdefbe2b52609131ec3bf21f9fc231fd6c795f7406be68d60234dc5acb4ac81091ded89e1994a834be1c20dd3317a4c134c048573d50374f079625e53476b6809a4cba9722f4f854b87ee0977a2d269de2cbc3f325c201ae7cd706b3940290eabd34dec63184d8d10e7bb46a7c22cd284cb3ae927f2f39a6f560bd5445b667451ba94ab72b86abc325753f48118fd5d47b9414607a33dbd167d446fdf81d68b2d0e2936a7b7108ce00e5d1891f7eb21fbe0e457b7ed02fc684d483f5a802b25132a1df1798302674063559abf2adf43439dce57ab064fe98dfe6bf76e282538685941c4baaccbb599bdb5ec21859f8d0dcbf7a233e5766fe5363cf1587d870c6a565cc289102eccf43b3655096aea1cfff12fea8c2bc7d374abe2f90c21e1652d70c03cd0a6a8a464b226eab1f9e307a
45405cc9-9584-d8b8-f51f-cceb316db094	01a2d5ae-aeeb-7528-b897-fe4f8e928086	0fd332ff-0994-0fc3-d942-278b23a8f46f	cf22cb20-6613-4145-9a57-aa23bc147cfe	\N	\N	2027-01-02 09:15:25.656553+00	201	\\x011fc66052f0c1f7288122ca6ae98ec6265cd5fc46b94d10b4e4484a886ea8d66d0cbb74f697051592d0efc48e03fb15b1205d7294875afd87f25cd8b4050bd569197208f401eade0c21e51441daff7ad137697d68c5371ba5cf3e2a0ba4f5f803d39335b81c4dc697903b9ca07d8e08d7ff29ee33f3d1cce0d5e128a7a884e3896aed78f9d19dd6fdc9c4b70a4ebce9e9ab725f3b6b7a57bda3ac2a15f2e76ec771b0ab97354fef3434d7a9184f153b07ba3f0213d79f46ccb7bcb249a953a6a472dd8fb227a43456f6b758b119d53e1b602906e7b531ebe5828e26b34a1458fb53db94e26ad2bb7f60644a5ea6a34d7dac78da6909c748468d4b2709380d2b06040490d5d489f00faa105ce16ee237977ddd1b7e71765f88619b64b863d953c3faef9b872b76eee63c38a8effee76fc63ce4323e232848a5589be32e3aa6df17ba58c4a9e0ef3320f976b5788468061ce4548e80742a7bddedf505cba12828b59a20b0e99beeb2dafe6c25b9f7d9a79d9f81d271cdf9a87df6de0adae6eae64e57cd740147d2f945ae97284a9fd57943d0dc89bae5ef163bf333d724d7038a5df670d37184164b6e429fa264d14cee11cb990924c46bb37526f46c131b9b61da2c1a9aa65904dd40b7d35718cbe11767172d1c4521e9135ad329d1a88b60ee9df9b657d9dc19a2df8fe410a163a4ad7927803a787d58323ae406defda08d84a5c13dec11d662a425f04cb19b5e2c16f5aa4c92cf12ce6ff351564e6ab12b4eb204f5874156c369b2e83a689547d87b2903975f4bde48408e83b3c34838de73808a5fa57b426816e1326b0d2cb794ce7e7a50ce57c670fcf117919e183e332f2740dcc4cc2040fbf8a635a327b741e3ac0e8c37cdd46fc157d1538e83af46263b7043fb33ac022390ef7e0058f58deeac0e18c741bb6b14483b0bff6fbcf89aebc1a46754106c5873531fb9174c992e8cc2146803fc66de93de8e87cb1e0ebad73a09eb6ab07ab7a028ae5257f82d0b3c21754e594a43fc432d5d552d26a610d2851c66276460b9680f5be776691473ec10e17bd125e487004e445cc6faa89268907ecfd8972d9d0effd878c9f68362f6aabe323f306951b442f564fa257d23034a9164776e7c5d2db663e03e8a55d252bf264c4285dddb162e5d7f0ce3ffb290882a9b7d1044fa52b0ae91be5125b676c7700c28dd0e4a136c7ff7eecbb795e8ff238869a2fe32df940fea70d3bec7dba9cad15a87a2a3a0a0160b4c931d69574b33e46eedf3f44842d12cbd27a574c86f7ff97e598771ff284ca2486dec36871681f8f20a7871a5029c5e0720a1a1795385884f2408590202b1cd4cfe7f7eecad1cd1ee1be9d28e1b306aa055f9081b3ab1aa35d2d2c30f5d19350cbe68de178c690c9180be2ff89fce35531e176ea08049334ff9147c793d2e1ca009e2af7f1543ce13d8f57aa98cff78fd0c39a9f8542467b316d2d45421784197661e4823a1855a8484728d213bd96b0043c1b6a361bd47d84c29ced192b8ba9d01d6655b24a8334a2cf3372147d7586c28ee1be88cb372a915a42d0e5538887ece7567ab7e29675c9eab9dfdcd55f852839895284896f4f1549b990a6a9c69ad20070cacfd9570cf3862f8919a0cdf06e7f500ba80f4178754a278f81a8051bd47dce7a481ebffc2a8b709e5ec7e22a35f42e1fd867f58ae3343040287df12efb1cfa77be1fcc0da146085455d3c34487aecf63d6eb1ec413d609d0dea0fbde4d81cb75727d906200c25dc0ae8ee853e9a9e2a3dba929d9a7039e07eb4a617e23477fe00c7b7d78da718327f118b34cc44471d171d8e5d122fb106da687cacdb4bf260ad9776f419a426f4ef2a31e35d532f056fc1fafc4fa580a49624567687572d6791aee0394eac44b22aeb80b340a4e9c293c9d718b99221c2a13f010b5c14c63423229872aeb400615c58633eebed1d7072930f32f4076713158470995f33a1031ca503404985534c871a0e0411ec3a8a2dcbc0d2d8fc9d5b08b60c7dc9055686a78ad71c08615dede99e35be176560dcb6c0faf550fe7f08c20180642cd2bdb6c8fd2d3c8064c8006104044eb1da6a9c9de131bd6ea1b4d1df2362ece455289c17848e2b1ce7d08fed9de658c1b07d5a821fe9eda6d9f42e3959ee7c2b16671cfc13609bce012c04395849980eb6962b6d8fec13578ea93e33ce516e3fc9991318e8c722683fb5f1bc4728f24030980ff5f43d6b4b645feaba97bfd16122aea119e4de62b07c9f7b28f72d
9899a020-727f-e38f-b8cf-46ace9dc023b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	33824104-60c0-d2bf-295e-7be6ae2ca5d4	c1be1328-37b6-4bc0-a3a9-13956d611f97	\N	\N	2027-01-02 09:15:25.718976+00	200	\\x011fc660526dccbf28ecf5173b4147804ac7cac799e0c9cd1c0091a8562fe85f1e6355eddc0a5f4e2350dff30ae9550e0e65143639980bdab30b0804a789a277cb7afd914967ad8dde5a9c052263e0e0c828b0724672091d90c1374246a327abc86f235ca2cf4391c378668acd995c0499703b1276342525d788aaf2fafff0cc792a44190e9e7f3d123ec08047475319f74adc9ffb465f9cc63e3aa52919d761b783bb7db6666d76c53c086a5b36af657fa00b2c2008138f5d07a9f56653516a8b1dda4943366fa64693d39d8ec6f31fc35df1f868e50c49625743f841ee10ca1499baa6c1195183135352e3df8b1e64bbc672866e63b20ae60209e6671db6000250014289c533a304bd44f589e429e5331ce34d04d4451204791730d5e73269b7d22015fc78a0188c1b1f40404ad0d4ec9ff16f51514d5e6bafeacdd35488567adeeea6eced48f07fae66e84e71a734ccd728d1a30e361b591ad4ba30c15f937fb2dd53b15d7142bed0fb510fe09d8eaf8553c754d1b1454a11fde8dd57ab31b6ce7e5f6301cb2534058f304a19c09c7ca72735e426e9c51b84b2ede10782f4843d88971a2de0ead1a5499f8fdb9bc947abbadfa25eeb4dd9ee2eaa3a69bb2bf85fe0d9288369b63b0a572932c1ffbcb76ac2cca67d2e005a1b9899b7d6c5735e987ed3e58b4f302b536543d7082973ec09dd9f17fc8bbf9bf0eb6286a95b55c4b94a5e6239f2a8af984596b14e9c7b5b3c5cce243344d7a1b22e07ee8da7cac05a45a471d754eaee3d6f3ba82f1159b32254b980580762f9ec53f685a5bb90d1b1e7c135b08f1763b20d0f3371ef8b597bf5c846fa2017dedb9691e5aa60b1147239f4ad0028ecd740d845c2c17ae7dbd29dfa7f56cbcf9eefc21f60556ff7101dd35b49b6fd83a989d8bd31f86cd5cf36d9937ad70d9606aba5c7af6e89583bccb6db19cbad36d488954faf25bea0b43c08b4cf0dca48b362bc439b9a104b144ec81d5d7ef9e886dea501cb4945e4aac1435c9101ceddfa73d9ea4fdaf44aeabf5ac95b248ae40172407c3ca1de1e66bea8c72326e63753484b0cdd822c4912702e55270d21a337bcb030b81a12ca7fd6dbe802c9677f827629364cdfaa08a70d5d408eed742b6f9babe31505970ad01b69c336a1b11c610a5c2c79e8b2fed24de148838c3f9d17c33a263392fa2c08c2dc8e5d9dc15cf64a4a448b63b2f7507b0ff08d17450cacf41a5eac7909ad90e6d7e9426017fe2769d11fe8fb53119f30f402d4d90d2bcab3ef088ae89a82aa490100c98cb7e4df0d345b398c6f462213060cf999f79cfc8b1f856666c4418c7db8dcf6eacd79f80961f0b0d32bf8180150469b166653168bf1f70e9ea5ca70344d95991b8a13c73f002664ea2bc0a7b63ce0d40d1421ab8879af7378e27bb306dc4e534036749a0ff2c0f7b83a3210b91ad704a67a10969259fbc6514cf91209fbcb8ebde44fdf1da69592ac4b8db32af4aec0239c539525577d6de954017a1ba857b723016b81bc049cc338289495a7cdcb996d56d95f7c39329b3030619fb6bf27b50466a06e1383fe5e3860c657dfd5b0f0a62161e7ac2ce45d42cb0a5d577ffcc4a0dbcb14553ae0deb95a649d4622c7a0fec6d0043e01b8446cf224968f6e648a1d59ffdb3ba630a165fa583bb653e05e56fbdf26dc52ca8139dfdec61120ca058baabd54c2d3b692dc4ae5384d443e8d
90c243ab-9354-8744-391f-4534f699bcda	01a2d5ae-aeeb-7528-b897-fe4f8e928086	45bf3d85-4814-f69b-c120-ded4937208af	61233a0f-4845-4849-8cbb-9beff0b39839	\N	\N	2027-01-02 09:15:25.758954+00	201	\\x011fc660520fe80e8a767bd31f7e79deaefe408eec2e6627be3ead3b3b62101c07f87746e0db56979557f21fc814a3ad548c082949e51f1c80cf94cc3e95189aec9cb342c74dd6745157cf2bf5d07fea917dc3522739af7006de83419a6fefd6e9c25d35a3e0adb0ec153a9ee5495c409aeeea6f2eaf8591162455ed3644197ee989286f13f5900c3a4ce46e7c20f46a7ab6efff05444084de60c43241f971ef3b56bbf19913a7d67528cf7e7069a8740de848234c35a56528edb715bc9bf517473e2bd8ff17b69dfd6615343a11c49c01cf2b6dfd7a6cc5bfc4f9384ef2e20a419f448d5d9728ca869e3910e5474d158ad8bc1faa3fc8e2e59f3085b1126b36e0e2c3a7cfe4612420b4c2843c983558871644aca815a0cb9a2801afcde8ded024e099fd9905b299a0413bd624ffde7bb9295b243aade3ee8b76a0301352816631d70eee7cb0113680dc07d22c582098da72cb421291687e88b8385e9eabc2e2191890f595cd0d940ef2647d5e6bcf4715a1c5be424c9ac5d22c4519ec4ce03df5a731728786fd8503b3fcaf7c3b48f1f6c62fc2646eb3332a410893c688fe06d7a519d4445dc007a19b583c588cb3672b1b2b35310dd19f401e35b725516285b5b58a9d9ae33a0912cf2973b6a1299e519b2bd4611a2399244156f5c6e18c54f569fd2e6ee024152e8097520da0a8c2ee5840dac8fe780512520feb3140d969244aac3f9f741fe452cf80d381f8ea2344fe06f8501913e8de29f9d9531f0e810bdb843c59bfd6adb4fdc5e7c9ff9001ec30a5c2dbd8138b491f14d5555684791d7468ae5c508fe66ba82c3277a23266187daa9a4c23b5ee702077e88a65483802d10e6c57d7455b19b05688004290a879f82749c638ea72e3e383823c133e84f9b43544b31b6bdc38972a0ff400ffb7c0377b331d795aacbafe99dc18695873787fcf28c8de944bde04f43cb68316cc3b1dd3b2231de2df76d752d5a9a875dd7de0d25f969b629a09cb5881c23846fd75ce39bf7614c855b804ffe341855754a2a94461f7acbdae240e35bdc8b827b2ef35f2cb535c2c3c830cde7de9834388288387d59a04200bc5f8c54848658839dbd41cc48a40b2d2bc2e601386a511b5a878b6a3c59c98a6eb8b414f8681382f306c1689a0ac33b441651938b3b87959ee229ce186c4695f5398cd156d3ee11ef34461a74f34417035a85fdcf408cab3a3f3bb52681328c75813894a08ec167a1679960e73306af37f824ef7bd93cf6ff2b079f5486d9312464a165201ac3b5d8bc4c53ea4109849c30752349154338512f1a417e5a0317960ac127233fb09b4f5c5b47061d8606a65e54a0cc4ac9a74fbdba8ccd4ea6247c0dedd6773c0172180e586270d2bf3caf70987266a4ff934414cbc04618103a51fa35651a53cf99cb1dfe8563612aded24257915fa0eff53fcc483cd9438d58ca018229199424515faa824c72685f57a8ee662bb25ce4b30e2dbe5c2b4bbbd0d680de6b9f54c747db41e1449c5a0e6253585ab879b46d973be69bbf3848ae10b3acc13a8367441ca701ca027b8b452d6d4726a975901e5fc9c808be1148eb1f2172df6dd40d7d2bee9b397294ca690ecc339c911e1285708f578e4d0a4f3e991477ae4104239118e4bb637317186f2887f0ea72d9fed77ec523dfe5b491cfbc0f56fb5dd01d7dec00544b3cdc027865bef1dd56b1817e290b97c80b66d74008069595c89c26639e6663f00dfd71f9e70da20958e558b461ca27222ec85c857e9656564a1240e94cc14f86ec546ca131ddd32538dd9bb1c1be0056b89463e7c4a33e2f5b5e6ccd9e33f7717fe19778d6a3fb6348ebde99cc944f3b3e340c6d8aaddedf652186ac6d2749cda6dc3d3c54d904cfa254bc7c13ae943fce4b96116c2260b28e2e6f3d46f2b1a2d3f05183779a448c78104da5ea5183d80581732e81d67e3221ec5a4598a3154a955b1a7df7c41a656cdc63c438eae5b8bd550a871a866d5b0c7e7506ae3203ab67cde1d956ae791cc9de4ae78b65acdf636b38c3def3dadf679cff6ff2a735d451bda420788a424b18f7cad633d74c8da7751bd369769088743717924f6488298d65020be561ecc5fec1fe08ea2
dca8a96d-6462-51d4-1973-4599cbcbdf0f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	d06fc9c5-9985-cd44-a724-20283056b868	e839c5cf-2f0e-4116-bb44-8dfc9ff63f27	\N	\N	2027-01-02 09:15:25.794928+00	201	\\x011fc66052ac9174b82b560729b71da03e6982cefd482c377064424abd83b701ad66dcb9662571c9851c4eff607c8fa4ed90dee8a396b4255e4a89e1d2070b5f7f7a89d4be86c5bc24b5b190894356fb6758a038d9a96a791b0a6b150ab0ac255c0497876993545f6e54bf15b14889497b4667097af8f4b455fd5971cc19e993270c706d8ea0e75ad5892777b8bac2fc14b6c2d122500d794ace94fd78ad7bb799d16811747331bec30157da09712f6dd15f78b1449b32b1675b029130eaaff661b68b88b7f773a5769d64415d84921ce401996ff1f1415522a8c9296f621ff56dd7bb0c0428aa39f2d7b1498c2c8a57be735eeafdae411546e1422f7642d7229f14f5c4165475d0969f4a7f7014f20bdfb6f31703f1ceecb67f761acf2847eac0c94db301843983e1064508bb0c3717164a9aa41e15d07288552ca0b2909311f2baa3a7ce578cc106445f17ab20aab18b1a89c26fd4e305baa108dd09947cc0e18c415b19d253550fca731566a643fddbac333cc236b12cd69691c63b61342589d3b9843a7de99259c350c7d927f5c6fbe3f04fece4581c1e82e8ff11209e82e750f875220e5f8fa1ed2ea672573a69cc14dec9bf1b1ba779e174916b5476a955a27d68d063f675bdbda372057cede06c5c67ba2a096177a14a5d5150a1490fb5086d25548b1279d85dc1327ed3ac22e75c33994c235fdc320aa636f64f10ea87d7beb2f67b503b26a93ec3f30ac53e23094900ae7ba10f58d2ba845db648fe8b5dbd74e8fb68bac787ff81c2032b0a254a3fd5ef6894a2869a48f7c95c7ef4fb89c54a78fef04750182834b1937d6ddc3d7ee7087b13a0f06299776a7366996541fd96c865799caffb1091b5e16f72766dd94e08595920202cc588bc66f6ba27cc0221ddb4abfdb61867ae5fc9c2d357857791fc316cdbfd41cf285d0bf70f6a7ba4537b4dd2a77397943336d634dc80e05228fe95ebe57a2371ffd91b04d3017de39b5211e8c86d316809e1459dc1b4ceda3549527cd95c225731026b30fdafc7258a08c018bda70d4856955b92267cc0af50bc375dab35a62faf59137054d842e9d4d0ced3c698b7fe588a5e41b8e6ee7e197197750791aa0e27949d4c5ab5a89733426584886d6608
841eb6bd-6d19-c1d6-56ff-f4b6ed0bc482	01a2d5ae-aeeb-7528-b897-fe4f8e928086	c557de0b-7e45-626f-437c-370820093f16	7b48bbea-265a-48b5-abdc-c0d0773f8670	\N	\N	2027-01-02 09:15:25.803423+00	201	\\x011fc66052dcd6c4ac1160845258824fec3855f68caf829db94912ab59c9fdb826a6c5547a5d38628dc9c7af07b74a031dd258bb6db7c3c11a8fbd7a95c2c7eb8caad4b3ad6210867d77ec91edacbfe66755dd2977c245250c108eae9bf00d01e7ac95a2abc5897c0215362d88c7e9edaca6f7e904674b3ad829284d88172ff818de8da2a8aa9fea8941fe51da2d0e0cae88549e89f79b88b8c46d41bd6781e6b968483e26d6358c3da2b288f8886b7f8fa0aea69183bf55f4cb16a6e71d335a9adfdcd4fcf069fc710503f2348aaa21f5e1518e8afc2858a477cd0537852ea0acb119f2fff075aac928dcd295a5c0e25391f6e36311496c5172e62609de01181e1989de3abad0ff827670dc4be670f1d26cad881986375e54bdffe09d0231985fbb28160a4e1c69f97acfbf08f1d71dbdf77b8f5f92c04c27cd1cc9ad838563ab2f1fcef5b1687736a718cceb3caa2dd59d727c0d414be73bd6c276530921dbb4fcd0cc89a1d6bcbf31338f4f540747e71f332a755c735ea9abe270e63d20b42e8fdabc0f8a791daa7bedef55162e62b83518bbd5ea6e94c55106eef78e37d9a41240087c74087571308317b5fd92c0987aaf616c3ac0f215f9c96db79772ba22008f79170197fbc66e07d90d2a
4c7e682c-417c-23c1-0515-5b3e17fd2881	01a2d5ae-aeeb-7528-b897-fe4f8e928086	d8413704-2214-5e29-fe23-8a629333cb02	7653cd9a-fd7f-4e16-8066-dc64d1fc8a57	\N	\N	2027-01-02 09:15:25.822084+00	201	\\x011fc660528bfe17f04f1a65140d8d0c73b75d363fea64475502817fc087dcafb6d86986c82447a9f2b0f9e94a7cca4540d3786d161047be52d6997ab20c97b04a88e97bab00a61bfd75798571b9be5f79cb8f2c6f8c25104b143e5aa94eaa3c8c869a64618f2c5ab8ad9291e112c4859e6619fb198562f6e3da30a6832a6638b32fc30d0ded47a0caf52e2e92cccf9ede3554c55ad531d947645bcd26b6d86e26171076551b9dffbb9d565db6a383f22b8e044996aac197d9e1d2fb402f151a44b70447db0b0d0ac225e74942f3b3cbdcaebe0404bcd815588e6fb22a27a461aef56ac8a141882ddbe6043fc71237560f06d916179940735a19bb95436eaa5ad86c8302255abb1eca1e14d3405bb6a72ff61515f6de36ddcd2c7e6733f8b609e321e485d05421f194be4c6e0b2eafd6e0ce2db7ad1c10366bb98ba5018283b1b2cb2f226100e5dfb932a08640cc99e2b728e949f42daccc9c7611cc5be63d9f4e203e2b9c57e9828eee6c028a0f6c90c1754d4714d39eaf17c58a3dead1af6f3241b85312bf089079acbe87ddf7a328b47fb437972e4aeb88020072c395fb6d762b3eadaf4bac7a9cc57ff0d54ed723fe784f987213f9730d36b82d501f22da13b786064b95ca23bf674f947964fa2554faacb5a2de20c19aecfc455d8b159f7494bfa395257822f734071f617d116928fee654f716644e44a7cba7132c36dc23ccad92c89e605bebaa88c6aa40b91ccc534cf4e54eeeee2ce1eb69153abec267502af544c3286011c0432e4dcb7d8f0379bd1db19c618682b328041d27d6cff25435a9856489b4805c57ca52ca4869b408fbf59d9ca70c13130bd1790eb431f80a3fe7d66b8197f7fb7964cc647d0faf2c6c1b718c56f30c5db2fb7d7acf170665ce2371035b46993f4bcad79e5cb8061d64083efacf258d0ddf23b3de35e75eff54f85fd5a27d21f685596e891e47922b1bccef6646bc2f6a0009c0a2f77386a200cb7297f5a2db12b15906a1b80a77715676d37538f4f1edd3c8fd8cf09370b60a0f60ec47b694f935fe097f7e1daa369d297fda5b6b1d5ac64f04482213b115acc9e460f942dedadc9b94bb43ba5492c22717468ff40fcbee94bad95a75457aa391aea63d8dd2
73628c6c-81d5-0d10-eac4-8ee3dd7cbc85	01a2d5ae-aeeb-7528-b897-fe4f8e928086	7da71cfc-40aa-f8ff-0460-1affa05db34c	5296482f-e83f-431b-910d-d14b1d51cf00	\N	\N	2027-01-02 09:15:25.816018+00	201	\\x011fc66052dd43e3377fca02f8932835a25538e7a959fac1b2b6b21060248f8c20cb1b966e7181f3b7d9fe0a6366064dbbaea4ac63cddec0b4f61647d83d98f64f2639a78fe7e4b7cbdcee558c46a01a035fc4d5704683cb6233abd999f9781cc3a957af4dc4540f5b18f8c04ade1d0912173908b6118bbaad762242ea1f3bd160d3ec50e77991057aa2f0604b24a9e6694e215f8014c916f4afb359e3e8b9b543615220929ee70f2f9cf77bda18032102652a1e2bd438cd523282450059e81437384c6e6f1f00c74c5b80bb1f921c3e91dac9c657ad9164a44f65cb5755c0bf7d13388d326fd5b76ea0021d855cd776511d918da6adc141f0702729fd2eea26f317dc1056058b04f0a4fca755f4e6fbccfd032e9c41ebb6f0257c4a0cb85f461378e692fa699f5cc0ccfa105decd73c2825aed8ffbc259606da0d2fbbc6263424b94514cfd9c5bb40495cb03232022e6d356864a097c31f16cf3c3aef9ce7a9fae8645db6d47353839ce1157347b1470b00afd8b29bda5d7e170ca45f1ff688e9c651d09830cd740fa08c86348cc947dc20cfb8db0dd7040697e006f28ada5df322047dca4931555e1f7db26d9d40f264feaae2c4b93c9724e4878c9d3958bf9be8d7b2d4474d1531b1a0c537e15800ac42d51046431c5a3c391ae07d1683e2bf507a21c796c051d631023bb9e1ce6cc4541e4f0af1aef1fa70a566a8621bd09caf65cb835a6227e3f0d1471fff91ee37705b0266452c4056327acf53323ac0117733efc643aa0226a2b7e6ee9c8190e4974889cd61d65bc4e5e6151bb48ec3ca9db315ac5127363164d7c66b1d997705df97de68084443894905af6dd9a3208b5c8713d5c7401673ef47904ba30a22e952de78d429e903481ce4a273925ff694788ec5371a4fde54a1c1f8ddcf9ff9b6a1fd6b1506a46ac8efab1be10b89edf6c8d055e03127c28c8776a5760d6d5954f940df53f046de0a158d3db55340ae8b4ab7c25883277871dce97125264a82140e0ae2f90b5274112a55ff7b2add225f3c100d89e4dd3262018004ca3d43940536115ec1e80ed58e6988e19c8c56ce4e160a971042ea1b38ee02894a7501c5e6ec9954b840799e7eb8d28d07f50ad037e3593c2cf319db838f56d1bf9aea9f38797d42dd82b81d25248a11f361182fb8aac33206aae2ef552b2b97bacb24bdd6bebf192d7428b8da5bf50e3686af065d38f38c05315f6eae5dc70f57bc8fad5b25ab8932649ec9924b7a4aaa619f9e7c262446ad716da459e88a27161f52d89ccb1ac26dcb5e184f5fabd77b79865355b18738e4cf35320834299ef6c33ac7ea1aeceb7d4b76d14cf5d27df2e6919c13b86e492ebc530364eda4f805c4e6749ccf5e8db9aaa7071821b476b8bdc2e51e4ceb78d51cd115ec0f7fbde6d5fc51ea9f948f293851495c884194bd26dd495f2b98254495bbe41d4b46723e7af09566a70403128ff33d67ef5ea0ac3125eb4a460f1131c48925f789c97a50ef198f90af98d3d2d9764175ba72578b7052b96c8f0de232a48aa2f81a6200a690a609c7f709eee55cc242d5c2045bc4da1b735afd6f342aec5d5a3dc57f97e28f755bb66c168b898be23562bd9084761d3997ec32c4b5cb0740627a0005180b692ee15e3738cb8d576de94b808f5da5b35a6d4758019b4f05635bf87f2efbbb58247ef98e6581f2052ba8e3aa7e897eb699a99b5ce1471ecfb40e62293b78c73414745e5062272aea220ee1273781c4a865f96a8bdc17d3130203b146b7c385982a86ff67eb9df4
f3b43d55-2a2a-6adf-0720-cf267ef522d1	01a2d5ae-aeeb-7528-b897-fe4f8e928086	db67951f-59cb-17a2-1a32-4cc1799b529c	d8f928ad-7ebe-4584-bed0-8c16280ff225	\N	\N	2027-01-02 09:15:25.819873+00	201	\\x011fc660528ce736f330892f5399fd649af82a2546fd36cdc441d985af98ffd8bda56fe4ed043907a198127d3a1ac210a9cd62864ba3d9a80d12b088fe15e1294984961935c4827f99e90ebac4bb389bb63ef0d1900d4d1c6a2719ba015491db1fdab3863e67d51a3905ae93db2a294751abfa95ed198b11beb5419cefc25116cf180047467e854c91b8e88344a8b1e450a6b93d7652011dd6e15e2eefc55c89d1d1074565f9ebdeb238f20e84ce3bb06280e55ecb1ce86797b9313346c03202a8af7f674e10ca3ba84b2b787d1f2bd3cc1330b5a3ff900079ee5e461aec879587be2b2db30121384fe6614916f4839f7481bbe8a12ec8d9f3c7da5f1fe8600f779672779fb00a21174dca4597a18c00f6a5f71c72240d16663c431f5ee19ab224a1873060319cf6d7e208b8bfc784b9b4387c8dfff64e1bee91381c155abf6ceea5022a62836cbc9ba48bcd85eb9ed6ecd806d59732ea061b2bf841cbbca0ed78a1c5a953c3eb04b84af116afb06bae26ae58fb473209592335aa465a5f0c4cf4d4e9de14c3b9e043c425ddac67ea1bb8f6f6bdec005afb406e762a93f1f382a5b58769c4feaf71319c4854031d8acfa97c447f7cd52373ff266b1e49c1c6b5256a769f91490691d25a933bb4e645d3ba5d182ab85dfc9630fdf5fb566c0f8f790c4b7f04e56e84dc196ba5622439e33058c85cb00cd434d55775314cd72e01bd427a1c9abb96f92e02ba2fe2f0393423806673fb0368e3cfdaaac01949eab511e804e3c0d8404098e5b409f8c58cf096fe537c68a85bfca5392581d69edb81a37037c45e1118f7fb9f5b54697a76e77b6e6abce67afc928166c72bec2a26da9582f151e89fca5f228c2d0333c935ae0cf83de8e454ee0800a90d9a84d4fdc3373d64105941be8016af784bbbdc9b7a1371950b1c4511963efbdb96b129b59da3a03670c5b5ff9abbd26efd28ed53f1108725cb0880359da1520549be85ac36301a7190f291b30f499871384ec08be5a9b2005cf63cbeefb80bb448aa696d37e6efe81005c18b0a528af96f5efe850409f7f06f639cb6572a6fea9cc79032d2f5616b1a4547ca2880605015825256ee039d97747a750aa547488bc9e7196b814578049937a14c029a2bcf53d668acb82a2b1ec4023295f9375fd7d71c32cf3b385db31e0ce2b6bbaeacb8dd78633faed27ca4e32578b210bf3cf4a5aecbf1568c5384ae5a7769e89b64c66889770c839dabd8c76d15d18b46a954e26fac8d3f81b0a05963d29fd34ecd3eec83baa868e0d87cd2ea44dcd329be6a00f799fb2b7080923e5e9c00c1779c8a79b49726862ef16061089d153175fffcf851e82961f70ce4de28744a464b50f7d5276ae1eb82006e94a424bdc8609c25baa876c441b68fdd161e77b810f9b399ca3284e814eaf39bc721c8dcdef5aed2c952304144f7e8c978b4edc00d64a2ae9e288aab852272cdadbc53f624ac3943baa6d0cb84b0a8921f64ed30414f81d7fa8292a940844f9e701a0b44d51f63763260799c4eee738695781a3e4b66cf9b4eac76dfb9c36035dd1cc694bc60645f38c15b60680dda8f616e0be32b7ea4c2c241c1c697788e4e0b92ee061b9b43138b1336bf7bc509c517989fdc48512e7a3d95b0130a9e00ab3093185ec73d6e8cfe3606934fd3f4a2423541aa76c4d374aec3d84fb70aca7607949a0efb4dbf38f4640539b6d9
\.
COPY apipay.inbound_webhook_events (id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, request, deliveries, intent_id, error, retry_count, due_at, processed_at, created_at) FROM stdin;
01a2d5ae-b273-7486-b7a5-bb3a87158ea4	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	964de2e6-38f6-4a7e-aa48-f0ddf9ad69d8	payment.approved	t	processed	\\x011fc66052b7eb9f94f8034e168be500470260222b6ee10058ce262b800cd61cbf2f6d3cbb6d4bbd6874f415354bfa0feb06046f8308fe3883602423a3068995761eeaeba7d8fc50debcc33e9c2feca17ea4440211b15cb1b1bac5ff7f47f005187f5b0f2bd105b665fc26ac05eff6302f1f36e67b61f303f08a586475bf14e2271b711c8eb2264b11ce3835aaf20beef65a19320bb56c59e58d854c44ce36004bf508340a1399504c34ac369760ef01ba4f53df3262739abb74ebe926b55fc9f176fb3ce73840980b598ec2ea83b3019e23f231fe1eb890fc7804cb76d415f70c67f7bc7b87155b598fdfb5b73e8c8929452b2e15a2f524e22233a2362e42b15b0f4d30539cacdb2e8ff8abe3bd0ba955f91aeee7e794355e53f2ba642fe17b71ba3058883de1f94bfca4f5cf7f0cbdb23ab0aa3b82ed49f8d18e0d7f5adfb4c77c022372a248528eff2975fed24c1b6fb4cedde2f870e64957dfb8f804e80cf4bb2b04a6c21da1f898de9669f47a3072c90bb7f9994d8be61326baf8e1e4fe44bda453ad834a67ced6f01c055d6701bbf0b0a4ef6dd32a015b73f38270a5e0bf24f100f4dcbcaef17da0fb2b8279e340979d674ad4b7ac446009631805566fd9601740cfc6ab396cd748a26fb066deccffcbfeab90dee6752ee84e80e06ce891bbead11ad825040a237e9e14e9976673ed9ec13d3b4af3daee113f41195d397294d1b4879b93b44bcac8dc251ee924aabbcdac215fc0a69ede1e6019042efd6988af05a9a19436556a4e865c18b07426ed38fb6cbafa531ea7e725e8932cb51dda8bc4f269d6726e33d8695841e43c572136a3d3184fa862fe64ee9d5af59bc8e9d7860332a4d638be6457b7fef91674	1	01a2d5ae-b258-7509-9386-72acd4c5adb9	\N	0	\N	2027-01-02 09:15:25.710736+00	2027-01-02 09:15:25.681+00
01a2d5ae-b2b1-7193-9dff-13e265245376	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	1a216cab-27d3-4799-b3cb-7c961ce64ce6	payment.approved	t	processed	\\x011fc6605203c835b26174f7b0cab12652a2d949c5ea92229810e3ac47547f243f22975b8f3663d7ad58e6fd64f315e478db43845ebac2a3d9f0e3e373e17805285a8cb2c9d69c8e282df6008905b6f24819226981c158a83c3fa5bae0512496b4d29065e52d0bbcaacdd217444185393ac9884afa7bd3f00c9d03a581ea81745acd8c6b38683f5c576dbb426d3886cb9cfb765e189085a52f71be155bd459fdf284f8f9707d32481ca5f339c14ce4b3958f07aa4fa23eed1ffc364012d6b29248982565c166e502738edf3496865b4a30deebe62b2d115e2c8cb40b4e6b8303fae90362d00fda3f428d3f31396acb9e94ce9b1da3b630b6a3e528f8531ac634d37fd6e1954acdfe083c027bd75a185ff91e83c182275e06b3ce7e7659a15254ee1ab654a2ef6fcc5ea84a1eb16ae0d333d3a255fb8d29ff6b300a7a79e37172a1fd49e50c25f72c1d5c17f3d25b0884cfb41ff48c806d34aff70f23c61c799c57a4040fd61574068bd9e1f867c95d5316716470ce1e067802bfc75785e5439f3db191a43a282850f3e53e29d9c7a402cb485ea2996ca6662d960c8bf890efaa38a2ccd8c7ffb60a572e7062afae1e859fe70d54e7fa7e0ef61403628f29d152b57be5457511e3dbf0ea376eb96b81151638d67ecabe6ce981b428355351f135813af8cee426c9c8c120c61ff5028c33fb61f909ba72d6af94099a7aefb30166d3978d3be4791df7b784d9fd499c25a9f39d670efe63e65070a27db4dbcc9d04434b14e673c4139d4280a395f9deab90209f99102cb98a3ea9a965bdafbc2daefbd3333718181c487ef2ef2376c7d63d4d4d45028ba0fcd78ec983de11dc5444a28e8c2190f6e235836fc5bfbe2b96b2cf	1	01a2d5ae-b292-7007-b20f-d3e03d4877e9	\N	0	\N	2027-01-02 09:15:25.755487+00	2027-01-02 09:15:25.743+00
01a2d5ae-b2d7-7484-9334-34483a85db44	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	62335ae2-b499-4dd6-b500-3e288c38fc5b	chargeback.opened	t	processed	\\x011fc660527ccc24a5693be887b93390d54f4dfdc9f64862a8306a56495873bfdeb257387c380cfddadac76a4fa571a6e60c02bad7bd7537bfb1ca38db98e1bed2744005b34c4ddc4bce90b5abdccc5f58ea29b26f9b06e3269b1a6355bc5569f8f520552b50d19c68702241ef3f57eb597d8e2e0f43b976da62bb5f8e1cd38c63d3fea6892b831b940466898c2c8751c89e89496f55ac4343d781ac70ebf5f156211f01ef1af11894308590dcc234511ca3daa73d437c9b357861271837e0aeab3b614e091f2e5afdd09b685825c539e521b8b7a1c4faadf21b26ec9aadf4f7e3be4b311f2d255ec53be4d9e4a031793b3c816d29cd6f0fffbab6754e5823efed6cb2f42a6ca9a5f69c62f0fc84f2dfe1117c0ce51b444153dbb046b1f324ef53b944d12476d6c8452feef16e8908d0aff165143611e3e35b3ebbc118c94489d4111c6e37520433a3d0a7069af3e34542c25306e9d1af76bbd6978b85495c234431d4e4f8906cd194f845f7cf1c02ab4c9fffce28dd8831b185ecef02a2a873201e5e7922c17c6988fb5f2f9c63b4f9e5399efe8a0f4cc9ac7974f844473fbeed4112b2544049301aed0840d627bbc8c7d2daf5b4b8313da6fcd1394144263c9dc79c52816e9f09ab38a9c845c189667e94e3f7486fd787cfa6bdcff646639a17167cb5370ff8706db6e875059fa15f1953cf16791d3b769b89cccec3adc10846118e9a4281bb6a8571bb5c0953622cff2b655e2c72994b42c008aa6a870a4406ba48f8d075a00d3a47ea8fa8ab55c46d152cd730c11cecc669293fd9ee511299062e6da75b9f9cdf497d0463bc039ae9710d4fd9cdefc694710753c4ea0a00f5002695495e57307a3beddffd90df9bc4ba1176bb	1	01a2d5ae-b2be-7539-b48c-31807ed9c44a	\N	0	\N	2027-01-02 09:15:25.791036+00	2027-01-02 09:15:25.782+00
\.
COPY apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id, details, secrets, due_at, created_at, updated_at, customer_id) FROM stdin;
01a2d5ae-b2e2-7204-92dd-5d0175691ef9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	SUCCEEDED	01a2d5ae-b2ee-7628-9883-aa06f58c241b	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": null, "busy_until": null, "expires_at": "2027-01-02T09:45:25.798Z", "return_url": "https://shop.example/return", "answer_lost": false, "customer_ref": "buyer-1"}	\\x011fc660529933ee2c59122984411a79d77d9c8a4b4e9182ebe244eb5273b970f21c2c865c079e7af10e7f677bdb619d0efdf005d91252a531c0c79ccd746d1e525d70dd793a57fa7030c1becb0db154736ff3ab96d552508d7f1960574e6e8ac3bbebc3fc7011133277360256d49c663f03c5d07837975c17c7bef4d004a0b4c4b359457eb5c6b047493fe4474483b536119092238d63fc64488042e8d2697acfaab874607d3bd2ffe9306e7bef1d1ad7993bdf81857b78e519ca3d9e2e75e2ef96be193724df3ef878595cb7a46c5cca11b60cfadd7c630da217626378dcf6b03e55839dcbbf225a1d4487a65930096cc880ababfc436a2b6ebfdf47227e296ee81d484ff7b38e935634698ad66468385aae77400a5af0b4ec95326d0668f22fd2effba587e792f545075b449180a9d648ce98605280432b0a661ad1c9519a370760bba2419fa52d0fe5bd431dfbd72bc725a2ee95a56a6042201daba453b0e08507cc04acf0b15848b1310416fd046a965fe92ccad05097e3492f9150ee926d9415b84c633684780eb59a3321	\N	2027-01-02 09:15:25.798+00	2027-01-02 09:15:25.806+00	01a2d5ae-b2e4-74c7-964c-960d8997b6f8
01a2d5ae-b2fe-72f4-be3f-fc4c4de19eef	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	REQUIRES_ACTION	\N	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": {"url": "http://127.0.0.1:15108/checkout/test/ins_06hdbbnjzssf9fhzzh64vrcyxw/8218c909120cc8adfa06985e57092cfd", "fields": [], "method": "GET", "display": "page", "expires_at": null}, "busy_until": null, "expires_at": "2027-01-02T09:45:25.824Z", "return_url": "https://shop.example/back", "answer_lost": false, "customer_ref": "buyer-2"}	\\x011fc6605204ebebe2aada199294da68f82c10daf9319bfde102dea93fc49fc3eee4f4d8b731945a5b36c75152d1216c576f877d418fd1518d5e4ed07dd6f7e49e2eaaf687e6786d96bb10b89c4d222f6bca1b868da3776dee0b3b963739d0ca04855bfb3b266fdbc18f7402be136248cb6180e566588bef61b9b9592fa871673fc890b14fb4a6d44614052edf22bf706d5f139edfdc753a44a01837a59405dc883fde94c98cfa56dc8c0d6625c2fa6f1ca7e99df73ec6844dde78ed94f255f7e395be8f44f49d9a6957e919dd9fbffff7727b95cfcf08da663789a725ad160d2e4819df22992f1941fd5cc038d55657d0786fc573feef51361e64a719f6a67fd94cc9a7f98ada18c7f07f3d196857e5c4995e15a72c450bd1f11ddbb7976d1b6a969ba67717c1a709d7269b7330ed9b151f597ed42b3b9e26f4871a2d34e2406da3686a29a433fb65ef0706806206fd7a01973cfa0c42b991a01a80b593333fad0ac9845d3c01d6f420046bf7b9ecdeb42165736286f9057151418eef95b3b89be18dcd00a7e23afe2546f4	2027-01-02 09:45:25.824+00	2027-01-02 09:15:25.824+00	2027-01-02 09:15:25.824+00	01a2d5ae-b2fe-72f4-be3f-fc4df6b788d5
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
settlements.fetch	01a2d5ae-af2c-74b5-a047-46c6738357fe	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	2027-01-02 15:15:24.848494+00
settlements.fetch	01a2d5ae-af54-770d-aae2-03564bf6f092	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	2027-01-02 15:15:24.891154+00
\.
COPY apipay.journal_changes (tenant_id, livemode, minute, gateway_id, currency, account, amount_minor) FROM stdin;
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	gateway	1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	sales	-1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	gateway	700
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	sales	-700
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	gateway	1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	surplus	-1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	gateway	1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	sales	-1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	gateway	-1000
01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	29981355	sandbox	USD	chargebacks	1000
\.
COPY apipay.journal_entries (id, tenant_id, livemode, type, reversal, cause, step, gateway_id, currency, accounts, amounts, effective_at, created_at, intent_id, transaction_id, settlement_line_id) FROM stdin;
01a2d5ae-af90-7718-80ba-0d4a408966c2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	sale	f	01a2d5ae-af90-7718-80ba-0d48930c0e2c	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 09:15:24.944+00	2027-01-02 09:15:24.944+00	01a2d5ae-af8f-7272-b111-adbb2580244b	01a2d5ae-af90-7718-80ba-0d48930c0e2c	\N
01a2d5ae-b283-766c-9fb4-8c1219cc1d92	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	sale	f	01a2d5ae-b283-766c-9fb4-8c0ff374c1f4	3	sandbox	USD	{gateway,sales}	{700,-700}	2027-01-02 09:15:25.699+00	2027-01-02 09:15:25.699+00	01a2d5ae-b258-7509-9386-72acd4c5adb9	01a2d5ae-b283-766c-9fb4-8c0ff374c1f4	\N
01a2d5ae-b2b6-70f0-972b-8833373e1e9f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	surplus	f	01a2d5ae-b2b6-70f0-972b-882edae501c7	3	sandbox	USD	{gateway,surplus}	{1000,-1000}	2027-01-02 09:15:25.75+00	2027-01-02 09:15:25.75+00	01a2d5ae-b292-7007-b20f-d3e03d4877e9	01a2d5ae-b2b6-70f0-972b-882edae501c7	\N
01a2d5ae-b2c0-73bb-8ec3-811fb46f4c04	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	sale	f	01a2d5ae-b2c0-73bb-8ec3-811decdbf6dd	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 09:15:25.76+00	2027-01-02 09:15:25.76+00	01a2d5ae-b2be-7539-b48c-31807ed9c44a	01a2d5ae-b2c0-73bb-8ec3-811decdbf6dd	\N
01a2d5ae-b2dd-7370-95ab-725da1e2f155	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	chargeback	f	01a2d5ae-b2dd-7370-95ab-725bb0e82bee	3	sandbox	USD	{gateway,chargebacks}	{-1000,1000}	2027-01-02 09:15:25.789+00	2027-01-02 09:15:25.789+00	01a2d5ae-b2be-7539-b48c-31807ed9c44a	01a2d5ae-b2dd-7370-95ab-725bb0e82bee	\N
\.
COPY apipay.journal_snapshots (tenant_id, livemode, span, minute, gateway_id, currency, account, amount_minor) FROM stdin;
\.
COPY apipay.key_canary (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052dfaf9fa001f10e309c40fb8318eff918e91ea770cb2ef4f99ffceb3bc9272caa34f23aac78b13bab28e8baac001e6c017b2635ea688749ab67effb8b83722c3bea5629ed255cb6c41d8cd529dfef2c90d23699b58fb7c22d
\.
COPY apipay.outbox_events (seq, tenant_id, kind, ref_id) FROM stdin;
46	01a2d5a9-2062-7569-ba1b-412cb405cb62	audit	01a2d5ae-ae9f-7592-b4c8-c9a78dbacc63
47	01a2d5a9-2062-7569-ba1b-412cb405cb62	audit	01a2d5ae-aeb2-7727-ba4f-da5251900562
48	01a2d5ae-aeeb-7528-b897-fe4f8e928086	audit	01a2d5ae-aeec-724b-b12b-47597d427cae
49	01a2d5ae-aeeb-7528-b897-fe4f8e928086	audit	01a2d5ae-af18-760c-902d-142cf7be1ad3
50	01a2d5ae-aeeb-7528-b897-fe4f8e928086	audit	01a2d5ae-af27-764b-869a-3e8a980a11ee
51	01a2d5ae-aeeb-7528-b897-fe4f8e928086	audit	01a2d5ae-af33-7292-b69a-c112f2ce8c1b
52	01a2d5ae-aeeb-7528-b897-fe4f8e928086	audit	01a2d5ae-af5d-74b6-9da3-55e413c4a361
53	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af7d-7739-85ff-c711cdab9efd
54	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af86-7243-8ee5-36e772a2eb21
55	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af86-7243-8ee5-36ea68ed51b8
56	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af89-75bb-b51c-5b9517ff586f
57	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af8f-7272-b111-adbc3612dbae
58	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af8f-7272-b111-adbfc5356ea7
59	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af90-7718-80ba-0d493e949cf4
60	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af96-7698-bd9d-471689096308
61	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af96-7698-bd9d-4719f8457876
62	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af9c-727f-b91b-309d54bf5488
63	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-af9c-727f-b91b-30a04df728cf
64	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-afaf-73b4-acb0-4f78544edeed
65	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-afaf-73b4-acb0-4f7bb679d545
66	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b05b-774e-af54-57da6a64ecd2
67	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b20b-719d-bcf0-7f6b3b295ebf
68	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b249-7276-b0ab-cf765d93fd80
69	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b24e-7023-9b9a-e9ebaf8c0af1
70	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b250-761a-82f9-375b1c8365c2
71	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b253-7139-8132-281b6e37d623
72	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b253-7139-8132-281ea0a7a086
73	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b255-7448-9804-891b461f1ab5
74	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b258-7509-9386-72adf480ff8a
75	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b258-7509-9386-72b056055ab6
76	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b25a-7550-9d37-0bb1f5a1ce6f
77	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b283-766c-9fb4-8c11a4cbbffb
78	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b292-7007-b20f-d3e1c9252275
79	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b292-7007-b20f-d3e4a5b99133
80	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b294-744d-8d9e-31954ef3ed7c
81	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b29a-71a1-9350-dac68cee136a
82	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2b6-70f0-972b-8831d8603390
83	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2b6-70f0-972b-8832967658b3
84	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2be-7539-b48c-31817540c873
85	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2be-7539-b48c-31843d1266f8
86	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2c0-73bb-8ec3-811e6c1412a0
87	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2dd-7370-95ab-725cd0498b53
88	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2ef-70f6-8707-c5af9ec8f37f
89	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2f7-7414-a216-5d09561c3b84
90	01a2d5ae-aeeb-7528-b897-fe4f8e928086	event	01a2d5ae-b2fb-779c-9572-49b90ae35c17
\.
COPY apipay.payment_attempts (id, tenant_id, livemode, intent_id, number, status, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, state, secrets, created_at, updated_at) FROM stdin;
01a2d5ae-af96-7698-bd9d-47186b704b0d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af96-7698-bd9d-4715c4661e7d	1	PROCESSING	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdbbnfjsv9hfcx8wbqb765z8", "retry_at": "2027-01-02T09:15:25.253Z", "operation": {"id": "op_06hdbbnfjsv9hfcx8wbqb765z8", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T09:15:59.950Z", "started_at": "2027-01-02T09:15:24.950Z"}, "stuck_since": "2027-01-02T09:15:24.953Z"}	\\x011fc6605244fd88f03d5cbb1923529eb47382798dfb69663355f6fa3ab6b60a4a532219b54518bb07b304d960c756c2c3f79380aba254c77953a85087d6923e5bcf2641666ab7d814c6f176c5523fb48757f4b768b1b0489996fabd147032c85f3aadffa7bbffd2c474463a76829cb00baebd48ebc65f26af04939ea6e9ef7f861673a305d91fb0130f940b3c556e0eccb84f552892d75c4696428dd836c1f2792a19c5ae3047eb48b6765da4dc95bc614c74118732d21f6b4de0133289a7f3af8efac85438c526c2e6ea74fef27544ea1ef4e839ebb28618660d117fba3406d5196e2a736bdcd1114a23bfb6e4784c73d7889c712eab5f6a4d268262acdf3a6ce98bd0d7fd29467679d8a7e9edd44737e7e99d668e3502fcf84442db29608ea430a853f16a50138a91e3bc712f48a942712edbbb19f4e69a10d397e655132298af4a053b0719f0fba64153e04df9d3c95f69d50cf75357865c2f7f7a2b95d8720ff89242c5669461deebcb22c6e19a34c28a82439c76850a738c558f3b33aedb8aa597f5ee489689f73ee2eb71848da831b80cec12b9fb751b983079c5606cbeeace10	2027-01-02 09:15:24.95+00	2027-01-02 09:15:24.95+00
01a2d5ae-af8f-7272-b111-adbe0107c795	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af8f-7272-b111-adbb2580244b	1	SUCCEEDED	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnfhxs75c8hnpyk9sdrk8	{"lease": {"token": "ac7e4f29-4bf7-4424-a214-9d824a3b79f1", "until": "2027-01-02T09:15:32.579Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdbbnfhxs75c8hnpyk9sdrk8", "progress": "completed", "retry_at": "2027-01-02T09:15:25.579Z", "operation": {"id": "op_06hdbbnj1drsvf7gfxncfg9w5c", "action": {"refund": {"leg": "txn_06hdbbnj1drsvf7gfxncfg9w5c", "target": {"amount": 400, "charge_reference": "ch_06hdbbnfhxs75c8hnpxjb0149c"}}}, "plugin": {"id": "sandbox", "version": "0.2.0"}, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T09:15:25.579Z"}, "last_read_at": "2027-01-02T09:15:24.944Z"}	\\x011fc6605276db30651281995c5dde4c979ce807ff2536b240269b40ad2be9cc08cf5faa7da95f6a77309f0e6bf344c244d7e52dd0e268f9a59befa3f1715fbccc25e31ca36e12ccbbd1fb2b395fe3773ec0d59d6f7e1502104c20bf9566b730c8dcefbc61fd81de57fd55a93849366e9642284c86514a212a95702fe5b01ef37347aa242227621f7fc6d4d5e84a6cdeb640787e4429038daf115b025300e0192ac151a12c730f2265a82ab359167d6be70ddb7a2b1626ca15151e71fbf43579f7848714d02e984d7f682fcd1056c3d71e5dd96be19566dedd5ea0e993762c036c03af444f4ddd0abf9bf5f20bffc88252e243f391bbf4e235c158c14050d0000af46ea4a66125124ad420a987def81bc5f9686134647f3ce67078e95e1d00caa68a18496871a09b3edb971dfb69dc4114fcceca6403a3cb91893e4367f22d0a77693ea9b6c55da2f62c77c45490824e99026c987c52b9c92034f0c703ef73ce8613049bd1f1841d93f6eeaa136ce4797b62d3aac1ed696b177c5b1717044e3c5a259621cea5522677179a242bb7c0552a5eee48eadb63035d4ebb8b9cabc6de432590770e	2027-01-02 09:15:24.943+00	2027-01-02 09:15:25.579+00
01a2d5ae-af9c-727f-b91b-309f3f2003f5	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af9c-727f-b91b-309c4a729f70	1	PROCESSING	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdbbnfkhs7ze8v62f5eqzp3r", "retry_at": "2027-01-02T09:15:25.260Z", "operation": {"id": "op_06hdbbnfkhs7ze8v62f5eqzp3r", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T09:15:59.956Z", "started_at": "2027-01-02T09:15:24.956Z"}, "stuck_since": "2027-01-02T09:15:24.960Z", "cancel_requested": true}	\\x011fc6605223efcb9b0b4b92ae1686679b1458d27443d95702ec0b7e4adaf4a65ba4bcf016336c25e54d8ca2058e22ede76b9fad81cc474debd8d012704492879b0abb5deacf008010e7884f297cadd6020150bbfa42bd15e41e026a3a42aa6a178c91ecac2e3c2fb4ae2d3a1cc5d158f6ba8d961c64baf35e70bbe0a379a41f312b1adac9e7e9c4ab4f9ea213a5ac7a3abc725380b6457b7e7c94e427ca8e957ddb5c91255c8f096aba9e4867e67bb770a82fd35aa2cbbdcc9b4ba440d83bdc801422f99aef1bde3d9ae7c3acbcaf1f09dd60789f0412abd8ea222e62c43952f0c076d2b52c39a8345f82be3266c3117ed557e2cffae14b8e07a04d58eb2f1b23ea9f79a50061cd27d166df99f1d5c6cfe8cbfbfc5380c57f7b768ab71d49bbb14c70ee77ee56f8301ad43522a6ca91c567f20eaa60b001fbc0d3c86a9df8e4dcbb651b84cee282fc5c9d3c3abdc2ad2de75678f609660f8dd242513ec77d974a60238aea9d8527fe52963a65fa999d00241e02dccb3510d9acb4238c67667d5026a14552b1db026a37c378f7b1f28a546b682fe1ae11a2dd237ff0333944cc82f05596	2027-01-02 09:15:24.956+00	2027-01-02 09:15:24.956+00
01a2d5ae-afaf-73b4-acb0-4f7a60ba7618	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-afae-7303-a6b3-dd2c908f1f14	1	PROCESSING	01a2d5ae-af54-770d-aae2-03564bf6f092	stripe	stripe	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 82800, "create": 82800, "refund": 82800, "capture": 82800, "confirm": 82800}, "partial_capture": true, "commits_on_return": false}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdbbnfnxsv9b5g9xwr3mzp5g", "retry_at": "2027-01-02T09:15:25.277Z", "operation": {"id": "op_06hdbbnfnxsv9b5g9xwr3mzp5g", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T09:15:59.975Z", "started_at": "2027-01-02T09:15:24.975Z"}, "stuck_since": "2027-01-02T09:15:24.977Z"}	\\x011fc66052ed1d5897b8c98364e351a7919f5011a1d3774e605d0cec0a096747e9b4611d7f87b4c5a9e3c92b5801e69313e62b2b350bd1ccf38a9483c9476700234d700b413d36980df66e93bf88567fbb38cbd5d18b4155e7d6a10941212eedf7053b1b07578054a5830d8dab4b031489b8c5157ed6e4ab4c159a6f8ed453bfd825bf133efe24abeab4a2831b6c1f3c97fcd17bb9f350c166e10e862675aff4e6eb0e1d9a8b977816b72b4bdcf9ec2057a129e054384ed8c45ea2afeb4b0c62d40e8a525e2d8e3d3a86275abd09bfe7bf6c85f00d1aac05300219462b4ffa99b6ace91ac1da1be4109753113d0d15f72450db629e46ab61daded6acf1a3cfc5814457fb9b99026045f33d984a27e145e8131006c623fff7f672178f3eb14c252ea7203d79c7a9b959514e4b245bdef440ef837052cf2b6f398b8c8634c1682b90e265a487b4a531e30d26cd6838d22138a39b1f8e5e025cec0700ace9b4e0b9abfbb37cd15290686ded35b2a925c444b40de19b0026c7fc163a8b310a422398b3c8f5d78fd3ad79e95f3425dfd1b363d7f5fa6bee534899da2f2d08c8c617f0c0d8cd59f8	2027-01-02 09:15:24.975+00	2027-01-02 09:15:24.975+00
01a2d5ae-b05b-774e-af54-57d9e536244c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af7b-728a-84b2-1777b69d94fc	1	PROCESSING	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	\N	{"lease": {"token": "00b2aecf-fa8b-4aa5-98e3-830481e4e5d6", "until": "2027-01-02T09:15:32.147Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdbbngbdvmxbtmazcf0ah7ar", "retry_at": "2027-01-02T09:15:25.147Z", "operation": {"id": "op_06hdbbngbdvmxbtmazcf0ah7ar", "action": "create", "plugin": null, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T09:15:25.147Z"}}	\\x011fc660526a7d5fe08bdf1cc055c67962be71546c8bd2a657128a72c89a82df60c1863d34014e0efa09b55df57ab0ca09003634bbb6d48020b4c24d6fe5a6f60065bdd72eb41087e4e96506f659e5af9436cbcb8c1c00af03fb2bcd8465bf78c4b0e7653db05aa125807c893a08bd2a1498e5875dc38ecb34122eda8422c441c91c9da05d3ae7259425f6cb98ba79c51914a276b02195bd5832e54ea5b32d99f937290423965683e8f6e0542878cdfe79ce8f310ca36910d48d8d2e7be3c10fd0dbc75a4695b5f793e2c53e2d0e1184bcb1a731ae99cb400294270b9b2595d17c02976a9ca1a616f86ec42795527fc7b884c78a9ce4eff75c4409430e5f7c0acd8954a7b5ae64c4e9e4356904d1f02c4d0af16a14283ac4cca27f4ace422599e0aadc984f58efd959913103090e93277c86114cfe01ca61c7466248f53444697950a573af96e04cd519befa37f33860ddcfbbfcadfe25ff4682766966986b9209463313fd49912affc7cc8cce0f87feebc083bbc4611a6c8ac755582a7050d26aa6470dfada17777aaf91257b54a98c9a597982ac0311dd01637f3e06956799863ec732c0	2027-01-02 09:15:25.147+00	2027-01-02 09:15:25.147+00
01a2d5ae-af86-7243-8ee5-36e93cc04015	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af86-7243-8ee5-36e6f9d283f2	1	REQUIRES_CAPTURE	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnfgss473q56vmfgetqz8	{"lease": {"token": "28c10eb0-852d-46e5-aa6e-5df8131bb6ff", "until": "2027-01-02T09:15:32.359Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdbbnfgss473q56vmfgetqz8", "progress": "completed", "retry_at": "2027-01-02T09:15:25.359Z", "operation": {"id": "op_06hdbbnh5xvn135v5cxmfjnywg", "action": {"capture": {"amount": 600, "charge_reference": "ch_06hdbbnfgss473q56vkfkmm3y8"}}, "plugin": null, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T09:15:25.359Z"}, "last_read_at": "2027-01-02T09:15:24.937Z", "capture_amount": 600}	\\x011fc6605279a474556c910ab0ec4676de21c021c870fc3240baeb36a4513292ed66e126f38ff2245130d805bbace11b0b88ab9ebbf23b7af10f2430f2ceeb4b7ae971e9668f730fa51ec833be7595b4aee491cd17e6edd1b82e85a68879b12ad522656656339fb5974396f3a8678cb116c1fbf2ae66b29f4c37e04093d7f915423dc0df244ac3010c18b3f4da6004c6a244a9ffcd5fb2cfe2b9dd26d7ac8fa84c4f803cc6ac2524fffa9916968ef0c9653673792acc800f679234fb5848de35aaf160a219ce7f168d4e3fecfd087c9acbbbbf88e81888d214ac21f54a4659c410e11d54f653f9e29325714a88550b49581da9a2f43eea6d8d26007d2d41d450700e5256c0bd7c073569f57d2d78e868ccc899b2e54ac4bb49dbc4c6d230351df03b5c912db70fab97189f712af2332501f7fddd06a7c66457755aeedaa843bc505c3409816ebfe81a1ece1ea0931cf54984612460bbefc01b92ea0d9e7010a5f9b46f73f6d3f6cc3687ccdf0716b838e06398953bee04bbb871bb89c31524fb470b0993552cb410092df81aba2d4788e8a833de772898ab78adc0576eca7632d3c6e04962	2027-01-02 09:15:24.934+00	2027-01-02 09:15:24.937+00
01a2d5ae-b24e-7023-9b9a-e9ea33235bd9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b249-7276-b0ab-cf75f993346f	1	FAILED	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbnj9sr276wtx7mqaxgyhr", "progress": {"failed": {"code": "processing_error", "message": "the sandbox is down, as tok_unavailable asks", "gateway_code": null}}, "retry_at": "2027-01-02T09:15:25.948Z", "rejection": {"unavailable": "the sandbox is down, as tok_unavailable asks"}}	\\x011fc66052d509fcf500aa0e722a93afaf90bc52203bd2aced973df50e26b25f6880d7a15ce5eb44f2d5361fcb88d46e5752a1848f28052fb6f772d78f7a9dcc621034d149f03f344bc250fd88cc5c0afe066bb3eb0bcfd4fda7a014113eb0eff25d973250fc791fd9150cff27e91698571cd094eb7969e5fecb0d32712e1968ac94615bf01b29ed8149271e48a72f03b8bd04da029dad0cbe3adf61e7744372d47586f690671a19c2f4ecdd992ec6229f5e18cd29eb183fad188651b44575a5af401d7e6abeb0afb682ccf97c347776774e6f8b25e436a92da794fca4a3d70f3442daf591e370c52455f3ee9882c44cc793148df7e636151a245c4734185f4b4e6590e2ad377ffe60ff1421d74a6f7a577b540045db8fb9b3187215bf308e2559dca66ed217779a5eb4aee58c9897b8e9fc29d6b2b287e897de8f440033dc895bd5e113510c037b564a61f280b85f05f02beeadbef84f920781021bfe0d3ceeb4741e44cc4a46a1aaaac8d91d203643beaa1ad805f1f6dc1edd810578c609050a552412fa2c322d4b91723f445a95f9867ff92d33d266732cda6efe5163316a4699ffbd073a2624	2027-01-02 09:15:25.646+00	2027-01-02 09:15:25.648+00
01a2d5ae-b253-7139-8132-281dc4ba304c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b253-7139-8132-281aba1ec038	1	REQUIRES_ACTION	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnjadrkk09j50e5jb9e6g	{"payer": {"name": "Ana Núñez", "email": "ana@example.com", "phone": null, "tax_id": null}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbnjadrkk09j50e5jb9e6g", "progress": {"awaiting_buyer": null}, "retry_at": "2027-01-02T09:15:25.953Z", "next_action": {"redirect": {"url": "http://127.0.0.1:15108/checkout/test/pi_06hdbbnjadrkk09j50dbm7p070/24279660a695e0c42f9b68f2d7df850e", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "installments": 3, "last_read_at": "2027-01-02T09:15:25.653Z"}	\\x011fc66052cb51d38a578aff505ad7be04e93d2051c065f861a99e61a172399e0681c7d879ae6a1bb2dea4e11aba91aa2e288e250689839aacb22c51ce74954a881f834c4e73ae96335d5c54de73a98fc1f6964dacaf18314c4e6732c8ac638012e900218b654f1ce84bbb5bf20a4e2d33ae89ce5871090f311629e1de7cfa37b1dce00e1d371d6b0c4e95973163d084bf157c5d2c2f9a2a378360966df5a550964e5499ef82cc2f32ff53adb16588f8a2855c3c23d793745c43249936b7a116dc80ddde49a5b30f5c50165d015dc88d73b2dc567b4cd2e0be40d43fa755181d916c3d59be6c78d5542a6ad338ac3f08004e9fd29930a3304a1c4d697e89cd3855cd1afcb220e2683a94d54faafd6180a61bd426574ef99d7315a09191abbe372ee9b10d166ed3a8d527bad67846a0d80db452c0ea3c9dcb3d4e875700314fc3ea55e8ff566102d2dbd8cad4c43554373f2e75f252b76d56ec4642dadbde4b1068f9a4297a1b14a70682ac373a64f961c25bf10155ed0bcddd131b895a8ce299d69667f9762a36619eaaaaf75ef3ad4de50ae716ae	2027-01-02 09:15:25.651+00	2027-01-02 09:15:25.653+00
01a2d5ae-b258-7509-9386-72afecf27b1a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b258-7509-9386-72acd4c5adb9	1	PROCESSING	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnjb1tgk4w6eaq11erf80	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbnjb1tgk4w6eaq11erf80", "progress": "completed", "retry_at": "2027-01-02T09:15:25.958Z", "next_action": {"redirect": {"url": "http://127.0.0.1:15108/checkout/test/pi_06hdbbnjb1tgk4w6eapd9hddq4/85eced6a502f8668eb9984c34874ac3e", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "last_read_at": "2027-01-02T09:15:25.658Z"}	\\x011fc6605296a56faa49aa1c98d212cf6f954c4dd99665ed08d73efc0053ebc41f4ab91424aa032aacfc3e4bddf2aaf657e977b405501efca615759266939c182f210c7bdaee660a05fca57cc51580fab3c70c7eafd5d71dd4d959d72f44a7178b59a4d44c2c746365a7717cb854fd42cd48a4a23103ec1ccdbe6a4ddcdf626b80d63807d4ef8e70e851c939f8ca7a5af908e36cd35e958fdd2be0f83c18d2caece87609f9c9a925ce47c2d8c38320683cadb171e4d72d4062292f97855321cfa3282b9024e95f9f30d9384d23ee43eed89304fa30083f57c9c7210e43372cf93d9bdf659244274ce75ad154a866b5e44104f134db6577c4ccbbeb4aa289293435cd8f1e9966ccb1c212a2d56e3d4f88ae2cf70c18dcc3f98d4e9501f2427812ed4ade6f6d4ac713c8284cf94c76626f271e2424aa82a78f536d984e6d69de455bdb38c4fa2172c053c8fa164a52e7e0b677ce6a0033cd7ed63ebc96f3479340e4006a38750b4bffb3a6b4992b3ca8124dab7a1bc0c80cee39b95a16ec79291eb0ec7565da6978a00c3bda4d9f4993f1e630f271ae	2027-01-02 09:15:25.656+00	2027-01-02 09:15:25.699+00
01a2d5ae-b2be-7539-b48c-3183a0a88909	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b2be-7539-b48c-31807ed9c44a	1	SUCCEEDED	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnjqstkkd4c661169d96c	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbnjqstkkd4c661169d96c", "progress": "completed", "retry_at": "2027-01-02T09:15:26.060Z", "last_read_at": "2027-01-02T09:15:25.760Z"}	\\x011fc660523f69ad6b5dde002cb4eb8562c25e182afc174d33ff9e743c5f4631f18b76296b04d54d03b679dedc3c6faf99d4743994372e8e0fa468a28b091bbad35fd3b99f1145d8082b0d6e6140d5835cd3622a25b5e15c6d7411810150b63a36e19d467c2af54092247ba71ea9e687bf99bd541a1535f87655cc7fb213989f3bbfae5f0d30d598109d2e69557bfdef3b7832ac77272e9ee8ecea9ad640da2ff45bb501589dafd3a2b94682223e99bf6a7268479cfb911305230939a09c6627b15c125c97316fcd2aade1a3091fd6b64cebe4d607c4bfb8c2d47300758b3d7fde0e8e1f9f9bc59e9dc8fa16a2bc9de6426caa3c8482788dd7faaae5b99f82e84ad885cc15e51874fb277303e84a8172749fcbd27ed79659b530b992ef06c2903d65bbb010b73705045b34fd4c236d6724929fea8a42d6dfca46b902f9ada43ddcd706e6939dcaa8734605e057631814544b3396cd1d5058f9bd9ee2b6a75b98559844dcb81e86f7eed7b4ef8f7e0e2818fb7f3aece29164a5afa19ed61304c6f591d561d609d966a4303f906142f9961d2e6f052c618d2ba73c2abf4d1ba2fdc576aeb410313fd436a458a1c60792d4b7183033fa6041cf1eb57cc31ad76a985c04660ee5ee2f17cf0c5a50cb61e69a287727be9b9bff79da4b27e499825611fed8a7f1baf329c80b449fece2b8b3b0c229f0d252b8ecb2dd1fd6524f0b9014478d58e69ab401c6d2bde92a5dfe3e879a5ba8bf16e91e63ded946419f6dedb56af96c1013279e1e786e1ff68dca	2027-01-02 09:15:25.758+00	2027-01-02 09:15:25.789+00
01a2d5ae-b292-7007-b20f-d3e339765ec7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b292-7007-b20f-d3e03d4877e9	1	CANCELED	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	sandbox	0.2.0	sbx_06hdbbnjj9r0fcgftfhbhjqq50	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdbbnjj9r0fcgftfhbhjqq50", "progress": "canceled", "retry_at": "2027-01-02T09:15:26.022Z", "last_read_at": "2027-01-02T09:15:25.722Z", "surplus_seen": ["txn_06hdbbnjpsrf15sbh0qdns81rw"]}	\\x011fc66052e4bd513ec826750bda4b68dc37cf2838b4a67564f3a2e954452bb8841a7854bf48e4ae36b95775e437f9f53d765ba1ec23dbfc3dcacef7c3605d0d0261709f3a2f0e96eab00120a6f13218b70ef18e589d86191831c74499a8c14d12feec24fe75288bb1b91bb56cf131883450c6adb5debc6df5035a82630d0c2eeb619c33ec35037544e53d2a0fe384f2422e4f46f9bbd952d6e0990fdcd9a128d0429b73276c2b92beeacb1ba9795f0ae56832142b9f9865fa5d1b97934a3e18ca872b5ae57dd3adc5f28eb95c3b0ca27dda65eb5b61af2e50747fb5ca42e5f8b262c983d81f33ac261b259c09f4e4d6816c45290b0519b0834e89e22ee60dfabe4ebb50688e2a0799f3d43369256c6340d4a6243468d51fcd2166117cf6b1839788ad4afd1aaf1fd1890a0a743c797f50d39a8a52154680c4b37611b9bfbfe5963b6abe3df506e89a58abb5cf5c5193ca490a73ca1e3424a1e1c7ebd91c8c00d74de6b79e7a248405eb13d66e25bf14e214633330ecdcf362a8255a0e6b86d3940a827a4daa235289763e207ebe031176483128c5	2027-01-02 09:15:25.714+00	2027-01-02 09:15:25.75+00
\.
COPY apipay.payment_group_members (group_id, intent_id, tenant_id, livemode, request_key) FROM stdin;
\.
COPY apipay.payment_groups (id, tenant_id, livemode, max_paid, paid, open, closes_at) FROM stdin;
\.
COPY apipay.payment_intents (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref, details, account_id, gateway_id, outcome, secrets, event_ids, due_at, expires_at, created_at, updated_at, format, attempt_count) FROM stdin;
01a2d5ae-af96-7698-bd9d-4715c4661e7d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc66052b9fa740e540558c86cc07cb0ec4e42f9d03f00db93daeab1ec349af023e661cbee63680b8ca5572874b9efb43bd074aa8c32e4d8ae07f0c15aa8c223c791ec162e02dd7eed46c816962e7779dc9c670933b0ca545d11748c4b1b5bfb0b04277583a711f25d4497145c1c8704ef14bb39eebf1ab6e1767dd6ec53f83c0854615a4628e5359b8a112279a408dc249731fa083d3ac6c43c86d6c71e8af138e00f243f852ce2ed34d76f2be072b5ff4aa59bf6dc95741cacf8e5f6d3dd23e7012ecd9363514aca6809356bee37e981d303a3d36ac384af450b4908c115f8d85f62b5b145c0	{01a2d5ae-af96-7698-bd9d-471689096308,01a2d5ae-af96-7698-bd9d-4719f8457876}	2027-01-02 09:15:25.253+00	2027-01-02 09:45:24.95+00	2027-01-02 09:15:24.95+00	2027-01-02 09:15:24.95+00	4	1
01a2d5ae-af9c-727f-b91b-309c4a729f70	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{"cancel_requested": true}	\\x011fc660522a2011d8072d33460f4cf1ab305db3403ec33f1c5f96ed2fe4450561279b8b03f6c0351c4f64f6e2f75308e68995db635aedb26e7a02ad4ac5a62b09168dba83dd3c928b71de8fd65328bbf35f273db3dc7843852be33e3a85cde9c98ef0ae3a8e56b026251fca501ffa0ef9f52d121d5f6a502f2ece486309b5b8ce21c7f4fed65daea11ad77f3ffbbabe7182836feeaf532183854ecff63daa798d76ea8a0c77c9d74e74018fe1a066513e279b0034b0f41ccea887bc361a7e72099e239d8d7762dcd89533c4ee87d0d182ceb55fc3cc80ac4dfa78bd76540191f6fc2cadae41a4b9	{01a2d5ae-af9c-727f-b91b-309d54bf5488,01a2d5ae-af9c-727f-b91b-30a04df728cf}	2027-01-02 09:15:25.26+00	2027-01-02 09:45:24.956+00	2027-01-02 09:15:24.956+00	2027-01-02 09:15:24.956+00	4	1
01a2d5ae-afae-7303-a6b3-dd2c908f1f14	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af54-770d-aae2-03564bf6f092	stripe	{}	\\x011fc660525f15ce841324d5d19afc023b2f1a3f7e3303d4af14f8b780ba795c488e4ec79df71c780f3c171b66bf6d93901ea5b40d3a0ed06b91a2a7f5bd8b9f3741efaa2228dc15c73841f580ba20681e09a3ce1a3c33d06eb55ce7ae0b857fc5fa679502f18ffdd649f81a6e765489392470a1d5010e0942f111e75a3278442383086f6723b2cc60dc9d86fd0f3a283332bd78c81be63c73309776ffc67d29c93a03832e4c5a85c0fe1a66a097912bd203f04c9733c2246f8178502491b836d4a7a0ddd16a6ab836cfc4e94860cef8bb9b02bcfa46c6cd6c71132197cf4357de3c9f90cfc79903	{01a2d5ae-afaf-73b4-acb0-4f78544edeed,01a2d5ae-afaf-73b4-acb0-4f7bb679d545}	2027-01-02 09:15:25.277+00	2027-01-02 09:45:24.975+00	2027-01-02 09:15:24.975+00	2027-01-02 09:15:24.975+00	4	1
01a2d5ae-af7b-728a-84b2-1777b69d94fc	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	PROCESSING	2	1000	USD	\N	\N	\N	{}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc660525b05d07e26e1290e77922f6511e25094ff1eaebc54ddbb8025d043c938439be1351d79bd3c97097b749a725d73cf27121dd899b6e7a38873f602f8777620ffa7cb5a9c59170746eaff09b7105c18f1cf2867c7f0779c70f996252313b69fc6cd1d2d3f1bfb45ccd56a6bf116ca8c622b8a17e9e781636956b6aa05a657ea924408c74cc79a515af1c962d9110470fa7c8a2f6d271733ef566239942e08f33479e09589d073f4f1986fb379f23831d6551a4281a287215e83eeca5808573c7e9173d2776a213bd52735cc81c3b466f99922fed8427ab0d2a9c45239d3515a63919653f1	{01a2d5ae-af7d-7739-85ff-c711cdab9efd,01a2d5ae-b05b-774e-af54-57da6a64ecd2}	2027-01-02 09:15:32.147+00	2027-02-01 09:15:24.925+00	2027-01-02 09:15:24.925+00	2027-01-02 09:15:25.147+00	4	1
01a2d5ae-af86-7243-8ee5-36e6f9d283f2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	REQUIRES_CAPTURE	3	1000	USD	\N	\N	\N	{"gateway_fixed": true, "capture_method": "manual"}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc6605230d073e9c44c6ebe407d2e433705c9e8d4e11e42e3eb8a0a5ad3a3af47152b8eb1eb86bb05275abf6d9bb27071cf784e9a9bb0a1531cf2aac14543d92d7d8a0a411d849e2b147e1a14cb0e8df5fa2aebcfeae3c04a6b2c82b7119bbaf6ad2311210ac6a13e2713455f7455e3c566df2982429bd76e55126282bce4aed2c640233b7587daeeae631d2baf34239093848a7d689334ebc1b4c9a65b8ec8c3206d4319a1f2ae6b2e3ae740b80ed68fe9f12572e508db3aa4bc9d8bc8e38916969585a0f886c59b1e854012fb32f592b95c4211adbf0418af09a1a8f739de9ffa7cb22347c5	{01a2d5ae-af86-7243-8ee5-36e772a2eb21,01a2d5ae-af86-7243-8ee5-36ea68ed51b8,01a2d5ae-af89-75bb-b51c-5b9517ff586f}	2027-01-02 09:15:32.359+00	2027-01-02 09:45:24.934+00	2027-01-02 09:15:24.934+00	2027-01-02 09:15:24.937+00	4	1
01a2d5ae-af8f-7272-b111-adbb2580244b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	SUCCEEDED	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc66052349ed08b629c2fc84826574c46747d0dcfdd32115a7140ca999e8b98fef33e150b97cad52eee8b39861e2d263686770c540f03bdff846deb22a8c71ac83fd3f509e2dd5c14bb6da95c77260229b8a71e1076462538524ace9f766139456a7c0cf41807fad0f9d5c41dec1db59504f26cb384407bc4cb2c1b3d651f7b9e7f3f882b462597498442cf8d08c58459ffbf9d854e682051defbadfe7444fc9190c7d9c890d150224cef79d777a5ebdc32f5c009f7d4aa6c002c09c812620ef9965a33ee7c24ce4b0100c71f050900dc04fa98a91ce616e7aa1af4f981e6727d4f4bfb9d9924	{01a2d5ae-af8f-7272-b111-adbc3612dbae,01a2d5ae-af8f-7272-b111-adbfc5356ea7,01a2d5ae-af90-7718-80ba-0d493e949cf4,01a2d5ae-b20b-719d-bcf0-7f6b3b295ebf}	2027-01-02 09:15:32.579+00	2027-01-02 09:45:24.943+00	2027-01-02 09:15:24.943+00	2027-01-02 09:15:25.579+00	4	1
01a2d5ae-b249-7276-b0ab-cf75f993346f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	CREATED	3	1000	USD	\N	\N	\N	{}	\N	\N	{"last_error": {"unavailable": "the sandbox is down, as tok_unavailable asks"}}	\\x011fc6605256968e16652836b2bfb3cbb8d51381ee90d954c94cad93e0888c4af9c2f4b0736d12637633eff54190e824992865b9db2d11cace751b6a06d57af03f68d5f9da1bf731b65c9de58e37a39b2b8a2a9dda566707666b2590e40bfe75c98a25512134087e21b57d4e961a71fa585d5d4be043eeff9b813109e46fa9e20ef650dce0a4c67bdfa89719f7112bae1b77a23e8f048f6901024b23bf3992f210adff9f340bfb04373ac5f327ad59789299bd5c6d2294f2c3283b2f1a81054e5d11909bdb492f8d49d5958d18d40d1668d94497f7768f176f9fa6fe8b7d822195e0ebc5dfb36914	{01a2d5ae-b249-7276-b0ab-cf765d93fd80,01a2d5ae-b24e-7023-9b9a-e9ebaf8c0af1,01a2d5ae-b250-761a-82f9-375b1c8365c2}	2027-02-01 09:15:25.641+00	2027-02-01 09:15:25.641+00	2027-01-02 09:15:25.641+00	2027-01-02 09:15:25.648+00	4	1
01a2d5ae-b253-7139-8132-281aba1ec038	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	REQUIRES_ACTION	3	1000	USD	\N	\N	\N	{"payer": {"name": "Ana Núñez", "email": "ana@example.com", "phone": null, "tax_id": null}, "installments": 3, "gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc6605294f1e30d138e182c8769b074810c04e165b9d3ce81c136eaa023b3cf307b2e864a3fdc36272122681f162b7566c4d56ae1147de59958aa048b9b3a4b4174a5869a9f93346b17d3ea08e17649500db5d0ea3fcb7703e1b0cb51f69f11162efa02ad72820e6649c29356110c30f723f8faa0e3dfa7afb88d1687308b6e0d229cec59929ad847251c5cc8fe0848cf9991c934f12e97996380013916f2a647ef22137ad2e2a270b9cfca84d75953693c99834a81b0077de706cd961785fc141bed026bc17440e83c3c6da64b80c9aa702da88d37501cf0abb6ac5692db7a10075b55707fe1	{01a2d5ae-b253-7139-8132-281b6e37d623,01a2d5ae-b253-7139-8132-281ea0a7a086,01a2d5ae-b255-7448-9804-891b461f1ab5}	2027-02-01 09:15:25.651+00	2027-02-01 09:15:25.651+00	2027-01-02 09:15:25.651+00	2027-01-02 09:15:25.653+00	4	1
01a2d5ae-b258-7509-9386-72acd4c5adb9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	PROCESSING	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc660522e993f665ab83852d82e4b684476d248b4f141818a6f1d836f117101955f1d226b76c7f719e18d3d934c6a61ea52ca5af175dffd765a6890cc8ad83bcfdb07e27bdd51c875c140d1961333395cab7e41203615fc81545aa1eb94136cb7e7e0e6b7cb2330ca0d4aed2a299ccd88d09bf9d80c8b8569b71957da6682bb15904e491516b190b164b3fb4f5816b47622a2905496223a4b2714f6c83b651dfa8bb1d4f353bc7192c57ea80f06e40ec32980bef076a8fb3365a30a839dc90f35cdc079b4b4f0f116686508f34326f389bcf617d8f9fef325858859fcba87dae8a96d71366c02	{01a2d5ae-b258-7509-9386-72adf480ff8a,01a2d5ae-b258-7509-9386-72b056055ab6,01a2d5ae-b25a-7550-9d37-0bb1f5a1ce6f,01a2d5ae-b283-766c-9fb4-8c11a4cbbffb}	2027-01-02 09:15:25.958+00	2027-02-01 09:15:25.656+00	2027-01-02 09:15:25.656+00	2027-01-02 09:15:25.699+00	4	1
01a2d5ae-b292-7007-b20f-d3e03d4877e9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	CANCELED	5	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc66052ba43a1b97915bee8a2d9ec9eb60cedec0371e67d8ed0b3c8ac38f0d6ee21f9845425fc1e29a4b87f21a22054629c344122902f42b7185d6889616ebcad7fd20861310f9c9d1d979343adf687882dd8d70693cc4689dece5b151ab08a233006c65524b0a812d3c80932ef5acfb1decafbc02c42481285f5e2f6a1f28028e8cb276d9d4bae634601e0d4792335d54311349a0e152dae45cc25de91d0529ebf01bbb5f223ae6ea2dd1922e9d3ae3a204a5d6601b887b73c0a5a0973076596fbffbe70764885f864c70a53fd03fb56f35ee3fc0dfdec02198c2011dea522e24d3560e7fd7e	{01a2d5ae-b292-7007-b20f-d3e1c9252275,01a2d5ae-b292-7007-b20f-d3e4a5b99133,01a2d5ae-b294-744d-8d9e-31954ef3ed7c,01a2d5ae-b29a-71a1-9350-dac68cee136a,01a2d5ae-b2b6-70f0-972b-8831d8603390,01a2d5ae-b2b6-70f0-972b-8832967658b3}	2027-01-02 09:15:25.75+00	2027-02-01 09:15:25.714+00	2027-01-02 09:15:25.714+00	2027-01-02 09:15:25.75+00	4	1
01a2d5ae-b2be-7539-b48c-31807ed9c44a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	SUCCEEDED	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc66052699d29485c5e8adbbf72e9aac5e1ad20bacf414d7c5d77de48332fd42cca663fc206eab6b516fc7b4a626a6509c321cb258dc0981da4a495259c97aa9d1d185a13d5932e1b9a19f891f2f934d67831dc98a7f648d97e930f509c2501ac8e92ee0d656638a2ead1ac09d1f4d7fdfec448ae88a759d4a218431f22b4cf71bfc51c888063d3f3fd3b12d4f274e87680dd3ef2c010fc3c65735d96114f1b325d5e2b76873135d86881240a557c2192fddd1dac6aeefcea1482ff7a3bccc6f08d324c7248d60b674dce8bff40b84c06e84cf29f7cca8f92370a469bdae6e88c1ae21f4037c0	{01a2d5ae-b2be-7539-b48c-31817540c873,01a2d5ae-b2be-7539-b48c-31843d1266f8,01a2d5ae-b2c0-73bb-8ec3-811e6c1412a0,01a2d5ae-b2dd-7370-95ab-725cd0498b53}	\N	2027-01-02 09:45:25.758+00	2027-01-02 09:15:25.758+00	2027-01-02 09:15:25.789+00	4	1
01a2d5ae-b2f6-769c-b8c5-72e77b61e66d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	CREATED	1	1000	USD	01a2d5ae-b2ee-7628-9883-aa06f58c241b	\N	buyer-1	{"payer": {"name": null, "email": "buyer@example.com", "phone": null, "tax_id": null}}	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	{}	\\x011fc66052b577a0a3fc2a086157613f61e28145a1dfd9f0affd6cfe9d8e47e95be5c1cd7cfe590980ed3027fc218c33a1b6cc4de5705c57e5c8086574a17c02cdc1c58bc197bec942eecc083c3e2645f7b331bd8ca09b2e40bdc15678db2824a0cf585a619bba4cd89c8746b61b83573e1fc9ad6cc0ea9cf8e2834362a759b6563a2ccecfb857351b603aa4d913f994851cbbcd093fb31eacbb6ab394da65ba6a5c2a2437ed42c5b87182424913e48237cc53c89fe042bba4038ad75a771cfce4e6b72baedf9e779012f1da2ccff73b877fca61777a9dc6d115c1227b20c3d82d01943dcdbb9f8e	{01a2d5ae-b2f7-7414-a216-5d09561c3b84}	2027-02-01 09:15:25.815+00	2027-02-01 09:15:25.815+00	2027-01-02 09:15:25.815+00	2027-01-02 09:15:25.815+00	4	0
01a2d5ae-b2fb-779c-9572-49b83124b44e	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	CREATED	1	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc660521abb691da402cf13497f217fd3b0305141c80ea8edb41695221791a375491b2314406807b0e1550472f163f33698e52adfd7fae175d0b883b4f4c2c4227109f7ab2b79c3ce8017a61b0b67f44a98548a67d15095553b20e946e7582e837fda1010115a7161bbaf1ee76801636f8bd26a7ed7d98818b02d6434e9afa774c26b5449f856341bf76790660913320424a3c3d121bcdcb39e97aadee02991f90b5d7bdd49bb3c9e08fe7c2ff54d9c82634b288daa1adbb871c6ec2a72a54a7471c912213e3826fd6dab39949c478e82984ebac91e110a8dc435d8e0fdc64643ec30953fd1c1	{01a2d5ae-b2fb-779c-9572-49b90ae35c17}	2027-02-01 09:15:25.819+00	2027-02-01 09:15:25.819+00	2027-01-02 09:15:25.819+00	2027-01-02 09:15:25.819+00	4	0
\.
COPY apipay.payment_links (id, tenant_id, livemode, code, code_hash, currency, amount_minor, min_amount_minor, plan_id, description, reference, metadata, created_at, updated_at) FROM stdin;
\.
COPY apipay.payment_methods (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at, created_at, updated_at, customer_id) FROM stdin;
01a2d5ae-b2ee-7628-9883-aa06f58c241b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af2c-74b5-a047-46c6738357fe	sandbox	buyer-1	buyer@example.com	{"brand": "visa", "last4": "4242"}	\\x011fc66052317fa34fee124b3b31a5fce098b44760ff87584c3333ef1f9af4df138ff0c8348aa38b4c9f6c95219268c909293c5c8a020d7f928600914cca342d8e39801c40463c1e8fead8d280859e3534d63ca69790ad6ed1d58b46343a5c53f8652d318a85a81d52fd60bde66797c03ac93ab44ec9180fc8dea575f15d0cc64abb	\N	2027-01-02 09:15:25.806+00	2027-01-02 09:15:25.806+00	01a2d5ae-b2e4-74c7-964c-960d8997b6f8
\.
COPY apipay.payment_references (reference, account_id, tenant_id, livemode, intent_id, attempt_id) FROM stdin;
\.
COPY apipay.payment_terms (intent_id, tenant_id, terms) FROM stdin;
01a2d5ae-af7b-728a-84b2-1777b69d94fc	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
01a2d5ae-af86-7243-8ee5-36e6f9d283f2	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-8856619404849593501,-4333418575474642827,-2428885988024377288,7998185147055609206,9052079134864701535}
01a2d5ae-af8f-7272-b111-adbb2580244b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-2428885988024377288,887860769098142853,7998185147055609206,9052079134864701535}
01a2d5ae-af96-7698-bd9d-4715c4661e7d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
01a2d5ae-af9c-727f-b91b-309c4a729f70	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
01a2d5ae-afae-7303-a6b3-dd2c908f1f14	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
01a2d5ae-b249-7276-b0ab-cf75f993346f	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
01a2d5ae-b253-7139-8132-281aba1ec038	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-4228096748945947045,-239822433540667934,5408220656193899709,7998185147055609206,9052079134864701535}
01a2d5ae-b258-7509-9386-72acd4c5adb9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-2428885988024377288,7998185147055609206,9052079134864701535}
01a2d5ae-b292-7007-b20f-d3e03d4877e9	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-2428885988024377288,7998185147055609206,9052079134864701535}
01a2d5ae-b2be-7539-b48c-31807ed9c44a	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-2428885988024377288,2835698908630015944,7998185147055609206,9052079134864701535}
01a2d5ae-b2f6-769c-b8c5-72e77b61e66d	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,-1018562110129235069,7998185147055609206,9052079134864701535}
01a2d5ae-b2fb-779c-9572-49b83124b44e	01a2d5ae-aeeb-7528-b897-fe4f8e928086	{-4333418575474642827,7998185147055609206,9052079134864701535}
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
01a2d5ae-b20b-719d-bcf0-7f6977481351	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af8f-7272-b111-adbb2580244b	PENDING	api	400	0	USD	\N	{}	\N	1	2027-01-02 09:15:25.579+00	2027-01-02 09:15:25.579+00	01a2d5ae-af8f-7272-b111-adbe0107c795
01a2d5ae-b2b6-70f0-972b-882f2bc2778c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b292-7007-b20f-d3e03d4877e9	PENDING	surplus	1000	0	USD	\N	{}	\N	1	2027-01-02 09:15:25.75+00	2027-01-02 09:15:25.75+00	01a2d5ae-b292-7007-b20f-d3e339765ec7
\.
COPY apipay.registry_clock (only_row, revision, catalog_revision) FROM stdin;
t	38	8
\.
COPY apipay.reviews (id, tenant_id, livemode, intent_id, reason, subject, refund_id, detail, resolution, created_at, attempt_id) FROM stdin;
01a2d5ae-b283-766c-9fb4-8c10b83aea3c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b258-7509-9386-72acd4c5adb9	amount_mismatch	01a2d5ae-b258-7509-9386-72afecf27b1a	\N	It is for 10.00 USD, and the gateway reports 7.00 USD.	\N	2027-01-02 09:15:25.699+00	01a2d5ae-b258-7509-9386-72afecf27b1a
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
01a2d5a9-2062-7569-ba1b-412cb405cb62	Demo Shop	active	refund	{"color": null, "logo_url": null, "display_name": null}	{http://127.0.0.1:31753,http://127.0.0.1:21484}	2027-01-02 09:09:20.61+00	2027-01-02 09:15:24.283+00	UTC
01a2d5ae-aeeb-7528-b897-fe4f8e928086	Shop f653200a	active	refund	{"color": null, "logo_url": null, "display_name": null}	{}	2027-01-02 09:15:24.779+00	2027-01-02 09:15:24.779+00	UTC
\.
COPY apipay.test_clocks (id, tenant_id, livemode, name, now, created_at) FROM stdin;
\.
COPY apipay.transactions (id, tenant_id, livemode, intent_id, type, status, amount_minor, currency, surplus, gateway_reference, refund_id, details, created_at, updated_at, attempt_id) FROM stdin;
01a2d5ae-af89-75bb-b51c-5b94b5d9209e	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af86-7243-8ee5-36e6f9d283f2	PAYMENT	AUTHORIZED	1000	USD	f	ch_06hdbbnfgss473q56vkfkmm3y8	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:24.937Z", "status": "AUTHORIZED", "raw_status": "authorized"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T09:15:24.934Z", "authorization_code": "324934", "installment_amount": null}, "version": 1, "capture_before": "2027-01-09T09:15:24.934Z", "partial_refunds": true}	2027-01-02 09:15:24.937+00	2027-01-02 09:15:24.937+00	01a2d5ae-af86-7243-8ee5-36e93cc04015
01a2d5ae-af90-7718-80ba-0d48930c0e2c	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af8f-7272-b111-adbb2580244b	PAYMENT	APPROVED	1000	USD	f	ch_06hdbbnfhxs75c8hnpxjb0149c	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:24.944Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T09:15:24.943Z", "authorization_code": "324943", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 09:15:24.944+00	2027-01-02 09:15:24.944+00	01a2d5ae-af8f-7272-b111-adbe0107c795
01a2d5ae-b20b-719d-bcf0-7f6ac7c13c2b	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-af8f-7272-b111-adbb2580244b	REFUND	PENDING	400	USD	f	\N	01a2d5ae-b20b-719d-bcf0-7f6977481351	{"queued": true, "history": [{"at": "2027-01-02T09:15:25.579Z", "status": "PENDING", "raw_status": null}], "version": 1, "charge_reference": "ch_06hdbbnfhxs75c8hnpxjb0149c"}	2027-01-02 09:15:25.579+00	2027-01-02 09:15:25.579+00	01a2d5ae-af8f-7272-b111-adbe0107c795
01a2d5ae-b283-766c-9fb4-8c0ff374c1f4	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b258-7509-9386-72acd4c5adb9	PAYMENT	APPROVED	700	USD	f	ch_06hdbbnjb1tgk4w6eapd9hddq4	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:25.699Z", "status": "APPROVED", "raw_status": "approved"}], "version": 1, "partial_refunds": true}	2027-01-02 09:15:25.699+00	2027-01-02 09:15:25.699+00	01a2d5ae-b258-7509-9386-72afecf27b1a
01a2d5ae-b2b6-70f0-972b-882edae501c7	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b292-7007-b20f-d3e03d4877e9	PAYMENT	APPROVED	1000	USD	t	ch_06hdbbnjj9r0fcgftfg3tj3qx4	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:25.750Z", "status": "APPROVED", "raw_status": "approved"}], "version": 1, "partial_refunds": true}	2027-01-02 09:15:25.75+00	2027-01-02 09:15:25.75+00	01a2d5ae-b292-7007-b20f-d3e339765ec7
01a2d5ae-b2b6-70f0-972b-883020666dfa	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b292-7007-b20f-d3e03d4877e9	REFUND	PENDING	1000	USD	t	\N	01a2d5ae-b2b6-70f0-972b-882f2bc2778c	{"queued": true, "history": [{"at": "2027-01-02T09:15:25.750Z", "status": "PENDING", "raw_status": null}], "version": 1, "charge_reference": "ch_06hdbbnjj9r0fcgftfg3tj3qx4"}	2027-01-02 09:15:25.75+00	2027-01-02 09:15:25.75+00	01a2d5ae-b292-7007-b20f-d3e339765ec7
01a2d5ae-b2c0-73bb-8ec3-811decdbf6dd	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b2be-7539-b48c-31807ed9c44a	PAYMENT	APPROVED	1000	USD	f	ch_06hdbbnjqstkkd4c6607xpe498	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T09:15:25.760Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T09:15:25.758Z", "authorization_code": "325758", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 09:15:25.76+00	2027-01-02 09:15:25.76+00	01a2d5ae-b2be-7539-b48c-3183a0a88909
01a2d5ae-b2dd-7370-95ab-725bb0e82bee	01a2d5ae-aeeb-7528-b897-fe4f8e928086	f	01a2d5ae-b2be-7539-b48c-31807ed9c44a	CHARGEBACK	PENDING	1000	USD	f	cb_ch_06hdbbnjqstkkd4c6607xpe498	\N	{"history": [{"at": "2027-01-02T09:15:25.789Z", "status": "PENDING", "raw_status": "chargeback.opened"}], "version": 1, "dispute_status": "open", "charge_reference": "ch_06hdbbnjqstkkd4c6607xpe498"}	2027-01-02 09:15:25.789+00	2027-01-02 09:15:25.789+00	01a2d5ae-b2be-7539-b48c-3183a0a88909
\.
COPY apipay.webhook_attempts (id, tenant_id, livemode, endpoint_id, delivery_id, trigger, attempt, replay_of, status, request_headers, response_status, response_headers, response_body, response_truncated, error, duration_ms, next_retry_at, created_at, updated_at, erased) FROM stdin;
\.
COPY apipay.webhook_deliveries (id, tenant_id, livemode, endpoint_id, event_id, status, delivered_at, failed_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_endpoints (id, tenant_id, livemode, url, event_types, description, secrets, status, disabled_at, failing_since, last_failure_at, created_at, updated_at) FROM stdin;
\.
COPY apipay.webhook_handoffs (event_id, tenant_id, created_at) FROM stdin;
\.
COPY apipay.webhook_sends (id, tenant_id, endpoint_id, delivery_id, trigger, tries, attempt_id, due_at) FROM stdin;
\.
SELECT pg_catalog.setval('apipay.outbox_events_seq_seq', 90, true);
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
