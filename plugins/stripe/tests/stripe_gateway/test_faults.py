"""Lost answers, outages and nonsense from Stripe. Events are held back, so that the hub must find out by itself."""

import json

import pytest

from harness import eventually, expect, problem
from harness.simulator import LOSSES
from stripe_gateway.shop import INTENTS, SESSIONS, Shop

REFUNDS = "/v1/refunds"


@pytest.fixture(autouse=True)
def no_events(account):
    account.webhook_switches(hold=True)


@pytest.fixture
def impatient(impatient_hub, account):
    yield Shop(impatient_hub, account)
    account.clear_faults()


def stripe_error(kind, code):
    return json.dumps({"error": {"type": kind, "code": code, "message": code}})


def assert_one_operation(requests):
    assert len({(request.headers["idempotency-key"], request.path, request.body) for request in requests}) == 1


@pytest.mark.scenario(8)
@pytest.mark.parametrize("fault", LOSSES)
def test_a_charge_with_no_clear_answer_is_made_once(shop, account, fault):
    account.fault(fault, "POST", INTENTS)

    intent = shop.pay()

    assert intent["status"] == "PROCESSING"
    shop.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]
    assert_one_operation(account.requests("POST"))


def test_a_decline_whose_answer_was_lost_fails_with_its_reason(shop, account):
    account.fault("lose_answer", "POST", INTENTS)
    failed = shop.wait_for(shop.pay("pm_card_chargeDeclinedExpiredCard"), "FAILED")
    assert (failed["failure"]["code"], account.held()) == ("expired_card", [("rejected", 1000)])


def test_a_charge_is_found_by_listing_when_every_repeat_gives_500(shop, account):
    account.fault("error_after", "POST", INTENTS, times=None)
    shop.wait_for(shop.pay(), "SUCCEEDED")
    assert account.held() == [("captured", 1000)]
    assert_one_operation(account.requests("POST"))


@pytest.mark.parametrize("times", [1, None], ids=["by a repeat", "by listing"])
def test_a_page_whose_answer_was_lost_is_recovered(shop, account, times):
    account.fault("lose_answer", "POST", SESSIONS, times=times)

    intent = shop.wait_for(shop.pay(None), "REQUIRES_ACTION")

    assert [session.url for session in account.sdk.checkout.sessions.list().data] == [intent["redirect_url"]]
    assert shop.finish(intent)["status"] == "SUCCEEDED"


@pytest.mark.parametrize("fault", LOSSES)
@pytest.mark.parametrize(
    ("action", "status", "held"), [("capture", "SUCCEEDED", "captured"), ("cancel", "CANCELED", "voided")]
)
def test_a_capture_or_void_with_no_clear_answer_settles(shop, account, fault, action, status, held):
    intent = shop.pay(capture_method="manual")
    account.fault(fault, "POST", f"*/{action}")

    assert expect(shop.act(intent, action), 200)["status"] == "PROCESSING"

    shop.wait_for(intent, status)
    assert account.held() == [(held, 1000)]
    assert_one_operation(account.requests("POST", action))


@pytest.mark.parametrize(("fault", "times"), [*((fault, 1) for fault in LOSSES), ("error_after", None)])
def test_a_refund_with_no_clear_answer_is_made_once(shop, account, fault, times):
    intent = shop.pay()
    account.fault(fault, "POST", REFUNDS, times=times)

    assert expect(shop.refund(intent, amount_minor=300), 201)["status"] == "PENDING"

    shop.until(intent, amount_refunded_minor=300)
    assert [(refund["origin"], refund["status"]) for refund in shop.refunds()] == [("api", "SUCCEEDED")]
    assert account.returned() == [("succeeded", 300)]


def test_a_key_that_is_still_in_use_is_tried_again(shop, account):
    account.fault("respond", "POST", INTENTS, status=409, body=stripe_error("api_error", "idempotency_key_in_use"))
    shop.wait_for(shop.pay(), "SUCCEEDED")
    assert_one_operation(account.requests("POST"))


def test_a_rate_limit_that_lasts_leaves_the_payment_open(shop, account):
    account.fault("respond", times=None, status=429, body=stripe_error("invalid_request_error", "rate_limit"))
    intent = shop.intent(gateway_id="stripe")

    problem(shop.act(intent, "confirm", payment_token="pm_card_visa"), 502, "gateway_unavailable")

    assert (shop.reload(intent)["status"], account.held()) == ("CREATED", [])


@pytest.mark.parametrize(
    "garble",
    [
        {"kind": "rewrite", "fields": {"/status": "settling"}},
        {"kind": "rewrite", "fields": {"/latest_charge": None, "/amount_received": None}},
        {"kind": "respond", "status": 200, "body": "<html>Welcome</html>"},
    ],
    ids=["unknown status", "missing fields", "not JSON"],
)
def test_nonsense_keeps_a_payment_processing_until_stripe_makes_sense(shop, account, garble):
    account.fault(times=None, **garble)
    intent = shop.pay()
    eventually(lambda: len(account.requests()) >= 4, "the hub to ask again")

    assert shop.reload(intent)["status"] == "PROCESSING"

    account.clear_faults()
    shop.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]


@pytest.mark.scenario(8)
def test_a_gateway_that_never_answers_brings_a_review_and_no_failure(impatient, account):
    account.fault("lose_answer", "POST", INTENTS)
    account.fault("hang", times=None)
    intent = impatient.pay()

    eventually(impatient.reviews, "a review")
    eventually(lambda: account.requests("GET"), "a look-up")
    assert impatient.reload(intent)["status"] == "PROCESSING"

    account.clear_faults()
    impatient.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]


def test_what_stripe_shows_it_never_got_fails(impatient, account):
    paid = impatient.wait_for(impatient.pay(), "SUCCEEDED")
    account.fault("bad_gateway", "POST", INTENTS)
    account.fault("bad_gateway", "POST", REFUNDS)
    account.fault("respond", "POST", times=None, status=403, body=stripe_error("invalid_request_error", "forbidden"))

    lost = impatient.pay()
    assert (lost["status"], expect(impatient.refund(paid), 201)["status"]) == ("PROCESSING", "PENDING")

    assert impatient.wait_for(lost, "FAILED")["failure"]["code"] == "processing_error"
    impatient.until(paid, amount_refunded_minor=0, amount_refundable_minor=1000)
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])


@pytest.mark.scenario(7)
def test_a_repeat_is_the_same_request_after_a_restart_and_a_plugin_swap(start_hub, account):
    hub = start_hub()
    shop = Shop(hub, account)
    account.fault("lose_answer", "POST", times=None)
    account.fault("bad_gateway", "GET", times=None)
    charge, page = shop.pay(), shop.pay(None)

    hub.restart()
    account.advance(600)
    new = shop.swap_plugin()
    for path in (INTENTS, SESSIONS):
        # The first of these may have begun before the swap.
        enough = len(account.requests("POST", path)) + 2
        eventually(lambda path=path, enough=enough: len(account.requests("POST", path)) >= enough, "repeats")
    account.clear_faults()

    assert shop.wait_for(charge, "SUCCEEDED")["plugin"]["version"] == new
    shop.wait_for(page, "REQUIRES_ACTION")
    assert_one_operation(account.requests("POST", INTENTS))
    assert_one_operation(account.requests("POST", SESSIONS))
    assert (account.held(), len(account.sdk.checkout.sessions.list().data)) == ([("captured", 1000)], 1)
