"""A merchant who retries as the manual says, and remembers all that the hub has acknowledged."""

import itertools
import json
import threading
import time
import uuid
from dataclasses import dataclass, field
from datetime import UTC, datetime
from urllib.parse import urlsplit

import httpx

from faults.accounts import ListedAccount
from faults.careless import add_careless_gateway
from faults.client import NO_ANSWER, Client
from harness import GATEWAYS, Tenant, eventually, expect
from harness.disputes import PDF, form
from harness.shop import RETURN_URL
from harness.waiting import PATIENCE
from mercadopago_gateway.shop import VISA, MercadoPagoAccount
from stripe_gateway.shop import StripeAccount
from webpay_gateway.shop import CODES, WebpayAccount, fill_in, returned


def time_of_day():
    return datetime.now(UTC).time().isoformat("milliseconds")


@dataclass(slots=True)
class Order:
    number: int
    amount: int
    # What the buyer tries to pay in its place.
    other_amount: int | None = None
    # The name of the listed way by which it began.
    way: str | None = None
    # Only the sandbox keeps no books, so the buyer's word stands in for them.
    would_pay: bool = True
    # Paid by a token or a saved card, so no buyer can pay it late.
    direct: bool = False
    # The pages, codes and cards with which the buyer of an order with several attempts has agreed to pay.
    paid_with: set = field(default_factory=set)
    # Confirmed once, by a rule, so any later attempt is the hub's own failover.
    routed: bool = False
    # Its time runs out during the run.
    must_end: bool = False
    refunds_asked: int = 0
    # The id, version and status in each answer.
    acknowledged: list = field(default_factory=list)
    # What was done and what came of it, for whoever looks into a finding.
    story: list = field(default_factory=list)

    def note(self, text):
        self.story.append(f"{time_of_day()} {text}")

    @property
    def amounts(self):
        return {self.amount, self.other_amount} - {None}


class Merchant:
    def __init__(self, rig):
        self.tenant = Tenant(rig.keeper)
        self.clients = [node.merchant(self.tenant.secret_key) for node in rig.nodes]
        self.api = self.tenant.api = self.clients[0]
        self._light = [Client(node.api_url, {"X-API-Key": self.tenant.secret_key}) for node in rig.nodes]
        self.orders = []
        self.server_errors = []
        self.has_rule = False
        self.listed, self.ways = {}, []
        self._rig = rig
        self._numbers, self._amounts, self._lock = itertools.count(), set(), threading.Lock()
        self._candidates = {}

        urls = rig.keeper.simulators
        stripe, mercadopago = StripeAccount(urls["stripe"]), MercadoPagoAccount(urls["mercadopago"])
        webpay = WebpayAccount(urls["webpay"])
        self.simulators = {"stripe": stripe, "mercadopago": mercadopago, "webpay": webpay}
        # So that a page which the hub has closed can still be paid.
        mercadopago.switches(pay_after_expiry=True)
        self._cards = Client(mercadopago.url, {"Authorization": f"Bearer {mercadopago.credential}"})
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
        self._wait_for_accounts()

    def add_listed_accounts(self, plugins=GATEWAYS):
        for plugin in plugins:
            for account in ListedAccount.open_all(self._rig.keeper.simulators[plugin]):
                self.accounts.append(account.connect(self.tenant, plugin, self._rig.nodes[-1]))
                self.listed[account.gateway_id] = self.simulators[account.gateway_id] = account
                self.ways += account.ways
        self._wait_for_accounts()

    def _wait_for_accounts(self):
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
        card = {"card_number": VISA, "cardholder": {"name": holder}}
        return json.loads(self._cards.request("POST", "/v1/card_tokens", card).content)["id"]

    def unused_amount(self, start, step):
        """No amount comes twice, so the audit can match a gateway's charges to orders without asking the hub."""
        with self._lock:
            candidates = self._candidates.setdefault((start, step), itertools.count(start, step))
            amount = next(each for each in candidates if each not in self._amounts)
            self._amounts.add(amount)
        return amount

    def new_order(self, start=10_000, step=1):
        order = Order(next(self._numbers), self.unused_amount(start, step))
        self.orders.append(order)
        return order

    def post(self, order, path, **body):
        """The resource, or None if the hub refuses for good."""
        key = str(uuid.uuid4())
        return self._insist(
            order, f"POST {path} {body}", lambda node: self._light[node].request("POST", path, body, key)
        )

    def answer_dispute(self, order, dispute_id):
        """With no idempotency key, so that only the hub's own record keeps a retry from submitting again."""
        path, unaudited = f"/v1/disputes/{dispute_id}", Order(order.number, order.amount)
        evidence = form(uncategorized_text="It was delivered.", receipt=PDF)
        self._insist(
            unaudited, path, lambda node: self.clients[node].post(f"{path}/evidence", files=evidence, key=None)
        )
        self._insist(unaudited, path, lambda node: self.clients[node].post(f"{path}/submit", key=None))

    def find_dispute(self, order, intent):
        listed = self.read(Order(order.number, order.amount), f"/v1/disputes?payment_intent_id={intent['id']}")
        return next((dispute["id"] for dispute in listed["data"]), None)

    def first_node(self, order):
        """Its place in the rig. An order's first try always goes to the same, as a connection kept open would."""
        return order.number % len(self.clients)

    def reload(self, order, intent):
        return self.read(order, f"/v1/payment-intents/{intent['id']}")

    def read(self, order, path):
        return self._insist(order, f"GET {path}", lambda node: self._light[node].request("GET", path))

    def _insist(self, order, what, request):
        deadline = time.monotonic() + 2 * PATIENCE
        for tries in itertools.count():
            assert time.monotonic() < deadline, f"the hub never answered {what}"
            if (node := (self.first_node(order) + tries) % len(self.clients)) in self._rig.unready:
                continue
            if tries > 1:
                time.sleep(min(tries * 0.05, 1))
            try:
                response = request(node)
            except (httpx.TransportError, *NO_ANSWER) as error:
                order.note(f"{what}: node {node} gave {error!r}")
                continue
            if response.status_code < 300:
                resource = json.loads(response.content)
                told = {name: resource.get(name) for name in ("id", "version", "status")}
                order.acknowledged.append(told)
                order.note(f"{what}: node {node} gave {told['status']} in version {told['version']}")
                return resource
            order.note(
                f"{what}: node {node} gave {response.status_code} {response.content[:300].decode(errors='replace')}"
            )
            if response.status_code == 500:
                self.server_errors.append(f"{time_of_day()} {what}: {response.content.decode()}")
            elif response.status_code != 502 and "Retry-After" not in response.headers:
                return None
