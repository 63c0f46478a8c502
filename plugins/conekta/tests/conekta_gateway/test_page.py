"""Conekta's hosted page."""

from datetime import UTC, datetime, timedelta

import pytest

from conekta_gateway.shop import AMOUNT
from harness import eventually, expect
from harness.simulator import press


def test_a_declined_card_leaves_the_page_open_for_another(shop, account):
    intent = shop.checkout()

    assert press(intent["redirect_url"], "decline").status_code == 200
    assert shop.come_back(intent, {"payment_status": "paid"})["status"] == "REQUIRES_ACTION"
    paid = shop.finish(intent)

    assert (paid["status"], paid["card"]["last4"]) == ("SUCCEEDED", "4242")
    assert account.held() == [("rejected", AMOUNT), ("captured", AMOUNT)]
    assert len(account.sent_orders()) == 1


@pytest.mark.parametrize("button", ["cash", "bank_transfer"])
def test_a_reference_taken_on_the_page_keeps_the_payment_waiting(shop, account, button):
    intent = shop.checkout()

    waiting = shop.finish(intent, button)

    method = account.orders.get_order_by_id(intent["gateway_reference"]).charges.data[0].payment_method.actual_instance
    code = method.reference if button == "cash" else method.clabe
    assert (waiting["status"], waiting["instructions"]["code"]) == ("REQUIRES_ACTION", code)
    assert datetime.fromisoformat(waiting["expires_at"]) > datetime.now(UTC) + timedelta(days=30)
    account.pay(intent)
    shop.wait_for(intent, "SUCCEEDED")


def test_a_page_is_closed_when_its_time_runs_out(shop, account):
    intent = shop.checkout()

    shop.run_out(intent)

    shop.wait_for(intent, "EXPIRED")
    assert (press(intent["redirect_url"], "approve").status_code, account.held()) == (410, [])


def test_a_page_that_conekta_will_not_close_is_watched_and_its_money_returned(shop, account):
    account.switches(cancel_only_cash=True)
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    assert expect(shop.act(intent, "cancel"))["status"] == "CANCELED"

    press(intent["redirect_url"], "approve")

    eventually(lambda: account.returned() == [("succeeded", AMOUNT)], "the surplus to be refunded")
    assert (shop.reload(intent)["status"], shop.money(intent)) == ("CANCELED", [(AMOUNT, True)])
