"""Lost answers, outages and nonsense from Transbank, which has no idempotency keys."""

import json

import pytest

from harness import eventually, expect
from harness.shop import DAY, RETURN_URL
from harness.simulator import LOSSES
from webpay_gateway.shop import Shop, fill_in, returned

DONE_UNSEEN = ["lose_answer", "error_after"]
LOCKED = json.dumps({"error_message": "Transaction already locked by another process"})


@pytest.fixture(autouse=True)
def no_hurry(account):
    """However slow the machine, a repeated commit is in time."""
    account.switches(commit_window_seconds=DAY)


def test_a_lost_create_is_made_again_under_a_new_buy_order(shop, account):
    account.switches(refuse_repeated_order=True)
    account.fault("lose_answer", "POST")

    intent = shop.wait_for(shop.order(), "REQUIRES_ACTION")

    assert shop.finish(intent)["status"] == "SUCCEEDED"
    assert [request.status for request in account.requests("POST")] == [200, 200]
    assert [charge["id"] for charge in account.charges()] == [intent["gateway_reference"]]


def test_a_form_that_cannot_be_opened_fails(shop, account):
    account.fault("bad_gateway", times=None)
    intent = shop.order()
    assert (intent["status"], intent["failure"]["code"]) == ("FAILED", "processing_error")


def test_a_form_that_cannot_be_opened_costs_the_buyer_no_try(shop, account):
    intent = shop.intent(currency="CLP", return_url=RETURN_URL, max_attempts=1)
    account.fault("bad_gateway", times=2)

    shop.act(intent, "confirm", gateway_id="webpay")

    reopened = shop.reload(intent)
    assert (reopened["status"], reopened["last_error"]["code"]) == ("CREATED", "gateway_unavailable")
    assert shop.finish(expect(shop.act(intent, "confirm", gateway_id="webpay")))["status"] == "SUCCEEDED"


@pytest.mark.parametrize("strict", [False, True], ids=["a repeat is answered", "a repeat is refused"])
@pytest.mark.parametrize("fault", LOSSES)
def test_a_commit_with_no_clear_answer_is_repeated_at_once(shop, account, fault, strict):
    account.switches(commit_window_seconds=DAY, refuse_repeated_commit=strict)
    intent = shop.checkout()
    account.fault(fault, "PUT")

    shop.finish(intent)

    shop.wait_for(intent, "SUCCEEDED")
    assert [request.method for request in account.requests()][:3] == ["POST", "PUT", "PUT"]
    assert account.held() == [("captured", 1000)]


@pytest.mark.parametrize(
    ("other_commit", "outcome", "status"),
    [(True, "approve", "SUCCEEDED"), (True, "decline", "FAILED"), (False, "approve", "SUCCEEDED")],
)
def test_a_locked_commit_is_neither_a_decline_nor_a_success(shop, account, other_commit, outcome, status):
    intent = shop.checkout()
    back = returned(fill_in(intent, outcome))
    if other_commit:
        account.plus().commit(back["token_ws"])
    account.fault("respond", "PUT", status=422, body=LOCKED)

    shop.come_back(intent, back)

    shop.wait_for(intent, status)
    assert (len(account.charges()), len(account.commits())) == (1, 2)


@pytest.mark.parametrize(
    "garble",
    [
        {"kind": "rewrite", "fields": {"/status": ""}},
        {"kind": "rewrite", "fields": {"/status": "INITIALIZED", "/vci": "ABO"}},
        {"kind": "rewrite", "fields": {"/response_code": None}},
        {"kind": "rewrite", "fields": {"/response_code": -1}},
        {"kind": "rewrite", "fields": {"/buy_order": "another"}},
        {"kind": "respond", "status": 200, "body": "<html>Welcome</html>"},
    ],
    ids=["empty status", "response code alone", "no response code", "status alone", "another order", "not JSON"],
)
def test_less_than_a_whole_approval_keeps_a_payment_processing(shop, account, garble):
    intent = shop.checkout()
    account.fault(times=None, **garble)

    assert shop.finish(intent)["status"] == "PROCESSING"
    shop.admin.post(f"/admin/v1/payment-intents/{intent['id']}/sync")
    assert account.requests("GET")
    assert shop.reload(intent)["status"] == "PROCESSING"

    account.clear_faults()
    shop.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]


def test_an_approval_of_another_amount_brings_a_review(shop, account):
    intent = shop.checkout()
    account.fault("rewrite", "PUT", fields={"/amount": 999})

    assert shop.finish(intent)["status"] == "PROCESSING"

    [review] = shop.reviews()
    assert review["reason"] == "amount_mismatch"
    shop.admin.create(f"/admin/v1/reviews/{review['id']}/resolve", outcome="failed")
    shop.wait_for(intent, "FAILED")


