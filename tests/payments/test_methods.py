"""Payments by a named method, at the sandbox. The rules themselves are tested in `host/domain` and `host/payments`."""

import binascii
from datetime import datetime, timedelta

import httpx
import pytest

from harness import eventually, expect, problem
from harness.routing import put_rules
from harness.shop import brought_back

from .sandbox import INTENTS, act, post_event, refund, transactions

ADDRESS = {"line1": "Avenida Paulista, 1000", "city": "São Paulo", "country": "br"}
ITEM = {"name": "Café", "unit_amount_minor": 500}


def open_code(tenant, method, **fields):
    return tenant.intent(method=method, confirm=True, **fields)


def pay_code(tenant, intent):
    """On the test page that its instructions link to."""
    pressed = httpx.post(intent["instructions"]["url"], data={"result": "approved"}, trust_env=False, timeout=60)
    return expect(act(tenant, intent, "confirm", gateway_params=brought_back(pressed)), 200)


def reviews(tenant):
    return tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id)


def faults(response):
    return [fault["field"] for fault in problem(response, 400, "invalid_request")["errors"]]


def test_gateways_and_the_checkout_list_methods_in_the_buyers_language(tenant):
    [sandbox] = tenant.api.all("/v1/gateways", locale="pt-BR")
    listed = [(method["id"], method["name"], method["fields"]) for method in sandbox["methods"]]
    assert listed == [("card", "Cartão", []), ("pix", "Pix", []), ("oxxo", "OXXO", [])]

    def offered(**fields):
        intent = tenant.intent(locale="es-MX", **fields)
        [gateway] = tenant.browser(intent).read(f"{INTENTS}/{intent['id']}")["checkout"]["payment_methods"]
        return [method["name"] for method in gateway["methods"]]

    assert offered() == ["Tarjeta", "Pix", "OXXO"]
    assert offered(gateway_id="sandbox", installments=3) == ["Tarjeta"]
    assert offered(method="oxxo") == ["OXXO"]


def test_a_pix_code_is_the_same_for_a_second_phone_and_is_paid_and_refunded(tenant):
    made = tenant.intent(currency="BRL", max_attempts=3)
    path = f"{INTENTS}/{made['id']}/confirm"
    intent, again = (expect(tenant.browser(made).post(path, {"method": "pix"}), 200) for _ in range(2))
    code = intent["instructions"]["code"]

    assert (intent["status"], intent["method"], intent["instructions"]["type"]) == ("REQUIRES_ACTION", "pix", "qr")
    assert code.startswith("000201") and code[-4:] == f"{binascii.crc_hqx(code[:-4].encode(), 0xFFFF):04X}"
    assert (again["instructions"], again["attempt_count"]) == (intent["instructions"], 1)
    paid = pay_code(tenant, intent)
    assert (paid["status"], paid["instructions"], paid["card"]) == ("SUCCEEDED", None, None)
    assert expect(refund(tenant, paid), 201)["status"] == "SUCCEEDED"


def test_a_voucher_lasts_three_days_and_its_cash_is_not_refunded(tenant):
    intent = open_code(tenant, "oxxo", currency="MXN", locale="es")
    voucher = intent["instructions"]
    life = datetime.fromisoformat(intent["expires_at"]) - datetime.fromisoformat(intent["created_at"])

    assert (voucher["type"], voucher["barcode"]) == ("voucher", {"type": "code128", "value": voucher["code"]})
    assert voucher["details"][0] == {"label": "Paga en", "value": "OXXO"}
    assert voucher["expires_at"] == intent["expires_at"] and timedelta(days=3) <= life < timedelta(days=3, minutes=1)
    paid = pay_code(tenant, intent)
    assert (paid["status"], paid["amount_refundable_minor"]) == ("SUCCEEDED", 0)
    problem(refund(tenant, paid), 422, "charge_not_refundable")
    assert [(each["type"], each["refundable"]) for each in transactions(tenant, paid)] == [("PAYMENT", False)]


def test_a_voucher_paid_after_a_card_goes_to_a_person_and_a_pix_code_that_was_left_is_closed(tenant):
    voucher = open_code(tenant, "oxxo", max_attempts=3)
    pix = expect(act(tenant, voucher, "confirm", method="pix"), 200)
    assert expect(act(tenant, voucher, "confirm", payment_token="tok_approved"), 200)["status"] == "SUCCEEDED"

    assert [pay_code(tenant, each)["method"] for each in (pix, voucher, voucher)] == ["card"] * 3
    attempts = tenant.api.all(f"{INTENTS}/{voucher['id']}/attempts")
    assert [attempt["method"] for attempt in attempts] == ["card", "pix", "oxxo"]
    assert [(each["type"], each["surplus"]) for each in transactions(tenant, pix)] == [
        ("PAYMENT", False),
        ("PAYMENT", True),
    ]
    [review] = reviews(tenant)
    assert (review["reason"], review["attempt_id"]) == ("surplus_not_refundable", attempts[-1]["id"])


def test_cash_that_is_reported_after_a_cancel_is_surplus(tenant):
    intent = open_code(tenant, "oxxo")
    assert expect(act(tenant, intent, "cancel"), 200)["status"] == "CANCELED"
    expect(post_event(tenant, intent, "payment.approved"), 200)
    expect(post_event(tenant, intent, "payment.approved", charge="oxxo_again"), 200)
    assert [review["reason"] for review in reviews(tenant)] == ["surplus_not_refundable"] * 2
    assert (tenant.reload(intent)["status"], tenant.api.all("/v1/refunds")) == ("CANCELED", [])


