"""The pages give names, links and causes, on a phone too."""

import html
import re

from playwright.sync_api import expect

from backoffice.business import Things
from backoffice.office import Office, fill, session
from harness.browser import PHONE, assert_accessible


def named_token(tenant, name):
    return tenant.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=tenant.id, name=name)


def test_each_attempt_is_on_the_timeline_with_its_calls_and_money(tenant, open_office):
    tenant.add_gateway("sandbox", {}, gateway_id="backup")
    intent = tenant.intent(max_attempts=3, reference="A-77", email="buyer@shop.example")
    for gateway_id, token in (("sandbox", "tok_insufficient_funds"), ("backup", "tok_approved")):
        tenant.api.create(f"/v1/payment-intents/{intent['id']}/confirm", gateway_id=gateway_id, payment_token=token)
    tenant.pay(gateway_id="backup")

    office = open_office(named_token(tenant, "Support desk")["token"], viewport=PHONE)
    at_once, retried = office.visit("/payments").locator("tbody tr").all()
    assert "tries" not in at_once.inner_text()
    for shown in ("2\u00a0tries", "A-77", "buyer@shop.example"):
        assert shown in retried.inner_text()

    office.follow("10.00 USD", within=retried)
    office.do("Refund", "succeeded", {"Amount": "$2,50", "Reason": "Arrived late"})
    first, second = (office.main.get_by_role("listitem", name=f"Attempt {number}") for number in (1, 2))
    for shown in ("Attempt 1 at sandbox", "Failed", "Insufficient funds"):
        expect(first).to_contain_text(shown)
    for shown in ("create payment", "Payment of 10.00 USD"):
        expect(first.get_by_role("listitem").filter(has_text=shown)).to_have_count(1)
    expect(first).not_to_contain_text("Refund")
    expect(second).to_contain_text("Attempt 2 at backup by card Succeeded")
    for shown in ("create payment", "gateway: refund", "Payment of 10.00 USD", "Refund of 2.50 USD"):
        expect(second.get_by_role("listitem").filter(has_text=shown)).to_have_count(1)
    asked = office.main.get_by_role("listitem").filter(has_text="Support desk asked for a refund of 2.50 USD")
    expect(asked).to_contain_text("Arrived late")
    assert office.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(office.page)


def test_the_audit_trail_names_who_did_what_and_leads_to_both(tenant, open_office):
    token = named_token(tenant, "Support desk")
    key = tenant.admin.create(f"{tenant.path}/api-keys", type="secret", livemode=True, name="Old shop")
    for status in ("suspended", "active"):
        tenant.admin.update(tenant.path, status=status)
    office = open_office(token["token"])
    expect(office.page.locator(".who")).to_contain_text("Support desk")
    office.visit("/keys?mode=live")
    office.do("Revoke", "Key revoked")

    trail = office.visit("/audit")
    expect(trail.locator("summary")).to_contain_text(["API key revoked", "Tenant reinstated", "Tenant suspended"])
    assert "atk_" not in trail.inner_text() and "key_" not in trail.inner_text()
    for typed, name, row in (("revoked", "Old shop", key), ("API key revoked", "Support desk", token)):
        office.visit("/audit")
        with office.page.expect_navigation():
            fill(office.main, {"Action": typed}).get_by_role("button", name="Filter").click()
        expect(trail.locator("summary")).to_contain_text("Old shop")
        expect(trail.locator("summary")).to_contain_text("By Support desk")
        trail.locator("summary").click()
        office.follow(name, within=trail)
        expect(office.main.locator("tr:target")).to_contain_text(row["id"])


def test_a_form_shows_all_its_faults_at_once_and_in_the_pages_words(tenant, open_office):
    office = open_office()
    typed = {"Colour": "green", "Logo URL": "ftp://shop.example/a.png", "Sites": "https://shop.example\nshop"}
    fill(office.visit(f"/tenants/{tenant.id}"), typed).get_by_role("button", name="Save", exact=True).click()
    expect(office.main.locator("[aria-invalid=true]")).to_have_count(3)
    expect(office.main.get_by_role("alert")).to_contain_text(["This must", "This must", "“shop” must"])
    expect(office.main.get_by_label("Logo URL")).to_be_focused()

    office.follow("Admin tokens")
    dialog = fill(office.open("Create token"), {"Role": "PLATFORM_ADMIN"})
    dialog.get_by_role("button", name="Create token").click()
    expect(dialog.get_by_role("alert")).to_have_text("This must be none, since a platform admin spans all tenants.")


def test_revoke_buttons_are_on_a_phones_screen(tenant, open_office):
    name = "The nightly reconciliation of the northern warehouse"
    named_token(tenant, name)
    tenant.admin.create(f"{tenant.path}/api-keys", type="publishable", livemode=False, name=name)
    office = open_office(viewport=PHONE | {"width": 320})
    for path in ("/keys", "/tokens"):
        row = office.visit(f"{path}?tenant={tenant.id}").get_by_role("row", name=name)
        expect(row.get_by_role("button", name="Revoke")).to_be_in_viewport(ratio=1)


def test_revoking_the_last_platform_token_is_warned_of(start_hub, open_page):
    hub = start_hub()
    office = Office(hub, open_page(), hub.info["admin_token"])
    office.visit("/tokens")
    expect(office.open("Revoke")).to_contain_text("This is the last platform admin's token")
    hub.admin.create("/admin/v1/tokens", role="PLATFORM_ADMIN", name="Spare")
    dialog = office.open("Revoke", office.visit("/tokens").get_by_role("row", name="Spare"))
    expect(dialog).to_contain_text("This cannot be undone")
    expect(dialog).not_to_contain_text("last platform")


def test_every_link_of_the_audit_trail_leads_to_a_page(hub, business):
    things = Things(business)
    assert things.rollout and things.key and things.token
    hub.admin.create(f"/admin/v1/payment-intents/{things.payment}/refunds")
    hub.admin.create(f"/admin/v1/reviews/{things.review}/resolve", outcome="failed")
    hub.admin.create(f"{business.path}/webhooks/{things.webhook}/deliveries/{things.attempt}/replay")
    client = session(hub, hub.info["admin_token"])
    trail = "".join(client.get(f"/audit?tenant=all&action={action}").text for action in ("", "plugin.published"))
    links = set(map(html.unescape, re.findall(r'<dt>What changed</dt><dd><a href="([^"]+)"', trail)))
    sections = {"payments", "tenants", "deliveries", "keys", "tokens", "reviews", "plugins"}
    assert {re.split("[/?]", link)[1] for link in links} == sections
    assert {link: client.get(link).status_code for link in links} == dict.fromkeys(links, 200)
