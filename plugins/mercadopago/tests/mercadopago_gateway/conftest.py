import contextlib

import pytest

from mercadopago_gateway.shop import MercadoPagoAccount, Shop


@pytest.fixture
def currency():
    """That of the account. Parametrize it for a country other than Chile."""
    return "CLP"


@pytest.fixture
def account(hub, currency, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    account = MercadoPagoAccount(hub.simulators["mercadopago"], currency)
    yield account
    account.clear_faults()


@pytest.fixture
def shop(hub, account):
    with contextlib.closing(Shop(hub, account)) as shop:
        yield shop


@pytest.fixture
def no_notifications(account):
    account.webhook_switches(hold=True)
