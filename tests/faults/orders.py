"""What buyers and merchants do. Each step takes the intent as it finds it, since a fault may change its course."""

import copy
import time
from concurrent.futures import ThreadPoolExecutor

from faults.links import race_for_a_link
from harness.shop import RETURN_URL
from payments.market import visit

# Long enough for a lease to run out and the reconciler to come.
WAIT_SECONDS = 15
# Each link is three orders.
LINK_SHARE = 0.03
WITH_PAGES = ["webpay", "stripe", "mercadopago"]
# Longer than a run. A plugin may keep an expired page PROCESSING for an hour, which an audit cannot wait for.
LIFETIME_SECONDS = 4 * 3600
SHORT_LIFETIME_SECONDS = 3


def pauses():
    """Sleeps before each item, ever longer, until `WAIT_SECONDS` are over."""
    deadline, pause = time.monotonic() + WAIT_SECONDS, 0.3
    while (left := deadline - time.monotonic()) > 0:
        time.sleep(min(pause, left))
        pause *= 1.5
        yield True


class Sale:
    def __init__(self, merchant, gateway_id=None, order=None, **fields):
        self.merchant = merchant
        self.order = order or merchant.new_order()
        fields = {"amount_minor": self.order.amount, "currency": "CLP", "email": "buyer@example.com"} | fields
        fields |= {"gateway_id": gateway_id} if gateway_id else {}
        fields.setdefault("expires_in", LIFETIME_SECONDS)
        self.intent = merchant.post(self.order, "/v1/payment-intents", return_url=RETURN_URL, **fields)
        assert self.intent, "the hub refused a sound intent"

    def act(self, action, **body):
        path = f"/v1/payment-intents/{self.intent['id']}/{action}"
        self.intent = self.merchant.post(self.order, path, **body) or self.merchant.reload(self.order, self.intent)
        return self

    def reaches(self, status):
        pause = pauses()
        while self.intent["status"] == "PROCESSING" and next(pause, False):
            self.intent = self.merchant.reload(self.order, self.intent)
        return self.intent["status"] == status

    def visit_page(self, outcome):
        back = visit(self.intent, outcome)
        self.order.note(f"the buyer pressed {outcome} at {self.intent['gateway_id']}, and brought back {back}")
        return back

    def open_page(self, gateway_id):
        """A tab of its own, which keeps this page whatever becomes of the order. None if no page opened."""
        opened = self.act("confirm", gateway_id=gateway_id).reaches("REQUIRES_ACTION")
        # After a refusal the intent shows another tab's page, and paying that twice would look like the hub's doing.
        return copy.copy(self) if opened and self.intent["gateway_id"] == gateway_id else None

    def finish_page(self, outcome):
        if outcome == "approve":
            self.order.paid_with.add(self.intent["redirect_url"])
        if back := self.visit_page(outcome):
            self.act("confirm", gateway_params=back)

    def try_to_pay(self, gateway_id, good=True, on_page=False):
        if on_page or gateway_id == "webpay":
            if self.open_page(gateway_id):
                self.finish_page("approve" if good else "decline")
            return
        if gateway_id == "stripe":
            token = "pm_card_visa" if good else "pm_card_visa_chargeDeclined"
        else:
            token = self.merchant.card_token("APRO" if good else "FUND")
        self.order.paid_with |= {token} if good else set()
        self.act("confirm", gateway_id=gateway_id, payment_token=token)

    def give_up_if_open(self):
        self.intent = self.merchant.reload(self.order, self.intent)
        return self.act("cancel") if self.intent["status"] in ("CREATED", "REQUIRES_ACTION") else self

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


def declined_then_paid(merchant, chance):
    """Each try may be at any gateway, the same one too. Some buyers run out of tries."""
    sale = Sale(merchant, max_attempts=3)
    for good in chance.choice([[False, True], [False, True], [False, False, True], [False, False, False]]):
        sale.try_to_pay(chance.choice(WITH_PAGES), good, on_page=chance.random() < 0.3)
        sale.reaches("CREATED")
    return sale.give_up_if_open()


