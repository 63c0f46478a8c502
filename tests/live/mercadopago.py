"""Mercado Pago's sandbox, in the country of the access token."""

from typing import Any

import httpx

from harness import expect
from harness.simulator import press
from live.run import Json, Run

VARIABLES = {"access_token": "MERCADOPAGO_ACCESS_TOKEN", "currency": "MERCADOPAGO_CURRENCY"}
FIXED: dict[str, str] = {}
SIMULATED = {"access_token": "TEST-MLC-rehearsal", "currency": "CLP"}

# Each country's test Visa, a test tax id, and an amount above its minimum.
COUNTRIES = {
    "ARS": ("4509953566233704", "12345678", 100_000),
    "BRL": ("4235647728025682", "12345678909", 10_000),
    "CLP": ("4168818844447115", "12.345.678-5", 10_000),
    "COP": ("4013540682746260", "123456789", 2_000_000),
    "MXN": ("4075595716483764", None, 10_000),
    "PEN": ("4009175332806176", "12345678", 10_000),
    "UYU": ("4509953566233704", "12345678", 100_000),
}


def refusal(settings: dict[str, str]) -> str | None:
    if settings["currency"] not in COUNTRIES:
        return f"MERCADOPAGO_CURRENCY must be one of {', '.join(COUNTRIES)}."
    # A test user's token starts APP_USR-, as a live one does. The hub refuses the live one, before any payment.
    is_token = settings["access_token"].startswith(("TEST-", "APP_USR-"))
    return None if is_token else "MERCADOPAGO_ACCESS_TOKEN must start with TEST-, or be a test user's APP_USR- token."


def play_buyer(url: str) -> None:
    httpx.get(press(url, "approve").headers["location"], follow_redirects=True, trust_env=False, timeout=120)


def price(run: Run) -> Json:
    return {"currency": run.settings["currency"], "amount_minor": COUNTRIES[run.settings["currency"]][2]}


def pay_by_card(run: Run, expected: str, holder: str = "APRO", **fields: Any) -> Json:
    """The holder's name picks the result. The token is made here, as a browser would make it."""
    number, tax_id, _ = COUNTRIES[run.settings["currency"]]
    card = {"card_number": number, "expiration_month": 11, "expiration_year": 2030, "security_code": "123"}
    made = httpx.post(
        f"{run.account['endpoint_override'] or 'https://api.mercadopago.com'}/v1/card_tokens",
        json=card | {"cardholder": {"name": holder}},
        headers={"Authorization": f"Bearer {run.settings['access_token']}"},
        trust_env=False,
        timeout=120,
    )
    buyer = {"email": "buyer@example.com", "payer": {"tax_id": tax_id}, "gateway_params": {"payment_method_id": "visa"}}
    return run.pay(expected, payment_token=expect(made)["id"], **price(run), **buyer, **fields)


def pay_with_a_token_and_refund(run: Run) -> None:
    intent = pay_by_card(run, "SUCCEEDED")
    run.refund(intent, amount_minor=intent["amount_minor"] // 2)
    run.refund(intent)


def decline(run: Run) -> None:
    failure = pay_by_card(run, "FAILED", "FUND")["failure"]
    assert failure["code"] == "insufficient_funds", failure


def capture_a_hold(run: Run) -> None:
    run.act(pay_by_card(run, "REQUIRES_CAPTURE", capture_method="manual"), "capture", "SUCCEEDED")


def void_a_hold(run: Run) -> None:
    run.act(pay_by_card(run, "REQUIRES_CAPTURE", capture_method="manual"), "cancel", "CANCELED")


def close_a_checkout(run: Run) -> None:
    run.act(run.pay("REQUIRES_ACTION", **price(run)), "cancel", "CANCELED")


def pay_a_checkout(run: Run) -> None:
    task = f"pay with the Visa {COUNTRIES[run.settings['currency']][0]}, 11/30, CVV 123, in the name APRO"
    run.send_buyer(run.pay("REQUIRES_ACTION", description="ApiPay live check", **price(run)), task, "SUCCEEDED")


FLOWS = [
    pay_with_a_token_and_refund,
    decline,
    capture_a_hold,
    void_a_hold,
    close_a_checkout,
    pay_a_checkout,
]
