-- Routing: each tenant's rules, what its accounts charge, and their health.

ALTER TABLE apipay.gateway_accounts ADD COLUMN pricing jsonb;

CREATE TABLE apipay.routing_rules (
    tenant_id uuid NOT NULL REFERENCES apipay.tenants,
    livemode boolean NOT NULL,
    rules jsonb NOT NULL,
    -- The revision of `registry_clock` at the last change.
    revision bigint NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, livemode)
);
CREATE INDEX routing_rules_revision ON apipay.routing_rules (revision);
SELECT apipay.isolate('routing_rules');

-- One row, raised by each batch of changes to `gateway_health`. Its lock has nodes take turns, so a transition is
-- announced once, and a node that has seen revision N has missed nothing below N.
CREATE TABLE apipay.health_clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    revision bigint NOT NULL
);
INSERT INTO apipay.health_clock (revision) VALUES (0);
GRANT SELECT, UPDATE ON apipay.health_clock TO apipay_worker;

-- What recent attempts say of all of a tenant's accounts. No payment writes here: nodes do, in batches.
CREATE TABLE apipay.gateway_health (
    tenant_id uuid NOT NULL,
    livemode boolean NOT NULL,
    currency text NOT NULL,
    method text NOT NULL CHECK (method IN ('card', 'hosted')),
    health jsonb NOT NULL,
    revision bigint NOT NULL,
    PRIMARY KEY (tenant_id, livemode, currency, method)
);
CREATE INDEX gateway_health_revision ON apipay.gateway_health (revision);
SELECT apipay.isolate('gateway_health');
