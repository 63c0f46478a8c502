"""What the merchant and the buyer learn of a decline. The plugin's own tests hold the whole table."""

import pytest

INTENTS = "/v1/payment-intents"


@pytest.mark.parametrize(
    ("token", "advice", "network_code"),
    [
        ("pm_card_visa_chargeDeclinedStolenCard", "never", "43"),
        ("pm_card_chargeDeclinedExpiredCard", "buyer_action", "54"),
        ("pm_card_visa_chargeDeclinedInsufficientFunds", "later", "51"),
        ("pm_card_chargeDeclinedProcessingError", "elsewhere", None),
    ],
)
def test_the_merchant_gets_advice_and_the_networks_code_and_the_buyer_neither(shop, token, advice, network_code):
    intent = shop.pay(token)

    [attempt], [charge] = shop.api.all(f"{INTENTS}/{intent['id']}/attempts"), shop.transactions(intent, "PAYMENT")
    for failure in (intent["failure"], attempt["failure"], charge["failure"]):
        assert (failure["advice"], failure.get("network_code")) == (advice, network_code)
    assert shop.browser(intent).read(f"{INTENTS}/{intent['id']}")["failure"].keys() == {
        "code",
        "message",
        "gateway_code",
    }
