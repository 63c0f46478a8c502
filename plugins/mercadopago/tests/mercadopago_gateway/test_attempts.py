"""Several attempts at one intent, whose payments all have one `external_reference` at one seller."""

import pytest

from harness import eventually, expect
from harness.simulator import press
from mercadopago_gateway.shop import EMAIL


def attempts(shop, intent):
    """The status of each, oldest first, with its charges' references."""
    charges = shop.transactions(intent, "PAYMENT")
    return [
        (one["status"], [charge["gateway_reference"] for charge in charges if charge["attempt_id"] == one["id"]])
        for one in shop.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]
    ]


def test_a_checkout_after_a_declined_card_has_only_its_own_payment(shop, account):
    intent = shop.pay("FUND", max_attempts=2)

    paid = shop.finish(expect(shop.act(intent, "confirm", gateway_id="mercadopago")))

    declined, approved = (charge["id"] for charge in account.charges())
    assert shop.sync(paid)["amount_captured_minor"] == 1000
    assert attempts(shop, paid) == [("FAILED", [declined]), ("SUCCEEDED", [approved])]
    assert account.returned() == []


@pytest.fixture
def left(shop, account):
    """A checkout that the buyer left, to pay by card."""
    intent = shop.checkout(max_attempts=2, email=EMAIL)
    assert expect(shop.act(intent, "confirm", payment_token=account.token()))["status"] == "SUCCEEDED"
    return intent


def test_a_checkout_that_was_left_is_closed_and_does_not_take_the_cards_payment(shop, account, left):
    assert press(left["redirect_url"], "approve").status_code == 410

    shop.sync(left)

    assert attempts(shop, left) == [("CANCELED", []), ("SUCCEEDED", [account.last_payment()])]
    assert account.returned() == []


def test_money_that_reaches_it_even_so_goes_back(shop, account, left):
    account.switches(pay_after_expiry=True)

    press(left["redirect_url"], "approve")

    card, late = (charge["id"] for charge in account.charges())
    assert [refund["charge"] for refund in eventually(lambda: account.refunds("succeeded"))] == [late]
    assert [charges for _, charges in attempts(shop, left)] == [[late], [card]]
    assert shop.count("payment_intent.succeeded") == 1


def test_a_lost_checkout_is_not_confused_with_one_that_was_left(shop, account):
    first = shop.checkout(max_attempts=3, email=EMAIL)
    shop.act(first, "confirm", payment_token=account.token("FUND"))
    account.fault("lose_answer", "POST", times=None)

    shop.act(first, "confirm", gateway_id="mercadopago")

    found = shop.wait_for(shop.sync(first), "REQUIRES_ACTION")
    assert found["gateway_reference"] != first["gateway_reference"]
    assert shop.finish(found)["status"] == "SUCCEEDED"
