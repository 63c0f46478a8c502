"""Advice on a decline. The plugin's own tests hold the whole table."""

import pytest

from webpay_gateway.shop import Shop


@pytest.mark.parametrize(
    ("level", "response_code", "advice"),
    [(None, -3, "later"), ("1", -3, "elsewhere"), (None, -5, "never"), ("2", -5, "buyer_action")],
)
def test_advice_follows_the_accounts_level(hub, account, level, response_code, advice):
    shop = Shop(hub, account, "plus", **{"response_code_level": level} if level else {})

    failed = shop.finish(shop.checkout(), "decline", response_code=response_code)

    assert failed["failure"]["advice"] == advice
