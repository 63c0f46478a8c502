"""Merchants take orders while faults strike. Then all is left to settle, and audited."""

import random
import time
import traceback
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from faults.audit import Audit, Finding
from faults.merchant import Merchant
from faults.mishaps import Mishaps
from faults.orders import place_order, place_plain_order
from faults.ways import place_listed_order
from harness.shop import HOUR
from harness.waiting import PATIENCE

# Then the next pair takes over. That bounds what a simulator scans, an audit holds and a settlement file lists.
ORDERS_A_PAIR = 5000
# Of the orders that are not plain, one in this many is by a way that a simulator lists.
LISTED_EVERY = 3


def open_pair(rig):
    merchants = [Merchant(rig), Merchant(rig)]
    for merchant in merchants:
        merchant.save_card()
        merchant.add_listed_accounts()
    merchants[0].add_rule()
    return merchants


class Run:
    """The seed fixes the orders and the faults, but not their timing. `plain` is the share of plain card payments."""

    def __init__(self, rig, seed, payments, plain=0, swapped=None):
        self.seed, self.payments, self.plain = seed, payments, plain
        self.pairs = [open_pair(rig) for _ in range(0, payments, ORDERS_A_PAIR)]
        self.merchants = [merchant for pair in self.pairs for merchant in pair]
        self.mishaps = Mishaps(rig, self.merchants, random.Random(seed), swapped)
        # By kind: the orders, and the faults. A fault that could not be brought about is not counted.
        self.placed, self.struck, self.misfires = [], [], []
        # What went wrong outside the audit's view, such as a hub that never answered.
        self.findings = []

    def go(self, faults, buyers, overlap):
        """At most `overlap` faults are under way at once."""
        with ThreadPoolExecutor(buyers) as shop, ThreadPoolExecutor(overlap) as trouble:
            orders, strikes, begun = set(), set(), 0
            for count, (place, number, size) in enumerate(self._orders()):
                if count and count % ORDERS_A_PAIR == 0:
                    orders.add(shop.submit(self._guarded, self._retire, self.pairs[max(0, place - 3) : place - 1]))
                orders.add(shop.submit(self._guarded, self._order, place, number, size))
                if len(orders) >= 3 * buyers:
                    wait_until_fewer(orders, 2 * buyers)
                # Orders wait for the faults, so that none strikes an idle hub however long the last one took.
                while begun < (count * faults) // self.payments + 1:
                    wait_until_fewer(strikes, overlap)
                    strikes.add(trouble.submit(self._strike, self.mishaps.draw(self.pairs[place])))
                    begun += 1
        self.mishaps.end()

    def _orders(self):
        chance = random.Random(self.seed)
        for place, first in enumerate(range(0, self.payments, ORDERS_A_PAIR)):
            size = min(ORDERS_A_PAIR, self.payments - first)
            yield from ((place, number, size) for number in chance.sample(range(size), size))

    def _order(self, place, number, size):
        chance, pair = random.Random(f"{self.seed}/{place}/{number}"), self.pairs[place]
        turn, rest = divmod(number, LISTED_EVERY)
        if number >= size * (1 - self.plain):
            kind = place_plain_order(pair[number % 2], chance)
        elif rest:
            kind = place_order(pair[number % 2], chance)
        else:
            kind = place_listed_order(chance.choice(pair), turn, chance)
        self.placed.append(kind.__name__)

    def _retire(self, pairs):
        for pair in pairs:
            for merchant in pair:
                hurry(merchant)

    def _guarded(self, work, *arguments):
        try:
            work(*arguments)
        except Exception:
            self.findings.append(Finding("unfinished", traceback.format_exc()))

    def _strike(self, fault):
        """It gets a second try, since one fault can spoil the setting up of another."""
        for _ in range(2):
            try:
                return self.struck.append(fault())
            except Exception:
                self.misfires.append(traceback.format_exc())


def wait_until_fewer(pending, count):
    while len(pending) >= count:
        # Waking at each of many would cost more than the orders do.
        done, _ = wait(pending, timeout=0.05) if count > 16 else wait(pending, return_when=FIRST_COMPLETED)
        pending -= done
        for each in done:
            each.result()


def audits(rig, merchants, patience=2 * PATIENCE):
    """Each merchant with its audit, as soon as that finds nothing, or once waiting has not helped."""
    deadline = None
    while merchants:
        started, unsettled = time.monotonic(), []
        for merchant in merchants:
            audit = Audit(merchant, rig.inbox)
            if audit.findings and (deadline is None or started < deadline):
                hurry(merchant)
                give_up_part_paid(merchant, audit)
                unsettled.append(merchant)
            else:
                yield merchant, audit
        deadline = deadline or time.monotonic() + patience
        if merchants := unsettled:
            time.sleep(min(max(2, 5 * (time.monotonic() - started)), 20))


def settle(rig, merchants):
    found = dict(audits(rig, merchants))
    return [found[merchant] for merchant in merchants]


def hurry(merchant):
    """Does what the gateways would do in the next hour."""
    for account in merchant.listed.values():
        account.retry_webhooks()
        if account.refunds("pending"):
            account.advance(HOUR)


def give_up_part_paid(merchant, audit):
    """Those whose outcome was unknown when the merchant last looked. Their pages would wait hours for the rest."""
    for order in (order for order in merchant.orders if order.other_amount):
        for intent in audit.intents.get(order.amount, []):
            if intent["status"] == "REQUIRES_ACTION":
                merchant.post(order, f"/v1/payment-intents/{intent['id']}/cancel")
