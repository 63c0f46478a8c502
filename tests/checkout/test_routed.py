"""Where a rule chooses the gateway, the buyer has one way to pay."""

import httpx
import pytest
from playwright.sync_api import expect

from checkout.storefront import go_to_gateway, keep_stale, press
from harness.browser import assert_accessible

NARROW = {"width": 360, "height": 740}
RULE = "cheapest first"


@pytest.mark.parametrize(
    ("mode", "locale", "title", "another"),
    [
        ("page", "en-US", "Complete your payment", "Pay another way"),
        ("widget", "es-CL", "Completa tu pago", "Pagar de otra forma"),
        ("page", "pt-BR", "Conclua seu pagamento", "Pagar de outra forma"),
    ],
)
def test_one_button_pays_and_another_leaves_the_open_page(store, open_page, mode, locale, title, another):
    for plugin in ("sandbox", "webpay", "stripe"):
        store.offer(plugin)
    store.route(RULE, "stripe", "sandbox")
    intent, page = store.order(), open_page(viewport=NARROW, locale=locale)
    checkout = store.show(page, intent, mode)
    expect(checkout.get_by_role("heading")).to_have_text(title)
    expect(checkout.locator("[type=radio]")).to_have_count(0)
    assert_accessible(page.frames[-1])

    press(go_to_gateway(checkout.get_by_role("button"), mode), "abort")
    expect(checkout.locator("#continue")).to_contain_text("Stripe")
    press(go_to_gateway(checkout.get_by_role("button", name=another), mode), "approve")
    expect(checkout.locator("main")).to_have_attribute("data-status", "SUCCEEDED")
    attempts = store.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]
    assert [(each["gateway_id"], each["status"], each["routing"]["rule"]) for each in attempts] == [
        ("stripe", "CANCELED", RULE),
        ("sandbox", "SUCCEEDED", RULE),
    ]


def test_a_rule_with_one_gateway_offers_no_other_way(store, open_page):
    store.offer("stripe"), store.offer("sandbox")
    store.route(RULE, "stripe")
    page = store.show(open_page(), store.order())
    press(go_to_gateway(page.get_by_role("button")), "abort")
    expect(page.locator("#continue")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_buyer_learns_nothing_of_a_rule_that_has_no_gateway_left(store, open_page):
    account, _ = store.add_gateway("sandbox"), store.offer("stripe")
    store.route(RULE, "sandbox")
    page = store.show(open_page(), store.order())
    pay_url = store.hub.api_url + page.locator("#pay").get_attribute("data-action")
    keep_stale(page)
    store.admin.update(f"{store.path}/gateways/{account['id']}", enabled=False)
    page.get_by_role("button").click()

    expect(page.get_by_role("heading")).to_have_text("No way to pay is available")
    answer = httpx.post(pay_url, json={}, trust_env=False)
    assert answer.json()["code"] == "gateway_required"
    assert RULE not in page.content() + answer.text and "disabled" not in answer.text


def test_an_unread_return_from_a_page_that_was_left_is_being_confirmed(store, open_page):
    account, _ = store.offer("mercadopago"), store.offer("sandbox")
    store.route(RULE, "mercadopago", "sandbox")
    intent = store.order()
    left = go_to_gateway(store.show(open_page(), intent).get_by_role("button"))
    page = store.show(open_page(), intent)
    account.fault("bad_gateway", times=None)
    press(go_to_gateway(page.get_by_role("button", name="Pay another way")), "decline")
    expect(page.get_by_role("alert")).to_contain_text("You can try again")
    press(left, "approve")

    for tab in (left, page):
        expect(tab.locator(".step")).to_contain_text("is being confirmed")
        expect(tab.locator(".button")).to_have_count(0)
    assert store.reload(intent)["status"] == "CREATED"
    account.clear_faults()
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
