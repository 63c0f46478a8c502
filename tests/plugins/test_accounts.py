import json

import pytest

from harness import expect, problem
from harness.database import uuid_of
from harness.tenant import SANDBOX_WEBHOOK_SECRET
from payments.sandbox import post_event
from plugins.merchants import (
    ADDS_AN_ORIGIN,
    API_KEY,
    DECLINES,
    KEY_IN_BODY,
    NEEDS_A_TERMINAL_KEY,
    OLD,
    SESSION,
    TRAPS_IN_CAPABILITIES,
    AcmeShop,
    Gateway,
    faults,
    json_answer,
    ran_on,
    release,
)

SETTINGS = {"merchant": "1002", "api_key": API_KEY}


def add(shop, admin=None, **fields):
    """Asks for a second account, at the same stand-in."""
    origin = shop.account["endpoint_override"]
    body = {"plugin": "acme", "version": OLD, "gateway_id": "second", "settings": SETTINGS, "endpoint_override": origin}
    return (admin or shop.admin).post(f"{shop.path}/gateways", body | fields)


def test_settings_are_taken_as_they_were_meant_and_merged(shop, gateway):
    pasted = {"merchant": 1002, "region": " SOUTH", "api_key": "\ufeff pasted-key\r\n"}

    account = expect(add(shop, settings=pasted), 201)

    assert (account["settings"], account["secrets_set"]) == ({"merchant": "1002", "region": "south"}, ["api_key"])
    assert account["webhook_url"].endswith(f"/v1/gateways/second/webhooks/{account['id']}")
    changed = shop.admin.update(f"{shop.path}/gateways/{account['id']}", settings={"region": None})
    assert changed["settings"] == {"merchant": "1002", "region": "north"}
    ran_on(shop.pay("tok_remote", gateway_id="second"))
    assert {request.headers["Authorization"] for request in gateway.requests} == {"Bearer pasted-key"}
    listed = [(each["gateway_id"], each["currencies"]) for each in shop.api.all("/v1/gateways")]
    assert listed == [("second", ["USD"]), ("acme", ["USD"])]


def test_each_bad_field_is_named(shop):
    for fields, field, message in [
        ({"plugin": "nobody"}, "plugin", "published plugin"),
        ({"version": "9.9.9"}, "version", "not a published version"),
        ({"gateway_id": "a/b"}, "gateway_id", "lower-case"),
        ({"endpoint_override": "not a URL"}, "endpoint_override", ""),
        ({"settings": SETTINGS | {"colour": "red"}}, "settings.colour", "merchant, region, api_key"),
        ({"settings": SETTINGS | {"region": "east"}}, "settings.region", "one of north, south"),
        ({"settings": SETTINGS | {"merchant": "12x"}}, "settings.merchant", "must be digits"),
        ({"settings": SETTINGS | {"merchant": ["1"]}}, "settings.merchant", "must be a string"),
        ({"settings": SETTINGS | {"api_key": "two\nlines"}}, "settings.api_key", "one line"),
        ({"settings": SETTINGS | {"api_key": "k" * 8193}}, "settings.api_key", "192"),
        ({"plugin": "sandbox", "version": None, "settings": {}, "livemode": True}, "livemode", "test mode only"),
    ]:
        assert message in faults(problem(add(shop, **fields), 400))[field]
    assert faults(problem(add(shop, settings={}), 400)).keys() == {"settings.merchant", "settings.api_key"}
    problem(add(shop, gateway_id="acme"), 409, "gateway_id_taken")
    assert len(shop.admin.all(f"{shop.path}/gateways")) == 1
    expect(add(shop, gateway_id="acme", livemode=True), 201)


def test_all_bad_fields_are_named_at_once(shop):
    settings = {"colour": "red", "region": "east", "merchant": "12x", "api_key": "two\nlines"}
    before = shop.shown()

    added = problem(add(shop, gateway_id="a/b", endpoint_override="not a URL", settings=settings), 400)
    changed = problem(shop.change(settings=settings), 400)

    named = [f"settings.{name}" for name in settings]
    assert sorted(each["field"] for each in added["errors"]) == sorted([*named, "gateway_id", "endpoint_override"])
    assert sorted(each["field"] for each in changed["errors"]) == sorted(named)
    assert "one line" in faults(added)["settings.api_key"]
    assert shop.shown() == before


