"""Oneclick Mall: saving a card, charging it and removing it."""

import httpx
import pytest

from harness import expect, problem
from harness.shop import MINUTE
from harness.simulator import TIMEOUT
from webpay_gateway.shop import fill_in, returned, way_back


def assert_nothing_saved(mall, inscription, params, status):
    problem(mall.confirm_inscription(inscription, params), 422, "inscription_failed")
    assert mall.inscription_status(inscription) == status
    assert (mall.api.all("/v1/payment-methods"), mall.count("payment_method.created")) == ([], 0)


def last_credential(account):
    """The `tbk_user` and `username` of the latest charge."""
    sent = account.requests("POST", "/transactions")[-1].json
    return sent["tbk_user"], sent["username"]


def test_a_card_is_saved_and_charged_in_instalments(mall, account):
    inscription = mall.inscribe()
    assert (inscription["redirect"]["method"], inscription["redirect"]["field_name"]) == ("POST", "TBK_TOKEN")
    back = returned(fill_in(inscription))
    method = expect(mall.confirm_inscription(inscription, back), 201)
    assert (back["inscription"], method["card"]) == (inscription["id"], {"brand": "visa", "last4": "6623"})

    paid = mall.charge(method, amount_minor=60000, installments=6)

    receipt = paid["receipt"]
    assert (paid["status"], receipt["installments"], receipt["installment_amount_minor"]) == ("SUCCEEDED", 6, 10000)
    [detail] = account.requests("POST", "/transactions")[0].json["details"]
    assert (detail["commerce_code"], detail["amount"], detail["installments_number"]) == ("597055555542", 60000, 6)
    assert [(c["reference"], c["amount_minor"]) for c in account.charges()] == [(paid["gateway_reference"], 60000)]
    assert detail["buy_order"] != paid["gateway_reference"]
    assert last_credential(account)[0] not in str([method, paid, mall.events()])


def test_a_repeated_return_gives_the_same_card(mall, account):
    inscription = mall.inscribe()
    back = returned(fill_in(inscription))

    first, second = (expect(mall.confirm_inscription(inscription, back), 201) for _ in range(2))

    assert (first, len(account.requests("PUT"))) == (second, 1)


def test_a_customers_second_card_does_not_void_the_first(mall):
    cards = [mall.save_card("credit"), mall.save_card("debit")]

    paid = [mall.charge(card) for card in cards]

    assert [(p["status"], p["receipt"]["payment_type"]) for p in paid] == [
        ("SUCCEEDED", "credit"),
        ("SUCCEEDED", "debit"),
    ]


@pytest.mark.scenario(18)
@pytest.mark.parametrize("session", [{}, {"TBK_ID_SESION": ""}, {"TBK_ID_SESION": "s-1"}], ids=str)
def test_an_abort_is_known_whatever_its_session(mall, account, session):
    inscription = mall.inscribe()
    back = returned(fill_in(inscription, "abort"))
    del back["TBK_ID_SESION"]

    assert_nothing_saved(mall, inscription, back | session, "CANCELED")
    assert account.requests("PUT") == []


@pytest.mark.scenario(18)
@pytest.mark.parametrize(
    ("outcome", "delay", "status"), [("timeout", 0, "EXPIRED"), ("decline", 0, "FAILED"), ("approve", 61, "FAILED")]
)
def test_a_timeout_a_refused_card_or_a_late_return_saves_nothing(mall, account, outcome, delay, status):
    inscription = mall.inscribe()
    back = returned(fill_in(inscription, outcome))
    account.advance(delay)

    assert_nothing_saved(mall, inscription, back, status)
    assert len(account.requests("PUT")) == 1


def test_a_finish_whose_answer_was_lost_asks_for_the_card_again(mall, account):
    inscription = mall.inscribe()
    back = returned(fill_in(inscription))
    account.fault("lose_answer", "PUT")

    problem(mall.confirm_inscription(inscription, back), 502, "gateway_unavailable")

    assert_nothing_saved(mall, inscription, back, "FAILED")


def test_an_early_confirm_or_anothers_token_spoils_nothing(mall):
    other, inscription = mall.inscribe(), mall.inscribe()

    problem(mall.confirm_inscription(inscription, {}), 409)
    problem(mall.confirm_inscription(inscription, returned(fill_in(other))), 422, "gateway_rejected")

    expect(mall.confirm_inscription(inscription, returned(fill_in(inscription))), 201)


def test_an_abandoned_inscription_expires(mall, account):
    inscription = mall.inscribe()
    account.advance(6 * MINUTE)
    assert_nothing_saved(mall, inscription, {}, "EXPIRED")


@pytest.mark.parametrize(("outcome", "status"), [("approve", "SUCCEEDED"), ("abort", "CANCELED")])
def test_without_a_return_url_the_hub_finishes(mall, outcome, status):
    inscription = mall.inscribe(return_url=None)
    method, url, form = way_back(fill_in(inscription, outcome))

    page = httpx.request(method, url, data=form, trust_env=False, timeout=TIMEOUT)

    assert (page.status_code, mall.inscription_status(inscription)) == (200, status)


@pytest.mark.parametrize(
    ("card", "limit", "code", "gateway_code"),
    [("declining", None, "invalid_card", "-1"), ("credit", 999, "limit_exceeded", "-98")],
)
def test_a_declined_charge_fails_with_its_reason(mall, account, card, limit, code, gateway_code):
    account.switches(charge_limit=limit)

    failed = mall.pay(card)

    assert failed["status"] == "FAILED"
    assert (failed["failure"]["code"], failed["failure"]["gateway_code"]) == (code, gateway_code)
    assert account.held() == [("rejected", 1000)]


def test_a_charge_over_a_limit_fails_whatever_its_status_says(mall, account):
    account.switches(charge_limit=999)
    method = mall.save_card()
    account.fault("rewrite", "POST", fields={"/details/0/status": "OVER_LIMIT"})

    failed = mall.charge(method)

    assert (failed["status"], failed["failure"]["code"]) == ("FAILED", "limit_exceeded")


def test_a_card_removed_at_transbank_is_declined_and_can_still_be_removed_here(mall, account):
    method = mall.save_card()
    mall.charge(method)
    assert account.inscriptions().delete(*last_credential(account))

    assert mall.charge(method)["failure"]["gateway_code"] == "-96"
    assert expect(mall.api.delete(f"/v1/payment-methods/{method['id']}"), 200)["revoked"]


def test_removing_a_card_deletes_its_inscription(mall, account):
    method = mall.save_card()
    mall.charge(method)

    for _ in range(2):
        assert expect(mall.api.delete(f"/v1/payment-methods/{method['id']}"), 200)["revoked"]

    [deleted] = account.requests("DELETE")
    assert (deleted.status, deleted.json["tbk_user"], deleted.json["username"]) == (204, *last_credential(account))
    again = {"amount_minor": 1000, "currency": "CLP", "payment_method_id": method["id"], "confirm": True}
    problem(mall.api.post("/v1/payment-intents", again), 409)
    assert len(account.charges()) == 1


def test_an_odd_detail_does_not_hide_a_charge(mall, account):
    method = mall.save_card()
    account.fault("rewrite", times=None, fields={"/card_detail": [], "/details/0/installments_number": "0"})
    assert mall.charge(method)["status"] == "SUCCEEDED"


def test_a_parameter_that_would_be_dropped_is_refused(mall, account):
    refused = mall.act(
        mall.charge(mall.save_card(), confirm=False), "confirm", gateway_params={"installments_number": "3"}
    )

    assert (problem(refused, 400)["errors"][0]["field"], account.charges()) == (
        "gateway_params.installments_number",
        [],
    )
