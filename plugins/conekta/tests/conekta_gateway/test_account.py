"""An account's key, its webhook, and the events that come to it."""

import json

import conekta
import httpx
import pytest

from conekta_gateway.shop import ConektaAccount, Shop
from harness import eventually, expect, problem
from harness.simulator import press


def answers(attempts):
    return [json.loads(attempt["answer"])["status"] for attempt in attempts]


@pytest.mark.parametrize("has_orders", [False, True])
def test_a_live_key_is_refused_on_a_test_account(hub, tenant, has_orders):
    live = ConektaAccount(hub.simulators["conekta"], prefix="key_live")
    if has_orders:
        buyer = {"name": "Ana Ruiz", "email": "ana@shop.example", "phone": "5512345678"}
        line = {"name": "Tea", "unit_price": 100, "quantity": 1}
        order = {"currency": "MXN", "customer_info": buyer, "line_items": [line]}
        live.orders.create_order(conekta.OrderRequest.from_dict(order))
    fields = {"plugin": "conekta", "livemode": False, "endpoint_override": live.url}

    answer = tenant.admin.post(f"{tenant.path}/gateways", fields | {"settings": {"private_key": live.credential}})

    problem(answer, 422, "wrong_mode")
    assert len(live.requests("POST", "/customers")) == len(live.requests("DELETE")) == (0 if has_orders else 1)


def test_the_webhook_is_registered_once(shop, account):
    expect(shop.register_webhook())
    [endpoint] = conekta.WebhooksApi(account.client).get_webhooks().data
    assert (endpoint.url, "order.paid" in endpoint.subscribed_events) == (shop.gateway["webhook_url"], True)


def test_a_signed_event_is_applied_once_and_one_by_another_key_is_refused(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay()
    [paid] = account.webhooks("order.paid")

    assert answers(account.deliver([paid, paid])) == ["processed", "duplicate"]
    account.webhook_switches(hold=True, wrong_secret=True)
    assert [attempt["status"] for attempt in account.deliver([paid])] == [400]
    assert len(shop.money(intent)) == 1


def test_with_no_key_a_forged_event_pays_nothing_and_a_real_one_prompts_a_read(hub, account):
    shop = Shop(hub, account, signed=False)
    paid, unpaid = shop.voucher(), shop.voucher()
    press(paid["instructions"]["url"], "approve")
    shop.wait_for(paid, "SUCCEEDED")
    [event] = account.webhooks("order.paid")

    # Another order's true payment under this one's name, and then this one's own order made out to be paid.
    replayed = event["body"].replace(paid["id"], unpaid["id"])
    for body in (replayed, replayed.replace(paid["gateway_reference"], unpaid["gateway_reference"])):
        assert httpx.post(shop.gateway["webhook_url"], content=body, trust_env=False).status_code == 200

    assert (shop.sync(unpaid)["status"], shop.money(unpaid)) == ("REQUIRES_ACTION", [])
    account.chargeback(paid, "lost")
    eventually(lambda: shop.transactions(paid, "CHARGEBACK"), "the unsigned event to be followed up")
    shop.stop_watching()
