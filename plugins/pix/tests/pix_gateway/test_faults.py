"""Lost answers and refusals. The bank's posts are held back, so that the hub must find out by itself."""

import pytest

from harness import expect, problem
from harness.shop import HOUR
from harness.simulator import LOSSES
from pix_gateway.shop import AMOUNT, COBS, REFUNDS, Shop, at_both_banks


@pytest.fixture(autouse=True)
def no_posts(account):
    account.webhook_switches(hold=True)


@at_both_banks
@pytest.mark.parametrize("fault", LOSSES)
def test_a_cob_with_no_clear_answer_is_made_once_and_never_revised(shop, account, fault):
    account.fault(fault, "PUT", COBS)
    account.fault("bad_gateway", "GET", COBS)

    intent = shop.order()

    assert intent["status"] == "PROCESSING"
    shown = shop.wait_for(intent, "REQUIRES_ACTION")["instructions"]["code"]
    assert [(cob["pixCopiaECola"], cob["revisao"]) for cob in account.cobs()] == [(shown, 0)]


def test_a_txid_in_use_leads_to_the_first_cob(shop, account):
    account.fault("lose_answer", "PUT", COBS)
    account.fault("respond", "GET", COBS, times=2, status=400, body='{"nome": "cobranca_nao_encontrada"}')

    intent = shop.wait_for(shop.order(), "REQUIRES_ACTION")

    assert [request.status for request in account.calls("PUT", "/cob/")] == [201, 409]
    assert [cob["pixCopiaECola"] for cob in account.cobs()] == [intent["instructions"]["code"]]


@at_both_banks
@pytest.mark.parametrize("fault", LOSSES)
def test_a_refund_with_no_clear_answer_is_made_once(shop, account, fault):
    intent = shop.checkout()
    account.pay(intent)
    shop.sync(intent)
    account.fault(fault, "PUT", REFUNDS)
    account.fault("bad_gateway", "GET", REFUNDS)

    refund = expect(shop.refund(intent, amount_minor=300), 201)

    assert refund["status"] == "PENDING"
    shop.until(refund, status="SUCCEEDED")
    assert (account.returned(), len(shop.refunds())) == ([("succeeded", 300)], 1)


@pytest.mark.parametrize("fault", LOSSES)
def test_a_removal_with_no_clear_answer_settles(shop, account, fault):
    intent = shop.checkout()
    account.fault(fault, "PATCH", COBS)

    expect(shop.act(intent, "cancel"), 200)

    shop.wait_for(intent, "CANCELED")
    assert account.cobs()[0]["status"] == "REMOVIDA_PELO_USUARIO_RECEBEDOR"


@at_both_banks
def test_a_key_of_another_account_is_refused_and_leaves_the_order_open(hub, account):
    shop = Shop(hub, account, pix_key="529.982.247-25")
    intent = shop.order(confirm=False)

    refusal = problem(shop.act(intent, "confirm"), 422, "gateway_rejected")

    assert "A chave não pertence a esta conta." in refusal["detail"]
    assert account.calls("PUT", "/cob/")[0].json["chave"] == "52998224725"
    assert (shop.reload(intent)["status"], account.cobs()) == ("CREATED", [])


@at_both_banks
def test_one_token_serves_until_the_bank_refuses_it(shop, account):
    shop.checkout()
    intent = shop.checkout()
    assert len(account.calls("POST", "/token")) == 1

    account.pay(intent)
    account.advance(2 * HOUR)

    assert shop.sync(intent)["amount_captured_minor"] == AMOUNT
    assert 401 in [request.status for request in account.calls("GET", "/cob/")]
