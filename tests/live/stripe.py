"""Stripe's test mode."""

import httpx

from harness import expect
from harness.simulator import press
from live.run import Run

VARIABLES = {"secret_key": "STRIPE_SECRET_KEY"}
FIXED: dict[str, str] = {}
SIMULATED = {"secret_key": "sk_test_rehearsal"}

ANY_CARD = "use the card 4242 4242 4242 4242, with any future date and any code"


def refusal(settings: dict[str, str]) -> str | None:
    is_test_key = settings["secret_key"].startswith(("sk_test_", "rk_test_"))
    return None if is_test_key else "STRIPE_SECRET_KEY must be a test key, which starts with sk_test_ or rk_test_."


def play_buyer(url: str) -> None:
    httpx.get(press(url, "approve").headers["location"], follow_redirects=True, trust_env=False, timeout=120)


def pay_with_a_token_and_refund(run: Run) -> None:
    intent = run.pay("SUCCEEDED", payment_token="pm_card_visa")
    assert intent["card"] == {"brand": "visa", "last4": "4242"}, intent["card"]
    run.refund(intent, amount_minor=300)
    run.refund(intent)
    expect(run.tenant.admin.post(f"/admin/v1/payment-intents/{intent['id']}/sync"))
    refunded = run.tenant.reload(intent)["amount_refunded_minor"]
    assert refunded == intent["amount_minor"], f"{refunded} is refunded"


def decline(run: Run) -> None:
    failure = run.pay("FAILED", payment_token="pm_card_visa_chargeDeclinedInsufficientFunds")["failure"]
    assert failure["code"] == "insufficient_funds", failure


def capture_part_of_a_hold(run: Run) -> None:
    held = run.pay("REQUIRES_CAPTURE", payment_token="pm_card_visa", capture_method="manual")
    run.act(held, "capture", "SUCCEEDED", amount_minor=600)


def void_a_hold(run: Run) -> None:
    run.act(run.pay("REQUIRES_CAPTURE", payment_token="pm_card_visa", capture_method="manual"), "cancel", "CANCELED")


def close_a_checkout_page(run: Run) -> None:
    run.act(run.pay("REQUIRES_ACTION"), "cancel", "CANCELED")


def pay_on_a_checkout_page(run: Run) -> None:
    run.send_buyer(run.pay("REQUIRES_ACTION", description="ApiPay live check"), ANY_CARD, "SUCCEEDED")


def pass_3d_secure(run: Run) -> None:
    intent = run.pay("REQUIRES_ACTION", payment_token="pm_card_threeDSecure2Required")
    run.send_buyer(intent, "complete the authentication", "SUCCEEDED")


def save_charge_and_remove_a_card(run: Run) -> None:
    buyer = {"customer_ref": "live-check", "email": "buyer@example.com"}
    inscription = run.api.create("/v1/payment-methods/inscriptions", gateway_id=run.gateway_id, **buyer)
    method = run.send_buyer(inscription, ANY_CARD, "SUCCEEDED")["payment_method_id"]
    run.pay("SUCCEEDED", payment_method_id=method)
    expect(run.api.delete(f"/v1/payment-methods/{method}"))


FLOWS = [
    pay_with_a_token_and_refund,
    decline,
    capture_part_of_a_hold,
    void_a_hold,
    close_a_checkout_page,
    pay_on_a_checkout_page,
    pass_3d_secure,
    save_charge_and_remove_a_card,
]
