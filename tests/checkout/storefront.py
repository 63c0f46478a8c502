"""A merchant's site, on another origin than the hub's."""

import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
from playwright.sync_api import Locator, Page, expect

from harness import Tenant
from harness.simulator import Simulator

PAGE = """<!doctype html><html lang="en"><title>Shop</title><link rel="icon" href="data:,">
<main><h1>Shop</h1><div id="payment"></div></main><script src="{hub}/checkout/assets/widget.js"></script>"""

MOUNT = """(options) => {
  window.events = [];
  const onEvent = ({ type, code }) => events.push(code ? `${type}: ${code}` : type);
  ApiPay.mount("#payment", { ...options, onEvent });
}"""

SETTINGS = {
    "webpay": lambda key: {"product": "plus", "commerce_code": "597055555532", "api_key": key},
    "mercadopago": lambda key: {"currency": "CLP", "access_token": key},
    "stripe": lambda key: {"secret_key": key},
}
KEY_PREFIXES = {"webpay": "", "mercadopago": "TEST-MLC-", "stripe": "sk_test_"}
SANDBOX_RESULTS = {"approve": "approved", "decline": "declined", "abort": "aborted"}


def go_to_gateway(button: Locator, mode: str = "page") -> Page:
    """Presses it, and returns what then shows the gateway's page: the same page, or the widget's window."""
    page = button.page
    if mode == "widget":
        with page.context.expect_page() as opened:
            button.click()
        page = opened.value
    else:
        button.click()
    expect(page.locator("button[value^=approve]")).to_be_visible()
    return page


def keep_stale(page: Page) -> None:
    """The page learns of no change until its Pay is pressed, as when that comes just after the change."""
    page.route("**/checkout/result/**", lambda route: route.abort())
    page.route("**/checkout/pay/**", lambda route: (page.unroute("**/checkout/result/**"), route.continue_()))


def press(gateway: Page, outcome: str) -> None:
    button = gateway.locator(f"button[value={outcome}], button[value={SANDBOX_RESULTS.get(outcome, outcome)}]")
    # The widget closes its window as soon as the next page comes, so there is no waiting for that.
    button.click(no_wait_after=gateway is not gateway.context.pages[0])


class Storefront(Tenant):
    def __init__(self, hub):
        page = PAGE.format(hub=hub.settings.get("public_url", hub.api_url).rstrip("/")).encode()

        class Site(BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(200)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page)

            def log_message(self, *_):
                pass

        self.site = ThreadingHTTPServer(("127.0.0.1", 0), Site)
        self.url = f"http://localhost:{self.site.server_port}"
        super().__init__(hub, sandbox=False, name="Andes Outfitters", allowed_origins=[self.url])

    def __enter__(self):
        threading.Thread(target=self.site.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.site.shutdown()
        self.site.server_close()
        # Some gateways' pages are watched for days, which at the tests' pace would load the hub that others share.
        stop_polling = (
            """UPDATE apipay.payment_intents SET due_at = NULL WHERE details ->> 'merchant_return_url' = %s"""
        )
        self.hub.sql(stop_polling, f"{self.url}/thanks")

    def offer(self, plugin, **fields):
        """Enables a gateway, and returns its account at the simulator."""
        if plugin == "sandbox":
            self.add_gateway(plugin, **fields)
            return None
        account = Simulator(self.hub.simulators[plugin], KEY_PREFIXES[plugin] + secrets.token_hex(32))
        self.add_gateway(plugin, SETTINGS[plugin](account.credential), **fields)
        return account

    def sign_up(self, plugin):
        """The same, with an account that the simulator opens, and tells of its payments."""
        url = self.hub.simulators[plugin]
        opened = httpx.post(f"{url}/_sim/accounts", trust_env=False).json()
        added = self.add_gateway(plugin, opened["settings"], endpoint_override=opened["endpoint"])
        account = Simulator(url, opened["credential"])
        if opened["needs_webhook_url"]:
            account.register_webhook(added["webhook_url"])
        return account

    def route(self, name, *gateways):
        """One rule, for every payment."""
        rule = {"name": name, "strategy": "priority", "gateways": [{"gateway_id": each} for each in gateways]}
        response = self.admin.request("PUT", f"{self.path}/routing", json={"rules": [rule]})
        assert response.status_code == 200, response.text

    def order(self, **fields):
        order = {"amount_minor": 15990, "currency": "CLP", "reference": "1042", "description": "Enamel camping mug"}
        return self.intent(**order | {"merchant_return_url": f"{self.url}/thanks"} | fields)

    def first_form_of_link(self, intent):
        """The `checkout_url` that 0.1.0 gave."""
        return f"{self.hub.api_url}/checkout/session?pk={self.publishable_key}#client_secret={intent['client_secret']}"

    def show(self, page, intent, mode="page", **options):
        """Opens the checkout, and returns what holds it: the page, or the widget's frame."""
        if mode == "page":
            page.goto(intent["checkout_url"])
            return page
        page.goto(self.url)
        page.evaluate(MOUNT, {"checkoutUrl": intent["checkout_url"], **options})
        return page.frame_locator("#payment iframe")
