import json
import subprocess
import uuid

import pytest

from harness import BINARY, Process, apipay, eventually, free_port, problem
from harness.plugins import new_plugin_id
from plugins.merchants import API_KEY, NEW, OLD, AbleShop, AcmeShop, ran_on, release
from plugins.terminal import Terminal, failure


@pytest.fixture
def terminal(hub, tenant):
    return Terminal(hub, tenant=tenant.id)


def test_tenant(terminal):
    name = f"Librería {uuid.uuid4().hex[:8]}"

    created = terminal.json("tenant", "create", name)

    assert terminal.json("tenant", "show", name) == created
    header, *rows = terminal.run("tenant", "list").stdout.splitlines()
    assert header.split()[:3] == ["ID", "NAME", "STATUS"]
    assert rows[0].startswith(created["id"]) and name in rows[0]
    changed = terminal.json("tenant", "update", created["id"], "--status", "suspended")
    assert (changed["name"], changed["status"]) == (name, "suspended")
    assert "apipay tenant list" in terminal.error("tenant", "show", "Nobody")
    assert terminal.run("tenant", "update", name, check=False).returncode == 2


def test_key(hub, terminal):
    created = terminal.json("key", "create")
    merchant = hub.merchant(created["key"])

    assert merchant.all("/v1/gateways")
    assert "pk_live_" in terminal.run("key", "create", "--type", "publishable", "--live").stdout
    listing = terminal.run("key", "list").stdout
    assert created["id"] in listing and created["key"] not in listing
    assert terminal.json("key", "revoke", created["id"])["revoked_at"]
    eventually(lambda: problem(merchant.get("/v1/gateways"), 401))


def test_gateway(hub, terminal, tenant, gateway):
    add = ("gateway", "add", "acme", "--version", release(hub, OLD), "--endpoint-override", gateway.origin)
    assert "settings.api_key" in terminal.error(*add, "--set", "merchant=1001")

    account = terminal.json(*add, "--set", "merchant=1001", "--set-file", "api_key=-", input=f"{API_KEY}\n")

    shown = terminal.run("gateway", "show", "acme").stdout
    assert account["webhook_url"] in shown and API_KEY not in shown
    assert [each["gateway_id"] for each in terminal.json("gateway", "list")] == ["acme", "sandbox"]
    assert "no live account" in terminal.error("gateway", "show", "acme", "--live")
    accepts, gateway.answer = gateway.answer, 401
    assert "401" in terminal.error("gateway", "verify", "acme")
    gateway.answer = accepts
    assert terminal.json("gateway", "verify", account["id"])["ok"]
    assert gateway.requests[-1].headers["Authorization"] == f"Bearer {API_KEY}"
    terminal.run("gateway", "update", "acme", "--version", release(hub, NEW))
    assert [terminal.json("gateway", verb, "acme")["enabled"] for verb in ("disable", "enable")] == [False, True]
    assert ran_on(tenant.pay(gateway_id="acme")) == NEW


def test_a_setting_from_a_file_that_is_not_text_is_refused_with_the_way_to_convert_it(terminal, tmp_path):
    (tmp_path / "bank.p12").write_bytes(b"\x30\x82\x0a\xff")

    said = terminal.error("gateway", "update", "sandbox", "--set-file", f"certificate={tmp_path / 'bank.p12'}")

    assert "`certificate` is not UTF-8" in said and "openssl pkcs12" in said


def test_register_webhook_puts_out_another_systems_url_only_when_asked(hub, gateway):
    gateway.answer = lambda request: 200 if request.json["replace"] else (409, {}, b"https://erp.example/events")
    shop = AbleShop(hub, gateway.origin)
    terminal, register = Terminal(hub, tenant=shop.id), ("gateway", "register-webhook", shop.account["id"])

    assert "https://erp.example/events" in terminal.error(*register)
    assert "status=registered" in terminal.run(*register, "--replace").stdout

    assert gateway.requests[-1].json == {"url": shop.account["webhook_url"], "replace": True}


