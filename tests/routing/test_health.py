"""Gateway health: what nodes learn from attempts, share, announce and report."""

import socket

import pytest

from harness import eventually, expect
from harness.attempts import tries
from harness.routing import explain, health, order_of, put_rules, rule

ORDER = {"amount_minor": 1000, "currency": "USD", "confirm": True, "payment_token": "tok_approved"}


def with_gateways(hub):
    tenant = hub.tenant(sandbox=False)
    tenant.a, tenant.b = (tenant.add_gateway("sandbox", gateway_id=name) for name in "ab")
    expect(put_rules(tenant, rule("a", "b")))
    return tenant


@pytest.fixture
def shop(hub):
    return with_gateways(hub)


def set_outage(shop, outage):
    shop.admin.update(f"{shop.path}/gateways/{shop.a['id']}", settings={"outage": outage})


def announced(shop):
    return [(event["type"], event["data"]["object"]["gateway_id"]) for event in shop.events(type="gateway.*")]


def test_health_has_each_accounts_approvals_errors_and_latency(shop):
    for token in ["tok_approved"] * 3 + ["tok_declined", "tok_unavailable"]:
        shop.pay(token, gateway_id="a")
    shop.pay(gateway_id="a", currency="CLP")

    eventually(lambda: health(shop)["a"]["outcomes"] == 5)
    used, unused = health(shop).values()
    pesos, dollars = used["segments"]
    assert (pesos["currency"], pesos["method"], pesos["approval_rate"], pesos["error_rate"]) == ("CLP", "card", 1, 0)
    assert [dollars["approval_rate"], dollars["error_rate"]] == pytest.approx([0.75, 0.2], abs=0.01)
    assert (used["id"], used["state"], used["approval_rate"]) == (shop.a["id"], "healthy", pytest.approx(0.8, abs=0.01))
    assert used["error_rate"] == pytest.approx(1 / 6, abs=0.01)
    assert used["latency_ms"] >= 0
    assert (unused["state"], unused["approval_rate"], unused["segments"]) == ("healthy", None, [])


def test_a_refused_token_is_no_decline(shop):
    assert shop.pay("no such token", gateway_id="a")["status"] == "CREATED"
    shop.pay(gateway_id="a")

    assert eventually(lambda: health(shop)["a"]["approval_rate"]) == 1


def test_two_nodes_share_an_outage_and_its_end_and_each_is_announced_once(start_hub, receiver):
    hub = start_hub()
    shop = with_gateways(hub)
    shop.subscribe(receiver.url, events=["gateway.*"])
    set_outage(shop, "unavailable")
    node = hub.node(roles="api")
    other = node.merchant(shop.secret_key)

    # The first node has made no attempt, so all that it knows is from the second.
    assert {other.create("/v1/payment-intents", **ORDER)["gateway_id"] for _ in range(5)} == {"b"}
    eventually(lambda: order_of(explain(shop)) == ["b", "a"])
    [segment] = health(shop)["a"]["segments"]
    assert (segment["state"], segment["cause"], segment["error_rate"]) == ("degraded", "errors", 1)
    for server in (hub, node):
        eventually(lambda: server.metric("apipay_gateways_degraded", livemode="false") == 1)  # noqa: B023
    for api in (shop.api, other) * 3:
        assert api.create("/v1/payment-intents", **ORDER, gateway_id="a")["status"] == "CREATED"

    set_outage(shop, "none")

    def probes_have_found_it_up():
        for api in (shop.api, other) * 5:
            assert api.create("/v1/payment-intents", **ORDER)["status"] == "SUCCEEDED"
        return health(shop)["a"]["state"] == "healthy"

    eventually(probes_have_found_it_up)
    receiver.wait("gateway.recovered")
    assert announced(shop) == [("gateway.degraded", "a"), ("gateway.recovered", "a")]
    for to in ("degraded", "healthy"):
        assert (
            sum(each.metric("apipay_gateway_health_changes_total", plugin="sandbox", to=to) for each in (hub, node))
            == 1
        )


def test_a_node_leaves_a_failing_gateway_while_it_cannot_store_health_and_announces_it_later(start_hub):
    hub = start_hub()
    shop = with_gateways(hub)
    set_outage(shop, "unavailable")
    with hub.connect() as database, database.transaction():
        database.execute("SELECT FROM apipay.health_clock FOR UPDATE")
        first_tried = [tries(shop, shop.intent(**ORDER))[0][0] for _ in range(40)]
        assert first_tried[:5] == ["a"] * 5
        assert first_tried.count("a") < 20
        assert announced(shop) == []
    assert eventually(lambda: announced(shop)) == [("gateway.degraded", "a")]
    eventually(lambda: health(shop)["b"]["outcomes"] == 40)


def test_test_traffic_moves_neither_live_health_nor_another_tenants(hub):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{closed.getsockname()[1]}"
        shop, neighbour = hub.tenant(), hub.tenant()
        for tenant, mode in [(shop, "test"), (shop, "live"), (neighbour, "test")]:
            key = {"secret_key": f"sk_{mode}_unreachable"}
            tenant.add_gateway("stripe", key, livemode=mode == "live", endpoint_override=origin)
        for _ in range(5):
            shop.pay("pm_card_visa", gateway_id="stripe")
        eventually(lambda: health(shop)["stripe"]["state"] == "degraded")
    for untouched in (health(shop, livemode=True), health(neighbour)):
        assert (untouched["stripe"]["state"], untouched["stripe"]["segments"]) == ("healthy", [])
    assert [event["livemode"] for event in shop.events(type="gateway.*")] == [False]


def test_statistics_have_each_gateways_days_and_what_later_attempts_recovered(shop):
    shop.intent(**ORDER)
    tokens = {"a": "tok_processing_error", "b": "tok_approved"}
    shop.intent(amount_minor=700, confirm=True, payment_tokens=tokens)
    shop.intent(amount_minor=9000, confirm=True, payment_tokens=dict.fromkeys("ab", "tok_processing_error"))
    shop.intent(amount_minor=30, confirm=True, payment_tokens=tokens | {"a": "tok_unavailable"})

    def with_latency():
        read = shop.admin.read("/admin/v1/statistics", tenant_id=shop.id, days=3)
        assert all(any(ms is not None for ms in gateway["daily"]["median_ms"]) for gateway in read["gateways"])
        return read

    statistics = eventually(with_latency)
    [recovered] = statistics["recovered"]
    assert (recovered["currency"], recovered["payments"], sum(recovered["amount_minor"])) == ("USD", 2, 730)
    daily = {gateway["gateway_id"]: gateway["daily"] for gateway in statistics["gateways"]}
    assert {name: (sum(days["approved"]), sum(days["failed"])) for name, days in daily.items()} == {
        "a": (1, 2),
        "b": (2, 1),
    }
    assert [(len(series), series[0]) for series in daily["a"].values()] == [(3, 0), (3, 0), (3, None)]
