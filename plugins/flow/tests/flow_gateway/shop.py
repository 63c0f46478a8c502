import secrets

from harness import expect
from harness.shop import RETURN_URL, GatewayShop
from harness.simulator import Simulator, press

EMAIL = "buyer@shop.example"


class FlowAccount(Simulator):
    def __init__(self, url):
        super().__init__(url, secrets.token_hex(16))
        self.settings = {"api_key": self.credential, "secret_key": f"secret-{self.credential}"}

    def answer_refunds(self, accept):
        self.control("POST", "refunds", {"accept": accept})


def fill_in(started, outcome="approve", **fields):
    """Ends Flow's page, and gives what the browser would post on its way back."""
    url = started["redirect"]["url"]
    assert press(url, outcome, **fields).status_code == 200
    return {"token": url.split("token=")[1]}


class Shop(GatewayShop):
    def __init__(self, hub, account):
        super().__init__(hub, "flow", account.settings, account)
        self.currency = "CLP"

    def order(self, **fields):
        return super().order(**{"email": EMAIL, "amount_minor": 15990} | fields)

    def pay(self, **fields):
        intent = self.checkout(**fields)
        self.come_back(intent, fill_in(intent))
        return self.until(intent, status="SUCCEEDED")

    def save_card(self, card="good"):
        path = "/v1/payment-methods/inscriptions"
        started = self.api.create(path, gateway_id="flow", customer_ref="c-7", email=EMAIL, return_url=RETURN_URL)
        returned = {"gateway_params": fill_in(started, card=card)}
        return expect(self.api.post(f"{path}/{started['id']}/confirm", returned), 201)
