"""A plugin that says `rejected` after the gateway took its write."""

import pytest

from faults.careless import add_careless_gateway, refuse_reads
from harness import eventually, expect, problem
from payments.sandbox import act, event_types, refund
from webpay_gateway.shop import WebpayAccount


@pytest.fixture
def transbank(hub, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return WebpayAccount(hub.simulators["webpay"])


@pytest.fixture
def confirm(tenant, transbank):
    _, token = add_careless_gateway(tenant, transbank)
    intent = tenant.intent(gateway_id="careless", currency="CLP")
    return lambda: act(tenant, intent, "confirm", payment_token=token)


def test_a_charge_is_looked_up_before_another_is_allowed(tenant, transbank, confirm):
    refuse_reads(transbank, times=None)

    intents = [expect(confirm(), 200) for _ in range(2)]

    assert [intent["status"] for intent in intents] == ["PROCESSING"] * 2
    transbank.clear_faults()
    tenant.wait_for(intents[0], "SUCCEEDED")
    assert transbank.held() == [("captured", 1000)]


def test_so_is_a_refund(tenant, transbank, confirm):
    paid = expect(confirm(), 200)
    refuse_reads(transbank, times=None)

    assert expect(refund(tenant, paid, amount_minor=600), 201)["status"] == "PENDING"

    problem(refund(tenant, paid, amount_minor=600), 422, "amount_exceeds_refundable")
    transbank.clear_faults()
    eventually(lambda: [each["status"] for each in tenant.api.all("/v1/refunds")] == ["SUCCEEDED"])
    assert transbank.returned() == [("succeeded", 600)]


def test_a_refusal_that_the_look_up_bears_out_is_the_answer_and_is_announced(tenant, transbank, confirm):
    transbank.fault("respond", "POST", status=200, body="{}")
    refuse_reads(transbank, times=1)

    problem(confirm(), 422, "gateway_rejected")

    assert event_types(tenant) == ["created", "processing", "reopened"]
    assert expect(confirm(), 200)["status"] == "SUCCEEDED"
    assert transbank.held() == [("captured", 1000)]
