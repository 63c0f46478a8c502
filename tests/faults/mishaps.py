"""The faults. Each returns once its damage is done and what it broke is running again."""

import functools
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg

from faults.careless import refuse_reads
from faults.orders import at_a_careless_plugin, with_saved_card
from faults.pausing import paused_in_commit, stalled_commits
from faults.rig import LEASE, LOST_CALL_WAIT
from harness import eventually
from harness.plugins import bundled, publish, with_version

# Mercado Pago's other paths give the buyers their card tokens.
HUBS_CALLS = {"mercadopago": ["/v1/payments*", "/checkout/*"]}


class Mishaps:
    def __init__(self, rig, merchants, chance, swapped=None):
        """`swapped` names the plugins that get a second version. All do by default."""
        self.rig, self.merchants, self.chance = rig, merchants, chance
        self.versions = {
            account["plugin"]: [account["version"], account["version"][:-1] + "9"]
            for account in merchants[0].accounts
            if swapped is None or account["plugin"] in swapped
        }
        for plugin, (old, new) in self.versions.items():
            publish(rig.keeper, with_version(bundled(plugin), old, new), replace_bundled=True)
        self._deck = []

    def strike(self):
        """Deals from a shuffled deck, so that even a short run meets every kind. Returns the kind's name."""
        if not self._deck:
            self._deck = self.chance.sample(self.KINDS, len(self.KINDS))
        kind = self._deck.pop()
        kind(self)
        return kind.__name__

    def end(self):
        self.rig.inbox.refuse(0)
        for _, simulator in self._simulators():
            simulator.clear_faults()
            simulator.webhook_switches()

    def kill_node(self):
        node = self.chance.choice(self.rig.nodes)
        node.kill()
        node.start()

    def crash_postgres(self):
        keeper = self.rig.keeper
        started = self._postgres_start()
        keeper.signal_postgres(signal.SIGQUIT)
        eventually(lambda: self._postgres_start() not in (None, started), "PostgreSQL to recover")
        eventually(lambda: keeper.admin.get("/admin/v1/tenants").is_success, "the admin API")

    def cut_connections(self):
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE starts_with(application_name, 'apipay')"
        assert self.rig.keeper.sql(cut)

    def swap_plugins(self):
        for versions in self.versions.values():
            versions.reverse()
        for merchant in self.merchants:
            for account in (each for each in merchant.accounts if each["plugin"] in self.versions):
                path, version = f"{merchant.tenant.path}/gateways/{account['id']}", self.versions[account["plugin"]][0]
                eventually(lambda path=path, version=version: self.rig.keeper.admin.update(path, version=version))

    def lose_answers(self):
        self._arm("lose_answer", "error_after", "bad_gateway")

    def delay_answers(self):
        self._arm("slow", milliseconds=self.chance.choice([500, 6000]))
        self._arm("webhook_first")

    def refuse_payments(self):
        for merchant in self.merchants:
            merchant.simulators["mercadopago"].fault("respond", "POST", "/v1/payments", times=4, status=429, body="{}")

    def disturb_webhooks(self):
        """Holds the gateways' webhooks for a moment, loses some, and sends the rest twice and out of order."""
        senders = [simulator for _, simulator in self._simulators()]
        for simulator in senders:
            simulator.webhook_switches(hold=True)
        time.sleep(1)
        for simulator in senders:
            simulator.webhook_switches()
            held = [webhook for webhook in simulator.webhooks()[-30:] if not webhook["attempts"]]
            sent = 2 * self.chance.sample(held, len(held) * 2 // 3)
            simulator.deliver(self.chance.sample(sent, len(sent)), together=True)

    def fail_endpoint(self):
        self.rig.inbox.refuse(self.chance.randint(5, 20))

    def pause_node(self):
        """It has just recorded a refund for a gateway that cannot tell a repeat. It wakes once that is given up."""
        sale = self._paid(with_saved_card)
        merchant, nodes = sale.merchant, self.rig.nodes
        paused = merchant.first_node(sale.order)
        other = merchant.clients[(paused + 1) % len(nodes)]

        def given_up():
            refunds = other.get("/v1/refunds", params={"payment_intent_id": sale.intent["id"]}).json().get("data")
            return refunds and refunds[0]["status"] != "PENDING"

        with ThreadPoolExecutor(1) as pool:
            begin = functools.partial(pool.submit, sale.refund, 1000)
            with paused_in_commit(self.rig.keeper, nodes[paused], sale.intent, begin) as refunding:
                eventually(given_up, "the other node to give the refund up")
            refunding.result()
        sale.refund(1000)

    def stall_commits(self):
        with stalled_commits(self.rig.keeper):
            time.sleep(LEASE + 1)

    def work_late(self):
        """The gateways do the work long after the hub gave up waiting, and after it has looked for it in vain."""
        sale, late = self._paid(with_saved_card), {"milliseconds": (LOST_CALL_WAIT - 1) * 1000}
        self._arm("late", **late)
        for path in ("*/oneclick/*/refunds", "*/oneclick/*/transactions"):
            sale.merchant.simulators["webpay"].fault("late", "POST", path, **late)
        sale.refund(1000)
        with_saved_card(sale.merchant, self.chance)

    def reject_after_charging(self):
        sale = self._paid(at_a_careless_plugin)
        refuse_reads(sale.merchant.simulators["webpay"], times=2)
        at_a_careless_plugin(sale.merchant, self.chance)
        refuse_reads(sale.merchant.simulators["webpay"], times=2)
        sale.refund(1000)

    KINDS = (
        *(pause_node, stall_commits, work_late, reject_after_charging),
        *(kill_node, kill_node, crash_postgres, cut_connections, swap_plugins),
        *(lose_answers, lose_answers, delay_answers, refuse_payments, disturb_webhooks, fail_endpoint),
    )

    def _paid(self, begin):
        merchant = self.chance.choice(self.merchants)
        return eventually(lambda: (sale := begin(merchant, None)).reaches("SUCCEEDED") and sale, "a paid order")

    def _arm(self, *kinds, **details):
        for name, simulator in self._simulators():
            for kind in kinds:
                path, seed = self.chance.choice(HUBS_CALLS.get(name, ["*"])), self.chance.getrandbits(32)
                simulator.fault(kind, path=path, times=2, probability=0.3, seed=seed, **details)

    def _simulators(self):
        return [pair for merchant in self.merchants for pair in merchant.simulators.items()]

    def _postgres_start(self):
        try:
            return self.rig.keeper.sql("SELECT pg_postmaster_start_time() AS at")[0]["at"]
        except psycopg.OperationalError:
            return None
