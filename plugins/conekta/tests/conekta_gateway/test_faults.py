"""Lost answers. Conekta has no idempotency key, so each write is sent once. Events are held back."""

import pytest

from conekta_gateway.shop import AMOUNT, VISA, Shop
from harness import expect


@pytest.fixture(autouse=True)
def no_events(account):
    account.webhook_switches(hold=True)


@pytest.mark.parametrize("fault", ["lose_answer", "error_after"])
def test_a_charge_with_no_clear_answer_is_sent_once(shop, account, fault):
    account.fault(fault, "POST", "/orders")

    intent = shop.pay()

    assert intent["status"] == "PROCESSING"
    shop.wait_for(intent, "SUCCEEDED")
    assert (account.held(), len(account.sent_orders())) == ([("captured", AMOUNT)], 1)


def test_no_second_order_is_made_until_the_first_is_settled(shop, account):
    account.fault("lose_answer", "POST", "/orders")
    account.fault("bad_gateway", "GET", "/orders", times=None)
    intent = shop.pay(max_attempts=3)

    assert shop.act(intent, "confirm", payment_token="tok_test_mastercard_4444").status_code == 409

    account.clear_faults()
    shop.wait_for(intent, "SUCCEEDED")
    assert [order["charges"][0]["payment_method"]["token_id"] for order in account.sent_orders()] == [VISA]


def test_a_voucher_whose_answer_was_lost_is_recovered(shop, account):
    account.fault("lose_answer", "POST", "/orders")

    intent = shop.wait_for(shop.order(method="oxxo"), "REQUIRES_ACTION")

    [order] = account.orders.get_orders().data
    assert intent["instructions"]["code"] == order.charges.data[0].payment_method.actual_instance.reference


def test_a_page_whose_answer_was_lost_keeps_nobody_waiting(shop, account):
    account.fault("lose_answer", "POST", "/orders")
    intent = shop.order(max_attempts=2)
    assert intent["status"] == "CREATED"

    assert shop.finish(expect(shop.act(intent, "confirm")))["status"] == "SUCCEEDED"

    account.deliver(account.webhooks())
    assert (account.held(), shop.money(intent)) == ([("captured", AMOUNT)], [(AMOUNT, False)])


@pytest.mark.parametrize(
    ("action", "status", "held"), [("capture", "SUCCEEDED", "captured"), ("cancel", "CANCELED", "voided")]
)
def test_a_capture_or_cancel_whose_answer_was_lost_settles(shop, account, action, status, held):
    intent = shop.pay(capture_method="manual")
    account.fault("lose_answer", "POST", f"*/{action}")

    assert expect(shop.act(intent, action))["status"] == "PROCESSING"

    shop.wait_for(intent, status)
    assert (account.held(), len(account.requests("POST", action))) == ([(held, AMOUNT)], 1)


def refund_with(fault, shop, account):
    """A payment with one refund of 900, and a second of 900 that meets the fault."""
    intent = shop.pay()
    shop.until(expect(shop.refund(intent, amount_minor=900), 201), status="SUCCEEDED")
    account.fault(fault, "POST", "*/refunds")
    return intent, expect(shop.refund(intent, amount_minor=900), 201)


def test_a_refund_whose_answer_was_lost_is_told_from_an_earlier_one_of_its_amount(shop, account):
    intent, refund = refund_with("lose_answer", shop, account)

    shop.until(refund, status="SUCCEEDED")

    assert (account.returned(), len(account.requests("POST", "/refunds"))) == ([("succeeded", 900)] * 2, 2)
    assert shop.sync(intent)["amount_refunded_minor"] == 1800


def test_a_charge_and_a_refund_that_never_arrived_fail_and_are_not_sent_again(impatient_hub, account):
    shop = Shop(impatient_hub, account)
    paid, refund = refund_with("bad_gateway", shop, account)
    account.fault("bad_gateway", "POST", "/orders")
    lost = shop.pay()
    assert (refund["status"], lost["status"]) == ("PENDING", "PROCESSING")

    shop.until(refund, status="FAILED")
    shop.wait_for(lost, "FAILED")

    assert (account.held(), account.returned()) == ([("captured", AMOUNT)], [("succeeded", 900)])
    assert (len(account.requests("POST")), shop.sync(paid)["amount_refunded_minor"]) == (4, 900)
