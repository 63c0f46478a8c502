import hashlib
import hmac
import time
import uuid

import stripe

from harness import expect
from harness.shop import RETURN_URL, GatewayShop, brought_back
from harness.simulator import Simulator, press

SESSIONS = "/v1/checkout/sessions"
INTENTS = "/v1/payment_intents"

BUYER = {"name": "Ana Souza", "email": "ana@example.com"}
CPF = {"tax_id": "529.982.247-25"}
ADDRESS = {"address": "Av. Paulista 1000", "city": "São Paulo", "state": "SP", "postal_code": "01310-100"}
LOCAL = {"oxxo": ("MXN", BUYER), "boleto": ("BRL", BUYER | CPF | ADDRESS), "pix": ("BRL", BUYER | CPF)}

stripe.enable_telemetry = False


class StripeAccount(Simulator):
    """A new account at the simulator. `sdk` is Stripe's own client, which stands in for the Dashboard too."""

    def __init__(self, url, prefix="sk_test_"):
        super().__init__(url, prefix + uuid.uuid4().hex)
        self.webhook_secret = f"whsec_{uuid.uuid4().hex}"
        self.register_webhook(secret=self.webhook_secret)
        bases = dict.fromkeys(("api", "connect", "files", "meter_events"), url)
        self.sdk = stripe.StripeClient(self.credential, base_addresses=bases, max_network_retries=0).v1

    @property
    def settings(self):
        return {"secret_key": self.credential, "webhook_secret": self.webhook_secret}

    def dispute(self, **claim):
        return self.control("POST", "disputes", {"charge": self.charges("captured")[-1]["id"], **claim})

    def sign(self, body, at=None):
        at = int(time.time()) if at is None else at
        return at, hmac.new(self.webhook_secret.encode(), f"{at}.{body}".encode(), hashlib.sha256).hexdigest()


class Shop(GatewayShop):
    """A tenant whose only gateway is that account."""

    def __init__(self, hub, account, settings=None):
        super().__init__(hub, "stripe", settings or account.settings, account)
        account.register_webhook(self.gateway["webhook_url"])

    def pay(self, token="pm_card_visa", **fields):
        return self.order(payment_token=token, **fields)

    def issue(self, method, **fields):
        """An intent with a voucher or a Pix code."""
        currency, asked = LOCAL[method]
        return self.checkout(amount_minor=25900, currency=currency, method=method, method_fields=asked, **fields)

    def finish(self, intent, outcome="approve", **fields):
        return self.come_back(intent, brought_back(press(intent["redirect_url"], outcome, **fields)))

    def inscribe(self):
        fields = {"gateway_id": "stripe", "customer_ref": "customer-7", "email": "buyer@example.com"}
        return self.api.create("/v1/payment-methods/inscriptions", return_url=RETURN_URL, **fields)

    def confirm_inscription(self, inscription, answer):
        path = f"/v1/payment-methods/inscriptions/{inscription['id']}/confirm"
        return self.api.post(path, {"gateway_params": brought_back(answer)})

    def save_card(self, card="pm_card_visa"):
        inscription = self.inscribe()
        answer = press(inscription["redirect"]["url"], "approve", card=card)
        return expect(self.confirm_inscription(inscription, answer), 201)

    def save_token(self, token):
        fields = {"gateway_id": "stripe", "customer_ref": "customer-7", "email": "buyer@example.com"}
        return self.api.post("/v1/payment-methods", fields | {"payment_token": token})

    def charge(self, method, **fields):
        return self.intent(payment_method_id=method["id"], confirm=True, **fields)
