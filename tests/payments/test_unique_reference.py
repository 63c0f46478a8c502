"""An order that is created with `unique_reference` is paid once."""

import itertools

import psycopg
import pytest

from harness import expect, problem
from harness.database import uuid_of

from .sandbox import INTENTS, act, at_once, event_types, transactions

ORDER = {"amount_minor": 1000, "currency": "USD", "reference": "order-1", "unique_reference": True}
CHARGE = {"confirm": True, "payment_token": "tok_approved"}


def create(tenant, key=..., **fields):
    return tenant.api.post(INTENTS, ORDER | fields, key=key)


def test_an_open_or_paid_order_gives_its_intent(tenant):
    first = expect(create(tenant), 201)
    assert expect(create(tenant, key="k", currency="usd"), 200) == first
    expect(act(tenant, first, "confirm", payment_token="tok_approved"), 200)

    again = expect(create(tenant, **CHARGE), 200)
    assert (again["id"], again["status"], again["checkout_url"]) == (first["id"], "SUCCEEDED", first["checkout_url"])
    assert expect(create(tenant, key="k", currency="usd"), 200) == first
    assert event_types(tenant) == ["created", "processing", "succeeded"]


@pytest.mark.parametrize("other", [{"amount_minor": 1001}, {"currency": "EUR"}], ids=str)
@pytest.mark.parametrize("first", [{}, CHARGE], ids=["open", "paid"])
def test_another_amount_is_refused(tenant, first, other):
    intent = expect(create(tenant, **first), 201)
    assert intent["id"] in problem(create(tenant, **other | CHARGE), 409, "reference_in_use")["detail"]
    assert [(each["id"], each["status"]) for each in tenant.api.all(INTENTS)] == [(intent["id"], intent["status"])]


def test_an_intent_that_ends_unpaid_frees_the_reference(hub, tenant):
    assert expect(create(tenant, **CHARGE | {"payment_token": "tok_declined"}), 201)["status"] == "FAILED"
    expect(act(tenant, expect(create(tenant), 201), "cancel"), 200)
    overdue = expect(create(tenant, amount_minor=5), 201)
    # Past its time, and the reconciler has not come yet.
    hub.sql("UPDATE apipay.payment_intents SET expires_at = now() WHERE id = %s", uuid_of(overdue["id"]))

    assert expect(create(tenant, **CHARGE), 201)["status"] == "SUCCEEDED"
    assert [each["status"] for each in tenant.api.all(INTENTS)] == ["SUCCEEDED", "EXPIRED", "CANCELED", "FAILED"]


def test_intents_made_without_the_flag_count_and_the_paid_one_first(tenant):
    open_one = tenant.intent(reference="order-1")
    assert expect(create(tenant), 200)["id"] == open_one["id"]
    paid = tenant.pay(reference="order-1")
    tenant.intent(reference="order-1")
    assert expect(create(tenant, **CHARGE), 200)["id"] == paid["id"]
    assert len(tenant.api.all("/v1/transactions")) == 1


@pytest.mark.parametrize(
    ("first", "status"),
    [({"payment_token": None}, "REQUIRES_ACTION"), ({"capture_method": "manual"}, "REQUIRES_CAPTURE")],
    ids=["at the gateway's page", "held"],
)
def test_an_intent_that_a_gateway_has_comes_back_as_it_stands(tenant, first, status):
    intent = expect(create(tenant, **CHARGE | first), 201)
    assert intent["status"] == status
    assert expect(create(tenant, **CHARGE), 200) == intent


def test_an_intent_that_no_gateway_took_is_confirmed_but_only_as_it_was_made(tenant):
    unsent = expect(create(tenant, **CHARGE | {"payment_token": "tok_unavailable"}), 201)
    assert unsent["status"] == "CREATED"
    refusal = problem(create(tenant, capture_method="manual", **CHARGE), 409, "reference_in_use")
    assert "capture_method" in refusal["detail"]

    paid = expect(create(tenant, **CHARGE), 200)
    assert (paid["id"], paid["status"], len(transactions(tenant, paid))) == (unsent["id"], "SUCCEEDED", 1)


def test_a_reference_is_of_one_tenant_and_mode(hub, tenant):
    expect(create(tenant), 201)
    expect(create(hub.tenant()), 201)
    expect(hub.merchant(tenant.new_key(livemode=True)["key"]).post(INTENTS, ORDER), 201)


def test_creates_at_once_on_two_nodes_charge_once(hub, tenant):
    with hub.node(roles="api") as node:
        nodes = itertools.cycle([tenant.api, node.merchant(tenant.secret_key)])
        for number in range(5):
            order = ORDER | CHARGE | {"reference": f"order-{number}"}
            answers = at_once(12, lambda order=order: next(nodes).post(INTENTS, order))
            assert sorted(answer.status_code for answer in answers) == [200] * 11 + [201]
            [(_, status)] = {(answer.json()["id"], answer.json()["status"]) for answer in answers}
            assert status == "SUCCEEDED"
    assert len(tenant.api.all(INTENTS)) == len(tenant.api.all("/v1/transactions")) == 5


def test_the_database_refuses_a_second_intent(hub, tenant):
    expect(create(tenant), 201)
    other = uuid_of(expect(create(tenant, reference="order-2"), 201)["id"])
    with pytest.raises(psycopg.errors.UniqueViolation):
        hub.sql("UPDATE apipay.payment_intents SET reference = 'order-1' WHERE id = %s", other)
