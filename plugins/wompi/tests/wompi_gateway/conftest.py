import pytest

from wompi_gateway.shop import Shop, WompiAccount


@pytest.fixture
def account(hub):
    return WompiAccount(hub.simulators["wompi"])


@pytest.fixture
def shop(hub, account):
    yield Shop(hub, account)
    account.clear_faults()
