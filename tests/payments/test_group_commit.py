"""Payments that are written at the same moment share a statement and its commit, and nothing else."""

import signal
import uuid
from collections import Counter

import pytest

from harness import eventually, expect
from harness.burst import receive, send
from harness.database import uuid_of

INTENTS = "/v1/payment-intents"
APPROVED = {"gateway_id": "sandbox", "payment_token": "tok_approved"}
POISON = 666


def order(amount):
    return {"amount_minor": amount, "currency": "USD"}


def at_once(hub, requests):
    """Each is a tenant, a path, a body and a key. They wait in the node's sockets, so that it meets them together."""
    hub.process.send_signal(signal.SIGSTOP)
    try:
        connections = [send(hub, path, body, tenant.secret_key, key) for tenant, path, body, key in requests]
    finally:
        hub.process.send_signal(signal.SIGCONT)
    return [receive(connection)[:2] for connection in connections]


@pytest.fixture
def tenants(hub):
    """With their keys verified and their accounts loaded, which would otherwise spread their first requests out."""
    tenants = [hub.tenant() for _ in range(4)]
    for tenant in tenants:
        tenant.pay()
    return tenants


def test_tenants_that_share_a_commit_each_get_their_own_payments_whole(hub, tenants):
    buyers = tenants * 30
    paying = [order(1000 + n) | APPROVED | {"confirm": True} for n in range(len(buyers))]

    answers = at_once(
        hub, [(tenant, INTENTS, body, n) for n, (tenant, body) in enumerate(zip(buyers, paying, strict=True))]
    )

    assert [(status, paid["status"], paid["amount_minor"]) for status, paid in answers] == [
        (201, "SUCCEEDED", body["amount_minor"]) for body in paying
    ]
    sharing = """SELECT count(DISTINCT tenant_id) FROM apipay.payment_intents WHERE tenant_id = ANY(%s)
                 GROUP BY xmin::text ORDER BY 1 DESC LIMIT 1"""
    assert hub.sql(sharing, [uuid_of(tenant.id) for tenant in tenants])[0]["count"] > 1
    for place, tenant in enumerate(tenants):
        own = [paid["id"] for _, paid in answers[place :: len(tenants)]]
        charged = [each["payment_intent_id"] for each in tenant.api.all("/v1/transactions")[:-1]]
        announced = tenant.api.all("/v1/events", type="payment_intent.succeeded")[:-1]
        assert sorted(charged) == sorted(event["data"]["object"]["id"] for event in announced) == sorted(own)
        assert expect(tenant.api.post(INTENTS, paying[place], key=str(place)), 201) == answers[place][1]


def test_copies_of_a_request_in_one_commit_make_one_payment(hub, tenants):
    copies = [(tenant, INTENTS, order(1000 + n), n) for n in range(10) for tenant in tenants for _ in range(3)]

    answers = at_once(hub, copies)

    assert {status for status, _ in answers} <= {201, 409}
    made = {(body["amount_minor"], body["id"]) for status, body in answers if status == 201}
    assert Counter(amount for amount, _ in made) == {1000 + n: len(tenants) for n in range(10)}
    assert [len(tenant.api.all(INTENTS)) for tenant in tenants] == [11] * len(tenants)


def test_a_write_whose_precondition_fails_leaves_nothing_in_a_commit_that_goes_on(hub, tenant):
    intents = [tenant.intent() for _ in range(40)]
    stale = [uuid_of(intent["id"]) for intent in intents[::2]]
    hub.sql("UPDATE apipay.payment_intents SET status = 'CANCELED' WHERE id = ANY(%s)", stale)

    answers = at_once(hub, [(tenant, f"{INTENTS}/{each['id']}/confirm", APPROVED, each["id"]) for each in intents])

    assert [(status, body["status"]) for status, body in answers] == [(200, "CANCELED"), (200, "SUCCEEDED")] * 20
    assert len(tenant.api.all("/v1/events", type="payment_intent.processing")) == 20
    assert len(tenant.api.all("/v1/transactions")) == 20


@pytest.mark.parametrize(("condition", "status"), [("check_violation", 500), ("lock_not_available", 503)])
def test_a_write_that_the_database_refuses_fails_alone(start_hub, condition, status):
    hub = start_hub()
    tenant = hub.tenant()
    tenant.intent()
    hub.sql(f"""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {condition}; END';
                CREATE TRIGGER refuse AFTER INSERT ON apipay.payment_intents FOR EACH ROW
                    WHEN (NEW.amount_minor = {POISON}) EXECUTE FUNCTION refuse()""")
    amounts = [POISON if n % 10 == 5 else 1000 + n for n in range(60)]

    answers = at_once(hub, [(tenant, INTENTS, order(amount), n) for n, amount in enumerate(amounts)])

    assert [answer[0] for answer in answers] == [status if amount == POISON else 201 for amount in amounts]
    assert len(tenant.api.all(INTENTS)) == len(tenant.api.all("/v1/events")) == 1 + 54


def test_a_write_is_made_again_only_once_its_refused_commit_has_let_go(start_hub):
    """PostgreSQL reports an error before it releases the locks. Closing many cursors puts time between the two."""
    hub = start_hub()
    tenant = hub.tenant()
    hub.sql("""CREATE SEQUENCE tries;
               CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$
               DECLARE rows refcursor;
               BEGIN
                   IF nextval('public.tries') % 2 = 0 THEN RETURN NULL; END IF;
                   FOR n IN 1..10000 LOOP rows := NULL; OPEN rows FOR SELECT n; END LOOP;
                   RAISE serialization_failure;
               END $$;
               CREATE TRIGGER refuse AFTER INSERT ON apipay.payment_intents FOR EACH ROW EXECUTE FUNCTION refuse()""")

    assert [tenant.api.post(INTENTS, order(1000)).status_code for _ in range(5)] == [201] * 5
    assert hub.sql("SELECT last_value FROM tries") == [{"last_value": 10}]


def test_a_locked_payment_holds_up_no_other(hub, tenant):
    intents = [tenant.intent() for _ in range(30)]
    locked = intents[15]

    with hub.connect() as database, database.transaction():
        database.execute("SELECT FROM apipay.payment_intents WHERE id = %s FOR UPDATE", [uuid_of(locked["id"])])
        confirms = [
            send(hub, f"{INTENTS}/{each['id']}/confirm", APPROVED, tenant.secret_key, uuid.uuid4()) for each in intents
        ]
        eventually(lambda: len(tenant.api.all(INTENTS, status="SUCCEEDED")) == len(intents) - 1, "the other payments")

    assert {receive(confirm)[1]["status"] for confirm in confirms} == {"SUCCEEDED"}


def test_a_retry_whose_key_is_being_written_holds_up_no_other(hub, tenant):
    first = expect(tenant.api.post(INTENTS, order(1000), key="0"), 201)

    with hub.connect() as database, database.transaction():
        database.execute("UPDATE apipay.idempotency_keys SET body = body WHERE tenant_id = %s", [uuid_of(tenant.id)])
        answers = at_once(hub, [(tenant, INTENTS, order(1000), (n + 10) % 20) for n in range(20)])

    assert {status for status, _ in answers} == {201}
    assert answers[10][1] == first
