"""A buyer whose first try does not pay goes on with the same link."""

import httpx
import pytest
from playwright.sync_api import FrameLocator, Page, expect

from checkout.storefront import go_to_gateway, keep_stale, press
from harness import eventually
from harness.browser import PHONE, assert_accessible


def choose(checkout: Page | FrameLocator, name: str, mode: str = "page") -> Page:
    checkout.get_by_role("radio", name=name).check()
    return go_to_gateway(checkout.get_by_role("button", name="Pay CLP"), mode)


def attempts(store, intent) -> list[tuple[str, str]]:
    listed = store.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]
    return [(attempt["gateway_id"], attempt["status"]) for attempt in listed]


@pytest.mark.parametrize("mode", ["page", "widget"])
def test_a_buyer_is_declined_gives_up_changes_their_mind_and_pays(store, open_page, mode):
    webpay, stripe, mercadopago = (store.offer(name) for name in ("webpay", "stripe", "mercadopago"))
    intent, page = store.order(), open_page(viewport=PHONE)
    checkout = store.show(page, intent, mode)

    press(choose(checkout, "Webpay", mode), "decline")
    expect(checkout.get_by_role("alert")).to_contain_text("The payment was declined.")
    expect(checkout.get_by_role("alert")).to_contain_text("Choose another way to pay")
    assert_accessible(page.frames[-1])
    press(choose(checkout, "Webpay", mode), "abort")
    expect(checkout.get_by_role("alert")).to_contain_text("You left without paying")
    press(choose(checkout, "Stripe", mode), "abort")
    expect(checkout.get_by_text("You can pick up where you left off")).to_be_visible()
    expect(checkout.locator(".gateways label")).to_have_text(["Webpay", "Mercado Pago"])
    assert_accessible(page.frames[-1])
    press(choose(checkout, "Mercado Pago", mode), "approve")

    expect(checkout.get_by_role("heading")).to_have_text("Payment successful")
    ended = [("webpay", "FAILED"), ("webpay", "CANCELED"), ("stripe", "CANCELED"), ("mercadopago", "SUCCEEDED")]
    assert attempts(store, intent) == ended
    assert [len(account.charges("captured")) for account in (webpay, stripe, mercadopago)] == [0, 0, 1]


