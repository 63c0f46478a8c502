"""The declines and the outage that plugins/sandbox/README.md offers."""

import pytest

from harness import problem


@pytest.mark.parametrize(
    ("token", "code", "advice"),
    [
        ("tok_declined", "declined", "later"),
        ("tok_insufficient_funds", "insufficient_funds", "later"),
        ("tok_stolen", "suspected_fraud", "never"),
        ("tok_processing_error", "processing_error", "elsewhere"),
    ],
)
def test_a_token_picks_the_decline(tenant, token, code, advice):
    intent = tenant.pay(token)
    assert (intent["status"], intent["failure"]["code"], intent["failure"]["advice"]) == ("FAILED", code, advice)


def test_an_outage_turns_away_new_payments_only(tenant):
    account, paid, intent = f"{tenant.path}/gateways/{tenant.sandbox['id']}", tenant.pay(), tenant.intent()
    confirm = f"/v1/payment-intents/{intent['id']}/confirm"
    card = {"gateway_id": "sandbox", "payment_token": "tok_approved"}

    tenant.admin.update(account, settings={"outage": "unavailable"})
    for way in (card, {"gateway_id": "sandbox"}):
        problem(tenant.api.post(confirm, way), 502, "gateway_unavailable")
    assert tenant.api.create("/v1/refunds", payment_intent_id=paid["id"])["status"] == "SUCCEEDED"

    tenant.admin.update(account, settings={"outage": "none"})
    assert tenant.api.create(confirm, **card)["status"] == "SUCCEEDED"
