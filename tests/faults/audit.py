"""Compares the hub with the gateways' own books, with what it told the merchant, and with what the endpoint got."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from faults.disputes import check_disputes

FINAL = ("SUCCEEDED", "FAILED", "CANCELED", "EXPIRED")
FINAL_EVENTS = {f"payment_intent.{status.lower()}" for status in FINAL}
NOTHING_DONE = ("gateway_unavailable", "gateway_rejected")
# The accounts that are not named after the simulator that keeps their books.
BOOKKEEPERS = {"oneclick": "webpay", "careless": "webpay"}
# Whether each of these is called for is checked against the books. No other review ever is.
EXPECTED_REVIEWS = ("unknown_outcome", "amount_mismatch", "surplus_not_refundable")


@dataclass(frozen=True)
class Finding:
    rule: str
    detail: str
    # Of the order that it is about, if any.
    amount: int | None = None


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[item[key]].append(item)
    return groups


def amounts(entries, **wanted):
    return sorted(e["amount_minor"] for e in entries if all(e[name] == value for name, value in wanted.items()))


def attempts_of(api, intent):
    """By id. An intent shows its only attempt, which spares a request for most."""
    if intent["attempt_count"] > 1:
        return {attempt["id"]: attempt for attempt in api.all(f"/v1/payment-intents/{intent['id']}/attempts")}
    return {intent["latest_attempt_id"]: intent}


def bookkeeper(attempt):
    return BOOKKEEPERS.get(attempt["gateway_id"], attempt["gateway_id"])


@dataclass
class Money:
    """The amounts of one order at one gateway."""

    charged: list
    held: list
    returned: list
    # Those of `charged` that the gateway cannot return.
    not_refundable: list

    @classmethod
    def in_ledger(cls, entries):
        kinds = [("PAYMENT", "APPROVED"), ("PAYMENT", "AUTHORIZED"), ("REFUND", "APPROVED")]
        not_refundable = amounts(entries, type="PAYMENT", status="APPROVED", refundable=False)
        return cls(*(amounts(entries, type=kind, status=status) for kind, status in kinds), not_refundable)

    @property
    def kept(self):
        return sum(self.charged) - sum(self.returned)


NO_MONEY = Money([], [], [], [])


def with_money(books):
    return {at: money for at, money in books.items() if money.charged or money.held}


class Audit:
    """One merchant's records at one moment, and `findings`: all that is wrong or not yet settled."""

    def __init__(self, merchant, inbox):
        api, self.admin = merchant.api, merchant.tenant.admin
        self.intents = grouped(api.all("/v1/payment-intents"), "amount_minor")
        self.attempts = {i["id"]: attempts_of(api, i) for group in self.intents.values() for i in group}
        self.transactions = grouped(api.all("/v1/transactions"), "payment_intent_id")
        self.refunds = grouped(api.all("/v1/refunds"), "payment_intent_id")
        self.events = api.all("/v1/events")
        self.announced = grouped((event["data"]["object"] for event in self.events), "id")
        final = (event for event in self.events if event["type"] in FINAL_EVENTS)
        self.endings = grouped((event["data"]["object"] for event in final), "id")
        reviews = merchant.tenant.admin.all("/admin/v1/reviews", tenant_id=merchant.tenant.id)
        self.reviews = grouped((review for review in reviews if review["status"] == "open"), "payment_intent_id")
        books = {name: simulator.control("GET", "books") for name, simulator in merchant.simulators.items()}
        self.charges = grouped((c | {"at": at} for at, book in books.items() for c in book["charges"]), "amount_minor")
        self.gateway_refunds = {at: grouped(book["refunds"], "charge") for at, book in books.items()}

        self.findings = [Finding("server error", text) for text in merchant.server_errors]
        for order in merchant.orders:
            self.findings += (
                Finding(rule, f"order {order.amount}: {detail}", order.amount) for rule, detail in self.check(order)
            )
        self.findings += (Finding(rule, detail) for rule, detail in check_disputes(merchant))
        strays = (self.intents.keys() | self.charges.keys()) - {a for order in merchant.orders for a in order.amounts}
        self.findings += (Finding("no such order", f"amount {amount}", amount) for amount in strays)
        self.findings += (Finding("link's limit", detail) for detail in self._check_links(api.all("/v1/payment-links")))
        self.findings += (Finding("undelivered", e["id"]) for e in self.events if e["id"] not in inbox.accepted)

    def check(self, order):
        """Each rule that the order breaks, with the details."""
        intents = self.intents.get(order.amount, [])
        if len(intents) != 1:
            yield "one intent", f"{len(intents)} intents"
            return
        [intent] = intents
        yield from self._check_promises(order, intent)
        yield from self._check_money(order, intent)
        yield from self._check_attempts(intent)
        if order.routed and intent["attempt_count"] > 1:
            yield from self._check_failover(intent)
        reviews = self.reviews.get(intent["id"], [])
        yield from (("review", review["detail"]) for review in reviews if review["reason"] not in EXPECTED_REVIEWS)
        yield from self._check_settled(order, intent)

    def _check_links(self, links):
        """That the gateways keep no money of an intent that has not succeeded is checked with each order."""
        paid = Counter(
            i.get("payment_link_id") for group in self.intents.values() for i in group if i["status"] == "SUCCEEDED"
        )
        for link in links:
            if not paid[link["id"]] == link["payments_count"] <= link["max_payments"]:
                yield f"{paid[link['id']]} payments are kept by {link}"

    def _reviews(self, intent, reason, at=None):
        attempts = self.attempts[intent["id"]]
        reviews = (review for review in self.reviews.get(intent["id"], []) if review["reason"] == reason)
        return [review for review in reviews if at is None or bookkeeper(attempts[review["attempt_id"]]) == at]

    def _check_settled(self, order, intent):
        waits = {r["pending_reason"] for r in self.refunds.get(intent["id"], []) if r["status"] == "PENDING"}
        undecided = intent["status"] == "PROCESSING" and not self._reviews(intent, "amount_mismatch")
        # A refund that the gateway has acknowledged can be read there, so no review excuses it.
        if "at_gateway" in waits or ((undecided or waits) and not self._reviews(intent, "unknown_outcome")):
            yield "unsettled", f"{intent['id']} at {intent['gateway_id']}: {waits or intent['last_error']}"
        if order.must_end and intent["status"] in ("CREATED", "REQUIRES_ACTION"):
            yield "not expired", f"{intent['id']} is {intent['status']}, and ends at {intent['expires_at']}"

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
        endings = [told["status"] for told in self.endings.get(intent["id"], [])]
        if endings != [intent["status"]] * (intent["status"] in FINAL):
            yield "one final event", f"{intent['id']} is {intent['status']}, and was announced as {endings}"
        if (made := len(amounts(refunds.values(), origin="api"))) > order.refunds_asked:
            yield "doubled", f"{made} refunds for {order.refunds_asked} requests"
        # Nobody refunds at a gateway here, so such a refund is one of the hub's own that it had given up.
        if unexpected := amounts(refunds.values(), origin="gateway"):
            yield "failed yet done", f"{intent['id']} at {intent['gateway_id']} has paid out {unexpected}"

    def _check_attempts(self, intent):
        attempts, ledger = self.attempts[intent["id"]], self.transactions.get(intent["id"], [])
        charges = [t for t in ledger if t["type"] == "PAYMENT" and t["status"] in ("APPROVED", "AUTHORIZED")]
        counts = Counter((bookkeeper(attempts[t["attempt_id"]]), t["gateway_reference"]) for t in charges)
        yield from (("counted twice", f"{intent['id']} has {charge}") for charge, count in counts.items() if count > 1)
        for attempt_id, entries in grouped(ledger, "attempt_id").items():
            if (money := Money.in_ledger(entries)).kept < 0:
                yield "refunded elsewhere", f"{attempt_id} has {money}"
        payers = [attempts[t["attempt_id"]]["gateway_id"] for t in charges if not t["surplus"]]
        if intent["status"] == "SUCCEEDED" and payers != [intent["gateway_id"]]:
            yield "one payment", f"{intent['id']} shows {intent['gateway_id']}, and counts charges at {payers}"
        still_open = [attempt["id"] for attempt in attempts.values() if attempt["status"] not in FINAL]
        if intent["status"] in FINAL and still_open and not self._reviews(intent, "unknown_outcome"):
            yield "left open", f"{intent['id']} is {intent['status']} with {still_open} open"

    def _check_failover(self, intent):
        attempts = sorted(self.attempts[intent["id"]].values(), key=lambda attempt: attempt["number"])
        for attempt in attempts[:-1]:
            failure = attempt["failure"] or {}
            if failure.get("code") not in NOTHING_DONE and failure.get("advice") != "elsewhere":
                yield "failover", f"another attempt follows {attempt}"
        timeline = self.admin.read(f"/admin/v1/payment-intents/{intent['id']}")["timeline"]
        numbers = {attempt["id"]: attempt["number"] for attempt in attempts}
        calls = [entry["data"] for entry in timeline if entry["type"] == "gateway_call"]
        begun = 0
        for call, following in pairwise(call for call in calls if call["attempt_id"]):
            # Webhooks prompt look-ups of ended attempts, in any order.
            begun = max(begun, numbers[call["attempt_id"]])
            if call["outcome"] == "unknown" and numbers[following["attempt_id"]] > begun:
                yield "failover from unknown", f"{intent['id']} went on from {call['attempt_id']}"

    def _at_gateways(self, order):
        books = dict.fromkeys(self.gateway_refunds, NO_MONEY)
        for at, charges in grouped((c for each in order.amounts for c in self.charges.get(each, [])), "at").items():
            refunds_by_charge = self.gateway_refunds[at]
            refunds = [refund for charge in charges for refund in refunds_by_charge.get(charge["id"], [])]
            charged, held = (amounts(charges, status=status) for status in ("captured", "authorized"))
            not_refundable = amounts(charges, status="captured", refundable=False)
            books[at] = Money(charged, held, amounts(refunds, status="succeeded"), not_refundable)
        return books

    def _ledger(self, intent, at):
        attempts, ledger = self.attempts[intent["id"]], self.transactions.get(intent["id"], [])
        return [entry for entry in ledger if bookkeeper(attempts[entry["attempt_id"]]) == at]

    def unknown_money(self, order):
        """What gateways have kept of an order beyond what the hub knows, while a person is asked about its outcome."""
        intents = [intent for intent in self.intents.get(order.amount, []) if self._reviews(intent, "unknown_outcome")]
        return {
            (at, intent["currency"]): theirs.kept - Money.in_ledger(self._ledger(intent, at)).kept
            for intent in intents
            for at, theirs in self._at_gateways(order).items()
        }

    def _check_money(self, order, intent):
        status, books = intent["status"], self._at_gateways(order)
        seen = f"{intent['id']} is {status} at {intent['gateway_id']}"
        charged = [amount for money in books.values() for amount in money.charged]
        if status in ("FAILED", "CREATED") and order.direct and charged:
            yield "failed yet done", f"{seen}, and the gateways have {with_money(books)}"
        if intent["gateway_id"] == "sandbox":
            # It keeps no books. The buyer's word stands in for them, but only once the payment has ended.
            books["sandbox"] = Money.in_ledger(self._ledger(intent, "sandbox"))
            if status in FINAL:
                books["sandbox"].charged = [order.amount] * order.would_pay

        if sum(len(money.charged + money.held) for money in books.values()) > max(1, len(order.paid_with)):
            yield "doubled", f"{seen}, and the gateways have {with_money(books)}"
        if status == "SUCCEEDED" and order.amount not in books[bookkeeper(intent)].charged:
            yield "success without money", f"{seen}, which has {books[bookkeeper(intent)]}"
        if self._reviews(intent, "unknown_outcome"):
            return
        asked_back = sum(amounts(self.refunds.get(intent["id"], []), origin="api", status="SUCCEEDED"))
        # No rule below has anything to compare at a gateway that has neither an attempt nor a charge.
        tried = {bookkeeper(attempt) for attempt in [intent, *self.attempts[intent["id"]].values()]}
        for at, theirs in books.items():
            if theirs is NO_MONEY and at not in tried:
                continue
            ours = Money.in_ledger(self._ledger(intent, at))
            detail = f"{seen}; {at} has {theirs}, and the hub's attempts there have {ours}"
            if (ours.charged, ours.held) != (theirs.charged, theirs.held):
                yield "charges", detail
            if ours.returned != theirs.returned:
                yield "refunds", detail
            if ours.not_refundable != theirs.not_refundable:
                yield "refundable", detail
            in_doubt = self._in_doubt(order, intent, at, theirs)
            stuck = amounts(self._ledger(intent, at), type="PAYMENT", status="APPROVED", surplus=True, refundable=False)
            stuck = [amount for amount in stuck if amount not in in_doubt]
            yield from ((rule, f"{detail}; {more}") for rule, more in self._check_amount(order, intent, at, theirs))
            if len(stuck) != (asked := len(self._reviews(intent, "surplus_not_refundable", at))):
                yield "surplus review", f"{detail}; {asked} reviews for {stuck} that cannot be returned"
            due = order.amount - asked_back if status == "SUCCEEDED" and at == bookkeeper(intent) else 0
            due += sum(stuck + in_doubt)
            if status in FINAL and (theirs.held or theirs.kept != due):
                yield "money kept", f"{detail}; it should keep {due}"

    def _in_doubt(self, order, intent, at, theirs):
        """The other amounts that wait for a person."""
        is_reviewed = self._reviews(intent, "amount_mismatch", at)
        return [amount for amount in theirs.charged if amount != order.amount and is_reviewed]

    def _check_amount(self, order, intent, at, theirs):
        """Another amount waits untouched for a person. Only a smaller one, once the order has ended, is surplus."""
        others = [amount for amount in theirs.charged if amount != order.amount]
        if self._reviews(intent, "amount_mismatch", at):
            if not others:
                yield "review", "the amount is right, and is under review"
            elif theirs.returned:
                yield "other amount", "it is under review, and was refunded"
        elif others and (intent["status"] not in FINAL or max(others) > order.amount):
            yield "other amount", "nobody was asked about it"
