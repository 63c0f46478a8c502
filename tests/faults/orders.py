"""What buyers and merchants do. Each step takes the intent as it finds it, since a fault may change its course."""

import time

from harness.shop import RETURN_URL, brought_back
from harness.simulator import press
from webpay_gateway.shop import fill_in, returned

# Long enough for a lease to run out and the reconciler to come.
WAIT_SECONDS = 15


class Sale:
    def __init__(self, merchant, gateway_id, **fields):
        self.merchant = merchant
        self.order = merchant.new_order()
        fields |= {"amount_minor": self.order.amount, "currency": "CLP", "email": "buyer@example.com"}
        self.intent = merchant.post(
            self.order, "/v1/payment-intents", gateway_id=gateway_id, return_url=RETURN_URL, **fields
        )
        assert self.intent, "the hub refused a sound intent"

    def act(self, action, **body):
        path = f"/v1/payment-intents/{self.intent['id']}/{action}"
        self.intent = self.merchant.post(self.order, path, **body) or self.merchant.reload(self.order, self.intent)
        return self

    def reaches(self, status):
        deadline = time.monotonic() + WAIT_SECONDS
        while self.intent["status"] == "PROCESSING" and time.monotonic() < deadline:
            time.sleep(0.3)
            self.intent = self.merchant.reload(self.order, self.intent)
        return self.intent["status"] == status

    def visit_page(self, outcome):
        """What the browser brings back from the gateway's page, or None if the page has closed."""
        if self.intent["gateway_id"] == "webpay":
            answer = fill_in(self.intent, outcome, card="credit")
            return None if answer.is_error else returned(answer)
        answer = press(self.intent["redirect_url"], outcome)
        return brought_back(answer) if answer.status_code == 303 else None

    def refund(self, amount=None):
        self.order.refunds_asked += 1
        part = {"amount_minor": amount} if amount else {}
        return self.merchant.post(self.order, "/v1/refunds", payment_intent_id=self.intent["id"], **part)


def with_token(merchant, chance):
    gateway_id = chance.choice(["sandbox", "stripe", "mercadopago"])
    good, held = chance.random() < 0.85, chance.random() < 0.25
    token = {
        "sandbox": lambda: chance.choice(["tok_approved", "tok_unknown", "tok_pending"]) if good else "tok_declined",
        "stripe": lambda: "pm_card_visa" if good else "pm_card_visa_chargeDeclined",
        "mercadopago": lambda: merchant.card_token("APRO" if good else "FUND"),
    }[gateway_id]()
    sale = Sale(merchant, gateway_id, capture_method="manual" if held else "automatic")
    sale.order.would_pay, sale.order.direct = good, True
    sale.act("confirm", payment_token=token)
    if held and sale.reaches("REQUIRES_CAPTURE"):
        sale.order.would_pay = chance.random() < 0.7
        sale.act("capture" if sale.order.would_pay else "cancel")
    return sale


def with_saved_card(merchant, _chance):
    sale = Sale(merchant, "oneclick", payment_method_id=merchant.saved_card, confirm=True)
    sale.order.direct = True
    return sale


def at_a_careless_plugin(merchant, _chance):
    """The merchant tries again when told that nothing was done."""
    sale = Sale(merchant, "careless")
    sale.order.direct = True
    for _ in range(2):
        if sale.intent["status"] == "CREATED":
            sale.act("confirm", payment_token=merchant.careless_token)
    return sale


def on_a_page(merchant, chance):
    sale = Sale(merchant, chance.choice(["webpay", "webpay", "stripe", "mercadopago"]), confirm=True)
    if sale.reaches("REQUIRES_ACTION"):
        back = sale.visit_page(chance.choices(["approve", "decline", "abort"], [8, 1, 1])[0])
        # The others close the tab, and the merchant gives up on them, perhaps after they have paid.
        if back and chance.random() < 0.85:
            sale.act("confirm", gateway_params=back)
        if sale.intent["status"] == "REQUIRES_ACTION":
            sale.act("cancel")
    return sale


def place_order(merchant, chance):
    [begin] = chance.choices([with_token, with_saved_card, at_a_careless_plugin, on_a_page], [10, 2, 1, 8])
    sale = begin(merchant, chance)
    if chance.random() < 0.3 and sale.reaches("SUCCEEDED"):
        for amount in chance.choice([[None], [1000], [1000, 1000], [1000, None]]):
            sale.refund(amount)
