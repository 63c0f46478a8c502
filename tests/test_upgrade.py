"""Nodes are replaced while they serve, as docs/operations/upgrade.md says.

Old and new nodes are one binary here. That shows the handover and an expanded schema, not two releases side by side.
"""

import itertools
import signal
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from harness import apipay, eventually, expect
from harness.load import Load
from harness.restored import FIRST_DUMP, restored
from harness.simulator import Simulator

ORDER = {"amount_minor": 1000, "currency": "USD"}


class Balancer:
    """Gives each request to the next node that is ready. It never sends one a second time."""

    def __init__(self, key):
        self.key = key
        self.members = []
        self._turns = itertools.count()

    def add(self, node):
        self.members = [*self.members, (node, node.merchant(self.key))]
        return node

    def create(self, path, **body):
        members, turn = self.members, next(self._turns) % len(self.members)
        client = next(client for node, client in members[turn:] + members[:turn] if node.is_ready())
        return client.create(path, **body)

    def pay_and_refund(self):
        intent = self.create("/v1/payment-intents", **ORDER)["id"]
        paid = self.create(f"/v1/payment-intents/{intent}/confirm", payment_token="tok_approved")
        assert paid["status"] == self.create("/v1/refunds", payment_intent_id=intent)["status"] == "SUCCEEDED"
        return intent


def migrate_as_a_later_release_might(hub):
    for table in hub.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'apipay'"):
        hub.sql(f"ALTER TABLE apipay.{table['tablename']} ADD COLUMN added_later text")
    hub.sql(
        "INSERT INTO apipay.schema_migrations (version, description, success, checksum, execution_time) "
        "VALUES (9999, 'a later release', true, '', 0)"
    )


def test_expanding_the_schema_and_replacing_two_nodes_under_load_fails_no_request(start_hub, receiver):
    hub = start_hub(roles="admin")
    tenant = hub.tenant()
    balancer = Balancer(tenant.secret_key)
    old_nodes = [balancer.add(hub.node(shutdown_delay="5s")) for _ in range(2)]
    balancer.create("/v1/webhooks", url=receiver.url, events=["refund.succeeded"])

    with Load(balancer.pay_and_refund, threads=4, pause=0.05) as load:
        load.wait_for_more()
        migrate_as_a_later_release_might(hub)
        apipay("migrate", migration_database_url=hub.info["database_url"])
        for old in old_nodes:
            load.wait_for_more()
            assert old.metric("apipay_http_requests_total", status="201") > 0
            balancer.add(hub.node())
            assert old.stop() == 0
        load.wait_for_more()

    announced = receiver.wait(count=len(load.results))
    assert sorted(request.json["data"]["object"]["payment_intent_id"] for request in announced) == sorted(load.results)
    assert [line for node in hub.nodes for line in node.logs().splitlines() if '"level":"ERROR"' in line] == []


def test_a_stopping_node_fails_readiness_and_finishes_the_payment_under_way(hub, tenant):
    gateway = Simulator(hub.simulators["stripe"], f"sk_test_{uuid.uuid4().hex}")
    tenant.add_gateway("stripe", {"secret_key": gateway.credential})
    gateway.fault("stall", "POST")
    payment = ORDER | {"gateway_id": "stripe", "payment_token": "pm_card_visa", "confirm": True}

    with hub.node(roles="api") as node, ThreadPoolExecutor(1) as pool:
        answer = pool.submit(node.merchant(tenant.secret_key).post, "/v1/payment-intents", payment)
        eventually(gateway.charges)
        node.process.send_signal(signal.SIGTERM)
        eventually(lambda: node.management.get("/readyz").status_code == 503)
        assert node.management.get("/healthz").status_code == 200
        gateway.clear_faults()

        assert expect(answer.result(), 201)["status"] == "SUCCEEDED"
        assert node.process.wait() == 0


def test_the_first_release_must_stop_before_its_schema_is_migrated_and_cannot_come_back(hub):
    """A connection with its `application_name` stands in for a node of 0.1.0."""
    with restored(hub, FIRST_DUMP.read_text()) as first:
        with psycopg.connect(first.worker, application_name="apipay"):
            refused = apipay("migrate", check=False, migration_database_url=first.owner)
        assert refused.returncode == 1 and "Stop every node" in refused.stderr
        eventually(lambda: apipay("migrate", migration_database_url=first.owner))

        at_start = "INSERT INTO apipay.key_canary SELECT * FROM apipay.key_canary ON CONFLICT DO NOTHING"
        with psycopg.connect(first.worker, application_name="apipay", autocommit=True) as old_node:
            for write in (at_start, "UPDATE apipay.payment_intents SET due_at = NULL"):
                with pytest.raises(psycopg.errors.RaiseException, match="can no longer run"):
                    old_node.execute(write)
