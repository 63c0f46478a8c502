"""One order at several simulated gateways. The gateways' own books say who has the money."""

import contextlib
import html
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from harness import Api, eventually, expect, problem
from harness.attempts import attempts, endings, tries
from harness.shop import DAY
from harness.simulator import press
from payments.market import AMOUNT, Market, visit
from payments.sandbox import at_once
from stripe_gateway.shop import INTENTS
from webpay_gateway.shop import fill_in, way_back

VISA, DECLINED, STOLEN = "pm_card_visa", "pm_card_visa_chargeDeclined", "pm_card_visa_chargeDeclinedStolenCard"


@pytest.fixture
def shop(hub, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with contextlib.closing(Market(hub)) as shop:
        yield shop


@pytest.fixture
def intent(shop):
    return shop.new_order()


def money(shop, intent):
    """The number of the attempt of each charge that the hub has counted, and whether it is surplus."""
    numbers = {attempt["id"]: attempt["number"] for attempt in attempts(shop, intent)}
    charges = (charge for charge in shop.transactions(intent, "PAYMENT") if charge["status"] == "APPROVED")
    return sorted((numbers[charge["attempt_id"]], charge["surplus"]) for charge in charges)


def assert_paid_once(shop, intent, gateway_id):
    paid = shop.wait_for(intent, "SUCCEEDED")
    assert (paid["gateway_id"], paid["amount_captured_minor"], paid["amount_refunded_minor"]) == (gateway_id, AMOUNT, 0)
    assert (endings(shop), shop.reviews()) == (["succeeded"], [])


def sessions(shop):
    return [session.status for session in shop.stripe.sdk.checkout.sessions.list().data]


def test_a_card_declined_at_stripe_and_charged_there_after_webpay_has_paid_is_refunded_at_stripe(shop, intent):
    declined = shop.confirm(intent, "stripe", DECLINED)
    shop.pay_on_page(intent, "webpay")
    assert (declined["status"], endings(shop), shop.books()) == ("CREATED", ["succeeded"], {"webpay": (1, 0)})

    shop.stripe.sdk.payment_intents.confirm(declined["gateway_reference"], {"payment_method": VISA})

    shop.wait_for_books(stripe=(1, 1), webpay=(1, 0))
    assert_paid_once(shop, intent, "webpay")
    assert (money(shop, intent), shop.count("payment_intent.surplus_payment")) == ([(1, True), (2, False)], 1)


@pytest.mark.parametrize("first", ["stripe", "mercadopago"])
def test_a_page_that_declined_and_is_paid_after_another_gateway_is_refunded_where_it_was_paid(shop, intent, first):
    shop.keep_pages_open(first)
    page = shop.open_page(intent, first)
    press(page["redirect_url"], "decline")
    shop.pay_on_page(intent, "webpay")

    assert shop.finish(page)["status"] == "SUCCEEDED"

    shop.wait_for_books(**{first: (1, 1)}, webpay=(1, 0))
    assert_paid_once(shop, intent, "webpay")
    assert money(shop, intent) == [(1, True), (2, False)]

    expect(shop.refund(intent), 201)
    shop.wait_for_books(**{first: (1, 1)}, webpay=(1, 1))


@pytest.mark.parametrize("gateways", [("stripe", "mercadopago"), ("webpay", "mercadopago"), ("stripe", "webpay")])
def test_two_tabs_that_choose_two_gateways_at_once_leave_one_payment_kept(shop, intent, gateways):
    for gateway_id in ("stripe", "mercadopago"):
        shop.keep_pages_open(gateway_id)

    def pay(page):
        if returned := visit(page, "approve"):
            shop.act(intent, "confirm", gateway_params=returned)

    with ThreadPoolExecutor(2) as tabs:
        answers = list(tabs.map(lambda gateway_id: shop.try_at(intent, gateway_id), gateways))
        assert {answer.status_code for answer in answers} <= {200, 409}
        list(tabs.map(pay, [answer.json() for answer in answers if answer.json().get("redirect_url")]))

    kept = shop.wait_for(intent, "SUCCEEDED")["gateway_id"]
    shop.wait_for_books(**dict.fromkeys(shop.books(), (1, 1)) | {kept: (1, 0)})
    assert_paid_once(shop, intent, kept)


@pytest.mark.parametrize("first", ["stripe", "mercadopago", "webpay"])
def test_a_page_that_was_left_for_another_way_takes_no_money(shop, intent, first):
    page = shop.open_page(intent, first)
    assert shop.confirm(intent, "stripe", VISA)["status"] == "SUCCEEDED"

    # Transbank's form cannot be closed, but it charges nothing until the hub commits.
    returned = visit(page, "approve")
    assert (returned is not None) == (first == "webpay")
    if returned:
        assert shop.come_back(page, returned)["status"] == "SUCCEEDED"

    assert (shop.books(), shop.webpay.commits()) == ({"stripe": (1, 0)}, [])
    assert tries(shop, intent) == [(first, "CANCELED"), ("stripe", "SUCCEEDED")]
    assert_paid_once(shop, intent, "stripe")


@pytest.mark.parametrize("first", ["stripe", "mercadopago"])
def test_a_buyer_who_has_paid_unheard_and_asks_for_another_way_is_not_charged_again(shop, intent, first):
    shop.simulators[first].webhook_switches(hold=True)
    visit(shop.open_page(intent, first), "approve")

    assert shop.confirm(intent, "webpay")["status"] == "SUCCEEDED"

    assert (tries(shop, intent), shop.webpay.requests()) == ([(first, "SUCCEEDED")], [])
    assert shop.books() == {first: (1, 0)}


@pytest.mark.parametrize("returns", [True, False], ids=["by the buyer's return", "by a webhook"])
def test_money_on_the_first_attempt_pays_the_order_and_closes_the_second(shop, intent, returns):
    shop.keep_pages_open("mercadopago")
    shop.mercadopago.webhook_switches(hold=returns)
    first, second = shop.open_page(intent, "mercadopago"), shop.open_page(intent, "stripe")

    returned = visit(first, "approve")
    if returns:
        assert shop.come_back(first, returned)["status"] == "SUCCEEDED"

    assert_paid_once(shop, intent, "mercadopago")
    eventually(lambda: tries(shop, intent) == [("mercadopago", "SUCCEEDED"), ("stripe", "CANCELED")], "the closing")
    assert (sessions(shop), visit(second, "approve")) == (["expired"], None)
    assert shop.books() == {"mercadopago": (1, 0)}


def test_a_webpay_form_is_not_committed_once_an_earlier_attempt_has_paid(shop, intent):
    shop.keep_pages_open("stripe")
    first, second = shop.open_page(intent, "stripe"), shop.open_page(intent, "webpay")
    assert shop.finish(first)["status"] == "SUCCEEDED"

    assert shop.finish(second)["gateway_id"] == "stripe"

    assert (shop.books(), shop.webpay.commits()) == ({"stripe": (1, 0)}, [])


def test_a_page_whose_gateway_is_down_is_left_and_closed_once_the_gateway_is_back(shop, intent):
    shop.open_page(intent, "stripe")
    shop.stripe.fault("bad_gateway", times=None)

    shop.pay_on_page(intent, "webpay")

    shop.stripe.clear_faults()
    eventually(lambda: tries(shop, intent) == [("stripe", "CANCELED"), ("webpay", "SUCCEEDED")], "the closing")
    eventually(lambda: sessions(shop) == ["expired"], "the page to close")
    assert_paid_once(shop, intent, "webpay")


def test_a_page_paid_while_its_gateways_api_is_down_is_refunded_once_that_is_back(shop, intent):
    shop.stripe.webhook_switches(hold=True)
    page = shop.open_page(intent, "stripe")
    shop.stripe.fault("bad_gateway", times=None)
    shop.pay_on_page(intent, "webpay")

    assert visit(page, "approve")
    shop.stripe.clear_faults()

    shop.wait_for_books(stripe=(1, 1), webpay=(1, 0))
    assert_paid_once(shop, intent, "webpay")


@pytest.fixture(params=["mercadopago", "same_seller"])
def second_account(shop, request):
    """The account of the second attempt: the first's, or another with the same seller's token."""
    if request.param == "same_seller":
        shop.add_gateway("mercadopago", shop.mercadopago.settings, gateway_id="same_seller")
    return request.param


def look_again(shop, intent):
    """Has every attempt search the seller's payments, and hear of them all once more."""
    shop.sync(intent)
    shop.mercadopago.deliver(shop.mercadopago.webhooks())
    shop.sync(intent)


@pytest.mark.parametrize("first", ["page", "declined card"])
@pytest.mark.parametrize("second", ["page", "card"])
def test_a_charge_that_two_attempts_on_one_seller_can_see_counts_once(shop, intent, second_account, first, second):
    seller = shop.mercadopago
    shop.confirm(intent, "mercadopago", seller.token("FUND") if first == "declined card" else None)
    shop.confirm(intent, "stripe", DECLINED)

    if second == "page":
        shop.pay_on_page(intent, second_account)
    else:
        shop.confirm(intent, second_account, seller.token())
    look_again(shop, intent)

    assert_paid_once(shop, intent, second_account)
    assert (money(shop, intent), shop.refunds(), shop.books()) == ([(3, False)], [], {"mercadopago": (1, 0)})
    assert [status for _, status in tries(shop, intent)].count("SUCCEEDED") == 1
    assert (seller.requests("POST", "/refunds"), shop.count("payment_intent.surplus_payment")) == ([], 0)


def test_of_two_paid_pages_of_one_seller_the_later_is_refunded(shop, intent, second_account):
    shop.keep_pages_open("mercadopago")
    first = shop.open_page(intent, "mercadopago")
    shop.confirm(intent, "stripe", DECLINED)
    shop.pay_on_page(intent, second_account)

    shop.finish(first)
    look_again(shop, intent)

    shop.wait_for_books(mercadopago=(2, 1))
    assert shop.mercadopago.refunds()[0]["charge"] == shop.mercadopago.last_payment()
    assert money(shop, intent) == [(1, True), (3, False)]
    assert_paid_once(shop, intent, second_account)


def test_closing_an_attempt_leaves_alone_the_hold_of_another_on_the_same_seller(shop, second_account):
    intent, seller = shop.new_order(capture_method="manual"), shop.mercadopago
    shop.confirm(intent, "mercadopago", seller.token("FUND"))
    assert shop.confirm(intent, second_account, seller.token())["status"] == "REQUIRES_CAPTURE"
    look_again(shop, intent)

    assert expect(shop.act(intent, "capture"), 200)["status"] == "SUCCEEDED"

    assert (money(shop, intent), shop.books()) == ([(2, False)], {"mercadopago": (1, 0)})


@pytest.mark.parametrize(("card", "settled"), [(VISA, "SUCCEEDED"), (DECLINED, "CREATED")])
def test_no_other_way_is_tried_until_a_lost_answer_is_settled(shop, intent, card, settled):
    shop.stripe.webhook_switches(hold=True)
    shop.stripe.fault("lose_answer", times=None)
    assert shop.confirm(intent, "stripe", card)["status"] == "PROCESSING"

    problem(shop.try_at(intent, "webpay"), 409, "gateway_locked")
    problem(shop.try_at(intent, "stripe", "pm_card_mastercard"), 409, "invalid_state")
    assert (shop.webpay.requests(), len(shop.stripe.charges())) == ([], 1)

    shop.stripe.clear_faults()
    shop.wait_for(intent, settled)
    if settled == "CREATED":
        shop.pay_on_page(intent, "webpay")
    assert shop.books() == {"stripe" if card == VISA else "webpay": (1, 0)}
    assert endings(shop) == ["succeeded"]


def test_a_payment_that_its_gateway_is_still_deciding_cannot_be_left(shop, intent):
    assert shop.confirm(intent, "mercadopago", shop.mercadopago.token("CONT"))["status"] == "PROCESSING"

    problem(shop.try_at(intent, "stripe"), 409, "gateway_locked")

    shop.mercadopago.move("rejected", "cc_rejected_high_risk")
    shop.wait_for(intent, "CREATED")
    shop.pay_on_page(intent, "stripe")


@pytest.mark.parametrize("first", ["declined card", "page that lapses"])
def test_the_first_attempts_failure_changes_nothing_once_the_second_has_paid(shop, intent, first):
    shop.stripe.webhook_switches(hold=True)
    shop.keep_pages_open("stripe")
    shop.confirm(intent, "stripe", DECLINED if first == "declined card" else None)
    shop.pay_on_page(intent, "webpay")

    shop.stripe.advance(2 * DAY)
    failures = shop.stripe.webhooks("payment_intent.payment_failed", "checkout.session.expired")
    assert [answer["status"] for answer in shop.stripe.deliver(failures)] == [200]

    eventually(lambda: tries(shop, intent)[0][1] in ("FAILED", "EXPIRED", "CANCELED"), "the first attempt to end")
    assert_paid_once(shop, intent, "webpay")
    assert (shop.reload(intent)["failure"], shop.books()) == (None, {"webpay": (1, 0)})


def test_a_client_secret_tries_no_more_cards_than_max_attempts_and_learns_no_fraud_verdict(shop, intent):
    buyer, path = shop.browser(intent), f"/v1/payment-intents/{intent['id']}"

    answers = [buyer.post(f"{path}/confirm", {"gateway_id": "stripe", "payment_token": STOLEN}) for _ in range(50)]

    assert len(shop.stripe.requests("POST", INTENTS)) == 5
    assert [answer.json()["status"] for answer in answers[:5]] == ["CREATED"] * 4 + ["FAILED"]
    assert {attempt["failure"]["advice"] for attempt in attempts(shop, intent)} == {"never"}
    assert not [answer.text for answer in answers if re.search("stolen|fraud|never", answer.text, re.IGNORECASE)]
    assert endings(shop) == ["failed"]


def test_a_checkout_link_allows_five_tries(hub, shop):
    intent = shop.intent(amount_minor=AMOUNT, currency="CLP")
    buyer = Api(hub.api_url, {"X-Client-Secret": intent["client_secret"]})
    page = buyer.get(f"/checkout/view?{urlsplit(intent['checkout_url']).query}").text
    [pay] = set(re.findall(r"/checkout/pay/[\w/-]+", html.unescape(page)))

    for _ in range(50):
        buyer.post(pay, {"gateway_id": "webpay"})
        if (current := shop.reload(intent))["status"] == "REQUIRES_ACTION":
            method, url, form = way_back(fill_in(current, "decline", card="credit"))
            buyer.request(method, url, data=form or None)

    assert (len(shop.webpay.requests("POST", "/transactions")), len(shop.webpay.commits())) == (5, 5)
    assert (tries(shop, intent), endings(shop)) == ([("webpay", "FAILED")] * 5, ["failed"])


def test_a_double_click_on_a_card_that_is_declined_spends_one_try(shop, intent):
    shop.stripe.fault("slow", "POST", milliseconds=3000)

    answers = at_once(2, lambda: shop.confirm(intent, "stripe", DECLINED))

    assert [answer["status"] for answer in answers] == ["CREATED"] * 2
    assert (len(shop.stripe.requests("POST", INTENTS)), tries(shop, intent)) == (1, [("stripe", "FAILED")])


def test_a_declined_return_that_is_repeated_reaches_no_later_attempt(shop, intent):
    first = shop.open_page(intent, "webpay")
    returned = visit(first, "decline")
    assert [shop.come_back(first, returned)["status"] for _ in range(2)] == ["CREATED"] * 2
    second = shop.open_page(intent, "webpay")

    assert shop.come_back(first, returned)["status"] == "REQUIRES_ACTION"

    assert len(shop.webpay.commits()) == 1
    assert shop.finish(second)["status"] == "SUCCEEDED"
    assert tries(shop, intent) == [("webpay", "FAILED"), ("webpay", "SUCCEEDED")]


def test_a_late_hold_on_an_attempt_that_was_left_is_voided_and_the_other_is_captured(shop):
    intent = shop.new_order(capture_method="manual")
    shop.keep_pages_open("stripe")
    page = shop.open_page(intent, "stripe")
    assert shop.confirm(intent, "mercadopago", shop.mercadopago.token())["status"] == "REQUIRES_CAPTURE"

    shop.finish(page)

    eventually(lambda: shop.stripe.charges() and not shop.stripe.charges("authorized"), "the void")
    assert expect(shop.act(intent, "capture"), 200)["status"] == "SUCCEEDED"
    assert shop.books() == {"mercadopago": (1, 0)}
    assert_paid_once(shop, intent, "mercadopago")


def test_money_on_a_left_page_of_a_canceled_order_goes_back(shop, intent):
    shop.keep_pages_open("mercadopago")
    first = shop.open_page(intent, "mercadopago")
    shop.open_page(intent, "stripe")
    assert expect(shop.act(intent, "cancel"), 200)["status"] == "CANCELED"

    assert shop.finish(first)["status"] == "CANCELED"

    shop.wait_for_books(mercadopago=(1, 1))
    assert (sessions(shop), endings(shop)) == (["expired"], ["canceled"])
