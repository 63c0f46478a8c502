"""A node that stops with a payment's lock in hand, as a paused machine does, holds up that payment for a while and
nothing else."""

import contextlib
import signal
import uuid
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from harness import eventually, expect, problem
from harness.burst import receive, send
from harness.database import uuid_of, waiting_for_locks
from harness.pgbouncer import PgBouncer
from payments.sandbox import INTENTS, post_event, refund

POOL = 10
LOCK = "SELECT FROM apipay.payment_intents WHERE id = ANY(%s) FOR UPDATE"


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub()


def send_refund(node, tenant, intent):
    body = {"payment_intent_id": intent["id"], "amount_minor": 1}
    return send(node, "/v1/refunds", body, tenant.secret_key, uuid.uuid4())


def is_locked(hub, intent):
    return not hub.sql(
        "SELECT 1 FROM apipay.payment_intents WHERE id = %s FOR UPDATE SKIP LOCKED", uuid_of(intent["id"])
    )


@contextlib.contextmanager
def frozen_on(hub, node, tenant, intent):
    """Yields the connection of the refund that the node was making."""
    try:
        with hub.connect() as database, database.transaction():
            database.execute(LOCK, [[uuid_of(intent["id"])]])
            connection = send_refund(node, tenant, intent)
            eventually(lambda: waiting_for_locks(hub))
            node.process.send_signal(signal.SIGSTOP)
        eventually(lambda: not waiting_for_locks(hub))
        yield connection
    finally:
        node.process.send_signal(signal.SIGCONT)


def does_business(tenant):
    paid, waiting = tenant.pay(), tenant.pay(None)
    assert expect(refund(tenant, paid), 201)["status"] == "SUCCEEDED"
    assert expect(post_event(tenant, waiting, "payment.approved"), 200)["status"] == "processed"


def test_requests_for_the_locked_payment_hold_one_connection_between_them(hub, tenant):
    intent, neighbour = tenant.pay(), hub.tenant()
    with hub.node(roles="api") as node:
        with frozen_on(hub, node, tenant, intent) as first:
            refunds = [send_refund(hub, tenant, intent) for _ in range(2 * POOL)]
            eventually(lambda: waiting_for_locks(hub))
            does_business(neighbour)
            does_business(tenant)
            assert is_locked(hub, intent) and waiting_for_locks(hub) == 1
        assert {receive(connection)[0] for connection in (first, *refunds)} == {201}
    eventually(lambda: tenant.reload(intent)["amount_refunded_minor"] == 1 + len(refunds))


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "PgBouncer"])
def test_postgresql_takes_the_lock_back_and_the_node_carries_on_when_it_wakes(hub, tenant, pooled):
    intent = tenant.pay()
    with contextlib.ExitStack() as stack:
        route = stack.enter_context(PgBouncer(hub)).node_settings if pooled else {}
        node = stack.enter_context(hub.node(roles="api", database_timeout="4s", **route))
        with frozen_on(hub, node, tenant, intent) as cut_off:
            assert expect(refund(tenant, intent, amount_minor=100), 201)["status"] == "SUCCEEDED"

        status, body, _ = receive(cut_off)
        assert (status, body["code"]) == (503, "service_unavailable")
        assert receive(send_refund(node, tenant, intent))[0] == 201
    assert tenant.reload(intent)["amount_refunded_minor"] == 101


def test_locked_payments_of_many_tenants_leave_connections_for_the_rest(hub, tenant):
    owners = [hub.tenant() for _ in range(3)]
    locked = [(owner, owner.pay()) for owner in owners for _ in range(4)]
    with hub.connect() as database, database.transaction():
        database.execute(LOCK, [[uuid_of(intent["id"]) for _, intent in locked]])
        refunds = [send_refund(hub, owner, intent) for owner, intent in locked]
        eventually(lambda: waiting_for_locks(hub) >= POOL // 2)
        does_business(tenant)
        eventually(lambda: waiting_for_locks(hub) == POOL // 2)
    assert {receive(connection)[0] for connection in refunds} == {201, 503}


def test_one_tenants_slow_reads_leave_connections_even_after_their_clients_left(hub, tenant):
    neighbour, path = hub.tenant(), "/v1/webhooks"
    stuck = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND usename = 'apipay_app'"
    expect(tenant.api.get(path), 200)
    with hub.connect() as database, database.transaction():
        database.execute("LOCK TABLE apipay.webhook_endpoints")
        for _ in range(2 * POOL):
            with pytest.raises(httpx.TimeoutException):
                tenant.api.get(path, timeout=0.1)
        eventually(lambda: hub.sql(stuck))
        does_business(neighbour)
        assert len(hub.sql(stuck)) < POOL


@pytest.mark.parametrize("pooled", [False, True], ids=["direct", "PgBouncer"])
def test_a_shared_commit_has_the_timeouts_too_and_giving_up_promises_nothing(hub, tenant, pooled):
    order = {"amount_minor": 1000, "currency": "USD"}
    with contextlib.ExitStack() as stack:
        route = stack.enter_context(PgBouncer(hub)).node_settings if pooled else {}
        api = stack.enter_context(hub.node(roles="api", database_timeout="2s", **route)).merchant(tenant.secret_key)
        with hub.connect() as database, database.transaction():
            database.execute("LOCK TABLE apipay.payment_intents IN SHARE MODE")
            refusal = problem(api.post(INTENTS, order, key="once", timeout=30), 503, "service_unavailable")
        assert "Nothing was done" not in refusal["detail"]
        expect(api.post(INTENTS, order, key="once"), 201)
    assert len(tenant.api.all(INTENTS)) == 1


def test_reports_take_turns_and_leave_the_workers_their_connections(hub, tenant):
    with ThreadPoolExecutor(12) as pool:
        with hub.connect() as database, database.transaction():
            database.execute("LOCK TABLE apipay.webhook_deliveries")
            overviews = [pool.submit(hub.admin.get, "/admin/v1/statistics") for _ in range(12)]
            eventually(lambda: waiting_for_locks(hub, "%FILTER%webhook_deliveries%"))
            does_business(tenant)
            assert waiting_for_locks(hub, "%FILTER%webhook_deliveries%") == 1
        assert {overview.result().status_code for overview in overviews} == {200}
