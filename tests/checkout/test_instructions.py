"""A code or a voucher that the buyer pays elsewhere."""

import datetime

import pytest
from playwright.sync_api import expect

from checkout.screen import CODE_128, QR, SMALL_PHONE, assert_usable, has_right_crc, scan
from checkout.storefront import go_to_gateway, keep_stale, press


def take(checkout, way):
    checkout.get_by_role("radio", name=way).check()
    checkout.locator("#pay button").click()
    expect(checkout.locator("#code")).to_be_visible()
    return checkout.locator("#code").inner_text()


def pay_on_test_page(page, url):
    with page.context.new_page() as tab:
        tab.goto(url)
        press(tab, "approve")
        expect(tab.get_by_role("heading")).to_have_text("Payment successful")


@pytest.mark.parametrize("mode", ["page", "widget"])
def test_a_qr_code_is_scanned_or_copied_and_gives_way_to_the_receipt(store, open_page, mode):
    store.offer("sandbox")
    page = open_page(permissions=["clipboard-read", "clipboard-write"], **SMALL_PHONE)
    checkout = store.show(page, store.order(currency="BRL"), mode)
    code = take(checkout, "Pix")
    checkout.get_by_role("button", name="Copy code").click()
    expect(checkout.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == code
    assert scan(page) == [(QR, code)] and has_right_crc(code)
    assert_usable(page)

    pay_on_test_page(page, checkout.get_by_role("link", name="Open the payment").get_attribute("href"))
    expect(checkout.locator(".receipt")).to_contain_text("Paid withPix")


def test_another_phone_gets_the_same_code_and_the_bank_one_charge(store, open_page):
    bank, intent = store.sign_up("pix"), store.order(currency="BRL")
    first, stale = store.show(open_page(), intent), store.show(open_page(), intent)
    expect(stale.get_by_role("heading")).to_have_text("Pay with Pix")
    keep_stale(stale)
    first.get_by_role("button").click()
    code = first.locator("#code").inner_text()
    first.close()

    stale.get_by_role("button").click()
    for phone in (stale, store.show(open_page(), intent)):
        expect(phone.locator("#code")).to_have_text(code)
    assert len([request for request in bank.requests("PUT") if "/cob/" in request.path]) == 1


@pytest.mark.parametrize("days_wrong", [-400, 3])
def test_the_time_left_is_the_hubs_and_at_zero_the_code_goes(store, open_page, days_wrong):
    store.offer("sandbox")
    page, now = open_page(), datetime.datetime.now(datetime.UTC)
    page.clock.install(time=now + datetime.timedelta(days=days_wrong))
    take(store.show(page, store.order(currency="BRL", expires_in=1200)), "Pix")
    expect(page.get_by_role("timer")).to_contain_text("19:")

    # The hub's clock does not jump with the page's.
    page.route("**/checkout/result/**", lambda route: route.abort())
    page.clock.fast_forward("20:00")
    expect(page.get_by_role("status")).to_contain_text("The time to pay this way has run out")
    expect(page.locator(".qr:visible, #code:visible, [data-copy]:visible")).to_have_count(0)
    expect(page.get_by_role("radio", name="Card")).to_be_visible()


def test_an_open_page_asks_less_and_less_often_and_at_once_when_the_buyer_is_back(store, open_page):
    store.offer("sandbox")
    intent, page = store.order(currency="MXN", method="oxxo", confirm=True), open_page()
    page.clock.install()
    expect(store.show(page, intent).locator("#code")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    page.evaluate("() => { window.asked = 0; window.fetch = async () => { asked++; throw new Error() } }")
    page.wait_for_load_state("networkidle")

    def asks_in(span):
        page.evaluate("asked = 0")
        page.clock.run_for(span)
        return page.evaluate("asked")

    asks_in("06:00")
    assert 4 <= asks_in("05:00") <= 6
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert asks_in(100) == 1


def test_a_voucher_prints_alone_and_may_be_left_for_a_card_and_paid_all_the_same(store, open_page):
    store.offer("sandbox")
    page = store.show(open_page(locale="es-MX", **SMALL_PHONE), store.order(currency="MXN"))
    code = take(page, "OXXO")
    for fact in ("$159.90", "Beneficiario", "Andes Outfitters", "1042", "Paga antes del"):
        expect(page.locator(".voucher")).to_contain_text(fact)
    till = page.locator("#open").get_attribute("href")
    page.emulate_media(media="print")
    assert scan(page) == [(CODE_128, code)]
    expect(page.locator("button:visible, a:visible, summary:visible")).to_have_count(0)
    page.emulate_media(media="screen")

    page.get_by_text("Pagar de otra forma", exact=True).click()
    expect(page.get_by_role("radio", name="OXXO")).to_have_count(0)
    press(go_to_gateway(page.locator("#pay button")), "approve")
    expect(page.locator(".receipt")).to_contain_text("4242")
    page.goto(till)
    press(page, "approve")
    expect(page.get_by_role("listitem")).to_contain_text("Pagaste $159.90")
