"""Each way in which a plugin can misbehave, through the merchant API, while another tenant pays."""

import base64
import json
from urllib.parse import quote

import httpx
import pytest

from harness import eventually, problem
from harness.load import Load
from plugins.merchants import API_KEY, SIGNING_KEY, Gateway, several

SCRUBBED = "{{secret:api_key}}"
MISDEEDS = [
    ("spin+approve", {}, "too much processor time"),
    ("allocate:70000+approve", {}, "too much memory"),
    ("recurse:100000000+approve", {}, "overflowing its stack"),
    ("trap+approve", {}, "crashed"),
    ("log:100000000+approve", {}, "too much to the log"),
    ("clock:100000000+approve", {}, "too many times"),
    ("state", {}, "too large"),
    ("references", {}, "too large"),
    ("amount", {"value": "1000000000000"}, "an amount is over"),
    ("redirect", {"value": "javascript:alert(1)"}, "only to an https URL"),
]


@pytest.fixture(autouse=True)
def neighbour(tenant):
    with Load(tenant.pay, threads=1, pause=0.05) as load:
        load.wait_for_more(1)
        yield tenant
        load.wait_for_more(1)
    assert {intent["status"] for intent in load.results} == {"SUCCEEDED"}


def first_call(shop, intent):
    return shop.calls(payment_intent_id=intent["id"])[0]


def assert_unpaid(shop, intent, status):
    current = shop.reload(intent)
    assert (current["status"], current["amount_captured_minor"], current["redirect"]) == (status, 0, None)
    assert shop.events(type="payment_intent.succeeded") == []


@pytest.mark.parametrize(("script", "params", "reason"), MISDEEDS, ids=[each[0] for each in MISDEEDS])
def test_a_misdeed_before_any_request_leaves_the_intent_open(unruly, script, params, reason):
    intent = unruly.intent()

    refusal = problem(unruly.confirm(intent, payment_token=script, gateway_params=params), 502, "gateway_unavailable")

    assert reason in refusal["detail"]
    assert_unpaid(unruly, intent, "CREATED")
    assert first_call(unruly, intent)["outcome"] == "fault"
    assert unruly.confirm(intent, payment_token="approve").json()["status"] == "SUCCEEDED"


@pytest.mark.parametrize(("script", "params", "reason"), MISDEEDS, ids=[each[0] for each in MISDEEDS])
def test_a_misdeed_after_a_request_is_an_unknown_outcome(unruly, gateway, script, params, reason):
    intent = unruly.run(f"send+{script}", params)

    assert reason in first_call(unruly, intent)["error"]
    eventually(lambda: unruly.calls(payment_intent_id=intent["id"])[-1]["method"] == "fetch_status", "a look-up")
    assert_unpaid(unruly, intent, "PROCESSING")
    assert len(gateway.requests) == 1


def test_a_flood_of_requests_is_cut_off(unruly, gateway):
    intent = unruly.run("send:1000000+approve")

    assert "too many HTTP requests" in first_call(unruly, intent)["error"]
    assert len(gateway.requests) == 20
    assert_unpaid(unruly, intent, "PROCESSING")


def test_a_flood_of_log_lines_does_not_reach_the_hubs_log(hub, unruly):
    line = "x" * 36
    before = hub.logs().count(line)

    unruly.run("log:100000000+approve")

    assert (hub.logs().count(line) - before) * len(line) <= 16 * 1024


def test_other_tenants_are_paid_while_several_calls_spin(hub, unruly):
    # On a busy machine, the spinning calls would run out of wall time before they ran out of processor time.
    with hub.node(roles="api", gateway_timeout="110s") as node:
        unruly.use(node)
        other = hub.tenant()
        other.api = node.merchant(other.secret_key)
        eventually(lambda: other.api.all("/v1/gateways"), "the node to know its account")
        with Load(lambda: unruly.run("spin+approve"), threads=3) as spinners:
            eventually(lambda: len(unruly.api.all("/v1/payment-intents", status="PROCESSING")) >= 2, "spinning calls")
            assert {intent["status"] for intent in several(8, other.pay)} == {"SUCCEEDED"}

    for intent in spinners.results:
        assert "processor time" in intent["last_error"]["message"]


