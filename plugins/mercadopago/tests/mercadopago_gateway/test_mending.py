"""A payment that Mercado Pago, or its plugin, turned away is mended and sent again."""

from harness import expect, problem
from mercadopago_gateway.shop import EMAIL, PAYMENTS


def test_details_that_a_confirm_mends_are_the_ones_sent(shop, account):
    intent = shop.intent(currency="CLP", email="buyer@gmail", payer={"tax_id": "11.111.111-1"})
    account.fault("respond", "POST", PAYMENTS, status=400, body='{"message": "payer.email must be a valid email"}')
    problem(shop.act(intent, "confirm", payment_token=account.token()), 422, "gateway_rejected")

    mended = {"email": EMAIL, "payer": {"tax_id": "12.345.678-5"}, "installments": 3}
    paid = expect(shop.act(intent, "confirm", payment_token=account.token(), **mended), 200)
    sent = account.requests("POST", PAYMENTS)[-1].json
    assert (paid["status"], paid["email"], sent["payer"]["email"], sent["installments"]) == (
        "SUCCEEDED",
        EMAIL,
        EMAIL,
        3,
    )
    assert sent["payer"]["identification"]["number"].replace("-", "") == "123456785"


def test_the_card_forms_instalments_obey_the_limit(shop, account):
    intent = shop.intent(currency="CLP", email=EMAIL)
    refused = shop.act(intent, "confirm", payment_token=account.token(), gateway_params={"installments": "99"})
    assert "at most 36" in problem(refused, 400)["detail"]
    assert account.requests("POST", PAYMENTS) == []
