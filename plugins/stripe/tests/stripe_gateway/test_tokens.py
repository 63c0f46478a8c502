"""Payments with a card token, and the account's key."""

import pytest

from harness import eventually, expect, problem
from harness.shop import DAY
from stripe_gateway.shop import StripeAccount

THREE_D_SECURE = "pm_card_threeDSecure2Required"


@pytest.mark.parametrize(
    ("currency", "minor", "on_the_wire"),
    [
        ("USD", 2590, "2590"),
        ("JPY", 500, "500"),
        ("CLP", 15990, "15990"),
        ("UGX", 5000, "500000"),
        ("MGA", 500000, "5000"),
        ("KWD", 7250, "7250"),
    ],
)
def test_a_token_pays_and_is_refunded_in_stripes_unit(shop, account, currency, minor, on_the_wire):
    intent = shop.pay(amount_minor=minor, currency=currency)
    refund = expect(shop.refund(intent), 201)

    assert (intent["status"], intent["amount_captured_minor"]) == ("SUCCEEDED", minor)
    assert intent["card"] == {"brand": "visa", "last4": "4242"}
    assert (refund["status"], refund["amount_succeeded_minor"]) == ("SUCCEEDED", minor)
    assert [request.form["amount"] for request in account.requests("POST")] == [on_the_wire] * 2


@pytest.mark.parametrize(
    ("currency", "minor", "status"), [("KWD", 7255, 400), ("MGA", 500050, 400), ("IQD", 1000, 422)]
)
def test_an_amount_that_stripe_cannot_take_is_refused_before_any_call(shop, account, currency, minor, status):
    refusal = shop.act(shop.intent(amount_minor=minor, currency=currency), "confirm", gateway_id="stripe")

    assert currency in problem(refusal, status)["detail"]
    assert account.requests() == []


@pytest.mark.parametrize(
    ("token", "code", "gateway_code"),
    [
        ("pm_card_visa_chargeDeclined", "declined", "generic_decline"),
        ("pm_card_visa_chargeDeclinedInsufficientFunds", "insufficient_funds", "insufficient_funds"),
        ("pm_card_visa_chargeDeclinedStolenCard", "suspected_fraud", "stolen_card"),
        ("pm_card_chargeDeclinedExpiredCard", "expired_card", "expired_card"),
        ("pm_card_chargeDeclinedIncorrectCvc", "invalid_card", "incorrect_cvc"),
        ("pm_card_chargeDeclinedProcessingError", "processing_error", "processing_error"),
    ],
)
def test_a_decline_fails_with_its_reason(shop, account, token, code, gateway_code):
    intent = shop.pay(token)

    assert (intent["status"], intent["failure"]["code"], intent["failure"]["gateway_code"]) == (
        "FAILED",
        code,
        gateway_code,
    )
    assert intent["gateway_reference"] == account.sdk.payment_intents.list().data[0].id
    assert account.held() == [("rejected", 1000)]


def test_a_refused_request_leaves_the_payment_open(shop, account):
    intent = shop.intent(gateway_id="stripe")

    refusal = problem(shop.act(intent, "confirm", payment_token="pm_unheard_of"), 422, "gateway_rejected")

    assert "pm_unheard_of" in refusal["detail"]
    assert expect(shop.act(intent, "confirm", payment_token="pm_card_visa"))["status"] == "SUCCEEDED"
    assert account.held() == [("captured", 1000)]


@pytest.mark.parametrize(
    ("token", "outcome", "status", "code"),
    [
        (THREE_D_SECURE, "approve", "SUCCEEDED", None),
        (THREE_D_SECURE, "decline", "FAILED", "authentication_failed"),
        ("pm_card_authenticationRequiredChargeDeclinedInsufficientFunds", "approve", "FAILED", "insufficient_funds"),
    ],
)
def test_3d_secure(shop, account, token, outcome, status, code):
    account.webhook_switches(hold=True)
    intent = shop.pay(token)
    assert (intent["status"], account.held()) == ("REQUIRES_ACTION", [])

    after = shop.finish(intent, outcome)

    assert (after["status"], after["failure"] and after["failure"]["code"]) == (status, code)
    assert len(account.charges("captured")) == (status == "SUCCEEDED")


