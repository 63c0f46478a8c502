"""Cards, PSE and Nequi through the API."""

import pytest

from harness import eventually, expect
from harness.shop import MINUTE
from harness.simulator import press
from wompi_gateway.shop import AMOUNT, CONSENTS, PSE, TRANSACTIONS, web


def test_the_methods_show_wompis_banks_and_documents(shop):
    [gateway] = shop.api.read("/v1/gateways")["data"]
    methods = {method["id"]: {field["name"]: field for field in method["fields"]} for method in gateway["methods"]}

    assert list(methods) == ["card", "pse", "nequi"]
    assert [option["label"] for option in methods["pse"]["bank"]["options"]] == [
        "Banco que aprueba",
        "Banco que rechaza",
    ]
    for fields in methods.values():
        links = [fields[consent]["options"][0]["link"] for consent in CONSENTS]
        assert links == ["https://wompi.example/reglamento.pdf", "https://wompi.example/datos-personales.pdf"]


def test_a_card_pays_in_instalments_with_the_buyers_address(shop, account):
    shipping = {"line1": "Calle 34 # 56-78", "city": "Medellín", "state": "Antioquia", "country": "CO"}
    payer = {"name": "Ana Gómez", "phone": "+57 300 123 4567"}

    intent = shop.pay(installments=12, shipping=shipping, payer=payer, buyer_ip="203.0.113.7")

    assert (intent["status"], intent["receipt"]["installments"]) == ("SUCCEEDED", 12)
    sent = account.sent()
    assert (sent["payment_method"]["installments"], sent["ip"]) == (12, "203.0.113.7")
    assert sent["shipping_address"] == {
        "address_line_1": "Calle 34 # 56-78",
        "city": "Medellín",
        "region": "Antioquia",
        "country": "CO",
        "phone_number": "573001234567",
    }


@pytest.mark.parametrize(
    ("number", "code"), [("4111111111111111", "declined"), ("5555555555554444", "processing_error")]
)
def test_a_card_fails(shop, account, number, code):
    intent = shop.pay(number)
    assert (intent["status"], intent["failure"]["code"], account.held()) == ("FAILED", code, [("rejected", AMOUNT)])


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"method_fields": {"accept_terms": "true"}}, "accept_personal_data"),
        ({"amount_minor": AMOUNT + 50}, "multiples of 1.00 COP"),
    ],
)
def test_a_missing_consent_or_centavos_reach_no_gateway(shop, account, changes, named):
    order = {"gateway_id": "wompi", "amount_minor": AMOUNT, "currency": "COP", "email": "ana@example.com"}
    order |= {"confirm": True, "method": "card", "method_fields": CONSENTS, "payment_token": "tok_test_approved"}

    refused = shop.api.post("/v1/payment-intents", order | changes)

    assert refused.is_client_error
    assert named in refused.text
    assert account.requests("POST") == []


def test_pse_sends_a_company_to_its_bank(shop, account):
    account.webhook_switches(hold=True)
    company = {"person_type": "company", "document_type": "NIT", "tax_id": "800.197.268-4"}
    intent = shop.by("pse", PSE | company, description="Suscripción anual al plan más completo")

    assert shop.finish(intent)["status"] == "SUCCEEDED"

    assert account.sent()["customer_data"] == {"full_name": "Ana Gómez", "phone_number": "573001234567"}
    assert account.sent()["payment_method"] == {
        "type": "PSE",
        "user_type": 1,
        "user_legal_id_type": "NIT",
        "user_legal_id": "800197268",
        "financial_institution_code": "1",
        "payment_description": "Suscripción anual al plan más ",
    }


def test_a_bank_declines(shop):
    assert shop.finish(shop.by("pse", PSE | {"bank": "2"}))["status"] == "FAILED"


def test_a_banks_page_that_comes_late_still_reaches_the_buyer(shop, account):
    account.switches(slow=True)
    intent = shop.by("pse", PSE)
    assert intent["status"] == "PROCESSING"

    account.advance(MINUTE)

    press(shop.wait_for(intent, "REQUIRES_ACTION")["redirect_url"], "approve")
    shop.wait_for(intent, "SUCCEEDED")


def test_nequi_is_approved_on_the_phone(shop, account):
    intent = shop.nequi()
    assert (intent["status"], intent["instructions"]["type"]) == ("REQUIRES_ACTION", "approval")
    assert account.sent()["payment_method"] == {"type": "NEQUI", "phone_number": "3991111111"}
    assert intent["gateway_reference"] in web.get(f"{account.url}/_sim/pay").text

    press(f"{account.url}/_sim/pay", "approve", payment=intent["gateway_reference"])

    shop.wait_for(intent, "SUCCEEDED")


def test_nequi_is_declined(shop):
    shop.wait_for(shop.nequi("3992222222"), "FAILED")


def test_nequi_approved_after_the_buyer_paid_by_card_goes_back(shop, account):
    intent = shop.nequi(max_attempts=2)
    paid = expect(shop.act(intent, "confirm", payment_token=account.token(), method="card", method_fields=CONSENTS))
    assert paid["status"] == "SUCCEEDED"

    account.control("POST", "buyer", {"ids": [intent["gateway_reference"]]})

    eventually(lambda: account.returned() == [("succeeded", AMOUNT)], "the second payment to go back")
    assert account.refunds()[0]["charge"] == intent["gateway_reference"]


def test_a_card_is_saved_from_a_token_charged_and_removed(shop, account):
    buyer = {"customer_ref": "customer-7", "email": "ana@example.com", "method_fields": CONSENTS}
    method = shop.api.create("/v1/payment-methods", gateway_id="wompi", payment_token=account.token(), **buyer)
    assert (method["card"], account.held()) == (
        {"brand": "visa", "last4": "4242", "exp_month": 12, "exp_year": 2039},
        [],
    )

    intent = shop.intent(amount_minor=AMOUNT, currency="COP", payment_method_id=method["id"], confirm=True)

    assert (intent["status"], account.sent()["payment_method"]) == ("SUCCEEDED", {"installments": 1})
    expect(shop.api.delete(f"/v1/payment-methods/{method['id']}"))
    assert [request.status for request in account.requests("PUT", "/payment_sources/1/void")] == [200]


@pytest.mark.parametrize("loss", ["lose_answer", "error_after"])
def test_a_lost_answer_is_found_by_search_and_never_sent_again(shop, account, loss):
    account.webhook_switches(hold=True)
    account.fault(loss, "POST", TRANSACTIONS)

    shop.wait_for(shop.pay(), "SUCCEEDED")

    assert (len(account.requests("POST", TRANSACTIONS)), account.held()) == (1, [("captured", AMOUNT)])


def test_a_lost_answer_is_found_by_its_event_where_there_is_no_search(shop, account):
    account.fault("respond", "GET", TRANSACTIONS, times=None, status=404, body="{}")
    account.fault("lose_answer", "POST", TRANSACTIONS)

    shop.wait_for(shop.pay(), "SUCCEEDED")

    assert account.held() == [("captured", AMOUNT)]
