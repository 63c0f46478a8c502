"""The chooser offers what can work, and says why when something cannot."""

import pytest
from playwright.sync_api import expect

from checkout.storefront import go_to_gateway, keep_stale, press


def test_two_accounts_at_one_gateway_are_one_choice_and_the_second_stands_in(store, open_page):
    first, second = store.offer("webpay"), store.offer("webpay", gateway_id="webpay_spare")
    first.fault("bad_gateway", "POST", times=None)
    page = store.show(open_page(), store.order())
    expect(page.get_by_role("heading")).to_have_text("Pay with Webpay")
    page.get_by_role("button", name="Pay CLP").click()
    expect(page.get_by_role("alert")).to_contain_text("You can try again")

    press(go_to_gateway(page.get_by_role("button", name="Pay CLP")), "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
    assert (first.held(), second.held()) == ([], [("captured", 15990)])


def test_a_gateway_that_cannot_be_held_to_the_instalments_is_named(store, open_page):
    store.offer("webpay")
    store.offer("mercadopago")
    page = store.show(open_page(), store.order(installments=3))
    expect(page.get_by_role("heading")).to_have_text("Pay with Mercado Pago")
    expect(page.locator(".omitted")).to_contain_text("set to 3 instalments, which the shop cannot fix at Webpay.")

    store.show(page, store.order(installments=3, currency="USD"))
    expect(page.get_by_role("heading")).to_have_text("No way to pay is available")
    expect(page.locator(".omitted")).to_have_count(0)


def test_an_account_with_credentials_of_the_other_mode_is_not_offered(store, open_page):
    store.offer("sandbox")
    account, page = store.offer("mercadopago"), open_page()
    expect(store.show(page, store.order()).get_by_role("radio")).to_have_count(2)
    account.fault("rewrite", times=None, fields=dict.fromkeys(("/live_mode", "/results/0/live_mode"), True))
    press(go_to_gateway(store.show(page, store.order(gateway_id="mercadopago")).get_by_role("button")), "approve")
    expect(page.locator("main[data-payment]")).to_be_visible()

    expect(store.show(page, store.order()).get_by_role("heading")).to_have_text("Pay with Sandbox")


def test_pay_waits_for_the_pages_script(store, open_page):
    store.offer("sandbox")
    page = store.show(open_page(), store.order())
    expect(page.get_by_role("button")).to_be_enabled()
    page.route("**/assets/payment.js", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("button")).to_be_disabled()


def test_an_open_page_learns_that_the_order_has_ended(store, open_page):
    store.offer("sandbox")
    intent = store.order()
    page = store.show(open_page(), intent)
    expect(page.get_by_role("button")).to_be_visible()
    store.api.create(f"/v1/payment-intents/{intent['id']}/cancel")
    expect(page.get_by_role("heading")).to_have_text("Payment canceled")
    expect(page.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize(
    ("change", "heading"),
    [("card", "The saved card has been removed"), ("tenant", "This shop cannot take payments right now")],
)
def test_pay_says_what_has_changed_since_the_page_loaded(store, open_page, change, heading):
    store.offer("sandbox")
    saving = "/v1/payment-methods/inscriptions"
    started = store.api.create(saving, gateway_id="sandbox", customer_ref="7", email="buyer@example.com")
    card = store.api.create(f"{saving}/{started['id']}/confirm", gateway_params={"result": "approved"})
    page = store.show(open_page(), store.order(payment_method_id=card["id"]))
    expect(page.get_by_role("button")).to_be_visible()
    keep_stale(page)
    if change == "card":
        assert store.api.delete(f"/v1/payment-methods/{card['id']}").is_success
    else:
        store.admin.update(store.path, status="suspended")

    page.get_by_role("button").click()

    expect(page.get_by_role("heading")).to_have_text(heading)
    page.reload()
    expect(page.get_by_role("heading")).to_have_text(heading)
    expect(page.get_by_role("button")).to_have_count(0)
