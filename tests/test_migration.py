"""The migration from 0.1.0 can be killed, and no node writes a payment that a later release has stored."""

import signal

import psycopg
import pytest

from harness import BINARY, Process, apipay, eventually, expect, problem
from harness.database import uuid_of
from harness.restored import FIRST_DUMP, PAYMENT_TABLES, add_first_release_payments, payments_at_gateways, restored
from payments.sandbox import act, post_event, refund

GATE = 9
# Holds the migration once it has filled the attempts and rewritten the intents and their transactions.
HALF_WAY = f"""
    CREATE FUNCTION public.half_way() RETURNS event_trigger LANGUAGE plpgsql AS $$
    BEGIN
        PERFORM pg_advisory_xact_lock_shared({GATE}) FROM pg_attribute
        WHERE attrelid = 'apipay.transactions'::regclass AND attname = 'attempt_id' AND attnotnull;
    END $$;
    CREATE EVENT TRIGGER half_way ON ddl_command_end EXECUTE FUNCTION public.half_way()
"""
CAUGHT = f"SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND objid = {GATE} AND NOT granted"


def contents(first):
    digest = "SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM apipay.{} t"
    return {table: first.value(digest.format(table)) for table in PAYMENT_TABLES}


def started_at(database):
    try:
        return database.value("SELECT pg_postmaster_start_time()")
    except psycopg.OperationalError:
        return None


@pytest.mark.parametrize("victim", ["client", "server"])
def test_a_migration_that_is_killed_half_way_loses_nothing_and_runs_again(start_hub, tmp_path, victim):
    hub = start_hub(roles="admin")
    with restored(hub, FIRST_DUMP.read_text()) as first:
        add_first_release_payments(first, 1000)
        before, counts, attempts = contents(first), first.counts(), payments_at_gateways(first)
        migration = Process([BINARY, "migrate"], tmp_path / "migrate.log", {"migration_database_url": first.owner})
        with first.connect() as gate:
            gate.execute(f"{HALF_WAY}; SELECT pg_advisory_lock({GATE})")
            with migration:
                eventually(lambda: first.value(CAUGHT), "the migration to be half done")
                if victim == "client":
                    migration.kill()
                else:
                    started = started_at(first)
                    hub.signal_postgres(signal.SIGQUIT)
                    assert migration.process.wait() == 1
                    eventually(lambda: started_at(first) not in (None, started), "PostgreSQL to recover")

        assert contents(first) == before
        assert first.value("SELECT to_regclass('apipay.payment_attempts')") is None

        apipay("migrate", migration_database_url=first.owner)

        assert first.counts() == counts
        assert first.value("SELECT count(*) FROM apipay.payment_attempts") == attempts > 1000


def test_a_payment_written_by_a_later_release_is_read_and_never_written(hub, tenant):
    cases = [tenant.intent(), tenant.pay(None), tenant.pay(capture_method="manual"), tenant.pay()]
    new, page, held, paid = cases
    shown, ids = [tenant.reload(intent) for intent in cases], [uuid_of(intent["id"]) for intent in cases]
    later = """UPDATE apipay.payment_intents SET format = format + 1, details = details || '{"added_later": 1}'
               WHERE id = ANY(%s)"""
    hub.sql(later, ids)
    hub.sql(
        """UPDATE apipay.payment_attempts SET state = state || '{"added_later": 1}' WHERE intent_id = ANY(%s)""", ids
    )

    def stored():
        rows = """SELECT to_jsonb(i) - 'due_at' AS intent, to_jsonb(a) AS attempt FROM apipay.payment_intents i
                  LEFT JOIN apipay.payment_attempts a ON a.intent_id = i.id WHERE i.id = ANY(%s) ORDER BY i.id"""
        return hub.sql(rows, ids)

    before = stored()
    for refused in (
        act(tenant, new, "confirm", payment_token="tok_approved"),
        act(tenant, page, "confirm", gateway_params={"result": "approved"}),
        act(tenant, page, "cancel"),
        act(tenant, held, "capture"),
        refund(tenant, paid),
        tenant.admin.post(f"/admin/v1/payment-intents/{paid['id']}/sync"),
    ):
        problem(refused, 503)
    assert expect(post_event(tenant, paid, "chargeback.opened"))["status"] in ("queued", "error")

    assert [tenant.reload(intent) for intent in cases] == tenant.api.all("/v1/payment-intents")[::-1] == shown
    assert stored() == before
    with pytest.raises(psycopg.errors.CheckViolation, match="later release"):
        hub.sql("UPDATE apipay.payment_intents SET format = format - 1, status = status WHERE id = ANY(%s)", ids)
    # Or the hub that others share would go on retrying it.
    hub.sql("DELETE FROM apipay.inbound_webhook_events WHERE tenant_id = %s", uuid_of(tenant.id))
    hub.sql("UPDATE apipay.payment_intents SET due_at = NULL WHERE id = ANY(%s)", ids)
