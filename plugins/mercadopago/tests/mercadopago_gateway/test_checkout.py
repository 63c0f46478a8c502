"""Checkout Pro, where each try is a payment of its own and the link stays payable."""

import contextlib
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import httpx
import pytest

from harness import eventually, expect, problem
from harness.shop import DAY, HOUR, MINUTE, brought_back
from harness.simulator import TIMEOUT, press
from mercadopago_gateway.shop import PREFERENCES, Shop

SEARCH = "/v1/payments/search"
ORDERS = "/merchant_orders/search"


def instant(text):
    return datetime.fromisoformat(text[:19] + "+00:00")


def run_out(shop, account, intent):
    """The deadline passes on both clocks, and so does the wait for the searches."""
    account.advance(HOUR)
    shop.run_out(intent, seconds_ago=HOUR)


def assert_went_back(shop, account, amount):
    eventually(lambda: [(r["origin"], r["status"]) for r in shop.refunds()] == [("surplus", "SUCCEEDED")], "a refund")
    assert (account.returned(), shop.count("payment_intent.surplus_payment")) == ([("succeeded", amount)], 1)


def test_the_buyer_pays_and_returns(shop, account, no_notifications):
    account.switches(hide_from_search=True)
    intent = shop.checkout(amount_minor=15990)

    paid = shop.finish(intent)

    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", 15990)
    assert (paid["card"], paid["receipt"]["payment_type"]) == ({"brand": "visa", "last4": "7115"}, "credit")
    [charge], [created] = account.charges(), account.requests("POST")
    assert (charge["reference"], charge["amount_minor"], charge["currency"]) == (intent["id"], 15990, "CLP")
    assert [t["gateway_reference"] for t in shop.transactions(intent, "PAYMENT")] == [charge["id"]]
    assert (created.path, instant(created.json["expiration_date_to"])) == (PREFERENCES, instant(intent["expires_at"]))


def test_a_payment_is_found_by_the_numbers_that_mercado_pago_shows(shop, account):
    intent = shop.checkout()
    back = brought_back(press(intent["redirect_url"], "approve"))
    expect(shop.refund(shop.come_back(intent, back), amount_minor=100), 201)

    for number in (back["preference_id"], back["payment_id"], back["merchant_order_id"], account.refunds()[0]["id"]):
        assert [found["id"] for found in shop.api.all("/v1/payment-intents", gateway_reference=number)] == [
            intent["id"]
        ]


def test_a_notification_alone_settles_a_payment(shop, account):
    account.switches(hide_from_search=True)
    intent = shop.checkout()

    press(intent["redirect_url"], "approve")

    shop.wait_for(intent, "SUCCEEDED")
    assert [notification["kind"] for notification in account.webhooks()] == ["payment.created"]


@pytest.mark.scenario(1)
def test_a_return_racing_five_copies_of_the_notification_succeeds_once(shop, account, no_notifications):
    account.switches(hide_from_search=True)
    ids = []

    with ThreadPoolExecutor(1) as pool:
        for number in range(100):
            intent = shop.checkout()
            back = brought_back(press(intent["redirect_url"], "approve"))
            copies = pool.submit(account.deliver, [{"id": number}] * 5, together=True)
            assert shop.come_back(intent, back)["status"] == "SUCCEEDED"
            assert [attempt["status"] for attempt in copies.result()] == [200] * 5
            ids.append(intent["id"])

    assert [event["data"]["object"]["id"] for event in shop.events(type="payment_intent.succeeded")] == ids
    assert [t["payment_intent_id"] for t in shop.api.all("/v1/transactions")[::-1]] == ids
    assert [charge["reference"] for charge in account.charges()] == ids


@pytest.mark.scenario(3)
def test_a_payment_that_nobody_reported_is_found_when_time_runs_out(shop, account, no_notifications):
    intent = shop.checkout()
    account.fault("bad_gateway", "GET", times=None)
    press(intent["redirect_url"], "approve")
    run_out(shop, account, intent)
    asked = len(account.requests("GET", "/search"))
    eventually(lambda: len(account.requests("GET", "/search")) >= asked + 2, "look-ups past the deadline")

    account.clear_faults()

    shop.wait_for(intent, "SUCCEEDED")
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])
    assert shop.count("payment_intent.expired") == 0


def hide_from_both_searches(account):
    account.switches(hide_from_search=True)
    account.fault("respond", "GET", ORDERS, times=None, status=200, body='{"elements": null, "total": 0}')


