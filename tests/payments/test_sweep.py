"""Disputes and refunds made at a gateway whose webhooks never arrive."""

import pytest

from harness import eventually
from harness.database import uuid_of
from mercadopago_gateway import shop as mercadopago
from stripe_gateway import shop as stripe


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub(sweep_interval="300ms")


def at_stripe(hub):
    account = stripe.StripeAccount(hub.simulators["stripe"])
    account.webhook_switches(hold=True)
    shop = stripe.Shop(hub, account)
    intent = shop.pay()
    account.sdk.refunds.create({"payment_intent": intent["gateway_reference"], "amount": 300})
    return shop, intent, lambda: account.dispute(amount=700)


def at_mercadopago(hub):
    account = mercadopago.MercadoPagoAccount(hub.simulators["mercadopago"])
    account.webhook_switches(hold=True)
    shop = mercadopago.Shop(hub, account)
    intent = shop.pay()
    mercadopago.answered(account.sdk.refund().create(account.last_payment(), {"amount": 300}), 201)
    return shop, intent, account.charge_back


@pytest.mark.parametrize("refunded_unheard", [at_stripe, at_mercadopago])
def test_the_sweep_finds_them_on_a_young_payment_and_on_an_older_one(hub, monkeypatch, refunded_unheard):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shop, intent, dispute = refunded_unheard(hub)

    shop.until(intent, amount_refunded_minor=300)
    assert [refund["origin"] for refund in shop.refunds()] == ["gateway"]

    age = "UPDATE apipay.payment_intents SET created_at = now() - interval '100 days' WHERE id = %s"
    hub.sql(age, uuid_of(intent["id"]))
    dispute()
    eventually(lambda: shop.count("chargeback.created") == 1, "the dispute")
