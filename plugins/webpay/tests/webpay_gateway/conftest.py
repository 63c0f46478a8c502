import pytest

from webpay_gateway.shop import Shop, WebpayAccount


@pytest.fixture
def account(hub, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    account = WebpayAccount(hub.simulators["webpay"])
    yield account
    account.clear_faults()


@pytest.fixture
def shop(hub, account):
    return Shop(hub, account, "plus")


@pytest.fixture
def mall(hub, account):
    return Shop(hub, account, "oneclick")