@pytest.mark.parametrize(("ending", "value"), [("amount", "1"), ("amount", "1001"), ("currency", "CLP")])
def test_a_charge_for_another_amount_pays_nothing_and_opens_a_review(hub, unruly, ending, value):
    intent = unruly.run(ending, {"value": value})

    assert intent["status"] == "PROCESSING"
    assert unruly.events(type="payment_intent.succeeded") == []
    [review] = hub.admin.all("/admin/v1/reviews", tenant_id=unruly.id)
    assert (review["payment_intent_id"], review["reason"]) == (intent["id"], "amount_mismatch")


def test_a_result_about_another_tenants_payment_touches_neither(unruly, neighbour):
    theirs = neighbour.reload(neighbour.intent())

    own = unruly.run("payment", {"value": theirs["id"]})

    assert "about another payment" in own["last_error"]["message"]
    assert_unpaid(unruly, own, "CREATED")
    assert neighbour.reload(theirs) == theirs


def test_a_plugin_is_not_believed_that_nothing_was_sent(unruly):
    assert_unpaid(unruly, unruly.run("send+unavailable"), "PROCESSING")


def test_an_undeclared_origin_is_never_called(unruly, gateway):
    with Gateway() as elsewhere:
        intent = unruly.run("send+rejected", {"url": elsewhere.url, "header.Authorization": "<api_key>"})

        assert "not declared" in intent["last_error"]["message"]
        assert_unpaid(unruly, intent, "CREATED")

        gateway.answer = (307, {"Location": elsewhere.url}, b"")
        assert unruly.run("send+approve")["receipt"]["details"]["note_0"].startswith("307")
        assert elsewhere.requests == []


@pytest.mark.parametrize("params", [{"header.X-Note": "<api_key>"}, {"body": "<signing_key>"}])
def test_a_secret_goes_only_where_the_manifest_says(unruly, gateway, params):
    intent = unruly.run("send+rejected", params)

    assert "`secret-uses`" in intent["last_error"]["message"]
    assert gateway.requests == []


def test_a_server_that_echoes_a_secret_does_not_show_it_to_the_plugin(hub, unruly, gateway):
    def echo(request):
        key = request.body
        forms = [request.headers["Authorization"].encode(), base64.b64encode(key), key.hex().encode(), key.upper()]
        return 200, {"X-Echo": quote(key)}, b" ".join(forms)

    gateway.answer = echo

    paid = unruly.run("send+approve", {"header.Authorization": "Bearer <api_key>", "body": "<api_key>"})

    assert gateway.requests[0].body == API_KEY.encode()
    seen = paid["receipt"]["details"]["note_0"]
    assert seen.replace("=", "").startswith(f"200 Bearer {SCRUBBED} {SCRUBBED} {SCRUBBED} {SCRUBBED} [")
    assert f'("x-echo", "{SCRUBBED}")' in seen
    everything = json.dumps([paid, unruly.calls()]) + hub.logs()
    assert API_KEY not in everything and SIGNING_KEY not in everything


def test_a_huge_answer_is_no_answer(unruly, gateway):
    gateway.answer = (200, {}, bytes((1 << 20) + 1))

    intent = unruly.run("send+rejected")

    assert "NoAnswer" in first_call(unruly, intent)["error"]
    assert_unpaid(unruly, intent, "PROCESSING")


def test_a_plugin_is_contained_on_webhooks_and_settings_too(hub, unruly, gateway):
    def post(url, script):
        return httpx.post(url, content=script, trust_env=False, timeout=hub.admin.timeout)

    for url in (unruly.account["webhook_url"], f"{hub.api_url}/v1/gateways/unruly/webhooks"):
        assert "too much memory" in problem(post(url, "allocate:70000"), 503)["detail"]
    assert "no network" in problem(post(unruly.account["webhook_url"], "send"), 400)["detail"]
    assert "its stack" in problem(unruly.change(settings={"on_capabilities": "recurse:x"}), 422)["detail"]
    assert "no network" in problem(unruly.change(settings={"on_capabilities": "send"}), 400)["detail"]
    assert gateway.requests == []
