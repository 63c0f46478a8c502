import uuid

import conekta

from harness import expect
from harness.database import uuid_of
from harness.shop import GatewayShop, brought_back
from harness.simulator import Simulator, press

AMOUNT = 25900
VISA = "tok_test_visa_4242"
BUYER = {"name": "Ana Ruiz", "email": "ana@shop.example", "phone": "(55) 1234-5678"}
PAYER = {"email": BUYER["email"], "payer": {"name": BUYER["name"], "phone": BUYER["phone"]}}


class ConektaAccount(Simulator):
    """A new account at the simulator. `orders` is Conekta's own client, which stands in for its panel too."""

    def __init__(self, url, prefix="key_"):
        super().__init__(url, prefix + uuid.uuid4().hex)
        self.client = conekta.ApiClient(conekta.Configuration(host=url, access_token=self.credential))
        self.orders = conekta.OrdersApi(self.client)

    def create_webhook_key(self):
        request = conekta.WebhookKeyRequest(active=True)
        return conekta.WebhookKeysApi(self.client).create_webhook_key(webhook_key_request=request).public_key

    def pay(self, intent, **how):
        """The buyer pays what is open. `anyway` has the money arrive even if nothing is."""
        self.control("POST", "buyer", {"ids": [intent["gateway_reference"]], **how})

    def chargeback(self, intent, status):
        self.control("PUT", "chargeback", {"order": intent["gateway_reference"], "status": status})

    def sent_orders(self):
        return [request.json for request in self.requests("POST", "/orders")]


class Shop(GatewayShop):
    """A tenant whose only gateway is that account."""

    def __init__(self, hub, account, signed=True):
        with account.setting_up():
            key = {"webhook_public_key": account.create_webhook_key()} if signed else {}
            super().__init__(hub, "conekta", {"private_key": account.credential, **key}, account)
            expect(self.register_webhook())

    def register_webhook(self):
        return self.admin.post(f"{self.path}/gateways/{self.gateway['id']}/register-webhook", {})

    def order(self, **fields):
        return super().order(**{"amount_minor": AMOUNT, "currency": "MXN", **PAYER} | fields)

    def pay(self, token=VISA, **fields):
        return self.order(payment_token=token, **fields)

    def voucher(self, **fields):
        return self.checkout(method="oxxo", **fields)

    def finish(self, intent, outcome="approve", **fields):
        return self.come_back(intent, brought_back(press(intent["redirect_url"], outcome, **fields)))

    def save_card(self, token=VISA):
        fields = {"gateway_id": "conekta", "customer_ref": "customer-7", "payment_token": token}
        return self.api.post("/v1/payment-methods", fields | PAYER)

    def money(self, intent):
        """The amount of each approved charge, and whether it is surplus."""
        charges = self.transactions(intent, "PAYMENT")
        return [(charge["amount_minor"], charge["surplus"]) for charge in charges if charge["status"] == "APPROVED"]

    def stop_watching(self):
        """An unpaid voucher is looked up for days, which the tests' hub does every second."""
        statement = "UPDATE apipay.payment_intents SET due_at = NULL WHERE tenant_id = %s RETURNING id"
        self.hub.sql(statement, uuid_of(self.id))
