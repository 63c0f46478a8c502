import pytest

from flow_gateway.shop import FlowAccount, Shop


@pytest.fixture
def account(hub):
    account = FlowAccount(hub.simulators["flow"])
    yield account
    account.clear_faults()


@pytest.fixture
def shop(hub, account):
    return Shop(hub, account)
