import pytest

from harness import eventually, expect, problem
from harness.database import uuid_of
from harness.shop import RETURN_URL

from .sandbox import INTENTS, act, choose, come_back, event_types, transactions


def test_an_approved_token_pays(tenant):
    order = {"reference": "o-1", "customer_ref": "c-1", "email": "a@example.com", "metadata": {"k": "v"}}
    created = tenant.intent(amount_minor=15990, currency="clp", **order)
    assert (created["status"], created["currency"], created["gateway_id"]) == ("CREATED", "CLP", None)
    assert created["client_secret"].startswith(f"{created['id']}_secret_")
    link = f"/checkout/session?id={created['id']}#client_secret={created['client_secret']}"
    assert created["checkout_url"].endswith(link)

    paid = expect(act(tenant, created, "confirm", payment_token="tok_approved"), 200)
    assert {name: paid[name] for name in order} == order
    assert (paid["status"], paid["gateway_id"], paid["plugin"]["id"]) == ("SUCCEEDED", "sandbox", "sandbox")
    assert paid["amount_captured_minor"] == paid["amount_refundable_minor"] == 15990
    assert paid["card"]["last4"] and paid["receipt"]["authorization_code"] and paid["gateway_reference"]
    assert "client_secret" not in paid and paid["checkout_url"] == created["checkout_url"]
    assert tenant.reload(paid) == paid

    [charge] = transactions(tenant, paid)
    assert (charge["type"], charge["status"], charge["surplus"]) == ("PAYMENT", "APPROVED", False)
    assert tenant.api.read(f"/v1/transactions/{charge['id']}") == charge
    objects = [event["data"]["object"] for event in tenant.events()]
    assert [(o["status"], o["version"]) for o in objects] == [("CREATED", 1), ("PROCESSING", 2), ("SUCCEEDED", 3)]
    assert objects[-1] == {name: value for name, value in paid.items() if name != "checkout_url"}


@pytest.mark.parametrize("code", ["declined", "insufficient_funds"])
def test_a_decline_is_final(tenant, code):
    failed = tenant.pay(f"tok_{code}")
    assert (failed["status"], failed["failure"]["code"], failed["amount_captured_minor"]) == ("FAILED", code, 0)
    again = expect(act(tenant, failed, "confirm", payment_token="tok_approved"), 200)
    assert (again["status"], again["version"]) == ("FAILED", failed["version"])
    assert [t["status"] for t in transactions(tenant, failed)] == ["REJECTED"]


@pytest.mark.parametrize("token", ["tok_unknown", "tok_pending"])
def test_the_reconciler_settles_what_the_gateway_left_open(tenant, token):
    intent = tenant.pay(token)
    assert intent["status"] == "PROCESSING"
    tenant.wait_for(intent, "SUCCEEDED")
    assert [t["status"] for t in transactions(tenant, intent)] == ["APPROVED"]
    assert event_types(tenant) == ["created", "processing", "succeeded"]


@pytest.mark.parametrize(
    ("token", "status", "code"),
    [("tok_unavailable", 502, "gateway_unavailable"), ("tok_unheard_of", 422, "gateway_rejected")],
)
def test_an_intent_is_open_again_when_the_gateway_did_nothing(tenant, token, status, code):
    tenant.add_gateway("sandbox", gateway_id="other")
    intent = tenant.intent()
    problem(act(tenant, intent, "confirm", key="k", gateway_id="sandbox", payment_token=token), status, code)
    reopened = tenant.reload(intent)
    assert (reopened["status"], reopened["gateway_id"], reopened["last_error"]["code"]) == ("CREATED", None, code)
    paid = expect(act(tenant, intent, "confirm", key="k", gateway_id="other", payment_token="tok_approved"), 200)
    assert (paid["status"], paid["gateway_id"], paid["last_error"]) == ("SUCCEEDED", "other", None)
    assert tenant.pay(token)["last_error"]["code"] == code


@pytest.mark.parametrize(
    ("result", "status"), [("approved", "SUCCEEDED"), ("declined", "FAILED"), ("aborted", "CANCELED")]
)
def test_confirm_serves_both_halves_of_a_redirect(tenant, result, status):
    intent = tenant.pay(None, return_url=f"{RETURN_URL}?cart=7")
    assert intent["status"] == "REQUIRES_ACTION"
    assert choose(intent, result).headers["location"].startswith(f"{RETURN_URL}?cart=7&payment_intent={intent['id']}")
    assert expect(act(tenant, intent, "confirm"), 200)["version"] == intent["version"]
    problem(act(tenant, intent, "confirm", payment_token="tok_approved"), 409, "invalid_state")

    settled = come_back(tenant, intent, result)
    assert (settled["status"], settled["redirect"], settled["redirect_url"]) == (status, None, None)
    assert event_types(tenant)[-3:] == ["requires_action", "processing", status.lower()]


def test_query_parameters_win_over_the_body(tenant):
    intent = tenant.pay("tok_redirect", return_url=RETURN_URL)
    body = {"gateway_params": {"result": "declined"}}
    assert expect(tenant.api.post(f"{INTENTS}/{intent['id']}/confirm?result=approved", body))["status"] == "SUCCEEDED"


