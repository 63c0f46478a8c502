"""What the shop's page hears from the widget."""

import pytest
from playwright.sync_api import Page, expect

from checkout.storefront import go_to_gateway, press
from harness import eventually


def hears(page: Page, *events: str) -> None:
    """But for `processing`, which shows only if the page happens to look during a call."""

    def heard():
        assert [event for event in page.evaluate("events") if event != "processing"] == list(events)
        return True

    eventually(heard)


def test_the_widget_tells_the_shop_and_ignores_forged_messages(store, open_page):
    store.offer("sandbox")
    page = open_page()
    frame = store.show(page, store.order(), "widget")
    expect(frame.get_by_role("button")).to_be_visible()
    assert "secret" not in page.locator("iframe").get_attribute("src")

    forged = "{ type: 'status', status: 'SUCCEEDED', nonce }"
    nonce = "new URLSearchParams(new URL(document.querySelector('iframe').src).hash.slice(1)).get('nonce')"
    page.evaluate(f"const nonce = {nonce}; postMessage({forged}, '*')")
    page.frames[1].evaluate(f"const nonce = 'guessed'; parent.postMessage({forged}, '*')")
    page.evaluate("new Promise((done) => setTimeout(done, 300))")
    assert page.evaluate("events") == ["ready", "created"]


@pytest.mark.parametrize(("outcome", "event"), [("approve", "succeeded"), ("decline", "failed"), ("abort", "canceled")])
def test_the_shops_page_stays_and_hears_the_outcome(store, open_page, outcome, event):
    store.offer("webpay")
    page = open_page()
    frame = store.show(page, store.order(max_attempts=1), "widget")
    gateway = go_to_gateway(frame.get_by_role("button"), "widget")
    expect(frame.get_by_text("Finish it in the window that has opened")).to_be_visible()
    assert gateway.evaluate("opener") is None

    with gateway.expect_event("close"):
        press(gateway, outcome)

    hears(page, "ready", "created", "requires_action", event)


def test_a_buyer_closes_the_window_opens_it_again_is_declined_and_pays(store, open_page):
    store.offer("sandbox")
    page = open_page()
    frame = store.show(page, store.order(), "widget")
    go_to_gateway(frame.get_by_role("button"), "widget").close()
    expect(frame.get_by_text("You can pick up where you left off")).to_be_visible()
    press(go_to_gateway(frame.get_by_role("link", name="Continue with Sandbox"), "widget"), "decline")
    gateway = go_to_gateway(frame.get_by_role("button"), "widget")
    expect(frame.get_by_role("heading")).to_have_text("Your payment is not finished")
    press(gateway, "approve")

    declined = ["requires_action", "attempt_failed: declined", "created"]
    hears(page, "ready", "created", *declined, "requires_action", "succeeded")


@pytest.mark.parametrize("cause", ["blocked", "option", "return_url"])
def test_with_no_window_the_whole_page_goes_to_the_gateway(store, open_page, cause):
    store.offer("sandbox")
    page, own = open_page(), f"{store.url}/back"
    if cause == "blocked":
        page.add_init_script("window.open = () => null")
    intent = store.order(return_url=own if cause == "return_url" else None)
    frame = store.show(page, intent, "widget", popup=cause != "option")
    press(go_to_gateway(frame.get_by_role("button")), "approve")

    if cause == "return_url":
        page.wait_for_url(f"{own}?*result=approved*")
    else:
        expect(page.get_by_role("heading")).to_have_text("Payment successful")
    assert len(page.context.pages) == 1


def test_a_wrong_link_or_key_is_an_error_that_the_frame_explains(store, open_page):
    intent, page = store.order(), open_page()
    for wrong in (
        intent["checkout_url"][:-4] + "0000",
        store.first_form_of_link(intent).replace("pk_test_", "pk_live_"),
    ):
        frame = store.show(page, {"checkout_url": wrong}, "widget")
        expect(frame.get_by_role("heading")).to_have_text("This payment link is not valid")
        hears(page, "error: invalid_link")


def test_no_other_site_can_frame_the_checkout(store, open_page):
    store.offer("sandbox")
    store.admin.update(store.path, allowed_origins=["https://elsewhere.example"])
    intent, page = store.order(), open_page()
    frame = store.show(page, intent, "widget")
    expect(frame.get_by_role("heading")).to_have_text("This site cannot show the payment")
    hears(page, "error: origin_not_allowed")

    claimed = intent["checkout_url"].replace("#", "&origin=https://elsewhere.example#")
    with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
        page.evaluate(
            "(src) => document.body.append(Object.assign(document.createElement('iframe'), { src }))", claimed
        )
    page.faults.clear()


def test_a_frame_that_does_not_load_is_an_error(store, open_page):
    page = open_page()
    page.route("**/checkout/session*", lambda route: route.abort())
    store.show(page, store.order(), "widget")
    hears(page, "error: unavailable")
