import pytest

from harness import expect, problem

from .sandbox import INTENTS, act, refund

CARD = "4051 8856 0044 6623"

BAD = [
    ("amount_minor", {"amount_minor": 0}),
    ("amount_minor", {"amount_minor": -5}),
    ("amount_minor", {"amount_minor": 10**12}),
    ("amount_minor", {"amount_minor": 10**30}),
    ("amount_minor", {"amount_minor": 10.5}),
    ("amount_minor", {"amount_minor": "100"}),
    ("currency", {"currency": "XAU"}),
    ("currency", {"currency": None}),
    ("amount", {"amount": 5}),
    ("capture_method", {"capture_method": "later"}),
    ("gateway_id", {"gateway_id": "nowhere"}),
    ("payment_method_id", {"payment_method_id": "card"}),
    ("return_url", {"return_url": "javascript:alert(1)"}),
    ("merchant_return_url", {"merchant_return_url": "https://shop.example/" + "a" * 2048}),
    ("reference", {"reference": "a\0b"}),
    ("email", {"email": "nobody"}),
    ("payer.name", {"payer": {"name": "n" * 201}}),
    ("payer.tax_id", {"payer": {"tax_id": "hola"}}),
    ("payer.tax_id", {"payer": {"tax_id": "123"}}),
    ("payer.tax_id", {"payer": {"tax_id": "ana12345@example.com"}}),
    ("reference", {"unique_reference": True}),
    ("reference", {"unique_reference": True, "reference": " "}),
    ("payment_token", {"confirm": True, "payment_token": ""}),
    ("expires_in", {"expires_in": 0}),
    ("expires_in", {"expires_in": 30 * 86400 + 1}),
    ("installments", {"installments": 0}),
    ("metadata.installments", {"installments": 3, "metadata": {"installments": "6"}}),
    ("metadata.apipay_x", {"metadata": {"apipay_x": "1"}}),
    ("metadata", {"metadata": {str(n): "" for n in range(51)}}),
    ("payment_token", {"payment_token": "tok_approved"}),
    ("payment_token", {"confirm": True, "payment_token": CARD}),
    ("gateway_params.pan", {"confirm": True, "gateway_params": {"pan": CARD}}),
]


@pytest.fixture(scope="module")
def tenant(hub):
    return hub.tenant()


@pytest.mark.parametrize(("field", "fields"), BAD, ids=[field for field, _ in BAD])
def test_bad_input_names_its_field_and_makes_nothing(tenant, field, fields):
    refused = tenant.api.post(INTENTS, {"amount_minor": 1000, "currency": "USD"} | fields)
    assert [error["field"] for error in problem(refused, 400)["errors"]] == [field]
    assert CARD not in refused.text + tenant.hub.logs()
    assert tenant.api.all(INTENTS) == []


def test_values_are_taken_as_people_type_them(hub):
    typed = {"gateway_id": "Sandbox", "email": " a@example.com ", "metadata": {"installments": "3"}}
    paid = hub.tenant().pay("tok_approved\n", amount_minor=999_999_999_999, currency="uSd", **typed)
    assert (paid["status"], paid["email"], paid["installments"]) == ("SUCCEEDED", "a@example.com", 3)


def test_tax_ids_are_taken_as_each_country_writes_them(hub):
    shop = hub.tenant()
    for tax_id in (
        "7.654.321-k",
        "123.456.789-09",
        "12.ABC.345/01DE-35",
        "MUÑO 800101 AB1",
        "A&B010203XY9",
        "52123456",
    ):
        assert shop.intent(payer={"tax_id": f" {tax_id}\n"})["payer"]["tax_id"] == tax_id


@pytest.mark.parametrize("blank", ["", " \t\u00a0"])
def test_a_blank_text_counts_as_absent(hub, blank):
    shop = hub.tenant()
    names = ["description", "reference", "customer_ref", "email", "return_url", "merchant_return_url", "gateway_id"]
    payer = dict.fromkeys(["name", "tax_id", "phone"], blank)
    intent = shop.intent(payer=payer, **dict.fromkeys(names, blank))
    assert {intent[name] for name in [*names, "payer"]} == {None}

    confirm = {"payment_token": "tok_approved", "gateway_params": {"installments": blank, "issuer_id": blank}}
    paid = expect(act(shop, intent, "confirm", gateway_id=blank, email=blank, payer=payer, **confirm), 200)
    assert (paid["status"], paid["email"], paid["payer"]) == ("SUCCEEDED", None, None)
    assert expect(refund(shop, paid, reason=blank), 201)["reason"] is None
    card = {"gateway_id": "sandbox", "customer_ref": "c-1", "email": "a@example.com", "return_url": blank}
    assert shop.api.create("/v1/payment-methods/inscriptions", **card)["return_url"] is None


def test_a_null_amount_moves_nothing(hub):
    shop = hub.tenant()
    paid, held = shop.pay(), shop.pay(capture_method="manual")
    for response in (
        refund(shop, paid, amount_minor=None),
        act(shop, held, "capture", amount_minor=None),
        hub.admin.post(f"/admin{INTENTS}/{paid['id']}/refunds", {"amount_minor": None}),
        hub.admin.post(f"/admin{INTENTS}/{held['id']}/capture", {"amount_minor": None}),
    ):
        [error] = problem(response, 400)["errors"]
        assert error["field"] == "amount_minor" and "null" in error["message"]
    assert (shop.reload(paid)["amount_refundable_minor"], shop.reload(held)["status"]) == (1000, "REQUIRES_CAPTURE")


def test_a_null_percent_is_not_every_payment(hub):
    response = hub.admin.post("/admin/v1/plugins/sandbox/rollouts", {"to": "9.9.9", "percent": None})
    assert problem(response, 400)["errors"][0]["field"] == "percent"
