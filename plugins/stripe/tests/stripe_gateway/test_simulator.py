"""Stripe's own SDK against the simulator, with no hub in between."""

import html
import time

import httpx
import pytest
import stripe

from harness.browser import PHONE, assert_accessible
from harness.shop import DAY, HOUR, RETURN_URL
from harness.simulator import press
from stripe_gateway.shop import INTENTS, StripeAccount

PAYMENT = {"amount": 2590, "currency": "usd", "payment_method": "pm_card_visa", "confirm": True}


def page(name="Order 71", **fields):
    price = {"currency": "clp", "unit_amount": 15990, "product_data": {"name": name}}
    return {"mode": "payment", "success_url": RETURN_URL, "line_items": [{"quantity": 1, "price_data": price}]} | fields


def refused(call, *args):
    with pytest.raises(stripe.StripeError) as caught:
        call(*args)
    return caught.value


def test_a_hold_is_captured_in_part_and_refunded(account):
    held = account.sdk.payment_intents.create(PAYMENT | {"capture_method": "manual", "expand": ["latest_charge"]})
    assert (held.status, held.amount_capturable, held.latest_charge.captured) == ("requires_capture", 2590, False)
    assert refused(account.sdk.refunds.create, {"payment_intent": held.id}).http_status == 400

    captured = account.sdk.payment_intents.capture(held.id, {"amount_to_capture": 2000})
    refund = account.sdk.refunds.create({"payment_intent": held.id, "amount": 500})

    assert (captured.status, captured.amount, captured.amount_received) == ("succeeded", 2590, 2000)
    assert account.sdk.refunds.retrieve(refund.id).status == "succeeded"
    assert account.sdk.charges.retrieve(refund.charge).amount_refunded == 500
    assert refused(account.sdk.refunds.create, {"payment_intent": held.id, "amount": 1501}).param == "amount"
    assert refused(account.sdk.payment_intents.cancel, held.id).code == "payment_intent_unexpected_state"
    assert (account.held(), account.returned()) == ([("captured", 2000)], [("succeeded", 500)])


def test_a_decline_is_a_card_error_that_leaves_an_intent(account):
    card = {"payment_method": "pm_card_visa_chargeDeclinedInsufficientFunds"}
    error = refused(account.sdk.payment_intents.create, PAYMENT | card)

    assert isinstance(error, stripe.CardError)
    assert (error.code, error.error.decline_code) == ("card_declined", "insufficient_funds")
    assert account.sdk.payment_intents.retrieve(error.error.payment_intent.id).status == "requires_payment_method"


def test_3d_secure_gives_a_link_only_with_a_return_url(account):
    payment = PAYMENT | {"payment_method": "pm_card_threeDSecure2Required"}
    assert account.sdk.payment_intents.create(payment).next_action.type == "use_stripe_sdk"

    intent = account.sdk.payment_intents.create(payment | {"return_url": RETURN_URL})
    press(intent.next_action.redirect_to_url.url, "approve")

    assert account.sdk.payment_intents.retrieve(intent.id).status == "succeeded"


def test_checkout_has_no_intent_until_it_is_submitted(account):
    sessions = account.sdk.checkout.sessions
    session = sessions.create(page(success_url=RETURN_URL + "?cs={CHECKOUT_SESSION_ID}", metadata={"order": "71"}))
    assert (session.status, session.payment_intent) == ("open", None)

    assert 'role="alert"' in press(session.url, "decline").text
    assert refused(account.sdk.payment_intents.cancel, sessions.retrieve(session.id).payment_intent).http_status == 400
    assert press(session.url, "approve").headers["location"] == f"{RETURN_URL}?cs={session.id}"

    paid = sessions.retrieve(session.id, {"expand": ["payment_intent.latest_charge"]})
    assert (paid.status, paid.payment_status, paid.url) == ("complete", "paid", None)
    assert paid.payment_intent.latest_charge.payment_method_details.card.last4 == "4242"
    assert paid.payment_intent.metadata.to_dict() == {}
    assert refused(sessions.expire, session.id).http_status == 400


def test_the_pay_page_shows_the_merchants_text_as_text(account):
    name = '<script>alert("1")</script>'
    shown = httpx.get(account.sdk.checkout.sessions.create(page(name)).url, trust_env=False).text

    assert "<script>" not in shown
    assert name in html.unescape(shown)
    assert "15990 CLP" in shown


def test_the_pay_page_works_in_a_browser(account, open_page):
    session = account.sdk.checkout.sessions.create(page(success_url=f"{account.url}/_sim/books?credential=none"))
    browser = open_page(viewport=PHONE)
    browser.goto(session.url)

    browser.get_by_role("button", name="Decline").click()
    browser.get_by_role("alert").wait_for()
    assert_accessible(browser)
    browser.get_by_label("Test card").select_option(label="Mastercard")
    browser.get_by_role("button", name="Approve").click()
    browser.wait_for_url(session.success_url)

    assert account.held() == [("rejected", 15990), ("captured", 15990)]


