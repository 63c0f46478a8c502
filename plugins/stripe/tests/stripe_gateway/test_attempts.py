"""Several attempts at one intent, on one Stripe account."""

from harness import expect
from harness.simulator import press


def statuses(shop, intent):
    return [attempt["status"] for attempt in shop.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]]


def test_a_page_that_is_left_for_a_card_is_closed(shop, account):
    intent = shop.checkout(max_attempts=2)

    expect(shop.act(intent, "confirm", payment_token="pm_card_visa"))

    press(intent["redirect_url"], "approve")
    assert account.sdk.checkout.sessions.retrieve(intent["gateway_reference"]).status == "expired"
    assert (statuses(shop, intent), account.held()) == (["CANCELED", "SUCCEEDED"], [("captured", 1000)])


def test_events_reach_their_own_attempts_in_any_order(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay("pm_card_visa_chargeDeclined", max_attempts=2)
    press(expect(shop.act(intent, "confirm", gateway_id="stripe"))["redirect_url"], "approve")

    account.deliver(account.webhooks("payment_intent.succeeded"))
    assert statuses(shop, intent) == ["FAILED", "SUCCEEDED"]
    account.deliver(account.webhooks()[::-1])

    assert statuses(shop, intent) == ["FAILED", "SUCCEEDED"]
    assert [charge["status"] for charge in shop.transactions(intent, "PAYMENT")] == ["REJECTED", "APPROVED"]
    assert (shop.count("payment_intent.failed"), account.returned()) == (0, [])
