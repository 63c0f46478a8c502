"""Whatever a stranger sends, payments and real webhooks go through. The benchmark measures the memory that it takes."""

import contextlib
import resource
import signal
import socket
import time
from collections import Counter
from urllib.parse import urlsplit

import pytest

from harness import eventually, expect, problem
from harness.burst import receive, send
from harness.database import waiting_for_locks
from harness.flood import Flood, head, made_up, made_up_key, unfinished_bodies, unknown_keys, unsigned_webhooks
from harness.process import allow_many_files
from payments.sandbox import INTENTS, post_event

MAX_BODIES = 32
MAX_STRANGERS = 2560


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub(rate_limit=None, database_timeout=None)


def url_of(kind, tenant):
    account_url = tenant.sandbox["webhook_url"]
    return account_url if kind == "account" else account_url.rsplit("/", 1)[0]


def does_business(tenant, url=None, rounds=10):
    for _ in range(rounds):
        assert tenant.pay()["status"] == "SUCCEEDED"
        intent = tenant.pay(None)
        assert expect(post_event(tenant, intent, "payment.approved", url=url), 200)["status"] == "processed"
        assert tenant.reload(intent)["status"] == "SUCCEEDED"


def opened(hub, data=b""):
    connection = socket.create_connection(("127.0.0.1", hub.settings["port"]), timeout=60)
    connection.sendall(data)
    return connection


def test_unknown_keys_are_refused_while_payments_and_a_new_key_work(hub, tenant):
    with Flood(hub, unknown_keys(), 200) as flood:
        flood.wait_for(400)
        does_business(tenant)
        expect(hub.merchant(tenant.new_key()["key"]).get(INTENTS), 200)
    assert set(flood.answers) == {401}


def test_unknown_keys_share_one_connection(hub, tenant):
    """A locked table stands in for look-ups that come faster than the database answers."""
    # A node reads its keys again once it notices that one was made, which takes up to half a second.
    time.sleep(1)
    tenant.pay()
    with hub.connect() as database, database.transaction():
        database.execute("LOCK TABLE apipay.api_keys")
        strangers = [send(hub, INTENTS, {}, made_up_key(), n) for n in range(40)]
        eventually(lambda: waiting_for_locks(hub))
        does_business(tenant, rounds=1)
        assert waiting_for_locks(hub) == 1
    assert {receive(stranger)[0] for stranger in strangers} == {401}


@pytest.mark.parametrize("prefix", ["pi", "ins"])
def test_made_up_checkout_links_share_one_connection(hub, prefix):
    links = [head("GET", f"/checkout/result/{made_up(prefix)}/token") for _ in range(40)]
    with hub.connect() as database, database.transaction():
        database.execute("LOCK TABLE apipay.payment_intents, apipay.inscriptions")
        strangers = [opened(hub, link) for link in links]
        eventually(lambda: waiting_for_locks(hub, "SELECT id, tenant_id, livemode FROM%"))
        expect(hub.admin.get("/admin/v1/tenants"), 200)
        assert waiting_for_locks(hub, "SELECT id, tenant_id, livemode FROM%") == 1
    for stranger in strangers:
        with stranger:
            assert stranger.recv(12) == b"HTTP/1.1 404"


def test_made_up_client_secrets_take_nothing_of_the_shop_whose_publishable_key_they_have(hub, tenant):
    """With the table locked, look-ups among the shop's own payments would use up its connections."""
    intent = tenant.intent()
    expect(tenant.browser(intent).get(f"{INTENTS}/{intent['id']}"), 200)
    secrets = (
        f"X-API-Key: {tenant.publishable_key}\r\nX-Client-Secret: {made_up('pi')}_secret_x\r\n" for _ in range(40)
    )
    with hub.connect() as database, database.transaction():
        database.execute("LOCK TABLE apipay.payment_intents")
        strangers = [opened(hub, head("GET", f"{INTENTS}/{intent['id']}", extra=each)) for each in secrets]
        eventually(lambda: waiting_for_locks(hub, "SELECT id, %"))
        expect(tenant.api.get("/v1/events"), 200)
    assert {receive(stranger)[0] for stranger in strangers} == {404}


def test_a_flood_is_counted_and_only_a_little_of_it_logged(hub):
    """A slow machine only earns more lines, so the bound counts the time that the flood took."""
    lines, slowed, started = len(hub.logs()), hub.metric("apipay_strangers_slowed_total"), time.monotonic()
    with Flood(hub, unknown_keys(), 1000, again=False) as flood:
        flood.wait_for(1000)
    logged = hub.logs()[lines:].count('"status":401')
    assert logged <= 100 * (1 + time.monotonic() - started)
    assert logged + hub.metric("apipay_strangers_slowed_total") - slowed >= flood.answers[401] == 1000


@pytest.mark.parametrize("kind", ["account", "plugin"])
def test_real_webhooks_get_through_a_flood_of_unsigned_ones_at_the_same_url(hub, tenant, kind):
    url, neighbour = url_of(kind, tenant), hub.tenant()
    with Flood(hub, unsigned_webhooks(url), 200) as flood:
        flood.wait_for(400)
        does_business(tenant, url, rounds=5)
        does_business(neighbour, url_of(kind, neighbour), rounds=5)
    assert set(flood.answers) == {400}


