import pytest

from pix_gateway.shop import PixAccount, Shop


@pytest.fixture
def bank():
    return "efi"


@pytest.fixture
def account(hub, bank):
    account = PixAccount(hub.simulators["pix"], bank)
    yield account
    account.clear_faults()


@pytest.fixture
def shop(hub, account):
    return Shop(hub, account)
