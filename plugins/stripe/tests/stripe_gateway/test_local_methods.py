"""OXXO, boleto and Pix."""

import binascii

import pytest

from harness import eventually, expect, problem
from harness.shop import DAY, HOUR
from harness.simulator import press
from stripe_gateway.shop import BUYER, INTENTS


def pay(intent):
    assert press(intent["instructions"]["url"], "approve").status_code == 200


def test_an_account_has_only_cards_unless_it_lists_more(shop, account):
    [gateway] = shop.api.read("/v1/gateways")["data"]
    order = {"gateway_id": "stripe", "amount_minor": 120000, "currency": "MXN", "confirm": True}

    for asked in ({"method": "oxxo", "method_fields": BUYER}, {"payment_token": "pm_card_mx", "installments": 3}):
        assert shop.api.post("/v1/payment-intents", order | asked).is_client_error

    assert ([method["id"] for method in gateway["methods"]], account.requests("POST")) == (["card"], [])


@pytest.mark.parametrize("method", ["oxxo", "boleto"])
def test_a_voucher_is_paid_days_later_and_cannot_be_refunded(latin_shop, account, method):
    intent = latin_shop.issue(method)
    shown = intent["instructions"]
    details = account.sdk.payment_intents.retrieve(intent["gateway_reference"]).next_action[f"{method}_display_details"]
    assert (shown["type"], shown["code"], shown["url"]) == ("voucher", details.number, details.hosted_voucher_url)
    assert len(shown["barcode"]["value"]) == {"oxxo": 32, "boleto": 44}[method]
    assert intent["expires_at"] == shown["expires_at"]

    account.advance(2 * DAY)
    pay(intent)

    assert latin_shop.wait_for(intent, "SUCCEEDED")["card"] is None
    problem(latin_shop.refund(intent), 422, "charge_not_refundable")
    assert (account.held(), account.requests("POST", "/refunds")) == ([("captured", 25900)], [])


def test_pix_is_paid_with_no_event_and_refunded_in_part(latin_shop, account):
    account.webhook_switches(hold=True)
    intent = latin_shop.issue("pix")
    code = intent["instructions"]["code"]
    assert code[-4:] == f"{binascii.crc_hqx(code[:-4].encode(), 0xFFFF):04X}"

    pay(intent)

    latin_shop.wait_for(intent, "SUCCEEDED")
    expect(latin_shop.refund(intent, amount_minor=900))
    assert account.returned() == [("succeeded", 900)]


def test_a_canceled_pix_code_cannot_be_paid(latin_shop):
    intent = latin_shop.issue("pix")

    assert expect(latin_shop.act(intent, "cancel"))["status"] == "CANCELED"

    assert press(intent["instructions"]["url"], "approve").status_code == 410


def test_a_voucher_paid_after_a_card_is_surplus_for_a_person(latin_shop, account):
    intent = latin_shop.issue("oxxo", max_attempts=2)
    assert expect(latin_shop.act(intent, "confirm", payment_token="pm_card_visa"))["status"] == "SUCCEEDED"

    account.advance(2 * DAY)
    pay(intent)

    [review] = eventually(latin_shop.reviews, "a review")
    assert review["reason"] == "surplus_not_refundable"
    assert (account.held(), account.returned()) == ([("captured", 25900)] * 2, [])


@pytest.mark.parametrize(("method", "seconds"), [("pix", 2 * HOUR), ("boleto", 6 * DAY)])
def test_what_is_not_paid_in_time_expires(latin_shop, account, method, seconds):
    intent = latin_shop.issue(method)
    account.advance(seconds)
    latin_shop.wait_for(intent, "EXPIRED")


def test_a_voucher_paid_in_time_and_reported_late_pays(latin_shop, account):
    intent = latin_shop.issue("oxxo")
    account.advance(4 * DAY)
    latin_shop.wait_for(intent, "PROCESSING")

    account.control("POST", "buyer", {"ids": [intent["id"]], "anyway": True})

    latin_shop.wait_for(intent, "SUCCEEDED")


def test_a_lost_answer_makes_one_voucher(latin_shop, account):
    account.fault("lose_answer", "POST", INTENTS)
    intent = latin_shop.order(amount_minor=25900, currency="MXN", method="oxxo", method_fields=BUYER)

    shown = latin_shop.wait_for(intent, "REQUIRES_ACTION")["instructions"]

    [made] = account.sdk.payment_intents.list().data
    assert shown["code"] == made.next_action.oxxo_display_details.number


def test_a_card_with_no_such_plan_is_not_charged_at_once_instead(latin_shop, account):
    intent = latin_shop.pay("pm_card_visa", amount_minor=120000, currency="MXN", installments=6)

    assert (intent["status"], intent["last_error"]["code"], account.held()) == ("CREATED", "gateway_rejected", [])