def test_a_version_is_tried_and_adopted_together_with_the_setting_that_it_adds(hub, shop):
    begun = shop.redirect()
    new = {"version": release(hub, NEEDS_A_TERMINAL_KEY), "settings": {"terminal_key": "terminal-1"}}
    assert faults(problem(shop.swap(NEEDS_A_TERMINAL_KEY), 400)) == {"settings.terminal_key": "is required"}

    tried = shop.verify(**new)
    assert (tried["ok"], tried["saved"], shop.shown()["version"]) == (True, False, OLD)
    adopted = expect(shop.change(**new), 200)

    assert (adopted["secrets_set"], adopted["settings"]["merchant"]) == (["api_key", "terminal_key"], "1001")
    assert (ran_on(shop.pay("tok_remote")), ran_on(shop.come_back(begun))) == (NEEDS_A_TERMINAL_KEY, OLD)


def test_a_version_that_crashes_on_the_settings_is_refused(shop):
    refusal = problem(shop.swap(TRAPS_IN_CAPABILITIES), 422, "plugin_failed")

    assert "as the spec asks" in refusal["detail"]
    assert ran_on(shop.pay()) == OLD


def test_no_secret_is_shown_stored_or_logged_in_clear(hub, shop):
    expect(shop.change(settings={"api_key": API_KEY}), 200)
    ran_on(shop.pay("tok_remote"))
    events = shop.admin.all("/admin/v1/audit-events", target=shop.account["id"])
    shown = json.dumps([shop.account, shop.shown(), events, shop.calls()])
    columns = {"gateway_accounts": "id", "gateway_cache": "account_id", "gateway_calls": "account_id"}
    account = uuid_of(shop.account["id"])
    stored = [hub.sql(f"SELECT * FROM apipay.{table} WHERE {key} = %s", account) for table, key in columns.items()]

    assert events[0]["details"]["settings_entered"] == ["api_key"]
    assert all(stored)
    for secret in (API_KEY, SESSION):
        assert secret not in shown + repr(stored) + hub.logs()


def test_a_tenants_admins_keep_to_their_own_accounts_and_the_declared_origins(hub, shop, gateway):
    admin, analyst = shop.admin_as("TENANT_ADMIN"), shop.admin_as("TENANT_ANALYST")
    stranger = AcmeShop(hub, gateway)

    assert admin.update(shop.account_path, settings={"region": "south"}) == analyst.read(shop.account_path)
    problem(analyst.patch(shop.account_path, {"enabled": False}), 403)
    problem(analyst.post(f"{shop.account_path}/verify"), 403)
    problem(add(shop, admin), 403)
    problem(admin.patch(shop.account_path, {"endpoint_override": None, "settings": SETTINGS}), 403)
    problem(admin.patch(stranger.account_path, {"enabled": False}), 404)
    problem(admin.get(f"{shop.path}/gateways/{stranger.account['id']}"), 404)
    assert [account["id"] for account in admin.all("/admin/v1/gateway-accounts")] == [shop.account["id"]]


@pytest.mark.parametrize(("version", "added"), [(ADDS_AN_ORIGIN, "https://second.test"), (KEY_IN_BODY, "body")])
def test_a_version_that_widens_a_secret_needs_it_entered_again(shop, version, added):
    refusal = problem(shop.swap(version), 400)

    assert faults(refusal)["settings.api_key"].endswith(f"adds to its permissions: {added}")
    assert ran_on(shop.pay()) == OLD
    expect(shop.swap(version, settings={"api_key": API_KEY}), 200)
    assert ran_on(shop.pay("tok_remote")) == version
    expect(shop.swap(OLD), 200)


def test_a_secret_or_a_session_never_follows_to_a_new_endpoint(shop):
    ran_on(shop.pay("tok_remote"))
    with Gateway() as elsewhere:
        assert "settings.api_key" in faults(problem(shop.change(endpoint_override=elsewhere.origin), 400))
        elsewhere.answer = json_answer({"session": "another"})

        expect(shop.change(endpoint_override=elsewhere.origin, settings={"api_key": "key-for-elsewhere"}), 200)
        ran_on(shop.pay("tok_remote"))

        assert elsewhere.paths() == ["/login", "/login", "/pay"]
        assert {request.headers["Authorization"] for request in elsewhere.requests} == {"Bearer key-for-elsewhere"}
        assert elsewhere.requests[2].json["session"] == "another"


def test_trying_another_endpoint_sends_it_only_what_was_typed(shop):
    before, verify = shop.shown(), f"{shop.account_path}/verify"
    with Gateway() as elsewhere:
        moved = {"endpoint_override": elsewhere.origin}
        typed = moved | {"settings": {"api_key": "key-for-elsewhere"}}

        assert "entered again" in faults(problem(shop.admin.post(verify, moved), 400))["settings.api_key"]
        problem(shop.admin_as("TENANT_ADMIN").post(verify, typed), 403)
        assert elsewhere.requests == []
        tried = shop.verify(**typed)

        assert [request.headers["Authorization"] for request in elsewhere.requests] == ["Bearer key-for-elsewhere"]
    assert (tried["ok"], tried["saved"], shop.shown()) == (True, False, before)


