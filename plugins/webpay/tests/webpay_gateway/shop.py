import html
import re
import secrets

from transbank.common.request_service import RequestService
from transbank.webpay.oneclick.mall_inscription import MallInscription
from transbank.webpay.oneclick.mall_transaction import MallTransaction
from transbank.webpay.webpay_plus.transaction import Transaction

from harness import expect
from harness.shop import RETURN_URL, GatewayShop, brought_back
from harness.simulator import Simulator, press

CODES = {
    "plus": {"commerce_code": "597055555532"},
    "plus_deferred": {"commerce_code": "597055555540"},
    "oneclick": {"commerce_code": "597055555541", "child_commerce_code": "597055555542"},
    "oneclick_deferred": {"commerce_code": "597055555547", "child_commerce_code": "597055555548"},
}
DOLLARS = {"commerce_code": "597000000840", "currency": "USD"}


class WebpayAccount(Simulator):
    """A new API key at the simulator. Transbank's own SDK stands in for the merchant's portal too."""

    def __init__(self, url):
        super().__init__(url, secrets.token_hex(32))
        # The SDK has no option for its host.
        RequestService.host = classmethod(lambda _cls, _options: url)

    def plus(self, product="plus"):
        return Transaction.build_for_integration(CODES[product]["commerce_code"], self.credential)

    def inscriptions(self, product="oneclick"):
        return MallInscription.build_for_integration(CODES[product]["commerce_code"], self.credential)

    def mall(self, product="oneclick"):
        return MallTransaction.build_for_integration(CODES[product]["commerce_code"], self.credential)

    def commits(self):
        return [r for r in self.requests("PUT") if "/transactions/" in r.path and not r.path.endswith("/capture")]


def fill_in(started, outcome="approve", **fields):
    """Ends the form that an intent or an inscription redirects to."""
    redirect = started["redirect"]
    return press(redirect["url"], outcome, **{redirect["field_name"]: redirect["token"]}, **fields)


def way_back(answer):
    """The method, address and form with which Transbank's page sends the browser back."""
    if answer.status_code == 303:
        return "GET", answer.headers["location"], {}
    [action] = re.findall(r'<form[^>]* action="([^"]+)"', answer.text)
    fields = re.findall(r'<input[^>]* name="([^"]+)" value="([^"]*)"', answer.text)
    return "POST", html.unescape(action), {name: html.unescape(value) for name, value in fields}


def returned(answer):
    """What the browser brings back, by either method."""
    return way_back(answer)[2] or brought_back(answer)


class Shop(GatewayShop):
    """A tenant whose only gateway is one of that account's commerce codes."""

    def __init__(self, hub, account, product, **settings):
        fixed = {"product": product, "currency": "CLP", "api_key": account.credential}
        super().__init__(hub, "webpay", fixed | CODES[product] | settings, account)
        self.product = product

    def order(self, **fields):
        capture_method = "manual" if self.product.endswith("_deferred") else "automatic"
        return super().order(**{"capture_method": capture_method} | fields)

    def finish(self, intent, outcome="approve", **fields):
        return self.come_back(intent, returned(fill_in(intent, outcome, **fields)))

    def inscribe(self, **fields):
        buyer = {"customer_ref": "customer-7", "email": "buyer@example.com", "return_url": RETURN_URL}
        return self.api.create("/v1/payment-methods/inscriptions", gateway_id="webpay", **buyer | fields)

    def confirm_inscription(self, inscription, params):
        return self.api.post(
            f"/v1/payment-methods/inscriptions/{inscription['id']}/confirm", {"gateway_params": params}
        )

    def inscription_status(self, inscription):
        return self.api.read(f"/v1/payment-methods/inscriptions/{inscription['id']}")["status"]

    def save_card(self, card="credit"):
        inscription = self.inscribe()
        return expect(self.confirm_inscription(inscription, returned(fill_in(inscription, card=card))), 201)

    def charge(self, method, **fields):
        return self.order(payment_method_id=method["id"], **fields)

    def pay(self, card="credit", **fields):
        """A sale or a hold, by whichever way the product has."""
        if self.product.startswith("oneclick"):
            return self.charge(self.save_card(card), **fields)
        return self.finish(self.checkout(**fields), card=card)
