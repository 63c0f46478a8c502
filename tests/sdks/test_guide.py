"""The snippets of docs/integration.md, as they are written, against a hub and the Webpay simulator."""

import html
import re
import sqlite3
import types
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from harness import ROOT, Receiver
from harness.shop import DAY, RETURN_URL
from harness.simulator import Simulator, press
from sdks.projects import SDKS, snippets
from sdks.routing import route_in_order
from webpay_gateway.shop import CODES, Shop, WebpayAccount, way_back

GUIDE = ROOT / "docs/integration.md"
IN_DOLLARS = {"reference": "order-1", "amount_minor": 15990, "currency": "USD"}


@pytest.fixture
def account(hub):
    return WebpayAccount(hub.simulators["webpay"])


@pytest.fixture
def shop(hub, account):
    shop = Shop(hub, account, "plus")
    oneclick = {"product": "oneclick", "api_key": account.credential} | CODES["oneclick"]
    shop.add_gateway("webpay", oneclick, gateway_id="oneclick")
    return shop


@pytest.fixture
def load_guide(shop, monkeypatch):
    monkeypatch.syspath_prepend(SDKS / "python/src")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("APIPAY_SECRET_KEY", shop.secret_key)

    def load(url):
        monkeypatch.setenv("APIPAY_URL", url)
        guide = types.ModuleType("guide")
        exec(compile("\n".join(snippets(GUIDE, "python")), GUIDE, "exec"), vars(guide))
        return guide

    return load


@pytest.fixture
def guide(load_guide, hub):
    return load_guide(hub.api_url)


class Warehouse:
    """The shop's database, with one order, behind the guide's webhook handler."""

    def __init__(self, guide, shop, receiver):
        self.db = sqlite3.connect(":memory:")
        self.db.executescript(*snippets(GUIDE, "sql"))
        self.db.execute("INSERT INTO orders VALUES ('order-1', 15990, 'CLP', NULL)")
        self.guide, self.receiver, self.secret = guide, receiver, shop.subscribe(receiver.url)["secret"]

    def receive(self, delivery, body=None):
        signature = delivery.headers["ApiPay-Signature"]
        return self.guide.receive_webhook(body or delivery.body, signature, self.secret, self.db)

    def after(self, count, event_type="payment_intent.succeeded"):
        """What is shipped and what is to be checked, once that many of the event have come, and every event twice."""
        self.receiver.wait(event_type, count)
        assert {self.receive(delivery) for delivery in self.receiver.requests * 2} == {200}
        tables = ("shipments", "payments_to_check")
        return tuple(sorted(id for [id] in self.db.execute(f"SELECT * FROM {table}")) for table in tables)


@pytest.fixture
def warehouse(guide, shop, receiver):
    return Warehouse(guide, shop, receiver)


def visit(redirect_url, outcome="approve"):
    """Follows the link to Webpay and ends its form. Gives the query and the form that reach the shop."""
    page = httpx.get(redirect_url, trust_env=False).text
    [action] = re.findall(r'<form[^>]* action="([^"]+)"', page)
    fields = dict(re.findall(r'<input[^>]* name="([^"]+)" value="([^"]*)"', page))
    _, address, form = way_back(press(html.unescape(action), outcome, **fields))
    return dict(parse_qsl(urlsplit(address).query)), form


def save_card(guide, outcome="approve"):
    return guide.card_return(*visit(guide.start_saving_card("customer-7", "buyer@example.com"), outcome))


def twice_at_once(function, *arguments):
    with ThreadPoolExecutor(2) as clicks:
        return [click.result() for click in [clicks.submit(function, *arguments) for _ in range(2)]]


def test_hosted_checkout(guide, shop):
    link, again = twice_at_once(guide.start_checkout, "order-1", 15990)

    [created] = shop.api.all("/v1/payment-intents")
    secret = dict(parse_qsl(urlsplit(link).fragment))["client_secret"]
    intent = shop.browser({"client_secret": secret}).read(f"/v1/payment-intents/{created['id']}")
    assert (again, intent["reference"], intent["amount_minor"]) == (link, "order-1", 15990)
    assert "webpay" in [method["gateway_id"] for method in intent["checkout"]["payment_methods"]]
    assert httpx.get(link, trust_env=False).status_code == 200


