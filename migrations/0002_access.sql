-- Credentials, sessions and idempotency keys.

-- A secret key is stored as an Argon2id hash. `checksum` is 32 bits of a fast digest of it: too few to help find
-- the key, and enough to turn a wrong one away without hashing. A publishable key is public, so it is kept as it is.
CREATE TABLE apipay.api_keys (
    id         uuid PRIMARY KEY,
    tenant_id  uuid NOT NULL REFERENCES apipay.tenants,
    livemode   boolean NOT NULL,
    name       text,
    hash       text,
    public_key text,
    checksum   integer NOT NULL,
    last4      text NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    CHECK ((hash IS NULL) <> (public_key IS NULL))
);
CREATE INDEX api_keys_newest ON apipay.api_keys (tenant_id, id);
SELECT apipay.isolate('api_keys');

-- One row, raised by every change to a tenant or an API key. A node believes all that it has read of them for as long
-- as this stays the same, so it costs one query to keep any number of tenants fresh.
CREATE TABLE apipay.access_clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    revision bigint NOT NULL
);
INSERT INTO apipay.access_clock (revision) VALUES (0);
GRANT SELECT ON apipay.access_clock TO apipay_worker;

CREATE FUNCTION apipay.raise_access_clock() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog AS $$
BEGIN
    UPDATE apipay.access_clock SET revision = revision + 1;
    RETURN NULL;
END $$;
CREATE TRIGGER access_changed AFTER UPDATE OR DELETE ON apipay.tenants
    FOR EACH STATEMENT EXECUTE FUNCTION apipay.raise_access_clock();
CREATE TRIGGER access_changed AFTER INSERT OR UPDATE OR DELETE ON apipay.api_keys
    FOR EACH STATEMENT EXECUTE FUNCTION apipay.raise_access_clock();

CREATE TABLE apipay.admin_tokens (
    id         uuid PRIMARY KEY,
    tenant_id  uuid REFERENCES apipay.tenants,
    role       text NOT NULL CHECK (role IN ('PLATFORM_ADMIN', 'TENANT_ADMIN', 'TENANT_ANALYST')),
    name       text,
    hash       text NOT NULL,
    checksum   integer NOT NULL,
    last4      text NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    CHECK ((role = 'PLATFORM_ADMIN') = (tenant_id IS NULL))
);
SELECT apipay.isolate('admin_tokens');

-- Backoffice sessions, found by the SHA-256 of the cookie. `token_id` is null after a sign-in by OIDC.
CREATE TABLE apipay.sessions (
    digest     bytea PRIMARY KEY,
    token_id   uuid REFERENCES apipay.admin_tokens,
    tenant_id  uuid,
    role       text NOT NULL,
    actor      text NOT NULL,
    expires_at timestamptz NOT NULL
);
SELECT apipay.isolate('sessions');

-- `id` is a digest of tenant, mode, holder and key. Until there is an answer, `resource` and `locked_until` say what
-- the request is working on and for how long. The admin API's keys have the nil tenant.
CREATE TABLE apipay.idempotency_keys (
    id           uuid PRIMARY KEY,
    tenant_id    uuid NOT NULL,
    fingerprint  uuid NOT NULL,
    attempt      uuid NOT NULL,
    resource     uuid,
    locked_until timestamptz,
    created_at   timestamptz NOT NULL DEFAULT now(),
    status       smallint,
    body         apipay.sealed
);
-- Ciphertext does not compress, and a row kept whole is one write.
ALTER TABLE apipay.idempotency_keys SET (toast_tuple_target = 8160);
CREATE INDEX idempotency_keys_oldest ON apipay.idempotency_keys (created_at);
SELECT apipay.isolate('idempotency_keys');

-- Two statements, because the read must take its snapshot after the lock is held. Within one, it could miss the row
-- of a request that committed and let go of the lock in between.
CREATE FUNCTION apipay.claim_idempotency_key(
    key_id uuid, lock_id bigint,
    OUT held boolean, OUT fingerprint uuid, OUT resource uuid, OUT locked_until timestamptz,
    OUT status smallint, OUT body bytea
) LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    held := pg_try_advisory_xact_lock(lock_id);
    SELECT k.fingerprint, k.resource, k.locked_until, k.status, k.body
    INTO fingerprint, resource, locked_until, status, body
    FROM apipay.idempotency_keys k
    WHERE k.id = key_id AND k.created_at >= now() - interval '24 hours';
END $$;

-- A key reserved for a resource, or with its answer, or with neither to free it. `intent_id` is the payment whose write
-- it is part of, if any. `lock_id` is set if that write takes it that nobody has used the key.
CREATE TYPE apipay.key_write AS (
    id uuid, tenant_id uuid, fingerprint uuid, attempt uuid, resource uuid, locked_until timestamptz, status smallint,
    body bytea, intent_id uuid, lock_id bigint
);

-- Writes the keys that their requests hold already, but for those of the intents in `refused`. It replaces only a row
-- that has expired, or that the same request left unanswered.
CREATE FUNCTION apipay.write_held_keys(keys apipay.key_write[], refused uuid[]) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan SET enable_seqscan = off AS $$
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
