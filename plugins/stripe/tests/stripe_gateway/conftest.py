import pytest

from stripe_gateway.shop import Shop, StripeAccount


@pytest.fixture
def account(hub):
    return StripeAccount(hub.simulators["stripe"])


@pytest.fixture
def shop(hub, account):
    yield Shop(hub, account)
    account.clear_faults()