def left_then_paid_late(merchant, chance):
    """The buyer goes back to the first page, after paying the second or while it is open."""
    sale = Sale(merchant, max_attempts=3)
    first = chance.choice([*WITH_PAGES, "mercadopago"])
    left = sale.open_page(first)
    second = sale.open_page(chance.choice([other for other in WITH_PAGES if other != first]))
    for tab in chance.choice([[second, left], [second, left], [left, second], [left]]):
        if tab:
            tab.finish_page("approve")
    return sale.give_up_if_open()


def paid_as_it_expires(merchant, chance):
    """The order's time runs out with its page open. The buyer pays just before that, just after, or never."""
    sale = Sale(merchant, expires_in=SHORT_LIFETIME_SECONDS, max_attempts=chance.choice([1, 3]))
    sale.order.must_end = True
    if sale.open_page(chance.choice(["webpay", "stripe"])) and chance.random() < 0.7:
        time.sleep(chance.uniform(0.5, 1.5) * SHORT_LIFETIME_SECONDS)
        sale.finish_page("approve")
    return sale


def in_two_tabs(merchant, chance):
    sale = Sale(merchant, max_attempts=3)
    choices = [(gateway_id, chance.random() < 0.7) for gateway_id in chance.sample(WITH_PAGES, 2)]
    with ThreadPoolExecutor(2) as tabs:
        list(tabs.map(lambda choice: copy.copy(sale).try_to_pay(choice[0], on_page=choice[1]), choices))
    return sale.give_up_if_open()


def by_the_rule(merchant, chance):
    """One card, tokenised at both gateways. Mercado Pago approves it, or advises `elsewhere`, `never` or `later`."""
    tokens = {"mercadopago": merchant.card_token(chance.choice(["APRO", "APRO", "CTNA", "CTNA", "BLAC", "FUND"]))}
    sale = Sale(merchant)
    sale.order.routed = sale.order.direct = True
    return sale.act("confirm", payment_tokens=tokens | {"stripe": "pm_card_visa"})


def drawing_an_inquiry(merchant, _chance):
    """An inquiry moves no money. Two members of staff answer it at once."""
    sale = Sale(merchant, "stripe")
    sale.order.direct = True
    if sale.act("confirm", payment_token="pm_card_createDisputeInquiry").reaches("SUCCEEDED"):
        pause = pauses()
        while not (dispute := merchant.find_dispute(sale.order, sale.intent)) and next(pause, False):
            pass
        with ThreadPoolExecutor(2) as staff:
            list(staff.map(lambda _: dispute and merchant.answer_dispute(sale.order, dispute), range(2)))
    return sale


WEIGHTS = {with_token: 10, with_saved_card: 2, at_a_careless_plugin: 1, on_a_page: 8}
WEIGHTS |= {declined_then_paid: 3, left_then_paid_late: 3, paid_as_it_expires: 2, in_two_tabs: 2, drawing_an_inquiry: 2}


def plainly(merchant, chance):
    """A card, charged by the request that makes the payment. Oneclick has no webhooks, so it costs least."""
    if chance.random() < 0.95:
        return with_saved_card(merchant, chance)
    gateway_id = chance.choice(["stripe", "mercadopago"])
    token = "pm_card_visa" if gateway_id == "stripe" else merchant.card_token("APRO")
    sale = Sale(merchant, gateway_id, payment_token=token, confirm=True)
    sale.order.direct = True
    return sale


def place_plain_order(merchant, chance):
    plainly(merchant, chance)
    return plainly


def place_order(merchant, chance):
    """Returns its kind."""
    if chance.random() < LINK_SHARE:
        race_for_a_link(merchant, chance)
        return race_for_a_link
    weights = WEIGHTS | {by_the_rule: 10 * merchant.has_rule}
    [begin] = chance.choices(list(weights), weights.values())
    maybe_refund(begin(merchant, chance), chance)
    return begin


def maybe_refund(sale, chance):
    if chance.random() < 0.3 and sale.reaches("SUCCEEDED"):
        for amount in chance.choice([[None], [1000], [1000, 1000], [1000, None]]):
            sale.refund(amount)
