"""A merchant with an account at each simulated gateway, whose buyers may try several."""

from harness.api import expect
from harness.database import uuid_of
from harness.shop import RETURN_URL, brought_back
from harness.simulator import press
from harness.waiting import eventually
from mercadopago_gateway.shop import EMAIL, MercadoPagoAccount
from stripe_gateway.shop import Shop, StripeAccount
from webpay_gateway.shop import CODES, WebpayAccount, fill_in, returned

AMOUNT = 15990


def visit(page, outcome):
    """What the browser brings back from the intent's page at its gateway, or None if the page has closed."""
    if page["plugin"]["id"] == "webpay":
        answer = fill_in(page, outcome, card="credit")
        return None if answer.is_error else returned(answer)
    answer = press(page["redirect_url"], outcome)
    return brought_back(answer) if answer.status_code == 303 else None


class Market(Shop):
    def __init__(self, hub, urls=None):
        urls = urls or hub.simulators
        self.stripe, self.webpay = StripeAccount(urls["stripe"]), WebpayAccount(urls["webpay"])
        self.mercadopago = MercadoPagoAccount(urls["mercadopago"])
        self.simulators = {"stripe": self.stripe, "webpay": self.webpay, "mercadopago": self.mercadopago}
        super().__init__(hub, self.stripe)
        transbank = {"product": "plus", "currency": "CLP", "api_key": self.webpay.credential} | CODES["plus"]
        self.accounts = {"stripe": self.gateway}
        for name, settings in (("webpay", transbank), ("mercadopago", self.mercadopago.settings)):
            with self.simulators[name].setting_up():
                self.accounts[name] = self.add_gateway(name, settings, endpoint_override=urls[name])

    def close(self):
        """An unpaid page is polled for days, which at the tests' pace would load the hub that others share."""
        for simulator in self.simulators.values():
            simulator.clear_faults()
        self.hub.sql("UPDATE apipay.payment_intents SET due_at = NULL WHERE tenant_id = %s", uuid_of(self.id))

    def new_order(self, **fields):
        order = {"amount_minor": AMOUNT, "currency": "CLP", "email": EMAIL, "return_url": RETURN_URL, "max_attempts": 5}
        return self.intent(**order | fields)

    def try_at(self, intent, gateway_id, token=None):
        return self.act(intent, "confirm", gateway_id=gateway_id, **{"payment_token": token} if token else {})

    def confirm(self, intent, gateway_id, token=None):
        return expect(self.try_at(intent, gateway_id, token), 200)

    def open_page(self, intent, gateway_id):
        page = self.confirm(intent, gateway_id)
        assert (page["status"], page["gateway_id"]) == ("REQUIRES_ACTION", gateway_id), page
        return page

    def finish(self, page, outcome="approve"):
        return self.come_back(page, visit(page, outcome))

    def pay_on_page(self, intent, gateway_id):
        paid = self.finish(self.open_page(intent, gateway_id))
        assert (paid["status"], paid["gateway_id"]) == ("SUCCEEDED", gateway_id), paid
        return paid

    def keep_pages_open(self, gateway_id):
        """Whatever the hub does to close a page at this gateway, the buyer can still pay it."""
        if gateway_id == "stripe":
            self.stripe.fault("bad_gateway", "POST", "*/expire", times=None)
        else:
            self.mercadopago.switches(pay_after_expiry=True)

    def books(self):
        """By the gateways' own records: how many whole orders each has charged, and how many it has refunded."""
        books = {}
        for name, simulator in self.simulators.items():
            entries = simulator.charges("captured"), simulator.refunds("succeeded")
            assert {entry["amount_minor"] for group in entries for entry in group} <= {AMOUNT}
            if any(entries):
                books[name] = tuple(map(len, entries))
        return books

    def wait_for_books(self, **wanted):
        def agree():
            assert self.books() == wanted
            assert [r["status"] for r in self.refunds()] == ["SUCCEEDED"] * sum(back for _, back in wanted.values())
            return True

        eventually(agree, f"the books to be {wanted}")
