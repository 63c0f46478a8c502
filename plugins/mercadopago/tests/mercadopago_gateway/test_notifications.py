"""Mercado Pago's notifications at the hub's door."""

import hashlib
import hmac
import json
import time

import pytest

from harness import Api, eventually, expect, problem
from harness.simulator import press
from mercadopago_gateway.shop import EMAIL, PAYMENTS, MercadoPagoAccount, Shop, answered

REQUEST_ID = "5f0c2a9e-7b41-4d36-9a58-1c3e8d7f6b20"


@pytest.fixture
def unreported(shop, account, no_notifications):
    """A hold that has been captured in the dashboard. No poll is due, so only a notification can tell the hub."""
    intent = shop.pay(capture_method="manual")
    answered(account.sdk.payment().capture(intent["gateway_reference"]))
    return intent


def sign(account, payment_id, ts):
    message = f"id:{payment_id};request-id:{REQUEST_ID};ts:{ts};"
    return hmac.new(account.webhook_secret.encode(), message.encode(), hashlib.sha256).hexdigest()


def post(url, payment_id, signature, topic="payment", body=None):
    headers = {"X-Signature": signature.encode(), "X-Request-Id": REQUEST_ID}
    body = body or {"type": topic, "data": {"id": payment_id}}
    return Api(url).request("POST", url, params={"data.id": payment_id, "type": topic}, json=body, headers=headers)


def post_signed(url, account, payment_id, per_second=1, **details):
    ts = int(time.time() * per_second)
    return post(url, payment_id, f"ts={ts},v1={sign(account, payment_id, ts)}", **details)


def verdicts(attempts):
    return [json.loads(attempt["answer"])["status"] for attempt in attempts]


@pytest.mark.scenario(13)
@pytest.mark.parametrize("per_second", [1, 1000], ids=["seconds", "milliseconds"])
def test_a_timestamp_passes_in_either_unit(shop, account, unreported, per_second):
    answer = post_signed(shop.gateway["webhook_url"], account, unreported["gateway_reference"], per_second)
    assert (expect(answer, 200)["status"], shop.reload(unreported)["status"]) == ("processed", "SUCCEEDED")


@pytest.mark.scenario(13)
def test_bad_signatures_change_nothing(shop, account, unreported):
    payment_id, now = unreported["gateway_reference"], int(time.time())
    right = sign(account, payment_id, now)
    wrong = [f"ts={now},v1={v1}" for v1 in ("", right[:32], right + "00", "ñ" * 32, sign(account, "1", now))]
    times = (now - 3600, now + 3600, (now - 3600) * 1000, "9" * 30, "now")
    untimely = [f"ts={ts},v1={sign(account, payment_id, ts)}" for ts in times]

    for signature in ["", f"v1={right}", *wrong, *untimely]:
        problem(post(shop.gateway["webhook_url"], payment_id, signature), 400, "invalid_signature")

    assert (shop.reload(unreported)["status"], account.requests("GET", payment_id)) == ("REQUIRES_CAPTURE", [])


@pytest.mark.scenario(12)
def test_with_the_wrong_secret_the_operator_sees_refusals_and_polling_settles(shop, account):
    account.webhook_switches(wrong_secret=True)
    intent = shop.checkout()

    press(intent["redirect_url"], "approve")

    shop.wait_for(intent, "SUCCEEDED")
    assert [attempt["status"] for attempt in eventually(lambda: account.webhooks()[0]["attempts"])] == [400]
    [refusal] = eventually(lambda: shop.admin.all("/admin/v1/inbound-webhooks", tenant_id=shop.id))
    assert refusal["status"] == "refused"
    assert "webhook_secret" in refusal["error"]


def test_the_unsigned_body_is_not_believed(shop, account, unreported):
    held = shop.pay(capture_method="manual")
    body = {"type": "payment", "status": "approved", "data": {"id": unreported["gateway_reference"]}}

    expect(post_signed(shop.gateway["webhook_url"], account, held["gateway_reference"], body=body), 200)

    assert [shop.reload(intent)["status"] for intent in (held, unreported)] == ["REQUIRES_CAPTURE"] * 2


def test_ipn_messages_and_other_topics_are_acknowledged_and_left_alone(shop, account, unreported):
    url, payment_id = shop.gateway["webhook_url"], unreported["gateway_reference"]

    ipn = Api(url).post(
        url, {"resource": payment_id, "topic": "payment"}, params={"topic": "payment", "id": payment_id}
    )
    other = post_signed(url, account, payment_id, topic="topic_merchant_order_wh")

    assert [expect(answer, 200)["status"] for answer in (ipn, other)] == ["unhandled"] * 2
    assert account.requests("GET", payment_id) == []


def test_the_sellers_other_business_is_left_alone(shop, account, no_notifications):
    account.register_webhook(shop.gateway["webhook_url"])
    payment = {"transaction_amount": 900, "token": account.token(), "installments": 1, "payer": {"email": EMAIL}}
    answered(account.sdk.payment().create(payment), 201)

    assert verdicts(account.deliver(account.webhooks())) == ["unhandled"]


def test_a_notification_finds_its_payment_without_the_account_in_the_url(shop, account, unreported):
    url = f"{shop.hub.api_url}/v1/gateways/mercadopago/webhooks"
    expect(post_signed(url, account, unreported["gateway_reference"]), 200)
    shop.wait_for(unreported, "SUCCEEDED")


def test_another_seller_cannot_pay_by_copying_the_reference(hub, shop, account):
    intent, stranger = shop.checkout(), MercadoPagoAccount(account.url)
    stranger.webhook_switches(hold=True)
    stranger.register_webhook(Shop(hub, stranger).gateway["webhook_url"])
    payment = {"transaction_amount": 1000, "token": stranger.token(), "installments": 1, "payer": {"email": EMAIL}}
    answered(stranger.sdk.payment().create(payment | {"external_reference": intent["id"]}), 201)

    assert verdicts(stranger.deliver(stranger.webhooks())) == ["unhandled"]
    assert shop.come_back(intent, {"payment_id": stranger.last_payment()})["status"] == "REQUIRES_ACTION"


@pytest.mark.scenario(2)
def test_notifications_that_come_before_the_answer_to_the_charge(shop, account):
    account.webhook_switches(duplicates=2)
    account.fault("webhook_first", "POST", PAYMENTS)

    intent = shop.wait_for(shop.pay(), "SUCCEEDED")

    assert [attempt["status"] for attempt in account.webhooks()[0]["attempts"]] == [200] * 3
    eventually(lambda: len(shop.admin.all("/admin/v1/inbound-webhooks", tenant_id=shop.id, status="processed")) == 3)
    assert (len(shop.transactions(intent, "PAYMENT")), shop.count("payment_intent.succeeded")) == (1, 1)


def test_the_hub_itself_retries_a_notification_that_it_could_not_look_into(shop, account, unreported):
    account.fault("bad_gateway", "GET", times=None)

    assert verdicts(account.deliver(account.webhooks("payment.updated"))) == ["error"]
    account.clear_faults()

    shop.wait_for(unreported, "SUCCEEDED")
