"""The page says what became of the buyer's money."""

import pytest
from playwright.sync_api import expect

from harness import eventually
from harness.api import expect as answer
from harness.browser import PHONE, assert_accessible
from harness.simulator import press


def says(page, heading, *notes):
    expect(page.get_by_role("heading")).to_have_text(heading)
    expect(page.get_by_role("listitem")).to_contain_text(list(notes))
    expect(page.get_by_role("listitem")).to_have_count(len(notes))


def sync(store, intent):
    answer(store.admin.post(f"/admin/v1/payment-intents/{intent['id']}/sync"))


def act(store, intent, action, **body):
    return store.api.create(f"/v1/payment-intents/{intent['id']}/{action}", **body)


def move(account, payment, status, detail):
    account.control("POST", f"payments/{payment['id']}/status", {"status": status, "status_detail": detail})


@pytest.mark.parametrize("gateway", ["stripe", "mercadopago"])
def test_a_buyer_who_paid_while_the_gateways_api_is_down_is_not_asked_to_pay_again(store, open_page, gateway):
    account, intent = store.offer(gateway), store.order()
    page = store.show(open_page(), intent)
    page.get_by_role("button", name="Pay CLP").click()
    expect(page.locator("button[value=approve]")).to_be_visible()
    account.fault("bad_gateway", times=None)
    page.locator("button[value=approve]").click()

    for tab in (page, store.show(open_page(), intent)):
        says(tab, "Confirming your payment")
        expect(tab.locator(".step")).to_contain_text("is being confirmed")
        expect(tab.locator(".step")).to_contain_text("do not pay again")
        expect(tab.locator(".button")).to_have_count(0)
    account.clear_faults()
    says(page, "Payment successful")
    assert account.held() == [("captured", 15990)]


@pytest.mark.parametrize(
    ("locale", "part", "whole", "note"),
    [
        ("en-US", "Payment partly refunded", "Payment refunded", "CLP {} has been refunded to you."),
        ("es-CL", "Pago reembolsado en parte", "Pago reembolsado", "Te reembolsamos ${}."),
        ("pt-BR", "Pagamento reembolsado em parte", "Pagamento reembolsado", "O valor de CLP {} foi reembolsado."),
    ],
)
def test_a_receipt_shows_its_refunds(store, open_page, locale, part, whole, note):
    store.offer("sandbox")
    intent = store.order(amount_minor=900, confirm=True, payment_token="tok_approved")
    store.api.create("/v1/refunds", payment_intent_id=intent["id"], amount_minor=200)
    page = store.show(open_page(locale=locale, viewport=PHONE), intent)
    says(page, part, note.format(200))
    assert_accessible(page)

    store.api.create("/v1/refunds", payment_intent_id=intent["id"])
    page.reload()
    says(page, whole, note.format(900))


def test_a_hold_that_is_not_taken_whole_is_mentioned(store, open_page):
    store.offer("sandbox")
    page = open_page()
    captured, canceled = (
        store.order(confirm=True, payment_token="tok_approved", capture_method="manual") for _ in "AB"
    )
    act(store, captured, "capture", amount_minor=15000)
    act(store, canceled, "cancel")

    says(store.show(page, captured), "Payment successful", "CLP 990 was held on your card and has not been charged.")
    says(store.show(page, canceled), "Payment canceled", "CLP 15,990 was held on your card and has not been charged.")


@pytest.mark.parametrize(("policy", "fate"), [("refund", "has been returned to you"), ("keep", "Contact the shop")])
def test_a_second_charge_is_mentioned_with_what_became_of_it(store, open_page, policy, fate):
    store.offer("mercadopago")
    store.admin.update(store.path, surplus_policy=policy)
    intent = store.order(confirm=True)
    for charges in (1, 2):
        press(intent["redirect_url"], "approve")
        sync(store, intent)
        assert len([t for t in store.api.all("/v1/transactions") if t["type"] == "PAYMENT"]) == charges

    page = store.show(open_page(), intent)

    says(page, "Payment successful", "You paid CLP 15,990 more than this order needed.")
    expect(page.get_by_role("listitem")).to_contain_text(fate)


def test_a_part_payment_is_shown_as_it_comes_and_as_it_goes_back(store, open_page):
    store.offer("mercadopago")
    intent = store.order(confirm=True)
    page = store.show(open_page(), intent)
    says(page, "Your payment is not finished")

    press(intent["redirect_url"], "approve", amount=6000)
    sync(store, intent)
    says(page, "Your payment is not finished", "You have paid CLP 6,000 so far.", "CLP 9,990 is still to pay.")

    act(store, intent, "cancel")
    returned = "You paid CLP 6,000, but the order was not completed. That money has been returned to you."
    says(page, "Payment canceled", returned)


def test_a_voucher_waits_for_the_buyer_until_it_is_paid(store, open_page):
    account = store.offer("mercadopago")
    page = store.show(open_page(), store.order())
    page.get_by_role("button", name="Pay CLP").click()
    page.locator("button[value=voucher]").click()

    says(page, "Waiting for your payment", "Your voucher for CLP 15,990 has not been paid yet.")
    expect(page.locator(".spinner")).to_have_count(0)
    assert_accessible(page)

    move(account, account.charges()[0], "approved", "accredited")
    says(page, "Payment successful")


@pytest.mark.parametrize(("url", "links"), [("https://bank.example/pix/1?a=1&b=2", 1), ("javascript:alert(1)", 0)])
def test_a_transfer_links_to_its_instructions_only_by_https(store, open_page, url, links):
    account = store.offer("mercadopago")
    intent = store.order(confirm=True)
    pix = {"/status_detail": "pending_waiting_transfer", "/transaction_details": {"external_resource_url": url}}
    account.fault("rewrite", "GET", "/v1/payments/*", times=None, fields=pix)
    press(intent["redirect_url"], "voucher")
    sync(store, intent)

    page = store.show(open_page(), intent)

    says(page, "Waiting for your payment", "Your transfer of CLP 15,990 has not arrived yet.")
    assert [link.get_attribute("href") for link in page.locator("a.button").all()] == [url] * links


def test_a_refund_in_progress_is_followed_to_its_end(store, open_page):
    account = store.offer("mercadopago")
    intent = store.order(confirm=True)
    press(intent["redirect_url"], "approve")
    sync(store, intent)
    account.fault("bad_gateway", "POST", times=None)
    store.api.create("/v1/refunds", payment_intent_id=intent["id"])

    page = store.show(open_page(), intent)
    says(page, "Payment successful", "A refund of CLP 15,990 is in progress.")
    account.clear_faults()
    says(page, "Payment refunded", "CLP 15,990 has been refunded to you.")


def test_a_voucher_of_an_order_that_a_card_paid_is_not_to_be_paid(store, open_page):
    store.offer("mercadopago")
    intent = store.order(confirm=True)
    for outcome in ("voucher", "approve"):
        press(intent["redirect_url"], outcome)
    sync(store, intent)

    says(store.show(open_page(), intent), "Payment successful", "This order no longer needs it, so do not pay it.")


def test_a_chargeback_is_mentioned(store, open_page):
    account = store.offer("mercadopago")
    intent = store.order(confirm=True)
    press(intent["redirect_url"], "approve")
    account.control("POST", f"payments/{account.charges()[0]['id']}/chargebacks")
    sync(store, intent)
    eventually(lambda: any(t["type"] == "CHARGEBACK" for t in store.api.all("/v1/transactions")))

    says(store.show(open_page(), intent), "Payment successful", "CLP 15,990 is in dispute with your bank.")