@pytest.mark.parametrize("fault", DONE_UNSEEN)
@pytest.mark.parametrize(("card", "status"), [("credit", "SUCCEEDED"), ("declining", "FAILED")])
def test_a_lost_oneclick_charge_is_looked_up_and_never_resent(mall, account, fault, card, status):
    method = mall.save_card(card)
    account.fault(fault, "POST")

    intent = mall.charge(method)

    assert intent["status"] == "PROCESSING"
    assert mall.wait_for(intent, status)["gateway_reference"] == account.charges()[0]["reference"]
    assert len(account.requests("POST", "/transactions")) == 1


@pytest.mark.parametrize("product", ["plus_deferred", "oneclick_deferred"])
@pytest.mark.parametrize(
    ("action", "body", "path", "status", "held"),
    [
        ("capture", {"amount_minor": 600}, "/capture", "SUCCEEDED", ("captured", 600)),
        ("cancel", {}, "/refunds", "CANCELED", ("voided", 1000)),
    ],
    ids=["capture", "cancel"],
)
def test_a_lost_capture_or_release_is_read_from_the_status(hub, account, product, action, body, path, status, held):
    shop = Shop(hub, account, product)
    intent = shop.pay()
    account.fault("lose_answer", path=f"*{path}")

    assert expect(shop.act(intent, action, **body), 200)["status"] == "PROCESSING"

    shop.wait_for(intent, status)
    assert (account.held(), len(account.requests(path=path))) == ([held], 1)


@pytest.mark.scenario(17)
@pytest.mark.parametrize("product", ["plus", "oneclick"])
@pytest.mark.parametrize("amounts", [[1000], [300, 300]], ids=["whole", "two equal parts"])
def test_a_lost_refund_is_read_from_the_balance_and_never_resent(hub, account, product, amounts):
    shop = Shop(hub, account, product)
    intent = shop.pay()
    account.fault("lose_answer", "POST", times=None)

    for amount in amounts:
        refund = expect(shop.refund(intent, amount_minor=amount), 201)
        assert refund["status"] == "PENDING"
        shop.until(refund, status="SUCCEEDED")

    assert [refund["origin"] for refund in shop.refunds()] == ["api"] * len(amounts)
    assert account.returned() == [("succeeded", amount) for amount in amounts]
    assert len(account.requests("POST", "/refunds")) == len(amounts)


def test_what_transbank_shows_it_never_got_is_given_up_once_overdue(impatient_hub, account):
    mall, holder = (Shop(impatient_hub, account, product) for product in ("oneclick", "plus_deferred"))
    method, kept, dropped = mall.save_card(), holder.pay(), holder.pay()
    paid = mall.charge(method)
    for path in ("*/oneclick/*/transactions", "*/oneclick/*/refunds", "*/capture", "*/webpay/*/refunds"):
        account.fault("bad_gateway", path=path)

    lost, refund = mall.charge(method), expect(mall.refund(paid, amount_minor=300), 201)
    unsure = [lost, expect(holder.act(kept, "capture"), 200), expect(holder.act(dropped, "cancel"), 200)]
    assert ([intent["status"] for intent in unsure], refund["status"]) == (["PROCESSING"] * 3, "PENDING")

    assert mall.wait_for(lost, "FAILED")["failure"]["code"] == "processing_error"
    mall.until(refund, status="FAILED")
    holder.wait_for(kept, "REQUIRES_CAPTURE")
    holder.wait_for(dropped, "CANCELED")
    assert mall.reload(paid)["amount_refundable_minor"] == 1000
    assert (account.held(), account.returned()) == ([("authorized", 1000), ("voided", 1000), ("captured", 1000)], [])


def test_a_refund_lost_after_the_status_is_gone_brings_a_review(impatient_hub, account):
    shop = Shop(impatient_hub, account, "plus")
    intent = shop.pay()
    account.advance(8 * DAY)
    account.fault("lose_answer", "POST")
    refund = expect(shop.refund(intent, amount_minor=300), 201)

    [review] = eventually(shop.reviews, "a review")

    assert (review["refund_id"], shop.sync(intent)["amount_refundable_minor"]) == (refund["id"], 700)
    shop.admin.create(f"/admin/v1/reviews/{review['id']}/resolve", outcome="succeeded")
    shop.until(intent, amount_refunded_minor=300)
    assert (account.returned(), len(account.requests("POST", "/refunds"))) == ([("succeeded", 300)], 1)


@pytest.mark.scenario(8)
def test_lost_charges_outlast_an_outage_and_a_restart(impatient_hub, account):
    shop, mall = (Shop(impatient_hub, account, product) for product in ("plus", "oneclick"))
    committed, method = shop.checkout(), mall.save_card()
    account.fault("bad_gateway", "GET", times=None)
    account.fault("lose_answer", times=None)
    shop.finish(committed)
    charged = mall.charge(method)
    eventually(lambda: shop.reviews() and mall.reviews(), "a review of each")

    impatient_hub.restart()

    assert (shop.reload(committed)["status"], mall.reload(charged)["status"]) == ("PROCESSING", "PROCESSING")
    account.clear_faults()
    shop.wait_for(committed, "SUCCEEDED")
    mall.wait_for(charged, "SUCCEEDED")
    assert account.held() == [("captured", 1000)] * 2