@pytest.mark.parametrize("kind", ["account", "plugin"])
def test_a_burst_of_unsigned_webhooks_spends_no_rate_limit(hub, tenant, kind):
    """They wait in the node's sockets, so that it meets more than a second's allowance at once on any machine."""
    url, intent = url_of(kind, tenant), tenant.pay(None)
    request = unsigned_webhooks(url)
    allow_many_files()
    hub.process.send_signal(signal.SIGSTOP)
    try:
        strangers = [opened(hub, request()) for _ in range(2000)]
    finally:
        hub.process.send_signal(signal.SIGCONT)
    real = post_event(tenant, intent, "payment.approved", url=url)

    assert Counter(receive(stranger)[0] for stranger in strangers) == {400: 2000}
    assert expect(real, 200)["status"] == "processed"


def test_a_flood_of_bad_signatures_is_counted_whole_and_only_a_little_of_it_recorded(hub, tenant):
    started = time.monotonic()
    with Flood(hub, unsigned_webhooks(url_of("account", tenant)), 300, again=False) as flood:
        flood.wait_for(300)

    def counted():
        return sum(row["deliveries"] for row in hub.admin.all("/admin/v1/inbound-webhooks", tenant_id=tenant.id))

    assert flood.answers == {400: 300}
    allowance = 10 * (1 + time.monotonic() - started)
    eventually(lambda: counted() == 300)
    recorded = hub.admin.all("/admin/v1/gateway-calls", tenant_id=tenant.id, outcome="bad_signature")
    assert 10 <= len(recorded) <= allowance


def test_unfinished_bodies_past_the_budget_are_refused_and_real_webhooks_still_fit(hub, tenant):
    url, sent = url_of("account", tenant), 3 * MAX_BODIES
    with Flood(hub, unfinished_bodies(url), sent, again=False) as flood:
        flood.wait_for(sent - MAX_BODIES)
        refused = flood.answers.copy()
        large = post_event(tenant, tenant.pay(None), "payment.approved", padding="x" * 1_000_000)
        does_business(tenant, rounds=5)
    assert expect(large, 200)["status"] == "processed"
    # A client that is still sending can lose its answer to the reset.
    assert refused[503] > 0 and refused[503] + refused["closed"] >= sent - MAX_BODIES
    assert hub.metric("apipay_connections_evicted_total", budget="bytes") >= sent - MAX_BODIES


def test_an_unfinished_body_on_a_return_page_counts_against_the_budget_too(hub):
    request = head("POST", f"/checkout/return/{made_up('pi')}/token", 256 << 10) + b"a" * (255 << 10)
    with Flood(hub, lambda: request, 5 * MAX_BODIES, again=False) as flood:
        flood.wait_for(MAX_BODIES // 2)
        assert 408 not in flood.answers.copy()


def test_headers_past_the_limit_are_refused(hub, tenant):
    expect(tenant.api.get(INTENTS, headers={"X-Filler": "x" * 15_000}), 200)
    assert tenant.api.get(INTENTS, headers={"X-Filler": "x" * 17_000}).status_code == 431
    expect(hub.admin.get("/admin/v1/tenants", headers={"X-Filler": "x" * 60_000}), 200)
    assert hub.admin.get("/admin/v1/tenants", headers={"X-Filler": "x" * 66_000}).status_code == 431


def test_silent_connections_past_the_limit_on_open_files_make_way(hub, tenant):
    files = 256
    with hub.node() as node, contextlib.ExitStack() as connections:
        node.popen = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))}
        node.restart()
        tenant.api = node.merchant(tenant.secret_key)
        silent = [connections.enter_context(opened(node)) for _ in range(2 * files)]

        status, body, headers = receive(silent[0])
        assert (status, body["code"], headers["Retry-After"]) == (503, "overloaded", "1")
        does_business(tenant, node.api_url + urlsplit(url_of("account", tenant)).path, rounds=2)
        assert node.management.get("/healthz").status_code == 200


def test_strangers_get_only_a_part_of_the_connections(hub, tenant):
    allow_many_files()
    with contextlib.ExitStack() as connections:
        silent = [connections.enter_context(opened(hub)) for _ in range(MAX_STRANGERS + 200)]
        assert receive(silent[0])[0] == 503
        does_business(tenant, rounds=2)


def test_with_every_connection_at_work_the_next_is_refused_and_none_is_cut_off(hub, tenant):
    listing = head("GET", "/v1/refunds", extra=f"X-API-Key: {tenant.secret_key}\r\n")
    with hub.node(roles="api", max_connections=4, database_timeout="60s") as node:
        with hub.connect() as database, database.transaction():
            database.execute("LOCK TABLE apipay.refunds")
            at_work = [opened(node, listing) for _ in range(4)]
            eventually(lambda: waiting_for_locks(hub) == 4)
            problem(node.merchant(tenant.secret_key).get("/v1/events"), 503, "overloaded")
        assert [receive(connection)[0] for connection in at_work] == [200] * 4
