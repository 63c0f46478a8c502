import pytest

from conekta_gateway.shop import ConektaAccount, Shop


@pytest.fixture
def account(hub):
    return ConektaAccount(hub.simulators["conekta"])


@pytest.fixture
def shop(hub, account):
    shop = Shop(hub, account)
    yield shop
    account.clear_faults()
    shop.stop_watching()
