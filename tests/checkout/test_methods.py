"""Choosing among methods, and filling in what one asks."""

import pytest
from playwright.sync_api import expect

from checkout.screen import SMALL_PHONE, assert_usable
from checkout.storefront import go_to_gateway, press


def ways(checkout):
    return checkout.locator(".gateways label")


def pay(checkout):
    checkout.locator("#pay button").click()


def error_beside(checkout, name):
    return checkout.locator(f".field:has(#field-{name}[aria-invalid=true]) .error")


def test_each_method_is_listed_once_and_a_gateway_is_named_only_among_those_that_have_it(store, open_page):
    store.offer("sandbox"), store.sign_up("stripe")
    page = store.show(open_page(**SMALL_PHONE), store.order(currency="BRL"))
    expect(ways(page)).to_contain_text(["Card", "Pix", "Boleto", "Other ways to pay"])
    expect(ways(page)).to_have_count(4)
    provider = page.get_by_label("Processed by")
    expect(provider.get_by_role("option")).to_have_text(["Sandbox", "Stripe"])
    page.get_by_role("radio", name="Boleto").check()
    expect(provider).to_be_hidden()

    page.get_by_label("Full name").fill("Ana Ruiz")
    page.get_by_role("radio", name="Pix").check()
    expect(page.get_by_role("textbox")).to_have_count(0)
    provider.select_option("Stripe")
    expect(page.get_by_label("Full name")).to_have_value("Ana Ruiz")

    page.get_by_role("radio", name="Other ways").check()
    provider.select_option("Stripe")
    press(go_to_gateway(page.locator("#pay button")), "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")


def test_where_a_rule_chooses_no_gateway_is_named_and_the_next_takes_the_method(store, open_page):
    store.offer("sandbox", settings={"outage": "unavailable"}), store.sign_up("stripe")
    store.route("first that works", "sandbox", "stripe")
    intent = store.order(currency="MXN", email="ana@example.com")
    page = store.show(open_page(), intent)
    page.get_by_role("radio", name="OXXO").check()
    expect(ways(page)).to_contain_text(["Card", "OXXO", "Other ways to pay"])
    assert "stripe" not in page.content().lower() and "sandbox" not in page.content().lower()
    page.get_by_role("textbox").fill("Ana Ruiz")
    pay(page)
    expect(page.get_by_role("heading")).to_have_text("Pay with this voucher")
    assert store.reload(intent)["gateway_id"] == "stripe"


def test_an_order_with_a_method_and_a_locale_opens_on_that_method_in_that_language(store, open_page):
    store.offer("sandbox")
    intent = store.order(currency="BRL", method="pix", locale="pt-BR")
    page = store.show(open_page(locale="en-US"), intent)
    expect(page.get_by_role("heading")).to_have_text("Pague com Pix")
    pay(page)
    expect(page.get_by_role("heading")).to_have_text("Escaneie para pagar")
    page.goto(f"{page.url}?lang=es")
    expect(page.get_by_role("heading")).to_have_text("Escanea para pagar")


@pytest.mark.parametrize(
    ("typed", "sent"), [("529.982.247-25", "52998224725"), ("12.abc.345/01de-35", "12ABC34501DE35")]
)
def test_a_wrong_check_digit_is_refused_beside_its_field_and_a_right_one_taken_as_typed(store, open_page, typed, sent):
    account = store.sign_up("stripe")
    page = store.show(open_page(locale="pt-BR", **SMALL_PHONE), store.order(currency="BRL"))
    page.get_by_role("radio", name="Pix").check()
    pay(page)
    expect(page.locator(".error")).to_have_text(["Preencha este campo para continuar."] * 3)
    page.get_by_label("Nome").fill("Ana Ruiz")
    page.get_by_label("E-mail").fill("ana.example.com")
    page.get_by_label("CPF").fill(typed[:-1] + "0")
    pay(page)
    expect(error_beside(page, "tax_id")).to_contain_text("O dígito verificador não confere")
    expect(error_beside(page, "email")).to_contain_text("Digite um e-mail")
    expect(page.get_by_label("E-mail")).to_be_focused()
    expect(page.get_by_label("CPF")).to_have_value(typed[:-1] + "0")
    assert_usable(page)
    assert account.requests("POST") == []

    page.get_by_label("E-mail").fill("ana@example.com")
    page.get_by_label("CPF").fill(typed)
    pay(page)
    expect(page.get_by_role("heading")).to_have_text("Escaneie para pagar")
    [request] = account.requests("POST", "payment_intents")
    assert request.form["payment_method_data[billing_details][tax_id]"] == sent


def test_consents_are_the_buyers_to_give_and_what_was_typed_outlasts_a_failure(store, open_page):
    account = store.sign_up("wompi")
    page = open_page(locale="es-CO", **SMALL_PHONE)
    checkout = store.show(page, store.order(currency="COP", amount_minor=5_000_000), "widget")
    checkout.get_by_role("radio", name="Nequi").check()
    phone, consents = checkout.get_by_label("celular Nequi"), checkout.get_by_role("checkbox")
    expect(phone).to_have_attribute("autocomplete", "tel")
    expect(checkout.get_by_role("checkbox", checked=False)).to_have_count(2)
    assert checkout.get_by_role("link", name="Reglamento de uso").get_attribute("href").startswith("http")
    phone.fill("(399) 111-1111")
    checkout.get_by_label("Correo").fill("ana@example.com")
    consents.first.check()
    pay(checkout)
    expect(error_beside(checkout, "accept_personal_data")).to_contain_text("Debes aceptarlo")
    assert_usable(page)

    consents.last.check()
    account.fault("respond", "GET", "/v1/merchants/*", times=None, status=429, body="{}")
    pay(checkout)
    expect(checkout.get_by_role("alert")).to_contain_text("no está disponible ahora")
    expect(phone).to_have_value("(399) 111-1111")
    account.clear_faults()
    pay(checkout)
    expect(checkout.get_by_role("heading")).to_have_text("Aprueba en tu celular")
    [request] = account.requests("POST", "transactions")
    assert request.json["payment_method"]["phone_number"] == "3991111111"
    assert page.context.pages == [page]


def test_the_gateways_page_is_in_the_buyers_language(store, open_page):
    account = store.sign_up("stripe")
    go_to_gateway(store.show(open_page(locale="pt-BR"), store.order()).get_by_role("button"))
    assert account.requests("POST", "sessions")[0].form["locale"] == "pt-BR"


def test_a_saved_card_shows_its_expiry(store, open_page):
    store.offer("sandbox")
    saving = {"gateway_id": "sandbox", "customer_ref": "7", "email": "ana@example.com"}
    saved = store.api.create("/v1/payment-methods", payment_token="tok_approved", **saving)
    page = store.show(open_page(), store.order(currency="BRL", payment_method_id=saved["id"]))
    card = saved["card"]
    expect(page.locator(".saved-card")).to_have_text(
        f"Visa •••• 4242 Expires {card['exp_month']:02}/{card['exp_year']}"
    )
    pay(page)
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
