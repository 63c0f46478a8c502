"""What a slow or dead gateway can take from its account, its tenant and everyone else."""

import contextlib
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness import eventually
from harness.waiting import PATIENCE
from plugins.merchants import AcmeShop, Gateway, ran_on
from stripe_gateway.shop import Shop as StripeShop
from stripe_gateway.shop import StripeAccount


@contextlib.contextmanager
def hanging(gateway):
    """Gives a pool to pay from. The gateway answers nothing until the block ends."""
    let_go = threading.Event()
    gateway.answer = lambda _: 200 if let_go.wait(PATIENCE) else 504
    with ThreadPoolExecutor(80) as pool:
        try:
            yield pool
        finally:
            let_go.set()


def test_a_hanging_gateway_holds_only_its_accounts_and_its_tenants_share(hub, unruly, gateway, tenant):
    unruly.add_gateway("unruly", gateway_id="second", endpoint_override=gateway.origin)
    # Of 18 slots, an account may use 8 and a tenant 10.
    with hub.node(roles="api", plugin_concurrency=18, gateway_timeout="240s") as node:
        unruly.use(node).api.all("/v1/gateways")
        tenant.api = node.merchant(tenant.secret_key)
        payments = []
        with hanging(gateway) as pool:
            for gateway_id, share in [("unruly", 8), ("second", 10)]:
                payments.extend(pool.submit(unruly.run, "send+approve", gateway_id=gateway_id) for _ in range(12))
                eventually(lambda: len(unruly.api.all("/v1/payment-intents", status="PROCESSING")) == len(payments))
                gateway.wait(count=share)

                assert tenant.pay()["status"] == "SUCCEEDED"
                assert len(gateway.requests) == share

        assert {payment.result()["status"] for payment in payments} == {"SUCCEEDED"}


def test_calls_that_find_the_line_full_are_refused_without_waiting(hub, unruly, gateway, tenant):
    # An account has two slots here, and 64 calls may wait for them.
    with hub.node(roles="api", plugin_concurrency=4, gateway_timeout="600s") as node:
        unruly.use(node).api.all("/v1/gateways")
        tenant.api = node.merchant(tenant.secret_key)
        with hanging(gateway) as pool:
            payments = [pool.submit(unruly.run, "send+approve") for _ in range(70)]

            eventually(lambda: sum(payment.done() for payment in payments) == 4, "the refusals")

            assert tenant.pay()["status"] == "SUCCEEDED"

        intents = [payment.result() for payment in payments]
    assert Counter(intent["status"] for intent in intents) == {"SUCCEEDED": 66, "CREATED": 4}
    assert all("too busy" in intent["last_error"]["message"] for intent in intents if intent["status"] == "CREATED")
    assert len(gateway.requests) == 66


def test_a_call_that_outlasts_the_timeout_is_stopped_and_those_behind_it_send_nothing(hub, unruly):
    # An account has two slots here.
    with hub.node(roles="api", plugin_concurrency=4, gateway_timeout="2s") as node:
        eventually(lambda: unruly.use(node).api.all("/v1/gateways")[0]["capabilities"])

        with ThreadPoolExecutor(8) as pool:
            intents = list(pool.map(unruly.run, ["sleep:600000+approve"] * 8))

        messages = [intent["last_error"]["message"] for intent in intents]
        stopped = sum("time limit" in message for message in messages)
        refused = sum("too busy. Nothing was sent" in message for message in messages)
        assert stopped and refused and stopped + refused == 8, messages
        assert {intent["status"] for intent in intents} == {"CREATED"}
        assert node.metric("apipay_gateway_calls_refused_total", plugin="unruly") == refused
    assert [call["outcome"] for call in unruly.calls()] == ["timeout"] * stopped


def test_the_breaker_spares_new_payments_a_dead_gateway_and_closes_when_it_is_back(hub, shop, gateway):
    begun = shop.redirect()
    healthy, gateway.answer = gateway.answer, 503

    assert [shop.pay("tok_remote")["status"] for _ in range(10)] == ["PROCESSING"] * 10

    attempts = []

    def refused():
        """Any one attempt may be the probe."""
        attempts.append(shop.pay("tok_remote"))
        return attempts[-1]["status"] == "CREATED"

    eventually(refused)
    assert "failed 10 calls in a row" in attempts[-1]["last_error"]["message"]
    assert len(gateway.requests) == 10 + len(attempts) - 1
    ran_on(shop.come_back(begun))
    with Gateway() as theirs:
        ran_on(AcmeShop(hub, theirs).pay("tok_remote"))

    gateway.answer = healthy
    eventually(lambda: shop.pay("tok_remote")["status"] == "SUCCEEDED", "a probe")
    assert [shop.pay("tok_remote")["status"] for _ in range(3)] == ["SUCCEEDED"] * 3


def test_calls_that_were_waiting_for_a_slot_meet_a_breaker_that_has_opened_since(hub, unruly, gateway):
    let_go = threading.Event()
    gateway.answer = lambda _: 503 if let_go.wait(PATIENCE) else 504
    with hub.node(roles="api", plugin_concurrency=18, gateway_timeout="240s") as node, ThreadPoolExecutor(60) as pool:
        unruly.use(node).api.all("/v1/gateways")
        payments = [pool.submit(unruly.run, "send+rejected") for _ in range(60)]
        eventually(lambda: len(unruly.api.all("/v1/payment-intents", status="PROCESSING")) == len(payments))
        let_go.set()
        errors = [(payment.result()["last_error"] or {}).get("message", "") for payment in payments]

    # Ten open it, up to eight more are out by then, and a few may go as probes.
    assert sum("failed 10 calls in a row" in error for error in errors) >= 30


def test_the_breaker_opens_when_charges_fail_and_look_ups_work(hub):
    stripe = StripeAccount(hub.simulators["stripe"])
    shop = StripeShop(hub, stripe)
    paid = shop.pay()
    stripe.fault("bad_gateway", "POST", times=None)

    for _ in range(10):
        assert shop.pay()["status"] == "PROCESSING"
        shop.sync(paid)

    assert "CREATED" in [shop.pay()["status"] for _ in range(3)]
    stripe.clear_faults()


def test_refusals_and_scattered_errors_do_not_open_the_breaker(unruly, gateway):
    for status in [503] * 9 + [402] * 10 + [503] * 9 + [200]:
        gateway.answer = status
        unruly.run("send+rejected")

    assert len(gateway.requests) == 29
