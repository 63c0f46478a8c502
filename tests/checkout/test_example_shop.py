"""The shop that `apipay dev` serves."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from checkout.storefront import go_to_gateway, press


def test_it_tells_a_decline_from_a_payment_in_the_buyers_language(hub, open_page):
    page = open_page(locale="en-US")
    page.goto(f"{hub.info['shop_url']}?lang=es")
    for outcome, note in [("decline", "El pago no se completó."), ("approve", "Pagado.")]:
        page.get_by_role("button", name="Comprar en la página de pago").click()
        expect(page.locator(".what")).to_have_text("Taza esmaltada de camping")
        expect(page.locator(".gateways label")).to_have_text(
            ["Sandbox", "Webpay", "Mercado Pago", "Stripe", "Flow"], use_inner_text=True
        )
        page.get_by_role("radio", name="Sandbox").check()
        press(go_to_gateway(page.get_by_role("button", name="Pagar")), outcome)
        expect(page.locator("main[data-payment]")).to_be_visible()
        page.get_by_role("link", name="Volver a Demo Shop").click()
        expect(page.get_by_role("status")).to_contain_text(note)
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_double_click_makes_one_order_which_a_reload_keeps_and_the_widget_pays(hub, open_page):
    page = open_page()
    page.goto(hub.info["shop_url"])
    page.get_by_role("button", name="widget").evaluate("(button) => [button.click(), button.click()]")
    checkout = page.frame_locator("iframe")
    expect(checkout.get_by_role("radio", name="Sandbox")).to_be_visible()
    page.reload()

    checkout.get_by_role("radio", name="Sandbox").check()
    press(go_to_gateway(checkout.get_by_role("button", name="Pay"), "widget"), "approve")

    expect(page.get_by_role("status")).to_have_text("Paid. Thank you for your order!")
    expect(page.get_by_role("listitem").last).to_have_text("Widget event: succeeded")
    [number] = parse_qs(urlsplit(page.url).query)["order"]
    intents = hub.merchant(hub.info["secret_key"]).all("/v1/payment-intents", reference=number)
    assert [intent["status"] for intent in intents] == ["SUCCEEDED"]
