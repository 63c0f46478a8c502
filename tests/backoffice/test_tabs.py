"""Two tabs, and two admins, each of which keeps to its own business."""

import html
import re

import httpx
import pytest
from playwright.sync_api import expect

from backoffice.business import PAGES, Things
from backoffice.office import fill, session
from harness import problem
from harness.plugins import new_plugin_id, publish, variant
from harness.webhooks import Endpoint


def test_a_tab_keeps_its_tenant_and_mode_whatever_another_chooses(hub, tenant, open_office):
    other, paid, office = hub.tenant(), tenant.pay(reference="A-1"), open_office()
    second = office.new_tab()

    def from_page(path):
        office.visit(path)
        second.visit(f"/?tenant={other.id}&mode=live")

    from_page(f"/tenants/{tenant.id}")
    office.follow("Create API keys")
    key = office.reveal("Create key")
    assert [intent["id"] for intent in hub.merchant(key).all("/v1/payment-intents")] == [paid["id"]]

    from_page(f"/gateways?tenant={tenant.id}&mode=test")
    office.follow("Stripe")
    expect(office.main).to_contain_text("Connect Stripe in test mode")

    for box in ("Search payments", "Search"):
        from_page(f"/payments?tenant={tenant.id}&mode=test")
        office.page.get_by_label(box, exact=True).fill("A-1")
        with office.page.expect_navigation():
            office.page.keyboard.press("Enter")
        expect(office.main.locator("tbody tr")).to_contain_text(["A-1"])
        expect(office.page.locator(".switcher")).not_to_contain_text("All tenants")


@pytest.mark.parametrize("mode", ["test", "live"])
def test_every_link_and_form_says_its_tenant_and_mode(hub, business, mode):
    things, client = Things(business), session(hub, hub.info["admin_token"])
    assert things.review and things.delivery and things.rollout
    for pattern in PAGES:
        page = client.get(things.page(pattern, mode=mode))
        assert page.status_code == 200 and "set-cookie" not in page.headers, pattern
        targets = re.findall(r'(?:<a [^>]*href|data-then)="([^"#]+)"', page.text)
        for link in (httpx.URL(html.unescape(target)) for target in targets if target != "/sign-in"):
            assert link.params.get("mode") in ("test", "live"), (pattern, link)
            assert link.params.get("tenant") or link.path.startswith("/tenants/"), (pattern, link)
        for form in re.findall(r"<form(?![^>]*(?:data-api|method)=).*?</form>", page.text, re.DOTALL):
            assert f'name="tenant" value="{things.tenant}"' in form and 'name="mode"' in form, (pattern, form)


@pytest.mark.parametrize("kind", ["tenant", "account", "endpoint"])
def test_a_stale_form_does_not_undo_anothers_change(hub, tenant, receiver, open_office, kind):
    if kind == "tenant":
        path, theirs, mine = tenant.path, {"surplus_policy": "keep"}, {"Name": "Renamed"}
    elif kind == "account":
        plugin = publish(hub, variant(new_plugin_id(), "1.0.0"))["id"]
        receiver.answer, origin = (200, {}, b"{}"), receiver.url.removesuffix("/hook")
        account = tenant.add_gateway(plugin, {"merchant": "1001", "api_key": "key-7c1d"}, endpoint_override=origin)
        path, theirs = f"{tenant.path}/gateways/{account['id']}", {"settings": {"merchant": "2002"}}
        mine = {"Region": "south"}
    else:
        path = f"{tenant.path}/webhooks/{Endpoint(tenant, receiver.url).id}"
        theirs, mine = {"enabled": False}, {"Description": "Mine"}
    office, read = open_office(), tenant.admin.read(path)

    def form():
        return fill(office.open("Edit") if kind == "endpoint" else office.main, mine)

    office.visit(path.removeprefix("/admin/v1"))
    stale, changed = form(), tenant.admin.update(path, **theirs)
    stale.get_by_role("button", name="Save", exact=True).click()
    expect(office.page.locator("[role=alert], #toast:not(:empty)")).to_contain_text("was changed after you read it")
    problem(tenant.admin.patch(path, {"expected_updated_at": read["updated_at"]}), 409, "stale_update")
    assert tenant.admin.read(path) == changed

    office.page.reload()
    office.press("Save", "saved", form())
    assert tenant.admin.read(path) != changed


def test_a_hub_with_one_tenant_shows_the_platforms_tokens_and_events(start_hub):
    hub = start_hub()
    [tenant] = hub.admin.all("/admin/v1/tenants")
    token = hub.admin.create("/admin/v1/tokens", role="PLATFORM_ADMIN", name="Deploy pipeline")
    client = session(hub, hub.info["admin_token"])
    for view in ({}, {"tenant": "all"}, {"tenant": tenant["id"]}):
        assert f"tokens/{token['id']}" in html.unescape(client.get("/tokens", params=view).text), view
        assert "session.opened" in client.get("/audit", params=view).text, view

    hub.tenant(sandbox=False)
    for path in ("/tokens", "/audit"):
        page = client.get(path, params={"tenant": tenant["id"]}).text
        assert token["id"] not in page and f'<a href="{path}?tenant=all&amp;mode=test">all tenants' in page
