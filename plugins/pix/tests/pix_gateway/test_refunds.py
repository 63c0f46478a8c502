import pytest

from harness import eventually, expect, problem
from harness.shop import DAY, HOUR
from pix_gateway.shop import AMOUNT, at_both_banks


@at_both_banks
def test_a_pix_is_refunded_in_parts(shop, account):
    intent = shop.paid()

    first, rest = expect(shop.refund(intent, amount_minor=1000), 201), expect(shop.refund(intent), 201)

    shop.until(first, status="SUCCEEDED")
    shop.until(rest, status="SUCCEEDED")
    assert account.returned() == [("succeeded", 1000), ("succeeded", AMOUNT - 1000)]
    assert [refund["origin"] for refund in shop.refunds()] == [first["origin"]] * 2


def test_a_refund_that_fails_an_hour_later_frees_its_amount(shop, account):
    intent = shop.paid()
    account.switches(slow_refunds=True, failing_refunds=True)
    refund = expect(shop.refund(intent), 201)
    assert refund["status"] == "PENDING"

    account.advance(HOUR + 1)

    assert "Saldo insuficiente" in shop.until(refund, status="FAILED")["failure"]["message"]
    account.switches()
    shop.until(expect(shop.refund(intent), 201), status="SUCCEEDED")
    assert account.returned() == [("failed", AMOUNT), ("succeeded", AMOUNT)]


@at_both_banks
def test_a_refund_after_90_days_fails_with_the_banks_reason(shop, account):
    intent = shop.paid()
    account.advance(91 * DAY)

    shop.refund(intent)

    [refund] = shop.refunds()
    assert "90 dias" in shop.until(refund, status="FAILED")["failure"]["message"]
    assert account.refunds() == []


@pytest.mark.scenario(20)
def test_a_forced_refund_is_counted_once_beside_ours(shop, account):
    intent = shop.paid()
    ours = shop.until(expect(shop.refund(intent, amount_minor=590), 201), status="SUCCEEDED")

    account.control("POST", "forced-refunds", {"pix": account.charges()[0]["id"]})

    shop.until(intent, amount_refunded_minor=AMOUNT)
    eventually(lambda: all(webhook["attempts"] for webhook in account.webhooks()))
    account.deliver(account.webhooks()[::-1])
    assert [(r["origin"], r["amount_minor"]) for r in shop.refunds()] == [(ours["origin"], 590), ("gateway", 2000)]
    problem(shop.refund(intent, amount_minor=1), 422)