def test_another_method_needs_a_try_to_be_left(tenant):
    intent = open_code(tenant, "pix")
    assert "no other try left" in problem(act(tenant, intent, "confirm", method="oxxo"), 409, "invalid_state")["detail"]


def test_a_rule_goes_by_the_method_and_health_is_kept_for_it(tenant):
    for name, outage in (("down", "unavailable"), ("up", "none")):
        tenant.add_gateway("sandbox", {"outage": outage}, gateway_id=name)
    gateways = [{"gateway_id": "down"}, {"gateway_id": "up"}]
    rules = [{"name": "pix", "when": {"method": ["pix"]}, "strategy": "priority", "gateways": gateways}]
    expect(put_rules(tenant, *rules), 200)

    intent = open_code(tenant, "pix")
    assert (intent["gateway_id"], intent["attempt_count"]) == ("up", 2)
    problem(act(tenant, tenant.intent(), "confirm", method="oxxo"), 400, "gateway_required")

    def measured():
        health = tenant.admin.read(f"{tenant.path}/gateway-health?livemode=false")["data"]
        return [(part["method"], part["error_rate"]) for each in health for part in each["segments"]]

    eventually(lambda: measured() == [("pix", 1), ("pix", 0)], "the health of both accounts")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"method": "boleto"}, ["method"]),
        ({"method": "boleto", "confirm": True}, ["method"]),
        ({"method": "<pix>"}, ["method"]),
        ({"method": "pix", "capture_method": "manual"}, ["capture_method"]),
        ({"method": "pix", "confirm": True, "payment_token": "tok_approved"}, ["payment_token"]),
        ({"method": "pix", "method_fields": {"a": "1", "b": "2"}}, ["method_fields.a", "method_fields.b"]),
        ({"method_fields": {"a": "1"}, "confirm": True}, ["method_fields"]),
        ({"items": [ITEM] * 101}, ["items"]),
        ({"items": [ITEM, ITEM | {"name": " ", "quantity": 0}]}, ["items[1].name", "items[1].quantity"]),
        ({"shipping": ADDRESS | {"country": "Brasil"}, "buyer_ip": "1.2.3"}, ["shipping.country", "buyer_ip"]),
        ({"locale": "português", "statement_descriptor": "CAFÉ"}, ["locale", "statement_descriptor"]),
        ({"statement_descriptor": "A" * 23}, ["statement_descriptor"]),
        ({"initiator": "buyer"}, ["initiator"]),
    ],
)
def test_bad_input_is_named_and_makes_nothing(tenant, fields, named):
    assert faults(tenant.api.post(INTENTS, {"amount_minor": 1000, "currency": "USD"} | fields)) == named
    assert tenant.api.all(INTENTS) == []


def test_a_buyers_key_neither_sees_nor_sets_where_the_buyer_is(tenant):
    intent = tenant.intent(items=[ITEM], shipping=ADDRESS, buyer_ip="192.0.2.1", statement_descriptor="CAFE")
    browser, path = tenant.browser(intent), f"{INTENTS}/{intent['id']}"
    seen = browser.read(path)

    assert (intent["shipping"]["country"], intent["buyer_ip"], seen["items"][0]["quantity"]) == ("BR", "192.0.2.1", 1)
    assert not seen.keys() & {"shipping", "buyer_ip"}
    assert faults(browser.post(f"{path}/confirm", {"buyer_ip": "192.0.2.2"})) == ["buyer_ip"]


def save(tenant, token, key=..., **fields):
    card = {"gateway_id": "sandbox", "payment_token": token, "customer_ref": "ana", "email": "ana@example.com"}
    return tenant.api.post("/v1/payment-methods", card | fields, key=key)


@pytest.mark.parametrize(("token", "status"), [("tok_approved", "SUCCEEDED"), ("tok_insufficient_funds", "FAILED")])
def test_a_card_is_saved_once_from_a_token_and_is_charged_as_that_token(tenant, token, status):
    card, again = (expect(save(tenant, token, key="once"), 201) for _ in range(2))

    assert [card] == [again] == tenant.api.all("/v1/payment-methods")
    assert card["card"] == {"brand": "visa", "last4": "4242", "exp_month": 12, "exp_year": 2040}
    assert [event["type"] for event in tenant.events()] == ["payment_method.created"]
    charged = tenant.intent(payment_method_id=card["id"], confirm=True)
    assert (charged["status"], charged["method"], charged["initiator"]) == (status, "card", "merchant")


def test_a_token_that_cannot_be_saved_says_why(tenant):
    assert "expired_card" in problem(save(tenant, "tok_expired_card"), 422, "card_declined")["detail"]
    problem(save(tenant, "tok_of_another"), 422, "gateway_rejected")
    assert faults(save(tenant, "4242 4242 4242 4242", email="ana")) == ["payment_token", "email"]
    assert faults(save(tenant, "tok_approved", method_fields={"a": "1"})) == ["method_fields.a"]
    assert tenant.api.all("/v1/payment-methods") == []
