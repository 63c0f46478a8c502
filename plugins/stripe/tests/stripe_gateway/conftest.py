import pytest

from stripe_gateway.shop import Shop, StripeAccount


@pytest.fixture
def account(hub):
    return StripeAccount(hub.simulators["stripe"])


@pytest.fixture
def shop(hub, account):
    yield Shop(hub, account)
    account.clear_faults()


@pytest.fixture
def latin_shop(hub, account):
    """Its account has every method, and instalments."""
    yield Shop(hub, account, account.settings | {"methods": "oxxo, boleto, pix", "installments": "on"})
    account.clear_faults()
