"""What the two products do alike once a card has been authorized."""

from datetime import datetime

import pytest

from harness import eventually, expect, problem
from harness.shop import DAY, HOUR
from webpay_gateway.shop import CODES, Shop, WebpayAccount


@pytest.fixture(params=["plus", "oneclick"])
def seller(request, hub, account):
    return Shop(hub, account, request.param)


@pytest.fixture(params=["plus_deferred", "oneclick_deferred"])
def holder(request, hub, account):
    return Shop(hub, account, request.param)


def raw_statuses(shop, intent):
    return [refund["events"][-1]["raw_status"] for refund in shop.transactions(intent, "REFUND")]


def test_part_of_a_hold_is_captured_and_then_refunded(holder, account):
    held = holder.pay()
    assert (held["status"], account.held()) == ("REQUIRES_CAPTURE", [("authorized", 1000)])
    assert held["capture_before"] > held["created_at"]

    captured = expect(holder.act(held, "capture", amount_minor=600), 200)
    refund = expect(holder.refund(held), 201)

    assert (captured["status"], captured["amount_captured_minor"]) == ("SUCCEEDED", 600)
    assert (refund["status"], holder.sync(held)["amount_refunded_minor"]) == ("SUCCEEDED", 600)
    assert (account.held(), account.returned()) == ([("captured", 600)], [("succeeded", 600)])


def test_an_automatic_payment_on_a_deferred_code_is_captured_by_the_hub(holder, account):
    holder.wait_for(holder.pay(capture_method="automatic"), "SUCCEEDED")
    assert (account.held(), len(account.requests("PUT", "/capture"))) == ([("captured", 1000)], 1)


def test_cancel_releases_a_hold(holder, account):
    held = holder.pay()

    assert expect(holder.act(held, "cancel"), 200)["status"] == "CANCELED"

    assert (account.held(), holder.sync(held)["amount_refunded_minor"]) == ([("voided", 1000)], 0)


def test_capturing_a_hold_that_has_lapsed_expires_it(holder, account):
    held = holder.pay()
    account.advance(8 * DAY)

    problem(holder.act(held, "capture"), 409)

    assert (holder.reload(held)["status"], account.held()) == ("EXPIRED", [("voided", 1000)])


def test_a_release_is_sent_before_a_lapsed_hold_is_written_off(holder, account):
    held = holder.pay()
    account.advance(8 * DAY)

    assert holder.sync(held)["status"] == "EXPIRED"

    eventually(lambda: holder.transactions(held, "PAYMENT")[0]["status"] == "VOIDED", "the hold to be written off")
    assert (len(account.requests("POST", "/refunds")), holder.reviews()) == (1, [])


def test_a_hold_lasts_until_the_date_that_transbank_gives(holder, account):
    account.switches(hold_days=30)
    held = holder.pay()
    account.advance(8 * DAY)

    assert holder.sync(held)["status"] == "REQUIRES_CAPTURE"

    life = datetime.fromisoformat(held["capture_before"]) - datetime.fromisoformat(held["created_at"])
    assert round(life.total_seconds() / DAY) == 30
    assert expect(holder.act(held, "capture"), 200)["status"] == "SUCCEEDED"


@pytest.mark.parametrize("product", ["plus", "oneclick"])
@pytest.mark.parametrize("hold_days", [None, 30])
def test_a_deferred_code_entered_as_immediate_is_paid_only_once_captured(hub, account, product, hold_days):
    account.switches(hold_days=hold_days)

    paid = Shop(hub, account, product, **CODES[f"{product}_deferred"]).pay()

    assert (paid["status"], account.held()) == ("SUCCEEDED", [("captured", 1000)])


@pytest.mark.parametrize("code", ["597055555540", "597000000001"], ids=["deferred", "immediate"])
def test_an_authorization_is_not_paid_while_nothing_shows_that_it_is_a_sale(impatient_hub, code):
    account = WebpayAccount(impatient_hub.simulators["webpay"])
    shop = Shop(impatient_hub, account, "plus", commerce_code=code)
    account.fault("respond", "PUT", "*/capture", times=None, status=422, body='{"error_message": "No"}')
    intent = shop.pay()
    eventually(shop.reviews, "a review")
    assert shop.reload(intent)["status"] == "PROCESSING"

    account.clear_faults()

    shop.wait_for(intent, "SUCCEEDED")
    assert account.held() == [("captured", 1000)]


