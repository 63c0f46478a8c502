"""A gateway with no page of its own, which no bundled one is."""

import pytest
from playwright.sync_api import expect

from harness.browser import assert_accessible
from harness.plugins import new_plugin_id, publish, variant


@pytest.fixture(scope="module")
def hub(start_module_hub):
    """Not the session's, since these tests publish plugins."""
    return start_module_hub()


@pytest.mark.parametrize("kind", ["qr", "voucher"])
def test_a_gateway_asks_for_the_payers_fields_and_gives_a_code(store, open_page, kind):
    plugin = publish(store.hub, variant(new_plugin_id(), "1.0.0", instructions=kind))["id"]
    store.add_gateway(plugin, {"merchant": "1001", "api_key": "key-7c1d"})
    intent = store.order(currency="USD")
    page = store.show(open_page(), intent)
    page.get_by_label("Email").fill("buyer@example.com")
    expect(page.get_by_role("textbox")).to_have_count(2)
    assert_accessible(page)
    page.get_by_label("Tax").fill("hola")
    page.get_by_role("button", name="Pay").click()
    expect(page.get_by_role("alert")).to_have_text("Tax or national ID: Check your details and try again.")
    expect(page.get_by_label("Tax")).to_be_focused()
    page.get_by_label("Tax").fill("11111111-1")
    page.get_by_role("button", name="Pay").click()

    expect(page.locator("#code")).to_have_text("<b>00020126</b>")
    expect(page.get_by_role("img")).to_have_count(int(kind == "qr"))
    assert_accessible(page)
    waiting = store.reload(intent)
    assert (waiting["email"], waiting["payer"]["tax_id"]) == ("buyer@example.com", "11111111-1")


def test_where_a_rule_chooses_the_fields_of_all_its_gateways_are_asked_for(store, open_page):
    plugin = publish(store.hub, variant(new_plugin_id(), "1.0.0", instructions="qr"))["id"]
    store.offer("sandbox", settings={"outage": "unavailable"})
    store.add_gateway(plugin, {"merchant": "1001", "api_key": "key-7c1d"})
    store.route("first that works", "sandbox", plugin)
    page = store.show(open_page(), store.order(currency="USD"))
    page.get_by_label("Email").fill("buyer@example.com")
    page.get_by_label("Tax").fill("11111111-1")
    page.get_by_role("button", name="Pay").click()
    expect(page.locator("#code")).to_be_visible()
