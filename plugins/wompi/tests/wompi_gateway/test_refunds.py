import pytest

from harness import expect, problem
from harness.shop import DAY, MINUTE
from wompi_gateway.shop import AMOUNT, PSE, Shop


def writes(account):
    return [request.path.rsplit("/", 1)[1] for request in account.requests("POST")][2:]


def test_a_whole_card_payment_is_voided(shop, account):
    refund = expect(shop.refund(shop.pay()))

    assert (refund["status"], account.returned(), writes(account)) == ("SUCCEEDED", [("succeeded", AMOUNT)], ["void"])
    assert len(shop.refunds()) == 1


def test_a_part_is_pending_until_wompi_approves_it(shop, account):
    intent = shop.pay()
    account.switches(slow=True)
    refund = expect(shop.refund(intent, amount_minor=1_000_000))
    assert shop.sync(intent)["amount_refunded_minor"] == 0

    account.advance(MINUTE)

    shop.until(refund, status="SUCCEEDED")
    assert (refund["status"], account.returned()) == ("PENDING", [("succeeded", 1_000_000)])


@pytest.mark.parametrize(("route", "amount"), [("void", AMOUNT), ("refunds", 1_000_000)])
def test_a_lost_answer_gives_the_money_back_once(shop, account, route, amount):
    intent = shop.pay()
    account.webhook_switches(hold=True)
    account.fault("lose_answer", "POST", f"*/{route}")

    shop.until(expect(shop.refund(intent, amount_minor=amount)), status="SUCCEEDED")

    assert (account.returned(), writes(account), len(shop.refunds())) == ([("succeeded", amount)], [route], 1)


def test_a_void_made_at_wompi_is_recorded(shop, account):
    intent = shop.pay()

    account.call("POST", f"transactions/{intent['gateway_reference']}/void")

    assert shop.until(intent, amount_refunded_minor=AMOUNT)["status"] == "SUCCEEDED"
    assert [refund["origin"] for refund in shop.refunds()] == ["gateway"]


def test_pse_cannot_be_refunded(shop):
    problem(shop.refund(shop.finish(shop.by("pse", PSE))), 422, "charge_not_refundable")


def test_without_the_refunds_api_only_the_days_whole_payment_goes_back(hub, account):
    del account.settings["refunds_api"]
    shop = Shop(hub, account)
    intent = shop.pay()

    assert shop.refund(intent, amount_minor=1_000_000).is_client_error
    account.advance(DAY)
    shop.refund(intent)

    assert (writes(account), account.returned()) == (["void"], [])
    assert [refund["status"] for refund in shop.refunds()] == ["FAILED"]
