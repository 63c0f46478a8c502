"""An earlier release's own binary and plugins leave a data folder, and simulators that remember its payments.

Runs only where APIPAY_PREVIOUS_BINARY names such a binary, since the repository holds none.
"""

import contextlib
import os

import pytest

from harness import BINARY, eventually, expect, start_simulator
from harness.attempts import attempts
from harness.release import holds
from harness.shop import RETURN_URL
from payments.market import AMOUNT, Market, visit
from webpay_gateway.shop import CODES, fill_in, returned

PREVIOUS = os.environ.get("APIPAY_PREVIOUS_BINARY")
pytestmark = pytest.mark.skipif(not PREVIOUS, reason="APIPAY_PREVIOUS_BINARY is not set")

VISA = "pm_card_visa"


@pytest.fixture
def shop(start_hub, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with contextlib.ExitStack() as running:
        names = ("stripe", "webpay", "mercadopago")
        urls = {name: running.enter_context(start_simulator(name, tmp_path)).url for name in names}
        shop = Market(start_hub(binary=PREVIOUS, roles="api,admin"), urls)
        shop.currency = "CLP"
        yield shop


def upgrade(hub):
    hub.stop()
    hub.command[0] = str(BINARY)
    hub.restart(roles=None)


def save_oneclick_card(shop):
    settings = {"product": "oneclick", "currency": "CLP", "api_key": shop.webpay.credential} | CODES["oneclick"]
    shop.add_gateway("webpay", settings, gateway_id="oneclick", endpoint_override=shop.webpay.url)
    path, buyer = "/v1/payment-methods/inscriptions", {"customer_ref": "customer-7", "email": "buyer@example.com"}
    inscription = shop.api.create(path, gateway_id="oneclick", return_url=RETURN_URL, **buyer)
    return shop.api.create(f"{path}/{inscription['id']}/confirm", gateway_params=returned(fill_in(inscription)))


def test_its_open_payments_settle_and_are_refunded_and_its_saved_cards_are_charged(shop):
    def order(gateway_id, **fields):
        return shop.order(gateway_id=gateway_id, amount_minor=AMOUNT, email="buyer@example.com", **fields)

    stripe, seller = shop.stripe, shop.mercadopago
    stripe.webhook_switches(hold=True)
    cards = [shop.save_card(), save_oneclick_card(shop)]
    pages = [order(gateway_id) for gateway_id in shop.simulators]
    held = order("stripe", payment_token=VISA, capture_method="manual")
    undecided, refunding = order("mercadopago", payment_token=seller.token("CONT")), order("stripe", payment_token=VISA)
    uncommitted = order("webpay")
    back = visit(uncommitted, "approve")
    for simulator in (stripe, shop.webpay):
        simulator.fault("lose_answer", times=None)
    lost = order("stripe", payment_token=VISA)
    statuses = [lost["status"], shop.come_back(uncommitted, back)["status"], shop.refund(refunding).json()["status"]]
    assert statuses == ["PROCESSING", "PROCESSING", "PENDING"]
    before = {name: shop.api.all(f"/v1/{name}") for name in ("payment-intents", "transactions", "refunds")}

    upgrade(shop.hub)

    for name, listed in before.items():
        assert holds(shop.api.all(f"/v1/{name}"), listed), name
    for simulator in (stripe, shop.webpay):
        simulator.clear_faults()
    seller.move("approved", "accredited")
    for page in pages:
        shop.finish(page)
    expect(shop.act(held, "capture"), 200)
    charged = [shop.intent(amount_minor=AMOUNT, currency="CLP", payment_method_id=c["id"], confirm=True) for c in cards]
    for intent in (*pages, held, undecided, uncommitted, lost, *charged):
        assert shop.wait_for(intent, "SUCCEEDED")["attempt_count"] == 1
        expect(shop.refund(intent), 201)
    shop.wait_for_books(stripe=(5, 5), webpay=(3, 3), mercadopago=(2, 2))
    assert shop.reviews() == []


@pytest.mark.parametrize("second", ["page", "card"])
def test_its_mercado_pago_plugin_counts_once_a_charge_that_two_attempts_can_see(shop, second):
    account, seller = shop.accounts["mercadopago"], shop.mercadopago
    digest = "SELECT digest FROM apipay.plugin_versions WHERE plugin_id = 'mercadopago' AND version = %s"
    released = shop.hub.sql(digest, account["version"])
    upgrade(shop.hub)
    shop.admin.update(f"{shop.path}/gateways/{account['id']}", version=account["version"])
    intent = shop.new_order()
    shop.open_page(intent, "mercadopago")
    shop.confirm(intent, "stripe", "pm_card_visa_chargeDeclined")

    paid = (
        shop.pay_on_page(intent, "mercadopago")
        if second == "page"
        else shop.confirm(intent, "mercadopago", seller.token())
    )
    shop.sync(intent)
    eventually(seller.webhooks)
    seller.deliver(seller.webhooks())
    shop.sync(intent)

    assert (paid["status"], shop.hub.sql(digest, paid["plugin"]["version"])) == ("SUCCEEDED", released)
    [charge] = [charge for charge in shop.transactions(intent, "PAYMENT") if charge["status"] == "APPROVED"]
    assert (charge["attempt_id"], charge["surplus"]) == (attempts(shop, intent)[2]["id"], False)
    assert (shop.books(), shop.refunds(), shop.reviews()) == ({"mercadopago": (1, 0)}, [], [])
