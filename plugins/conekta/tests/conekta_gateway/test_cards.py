"""Card tokens and saved cards: charges, holds, refunds, chargebacks and fees."""

import conekta
import pytest

from conekta_gateway.shop import AMOUNT, VISA
from harness import eventually, expect, problem
from harness.shop import DAY


def test_a_token_pays_in_monthly_installments_and_its_fee_follows(shop, account):
    intent = shop.pay(installments=6, buyer_ip="203.0.113.9")

    assert (intent["status"], intent["card"]["last4"], intent["receipt"]["installments"]) == ("SUCCEEDED", "4242", 6)
    [order] = account.sent_orders()
    sent = {"type": "card", "token_id": VISA, "monthly_installments": 6, "customer_ip_address": "203.0.113.9"}
    assert order["charges"][0]["payment_method"] == sent
    [sale] = conekta.TransactionsApi(account.client).get_transactions().data
    eventually(lambda: shop.transactions(intent, "PAYMENT")[0]["fee_minor"] == sale.fee, "the fee")


def test_items_that_do_not_add_up_and_a_partial_address_do_not_reach_conekta(shop, account):
    items = [{"name": "Tea", "quantity": 3, "unit_amount_minor": 8633}]

    intent = shop.pay(items=items, shipping={"line1": "Reforma 1", "country": "MX"})

    assert (intent["status"], account.held()) == ("SUCCEEDED", [("captured", AMOUNT)])
    assert "Reforma" not in account.requests("POST", "/orders")[0].body


@pytest.mark.parametrize(
    ("token", "bare", "code", "advice"),
    [
        ("insufficient_funds", False, "insufficient_funds", "later"),
        ("suspected_fraud", True, "suspected_fraud", "never"),
    ],
)
def test_a_decline_has_advice_with_or_without_its_order(shop, account, token, bare, code, advice):
    account.switches(bare_declines=bare)
    intent = shop.pay(f"tok_test_{token}")
    assert (intent["status"], intent["failure"]["code"], intent["failure"]["advice"]) == ("FAILED", code, advice)
    assert account.held() == [("rejected", AMOUNT)]


@pytest.mark.parametrize(
    ("outcome", "status", "held"), [("approve", "SUCCEEDED", [("captured", AMOUNT)]), ("decline", "FAILED", [])]
)
def test_three_d_secure_charges_only_once_it_is_passed(shop, account, outcome, status, held):
    intent = shop.pay(gateway_params={"three_ds_mode": "strict"})
    assert (intent["status"], account.held()) == ("REQUIRES_ACTION", [])
    assert (shop.finish(intent, outcome)["status"], account.held()) == (status, held)


def test_a_hold_is_captured_whole(shop, account):
    intent = shop.pay(capture_method="manual")

    assert shop.act(intent, "capture", amount_minor=100).status_code == 422
    assert (account.held(), account.requests("POST", "/capture")) == ([("authorized", AMOUNT)], [])
    assert expect(shop.act(intent, "capture"))["status"] == "SUCCEEDED"
    assert account.held() == [("captured", AMOUNT)]


def test_a_hold_is_freed_and_never_refunded(shop, account):
    intent = shop.pay(capture_method="manual")

    assert shop.refund(intent).status_code == 409
    assert expect(shop.act(intent, "cancel"))["status"] == "CANCELED"
    assert (account.held(), account.requests("POST", "/refunds")) == ([("voided", AMOUNT)], [])


def test_a_hold_that_conekta_will_not_free_stays_until_it_lapses(shop, account):
    account.switches(cancel_only_cash=True)
    intent = shop.pay(capture_method="manual")

    problem(shop.act(intent, "cancel"), 422, "gateway_rejected")

    assert (shop.reload(intent)["status"], account.held()) == ("REQUIRES_CAPTURE", [("authorized", AMOUNT)])
    account.advance(7 * DAY)
    shop.wait_for(intent, "EXPIRED")


def test_refunds_of_one_amount_from_the_hub_and_the_panel_are_told_apart(shop, account):
    intent = shop.pay()

    first = shop.until(expect(shop.refund(intent, amount_minor=900), 201), status="SUCCEEDED")
    account.orders.order_refund(intent["gateway_reference"], conekta.OrderRefundRequest(amount=900, reason="other"))
    eventually(lambda: len(shop.refunds()) == 2, "the panel's refund")
    shop.until(expect(shop.refund(intent, amount_minor=900), 201), status="SUCCEEDED")

    assert shop.sync(intent)["amount_refunded_minor"] == 2700
    assert [refund["origin"] for refund in shop.refunds()] == [first["origin"], "gateway", first["origin"]]
    recorded = [part["gateway_reference"] for part in shop.transactions(intent, "REFUND")]
    assert recorded == [refund["id"] for refund in account.refunds()]


def test_a_refund_that_comes_too_late_fails_with_conektas_reason(shop, account):
    intent = shop.pay()
    account.advance(31 * DAY)

    shop.refund(intent)

    failed = shop.until(shop.refunds()[0], status="FAILED")
    assert (failed["failure"]["gateway_code"].endswith("is_not_returnable"), account.returned()) == (True, [])


@pytest.mark.parametrize(("ruling", "status"), [("won", "REJECTED"), ("lost", "APPROVED")])
def test_a_chargeback_is_followed_to_its_ruling(shop, account, ruling, status):
    intent = shop.pay()

    def chargebacks():
        return [(found["status"], found["amount_minor"]) for found in shop.transactions(intent, "CHARGEBACK")]

    account.chargeback(intent, "action_required")
    eventually(lambda: chargebacks() == [("PENDING", AMOUNT)], "the chargeback")
    account.chargeback(intent, ruling)
    eventually(lambda: chargebacks() == [(status, AMOUNT)], "the ruling")


def test_a_card_is_saved_from_a_token_charged_and_removed(shop, account):
    method = expect(shop.save_card(f"{VISA}-once"), 201)
    assert method["card"] == {"brand": "visa", "last4": "4242", "exp_month": 2, "exp_year": 2035}
    assert account.held() == []
    calls = shop.admin.all("/admin/v1/gateway-calls", tenant_id=shop.id)
    (saving,) = [call for call in calls if call["method"] == "save_card"]
    assert (saving["payment_method_id"], saving["inscription_id"]) == (method["id"], None)

    intent = shop.intent(amount_minor=AMOUNT, currency="MXN", payment_method_id=method["id"], confirm=True)

    assert (intent["status"], account.held()) == ("SUCCEEDED", [("captured", AMOUNT)])
    assert shop.api.delete(f"/v1/payment-methods/{method['id']}").is_success
    customer = account.sent_orders()[0]["customer_info"]["customer_id"]
    assert conekta.CustomersApi(account.client).get_customer_by_id(customer).payment_sources.data == []


def test_a_card_that_conekta_turns_away_is_not_saved(shop, account):
    problem(shop.save_card("tok_test_suspected_fraud"), 422, "card_declined")
    assert shop.api.all("/v1/payment-methods") == []
    assert [request.status for request in account.requests("DELETE")] == [200]
