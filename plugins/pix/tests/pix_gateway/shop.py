import ssl

import httpx
import pytest

from harness import expect
from harness.shop import GatewayShop
from harness.simulator import TIMEOUT, Simulator

AMOUNT = 2590
COBS = "*/cob/*"
REFUNDS = "*/devolucao/*"

at_both_banks = pytest.mark.parametrize("bank", ["efi", "inter"])


class PixAccount(Simulator):
    """A new account at the simulator. `url` has the controls, and `endpoint` the API."""

    def __init__(self, url, bank="efi"):
        opened = expect(httpx.post(f"{url}/_sim/accounts", trust_env=False, timeout=TIMEOUT, verify=False))
        super().__init__(url, opened["credential"])
        self.endpoint = opened["endpoint"]
        self.settings = opened["settings"] | {"bank": bank}

    def cobs(self):
        return self.control("GET", "cobs")

    def pay(self, intent, **how):
        """`amount_minor` pays another amount, and `anyway` pays a cob that is closed."""
        self.control("POST", "buyer", {"ids": [intent["gateway_reference"]], **how})

    def calls(self, method, part):
        return [request for request in self.requests(method) if part in request.path]

    def bundle(self, folder):
        """A file with the account's certificate, the authority's, and the key."""
        file = folder / f"{self.credential}.pem"
        file.write_text(self.settings["client_certificate"])
        return str(file)

    def client(self, folder, certificate=True):
        context = ssl.create_default_context(cafile=self.bundle(folder))
        if certificate:
            context.load_cert_chain(self.bundle(folder))
        return httpx.Client(base_url=self.endpoint, verify=context, trust_env=False, timeout=TIMEOUT)


class Shop(GatewayShop):
    """A tenant whose only gateway is that account."""

    def __init__(self, hub, account, **settings):
        self.account = account
        super().__init__(hub, "pix", account.settings | settings, account)
        self.currency = "BRL"

    def add_gateway(self, plugin, settings=None, **fields):
        return super().add_gateway(plugin, settings, **fields | {"endpoint_override": self.account.endpoint})

    def order(self, **fields):
        return super().order(**{"amount_minor": AMOUNT} | fields)

    def paid(self, **fields):
        intent = self.checkout(**fields)
        self.account.pay(intent)
        return self.wait_for(intent, "SUCCEEDED")

    def register_webhook(self, **body):
        return self.admin.post(f"{self.path}/gateways/{self.gateway['id']}/register-webhook", body)

    def post_webhook(self, body, suffix="/pix"):
        return self.hub.merchant("").post(self.gateway["webhook_url"] + suffix, body, key=None)
