"""Lost answers, outages and nonsense from Mercado Pago. Notifications are held back unless a test delivers them."""

import json

import pytest

from harness import eventually, expect
from harness.shop import HOUR
from harness.simulator import LOSSES
from mercadopago_gateway.shop import PASSES_CHALLENGE, PAYMENTS, PREFERENCES, Shop, challenge

pytestmark = pytest.mark.usefixtures("no_notifications")

SEARCH = f"{PAYMENTS}/search"


def assert_one_operation(requests):
    assert len({(request.headers["x-idempotency-key"], request.path, request.body) for request in requests}) == 1


def wait_for_more(account, method, path):
    """Waits for two, since the first may have begun before now."""
    enough = len(account.requests(method, path)) + 2
    eventually(lambda: len(account.requests(method, path)) >= enough, f"more of {method} {path}")


@pytest.mark.scenario(8, 9)
@pytest.mark.parametrize("fault", LOSSES)
def test_a_charge_with_no_clear_answer_and_no_search_hit_is_made_once(shop, account, fault):
    account.switches(hide_from_search=True)
    account.fault(fault, "POST", PAYMENTS)

    intent = shop.pay()

    assert intent["status"] == "PROCESSING"
    assert shop.wait_for(intent, "SUCCEEDED")["gateway_reference"] == account.last_payment()
    assert account.held() == [("captured", 1000)]
    assert_one_operation(account.requests("POST", PAYMENTS))


@pytest.mark.scenario(9)
@pytest.mark.parametrize("news", ["search", "notification"])
def test_an_empty_search_is_never_taken_for_no_payment(shop, account, news):
    account.switches(hide_from_search=True)
    account.fault("lose_answer", "POST", PAYMENTS, times=None)
    intent = shop.pay()
    wait_for_more(account, "GET", SEARCH)
    assert expect(shop.act(intent, "cancel"), 200)["status"] == "PROCESSING"
    assert shop.sync(intent)["status"] == "PROCESSING"

    if news == "search":
        account.switches()
    else:
        account.deliver(account.webhooks())

    shop.wait_for(intent, "SUCCEEDED")
    assert (account.held(), account.returned()) == ([("captured", 1000)], [])


def test_a_decline_whose_answer_was_lost_fails_with_its_reason(shop, account):
    account.fault("lose_answer", "POST", PAYMENTS)
    failed = shop.wait_for(shop.pay("FUND"), "FAILED")
    assert (failed["failure"]["code"], account.held()) == ("insufficient_funds", [("rejected", 1000)])


def test_a_challenge_whose_answer_was_lost_still_reaches_the_buyer(shop, account):
    account.switches(challenge_start_seconds=HOUR)
    account.fault("lose_answer", "POST", PAYMENTS, times=None)
    intent = shop.pay(number=PASSES_CHALLENGE)

    # A read shows that there is a challenge, and not where.
    assert shop.sync(intent)["status"] == "PROCESSING"
    account.clear_faults()

    challenge(shop.wait_for(intent, "REQUIRES_ACTION"))
    shop.wait_for(intent, "SUCCEEDED")


def test_a_challenge_that_never_reached_the_buyer_fails(shop, account):
    account.fault("lose_answer", "POST", PAYMENTS, times=None)
    intent = shop.pay(number=PASSES_CHALLENGE)

    account.advance(HOUR)

    assert shop.wait_for(intent, "FAILED")["failure"]["code"] == "authentication_failed"


@pytest.mark.parametrize("times", [1, None], ids=["by a repeat", "by searching"])
def test_a_checkout_whose_answer_was_lost_is_recovered(shop, account, times):
    account.fault("lose_answer", "POST", PREFERENCES, times=times)

    intent = shop.wait_for(shop.order(), "REQUIRES_ACTION")

    assert (shop.finish(intent)["status"], account.held()) == ("SUCCEEDED", [("captured", 1000)])


@pytest.mark.parametrize("fault", LOSSES)
@pytest.mark.parametrize(
    ("action", "body", "status", "held"),
    [("capture", {"amount_minor": 600}, "SUCCEEDED", ("captured", 600)), ("cancel", {}, "CANCELED", ("voided", 1000))],
    ids=["capture", "cancel"],
)
def test_a_capture_or_void_with_no_clear_answer_settles(shop, account, fault, action, body, status, held):
    intent = shop.pay(capture_method="manual")
    account.fault(fault, "PUT")

    assert expect(shop.act(intent, action, **body), 200)["status"] == "PROCESSING"

    shop.wait_for(intent, status)
    assert account.held() == [held]
    assert_one_operation(account.requests("PUT"))


@pytest.mark.parametrize(("fault", "times"), [*((fault, 1) for fault in LOSSES), ("error_after", None)])
def test_a_refund_with_no_clear_answer_is_made_once(shop, account, fault, times):
    intent = shop.pay()
    expect(shop.refund(intent, amount_minor=300), 201)
    account.fault(fault, "POST", "*/refunds", times=times)

    assert expect(shop.refund(intent, amount_minor=300), 201)["status"] == "PENDING"

    shop.until(intent, amount_refunded_minor=600)
    assert [(refund["origin"], refund["status"]) for refund in shop.refunds()] == [("api", "SUCCEEDED")] * 2
    assert account.returned() == [("succeeded", 300)] * 2
    assert_one_operation(account.requests("POST", "/refunds")[1:])


@pytest.mark.parametrize(("status", "cause"), [(429, None), (423, None), (400, 2001)])
def test_a_refusal_that_leaves_doubt_is_repeated(shop, account, status, cause):
    body = json.dumps({"message": "Not now", "cause": [{"code": cause}]})
    account.fault("respond", "POST", PAYMENTS, status=status, body=body)

    shop.wait_for(shop.pay(), "SUCCEEDED")

    assert_one_operation(account.requests("POST", PAYMENTS))


@pytest.mark.parametrize(
    "garble",
    [
        {"kind": "rewrite", "fields": {"/status": "settling", "/results/0/status": "settling"}},
        {"kind": "rewrite", "fields": {"/transaction_amount": None, "/results/0/transaction_amount": None}},
        {"kind": "respond", "status": 200, "body": "<html>Welcome</html>"},
    ],
    ids=["unknown status", "missing field", "not JSON"],
)
def test_nonsense_keeps_a_payment_processing_until_the_gateway_makes_sense(shop, account, garble):
    account.fault(path=f"{PAYMENTS}*", times=None, **garble)
    intent = shop.pay()
    wait_for_more(account, "GET", "")

    assert shop.reload(intent)["status"] == "PROCESSING"

    account.clear_faults()
    shop.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]


@pytest.mark.scenario(7)
def test_a_repeat_is_the_same_request_after_a_review_a_restart_and_a_plugin_swap(start_hub, account):
    hub = start_hub(review_after="1s")
    shop = Shop(hub, account)
    account.switches(hide_from_search=True)
    account.fault("lose_answer", "POST", PAYMENTS, times=None)
    intent = shop.pay()
    eventually(shop.reviews, "a review")

    hub.restart()
    account.advance(600)
    new = shop.swap_plugin()
    wait_for_more(account, "POST", PAYMENTS)
    assert shop.reload(intent)["status"] == "PROCESSING"
    account.clear_faults()

    assert shop.wait_for(intent, "SUCCEEDED")["plugin"]["version"] == new
    assert_one_operation(account.requests("POST", PAYMENTS))
    assert account.held() == [("captured", 1000)]
