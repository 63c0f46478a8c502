"""A page is of one order, wherever it is opened, and under whatever address the hub has."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from checkout.storefront import Storefront, go_to_gateway, keep_stale, press
from harness import free_port


def pay(checkout, mode="page"):
    press(go_to_gateway(checkout.get_by_role("button", name="Pay CLP"), mode), "approve")
    expect(checkout.get_by_role("heading")).to_have_text("Payment successful")


def shows(page, reference, heading):
    expect(page.locator(".reference b")).to_have_text(reference)
    expect(page.get_by_role("heading")).to_have_text(heading)


@pytest.mark.parametrize("paid", ["A", "B"])
def test_back_shows_the_order_that_was_there(store, open_page, paid):
    store.offer("sandbox")
    page, entries = open_page(), {}
    for reference in "AB":
        page.goto(store.url)
        store.show(page, store.order(reference=reference))
        shows(page, reference, "Pay with Sandbox")
        entries[reference] = page.evaluate("history.length")
        if reference == paid:
            pay(page)

    with page.expect_navigation():
        page.evaluate("(length) => history.go(length - history.length)", entries["A"])

    shows(page, "A", "Payment successful" if paid == "A" else "Pay with Sandbox")


@pytest.mark.parametrize("first_form", [False, True], ids=["today's link", "0.1.0's link"])
def test_the_address_opens_the_same_order_in_another_browser(store, open_page, first_form):
    store.offer("sandbox")
    intent, page, other = store.order(reference="A"), open_page(), open_page()
    page.goto(store.first_form_of_link(intent) if first_form else intent["checkout_url"])
    shows(page, "A", "Pay with Sandbox")

    other.goto(page.url)
    shows(other, "A", "Pay with Sandbox")
    keep_stale(page)
    pay(other)

    page.get_by_role("button", name="Pay CLP").click()
    shows(page, "A", "Payment successful")
    assert len(store.api.all("/v1/transactions", payment_intent_id=intent["id"])) == 1


def test_the_widget_takes_a_link_of_the_first_release(store, open_page):
    store.offer("sandbox")
    intent, page = store.order(), open_page()
    pay(store.show(page, intent | {"checkout_url": store.first_form_of_link(intent)}, "widget"), "widget")


def test_the_address_keeps_the_language_that_the_link_chose(store, open_page):
    store.offer("sandbox")
    page = open_page()
    page.goto(store.order()["checkout_url"].replace("#", "&lang=pt#"))
    expect(page.get_by_role("button")).to_contain_text("Pagar")
    page.reload()
    expect(page.get_by_role("button")).to_contain_text("Pagar")


@pytest.mark.parametrize("mode", ["page", "widget"])
@pytest.mark.parametrize("gateway", ["sandbox", "webpay"])
def test_the_links_language_lasts_through_a_decline_to_the_receipt(store, open_page, gateway, mode):
    store.offer(gateway)
    intent, page, languages = store.order(), open_page(locale="en-US"), set()

    def note_language(route):
        answer = route.fetch(max_redirects=0)
        languages.update(re.findall(r'<html lang="(\w+)"', answer.text()))
        route.fulfill(response=answer)

    page.context.route(f"{store.hub.api_url}/checkout/*/pi_*/**", note_language)
    checkout = store.show(page, intent | {"checkout_url": intent["checkout_url"].replace("#", "&lang=es#")}, mode)
    press(go_to_gateway(checkout.get_by_role("button", name="Pagar"), mode), "decline")
    expect(checkout.get_by_role("alert")).to_contain_text("El pago fue rechazado.")
    press(go_to_gateway(checkout.get_by_role("button", name="Pagar"), mode), "approve")
    expect(checkout.get_by_role("heading")).to_have_text("Pago exitoso")
    page.context.unroute_all(behavior="ignoreErrors")
    assert languages == {"es"}


def test_a_link_cut_short_anywhere_shows_a_page(store, open_page):
    store.offer("sandbox")
    page = store.show(open_page(), store.order())
    expect(page.get_by_role("button")).to_be_visible()
    path = page.url.removeprefix(store.hub.api_url)
    for end in range(len("/checkout"), len(path)):
        answer = httpx.get(store.hub.api_url + path[:end], trust_env=False)
        assert (answer.status_code, "This payment link is not valid" in answer.text) == (404, True), path[:end]
    page.goto(page.url.rpartition("/")[0])
    expect(page.locator(".step")).to_contain_text("It may be incomplete. Go back to the shop")


def test_the_address_allows_no_more_than_the_page_does(store, open_page):
    store.offer("sandbox")
    intent = store.order(email="buyer@example.com")
    page = store.show(open_page(), intent)
    expect(page.get_by_role("button")).to_be_visible()
    url = page.url.replace("/result/", "/pay/")

    def post(url, **body):
        return httpx.post(url, json={"gateway_id": "sandbox", **body}, trust_env=False)

    assert post(url, payment_token="tok_approved").status_code == 400
    assert post(url[:-4] + "0000").status_code == 404
    assert store.reload(intent)["status"] == "CREATED"
    assert list(post(url).json()) == ["redirect_url"]


def test_only_the_whole_link_charges_a_saved_card(store, open_page):
    store.offer("sandbox")
    saving = "/v1/payment-methods/inscriptions"
    started = store.api.create(saving, gateway_id="sandbox", customer_ref="7", email="buyer@example.com")
    card = store.api.create(f"{saving}/{started['id']}/confirm", gateway_params={"result": "approved"})
    intent, other = store.order(payment_method_id=card["id"]), open_page()
    page = store.show(open_page(), intent)

    other.goto(store.hub.api_url + page.locator("main[data-result]").get_attribute("data-result"))
    other.get_by_role("button", name="Pay CLP").click()
    expect(other.get_by_role("alert")).to_contain_text("Go back to the shop")
    assert store.reload(intent)["status"] == "CREATED"

    other.goto(page.url)
    other.get_by_role("button", name="Pay CLP").click()
    expect(other.get_by_role("heading")).to_have_text("Payment successful")


def test_a_saved_card_that_may_not_be_tried_again_says_so(store, open_page):
    store.offer("sandbox")
    saving = "/v1/payment-methods/inscriptions"
    started = store.api.create(saving, gateway_id="sandbox", customer_ref="7", email="buyer@example.com")
    card = store.api.create(f"{saving}/{started['id']}/confirm", gateway_params={"result": "approved"})
    page = store.show(open_page(), store.order(payment_method_id=card["id"]))
    page.route("**/checkout/pay/**", lambda route: route.fulfill(status=409, json={"code": "card_not_retryable"}))
    page.get_by_role("button", name="Pay CLP").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be tried again now")


@pytest.fixture
def proxy():
    """A shop's own server, which passes what is under /shop/pay to the port `upstream`, and lists what else it gets."""

    class Handler(BaseHTTPRequestHandler):
        def relay(self):
            if not self.path.startswith("/shop/pay/"):
                server.strays.append(self.path)
                return self.send_error(404)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            url = f"http://127.0.0.1:{server.upstream}{self.path.removeprefix('/shop/pay')}"
            answer = httpx.request(
                self.command, url, headers=dict(self.headers), content=body, trust_env=False, timeout=60
            )
            self.send_response(answer.status_code)
            for name, value in answer.headers.items():
                self.send_header(name, value)
            self.end_headers()
            return self.wfile.write(answer.content)

        do_GET = do_POST = relay

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.upstream, server.strays = free_port(), []
        server.url = f"http://127.0.0.1:{server.server_port}/shop/pay/"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def test_every_page_works_under_a_path(start_hub, proxy, open_page):
    hub, page = start_hub(port=proxy.upstream, public_url=proxy.url), open_page()
    with Storefront(hub) as store:
        store.offer("sandbox")
        for mode in ("page", "widget"):
            pay(store.show(page, store.order(), mode), mode)
            assert page.frames[-1].url.startswith(proxy.url)

        # Webpay is reached by a form on a page of the hub's, and the result then comes by polling.
        account = store.offer("webpay")
        store.show(page, store.order(gateway_id="webpay")).get_by_role("button", name="Pay CLP").click()
        expect(page.locator("button[value=approve]")).to_be_visible()
        account.fault("bad_gateway", times=None)
        page.locator("button[value=approve]").click()
        expect(page.get_by_role("heading")).to_have_text("Confirming your payment")
        account.clear_faults()
        expect(page.get_by_role("heading")).to_have_text("Payment successful")

        card = {"gateway_id": "sandbox", "customer_ref": "7", "email": "buyer@example.com"}
        page.goto(store.api.create("/v1/payment-methods/inscriptions", **card)["redirect_url"])
        page.get_by_role("button", name="Approve").click()
        expect(page.get_by_role("heading")).to_have_text("Your card is saved")

    page.goto(f"{proxy.url}checkout/result/nothing/here")
    expect(page.get_by_role("heading")).to_have_text("This payment link is not valid")
    page.goto(f"{proxy.url}docs")
    page.get_by_role("link", name="openapi.json").click()
    expect(page).to_have_url(f"{proxy.url}openapi.json")
    assert [path for path in proxy.strays if path != "/favicon.ico"] == []