@pytest.mark.parametrize("ending", ["expiry", "cancel"])
def test_a_payment_that_the_search_hides_is_found_by_its_merchant_order(shop, account, no_notifications, ending):
    account.switches(hide_from_search=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")

    if ending == "expiry":
        run_out(shop, account, intent)
    else:
        problem(shop.act(intent, "cancel"), 409)

    assert (shop.sync(intent)["status"], account.returned()) == ("SUCCEEDED", [])


def test_expiry_waits_for_searches_that_lag(shop, account, no_notifications):
    hide_from_both_searches(account)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")
    shop.run_out(intent, seconds_ago=50 * MINUTE)
    assert shop.sync(intent)["status"] == "PROCESSING"

    account.switches()

    shop.wait_for(intent, "SUCCEEDED")
    assert (account.returned(), shop.count("payment_intent.expired")) == ([], 0)


def test_a_payment_that_both_searches_hid_for_longer_goes_back(shop, account, no_notifications):
    hide_from_both_searches(account)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")
    run_out(shop, account, intent)
    shop.wait_for(intent, "EXPIRED")

    account.switches()

    assert_went_back(shop, account, 1000)


def test_an_unpaid_checkout_expires_and_is_watched_for_two_days(shop, account):
    intent = shop.checkout()
    run_out(shop, account, intent)

    shop.wait_for(intent, "EXPIRED")

    assert (press(intent["redirect_url"], "approve").status_code, shop.is_polled(intent)) == (410, True)
    shop.run_out(intent, seconds_ago=2 * DAY)
    eventually(lambda: not shop.is_polled(intent), "polling to stop")


def test_a_rejection_leaves_the_checkout_open(shop, account):
    intent = shop.checkout()
    press(intent["redirect_url"], "decline")

    after = shop.sync(intent)

    assert (after["status"], after["redirect_url"]) == ("REQUIRES_ACTION", intent["redirect_url"])
    assert [t["status"] for t in shop.transactions(intent, "PAYMENT")] == ["REJECTED"]
    assert shop.finish(intent)["status"] == "SUCCEEDED"


@pytest.mark.scenario(4)
@pytest.mark.parametrize("order", [1, -1], ids=["in order", "reversed"])
def test_a_rejection_and_an_approval_never_fail(shop, account, no_notifications, order):
    account.switches(hide_from_search=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "decline")
    press(intent["redirect_url"], "approve")

    account.deliver(account.webhooks()[::order] * 2)

    eventually(lambda: len(shop.transactions(intent, "PAYMENT")) == 2, "both tries")
    assert shop.wait_for(intent, "SUCCEEDED")["failure"] is None
    assert (shop.count("payment_intent.succeeded"), shop.count("payment_intent.failed")) == (1, 0)


@pytest.mark.scenario(5)
def test_a_buyer_who_leaves_can_go_back_and_pay(shop, account):
    intent = shop.checkout()
    back = brought_back(press(intent["redirect_url"], "abort"))
    assert back["payment_id"] == "null"

    assert shop.come_back(intent, back)["status"] == "REQUIRES_ACTION"

    assert shop.finish(intent)["status"] == "SUCCEEDED"
    assert (account.held(), shop.count("payment_intent.canceled")) == ([("captured", 1000)], 0)


@pytest.mark.scenario(10)
@pytest.mark.parametrize("at_the_hub", [False, True], ids=["by confirm", "at the hub's page"])
def test_a_forged_return_changes_nothing(shop, account, at_the_hub):
    paid, intent = shop.pay(), shop.checkout(return_url=None)
    return_page = account.requests("POST", PREFERENCES)[0].json["back_urls"]["success"]

    for claimed in (paid["gateway_reference"], "null", "", "1", "9" * 30, "../search"):
        forged = {"status": "approved", "payment_id": claimed, "external_reference": intent["id"]}
        if at_the_hub:
            assert httpx.get(return_page, params=forged, trust_env=False, timeout=TIMEOUT).status_code == 200
        else:
            shop.come_back(intent, forged)

    assert (shop.reload(intent)["version"], shop.transactions(intent, "PAYMENT")) == (intent["version"], [])


@pytest.mark.scenario(11)
def test_two_cards_pay_together_and_a_refund_spans_both(shop, account):
    intent = shop.checkout()

    press(intent["redirect_url"], "approve", amount=600)
    assert (shop.sync(intent)["status"], shop.count("payment_intent.succeeded")) == ("REQUIRES_ACTION", 0)
    paid = shop.finish(intent, amount=400)
    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", 1000)

    shop.until(expect(shop.refund(intent, amount_minor=900), 201), status="SUCCEEDED", amount_succeeded_minor=900)

    first, second = (charge["id"] for charge in account.charges())
    assert [(refund["charge"], refund["amount_minor"]) for refund in account.refunds()] == [(first, 600), (second, 300)]
    assert (shop.sync(intent)["amount_refunded_minor"], len(shop.refunds())) == (900, 1)


def test_a_part_that_is_never_completed_goes_back(shop, account):
    intent = shop.checkout()
    press(intent["redirect_url"], "approve", amount=600)

    run_out(shop, account, intent)

    assert shop.wait_for(intent, "EXPIRED")["amount_captured_minor"] == 0
    assert_went_back(shop, account, 600)


def test_a_second_payment_in_full_goes_back(shop, account):
    intent = shop.checkout()
    shop.finish(intent)

    press(intent["redirect_url"], "approve")

    assert_went_back(shop, account, 1000)
    assert account.refunds()[0]["charge"] == account.last_payment()
    shop.until(intent, amount_captured_minor=1000, amount_refunded_minor=0, amount_refundable_minor=1000)


def test_a_payment_that_gets_past_a_cancel_goes_back(shop, account, no_notifications):
    account.switches(pay_after_expiry=True)
    intent = shop.checkout()
    expect(shop.act(intent, "cancel"), 200)

    press(intent["redirect_url"], "approve")

    assert_went_back(shop, account, 1000)
    assert shop.reload(intent)["status"] == "CANCELED"


def test_a_voucher_is_processing_past_the_deadline_until_it_is_paid(shop, account):
    intent = shop.checkout()
    assert shop.finish(intent, "voucher")["status"] == "PROCESSING"
    run_out(shop, account, intent)
    assert shop.sync(intent)["status"] == "PROCESSING"

    account.move("approved", "accredited")

    assert shop.wait_for(intent, "SUCCEEDED")["receipt"]["payment_type"] == "ticket"


def test_a_voucher_is_watched_for_as_long_as_it_can_pay_a_paid_order_again(shop, account, no_notifications):
    intent = shop.checkout()
    shop.finish(intent, "voucher")
    voucher = account.last_payment()
    assert shop.finish(intent)["status"] == "SUCCEEDED"
    shop.run_out(intent, seconds_ago=10 * DAY)
    shop.sync(intent)
    assert shop.is_polled(intent)

    account.move("approved", "accredited", voucher)
    shop.sync(intent)

    assert_went_back(shop, account, 1000)
    assert account.refunds()[0]["charge"] == voucher
    eventually(lambda: not shop.is_polled(intent), "polling to stop")


def test_a_voucher_that_lapses_expires_the_payment(shop, account):
    intent = shop.checkout()
    shop.finish(intent, "voucher")
    shop.run_out(intent, seconds_ago=HOUR)

    account.advance(31 * DAY)

    shop.wait_for(intent, "EXPIRED")


@pytest.mark.scenario(6)
@pytest.mark.parametrize(
    ("outcome", "age", "held"),
    [(None, 0, []), (None, HOUR, []), ("decline", 0, [("rejected", 1000)]), ("voucher", 0, [("voided", 1000)])],
    ids=["untouched", "already expired", "declined once", "voucher taken"],
)
def test_cancel_closes_the_checkout(shop, account, no_notifications, outcome, age, held):
    intent = shop.checkout()
    if outcome:
        press(intent["redirect_url"], outcome)
    account.advance(age)

    assert expect(shop.act(intent, "cancel"), 200)["status"] == "CANCELED"

    assert (press(intent["redirect_url"], "approve").status_code, account.held()) == (410, held)


@pytest.mark.scenario(6)
def test_cancel_loses_to_a_buyer_who_has_just_paid(shop, account, no_notifications):
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")

    problem(shop.act(intent, "cancel"), 409)

    assert shop.reload(intent)["status"] == "SUCCEEDED"
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])


def test_a_local_hub_can_open_a_checkout_and_settles_it_by_polling(hub, account):
    account.switches(https_only=True)
    with contextlib.closing(Shop(hub, account, webhook_secret=None)) as shop:
        intent = shop.checkout(return_url=None)

        assert press(intent["redirect_url"], "approve").status_code == 200

        shop.wait_for(intent, "SUCCEEDED")
    assert account.requests("POST", PREFERENCES)[0].json.keys().isdisjoint({"auto_return", "notification_url"})


@pytest.mark.parametrize("card", [False, True], ids=["checkout", "card"])
def test_a_notification_url_that_is_refused_is_left_out(shop, account, card):
    account.switches(https_only=True)

    paid = shop.pay() if card else shop.finish(shop.checkout())

    assert (paid["status"], account.held()) == ("SUCCEEDED", [("captured", 1000)])


def test_the_demo_tenant_pays_at_the_simulator(hub):
    order = {"amount_minor": 1000, "currency": "CLP", "gateway_id": "mercadopago", "confirm": True}
    back = press(hub.demo.create("/v1/payment-intents", **order)["redirect_url"], "approve").headers["location"]
    assert 'data-status="SUCCEEDED"' in httpx.get(back, trust_env=False, timeout=TIMEOUT).text
