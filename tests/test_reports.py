"""What an operator reads of an order that was tried at more than one gateway."""

import pytest

from harness import eventually, expect
from harness.attempts import attempts
from harness.shop import RETURN_URL
from harness.tenant import SANDBOX_WEBHOOK_SECRET
from harness.webhooks import Endpoint
from payments.sandbox import act, post_event, refund


@pytest.fixture
def tenant(hub):
    tenant = hub.tenant()
    tenant.add_gateway("sandbox", {"webhook_secret": SANDBOX_WEBHOOK_SECRET}, gateway_id="other")
    return tenant


def paid_at_the_second_gateway(tenant):
    intent = tenant.intent(max_attempts=3, return_url=RETURN_URL)
    expect(act(tenant, intent, "confirm", gateway_id="sandbox", payment_token="tok_insufficient_funds"), 200)
    return expect(act(tenant, intent, "confirm", gateway_id="other", payment_token="tok_approved"), 200)


def report(tenant, name):
    return tenant.admin.all(f"/admin/v1/{name}", tenant_id=tenant.id)


def test_gateway_statistics_count_attempts_but_not_those_turned_away_unread(hub, tenant):
    tenant.add_gateway("sandbox", {"outage": "unavailable"}, gateway_id="down")
    act(tenant, tenant.intent(max_attempts=3), "confirm", gateway_id="down", payment_token="tok_approved")
    paid_at_the_second_gateway(tenant)
    hub.tenant().pay()

    gateways = tenant.admin.read(f"/admin/v1/statistics?tenant_id={tenant.id}")["gateways"]

    counted = {g["gateway_id"]: (g["approved"], g["failed"]) for g in gateways if g["approved"] or g["failed"]}
    assert counted == {"sandbox": (0, 1), "other": (1, 0)}


def test_money_is_listed_under_the_gateway_of_its_own_attempt(tenant):
    intent = paid_at_the_second_gateway(tenant)
    expect(post_event(tenant, intent, "payment.approved", charge="late"))

    eventually(lambda: len(report(tenant, "movements")) == 3, "the surplus to come and go back")

    amount = intent["amount_minor"]
    assert sorted((m["gateway_id"], m["surplus"], m["amount_minor"]) for m in report(tenant, "movements")) == [
        ("other", False, amount),
        ("sandbox", True, -amount),
        ("sandbox", True, amount),
    ]
    expect(refund(tenant, intent, amount_minor=300), 201)
    listed = {each["amount_minor"]: each["gateway_id"] for each in report(tenant, "refunds")}
    assert listed == {300: "other", amount: "sandbox"}


def test_the_timeline_shows_each_attempt_and_who_refunded(tenant):
    intent, another = paid_at_the_second_gateway(tenant), tenant.pay(gateway_id="other")
    path = f"/admin/v1/payment-intents/{intent['id']}"
    tenant.admin.create(f"{path}/refunds", amount_minor=300)
    tenant.admin.create(f"/admin/v1/payment-intents/{another['id']}/refunds")

    detail = tenant.admin.read(path)

    def entries(kind):
        return [entry for entry in detail["timeline"] if entry["type"] == kind]

    first, second = tried = attempts(tenant, intent)
    assert detail["attempts"] == tried
    assert [(entry["attempt_id"], entry["data"]) for entry in entries("attempt")] == [(a["id"], a) for a in tried]
    assert [entry["attempt_id"] for entry in entries("gateway_call")] == [first["id"], second["id"], second["id"]]
    events = {entry["data"]["type"]: entry["attempt_id"] for entry in entries("event")}
    assert (events["payment_intent.created"], events["payment_attempt.failed"]) == (None, first["id"])
    [action] = [entry["data"] for entry in entries("audit_event")]
    assert [action] == tenant.admin.all("/admin/v1/audit-events", target=intent["id"])
    assert action["action"] == "payment_intent.refund" and action["actor_name"]


def test_a_delivery_names_the_payment_that_its_event_is_about(tenant, receiver):
    endpoint = Endpoint(
        tenant, receiver.url, events=["payment_attempt.*", "payment_intent.succeeded", "refund.created"]
    )
    intent = paid_at_the_second_gateway(tenant)
    expect(refund(tenant, intent), 201)
    assert endpoint.send_test()["payment_intent_id"] is None

    assert {each["event_type"]: each["payment_intent_id"] for each in endpoint.wait_for("DELIVERED", 4)} == {
        "payment_attempt.failed": intent["id"],
        "payment_intent.succeeded": intent["id"],
        "refund.created": intent["id"],
        "webhook.test": None,
    }
