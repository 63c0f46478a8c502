"""Payments with a card token: amounts, declines, 3-D Secure and holds."""

import pytest
from playwright.sync_api import expect as expect_page

from harness import expect, problem
from harness.shop import DAY, HOUR, MINUTE
from mercadopago_gateway.shop import DEBIT, EMAIL, FAILS_CHALLENGE, PASSES_CHALLENGE, PAYMENTS, Shop, challenge


@pytest.fixture(autouse=True)
def no_hurry(account):
    """However slow the machine, a challenge is opened in time."""
    account.switches(challenge_start_seconds=HOUR)


@pytest.mark.parametrize(
    ("currency", "minor", "on_the_wire"),
    [
        ("ARS", 150050, "1500.5"),
        ("BRL", 1999, "19.99"),
        ("CLP", 15990, "15990"),
        ("COP", 1000000, "10000"),
        ("MXN", 7, "0.07"),
        ("PEN", 999_999_999_999, "9999999999.99"),
        ("UYU", 100, "1"),
    ],
)
def test_a_token_pays_and_is_refunded_in_major_units(shop, account, currency, minor, on_the_wire):
    paid = shop.pay(amount_minor=minor)
    refund = expect(shop.refund(paid), 201)

    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", minor)
    assert (paid["gateway_reference"], paid["card"]) == (account.last_payment(), {"brand": "visa", "last4": "7115"})
    assert f'"transaction_amount":{on_the_wire},' in account.requests("POST", PAYMENTS)[0].body
    assert [(charge["amount_minor"], charge["currency"]) for charge in account.charges()] == [(minor, currency)]
    assert (shop.until(refund, status="SUCCEEDED")["amount_minor"], account.returned()) == (
        minor,
        [("succeeded", minor)],
    )


@pytest.mark.scenario(14)
@pytest.mark.parametrize("currency", ["COP"])
@pytest.mark.parametrize("token", [None, "card-token"], ids=["checkout", "card"])
@pytest.mark.parametrize(
    ("money", "field", "cause"),
    [
        ({"amount_minor": 1000050, "currency": "COP"}, "amount_minor", "never rounds"),
        ({"amount_minor": 1000000, "currency": "USD"}, "currency", "does not take USD"),
    ],
    ids=["a fraction of a peso", "another currency"],
)
def test_what_the_account_cannot_charge_is_refused_before_any_call(shop, account, token, money, field, cause):
    intent = shop.intent(email=EMAIL, **money)

    [error] = problem(shop.act(intent, "confirm", payment_token=token), 400)["errors"]

    assert (error["field"], account.requests()) == (field, [])
    assert cause in error["message"]


@pytest.mark.parametrize("currency", ["COP"])
def test_a_fraction_of_a_peso_is_neither_captured_nor_refunded(shop, account):
    held = shop.pay(amount_minor=1000000, capture_method="manual")

    assert "whole amounts of COP" in problem(shop.act(held, "capture", amount_minor=50050), 422)["detail"]
    expect(shop.act(held, "capture"), 200)
    refund = shop.until(expect(shop.refund(held, amount_minor=50050), 201), status="FAILED")

    assert "whole amounts of COP" in refund["failure"]["message"]
    assert (len(account.requests("PUT")), account.requests("POST", "/refunds")) == (1, [])


def test_a_token_of_another_country_charges_nothing(hub, account):
    shop = Shop(hub, account, currency="BRL")

    refused = shop.pay()

    assert (refused["status"], account.requests("POST", PAYMENTS)) == ("CREATED", [])
    assert "site MLC" in refused["last_error"]["message"]


@pytest.mark.parametrize(
    ("settings", "fault"),
    [({}, None), ({"currency": "BRL"}, "does not charge BRL"), ({"access_token": "wrong"}, "invalid access token")],
)
def test_checking_the_credentials(hub, account, settings, fault):
    checked = Shop(hub, account, **settings).verify()

    assert checked["ok"] == (fault is None)
    assert fault is None or fault in checked["error"]["message"]
    assert account.requests("POST") == []


def test_interest_on_instalments_is_no_part_of_the_amount(shop):
    paid = shop.pay(amount_minor=60000, installments=6)

    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", 60000)
    assert (paid["receipt"]["installments"], paid["receipt"]["installment_amount_minor"]) == (6, 11000)


@pytest.mark.parametrize(
    ("holder", "code", "gateway_code"),
    [
        ("FUND", "insufficient_funds", "cc_rejected_insufficient_amount"),
        ("SECU", "invalid_card", "cc_rejected_bad_filled_security_code"),
        ("ATTE", "limit_exceeded", "cc_rejected_max_attempts"),
        ("BLAC", "suspected_fraud", "cc_rejected_blacklist"),
        ("OTHE", "declined", "cc_rejected_other_reason"),
    ],
)
def test_a_201_that_is_a_decline_fails_with_its_reason(shop, account, holder, code, gateway_code):
    failed = shop.pay(holder)

    assert failed["status"] == "FAILED"
    assert (failed["failure"]["code"], failed["failure"]["gateway_code"]) == (code, gateway_code)
    assert ([r.status for r in account.requests("POST", PAYMENTS)], account.held()) == ([201], [("rejected", 1000)])


def test_a_refused_card_leaves_the_payment_open_and_the_next_has_a_new_key(shop, account):
    intent = shop.intent(currency="CLP", capture_method="manual")
    assert problem(shop.act(intent, "confirm", payment_token=account.token()), 400)["errors"][0]["field"] == "email"

    refusal = shop.act(intent, "confirm", payment_token=account.token(number=DEBIT), email=EMAIL)
    assert "2077" in problem(refusal, 422, "gateway_rejected")["detail"]
    held = expect(shop.act(intent, "confirm", payment_token=account.token()), 200)

    assert (held["status"], account.held()) == ("REQUIRES_CAPTURE", [("authorized", 1000)])
    assert len({request.headers["x-idempotency-key"] for request in account.requests("POST", PAYMENTS)}) == 2