def test_a_new_endpoint_drops_a_secret_that_only_another_version_has(shop):
    expect(shop.swap(NEEDS_A_TERMINAL_KEY, settings={"terminal_key": "terminal-1"}), 200)
    expect(shop.swap(OLD), 200)
    with Gateway() as elsewhere:
        expect(shop.change(endpoint_override=elsewhere.origin, settings={"api_key": API_KEY}), 200)

        assert faults(problem(shop.swap(NEEDS_A_TERMINAL_KEY), 400)) == {"settings.terminal_key": "is required"}


def test_the_cache_belongs_to_one_account(shop, gateway):
    expect(add(shop), 201)
    gateway.requests.clear()

    for gateway_id in ("acme", "acme", "second", "second"):
        ran_on(shop.pay("tok_remote", gateway_id=gateway_id))

    assert gateway.paths() == ["/login", "/pay", "/pay"] * 2


def test_the_setting_that_names_the_account_is_fixed_once_used(shop):
    expect(shop.change(settings={"merchant": "2002"}), 200)
    shop.pay()

    problem(shop.change(settings={"merchant": "3003"}), 409, "setting_locked")
    expect(shop.change(settings={"merchant": "2002", "api_key": "rotated-key"}), 200)


def test_an_account_is_used_by_an_earlier_attempt_but_not_by_one_that_never_reached_it(hub, gateway):
    shop = AcmeShop(hub, gateway, DECLINES)
    expect(add(shop), 201)
    untouched = expect(add(shop, gateway_id="third"), 201)
    intent = shop.intent(max_attempts=3)

    gateway.answer = json_answer({}, 429)
    problem(shop.confirm(intent, gateway_id="third", payment_token="tok_remote"), 502)
    gateway.answer = json_answer({"session": SESSION})
    assert expect(shop.confirm(intent, gateway_id="acme", payment_token="tok_1"), 200)["status"] == "CREATED"
    assert ran_on(expect(shop.confirm(intent, gateway_id="second", payment_token="tok_2"), 200)) == OLD

    problem(shop.change(settings={"merchant": "3003"}), 409, "setting_locked")
    shop.admin.update(f"{shop.path}/gateways/{untouched['id']}", settings={"merchant": "3003"})
    attempts = shop.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]
    assert [call["attempt_id"] for call in shop.calls(payment_intent_id=intent["id"])] == [
        attempt["id"] for attempt in attempts
    ]


def test_disabling_stops_only_new_payments(shop):
    begun = shop.redirect()

    expect(shop.change(enabled=False), 200)

    refusal = problem(shop.confirm(shop.intent(), gateway_id="acme", payment_token="tok_approved"), 400)
    assert "disabled" in refusal["detail"]
    ran_on(shop.come_back(begun))
    assert shop.api.create("/v1/refunds", payment_intent_id=begun["id"])["status"] == "SUCCEEDED"


def test_verify_says_what_the_gateway_makes_of_the_credentials(shop, gateway):
    accepts = gateway.answer
    for status, code in [(401, "rejected"), (503, "unknown")]:
        gateway.answer = status
        check = shop.verify()
        assert (check["ok"], check["error"]["code"]) == (False, code)
        assert str(status) in check["error"]["message"]
    gateway.answer = accepts

    assert shop.verify() == {"object": "credential_check", "ok": True, "status": "ok", "saved": True, "error": None}
    assert gateway.requests[-1].headers["Authorization"] == f"Bearer {API_KEY}"


def test_a_replaced_webhook_secret_verifies_until_it_is_removed(tenant):
    path = f"{tenant.path}/gateways/{tenant.sandbox['id']}"
    paid = tenant.pay()

    def accepted():
        secrets = (SANDBOX_WEBHOOK_SECRET, "the-new-secret", "a-strangers-secret")
        return [post_event(tenant, paid, "ping", secret).is_success for secret in secrets]

    tenant.admin.update(path, settings={"webhook_secret": "the-new-secret"})
    assert accepted() == [True, True, False]
    tenant.admin.update(path, settings={"webhook_secret": None})
    tenant.admin.update(path, settings={"webhook_secret": "the-new-secret"})
    assert accepted() == [False, True, False]
