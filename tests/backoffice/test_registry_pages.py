"""The pages of gateway accounts and plugins say what is so, and assume nothing that does harm."""

import pytest
from playwright.sync_api import expect

from backoffice.office import fill
from harness import eventually
from harness.browser import PHONE, assert_accessible
from harness.plugins import new_plugin_id, patched, publish, variant
from plugins.banks import Issued
from plugins.merchants import API_KEY, NEW, OLD, TRAPS, AbleShop, AcmeShop, Gateway, ran_on, release


@pytest.fixture
def gateway():
    with Gateway() as gateway:
        yield gateway


@pytest.fixture
def shop(hub, gateway):
    return AcmeShop(hub, gateway, plugin=new_plugin_id())


def card(office, version):
    return office.main.get_by_role("region", name=f"Version {version}")


def test_verify_checks_what_was_typed_and_a_failure_stays(shop, gateway, open_office):
    accepts, office = gateway.answer, open_office(viewport=PHONE)
    gateway.answer = lambda request: accepts if request.headers["Authorization"] == f"Bearer {API_KEY}" else 401
    office.visit(shop.account_path.removeprefix("/admin/v1"))
    verify, title = office.main.get_by_role("button", name="Verify"), office.main.get_by_role("heading", level=1)

    fill(office.main, {"API key": "mistyped"})
    verify.click()
    expect(office.main.get_by_role("alert")).to_contain_text("did not accept what you typed")
    expect(title).to_contain_text("Enabled")

    fill(office.main, {"API key": "", "Region": "south"})
    verify.click()
    expect(office.main.get_by_role("alert")).to_contain_text("accepted what you typed. It is not saved yet")
    assert shop.shown()["settings"]["region"] == "north"

    gateway.answer = 401
    fill(office.main, {"Region": "north"})
    verify.click()
    expect(title).to_contain_text("Credentials refused")
    expect(office.main).to_contain_text("The gateway refused the saved credentials")
    assert_accessible(office.page)
    expect(office.visit(f"/gateways?tenant={shop.id}")).to_contain_text("Credentials refused")


def test_revoking_assumes_nothing_and_a_replacement_can_be_named_later(hub, shop, open_office):
    paid, office = shop.pay(), open_office()
    release(hub, NEW, shop.plugin)
    office.visit(f"/plugins/{shop.plugin}")
    dialog = office.open("Revoke", card(office, OLD))
    dialog.get_by_role("button", name="Revoke").click()
    expect(dialog.locator("select:invalid")).to_have_count(1)
    office.press("Revoke", "Version revoked", fill(dialog, {"Move its": "Nothing: they make no calls, and wait"}))
    refund = shop.api.create("/v1/refunds", payment_intent_id=paid["id"])
    assert refund["status"] == "PENDING"

    expect(office.visit(f"/payments/{paid['id']}")).to_contain_text("is revoked and has no replacement")
    office.follow("names one")
    assert_accessible(office.page)
    office.do("Name a replacement", f"Replaced by {NEW}", {"Move its": NEW}, card(office, OLD))
    office.visit(f"/payments/{paid['id']}")
    office.press("Sync with gateway", "Synced")

    eventually(lambda: shop.api.read(f"/v1/refunds/{refund['id']}")["status"] == "SUCCEEDED")


def test_rollouts_start_small_and_new_accounts_avoid_one_that_was_taken_back(hub, shop, open_office):
    for version in (TRAPS, NEW):
        release(hub, version, shop.plugin)
    office, page = open_office(), f"/plugins/{shop.plugin}?tenant={shop.id}"
    expect(office.visit("/plugins").get_by_role("row", name=shop.plugin)).to_contain_text(TRAPS)

    office.visit(page)
    office.do("Roll out", "Rolling out to 1 account", within=card(office, TRAPS))
    [rollout] = hub.admin.all(f"/admin/v1/plugins/{shop.plugin}/rollouts")
    assert (rollout["percent"], rollout["tenant_ids"]) == (10, [shop.id])
    office.press("Roll back", "Rolled back")
    office.visit(f"/gateways?tenant={shop.id}")
    office.follow(f"{shop.plugin} {NEW}")
    expect(office.main.get_by_role("link", name=f"Use {OLD}")).to_be_visible()

    for fields in ({"Percent": "100", "Accounts on": OLD}, {"Percent": "5"}):
        office.visit(page)
        office.do("Roll out", "Rolling out", fields, card(office, NEW))
    expect(office.visit(f"/gateways?tenant={shop.id}")).to_contain_text(f"100% to {NEW}")

    dialog = office.open("Complete", office.visit(page).get_by_role("row", name="5%").first)
    expect(dialog).to_contain_text("from 5% of their new payments to all")
    assert shop.shown()["version"] == OLD
    office.press("Complete", "Rollout completed", dialog)
    assert ran_on(shop.pay()) == shop.shown()["version"] == NEW


