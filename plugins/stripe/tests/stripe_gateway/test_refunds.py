"""Refunds and disputes."""

import pytest

from harness import eventually, expect, problem
from harness.shop import HOUR

REFUND_EVENTS = ("refund.created", "refund.updated", "refund.failed", "charge.refunded", "charge.refund.updated")


def test_a_refund_succeeds_from_the_answer_alone(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay()

    first, rest = expect(shop.refund(intent, amount_minor=300), 201), expect(shop.refund(intent), 201)

    assert (first["status"], rest["status"], rest["amount_minor"]) == ("SUCCEEDED", "SUCCEEDED", 700)
    problem(shop.refund(intent, amount_minor=1), 422, "amount_exceeds_refundable")
    assert account.returned() == [("succeeded", 300), ("succeeded", 700)]


def test_a_pending_refund_reserves_its_amount_until_it_succeeds(shop, account):
    intent = shop.pay("pm_card_pendingRefund")

    assert expect(shop.refund(intent, amount_minor=400), 201)["status"] == "PENDING"
    shop.until(intent, amount_refunded_minor=0, amount_refundable_minor=600)
    account.advance(HOUR)

    shop.until(intent, amount_refunded_minor=400, amount_refundable_minor=600)
    assert [refund["status"] for refund in shop.refunds()] == ["SUCCEEDED"]


@pytest.mark.scenario(19)
def test_a_refund_that_succeeded_can_fail_and_old_events_do_not_undo_that(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay("pm_card_refundFail")
    assert expect(shop.refund(intent), 201)["status"] == "SUCCEEDED"
    older = account.webhooks(*REFUND_EVENTS)
    account.advance(HOUR)

    account.deliver(account.webhooks("refund.failed"))
    shop.until(intent, amount_refunded_minor=0, amount_refundable_minor=1000)
    account.deliver(older + account.webhooks(*REFUND_EVENTS))

    [refund] = shop.refunds()
    assert (refund["status"], refund["failure"]["gateway_code"]) == ("FAILED", "expired_or_canceled_card")
    assert shop.count("refund.failed") == 1
    expect(shop.refund(intent), 201)
    assert account.returned() == [("failed", 1000), ("succeeded", 1000)]


@pytest.mark.scenario(20)
def test_refunds_from_the_hub_and_the_dashboard_are_each_counted_once(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay()
    expect(shop.refund(intent, amount_minor=300), 201)
    account.sdk.refunds.create({"payment_intent": intent["gateway_reference"], "amount": 300})

    account.deliver(account.webhooks(*REFUND_EVENTS)[::-1] * 2)

    shop.until(intent, amount_refunded_minor=600, amount_refundable_minor=400)
    assert [(refund["origin"], refund["amount_minor"]) for refund in shop.refunds()] == [("api", 300), ("gateway", 300)]
    assert account.returned() == [("succeeded", 300)] * 2


def test_a_refund_that_stripe_refuses_moves_nothing(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay()
    account.sdk.refunds.create({"payment_intent": intent["gateway_reference"], "amount": 800})

    refund = expect(shop.refund(intent, amount_minor=500), 201)

    assert refund["status"] == "FAILED"
    shop.sync(intent)
    shop.until(intent, amount_refunded_minor=800, amount_refundable_minor=200)
    assert account.returned() == [("succeeded", 800)]


def test_refunds_beyond_one_page_are_all_read(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay()
    for _ in range(101):
        account.sdk.refunds.create({"payment_intent": intent["gateway_reference"], "amount": 1})

    shop.sync(intent)

    shop.until(intent, amount_refunded_minor=101)


@pytest.mark.scenario(21)
def test_a_chargeback_of_the_whole_payment_leaves_nothing_to_refund(shop, account):
    intent = shop.pay("pm_card_createDispute")

    shop.until(intent, status="SUCCEEDED", amount_refundable_minor=0)

    problem(shop.refund(intent, amount_minor=1), 422, "amount_exceeds_refundable")
    assert [t["dispute_status"] for t in shop.transactions(intent, "CHARGEBACK")] == ["open"]
    assert (shop.count("chargeback.created"), account.requests("POST", "/v1/refunds")) == (1, [])


@pytest.mark.parametrize(("verdict", "refundable"), [("won", 1000), ("lost", 600)])
def test_a_dispute_is_followed_from_inquiry_to_verdict(shop, account, verdict, refundable):
    intent = shop.pay()
    dispute = account.dispute(amount=400, status="warning_needs_response")

    def reaches(status, refundable):
        eventually(lambda: [t["dispute_status"] for t in shop.transactions(intent, "CHARGEBACK")] == [status], status)
        assert shop.reload(intent)["amount_refundable_minor"] == refundable

    reaches("inquiry", 1000)
    account.control("POST", f"disputes/{dispute['id']}", {"status": "under_review"})
    reaches("open", 600)
    account.control("POST", f"disputes/{dispute['id']}", {"status": verdict})
    reaches(verdict, refundable)


@pytest.mark.parametrize("ending", ["warning_closed", "prevented"])
def test_a_dispute_that_ends_with_no_chargeback_is_over(shop, account, ending):
    account.webhook_switches(hold=True)
    intent = shop.pay()
    account.dispute(status=ending)

    assert shop.sync(intent)["amount_refundable_minor"] == 1000

    assert [(t["dispute_status"], t["status"]) for t in shop.transactions(intent, "CHARGEBACK")] == [
        ("won", "REJECTED")
    ]


def test_a_look_up_alone_finds_a_refund_and_a_dispute_of_a_checkout(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.finish(shop.checkout())
    refund = account.sdk.refunds.create({"charge": account.charges()[0]["id"], "amount": 300})
    dispute = account.dispute(amount=700)

    assert shop.sync(intent)["amount_refunded_minor"] == 300

    seen = shop.transactions(intent, "REFUND") + shop.transactions(intent, "CHARGEBACK")
    assert [t["gateway_reference"] for t in seen] == [refund.id, dispute["id"]]