@pytest.mark.parametrize("paid", [False, True])
def test_a_buyer_can_leave_a_gateway_for_another_unless_they_have_paid(guide, shop, hub, paid):
    seller = Simulator(hub.simulators["mercadopago"], f"TEST-MLC-{shop.id}")
    shop.add_gateway("mercadopago", {"currency": "CLP", "access_token": seller.credential})
    link = guide.start_checkout("order-1", 15990)
    [first] = shop.api.all("/v1/payment-intents")
    left = guide.apipay.payment_intents.confirm(first["id"], gateway_id="mercadopago")
    if paid:
        press(left.redirect_url, "approve")

    assert (guide.pay_another_way("order-1", 15990) == link) == paid
    statuses = [intent["status"] for intent in shop.api.all("/v1/payment-intents")]
    assert statuses == (["SUCCEEDED"] if paid else ["CREATED", "CANCELED"])
    shop.run_out(left.json, seconds_ago=3 * DAY)


def test_a_cart_that_changes_gets_a_new_link_once_its_intent_is_cancelled(guide, shop):
    link = guide.start_checkout("order-1", 15990)
    with pytest.raises(guide.ApiError, match="reference_in_use"):
        guide.start_checkout("order-1", 20000)

    guide.apipay.payment_intents.cancel(shop.api.all("/v1/payment-intents")[0]["id"])

    assert guide.start_checkout("order-1", 20000) != link


@pytest.mark.parametrize(
    ("outcome", "shown", "charges"), [("approve", "Paid.", 1), ("decline", "Not paid.", 0), ("abort", "Not paid.", 0)]
)
def test_own_return_page(guide, account, outcome, shown, charges):
    back = visit(guide.start_webpay("order-1", 15990), outcome)

    page = guide.webpay_return(*back)

    assert page.startswith(shown) and "None" not in page
    assert guide.webpay_return(*back) == page
    assert len(account.charges("captured")) == charges


@pytest.mark.parametrize("outcome", ["abort", "decline"])
def test_own_return_page_sends_a_buyer_with_tries_left_back_to_the_checkout(guide, shop, account, warehouse, outcome):
    intent = shop.intent(amount_minor=15990, currency="CLP", reference="order-1", return_url=RETURN_URL, max_attempts=2)

    def choose_webpay():
        return shop.browser(intent).create(f"/v1/payment-intents/{intent['id']}/confirm", gateway_id="webpay")

    first = visit(choose_webpay()["redirect_url"], outcome)
    assert intent["checkout_url"] in guide.webpay_return(*first)
    second = choose_webpay()
    assert intent["checkout_url"] in guide.webpay_return(*first)

    assert guide.webpay_return(*visit(second["redirect_url"])).startswith("Paid.")
    assert len(account.charges("captured")) == 1
    assert warehouse.after(1) == (["order-1"], [])


def test_a_double_click_pays_and_ships_once(guide, shop, account, warehouse):
    first, second = twice_at_once(guide.start_webpay, "order-1", 15990)
    assert first == second
    assert guide.webpay_return(*visit(first)).startswith("Paid.")

    [paid] = shop.api.all("/v1/payment-intents")
    assert guide.start_webpay("order-1", 15990) == shop.reload(paid)["checkout_url"]
    assert account.held() == [("captured", 15990)]
    assert warehouse.after(1) == (["order-1"], [])


@pytest.mark.parametrize("outcome", ["abort", "decline"])
def test_a_buyer_who_did_not_pay_can_try_again(guide, account, warehouse, outcome):
    assert guide.webpay_return(*visit(guide.start_webpay("order-1", 15990), outcome)).startswith("Not paid.")
    assert guide.webpay_return(*visit(guide.start_webpay("order-1", 15990))).startswith("Paid.")

    assert len(account.charges("captured")) == 1
    assert warehouse.after(1) == (["order-1"], [])


@pytest.mark.parametrize("captured", [15990, 10000])
def test_a_held_order_is_not_paid_again_and_ships_only_when_captured_whole(guide, shop, account, warehouse, captured):
    deferred = {"product": "plus_deferred", "api_key": account.credential} | CODES["plus_deferred"]
    shop.add_gateway("webpay", deferred, gateway_id="deferred")
    order = {"amount_minor": 15990, "reference": "order-1", "unique_reference": True}
    held = shop.order(gateway_id="deferred", capture_method="manual", **order)
    assert guide.webpay_return(*visit(held["redirect_url"])).startswith("The amount is held")

    assert guide.start_webpay("order-1", 15990) == guide.start_checkout("order-1", 15990) == held["checkout_url"]
    assert guide.charge_card("order-1", save_card(guide).id, 15990).id == held["id"]
    assert warehouse.after(1, "payment_intent.requires_capture") == ([], [])

    guide.apipay.payment_intents.capture(held["id"], amount_minor=captured)
    assert warehouse.after(1) == ((["order-1"], []) if captured == 15990 else ([], [held["id"]]))
    assert account.held() == [("captured", captured)]