def test_a_version_with_a_new_required_setting_asks_for_it(hub, shop, open_office):
    publish(hub, patched(patched(variant(shop.plugin, NEW), b"api_key", b"new_key"), b"API key", b"New key"))
    office = open_office(viewport=PHONE)
    office.visit(shop.account_path.removeprefix("/admin/v1"))
    dialog = fill(office.open("Change version"), {"Version": NEW})
    expect(dialog.get_by_label("Merchant number")).to_have_value(shop.shown()["settings"]["merchant"])
    dialog.get_by_role("button", name="Change version").click()
    expect(dialog.get_by_label("New key")).to_be_focused()
    assert_accessible(office.page)
    office.press("Change version", f"Now on version {NEW}", fill(dialog, {"New key": API_KEY}))
    assert ran_on(shop.pay()) == NEW


def test_an_endpoint_override_is_changed_with_the_secrets_typed_again(shop, gateway, open_office):
    office = open_office()
    office.visit(shop.account_path.removeprefix("/admin/v1"))
    with Gateway() as other:
        fill(office.main, {"Endpoint override": other.origin}).get_by_role("button", name="Save").click()
        expect(office.main.get_by_role("alert")).to_contain_text("entered again, since the endpoint override changes")
        expect(office.main.get_by_label("API key")).to_be_focused()
        fill(office.main, {"API key": API_KEY})
        office.press("Save", "Settings saved")
        shop.pay("tok_remote")
        assert ("/pay" in other.paths(), "/pay" in gateway.paths()) == (True, False)


def test_a_certificate_is_chosen_as_a_file_and_its_expiry_is_told(hub, gateway, open_office):
    shop, office = AbleShop(hub, gateway.origin), open_office(viewport=PHONE)
    issued = Issued("shop", Issued("authority"), days=(-1, 12))
    office.visit(shop.account_path.removeprefix("/admin/v1"))

    def choose(content):
        office.main.get_by_label("PEM file").set_input_files({"name": "file", "mimeType": "", "buffer": content})
        expect(office.main.get_by_label("Client certificate")).not_to_have_value("")

    choose(bytes([0x30, 0x82, 0x0A, 0x00, 0xFF]))
    office.main.get_by_role("button", name="Save").click()
    expect(office.main.get_by_role("alert")).to_contain_text("openssl pkcs12 -in certificate.p12")

    fill(office.main, {"Client certificate": ""})
    choose(issued.bundle.replace("\n", "\r\n").encode("utf-16"))
    office.press("Save", "Settings saved")

    expect(office.main).to_contain_text("The client certificate expires soon")
    assert shop.shown()["secrets_set"] == ["certificate"] and "BEGIN" not in office.page.content()
    assert_accessible(office.page)
    expect(office.visit(f"/gateways?tenant={shop.id}")).to_contain_text("Certificate expires soon")


def test_another_systems_webhook_is_shown_as_text_and_replaced_after_a_question(hub, gateway, open_office):
    other = "https://erp.example/<b>" + "pix" * 30
    gateway.answer = lambda request: 200 if request.json["replace"] else (409, {}, other.encode())
    shop, office = AbleShop(hub, gateway.origin), open_office(viewport=PHONE)

    expect(office.visit(shop.account_path.removeprefix("/admin/v1"))).to_contain_text(f"posts to another: {other}")
    assert_accessible(office.page)
    office.do("Replace the other URL", "The gateway now posts its events here")

    expect(office.main).to_contain_text("The gateway posts this account's events here")
    assert [request.json["replace"] for request in gateway.requests] == [False, True]