def test_revoke_rescues_an_open_payment_and_stops_nothing_unasked(hub, gateway):
    plugin_id, terminal = new_plugin_id(), Terminal(hub)
    shop = AcmeShop(hub, gateway, plugin=plugin_id)
    begun = shop.redirect()
    revoke = ("plugin", "revoke", f"{plugin_id}@{OLD}")

    assert "--replacement" in terminal.run(*revoke, check=False).stderr
    assert shop.shown()["problem"] is None
    assert terminal.json(*revoke, "--no-replacement")["revoked_at"]
    terminal.run(*revoke, "--replacement", release(hub, NEW, plugin_id))

    assert ran_on(shop.come_back(begun)) == NEW


def test_a_tenants_own_token_needs_no_tenant(hub, tenant):
    token = hub.admin.create("/admin/v1/tokens", role="TENANT_ANALYST", tenant_id=tenant.id)["token"]
    analyst = Terminal(hub, admin_token=token)

    assert [account["id"] for account in analyst.json("gateway", "list")] == [tenant.sandbox["id"]]
    assert "403" in analyst.error("key", "create")
    assert "--tenant" in Terminal(hub).error("gateway", "list")


def test_each_way_of_not_connecting_is_explained(hub, terminal, tmp_path):
    assert "APIPAY_ADMIN_TOKEN" in failure("tenant", "list", cwd=tmp_path)
    assert "Check APIPAY_ADMIN_TOKEN" in terminal.error("tenant", "list", admin_token="adm_wrong")
    assert "admin port" in terminal.error("tenant", "list", admin_url=hub.api_url)
    assert "is the hub running" in terminal.error("tenant", "list", admin_url=f"http://127.0.0.1:{free_port()}")
    assert "sandbox" in apipay("plugin", "list", "--data-dir", hub.data_dir).stdout


def test_listen_prints_each_new_event_once(hub, terminal, tenant, tmp_path):
    def listen(name, *args):
        return Process([BINARY, "listen", *args], tmp_path / name, terminal.settings)

    tenant.pay()
    live = hub.merchant(tenant.new_key(livemode=True)["key"])
    earlier = len(tenant.events())
    with (
        listen("all", "--json") as everything,
        listen("some", "--events", "payment_intent.succeeded,refund.*") as some,
        listen("live", "--live") as only_live,
    ):
        eventually(lambda: all("Listening" in each.logs() for each in (everything, some, only_live)))
        hub.tenant().pay()
        paid = tenant.pay()
        eventually(lambda: paid["id"] in everything.logs())
        tenant.api.create("/v1/refunds", payment_intent_id=paid["id"])
        live_intent = live.create("/v1/payment-intents", amount_minor=1000, currency="USD")
        eventually(lambda: all("refund.succeeded" in each.logs() for each in (everything, some)))
        eventually(lambda: live_intent["id"] in only_live.logs())
        eventually(lambda: tenant.events()[-1]["id"] in everything.logs())

    assert [json.loads(line) for line in everything.logs().splitlines()[1:]] == tenant.events()[earlier:]
    types = [line.split()[1] for line in some.logs().splitlines()[1:]]
    assert types == ["payment_intent.succeeded", "refund.created", "refund.succeeded"]
    assert paid["id"] not in only_live.logs()


def test_bash_completes_commands():
    script = """source <("$0" completions bash); COMP_WORDS=(apipay plugin re); COMP_CWORD=2
                _apipay apipay re plugin; echo "${COMPREPLY[@]}" """

    assert subprocess.check_output(["bash", "-c", script, BINARY], text=True).split() == ["replay", "revoke"]


@pytest.mark.parametrize("shell", ["zsh", "fish", "elvish", "powershell"])
def test_other_shells_get_completions(shell):
    assert "replace-bundled" in apipay("completions", shell).stdout
