import httpx
import pytest

from harness import eventually, expect, problem

from .sandbox import act, at_once, event_types, post_event, transactions


def inbound(tenant):
    return tenant.admin.all("/admin/v1/inbound-webhooks", tenant_id=tenant.id)


def test_copies_of_an_event_are_stored_and_applied_once(tenant):
    intent = tenant.pay(None)
    answers = at_once(6, lambda: post_event(tenant, intent, "payment.approved", id="e1"))
    assert sorted(expect(answer, 200)["status"] for answer in answers) == ["duplicate"] * 5 + ["processed"]
    assert event_types(tenant).count("succeeded") == 1
    [stored] = inbound(tenant)
    assert (stored["deliveries"], stored["payment_intent_id"], stored["retry_count"]) == (6, intent["id"], 0)
    assert stored["processed_at"] and stored["error"] is None


def test_a_bad_signature_changes_nothing_and_the_operator_sees_it(tenant):
    intent = tenant.pay(None)
    problem(post_event(tenant, intent, "payment.approved", secret="wrong"), 400, "invalid_signature")
    assert tenant.reload(intent)["version"] == intent["version"]
    assert [event["status"] for event in inbound(tenant)] == ["refused"]


def test_an_account_cannot_touch_or_shadow_the_payments_of_another(hub, tenant):
    intent = tenant.pay(None)
    assert expect(post_event(hub.tenant(), intent, "payment.approved", id="e1"), 200)["status"] == "unhandled"
    assert tenant.reload(intent)["status"] == "REQUIRES_ACTION"
    assert expect(post_event(tenant, intent, "payment.approved", id="e1"), 200)["status"] == "processed"


def test_an_event_with_no_account_in_its_url_is_matched_by_its_payment(hub, tenant):
    intent, url = tenant.pay(None), f"{hub.api_url}/v1/gateways/sandbox/webhooks"
    problem(post_event(tenant, intent, "payment.approved", secret="wrong", url=url), 400, "invalid_signature")
    assert expect(post_event(tenant, intent, "payment.approved", url=url), 200)["status"] == "processed"
    assert tenant.reload(intent)["status"] == "SUCCEEDED"
    problem(post_event(tenant, intent, "payment.approved", url=url.replace("sandbox", "nowhere")), 404)


def test_an_event_over_the_limit_is_refused(tenant):
    problem(httpx.post(tenant.sandbox["webhook_url"], content=b" " * (2**20 + 1), trust_env=False), 413)


@pytest.mark.parametrize(("policy", "kinds"), [("refund", ["PAYMENT", "REFUND"]), ("keep", ["PAYMENT"])])
def test_money_that_comes_after_a_cancel_is_surplus(hub, policy, kinds):
    tenant = hub.tenant(surplus_policy=policy)
    intent = tenant.pay(None)
    expect(act(tenant, intent, "cancel"), 200)
    expect(post_event(tenant, intent, "payment.approved", charge="late"), 200)

    def surplus():
        return [t["type"] for t in transactions(tenant, intent) if t["surplus"] and t["status"] == "APPROVED"]

    eventually(lambda: surplus() == kinds)
    assert [refund["origin"] for refund in tenant.api.all("/v1/refunds")] == ["surplus"] * (len(kinds) - 1)
    current = tenant.reload(intent)
    assert (current["status"], current["amount_captured_minor"], current["amount_refunded_minor"]) == ("CANCELED", 0, 0)
    assert event_types(tenant).count("surplus_payment") == 1


def test_a_charge_of_another_amount_waits_for_a_person(tenant):
    intent = tenant.pay(None)
    expect(post_event(tenant, intent, "payment.approved", amount_minor=999), 200)
    assert tenant.reload(intent)["status"] == "PROCESSING"
    [review] = tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id)
    assert review["reason"] == "amount_mismatch"

    tenant.admin.create(f"/admin/v1/reviews/{review['id']}/resolve", outcome="failed", amount_minor=999)
    assert tenant.reload(intent)["status"] == "FAILED"
    eventually(
        lambda: [(r["amount_minor"], r["status"]) for r in tenant.api.all("/v1/refunds")] == [(999, "SUCCEEDED")]
    )
