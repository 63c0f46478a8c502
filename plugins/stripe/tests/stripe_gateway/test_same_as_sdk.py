"""For each call, the plugin puts on the wire what Stripe's own SDK does."""

import contextlib

import stripe

from harness import expect
from harness.shop import RETURN_URL
from stripe_gateway.shop import INTENTS, SESSIONS

CARDS_ONLY = {"allowed_payment_method_types": ["card"]}
SESSION = CARDS_ONLY | {"managed_payments": {"enabled": False}}
WITH_CHARGE = {"expand": ["latest_charge"]}


def wire(request):
    headers = [request.headers.get(name) for name in ("authorization", "stripe-version")]
    return request.method, request.path, request.params, request.form, headers


def assert_same(account, sent, call, *args):
    # Stripe refuses some calls a second time, and by then the SDK has sent them.
    with contextlib.suppress(stripe.InvalidRequestError):
        call(*args)
    by_sdk = [r for r in account.requests(sent.method) if r.headers.get("user-agent", "").startswith("Stripe/")]
    assert wire(sent) == wire(by_sdk[-1])


def ours(intent, sent):
    return {"apipay_payment": intent["id"], "apipay_order": sent.form["metadata[apipay_order]"]}


def back_to(intent):
    return f"{RETURN_URL}?payment_intent={intent['id']}"


def test_checkout_and_closing_it(shop, account):
    name = "Café & té = 100% [ñ]"
    intent = shop.checkout(
        amount_minor=15990, currency="CLP", description=name, reference="71", email="a+b@example.com"
    )
    expect(shop.act(intent, "cancel"))
    created, expired = account.requests("POST")
    price = {"currency": "clp", "unit_amount": 15990, "product_data": {"name": name}}
    metadata = ours(intent, created)
    session = SESSION | {
        "mode": "payment",
        "line_items": [{"quantity": 1, "price_data": price}],
        "metadata": metadata,
        "payment_intent_data": {
            "capture_method": "automatic",
            "description": name,
            "metadata": metadata | {"reference": "71"},
        },
        "client_reference_id": intent["id"],
        "customer_email": "a+b@example.com",
        "adaptive_pricing": {"enabled": False},
        "expires_at": int(created.form["expires_at"]),
        "success_url": back_to(intent),
        "cancel_url": back_to(intent),
    }

    assert_same(account, created, account.sdk.checkout.sessions.create, session)
    expand = {"expand": ["payment_intent.latest_charge"]}
    assert_same(account, expired, account.sdk.checkout.sessions.expire, intent["gateway_reference"], expand)


def test_hold_capture_refund_and_reads(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.pay(amount_minor=2590, capture_method="manual")
    expect(shop.act(intent, "capture", amount_minor=2000))
    expect(shop.refund(intent, amount_minor=500))
    shop.sync(intent)
    created, captured, refunded = account.requests("POST")
    read, refunds, disputes = account.requests("GET")[-3:]
    at_stripe, charge, intents = intent["gateway_reference"], account.charges()[0]["id"], account.sdk.payment_intents
    payment = {"amount": 2590, "currency": "usd", "payment_method": "pm_card_visa", "capture_method": "manual"}
    payment |= {"confirm": True, "return_url": back_to(intent), "metadata": ours(intent, created)}
    metadata = {"apipay_payment": intent["id"], "apipay_operation": refunded.headers["idempotency-key"]}

    assert_same(account, created, intents.create, payment | CARDS_ONLY | WITH_CHARGE)
    assert_same(account, captured, intents.capture, at_stripe, {"amount_to_capture": 2000} | WITH_CHARGE)
    assert_same(account, refunded, account.sdk.refunds.create, {"charge": charge, "amount": 500, "metadata": metadata})
    assert_same(account, read, intents.retrieve, at_stripe, WITH_CHARGE)
    assert_same(account, refunds, account.sdk.refunds.list, {"charge": charge, "limit": 100})
    assert_same(account, disputes, account.sdk.disputes.list, {"charge": charge, "limit": 100})


def test_voiding_a_hold(shop, account):
    intent = shop.pay(capture_method="manual")
    expect(shop.act(intent, "cancel"))
    [sent] = account.requests("POST", "/cancel")

    reason = {"cancellation_reason": "requested_by_customer"}
    assert_same(account, sent, account.sdk.payment_intents.cancel, intent["gateway_reference"], reason | WITH_CHARGE)


def test_saving_charging_and_removing_a_card(shop, account):
    method = shop.save_card()
    intent = shop.charge(method)
    expect(shop.api.delete(f"/v1/payment-methods/{method['id']}"))
    customer, session, charged, detached = account.requests("POST")
    assert (session.path, charged.path) == (SESSIONS, INTENTS)
    owner, card, inscription = (
        session.form["customer"],
        charged.form["payment_method"],
        session.form["client_reference_id"],
    )
    setup = SESSION | {
        "mode": "setup",
        "customer": owner,
        "client_reference_id": inscription,
        "expires_at": int(session.form["expires_at"]),
        "success_url": f"{RETURN_URL}?inscription={inscription}",
        "cancel_url": f"{RETURN_URL}?inscription={inscription}&aborted=true",
        "expand": ["setup_intent.payment_method"],
    }
    payment = {"amount": 1000, "currency": "usd", "customer": owner, "payment_method": card, "off_session": True}
    payment |= {"confirm": True, "capture_method": "automatic", "metadata": ours(intent, charged)}

    buyer = {"email": "buyer@example.com", "metadata": {"customer_ref": "customer-7"}}
    assert_same(account, customer, account.sdk.customers.create, buyer)
    assert_same(account, session, account.sdk.checkout.sessions.create, setup)
    assert_same(account, charged, account.sdk.payment_intents.create, payment | CARDS_ONLY | WITH_CHARGE)
    assert_same(account, detached, account.sdk.payment_methods.detach, card)