@pytest.mark.parametrize(
    ("product", "codes"),
    [
        ("plus", {"commerce_code": "597000000001"}),
        ("oneclick", {"commerce_code": "597000000002", "child_commerce_code": "597000000003"}),
    ],
)
def test_a_merchants_own_immediate_code_is_asked_to_capture_only_once(hub, account, product, codes):
    shop = Shop(hub, account, product, **codes)

    first, second = shop.pay(), shop.pay()

    assert (first["status"], second["status"]) == ("SUCCEEDED", "SUCCEEDED")
    assert [request.status for request in account.requests("PUT", "/capture")] == [422]
    assert expect(shop.refund(first, amount_minor=300), 201)["status"] == "SUCCEEDED"


def test_a_debit_card_cannot_be_held(holder, account):
    assert (holder.pay("debit")["status"], account.held()) == ("FAILED", [("rejected", 1000)])


@pytest.mark.parametrize(("age", "kind"), [(0, "REVERSED"), (4 * HOUR, "NULLIFIED"), (30 * DAY, "NULLIFIED")])
def test_a_whole_refund_is_a_reversal_or_later_a_nullification(seller, account, age, kind):
    paid = seller.pay()
    account.advance(age)

    assert expect(seller.refund(paid), 201)["status"] == "SUCCEEDED"

    assert (seller.sync(paid)["amount_refunded_minor"], raw_statuses(seller, paid)) == (1000, [kind])
    assert account.returned() == [("succeeded", 1000)]


def test_a_credit_sale_is_refunded_in_parts(seller, account):
    paid = seller.pay()

    for part, total in [({"amount_minor": 300}, 300), ({"amount_minor": 300}, 600), ({}, 1000)]:
        assert expect(seller.refund(paid, **part), 201)["status"] == "SUCCEEDED"
        assert seller.sync(paid)["amount_refunded_minor"] == total

    problem(seller.refund(paid, amount_minor=1), 422, "amount_exceeds_refundable")
    assert account.returned() == [("succeeded", 300), ("succeeded", 300), ("succeeded", 400)]


@pytest.mark.scenario(17)
@pytest.mark.parametrize("form", [{"card": "debit"}, {"card": "prepaid"}, {"installments": 3}], ids=str)
def test_other_sales_go_back_only_whole(shop, account, form):
    paid = shop.finish(shop.checkout(), **form)

    problem(shop.refund(paid, amount_minor=500), 422, "partial_refund_unsupported")

    assert (shop.reload(paid)["amount_refundable_minor"], account.requests("POST", "/refunds")) == (1000, [])
    assert expect(shop.refund(paid), 201)["status"] == "SUCCEEDED"
    assert account.returned() == [("succeeded", 1000)]


def test_a_refund_that_transbank_refuses_fails_in_its_words(shop, account):
    account.switches(single_partial_refund=True)
    paid = shop.pay()
    expect(shop.refund(paid, amount_minor=300), 201)

    refund = expect(shop.refund(paid, amount_minor=300), 201)

    assert refund["status"] == "FAILED"
    assert "already partially refunded" in refund["failure"]["message"]
    assert (shop.reload(paid)["amount_refundable_minor"], account.returned()) == (700, [("succeeded", 300)])


@pytest.mark.scenario(20)
def test_refunds_from_the_hub_and_the_portal_are_each_counted_once(shop, account):
    intent = shop.checkout()
    shop.finish(intent)
    expect(shop.refund(intent, amount_minor=300), 201)
    account.plus().refund(intent["redirect"]["token"], 300)

    assert [shop.sync(intent)["amount_refunded_minor"] for _ in range(2)] == [600, 600]
    assert [(refund["origin"], refund["amount_minor"]) for refund in shop.refunds()] == [("api", 300), ("gateway", 300)]


@pytest.mark.parametrize("product", ["plus", "oneclick"])
def test_a_deferred_code_entered_as_immediate_is_paid_though_the_captures_answer_is_lost(hub, account, product):
    shop = Shop(hub, account, product, **CODES[f"{product}_deferred"])
    account.fault("lose_answer", "PUT", "*/capture")

    shop.wait_for(shop.pay(), "SUCCEEDED")

    assert account.held() == [("captured", 1000)]


def test_a_confirmed_product_is_not_asked_to_capture(hub, account):
    shop = Shop(hub, account, "plus", commerce_code="597000000001", product_confirmed="yes")
    assert (shop.pay()["status"], account.requests("PUT", "/capture")) == ("SUCCEEDED", [])
