"""Merchants take orders while faults strike. Then all is left to settle, and audited."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed

from faults.audit import Audit
from faults.merchant import Merchant
from faults.mishaps import Mishaps
from faults.orders import place_order
from faults.ways import place_listed_order
from harness.shop import HOUR
from harness.waiting import PATIENCE

MERCHANTS = 2
# One order in this many is by a way that a simulator lists.
LISTED_EVERY = 3


def run(rig, seed, payments, faults, buyers, swapped=None):
    """Returns the merchants, and how often each kind of fault struck. The seed fixes both, but not their timing."""
    merchants = [Merchant(rig) for _ in range(MERCHANTS)]
    for merchant in merchants:
        merchant.save_card()
        merchant.add_listed_accounts()
    merchants[0].add_rule()
    mishaps = Mishaps(rig, merchants, random.Random(seed), swapped)
    struck = Counter()

    def order(number):
        chance = random.Random(f"{seed}/{number}")
        turn, rest = divmod(number, LISTED_EVERY)
        if rest:
            place_order(merchants[number % MERCHANTS], chance)
        else:
            place_listed_order(chance.choice(merchants), turn, chance)

    with ThreadPoolExecutor(buyers) as pool:
        # A batch begins with each fault, so that none strikes an idle hub however long the last one took.
        pending = set()
        # Else a batch could have only listed orders, or none.
        numbers = random.Random(seed).sample(range(payments), payments)
        for batch in range(faults):
            pending |= {pool.submit(order, number) for number in numbers[batch::faults]}
            wait_until_fewer(pending, max(buyers, payments // faults // 2))
            struck[mishaps.strike()] += 1
        wait_until_fewer(pending, 1)
    mishaps.end()
    return merchants, struck


def wait_until_fewer(pending, count):
    finished = as_completed(list(pending))
    while len(pending) >= count:
        order = next(finished)
        order.result()
        pending.remove(order)


def settle(rig, merchants):
    """Each merchant's audit, once it finds nothing or once waiting has not helped."""
    deadline = time.monotonic() + 2 * PATIENCE
    audits = []
    for merchant in merchants:
        while (audit := Audit(merchant, rig.inbox)).findings and time.monotonic() < deadline:
            hurry(merchant)
            time.sleep(2)
        audits.append(audit)
    return audits


def hurry(merchant):
    """Does what the gateways would do in the next hour."""
    for account in merchant.listed.values():
        account.retry_webhooks()
        if account.refunds("pending"):
            account.advance(HOUR)
