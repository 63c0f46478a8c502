"""A buyer in Chromium, through each bundled gateway."""

import httpx
import pytest
from playwright.sync_api import expect

from checkout.storefront import go_to_gateway, press
from harness import eventually, free_port
from harness.browser import assert_accessible

GATEWAYS = ["sandbox", "webpay", "mercadopago", "stripe"]
# These let the buyer try another card on the same page, so neither a decline nor leaving it ends the payment.
STAYS_OPEN = ["mercadopago", "stripe"]


def pay_button(checkout):
    return checkout.get_by_role("button", name="Pay CLP")


def shows(page, status):
    expect(page.locator("main[data-result]")).to_have_attribute("data-status", status)


@pytest.mark.parametrize("mode", ["page", "widget"])
@pytest.mark.parametrize("gateway", GATEWAYS)
def test_a_buyer_pays_is_declined_and_aborts(store, open_page, gateway, mode):
    account, page = store.offer(gateway), open_page()

    def go_through(outcome):
        intent = store.order(max_attempts=1)
        checkout = store.show(page, intent, mode)
        press(go_to_gateway(pay_button(checkout), mode), outcome)
        return intent, checkout.get_by_role("heading")

    paid, heading = go_through("approve")
    expect(heading).to_have_text("Payment successful")
    page.frames[-1].get_by_role("link", name="Return to Andes Outfitters").click()
    expect(page).to_have_url(f"{store.url}/thanks?payment_intent={paid['id']}")
    assert store.reload(paid)["status"] == "SUCCEEDED"

    declined, heading = go_through("decline")
    if gateway in STAYS_OPEN:
        eventually(lambda: account.charges("rejected") or account.charges("failed"))
        assert store.reload(declined)["status"] == "REQUIRES_ACTION"
    else:
        expect(heading).to_have_text("Payment declined")
        assert store.reload(declined)["status"] == "FAILED"

    aborted, heading = go_through("abort")
    expect(heading).to_have_text("Your payment is not finished" if gateway in STAYS_OPEN else "Payment canceled")
    assert store.reload(aborted)["status"] == ("REQUIRES_ACTION" if gateway in STAYS_OPEN else "CANCELED")
    assert account is None or [charge["amount_minor"] for charge in account.charges("captured")] == [15990]


def test_it_all_works_by_keyboard_and_each_step_is_accessible(store, open_page):
    store.offer("stripe")
    store.offer("sandbox")
    page = store.show(open_page(), store.order())
    expect(page.get_by_role("heading", name="How would you like to pay?")).to_be_focused()
    assert_accessible(page)
    for key in ("Tab", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading")).to_have_text("Test payment page")
    assert_accessible(page)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    shows(page, "SUCCEEDED")
    assert_accessible(page)


def test_the_result_is_the_receipt_that_webpay_asks_for(store, open_page):
    store.offer("webpay")
    intent = store.order()
    page = store.show(open_page(locale="es-CL"), intent)
    page.get_by_role("button", name="Pagar $15.990").click()
    press(page, "approve")
    shows(page, "SUCCEEDED")
    paid = store.reload(intent)
    facts = ["Andes Outfitters", "1042", "Enamel camping mug", "$15.990", "Crédito", "Fecha"]
    for fact in [*facts, paid["card"]["last4"], paid["receipt"]["authorization_code"], paid["gateway_reference"]]:
        expect(page.locator(".receipt")).to_contain_text(fact)


def test_the_return_settles_in_another_browser_by_get_or_post(store):
    store.offer("sandbox")
    for method in ("GET", "POST"):
        intent = store.order(confirm=True)
        back = httpx.post(intent["redirect_url"], data={"result": "approved"}, trust_env=False).headers["location"]
        url, _, returned = back.partition("?")
        assert httpx.get(f"{url[:-4]}0000?{returned}", trust_env=False).status_code == 404
        assert store.reload(intent)["status"] == "REQUIRES_ACTION"
        page = (
            httpx.get(back, trust_env=False) if method == "GET" else httpx.post(url, content=returned, trust_env=False)
        )
        assert "Payment successful" in page.text and "set-cookie" not in page.headers


def test_a_gateway_that_is_unavailable_lets_the_buyer_pick_another(store, open_page):
    store.add_gateway("stripe", {"secret_key": "sk_test_nobody"}, endpoint_override=f"http://127.0.0.1:{free_port()}")
    store.offer("sandbox")
    intent = store.order()
    page = store.show(open_page(), intent)
    pay_button(page).click()
    expect(page.get_by_role("alert")).to_contain_text("Choose another")
    page.get_by_role("radio", name="Sandbox").check()
    pay_button(page).click()
    press(page, "approve")
    shows(page, "SUCCEEDED")


def test_once_a_gateway_has_the_last_try_no_other_is_offered(store, open_page):
    store.offer("stripe")
    store.offer("sandbox")
    intent = store.order(max_attempts=1)
    page = store.show(open_page(), intent)
    pay_button(page).click()
    expect(page.locator("button[value=approve]")).to_be_visible()
    version = store.reload(intent)["version"]

    page.go_back()
    page.reload()
    expect(page.get_by_role("link", name="Continue with Stripe")).to_be_visible()
    expect(page.get_by_role("radio")).to_have_count(0)
    other = store.browser(intent).post(f"/v1/payment-intents/{intent['id']}/confirm", {"gateway_id": "sandbox"})
    assert (other.status_code, other.json()["code"]) == (409, "gateway_locked")
    assert store.reload(intent)["version"] == version


def test_a_page_that_is_waiting_shows_the_result_when_it_comes(store, open_page):
    account = store.offer("webpay")
    page = store.show(open_page(), store.order())
    pay_button(page).click()
    expect(page.locator("button[value=approve]")).to_be_visible()
    account.fault("bad_gateway", times=None)
    press(page, "approve")
    expect(page.get_by_role("heading")).to_have_text("Confirming your payment")
    assert_accessible(page)
    account.clear_faults()
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
