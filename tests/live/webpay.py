"""Transbank's integration host, with the commerce codes that it publishes for everyone."""

import re

import httpx

from harness import expect
from harness.simulator import press
from live.run import Run

VARIABLES = {"api_key": "WEBPAY_API_KEY"}
FIXED = {"product": "plus", "commerce_code": "597055555532"}
SIMULATED = {"api_key": "0" * 64}

PESOS = {"amount_minor": 1000, "currency": "CLP"}
TEST_CARD = "use the Visa 4051 8856 0044 6623, CVV 123, with no instalments; then RUT 11.111.111-1 and password 123"


def refusal(settings: dict[str, str]) -> str | None:
    """A test account can reach only the integration host, whatever its key."""
    return None


def play_buyer(url: str) -> None:
    """The link leads to a page of the hub's that posts the token to the form."""
    page = httpx.get(url, trust_env=False, timeout=120).text.replace("&#x2f;", "/")
    [form_url] = re.findall(r'<form[^>]* action="([^"]+)"', page)
    fields = dict(re.findall(r'<input[^>]* name="([^"]+)" value="([^"]+)"', page))
    back = press(form_url, "approve", **fields).headers["location"]
    httpx.get(back, follow_redirects=True, trust_env=False, timeout=120)


def with_code(run: Run, **settings: str) -> Run:
    return Run(run.tenant.hub, "webpay", run.settings | settings, run.play_buyer)


def sell_and_refund_in_parts(run: Run) -> None:
    intent = run.send_buyer(run.pay("REQUIRES_ACTION", **PESOS), TEST_CARD, "SUCCEEDED")
    assert intent["card"]["last4"] == "6623", intent["card"]
    run.refund(intent, amount_minor=300)
    expect(run.tenant.admin.post(f"/admin/v1/payment-intents/{intent['id']}/sync"))
    refunded = run.tenant.reload(intent)["amount_refunded_minor"]
    assert refunded == 300, f"{refunded} is refunded"


def capture_part_of_a_hold(run: Run) -> None:
    run = with_code(run, product="plus_deferred", commerce_code="597055555540")
    held = run.send_buyer(run.pay("REQUIRES_ACTION", capture_method="manual", **PESOS), TEST_CARD, "REQUIRES_CAPTURE")
    run.act(held, "capture", "SUCCEEDED", amount_minor=600)


def save_charge_and_remove_a_card(run: Run) -> None:
    run = with_code(run, product="oneclick", commerce_code="597055555541", child_commerce_code="597055555542")
    run.check_credentials()
    buyer = {"customer_ref": "live-check", "email": "buyer@example.com"}
    inscription = run.api.create("/v1/payment-methods/inscriptions", gateway_id=run.gateway_id, **buyer)
    method = run.send_buyer(inscription, TEST_CARD, "SUCCEEDED")["payment_method_id"]
    run.refund(run.pay("SUCCEEDED", payment_method_id=method, **PESOS))
    expect(run.api.delete(f"/v1/payment-methods/{method}"))


FLOWS = [sell_and_refund_in_parts, capture_part_of_a_hold, save_charge_and_remove_a_card]
