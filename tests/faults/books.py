"""Compares the journal with the transactions, with what each simulator says that it owes, and with hledger."""

import contextlib
from collections import Counter
from functools import partial

from faults.audit import BOOKKEEPERS, Finding
from harness import eventually, expect
from harness.books import balances, by_hledger, entries, export, summed, without_zeros
from harness.settlements import post_file

OF_PAYMENTS = ("sale", "surplus", "refund", "surplus_return", "chargeback")


def in_turn(send):
    """The hub's own scheduled fetch may have the account."""

    def answered():
        answer = send()
        return answer.json().get("code") != "settlement_in_progress" and answer

    return eventually(answered, "the account's turn")


def bring_settlements(merchant):
    """Has each simulator pay out, and gives the hub its settlements. Returns the gateways that have any."""
    settled = set()
    # Several accounts share these, and a file is of one. Their gateway takes no fee until it pays out.
    for gateway_id in merchant.simulators.keys() - BOOKKEEPERS.values():
        simulator = merchant.simulators[gateway_id]
        # Some have no payouts, and some owe nothing.
        with contextlib.suppress(AssertionError):
            simulator.pay_out()
        fetch = partial(merchant.api.post, "/v1/settlements/fetch", {"gateway_id": gateway_id})
        while (answer := in_turn(fetch)).json().get("code") != "fetch_unsupported":
            settled.add(gateway_id)
            if not expect(answer)["more"]:
                break
        # These repeat each other, and what was fetched.
        for name in simulator.settlement_formats():
            settled.add(gateway_id)
            expect(in_turn(partial(post_file, merchant.tenant, gateway_id, simulator.settlement_file(name))), 201)
    return settled


def at_bookkeeper(gateway_id):
    return BOOKKEEPERS.get(gateway_id, gateway_id)


def by_bookkeeper(entries, account):
    sums = Counter()
    for entry in entries:
        own = (line["amount_minor"] for line in entry["lines"] if line["account"].partition(":")[0] == account)
        sums[at_bookkeeper(entry["gateway_id"]), entry["currency"]] += sum(own)
    return without_zeros(sums)


def differences(rule, ours, theirs):
    for key in sorted(ours.keys() | theirs.keys()):
        if ours.get(key, 0) != theirs.get(key, 0):
            yield Finding(rule, f"{key} is {ours.get(key, 0)}, and should be {theirs.get(key, 0)}")


class Books:
    """A merchant's books once `audit` has found the payments settled."""

    def __init__(self, merchant, audit):
        self.settled = bring_settlements(merchant)
        self.entries, self.balances = entries(merchant.tenant), balances(merchant.tenant)
        self.journal = export(merchant.tenant, "hledger")
        simulators = merchant.simulators.items()
        self.owed = {(at, currency): minor for at, each in simulators for currency, minor in each.balance().items()}
        self.moved, self.unknown, self.matched_unknown = Counter(), Counter(), Counter()
        latest = {each["id"]: each for each in merchant.api.all("/v1/transactions")}
        audited = {each["id"]: each["status"] for group in audit.transactions.values() for each in group}
        # The hub may learn an unknown outcome while its books are read.
        self.is_after_audit = audited != {each["id"]: each["status"] for each in latest.values()}
        for intent, transactions in audit.transactions.items():
            for each in transactions:
                key = at_bookkeeper(audit.attempts[intent][each["attempt_id"]]["gateway_id"]), each["currency"]
                if each["status"] == "APPROVED" or each["dispute_status"] == "open":
                    self.moved[key] += each["amount_minor"] * (1 if each["type"] == "PAYMENT" else -1)
                elif (each["type"], each["status"]) == ("REFUND", "PENDING") and latest[each["id"]]["net_minor"]:
                    self.matched_unknown[key] -= each["amount_minor"]
        for order in merchant.orders:
            self.unknown.update(audit.unknown_money(order))

    def findings(self):
        return list(self._check())

    def _check(self):
        for entry in self.entries:
            if len(entry["lines"]) < 2 or sum(line["amount_minor"] for line in entry["lines"]):
                yield Finding("unbalanced entry", str(entry))
        yield from differences("balances", self.balances, summed(self.entries))
        of_payments = (entry for entry in self.entries if entry["type"] in OF_PAYMENTS)
        yield from differences("transactions", by_bookkeeper(of_payments, "gateway"), self.moved)

        # The sandbox keeps no books. Money of unknown outcome is in the journal only if a settlement has told of it.
        owed = Counter(self.owed)
        owed.update({key: minor for key, minor in self.moved.items() if key[0] == "sandbox"})
        owed.subtract({key: minor for key, minor in self.unknown.items() if key[0] not in self.settled})
        # A line that matches a pending refund leaves it to be booked when its outcome is known.
        owed.subtract(self.matched_unknown)
        yield from differences("gateway balance", by_bookkeeper(self.entries, "gateway"), owed)
        # Or else it could hide any fault from the rule above.
        unexplained = Counter(self.matched_unknown)
        unexplained.subtract({key: minor for key, minor in self.unknown.items() if key[0] in self.settled})
        yield from differences("suspense", by_bookkeeper(self.entries, "suspense"), unexplained)

        try:
            yield from differences("hledger", by_hledger(self.journal), self.balances)
        except ValueError as refusal:
            yield Finding("hledger", str(refusal))
