"""Declines, retries and races, checked against what the gateway received and holds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import eventually, expect, problem
from harness.billing import Subscriber, new_plan
from payments.sandbox import act, at_once, post_event
from stripe_gateway.shop import Shop, StripeAccount

CHARGE = ("POST", "/v1/payment_intents")


@pytest.fixture
def stripe(hub):
    return StripeAccount(hub.simulators["stripe"])


@pytest.fixture
def buyer(hub, stripe):
    return Subscriber(Shop(hub, stripe))


def invoice_action(buyer, action, **body):
    return buyer.api.post(f"/v1/invoices/{buyer.invoices()[-1]['id']}/{action}", body)


def test_a_declined_card_gives_way_to_the_customers_other_and_both_are_charged_as_the_merchants(buyer, stripe):
    failing, _ = buyer.card("pm_card_chargeCustomerFail", "stripe"), buyer.card("pm_card_visa", "stripe")
    assert buyer.subscribe(failing)["status"] == "ACTIVE"
    assert stripe.held() == [("rejected", 1000), ("captured", 1000)]
    assert [request.form["off_session"] for request in stripe.requests(*CHARGE)] == ["true", "true"]
    assert buyer.invoices()[0]["attempt_count"] == 2


def test_a_cancellation_waits_for_the_charge_that_is_out_and_none_follows_it(buyer, stripe):
    buyer.subscribe(buyer.card("pm_card_visa", "stripe"))
    stripe.fault("late", *CHARGE, milliseconds=60_000)
    with ThreadPoolExecutor(2) as pool:
        advancing = pool.submit(buyer.advance, days=100)
        eventually(lambda: len(stripe.requests(*CHARGE)) == 2, "the renewal's charge")
        canceling = pool.submit(buyer.api.create, f"{buyer.path}/cancel")
        eventually(lambda: buyer.status() == "CANCELED")
        assert not canceling.done()
        stripe.clear_faults()
        canceling.result()
        held = stripe.held()
        advancing.result()
    assert held == stripe.held() == [("captured", 1000)] * 2
    assert [each["status"] for each in buyer.invoices()] == ["PAID", "PAID"]


@pytest.mark.parametrize(("voided", "status", "charges"), [(True, "VOID", 1), (False, "PAID", 2)])
def test_a_renewal_waits_while_its_account_is_disabled_and_can_be_voided_meanwhile(
    buyer, stripe, voided, status, charges
):
    buyer.subscribe(buyer.card("pm_card_visa", "stripe"))
    admin, accounts = buyer.tenant.admin, f"{buyer.tenant.path}/gateways"
    [account] = [f"{accounts}/{each['id']}" for each in admin.all(accounts) if each["plugin"] == "stripe"]
    expect(admin.patch(account, {"enabled": False}), 200)
    buyer.advance(days=29)
    assert (buyer.invoices()[1]["status"], len(stripe.held())) == ("OPEN", 1)
    if voided:
        expect(invoice_action(buyer, "void"), 200)
    expect(admin.patch(account, {"enabled": True}), 200)
    buyer.advance(days=2)
    assert (buyer.invoices()[1]["status"], len(stripe.held())) == (status, charges)


def test_a_lost_answer_is_not_retried_as_a_failure(buyer, stripe):
    buyer.subscribe(buyer.card("pm_card_visa", "stripe"))
    buyer.card("pm_card_mastercard", "stripe")
    stripe.webhook_switches(hold=True)
    stripe.fault("lose_answer", *CHARGE)
    buyer.advance(days=45)
    eventually(lambda: buyer.invoices()[1]["status"] == "PAID")
    assert (stripe.held(), buyer.tenant.count("invoice.payment_failed")) == ([("captured", 1000)] * 2, 0)


def test_the_networks_limits_count_by_the_clock_across_all_of_a_customers_subscriptions(tenant):
    buyer, plan = Subscriber(tenant), new_plan(tenant, interval="year", trial_days=1)
    card = buyer.card("tok_insufficient_funds")
    for _ in range(9):
        buyer.subscribe(card, plan)
    counts = []
    for days in (1, 1, 20):
        buyer.advance(days=days)
        counts.append(len(buyer.payments()))
    assert counts == [7, 14, 15]
    problem(invoice_action(buyer, "pay"), 409, "card_not_retryable")
    assert {each["status"] for each in tenant.api.all("/v1/subscriptions")} == {"PAST_DUE"}


@pytest.mark.parametrize("token", ["tok_stolen", "tok_approved"], ids=["never", "revoked"])
def test_a_card_that_cannot_be_charged_is_left_alone_and_a_new_one_recovers(tenant, token):
    buyer = Subscriber(tenant)
    card = buyer.card(token)
    buyer.subscribe(card)
    if token == "tok_approved":
        expect(tenant.api.delete(f"/v1/payment-methods/{card}"))
    buyer.advance(days=40)

    latest = buyer.invoices()[-1]
    assert (buyer.status(), len(buyer.payments()), latest["next_attempt_at"]) == ("PAST_DUE", 1, None)
    assert tenant.events(type="invoice.payment_failed")[-1]["data"]["object"]["url"] == latest["url"]
    assert tenant.admin_as("TENANT_ANALYST").read(f"{tenant.path}/invoices/{latest['id']}")["url"] is None

    assert tenant.api.update(buyer.path, payment_method_id=buyer.card())["status"] == "ACTIVE"
    assert [each["status"] for each in buyer.invoices()] == ["PAID", "PAID"]


def test_a_voucher_that_is_paid_after_a_card_is_surplus(tenant):
    buyer = Subscriber(tenant)
    buyer.subscribe()
    [voucher] = buyer.payments()
    assert expect(act(tenant, voucher, "confirm", method="oxxo"))["status"] == "REQUIRES_ACTION"
    card = buyer.card()

    answers = at_once(3, lambda: invoice_action(buyer, "pay", payment_method_id=card))
    expect(post_event(tenant, voucher, "payment.approved"))

    assert {answer.json().get("code", answer.json()["status"]) for answer in answers} - {"invalid_state"} == {"PAID"}
    charges = [each for each in tenant.api.all("/v1/transactions") if each["status"] == "APPROVED"]
    assert sorted((each["payment_intent_id"] == voucher["id"], each["surplus"]) for each in charges) == [
        (False, False),
        (True, True),
    ]


def test_an_invoice_with_no_card_is_paid_by_its_intent_or_voided(tenant):
    buyer = Subscriber(tenant)
    buyer.subscribe()
    buyer.advance(days=7)
    assert buyer.status() == "PAST_DUE"
    problem(invoice_action(buyer, "pay"), 400)
    expect(act(tenant, buyer.payments()[0], "confirm", payment_token="tok_approved"))
    eventually(lambda: buyer.status() == "ACTIVE", "the job that follows the payment")
    problem(invoice_action(buyer, "void"), 409, "invalid_state")

    buyer.advance(days=25)
    assert [expect(invoice_action(buyer, "void"))["status"] for _ in range(2)] == ["VOID", "VOID"]
    assert [each["status"] for each in buyer.payments()] == ["SUCCEEDED", "CANCELED"]


@pytest.mark.parametrize("order", [1, -1])
def test_an_upgrade_is_forgiven_once_if_both_its_period_and_the_next_are_voided(tenant, order):
    buyer = Subscriber(tenant)
    buyer.subscribe()
    buyer.advance(days=14)
    assert tenant.api.update(buyer.path, quantity=2)["balance_minor"] == 500
    buyer.advance(days=15)
    assert [each["amount_minor"] for each in buyer.invoices()] == [1000, 2500]
    for invoice in buyer.invoices()[::order]:
        expect(tenant.api.post(f"/v1/invoices/{invoice['id']}/void"), 200)
    assert tenant.api.read(buyer.path)["balance_minor"] == 0


def test_an_outage_is_waited_out_without_troubling_the_buyer(tenant):
    buyer, account = Subscriber(tenant), f"{tenant.path}/gateways/{tenant.sandbox['id']}"
    card = buyer.card()
    tenant.admin.update(account, settings={"outage": "unavailable"})
    assert buyer.subscribe(card)["status"] == "ACTIVE"
    tenant.admin.update(account, settings={"outage": "none"})
    buyer.advance(minutes=1)
    assert [each["status"] for each in buyer.payments()] == ["CANCELED", "SUCCEEDED"]
    assert tenant.events(type="invoice.payment_failed") == []