def test_an_abandoned_challenge_is_canceled_at_stripe_when_time_runs_out(shop, account):
    intent = shop.pay(THREE_D_SECURE)
    shop.run_out(intent)

    shop.wait_for(intent, "EXPIRED")
    assert account.sdk.payment_intents.retrieve(intent["gateway_reference"]).cancellation_reason == "abandoned"


def test_a_failed_intent_that_is_paid_after_all_is_refunded(shop, account):
    intent = shop.pay("pm_card_visa_chargeDeclined")

    account.sdk.payment_intents.confirm(intent["gateway_reference"], {"payment_method": "pm_card_visa"})

    eventually(lambda: account.returned() == [("succeeded", 1000)], "the surplus to be refunded")
    assert (shop.reload(intent)["status"], shop.count("payment_intent.surplus_payment")) == ("FAILED", 1)


def test_a_hold_on_a_failed_intent_is_voided(shop, account):
    intent = shop.pay("pm_card_visa_chargeDeclined", capture_method="manual")
    account.sdk.payment_intents.confirm(intent["gateway_reference"], {"payment_method": "pm_card_visa"})
    eventually(lambda: account.held() == [("rejected", 1000), ("voided", 1000)], "the hold to be voided")


def test_part_of_a_hold_is_captured(shop, account):
    intent = shop.pay(capture_method="manual")
    assert intent["status"] == "REQUIRES_CAPTURE"
    assert intent["capture_before"] > intent["expires_at"]

    captured = expect(shop.act(intent, "capture", amount_minor=600))

    assert (captured["status"], captured["amount_captured_minor"], captured["amount_refundable_minor"]) == (
        "SUCCEEDED",
        600,
        600,
    )
    assert (account.held(), account.returned()) == ([("captured", 600)], [])


def test_a_hold_lapses(shop, account):
    intent = shop.pay(capture_method="manual")
    account.advance(7 * DAY)
    shop.wait_for(intent, "EXPIRED")
    assert account.held() == [("voided", 1000)]


def test_capturing_a_hold_that_lapsed_unreported_expires_it(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay(capture_method="manual")
    account.advance(7 * DAY)

    problem(shop.act(intent, "capture"), 409, "invalid_state")

    assert (shop.reload(intent)["status"], account.held()) == ("EXPIRED", [("voided", 1000)])


def test_a_capture_or_void_in_the_dashboard_is_followed(shop, account):
    captured, voided = (shop.pay(capture_method="manual") for _ in range(2))

    account.sdk.payment_intents.capture(captured["gateway_reference"])
    account.sdk.payment_intents.cancel(voided["gateway_reference"])

    shop.wait_for(captured, "SUCCEEDED")
    shop.wait_for(voided, "CANCELED")


@pytest.mark.parametrize(("prefix", "fault"), [("sk_test_", None), ("pk_test_", "Invalid API Key")])
def test_checking_the_credentials(hub, tenant, prefix, fault):
    account = StripeAccount(hub.simulators["stripe"], prefix)
    gateway = tenant.add_gateway("stripe", {"secret_key": account.credential})

    checked = tenant.admin.create(f"{tenant.path}/gateways/{gateway['id']}/verify")

    assert checked["ok"] == (fault is None)
    assert fault is None or fault in checked["error"]["message"]
    assert account.requests("POST") == []


def test_the_demo_tenant_pays_at_the_simulator(hub):
    fields = {"amount_minor": 1000, "currency": "USD", "gateway_id": "stripe", "payment_token": "pm_card_visa"}
    assert hub.demo.create("/v1/payment-intents", confirm=True, **fields)["status"] == "SUCCEEDED"


def test_an_odd_detail_does_not_hide_a_charge(shop, account):
    fields = {"/latest_charge/payment_method_details": [], "/latest_charge/created": "now"}
    account.fault("rewrite", path="/v1/payment_intents*", times=None, fields=fields)
    assert shop.pay()["status"] == "SUCCEEDED"


def test_a_parameter_that_would_be_dropped_is_refused(shop, account):
    refused = shop.act(
        shop.intent(), "confirm", payment_token="pm_card_visa", gateway_params={"statement_descriptor": "3"}
    )

    assert (problem(refused, 400)["errors"][0]["field"], account.requests("POST")) == (
        "gateway_params.statement_descriptor",
        [],
    )
