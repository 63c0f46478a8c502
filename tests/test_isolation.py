"""PostgreSQL itself keeps tenants apart, and holds no secret in clear. Tables are found in the catalogue."""

import base64
import uuid

import psycopg
import pytest
from psycopg.sql import SQL, Identifier

from harness import Receiver
from harness.database import pg_program, uuid_of
from harness.sealed import stored_events
from harness.tenant import SANDBOX_WEBHOOK_SECRET

TENANT_TABLES = """
    SELECT relname AS name, relrowsecurity AND relforcerowsecurity AS forced FROM pg_class t
    WHERE relnamespace = 'apipay'::regnamespace AND relkind IN ('r', 'p')
      AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = t.oid AND attname = 'tenant_id')
"""
OWN_ROWS = "(tenant_id = (NULLIF(current_setting('app.tenant_id'::text, true), ''::text))::uuid)"
STRIPE_KEY = "sk_test_kept_out_of_dumps_and_logs"
HEADER_SECRET = "receiver-token-kept-out-of-dumps-and-logs"


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub(log_level="debug")


@pytest.fixture(scope="module")
def shops(hub):
    """Two tenants that have each been through a payment, a refund and a delivery."""
    with Receiver() as receiver:
        tenants = [hub.tenant(), hub.tenant()]
        for tenant in tenants:
            tenant.add_gateway("stripe", {"secret_key": STRIPE_KEY})
            tenant.endpoint = tenant.subscribe(receiver.url, headers={"Authorization": f"Bearer {HEADER_SECRET}"})
            tenant.paid = tenant.pay("pm_card_visa", gateway_id="stripe")
            tenant.api.create("/v1/refunds", payment_intent_id=tenant.pay()["id"])
        receiver.wait("refund.succeeded", count=2)
    return tenants


def table(name):
    return Identifier("apipay", name)


def may(hub, privilege, name):
    return hub.sql("SELECT has_table_privilege('apipay_app', %s, %s) AS yes", f"apipay.{name}", privilege)[0]["yes"]


def readable_tables(hub):
    return [t["name"] for t in hub.sql(TENANT_TABLES) if may(hub, "SELECT", t["name"])]


def as_tenant(connection, tenant_uuid):
    connection.execute("SELECT set_config('app.tenant_id', %s, true)", [str(tenant_uuid)])


def test_every_table_of_tenants_rows_is_forced_and_lets_the_app_in_by_tenant_only(hub):
    tables = hub.sql(TENANT_TABLES)
    assert {"payment_intents", "events", "api_keys", "webhook_endpoints"} <= {t["name"] for t in tables}
    for name, forced in (t.values() for t in tables):
        assert forced, name
        policies = hub.sql("SELECT *, roles::text[] AS to_roles FROM pg_policies WHERE tablename = %s", name)
        by_role = {tuple(p["to_roles"]) for p in policies}
        assert {("apipay_worker",), ("apipay_migrator",)} <= by_role, name
        for policy in (p for p in policies if p["to_roles"] not in (["apipay_worker"], ["apipay_migrator"])):
            assert (policy["to_roles"], policy["qual"]) == (["apipay_app"], OWN_ROWS), name
            assert policy["with_check"] == OWN_ROWS or policy["cmd"] == "SELECT", name


def test_the_app_changes_no_table_that_lacks_a_tenant(hub):
    everything = {t["tablename"] for t in hub.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'apipay'")}
    shared = everything - {t["name"] for t in hub.sql(TENANT_TABLES)}
    assert "tenants" in shared
    assert [name for name in shared if may(hub, "INSERT, UPDATE, DELETE", name)] == []


def test_no_role_can_pass_row_level_security_or_rewrite_the_audit_log(hub):
    roles = hub.sql("SELECT rolname, rolsuper OR rolbypassrls AS passes FROM pg_roles WHERE rolname LIKE 'apipay%'")
    assert {r["rolname"]: r["passes"] for r in roles} == {f"apipay_{r}": False for r in ("app", "worker", "migrator")}
    for role in ("app", "worker"):
        with hub.connect(role) as connection, pytest.raises(psycopg.errors.InsufficientPrivilege):
            connection.execute("DELETE FROM apipay.audit_events")


def test_with_no_tenant_set_the_app_sees_nothing_even_after_a_tenants_transaction(hub, shops):
    with hub.connect("app") as app:
        for _ in ("on a new connection", "on a used one"):
            for name in [*readable_tables(hub), "tenants"]:
                assert app.execute(SQL("SELECT FROM {}").format(table(name))).rowcount == 0, name
            with app.transaction():
                as_tenant(app, uuid_of(shops[0].id))
                assert app.execute("SELECT id FROM apipay.tenants").fetchall() == [{"id": uuid_of(shops[0].id)}]


def test_a_tenant_reads_only_its_own_rows(hub, shops):
    with hub.connect("app") as app, app.transaction():
        as_tenant(app, uuid_of(shops[0].id))
        select = SQL("SELECT DISTINCT tenant_id FROM {}")
        seen = {name: app.execute(select.format(table(name))).fetchall() for name in readable_tables(hub)}
    assert [name for name, rows in seen.items() if rows not in ([], [{"tenant_id": uuid_of(shops[0].id)}])] == []
    assert all(seen[name] for name in ("payment_intents", "events", "gateway_accounts"))


def test_a_tenant_cannot_insert_move_or_change_rows_across_tenants(hub, shops):
    mine, theirs = (uuid_of(shop.id) for shop in shops)
    moved = []
    with hub.connect("app") as app:

        def run(statement, name, *params):
            with app.transaction(force_rollback=True):
                as_tenant(app, mine)
                return app.execute(SQL(statement).format(table(name)), params).rowcount

        for name in readable_tables(hub):
            # PostgreSQL checks policies before constraints, so the other columns may stay empty.
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                run("INSERT INTO {} (tenant_id) VALUES (%s)", name, theirs)
            if may(hub, "DELETE", name):
                assert run("DELETE FROM {} WHERE tenant_id = %s", name, theirs) == 0, name
            if may(hub, "UPDATE", name):
                assert run("UPDATE {} SET tenant_id = %s WHERE tenant_id = %s", name, mine, theirs) == 0, name
                try:
                    assert run("UPDATE {} SET tenant_id = %s", name, uuid.uuid4()) == 0, name
                except psycopg.errors.InsufficientPrivilege:
                    moved.append(name)
    assert {"payment_intents", "gateway_accounts"} <= set(moved)


def test_neither_a_dump_nor_the_logs_hold_a_secret(hub, shops):
    shop = shops[0]
    secrets = [
        shop.secret_key[-20:],
        hub.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=shop.id)["token"][-20:],
        shop.endpoint["secret"].removeprefix("whsec_"),
        shop.paid["client_secret"].split("_secret_")[1],
        STRIPE_KEY,
        HEADER_SECRET,
        SANDBOX_WEBHOOK_SECRET,
        hub.info["master_key"],
        psycopg.conninfo.conninfo_to_dict(hub.info["app_database_url"])["password"],
    ]
    dump = pg_program(hub, "pg_dump", hub.info["database_url"]) + "".join(stored_events(hub))
    logs = hub.logs() + (hub.data_dir / "postgres.log").read_text()
    assert shop.paid["id"] in dump
    assert "req_" in logs
    for secret in secrets:
        for form in (secret, secret.encode().hex(), base64.b64encode(secret.encode()).decode().rstrip("=")):
            assert form not in dump
            assert form not in logs
