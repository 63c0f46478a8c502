"""Cash vouchers and SPEI transfers."""

import json

import pytest

from conekta_gateway.shop import AMOUNT, BUYER, VISA
from harness import eventually, expect, problem
from harness.shop import DAY
from harness.simulator import press


def review_reasons(shop):
    return eventually(lambda: [review["reason"] for review in shop.reviews()], "a review")


def test_a_voucher_is_shown_with_its_barcode_paid_and_not_refunded(shop, account):
    intent = shop.voucher(email=None, payer=None, method_fields=BUYER)

    voucher = intent["instructions"]
    [charge] = account.orders.get_order_by_id(intent["gateway_reference"]).charges.data
    assert voucher["code"] == voucher["barcode"]["value"] == charge.payment_method.actual_instance.reference
    assert "oxxo" not in json.dumps(voucher).lower()
    assert account.sent_orders()[0]["customer_info"] == BUYER | {"phone": "+525512345678"}

    press(voucher["url"], "approve")

    assert shop.wait_for(intent, "SUCCEEDED")["receipt"]["payment_type"] == "cash"
    problem(shop.refund(intent), 422, "charge_not_refundable")
    assert (account.held(), account.requests("POST", "/refunds")) == ([("captured", AMOUNT)], [])


def test_a_transfer_shows_its_account_and_bank_and_is_paid_from_the_simulators_list(shop, account):
    intent = shop.checkout(method="spei")

    transfer = intent["instructions"]
    assert (transfer["type"], len(transfer["code"])) == ("transfer", 18)
    assert [(detail["label"], detail["value"]) for detail in transfer["details"]] == [("Bank", "STP")]

    answer = press(f"{account.url}/_sim/pay", "approve", payment=intent["gateway_reference"])

    assert answer.status_code == 200
    shop.wait_for(intent, "SUCCEEDED")
    problem(shop.refund(intent), 422, "charge_not_refundable")


@pytest.mark.parametrize("method", ["oxxo", "spei"])
def test_a_cancel_closes_the_reference(shop, account, method):
    intent = shop.checkout(method=method)
    assert expect(shop.act(intent, "cancel"))["status"] == "CANCELED"
    assert account.held() == [("voided", AMOUNT)]


def test_a_voucher_paid_late_is_found_with_no_event_and_shown_to_a_person(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.voucher()
    account.advance(3 * DAY + 1)
    shop.wait_for(intent, "EXPIRED")

    account.pay(intent, anyway=True)

    assert review_reasons(shop) == ["surplus_not_refundable"]
    assert (shop.reload(intent)["status"], shop.money(intent)) == ("EXPIRED", [(AMOUNT, True)])
    assert (account.held(), account.requests("POST", "/refunds")) == ([("captured", AMOUNT)], [])


def test_a_voucher_paid_twice_pays_once(shop, account):
    intent = shop.voucher()
    account.pay(intent)
    shop.wait_for(intent, "SUCCEEDED")

    account.pay(intent, anyway=True)

    assert review_reasons(shop) == ["surplus_not_refundable"]
    assert shop.money(intent) == [(AMOUNT, False), (AMOUNT, True)]
    assert (account.held(), shop.count("payment_intent.succeeded")) == ([("captured", AMOUNT)] * 2, 1)


@pytest.mark.parametrize("amount", [AMOUNT - 1, AMOUNT + 100])
def test_a_voucher_paid_for_another_amount_does_not_pay(shop, account, amount):
    intent = shop.voucher()

    account.pay(intent, amount_minor=amount)

    assert review_reasons(shop) == ["amount_mismatch"]
    assert (shop.reload(intent)["status"], shop.money(intent)) == ("PROCESSING", [(amount, False)])
    assert shop.count("payment_intent.succeeded") == 0


def test_a_voucher_that_is_left_for_a_card_and_paid_days_later_is_surplus(shop, account):
    intent = shop.voucher(max_attempts=2)
    assert expect(shop.act(intent, "confirm", payment_token=VISA))["status"] == "SUCCEEDED"
    assert account.held() == [("voided", AMOUNT), ("captured", AMOUNT)]

    account.advance(3 * DAY)
    account.pay(intent, anyway=True)

    assert review_reasons(shop) == ["surplus_not_refundable"]
    assert (shop.money(intent), account.returned()) == ([(AMOUNT, False), (AMOUNT, True)], [])
