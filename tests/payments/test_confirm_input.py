"""What a confirm is sent is obeyed or refused."""

import pytest

from harness import expect, problem

from .sandbox import INTENTS, act, choose, transactions

TOKEN = {"payment_token": "tok_approved"}


def field_of(response):
    return problem(response, 400, "invalid_request")["errors"][0]["field"]


def confirm_with_query(tenant, intent, query, **body):
    return tenant.api.post(f"{INTENTS}/{intent['id']}/confirm?{query}", body)


@pytest.mark.parametrize(
    "choice",
    [{"installments": 12}, {"gateway_params": {"installments": "12"}}, {"gateway_params": {"installments": 12}}],
    ids=str,
)
def test_the_buyers_instalments_are_charged_unless_the_intent_has_others(tenant, choice):
    for intent in (tenant.intent(), tenant.intent(installments=12)):
        paid = expect(act(tenant, intent, "confirm", **TOKEN | choice), 200)
        assert paid["installments"] == paid["receipt"]["installments"] == 12
        assert expect(act(tenant, intent, "confirm", **TOKEN | choice), 200) == paid
    assert tenant.pay(**choice)["receipt"]["installments"] == 12

    fixed = tenant.intent(installments=3)
    assert "created with 3" in problem(act(tenant, fixed, "confirm", **TOKEN | choice), 400)["detail"]
    assert tenant.reload(fixed)["status"] == "CREATED"


@pytest.mark.parametrize(
    ("choice", "field"),
    [
        ({"gateway_params": {"installments": "99"}}, "installments"),
        ({"gateway_params": {"installments": "0"}}, "gateway_params.installments"),
        ({"gateway_params": {"installments": "three"}}, "gateway_params.installments"),
        ({"installments": 3, "gateway_params": {"installments": "6"}}, "gateway_params.installments"),
        ({"installments": 49}, "installments"),
    ],
    ids=str,
)
def test_instalments_past_a_limit_or_in_conflict_charge_nothing(tenant, choice, field):
    assert field_of(act(tenant, tenant.intent(), "confirm", **TOKEN | choice)) == field
    order = {"amount_minor": 1000, "currency": "USD", "confirm": True}
    assert field_of(tenant.api.post(INTENTS, order | TOKEN | choice)) == field
    assert [intent["status"] for intent in tenant.api.all(INTENTS)] == ["CREATED"]


def test_instalments_that_a_confirm_chose_last_for_that_try_only(tenant):
    for again, count in (({"installments": 6}, 6), ({}, None)):
        intent = tenant.intent()
        problem(act(tenant, intent, "confirm", payment_token="tok_unavailable", installments=12), 502)
        assert expect(act(tenant, intent, "confirm", **TOKEN | again), 200)["installments"] == count


def test_instalments_cannot_change_once_a_gateway_has_the_payment(tenant):
    held = tenant.pay(capture_method="manual", gateway_params={"installments": "3"})
    problem(act(tenant, held, "confirm", installments=6), 409, "invalid_state")
    assert expect(act(tenant, held, "confirm", installments=3), 200)["status"] == "REQUIRES_CAPTURE"


@pytest.mark.parametrize(
    "query",
    ["capture_method=manual", "amount_minor=100", "payment_token=tok_declined", "email=a@b.cl", "payer[name]=Ana"],
)
def test_a_field_of_the_hub_in_the_query_opens_nothing(tenant, query):
    intent = tenant.intent()
    for body in (TOKEN, {}):
        assert field_of(confirm_with_query(tenant, intent, query, **body)) == query.partition("=")[0]
    assert (tenant.reload(intent)["status"], transactions(tenant, intent)) == ("CREATED", [])


def test_a_return_may_bring_any_word_of_the_gateways_or_of_the_return_url(tenant):
    intent = tenant.pay(None, return_url="https://shop.example/back?gateway_id=sandbox")
    returned = choose(intent, "approved").headers["location"].partition("?")[2]
    assert field_of(confirm_with_query(tenant, intent, f"{returned}&capture_method=manual")) == "capture_method"
    paid = expect(confirm_with_query(tenant, intent, f"{returned}&reference=7&currency=USD&other=1"), 200)
    assert paid["status"] == "SUCCEEDED"


def test_a_buyer_is_shown_the_mended_details_and_cannot_change_them_afterwards(tenant):
    intent = tenant.intent(email="ana@gmail", payer={"name": "Ana", "tax_id": "11.111.111-1"})
    path, buyer = f"{INTENTS}/{intent['id']}/confirm", tenant.browser(intent)
    mended = {"email": "ana@gmail.com", "payer": {"name": "", "tax_id": "12.345.678-5"}}
    for shown in (buyer.create(path, **mended), buyer.create(path, email="other@example.com")):
        assert (shown["status"], shown["email"]) == ("REQUIRES_ACTION", "ana@gmail.com")
        assert shown["payer"] == {"name": "Ana", "tax_id": "12.345.678-5", "phone": None}


def test_a_parameter_that_a_charge_would_drop_is_bad_input(tenant):
    charge, intent = TOKEN | {"gateway_params": {"cuotas": "3"}}, tenant.intent()
    assert field_of(act(tenant, intent, "confirm", **charge)) == "gateway_params.cuotas"
    order = {"amount_minor": 1000, "currency": "USD", "confirm": True, "reference": "o-1", "unique_reference": True}
    assert field_of(tenant.api.post(INTENTS, order | charge, key="k")) == "gateway_params.cuotas"
    assert tenant.api.all("/v1/transactions") == []

    assert expect(act(tenant, intent, "confirm", **TOKEN), 200)["status"] == "SUCCEEDED"
    assert expect(tenant.api.post(INTENTS, order | TOKEN, key="k"), 200)["status"] == "SUCCEEDED"
