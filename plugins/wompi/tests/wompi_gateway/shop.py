import hashlib
from urllib.parse import parse_qsl, urlsplit

import httpx

from harness.shop import GatewayShop, brought_back
from harness.simulator import Simulator, press

AMOUNT = 4_950_000
TRANSACTIONS = "/v1/transactions"
CONSENTS = {"accept_terms": "true", "accept_personal_data": "true"}
PSE = {
    "bank": "1",
    "person_type": "person",
    "document_type": "CC",
    "tax_id": "1.099.888.777",
    "name": "Ana Gómez",
    "phone": "300 123 4567",
}

web = httpx.Client(trust_env=False, timeout=60)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def page_fields(intent):
    return dict(parse_qsl(urlsplit(intent["redirect_url"]).query))


class WompiAccount(Simulator):
    """A new account at the simulator."""

    def __init__(self, url):
        profile = web.post(f"{url}/_sim/accounts").json()
        super().__init__(url, profile["credential"])
        self.settings = profile["settings"]

    def call(self, method, path, body=None, key="private_key"):
        headers = {
            "Authorization": f"Bearer {self.settings[key]}",
            "x-merchant-public-key": self.settings["public_key"],
        }
        return web.request(method, f"{self.url}/v1/{path}", headers=headers, json=body)

    def token(self, number="4242424242424242"):
        """What Wompi's script would give the merchant's page."""
        card = {"number": number, "cvc": "789", "exp_month": "12", "exp_year": "39", "card_holder": "Ana Gómez"}
        return self.call("POST", "tokens/cards", card, key="public_key").json()["data"]["id"]

    def approve(self):
        """The buyer approves the latest transaction in their app, or pays its cash."""
        self.control("POST", "buyer", {"ids": [self.charges()[-1]["id"]]})

    def sent(self):
        return self.requests("POST", TRANSACTIONS)[-1].json


class Shop(GatewayShop):
    """A tenant whose only gateway is that account."""

    def __init__(self, hub, account, **settings):
        super().__init__(hub, "wompi", account.settings | settings, account)
        self.account, self.currency = account, "COP"
        account.register_webhook(self.gateway["webhook_url"])

    def order(self, **fields):
        return super().order(**{"amount_minor": AMOUNT, "email": "ana@example.com"} | fields)

    def by(self, method, method_fields, **fields):
        return self.order(method=method, method_fields=CONSENTS | method_fields, **fields)

    def pay(self, number="4242424242424242", **fields):
        return self.by("card", {}, payment_token=self.account.token(number), **fields)

    def nequi(self, phone="399 111 1111", **fields):
        return self.by("nequi", {"phone": phone}, **fields)

    def finish(self, intent, outcome="approve", **fields):
        return self.come_back(intent, brought_back(press(intent["redirect_url"], outcome, **fields)))

    def charge_statuses(self, intent):
        return [charge["status"] for charge in self.transactions(intent, "PAYMENT")]
