"""A merchant who retries as the manual says, and remembers all that the hub has acknowledged."""

import itertools
import time
import uuid
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import httpx

from faults.careless import add_careless_gateway
from harness import Api, Tenant, eventually, expect
from harness.shop import RETURN_URL
from harness.waiting import PATIENCE
from mercadopago_gateway.shop import VISA, MercadoPagoAccount
from stripe_gateway.shop import StripeAccount
from webpay_gateway.shop import CODES, WebpayAccount, fill_in, returned

# No two orders have the same amount, so the audit can match them to a gateway's charges without asking the hub.
_amounts = itertools.count(10_000)


@dataclass
class Order:
    amount: int = field(default_factory=lambda: next(_amounts))
    # Only the sandbox keeps no books, so the buyer's word stands in for them.
    would_pay: bool = True
    # Paid by a token or a saved card, so no buyer can pay it late.
    direct: bool = False
    # The pages and the cards with which the buyer of an order with several attempts has agreed to pay.
    paid_with: set = field(default_factory=set)
    # Confirmed once, by a rule, so any later attempt is the hub's own failover.
    routed: bool = False
    refunds_asked: int = 0
    acknowledged: list = field(default_factory=list)


class Merchant:
    def __init__(self, rig):
        self.tenant = Tenant(rig.keeper)
        self.clients = [node.merchant(self.tenant.secret_key) for node in rig.nodes]
        self.api = self.tenant.api = self.clients[0]
        self.orders = []
        self.server_errors = []
        self.has_rule = False

        urls = rig.keeper.simulators
        stripe, mercadopago = StripeAccount(urls["stripe"]), MercadoPagoAccount(urls["mercadopago"])
        webpay = WebpayAccount(urls["webpay"])
        self.simulators = {"stripe": stripe, "mercadopago": mercadopago, "webpay": webpay}
        # So that a page which the hub has closed can still be paid.
        mercadopago.switches(pay_after_expiry=True)
        self._cards = Api(mercadopago.url, {"Authorization": f"Bearer {mercadopago.credential}"})
        transbank = {"currency": "CLP", "api_key": webpay.credential}
        self.accounts = [
            self.tenant.add_gateway("stripe", stripe.settings),
            self.tenant.add_gateway("mercadopago", mercadopago.settings),
            self.tenant.add_gateway("webpay", transbank | CODES["plus"] | {"product": "plus"}),
            self.tenant.add_gateway(
                "webpay", transbank | CODES["oneclick"] | {"product": "oneclick"}, gateway_id="oneclick"
            ),
            self.tenant.sandbox,
        ]
        _, self.careless_token = add_careless_gateway(self.tenant, webpay)
        stripe.register_webhook(rig.nodes[-1].api_url + urlsplit(self.accounts[0]["webhook_url"]).path)
        self.endpoint = self.tenant.subscribe(rig.inbox.url)
        for client in self.clients:
            eventually(lambda client=client: len(client.read("/v1/gateways")["data"]) == len(self.accounts) + 1)

    def add_rule(self):
        gateways = [{"gateway_id": "mercadopago", "weight": 3}, {"gateway_id": "stripe", "weight": 1}]
        rules = {"rules": [{"name": "cards", "strategy": "split", "gateways": gateways}]}
        expect(self.tenant.admin.put(f"{self.tenant.path}/routing", json=rules))
        self.has_rule = True

    def save_card(self):
        path = "/v1/payment-methods/inscriptions"
        buyer = {"customer_ref": "customer-7", "email": "buyer@example.com", "return_url": RETURN_URL}
        inscription = self.api.create(path, gateway_id="oneclick", **buyer)
        back = returned(fill_in(inscription, card="credit"))
        self.saved_card = self.api.create(f"{path}/{inscription['id']}/confirm", gateway_params=back)["id"]

    def card_token(self, holder):
        return self._cards.create("/v1/card_tokens", card_number=VISA, cardholder={"name": holder})["id"]

    def new_order(self):
        order = Order()
        self.orders.append(order)
        return order

    def post(self, order, path, **body):
        """The resource, or None if the hub refuses for good."""
        key = str(uuid.uuid4())
        return self._insist(order, lambda client: client.post(path, body, key=key))

    def first_node(self, order):
        """Its place in the rig. An order's first try always goes to the same, as a connection kept open would."""
        return order.amount % len(self.clients)

    def reload(self, order, intent):
        return self._insist(order, lambda client: client.get(f"/v1/payment-intents/{intent['id']}"))

    def _insist(self, order, request):
        deadline = time.monotonic() + 2 * PATIENCE
        for tries in itertools.count():
            assert time.monotonic() < deadline, "the hub never came back"
            time.sleep(min(tries * 0.05, 0.5))
            try:
                response = request(self.clients[(self.first_node(order) + tries) % len(self.clients)])
            except httpx.TransportError:
                continue
            if response.is_success:
                order.acknowledged.append(response.json())
                return order.acknowledged[-1]
            if response.status_code == 500:
                self.server_errors.append(response.text)
            elif response.status_code != 502 and "Retry-After" not in response.headers:
                return None
