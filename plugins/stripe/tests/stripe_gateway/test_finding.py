"""A payment is found by the ids that Stripe's Dashboard shows."""

from harness import expect


def test_by_its_session_charge_and_refund(shop, account):
    intent = shop.checkout()
    paid = shop.finish(intent)
    expect(shop.refund(paid, amount_minor=100), 201)
    [charge], [refund] = account.charges(), account.refunds()
    for known_as in (intent["gateway_reference"], paid["gateway_reference"], charge["id"], refund["id"]):
        assert [found["id"] for found in shop.api.all("/v1/payment-intents", gateway_reference=known_as)] == [
            paid["id"]
        ]
