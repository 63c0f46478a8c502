"""What the merchant and the buyer learn of a decline. The plugin's own tests hold the whole table."""

import pytest


@pytest.mark.parametrize(("holder", "advice"), [("ATTE", "never"), ("CALL", "buyer_action"), ("INST", "elsewhere")])
def test_advice_follows_the_status_detail(shop, holder, advice):
    assert shop.pay(holder)["failure"]["advice"] == advice


@pytest.mark.parametrize(("max_attempts", "field"), [(1, "failure"), (2, "last_error")])
def test_a_buyer_cannot_tell_a_barred_card_from_a_plain_decline(shop, max_attempts, field):
    intents = [shop.pay(holder, max_attempts=max_attempts) for holder in ("OTHE", "BLAC", "ATTE", "DUPL")]

    shown = [shop.browser(intent).read(f"/v1/payment-intents/{intent['id']}")[field] for intent in intents]

    assert len({intent[field]["gateway_code"] for intent in intents}) == 4
    assert shown == [{"code": "declined", "message": "The payment was declined.", "gateway_code": None}] * 4
