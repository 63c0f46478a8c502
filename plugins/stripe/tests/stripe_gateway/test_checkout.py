"""Payments on Stripe's own page."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from harness import expect, problem
from harness.shop import DAY, HOUR, brought_back
from harness.simulator import press
from stripe_gateway.shop import SESSIONS, Shop


def test_the_buyer_pays_and_returns(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout(amount_minor=15990, currency="CLP")

    paid = shop.finish(intent, card="pm_card_mastercard")

    assert (paid["status"], paid["amount_captured_minor"]) == ("SUCCEEDED", 15990)
    assert paid["card"] == {"brand": "mastercard", "last4": "4444"}
    assert paid["receipt"]["payment_type"] == "credit"
    assert paid["gateway_reference"] == account.sdk.payment_intents.list().data[0].id
    assert [(c["reference"], c["amount_minor"], c["currency"]) for c in account.charges()] == [
        (intent["id"], 15990, "CLP")
    ]
    assert [request.path for request in account.requests("POST")] == [SESSIONS]


def test_events_alone_settle_a_payment(shop):
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")
    assert shop.wait_for(intent, "SUCCEEDED")["card"] == {"brand": "visa", "last4": "4242"}


def test_a_hold_placed_on_the_page_is_captured_or_voided(shop, account):
    kept, dropped = (shop.finish(shop.checkout(capture_method="manual")) for _ in range(2))
    assert (kept["status"], dropped["status"]) == ("REQUIRES_CAPTURE", "REQUIRES_CAPTURE")

    assert expect(shop.act(kept, "capture"))["status"] == "SUCCEEDED"
    assert expect(shop.act(dropped, "cancel"))["status"] == "CANCELED"
    assert account.held() == [("captured", 1000), ("voided", 1000)]


@pytest.mark.scenario(1)
def test_a_return_racing_five_copies_of_the_event_succeeds_once(shop, account):
    rounds = 100
    account.webhook_switches(hold=True)
    intents = [shop.checkout() for _ in range(rounds)]
    answers = [press(intent["redirect_url"], "approve") for intent in intents]
    events = account.webhooks("checkout.session.completed")

    with ThreadPoolExecutor(1) as pool:
        for intent, answer, event in zip(intents, answers, events, strict=True):
            copies = pool.submit(account.deliver, [event] * 5, together=True)
            assert shop.come_back(intent, brought_back(answer))["status"] == "SUCCEEDED"
            assert [attempt["status"] for attempt in copies.result()] == [200] * 5

    ids = sorted(intent["id"] for intent in intents)
    assert sorted(event["data"]["object"]["id"] for event in shop.events(type="payment_intent.succeeded")) == ids
    assert sorted(t["payment_intent_id"] for t in shop.api.all("/v1/transactions")) == ids
    assert sorted(charge["reference"] for charge in account.charges()) == ids


@pytest.mark.scenario(3)
def test_a_payment_that_nobody_reported_is_found_when_time_runs_out(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")

    shop.run_out(intent)

    shop.wait_for(intent, "SUCCEEDED")
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])
    assert shop.count("payment_intent.expired") == 0


def test_an_unpaid_page_is_closed_before_the_payment_expires(shop, account):
    intent = shop.checkout()
    shop.run_out(intent)

    shop.wait_for(intent, "EXPIRED")
    assert press(intent["redirect_url"], "approve").status_code == 410
    assert account.held() == []


@pytest.mark.parametrize("expires_in", [600, 30 * DAY])
def test_any_lifetime_fits_stripes_limits_and_ends_with_the_page(shop, account, expires_in):
    intent = shop.checkout(expires_in=expires_in)
    account.advance(DAY)
    shop.wait_for(intent, "EXPIRED")


@pytest.mark.scenario(4)
@pytest.mark.parametrize("order", [1, -1], ids=["in order", "reversed"])
def test_a_decline_followed_by_a_payment_never_fails(shop, account, order):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "decline")
    press(intent["redirect_url"], "approve")

    account.deliver(account.webhooks("payment_intent.payment_failed", "payment_intent.succeeded")[::order] * 2)

    assert shop.wait_for(intent, "SUCCEEDED")["failure"] is None
    assert (shop.count("payment_intent.succeeded"), shop.count("payment_intent.failed")) == (1, 0)
    assert account.held() == [("rejected", 1000), ("captured", 1000)]


def test_a_decline_leaves_the_page_open(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "decline")
    account.deliver(account.webhooks())
    shop.sync(intent)

    assert shop.reload(intent)["status"] == "REQUIRES_ACTION"
    assert [t["status"] for t in shop.transactions(intent, "PAYMENT")] == ["REJECTED"]
    assert shop.finish(intent)["status"] == "SUCCEEDED"


@pytest.mark.scenario(5)
def test_the_back_link_cancels_nothing_and_the_buyer_can_still_pay(shop, account):
    intent = shop.checkout()

    back = shop.finish(intent, "abort")

    assert (back["status"], back["redirect_url"]) == ("REQUIRES_ACTION", intent["redirect_url"])
    assert shop.finish(intent)["status"] == "SUCCEEDED"
    assert (account.held(), shop.count("payment_intent.canceled")) == ([("captured", 1000)], 0)


@pytest.mark.scenario(5, 6)
@pytest.mark.parametrize("page", ["untouched", "declined once", "already expired"])
def test_cancel_closes_the_page(shop, account, page):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    if page == "declined once":
        press(intent["redirect_url"], "decline")
    if page == "already expired":
        account.advance(2 * HOUR)

    assert expect(shop.act(intent, "cancel"), 200)["status"] == "CANCELED"

    assert press(intent["redirect_url"], "approve").status_code == 410
    assert account.requests("POST", "/cancel") == []


@pytest.mark.scenario(6)
def test_cancel_loses_to_a_buyer_who_has_just_paid(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "approve")

    problem(shop.act(intent, "cancel"), 409)

    assert shop.reload(intent)["status"] == "SUCCEEDED"
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])


@pytest.mark.scenario(10)
def test_a_forged_return_changes_nothing(shop, account):
    paid, intent = shop.pay(), shop.checkout()
    for claimed in (paid["gateway_reference"], "null", "../refunds"):
        forged = {
            "status": "approved",
            "redirect_status": "succeeded",
            "payment_id": claimed,
            "payment_intent": claimed,
        }
        after = expect(shop.act(intent, "confirm", gateway_params=forged), 200)
        assert (after["status"], after["amount_captured_minor"]) == ("REQUIRES_ACTION", 0)
    assert len(account.charges()) == 1


def test_without_a_return_url_the_hub_settles_the_return(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout(return_url=None)

    back = press(intent["redirect_url"], "approve").headers["location"]

    assert back.startswith(shop.hub.api_url)
    assert httpx.get(back, follow_redirects=True, trust_env=False, timeout=120).status_code == 200
    assert shop.reload(intent)["status"] == "SUCCEEDED"


def test_an_account_with_no_webhook_secret_is_polled(hub, account):
    shop = Shop(hub, account, {"secret_key": account.credential})
    intent = shop.checkout()

    press(intent["redirect_url"], "approve")

    shop.wait_for(intent, "SUCCEEDED")
    assert [attempt["status"] for attempt in account.deliver(account.webhooks()[-1:])] == [400]


def test_pages_open_on_an_account_where_managed_payments_is_the_default(shop, account):
    account.switches(managed_payments=True)

    assert shop.finish(shop.checkout())["status"] == "SUCCEEDED"
    assert shop.save_card()["card"]["last4"] == "4242"


def test_an_address_that_stripe_refuses_is_left_out(shop, account):
    body = '{"error": {"type": "invalid_request_error", "code": "email_invalid", "message": "Invalid email address"}}'
    account.fault("respond", "POST", SESSIONS, status=400, body=body)
    account.fault("respond", "POST", "/v1/customers", status=400, body=body)

    assert shop.finish(shop.checkout(email="buyer@example.com"))["status"] == "SUCCEEDED"
    assert shop.inscribe()["status"] == "REQUIRES_ACTION"

    assert ["customer_email" in request.form for request in account.requests("POST", SESSIONS)] == [True, False, False]
    assert ["email" in request.form for request in account.requests("POST", "/v1/customers")] == [True, False]
