"""What Mercado Pago is told of the buyer."""

import pytest

from mercadopago_gateway.shop import BUYER_IP, PAYMENTS, PREFERENCES

CNPJ = {"type": "CNPJ", "number": "11222333000181"}


@pytest.mark.parametrize("currency", ["BRL"])
def test_a_company_is_sent_as_one(shop, account):
    payer = {"tax_id": "11.222.333/0001-81", "name": "Andes Comércio Ltda", "phone": "+55 11 3456-7890"}

    shop.pay(payer=payer)
    shop.checkout(payer=payer)

    [payment], [preference] = account.requests("POST", PAYMENTS), account.requests("POST", PREFERENCES)
    assert (payment.json["payer"]["identification"], payment.json["payer"]["first_name"]) == (CNPJ, payer["name"])
    phone = {"number": "551134567890"}
    assert preference.json["payer"] == {"identification": CNPJ, "name": payer["name"], "phone": phone}


def test_a_named_type_wins(shop, account):
    buyer = {"payer": {"tax_id": "AB 123456"}, "gateway_params": {"identification_type": "Otro"}}

    shop.pay(**buyer)
    shop.checkout(**buyer)

    sent = account.requests("POST", PAYMENTS) + account.requests("POST", PREFERENCES)
    assert [r.json["payer"]["identification"] for r in sent] == [{"type": "Otro", "number": "AB123456"}] * 2


def test_a_mistyped_rut_stops_a_card_payment_before_it_is_sent(shop, account):
    refused = shop.pay(payer={"tax_id": "12.345.678-9"})

    assert (refused["status"], account.requests("POST", PAYMENTS)) == ("CREATED", [])
    assert "payer.tax_id is not a valid RUT" in refused["last_error"]["message"]


def test_a_checkout_opens_without_the_details_that_it_cannot_use(shop, account):
    shop.checkout(email="añá@example.com", payer={"tax_id": "12.345.678-9", "name": "Ana Soto"})
    assert account.requests("POST", PREFERENCES)[0].json["payer"] == {"name": "Ana", "surname": "Soto"}


def test_a_checkout_opens_without_a_payer_that_is_refused(shop, account):
    account.fault("respond", "POST", PREFERENCES, status=400, body='{"error": "invalid_payer", "message": "No"}')

    shop.checkout(email="buyer@example.com")

    assert ["payer" in request.json for request in account.requests("POST", PREFERENCES)] == [True, False]


@pytest.mark.parametrize("currency", ["BRL"])
def test_the_fraud_scoring_is_told_of_the_order_which_never_sets_the_amount(shop, account):
    order = {
        "items": [{"name": "Café", "quantity": 2, "unit_amount_minor": 7995, "sku": "C-1", "category": "others"}],
        "shipping": {"line1": "Av. Paulista, 1000", "city": "São Paulo", "state": "SP", "country": "BR"},
        "buyer_ip": BUYER_IP,
        "statement_descriptor": "ANDES CAFE",
    }

    shop.pay(**order)
    shop.finish(shop.checkout(**order))

    [payment], [preference] = account.requests("POST", PAYMENTS), account.requests("POST", PREFERENCES)
    address = {"street_name": "Av. Paulista, 1000", "city_name": "São Paulo", "state_name": "SP"}
    assert payment.json["additional_info"] == {
        "items": [{"title": "Café", "quantity": 2, "unit_price": 79.95, "id": "C-1", "category_id": "others"}],
        "shipments": {"receiver_address": address},
        "ip_address": BUYER_IP,
    }
    assert preference.json["shipments"] == {"receiver_address": address}
    assert payment.json["statement_descriptor"] == preference.json["statement_descriptor"] == "ANDES CAFE"
    assert account.held() == [("captured", 1000)] * 2
