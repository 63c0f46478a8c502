"""Several nodes with no leader, while parts of them die: on PostgreSQL alone, through PgBouncer, and with Kafka."""

import contextlib
import itertools
import json
import os
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Receiver, eventually
from harness.kafka import Kafka
from harness.pgbouncer import PgBouncer
from harness.sealed import stored_events

EVENTS = int(os.environ.get("SCALE_OUT_EVENTS", 5000))
STAGES = 4
SUBSCRIPTIONS = ("*", "payment_intent.succeeded")

# A short timeout makes a short lease, and the long ladder absorbs the timeouts of a busy machine.
SETTINGS = {
    "webhook_timeout": "3s",
    "webhook_retry_schedule": ",".join(["500ms"] * 200),
    # The receiver is one Python process. Hundreds of requests at once would all time out there, again and again.
    "webhook_endpoint_concurrency": 4,
    "kafka_bypass_after": "1h",
}

pytestmark = pytest.mark.timeout(1200)


class Fleet:
    """Two API nodes, two relays and two dispatchers, with four tenants that each have two endpoints."""

    def __init__(self, hub, receiver, **settings):
        self.hub, self.receiver = hub, receiver
        self.apis, self.relays, self.dispatchers = (
            [hub.node(roles=role, **settings) for _ in range(2)] for role in ("api", "relay", "dispatcher")
        )
        self.tenants = [hub.tenant() for _ in range(4)]
        for tenant, (number, pattern) in itertools.product(self.tenants, enumerate(SUBSCRIPTIONS)):
            tenant.subscribe(f"{receiver.url}/{number}", events=[pattern])
        self.clients = [api.merchant(tenant.secret_key) for tenant in self.tenants for api in self.apis]

    def count(self, table, condition="true"):
        return self.hub.sql(f"SELECT count(*) FROM apipay.{table} WHERE {condition}")[0]["count"]

    def pay_until(self, stage, meanwhile=lambda: None):
        """Takes payments through both API nodes until that share of the events exists and `meanwhile` has run."""
        done = threading.Event()

        def keep_paying(client):
            payment = {"amount_minor": 1000, "currency": "USD", "confirm": True, "payment_token": "tok_approved"}
            while not done.is_set():
                assert client.create("/v1/payment-intents", **payment)["status"] == "SUCCEEDED"

        with ThreadPoolExecutor(len(self.clients)) as pool:
            merchants = [pool.submit(keep_paying, client) for client in self.clients]

            def reach(count):
                eventually(lambda: any(one.done() for one in merchants) or self.count("events") >= count, timeout=400)

            try:
                reach(EVENTS * (stage - 0.5) / STAGES)
                meanwhile()
                reach(EVENTS * stage / STAGES)
            finally:
                done.set()
        for merchant in merchants:
            merchant.result()

    def kill_a_dispatcher_in_mid_attempt(self):
        """The receiver answers nothing until the dispatcher is dead."""
        killed = threading.Event()
        self.receiver.answer = lambda _: killed.wait() and 200
        try:
            eventually(lambda: self.dispatchers[0].metric("apipay_webhook_attempts_in_flight") > 0)
            self.dispatchers[0].kill()
        finally:
            self.receiver.answer = 200
            killed.set()

    def assert_everything_arrives_with_one_delivery_each(self):
        events = [json.loads(body) for body in stored_events(self.hub)]
        assert len(events) >= EVENTS
        expected = {
            (f"/hook/{number}", event["id"])
            for event in events
            for number, pattern in enumerate(SUBSCRIPTIONS)
            if pattern in ("*", event["type"])
        }
        eventually(lambda: self.count("webhook_deliveries", "status = 'DELIVERED'") >= len(expected), timeout=400)
        assert {(request.path, request.json["id"]) for request in self.receiver.requests} == expected
        assert self.count("webhook_deliveries") == len(expected)
        for queue in ("outbox_events", "webhook_handoffs", "webhook_sends"):
            eventually(lambda queue=queue: self.count(queue) == 0, f"{queue} to be empty")
        assert self.count("webhook_attempts", "status = 'pending'") == 0
        assert len(self.receiver.requests) <= self.count("webhook_attempts")


@pytest.mark.parametrize("pgbouncer", [False, True], ids=["direct", "through PgBouncer"])
def test_every_event_arrives_while_a_relay_and_a_dispatcher_are_killed(start_hub, pgbouncer):
    hub = start_hub(roles="api,admin", **SETTINGS)
    with contextlib.ExitStack() as stack:
        settings = stack.enter_context(PgBouncer(hub)).node_settings if pgbouncer else {}
        fleet = Fleet(hub, stack.enter_context(Receiver()), **settings)
        fleet.pay_until(1, meanwhile=fleet.relays[0].kill)
        fleet.pay_until(2, meanwhile=fleet.kill_a_dispatcher_in_mid_attempt)
        fleet.pay_until(3, meanwhile=fleet.relays[0].restart)
        fleet.pay_until(4, meanwhile=fleet.relays[1].kill)
        fleet.assert_everything_arrives_with_one_delivery_each()
        # While they can still reach the database.
        for node in hub.nodes:
            node.stop()


def test_every_event_arrives_in_order_through_a_broker_that_dies(start_hub, tmp_path):
    hub = start_hub(roles="api,admin", **SETTINGS)
    with Kafka(tmp_path) as kafka, Receiver() as receiver:
        fleet = Fleet(
            hub,
            receiver,
            kafka_brokers=kafka.brokers,
            kafka_properties="session.timeout.ms=10000,request.timeout.ms=10000",
        )
        fleet.tenants[0].intent()
        receiver.wait()
        fleet.pay_until(1, meanwhile=fleet.kill_a_dispatcher_in_mid_attempt)
        fleet.pay_until(2, meanwhile=kafka.kill)
        fleet.pay_until(3, meanwhile=fleet.relays[0].kill)
        assert fleet.count("outbox_events") > 0
        eventually(lambda: fleet.apis[0].metric("apipay_outbox_lag_seconds") > 0)
        kafka.start()
        fleet.relays[0].restart()
        fleet.pay_until(4)
        fleet.assert_everything_arrives_with_one_delivery_each()

        assert sum(relay.metric("apipay_kafka_bypassed_total") for relay in fleet.relays) == 0
        assert_first_copies_are_in_order(kafka.messages("apipay.payment-events.v1"), hub)


def assert_first_copies_are_in_order(messages, hub):
    """A message may be repeated after a fault; a consumer that skips repeats sees each payment's story in order."""
    stories, partitions = defaultdict(dict), defaultdict(set)
    for message in messages:
        event = json.loads(message.value())
        stories[event["data"]["object"]["id"]].setdefault(event["id"], event)
        partitions[message.key()].add(message.partition())
    assert sum(map(len, stories.values())) == hub.sql("SELECT count(*) FROM apipay.events")[0]["count"]
    assert all(len(used) == 1 for used in partitions.values())
    order = ["payment_intent.created", "payment_intent.processing", "payment_intent.succeeded"]
    for story in stories.values():
        types = [event["type"] for event in story.values()]
        assert types == sorted(types, key=order.index)
