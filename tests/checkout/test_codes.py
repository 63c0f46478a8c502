"""Plugins that are not bundled, with fields and codes of their own."""

import pytest
from playwright.sync_api import expect

from checkout.screen import SMALL_PHONE, assert_usable
from harness.browser import assert_accessible
from harness.plugins import fixture, new_plugin_id, patched, publish, variant
from harness.receiver import Receiver

MARKUP = '<img src=x onerror="window.hacked=1">'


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


def test_a_plugins_markup_stays_text(store, open_page):
    publish(store.hub, patched(patched(fixture("able"), b"A bank", b"<br>ok"), b"CPF", b"<u>"))
    with Receiver(lambda request: (200, {}, b"2" if request.path == "/banks" else MARKUP.encode())) as gateway:
        store.add_gateway("able", endpoint_override=gateway.url.removesuffix("/hook"))
        page = store.show(open_page(**SMALL_PHONE), store.order(currency="USD"))
        expect(page.get_by_role("heading")).to_have_text("Pay with <b>Transfer</b>")
        expect(page.get_by_label("Bank").get_by_role("option")).to_have_text(["Choose…", "<br>ok", "<br>ok"])
        expect(page.get_by_label("<u> (optional)")).to_be_visible()

        store.show(page, store.order(currency="USD", confirm=True, payment_token="transfer"))
        expect(page.locator("#detail-1")).to_have_text(MARKUP)
        assert not page.evaluate("window.hacked")
        assert_usable(page)
