"""More requests than a node can take. A locked table stands in for a database that cannot keep up."""

import selectors

import pytest

from harness import eventually, expect
from harness.burst import receive, send
from harness.database import uuid_of
from harness.flood import made_up
from harness.process import allow_many_files

# The line must be full within the ten seconds that a burst may last.
pytestmark = pytest.mark.alone

LINE = 4096
APPROVED = {"gateway_id": "sandbox", "payment_token": "tok_approved"}
ORDER = {"amount_minor": 1000, "currency": "USD"}


def outcome_of(connection):
    status, body, headers = receive(connection)
    return status, body.get("code"), headers["Retry-After"]


@pytest.fixture(scope="module")
def hub(start_module_hub):
    allow_many_files()
    return start_module_hub(database_timeout="5m", log_level="warn")


def test_past_its_line_a_node_refuses_at_once_and_loses_nothing_that_it_took(hub, tenant):
    begun = tenant.intent()

    with hub.connect() as database, database.transaction(), selectors.DefaultSelector() as answers:
        database.execute("LOCK TABLE apipay.payment_intents")
        connections = [
            send(hub, "/v1/payment-intents", ORDER, tenant.secret_key, number) for number in range(LINE + 200)
        ]
        for connection in connections:
            answers.register(connection, selectors.EVENT_READ)
        eventually(lambda: answers.select(0), "a refusal while nothing can be stored")
        confirm = send(hub, f"/v1/payment-intents/{begun['id']}/confirm", APPROVED, tenant.secret_key, "confirm")

    assert receive(confirm)[1]["status"] == "SUCCEEDED"
    outcomes = [outcome_of(connection) for connection in connections]
    assert set(outcomes) == {(201, None, None), (503, "overloaded", "1")}
    stored = hub.sql("SELECT count(*) FROM apipay.payment_intents WHERE tenant_id = %s", uuid_of(tenant.id))[0]["count"]
    assert stored == outcomes.count((201, None, None)) + 1
    expect(tenant.api.get("/v1/payment-intents"), 200)


def test_a_flood_of_confirms_shuts_out_neither_creates_nor_another_tenant(hub, tenant):
    neighbour = hub.tenant()
    tenant.pay(), neighbour.pay()

    with hub.connect() as database, database.transaction(), selectors.DefaultSelector() as answers:
        database.execute("LOCK TABLE apipay.payment_intents")
        confirms = []
        while not answers.select(0.01 * (len(confirms) > LINE)):
            assert len(confirms) < 8000, "no confirm was refused"
            path = f"/v1/payment-intents/{made_up('pi')}/confirm"
            confirms.append(send(hub, path, APPROVED, tenant.secret_key, path))
            answers.register(confirms[-1], selectors.EVENT_READ)
        create = send(hub, "/v1/payment-intents", ORDER, tenant.secret_key, "create")
        expect(neighbour.api.get("/v1/events"), 200)

    assert receive(create)[0] == 201
    assert {outcome_of(connection) for connection in confirms} == {(404, "not_found", None), (503, "overloaded", "1")}