def test_the_gateway_is_chosen_once(tenant):
    tenant.add_gateway("sandbox", gateway_id="other")
    intent = tenant.intent()
    assert "sandbox, other" in problem(act(tenant, intent, "confirm"), 400, "gateway_required")["detail"]
    problem(act(tenant, intent, "confirm", gateway_id="nowhere"), 400)
    expect(act(tenant, intent, "confirm", gateway_id="other"), 200)
    problem(act(tenant, intent, "confirm", gateway_id="sandbox"), 409, "gateway_locked")
    problem(act(tenant, tenant.intent(gateway_id="other"), "confirm", gateway_id="sandbox"), 409, "gateway_locked")


def test_a_hold_is_captured_once_for_at_most_its_amount(tenant):
    held = tenant.pay(capture_method="manual")
    assert (held["status"], held["amount_captured_minor"]) == ("REQUIRES_CAPTURE", 0)
    problem(act(tenant, held, "capture", amount_minor=1001), 400)
    captured = expect(act(tenant, held, "capture", amount_minor=600), 200)
    assert (captured["status"], captured["amount_minor"]) == ("SUCCEEDED", 1000)
    assert captured["amount_captured_minor"] == captured["amount_refundable_minor"] == 600
    problem(act(tenant, held, "capture"), 409, "invalid_state")
    problem(act(tenant, held, "cancel"), 409, "invalid_state")
    assert [step["status"] for step in transactions(tenant, held)[0]["events"]] == ["AUTHORIZED", "APPROVED"]


def test_cancel_ends_an_intent_at_any_open_stage(tenant):
    held = tenant.pay(capture_method="manual")
    for intent in (tenant.intent(), tenant.pay(None), held):
        for _ in range(2):
            assert expect(act(tenant, intent, "cancel"), 200)["status"] == "CANCELED"
        problem(act(tenant, intent, "capture"), 409, "invalid_state")
    assert [t["status"] for t in transactions(tenant, held)] == ["VOIDED"]
    assert event_types(tenant).count("canceled") == 3


def test_only_an_intent_that_waits_for_its_buyer_expires(tenant):
    held, redirected, untouched = tenant.pay(capture_method="manual"), tenant.pay(None), tenant.intent(expires_in=1)
    mine = "UPDATE apipay.payment_intents SET expires_at = now(), due_at = now() WHERE id = ANY(%s)"
    tenant.hub.sql(mine, [uuid_of(held["id"]), uuid_of(redirected["id"])])
    tenant.wait_for(redirected, "EXPIRED")
    tenant.wait_for(untouched, "EXPIRED")
    assert expect(act(tenant, untouched, "confirm", payment_token="tok_approved"), 200)["status"] == "EXPIRED"
    assert expect(act(tenant, held, "capture"), 200)["status"] == "SUCCEEDED"

    def calls():
        timeline = tenant.admin.read(f"/admin/v1/payment-intents/{redirected['id']}")["timeline"]
        return [entry["data"]["method"] for entry in timeline if entry["type"] == "gateway_call"]

    eventually(lambda: calls() == ["create_payment", "fetch_status", "cancel"])


def test_a_browser_can_read_and_confirm_only_its_own_intent(tenant):
    intent, other = tenant.intent(metadata={"cost": "3"}), tenant.intent()
    browser = tenant.browser(intent)
    shown = browser.read(f"{INTENTS}/{intent['id']}")
    assert "metadata" not in shown
    assert [method["gateway_id"] for method in shown["checkout"]["payment_methods"]] == ["sandbox"]
    problem(browser.get(f"{INTENTS}/{other['id']}"), 404)
    problem(browser.post(f"{INTENTS}/{other['id']}/confirm"), 404)
    problem(browser.post(f"{INTENTS}/{intent['id']}/cancel"), 403)
    paid = browser.create(f"{INTENTS}/{intent['id']}/confirm", payment_token="tok_approved")
    assert paid["status"] == "SUCCEEDED" and "metadata" not in paid


def test_a_suspended_tenant_begins_nothing_and_settles_the_rest(tenant):
    under_way, waiting = tenant.pay(None, return_url=RETURN_URL), tenant.intent()
    tenant.admin.update(tenant.path, status="suspended")
    problem(tenant.api.post(INTENTS, {"amount_minor": 1, "currency": "USD"}), 403, "tenant_suspended")
    problem(act(tenant, waiting, "confirm"), 403, "tenant_suspended")
    assert come_back(tenant, under_way, "approved")["status"] == "SUCCEEDED"


def test_lists_filter_and_page(tenant):
    paid = [tenant.pay(customer_ref="ana", reference=f"o-{n}") for n in range(3)]
    waiting = tenant.intent(customer_ref="ana")

    def ids(**filters):
        return [intent["id"] for intent in tenant.api.all(INTENTS, **filters)]

    newest_first = [intent["id"] for intent in reversed(paid)]
    assert ids(status="succeeded") == ids(gateway_id="sandbox") == newest_first
    assert ids(customer_ref="ana") == [waiting["id"], *newest_first]
    assert ids(reference="o-1") == ids(gateway_reference=paid[1]["gateway_reference"]) == [paid[1]["id"]]
    first = tenant.api.read(INTENTS, limit=3)
    assert [i["id"] for i in tenant.api.read(INTENTS, cursor=first["next_cursor"])["data"]] == [paid[0]["id"]]
    problem(tenant.api.get(INTENTS, params={"status": "paid"}), 400)


def test_a_final_status_cannot_be_changed_even_in_the_database(tenant):
    paid = tenant.pay()
    with pytest.raises(Exception, match="which is final"):
        change = "UPDATE apipay.payment_intents SET status = 'FAILED' WHERE id = %s"
        tenant.hub.sql(change, uuid_of(paid["id"]))
