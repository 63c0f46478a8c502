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
01a2d60f-d17d-7480-9236-4c2d304d89d5	6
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
01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	0	2027-01-02 11:01:30.794459+00	\N	2027-01-02 11:01:30.794459+00
01a2d60f-d253-71cb-8393-5397dfb84377	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	0	2027-01-02 11:01:30.85249+00	\N	2027-01-02 11:01:30.85249+00
\.
COPY apipay.admin_tokens (id, tenant_id, role, name, hash, checksum, last4, created_at, revoked_at) FROM stdin;
01a2d60f-ae47-7244-b3a1-6cbfd6664c7a	\N	PLATFORM_ADMIN	bootstrap	$argon2id$v=19$m=19456,t=2,p=1$gFVmhdb5sA9b+XKhLM5xSg$d6O9VVjPYlFqi9xjIBpRorTeq0T1wVyX109p8YQrG80	-2136774331	8mb4	2027-01-02 11:01:21.723+00	\N
\.
COPY apipay.api_keys (id, tenant_id, livemode, name, hash, public_key, checksum, last4, created_at, revoked_at, read_only) FROM stdin;
01a2d60f-aed9-708f-a950-21ced382d720	01a2d60f-ae3d-7709-904d-39ca67db0477	f	Demo	$argon2id$v=19$m=19456,t=2,p=1$w7sn8JegL1DgD6+gDNjaQw$B4I1mrH3ySRz3QMybBs+Sko1Yj1YaUjUw0VLjNpVyuY	\N	617083251	975m	2027-01-02 11:01:21.823+00	\N	f
01a2d60f-af26-7348-a6e3-ad076ae5d4ff	01a2d60f-ae3d-7709-904d-39ca67db0477	f	Demo	\N	pk_test_06hdc3xf4ssmh9q3nm3pnsemzw8253n62hhzw1j5w1yk3mqxv1hw	-1896985821	v1hw	2027-01-02 11:01:21.855+00	\N	f
01a2d60f-d1ab-740c-9b5c-b9881284c114	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	\N	$argon2id$v=19$m=19456,t=2,p=1$qJFgq6HXMB+tnx+hxvQ48Q$EuqHXBPX1OR2Az4MfvRxrICd2uAibtHaHnqJEYT/X1U	\N	1336988677	f4f0	2027-01-02 11:01:30.753+00	\N	f
01a2d60f-d216-7232-86bc-1991329f31ac	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	\N	\N	pk_test_06hdc3yj2ss351nw368k57shngx8s7cgk8k6nzwasn4406f1a1rr	-741235408	a1rr	2027-01-02 11:01:30.774+00	\N	f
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
01a2d60f-caad-7719-b74f-d72fb9022214	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfg9rzz1pck6az9480t4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31101"}	2027-01-02 11:01:28.873433+00
01a2d60f-cac1-7427-be1c-bc3b33d4cd25	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfkdt7qa9b9vsbkyfq4c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "webpay_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31101"}	2027-01-02 11:01:28.894891+00
01a2d60f-cad0-755b-97e1-e5b422468b0a	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfn9tr74jm8ndd6prrk0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31101"}	2027-01-02 11:01:28.909592+00
01a2d60f-cade-75bc-bb45-261cf9a95c78	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfpxtcx31zwgmx6w4x5c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "oneclick_deferred", "previous_version": "0.2.0", "settings_entered": ["api_key", "child_commerce_code", "commerce_code", "product"], "endpoint_override": "http://127.0.0.1:31101"}	2027-01-02 11:01:28.923665+00
01a2d60f-caf9-7657-9318-2b5878f8ed02	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfrhr17c5xjwph1zzvsr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28493"}	2027-01-02 11:01:28.951135+00
01a2d60f-cb0a-74e6-b5f6-0bb264db8863	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfw5r8xfzmgqv1rgkncr	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_br", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28493"}	2027-01-02 11:01:28.968202+00
01a2d60f-cb1a-734d-8daa-4b31f91bdb79	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfxxvch21px9zfx1md00	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_mx", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28493"}	2027-01-02 11:01:28.984084+00
01a2d60f-cb28-74e9-98cd-5cb1201efc2f	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xfzxtgf1wr8zh2xyk2mm	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "mercadopago_co", "previous_version": "0.2.0", "settings_entered": ["access_token", "currency", "webhook_secret"], "endpoint_override": "http://127.0.0.1:28493"}	2027-01-02 11:01:28.9979+00
01a2d60f-cb42-718a-a6ad-93544f52477a	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg1nvzk802zd3vmfxrh4	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "stripe", "previous_version": "0.2.0", "settings_entered": ["installments", "methods", "secret_key", "webhook_secret"], "endpoint_override": "http://127.0.0.1:21655"}	2027-01-02 11:01:29.023384+00
01a2d60f-cb72-7055-b551-ca33945eadda	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:38323"}	2027-01-02 11:01:29.070921+00
01a2d60f-cbae-74c3-a784-ef2c7f16febb	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 11:01:29.133857+00
01a2d60f-cbe3-71b8-9bfe-442bc8fe9017	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xgxxskxan8gv0gteqd20	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "conekta", "previous_version": "0.2.0", "settings_entered": ["private_key"], "endpoint_override": "http://127.0.0.1:22248"}	2027-01-02 11:01:29.183533+00
01a2d60f-cbee-7478-b1ee-d3ad1da1b018	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xgxxskxan8gv0gteqd20	{"status": "registered", "replace": false, "gateway_id": "conekta"}	2027-01-02 11:01:29.196415+00
01a2d60f-cc0f-73a7-8e80-e266e2892c13	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xh35r4vby8wj37dpwc6c	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "wompi", "previous_version": "0.2.0", "settings_entered": ["checkout_url", "events_secret", "integrity_secret", "private_key", "public_key", "refunds_api"], "endpoint_override": "http://127.0.0.1:27098"}	2027-01-02 11:01:29.22538+00
01a2d60f-cc2a-73f5-9ab2-d077f4af5204	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xh6xvgb0dtakfcnvyjp0	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "flow", "previous_version": "0.2.0", "settings_entered": ["api_key", "secret_key"], "endpoint_override": "http://127.0.0.1:21533"}	2027-01-02 11:01:29.25535+00
01a2d60f-cc36-7580-9a93-24ba76269251	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	tenant.updated	ten_06hdc3xe7nvgk42d7756fpr4ew	{"allowed_origins": ["http://127.0.0.1:28317", "http://127.0.0.1:20046"]}	2027-01-02 11:01:29.265499+00
01a2d60f-d0b1-73d3-91e2-f76b11a771fe	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.updated	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"enabled": true, "pricing": null, "version": "0.2.0", "gateway_id": "pix", "previous_version": "0.2.0", "settings_entered": ["bank", "client_certificate", "client_id", "client_secret", "pix_key"], "endpoint_override": "https://127.0.0.1:43357"}	2027-01-02 11:01:30.412137+00
01a2d60f-d0ef-7411-8c35-951db1ede3b3	01a2d60f-ae3d-7709-904d-39ca67db0477	system:dev	gateway_account.webhook_set_up	gwc_06hdc3xg79ss9eexzqjcnm8csw	{"status": "registered", "replace": false, "gateway_id": "pix"}	2027-01-02 11:01:30.478386+00
01a2d60f-d17f-77e7-869a-e3466adb0f81	01a2d60f-d17d-7480-9236-4c2d304d89d5	atk_06hdc3xe8xs49cx1djzxcsjcf8	tenant.created	ten_06hdc3yhfnt814hp9gpk0kc9tm	{"name": "Shop 0ae6abeb"}	2027-01-02 11:01:30.621862+00
01a2d60f-d203-73bc-832f-d898c5595213	01a2d60f-d17d-7480-9236-4c2d304d89d5	atk_06hdc3xe8xs49cx1djzxcsjcf8	api_key.created	key_06hdc3yhndt0s6twq64151612g	{"name": null, "type": "secret", "livemode": false}	2027-01-02 11:01:30.753226+00
01a2d60f-d217-7093-8585-2002ab3a5d01	01a2d60f-d17d-7480-9236-4c2d304d89d5	atk_06hdc3xe8xs49cx1djzxcsjcf8	api_key.created	key_06hdc3yj2ss351nw368k57shng	{"name": null, "type": "publishable", "livemode": false}	2027-01-02 11:01:30.774665+00
01a2d60f-d22e-738b-bdc3-7d0c8d1c6911	01a2d60f-d17d-7480-9236-4c2d304d89d5	atk_06hdc3xe8xs49cx1djzxcsjcf8	gateway_account.created	gwc_06hdc3yj41tns1zmv22594gc98	{"plugin": "sandbox", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "sandbox", "endpoint_override": null}	2027-01-02 11:01:30.794459+00
01a2d60f-d267-755d-bdb7-b6c14e07681b	01a2d60f-d17d-7480-9236-4c2d304d89d5	atk_06hdc3xe8xs49cx1djzxcsjcf8	gateway_account.created	gwc_06hdc3yjadrwq0wkaebxze23ew	{"plugin": "stripe", "pricing": null, "version": "0.2.0", "livemode": false, "gateway_id": "stripe", "endpoint_override": "http://127.0.0.1:21655"}	2027-01-02 11:01:30.85249+00
\.
COPY apipay.customers (id, tenant_id, livemode, customer_ref, email, name, tax_id, phone, metadata, test_clock_id, erased_at, created_at, updated_at) FROM stdin;
01a2d60f-db37-72ef-b082-065f7e67c783	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	buyer-1	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 11:01:33.111+00	2027-01-02 11:01:33.111+00
01a2d60f-db6e-779b-8d4a-6584b5d0f784	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	buyer-2	buyer@example.com	\N	\N	\N	{}	\N	\N	2027-01-02 11:01:33.166+00	2027-01-02 11:01:33.166+00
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
01a2d60f-d2c9-74c1-8899-1a118e7db9fb	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01de030000075103ff0b303668646333796a733574633332347333383872777a64737a6399070603620008fd09a8313739383838373639302e0303b40a033701058c07037e002570697d00ff037273743339303330626a38716166787434389003140362000f91031a49313030309503455553442264030355010f9803b1021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315431313a30313a33302e3935335a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360335a227d7d7d	\N	2027-01-02 11:01:30.953+00
01a2d60f-d2da-768a-9e90-b66b906787b3	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e0030000075103ff0b303668646333796a763976386e376d6770736e7330737737706399070603620008fd09a8313739383838373639302e0303b40a033701058c07037e002670697d00ff02317234316331786b316b7132686e7476349003140362000f91031a49313030309503455553442264030cc0070f9803516f6d616e75616cbf07130f9503168173616e64626f7822bb0201c4070220020312160e75140f9c03ff37ff08323032372d30312d30325431313a33313a33302e393639b303140a3e0018303e0009490b0f28000360395a227d7d7d	\N	2027-01-02 11:01:30.969+00
01a2d60f-d2da-768a-9e90-b66e5713c068	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0122040000075103ff0b303668646333796a763976386e376d677073713565347930643099070607710807000aa831373938383837363930310303b70a033a01058f070381002670698000ff02317234316331786b316b7132686e747634930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03516f6d616e75616cc5072e05510105d1018c706871716a336763df078173616e64626f7822dd020fe6070d025d0204c00303c00106420006ef0771302e322e30227d53030147050fde03ff21ff08323032372d30312d30325431313a33313a33302e393639f503140a3e0018303e00098b0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:30.969+00
01a2d60f-d2e1-7175-b5b7-1a73a484bb32	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.requires_capture	\\x011a050000075103ff0b303668646333796a77357271626464713339737439313576363899070641726571758a0003ec0608060aa831373938383837363930370303bd0a0340010595070387002570698600ff0376317234316331786b316b7132686e747634990314036200059a03f80152455155495245535f434150545552459206153351030348034931303030a7034555534422250003e6000faa035a6f6d616e75616cd1072e055701fc023976386e376d677073706871716a336763eb078173616e64626f7822e9020ff2070e36736278b301065c007e387868786573341008065e0006170871302e322e30227d7b03016f050f0604a50fb513064f34323432f407116f363930393639fa0700ff08323032372d30312d30325431313a30313a33302e3936391108b10adb001833db0003700305d704062c001d39070109ed040528000e2f0109830c0f2800027037375a227d7d7d	\N	2027-01-02 11:01:30.977+00
01a2d60f-d2ec-74c9-adeb-fb0d41f0ef78	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b303668646333796a786874636b6266627a63366d33773766663099070603620008fd09a8313739383838373639302e0303b40a033701058c07037e002670697d00ff0264743831633773777136313362743067729003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325431313a33313a33302e393838b603140a3e0018303e00094c0b0f28000360385a227d7d7d	\N	2027-01-02 11:01:30.988+00
01a2d60f-d2ec-74c9-adeb-fb10a3904ff4	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b303668646333796a786874636b6266627a63386137343266796799070607710807000aa831373938383837363930310303b70a033a01058f070381002670698000ff026474383163377377713631336274306772930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540105d4018c376a357433797238e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325431313a33313a33302e393838f803140a3e0018303e00098e0b0f28000360385a227d7d7d	\N	2027-01-02 11:01:30.988+00
01a2d60f-d2f1-7613-a8e2-4a882df3d203	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.succeeded	\\x01ff040000075103ff0b303668646333796a7935763137613732396134327677796a306399071ba831373938383837363930300303b60a033901058e070380002570697f00ff037864743831633773777136313362743067729203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc0708055901fc026874636b6266627a63376a357433797238e6078173616e64626f7822e4020fed070e36736278b501065c007e356437357a68770b08065e0006120871302e322e30227d7603016a050f0104a50fb013064f34323432ef07116f363930393838f50700ff08323032372d30312d30325431313a30313a33302e3938380c08b10adb001833db0004100308491405630e02c1040a3e0009190109680c0f2800027039335a227d7d7d	\N	2027-01-02 11:01:30.993+00
01a2d60f-d2fd-7320-91d6-67bc36a1b24d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b303668646333796a7a6e736a31346570637979336438646a396d99070603620008fd09a8313739383838373639312e0303b40a033701058c07037e002f70697d00008f78723365326167679003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325431313a33313a33312e303035b603140a3e0018303e00094c0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:31.005+00
01a2d60f-d2fe-728e-98ec-9f7ca3692715	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b303668646333796a7a737338783637636b78796136743937326d99070607710807000aa831373938383837363931310303b70a033a01058f070381002670698000ff026e736a3134657063797872336532616767930314036200059403a850524f43455353494e47bf0715324503033c0349313030309b03455553442225000cc6070f9e03800fc807080e54018c7a396b6767367463e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325431313a33313a33312e303035f803140a3e0018303e00098e0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:31.005+00
01a2d60f-d30b-747a-a3c8-4b3b7326294c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b303668646333796b316474376e3879383963787136396839396799070603620008fd09a8313739383838373639312e0303b40a033701058c07037e002670697d00ff023972646e613731726536717a64343966679003140362000f91031a49313030309503455553442264030cc00715301a0002e80e0f7e03010f9803858173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325431313a33313a33312e303139b603140a3e0018303e00094c0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:31.019+00
01a2d60f-d30b-747a-a3c8-4b3e4ab726a5	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b303668646333796b316474376e38793839637a346e6473366d6d99070607710807000aa831373938383837363931310303b70a033a01058f070381002670698000ff023972646e613731726536717a6434396667930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc60715301a00026a030f8403010f9e035c0fc8070805540105d4018c797337777a673238e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325431313a33313a33312e303139f803140a3e0018303e00098e0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:31.019+00
01a2d60f-d32b-7541-9b64-b03c3be2582a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e2030000075103ff0b303668646333796b3564746d333676347030793371726a72353899070603620008fd09a8313739383838373639312e0303b40a033701058c07037e002670697d00ff02357334733777333137386e6b73376a64779003140362000f91031a49313030309503455553442264030cc0070f9803a97173747269706522bd0201c6070222020314160e77140f9e03ff37ff08323032372d30312d30325431313a33313a33312e303531b503140a3e0018303e00094b0b0f28000360315a227d7d7d	\N	2027-01-02 11:01:31.051+00
01a2d60f-d32c-7513-bd0c-4fbdc4edba04	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0123040000075103ff0b303668646333796b35687468376638633979797739766474306799070607710807000aa831373938383837363931310303b70a033a01058f070381002670698000ff02357334733777333137386e6b73376a6477930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540106d4017c3831626e717272e2077173747269706522df020fe8070d025f0204c20303c20105410006f00771302e322e30227d54030148050fdf03ff21ff08323032372d30312d30325431313a33313a33312e303531f603140a3e0018303e00098c0b0f28000360315a227d7d7d	\N	2027-01-02 11:01:31.051+00
01a2d60f-d525-76ea-ae00-ffe49fa65828	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b303668646333796e346e76656e6267307a7a6a397a396a72353099070607710807000aa831373938383837363931310303b70a033a01058f070381002470698000ff046a7273743339303330626a3871616678743438930314036200059403a850524f43455353494e47860615324503033c0349313030309b0345555344222500035b010f9e03890fc8070803540107d4018c687931347a633272e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315431313a30313a33302e3935335a22020a086f1305890302e703023e004d312d30323e00098e0b0e2800a0312e3535375a227d7d7d	\N	2027-01-02 11:01:31.557+00
01a2d60f-d9c6-71e1-96db-965568800299	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	refund.created	\\x0150020000075103f60b303668646333797372737279333570766a736170683030326b34990702e20d132e5a0008f509a831373938383837363932260303ac0a032f010584070376002f7265750000883970646a3737773888030277000fab07010aa203013902342270695700fc046a786474383163377377713631336274306772da067173616e64626f786c060b7c130a190f02540105f1037150454e44494e47c8090a180f5122717565751d010f1c0f27263430060405fe0808d10306490431555344bd000f230f1f1531bf01021202fd08323032372d30312d30325431313a30313a33322e373432160c0f28000360325a227d7d7d	\N	2027-01-02 11:01:32.742+00
01a2d60f-da1e-77f2-93e7-796678b8bded	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01de030000075103ff0b30366864633379743373767a35347a3766356b3768653578786d99070603620008fd09a8313739383838373639322e0303b40a033701058c07037e002670697d00ff026e7273376474613564626d7676723673679003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315431313a30313a33322e3833305a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360305a227d7d7d	\N	2027-01-02 11:01:32.83+00
01a2d60f-da28-7730-8775-a7a07d6ee779	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b30366864633379743531766b3131766e6d79673774767137663499070607710807000aa831373938383837363932310303b70a033a01058f070381002570698000ff03336e7273376474613564626d767672367367930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070804540106d4018c66776b6571343467e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21f60a323032372d30322d30315431313a30313a33322e3833305a22020a086f1305890302e703023e004d312d30323e00098e0b0f2800027034305a227d7d7d	\N	2027-01-02 11:01:32.84+00
01a2d60f-da2e-7394-b0bd-353ed19b4511	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.reopened	\\x0162040000075103ff0b30366864633379743573737339633578366d7a64333674353234990706227265da1208fe09a8313739383838373639322f0303b50a033801058d07037f002570697e00f505336e7273376474613564626d767672367367222c2f000528020fbc07100f9203001533400303370349313030309603455553442225000cc1070f9903800fc30708045101fb033531766b3131766e6d7966776b6571343467dd07022d02027a03040e00032d160e90140fb703eb237b226213042001f824756e617661696c61626c65222c226d657373616765223a227468652073616e64626f7820697320646f776e2c20617320746f6b3400572061736b738f01025e0003a216040a040f1e042af30c323032372d30322d30315431313a30313a33322e3833305a222c22df020f350409023e004d312d30323e0009cb0b0f2800027034365a227d7d7d	\N	2027-01-02 11:01:32.846+00
01a2d60f-da35-7488-94e5-ce802f34ddd0	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x011a040000075103ff0b3036686463337974366e7438683537357374303279643678743099070603620008fd09a8313739383838373639322e0303b40a033701058c07037e002e70697d009f737a6b3938657635639003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f0380f60122616e61406578616d706c652e636f6dad07147bbd0ef702416e61204ec3bac3b1657a222c227461784a040fff15091133180108170d256172240105a9070233010bf21201390b0fd6033ff60a323032372d30322d30315431313a30313a33322e3835335a22f70908641305810302dc03023e004d312d30323e0009830b0f28000360335a227d7d7d	\N	2027-01-02 11:01:32.853+00
01a2d60f-da36-7769-9768-2a70c90f5906	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x015a040000075103ff0b3036686463337974367376706b357638353972636a337473307299070607710807000aa831373938383837363932310303b70a033a01058f070381002670698000ff026e74386835373573737a6b393865763563930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540105d4018c717a746a37616534e2078173616e64626f7822e00201e9070245020337160e9a1404c10303c10106400006f00771302e322e30227d54030148050fdf036af60122616e61406578616d706c652e636f6ded07147bfd0ef702416e61204ec3bac3b1657a222c227461788a040f3f16091133360108570d256172420105e9070251010b321301790b0f16043ff60a323032372d30322d30315431313a30313a33322e3835335a22370a08a41305be03021c04023e004d312d30323e0009c30b0f28000360335a227d7d7d	\N	2027-01-02 11:01:32.853+00
01a2d60f-da3a-771c-8a14-289eb34b9390	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.requires_action	\\x01a7050000075103ff0b3036686463337974373976687332676d35326662366a776b6a3099070642726571758a0013639e15037400c8223a31373938383837363932360303bc0a033f010594070386002570698500ff03366e74386835373573737a6b393865763563980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd20708055901fc027376706b3576383539717a746a37616534ec078173616e64626f7822ea0201f307024f0203411608a4144622736278b301065a007e3638367861656d0f08065c0006160871302e322e30227d7a03016e050f05046af10022616e61406578616d706c652e636fc400021204147b230ff702416e61204ec3bac3b1657a222c22746178b0040f65160911335201087d0d2561725e01050f08026d010b5813019f0b0f3c040801ae16fe033a2f2f3132372e302e302e313a31343533378d160507020d6003f8132f6266326264353562323663613563623930626262363761386635666136643732229d0407e9192a4745e8190f87004f626669656c6473c10e71646973706c6179ad073a6765221d05034c015969656c645f1918336f6b655012127dec140f63050af60a323032372d30322d30315431313a30313a33322e3835335a22840b08f114050605026905023e004d312d30323e0009100d0f28000360385a227d7d7d	\N	2027-01-02 11:01:32.858+00
01a2d60f-da41-713c-844d-09fca70d404a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b30366864633379743835726b733132643137796165336130393899070603620008fd09a8313739383838373639322e0303b40a033701058c07037e002f70697d00008f786a3364366e31729003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f60a323032372d30322d30315431313a30313a33322e3836355a22c009082d13054a0302a503023e004d312d30323e00094c0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:32.865+00
01a2d60f-da42-729a-a7b6-79e51443fbff	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0123040000075103ff0b3036686463337974383973396e39787066376a6838677a767a7799070607710807000aa831373938383837363932310303b70a033a01058f070381002670698000ff0235726b733132643137786a3364366e3172930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540106d4017c32387136367963e207a273616e64626f78222c22840304ee020337160e9a1404c10303c10106400006f00771302e322e30227d5403014805025b000fdf03ff1bf60a323032372d30322d30315431313a30313a33322e3836355a22000a086d1305870302e503023e004d312d30323e00098c0b0f28000360355a227d7d7d	\N	2027-01-02 11:01:32.865+00
01a2d60f-da48-7678-9cfe-a938cae5f288	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.requires_action	\\x0170050000075103ff0b303668646333797439317637683737796e3477636e73666a683099070642726571758a0013639e15037400c8223a31373938383837363932360303bc0a033f010594070386002570698500ff033835726b733132643137786a3364366e3172980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd20708055901fc023973396e39787066376a32387136367963ec07a273616e64626f78222c228e0304f80203411608a4144622736278b301055a008e68776434367335300f08065c0006160871302e322e30227d7a03016e050277000f0504e3017716f6033a2f2f3132372e302e302e313a3134353337851604561605d0010d2903f8132f353931376239313538636536333662393362313563333931363765646136373922660407b2192a4745b1190f87004f626669656c64738a0e71646973706c617976072b6765251702d104012f00195fe217336f6b651912127db5140f2c050af60a323032372d30322d30315431313a30313a33322e3836355a224d0b08ba1405cf04023205023e004d312d30323e0009d90c0f2800027037325a227d7d7d	\N	2027-01-02 11:01:32.872+00
01a2d60f-da98-7793-a482-40c2b233a9b5	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x015c040000075103ff0b30366864633379746b317673373934323833316234637839706d99070607710807000aa831373938383837363932310303b70a033a01058f070381002570698000ff033835726b733132643137786a3364366e3172930314036200059403a850524f43455353494e47860615344503033c0349313030309b03455553442225000cc6072f3730a003800fca0708055601fc023973396e39787066376a32387136367963e407a273616e64626f78222c22860304f002033916089c144622736278b001055a008e68776434367335300708065c00060e0871302e322e30227d72030166050277000ffd039f0fac13064934323432eb070298030b3413017b0b0f18043ff60a323032372d30322d30315431313a30313a33322e3836355a22390a08a61305c003021e04023e004d312d30323e0009c50b0f280001803935315a227d7d7d	\N	2027-01-02 11:01:32.951+00
01a2d60f-daee-747e-a022-cabb1274761e	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.surplus_payment	\\x0142040000075103ff0b30366864633379747873743778383132736178683478337033729907085772706c75732b14037400c8223a31373938383837363933360303bc0a033f010594070386002570698500ff036e7374317831636676777a763973687268389803140362000699035a414e43454cc20715354803033f0349313030309e03455553442225000cc9070fa103800fcb0708055201fc02787679373536706b663663723564323767e5078173616e64626f7822e30201ec07024802033a16089d144622736278ac01055a008e35776b34317832670808065c00060f0871302e322e30227d73030167050ffe03ff21f60a323032372d30322d30315431313a30313a33322e3937345a221f0a088c1305a103020404023e004d312d30323e0009ab0b0e2800a0332e3033385a227d7d7d	\N	2027-01-02 11:01:33.038+00
01a2d60f-daee-747e-a022-cabca09f52f0	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	refund.created	\\x0155020000075103f60b30366864633379747873743778383132736179613137746a7930990702e20d132e5a0008f509a831373938383837363933260303ac0a032f010584070376002f726575000088776e6b357972343888030277000fab07010aa203013902352270695700fc036e7374317831636676777a76397368726838da067173616e64626f786c060b7c130a190f02540105f1037150454e44494e47c8090a180f5122717565751d010f1c0f1385737572706c757322dd0303d403363130300b0405030908d603064e0431555344c2000f280f1f1531c401021702fd08323032372d30312d30325431313a30313a33332e3033381b0c0f28000360385a227d7d7d	\N	2027-01-02 11:01:33.038+00
01a2d60f-db2a-7737-a9e2-843681f4377e	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	chargeback.created	\\x01ff030000075103f60b30366864633379763539766b66616632676776383378317166729907023411536261636b2e5e0008f909a8313739383838373639332a0303b00a033301058807037a003f74786e7a000088747862686734336d8d03737472616e736163071606d1030360000aac03014302342270695c00f605747a3572326e62616e6e6b736174743535623022110701bc022561740401fc04747a3974797831366576727768676b7a63703812077173616e64626f78a4060bb4130a510f028c010d1b0f03c005b74348415247454241434b2278088550454e44494e4722f00303e7034931303030460432555344820065756e6461626cfb01256665130d028000466665655fa608021400256e65590002110061736574746c65f2040c2c00021b00024c02032d00657572706c7573800103601608c3146f2263625f636883010b0252020a36000f33000d0f730316032705020d022464708a0007e302076902042d0005d405476f70656e18000b570d12766a07265b7bb50f06b701092d1402e300526261636b2e0916063403028b03f70c323032372d30312d30325431313a30313a33332e3039385a227d5d780a15316a030f36000c0be9030f5e000360385a227d7d7d	\N	2027-01-02 11:01:33.098+00
01a2d60f-db4d-704f-b57d-edc0d6d02467	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_method.created	\\x01f1010000075103fe0b3036686463337976396e72347a64627878713064646d31346377990702a801132e620008fd09a8313739383838373639332e0303b40a033701058c07037e0026706d7d00ff026873387136613662323363763830786267900301027f000fbb070109b6067873616e64626f78f70501a602356375737100f803367873657a633432307366717773793767632f000226068562757965722d31222a02021200d4406578616d706c652e636f6d220a020fb911064234323432f80546766f6b65c80b03100001950102b80105310715315801011e00fd0922323032372d30312d30325431313a30313a33332e313332b70b0f28000360325a227d7d7d	\N	2027-01-02 11:01:33.132+00
01a2d60f-daae-741e-858f-df4090e82d5f	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b30366864633379746e737431783163667678303931743164627799070603620008fd09a8313739383838373639322e0303b40a033701058c07037e002e70697d009f777a763973687268389003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37f60a323032372d30322d30315431313a30313a33322e3937345a22c009082d13054a0302a503023e004d312d30323e00094c0b0f28000360345a227d7d7d	\N	2027-01-02 11:01:32.974+00
01a2d60f-daaf-77e3-94d6-9bcd5fe5895b	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0123040000075103ff0b30366864633379746e787679373536706b66366e7a736339626399070607710807000aa831373938383837363932310303b70a033a01058f070381002670698000ff027374317831636676777a76397368726838930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540106d4017c63723564323767e2078173616e64626f7822e00201e9070245020337160e9a1404c10303c10106400006f00771302e322e30227d54030148050fdf03ff21f60a323032372d30322d30315431313a30313a33322e3937345a22000a086d1305870302e503023e004d312d30323e00098c0b0f28000360345a227d7d7d	\N	2027-01-02 11:01:32.974+00
01a2d60f-dab4-7308-aeac-4bde71d5e571	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.requires_action	\\x0170050000075103ff0b30366864633379747068736768626e6339666637336e663565346b030642726571758a0013639e15037400c8223a31373938383837363932360303bc0a033f010594070386002570698500ff036e7374317831636676777a76397368726838980314036200059903f80052455155495245535f414354494f4e900615334f030346034931303030a503455553442225000cd0070fa803800fd20708055901fc02787679373536706b663663723564323767ec078173616e64626f7822ea0201f307024f0203411608a4144622736278b301055a008e35776b34317832670f08065c0006160871302e322e30227d7a03016e050f0504e9017716f6033a2f2f3132372e302e302e313a3134353337851604561605d0010d2903f8132f313361316262613661616162323666653566323839363839343761303063316622660407b2192a4745b1190f87004f626669656c64738a0e71646973706c617976072b67652517028202012f00195fe217336f6b651912127db5140f2c050af60a323032372d30322d30315431313a30313a33322e3937345a224d0b08ba1405cf04023205023e004d312d30323e0009d90c0f2800027038305a227d7d7d	\N	2027-01-02 11:01:32.98+00
01a2d60f-dac3-7209-ac91-620324371d51	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.canceled	\\x013b040000075103ff0b3036686463337974726473306b6234686338316a38647278613499070602710a0afe09a8313739383838373639322f0303b50a033801058d07037f002570697e00ff036e7374317831636676777a763973687268389103140362000692035a414e43454cbb071534410303380349313030309703455553442225000cc2070f9a03800fc40708055201fc02787679373536706b663663723564323767de078173616e64626f7822dc0201e5070241020333160896144622736278ac01055a008e35776b34317832670108065c0006080871302e322e30227d6c030160050ff703ff21f60a323032372d30322d30315431313a30313a33322e3937345a22180a088513059f0d02fd03023e004d312d30323e0009a40b0f2800027039355a227d7d7d	\N	2027-01-02 11:01:32.995+00
01a2d60f-daf9-702a-ad55-acf360798459	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01e3030000075103ff0b30366864633379747a3572326e62616e6e6b737030796334623499070603620008fd09a8313739383838373639332e0303b40a033701058c07037e002f70697d00017f617474353562309003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f03ff37ff08323032372d30312d30325431313a33313a33332e303439b603140a3e0018303e00094c0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:33.049+00
01a2d60f-dafa-75ee-84ce-de3a0cae0e96	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.processing	\\x0125040000075103ff0b30366864633379747a3974797831366576727830736267656a7299070607710807000aa831373938383837363933310303b70a033a01058f070381002670698000ff023572326e62616e6e6b7361747435356230930314036200059403a850524f43455353494e47860615324503033c0349313030309b03455553442225000cc6070f9e03800fc8070805540105d4018c7768676b7a637038e2078173616e64626f7822e0020fe9070d02600204c30303c30106420006f20771302e322e30227d5603014a050fe103ff21ff08323032372d30312d30325431313a33313a33332e303439f803140a3e0018303e00098e0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:33.049+00
01a2d60f-daff-741c-9d3b-c58c5d79788d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.succeeded	\\x01ff040000075103ff0b30366864633379747a787431733739767270363574796272686d99071ba831373938383837363933300303b60a033901058e070380002670697f00ff023572326e62616e6e6b73617474353562309203140362000593030fbd071349313030309903455553442268030cc407022e000f9f033a0253000369000fa203260fcc0708055901fc023974797831366576727768676b7a637038e6078173616e64626f7822e4020fed070e36736278b501065c007e333776713435300b08065e0006120871302e322e30227d7603016a050f0104a50fb013064f34323432ef07116f363933303439f50700ff08323032372d30312d30325431313a30313a33332e3034390c08b10adb001833db0004100308491405630e02c1040a3e0009190109680c0f2800027035355a227d7d7d	\N	2027-01-02 11:01:33.055+00
01a2d60f-db5d-736b-b9e7-226be6b24542	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x0112040000075103ff0b3036686463337976626e73707165663734396e7964636a35383899070603620008fd09a8313739383838373639332e0303b40a033701058c07037e002670697d00ff0264743631396478396230363762323430639003140362000f91031a49313030309503455553442264030cc0070f9803a98173616e64626f7822be0201c7070223020315160e78140f9f030e3522706db501ff03396873387136613662323363763830786267bb072802990009530b0213000bbb078562757965722d3122bf03021200cf406578616d706c652e636f6dcf07110fce037cf60a323032372d30322d30315431313a30313a33332e3134395a22ef09085c1305790302d403023e004d312d30323e00097b0b0f28000360395a227d7d7d	\N	2027-01-02 11:01:33.149+00
01a2d60f-db66-7139-9ca0-ad3c379c1d7c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	payment_intent.created	\\x01de030000075103ff0b30366864633379766373726b6b3735306e6d793366373078666799070603620008fd09a8313739383838373639332e0303b40a033701058c07037e002f70697d00008f787a7274616a676d9003140362000f91031a49313030309503455553442264030cc0070f9803a8021002025d03040e000310160e73140f9a03ff37f60a323032372d30322d30315431313a30313a33332e3135385a22bb0908281305450302a003023e004d312d30323e0009470b0f28000360385a227d7d7d	\N	2027-01-02 11:01:33.158+00
\.
COPY apipay.gateway_accounts (id, tenant_id, livemode, gateway_id, plugin_id, plugin_version, enabled, settings, secrets, endpoint_override, state_formats, revision, chosen_revision, created_at, updated_at, credential_check, pricing, certificate_expires_at, certificate_notice_days, webhook_registration) FROM stdin;
01a2d60f-af6d-7158-8a72-45d5517b38d7	01a2d60f-ae3d-7709-904d-39ca67db0477	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052c087e01507dfc2a4ba6e30a6a8ffbc4e55ea114c701071aeb422d29dccb6a29c106fd69995ac1bb66bbe47e37c7f4b55daf53948564728812aab4af0a8ed11113b1aade641503369545a3e3fa1eb05fd35b573830e16753e125f	\N	{1}	9	9	2027-01-02 11:01:21.901+00	2027-01-02 11:01:21.901+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:21.911Z", "settings_saved_at": "2027-01-02T11:01:21.911Z"}	\N	\N	\N	\N
01a2d60f-af9b-747b-a92b-4ef2b9f9f723	01a2d60f-ae3d-7709-904d-39ca67db0477	f	webpay_deferred	webpay	0.2.0	t	{"product": "plus_deferred", "commerce_code": "597055555540"}	\\x011fc66052016379085736e36364431ebeb51e0467678bab046331f85354e1f3841b172be1bb4853cd7097e984d404b3d2c8654231d2567ec6012eb4d06ab7d1ece73de67224295b74a144aa341fc6b38c241e04b458bd0136f86d977657a82c0bfdf878def112308bb91856f86c08a36b69966bb7915dfd6dc415ab91294570dcc2fd0dbcebd63b666269b36f9914c6db32da8d16f544c482789e7482e310c9b7c96c5ed35a5aaefc2e16e8ed5751c406ac551bc158e50601771362f98111ab53f59f070d5150ebd932c20693af8f1596ce55e57b3c3ca7e91ac187cd7188bc9176596207e0c9b8342cbd5d408799f7a1578d6010b858cd8dda90633d66d4bbfa3bf105f1e4529ba04729da48fe882b3ec0ae833979d7354b5a38f74972fdeb2015482698cd776ec9b9cfd7d8c1c436d1e142bccbb4f733c8c2c0a2ae9cbeaa9828e574c4a625e1afdb	http://127.0.0.1:31101	{1}	24	11	2027-01-02 11:01:21.947+00	2027-01-02 11:01:28.89+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.894Z", "settings_saved_at": "2027-01-02T11:01:28.894Z"}	\N	\N	\N	\N
01a2d60f-afaa-7583-9254-455ad35b1898	01a2d60f-ae3d-7709-904d-39ca67db0477	f	oneclick	webpay	0.2.0	t	{"product": "oneclick", "commerce_code": "597055555541", "child_commerce_code": "597055555542"}	\\x011fc6605237f61d7d1e7acd018bbddbe49259078254c0b83116940b694e2a423e46fadc4ce17e7c895cb76804572347ef10dbbbf6215dbde8329d6828070ec10f770ea30bd94dd6fcd677c82d2fd9893e3c181e32a148eb1c80557aae9975233c7aae8b19a4236b4e3769e3803ecfa211e2941db31db7db523941e8c65540d2582b67590edcab0495c43cd02d01edee642a84c6c9358e0bff4ee2ed0c1ee89f6d7d05eb00548ff8278f9b72b0fad77bfdcabfdac2edb688f9cf7858cf2615cd8b19168a457028dbce0922d3fa91207ccbb062f12fb99293478350496bd95815c04c8b71c6d5a87949c7c54e513a1099c288aa9f711bfbedde3e8e38bb1914a2197254a03c32e72f8108d6b372512b48f3ba732ab179c1f94a84097b1a8786957fad76263c295862f434cab347eefd3337be264983ddd71a8c13cbef4fab3b2ff382a4e68638ba488ecb	http://127.0.0.1:31101	{1}	25	12	2027-01-02 11:01:21.962+00	2027-01-02 11:01:28.905+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.909Z", "settings_saved_at": "2027-01-02T11:01:28.909Z"}	\N	\N	\N	\N
01a2d60f-afb7-74ce-8c3f-e429d3709d2b	01a2d60f-ae3d-7709-904d-39ca67db0477	f	oneclick_deferred	webpay	0.2.0	t	{"product": "oneclick_deferred", "commerce_code": "597055555547", "child_commerce_code": "597055555548"}	\\x011fc66052e512f2316bf08e9d4c4c0fff70a2c593644d36526fdbfa1ddaac68dcb6287a5e1b97178006e0d9e046ec278eb655027bc9d7785c321c3f645c4e6dcce141759a5f59f15cc8d2d72d773e16c10f52d0414a48726e70e60c8379e20b6b96e04a9bd9af6a0fd56ed8c1badda3624f7c7ea66b3b800dad15b4274b7f56db041f5eabe4bba44ef7e91ec085bb097291540dd42bbf6b45c21d9fe1fb2bcfef7f879e7591560dc8564ad3e9d7d7032b35ac2b0d799600517e246472c42b601576f5ae7cd2dd1987387613c19508971b73d7269536199ac36424389cd2d41b96a7bab36002a553bd1f4674e0764a33307a7f75d175297b4ac890e580ed62717a86cbeefd3cd75051cf97d458b58bf06e52adda8ef284a8998ef6834a2318be433973801446f4810da0aaed34d94d67cc30d4fd6acd7ba1d54a900542ed6c0c9f8e98f5669e6e4cf8bb	http://127.0.0.1:31101	{1}	26	13	2027-01-02 11:01:21.975+00	2027-01-02 11:01:28.919+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.923Z", "settings_saved_at": "2027-01-02T11:01:28.923Z"}	\N	\N	\N	\N
01a2d60f-afc4-7013-b0bd-972d10fffbce	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago	mercadopago	0.2.0	t	{"currency": "CLP"}	\\x011fc660522426fc4ceac6daaff60e5dd956dd51df6a333c14a6fd098bf79db197287a23f0a43353068ede8015e79597feb8c112563c5ca92741522630993a72826fd758200013036f5c30bc5fbf47e53d59de73c463868519ab5726b061bc0ea3cb018686cb9571624d452d787b9fe90403c800f32acb84aa1d660f0152e99380e74811cd569ec5932220cdc8b413dc8f02ec93faae7aadd784faf5f797590f5e2e19f1c43399a2c69c93474ad63e9479151b151d69c3c5b065b5f5237d79ae7961ce025970282c19e75fdd6bdae2bfbcde6acb9daf58ac7252ef96c66651b51f6e668b9c2349b11289474bf24dac1d624b6e78d9e65fbfe7f076588d3f06d030ee38fff09693dc2cbb3ee35c59d77a9ca390cb56b72f85bcf12d868f86d39a332130559d8ea9aed74a5114523eb58c247b4886c184a9ddc634d1973ad4b7907fcfae91a5a4ef7f1f0ec8f0668131fc4491b026b95617b20e46d503897e69feb66e6920c28050e0543afad145b3fbca6c23bf065bba88dd9b192dbb1910bea96f48097749597daa17b1f8e6c59e438e3bd2795d6bdb02826a2776b2c5bf39830491ee6fc621e647c314cbbdf802ad632a2b3603b483b9f9f7c9e64ff2049c9b34298f07c936885154a145b2	http://127.0.0.1:28493	{1}	27	14	2027-01-02 11:01:21.988+00	2027-01-02 11:01:28.931+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.950Z", "settings_saved_at": "2027-01-02T11:01:28.950Z"}	\N	\N	\N	\N
01a2d60f-afe1-708e-bff4-85f61c427566	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_br	mercadopago	0.2.0	t	{"currency": "BRL"}	\\x011fc66052b8cb8d7f8535613bbca4592ed26d992063c3ce7368a197979e492d63bc63d8dc98205de19eb5477239fb694e59a550fb3cc839c79c9b43b7fc9d243098d43857c3020f6e15b9ce7540388b4367e88b4410a400b8ce2c2b28973b8359cd6689112a2b4fd1c333320698f699b4b2bdec6a8bf8817ac041e40e6114604f42d0f40c9658d560171ae639e492b53ce2289723e5901fe2c16f05a2597d2fbadef2c1def3cec349921c55cb04f365de8d5d9d47860dac86630b77ff9243c7427d54379de780aaf0c1f2f64496cbe16c4f600bbd27f9d09fa39fefbc4c5d77ba0bed219fa275954a6e15ddbabf3da6096af6087261e3be0abb2152bb523c6234eeffd9e5490bf652a83cf700cca3e378efcb993e7d872c19936ba60217b780caaa6c99647695dbea39135dc66b8614f18d6fe0d44dca8b04cab89418479d9f301d1b2f49704b4d5177937b37bd8f0fa8e8a035d1c7dc6a7093c5064f776119349728487543a046936e3acb454dd52662a1d4a894a5fdedb413270687b536fbbecbee8daac2c287dd887f727e331980f6af8bf233fe294ded97988aba87d6a638154604dae157a0c7f252f759939749555c5330ee2ed411cd313441112b61b972fad225bde7bcf2c7fc2fe4	http://127.0.0.1:28493	{1}	28	15	2027-01-02 11:01:22.017+00	2027-01-02 11:01:28.961+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.967Z", "settings_saved_at": "2027-01-02T11:01:28.967Z"}	\N	\N	\N	\N
01a2d60f-afef-76c8-8836-ea7efe868d00	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_mx	mercadopago	0.2.0	t	{"currency": "MXN"}	\\x011fc66052374f0341cbf1c12a992a5adcfbb769b6825bc341dee5456ba8d81180b0c19bfae0dd7a7a34d330aa40b97653e02fb68ef9e3bae4a60e11fd3e3f66f6fc974b4ce847f4cbb0f88cedef3931cc1830f1f8e46ad3ca403d101610c4473097b3aae584d11a94aec33fef5b5fef383f6dc237a1dba4b233da3def81109853376fc3799eb58ceea809d7a931eda6b448f6b8450a0ab8dbe2c1b6db8461c0edeabfa8a36f7ee567de92cde2efd2d054866954199ef1ada7965fef13383dff68ea507b624fa52882e60c467502e271b359b4e90c0824a6562b3cbaea6df9f4e63fa852ded77afc620e9876504a233d977a4c344a78c3ef07a712785b63a845261e1a0b87ad40d6cc23c72e9578f853ff44e558e49d8486c44f0aad505e37a44ea2b27996b7ecff7904ecbbdabf63d6970f4025d1178b6af8f230a473c68d7bee7e0c57efdc31474e4e39cbb56295e759bd9027480921bed34b620253aab7d550416781df37e0f0cdb83b19332e7761ab855197c93f75dc436e979a2499209abb7738ed291162f0cea9ad3ffdc8025ab49bdc9bea3c467e7a8d25ba9e0143f452fddcb75e85391fde3cbebc8e2496e5710d49e4e4ca87fa312d06b412abcfc3b22b15a4366cacc27c123c5a	http://127.0.0.1:28493	{1}	29	16	2027-01-02 11:01:22.031+00	2027-01-02 11:01:28.976+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.983Z", "settings_saved_at": "2027-01-02T11:01:28.983Z"}	\N	\N	\N	\N
01a2d60f-afff-7507-8798-47e22efa62a5	01a2d60f-ae3d-7709-904d-39ca67db0477	f	mercadopago_co	mercadopago	0.2.0	t	{"currency": "COP"}	\\x011fc66052fd6c94ec4fc3c8d1d235d3eb320660ab3bdeb7494b87c47e9bd8165437c7ae935b7977bfe4d163a6a19ee6a598280d2158ad617f0c9b2d9e50ce7ebd1e0f93c66ca35eea48c6b4ec6589184a4c2640b82dc9037cbd56e413a4b0b28f74f2f12b7564ccaa87cb286dcc45c03518ac15ab2ad84cd3b3e7abbfad8fd1b846f394f7ca9b32d632dc771cd91d1f598f504a8b0e55d4c15408e49ab99ed97d087fb68c968e28f9940447182465deef90bdeab0f31c334640e9674bbba92dc70168d198ee33d9d3fd2726af4a6ecd7d88bde54b391d3527b7491bee4c5ab0aa7e7aaf97397df83bdb03933f2496982453e093a4ebfe02fad39e293c246278ed85d1ba60664ceb2690aeb9002a6330dc6ef61b92bed608bef82c1ccd36e7ffbc7c7ca6e00c67ae24fa134db2502b9f159bc6b44e925c54e0c4e4858c3a8dd31657d65803e824499a3ef86610ff814fa6e8cff7c7c91a93ddf9f9cdb71f2f29706a3489354e2ae9660cdea4952cfe3e7058a8cc309fa7f0d80f4266eb562d1f283e74216e8538e640e45d4487b346decfc621aa8a21e72c98ce4d563964089f521da6de9feb91fb33937f96ea04f2f10197d3c74d025a5506fa35205139827dec7c72c0dd12c92bb44a70c5	http://127.0.0.1:28493	{1}	30	17	2027-01-02 11:01:22.047+00	2027-01-02 11:01:28.991+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.997Z", "settings_saved_at": "2027-01-02T11:01:28.997Z"}	\N	\N	\N	\N
01a2d60f-b00d-77f9-a002-fb47ba3fb889	01a2d60f-ae3d-7709-904d-39ca67db0477	f	stripe	stripe	0.2.0	t	{"methods": "card, oxxo, boleto, pix", "installments": "on"}	\\x011fc660528dafdba6e555c775ad9f7415bfa360d6bdf595989c240417c0300c893d1c86f6fcaeb3e9d1bed83d4a485aed51d76253642a1502e4c19bc3ed260a4262371b0cf3c39e4713c8761651af50ce1dc7820dc2d1fbffc9028d20420cd0ca6514449324e2a910faa370c86008a66a6de21d96b3936ca09867b4ea78096e9a7897c66841c19b747027cb96996368610b3c65eb475455ece28e1e8b2eeec6601bc1021a2b417820a08a0ddf65fd490e3ae05cbfddde53cc637ea46a450af6a0822d293442cb8af0d913a548ac4db85e34f762c22776242f5f346080604a4b9aae2d28914b42dfac7dceeca36fe9c32f38e6ca52c8c7f7b9a12b6f8bc31948ab891f4fcaaada8627876bcc354cca0931d0bbc6bd033b8c75390d172ccaa216027c3304655d015cea2442d25f132729fb430facfd16d878906ed4c518ce0750eddcc96b704fc51a1b883d2323e7f6d4f189ebfabf4325bdf5a0956e0eea032b260a1318a79ed75f0155030b2bff0f717bf69bc5c06e273340f8279171583c5fdf4602e32ac9993ebfa9db22957ad94f340a7c90779f0f77b677a0eeedcc3ae88f0c6756efe92108cff323d035b9d6c5aa7869e043ae450439c6bc2a5d7493cc811876004b83c7b21523ac5beb1f23953efc123235eb214eca86	http://127.0.0.1:21655	{1}	31	18	2027-01-02 11:01:22.061+00	2027-01-02 11:01:29.005+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:29.023Z", "settings_saved_at": "2027-01-02T11:01:29.023Z"}	\N	\N	\N	\N
01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	pix	pix	0.2.0	t	{"bank": "inter", "pix_key": "a44f4cfe-0a8f-4294-a52a-56020eb156d7", "client_id": "Client_Id_demo"}	\\x011fc660521967efc14cad97205dd3fdf6a568b1ffc1c5ba2d70717ade3df6af2399c9df172ddbf794649b8b8e53181c092d00ee783d4677c49b718f2fe212d59e5ac3bf463f7b834c0872b743aba1619ea3543049792e7c0d71d85dc5267f656f6158587bd4f07aa9996ad06930ea5f5c09138ed06ed087b297c59c94b76f76003a54f10a907bd027bad29a761290a4ebf3e5befe806241ada39ade3981f582db8515e6b38fbdd4180d3b801ce6631b9363b3e2d245374d916f3553ce35a54139ce504209a871e3e78de2a8803582cd6846e613b76d2418f6e2987d4089ac7a508913bfc33227558e1df9acf7a5e424fc2975b66aa04a94878ef71db7ce1f1d2a2802c44c7bd7084218e957928144ce00317e15433777547d28a8fd9b7fddba908012669685c2258f40d9849ecc894a1f554b2eca96779c96dba42588d6d85a3d32a65680af9fdc16af5a55df71bb15c972d2cb2723021303d7597472808025d569e6548f2346dad0244bc45cfb89b096a4443f7b0aa6ba913370dfe3ae8babd585051b03b2e17d917322eccbdabd8c36d7e4a2a5b0b91ee8f03804aaf2349b4b7315a40764b8f5c06762aad6952b4538d9b7c0a0718eb1988946c152f28ec74e7ce638d98d31970a007ce61cd837520b0764311f977643bef6e0a13a292e867da1bc5faaab3a0885cd10a1de54a69a468d6ca9544b09b7aaaffacabed3d4a505070d01b28488d439f096f1cb68df6d3c3a959168f961d43e20a5fe01020f802473b3f2d56604634defefd9768bb580d52cce4284267418cc58fc021c7aad1fafb605a2b89676e1afc6faeacd70b95f6897ea5d6547f24bab85cb317e73743ca84fed989b18286fb94b08f6b09e57282346f458ac86762894128175459c7e206616afd83670e1c2b8a00b9e99beaa6b8db180611d56a9c9a4ca17f940c9478aa50d22e6db1aaf2f1cfb2111bb72c8b85e271e02ae4246da43f51e08aadc4d49ddb5c642f1a1a6076ed333ba1c5223491ce4d3ddd6928deaa495b7c25ba0b94f05cb4325bb6a71a5adf2d3c79f188058d2afb9a8ed53e5fe793ec4f315379aaa5abb2ce12bc8906bdeea8dfe724ae910e5f0158ed199f0f8261b2b3ffc18d18635386275862828eb6f650d47ce53e10c74a5380569b85cbf48d43589316b91cf332e2559be15ecd4d018b0684ac4302deef358d25d56da2d43d467fb6eeccc3927f101f14884f326ea3b46fc1e785eab75e26cb201c58d371f79573e6b3adc38f5b673f4b2db0586b6cb3ac1a38d18b0a5d1381d5a8b5b030da462548cdd2a54e215e087b69a04d787e40ccd6d4267ba660cb1b967c49987871f8c0eb366bbf912cb8c912f0141aadb13ed65ae5101759f8c3201d44dc9de769736fc58e96de36c5f3e3d4959004bbec59e0b33dbe461d221a87170929021e5fd47955df3ea16319d86edda1761b806827fdfb1ca59bbc8a973fbd5a8a12c3fe86863ef91c23ffb7b7864698415ff8199819707b5a3ed03dfdd5af929994b600f19b486d44a00249dac0324e895e6fa7e09e8eed3d5f8bf72bff5df2b91f332e18b38e1ac91d0d42cb9fc016e8ed26c0167f9a208e550949d82ff557217cef017667af8f5052d40d3750d060b5cc42889587eebb3f8e737fcc89576f224d1eae3cb4f9e85dee2bd05da22d70daaf72369d44c0ed3b24330c390901d0ddbaccc8e1577bde96431c247fecc9bfaef7523686b10ef9a029c9ef814b869caa6c749a02dc70edf3f39ee26b727230dbbf4c07a393a6ca0cd60ecc0ea3b72e6faa28cbd0198a7509dbf394ad1f43983ddda1b0ba1482b88aa073446e9ad4062ff1e33c530a3cc4604c00dd2f2c66e62a56ce867df730b47599c7ddb577299a97e0c671cfdc9ddf3b77b3f7297b4e5ebb4c3ddd2f17cfa15f50ddf9370704b61c86bfdbafe0a87bcb92f45928c12d58528fb7ac518eb72ef286ff9610448e3a96a1a1e52e94f2e5a3b2f1bda8bde6987826214e5a98d50fe9eecfa1215e18b2e447b35587724c1654dcaec915ebcd8c25c041ca348ba78da47d9c0e9885f7a3a04f66b3dedfb5cdfa6332b82469a27e5daecc6b1dd3656b8b44501349241ddb3d180aa1210dfc35424fd1d803691a84471885d069ec6ce82daadcd344a3443718dcf59057120bd31a14e8dcabcd0b74df9f839397b4adb9f95344c3844e0864a39434ffff1f5d2592f1039ae3ec1d8ce9896c3b3bca0026210dc018a28491ac03c6b5a2a754e988148aa9a316de46103f8d8d70e9160d75abba5fe236050708a21022cf6bfeab8a97372435f75956354720e447393ab5332a07540bdbabb0b4474b0e3da59db06ec0d5a34269e14c1ca87ac46331924b0420537d3a4bea541eada1e6d949e0f92506ad146131da942484c4519f2a61a94749d3baca1504247e2711daff793640e62ff801a46cb47bd7b2028ae5af5011d3b2b6d92adc7e90cbf63b60d96e9778adab3730c85ac20fbad93af6b2255cec60799aa3fbad3711b1a87ff33dc30da4133a6754bb2ddd99b98ddf709519b16f623382da84bf835c2efdd5be94cbb023bba9da10190b6c012bea1bf3bb222e808ce0ea90d5ed0e5d75721516ca99864799450f6b85922e9d02619590a8e7bd8b1401ad3d44d1afde49881bbdbb5765e55fe025d89eaf21ab095d3a1bf52e9dd2eb7362cc306dbc2a8b457dbd856106748329172ec9b48d192b32c2532887209297a8ffe8447ea9d1987e5477764b93d16ac879e5d1277142c0f3e04a7e08a1b5eb3	https://127.0.0.1:43357	{1}	36	19	2027-01-02 11:01:22.106+00	2027-01-02 11:01:30.335+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:30.411Z", "settings_saved_at": "2027-01-02T11:01:30.411Z"}	\N	4096-01-01 00:00:00+00	\N	{"url": "http://127.0.0.1:14537/v1/gateways/pix/webhooks/gwc_06hdc3xg79ss9eexzqjcnm8csw", "status": "registered", "message": null, "tried_at": "2027-01-02T11:01:30.478Z"}
01a2d60f-d253-71cb-8393-5397dfb84377	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	stripe	stripe	0.2.0	t	{}	\\x011fc660523b0fdb5737047e902e2b68ce259a6ca2a60115cb401942313450402c03c399675cf1767003e62ad91336469c35d3a036a4ef76231c31d252606ede2bfb32aa47e7e8034c701797985fbb697805ce5fee0d58e94826f89267146607edb657f7650d730477ad1d27dd57b1faea4340e3242205e8aeb18a9ad5faa02e7f6802252dbe59a79564ce2c4d1adba48391b668f6e011068e34814855b61dad847bfe9605ad7bde59790d4e308d2c62a9bd2e8bfbbfe0afd00923f8100b9bd9d06a75018f0acebc17f0a53ea842adcb2aa39e5accc4c2c9dfcfb7c2b48b5caa688b5a4257aa5c429cd80ca519c569f8daef1ef651cccf387d2281d54447bec3fe38e89e071d3934b6d87877adcdb942ad4b129b63be6c004fb6d6a553777b3f9aa76edb7971ef5d853d18554bc45109b7a4b75a98b8cac7faf89a7a659f68ed7f86e2d560a775ba38431bf9913728ada0fa62168238ac23e6036e4e45b333af993ed6c658f684fbd24cd3918a41c39ac5e8a4cf4b794cf89a5c2ebfc1b7e8743ef342aa02e025e582050e84341f875c96baf3b528f9b24217c3d7e0c02a5d32243c4ef04773172530eaece449cc4b10c138888e4a46e30866616eb03fe031f5a6f387138ca5e109eda5adfe8abb236eba5444d52ce80f7d0ca5bad7dd428912f0f6b98fc88ef110803274b9d04a82a425402f115c1425e9662f15a33cffce6569a84ef6e385585e949dc8ea7a24783334de	http://127.0.0.1:21655	{1}	38	38	2027-01-02 11:01:30.835+00	2027-01-02 11:01:30.835+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:30.852Z", "settings_saved_at": "2027-01-02T11:01:30.852Z"}	\N	\N	\N	\N
01a2d60f-af82-71ff-86cc-9995f49100d1	01a2d60f-ae3d-7709-904d-39ca67db0477	f	webpay	webpay	0.2.0	t	{"product": "plus", "commerce_code": "597055555532"}	\\x011fc660528d8e71cf97f82a28bb380b59758caae78757b58085392c6720963cc0aa8788558641417de7a2796d18b5de06f8d8a368a0ae806904f8ad12a2ac76521f4d7c3d254bfa548fdc425e7840875499712cc3943df3b291c90b79de3f1813052e672e33085980d3fd19bfb7eb7948bfb0beb92e3073ad6abd577e33b5c00805781efa9a3fce0cf06c7ad794811e32eac3c65681519d442fbdb3e4f006b7fe2ed41da524b3a9d16a92a469362152eab30239d8bd77f9591f7a5be068b26d421b7ed5f8d5867315162b16f9610ba18e88cc4a39e8aae7660886b3789ac3c8a6036c83715e00139f9ade90adcfd73ed894b65c1aca8e7f300bdf8ad87ad54b08bf6339a6add653f5d99f3bd0b7761dbf3fe2bc82875297184a6c64880eb404eab721eb2453f7f1cd9e42534221c357bc198af08e4a1dc070fa5a3cef2b2b2d427b0fd5c12a5629f83c	http://127.0.0.1:31101	{1}	23	10	2027-01-02 11:01:21.922+00	2027-01-02 11:01:28.86+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:28.873Z", "settings_saved_at": "2027-01-02T11:01:28.873Z"}	\N	\N	\N	\N
01a2d60f-b0ef-733e-aaa8-86c10d3aed10	01a2d60f-ae3d-7709-904d-39ca67db0477	f	conekta	conekta	0.2.0	t	{}	\\x011fc66052eafa3733d7b927055a219962d98fa220c0036f05b53ef49fcd1ad7b6e6042fb7c570b5b70609b2d40c7d4dee831b9dd8a4f94f26b6e3bf500ecce3b56b1ae64f02f63d57d6c02706fdd890edd0fd73f8321f27018678f9e560ae13440b25516a2baed3ce6a8f59d3cb1671065404eb7b8c5b06b3ddd2f0a6233eec818bcf69f3154282b5623fa15c9e254fe309c4bb89f6bace1012fd61b0915840eff35e05ca04784b175fbe75dc04873b67209b83ac5e341c8d8b5d4129a9bcafceb877607a9a4685a6a2ac550277af755d20d86a8efb2a8cb9304869468733a0dd0e1e7b0f3dcc1c4ba416ce40a7f38452778505f8a01dfab486d8d39d9ea7b8a6c3de0c7c2d1f	http://127.0.0.1:22248	{1}	33	20	2027-01-02 11:01:22.287+00	2027-01-02 11:01:29.164+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:29.183Z", "settings_saved_at": "2027-01-02T11:01:29.183Z"}	\N	\N	\N	{"url": "http://127.0.0.1:14537/v1/gateways/conekta/webhooks/gwc_06hdc3xgxxskxan8gv0gteqd20", "status": "registered", "message": null, "tried_at": "2027-01-02T11:01:29.196Z"}
01a2d60f-b119-704d-afc8-e48676db8c33	01a2d60f-ae3d-7709-904d-39ca67db0477	f	wompi	wompi	0.2.0	t	{"public_key": "pub_test_demo", "refunds_api": "on", "checkout_url": "http://127.0.0.1:27098/p/"}	\\x011fc66052df632b6b13c7f3158627c0159e4fe1c8e36f8cf0725d7b87e74c37e7adab1751916dfe89bccea7e7e728aa246c74155ed9caa36b382c8e3bcf310ce1ba47ee051f568ecc90af8045afe05b338be67620679f176503891e175d80f51d96db4d255d77e16f51710075bcdce9755ffa65b76801763798b38d1c9f1c46469499a330e2f16ea02be1402183c4a00114a78cc4acd320f2d00ae54c47d87e2ebb6faa35a0212d3db5cd31763a174870268f902ae82af57d3c0ddb1f47ebbcaafd4da48f308b53bc1972f2feb7a8e15f9a5c1ecda021d94f50009b093f73504c8afb8bd7abd77d503f53e8adac7f4c9b4d89c7d9d6cd5e93e5fd4a93680af83da91a99c144923029b1e14cd0856480090ece63bdde16d45a55e746a5917dc35970680c30d179ce150d3b74682a4c19b420bbd0c437727509bf9e170407602a39d6bf35093c2ac45c69793c80b72a6f5852001ed377307af935081b86d007dc38dea36a22d988480dcf54d1a64c221a0584148467af0438d4d7263cd3ef4150e0c242dbe1e3bfe510dfc046eddaf778c13e74f618ca8e2b2da3600e00d43a86b78446cc8b81769a7d08524e263097c7076643f5fa166c31b67af821b2c9bef9d70070007d601d17d555e71cc4a96e50661edf200636c6c70938db8a58bfd699b62be0e430ea92a1a07da8399a76beeb250ff74b8406c77d155db9932e0659dc09d33ac2439b738f6ec1ec2525208798e56a10dffa96caf8271d78c0c05ad0bb15c1c773de05596fb850db20ea13d1342e46eed0c6696fc1a3e9c99c2f18d5e60acff960fba568f85debc8eb72135fc4e02122d8270e0f8bf560	http://127.0.0.1:27098	{1}	34	21	2027-01-02 11:01:22.329+00	2027-01-02 11:01:29.204+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:29.225Z", "settings_saved_at": "2027-01-02T11:01:29.225Z"}	\N	\N	\N	\N
01a2d60f-b137-7705-81ba-54decaefd2b0	01a2d60f-ae3d-7709-904d-39ca67db0477	f	flow	flow	0.2.0	t	{"api_key": "demo"}	\\x011fc66052ac7e896654a3ad9ae1b6914592255a129f4dd3732838b434bd214e58b96dc6114565fe723c8665ebfd5782b13c72d7a37d46acc8024d1df88fc82822220a5d5a34db239465680eab874fb6e772ac7c134d34844ca5f732323638557704b324bfd71d420d0e942216acaf7a5caae328c90e6b22d91cb6f844e308fc0f9951586c73266400aed724df9755e426d5ee0baa05f55d07478161a61bb7865e323b8513c94ec7834cbee7b2658e868664f3d4b0acd932e04e6c41c67a168f125ddbec9278b20946fed40faa9bac6afd5ffb4fe77072577e1a02405bca963d3c0d697947c9b430b9e02157a25189d84354fc3f8bd9	http://127.0.0.1:21533	{1}	35	22	2027-01-02 11:01:22.359+00	2027-01-02 11:01:29.238+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:29.255Z", "settings_saved_at": "2027-01-02T11:01:29.255Z"}	\N	\N	\N	\N
01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	sandbox	sandbox	0.2.0	t	{}	\\x011fc66052dc3290fd944327ba312b956e78a877a43fdaacb969599f123052b2a4d159c00cdcf7117011623d6c904154d8e8473b1056e99412f781a6ce00d79f1084a0f24a4b319c6b25c30917c242e52e1197b2884ca7711c317dc1583684ad1983f26f2e2f9566696dcc46cee45474cd3dbcd556889f56c069408ad8fbe37bb6bae7da9012e3b94be692d0fab504b4885acdc3ea01efd96e080987aa6a4679324a6698bc42cfca4e9e3465e72cc0f9704005f7a8bdc376620187ef0734658c0972167928d8f2b310ef097d878473aa43cc1cc3290139df	\N	{1}	37	37	2027-01-02 11:01:30.784+00	2027-01-02 11:01:30.784+00	{"passed": true, "status": "ok", "message": null, "version": "0.2.0", "checked_at": "2027-01-02T11:01:30.794Z", "settings_saved_at": "2027-01-02T11:01:30.794Z"}	\N	\N	\N	\N
\.
COPY apipay.gateway_cache (account_id, tenant_id, livemode, key_hash, value, expires_at) FROM stdin;
01a2d60f-b03a-7394-b9dd-fde4cad10ccf	01a2d60f-ae3d-7709-904d-39ca67db0477	f	\\x96d00bbd3d74b0ea469f79d71951186660be1c72a6bde560785fb36ae926e82e	\\x011fc66052e9e71a7be50c498eb36c56118c56587332971c1ade0a4b90bf8786cef1743d6bfa1eeabcc791231cee2503ab9a1dfdedd3653e83e2cd2894137f1376aa6424ac8ac3b4161748f2f3217466d6bcb82fe6e7f46ad4532567f844f8abddea05c5db61bc4a226bcdcea8caf1e00470213519aa5add1721e4b7223de78eb2e3d0055a6c	2027-01-02 12:00:30.455485+00
01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	\\x92ccfe9e16be61f550464cc6d2a97d579282a235b954b91d67b7847f2da2ab76	\\x011fc66052d84b4a9ddf2da90b6e424370fa5a0117919f456413cd4b4831cb7b61fd69f10fa8aba31cca79e9d679a43c11bb441b7171f4736b17347ae7891002d7454e2113727174fe2e9fb6f12d970e3effe52daa1ddad71cc41087942c9cba65	2027-01-09 11:01:31.010304+00
01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	\\xc7a9ee75a0e8e488d1fe81e7568ffd4c81dc056e272e160bef1308506030157a	\\x011fc66052a943bc1a899a42a4715f1258d59859014b721c68a010c5225c85d89351c2266da76a1cff9d6098f527983c13d8d3d7accb21e81740bcbe706e75bddfbc4dde83f237203690d6958e486692f449d06d57f77244343a8205f62fae8774	2027-01-09 11:01:31.024674+00
\.
COPY apipay.gateway_calls (id, tenant_id, livemode, account_id, subject, plugin_id, plugin_version, method, outcome, duration_ms, body, created_at, attempt_id) FROM stdin;
01a2d60f-b0e4-705a-b81d-6e6987f719e6	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	49	\\x011fc66052b262e86ffb146552153f5bf3432776728ca631e11776106acf2a286fda3d1b1c40d2f94d72b7ae58b5e354a12ec8bf5b8213acd94e0f7176cc5a62d87903d5ded865ae4ffda13420a16a982249fbfac537e3d75ec0850b079ce5bd4d910efe485db1fd8b3a41cda2019fc74f8b0b48ea77203d597cf3c764328f649501949e0e5001e4e7fcb6a459b182075703087342fd10e470b83d84d98e85d9a9c9e158d5bbd4d7969ae4df598c50b22445d11cb1f181df437c6042bab7e5775d05195bd9a2d3c6f0dc5189952ff34ec31e4d64a8f6c0fa1cddfc8ac6c9ac971a4ef45b90d30c562afcddbf8b7799d120f70a175576620828db8cfe33e8d88ab4b81acf7f436e8347545fd9a59a63632bdf225b488a28d18a1f4ae72169555e5e070fd66c133014a52a5e5df000dc44501927b90cb6e32c143ca469c67695f6533691af7e722d7dacdb2770e537db2701c4d6268739496e23d04b35c7445ed97ab5c5d7dc045526545dc969bd823e05f49c8a476b6db9693fb84951dfbea37f1ab262ca5e0831c3c753511b6e385e9a63d4471b751c85aa940a043f023da7fc3002404107c6de5027dc46f8aaf086696dc23f923be8690531fa87be359cbde126ead4c0af691d3045c9b975c04c21d502a9db6dfb6041e3430547b8646c19cc09ed3f2ac92835d1705a473d4500a2f68e6d83986aa86a279a999361a425295e5d6378f8da28f89b69eb1a8bc7774c61bbec39ecdedce25c79254d6fd1103c87e21af59b27d39ac5e0b755fc9bf481472c755ce2f4fca5c3a861211729d34133ef694205fd056fdabb9ece20b176efb654578008d5824fb1a22dbe89ea20a62e47af58c6c5546bf905dbc662ff361d43f6adf33c35dfca659797ab3bd85558a66ba59d8b9ce77b1d5bb9b7f219d17b1a04aa6643023641f8c60eb1e2a6c5980960a7f0b064c2e536b68f34f4e4f7fcd5126f3d3bffbe990ba6a47cb8dd894e3a177c6ba9b8c63f1c10994df7a2a7820923d5a53e0e29f6c0e471d004f17970dfba34e845afffddab1dbb93466727d85701df65f0aade4577d24e927f0924b6c09ccffa6c3bae0b8bb7c5ce64930bf7f152ac1e96b682ddeb3303fdff73f3bbd5a494e21a9eb579bfeb5bd21b3684fdfd97d28f0f5bdc5c41455b741847f72b1ea53e31907c1a3c77eb5468542cc24ada85792b2ca256b9c34a768ace1a43d542335a0c2ebaa0a019e2c4d8a6633d8945012ef5b2def619153f6e3526872c84276f6eeaec683af918d30c3607330e8ff82600bd48983ea9f43906b69a6a8d4dac5137d089b9cf25325d6ba441a47e935b2c567a8da528f5e79787223168a7793751d0e51c4b40259f8ac3f6dbb4409cdacd965d7ada4d1e9e1f965cfd43f9763dae19467abd99ba08baaab75cf4052174acd8c7adce9d43125c88175c7214db38aaaefb318fa95952cfedbb3413e13341b95f52d9df418561fcc665fe4e560f6f0d5039cce122b03bfb1adba5fb8dfcdc0d8a3411f0b017337c3f	2027-01-02 11:01:22.278+00	\N
01a2d60f-b114-76a5-a007-6b2a1ea4f123	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b0ef-733e-aaa8-86c10d3aed10	\N	conekta	0.2.0	register_webhook	ok	3	\\x011fc660528806bee171f1babde662ae197955cac70e35ec24b52ae77f4df4479c3a22b62319f03537495e410ce4b43abfdb6bf29988902cd5b6099ff418d1ec11ab95dd90ec8f63aee44ee2a226389955278b6d24ae797b5c5a9d355575ffa12716dbfe7f35eca55f638595d3633ac7392737e27620689b55a99585cec8da8268ad5c9099c6c7c274a332a28e9a6bf76ae911d7625b3cbcf027c311d41ac51546247dd0d11b1ef65337529ea3ee34ad52940675be97100401d7986663b40db077d91da50132f770463bebc9a48570d8f4b162ec029705b17b271cc505a230eaa97718c544e68c35bdf1ac62dd1e6c5de7d3bbfd576932fbd9fe6664118090f9277b885ffa0949e7cf783c06d190d68f6a7f1003868ad411a049456193787ca9b4233fd346d887d62d1eea325437d8799bd20fc265118b1da2daab58da373081a13ff33bc8e8735130fe07c048a15bb98f6f5dca664acc7141d366658271547d0a6b47386748090437e3b46243f801c677f80663c4c988fe98e17063914c62087a507a75ec99bf5c0145ac0b205e28638f54de31d671ad0a7da20b2cb4812c71c953bbc992ec440180f2a0880be981a91bf23f0c46541192cb6d10ee19fb195fe69a663b371b130796e6abddb469e2b3442c7edabb52830cd34b2fd65e668827bd4a8910f71bbc1f1dbde5a2abc7a756a024e6b7e600200f7714ed567b2e9bc731cd7e86f0a8c93bc77acc6974402a538d6874891174f9584bed4d7bc12bf2bd9f07acee283443c2d7f5ad2229ffe4e096539d1cc30ddb828aa81ef79a7b1caddbc686aa3e432c8233295fe8801541b1a9fb173b14d50ef26cdd337edceed6991fd92002419b41859c29e3510547f15c4debea09ddc6993b44270b28c6c54576af9944efa86395d0c7f3335b1969842c373b4627fa722ee0438c0c3587f4e5e690210b87dea6e1997ae6349ec4e4d6db23ad4593a3945e3ae5d556c7840906bbd1b0181cd2de83dd8a1d93ad66b53e96b4b7eefe906c23f48c642139846fae28b0c0de390b55dbbba28ac19be114a654c79a0b06651d78a97a4518c0db4b20d3ced1f5647ba57be31fcb6a0d85987f3e592c4dfb959310f26111dbf488f99e4dd4557e1e	2027-01-02 11:01:22.325+00	\N
01a2d60f-cbac-7549-877e-ba7d5056afc5	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	51	\\x011fc66052a884820b70252f297f8e24648138cae86f7e2119d0d63047d03054b2d760718fb2daa34aeb07040fea1c2132b8d6e0c5c486f4690b1220e177ca71c34b4077ed88c6cefd0fe6828fb674c8514eb4c243a7bf2895067a54d123c5c096b4d05fcdf2458c12939b44883e12e9aac3ae2d499b40c3a43cc56df9eba72ed4a0d130e4a8c0e48fbd0e8c627602fd0575dfde7463fdaac902d711c6e4211688d584f652aac672f8a8772b36511ba894a369cf91234462e11494e9d9221eb7763a3ee5dee2b2b40b6fb8f6609d625f1010878fa772c0f9af640d04c4738fe562d695e0ece75259f53e62de8aba019cd0c03ce7861f5b9aaa2ae378b393e31b47c26a3f703294cb00af2572cd9fce60d61d100c9a143021f3d4b6955ddb30840defb1046de4d9be15141f484667a3149572d1e4593ceb0c871afffab4906046f459883cf0c83cabca26bdb253b08cf84a756343bb1d07aa911f6ec3956a94d0ef439667c94153b78a9a2adac7ea9d77b2c2af3b8c17bc5f8cfccb5b169ca8a1e7aa4846607c9db90958e853c054fac46f70cb79986e16124c474ebd22bfa81049f7f4cc0ce658a8755703d3b4f3d427cd9621df6d5500709417e405f41a084bf70d0a14c33ac5b756a9d201665c14face4f433cd8c82995ec4f7947a376e0b9ce540ea22e6bc7960688a0c42c97e66ee18ad90ae49a3b097ae7609fa5c899f4d447d75c8e1a4aef530612df9597b335d42958a423257ec6d276b46e66500950a67052f9ba1c130b37427828471784d429ebcd5cc9ec25a7c7e4eb27d6fedf54cb00d5e9c4be45bc1b1b757b09b6f6c2711cc594271411fa76bad2272eca30ee15710a7ae3790726c8e1263118dd89a619863e3e68f344b51c2572dd69cdeeb1d0e583061220860603557637cf4ea1d467ce65960351edc83db7220586f239c4f83415a020ae1fcad6e4d6712ed84c13c3f0e61d15feeb3c1975c343e340f825663cfbd34878a89f6c150906b560f80971de7a0147b9a1055ddb25289ee7018d35a94efddeb1c2b7c46b615fa700f04ace561a75906e79c61122198c24258052f2f4d7a9cd4d71eeb27085305c6280d011606ca75afdeb5bf59e479204713bde0971a7c857e2a18dee4460605b441c4e1dde0477ae61ab1fc59c4ff99e69f3faa8f0596b52f64b1d10f81cff12f0c236747d38e016dda0998452ac6b34e7bb5692fe51217ba568ae2036bbf2446eb1cd4dd2c25cbac4126ec8f47370b73921041a7beecebdf7c9d00b6a091696221db1c449c1a7a9d7c43acd1b2b6366de7e2aa9709f97437b0d5a97556d6706c5a62c0e8d8ef5069ef75e3a32d26bf0861eff95ddc6787c172abe74f8cfe2d363ab2894c0c4a8307fa31722be80c99b4c5a734f3c98951d5228c1392e5e24d5a3ae577ac85c50a551b3c676c4c43ab70dce5737a3a9e0c2aa8372d76f14f598a6bd923d7015024860cef059b1eee5fe29bcf541e709dbea87978f6133a781974e745d84d62206c5c6f10f427d	2027-01-02 11:01:29.133+00	\N
01a2d60f-cbeb-717b-87a5-488f31664020	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b0ef-733e-aaa8-86c10d3aed10	\N	conekta	0.2.0	register_webhook	ok	4	\\x011fc66052699284fc2d2bd277c6cc8db6b688562996da200ce56a7af26a797113b3e4611fb4619662333ff18478b6f710bdef5e2d8fc340e06d5a011da2b44e8b6af33ca60d1b2a5b7a291fba05fd851cf5a79d14a851b8219bdb9c940406036d7ef1d218be78cb3db9618dcf3fc7a57c1ba9eb5c0aebc12021ca5c85a745a0cb6eb7037f400ee7da94930603f5edbeaf7ed43c82f23a5f4d45e0f9734a4837a84e6e43c2e92e5024ebd6ae4ea7198fcae59336bfaba7d89c8fb2ebc929f11c66839b7bf7fd21139df739a207091dde3ecf3f8f8268bb67c67d3560da2ab313284656d394553b4b56481d6f4b9b4a8efffb7d98cea0a1e6ae087a432e019c8bc7ec44c345e989b69d6ff8ef74245fc711cc512e6322e944c10aa8eda237c3a761c3d88f7fcda9419c951778b04922cbc4207dcd5e132e55cd2a3710ae33a3d44631b1dfc01aeb000b6440180d68cac232d8d71584d913866674b0f42cadb0f8c63a77926aa3976155857f7f0512b875fc3c398ad420000eeb0c281981964ee86be2a6f64ad12cad98e0e407b142c736019b6b15b7fd305a5e5887099a2fce9940c1c4f12722f996e628cdf44e3df88a21d3896def1b0e27fe0a80833815cc0b438b04be1c0b83f4eb92d92a080cf422fadca757d19474d4fdf373d89e23990c028d6e2323af3f083840aabf853abdfedc99266f68a42452532a52c1c9d4dcf6547674c95ee7cdf3a88a27720332fcfa383632c361f72b19fe00769e040833e7ec3814e5c0a5e5ae7f16d21932c4498a8592857e2e6c6bddb51d32ab9f0f41d209179bd81eecd7aa47b4fb22bda0044059b1f76ba172ac5f3f120892e803c5c612ed7cea0bccfd487b36b5b8be8dce4b7c28b5453434af55584eb83fe4846b4670d407216183929a316817865e3f2423351bfcf2ebd309878f1fff086cb8d5fb0f2778f337553049993bc48fd3810e50725526e8c4c5dbf69bbfcb22652c3c7c14438c3f1c5fa284905ad61df4cf0656256c609adec181a1dec135a63552df82ed5c1b200111b988e1e0ebc524346325ced1f6c9a42bbe1217fb7c83f80c7febc038da12044c0e7fa9c830714a796e352a377e69780ce75787c64078d2e52ca6ca	2027-01-02 11:01:29.196+00	\N
01a2d60f-d0ed-7001-b86b-7b4e38bbe203	01a2d60f-ae3d-7709-904d-39ca67db0477	f	01a2d60f-b03a-7394-b9dd-fde4cad10ccf	\N	pix	0.2.0	register_webhook	ok	49	\\x011fc660523a484d315665dc95cf458ef7a066bfa1086dc443c154a121492c8a925899ce162e667912e9152f127b9f8f432d6d7c6ae6e3d1e13af77a841e955a38ceddb709ab3fd6a59c18a349bb0664c9fb89fc2b23fca3d69850f9166c7fd170de6d55df7f7a77ca96e87a6f743f19a5bff3a6693d8e3ff3c1c840d5be4d4af2d2af225dc447b295fe84c02607f2d6ac666ed28a4fa560ba5d5aef802fadcae1413fba8321d7428a82e949492d75f2be95f0135301c3bc96aa8856ecb55e16eecfdd59df2c84498c6afea88e09b67cbf551b4a2a3a99a362e6a4bc805fcfe2f202331d9cd17db6aa9df3173b5470d924431102e3e01fd6c747e5d3eccbc7b68006f8ef440288c037fca79dc864a73cf180a1d562679767c61bbcd19216eeb683f5a19a4a7632624ff76e970c4a9ab0cc6d78b96c3ecfc4678cf8ec1b45c8fbc2b4a607d67d0d7742958f3f384eda31ad333dc72c8295e49e9dfbb7451c0307e29a2445d8aac459c84e791c9adb20deee4b4ed071fdb6d66f2d3ef19d012a8384eff91f338c5cd739c070973b5a164ef7f93bbf067d15abc169aba4062902f47dd7c614c21ed25d5447d6e8b7d660f8be2abc20701c0aced288fd50f7c9f70f48a57eb47fe4dcc0b792b2e40a874a8c3bd0183efc7001fb24e19ff455dca8883879ac8185775a91b96ef02c2e6e77553c93c0a3c59bee71eb63e337c21cf85e7f1d57be15d163dcbc7d5a40384662a493500b1948329bf8ba702b52700cbc482747b6b9aa80f9c0661603613e88c55486c53cd644f653a4326c13396f66c9512255304a66bdd071aa63ae865cfa5755153b6b8f770136f5c78071f820b2240ba2fcd68f1498bd8e25646e89d44029882beb6861faecf99e00f44bb3c0acad33002c7799ba7c4f6bcf12edfdfb31c5cd736d4faff1d933ca872c7f8b09be32b1bf4c9e71ea24a20e127029490860c40fabce988ee6a689ff8a8794ca8c471cf8b15ffac46e71ee4779905a62b167ba92e59fc15d51e105f35464a0f81ea6761098a2b232678b02f36f1b02cda37f1742d68f7e55ddf96f71c7542f9f8a58cf402216c0aef0d0fcb3558e200a5d0ee8db2ff8dead62c04b777b51354b3088febf66ec521690c811c6b46b6d71f1fe69a1208b69b4861e8793b73372f8972455e93634b4fbbf199cd1456f9537a69a041fb61a7a46d9a55ae866f753964b4669a9915149af33864b83cf5c709f66f7625a7c28d2f0f537662fa56414061af61e0af1787fb5a46ab533ca851ef68019e7b54d12b4e2430f99fb7699e750e06d0ba605a885a77439e98dbf322b95c4389a6cbed1385c91cc2586cc8f8e670dcdf166fb5c8c8eebec8c54e82438547af659ce59578664540298ba36abebbcd18a1e7246186ece81fa07d60bc0188e423db0eac3e76cccf2e92c0f86d1cc9502f7de782c24fab38d03d8ec1e7ea6858c613fcbeb1e48df10e7a24047a66be37b98867af0954d3bc88c4ab6f766fe5799ee5a2237677420b10c57bd1c7d	2027-01-02 11:01:30.478+00	\N
01a2d60f-d2e0-764b-bc28-048059981e3f	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d2d8-7040-b03d-98677146bad9	sandbox	0.2.0	create_payment	approved	1	\\x011fc660525e5877cc13fae2c03bf88633eee1f93311ba244628fe078a52855d5b976c20f8e650e5e426d6d92f4e768a7a3877dbd2bdf650f5b30a31b1ecb305bf23db9c071041aa09d93b1e84869685dec8893f5381dc14ab5c5ceec7307c9fee151ae270960e85a15497ba4e6238facc75f172906dbbb2f5e0c9923797bb9bce3ce717cea2a7ba68047952a4fd0d28b62e03626fb75946cfb82eccebee004ebe54b4c2c33bccca262acf0b946f2f912064de0dca8a7c30afb7286cca63bb4f7f20e60fa8e42f5545b0ec3cc43fc1a7b24e6847694a100a7a463ff77c013721a2766ac345ab75791c4b3dd0c3942f9817be188bbc03277b5d9d9e20322dd361ace8f83794e5311c79a844ceef732a2529b0f1d75a98bd8199caa252b17dbe6587dba4db4b5a91f7fec913268043d77d8a4ef18e691c3c554bfa1c689d87fd6660e002094e64f18d6458cc9498e30464ac75f6a8316eb3943fc2c0d821d479431d31d63db0c5b09ab67a6d2b3ac623e0f92de591841d815680889ee9eb2ee2d3e4451be6621c8c43dc37240707170486729beb517c59d581435da265fe32402f2b07a548e059efb8c5ba45566cbaddb2a746f153883ea95590d7f4dc9bdb9c0fee1aa8da12429428a57848a377c07fcce535dafcd61f19af54241e27a5b6f605196574fc5714b952bfba3172628e614bec3c7a4bf5e81acb375b97c9062801db077471cb4288332d97d7ee7cfbf9630d48702d640db8ee17ad71278735498d0707a1b1a9206b96b5fb2cc40db0890f5fced58f309f5303300490b0e8503266e5acdc4a4fec1670ab2491ac0fa52dfcb9d1b627ff60c84c07abf6558a4046ee35f602e5bb862c503651acf57f70b313e7a7745ed03f09f7e4ad40d9423a72	2027-01-02 11:01:30.977+00	01a2d60f-d2da-768a-9e90-b66d1bde4383
01a2d60f-d2f0-7421-9e25-6bd1f717db21	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	sandbox	0.2.0	create_payment	approved	1	\\x011fc66052645d90324b4cdc321ec1f05c38aa45bca23eb7a122a59740ee36b42c2a1e4f9ba496879727c01e428f072c19a179868899b5ddc668d016441a8d2865b1c92d85548cd5c7e281831dd67e71100151264e657fd83dabf05076e445a374fa3eb67eab1d7fded99702ffdef36e66426076dac7a6b4005d1f1513bc7f5343d5311d61c79fefacc9a3a4ba6b2b4b8dcf9e0f0c43d679e7c514111a6e6dd6f493102af7528fc7ba8cd5b226275a47cf02dd755c0212627a931255374936db6d43816e87eb1722e6b80f9955503b5e01a3013c6722731ab57479584243b1f5e2e48196841ddb94f3dc38f492987ca4b87a553a4b01d843ec765885d0f2ed6c13d444234760a0719d436aa687bfc79adf2b8cd002b705e39c309dbc9b9cd3a341e7067e7c5b33cd858d94bf4025ded6f37ee8ff1799de0544a61a676cc64910409d51404b34917f1df85ebfbaaa28d7097c77780e3d329a5fbab95fa4db4eaa5612842e43d559a3ba539f0b3733794c9373e7af107b85d002c9577d5e4c2d16a147c022c46f70011c0314a95cbb26947e86a0bbb8968b353e7da229aeb8d678d1b09ef373064fa65bbba845168a20e8a637d596c8b297b24b14f6f4f0acdeef68fda2cc988d82bdb2c9f09cbe17cbf40699f4f08fc1806cd73fe1a8c73c14c6062a096f63a0190f3b463bc3650d7e283d0c478d2ddfe94ba32231dc2e61e1a027ea5b79372210e4cb3afaebfeb1c27d9ce9f7f9e1908a0c3f46a6abb8dd1d76fcfd7337eca0f88aa74d5cc8e5570c1b4137d1e4f623b34ecff49ea9b90a8a53014fe050e5399506da4d8bec03d2d61d155355146de5e2a9fe0fbe84196e32ac753dea54	2027-01-02 11:01:30.993+00	01a2d60f-d2ec-74c9-adeb-fb0f22e87ec2
01a2d60f-d304-7723-b4d4-835e960d4951	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d2fd-7320-91d6-67bb81b84a84	sandbox	0.2.0	create_payment	unknown	3	\\x011fc66052026cbb0e22cf6fea2c9dc29dfdda3fffa0c5d9c77e983e0c84eb433c1f7b23b4eefb98bee945cc144cbf9bdcb2bbbb8a6c242b8a91917bffdac4e93ac81f9a5039c435dfd877346d0ee4f457533f49b3329d8be6081f806e88d800fd165a12e40ec00aeb99ef2949b77cee9305d31ec27c38ffb55615c7221517f63d4990374e3fe187fba908bc0f3dc4a56866500b9f1be47ad25e74813f285d07f1a0e63ace37e5a8a4a61bf76fb743d9a144597bc4dfbb23203bcce27d04cbb44ab090c3a502193fb98b94d546420808cf35bb17e17c4debfca84422d5780a3aeaa9b974f3a253a2cf2bf9cb88c338769a49f83a8fc11e5114cfa3ea429f11a951427e5441d4b4fa41faaa3183772a42a946474cdb4ecc964db6b06bd38a75ca206b2df212c33d4e35d4c9d1682fa1bc0fae212fbc4bc01765d8b10e09a63f4742a97332c923082df00b034c462a324ac584461377c0a43bd9ef08da03c85411ee121222c4b6d7ff0e1dcd2e0f88e5eb290fbd3fbca3866931fc254b013ca7f96176c4096d478687a8a1ea1c70d4cc020e68527dc116708832db6597e69de7d1da023ad1e63152989ac4ce4af1ea7af1dcbac1feb3f9c6956816639c4c0d195ecd07875e87b34b14f175074f335a6131de10adc78a5b842d4ac0ae8c2e9963676d22be69dda44a89b63e3909e737ee31e5f7471df85fc0fe7967c24133d096f95f9927c418b3278635ccca0ad33141a4c1c9919554a7d9c353d446c10091b9e2490fb45fad4834d8d92650c1e6a951e92532e99a3f922c73db0eefdbb2d456	2027-01-02 11:01:31.013+00	01a2d60f-d2fd-7320-91d6-67be99c206d3
01a2d60f-d312-75d3-9075-d82f723daac8	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d30a-70da-a8e1-c38d7fb4897c	sandbox	0.2.0	create_payment	unknown	3	\\x011fc66052b7592dc858d0c638f8e95332ce809f49ec21bb6335d9c23e6e7de856a1f9a595650992acb9db2a7b31ea88b444ac231d223d37b2353e6c638bb38e86e4ff761dba1cb6d7e30b5d715ffb8794184cfd5b67dd317428844789ead8788a2c7203fb3e7a1c557af40461e0c72b5f1b20cd34364cb2a8edf39295816965fa72a624d9f2fe072a91811e505a0e9dc4c060964434885cb8828a02b13f3c9c3e8caf161554fb110ac5ac582163221298f5d0311415b66af535952179c6cd46d2e329417df4cbcc3a078c181911ccc5fbee69206c772285ac9ca2f1edd92069170c386cbe77e5615e41232289b34ce805607cc9db7e0518ce656ed8ba03a258e13a9847418ecc80abea634d0fb211e3b18f0486897dfb991e8a38c11ed7bb35f2b6f034de8421a9b3fa4ea01717d6cc6ea8672c72a8804650720593618dd35ab28f308c2f4f97de281489152fc2f00924b9ecd16e57db87ef984f300312c0ce059d41936ed075b616dd6946de32d1a036bb693f4d8df9ee669d06fd9eec115390eb265291ec681474b7bede7c7f42eb046fd4c1562ecce84d953803b8de9252d72c407f875dee65f90c7131fd167292e9ba7b1cb6f73b1d3afde22c44d429c3cbdebeb52e8af77d637941da8c89cf8c7525c319582431c12ff864cdac13d138d355870f9b36ba6aa80e42a7c8cc7179767a2ab036bdb1541ac068aa1770f41b12cb312e7a1a56ff167044bc9085931e209d9de6804cf6318dfda84d3e7c198faece98900070739daed1753ce279f16e969da7044b6d7e40c214f6d82fd11aaacb6cf2f72983ce21d26f3c18	2027-01-02 11:01:31.027+00	01a2d60f-d30b-747a-a3c8-4b3d93f3f012
01a2d60f-d333-72be-ae9d-c511d2fc1d6b	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d253-71cb-8393-5397dfb84377	01a2d60f-d329-724c-9f83-09d159e4f26f	stripe	0.2.0	create_payment	unknown	3	\\x011fc66052a55f71b4309d12de32b3bd9aee7c289c48be201fb4160298cd6b4e952a063b1ce0259a27167b4059d3b9d03af91f568d993e1663bac48379f4132f1debe0d7c91057d492336f36cb6e19555785073561855a623e51c61d2ddfa5ee8ff8e0056c67eba664eb0022d78aa5661e59189ffcd267b8d029a0fe015063a80246d10e24442e8d7f81c244605691ec16f9c68c5a233a20065e52e54565718e31cf23b0bfb58f8f09a4663c2c6424b6f56cdf9a0011a29394eab317aa24f35df70e86c9b39f3e4ddc72de4c5ce590e31f66e6300fa206ecb5242cd2ec857bb1d4aee326dc479b516b1d4a46ebad36d436790f9d186e71b1b61ca23d6c1117f357a22071a09f0b97bb66c7ff4a05b4e8500a8b7921b164eff9d5072d29d750d0c07ba68851e52ed5ec7b580936665b00a54f6645f6e860d314d4cb9b204c0d9b15ba5655febf9c3f7c0a9f945f9f5845e72763b1d42538473deb3d261274699ed1a21f0d318b706aeb12fd8a5a85a338d15cf18746b28ee00ade2809abfd1a85f9e6cb9ccdf2a016dff2a3d2fea498076f935d78540ba862aea4bce366e6b6dc5a0108efba70afe3a99e803fff3f98e0c5c147352f6da232f3982ec4e9db327a35ffc478f154c461f51c69abdf42158bb1319f0906af3a17c2302b27e5638d8cd5832c5b981933395f564785acc98b2c7ac3e5f754bf4a80ee9ea145c36435e9617c761076afc92022757d35036ac27d04f00aba84ecdbbad572c13fad67d8ff4a6f700bb786709c97581a1a18fd472dc78ce2f00f17bbc71463291a61217bbbe42b2e8bc4d31d9d3b7a2f12091fe7da66da754ee911fe497c2786287aab703ed3c65f3cf085d540020607e2fdb695a1fdff164f6fd9e30c41cb38521b508d2f23ce75aab428d5e2d8d6550ddc72224a2380b32cce03fa51c98921b8772e95d95a650881fbfee99e48f84c5c1bd41fb8ebd77e51aec35240e11523ae2c7196b6b4d22e558c9e55e484297c4ab440c48b38b83ae65e4ec0ff49897c75b945f1923c2d463d8e8da51adbbbbfa9f6c2ee9a792ed733b7d64cc92be5164d05bb2fcbf62feff7f7cea3ce8148402c0fa24cbdf49da59f327dcb2c961a14a9a71f5cfc4456bad3bb59f848c6f1c0fad4364cc342391d4527b38ad0561cfe450e65eba6297da914a43c1cb6cfd89736f013f4ddb0369e5bf489a80c4e0926f76b750efcb5d2dd415ef7ba6c9bffd625ddb77d133f9d20828e9d616164673a61ed496f4aabefad4927c42e5ad72d8dc2b5e0a1d8eb0ceebe29793fbfeca34ffc5a8c4fed92735336571e3e0b9833eed1d33da401e6cc4ad98f37139ef09575fa711c66d7907f3adc93abcc5652c215cb6594d4e853d408b4e4c88a7bddf1e1e5d1d4a4379fcf0c1f49c2ec9cac5eb8eec3c2025f8a3f4b46dd617476131c9439632876b115be0c0a7db56f49b110a9cb45803ad969321a2bab18e5f4077e0309079d9e4dd3f52996f4be52eda9370e70ba9547652c26100eec509404c6a00453c62cfddada66418175d7592b5fa0c2330e5d7a66634a6b336f81fca1887d1ded148d586652cc	2027-01-02 11:01:31.06+00	01a2d60f-d32c-7513-bd0c-4fbc80aeb7c6
01a2d60f-da2d-76d8-bf87-748db0977c93	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-da1d-7193-b74a-2b574def06cc	sandbox	0.2.0	create_payment	unavailable	0	\\x011fc6605239e4f086ae972edb3de7a2b1a51529a5cfbd945f00caaf84fed18a92aee1f46de71f4a741174efd56d69648b680f524cfc83257048a7f41b31a19633ea833724be497207f9b7325a94c7ca9f29ef6e5001ccfc27cc3f3eb9f5d032c75bbcd608c21aa3969050dc88fc25e0c71225f21506cce2aa33f637e542e7918f57edbf5de1c3d42929fc1ac115d80d0b26d6d016432d41bceaf814ba26fdb880b47274b62ce58fbbf434c1d73739c45e43cde1a8f19047c456bb3c31e1608d04cad3925170e106b250363c8f4596221d05cde5a3626cb4dd6a64a2cdc3ccca5e3819ed9c14a95e955dd67a5d70ae70310fde5af701809f7f2077876c1d29a48e7bb4d45a56d0f175e6ef7805e8af6867310c81aafec2127330893c309cd1e4ee6818a6ce310405f69be7aff0881cfffc1c1bea9b36baa764164c072ff74ec9b1893473ae00bc4defa8a736206a3a75c5be2098b81820b2d51273f2db5fe73a8379c85349b58f1bd66904f5d9ec97c7d1793b6079fb6397a2b50ffc079b7d199b6d7a0e27c766349176309835029a8135ead0b2d84620c02ac96308bf81dcdb1d71cd87e796227d7f148023420dce836d339af8e3fcf085d657e88fd211734b47ce3bfa93e6953701dbe76f38854b55af61c0933b7391f2aaf000cb2525d5d40c0d73e5ae9af4e57630389545ca141bf7d010fe95a63aed34387801ac01d174cff3ab96d8ee577204782c5310007d3f034796d10e177fd8d6271b17d6aec4b43ad586a311fc2eefe7f385f745794943fd6f191236b24076027105798daaad08adfad220717bb3dec7f2c50de266c64b173b	2027-01-02 11:01:32.846+00	01a2d60f-da28-7730-8775-a79fc9bae424
01a2d60f-da39-736e-9dc9-467711b23e7d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-da35-7488-94e5-ce7f34a1db2b	sandbox	0.2.0	create_payment	ok	0	\\x011fc6605228d4bb60f9a183a818151bc3e42802735d762219860abe27de2bd2878888245866b8b68b7280c72219d7d74bd2b1d4419002ea6e45a938dd2f2d3e88104ecadd561aa6d69be3cc1db400e9fb37a9691d6f19c7a04477a83989b328f711642a036ecd526fc4da3f47d3a3fd6ac99cf3c115b8f8361eeb37b6621990969890954bcf990830939845a9dbd2dd8d5d5e13694205885e993574ce18c1e4e50aaafe3941a9beabb4ef003fd21ad21fa9d63295ca6f70a0a1ee24b0f91c577d2ae162bbffb516167afefbd26620703c388afb53d40d9873a6078c0448fe1b81ef35f3e35d5d893125e36b499fe2b8526ac9e1f11d85cab1f3bb83b7801823c2671fbfb9d6de27a31d0ad9153ed98e4a8667ed4c24e21ba253b251684dd8340d5fdcc435fbb1d076efec3feca46951cd398b34da766999ba734549f3e43769977b65953ceb85a5655dd9aef283eb85973cd770676fc3f5f0317f3be7a292452b109b4d76bfbc2574ea26fa2bea509cad4c2cbe09abf8d8eda31e541a57bb744a78a0306d1378c713643d1c9cc68bd14254dbd5e15d2a862c6d4fa0c3b68abcee22170aa6e5abea13d2cb847a87839da2a66681a68858108be7fbcb88346800f1f065eb598ea500f4533d2d5f805bf8db2676900ffb928b16fa522cb4a2a95efc583ba748c4b001d2e14d4d0aff5683373592b856f3fe1709cffdeeb6d3a5045c344b5a29c13c2d818c532389942106f34b9de766786deb37f949eabb366f5a271866c7c74e518c733e1e74ad70222d7d0871de3347abeb4932a67c394f5e13ae42a9146c7b0bb9a30c8c2526a6cdbc4412c44ba26db66ed9671ca96065865a2b1fedbe486ac6aa381a4c7d5190484b438e4d3971b5d78d183147d71d8b19452ee93d44ae676a1a155096dd5b045a49a3	2027-01-02 11:01:32.858+00	01a2d60f-da36-7769-9768-2a6ffd48ea71
01a2d60f-da47-7186-a07b-84e58d126434	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-da41-713c-844d-09fb21b4d50e	sandbox	0.2.0	create_payment	ok	1	\\x011fc66052d13263288c5e9b2d55ac7d6b80949cf388d54caed483bd14aca51a0024d4466298ef5d9b3cc2e8dfc9cd6630ef235c440c7ad41e9e584225a2d440259db2dad63b0aee5f0024e58c1899e424a476b079b2ed48df1c5a14f17f1b3530d2f409841b7e78ba87a8b98b365ff6c10e85a7c67cfe0bc13099fcc36481546857a2ce05ddc3c52340f2a2a5bccbf43d4adc75b39dc55b78b59822e4d7c6a6bba25536e27f7c9f5ef355eecf88d07e9442e304d255629252af61ac843372ca363defd048c5f28b08ea5b8115c1c994373bbd45fffe3c22c8871bd45f6ac518660369d4f7c55f94c2bbc6e41c393e8f92a2068a94204b208e743ac55ac4c781b3733ee765a1c8e86df583353db994658274a7050753753adcdb65eba3b94de6c58d0d67413b1051dd24dd5aaeb66b5b1288c2b8d5ff8a4b2065897e7c69e7a644d42f8f8dbb872a0da826a25e0cccb629fa91497989027ffc42617684f65163d811b0df3b28da81281f454087ae45944360e638ed28fccea87db7da579ee6072ef003d020cfc9d0f95c80edf0d1e1d5b48296bb0c78c99caa15482ba0e52e3efd688535f1e536bc69a0eac245f7b64655cfbd7641c96ee4e55f49b9922488afb1556aeab7b936647f05c41aaf1b4ac2a55ef29dd964de23bb6f0611f2feefd17d118b4551c53f790b9e3dc64039775f59325b7d771660a9ad2fbbcf22579f2375fb916056bcf6fb2d6d0cdc278c66b05dd17642c9567a669e2866968866e7f26f24ca1b3b4dea84adf696dd67b9e1c5453a226c97dd0a00d547a85b99e5d9f2412c6ed797e8dc8b1e3508cfdf99f06cb992715a10f7bfb0f1b8f01797a83d94	2027-01-02 11:01:32.872+00	01a2d60f-da42-729a-a7b6-79e4245cc6f3
01a2d60f-da64-70df-a801-257a54598400	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	verify_webhook	ok	2	\\x011fc660526a2f55d88d1c4429b36067db36b9a86e9b944fc9097dff6d87e980f5ab8ea44eace671b824cdf2e129612c7a8a74442d5fa1cc5093b6351dbff5550404fdca3378eab93186c44a9dda4c422b40c216b306bd32a31918c24a4dac7dd75df45fa7a84102dac224481a411d5b73c40190058b4834279a4c6c338ac9aeb802c4be112dd5b21a9eeaf82f88a5491de79b89378477ea04ed8739569a17ed4a72523ce8f89d9b3826520ea7414fcb65632075a214c7d1e18930f8ca62e2e4c3a29241f6eddc53216975ec2900656381d255a6e4292c0e6154f3bc3ae46e2c6dc716f6c0d207033557549bbc1f70f1ae3cfcfca3f64444d56e0c715e926ce2906e7b2a1d302ec708218f46f49d14601f3ae8b95ca0a54988a2e80e0bbb4450ad17d1daa97597596d9201b595b9a6b98f2f497de8f75866297e23f32ae6f1207bdf22839f08a6920845b796ec75daaa23ce537cc223ee0d7a173ea7528d5943e58e318ff38f637b50070fe0a652b3d5cff58c7c5ce067633ca0894070bfa71e2951bed65d3f2b803a38e93167e22a301aba55dedd816ea9889140fd196a2163dc99d9c62f0385a16f7e7eef22c0fe217ee5a283ee639246d046078269c1c63f26ba546a1471243a1ab53aa45a45d7921bb13f0a122022cb445a01941ceb0596818fb6c2fa5d19cf7079b8e2966e874bfb2900685565f1395cb3e19d733eba893aaa767bb13e015e2458fadef2acdd48e1645b2eea6330044a95201cd5e412bf169fa8919cf131deb371e4c7cf2b5b89bc2d8c18ae2ac0d4e29285e7ed9ca841edf94ecc6fb3b4dd0145c123d30308ba1edc96222444f680c681c5a07dd6ed25f2df776ae08a1097635d25ea139444e9b699139a1f007cb04a5b20ca90c7ac77d3f713303f95507dac561f1d7dd1d4eac031f1cd9153fadd5ffaa929447bd075035b734627df97cc0b7b105d544330519fac16be02f8b078d3a9a520642285647579225dfdbb10b9e8bccaf5f1e8320ce4ba9963134735c912c73de526c436a2182ce405eb642c488b26bed09674b0eef5c76b6a7f5ee96394710cea2ac99cd5e4cd8ee700fd0eeb1881763291fbadb3f5ed657c48873559d5ff1b320a5d3526c1f5a2c8b25b91f8010545ab1e1dfc09a99e33249f695296a4c434b0d761cd7bdc4d88f1a080a36c2071cea209509454d25a4dcb0b97ecab3e89a5aca1425cbecbbc0c924632dc0d8859f3c4761d346aa80e616486fe3e955a04ce0a6b85789613025648ecd6be6e651cdfd4371e6fc1c0747e91a1b8c36fe466375d82ea936bcf286f40665305a09967367961766ce45c53fef0c814db5596de00b67753c59fa6196abca1ae	2027-01-02 11:01:32.9+00	\N
01a2d60f-da6b-7292-8900-fce80234fcef	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	resolve_webhook	ok	2	\\x011fc6605217a4977af7dc21e5afbf2cc1b4d57fb5152a0dab9c2b46bd34a6f72a3a8b2b702f2d3c8edb53f8428003d1d21da996b4c58587f6368027f8c5479cee0443c6aeb85091c34d41597445eacee83986aafe9f68930dadadb3d298163f9ac96b7d4b2dd786b42939b9b99968d72ebee1a18236c65411b31e72498077c75857a25186149478f4f1a60285bdc43e06d108e37c3e256420efdd37f6371a3201bc540dda3511dd368d526985d814275f2753cf0f7d8d30a53dfb7bf5042dea1178b61415149568bdc6c8cda81910fdf2dc72e723e728bcda759f779393e33218783b5a327362101763221f51f410088eb718d96177d5956b7626d831dc407b093073cf26e02d3bed62055fae4ad3f2dd031d678afed021a4e0ada23b400dae0431b03c64b96a48c8cb210b43b09908b009b1ae738fbb3113b70b5019e3e101419034f46b4b216aaf4278f4415c6c872c6253ffbaf3370c931934c97f70b54a8abff1c6476661763b58e9b1278e1f6021728299eb8943bf2323b98297403d9f58c9c528e0db08560df6fcc476cc4197f898791cb8cbf53609d3c09802614d78941c3b532f106ddbc7d65602a8d48ab3ff5259b040278f0de5b6caf03d38f5a8b3d8b57a4f3ef38a42bf50b8c32a7a187d96c2f17c558566f77a3613396294bf4af3b1d82a0917a56c8882657e617722ac7f0251dafee77bd61849d6d804810a4e92da5867b691882fbad43bbb892a4088ec8ad5de2b3ed7813e9c5efec14706f5b7bbe58aba3ae2340a6f01a51303f873a14fe4434a2d28a981b516f46c320b648c650ebb94751844024f36a077545588f829f574936b32dce8af5bfbe544ba447963c63a23fbf33f31f09704ccb4ad0bea0ca972cd30af93f8f91ae3d7efb8f6c7d40e7d187e6b2b06248aa88ee6d578de2fe08d1c015a26148459d35efd36522ad6db4f5343d18bf5de530b65b07bd14c29704afd37b4749ee1f73612c4e22c9973e5eb39cd8265337334ef236efb03dfa82e56de685ef19917b2244ad6b7dfb4eba15c83f62bb4cdc93c8bd77fb20bb9cdd6b943a4028d3d1a8a5694e9ed7c30fc68990d6967a70e6321b467defc3de23f75febcbd7443dfaa0f842b2ac93c9be7be0758a6ec33ec8b868357d69cd8d5728406b291685a55cbdf9161a6ce7b1b61d4	2027-01-02 11:01:32.907+00	\N
01a2d60f-dab3-737b-825d-e3523a4110dc	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-daae-741e-858f-df3fb4e6388a	sandbox	0.2.0	create_payment	ok	0	\\x011fc66052a7723297d23dc446eb1463313008bdd8311ea40118d9c31c6fb783b69639c76e5764cd94c15412a5bc180c969d5c17648ab8ce8dc0858c5bce03fc190286d5dbee965184fc18aea1a3d13cb963aa0ba8cbc3631fcba8720cdbb5f12f866cfdb6c35066b30a87bc71925cf0d0b49603905054da95c17ab6479dd50e4b8063779508bacfc8055aa83ac0217b137fc7d69fc822cc8f919ac97e9b853bd227542a1895c2bece38b9b6c42abe76b401a685d5f0987c7a0ce9aa377d473acb4e476a312ee929203a6bef542ce8fd1a328dce5db8bf8b3ad4274f5b8a7a3ce264c1a1b6e9fb56529031d75a6781b18b97cbae6ddfcda77cb596867f58171bf85259eb7c4f69422d13018b2d481745186e0937fe64ecc748ec981f90dedf9f3f4c2bed23a70a214f67891a81d0c651b3b68fab7f03aab4df570ef13ac2a14892d85ca138f8529a500787779d90fe68a27acbf867963b45ea885addb67ef95a3766c2e124df7e43428e791325a4f58f054e71e3106a02d9d08d88c3b5f4c59b3a0d1db7bfc4c3995911f26a8eb1e0f6c8a0fafa039cae06523e04a50986b4aeecf3e70eadfa0073760825d8bac4d32108faa67d2ddc538b5abf331bed938ab0a35f436735c66db1cecdb2e62708d04d93de6d9c31a23c78ccccea5d00c3709d840f9d938ff85b12769692d4c177fea0ad1891801832ea19fb360644d6d7fb07d17e54fde03deff219d20c4ebb8367ce7ad992c037d9cb1f0a2f28e5215091e4cb624b034dfbf347872da9b6129d3db1c96351861eed62e26f74611489e8296c856472a09bc5e36a0576217784b4f25bb005a035c2510c94f306f18cb73a	2027-01-02 11:01:32.98+00	01a2d60f-daaf-77e3-94d6-9bcccc15a23c
01a2d60f-dac3-7209-ac91-620203a7123e	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-daae-741e-858f-df3fb4e6388a	sandbox	0.2.0	cancel	ok	0	\\x011fc660520b955d638c03bb77b52b9f78746da13dc61071390af79ee9b43a8a73d0dd52f198728b80650b47e3b77a4816246272d79de919495825f6bf5ea487730d7f4eb71e3873de407b53a8da2ba5f511ff84905106585ddf6d3d21c4b0e163b65ad3a85d5906b3ff60d241899bb017afe0287d600c4d607a4e0104b524a13961689b8a155a429ce74ed2cea2362ba8b93e97e75f0d139ac6eb7d02fe807e5f5fbeac5531404b1ec1f22a5dd61605d4b7af3504b7e6db800aca0799469cabd6821a651d855a4e5823212c9b2fae76831c16df29f6e000e365532f5714474901799cf2a6c71d65a8cfdcbbd74df26453ac232c0323a3396dc2fd5a32d5a7b51bc5643b55243bf395a8759a88de65ae95b71edbe6aa9e93a0e92482b9908a63123a18d66b13605e5cb0ba68688bad19b0533a428b78648847a37a617303542b5d5d4ea27de169ee1ebaf6623e72feef74767d80066ee74f0e47cbfe9e2b62259f807ca6a9a743818840beacf825a653bcdec830a183f5c2aea2fdd90ab3b32e1fd27d6e0845e885932a7e37811db6ffea0f53cd02c4325e9a9f16aeaa9ff2854d77e60d418155ee11c54aead6786f88e3b6a39ebc94c3f791803d2856b6a3d65a5f64a40ec95814e403b77c2f66523cc60413ff275c5a826fcf2ad76a9f6b70cc0f429ed8b1c78680208d2d24e751e6c84dee6b1d97f1dbbf1c878abc9e68837cb320136eb63c82307670f997c1f1baa8875c877e84239ae5b4515bd1d217040abc5df94db771c8d61e9b06f4887dda4e90bbcdee9cebeb765fec082928b8eef5ddeb39eae0e5e8fd49	2027-01-02 11:01:32.995+00	01a2d60f-daaf-77e3-94d6-9bcccc15a23c
01a2d60f-dae0-7040-ae7f-f108ca7e8f80	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	verify_webhook	ok	3	\\x011fc660522c22116b40736e0c54562aefaadc2aefcf549fbd151594b062fed4b753c4b68f5ed47fb0ed99f8b3f9707f9cc344fe1d9e5b39ea367905ea514c27ab41cfa6be1ac8adf73d4c6b0894c6f51be348be851d6f49514f7717d3053ced4cb057f244dbd40a6cf6b940cefe169b00342d018bdb9d8aace7efc2117213da4b4f6567be31609d7c52f2feab5661448398eced09cbe9319ac89ed2c6d06e88cc9666b8a12ebeca97edeae827678663fb11280ddec441dda032e84f8660bf4ae88d5c42ffbcad48f01b4b11a3ebe32ab8f37ac5e8021b28af649c226868bd01868b58008039b18d257d83c30275e8bc7fb060342dff1be29e2d4d545165f3418c9b52201d5aebc5d035c39e36deaf53455b13137451597b7eef1caaa68f6b5e15a7c8f9ca2e7fd6c7446123231efe3c93053f69b8b7396fd4cbeb28c6fee5e2f938ccb2d9680cb4ca1d125df65c54e5c227f668842046f602a7159c88e2f540e2fd16e6918f0838e512943a64696f6e28f3e69831115e3ce8951a8a5283007fc2ee2ebd1867736e28c2e9f80d53922683475e22ac7cfb3d8a33fe8a32133e021514e22949b358d6d944784a9e6575005051e93f3ee5b42a6733fdff05c876ce9343d5028ea29fe90a5c4cccc1075497a712ca34e461b4bf5c7ae40957a9f2e9e03d7eb048da3cd29ac6f9e474d0e05974d8f552e5b0794f207abcce8cd6c1e7b09a0083efa76dcce204fe7d71f150e46c46adc6a1273355a20980e1e09cc2e06d35afdf854500045c384ba3fa2d9a6b30512dc87118c8ccfdf48efb5f26d8c2d562d7bbe51960f142f7e585c012d5c9d493b4a13bbe69dca9f527fee30537ebb0ee4c1c58b7f01e30cfc6936f545cc6eec689a6a030e8af456e3991e94f5a3ec74eb9db7d8c6bc98d1978076487bd1527c4bcb01888338b9627536d52235b45f80821f21e9ca62a2568ece48b6a8e30b922f12b7135024dd52ce9060025074b42ec86d6220bff48829633ab8674dbd79674ae422cc34c6a5d172717734d9ee0e1601ba59f4d8562f9c1e4065b4ded434670848aacba902ef32bbbfce94f8991aec364a20e6ea4cdf16ed162d8080efa966765a39bed9b7617615804d56187e2b742f9f71c20259ba476034f8e72d92925aaf1ade2b02593c67d0881a24ffa0a2f36bcf77372638c3588d3cb5253065f2da542a059b2d6cc0322460c27e6b45da6899174275662359718c180f67a58d0cb0b2f8a58bee7bb07a4529b07b9a2bf4b2331d322d0de95cf861c95a55288714979695394186d95633992cfd06078c9a6b0df347e8107a3c82eb85d17dbba91950ace8679ae9e39c623f14d73d12fdd301fc8dc900050c8748b	2027-01-02 11:01:33.025+00	\N
01a2d60f-dae9-72c2-b921-4d5d2ca6b9ed	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	resolve_webhook	ok	4	\\x011fc66052b450b5e3f091d19863a110ad4ba1f16b0482db538c7a642632a3fd34b77ab689ed28f21f827c674edc843293854b94f72620517e000818f64c737c8a329df27a849a4bde47c4d37301d04cbbcd12707d0492ad587d9759e2a37b4c8c076768305e6982d656af333db4774850bc4e953d82d1e11a44b95b86519ccf6378d4bfb77f2e99183e9aef284099e8198fd75e67bde8d17c2c3b8cc64bfe8dc71f26a7565dfa7b4443f338ceee59184095a80692dcf3a8c30c7297686ea57bab5362ba07fb1d514347901aca846f55b963c96b2f85ac1e64131ae4ca03dd6d0e4bd8220ed3be5d5cded9ae161af3e5f75a8105873cee6e7e4ff82dabb5d17e478a1a3341feaacd3286c899e264d1e52210d6064c862d22bd3b317307e41bd10cae69070f6735f346923933314f9d8c1fd4fc0ad014f1e66eed5938344bdf69f380ab1435dd9bee40a9657d9f0068277036fca960217602daf97cc4b05f3f89b5276e1a25bcce5803960e55e8f84fc3378a34a99be5aad44cb38972f645f9a287718cdfdcda1884664ab0624b967970384a6a4c656db5aabff8a264f9e661463b6e9104d2547ebac66218e793682485c7d34e7070966ce4d002a72e2d8a5c008eadd748e31864d4dc7b02ba44d782ee6f6928cef36a5c4c9fb0e67144958b64f5a6445bc2ae6501fa18a369eb893f408fe7cea90f10192cae7ef63973c9042bb12f6670c339566171eaf119550a9cfb09a434c6d2f8f07b206d3891fb8fa31241bc10472eb00a6d458d500a75dcb140556c9ec3959844468d00a0492c1f8f51653f84074fba64021b989bb13be2acb59ec618ab2cc30e296468945d73c4bddbb312fdcfdb2b9b30884848d8dfcd22ace9ecd5a3a309a0a9ff53803808bdfb2379e66e1d70643d7df0596bbc32fa8bde680641b497acdb066fb9d0cd9faf9255af6f8491eebd758d0243726ddfe824b2ab1daa3d894cbaac88291d4498569f3cd03d34c384a5cad568b002e3cbe6c8c369376d2f82eaba91958435df32c7c6a30445716bc3b477ce20331f691292d65ecdcd10bde1564b511658d8ebe7db066a7502636db463aed2b97ca1b8586cf1bbe7ed7ab8829de1de24e794da3e0bf2a01ff479fe023411dceec9f49385b04c02faf25fb5c9c2d9e850062181169ffe84ca6dd38429633dd2af04e4b51a086f4dfba13226fd00036d1739de21033ac3	2027-01-02 11:01:33.034+00	\N
01a2d60f-daff-741c-9d3b-c58a438c1ee4	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-daf9-702a-ad55-acf2ad68a558	sandbox	0.2.0	create_payment	approved	1	\\x011fc66052e635f067007e6390116e63e390ae5c2a2d561ae18fcf79496c67153b4c8b3f08691d95719f3025916f4a2dc1a8a93d7c069ec49a73e475a0cd9aabe1b2b2efc76af4302aea4088d30d87d2d1ef0821b749d7cffcc128bf53f50c0c017892140d990205f2d10fb9db1090897d628c0d15cc98b12519fef2a9c44924c88e3b7281cfff3ba072a000db9e42d5c20b159e221a9f9a31b4cb1c2929183c3ee1d1a489cb7369064807b503a023b333023e5919d4b569dcda42f2f92e21159884c778ee5591f0397a8bd6d7eb0fe31e291fc0810a4cb25e36634580f63823bb62f36c739b0a57092c87293ca762e0cb3c6a0ebf0d6ba93853b11de63e88155cbae2d43ab1965cfce2db48f5f4bc62f6fe3c59e9d3b23292b1294e46c1a8f5bae85a51b6d650fedf0fb84424c85608a9e8cf2b6c0a4e3245c65842a2a7c6bd6471a11e43499f562127e6f19769c5e437b0c4afb3d0e2a9c105919d9ab0725351c15f784aeb8d27476cf4b3e330af3e59124757131feaac51e7f9e0b40796038ad0fb176d51bb61283ff67e59c9e9547205d510ff523040d9d9dd6fe885bfcdf18f2a01a3f65c75b155e6a86826a8db789f81eb5f38dfbc65949fea7511ef2ca5ce549b7b78fe8ee0474252d1195533341a4cc705fe8a02070e24d46df2654ca9ce72e710ccfecf7ad5b10d5918531215f7767bb94c7f7752402e488dba16916356790328f0c2ec40b78b000796bb34f7f09c14ee2f0bf6a87654590659313c5dbc555d1ceeb519ff7c06130269cd88f90523afe86b46a8457add5de22f4bcc5f9eed24fa3f8776d0baaf774ec754f5f362fdc89b857130a2680511b48e33c3ad6b99407e	2027-01-02 11:01:33.055+00	01a2d60f-dafa-75ee-84ce-de39184fecb2
01a2d60f-db1f-77c9-96d7-2a475d9a7e57	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	verify_webhook	ok	2	\\x011fc6605262354d928a5fe4f09dd6ae1d9cea80e9b1fd1b7c21cb48a4c1886dcc1fca9a691dcc46c3e64c7d97958c82bcc3232487b98f5d01f4404bb4167024c6afb7dde26ef4926f149a9ef391be247a827d9819b128fb99b3952718bb82c9bb07de60936930db34492fc99d0238da254fa3be9f1dc67c9362ab9904586f75a546ee1e2da700931611e1249b4406ca0ab2e06257ed1e10e12a0e0ab41c52265f4309cb8db321cd5f6e8517e5090837eb1a96d429f0e7568194c276b79510b42b260955b0705c5a5dab67311cdee217685df75a3e8136502620b3225ab1086749000509da3c2ba9ee30a7445a8fead21828ed7943d462d88a47611ba80a8a029e765234469026eb47804765cec75e9b14caa4f4c6bef73b18085bfff19edaa060eb1edb47a1855fa604a317135f3028cd1946a4a0fa257a6eabb4535496f6ed39ebda4e8db78eca6f8ce0ae60175e00f8941920d3b98764d114c161a84f831667aa7c7e0e72d3290473623dad8e6b9672c16082bf9381bbbd7814edfe25d1a83cbb30b04a278de1fdf8ae18764c1729baaad931babc76f415a4b0491bab5b8621e94615ab9f7466262651e3b745c975c797896181d9f41d834eb188ad4057a14f0ed455d789cde6da111f4b1e50395d132fc220071b52d0041a65482e924b1885a10f6b1cbff5f3462c303eb8754ede378f2cf58189c87712326e036b9e3e47262358356bde97935ccdf446594962ce46e191cb9f4e8b8a57a95d6c5249e1cd40f6f509d9fbcd5cd54b5027befbb0dceb32dd0bd71d45594a4dc34f15c2ae7ab1af1404e3a731e8404b1ed8fd31a1474c4fbcdecdd612c56296441aa9d6a91f6d740b07c72ad13c354a3eb2e4769f95b20b1ffa47c42d1d0babcd8acfa3bb3e2eda660f02b58f67d60704d76bca3042cdc731cd8cb2bea2100e4613f11c2788c347a9a4b1ef921ff94add7aa79d5c189f25dc634c84aa3bb0db4908619810ed65c9625f7f119d595adf3ec51de2276d8255944aececf089d8d4e80a33c46792bc70c4b87a0c84fd07d9736cf31ca6b0cf72df0ec2f28382e2cab1fb05443a2a3500154a7f60f6e58aa804d76bf78ddd2e210ffdae15c3f9f751f73d3f1f4f6e72e4344e20394d31317427ce16ffd2379e522d3afa0d55aa454e06af6dfff8dfd1a0d8c9ce8854f836edaf8f1c81b79e4a5e934440ef66f08870fd0d46786b92d6acb5d19b20077cff865b84538a54fec2dc2a981c691cee990fb77390752d954a0a84589119fc6e45e53e0ea6bc419c7710167fc8fcf60d7330e224f23fe82998824c00760a3a0247145a83b7eed01fc1bdf7348d563495da6cf1a1aabb7da6ea0d4510d05a	2027-01-02 11:01:33.087+00	\N
01a2d60f-db25-7765-b64d-734e51c46d4c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	\N	sandbox	0.2.0	resolve_webhook	ok	2	\\x011fc660526a49cfa83277c917de0c7039077c6b2878e2a5f7e114b432e7b9b4acdcd6b0ba35fa4acab0bce69e4f107cf823f3ff9cc39c04cc9c0ed150b0a58e7791a1a49175373587c1afd61ce68f2ba12e095287a5b01abaccc9c29e4d93b3655f89d29203570abd086b56272183bcc8ca68cfbf98de31a4f8c4817936ae83304193f1136e18f9b27036f381bc78859b6c0a4ababa73439d62c395f00e1a1ee7619ac69ad0a1f27788549e31596f1ba17677ff9310dfa577a1a4bea2c09a711af8c1ef702f631eef2386b366a40918db66cac604af50e67935b9bc882de8f42b4a98e242ccad41df7c890f9e1c6c45adf4edc138332c2979d91ccc9eeb4220a54e35da8c4339503766deac4f0e106b45b9ec598ac80224d8774c43599374979760ed307ff04916abef5bd80d3979d5e19a3c4152130dfceb304243de31244643d190634bab0a9807939124ce6feb69151967ba862065196a5284b06a573b1aa4a4da208b28f7d3870a6c21aee1c8aa3f53c1a02bd9642ccd39583b966c2d828245b552e221d8e0c213c1f92a41198937b7e9fa256a278c1cbbe53f4573dcd1be3c2d3131915338670e25cd641d6911a5fc58cc3cbd318586d3f71c63a9f9a8d348301deafd2013bf2dcc6750cbe059e06a16ba73d9e638789814de131452cf026de6c6677ec13b2fd3042c92bfb98a9f2d1d6303988c4dd3ba404af48a094a4f60ca74d347588cd89a0bc58c5b81290453dc646aaa933acb5c9f091656aeb2775f0e717e949619ac8685a7c7970e98e1c17592130d8806e4078c1f75bb4ec71ef9cb670c6304d7d3deee5488d25c108b458b239ba7b78ca8c806f5cb627a6ace4081a5567723a60c927086c66743643e9268420aededc002263e5b6115ab0ed62bd0b9c8b854bfa70c97dc4fdc118b9c89fa3c9b09df02a3b9a6df0cb99aa05a1dc3705702559585857efa21e7c538f14936ea3915739e161becbf710a2f6a775393fc220eda055338737260ab577ad4bbeb57b81e3b164ee0f9e6a2a4d0ae0004bb519219885088b58804792c0009ae80d8fca0e214ad14c36f92614139631ca810f822b8c2225f0e9d2f909b68555ce9d2aa722210ecadf6f15e9d5669d4ca9b90fede3658dd28f1c3f144829880f3b7cbb1b2fbaecf2a4f6877698658b78a299c93b786478ddff1f833144bc5594456a5e0c0f141b829f5ebe7322ba32349213af4e39f0e16061c5fa814fd50e55b745b3abfd66b90a73c94d345f91178c195edcf9f89465ec7cfed1b2998e9ca4ab9163ff350	2027-01-02 11:01:33.094+00	\N
01a2d60f-db3b-777d-bd7f-01b07c2e5f47	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-db34-70f1-9103-419b43206cc0	sandbox	0.2.0	start_inscription	ok	0	\\x011fc66052335697e3e3a99ade61b3acb09138ecb350fa6e7c18a7efa9c4d35485b69862453f0deb3fe1c788fe15157d51aaaa4e724aa91530d1b015adfe1989836531d953a78ec7a33ff37908eb89ddebeb4a6c33a11da21b74c35b17a9f3514151a3a6730def879e67e876374836112aab41165cbac654ce2b439a121683a2c62e51c89543586a70ac3299d5d52741f8580402a312a24797f37e6a9a227f680ff573d04482f54d200546463c7b5231a47e1d9a3774256e1e0c06a92b0d7f8a740f86c9a45a581dcfda2871bd4ad2466c0b26d9603e23bba19cd1d0014f00e282ea30bcd9d84049bfb8690e2d995a76a03aa40ae7607ae392bcc692ef084a387a9c623d29e23b0d16856609af0860b8389a32f30896a010dacc9d768023c5be7bac211c41a98d0c43f2362045f0c04182b5b513709db3f7fdb5a1887634248581ca2bf733487bcd83b20e1988a44ccb4a1ddec4d72685f2e620cc0898e44ce78f0dc07221545e33e7d6e300b99db9c3a3aa92388c2f7ecfdec80b320e36cdce708b4377ff55fce37823e05985e5193b628ca86ebeb3f0f880d2bac6247ea1f02587e29505b056c4af609dece025229ba130ce0fcd55967190333d2000181f883713fa4515b8f2ba53c28721c8b2a0a24b17eb08fa18216aedc3191eb4c685f297eba24f935d832f05a07c55c618126d75b54139ca9cdefdaa917bd7fe0d0677ff6eb09e984336de6c43bfc7d6fb	2027-01-02 11:01:33.115+00	\N
01a2d60f-db4a-7560-af66-118baf3d20bb	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-db34-70f1-9103-419b43206cc0	sandbox	0.2.0	finish_inscription	ok	0	\\x011fc66052ea54261a9cb079356f7b1bdb42a5d1b6d34527f9157a13066bee960460e06d906bd30ee5ca47285353c03b5075ddd9583b60a5695bcb21944f91dd95e343901da871ff3a82334f7e615353188b00281a38802774a334eb5b52a5dcd8e631e36a2e98f789e8fb5cf589a943eb58bcc7308929dcff3433cf7df8bc679fca5742c34f7145b7c7f616ceeb329fc8e896ad61a55041e44857d4aecf826036f07fdd3976ff7eaaf08aaec5a3617cf1248328f3840557bf074ad619010b65a96eb0e3883506494016bc63af3d89406035b7b3bf7c5afbd67f09ffcf56df26394a47e36f54e847c8be34ca14ddef8c1311770dd218339a7d16fb35dd7ba79ac3ece3f471e293143c30b63c70d99e6998edebf0c8157ad70f695c35b6c02dafdd3f08fbcd93cd1b9f256dea093541e5db598d25e56c88aa63250ecfc1d22d10e61bc1e44ac785b546ade81f68a3bda6ada7ee64a47a735e20699e4c4bbd8a09d73fac58fce32189cefcb2c35d866fe18b1d5d40eb2f7a11b0b6ad450105d180efca26df7fea3521d713510fe3e2e67080d84353863a48c259f59092260f1136fd2a932c6fb4913cfe631d62090f6a9264d5373d7311bc929b2c65a566a4468b953ed1605fe8c7da4e1440366251a749ace77946770e2ba62a719c1f6d5f39accd2e7a64b65070dfa8b4673a87903e2993edffdea8becf4ad0bc7c9862fba1e8a6a28176252f4182bf77651ce97b213dc6217247c6193ed7014d9937ce3c	2027-01-02 11:01:33.13+00	\N
01a2d60f-db71-761f-97df-cdf9c75f03e8	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-db6d-73d3-973e-095165aa3a40	sandbox	0.2.0	start_inscription	ok	0	\\x011fc66052adcbe40fc53f323c155dbe73d06c2fc30027002544b1d131feca02adb4f9db923b163ce7f2beedb9ca2b45e7cd924893646cbd9f6137468f328eefbaa252fffcc8a2c7a0400192ff604722556a94d94486c2a23eb876def64de3f5133a834bc7a1370ba5c241546ba35af6df62387d812c17c7177f56ada7f4d25f56ca42f0678033426041c75717d09c8ee89e0e992bf741c8904f3a5c62d75393c5e644afa4c95738e94fdf71813269afdcdb12b074ebc1391881cdb593b90c6237b25cce8f2722d56690b8ac8792190b756d3bca1f59c5253bcb41d4c8393ef40f1d8af172a45437f17290b352983ae0e05cc63d5f9b6f3f29eb9e6841c5ca17681f4016d9305edf524d23da6e81b9af429e566f7bbfafb3af2764ca2ee855e01c2122d5997621b78ee2eda84830b035a7f0c337dd7c27dbe6e5a5c84b54dccf8f55de16daabe0381aa60303c2222a708d0a9724d795c45eb5456ca94a2cada5675816ffb3ff80f0897da2020a59022a72bcd0bb65c94c8be443ccd9ab66982b0db5848c75f590b93ca836620b331872c5181e2b44aeb44a9c68debf424be884783a3d7785b89399ecdfd35b479d025f7c524f8b0d83af67e8429b83acec9b9ab9f2dcf0a3a79632cad6f0a79ad058251b725c808edd2e8d3cd82ab85b7564fbb78af6f2f6da6d0754db68c529f2b1fc7d9166af6946209a01c374e12670a78f03584ab331cf31f11a00ce4273bbde	2027-01-02 11:01:33.17+00	\N
\.
COPY apipay.gateway_health (tenant_id, livemode, currency, method, health, revision) FROM stdin;
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	USD	card	{"accounts": {"gwc_06hdc3yj41tns1zmv22594gc98": {"calls": {"total": 4.994403199040153, "approved": 1.996402559104154}, "state": "up", "outcomes": {"total": 1.9996, "approved": 1.9996}, "fall_score": 0.0, "latency_ms": 6.499699939987997, "error_score": 3.0, "unconfirmed": {"total": 0.0, "approved": 0.0}}, "gwc_06hdc3yjadrwq0wkaebxze23ew": {"calls": {"total": 0.9996, "approved": 0.0}, "state": "up", "outcomes": {"total": 0.0, "approved": 0.0}, "fall_score": 0.0, "latency_ms": 0.0, "error_score": 1.0, "unconfirmed": {"total": 0.0, "approved": 0.0}}}, "gap_seconds": 0.09283913, "last_call_at": "2027-01-02T11:01:32.849Z"}	3
\.
COPY apipay.health_clock (only_row, revision) FROM stdin;
t	3
\.
COPY apipay.idempotency_keys (id, tenant_id, fingerprint, attempt, resource, locked_until, created_at, status, body) FROM stdin;
56841400-0476-d2bf-d0b4-e383639a8f1c	00000000-0000-0000-0000-000000000000	23c0b099-c0af-3421-8994-d998cc8293f9	ced324db-74a7-4595-9d41-a25da872e4b2	\N	\N	2027-01-02 11:01:30.613576+00	201	\\x011fc6605294540fabe7fb909896ff9716701f11a86f00377f59d64ebb0511c4e6683beb7ca5225b00003854fa72aa549b3410efcaae99fb983016a17f1b077beba3d927d56b431118fdde1802c5d4ae1e8cde27b0e5eb91b584ad7818e6daba5528207b1d40f25d1d8b845809c1af5ded09afa817451302d9e59b1a61440150975f6405a7fd2ef0f7f6ecd3f8cbfb6726ea0c897f495f2957f024bd2150f6a20a30e2aba6ea1ed6f3e6e8ee3dfa88e2d9cae46cc0cff6fec9229ae420fa34aae63e2a1ed399439b8590b53b4003111bab1f172d4c3ecc945d40d151b47f1015485e12c50627cac76cfa0153d461ed5c478d969e4dfa04bdd04d456e5888d63c3238ac0e60e3a772c15488ee07037653e8a3c10c17ae1f661d5615869416ea0686e20b4836fb885144bbaebf23f40f5efa7e35ac1034cfa8967ee8040bfced5e5f9ce7f70a51b17e7945a7dd4771ee8e80dcee81d7a4044471742748bf68ca77b8eb5c3642f914190a0af6ede90db81e7a3cc853fd396b6483e8b6f0f78098a62843ce157244ddc55e0a48539ab7
d24a75ee-f3a5-11e7-b002-fd3049d2db8c	00000000-0000-0000-0000-000000000000	e4a62a56-085d-9cdf-0a6b-b52f932297b5	1ef2f378-99cf-4e78-a80d-307a3de50321	\N	\N	2027-01-02 11:01:30.629155+00	201	\\x011fc660527feb553ec80024f0dfa83db5bcedc5806df164ed366f5fd0839459d6d52289c04a77d845b2a6f8605825809639a86329c546dd242228f83ed1ac02b926c49e359b71d9725a870cd7281bb50eb25e04b291486fca30a47d3de4db8acf19498073ee745dd7e4eb35863f7122deacbc74c2b7339f5806404d09ce36520b6a1233d70c56a86805bf8986848e05162acd776a5c21d177f5e9623e164e0fce45c6af43c32d9a359ff0c0335fc712ce03c6fc097d18f597b7f28d0ad47ab7ad23fdb8742e4313e8994676562c0871c47c2c7c56de5cd8a427b473db55747a9bdda8d2eaacc432b1062a9b0a33ec1b31fdd37e3dd03db107fe0b77301b63183fab9b5bd856afa09fcf3f15dad69af5c00d03975e0c7cb3fac80c15e1bbd43f3eec72715dfab004291690e10f66067e6f375b61b4d5a9e8efcd5e12590f2263f0c7396d48580a709a00f092c1f19aeb72f7f746fecf65eebf8080101704028714d70bc14778e5484cef368c966781d64588f0be4f889638269421f4b03259590defe88cc14bee2f1c4365cadce5ef62998a2d31545ac2989986bef8b3d5674c86719a5011c9924e85580d2b13025cd3f6c76b798905b800f85d78853d10
f4666539-0c1e-886b-1ea6-f4b837bf6b4b	00000000-0000-0000-0000-000000000000	72d7d290-56a9-b5e9-14be-f4fd5cce1e50	c3033d7e-da65-4b24-9274-f16bb2839d61	\N	\N	2027-01-02 11:01:30.769224+00	201	\\x011fc66052540ee3a0d9b87cb065fe61c203eacfc48d94bef4d1943d7830d94036c8a48d58fefcfd591453e6431b6c5e5993bbbd497b5051873a983d96c9fe4c1c45fcbedba70b68ac0a9478b95265b79a62e1f93ef152aabcdd0b67a65d637e709b3155e55cd5cf8b94c578b93217aea8e57d2947fc324e83cdd447a27824e9cb7b9df6ac7831523a0d1a27228f236585a34c8ed7f6c173cebf262c731855b6eb1e729fb4e69a6132491fc39ca86e85c00fa7581972b71084f22204d6189fea69977c06796e3e1be8b0b47c41a1aa1fd7d7b371e4d460eefcf41d88a3dddfd1790762b75fa2972ce8824f6106f9ac9ad351d7a3a918fbc4028cc4d7a28a1b4c613313ada0d8b375d2e8501935392a0362ae593debff715acd84fb4cb92545d71858e6cc532303278ef59e8ee5f8dc89cef9b8b2a6aba249b2ea825c6534980e3b762ea091b1d30eb182ec8007916a0ed0b2a67e4fbdd3fafa35eb407c02a6510c605dcad76415f171404def5695b5fc7ab5b8ce14736ba93d558d62e9ee5251efd08a07ab57f521a05f73eaa3551a840cf0e997580e9438983586b7a7e615109a9e0a373f4960bc542aa6996cda65984e0024b1c85d97935be93ce6ab3d72149223ae1f7ccdbe7b5d2640b5c0cfc542a58eb21660c1aa29ab8adb80837c51822e616d868a413c64a7a87dbf985b91e34f558f224ff681f9335f643274
21f9e52d-4d8b-8b59-c3d0-cc0a3796c30e	00000000-0000-0000-0000-000000000000	18c9e6db-cd5e-f4fc-aaba-88a1ffb0f7ce	00036d58-5160-422f-afc7-7d8895b70f7b	\N	\N	2027-01-02 11:01:30.78168+00	201	\\x011fc660527696d36ecb732fc98fa0d938d31a383227415c1e89fe188aa48de108cf0edd5912bfe160240a177b801f8c0a18b445a8c8616323c256784d2081c0a503b3736707eae29c0ccb83951684527c22f7db0d07e1cf2f5983058ef6329fa554fd24d36206450336ed840b317d26e337a71fc030c5e843ecb0007a4747dc517ba36c3e60c258322eefb03668e58402316f172b29279e7a4895a20230a302be5e76ef559a2b2d1ea3a44fcaafb8ed9f58ba405baed19b5de46e0975c1f1c3143162b9e16e72f2acf7f331ef63dac6b0c7fa947e63d0da8bdbf263354fe28c632bd6c4ffd9e27b5e2e708f97402589a1381b95c8136864448a89461d9d1707decc8fa6749001051c687514eb1a50e71dfbf217088ecd87fb463b2f0e652580e44fa23894fe86f3c2dd5c3becf894375437cd60266a59738a60548146d6395d76e78a2862450afe61dfcca9f6effe804bee6aab40b63780754e48acfb888f8d38eb6bf1f4475a6f0b4159112fefdd81ff56b3057e080a0f6705ea0ea9ddb1fb1cf79c5b9d812557303bfe863e535f4129cb7c2e9dbe405781a7ce7870a694cb038cb5ea9e65715d49ef027aa45d6050d3d6c3b4c89e492c155cde13a3d3b7eb758fa44476ec5020fb5a5e3cdb5113557e2a44ca9c47f7895a144590fad2070ad1daad74bcf5b2fcd847b7091b926c3008812774acfdd50469ab949a5f5e342a6c1fe9759aa759546c8ae51d4f2e95fdb2acdda4e31594d756b01c4df4ceb7316aeae25d7f76d9674ee5b7c7d5775c29aba1b014f9dbf06f61301aecb1ea75c419a1bb75fec4c71f74f431a8ff6206785b4001538b5c29cecb301efb0a882bfd2f991a34c0c2a86c93f626621c9ebbc5fcfa8f401809c5e3cb127c0edd24d10c0e45874a951dbbffc69eed1121a3f9fd85602be1c90d91811570c5845e6a5d0e8f9bc6797f1c879753e90a5fcf7e82812f2f59f702bd36ff4cb502a0fc08a4d77eec2b420089136555202d9e4ffb93a3e1f6d97114d1539d6e39fec184121089858bce3b7b6bdd7c3beea82e2038f5b1bf4c7cefcb90c4a1146add009f9ac5caa55b0e4ad23ca75d8719c0a199a025156c4b6c20004591b0ff96338a7c0bfea1a2be98d91c28af44dabede3969ec90a2d4d1499d742ee26f2151acf4fa136fd2135dcc6863f3c216e5d9789444e7eb0292a4558070cd2a7933f40f9d8530b92918e70b8ab3c82f1494f4c0cbc7ba12c3880008b3dd339005316a82cdae67
54edb285-20e7-7760-52f9-b5498a9c09f3	00000000-0000-0000-0000-000000000000	308a01a9-7668-ac65-6e4e-785894801350	62973414-38b6-4aa7-a072-5243623b7fd4	\N	\N	2027-01-02 11:01:30.831947+00	201	\\x011fc6605234c8288b02222ec5e65837af53b230c6f9ae9ad274a3138688b2259db7967ef1135fe8becbf1bdd891d8dc5464eadc14b7a30a6fc4d3f7be9cafb73966663ac61ad71e246be570ac8addaac4a83b6e7e9dc9805a9f10bfa36e19c2fdd727b01058b6312eba5065d2da318f00cd4c0d7cf5f1be7d8439ce28760df6e1de908a4cd5a7cd78742f84faa58dd18f4055ef1a36ab027b32b62f0b99d0d1e1fc5055a6263f75993df65713f3ab83cb7b5e1dd598bc57bed35ab1c4601cdae8f269af7bd7d849e1db04335763a8c67d5eee24a874797654f4a0804bf380dffa084262b75c42f22eb1d365156842eae7357b7ea55c2b53aad4d579bfd8a4349872db878806c6fd181d38e440a56f1e9e0a90255b045ec8b54154b76f20ed76c0efba5e66e4f9a814d6c728853f653aaeac4aa7386b97a3c661649b9ea6dd37b0f330cf4db6259c766f192a7303dc14698d1e130d1ecc73d2d50fceafa9422aa488398e4715a633175959d3dfeda956f2310995b72c5e33f931b9335a5852d0c841e1f852e31217f2d8ac7e10ee11bccd100119529a2c1c6d0d641338c503face27707ab8ab2be9eb837c8f918762f0bdc07aec55107783313de277ad81d50e89a1545c9813be091453e5bd9dd161eaa4b67b6bbceefa9dbc7e8ff605543cceeb8da9bf35be9253c75da461eacccbf230a46107fa71c8278ecbc107ec7c30837047b90bfdbf36eeb7b7727d67563ae2e64db1e1571f9a6a5c030ba15068ce4410a5430af922bb2be79a3ca4bff4dc19edc0c3037d2cb4bcf0e7aec9b6d5a84d2e71542267ec86de0c3d1ebb2b981409b0359d4d0ffab20efdc5c5434abcefd20b90ac8175350a2656eea0e29a015013dea1e19a6f3468d6d598292f9a9823189c5ed16fed19d35a7e2ed87bae3e76865813331375aa2c4eee8803e43d3b57a2a80e7f2ed6c4660ad3022269c1fdfcb5a88e57a471b3ba6d3673d4af65dd6e7e9548c0d024568bfe53b51497faf82e1940db0e5d19c5768d87dd31454852ddfdfb748f553204895b4ea45fafc35e4b11f0bded611ce05f8977930aa923b007dbca60a4de941983af9f8852654f026d4dff926f8dc7df6bcbc46b841f460865c953bddafa9e75f57484f34d8a4c33f41aa7df31bc399b127b8163d5518bb4ea7fd7e27b382a27b44bc010f63964b9b12f840a6f8126ca065563f940b8f0d33d7114e68a6927f8fb00e018c496ff812549bae0a6e6c2fba06255273b7a3c4eff54055b5fc6ec837cc76161114df6d3edafc7c317ed692111b64d3d1d
900f524b-4530-33bf-980d-87ebb47e693e	01a2d60f-d17d-7480-9236-4c2d304d89d5	db67951f-59cb-17a2-1a32-4cc1799b529c	a9d416ce-ba46-492c-b243-7a9f205faeef	\N	\N	2027-01-02 11:01:30.960585+00	201	\\x011fc66052849a1fbc7257b05c1e2efaac6c2b430dc5eef19953bd1512958cb86fad1ec3d98993921f846f98ac73b935dbbfa2c4d7fa5922222ec54938f53e85707a7c74aae531fb61d3299aed58a7b1a1c389a5c16b10392160bc0fa216409f161c92605ba9dc9bc2b4bb48bd49b96943720e6c652f920770076216021b03f1865b9c4443e371ade9e4fb5b346b0e3c4c87ceaa0e0fe777592c92eb9da8c43a0d6615c7b6182224e7a116c104e92c64163e4c067a8981c521d2d09c61231198989e005607d449c972694527c49b7e9b317f40a9b559b4906b894122ae19c5762685b3873cba4cf6d94ccd9bb22beb5da4054956aeb92278dbd007c7fb865ff0c9706e373d3ff358f90eeeaf4ca1f8ad17dd1dd3668ef2c133251d8201cb5c7274c2a446ecbcffb95779ad9e4b429c2cb4527db94b6ca8194b97dbfe63f88997e667d0fa59f5f76fbccfa4b8faa4cb3d4977373f95876bd90142d92fb22240048964811831df36044d8b013ae44a8f6c8a3955d1172dc46d69b8f021ec4c181b2954174349511942eea9a5fe2acf7a9bc83d84288fa9c5070759e7c163eee10b9d1d36d7e7f615ee31e179f15fa34e95886208187bf4275a988ae867eef19006bc5711c3e24b420f9d459f7e77ad39990a79b9f9f6b031a1fb21ac4dfc1bfe0891ea380aed1a0627a62a00b364a2129f2d4e6d4a2c6d1ba97c6f150a5e1abce3b5fd72e263ddf3d0117ff8d6534e0c74f3e3e50ee321eed7ca22cf7f84f0204aa9ee24a79154f665917d6f41c25a695452fdbad638ed5eae0e8c1a64a804f1a2f397dc13144f5bf7a9796119e71dfa909de2be561cbe1e60059d8fc3b1bef332ad41947679d34a95b8ba8b15ebc967ee8178a6349a109fc7984b418953e6b2cadd62f7f894dc873a08150c2041fd01d8a87bc91272bf81bf99b3914c941433ce2255fb951b030ee945348ab9af00943741dd0bd658743dcad1e778eaa3d87759c407fea7454e51f3326d76e10a7cca1e835625e76eebeb712f5f3e6acb55592f7b34c35505db8c2ce9a76f9b05f1c5378c9744a7a6768ce27cd1c3cab405646e14e45a1d7685c1b87df2323df0038e897cb104324511c8adc70ef6b3e91e8b20a243a1fd713153080f46b3d5ec226ecf16541a8f605e908eb7e9fcfca3b593123d992848b4803b77779de33c1fc75c5c61e1d328aa18fb8700adeb05d8317b92802bb49ae3291d1f7d4cd71435840352bf26b8563636dfd24fbceb8e29fdc108563500b7e125b2711c156fd075981526453b0d2b9089ae7b382ea05c06f31e19dffdebd67ece08dab24246cec8e1ba4d4e8e13faaee29a4d3b0fa3f4ee3dbd3a1fddd4fb08ca3bcd1089672f282a849e1d5b89cb3d511469b64b43765c1c42f1822b90a8b49a247e437e07b697a408982c996fb466dd19be4a190f73261a8415776ca74a8ecd1538a6a89e6b5c2f0ae39834b137ee63b89c70747233ff95e32c13dafec49861cefacd9a60cefac762a68db75dc228b99f2e51eff180e5cb50d34eea1b628a183abe084221cfc7e0383eb400e0f6ccff17a2215dbadf1602311d46a4bb0e9b0a8a6a6b102d77350d05725acfd775d6509dbb27db75e59f74a9fbbc0500863a8d58de3d3dc6c6b25f301b2d37e53012b1a2eb9f075afbf4984563de2efab0648ebf6c09a7c7a99a2c29926d6191192514ac704d6d58c5f98231c830
d8a4f287-92ca-b4d8-0583-ad1570e23f6c	01a2d60f-d17d-7480-9236-4c2d304d89d5	8fe41aa9-5cab-2470-c068-a0ce25809b46	ff34e6e6-4413-4dc6-ac49-87045f951dca	\N	\N	2027-01-02 11:01:30.971527+00	201	\\x011fc66052a13a72004a9b865e856530000ea5edc44e8687bb7a92e8c6948443687f5ebdb079cd82fe0f24b2407cbb59db27756150cd0b2dcc913a0ffad3115b530eaa928fe81e2e7673be88c750e48d954702da9b00fda0b219acf2105567c31ef63e2812ffd57b63ec2f291fee9dfc09c2e40199d07b3a4bd881d33c7770bc31cb12cb3c14f5f0054d20a8959d113e7e241819161327d622afb403897c01ca1748886bf0acb279ee6338c831e9ac2bb63ffc82ce8feee0db53b0e07e8e7e416b937f11fca111e98101f993e0f5674df04a3feebc0d2b9fc7039a1629f75b7b7160f7e6b84904f5beec8b56bbd72cbc36fd10e68e189f1c910df5c651a00896c7a0587546392b6d756b2e6b36f53e8a0ca22f5c5aff7e6ab379fe256c01ae1ba341086037aaf1a360a58cc55c14cf17a6757c900767bb0eb685c410abf7998c8d711e476b3b5f4f0334ad2f814bdb72d90eb255199989e52511db5225921bf531ba1a8d60af6d9df072c2abdd0f5645956e4622dd84b8dc4bbe588a337ab13eaff06c7e64d7ce9def11608693c8b8dc4416503a012099b4eb61f9dc9d4976ecd226e911d0e2ffb131005f0fa7ef8c2b480ad5e87c2500437420862ff9f6351a821dd0f263391d83f2d22151ebec787c091797f100daa9d5928549069fccd8215dc07d88820f5a351d48ee150be6c5c49afdeb24baf9703b03c8c48c91f4fe8f4bfc1fbe262d96ccf86f7773591d3ea238de13293afefc62f906ce89e03661d733618d611b8a7a1782808d485cfc1d16e9f4380de2955dbe3db343900d36f9e1e57ceb6393627d7ed86fb85a3224a1c82a143a62298bd7251e3b66cc437c65cf777b78846c78f431191a0eb41ee2079e007343054095746c30cd5eb6871a6b26baef90402d310a2b9069177f290155b45ab85bb8965c0127faa5a8f2bf08baa7bedc7c797b673eb587592d3ac547de1f5041046a240e5ca149f322a6de2dab2c4a0db5856c218f7b82510d7f93faeb87275e1469e209874ee7c38c3baaef5be60627df7cd3728a5d7049caad54aa494f7c42e62ad6e37aafdf1676c8cf3f3e38aadbf02cd857bf12965c91d1791c9d741a43cae856265f8d6d753ba658f9f576b742a5716ed0a007066354e333fe29d0e824878ba6478fdc3eb8a896445d286cc91e14b4230c772c28dd20e7c089448a46d2fb613b0cb776147d94b84553f7d36b20fa6c0404e8b8bb63337577c988fd9ca279c0bd23629bb6dfdbc58fcf82d81ccc610909b847f248be9d52404f3d79496b0bc4e02ad76b0c348878e7797abb62fddd8bddd9e0ee04b9e7deb354fec9f3e656de5d01fdf9ee2d82e6c02516516247d8a107ea174dbe314c9525cf7643216c4d1f04acfdf9aad5928fde1962931f80cae9288b989c59f58f1533f1a46302911a30a4d59a456c55ae7ac74e94d919e5eff32799e5fd5c3e92d588b4aa3178a1dbb5773c15a45d5b4043aa69d66a7f074d3645c1a1256aa019ecaf513733b6472efca0fcb5458886a9ae2479b98f073111db9d849adebd15b873b85a6e007bf29aafd02eeac9fbcf5fad3fc7c763da66d2d414765a0ac34cb03850922f233b3c3eebcaba7c3e6c4a9c212ab637809d94925f89f100c084a9a79212d3fcb344ba324741c54a1eb5b73a7f067c4ef8447e5d7e9c9a3d0751153016f7035da30413036f7dce21106993c525b59a989b1e90e0246426f72d9ebf1ef374540deea891d72c90d493257f89c41bec60a7259ef76628aa0dd566d7a4c1906c315e9d44757106866392100530dd4d90ac5ff5f6596ab0aaac76be6f2b04362af6bbc5287ca7f511969ee4828f213a60e30076a2a468194bd8495f201a653863563b78da910a7ed10918115d8234d979ac263e16c41edd14440d9413a2ea97e58b6e84e4cb11ae0c2f52a9e9da2c69cd432f4d708292d772b938dbe5df5e0291c94cb79b3fb024584857a1505a76aa1ffc06fb336a9219a9372b8ee8d4f87da9948e3f5e1a19c761569e2073bb97ab83dd37efc0d2b149521ba0c5faa8d9722383f478ffe965019da6df09b314d137101ca0f1b3714b2406b0f419190852419ec616d3a5006d3369f0ac7ce4eb5092f63587c9fd3d280f935bcbab98b79846011edcedd04183ea
2356d0af-95ad-2914-be4d-cf8f922cd63c	01a2d60f-d17d-7480-9236-4c2d304d89d5	45bf3d85-4814-f69b-c120-ded4937208af	87c917b8-575d-4638-b5c2-ea72b95ee302	\N	\N	2027-01-02 11:01:30.989702+00	201	\\x011fc66052c64ebb8f499dd86f88626b66830f311cdd94b0a00e10b104e0d385b66ce78e0d2f180706170ca4b5461eaf46d87dc78c743b27bcb61eb7ba989f3053163857026de67f25bd1c69d88197a9e0eeac4734e22d3a1d6dedc85c13c58c104036d2a350eead22eac4abb0654ed051a39e315e66c68098124ab2d183ab82e564ecd9feb685948c598cedb15a24c4ce21f61b5873cf3405a27f19fe53a865063eefbebb9d3783b6c737119d9414333fea4f09b24b7d5a15ea91af3aee4a098874552535f2faf4efdf993df47adbdeb9e835df554e41ad9e5496a79b54583b8ff7cd2484b250088f20bf8a1b3133351c6520b1f7ee305afec7ddf323123b5410b436adc1fe4a624024e298c9c88172c34714ad2c053302fc88dac4dae6ec4ef0189f1007af1ccdaaf62a139b228ed97c1a015c43dc96550b9ce97ee98eb0d96f4ad1504a3e8c1c4bb66eb2f38a13bccfc3ecd4041e6f675c619f21eba5de2a2de78bb48f1fe9ce827738b1222b5964b5305e1c06fbf8971512bf24849ee68fb2c66ac103f8b636d5d5c19c7a3984a0ae20a26d6d68b87eca234ac16a7a9c822bc269da42d3ac4b3eccee1e8f98000950a4f13b0e09ff9dc5398e27fca4bfba8e589df87fa3bcbe24cff1a17538bd7ae33abc318bc9b5b6c74499d8301eccd46498cc3c24920269ebc2b93c4c51fb7a3fce1074280b182ddd06a3460908719d76afe1d5a317c90509d80bbd4505f6867fda27bf441c5c11e5170a8fb4719de5ccd9e5707bb667d2498d07792a917f021de4ff53862127a1dc05afdfed8365d9b79f4b29191ca4f8ce31cba71f8e785ea06e273ece92b702f1bcf66bd2773cb55e06e30269e39a9b8a6936564367cf96faae1f1842028b6d28f704e90819d394b3a07d932d29e1ee5bc87993b93f129b6564b200188adce70d6ea59852e83c1258d05e99ab786b6a40042d6857d147358548cbada10b2b8dec02ae146dc101fb884659a7547b07f6cc2ceffe53774fed4fccef3e3667a27e30bf1e3b25749bd1e7fd31a7d7c25dc9e572f5bf69b6ea759b7eec90c1dee8262bdc869cb4538bf16fceebef4db943c4c339eaad1e8125217c7b9f0f37bde22cdb85aa56566b6681ab149293cfeedb8deb7b231752420a3ca75f374314c2a6b3c16a0630d451d65cd8342567def0d5fa17e817586eb7aa488ba06b0a5840c4b66a0d67379b89d31122a6ff3877fe447cce6104193bbe0729fbf437c63157a36f200550e7ad2d154e1fd8179e7b16d1b39507e8432bfb5a91a919ed310ff0ccb680772ee203607069455a961924fc784d075975232ebf349bbc9ebdce6ffc0867af8a0b5606c10d731497e48d4da1c41ac8b7d6404c816e101935bd76a95ea4da12fa9446ed04ed8d8e170d0aed4a63fb301798fdbad155de7773cc5c7a35aea591d89c4fe19856caee55520c962d143daac3eb59b9a44c60a892ab0d06cf4329dd7edae6a2d349cc377227a19bd76fb7dfbbaf41554e289b7ebce48d7c176750fd4733663e8218faf922ee1611cedec42a98bb889fd50741f4fdc7cf86f0c8c145e9049faf5b2025cea8c9787ce277622bff7401d0c38f6c3e9acdc32bab4f6bb9e481a6a7621e231e5cdb1fa98d58b0d48234762395ff18e2a0ef4f64f6ac3eb051b4708d86e54e9bb6e289e929e699c64a585362423d20cedc43aa0ba41019a672ae36a2c2a59081820a0601075e04e4bb785834aeaf99d31a362ace7276f356c878607d3a399afe3f68427d452910637c41cfc01b5d1e4bf47476a72c40643921d0b5c6c139a4b514d4b5d967bf0d03edd11dbef8c7eba02dee5cc68f9d2fdc7e4767e0c1b7f3130d54df213f978c4f23693c8318dcbe5ac7f93ed3803ce093b8da62b1c4a6d4684d953280b334514a9fa40627b345bad9237c9ecfe44791f36afaf1d678c57b3fc9eb631d51251477f257c49cf5a61cf8387428fca1061e2b9b13429f660da57a208bf6c3baab7724341d86cd4084f7cdcfc23f3f023fba69ad1d51383efe50d0944890238c046e77a6d8ead33d63acad8509b6ab0ed0b0ead9c36e81886aa51b79428efa5e25ce28c72f0fb92acf0f80dc135681e3e3d417ad1fa012ae3742
6aec8078-df7c-7bbe-2879-39affe552daa	01a2d60f-d17d-7480-9236-4c2d304d89d5	ed73314a-f687-66d9-f1d7-cb0b2d51e56d	68b0675a-b252-4d16-8a5b-3c6d84e098a5	\N	\N	2027-01-02 11:01:31.007239+00	201	\\x011fc6605290f762e1fdadf04b832fa29db555ef44d91106c8c587f9f33cc91ed1960840e5d1bdbc070965ae348af444ea2fb2d546578304c8633f45466937e113e7d30f8e9678e104581db58cce2aa07842664193ed91d20fb8d3b2f4b53f76256bd7d461f3a70c0581a2c63dcd02e6c07c1785c4b89e0f1c2da128c7a7b9c67a266e9dbe273be9213b5827731c15dcdd037a14404b46a874fc0cce5d0533e6635a97c5d9a2d7fe30c705cdcd312aa918b545900f846c52f605962065886cac6ec2b0b821dbe82eb0fff8feb217035bd922bf1a028b1e947eb0b7dbd16b35872cc9d116e6b0e1e0639e2bf6417744228ac5e22e01b64c8728838924a2c764fce28747b1fd45ddea7ad47ce2d71c397d578be7e85b7a9880240c6dc236a53991e180b4af3f33e77cd9afb9cce6b107f1d7d3f8f93f81a479c2bdac7121e6a1fc76e4f43ab6e251b8fcc0c8a0b4ef98e8bfea8bdfa249287c17101bc08edaefb8390729e6bd88eace1d4cceb286c146c5c381ea3a559712d72854ddad55121aafd4236c2f3f35800c01e05e573e858c0195190a6c281aa6d0d191df1f975e1e4e2a5aef5a2e3f2e6404e45c26456bbde64c854fdb754e611809cb92a55d77dcbf2cd5a9ef93d2bfb1613929a8195671b67d95827088cabae6d7d5fcc6580c3c0984e64c0443123b95db129d112744fe33e75eb067c6a130830a5e1aa6f54643e1ede7031ffc401faa4ba9bdf21eb23870fd246f64f2ec7a783a27f289da1d9680de51930220f7a4c0445a43dbc7cdf4ee9bcac4d29025c25ed28be22d5994c63f98e040bb7167cfe94cce7317fb42d89c6943305a3ad0cc7bc5ebccb618df35ebb775f672689a6091e9024245c3f886152d1d409c02f46b1a4b62bd1d46d08943deba6f8da1ff6ac6377f861655a6ed7a0661b3f617c1d75feae642a649c9d9bbd7d4234fce622ac3022b5fb4ddfea7c1d6621901fd5b83db875551321c39a37919deb0a05d189adbffe97b6b763fbddb4376d39e6d76d3e478394c81cdd9af6eb2fb15ca36426022a891cf3c684807f4765cfd681d2e347cbdeb305a0c53ced68c10e2439fd534cb2012dcd95f782a1cf3b39eb45ff3ea5afc93b0ca23e398f8d356586812ce4d57cda0384a69c975ef41239e96bb20d5ab246c1d406ff74fca0889aef892a8899aa3be54c9f852f0de8f718700ae4c9b9815321f95ce12ae8b6b99b5f862c7eb1591242bcc4b17db1bbad96463d4c30cc9b3e0c42a2e46e31275364799d56a64fc7a65209e8bfcbb6c0b47a3b351a46ef36f5edf10a12d54cf5cebd7b3ddf55ea82644d096dab910cac2aaa9a9b6b89733d32a50bc7321af94a0d1dbd0b7bc4957df921ddf1d91f82d4653a789eec2c930f087da28cfa8ed154bf0a1aaefe23e90cc1f7882ced671f0a251c8945f9f81a43861fdd3ca0e6d2395812affa5fc3b0a065f798322c9023b3392e4c690cfa2ac2f7e973edb488da7ee62bdf374be2962d5383b92e52bc31a7bf2a4b80fd4f37a968d613cafae3fe0590a0280c70ea8110351525ddd5e63d878213c87ccff780c9b3c35a14eff21dfc91f38b8275570a7cae7851a8564ee74246c85073d3ba21ad29b0a967766bb6825bd6deab6b6a24192234f01a89c015c4d2f8799911dc42a53913c95483ddb1852c216824a1aa6f30b76a3c3f803ab04c1707643743de9b674f986d3ec31b57deb4ae561452dd248ef95c2c701341e9f012bcb1638c56ba69d9b7a79ca79686d4c5aae498e008614c4d7b11403e2a888e8f81f4f7ee1d64bcb9c8b5f0b8d9981be05a365bf
cef11017-3098-6a8a-fe11-19b94f9be30f	01a2d60f-d17d-7480-9236-4c2d304d89d5	ed73314a-f687-66d9-f1d7-cb0b2d51e56d	8f04bf88-efdc-4ca4-8b41-ff4dae34fa72	\N	\N	2027-01-02 11:01:31.020778+00	201	\\x011fc660528b7ef217484a46d27e9e040343f25af530d98534e9865d427bd4d1cd4e7846c3de51ba91d847decf8b3e3733258d1c25be8471002189ad2d358df7d18c1d45f423bd0aa5b417381143d2a84b5744000c85f40e5c83b615cac615e4f979b4db0fd458497efe614abd781a062bf281c8c43456e3b824c998740208d57affc59acd78c4bb778d9cd6b288d055e0238233dd8274f143fd3ddd752973c896c1ab38bb30d0e33d4d4386037d1f958ee965f1f5d6b5cb8ed3698c0d847b1c6f5f88246f3573345eb27a188e58b05653c0af966e37b56c06e5c560b20a9c2197fc03de6bbf9415ea35c3699812cc1d203a87c0ef5b1cfbde155478e9f7237abe835450fcf9db08957f772f9bcf28ec07661ba4ce447ac6cfa69e5784f21eb42fa7d8fc88b549a07dbd0bb700143fcd56993aeaaf43c16517819519ff69454171c9a1d9ed4296dce6bec799035fc3178e45f211b620e8f35e8360fc2d9ebea43f9233cd9e2070a0a060674683a506fdc16620fa5a8a30fdaa8f5f6ed9d290b2aa71ee85e44812632688a2f59acfeeab2e390f7f3e53d5956795c90868fa8ec4b2384e06f0d142187cc7e3465e04e0a70a87f93ad189093714e50ff85df0bfd00fef93cc0895e84f433288eeefed8c06739b5458d44ec393fd0c73066a997db832962d4b7ef8b93895c672c36ca5e03f9f6d2ee6723d110cc045f3dffd356b2d42410409f8b60f7138f649135237751819b97409d15010be0aa1807f84c42430db4181def98c10bbb4f0da245b8c266634a3275e94a3fc87a6648c0b51a68c99439517ced8f9ac613664ff840a4419d4655280a998fa1710f6e4e055af39ced1d303350fd5bb75c64c5b57ca47f29836570b0c22fd69b1eb2082cca0ef09c69fac0acad51213a7be249843dc11d37e53a39653f1892036b4bb383508eb5928923115aa49aafbdd219cb7128bdddc67fc966c2bd7c8cbe8397af24aeabb6afb9db1dc6bb1f8af0026548184182ef83e53783915ac3fcd95a3513fbd3b68cadeb40a2613cc6cf896c554c0f8ad41d9ce4aeff8b8e2102d55c5d0ec80c45c6335b53b8143d6963419d664236eceb00b5f71bf87e0cfb252fa03e0b9bbec1275d0f3baa82b2c374b3ea9e4d1b669ebc3e41be713bf6459641c24880110d10b42297970584f5150e5abb14f7369954d92347773e0197fe59e705c172114a9d519dc4158bec09558f475828bf0039ad347cf072d777c61b8aa24968e3dec66ec1227fc5e709f68517a1a2613072d87c6276de8da2389e441e4871b90e07282f0207f0ba6d77c37e8d3cb5c67a9e1305a0889d9e89bfe16a75620602c86a1a0d07b158a10c71d5ca7a090ee37a46080c86c030520fa53b6e71154a87f970453f09bbd9932a1fa2892148e6d5b7d74dfcae3be3109780a17b8ceed9bafd285f98d84ceb5816ba297af589ce07fe3b0d3a78cfdabdb091699598c507c2d3c436ce2e7361668defdc419b3599a597927ab8758e4841fec52a4999524d55e0940b31b7bcd395c10d4f70e6dedb7f49e0e55c9db2d7c1afc1925fb1c6dd61c4d0fcbe4c6a4222c11662d8cba654a65bb1732f0e0f2c22853b19f6fb65928fc5a89366a8f632a0b89dbad2f7434101af85f2f8954ffe6957906b6059c062b4032021c475ac7e90e8baa5939eeab19f6f0b14ac7df248bbaef3b9cf9c5dc7e08078415fc12bf584e2904fa3a558e5ca190a29bc0543b206c82bffeb5887bf0b3898f10e5c5d5d21b305bfb302b4f7d6f431a9410b7c532159f08a8c5d68679a7bd6933dc5c8d221624c14a68
c73ea233-f181-cb23-f277-d249a24fbd18	01a2d60f-d17d-7480-9236-4c2d304d89d5	58b86ec6-77cd-126b-704a-e8b5dbd1384e	e8e6ef4e-2840-419f-a46b-c35e73f02d13	\N	\N	2027-01-02 11:01:31.053387+00	201	\\x011fc66052e4080beb1a2fdfb775ffc6de1e61102b1b7e9c4185667e436227f534faeaf21dd383d13233683551431f518fed4f0260883c6987627303136b77d3d10d2082796d8538e6570f79c4c9933371fb133b9f8793cf527db5666bae92298905ce1c8cbbd22b531b3360aa5e229117e6cd48a39411ab93763ff8bac1561f8f0da43affc9670fd1c2c6647f42d73c8c463ae6bdaf5d089864ba420f2bef8f575b0051510076e10d6946abe387f4eb421b24bf973f2585813679efe206dff7e856688c58246fd4e1ca42355db34b9cdcd95b9be90decb74b559593311caeafed2d5554fd59341e6f9909ca8fac124cb07b6d6b6a33051e94d9c79e7c2d4f130552beb4c714dce6ee6f2c677a41ca6d1ff08a35c8a28eb2d79a4ae096c33948937b1b9b6f6d9162547c432ba113d8db8eac15cf0ab1b27a87b385d78975d5caf145dcc547c0143d769cad9787521a0e528ba2414d74e72ca7ba7265d72294c644d8c4048face0c920ee2d6d8ad30091a5b8381fda2a846d66a57ceea8f8294a3ee1ea5fdfe334c641491ae09da4e034cde19d981ab772a35158b7e0453ca54358a375fc9d6681cd705810ce9c833a363b5ab3157623840a51e634e297124413ff9d4f1af0f426ce4a7a3297887db31acf45ad19dd94c130d838fa94b5822f52721b48b285da87097df928e74a19863028e356da49752455cb5c7a4edbe4b20e60d4822a78db3764abf76f0ae636002030f4824ade238aeaa26b509e79233a74727b586baab92100dc034229d813f977521de6a596c9e24b3c05d3c3e82fd66db9781bb790e77686f8522ce37d296080a7b062ef65475ab8df7494ff40622804d02bf6b0d13d476cdb68233fc78d3c2a786209b76cb02b66bba70549806ddab0d4345b306f87f705ee5d5e32f56357c46c96d38aba3e640e0671309916bffe013bf87cc8568e3862ab77fed00365fb7a8afb1e4c282032e8b6bb414e767876e22f2c1aed0dbd6b71d75eab3dbfe134e83be273e8cb3746f8862c990bebbefc8357faede70e85464c177861a7ef1ab5d504aa9e1bc6500829c53a7c86bc41998b0dfdd737679b8333e9776d60d79128ff6eb2e54d47909e3d2b75d4939178b8ff6ee37366c5be3023c02a4a44de60b15cad9f264735c0c95ea1a3a9c4a626619d21e3330ef17538623fdde005e2b89f40f5fb46541baef29a1139ec1bbe7108d83e492bc02fe05a47c1808c1c4224350f4a04ae6cfdb7737bc32d8c908fdf5aa8bf4f4dcc617929489f2b38b4cbdb6295aeb4eb338c04b317d40d7c77ba6157194b19e22771c2f3d47a98a5eebc887c4e25a0afb678f586e60fdc170ac5a10f2f50d702cac06c0d83a1bc1deb530b2f14737d1c838fd08bccb5ffda9e92e049e7e7cbf3cb9a1b810c7cb6971ccfa7e398ea1108ce3b060bc0bcf326ec44abcd2aba48e165fb6637128c1ee111a831abea2fadc3f5a0a4a1fe356502c38017081f077387f4777200606b154d980f69d1166f826e2922dc8871af9e4780586cb50e5e4eef8a8dedd71a98da0d27a925e0da46fe5674e4904202efa4a6f9a686b409c76e46dc581074c5de167d1d637d8cf94cf1972c3e1eac5ff76ed874726ac112aa94b9ba7504f72424e5f02690be411e5e8ceb69d030dc1e23d45c6423351c187f7aeb21f0563761d0b59aaf8a6fe133beede36235728157b3be100929c3eb727f68340df8287610a73c57f1fb562c541fcf7b1b75bdf63c567c0d0030c8083896d7baeb2bad741129dbe4ab8c0f8b684b58ecbaa59306eb4c3fb38ffe0fd69c030570
e9c852fd-5376-9548-1f46-03d83d1572b8	01a2d60f-d17d-7480-9236-4c2d304d89d5	0fd332ff-0994-0fc3-d942-278b23a8f46f	402c2063-2a1d-49ca-a2f4-d03671f51a01	\N	\N	2027-01-02 11:01:32.97649+00	201	\\x011fc66052b39285e9114cef3ab63393c1fc35eed2a459223470c3c9a05fd04f1f843e9bd0d15caf9a60728c1051ab367cb2a871330e5eec7b79d22fe3187a2cf463d3c6bdc9ad92c9bae2856fc5ea609e9863e8adb75d02f2e052c3aee963f1c2a34696281cdf9019618213ed8c76bba8729b0f20a0a7a671f65ebf979123e4c24bbde854a32e4c7d02b3c8f921fdea28e11d23c5472498659c07e4d1cb7f2144ce6ec0e1702045a1c55d737b408b238b05a12f37b29358350ec5b98fedf0d83582f56174a61a040578b841bfb3de625f34b2d7530daae2ca8837f8210823a41ef431a6bdf95c9ece89966d8863cb9ea58899d177bb99dfe66595ecdbad7354070a54debe0ea221ecdcab1460d5c0ffad48cafe0ce0cbb9c1104ace58ac7934d7f1c1a15df2ab1c878c33056d83b61b36109fd2275a22857c70e825d4e1bc7b53b2412eefb27ca64e197aca70c187d578b2c64f92ec643402af80671c16714eeb3d1930103b41c3ba551776dc4d9ff4bbf759d42d656549d6141807320b2a40fdddd4070768cd53f94a805b2f181793ec3db8c46552cd2404e773361deae87571cc4b46e98bf66a77843f76a60f6a889ae735b5d2dd365ee4953577dfa562294646f23cb6522897687f9b31eac1b2567c896bae8a59af67d1f3545f303601fb508cd3def3b89cd89266be864b91de22a8a02bb6f499d866c13072965324c5b2a333f35cd8b3290f7e6ee7579833d389ee443cb358cc852367f074102e40ae71c1bb4f9441d636c21e734fc51111ff2d5d44bb0b7b995ad3adcded7346bb78d3cef3e224c13c6aa9c7ef785d6d5f4b682b416dc30cc4c10eb89a357925ed286c847945ddfdf1ce7ecf5b3b7c073d042c6cb28a203041f21aea6f0c40fbe52ffac9bdb77a9f9ba2d3c8e7f2dce3ea804d0fb1e46dcd23e256ed7e9b4360db1312a7bc4e99225f62e7a22e41de96577be25808de56bc67667c1adeb340645e941bf159cfe46f1aa1e6a2bb4eab9adf6167142045bf0bd2078a1438765f0d8d4bd196cb5cf9c889557925b061281fa16a8f6a98f32b80b51033225a3079f3d2e64d941b71a0df917e34bb5780dd2c6a9d851a6a706833986933763d9580e41427ea421b9ca8416eee2f316ce704dc312d82ad2faf6a8d38a00e572c209dae03939d3c52d3f6a5dcbce84b0d45cdc83be049c29f186d49f2410350946b67bd45bad313977d0304ade9f2f973843e6e4ec6f8fea965d73506d8939680e3eabf716430ef5b6739af70acd9d5c7f690e0ff39c15f6d038719f8c32b0fddd53fcd05e172cbb2e8143d2c14b53f66e784054ff12f37326a9a991aad6f26820bbae574d6e6f495dcd240e5bf657b5b31b87e8f875af6c310c11aa015eece895a497ea3752c801f58b64a6d6f298eeaf650f79ae5798c83858ca5cf4e155875025b889074aa80800b9b61148d9490744cd2234c02b6def5d4c136ecd243ffcccfd3f0bf1c5c23b7df1901f3b169b21ed5717a7ec7a06adbedb2cfd75f5163830f9c0db04899319030bb8526f76e23623a87518f32691842ae14d87589605bf683bacc18cb06e98656fb268f5c4aabe80bb9f31ca4c32ae312b0f239885350d22ab30dfe88fbbfdf6f88f4aaabddcc2ef31896797f90e7173a81eb96611c665d39dda07df4c0463719b9d3a0bec9a1674a7e479def7cdb44cf9c4c3769e450f5b7e616f005188789e5353d43a2c645f456ec32a4d69c4ce6530f2a2602cee6430b4a53c10168c8a609fc86fbdca04b6c7a56e0f6d281dbd8d9e377dfc17fbbb3022ea0d9bed4b4c387e0db19b1087eac5c89e324892b0664520a18c06f2101a7958b0d3466ca3cef5a1428a71d9d9b27a056f445bf98aee8efdc139737b312481c57ec031feac9fed526f5475b524c3f43183441657a79893b6439ea854a5514695ae45688552819f386a031916fe29ec50a59b700f61545e5879167ee67b60ac8af1216cfe40ec8a37d540d51084d41de710eb5b9d0e6f1bf8201af12d1ea96ea94a687825f4f717a4e681c2a2d448f53cabda4ea0452018e2a6b3e4882dc67a6330ababae36142214e43f2c951a60ed6fc044183a029593a75ca522dac9c7cfca3c9cdf829c17655a9223ce4258de15f0837bf4de05ba522afec112b8dac238993dda454b21dfd415bc309d4acb5652b1223002a7670caa77b4bc52c25594566aa72481214b5a0fcd7ff05b44ee03a6f547a27a8fc470fd3145cc9cd82723225e0432a4b563ff524885842383c36fe35
91e9046f-9fd8-5ddd-73dd-f3235a3dc931	01a2d60f-d17d-7480-9236-4c2d304d89d5	098080da-f202-d983-d850-d8b90bb0ae2a	26aefb4f-2572-49ab-9bc1-ea7ec65f8926	\N	\N	2027-01-02 11:01:31.032963+00	200	\\x011fc66052417a679e0bda9664388bd74bbdb5c1788c01c4f58db37c6a4510ab524583452a4fb2d403d3eb5d6ffed82e52a5867a710b9c2cbd2c1e46ede2c2a934794af7b921dce5ce5c6cc9e4926b686b59502c2aa452eee2057f5ac0a6616b7966ad7383a98133916b93ab86a37a2bf8596e88d144010cf6a63727c397a31cc021747b8056348b175dbb626f5273ca9955665d275284be708e50fc61cf449b083bb24ade280a972b3701018f8c2dec4d7aed2a9df209af4fe552bb23b67617e7f704853cc4c468b41ee6a14b4fc6708e288cf8f8ec10a56101f5e2542691ada2981943cd16942aa3a5d378d8a569ea155a99e482b0e499578a3e267f4e385ffccea22d90e403a5d28fa696dc671ad74891fbc62df7aacf3cb4c7fdba4aa01f98dbf0a84f0a5b2afa6b851a5328cf76bb6d72c3b047d4f6c04023f0472f119003d86e790d0470025e58807968197972a883f0d76334746a040a90bdf18fc96e08b0748682fb0fa0dd1d5cff00d568f3cc739d53509f13c5639e5c1d15c6543cd9473e1b3998cf72e0adbbd46a22cca91aba1bf08b701b7a2e68a0192d8956353f363907463fd259f9bd0178d6c28ef4625454ea9be0f5796a9a6e6a4c52ea4eb43570a6c56bf4380ea8d866c0901fdba70bc0244c5209c7a423937b12a2a5f2c9844613fc673ae144c857911b395ea022b0485a6ccb4502a71fb2d11107314209776afd84a466d23de7c1ea6001d4a7f9d34804caa123115e994f4a46917d97f2003237d029fcf2b4db2cbba08d2047f75510d58cf5ec1f9b198c212f69207254beff12ee783dd7b4996d7e3d8703f9a3cddffdcae8b18e67644785e7cd455255da3af25e3765ae5df04f52bb5702d5bf2f8129541fd2184caece777bf3e7b034208826c29fe499231523b1ded94bdd301feb47a100988741cd86cc6e84fb4de51ada068554ab14b163467d406d37c6387794714d2765171d822c70dcc3dad7da949b7f24c87a1f1bb7a9abd522905108ebe339a4e1cb0d3d9096c859b36020e0f0f5284bc4f4713d06a6127e8ec53e48fe45e424616fb8000fbb16827de73fe4a04c213af0bc1a90d53c0bc4699b13fcc3e21604b78ab8888f991ea682682a5487dc7757cbddcecffebb4b974406cb34685d44c852e32fa6785f5e868b2ce1db681786074c68cba812ffba59721bbbda760d824be36205635741ee59bdd362a24112cd0382e6f328353e3e7312b0f5ed58fe2bcfa550822101cd50d372582fc9c2f706fba2774563f8900fdf8a9c82144ebc08092caf940ccaebc51b0430eaa4634fe597b6471743628c6a45947f88c962a6058fe2922a1dd3318cfc19610f7bdebdd9bf67c03cdc6a9da7c4dd2e88150e01da0ea881fdf2d1d50321307c7b2d200467213490c55b3b9a48fc449aee10afe836723b28aec317c36ed448df65decd07992760087758fdec684f8b458be68c4c6ac871aefc27642d269a94bf2354e987b0772cb3fe3a95a81dfe6f041677ad40fa98400c77a0ca549b8afa31a9e88783146ca900bb6b6abed56e508247488dfa69d51791fc52527ae1c7186e882325a3e489f86140a08305625f6f0e0c0b777b245ab003bc3d520d37b14f86bc13a7d653103e76ef8fef2804e94e120e67d686777fc7840125033f15b4a24e896eef3eca0ac1c8ee191a67e226
31fb12b2-d20a-d494-a2ba-6b083b496dfc	01a2d60f-d17d-7480-9236-4c2d304d89d5	db582662-08e1-a720-3b04-18aa974f34a9	8c3ddf0d-f3d1-4d68-b273-59d74fe514a6	01a2d60f-d2c6-7434-8060-5c91753fba22	2027-01-02 11:01:38.557+00	2027-01-02 11:01:31.566101+00	\N	\N
72252824-fcef-64eb-1843-ec229423e63b	01a2d60f-d17d-7480-9236-4c2d304d89d5	e53d4d34-4eb6-d349-9c07-0bd97378e04c	d289d2f6-b53b-4ba2-8087-e1186c1dba2d	01a2d60f-d2d8-7040-b03d-98677146bad9	2027-01-02 11:01:39.117+00	2027-01-02 11:01:32.110696+00	\N	\N
11bb9e95-da8e-0cba-84af-79049e48e71a	01a2d60f-d17d-7480-9236-4c2d304d89d5	a718fc10-29f5-fd89-2534-fd0ec0c657e8	f3c0904f-56ca-4fa2-93fe-9c1c762e8f15	01a2d60f-d9c6-71e1-96db-965366c8e7e2	2027-01-02 11:01:39.742+00	2027-01-02 11:01:32.733548+00	\N	\N
f6600a18-4a37-1f5a-d198-2ed0b3208a30	01a2d60f-d17d-7480-9236-4c2d304d89d5	db67951f-59cb-17a2-1a32-4cc1799b529c	5919ea03-0740-4bbc-b2a2-c073540f67d8	\N	\N	2027-01-02 11:01:32.832507+00	201	\\x011fc66052799fe612e3fb1b161dfcb5c9902442415778d34039dab72db6ec507e9c1bc4c3cfea6118651e4dae709243962f27f050dc1acdae9f87d2b41ea49f28b826e273ed63fd4f992c50997aae372c3236baae381c65bb984dfe41bf6c8e53ad297f27825498d2eddd8e1f57022758ef162de90e20d58c94c833a84fdb5cb2a3506bb6ddc8ef48f00a80fa1c314e327ce2e5bb46237f158f785189c6bc09c6431ad690ff036e5ead2aea1693eca8e846cfafe5a6133cd6939fdd67bf7d4ca65950718c5ceb8534fd3d88792afa3efa8c406f0116f87a366f55966767198005481cab42e7995ed7c68fe9778a807784c11d1a0df0375d0e786b7654573644fb5b93d67a25073f67b67fd45f0f0536b4a6f8b6f136eea26d634118ee3c2d28760a5747060cf7e7fde9175bf5f6781cd249d8337512defdeed427f0af671413c3e361ca4efca5ad58adeb19595eb530575e73a79b60762f00c20e2052613c33bff2f67c7880d9fc7d409f62ba7f3ed52aff91de7a0ac2d277433d78b78ea3f8689d704637c9da2a77db3ce338e57c566a6f70d3846d58ff4e0f03e2fbd2c88c4b2306d9d7499e5a0a372e7c7cd2c1309a05ba7258bf27f6f789e64764936e62e874a5bcc66f44f2db70cb303c0c15e8e740d314a3beb4de8614ed24c88c2d6e758a0b4828b89d0c2f271620d67869a7ad9a40fbff85de177ffa420eabe0348badff18876c208c42eaa18c21f0a16d2188c28a34d82943d815504001fd5efb1bd56cdcb97b3bd874c82e468946ca3994bf67c41ae79b4d7db0774f390ccdf11e309116c76bad273ec91206f8d241c64698b5075c039a80f0a847f1d56b91d3738214ce826d4bdbf57e7d88ef794eb0fd8e577c108aa24e481dae33e7d8346430952ec4d45d899b53633c3ce17be5179faab62114e8630259198f9aa429b24c1a808ebe4a445ef0d0ec3232733c68c92ebfe75d165ebae5b76030f1f5c639f7ae2626467d7faf2e57ee29df97728385bd16e4481aa4b78f6c85a72bd23d4e0e9dd054f7ef3cf835d885fb34c5fda53d1380c9725a2140eb15ec76b901cea14f08cbef560435f22add315c24911ad752e283fff01cc6a460f1220a70ada37f234813158078afd316a5876821ff1ab560af3dd754a499b0afec59272deb02eeb675e3ade851cf13483e79edafbf6200d796c131cd9c8ec97fc1d8849273b55025894074358b99ab64cd9e031a3d319c02429bf7575adeac6929b50bda75afd2a038ed9d97c22f8b3800e1b93b51c2bb00dd7d4702aaa4020f386366135b6c0969afe6ef056d7269f2a873635267433818a81db9b36ef9ee6bbfc37e0d638d21679d7d0ab6feaac981365336eb886021087df8515f28e54f0dfa6ea1becf146bda9ddddd4807cc47328c9fd7a326617885360455320b8c1e0b3a30cd2f7108782c6bc22ff98e2a20a0cab69ab6c8d4a1d03928792a764ba61d873600864f9f36d03103f34e1c23acffe1253a082081f8eed54f037c2adff1096f65d11fd1523c403c556adc889357d97d8424c39e25c977515ba600fc65f1fc8bb54f8f0b7e60702a598bd14a29e10472f3603d7d90d45bd53564561645646bd72e244e4a909d48c0d8103f96ef397c11b660c0714339d261329e46daf614c18f4396960cf4cde4f31f5731deb7f24f26f60128bf80569fae595f607ae5aaec98dc5d74c9c98480897c
1b3cbdb7-216e-c20d-4c65-3dd26f94de23	01a2d60f-d17d-7480-9236-4c2d304d89d5	f5658dc5-221d-8501-b0c4-d6cc32537a89	64d6ff2e-ba09-4caa-800a-72417b99fbbc	\N	\N	2027-01-02 11:01:32.855306+00	201	\\x011fc660523a3ef9818add511321cc39efe26db2587b3b69b353b41cb0c544dce14185d672810252a1e2b5eb644b2d12c37483f744c36da111bcf2102cc697e7e76592c2b4459007506c62dade95143dcc2d4fd6edcc4a94aa26cc1dd15dc4c5e9766a0a357e71c4ea81293cba8ade302f60b927a2a0fa2f01eb4502673d96b906d5c5d8cec161490a3d02eba68e34012b18aa71257f18f5fefe5b833597b81fff2d1f849b844985e2075179fd6d22bd9537307ac9be6e14396ab8a7a3c08e317b73f7612655a8238093b032940c223de0c2964c1482ce422d06c073b6e0591e2795c681fe29744705ad928448957af6bf23c49e81f7f3662298069ef1e233612d901a693d89391af41f39630b0d1969b11b9166774750a1598eb15516dd76d7a5b148ab9f25c233b5ac9514336925f12a5567073740713e3e281f92c6cad27812e9baf14d9dd98b5731488e7380e01de125a04333323f7853ed7c0e723db91f8c661206802ef14a8f5dd0a8b7f77527c66c1a1690a3b1d77e590e178a01302b43eae32df3be7c06f05d4b634f9b2d586d9b8bdc1c6c07f4bf5fd77c86e194b394c0d21fb49915ac7c1c88036190b12699c90d1c268be4d1b9f82af1f926059c31a028bc6906c87462dc53b52e98762af91dea25d8c8a26a693ac03cecae280b71a940ee101537f4d47fe018456907635199aa330703288102bb7c0bca559eaf3fa90885dc35da729dfe933168a2dcaa9a525ef5be4e3ecc463ca0b677533f88d8f35437644b6318d3709bc8f51277d1a09ef0d68d23c52310f60aacdbd9c6baea6e6d6a0516d4fe695128849b43cf25f33a1457f9194cd2f1c065dbd5e09f7c0d5932d4e62f14bf08120f09bf75e33bcf258d0ebfa1b4da9ab57ef9648546c4bebf4692dbd5fd964defdc683a78d51040a4594a3858bd1e2dfe0ea5817013831c553e467e3100d318e72e87efef6deb7a9e149451f97967c8ddaf08d8c7c7bb1d1060fc339f5d98579356ef38cd9a49faff405cdf625cb716f6a972ea0bddc38ae57a5825e9f06a167936c9e28bf5a2d1368e362ee9304d751390f2f58f7c65aa6b90278a22bba8c1ab38b9c5bfa233df9cf3fd0e14dc80983e3702d6c9b42c90cd96accd96a39a42285ff09a68210e61ffde8d2cf81ba28123b21e631d76a510ee999b63f40d7d4207b4a154474b8fccca8900b9dab86c0b1c1542fdf9793a1baca61ddfe3c0ae284116cbcf43ef82bbfdb04ef63bc4d644cc2f74d2499e28128fed8c8108e0588c93dcdb67617e5e0ca0907f300b2ba22bc355b78f55a3de492fd5890f12a1a000901b03785f3b1f750129a694a847a60bc438c14304c9fcb49f183463f4fa3bec8f80baec4a3beaedb641077e8ef648bfd387cb66d73e50537737c8e3e97dc484e29ec2dda02ac45ff8bb3830ea89be19e4ce99f6e4647a30178326c852ae2dca15dbbee161201184d95cd9292cda9212a418d026806b5a6183c61ae053497e9c027bbd8146238f414e893ca1d6ebc3af488a23eb0c5c285c8daaccdaf9ed10f001ec1566b9c1a7542e7e399e00928ea7c1948ba44b0b69b12e2a357b06ae2ee18f3a9ede7a92039e56e502b3b8a417139fb125431783b2554ed965f70d5277811ff0cb35e3dd3186802f21f651ffdc7a65bbcb97dfd3b62d14a749cf70af8e7bd62eadc7c202a5c3c9f883e63e31467127baeabf3bd7f18a02e57a95bdd707d03ea7fe3ee4259da59f04e218e72fa098071efb2a00294b5ddf0d9ad163033f048e95ed604ebe2aaadb3834481f40d74dcbcd7462791f64189aa5617e40987cbbaa8e0762484d6de1c87f1edd0371ae72690ea08891e5726fc5a22142c2aaa2bee145368e1ccb8f0f6b8ff8add91f9b5f956e7f2421e786d978990df783595e09a6ad1ef39ef934ff5dea05e24790bd5a39f41afb827310cafed9a4e16f187a1a7c41ce446700d96ef4aa24891ebfdd3e355a8a123283cebb3a38e459ea4721137a8757ddceb3c3d4a4ecf0d6277b96158f5d84dcf172d9968ef460306dbeae473456ec9cac3db8d8401a9bd7b88139f19daa54aa19abafd28afdb9b5741972867e985a1e9de78f54e6dd2837ad144de34cc61a3dbe33f5f8cc257fb9bfde78ae7e666cdc4322fd326ca9b6259bde14f892eccdd37438a88ac7e286e37e1e7c576215921de5cc0983c9d9ac6d18712abc31db59058e54c4194b4baa12da58e9b559667b4af777836c5ebf1dbd754efdab99820fab45c86b51592d71fb4e5d6caaf2209e946290fdb96e94bf056432ccbef7bc7d4279fbc07f3b34a602ba794bed299301c447425efdcc9750c7199ea5670a4409a30d315e67a5
eb8281aa-9561-f3ba-69d2-0bbc5c3e7102	01a2d60f-d17d-7480-9236-4c2d304d89d5	0fd332ff-0994-0fc3-d942-278b23a8f46f	99c80cb3-a7ea-488b-a5cd-52039609f8cc	\N	\N	2027-01-02 11:01:32.868281+00	201	\\x011fc66052935e51f03a83aad33fb07d26b4582afd425da9b43fe3417c65ba39ecefd86dc352edd4df7d84a2c1f7af58cbea7bb1b4ef5f36eaaf2d08601d278e9daf8b60e019f507c8cea5d799bce54e5af8ae85da37eac590d731a6de7f8871b3a1a6a2d986cb49c8112ef833006d0c3f4ce04010d2c8ae1154435f9c7cae8629dc2836521dc7168de7ee6ec267af7cbb5dca7561f31739cfd407f10a25302c47a648a0f691de7030580f5018afb147acd7be9c56e44d41767c50a1324a6ea3658b400828000c2a6b5b07c71ed7b9a29d842043a9fda8b0cb1e883c1b8ef247759177f92df3143f53d4d88f52ce52b769480a0efacd3afe37af64a624d00ba0c3942020d696ef5d76b3e9986583461bcc1653dd1f76bb4b137ff4c47bb6f7dae79314f0ff493252db8137f933807e65dbb3ce37e189db7ad1f13c02cbadb837edd7fb6c7c7ea937be7f00eee8e5fa62237d7bd3479d7a4762849d3203f8c5810bdecdbfa73141fdefdefcf99d2ae18a88eba46c0c0d373410c6567cdc474f6044b128d1c34c3ef8c3012b59cb8465438965b0bfcae2c97215eb084326ef5e8f24e6747bfa49b21e93a98d4837ba79a7690cef5615c2c472d53ed45857c105dd0f2779e2d6cc165ff2e2a2b5108e661af93c487e25f184daa11d6cf0734ac3d6726edb5bd4011760dbe40cb4aeb163a9becc9f499f2a1f2166fd450f5d921d977837958c4d6cf016359235cc937f57291a1ed410f3897eb00d78af29d9d7dd83fbe54bcb9da2064d9530b6723219e6be19b631c1b4ffd2c26236df2eaaeb02de2fcb5b7453897707d7bf4821aec11ae8972fc901ac19db64ea5fd7e9057026b4ec74d178c26313f83512cbe7ee56c3a8d71a3c8f432c2a8ab20e39e97158623edc8ec1049c6203fb7976f527147bfd46a37541a70523297e2c607e042d0fbc3f53b2f32290924a7a26be749a13d8fc77b058a10497ae6b3020cb2ba41de0ad816da82175b153a97c8735cb89119313c1b0ce5098b97d5ebcfe20563c5b4c57420478ec444eb030b1d1995297477ca822233891bbb9a9e397df2386b18cb070b41d930c81b5d5f02d4b96cf50ae55063484e1be742792e24261b1f1b106e22ed4f220a0c676983eaaacb9e8097f83304958ff8eb6600bf66a3e9b41b3ad31f06dc97ee4faac0791608be4a33afe7b561477f2bbd24d461c8e7445bdbb550e23df2a315289459b4305d64da13a2307dd62de2ba23058affbf5259335b5684c9d0bdd036d19c5c0e41fc258580d5b16f730075878b5ebf4a3124c7cc82442bc21dc44610bedef7212d16805384b15cdda9bc43985b075398f8d29b3f33d84d1b9972c59636c730e278812e514e6d0eb8dfbf4bfa68812a3cf8f4b1e3c1accd5c7207922773ada3f837b3e84324b0d62ddeb7d61642bc03b6342e0c7515f79cdf968967e9b69fb7183bf3a02adba118a4c5c7f33003b2ed2e0f72f5c16906812047d2889d07a92fddf0e8853b4064643bc6d6e0e404414eb6d9bd7fbdc667ff5ec738d089a63a480b330d9e22d1fba29398db4e677b218558a29f5a7a6c71784b533b55ab8c32bf32fe729a748945b235e8a77b232c7422a945a211bf7d3b324f7c2e043e9e7fcec4a798c5266b898e9cf1e076165ebacd3c280364dbf90fbd40e20e2fd26c740700c0964c56b6b4d2164568592ea940679321e873572d54d9bec00a232ae49e01f46eb9e0c4ed2a421c07b1f9480392d502011f79a3177f056e2a1efe17e10be7916b325e45e059aa6b79eb14880a3213f2c124205172acf807e050321c0da643cb9090677bc4ba6657fafc1914fc0dc5acbf8959788481b52a225c08c8edf03e15e56a8a3fe02481e622c2b15e9c7e5e53ef856673818c38d95bb14d1b4ee8443b77ee103030b0a10b1c5a821fa5f8968526389aa7d0394ae543cbbc8d37bf5333a277617b1c6e3e7ccf945faaa42042532583b0844ad050cefc04ebd83dc251ab3c1e459a9ef511e18078060fb52d4e78b9943a1a46aa13276e91d51d485e926a676966c8d21db160047d08db63288f14fa593dcb3aef4f05a728aeddde012c17ad4cb2038af03c926bce4404f1bda7e6fd23c3ef9f11cda2d68b8b0cfa965180662017707cd9f0d349dafee8f57d58c1f313cb51edfe1f36c96932a45f23459961f22ae36de2d3b9a1b37a04df1772826ba3e3ee077c6f57637415a57f1573134fc608288bc0bdc45111f2647a54966b5e70883f66decafef49ef779d85db5093613f9af5
aa485c6f-97ac-4966-3770-fef2bfa3954a	01a2d60f-d17d-7480-9236-4c2d304d89d5	d8413704-2214-5e29-fe23-8a629333cb02	5b441c6c-98b1-46db-a390-975924ff3562	\N	\N	2027-01-02 11:01:33.165253+00	201	\\x011fc66052ab298db20444e6c9a5434f62c3a085bbe160d45901bd07755c86a541f98c18bedb202207219d92774808b2c62e074d66dfc8140c05814c56b9150c71f9c4d98eabf4b352634c52a4e2b770154e054933484b65577bb17ac481d0323e06c78eefb9aecb5563d7786b12858a31b38f5607110525c3cb57b4432c0ce82dd929a15e83692b1107f3387611aaf99833126961da835df53d2b1edf4813c106495d362871bfd3ced07edc7ab4204bbdc365d463423716b419a5d4c45e7833018b57cc317f5988c2d8ca34b28e65cace045be2a8d6f302c14ad56e42b93d881910acc203694eff181af23f442e60f465f01dcec48d6efbb2ceba6da3c48fdb5c072a2ef0557be2b1769532f803dd00181296d5dafd44a96fb88b70f0c4cfdd19e51d2c29a123996526e8b2ca63700791e9c90d3e2b3f6362d86b9267172c1d30286a321c6201a018f46467bef9f7a7dfcbb1f7e5b9d918a365b7935b116e6465acfc34e1354cab8112105bbe744acc415fc65626d3041a904a77f71734fea8d2d49538306125d31a6dc42ff1cb1b1818e66b70f9b14bede69a42aa6f99e22fe4f9903782ce3759a2656c0602e9e985c3eef3001a4d3a8b9729ff5a603d95657622eb4243d6580fd63f91b030a99fe332ccbeade771c903340bce8e2f98d29475f58f4c94aad19511c8c534398c95b40a983ab2805812a8b04ebfb653f0013e8fbae960c1f3de891b8b29e332ea68fc99e2eb5855f683037d607c35335a28e83834267e6492f60b7475150667276f9dd358fb6d4878b1992c7afe61c1bd6f4e91d25ebc8f796727194bce1224ee5786d4f8eed03025c0ba96f09bfab1dc563ea79d0530f925ec7d33a4d7b8eac93c0d265b2f8b9db275f5bdf2ff5017f9ee81405e1b9c55ef5d7fea061ebefdc984b61460fa1e7d0cd510e277cf546535e961a17ae4c175e82ba1ad8bd3a192c6d0bf856ae3b8056db23922b4638a57e3de22efd1cb6d8836cd4f4508a7e0489a95c815c2109dd6373790b20473679c0759f328d29af360148bf4e9081b496d010ea8d3012b8382fd2707a22a014675554956d6f46373004743b2a6a27538c2707a8b249a6f0598d185077db9918601747a531c1c1f2ba008517260
c6fa93ee-3817-1871-76e1-ffb30045ca78	01a2d60f-d17d-7480-9236-4c2d304d89d5	1a938a49-a51d-f924-dc05-8e5a89d969bf	316108cb-65ff-4189-919f-ef390660ea08	\N	\N	2027-01-02 11:01:32.987119+00	200	\\x011fc660528027a7599b11f58a50946fc6459b5dd538e77f6c026341a42eaaa5a55e38a73af22d0db90374918f49c758b4c774d2be15e7d00199020b167b5307767883839132bbe1b04b59a24e4875513a7fa69935ec6adf54ee72be97d4363c6f428f2fa96503300ed35f490148c41dbf7ba457916e0a4e49eca5fa3227f4908901f66639488605f9c9b0103253c7b1b60765a6ef93ee86cedd52386773e112c83ed461cb35669c5615080159a1be76cee96f27a691326dc3b8b7f40d9ff105af1725edcfa1cbef8ce4117cd64ac17c8fd208535327ad2e5831a5fa84d83cd8def608fe0ac157ad879f75ec22ff6fa1f7abf661d5ca39581e67b4624104760e6e78e2e3c7d685612acebfc83e9b41a6ea96f9b9d29f18b2e7c7a3e7b1358909a94bc8197f0255849d53031d0e1f528a1a37e724d83c44240dd350c156ee6ce86a12560cd9039dff1766acf7c13aff9dcb344a31d92c203c61f7840cfb8f4ddc7f9bf21403e709c55ab54518ea3005447e79221135a08c2b614c91041752339edb62c3f214e0d4beff5d7e6f56873e5f9104ab7379a5f4f705b2a40dd6a903fd30291cee312023571fb9effc58e629eeb430f96b3ba7699514cbc174482c5dd68141ac884c6439a566a270230177e7153599e5dd6b84bc510db1b0c7965cb1e6bad9498b4fe6d04fe6dc2363fdac615cb2d74e20a5190a185d278f1abb7aa6e79fc0f00e78c5c36d346e8709674cfa3130d9f6a89231d449c269b38152fafbf2f79165a67e4f8e3f254cf8d82fc06cce6c456e53424528e60db16373fdf0904d59ae059f7f8b2baea302e44394b807d735576ede982eae972c55abdefa0dd901b6b94b016927381d396fbf9fbb516070cbd9ffb431b1c622dab2ab58b0ee9ed9b922daa33017f798c3b63aed5bdbbd2c2bb145f9fed36e30d0075f9aac8a2ab20b3ccd694ac3b13b790886e7418e2e7db399cabe95a66aa84b3b8d47bdefe0df46d71f891fea6193515ca2bfb7476c6455b8774888ffe8e906dae8bffb6ba7a3fb22045083f585eb47d50ea0a4b45859896a176e9a6f206b3876baf447fb71f111a777d9caa58e4af2b4d24eb779ff18f0cbfb5a02efa2eced486a4d5f249d4167915f896cd14562240884452417e7d5daec2ecaa4a2860e4013594a7618b301e5fcf0f6224145772c075ea162211c05a10ed52b9cb9bfa0893f53b9f131714aecbf39f6386cc4f308355321d0673cdd6d7d299a93d7af6ba6fd2967092dd093abb62681658aa24c3bc56a16cf0d4839a9619fc8cf13b247785816de02b262511a4f39173cbbb3a8982be105d1f89a32b18f20c10d3be62d23a6a030377e0711a935c5164ec32a95dd5368da66db0d46c357e5323df34cde7cae1c46931613e397014fa01894232a8d20102ed4059be74caab8d5923709f32b24291b649bb9991446a9599a64da7b4df9f20a955e5b1bbe691dafd3c167dcbb08039a98a2445ce59be04f5947d4c33647a6fabbcc9578abbba05e8533632532d3f6820dcef4761ef47c723bf5443aec024e5b984e874a80132caabb410b8d6fe5dbce6341aca073fd285d827569ea93d66489ad5dc72a375acfc0df44c2484ea716ab7adf18b31601af93548491f25565d5fd93af2795a22bc043144cefca0ff719426545ec29938756b6e577d1a1887af3206105274ac3ea9756a94b7af5bcb008175040e0daa5785c7686
7b5477fd-c253-7e91-04f1-20435bd6487c	01a2d60f-d17d-7480-9236-4c2d304d89d5	45bf3d85-4814-f69b-c120-ded4937208af	ecffa12b-a214-4289-b919-a850f0c30775	\N	\N	2027-01-02 11:01:33.051369+00	201	\\x011fc66052c97b57ea66c2fbe0c4b803e1e37f29afeb0dd4fcc20801c002df8e7d21c19b5c3338bd7b0302e5a872de822a0f1d75cc857e45cfc70cd27258764ec5acf8c3986bebf2fe4fd9e92f34a37eca823741d4f778eedf885495389b48ae414c8c4ba583f90020d6f01ed98c40df3954d14b95ecafee2cad619d42f9b59fa69c68e0a6773da8a718673788e9cd229bff0aef337a68bf4f20bf3d6ddbf27cff15757c4f239b6166da79244c5d00fac7e56d95d3a1a6bb04977b2bbc1c3c4aced248cc6c573c03383e5dd7b3f057d1bc3fac33c00bd6cd45f8f46e256bcf5b678012e931a433dd1d863ea8bb3724d452a92f484f7e05cb96f037412a48a3882c2c6aea84c8391cb38c4ab3458c36e8596b59e3512e17ba4e25086ddd6091c5d998574843b89960b8f26852b39e288a2feb3550f4bed78e69ba67f9b2fea315a21a6b184de89f19dcba59aee78c553ab15fada1cc006b998caad1955cef533761c38476ebbd3a4fd1ac4887b2dd64dc56c2ae18f55c7e03d82c79fd86ec065682d400673487a13e22703a81904b98b4ceafbe81e0a7a42c1b6d4b8bfb0730a6bd41eae9a2b289ee6d643e90b007e4f830639af08dc38ed5dd91cb640fb27adafdbba8345e7f299e5f7a69948572bb6f2c595be96ccab8e20627162a538316eb888b6ba641bbd1221dcbc26f8cf1c56f7c4a0b8ac26355185f7cc00f945a9430f864f6143e2da3d7a3da22a8155e12e251284f30be6ae3a0f2f3f3c64aeb6933c3d86599c9a57c9b242e001874e6430825d19be87f5769a268584e132a871e7935c677fdce0e4d7bc1ebe69cd437ddf37439f487cdbcb55cbbf85c97ba3b416df8a5473fc56e77b8fe8892f7fdde8dbbf351f70a4b4e21ea28c0e88ea69a78fcf0c9816dc79ef2dba643a2180ecab8c29bac6508084cd5471007c7bdfdcbd9d4b98f1e826d729d31bf634c09578606af9a236d475aa6fb7e1ca22914668ad696355d63d32a53222df9c69a8a34f1ebd9627b666919ab71cc899ebcb2b3f96e3380944ab65ebf32d196d24d44c99cff2a5d33fa47596d791fcb9565d63f27876c40597ae873210bfdff4eb9c645ee694406c79238d8889dd7ecfb42edafa323794002f5c31af13734a0b0252b0dd769206ca3b875e491110618dee24acef52aad19c9cd96b0bfa211adf1a0335e5baac5f5dc3062db809a3951e8a859f8c93c42d6f4f15e44639ec5b99214b16e4f6c5678fd8d63ccb695deabf5fe2bc4ec97cdfe14709e0187f38752496b9b158e34451a41b5a164af78340664bae1579b4a4949cb565695f510a63121541f29168ec18de19d0c0ad65e0e2013e7a25c3519c2d040c9c8ec51d2226bc92f291bef232c899921d502c6f0f9adf9b4bfb9a252129dea71d5f0b3bc1409f21624140a3bb45935bfb030eaae173066ef5cb052ae06cb602d11629e96dd758ea31cefe8fde4b29417c7caff335b14af2f9638534a5e07d634756ba365a877931b08eb037468937899a5a8f1fe3851a1b868f2a79ad5f09b768321dd5d9e7b059c6d13599684e0843961bf9e826d624f224ee867f609974b61d2e5c4b7797dc5ed8d12feafbd757ead8d30bd1b65be9c1ca4f10419c5b786fc3e40d4e99242fa3a0270213c285352d145d8e3d6b3b545347703c445dae0b2ca8a7cbc9612a1874bb55f30e7b5add530917e51dfac3d6cb001e5fa76d6cb537edb591bafd6948f6e19726cff05ba1febd7bce112771df1d75aae6874d245087229e2c257d33b34460bb14e7b86af3fe942c883cc8ba522a962ad244531cc5cdbdf1a08467df822ef304686ff99ebc05caf7cb7d014abe3599954c2d9c0a5b59df0d8bd59407482a831dfa8fee06c1c465ec1eae22d3174f7821af392f60b321b126f731e12c708573deb5d295f43d5d709926f2fe3049f1497df9f94c4b8a4382f4b7b12bc87a574172a47080d89a74d1a649e3f7e05bf82afa6b25eb1a36bf4c7a331ab6e52334645f525ec591f027fe2843dbbefd2ce6471b0d34e42251cb8f3c5f4b3d670d3faac091c65cf3ea261edefd0816308843d52d8fc0600b017eea114eb7e4af4a6109076da5d41fe7cd4ecc30b32f9e392edcd144d6369
df3c8bd0-0906-1671-f365-1644acd3a789	01a2d60f-d17d-7480-9236-4c2d304d89d5	d06fc9c5-9985-cd44-a724-20283056b868	70b558b5-c073-456a-aeda-9d05261507d5	\N	\N	2027-01-02 11:01:33.108273+00	201	\\x011fc66052d11ff754fd47e2861d2c1e008e59f53940974f735e8081afe8ffffb7c310f7c414e414c0d7503f19b7aff115bebbd5a3fbd4e3ca41463be836335692c49e6b38fd22c1087fb610d694a119231fdf33f6265fe866c9d30bb08b5abe1a4598fbb1b697b981dc9e156bc6c0a993f5d4699b7c2de556e0130875f3afc3d00542fe9529f8440849ca242d78d62daec4619ad3cd9cf5170cee8552cf28ffb6d4f9743cd5aaad8de07e7c35909629d3ef0aed1357b5dc90d10dfbe7102e5f8261d22791015247589b67132dd0d3c530e53c205efdc3bc382e393e31ebb9e6bdda1a789220d39c643d061d8f01e5e770604a9ccfb4b4832029544116c9a6c354d2c438440fe543b415c4e757e35978ab9e0f451db3bcf55c72413cee6e4ab6cee663c0988e0f35164bf93616c1ebb22ec43b225886f185dc1f0f5916cd8a7b33ae55b586893001edcb05bd21ea8703bfcd5f70bc70eb4c7607318a58e73210a4575d418e9f5893ea6e43efbc04fc4d4ea6dfc700e80143e955955d3ad96977e16c5a6c082decafa2cec588d615d0450537fa4ed4540f9bc0a229f448a57afa70550d161b5467ed23ae7e38ed943cb5c30340391e1183310b60133ab851d1186e398c97621a3a460d8d4ea4bac9af3d6ce2c12da6364464b6d519ec054d39a60b1d4a8321e80fbdbdcc6bf5f4614c6b16bc79760443567183a097279d53be90017b2cd66479e0b6447dd8a91c94aa37959a260e7824696c2c13c95e18b0f2505043f8d78eeae1e1b9a2dbffe0ae442154500ce235f1c93cdfd6fdfd7054d675c210cadecb8f3f040034e7a4aa35a81c43bc693512dd91be8dc12222435647b1b76b134259d5443856a10c9c99792e6be7e8ae21dadfe883eabe182f5873e1ab13fc8fa5d59ef609199f0d80d5fb55cad4f2ea0d045e43065a25218ede183aea9d3e1ed14d5bb1b5381f064ce1049d945a2a97c0451e2112924e2483183c31386a7d4e459802c20d37af1f916ec3cf322a2a0de1701845062bd4d72c42dda0cfbea0ab1085a2208cdca710cbf2e5d36cb977a7258a7657eaf0eac7cf887367aba078d0651e33f647d0af01467f0ce3fa5fd4207ef802011d5089587919562e7ea4eba9bf37c1b0a177bac1
7b46c876-99d5-0dd5-59f3-42a81db13d8c	01a2d60f-d17d-7480-9236-4c2d304d89d5	10f7d872-1421-5fe6-de89-87bc66677752	84fc3693-40f7-4838-98db-69acd14eaba7	\N	\N	2027-01-02 11:01:33.124181+00	201	\\x011fc660520e71b890869487a878de7cce776a806fdeed18131ecef672ec7191a7445c492e5424c6e9d3ed5fbaf1e585fa8a7e06025ff8b18d6cde732f0be35c4418773e0333d8a093cceeb6ee61728f66864d75caa7f09b4513bd752b9ea06960ff1d7ea26e4aaf45c746afec40e6e3d64b74e3ad817269e4610079bfae60eae998bf13dadd927e5f81e191ef49a887c13dbdedab27d67e5eab13bee8059bc7eb4f760d93860c1cefcb84b092add8376be8ccf3d8859a9f49371f3f3fefebf22004903c9318d08260b7cac73dd539e5e4f4032bb2159361472c7b65258a830df40852f34d88a62f7a8682d0b45b381d21a515d7ba2a9ac27ec720b1dd173c62a3115d85d9f62e51a6a72ba4d3a70539d3e515a55a72b52b1686ac5c3f4eac5039f8fea5e0dc78095929cf414b3e3db11e9e9da120e16e0c3ea8c5433b8439fef0ed73eed64af69648e481986a34f35efdb9fc807b7cc6c5bbe084a0a6eb46a49ba83408ec2bdca946e078dc54e62237714bbdd15717d8972cbcc9b25dfc9a135d37f2fe1222fc244abb86b11d3652c20d76834900a5dd760f28c57442bd71ccc55e175da0bff16eddb693420b61af84eb3139113456edcaf8ea1517d8af859be6312fe895bb27ea2c9caa317a99
211dcde9-0e41-6b3b-82ce-752fce103766	01a2d60f-d17d-7480-9236-4c2d304d89d5	4d35ed8a-4850-eb3b-4e81-dfb8c5e9cb02	a3fd22be-46c0-401b-97fa-afb5a7c999e6	\N	\N	2027-01-02 11:01:33.15167+00	201	\\x011fc660526347be48055fddc375bf859cc78ab64e633e63cf6b3e71a115c71ea7f6dff2097fa8b23c73c9ddb604abc5d864ca06428609c787fcd5d2f8fba5c488d8470b7f0cfbcf7d23d6a139407c78b9ee29aa665d86401294924959c46d2e0b5a9014493982fdcb04bc65716997af21275f64ce6fb3d7091068a05a3644d21d849f400b67d59ccf63c5251fa2fad886a293bb62e31b9b8c5e5eb6d887bba702273d60de19b4339a8822cd2e16d9307a84e7f79aa489d97913f94fe8e7dd408eb1f4b4ab341e6d9937f30e538f0e07d8aa993abf335b8cd45c00236148b2da969d4005ee440f123ced903585f336cdaac802e01d29ca47bbcb1d24a05ca131c30869a5c9b638ceb796d3e865703b8bdc062f858073b84b88c68501920257029d6383f5c1b3139a1042ad78fe94e8159418a29cd763ad742ba68c9a53f53107f4189e4709eed9ac4b760d27946a2c210f393618535e3396bf2aa7492dfeca4da2eacf3abe35a9449d8ac632af320f957b106b24adc57c5b67f3735a01e1ecebf512eff449710ac209f06b021d619b8c476faed54da53dc0df3879c63dd3e1cd97b68c38278592a39d331c54c6653fda223c8597b8a209534722e0dd176e74e6eab06a9a53c9429126913e5494ae760f93f8b0984705fe26e43cf74ab0edc81a97c38e96d9a180209c83273fe0a254e6c6f760094086b9bad786bb5756422f0b1119632bf1a044cf518901cf2d0bff52d87ce91807b6ecef5fd0626ea3b38e99da797fe784bf6a51d972a962a2a29550b6fdbf3692b0885b54450e5d33dc58edec48880136a892efffc03cf1e4625877b92ec3aa4d82a392d64939f85d999ac1d4371ee52dbfd2b69c426f60d68bd05eba3a481b37fdd80e4873ac460d85137a575ebb66c9588aa25bc1d86446c876ebbac2e0201f7e8a87cb02fc16ce8cdd133d6c2ee472191cfa05d14ba63f77304027579bc040486c0115c87c94a944e692a1f12780f7303e5f11f0902c9836a83e1b4d61160520f5dab7023f055f797646472b7304ce13940cc22eed41fca2d8f2cf0736a34e7a040f33f42d2662f17f1b9d72b489102cfe5755168ca975c2a2db817063b522d367aace95179963e8315c367872f057e8521fe068c555569424247c675dd62be26dd0b3b44fc3397042a157bcfde4fe44479d44b49ea6a538cc7f9e6fbb4709503741ed5ed85c04a243efc15790bce2ac498e7e9e9ea3729b8845fb332e00ef4707bec22ba16d7cdf37b7184ef8a9abb321d5cc99fd6ad3953d66014e90f83f75e58ad82a6e1b52edb570a6992dd47bae0ea87d7b92b691da2c02098f16f56c2d26d3956aca38137bc474726c3e06725c6755d7bfdd0f5423b68745d1fc0cdee7f9b84a53084365b0453c89a21dfa01ce6953e6f498f06a39fff2c8453380366d523312c0adaf1c19e2899b76f1512310432db6b3638c1505cce41ec282b4b860ab798750853aafabe1dfec2bed08a2d5328a8586c3a991ac4d5b1749287ca4bb04008d522ec9646a38fc11cf80483698c0e1e454b6c00d6e220d2b5f312857c991cb9ae51100e849f7113e030dcc5dadd3ba5ca8eda8a018b897ffaeae70fd62c4c0ceeb6866fec1cb3dbd9d6896a98f0a8277ee4275810e3b9ee89e81a4bb896a7ebe418f7e5fac346a6b43744f35109e70759d5e09cd726190d700a89563da3e6198a7de33f8fdc5661159f343d430c1c008068e61aea71caf030c79f10d96d93b2c52391694c553bf35e8ad9b34ff8ee2f242058df5d2d2def8664b27cb
b6f5ef96-198f-5278-cd15-3d0dfb74549c	01a2d60f-d17d-7480-9236-4c2d304d89d5	db67951f-59cb-17a2-1a32-4cc1799b529c	962aaa34-4220-407e-b65f-9c096fcd7fb9	\N	\N	2027-01-02 11:01:33.160199+00	201	\\x011fc66052a40e428f4ea72dbc5aefa58c248f0a67f28051ebc65b447d592a2b71b8bdfc7073eeabee9506bfbf3c5ae7ab2b583a681c966ae1e40ed48feed45c6ab26083fe7798f3f633c3b72abd34811a27769e43872940c1f50b35396ed45b2961ae7e5aba947fd0845b62f64261f563cd99c906fb3d7d1079a3d4e13e54866f70594c7a250701ede1cee6a4b447a9f7c7e8dd3a4e6bdf17eb4be7b12bfbea4071e799d675a056de73805bc782c9e5e3f631b65458cd7e497f0222e52c776386e551a69e8b130e33b49157c4dc1e7d9f51c11e65323bec11c1df30e5dd864232220795a5b29b6450f801cb73e5eee86b7ee8587ecf8dee79fb24b6bac476cf5f1ca85bb665fc2fca572fa99b08815c1f86905121b5a38609f7736ea52bd2c2aa5a0f77e8a78a0d800a9a667593eac2417fbff6c2ef967360a2e484d8ce4afda812d9c25ab1ec31a095f2c1461aba27b7981b028b902c5ad281662bcb253e1dec4cab269fae891e76b6f2924e2cdd7122a8d32a258319bf8bbce8d9fcc348267ac0eeb2a8824634496727cedf110c61f10a37e235ea00a210bbf4dbf945524af7700949fb5451ef6a97f323a1b2933ca73f925002cb169bc3bdfba37b536fc844782491817e95bd6fe1b3bb80929bffdf423d7fecfbefe35fc04ca87fc76237c9abf6f4106099216d60788b4d64331aacca63ad497548a3935ec73518c90a0252fe708c7ec69bd614296c611cc5e57cf60b49de3c07111c71c85191de2dd205c40d281361492769c1e60b58e11b0f23de91ab4e8717ec613824b4864d19531c83f848e139aa4dfe0eb46364504b84a44c48fb528c15882e22eb4a5992086dba48e9b9a977e3dbd5ea1e3511e8a27fa50f71aea5fe33c54b83391349d05b4e5639f4b42c1bc155ea39944499029fbdcff2215e7949216d64b877cbbd75ca25e0de4390bc54ed5d6a2b675026ea591cb2537d101ecfc61e66b877f21cd5011e3f4e57b0fb7621b4c16c56809017f3e63d437ef27d1c8bf4f36287d126823765634a1f22225d3fae4d069be7a991dfe6aec243ae9c5850b62be3c9ade2311dc669ecf56a9d4b70092a9f46e6a10fe1d67bd7d2e46aaaa43e3b84c9d1dc60cae7403ad316ddaa61e8220e63deeef5639e942ccc25e8a4bec6279fa1db10f06bb3dbc171f676a2e2881f3ab736c68c04c3dde607f95d4e060d42d915830ff4a56bd41d8494098cbcc694707f31d8302311e23050c70e1583181c8467e403cf9de977505d893dd4fb5f3ccf2df4a27ec45f7be8367db6da2f9611e7156e828c3422e8a4497371efbbb03ac0ef3b2da9a87d96dcbb5101efd4d8b31566c9c6a00ae4d10841fc0db95a73e52ecb59cd6ba372c6e9186b466c4d74539f3a439f668ba8fc17abfee91d95bb1008c64a869a36cc683217c63e88c3421fb664e2cd706678745bf2e8c7f9a40d7f1465cbe002770f3a39d68c5e2dc37934288430d7cd35b83e4924cdf8361778fc98283da8d08e7d648a45e1f606d986f73470c8d230873d41272efb00cfd655c4ea62d3a1c51420dfa18ad96c402ae342acd007922040c168fc9c80a73d34d8a93caadc89f68d276f2076434863a1faf86b4fada40b6c125b9668d4dd3bf11f2b02de50bbb91b072903971a460bf91408cd11b6481a2345a5085f4545bee36ce46d6a97e7bd1d7213ffe732802f2d725a422814feac576f1698
\.
COPY apipay.inbound_webhook_events (id, tenant_id, livemode, account_id, gateway_id, external_id, event_type, signed, status, request, deliveries, intent_id, error, retry_count, due_at, processed_at, created_at) FROM stdin;
01a2d60f-da64-70df-a801-257bc6f68f9d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	c1ca67d1-d105-4e96-b420-550209efcaaf	payment.approved	t	processed	\\x011fc6605286d08d168af2b7c0cf02023910b58e767e43f21a9cd9661b5de3cd08b573f3f65dff3fecd675a66380414a7217e2fdb4a3f8fd6fcc47dc38ac8e3b7dcc503420158dffd12d31bf3b6bf432e9ff58c51c1738c80b01a5d26de3047b505e76ae8befb660176a1d409d7f158fa8ca789691b44a9242658e3b5204bb1c2531aaebaef0e0be42236c1093db6e3443dcb036c79d3834c4acadd22229c7242cf3f6ba2a6d062b74ee08c4ea50cc54ebbfabb73bd058fde953faacaab718b031009b3baf6914f747d20433afd1458d62fcdd3d6e5326fdbeaee55a641512891ae09df410abd67cae1da96cdbcc7723f43b83e572ad23d3f66fb209ad3017318e4eb86e7c50fff3b4382d6f1b9388121b442286f25f929b76d739101665ebce6f738f05a9cab44417b8a03d91d08bfd70ec29440fef93afc8b2d553f820260c15236cbfd2e80e155069eb6f788b76b7716e31e5606f07c5362e5f8b751cb949f78b3f299ca1b20f86a57cce38cccc3d82135f3cd77f64e5f817f5b4c075fdfe89a8f9b5d238f8937886cb6fed3d4ef28bac629accfb005c1aaf5191e130b4d37c2e9099c39530b7968b08a45459a817dd723ccce578451d60f5d3514a21e07d686f6342cfdc0463ec15cb1110cdda199a98383bc9b38e5d7e069459e63bec438c1e8b2cca997f5f284699bcef28c71770fa89e7fc5596fd6e362bd8bf3c690711085750ab1d3075a91515445ed9e516ea28653fac7b50835913d061c11288ffc719d32769fede1de58ebc1a3ad838ea15e9cbb1174495aace89206a4436481996135522b8304ad47f10fd8306a3abc472cf6d0e38e876919c6757e3361f109ffcdddf2f7e9d589d48076ba25a229f9d08	1	01a2d60f-da41-713c-844d-09fb21b4d50e	\N	0	\N	2027-01-02 11:01:32.96678+00	2027-01-02 11:01:32.896+00
01a2d60f-dae1-77c5-80a3-88d44a51b4ac	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	b7515c1e-b437-40c1-a155-a8f7a7c6ac4b	payment.approved	t	processed	\\x011fc6605289df31d25988a5882cb1ad2ac180ddf14f794d24c60b259e2765b8c876049345b3b67cf8af0c2ec8a60835bff6d88aca9b59f97752aa8b7c637e79c7f749f59e19eb4ccf6c970f9b3ebc2ff4453fa2fd9653c7130afbb70bb5388404abe3d5a354d94c1385c3701c2edfc9b66c0e0a724e4cd0a8b6297d04217d070d12f9f689138de0329fc7a4d13247b38917e102190b48d8ea7e7f9e3de2511e7c2d71bec1b5f34aa2a326372bb964ccbc7e57befccf66c4de1009694d85cca2cc9e042a4a5245d7dc817279f756f6fe68252b6abda3c3f29d1351527df532f92e2de24412fec0a80019a77dd2218194bef42492d7332d0954d82f24251c2a884fda4f00eab0d572d1aea5b8cdf6e3a00a8747073a56ed0afe29f5e1d7e0b4eb108dff38da30f45c390247be6c313bf95dfd8084c9ee161e8dfd0625f7c29a5486dfeeb9f424570b3910e81276a3170b2a4fdc0678cf97f72177113334ab66daf4228b7e8bccc83478c5cfc2a82c1bd1d15b5e4714b6743fdd1ecd7ed8688c5f86d6b20c565dab3ef2c83ebc5e2912c3252d848fff6c14cc0ff75f3454afeb36234c424437a1f14a9075c4202903468a6ddac069529215c9f966271fdd789647bed5e7d3d37f9b659e5511392062a594532a43d821a6fe97a3d6b77df6a882d282583f2577ba041de75ea016ddcdcad258a5e575728656414394162c2a245c2659443b80459e15a044ff1e25f1ff0fcb93aaa6dd517a46f0ef5b11df34360dd919ba508b0b9f05b5b439897682b2e0c71628cfe6c76f274d84177cd9033ede11f0a6350e1a9c9427374e54dfa76f9235c353956825a3174a45f4681c28941b8c0dc2b5720a6f9cf14fd75b6e7476f77e92	1	01a2d60f-daae-741e-858f-df3fb4e6388a	\N	0	\N	2027-01-02 11:01:33.044469+00	2027-01-02 11:01:33.021+00
01a2d60f-db20-717e-a0a8-de83104f6bf6	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	a2acb9b5-c50c-43ba-acdc-927e313e5823	chargeback.opened	t	processed	\\x011fc660528a6852d7e2f5e3954e21fe606b096cde1b46de21a2973f40d1bdef9373eeee836aaa5cb28b462dfbb72a8a555ef61d41dd9ffb3abe8c58b50e073f928921b42e93b1bfdf8763bcec83d9bb4948432bbcb013726d7b70293604623f09b08c21fff5959b192fcadf5663045235fe8e256211acfb1d89612441415e7d9ad5b43748addf5f1d81939631382f993681fb0f7fa3c092901e9d9aa869fcbe198a1d3ecaf6a773ca608b44c19aef4298c1dd42ba4d83f50e12490ce1b71bb883617ce604ac7a226d7b1ef90a13ca44f9b90a8b97b43e0ab0efe71e37ad9aff1840b14a78fdf7b5a7d8572c4c03baf4322c28996b27ba33890b57e20aa908a5b9fcac37689d777ec9808fe0e48d8f2055f57530742094576efac514c52b2e75c0e9338cf85ad965ea65008abb8f75f322a7857560f7d7375250f8a0376f2736fa2021346de4bb91a13c66f6bc72d47a7fe88c5af9b9a3d2cdda9fdea1d952cfe53e218480aa4375f9e2853654225c7f15adb8fc0b0c24774fcd0679703b5ca8c9fc4aef7f212a5d392cec4c10f4d0561ce264a03951c4f269ee7b5abf34f539814277070722dd7437cd57283082b9a173b7487ab0d1aef9a362a5fb874a6eccbadffdb842ff713e854de4185df131505e21566ef9128e3f30ae7b4c54aecb592b0a6c0c739ffc7f73e539e68c9de43fa5b98b949efa0e23806ffb5c91109f616f3f38d8f4848cee1eb7738aa2195aee56aaa771b1fbba2a8c20cd3ba6d5608d758469dc064bc15131891f45bce988dcc456401fb624b5c2b567011b88fd658a9ee4562e3a63624f0f1593940f92fcfd5cbb36078ec632eacb4aaecc979ccd9f5719ad5bbf1ac7a1a53d3ac6ba35e34b6370866e5f	1	01a2d60f-daf9-702a-ad55-acf2ad68a558	\N	0	\N	2027-01-02 11:01:33.102254+00	2027-01-02 11:01:33.083+00
\.
COPY apipay.inscriptions (id, tenant_id, livemode, account_id, gateway_id, status, payment_method_id, details, secrets, due_at, created_at, updated_at, customer_id) FROM stdin;
01a2d60f-db34-70f1-9103-419b43206cc0	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	SUCCEEDED	01a2d60f-db4c-728b-9946-5886cda01d5c	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": null, "busy_until": null, "expires_at": "2027-01-02T11:31:33.114Z", "return_url": "https://shop.example/return", "answer_lost": false, "customer_ref": "buyer-1"}	\\x011fc660528525dd034cce0be13aa30da60ad285ace4afa9d1b3589cdc991af02001e7de4ca7f0880ae238eddb7bef5de3c706f1007d62f35194546f92c414553284dccb5e71855cd4a925ca23c0dbd9f8defb01adaf22da593e15fffbff1a905df1dd26fd6f4437907cfae5fbf286e4c3ae62e50e5b1f700960b14f439ae940a741a3ededdc105000555b3776f32290e82d32154e063389a87bf6ec6cf3094b72de9db0cd96575feb75a3b570f176ebe80a39932cb4123a55237341f2cc237691ee638d68366f2e9116d57cb8b8525f5f2cf168bde45669fa9c98ffa7336bc33994e1cb0c7afec1df2f7e208e889acbf7365112d5a3c3169d3d7a78530bd884d728dd731798636da8dbaa18a5d13fbc4d101a2f2ea0ff5e94bc181f80b8196f590cf40c7188db8e66c09f108b5b594874349731ba99efdd22461b93853f2c11e528728b9d69d20e49e7ae38c1653467d01e32e2dd6c6241f74d5b11201ffba4f5cc8a459b087ec97a00f5b763c9df1533cef7677e3e7872899b55800cf8df51a073bc09a465a727ea049f7cd508	\N	2027-01-02 11:01:33.114+00	2027-01-02 11:01:33.132+00	01a2d60f-db37-72ef-b082-065f7e67c783
01a2d60f-db6d-73d3-973e-095165aa3a40	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	REQUIRES_ACTION	\N	{"email": "buyer@example.com", "plugin": {"id": "sandbox", "version": "0.2.0"}, "failure": null, "redirect": {"url": "http://127.0.0.1:14537/checkout/test/ins_06hdc3yvdnsx75sy158pbaht80/b204e34b2b96f2d2e6690ddb4d60668a", "fields": [], "method": "GET", "display": "page", "expires_at": null}, "busy_until": null, "expires_at": "2027-01-02T11:31:33.168Z", "return_url": "https://shop.example/back", "answer_lost": false, "customer_ref": "buyer-2"}	\\x011fc66052e55eebdad35a078c78b3c2b2c24d56339607503184120034533f3752742315b7f5afa82124a2d56217e2ac10a97362565089ab5153091ea37236cf57f5166a4a529f7cda6f0a43f0aa22915605be1368b5af56f949b179431721bfa9e6bf793e09b6e880757f3c153ae48546a35240a0db6dce9aff1bc8098705f1b79981bc166240f02b73548c61d6912f4b24b312350c38f41405db5438921313db2a2779a4eab0766a44d712d8b1d724d088fbd974560f76ac6e7b8099388e5ed4aac8a320da6439b588f6170fc38ef98a4759690d00862c414095cc98a36ca82ad525baf691e6adbf8a9c5d3293bf8e89216f53b6d230a9ab935a5074eba7e9e8f8b51c29e5078d541b9bb1d7ba2caf79c167779020f2dd249b13a5f9feb2ce34369186a86609f78115cd83404589747c73896b4ea79568a544406634fb6b52f6101390501b60673024663123ff064491317a0f60fea0231c13c12f450782c565ca1c2087325f94efec307d595a99b91dcf8bbf5bfee43e3c90a8f67cc5eb052530d6a0f70df526c165b192	2027-01-02 11:31:33.168+00	2027-01-02 11:01:33.168+00	2027-01-02 11:01:33.168+00	01a2d60f-db6e-779b-8d4a-6584b5d0f784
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
settlements.fetch	01a2d60f-d220-755c-87f4-d88454920c4a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	2027-01-02 17:01:30.794459+00
settlements.fetch	01a2d60f-d253-71cb-8393-5397dfb84377	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	2027-01-02 17:01:30.85249+00
\.
COPY apipay.journal_changes (tenant_id, livemode, minute, gateway_id, currency, account, amount_minor) FROM stdin;
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	sales	-1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	gateway	1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	sales	-700
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	gateway	700
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	gateway	1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	surplus	-1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	sales	-1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	gateway	1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	chargebacks	1000
01a2d60f-d17d-7480-9236-4c2d304d89d5	f	29981461	sandbox	USD	gateway	-1000
\.
COPY apipay.journal_entries (id, tenant_id, livemode, type, reversal, cause, step, gateway_id, currency, accounts, amounts, effective_at, created_at, intent_id, transaction_id, settlement_line_id) FROM stdin;
01a2d60f-d2f1-7613-a8e2-4a89769e11de	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	sale	f	01a2d60f-d2f1-7613-a8e2-4a873cee682d	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 11:01:30.993+00	2027-01-02 11:01:30.993+00	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	01a2d60f-d2f1-7613-a8e2-4a873cee682d	\N
01a2d60f-da97-7793-a482-40c346a6bb65	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	sale	f	01a2d60f-da97-753a-bdf6-d509952693dd	3	sandbox	USD	{gateway,sales}	{700,-700}	2027-01-02 11:01:32.951+00	2027-01-02 11:01:32.951+00	01a2d60f-da41-713c-844d-09fb21b4d50e	01a2d60f-da97-753a-bdf6-d509952693dd	\N
01a2d60f-daee-747e-a022-cabd3a64c8ce	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	surplus	f	01a2d60f-daee-747e-a022-cab8683f5b99	3	sandbox	USD	{gateway,surplus}	{1000,-1000}	2027-01-02 11:01:33.038+00	2027-01-02 11:01:33.038+00	01a2d60f-daae-741e-858f-df3fb4e6388a	01a2d60f-daee-747e-a022-cab8683f5b99	\N
01a2d60f-daff-72d3-a085-575373be6206	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	sale	f	01a2d60f-daff-741c-9d3b-c58bb51dfbb1	3	sandbox	USD	{gateway,sales}	{1000,-1000}	2027-01-02 11:01:33.055+00	2027-01-02 11:01:33.055+00	01a2d60f-daf9-702a-ad55-acf2ad68a558	01a2d60f-daff-741c-9d3b-c58bb51dfbb1	\N
01a2d60f-db2a-743c-a7da-5906ce0f6cef	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	chargeback	f	01a2d60f-db2a-7737-a9e2-8435d5c6041d	3	sandbox	USD	{gateway,chargebacks}	{-1000,1000}	2027-01-02 11:01:33.098+00	2027-01-02 11:01:33.098+00	01a2d60f-daf9-702a-ad55-acf2ad68a558	01a2d60f-db2a-7737-a9e2-8435d5c6041d	\N
\.
COPY apipay.journal_snapshots (tenant_id, livemode, span, minute, gateway_id, currency, account, amount_minor) FROM stdin;
\.
COPY apipay.key_canary (id, value) FROM stdin;
00000000-0000-0000-0000-000000000000	\\x011fc66052d343303f1c5f713ca65d6e0a3150738d9b9f4c07b9baf0b61dd2b893adb52be025059d3fdecc8f8899a5bfeb489f20418a152ecdb5a58f1b0738733f999125f246c3053535a1d8532520a0f13199630bf65d8bc90c8ea6af
\.
COPY apipay.outbox_events (seq, tenant_id, kind, ref_id) FROM stdin;
46	01a2d60f-ae3d-7709-904d-39ca67db0477	audit	01a2d60f-d0b1-73d3-91e2-f76b11a771fe
47	01a2d60f-ae3d-7709-904d-39ca67db0477	audit	01a2d60f-d0ef-7411-8c35-951db1ede3b3
48	01a2d60f-d17d-7480-9236-4c2d304d89d5	audit	01a2d60f-d17f-77e7-869a-e3466adb0f81
49	01a2d60f-d17d-7480-9236-4c2d304d89d5	audit	01a2d60f-d203-73bc-832f-d898c5595213
50	01a2d60f-d17d-7480-9236-4c2d304d89d5	audit	01a2d60f-d217-7093-8585-2002ab3a5d01
51	01a2d60f-d17d-7480-9236-4c2d304d89d5	audit	01a2d60f-d22e-738b-bdc3-7d0c8d1c6911
52	01a2d60f-d17d-7480-9236-4c2d304d89d5	audit	01a2d60f-d267-755d-bdb7-b6c14e07681b
53	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2c9-74c1-8899-1a118e7db9fb
54	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2da-768a-9e90-b66b906787b3
55	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2da-768a-9e90-b66e5713c068
56	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2e1-7175-b5b7-1a73a484bb32
57	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2ec-74c9-adeb-fb0d41f0ef78
58	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2ec-74c9-adeb-fb10a3904ff4
59	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2f1-7613-a8e2-4a882df3d203
60	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2fd-7320-91d6-67bc36a1b24d
61	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d2fe-728e-98ec-9f7ca3692715
62	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d30b-747a-a3c8-4b3b7326294c
63	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d30b-747a-a3c8-4b3e4ab726a5
64	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d32b-7541-9b64-b03c3be2582a
65	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d32c-7513-bd0c-4fbdc4edba04
66	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d525-76ea-ae00-ffe49fa65828
67	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-d9c6-71e1-96db-965568800299
68	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da1e-77f2-93e7-796678b8bded
69	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da28-7730-8775-a7a07d6ee779
70	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da2e-7394-b0bd-353ed19b4511
71	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da35-7488-94e5-ce802f34ddd0
72	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da36-7769-9768-2a70c90f5906
73	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da3a-771c-8a14-289eb34b9390
74	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da41-713c-844d-09fca70d404a
75	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da42-729a-a7b6-79e51443fbff
76	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da48-7678-9cfe-a938cae5f288
77	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-da98-7793-a482-40c2b233a9b5
78	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daae-741e-858f-df4090e82d5f
79	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daaf-77e3-94d6-9bcd5fe5895b
80	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-dab4-7308-aeac-4bde71d5e571
81	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-dac3-7209-ac91-620324371d51
82	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daee-747e-a022-cabb1274761e
83	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daee-747e-a022-cabca09f52f0
84	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daf9-702a-ad55-acf360798459
85	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-dafa-75ee-84ce-de3a0cae0e96
86	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-daff-741c-9d3b-c58c5d79788d
87	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-db2a-7737-a9e2-843681f4377e
88	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-db4d-704f-b57d-edc0d6d02467
89	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-db5d-736b-b9e7-226be6b24542
90	01a2d60f-d17d-7480-9236-4c2d304d89d5	event	01a2d60f-db66-7139-9ca0-ad3c379c1d7c
\.
COPY apipay.payment_attempts (id, tenant_id, livemode, intent_id, number, status, account_id, gateway_id, plugin_id, plugin_version, gateway_reference, state, secrets, created_at, updated_at) FROM stdin;
01a2d60f-d2fd-7320-91d6-67be99c206d3	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2fd-7320-91d6-67bb81b84a84	1	PROCESSING	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdc3yjznsj14epcyyn72pzeg", "retry_at": "2027-01-02T11:01:31.313Z", "operation": {"id": "op_06hdc3yjznsj14epcyyn72pzeg", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T11:02:06.005Z", "started_at": "2027-01-02T11:01:31.005Z"}, "stuck_since": "2027-01-02T11:01:31.013Z"}	\\x011fc660525a15be89b578742e2511d334c2b8ce145d02ef092aa906916dd45a23c68e60a5c4de48c5a6d3db5759810f391cc737fccfb87669035a289215dee46f9a0e680837a0878c84055aca93de4a062a564aa98acce035b8c10ed6d864f11bcdc4e36589046dd76e785d34f0d7e2b9b251a43c9f94a0a5c6ffae293677c7c882cb3d0b8b41a5c7817522e01a35517fe9afce985c208b9028385d5b1195d81b38c596c2f48893c29c6d74a0fee07ea471b9aa2977bb9d3b533ac59392e5a0ed16cb307050563a4f9be06c70565689298872a0056f8370c49c4d3b454d0841e6416d41891314fd5de67cc9af6ca0d480202c9ff32605d2457d2bd5ad637f0f544988984b4752fea071ddaf4bd651645df8785c6976a764ceddd305aca1bfcf785afd1e4e14344afcc2a686f9f3ec3d0036e64f57f5d42cfc869429fcea2d4b92e8190ac6eb0b51e6cd67880ef4727f3e745c1325aa122bf2015e47c5b8c7fbfd4617a80e1d4f9b1fc7d6fbb3799dfbef50c69f7a9788010a32483c3731b4bba073188a1302cbdb7c68f2cabe8e4306d4bcc4f56972d589f7645d52d3b009d548053a75	2027-01-02 11:01:31.005+00	2027-01-02 11:01:31.005+00
01a2d60f-d2ec-74c9-adeb-fb0f22e87ec2	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	1	SUCCEEDED	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3yjxhtckbfbzc75d75zhw	{"lease": {"token": "cd726b5b-e5c0-4c5b-981d-bf9dc0951074", "until": "2027-01-02T11:01:39.742Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdc3yjxhtckbfbzc75d75zhw", "progress": "completed", "retry_at": "2027-01-02T11:01:32.742Z", "operation": {"id": "op_06hdc3ysrsry35pvjsaf53wh48", "action": {"refund": {"leg": "txn_06hdc3ysrsry35pvjsaf53wh48", "target": {"amount": 400, "charge_reference": "ch_06hdc3yjxdt81c7swq613bt0gr"}}}, "plugin": {"id": "sandbox", "version": "0.2.0"}, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T11:01:32.742Z"}, "last_read_at": "2027-01-02T11:01:30.993Z"}	\\x011fc66052368ca4cfbf1e2a0811221e4baf2532d2b89fafb53062514507c7f7070607f8790a2942c665755216be133f7308aeae5ce05f38533684b9ff3e0f9a0a2197d085855cf0d0baee5468470aa089fcd7230e203baeb371bc4e0e2945fb48b02d0eb90f583bca628f3558397764f9dba584d3c1f2b5bac9414c20f53bfe12cc4abd28cc87c0d24636be04fb25a12634f6dcc7b6e1659aaf84557b1a6825cc31c65235b65b3b0b56f84d572adc9e782092c8f77cf03fb3220cbe7ad6ec09b131a286e67ed27cfc92e395f8ef2a4d1ca9287c8d88ce87bbd78f8d7cd11fd7d067cadfc0ba1faac75ddf54d7c4a21f14d1cc60e01c8746f0a23b18f2b50ff89d82a26696afdd707b8170ca476355a8ed92bd715748ce91a00b3d842b6075873280648b59cd24ba80991a8f5c0848dba698047a700b692a993af377532cc342672736007b4a2f69ab79fd87846431e9cc349f87e81e064ce0509b8b16d2f127db722f0d543b5e3dc95a6c0cdbd63be2eef330f3ed3d8da50e2648c2b194b26017dbc65979e1b6501391e428b87c182c9eafd907ce2d2b4debae0d38fa93791e1c019e2c7f	2027-01-02 11:01:30.988+00	2027-01-02 11:01:32.742+00
01a2d60f-d30b-747a-a3c8-4b3d93f3f012	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d30a-70da-a8e1-c38d7fb4897c	1	PROCESSING	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdc3yk1dt7n8y89cyakwmne4", "retry_at": "2027-01-02T11:01:31.327Z", "operation": {"id": "op_06hdc3yk1dt7n8y89cyakwmne4", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T11:02:06.019Z", "started_at": "2027-01-02T11:01:31.019Z"}, "stuck_since": "2027-01-02T11:01:31.027Z", "cancel_requested": true}	\\x011fc660525b0da7e1044c074d2477c1a26917783bd9f0243463859798a95e8e575f87910f56925524e60d1994be099039b8bcd9f92e2f5f7c3b75f078fe663cd6378d4dbc8aed830fb85dd302f52bf6dc5be2f0906a57d724754c72bfd6a765d4cc14f7828e8bc18ff7ef8b47c69935099aceb31942a65c9c2b03436e4cf58e32e60cae368baa06f08c533a19cf592dd61e57ef56b172594b799676f3b43db3b544e4a629aae353d9b039cd3272c525750d210b25177386a28aba436b3d2765b878a5fdd10b409a1b53ef112ba5dc49319c8b8cb5f35e2a014c825a52cfe5026f04ffddcd6090a589700e31d0d2e309bf2e1e545bf44ccc6de6410cace8ee03fd17d8a68a85a15aa70e9fc04f9ace1abb32372eedc29845cd3c0066f7a6c86916db90ca5c99e8d293fde629e4b163d342fbf5d4757ca7708a20cb3751f271c7da299dea6cd2defe45f6d41724e01db975c7451a511db613b389a9b94062265041f84ed6483e08c337902d99b393842f7246953687d54cf9abfeedbe5f71547854afa1ad80e7bed1d485b39353ad83ad8d021ddc92ae6e8d1083e55142b97d3139dba4e9	2027-01-02 11:01:31.019+00	2027-01-02 11:01:31.019+00
01a2d60f-d32c-7513-bd0c-4fbc80aeb7c6	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d329-724c-9f83-09d159e4f26f	1	PROCESSING	01a2d60f-d253-71cb-8393-5397dfb84377	stripe	stripe	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 82800, "create": 82800, "refund": 82800, "capture": 82800, "confirm": 82800}, "partial_capture": true, "commits_on_return": false}, "tries": 1, "reason": "merchant", "failing": true, "order_id": "op_06hdc3yk5dtm36v4p0yjagk5gm", "retry_at": "2027-01-02T11:01:31.360Z", "operation": {"id": "op_06hdc3yk5dtm36v4p0yjagk5gm", "action": "create", "plugin": null, "attempts": 1, "lost_until": "2027-01-02T11:02:06.051Z", "started_at": "2027-01-02T11:01:31.051Z"}, "stuck_since": "2027-01-02T11:01:31.060Z"}	\\x011fc660529a978dff13408fe5530d2cd433ac77d71a63462139d5cd2c8127ce39c95f825247629c32ab6e0c81b6823f82f007038082f999b77e15d5b5c902155332b67880139811d05d2438c63b706010c8a497aa56bf1a8c599e95b7b4c4e1a3d9b40ef82d27eb34bcf1c85a3f49a8112d46ce30fd47896d430eae6d7fe52366fbac49f159cf891e5b6575735d618eed3ee99c6cbe9e3db7f56ed6a19489bbff6b24c57414830b40cfc1b7366b90f5a7fc4976231a522302f3a5d3026120e1b6ae4e303bbdb07b77307012d47aecbf7fbe95e17bb94d712e541a4cec0682f49ea559ce3600a5c202697c2a4b922282f73abeffa4378853d6b54a0ada8e87e5ed9c68cc2e0970b572d892c2f497e847fe49c897cc9798c9e162d321368a3149f1861ac3e6f64cc91c0ae94ea8f95650e97a5d239f6a5ab2d9cec53c0f6bc9b02ec723c1db8c6959fb676f01f5c4fd1c235a2cb7beff0669c22de2f9d571b05cb90e69e638e4cee2df0b7c7eb9ee667e050bb22792c4768041b0e6c937a21566dd477373c78ef06a472d3358ffef3750167197fc155670b2f75bc9139bc3471c33ceca8d0c	2027-01-02 11:01:31.051+00	2027-01-02 11:01:31.051+00
01a2d60f-d525-76ea-ae00-ffe3e093ec16	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2c6-7434-8060-5c91753fba22	1	PROCESSING	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	\N	{"lease": {"token": "95b0e98c-6388-40f7-9265-d3e7371e0a54", "until": "2027-01-02T11:01:38.557Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdc3yn4nvenbg0zzhas33n9r", "retry_at": "2027-01-02T11:01:31.557Z", "operation": {"id": "op_06hdc3yn4nvenbg0zzhas33n9r", "action": "create", "plugin": null, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T11:01:31.557Z"}}	\\x011fc6605227fc6329f0976477dd519b423d25583c4243957c886f3a3f89953fa299b4bb2c26208a115d1df0e3ad52af108be31afb44491ecf865f01d840b4b8d0abcbddf66230c493f0c55f69047c72326bc19dc012ceb44896efb9dbc0c984ac8e2b41537a5552677554025a08edab38d959d09ad36764511ac4daf6f12cf0195df658837250ee1a27dbffc7ed23e431beacb5eab8a81d84466d1ff227bb4dcaaeabb77bf06ad465359ef56a9056adfc44f6856125627ba81667f3889906e43e2418fb1c3bb12f4233db0bd896d4bd5785efe7a1495ca9af972a9a6111f6a6ad9176d78f339e2cf4d5e770e885bfd5f88734c0fca6b7e749208bcc03c6f3fe8b1d3d69b10ec9180a49d4fe8bab0e73706bdf0241b7c89218cd49038a8badd0b2437837bb675b2f1e4ad360f614db675d0504e36ec3be7b7e2a63de974bfa2b3378541feca7164ec91f16c0606edf8f69dda19e06537e4585f0a15ac4c347217bde512c6aed5216d98af03198e49c51fca673554fcfe7ecf31d1f9598e6a1db7ba877bfb84fa86263bc691a5ca6ccfec546797b8f729ea8df13976664d90151b328b46aac	2027-01-02 11:01:31.557+00	2027-01-02 11:01:31.557+00
01a2d60f-d2da-768a-9e90-b66d1bde4383	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2d8-7040-b03d-98677146bad9	1	REQUIRES_CAPTURE	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3yjv9v8n7mgpsp8xhxes4	{"lease": {"token": "25a661bd-7905-4ecb-9715-6e17a4fb0709", "until": "2027-01-02T11:01:39.117Z", "operating": true}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "reason": "merchant", "order_id": "op_06hdc3yjv9v8n7mgpsp8xhxes4", "progress": "completed", "retry_at": "2027-01-02T11:01:32.117Z", "operation": {"id": "op_06hdc3yqasr4f12n82wt8a6zn8", "action": {"capture": {"amount": 600, "charge_reference": "ch_06hdc3yjv1r41c1xk1kq2hntv4"}}, "plugin": null, "attempts": 1, "lost_until": null, "started_at": "2027-01-02T11:01:32.117Z"}, "last_read_at": "2027-01-02T11:01:30.977Z", "capture_amount": 600}	\\x011fc66052a07447cdee96f556b081b248d5b9a63372d347fe59f8484934cb412671be4738318c6c182307f49a4a108b0a90d815892fdf212fc04c5652a81a8a13b279e035eb671a772ccdc484ef4b9f2144a58ca8d028e6e33c1c787f4faaaaf1dfc60b52c3dde1a55029a9c001b16fd39c7450fe946aa9c86a1394325b8e060ddfa1a7d51571a4040f859e7ce09ab56abe827bb792cc1ffc1c49c10fbdc2c2a46cb50e2684616a0b733d2c5bc77ff97a6066e9f61244a70d678bbc7957a6971dc0d4c1883a2ea988724b99c392306d6a40ab4a1d6fb57b5009e4677b7d1783eeb7fe4a970871e4f154e7155db2f89076b583224e851c517708a136eac30df28ec55329b39314346c8bd0d330b8a25f49efcfd7ad9defc952b9e8dc6fc9a339a4f807a82eb8c6c4af6c12b81deb0abec071de021194edac8b6de2333ce23c39020097603eaddb25c8ad14817877181d589dd3bc14feb590d5f4c729d390594ef965a0bc4e31d078b233a37d21f558c47fec785a7701e392cac1cab056ee3b870eca2bbbba80f90e5a0724fcf0337fe8f05a61f07b0cfd4d083cb6c133e71b4b3e29b431f8	2027-01-02 11:01:30.969+00	2027-01-02 11:01:30.977+00
01a2d60f-da28-7730-8775-a79fc9bae424	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-da1d-7193-b74a-2b574def06cc	1	FAILED	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	\N	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3yt51vk11vnmyf9qpqzwm", "progress": {"failed": {"code": "processing_error", "message": "the sandbox is down, as tok_unavailable asks", "gateway_code": null}}, "retry_at": "2027-01-02T11:01:33.146Z", "rejection": {"unavailable": "the sandbox is down, as tok_unavailable asks"}}	\\x011fc66052f1bdb015f460e013c6da222c9e05b021bd8a0c4adf2367a367dd867983129634cc21969ddb672d389975397b0fa9078ae87a8bc108a133a942f3f297c0c54310e2b2edacc06e97e7da56a059aadaf9eef4cd95addd55c58d11e5e3e7c59a67589fedae070d2e231d61a3078d1e40c0394e9aec7d30b9af317ecbf54d41f587d50f7efb5a986a5748a54023785823ec29c19778dd9a47ab28395cbdbaf56cb55e46795678bdd298441a11477280aecc02f0dafd154947b389bade1ef620b043c0dfae9e742ae0184d30497d48574d53bbdb82b35a0e1226082233f12ca33cd0b02c18eb76f4d8196e7686f4974f91882e1565a9a138b7db7da56a6d266f373fc2e12deb936f543fe261cffa190d94ed156495ad5d0dfabb3c198e87addca7649cdaf7322a39bd9672bd9e2c8fb5d68495c1754822c43b8b60f381f8ec803002e516d58f3a45eb91c1ff0f68fcfb85ad010f62f9d31cda3b7e4b22b2e5200099da70b9270eead1d924442c425abbca0da8fc88da13a176f9533ac920c19af84c1a8a90273a7499263dc2c0c25951cac8e54228abc1868fbd86fe00c88ef9e47fa9bf1b6b	2027-01-02 11:01:32.84+00	2027-01-02 11:01:32.846+00
01a2d60f-da36-7769-9768-2a6ffd48ea71	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-da35-7488-94e5-ce7f34a1db2b	1	REQUIRES_ACTION	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3yt6svpk5v859q686xaem	{"payer": {"name": "Ana Núñez", "email": "ana@example.com", "phone": null, "tax_id": null}, "terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3yt6svpk5v859q686xaem", "progress": {"awaiting_buyer": null}, "retry_at": "2027-01-02T11:01:33.158Z", "next_action": {"redirect": {"url": "http://127.0.0.1:14537/checkout/test/pi_06hdc3yt6nt8h575sszk98ev5c/bf2bd55b26ca5cb90bbb67a8f5fa6d72", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "installments": 3, "last_read_at": "2027-01-02T11:01:32.858Z"}	\\x011fc66052265b9bcae9d511569d71a6fe4e8f8c0131ef1d860f1f47124337f76b46f7604a811369d793f04dc6082ff359c63385b2d7deb614919ddaae28d0f3dbb667163670838a95cf7bf8804f8c4278257678c6ede303c246c2d32296c4526b15bbc595716fced7b5c2cf29967c3c811ba6f0dd75f81c0fd8a5841f60e05deddb53056ae31e0124f9fee493fea0ae3a6b0f0bfb04ed6b5a77378b484ad6491138a68c6a1d74db1817489150b21013578774ba511274bb1200bbb258ad41579ac55ee71c7149bd9b9c7e7bbb2471c9612657d81454bab7d5bce298f540c285da7f6ab120bccb220fe87db6d03fc2c730fa029bbc88422e3b10311fbe4f548cb55af498926be6d4ef10b9f0640c6c7af154d92b94a115673842a9cc3d6bb9f2dff050ce7a55241832e5a3d0dd903702d1f17de3ac2c1527f1b6fc6d76d09e333deacd4c96cb046c8500405a0f57830d9c04d1a62ecdb68ac6e1e8563972e5a47ff44d933d02e442fbcd0ff747506e765ead753bbc627a2e533ce7b8c33c4df0411aabb81af52df85903c979bc8b20c886cc71187c	2027-01-02 11:01:32.853+00	2027-01-02 11:01:32.858+00
01a2d60f-da42-729a-a7b6-79e4245cc6f3	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-da41-713c-844d-09fb21b4d50e	1	PROCESSING	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3yt89s9n9xpf7hwd46s50	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3yt89s9n9xpf7hwd46s50", "progress": "completed", "retry_at": "2027-01-02T11:01:33.172Z", "next_action": {"redirect": {"url": "http://127.0.0.1:14537/checkout/test/pi_06hdc3yt85rks12d17xj3d6n1r/5917b9158ce636b93b15c39167eda679", "fields": [], "method": "GET", "display": "page", "expires_at": null}}, "last_read_at": "2027-01-02T11:01:32.872Z"}	\\x011fc660527518fc6cd06cd88261d34f99ac9601aa166bf6fb56d90a0aea0cdaa8ff0705dbe815033dbe13a515ad3602c5528d71cf3ffb61fc57bc6b3d7299b2518263c60c30574072ec3038defffc585b6d4bffbe18942bee0a25c861019603ad8fe0454134e573bae81dfe5e0c2fa65556c303e9f40e18070c525110bd514a52c1e6eab411969bf6d4d63e0e810991fb16145e32baad48ba7a78638e5c7ab9c84b8d5f40ea4f3ebf40d85ffbeeb31746317f11aa4487d2965417ab295814b8ecdaee577803667b1484c4790357a984f067e331756f2d69de7f9b6ca225ddbbeb94c57d0427f4895b2b6b15109071f36defc03ae5078ce3cd893d9034e6d29441eefdd513582f32cc41efc2276a9059ace57621017cef79ba9e88da110950bc4ff08da827c455710ea8982d25e39f6def99f66c6511a08032d7180980d1aad1c685a20c4b82b819a147a768d60d659b3f3e2a7a24cd47a3ad40fb1f2c2cc25831c6a84ccd2dd348c75da39c8fbdc6f5f4c1ce114273227cfb7360684a938590c62b8167571f88338a139b9aff75eb761bda5aeaf6	2027-01-02 11:01:32.865+00	2027-01-02 11:01:32.951+00
01a2d60f-dafa-75ee-84ce-de39184fecb2	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daf9-702a-ad55-acf2ad68a558	1	SUCCEEDED	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3ytz9tyx16evrw37vq450	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3ytz9tyx16evrw37vq450", "progress": "completed", "retry_at": "2027-01-02T11:01:33.355Z", "last_read_at": "2027-01-02T11:01:33.055Z"}	\\x011fc660525041684e9edc2e72cb2b76753b4267a194cc39dfc51e04f853aaecbbc9554df4f6af75b8a689aff692b5d10aacff53bb6aec99e1af4ebdf0cddade1797338ba4a3236b754cd643f18132488d887e59d9d727d7a2323aad6db1a6f7a7d1ce98f796001e7963569293cdcb52add2f9979860d4d145280c2de74cff723ccf8202fa0125d2e0795625761ef962ec9bd405dfbe396f6a7b06a0a4b192ed168dd8d0508828192a66e62feb5fdc32495b87fe457f59a32d458fefd4ea5cb85cc616aa883c21ec9deac6adcab8cbe768dbb82f44f364eac1b620d83a083d515b18ba44b63e4cd7727274161cf6c652b8b818b470ee2877981a5efd198538a3c0bac22d19c0e21d1393dc87e52c07976a9e2fd48bd9fae969969de815c87a6d5355b69c8cd6d34f999297a9b9b2d02d881879392791302c8d35ad8ca31e9a86068ca6c66daaae0f5de64b09152d87bfbedef8752ea967fd04c3f323ff1f48f70f73daad119bd05e0d025a2bf40ec9927b4b7f6da053c1cbd1a76b074115ad435a5821818e0d413101ec9400a0676fca7567df2898a5f53d412a3c2fa28b48cf33e39f2b95f0bbaf628dadf770bc9ba14419f13ee54dcc9d0577bdad2d18f01a9fa89c3712c5c2ccfe7db886faec2b01ebc6f019b9cc20dc68328bc5ad0331fad3129dee54b1284c052641e8921d8584ae4eda101967d00bedcf6d19e42ec70232278982b259dab255ac234f4e19aac821fd1deba8add2edbfae19f1343be1526810d998f119d6b5dbea21f9fa71	2027-01-02 11:01:33.049+00	2027-01-02 11:01:33.098+00
01a2d60f-daaf-77e3-94d6-9bcccc15a23c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daae-741e-858f-df3fb4e6388a	1	CANCELED	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	sandbox	0.2.0	sbx_06hdc3ytnxvy756pkf5wk41x2g	{"terms": {"repeat_windows": {"cancel": 604800, "create": 604800, "refund": 604800, "capture": 604800, "confirm": 604800}, "partial_capture": true, "commits_on_return": true}, "tries": 1, "reason": "merchant", "order_id": "op_06hdc3ytnxvy756pkf5wk41x2g", "progress": "canceled", "retry_at": "2027-01-02T11:01:33.295Z", "last_read_at": "2027-01-02T11:01:32.995Z", "surplus_seen": ["txn_06hdc3ytxst7x812saw6gftvk4"]}	\\x011fc66052decafbecc273c8e2cda422f0cf9ee093741ef04184feb0aa7938cd626135ddaf39eec3e17486cb9e55bca9bfca6e18e4aa313e603a6235ea064f768142c5121eaf9ed6f57dfa694161e6cf90e1c930b6a91e41c30642af4e0b45465a52ef8b5ac1af8e464d415bd9a677f4b3104513cc32749a348042a30998fad276b77b9d22ff2118aeae3d07abdfbf236594de5fddae8ce0b54751204897f9abfaf0a8ba685b34e39194b42a2048edf169a407d4875c43fa65b30fd5d3e171977a5477e85f436b073082b19c31fdb1c814fcb692f97e1f03cdda56b298dabea35f2d0dd7146ae7ab1283ea860a414063a7e6294e5aa16d2c6cdc89bb759e1a2ddae29da329caa648bbacb413bbb35c791e99ae1f913f678c474a8312fe6c146a0a3673c260fe0707f7ea15642ba24daac33e23c0dd85876d209005f54c8fb67722cfa374bed7ff7faaaee66872c5f2e69f6695c045d8a2ac325629a251ea9aea0e0aa2d7dcd7bf08fcbe414ea61f32225ec5334cc97bcecd5f38a25be261f262ae3bf41c5bd8c89e98cc1d5178f571e12259880f99	2027-01-02 11:01:32.974+00	2027-01-02 11:01:33.038+00
\.
COPY apipay.payment_group_members (group_id, intent_id, tenant_id, livemode, request_key) FROM stdin;
\.
COPY apipay.payment_groups (id, tenant_id, livemode, max_paid, paid, open, closes_at) FROM stdin;
\.
COPY apipay.payment_intents (id, tenant_id, livemode, status, version, amount_minor, currency, payment_method_id, reference, customer_ref, details, account_id, gateway_id, outcome, secrets, event_ids, due_at, expires_at, created_at, updated_at, format, attempt_count) FROM stdin;
01a2d60f-d2fd-7320-91d6-67bb81b84a84	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc66052158b020ce8041a3287eee739790043b0982db1565195ed623ea29b7e35683535c08219bf39d9a5d468471e6a25e115614de73e94a326b9324cc2b882a62da80cbe8974d3bde42c990abce5d09b8a766433f412c7f3593bde0770ea07fd78e2c6436e9d105db83934af073061bb97336e537e093857376f44b83cca2f9c2377609c5e2d90e38ce1425735828547ea323edf8245c0690a029d601488cff67cf18c15bb300cb8ebd192250fea28f593b56b390838ae246136bb921e0b94925f3122cbc9bb560eaf9682e8f310e87aae1bf5b6a97c21f2a8d961d8e9cb898f5d353e19bdb5	{01a2d60f-d2fd-7320-91d6-67bc36a1b24d,01a2d60f-d2fe-728e-98ec-9f7ca3692715}	2027-01-02 11:01:31.313+00	2027-01-02 11:31:31.005+00	2027-01-02 11:01:31.005+00	2027-01-02 11:01:31.005+00	4	1
01a2d60f-d30a-70da-a8e1-c38d7fb4897c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{"cancel_requested": true}	\\x011fc66052b94774e12930521987db45d395c90a9ddfa4440852b8be8446a5a53dcd00f4ade2641be0f27b16d4233d1f629a1f84016c652f2000349f149a700bbef9b9f91fe2767bd91ae0843eb6928701b564fe6fb3b2a40f16dd37c1595173260a857f5bbe716876d7b814b0ccfd221f5b9880e960046498c2734e0da7cf9efd18ea31fc269a5ba927fd3c2b9649689c0d9794fe1ab5fdf1fe20d9d6674605ceeffb63558fd4d5825c7f4dc51109f0965c8531d47248a637de8d79aa3ef9bbc6e0c9ee146ac97fa3abef4209797eec7f10bd11303426b9a04a44b395237a346de6d3752fe2d144	{01a2d60f-d30b-747a-a3c8-4b3b7326294c,01a2d60f-d30b-747a-a3c8-4b3e4ab726a5}	2027-01-02 11:01:31.327+00	2027-01-02 11:31:31.019+00	2027-01-02 11:01:31.019+00	2027-01-02 11:01:31.019+00	4	1
01a2d60f-d329-724c-9f83-09d159e4f26f	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	PROCESSING	2	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d253-71cb-8393-5397dfb84377	stripe	{}	\\x011fc660527a8dcdcfe440c03762de5d2dba4343b932a6f66a51b119ccbb21ffbee11c5bafbdd5fa0ab3cc9daa9e66eeb43f08c86b1a7c9e5eb06b7087e8bf168a14a445bc14dd7a8b20a08157b270b18ad8cd5de8fae9993ad6bced486cab03ffcc7f3a63a0f3192a1a17db94f8114fa9e9bf96b60603bae6f421b604a21014d64499cdfc8efe42882f0154a44ce2defc95d6f05ec1d00e41da4c0be82e948593b435651f6e215bcd14e274207d9855e93a8a3c9d8d45586767bcfa8e487631d55252b7253578463b9ad7e35e7131e9e2416d70fb372c9b6de3759f8d71155ee1ccc1084c4c4e2c	{01a2d60f-d32b-7541-9b64-b03c3be2582a,01a2d60f-d32c-7513-bd0c-4fbdc4edba04}	2027-01-02 11:01:31.36+00	2027-01-02 11:31:31.051+00	2027-01-02 11:01:31.051+00	2027-01-02 11:01:31.051+00	4	1
01a2d60f-d2c6-7434-8060-5c91753fba22	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	PROCESSING	2	1000	USD	\N	\N	\N	{}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc66052013598342822244a421209e25a6bdaba895e65102b59df2cecf47584ea379639296987f10f60921f8eef8543ba12a4dc538d669dd54dc7685eb6fc1a277735a27b987aacfe1d78ece09d1a17489aa3120d420ef9d659cab559e38ef3a47ef5de13c107ce1dfde4df235a090b4f59cc0c402511cdc1773f3a60e60b6c5360f1e4e0804967d7f0d618941d4a2d44c86833d7425dbb9a1f678d9316d7be6e19e48cd14038adac1588b66b7a2e71a49acca5bded7e07439c1b6c75645dc3aa0f7dcae6b8c4e81e1156e42dc558cac22e64ce8ec3bf747c83386da01b28bdd77190081637aa	{01a2d60f-d2c9-74c1-8899-1a118e7db9fb,01a2d60f-d525-76ea-ae00-ffe49fa65828}	2027-01-02 11:01:38.557+00	2027-02-01 11:01:30.953+00	2027-01-02 11:01:30.953+00	2027-01-02 11:01:31.557+00	4	1
01a2d60f-d2d8-7040-b03d-98677146bad9	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	REQUIRES_CAPTURE	3	1000	USD	\N	\N	\N	{"gateway_fixed": true, "capture_method": "manual"}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc660523cf9f57bff2f6e7af8670a47820ded52ede8cf002a057b35a07a146df00d5bae3de50e06c98a53d4824cf3370bd0d8286e98c27a552d22466eb8bf47669f40aebec0dc25521d0da9a793e4ec59c98883db605bef855f10c6d623aa3e23893c8411c1999884bd9e1307a14941d93aaca382c0621d20c5a465c53b477a228c491f041c6ae937119bfecf969c41e56c236c326311178cb516a6e704f6d1453d37304642c7bb0f5cea5afd1e073e0edbd741f41fedc4040897be4db6e26c914a5ec86728c6e86f264425bd133ed7ab50b86adb02dffd6b006f26de21c22ba0469beed3cfe2	{01a2d60f-d2da-768a-9e90-b66b906787b3,01a2d60f-d2da-768a-9e90-b66e5713c068,01a2d60f-d2e1-7175-b5b7-1a73a484bb32}	2027-01-02 11:01:39.117+00	2027-01-02 11:31:30.969+00	2027-01-02 11:01:30.969+00	2027-01-02 11:01:30.977+00	4	1
01a2d60f-d2eb-7480-b0f9-e5cc11af4086	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	SUCCEEDED	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc660525f3a95912612166b9d3f018ad1ff008be8897238e80370334d5c8a7d52665b7dd613a334713a24e16cbcf1b977aa8a8e25312c14f9f27c7dc849793c19f059109375c336aec33b3615712a10260e4274076535f500fbe2c79d269e59b2cdfd11f8b15490198ccfdbe78383838fa7662ea18c4675806161f9c353374ab2d31dae5663fc6ddbb7ceb11c2eafc6350809843a6c260c51b746567c6420ef51b8087e5995a97c90d718cbecc8cb9e57e9dc20836818cbd0e6c49c3bb0b31e6c2725f59f17d71ed21b89e6b8becaf4d16652b0ad4c509157beed25231279fa172a6521f325b7	{01a2d60f-d2ec-74c9-adeb-fb0d41f0ef78,01a2d60f-d2ec-74c9-adeb-fb10a3904ff4,01a2d60f-d2f1-7613-a8e2-4a882df3d203,01a2d60f-d9c6-71e1-96db-965568800299}	2027-01-02 11:01:39.742+00	2027-01-02 11:31:30.988+00	2027-01-02 11:01:30.988+00	2027-01-02 11:01:32.742+00	4	1
01a2d60f-da1d-7193-b74a-2b574def06cc	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	CREATED	3	1000	USD	\N	\N	\N	{}	\N	\N	{"last_error": {"unavailable": "the sandbox is down, as tok_unavailable asks"}}	\\x011fc660522e487a216060866514fd95230a9d20a936f53cf03ca15db5cfcf811c330360d638fe7493de91ab86a4a6e5d1678f032937c26b9576e5318df9f7946b67c059ae31bd1767d7698166f6ee3d4114a3f65cd0cabb76b200cc1a1c6c306f77ab62cffa2192348c080c0927c3f50055ea33f39a9096a115c52449027055f627c04528a70a4484bada7475c839d13415b178202acefe61de2524cea5be082ddc0ee19adda1bfc5c6b76e9fbef43db86e36057fc4700cf36730b0260d155a3350072b5b44b16119b867270958ac55a3b5898b379ff07d91768f754ddb83d3078e738ff10307d3	{01a2d60f-da1e-77f2-93e7-796678b8bded,01a2d60f-da28-7730-8775-a7a07d6ee779,01a2d60f-da2e-7394-b0bd-353ed19b4511}	2027-02-01 11:01:32.83+00	2027-02-01 11:01:32.83+00	2027-01-02 11:01:32.83+00	2027-01-02 11:01:32.846+00	4	1
01a2d60f-da35-7488-94e5-ce7f34a1db2b	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	REQUIRES_ACTION	3	1000	USD	\N	\N	\N	{"payer": {"name": "Ana Núñez", "email": "ana@example.com", "phone": null, "tax_id": null}, "installments": 3, "gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc660527bcbad1204d61317f63a2ebfdd1add6cc63fe68a894d81e9599cb059e84207b0440331249777cac368d28d0c73d2e0b2605a9657908b68798864ea9227519e45550287344aacf77a5c7f6147964817e7f0d397adc27f9ff305479a3515baba17d8c7037fbc8765282148b7f4ab133f9398e5a67806da7ef78e7f3dfc837a0e6cf99209f34f709b47c39489a4ea67c963e7d16be1a0ce51975270a7a48d339ddea8d599945e646ea103c9ac9db24a9b398da36722e5374f7b07240cdfd177f015b64e8a8b7bbb43a26bf122e4a50802ea4222a7a4c5b4d3adfe1cba5d4ab0fd0804e475	{01a2d60f-da35-7488-94e5-ce802f34ddd0,01a2d60f-da36-7769-9768-2a70c90f5906,01a2d60f-da3a-771c-8a14-289eb34b9390}	2027-02-01 11:01:32.853+00	2027-02-01 11:01:32.853+00	2027-01-02 11:01:32.853+00	2027-01-02 11:01:32.858+00	4	1
01a2d60f-da41-713c-844d-09fb21b4d50e	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	PROCESSING	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc6605216e6ea49c9924e87603d9d1ea385c7036df3386caa09210746fcec6537731e3eed018ec2ef8a0e016a005092a30099241ae8593cedfe930fd3efdc939fbe7ae4f9e9bd39e32816917c0a60eea94dc93c1cb487d9ca9eb90e7b3c112af76a003bbc6e7da093cd822f1ea11960d7ffe707901280f95d70ff0af408e49b10aab2815c1d4a433a86080259337ab1ee73b5aae83b3e9ace21d367ae73d2ac20dca15f97e966ff242bff4a08ba2da4330b33323c1f1cd37b42e85142dd8fb08756f41faba15ab0c2a5f93a7aa13eb3d78d34c9c690d314c4ed44d0024ffb66c82aca4b28c6d4	{01a2d60f-da41-713c-844d-09fca70d404a,01a2d60f-da42-729a-a7b6-79e51443fbff,01a2d60f-da48-7678-9cfe-a938cae5f288,01a2d60f-da98-7793-a482-40c2b233a9b5}	2027-01-02 11:01:33.172+00	2027-02-01 11:01:32.865+00	2027-01-02 11:01:32.865+00	2027-01-02 11:01:32.951+00	4	1
01a2d60f-daae-741e-858f-df3fb4e6388a	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	CANCELED	5	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc66052f9ccf6e8f215bf7ba3c4ea8f85d6c42c987ed512d0cbf6430f2977e1557703bd7f53739f7e25d74d7ee8c08edb6918cbcfcf78ea3d3ac51e666d49369616880ff798c8725b8eaf5b0c63dde1916917397317745552045d3f1ffb0bbef06ed0c8e127f038ae13aed4bc34b856fa9559b37455e0409606fb0819991b1386e43c4a65dfa9da3c052f5a65b83848f33b85bbd141d7274dc54e78e9b5cabd1b11ab773afb277654c979246bafc404a088546964959008b382c5711849799e9295ecf9a19e5e05d6d9fed5533b932aecde51e95119b6b111e589fc15f870ede3a15fe5481874	{01a2d60f-daae-741e-858f-df4090e82d5f,01a2d60f-daaf-77e3-94d6-9bcd5fe5895b,01a2d60f-dab4-7308-aeac-4bde71d5e571,01a2d60f-dac3-7209-ac91-620324371d51,01a2d60f-daee-747e-a022-cabb1274761e,01a2d60f-daee-747e-a022-cabca09f52f0}	2027-01-02 11:01:33.038+00	2027-02-01 11:01:32.974+00	2027-01-02 11:01:32.974+00	2027-01-02 11:01:33.038+00	4	1
01a2d60f-daf9-702a-ad55-acf2ad68a558	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	SUCCEEDED	4	1000	USD	\N	\N	\N	{"gateway_fixed": true}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc660527e876298ba38b7beea834f82295268bb39f80cb320774e9156653c48bae20e4888d9c6b139fa35250b33ac5d4c307988254a96bc499b050709579fd6dd36c84512b5d0e3de3c0e14e6fc7a34ee9eedb8f8bcda5d4c5390a0ca3f9d6761d3d974b8da7ea11bb1538772f948a5c2469675133ce66f8c96a522b7cb763895d5da470a29cc4eb2d46cf0e0bca5073dc1c5b5d1e3e4457414ece389b2341fcaffd420908378772a5175d6be4fe7ad6a36315feabc341b07f3492825b132d56f0c7475876933bce9bf773cd83d80d13d4041fbc9f498c041a3760030d059f50c7c0701b01c02	{01a2d60f-daf9-702a-ad55-acf360798459,01a2d60f-dafa-75ee-84ce-de3a0cae0e96,01a2d60f-daff-741c-9d3b-c58c5d79788d,01a2d60f-db2a-7737-a9e2-843681f4377e}	\N	2027-01-02 11:31:33.049+00	2027-01-02 11:01:33.049+00	2027-01-02 11:01:33.098+00	4	1
01a2d60f-db5b-7460-a5bd-4ac063ac4403	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	CREATED	1	1000	USD	01a2d60f-db4c-728b-9946-5886cda01d5c	\N	buyer-1	{"payer": {"name": null, "email": "buyer@example.com", "phone": null, "tax_id": null}}	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	{}	\\x011fc660528782374e4e3e8bffc6bccf1830351b697cc3a53844cd7e0e377204c7ac0894fc5db2fac153d2efe52bb65820b8c3bc8c346ed9c6ccf914692d8b039a5b605a3b37e5d774fc8e216c40cbc1087095032a9f0192fc61932670225f08652b58c4cb58ef71a36bc38959b2287c78146dc0294e8ddd3301824ed6ddeb3101e4182865ded84bbd27fb33c7656f5dcf12cc05d044e73d4760b7fb13504b79813b85317afde1ad0a5bc3e17cf339c78662dca7f68b77dd0b6021dc3cf9790fe6a6d001caaec9a65ffc7961e2484fbc20e6247bca5709a49b88e309ac59532df9a4800066f43975	{01a2d60f-db5d-736b-b9e7-226be6b24542}	2027-02-01 11:01:33.149+00	2027-02-01 11:01:33.149+00	2027-01-02 11:01:33.149+00	2027-01-02 11:01:33.149+00	4	0
01a2d60f-db66-7139-9ca0-ad3bfc695285	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	CREATED	1	1000	USD	\N	\N	\N	{}	\N	\N	{}	\\x011fc66052fe281ce9b5f0e6aeee34e984ebb5b8ae6523b27d7fc74c65a149c9969b744f80c81ba21e56960fff1a451c30ffbccbf341df246a593d493d61fb038b13c85599a0e677bca174615817fbc30f2340041f0e9dd7bdd5b0fb6f5a06ea8c7b4c528353231653b2cf8ad27800aea8373c3e81f3072a6b393f1cd9d9e12e5451fb52e81f4a71b29f13bb5fc7058e687acfedd5ad130b3b9a3eb1a6849c7dcea1042d68005714f670ef6efd462823081363baa67b5c94cfb474c070cacd7115c42f112ba79240223bdcdf37f3d87ffce9a72b05c166920b793ae1cbc37519d73188a12fa7912e	{01a2d60f-db66-7139-9ca0-ad3c379c1d7c}	2027-02-01 11:01:33.158+00	2027-02-01 11:01:33.158+00	2027-01-02 11:01:33.158+00	2027-01-02 11:01:33.158+00	4	0
\.
COPY apipay.payment_links (id, tenant_id, livemode, code, code_hash, currency, amount_minor, min_amount_minor, plan_id, description, reference, metadata, created_at, updated_at) FROM stdin;
\.
COPY apipay.payment_methods (id, tenant_id, livemode, account_id, gateway_id, customer_ref, email, card, credential, revoked_at, created_at, updated_at, customer_id) FROM stdin;
01a2d60f-db4c-728b-9946-5886cda01d5c	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d220-755c-87f4-d88454920c4a	sandbox	buyer-1	buyer@example.com	{"brand": "visa", "last4": "4242"}	\\x011fc66052b6468bd56c33ce62f68e490fb8cf8ee2b9da2af5041f92fe79724215b8fc46aca544ba2bade8e98d1b815fce2041ade1e99b8f1016a764688e7822744933f159c2af3f535dbef7484785b58efbd073af5813b6da545684989da8c89fc5e72a13bedeb4d174dc31640872b941872cb8798f8010687c3c217b51789e5f8a	\N	2027-01-02 11:01:33.132+00	2027-01-02 11:01:33.132+00	01a2d60f-db37-72ef-b082-065f7e67c783
\.
COPY apipay.payment_references (reference, account_id, tenant_id, livemode, intent_id, attempt_id) FROM stdin;
\.
COPY apipay.payment_terms (intent_id, tenant_id, terms) FROM stdin;
01a2d60f-d2c6-7434-8060-5c91753fba22	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
01a2d60f-d2d8-7040-b03d-98677146bad9	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,-4122527342152385167,-1206823054467950325,4635136972021154131}
01a2d60f-d2eb-7480-b0f9-e5cc11af4086	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,-4122527342152385167,4635136972021154131,5849771368297220687}
01a2d60f-d2fd-7320-91d6-67bb81b84a84	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
01a2d60f-d30a-70da-a8e1-c38d7fb4897c	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
01a2d60f-d329-724c-9f83-09d159e4f26f	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
01a2d60f-da1d-7193-b74a-2b574def06cc	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
01a2d60f-da35-7488-94e5-ce7f34a1db2b	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,473352713655023871,3808497328291768289,4635136972021154131,6474172606185024433}
01a2d60f-da41-713c-844d-09fb21b4d50e	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,-4122527342152385167,4635136972021154131}
01a2d60f-daae-741e-858f-df3fb4e6388a	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,-4122527342152385167,4635136972021154131}
01a2d60f-daf9-702a-ad55-acf2ad68a558	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,-4122527342152385167,4635136972021154131,8666613544444642369}
01a2d60f-db5b-7460-a5bd-4ac063ac4403	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131,7180756383065179207}
01a2d60f-db66-7139-9ca0-ad3bfc695285	01a2d60f-d17d-7480-9236-4c2d304d89d5	{-9078970241988397317,-7267539983266853014,4635136972021154131}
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
01a2d60f-d9c6-71e1-96db-965366c8e7e2	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	PENDING	api	400	0	USD	\N	{}	\N	1	2027-01-02 11:01:32.742+00	2027-01-02 11:01:32.742+00	01a2d60f-d2ec-74c9-adeb-fb0f22e87ec2
01a2d60f-daee-747e-a022-cab95997d822	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daae-741e-858f-df3fb4e6388a	PENDING	surplus	1000	0	USD	\N	{}	\N	1	2027-01-02 11:01:33.038+00	2027-01-02 11:01:33.038+00	01a2d60f-daaf-77e3-94d6-9bcccc15a23c
\.
COPY apipay.registry_clock (only_row, revision, catalog_revision) FROM stdin;
t	38	8
\.
COPY apipay.reviews (id, tenant_id, livemode, intent_id, reason, subject, refund_id, detail, resolution, created_at, attempt_id) FROM stdin;
01a2d60f-da98-7793-a482-40c161af6e94	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-da41-713c-844d-09fb21b4d50e	amount_mismatch	01a2d60f-da42-729a-a7b6-79e4245cc6f3	\N	It is for 10.00 USD, and the gateway reports 7.00 USD.	\N	2027-01-02 11:01:32.951+00	01a2d60f-da42-729a-a7b6-79e4245cc6f3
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
01a2d60f-ae3d-7709-904d-39ca67db0477	Demo Shop	active	refund	{"color": null, "logo_url": null, "display_name": null}	{http://127.0.0.1:28317,http://127.0.0.1:20046}	2027-01-02 11:01:21.597+00	2027-01-02 11:01:29.266+00	UTC
01a2d60f-d17d-7480-9236-4c2d304d89d5	Shop 0ae6abeb	active	refund	{"color": null, "logo_url": null, "display_name": null}	{}	2027-01-02 11:01:30.621+00	2027-01-02 11:01:30.621+00	UTC
\.
COPY apipay.test_clocks (id, tenant_id, livemode, name, now, created_at) FROM stdin;
\.
COPY apipay.transactions (id, tenant_id, livemode, intent_id, type, status, amount_minor, currency, surplus, gateway_reference, refund_id, details, created_at, updated_at, attempt_id) FROM stdin;
01a2d60f-d2e1-7175-b5b7-1a7231d3e600	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2d8-7040-b03d-98677146bad9	PAYMENT	AUTHORIZED	1000	USD	f	ch_06hdc3yjv1r41c1xk1kq2hntv4	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:30.977Z", "status": "AUTHORIZED", "raw_status": "authorized"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T11:01:30.969Z", "authorization_code": "690969", "installment_amount": null}, "version": 1, "capture_before": "2027-01-09T11:01:30.969Z", "partial_refunds": true}	2027-01-02 11:01:30.977+00	2027-01-02 11:01:30.977+00	01a2d60f-d2da-768a-9e90-b66d1bde4383
01a2d60f-d2f1-7613-a8e2-4a873cee682d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	PAYMENT	APPROVED	1000	USD	f	ch_06hdc3yjxdt81c7swq613bt0gr	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:30.993Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T11:01:30.988Z", "authorization_code": "690988", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 11:01:30.993+00	2027-01-02 11:01:30.993+00	01a2d60f-d2ec-74c9-adeb-fb0f22e87ec2
01a2d60f-d9c6-71e1-96db-9654f28f9122	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-d2eb-7480-b0f9-e5cc11af4086	REFUND	PENDING	400	USD	f	\N	01a2d60f-d9c6-71e1-96db-965366c8e7e2	{"queued": true, "history": [{"at": "2027-01-02T11:01:32.742Z", "status": "PENDING", "raw_status": null}], "version": 1, "charge_reference": "ch_06hdc3yjxdt81c7swq613bt0gr"}	2027-01-02 11:01:32.742+00	2027-01-02 11:01:32.742+00	01a2d60f-d2ec-74c9-adeb-fb0f22e87ec2
01a2d60f-da97-753a-bdf6-d509952693dd	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-da41-713c-844d-09fb21b4d50e	PAYMENT	APPROVED	700	USD	f	ch_06hdc3yt85rks12d17xj3d6n1r	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:32.951Z", "status": "APPROVED", "raw_status": "approved"}], "version": 1, "partial_refunds": true}	2027-01-02 11:01:32.951+00	2027-01-02 11:01:32.951+00	01a2d60f-da42-729a-a7b6-79e4245cc6f3
01a2d60f-daee-747e-a022-cab8683f5b99	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daae-741e-858f-df3fb4e6388a	PAYMENT	APPROVED	1000	USD	t	ch_06hdc3ytnst1x1cfvwzv9shrh8	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:33.038Z", "status": "APPROVED", "raw_status": "approved"}], "version": 1, "partial_refunds": true}	2027-01-02 11:01:33.038+00	2027-01-02 11:01:33.038+00	01a2d60f-daaf-77e3-94d6-9bcccc15a23c
01a2d60f-daee-747e-a022-caba5301fd66	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daae-741e-858f-df3fb4e6388a	REFUND	PENDING	1000	USD	t	\N	01a2d60f-daee-747e-a022-cab95997d822	{"queued": true, "history": [{"at": "2027-01-02T11:01:33.038Z", "status": "PENDING", "raw_status": null}], "version": 1, "charge_reference": "ch_06hdc3ytnst1x1cfvwzv9shrh8"}	2027-01-02 11:01:33.038+00	2027-01-02 11:01:33.038+00	01a2d60f-daaf-77e3-94d6-9bcccc15a23c
01a2d60f-daff-741c-9d3b-c58bb51dfbb1	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daf9-702a-ad55-acf2ad68a558	PAYMENT	APPROVED	1000	USD	f	ch_06hdc3ytz5r2nbannksatt55b0	\N	{"card": {"brand": "visa", "last4": "4242"}, "history": [{"at": "2027-01-02T11:01:33.055Z", "status": "APPROVED", "raw_status": "approved"}], "receipt": {"details": [], "installments": null, "payment_type": "credit", "authorized_at": "2027-01-02T11:01:33.049Z", "authorization_code": "693049", "installment_amount": null}, "version": 1, "partial_refunds": true}	2027-01-02 11:01:33.055+00	2027-01-02 11:01:33.055+00	01a2d60f-dafa-75ee-84ce-de39184fecb2
01a2d60f-db2a-7737-a9e2-8435d5c6041d	01a2d60f-d17d-7480-9236-4c2d304d89d5	f	01a2d60f-daf9-702a-ad55-acf2ad68a558	CHARGEBACK	PENDING	1000	USD	f	cb_ch_06hdc3ytz5r2nbannksatt55b0	\N	{"history": [{"at": "2027-01-02T11:01:33.098Z", "status": "PENDING", "raw_status": "chargeback.opened"}], "version": 1, "dispute_status": "open", "charge_reference": "ch_06hdc3ytz5r2nbannksatt55b0"}	2027-01-02 11:01:33.098+00	2027-01-02 11:01:33.098+00	01a2d60f-dafa-75ee-84ce-de39184fecb2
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
