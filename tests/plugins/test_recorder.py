import json

from harness import expect, problem
from plugins.merchants import DECLINES, NEW, OLD, RENAMES_A_FIELD, SESSION, TRAPS, json_answer, release
from plugins.terminal import Terminal

CALLS = "/admin/v1/gateway-calls"
CARD = "4111111111111111"


def replay(shop, version, **fields):
    path = f"/admin/v1/plugins/acme/versions/{release(shop.hub, version)}/replay"
    return shop.admin.create(path, tenant_id=shop.id, **fields)


def differences(call):
    return {each["path"]: (each["recorded"], each["replayed"]) for each in call["differences"]}


def test_a_call_is_recorded_whole_but_for_what_is_secret(shop, gateway):
    gateway.answer = json_answer({"session": SESSION, "card": CARD})
    paid = shop.pay("tok_remote")

    [call] = shop.calls()

    assert (call["method"], call["outcome"], call["payment_intent_id"]) == ("create_payment", "approved", paid["id"])
    assert call["plugin"] == {"id": "acme", "version": OLD}
    login, payment = call["body"]["exchanges"]
    assert ["authorization", "Bearer {{secret:api_key}}"] in login["request"]["headers"]
    assert json.loads(payment["request"]["body"]) == {"amount": 1000, "session": "[REDACTED]"}
    assert payment["outcome"]["answered"]["status"] == 200
    assert not any(hidden in json.dumps(call) for hidden in (SESSION, CARD, "private-state"))
    assert shop.admin.read(f"{CALLS}/{call['id']}") == call


def test_a_tenant_sees_its_own_calls_without_their_bodies(shop, tenant):
    shop.pay()
    tenant.pay("tok_declined")
    [call] = shop.calls()

    assert shop.admin_as("TENANT_ADMIN").all(CALLS) == [call | {"body": None}]
    problem(tenant.admin_as("TENANT_ADMIN").get(f"{CALLS}/{call['id']}"), 404)
    unused = release(shop.hub, NEW)
    assert shop.calls(outcome="declined") == shop.calls(version=unused) == shop.calls(plugin="sandbox") == []
    assert len(shop.admin.all(CALLS, account_id=tenant.sandbox["id"], outcome="declined")) == 1


def test_a_crash_is_recorded_with_the_plugins_last_words(shop):
    expect(shop.swap(TRAPS), 200)
    shop.pay()

    [call] = shop.calls(outcome="fault")

    assert "as the spec asks" in call["body"]["logs"][-1]["message"]


def test_a_log_hides_the_declared_fields_by_value_and_by_name(unruly, gateway):
    said = f'got {SESSION}, in-a-form, from-a-merchant; cvv 123 session="never seen" but order 1234 stays'
    params = {"text": said, "body": "a=1&card[session]=in-a-form", "session": "from-a-merchant"}

    unruly.run("send+say+approve", params)

    [call] = unruly.calls()
    [line] = call["body"]["logs"]
    assert line["message"].startswith('got [REDACTED], [REDACTED], [REDACTED]; cvv [REDACTED] session="[REDACTED]" ')
    assert line["message"].endswith("but order 1234 stays")


def test_an_author_is_led_from_the_hubs_log_to_the_cause(hub, unruly, gateway):
    terminal = Terminal(hub)
    crashed = unruly.run("send+say+trap")
    denied = unruly.run("send+unavailable", {"url": "https://gateway.test:8443/"})

    for intent, cause, detail in [(crashed, "crashed", "error: last words"), (denied, "not declared", "denied=")]:
        call = terminal.json("plugin", "calls", intent["id"])[-1]
        assert call["id"] in terminal.run("plugin", "calls", "unruly", "--outcome", call["outcome"]).stdout
        [logged] = [line for line in hub.logs().splitlines() if call["id"] in line and "a plugin failed" in line]
        shown = terminal.run("plugin", "calls", call["id"]).stdout
        assert cause in logged and detail in shown and gateway.origin in shown


def test_replay_shows_each_difference_and_calls_no_gateway(shop, gateway):
    shop.pay("tok_remote")
    shop.pay("tok_remote", amount_minor=2500)
    shop.redirect()
    calls, requests = shop.calls(), len(gateway.requests)

    same, renamed, declined = (replay(shop, version) for version in (OLD, RENAMES_A_FIELD, DECLINES))

    assert (same["replayed"], same["identical"], same["calls"]) == (3, 3, [])
    assert (renamed["identical"], renamed["different"]) == (1, 2)
    assert [call["id"] for call in renamed["calls"]] == [calls[1]["id"], calls[0]["id"]]
    # Only the first payment had to log in.
    assert differences(renamed["calls"][0])["request 1 /body/amount"] == ("2500", "(none)")
    assert differences(renamed["calls"][1])["request 2 /body/total"] == ("(none)", "1000")
    assert differences(declined["calls"][0])["result /observation/charges/0/status"] == ("captured", "rejected")
    changes = [each for each in declined["changes"] if each["path"] == "result /observation/charges/0/status"]
    assert [(each["calls"], each["call_id"], each["replayed"]) for each in changes] == [(2, calls[1]["id"], "rejected")]
    assert (replay(shop, OLD, limit=2)["replayed"], replay(shop, OLD, **{"from": DECLINES})["replayed"]) == (2, 0)
    assert (shop.calls(), len(gateway.requests)) == (calls, requests)


def test_the_replay_command_fails_unless_it_compared_calls_and_found_them_alike(hub, shop):
    terminal = Terminal(hub)
    command = ("plugin", "replay", "--tenant", shop.id)
    assert "nothing was compared" in terminal.error(*command, f"acme@{OLD}")
    assert "ID@VERSION" in terminal.error(*command, "acme")
    shop.pay("tok_remote")

    assert "1 replayed: 1 identical" in terminal.run(*command, f"acme@{OLD}").stdout
    changed = terminal.run(*command, f"acme@{release(hub, RENAMES_A_FIELD)}", check=False)
    assert changed.returncode == 1
    assert "request 2 /body/amount\n    - 1000\n    + (none)" in changed.stdout
