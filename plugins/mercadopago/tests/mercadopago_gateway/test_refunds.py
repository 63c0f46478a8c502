"""Refunds, chargebacks and buyers' claims."""

import pytest

from harness import eventually, expect, problem
from harness.shop import DAY
from mercadopago_gateway.shop import answered


def reaches(shop, intent, disputes, refundable):
    eventually(lambda: [t["dispute_status"] for t in shop.transactions(intent, "CHARGEBACK")] == disputes, disputes)
    assert shop.reload(intent)["amount_refundable_minor"] == refundable


def test_each_partial_refund_has_a_key_of_its_own(shop, account, no_notifications):
    intent = shop.pay()

    refunds = [expect(shop.refund(intent, **part), 201) for part in ({"amount_minor": 300}, {"amount_minor": 300}, {})]

    assert [refund["status"] for refund in refunds] == ["SUCCEEDED"] * 3
    assert account.returned() == [("succeeded", 300), ("succeeded", 300), ("succeeded", 400)]
    assert (shop.sync(intent)["amount_refunded_minor"], len(shop.refunds())) == (1000, 3)
    problem(shop.refund(intent, amount_minor=1), 422, "amount_exceeds_refundable")


@pytest.mark.parametrize(("verdict", "status", "refunded"), [("approved", "SUCCEEDED", 400), ("rejected", "FAILED", 0)])
def test_a_delayed_refund_reserves_its_amount_until_it_ends(shop, account, no_notifications, verdict, status, refunded):
    account.switches(delay_refunds=True)
    intent = shop.pay()
    refund = expect(shop.refund(intent, amount_minor=400), 201)
    assert (refund["status"], shop.sync(intent)["amount_refundable_minor"]) == ("PENDING", 600)

    account.settle_refund(verdict)

    shop.until(refund, status=status)
    shop.until(intent, amount_refunded_minor=refunded, amount_refundable_minor=1000 - refunded)
    assert shop.count(f"refund.{status.lower()}") == 1


@pytest.mark.scenario(20)
@pytest.mark.parametrize("hosted", [False, True], ids=["card", "checkout"])
def test_refunds_from_the_hub_and_the_dashboard_are_each_counted_once(shop, account, no_notifications, hosted):
    intent = shop.finish(shop.checkout()) if hosted else shop.pay()
    expect(shop.refund(intent, amount_minor=300), 201)
    answered(account.sdk.refund().create(account.last_payment(), {"amount": 300}), 201)

    account.deliver(account.webhooks()[::-1] * 2)

    shop.until(intent, amount_refunded_minor=600, amount_refundable_minor=400)
    assert [(refund["origin"], refund["amount_minor"]) for refund in shop.refunds()] == [("api", 300), ("gateway", 300)]
    assert not [request for request in account.requests() if "merchant_orders" in request.path]


def test_a_refund_that_is_refused_moves_nothing(shop, account, no_notifications):
    intent = shop.pay()
    account.advance(181 * DAY)

    refund = expect(shop.refund(intent), 201)

    assert (refund["status"], refund["failure"]["gateway_code"]) == ("FAILED", "2024")
    assert (shop.reload(intent)["amount_refundable_minor"], account.returned()) == (1000, [])


@pytest.mark.scenario(21)
def test_a_chargeback_of_the_whole_payment_leaves_nothing_to_refund(shop, account, no_notifications):
    intent = shop.pay()
    chargeback = account.charge_back()

    account.deliver(account.webhooks("chargeback") * 2)

    reaches(shop, intent, ["open"], 0)
    problem(shop.refund(intent, amount_minor=1), 422, "amount_exceeds_refundable")
    assert [t["gateway_reference"] for t in shop.transactions(intent, "CHARGEBACK")] == [chargeback["id"]]
    assert (shop.count("chargeback.created"), account.requests("POST", "/refunds")) == (1, [])


@pytest.mark.parametrize(("verdict", "refundable"), [("won", 700), ("lost", 0)])
def test_a_chargeback_is_followed_to_its_verdict(shop, account, verdict, refundable):
    intent = shop.pay()
    shop.until(expect(shop.refund(intent, amount_minor=300), 201), status="SUCCEEDED")
    chargeback = account.charge_back()
    reaches(shop, intent, ["open"], 0)

    account.control("POST", f"chargebacks/{chargeback['id']}/decision", {"won": verdict == "won"})

    reaches(shop, intent, [verdict], refundable)
    assert (shop.reload(intent)["status"], shop.reviews()) == ("SUCCEEDED", [])


def test_a_buyers_claim_is_an_inquiry_and_what_it_costs_is_a_refund(shop, account):
    intent = shop.pay()
    account.move("in_mediation", "pending")
    reaches(shop, intent, ["inquiry"], 1000)

    answered(account.sdk.refund().create(account.last_payment()), 201)

    reaches(shop, intent, ["won"], 0)
    assert [(refund["origin"], refund["amount_minor"]) for refund in shop.refunds()] == [("gateway", 1000)]


def test_a_refund_does_not_end_the_watch_on_an_open_claim(shop, account, no_notifications):
    intent = shop.finish(shop.checkout())
    shop.run_out(intent, seconds_ago=10 * DAY)
    account.move("in_mediation", "pending")
    shop.sync(intent)

    shop.until(expect(shop.refund(intent, amount_minor=300), 201), status="SUCCEEDED")

    assert shop.is_polled(intent)


@pytest.mark.parametrize("shape", ["objects", "payment_id"])
def test_a_chargeback_names_its_payment_in_any_documented_way(shop, account, no_notifications, shape):
    intent, payment_id = shop.pay(), int(account.last_payment())
    account.charge_back()
    fields = {
        "objects": {"payments": [{"id": payment_id}]},
        "payment_id": {"payments": None, "currency": None, "payment_id": payment_id, "currency_id": "CLP"},
    }[shape]
    for path, prefix in [("/v1/chargebacks/search", "/results/0/"), ("/v1/chargebacks/*", "/")]:
        account.fault("rewrite", "GET", path, times=None, fields={prefix + name: it for name, it in fields.items()})

    account.deliver(account.webhooks("chargeback"))

    reaches(shop, intent, ["open"], 0)


@pytest.mark.parametrize("card", [False, True], ids=["checkout", "card"])
def test_a_look_up_alone_finds_a_refund_and_a_chargeback(shop, account, no_notifications, card):
    intent = shop.pay() if card else shop.finish(shop.checkout())
    answered(account.sdk.refund().create(account.last_payment(), {"amount": 300}), 201)
    account.charge_back()
    account.switches(hide_from_search=True)

    assert shop.sync(intent)["amount_refunded_minor"] == 300

    assert [t["dispute_status"] for t in shop.transactions(intent, "CHARGEBACK")] == ["open"]