@pytest.mark.parametrize(
    ("token", "tried"),
    [
        ("tok_processing_error", ["first", "second"]),
        ("tok_unavailable", ["first", "second"]),
        ("tok_unknown", ["first"]),
    ],
)
def test_a_card_with_a_token_at_two_gateways_is_charged_once(guide, shop, warehouse, token, tried):
    tokens = {"first": token, "second": "tok_approved"}
    route_in_order(shop, *tokens)

    first, again = (guide.pay_with_card("order-1", 15990, tokens) for _ in range(2))

    assert (again.id, warehouse.after(1)) == (first.id, (["order-1"], []))
    assert [attempt.gateway_id for attempt in guide.apipay.payment_intents.list_attempts(first.id)][::-1] == tried


def test_an_order_has_one_pix_code_however_often_it_is_asked_for(guide, shop):
    shop.add_gateway("sandbox")

    first, again = (guide.pay_with_pix("order-1", 15990, "529.982.247-25") for _ in range(2))

    assert first.instructions.code.startswith("000201")
    assert (again.id, again.instructions, again.attempt_count) == (first.id, first.instructions, 1)


def test_an_invoice_is_charged_once_however_often_it_is_asked_for(guide, account):
    card = save_card(guide)

    charges = [
        *twice_at_once(guide.charge_card, "invoice-1", card.id, 5000),
        guide.charge_card("invoice-1", card.id, 5000),
    ]

    assert {(charge.id, charge.status) for charge in charges} == {(charges[0].id, "SUCCEEDED")}
    assert account.held() == [("captured", 5000)]


def test_saved_cards_and_refunds(guide, account):
    assert save_card(guide, "decline") is None
    paid = guide.charge_card("invoice-1", save_card(guide).id, 5000)

    first, repeated = (guide.refund_item(paid.id, "return-1", 2000) for _ in range(2))

    assert (paid.status, first.status, repeated.id) == ("SUCCEEDED", "SUCCEEDED", first.id)
    assert account.returned() == [("succeeded", 2000)]


def test_a_changed_webhook_is_refused(guide, warehouse, receiver):
    guide.webpay_return(*visit(guide.start_webpay("order-1", 15990)))
    [paid] = receiver.wait("payment_intent.succeeded")

    assert warehouse.receive(paid, paid.body.replace(b"order-1", b"order-2")) == 400


def test_only_the_first_payment_of_an_orders_amount_ships_it(shop, warehouse):
    def pay(**changes):
        return shop.pay(**{"reference": "order-1", "amount_minor": 15990} | changes)["id"]

    unfit = [pay(amount_minor=50), pay(reference="order-2"), pay(reference=None)]
    shop.add_gateway("sandbox")
    unfit.append(shop.order(gateway_id="sandbox", payment_token="tok_approved", **IN_DOLLARS)["id"])
    assert warehouse.after(4) == ([], sorted(unfit))

    pay()
    assert warehouse.after(5) == (["order-1"], sorted(unfit))
    unfit.append(pay())
    assert warehouse.after(6) == (["order-1"], sorted(unfit))


def test_a_charge_that_a_busy_gateway_turned_away_is_made_once(guide, shop, account):
    card, pauses = save_card(guide), []
    guide.time = types.SimpleNamespace(sleep=pauses.append)
    account.fault("respond", method="POST", times=2, status=429, body="Too Many Requests")

    paid = guide.charge_card_patiently("invoice-1", card.id, 5000)

    assert (paid.status, pauses, account.held()) == ("SUCCEEDED", [1, 5], [("captured", 5000)])
    assert [intent["id"] for intent in shop.api.all("/v1/payment-intents")] == [paid.id]
    assert shop.count("payment_intent.reopened") == 2


def test_safe_retries(guide, load_guide, shop, account):
    card = save_card(guide)

    def lose_two_answers(request):
        answer = shop.api.post(request.path, request.json, key=request.headers["Idempotency-Key"])
        if len(proxy.requests) == 1:
            raise ConnectionError
        return 504 if len(proxy.requests) == 2 else (answer.status_code, {}, answer.content)

    with Receiver(lose_two_answers) as proxy:
        behind_proxy, pauses = load_guide(proxy.url.removesuffix("/hook")), []
        behind_proxy.time = types.SimpleNamespace(sleep=pauses.append)
        paid = behind_proxy.charge_card_patiently("invoice-1", card.id, 5000)
        with pytest.raises(guide.ApiError, match="reference_in_use"):
            behind_proxy.charge_card_patiently("invoice-1", card.id, 6000)

    assert (paid.status, pauses, len(proxy.requests)) == ("SUCCEEDED", [1, 5], 4)
    assert account.held() == [("captured", 5000)]