def test_a_decline_on_a_page_that_stays_open_is_explained_beside_the_other_ways(store, open_page):
    account, _ = store.offer("mercadopago"), store.offer("sandbox")
    page = store.show(open_page(), store.order())
    press(choose(page, "Mercado Pago"), "decline")
    expect(page.get_by_text("Try another")).to_be_visible()
    press(page, "abort")

    expect(page.get_by_role("alert")).to_contain_text("The card does not have enough funds.")
    expect(page.get_by_role("link", name="Continue with Mercado Pago")).to_be_visible()
    press(choose(page, "Sandbox"), "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
    assert account.held() == [("rejected", 15990)]


def test_the_link_ends_after_five_declines_and_says_so(store, open_page):
    store.offer("sandbox")
    intent = store.order()
    page = store.show(open_page(), intent)
    pay_url = store.hub.api_url + page.locator("#pay").get_attribute("data-action")
    for tried in range(5):
        expect(page.get_by_text("one try left")).to_have_count(int(tried == 4))
        press(go_to_gateway(page.get_by_role("button", name="Pay CLP")), "decline")
        expect(page.get_by_text("Your bank did not approve it")).to_be_visible()

    expect(page.get_by_role("heading")).to_have_text("Payment declined")
    expect(page.locator(".step")).to_contain_text("No tries are left on this link. Go back to the shop")
    expect(page.get_by_role("button")).to_have_count(0)
    assert httpx.post(pay_url, json={"gateway_id": "sandbox"}, trust_env=False).json() == {"redirect_url": None}
    assert attempts(store, intent) == [("sandbox", "FAILED")] * 5


@pytest.mark.parametrize("max_attempts", [1, 2], ids=["ended", "tries left"])
def test_a_fraud_verdict_looks_like_any_decline(store, open_page, max_attempts):
    store.offer("sandbox")

    def shown(token):
        intent = store.order(max_attempts=max_attempts, confirm=True, payment_token=token)
        page = store.show(open_page(), intent)
        expect(page.get_by_text("Your bank did not approve it")).to_be_visible()
        assert "fraud" not in page.content()
        return page.locator(".step").inner_text(), page.locator("main").get_attribute("data-facts")

    assert shown("tok_stolen") == shown("tok_declined")


def test_a_fraud_verdict_on_a_page_that_stays_open_does_too(store, open_page):
    account, intent = store.offer("mercadopago"), store.order()
    verdict = dict.fromkeys(("/status_detail", "/results/0/status_detail"), "cc_rejected_high_risk")
    account.fault("rewrite", "GET", "/v1/payments/*", times=None, fields=verdict)
    page = store.show(open_page(), intent)
    press(go_to_gateway(page.get_by_role("button", name="Pay CLP")), "decline")
    expect(page.get_by_text("Try another")).to_be_visible()
    press(page, "abort")

    expect(page.get_by_role("alert")).to_contain_text("Your bank did not approve it")
    assert [t["failure"]["code"] for t in store.api.all("/v1/transactions")] == ["suspected_fraud"]
    assert "fraud" not in page.content() and "high_risk" not in page.content()


def test_a_gateway_that_fails_at_pay_gives_the_choice_again(store, open_page):
    account, _ = store.offer("webpay"), store.offer("sandbox")
    account.fault("bad_gateway", "POST", times=None)
    page = store.show(open_page(), store.order(max_attempts=1))
    page.get_by_role("button", name="Pay CLP").click()

    expect(page.get_by_role("alert")).to_contain_text("not available right now, and you were not charged")
    expect(page.locator(".gateways label")).to_have_text(["Sandbox", "Webpay"])
    press(go_to_gateway(page.get_by_role("button", name="Pay CLP")), "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")


def test_while_an_outcome_is_unknown_nothing_is_offered(store, open_page):
    account, _ = store.offer("webpay"), store.offer("sandbox")
    intent, stale = store.order(), open_page()
    store.show(stale, intent).get_by_role("radio", name="Sandbox").check()
    keep_stale(stale)
    page = choose(store.show(open_page(), intent), "Webpay")
    account.fault("bad_gateway", times=None)
    press(page, "decline")
    expect(page.get_by_role("heading")).to_have_text("Confirming your payment")

    stale.get_by_role("button", name="Pay CLP").click()
    for tab in (page, stale):
        expect(tab.locator(".step")).to_contain_text("being checked")
        expect(tab.locator(".button, input")).to_have_count(0)
    assert attempts(store, intent) == [("webpay", "PROCESSING")]

    account.clear_faults()
    expect(page.get_by_role("alert")).to_contain_text("The payment was declined.")
    expect(page.get_by_role("radio")).to_have_count(2)


def test_the_test_page_of_an_attempt_that_was_left_pays_nothing(store, open_page):
    store.offer("sandbox")
    store.offer("stripe")
    intent = store.order()
    first = choose(store.show(open_page(), intent), "Sandbox").url
    press(choose(store.show(open_page(), intent), "Stripe"), "abort")
    page = choose(store.show(open_page(), intent), "Sandbox")

    answer = httpx.post(first, data={"result": "approved"}, trust_env=False, follow_redirects=True)
    assert "Your payment is not finished" in answer.text
    press(page, "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
    assert [status for _, status in attempts(store, intent)] == ["CANCELED", "CANCELED", "SUCCEEDED"]


def test_money_on_an_attempt_that_was_left_is_on_the_receipt(store, open_page):
    account, _ = store.offer("mercadopago"), store.offer("sandbox")
    account.switches(pay_after_expiry=True)
    intent = store.order()
    first = choose(store.show(open_page(), intent), "Mercado Pago")
    page = choose(store.show(open_page(), intent), "Sandbox")
    press(page, "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")

    press(first, "approve")
    eventually(lambda: account.returned())
    page.reload()
    returned = "You paid CLP 15,990 more than this order needed. That money has been returned to you."
    expect(page.get_by_role("listitem")).to_have_text([returned])


def test_a_buyer_with_a_voucher_may_pay_by_card_instead(store, open_page):
    account, _ = store.offer("mercadopago"), store.offer("sandbox")
    page = store.show(open_page(), store.order())
    press(choose(page, "Mercado Pago"), "voucher")
    expect(page.get_by_role("heading")).to_have_text("Waiting for your payment")
    press(choose(page, "Sandbox"), "approve")
    expect(page.get_by_role("heading")).to_have_text("Payment successful")
    assert account.held() == [("voided", 15990)]