def test_a_saved_card_serves_only_its_customer_and_only_until_detached(account):
    customer = account.sdk.customers.create({"email": "buyer@example.com"})
    setup = {"mode": "setup", "currency": "usd", "customer": customer.id, "success_url": RETURN_URL}
    session = account.sdk.checkout.sessions.create(setup)
    press(session.url, "approve")
    card = account.sdk.setup_intents.retrieve(session.setup_intent).payment_method
    payment = PAYMENT | {"payment_method": card, "off_session": True}

    assert refused(account.sdk.payment_intents.create, payment).param == "payment_method"
    assert account.sdk.payment_intents.create(payment | {"customer": customer.id}).status == "succeeded"
    assert account.sdk.payment_methods.detach(card).customer is None
    assert refused(account.sdk.payment_methods.detach, card).http_status == 400
    assert refused(account.sdk.payment_intents.create, payment | {"customer": customer.id}).param == "payment_method"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"payment_method_types": ["card"]}, "payment_method_types_no_longer_supported"),
        ({"colour": "red"}, "parameter_unknown"),
        ({"amount": "25.90"}, "parameter_invalid_integer"),
        ({"description": ""}, "parameter_invalid_empty"),
        ({"amount": 49}, "amount_too_small"),
        ({"payment_method": "pm_none"}, "resource_missing"),
        ({"currency": "isk"}, None),
        ({"currency": "kwd", "amount": 7255}, None),
        ({"metadata": {"k" * 41: "v"}}, None),
    ],
)
def test_what_stripe_refuses_is_refused(account, change, code):
    error = refused(account.sdk.payment_intents.create, PAYMENT | change)

    assert (type(error), error.http_status, error.code) == (stripe.InvalidRequestError, 400, code)
    assert account.sdk.payment_intents.list().data == []


@pytest.mark.parametrize("seconds", [29 * 60, DAY + HOUR])
def test_a_page_lasts_from_half_an_hour_to_a_day(account, seconds):
    error = refused(account.sdk.checkout.sessions.create, page(expires_at=int(time.time()) + seconds))
    assert error.param == "expires_at"


def test_a_publishable_key_is_refused(account):
    assert isinstance(refused(StripeAccount(account.url, "pk_test_").sdk.balance.retrieve), stripe.AuthenticationError)


def test_an_idempotency_key_replays_for_a_day(account):
    create, key = account.sdk.payment_intents.create, {"idempotency_key": "once"}
    refused(create, PAYMENT | {"amount": 1}, key)
    first, again = create(PAYMENT, key), create(PAYMENT, key)

    assert (again.id, again.last_response.headers["Idempotent-Replayed"]) == (first.id, "true")
    assert isinstance(refused(create, PAYMENT | {"amount": 100}, key), stripe.IdempotencyError)
    account.advance(DAY)
    assert create(PAYMENT, key).id != first.id


def test_lists_come_newest_first_in_pages(account):
    made = [account.sdk.payment_intents.create(PAYMENT).id for _ in range(5)]
    assert [intent.id for intent in account.sdk.payment_intents.list({"limit": 2}).auto_paging_iter()] == made[::-1]
    assert len(account.requests("GET", INTENTS)) == 3


def test_the_sdk_verifies_every_event_even_after_the_clock_has_moved(account, receiver):
    account.register_webhook(receiver.url)
    account.webhook_switches(hold=True)
    account.advance(DAY)
    account.sdk.refunds.create({"payment_intent": account.sdk.payment_intents.create(PAYMENT).id})
    account.sdk.payment_intents.create(PAYMENT | {"payment_method": "pm_card_createDispute"})
    account.deliver(account.webhooks())
    account.webhook_switches(wrong_secret=True)
    account.deliver(account.webhooks()[:1])

    def verify(request):
        return stripe.Webhook.construct_event(request.body, request.headers["stripe-signature"], account.webhook_secret)

    *genuine, forged = receiver.requests
    kinds = {verify(request).type for request in genuine}
    assert {"payment_intent.succeeded", "charge.refunded", "refund.created", "charge.dispute.created"} <= kinds
    assert isinstance(refused(verify, forged), stripe.SignatureVerificationError)


@pytest.mark.parametrize(
    ("kind", "raised", "charges"),
    [
        ("lose_answer", stripe.APIConnectionError, 1),
        ("error_after", stripe.APIError, 1),
        ("bad_gateway", stripe.APIError, 0),
    ],
)
def test_a_fault_hits_as_many_requests_as_asked(account, kind, raised, charges):
    account.fault(kind, "POST", "/v1/payment_*")
    account.sdk.balance.retrieve()

    assert isinstance(refused(account.sdk.payment_intents.create, PAYMENT), raised)
    assert len(account.charges()) == charges
    assert account.sdk.payment_intents.create(PAYMENT).status == "succeeded"


def test_a_seed_decides_which_requests_a_chance_fault_hits(account):
    def hits(account):
        account.fault("slow", times=None, milliseconds=1, probability=0.5, seed=7)
        for _ in range(24):
            account.sdk.balance.retrieve()
        return [request.fault is not None for request in account.requests()]

    first = hits(account)
    assert first == hits(StripeAccount(account.url))
    assert set(first) == {True, False}
