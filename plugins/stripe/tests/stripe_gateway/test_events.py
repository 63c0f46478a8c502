"""Stripe's webhooks at the hub's door."""

import json
import time

import pytest

from harness import Api, eventually, expect, problem
from harness.simulator import press
from stripe_gateway.shop import INTENTS, Shop, StripeAccount


@pytest.fixture
def unreported(shop, account):
    """A payment that the buyer has made, and the event that the hub has not had yet."""
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")
    return intent, account.webhooks("payment_intent.succeeded")[0]


def post(url, body, signature):
    return Api(url).request("POST", url, content=body, headers={"Stripe-Signature": signature.encode()})


def post_signed(url, account, body):
    return post(url, body, "t={},v1={}".format(*account.sign(body)))


def verdicts(attempts):
    return [json.loads(attempt["answer"])["status"] for attempt in attempts]


def test_an_event_is_applied_once(shop, account, unreported):
    intent, event = unreported
    assert verdicts(account.deliver([event, event])) == ["processed", "duplicate"]
    assert shop.reload(intent)["status"] == "SUCCEEDED"


@pytest.mark.scenario(13)
def test_bad_signatures_change_nothing(shop, account, unreported):
    intent, event = unreported
    url, body = shop.gateway["webhook_url"], event["body"]
    now, right = account.sign(body)
    wrong = [f"t={now},v1={claimed}" for claimed in ("", right[:32], right + "00", "ñ" * 32)]
    untimely = ["t={},v1={}".format(*account.sign(body, at)) for at in (now - 3600, now + 3600, now * 1000)]

    for signature in ["", f"t={now},v0={right}", *wrong, *untimely]:
        problem(post(url, body, signature), 400)
    problem(post(url, json.dumps(json.loads(body)), f"t={now},v1={right}"), 400)

    assert shop.reload(intent)["status"] == "REQUIRES_ACTION"
    assert expect(post_signed(url, account, body), 200)["status"] == "processed"


def test_with_the_wrong_secret_the_operator_sees_refusals_and_the_return_still_settles(shop, account, unreported):
    intent, event = unreported
    account.webhook_switches(wrong_secret=True)

    assert [attempt["status"] for attempt in account.deliver([event])] == [400]

    eventually(lambda: "webhook_secret" in str(shop.admin.all("/admin/v1/inbound-webhooks", tenant_id=shop.id)))
    assert expect(shop.act(intent, "confirm", gateway_params={"payment_intent": intent["id"]}))["status"] == "SUCCEEDED"


def test_an_event_finds_its_payment_without_the_account_in_the_url(shop, account, unreported):
    intent, event = unreported
    expect(post_signed(f"{shop.hub.api_url}/v1/gateways/stripe/webhooks", account, event["body"]), 200)
    shop.wait_for(intent, "SUCCEEDED")


def test_another_tenant_cannot_report_on_the_payment(hub, shop, account, unreported):
    intent, event = unreported
    stranger = StripeAccount(account.url)

    answer = post_signed(Shop(hub, stranger).gateway["webhook_url"], stranger, event["body"])

    assert expect(answer, 200)["status"] != "processed"
    assert shop.reload(intent)["status"] == "REQUIRES_ACTION"
    assert verdicts(account.deliver([event])) == ["processed"]


def test_what_an_event_claims_is_checked_with_stripe(shop, account):
    intent = shop.checkout()
    claim = {
        "id": "pi_other",
        "status": "succeeded",
        "amount_received": 1000,
        "metadata": {"apipay_payment": intent["id"]},
    }
    event = {"id": "evt_1", "type": "payment_intent.succeeded", "created": int(time.time()), "livemode": False}

    expect(post_signed(shop.gateway["webhook_url"], account, json.dumps(event | {"data": {"object": claim}})), 200)

    assert shop.reload(intent)["status"] == "REQUIRES_ACTION"


def test_the_accounts_other_business_is_acknowledged_and_left_alone(shop, account):
    account.webhook_switches(hold=True)
    account.sdk.customers.create()
    account.sdk.payment_intents.create(
        {"amount": 900, "currency": "usd", "payment_method": "pm_card_visa", "confirm": True}
    )

    assert set(verdicts(account.deliver(account.webhooks()))) == {"unhandled"}
    assert account.requests("GET") == []


@pytest.mark.scenario(2)
def test_events_that_come_before_the_answer_to_the_charge(shop, account):
    account.fault("webhook_first", "POST", INTENTS)

    intent = shop.pay()

    shop.wait_for(intent, "SUCCEEDED")
    assert eventually(lambda: account.webhooks("payment_intent.succeeded")[0]["attempts"])[0]["status"] == 200
    assert (account.held(), shop.count("payment_intent.succeeded")) == ([("captured", 1000)], 1)


def test_the_hub_itself_retries_an_event_that_it_could_not_look_into(shop, account, unreported):
    intent, event = unreported
    account.fault("bad_gateway", "GET", times=None)

    assert verdicts(account.deliver([event])) in (["error"], ["queued"])
    account.clear_faults()

    shop.wait_for(intent, "SUCCEEDED")
