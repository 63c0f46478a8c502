import pytest

from harness import expect, problem
from harness.simulator import LOSSES
from mercadopago_gateway.shop import DEBIT, EMAIL, PASSES_CHALLENGE, PAYMENTS, answered, challenge


def cards_held(account):
    [customer] = answered(account.sdk.customer().search({"email": EMAIL}))["results"]
    return [card["last_four_digits"] for card in answered(account.sdk.card().list_all(customer["id"]))]


def test_a_card_is_saved_with_its_expiry_charged_held_and_removed(shop, account):
    method, other = shop.save_card(), shop.save_card(number=DEBIT)
    assert method["card"] == {"brand": "visa", "last4": "7115", "exp_month": 11, "exp_year": 2030}
    assert (cards_held(account), account.held()) == (["7115", "5619"], [])

    paid, held = shop.charge(method, installments=3), shop.charge(method, capture_method="manual")

    assert (paid["status"], paid["card"]["last4"], held["status"]) == ("SUCCEEDED", "7115", "REQUIRES_CAPTURE")
    assert account.held() == [("captured", 1000), ("authorized", 1000)]
    first, second = (sent.json for sent in account.requests("POST", PAYMENTS))
    assert [sent["point_of_interaction"]["transaction_data"]["first_transaction"] for sent in (first, second)] == [
        True,
        False,
    ]
    assert first["payer"]["id"] not in str([method, paid, shop.events()])
    assert shop.api.delete(f"/v1/payment-methods/{method['id']}").is_success
    assert (cards_held(account), shop.charge(other)["status"]) == (["5619"], "SUCCEEDED")


def test_a_token_that_was_used_saves_nothing(shop, account):
    token = account.token()
    shop.order(payment_token=token, email=EMAIL)

    problem(shop.try_to_save(token), 422, "card_declined")

    assert (cards_held(account), shop.api.all("/v1/payment-methods")) == ([], [])


def test_a_card_saved_twice_is_one_card_at_mercado_pago(shop, account):
    first, second = shop.save_card(), shop.save_card()
    assert shop.api.delete(f"/v1/payment-methods/{first['id']}").is_success

    assert (shop.charge(second)["status"], account.held()) == ("CREATED", [])
    assert shop.api.delete(f"/v1/payment-methods/{second['id']}").is_success


def test_only_a_buyer_who_is_there_is_challenged(shop):
    method = shop.save_card(number=PASSES_CHALLENGE)

    away, there = shop.charge(method), shop.charge(method, initiator="buyer")

    assert (away["status"], away["failure"]["code"]) == ("FAILED", "authentication_required")
    challenge(there)
    shop.wait_for(there, "SUCCEEDED")


def test_a_seller_without_automatic_payments_is_told_so(shop, account):
    method = shop.save_card()
    account.switches(automatic_payments=False)

    failed = shop.charge(method)

    assert (failed["status"], failed["failure"]["code"], account.held()) == ("FAILED", "authentication_required", [])
    assert "Automatic Payments" in failed["failure"]["message"]


@pytest.mark.usefixtures("no_notifications")
@pytest.mark.parametrize(
    ("fault", "path"), [*((fault, PAYMENTS) for fault in LOSSES), ("lose_answer", "/v1/card_tokens")]
)
def test_a_charge_with_no_clear_answer_is_made_once(shop, account, fault, path):
    method = shop.save_card()
    account.switches(hide_from_search=True)
    account.fault(fault, "POST", path)

    paid = shop.wait_for(shop.charge(method), "SUCCEEDED")

    assert account.held() == [("captured", 1000)]
    assert len({(sent.headers["x-idempotency-key"], sent.body) for sent in account.requests("POST", PAYMENTS)}) == 1
    assert expect(shop.refund(paid), 201)["status"] == "SUCCEEDED"
