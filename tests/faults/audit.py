"""Compares the hub with the gateways' own books, with what it told the merchant, and with what the endpoint got."""

from collections import defaultdict
from dataclasses import dataclass

FINAL = ("SUCCEEDED", "FAILED", "CANCELED", "EXPIRED")


@dataclass(frozen=True)
class Finding:
    rule: str
    detail: str


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def amounts(entries, **wanted):
    return sorted(e["amount_minor"] for e in entries if all(e[name] == value for name, value in wanted.items()))


class Audit:
    """One merchant's records at one moment, and `findings`: all that is wrong or not yet settled."""

    def __init__(self, merchant, inbox):
        api = merchant.api
        self.intents = grouped(api.all("/v1/payment-intents"), "amount_minor")
        self.transactions = grouped(api.all("/v1/transactions"), "payment_intent_id")
        self.refunds = grouped(api.all("/v1/refunds"), "payment_intent_id")
        self.events = api.all("/v1/events")
        self.announced = grouped((event["data"]["object"] for event in self.events), "id")
        reviews = merchant.tenant.admin.all("/admin/v1/reviews", tenant_id=merchant.tenant.id)
        self.reviews = grouped((review for review in reviews if review["status"] == "open"), "payment_intent_id")
        books = [simulator.control("GET", "books") for simulator in merchant.simulators.values()]
        self.charges = grouped((charge for book in books for charge in book["charges"]), "amount_minor")
        self.gateway_refunds = grouped((refund for book in books for refund in book["refunds"]), "charge")

        self.findings = [Finding("server error", text) for text in merchant.server_errors]
        for order in merchant.orders:
            self.findings += (Finding(rule, f"order {order.amount}: {detail}") for rule, detail in self._check(order))
        strays = (self.intents.keys() | self.charges.keys()) - {order.amount for order in merchant.orders}
        self.findings += (Finding("no such order", f"amount {amount}") for amount in strays)
        self.findings += (Finding("undelivered", e["id"]) for e in self.events if e["id"] not in inbox.accepted)

    def _check(self, order):
        intents = self.intents.get(order.amount, [])
        if len(intents) != 1:
            yield "one intent", f"{len(intents)} intents"
            return
        [intent] = intents
        yield from self._check_promises(order, intent)
        yield from self._check_money(order, intent)
        reviews = self.reviews.get(intent["id"], [])
        # The simulators always hold the amount that was asked, so only not knowing is a reason to ask a person.
        yield from (("review", review["detail"]) for review in reviews if review["reason"] != "unknown_outcome")
        refunding = any(refund["status"] == "PENDING" for refund in self.refunds.get(intent["id"], []))
        if (intent["status"] == "PROCESSING" or refunding) and not reviews:
            yield "unsettled", f"{intent['id']} at {intent['gateway_id']}: {intent['last_error']}"

    def _check_promises(self, order, intent):
        refunds = {refund["id"]: refund for refund in self.refunds.get(intent["id"], [])}
        announced = self.announced.get(intent["id"], [])
        for told in order.acknowledged + announced:
            stored = intent if told["id"] == intent["id"] else refunds.get(told["id"])
            if not stored or stored["version"] < told["version"]:
                yield "acknowledged", f"{told['id']} had version {told['version']}, and is now {stored}"
            elif stored is intent and told["status"] in FINAL and told["status"] != intent["status"]:
                yield "final status", f"{told['status']} became {intent['status']}"
        for resource in [intent, *refunds.values()]:
            if resource["status"] not in {told["status"] for told in self.announced.get(resource["id"], [])}:
                yield "unannounced", f"{resource['id']} is {resource['status']}"
        if (made := len(amounts(refunds.values(), origin="api"))) > order.refunds_asked:
            yield "doubled", f"{made} refunds for {order.refunds_asked} requests"
        # Nobody refunds at a gateway here, so such a refund is one of the hub's own that it had given up.
        if unexpected := amounts(refunds.values(), origin="gateway"):
            yield "failed yet done", f"{intent['id']} at {intent['gateway_id']} has paid out {unexpected}"

    def _check_money(self, order, intent):
        ledger = self.transactions.get(intent["id"], [])
        paid = amounts(ledger, type="PAYMENT", status="APPROVED")
        refunded = amounts(ledger, type="REFUND", status="APPROVED")
        held = amounts(ledger, type="PAYMENT", status="AUTHORIZED")
        if intent["gateway_id"] == "sandbox":
            # It keeps no books. The buyer's word stands in for them, but only once the payment has ended.
            charged = [order.amount] * order.would_pay if intent["status"] in FINAL else paid
            returned, holds = refunded, held
        else:
            charges = self.charges.get(order.amount, [])
            charged, holds = amounts(charges, status="captured"), amounts(charges, status="authorized")
            returned = amounts([r for c in charges for r in self.gateway_refunds.get(c["id"], [])], status="succeeded")

        seen = f"{intent['id']} is {intent['status']} at {intent['gateway_id']}"
        if len(charged + holds) > 1:
            yield "doubled", f"{seen}, which has charged {charged} and holds {holds}"
        if intent["status"] == "SUCCEEDED" and not charged:
            yield "success without money", seen
        if intent["status"] in ("FAILED", "CREATED") and order.direct and charged and intent["gateway_id"] != "sandbox":
            yield "failed yet done", f"{seen}, which has charged {charged}"
        if intent["id"] in self.reviews:
            return
        if (paid, held) != (charged, holds):
            yield "charges", f"{seen}, which has {charged} and holds {holds}; the hub has {paid} and {held}"
        if refunded != returned:
            yield "refunds", f"{seen}, which has refunded {returned}; the hub has {refunded}"
        if intent["status"] in FINAL and (holds or (intent["status"] != "SUCCEEDED" and sum(charged) != sum(returned))):
            yield "money kept", f"{seen}, which has {charged}, holds {holds} and has refunded {returned}"