@pytest.mark.parametrize(
    ("verdict", "status"),
    [(("approved", "accredited"), "SUCCEEDED"), (("rejected", "cc_rejected_high_risk"), "FAILED")],
)
def test_a_payment_under_review_is_polled_until_it_is_decided(shop, account, no_notifications, verdict, status):
    intent = shop.pay("CONT")
    assert intent["status"] == "PROCESSING"

    account.move(*verdict)

    shop.wait_for(intent, status)


@pytest.mark.parametrize(
    ("number", "status", "code"),
    [(PASSES_CHALLENGE, "SUCCEEDED", None), (FAILS_CHALLENGE, "FAILED", "authentication_failed")],
)
def test_the_end_of_a_challenge_is_learnt_by_polling(shop, no_notifications, number, status, code):
    intent = shop.pay(number=number)
    redirect = intent["redirect"]
    assert (redirect["method"], redirect["display"], redirect["field_name"]) == ("POST", "iframe", "creq")
    assert shop.sync(intent)["redirect"] == redirect

    challenge(intent)

    assert (shop.wait_for(intent, status)["failure"] or {}).get("code") == code


def test_the_hubs_page_frames_the_challenge_and_shows_its_result(shop, open_page):
    intent, page = shop.pay(number=PASSES_CHALLENGE, return_url=None), open_page()

    page.goto(intent["redirect_url"])
    page.frame_locator("iframe").get_by_role("button", name="Approve").click()

    expect_page(page.get_by_role("heading")).to_have_text("Payment successful")


def test_a_challenge_that_is_not_opened_in_time_fails(shop, account):
    intent = shop.pay(number=PASSES_CHALLENGE)
    account.advance(HOUR + MINUTE)
    assert shop.wait_for(intent, "FAILED")["failure"]["code"] == "authentication_failed"


def test_an_abandoned_challenge_is_cancelled_when_time_runs_out(shop, account):
    intent = shop.pay(number=PASSES_CHALLENGE)

    shop.run_out(intent)

    shop.wait_for(intent, "EXPIRED")
    assert (challenge(intent).status_code, account.held()) == (410, [("voided", 1000)])


@pytest.mark.parametrize(("body", "captured"), [({}, 1000), ({"amount_minor": 600}, 600)])
def test_a_hold_is_captured(shop, account, body, captured):
    held = shop.pay(capture_method="manual")
    assert (held["status"], account.held()) == ("REQUIRES_CAPTURE", [("authorized", 1000)])
    assert held["capture_before"] > held["created_at"]

    paid = expect(shop.act(held, "capture", **body), 200)

    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", captured)
    assert (shop.sync(held)["amount_refundable_minor"], account.held()) == (captured, [("captured", captured)])


@pytest.mark.parametrize("currency", ["MXN"])
def test_mexico_captures_only_the_whole(shop, account):
    held = shop.pay(capture_method="manual")
    problem(shop.act(held, "capture", amount_minor=600), 422, "partial_capture_unsupported")
    assert account.requests("PUT") == []


@pytest.mark.parametrize("card", [{"capture_method": "manual"}, {"holder": "CONT"}], ids=["a hold", "under review"])
def test_cancel_voids_an_open_payment(shop, account, card):
    assert expect(shop.act(shop.pay(**card), "cancel"), 200)["status"] == "CANCELED"
    assert account.held() == [("voided", 1000)]


def test_a_hold_lapses(shop, account):
    held = shop.pay(capture_method="manual")
    account.advance(8 * DAY)
    shop.wait_for(held, "EXPIRED")


def test_capturing_a_hold_that_lapsed_unreported_expires_it(shop, account, no_notifications):
    held = shop.pay(capture_method="manual")
    account.advance(8 * DAY)

    problem(shop.act(held, "capture"), 409)

    assert shop.reload(held)["status"] == "EXPIRED"


def test_cancel_loses_to_a_capture_in_the_dashboard(shop, account, no_notifications):
    held = shop.pay(capture_method="manual")
    account.sdk.payment().capture(held["gateway_reference"])

    problem(shop.act(held, "cancel"), 409)

    assert (shop.reload(held)["status"], account.held()) == ("SUCCEEDED", [("captured", 1000)])


def test_a_review_that_ends_in_high_risk_is_suspected_fraud(shop, account):
    intent = shop.pay("CONT")
    account.move("rejected", "rejected_high_risk")
    assert shop.wait_for(intent, "FAILED")["failure"]["code"] == "suspected_fraud"


def test_an_empty_list_for_an_empty_object_does_not_hide_an_approval(shop, account):
    account.fault("rewrite", path=f"{PAYMENTS}*", times=None, fields={"/card": [], "/transaction_details": []})
    assert shop.pay()["status"] == "SUCCEEDED"


def test_a_refusal_with_a_single_cause_keeps_its_reason(shop, account):
    body = '{"message": "Invalid card_token_id", "cause": {"code": 3003}}'
    account.fault("respond", "POST", PAYMENTS, status=400, body=body)
    assert "Invalid card_token_id" in shop.pay()["last_error"]["message"]


def test_a_parameter_that_would_be_dropped_is_refused(shop, account):
    refused = shop.act(
        shop.intent(currency="CLP", email=EMAIL),
        "confirm",
        payment_token=account.token(),
        gateway_params={"statement_descriptor": "3"},
    )

    assert (problem(refused, 400)["errors"][0]["field"], account.requests("POST", PAYMENTS)) == (
        "gateway_params.statement_descriptor",
        [],
    )
