-- Tenants, events, the outbox and the audit log. `apipay migrate` has made the roles and the schema,
-- and runs every migration as apipay_migrator.

GRANT USAGE ON SCHEMA apipay TO apipay_app, apipay_worker;
GRANT SELECT ON apipay.schema_migrations TO apipay_worker;

-- An envelope-encrypted value. `apipay rekey` finds the columns to rewrap by this type.
CREATE DOMAIN apipay.sealed AS bytea;

-- Puts a table with a tenant_id column under row-level security. A setting that was local to an earlier
-- transaction reads as '', hence the NULLIF.
CREATE FUNCTION apipay.isolate(table_name text) RETURNS void
LANGUAGE plpgsql SET search_path = apipay AS $$
DECLARE
    target regclass := table_name::regclass;
    own_rows text := $own$tenant_id = NULLIF(current_setting('app.tenant_id', true), '')::uuid$own$;
BEGIN
    EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
    EXECUTE format('CREATE POLICY tenant_isolation ON %s TO apipay_app USING (%2$s) WITH CHECK (%2$s)', target, own_rows);
    EXECUTE format('CREATE POLICY platform_access ON %s TO apipay_worker USING (true) WITH CHECK (true)', target);
    EXECUTE format('CREATE POLICY migrator_maintenance ON %s TO apipay_migrator USING (true) WITH CHECK (true)', target);
    EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO apipay_app, apipay_worker', target);
END $$;
REVOKE ALL ON FUNCTION apipay.isolate(text) FROM PUBLIC;

-- Sets the transaction's tenant, and is always true. A statement that writes for several tenants has it as a condition
-- on its input, so each row meets the policies as its own tenant. Were that ever out of step, the row would be refused.
CREATE FUNCTION apipay.acting_for(tenant uuid) RETURNS boolean LANGUAGE sql VOLATILE
RETURN set_config('app.tenant_id', tenant::text, true) IS NOT NULL;

-- Busy tables have no foreign key to this one: each insert would share-lock the tenant's single row.
CREATE TABLE apipay.tenants (
    id              uuid PRIMARY KEY,
    name            text NOT NULL,
    status          text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'suspended')),
    surplus_policy  text NOT NULL DEFAULT 'refund' CHECK (surplus_policy IN ('refund', 'keep')),
    branding        jsonb NOT NULL DEFAULT '{}',
    allowed_origins text[] NOT NULL DEFAULT '{}',
    created_at      timestamptz NOT NULL DEFAULT now(),
    updated_at      timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE apipay.tenants ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY tenant_self ON apipay.tenants FOR SELECT TO apipay_app
    USING (id = NULLIF(current_setting('app.tenant_id', true), '')::uuid);
CREATE POLICY platform_access ON apipay.tenants TO apipay_worker USING (true) WITH CHECK (true);
CREATE POLICY migrator_maintenance ON apipay.tenants TO apipay_migrator USING (true) WITH CHECK (true);
GRANT SELECT ON apipay.tenants TO apipay_app;
GRANT SELECT, INSERT, UPDATE ON apipay.tenants TO apipay_worker;

-- The body is text, not jsonb, because every delivery attempt must send the same bytes.
CREATE TABLE apipay.events (
    id          uuid PRIMARY KEY,
    tenant_id   uuid NOT NULL,
    livemode    boolean NOT NULL,
    type        text NOT NULL,
    body        text NOT NULL,
    -- The trace that its deliveries join, if the change was traced.
    traceparent text,
    created_at  timestamptz NOT NULL
);
CREATE INDEX events_newest ON apipay.events (tenant_id, livemode, id);
CREATE INDEX events_by_type ON apipay.events (tenant_id, livemode, type, id);
SELECT apipay.isolate('events');
REVOKE UPDATE, DELETE ON apipay.events FROM apipay_app;

-- tenant_id is null for a change to the platform itself, which no tenant sees.
CREATE TABLE apipay.audit_events (
    id         uuid PRIMARY KEY,
    tenant_id  uuid,
    actor      text NOT NULL,
    action     text NOT NULL,
    target     text NOT NULL,
    details    jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX audit_events_newest ON apipay.audit_events (tenant_id, id);
SELECT apipay.isolate('audit_events');
REVOKE UPDATE, DELETE ON apipay.audit_events FROM apipay_app, apipay_worker;

CREATE DOMAIN apipay.outbox_kind AS text CHECK (VALUE IN ('event', 'audit'));

-- What the relay still has to pass on; it deletes each row that it has. Vacuum is prompted by a fixed
-- count, since the table is nearly all dead rows however small it stays.
CREATE TABLE apipay.outbox_events (
    seq       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    tenant_id uuid,
    kind      apipay.outbox_kind NOT NULL,
    ref_id    uuid NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);
SELECT apipay.isolate('outbox_events');
REVOKE UPDATE, DELETE ON apipay.outbox_events FROM apipay_app;

-- `intent_id` is the payment whose write it is part of, if any.
CREATE TYPE apipay.event_write AS (
    id uuid, tenant_id uuid, livemode boolean, type text, body text, traceparent text, created_at timestamptz,
    intent_id uuid
);

-- Stores events and queues them in the order given, but for those of the intents in `refused`.
CREATE FUNCTION apipay.add_events(events apipay.event_write[], refused uuid[]) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    WITH stored AS (
        INSERT INTO apipay.events (id, tenant_id, livemode, type, body, traceparent, created_at)
        SELECT id, tenant_id, livemode, type, body, traceparent, created_at
        FROM unnest(events) WHERE intent_id <> ALL (refused) AND apipay.acting_for(tenant_id)
        RETURNING tenant_id, id
    )
    INSERT INTO apipay.outbox_events (tenant_id, kind, ref_id) SELECT tenant_id, 'event', id FROM stored;
END $$;

-- One sealed value, so that a node with the wrong master key stops before it stores anything under it.
CREATE TABLE apipay.key_canary (
    id    uuid PRIMARY KEY,
    value apipay.sealed NOT NULL
);
GRANT SELECT, INSERT, UPDATE ON apipay.key_canary TO apipay_worker;
