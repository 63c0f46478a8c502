"""A person on a small phone buys from the example shop in each way, and the merchant refunds it."""

from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from checkout.screen import CODE_128, ITF, QR, SMALL_PHONE, assert_usable, has_right_crc, scan
from checkout.storefront import press
from harness import eventually
from harness.api import problem
from harness.simulator import Simulator

BUYER = {"name": "Ana Ruiz", "email": "ana@example.com"}
CONSENTS = {"accept_terms": True, "accept_personal_data": True}


@pytest.fixture(scope="module")
def hub(start_module_hub):
    """Not the session's, whose simulators have other tests' payments open."""
    return start_module_hub()


class Purchase:
    def __init__(self, hub, page):
        self.hub, self.page, self.api = hub, page, hub.merchant(hub.info["secret_key"])

    def begin(self, currency, way, provider=None, **fields):
        page = self.page
        page.goto(self.hub.info["shop_url"])
        page.get_by_role("link", name=currency).click()
        expect(page.get_by_role("heading")).to_contain_text(currency)
        assert_usable(page)
        page.get_by_role("button", name="hosted checkout").click()
        page.get_by_role("radio", name=way).check()
        back = page.locator("#back").get_attribute("href")
        [self.id] = parse_qs(urlsplit(back).query)["payment_intent"]
        if provider:
            page.get_by_label("Processed by").select_option(provider)
        for name, value in fields.items():
            field = page.locator(f"#field-{name}")
            if value is True:
                field.check()
            elif field.evaluate("(it) => it.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(value)
        assert_usable(page)
        page.get_by_role("button", name="Pay ").click()

    def shows(self, heading):
        expect(self.page.get_by_role("heading")).to_have_text(heading)
        assert_usable(self.page)

    def intent(self):
        return self.api.read(f"/v1/payment-intents/{self.id}")

    def pay_at(self, simulator):
        """In another tab, by the shop's link."""
        with self.page.context.new_page() as shop:
            shop.goto(self.hub.info["shop_url"])
            with shop.expect_popup() as opened:
                shop.get_by_role("link", name=simulator).click()
            opened.value.get_by_role("button", name="Approve").click()
            expect(opened.value.get_by_role("heading")).to_have_text("Paid")
            opened.value.close()

    def is_paid(self, method, gateway_id):
        self.shows("Payment successful")
        paid = self.intent()
        assert (paid["status"], paid["method"], paid["gateway_id"]) == ("SUCCEEDED", method, gateway_id)

    def is_refunded(self):
        self.api.create("/v1/refunds", payment_intent_id=self.id)
        eventually(lambda: self.intent()["amount_refunded_minor"] == self.intent()["amount_minor"])
        self.page.reload()
        self.shows("Payment refunded")

    def cannot_be_refunded(self):
        problem(self.api.post("/v1/refunds", {"payment_intent_id": self.id}), 422, "charge_not_refundable")
        assert self.intent()["amount_refunded_minor"] == 0


@pytest.fixture
def purchase(hub, open_page):
    return Purchase(hub, open_page(**SMALL_PHONE))


def test_card(purchase):
    purchase.begin("MXN", "Card", "Stripe")
    press(purchase.page, "approve")
    purchase.is_paid("card", "stripe")
    purchase.is_refunded()


def test_pix(purchase):
    purchase.begin("BRL", "Pix", "Pix")
    purchase.shows("Scan to pay")
    [(kind, code)] = scan(purchase.page)
    bank = Simulator(purchase.hub.simulators["pix"], "Client_Id_demo")
    assert kind == QR and has_right_crc(code)
    assert [code] == [cob["pixCopiaECola"] for cob in bank.control("GET", "cobs")]
    purchase.pay_at("pix")
    purchase.is_paid("pix", "pix")
    purchase.is_refunded()


def test_boleto(purchase):
    address = {"postal_code": "01310-100", "street": "Avenida Paulista", "street_number": "1000", "state": "SP"}
    address |= {"neighborhood": "Bela Vista", "city": "São Paulo"}
    purchase.begin("BRL", "Boleto", "Mercado Pago", tax_id="529.982.247-25", **BUYER, **address)
    purchase.shows("Pay with this voucher")
    digits = purchase.intent()["instructions"]["barcode"]["value"]
    assert scan(purchase.page) == [(ITF, digits)] and len(digits) == 44 and digits[9:19] == "0000008990"
    purchase.pay_at("mercadopago")
    purchase.is_paid("boleto", "mercadopago_br")
    purchase.is_refunded()


def test_oxxo(purchase):
    purchase.begin("MXN", "OXXO", "Conekta", phone="55 1234 5678", **BUYER)
    purchase.shows("Pay with this voucher")
    assert scan(purchase.page) == [(CODE_128, purchase.page.locator("#code").inner_text())]
    purchase.pay_at("conekta")
    purchase.is_paid("oxxo", "conekta")
    purchase.cannot_be_refunded()


def test_spei(purchase):
    purchase.begin("MXN", "SPEI", phone="(55) 1234-5678", **BUYER)
    purchase.shows("Pay by bank transfer")
    page, clabe = purchase.page, purchase.intent()["instructions"]["code"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for button, copied in [("Copy Account", clabe), ("Copy Exact amount", "349.00")]:
        page.get_by_role("button", name=button).click()
        assert page.evaluate("navigator.clipboard.readText()") == copied
    purchase.pay_at("conekta")
    purchase.is_paid("spei", "conekta")
    purchase.cannot_be_refunded()


def test_pse(purchase):
    holder = {"person_type": "Person", "document_type": "CC", "tax_id": "1.099.888.777", "phone": "300 123 4567"}
    purchase.begin("COP", "PSE", "Wompi", bank="Banco que aprueba", **holder, **BUYER, **CONSENTS)
    press(purchase.page, "approve")
    purchase.is_paid("pse", "wompi")
    purchase.cannot_be_refunded()


def test_nequi(purchase):
    purchase.begin("COP", "Nequi", phone="399 111 1111", email=BUYER["email"], **CONSENTS)
    purchase.shows("Approve on your phone")
    purchase.pay_at("wompi")
    purchase.is_paid("nequi", "wompi")
    purchase.is_refunded()


def test_the_shop_has_no_price_in_another_currency(hub):
    order = {"lang": "en", "currency": "USD"}
    assert httpx.put(f"{hub.info['shop_url']}/orders/1", json=order, trust_env=False).status_code == 400
