"""Reviews, from what opens them to what a person's answer does."""

import pytest

from harness import eventually, expect, problem
from payments.sandbox import post_event, refund
from stripe_gateway.shop import INTENTS, Shop, StripeAccount


@pytest.fixture
def stripe(impatient_hub):
    account = StripeAccount(impatient_hub.simulators["stripe"])
    account.webhook_switches(hold=True)
    yield account
    account.clear_faults()


@pytest.fixture
def shop(impatient_hub, stripe):
    return Shop(impatient_hub, stripe)


def open_review(shop):
    [review] = eventually(lambda: [each for each in shop.reviews() if each["status"] == "open"], "a review")
    return review


def resolve(shop, **answer):
    return shop.admin.post(f"/admin/v1/reviews/{open_review(shop)['id']}/resolve", answer)


def misread(shop, stripe):
    """A payment of 1,000 that the plugin reports as 100,000 for as long as the fault lasts."""
    wrong = {"/amount_received": 100_000}
    stripe.fault("rewrite", path=f"{INTENTS}*", times=None, fields=wrong)
    intent = shop.pay(reference="ORD-7", email="ana@example.com")
    assert (intent["status"], open_review(shop)["reason"]) == ("PROCESSING", "amount_mismatch")
    return intent


def test_a_review_says_what_to_look_for_and_a_look_up_corrects_a_wrong_amount(shop, stripe):
    intent = misread(shop, stripe)
    wanted = {"amount_minor": 1000, "reference": "ORD-7", "email": "ana@example.com", "gateway_id": "stripe"}
    assert wanted.items() <= open_review(shop)["payment"].items()

    stripe.clear_faults()

    assert shop.wait_for(intent, "SUCCEEDED")["amount_captured_minor"] == 1000
    assert [review["status"] for review in shop.reviews()] == ["resolved"]


def test_a_resolution_can_give_the_true_amount(shop, stripe):
    intent = misread(shop, stripe)

    assert "amount_minor" in problem(resolve(shop, outcome="succeeded"), 409)["detail"]
    problem(resolve(shop, outcome="dismissed", amount_minor=1000), 400)
    assert expect(resolve(shop, outcome="succeeded", amount_minor=1000))["amount_minor"] == 1000

    assert shop.sync(intent)["amount_captured_minor"] == 1000


def test_an_amount_in_doubt_is_refunded_only_once_a_person_has_given_it(shop, stripe):
    misread(shop, stripe)

    expect(resolve(shop, outcome="failed"))

    assert (open_review(shop)["payment"]["amount_in_doubt"], shop.refunds()) == (True, [])
    expect(resolve(shop, outcome="succeeded", amount_minor=1000))
    eventually(lambda: stripe.returned() == [("succeeded", 1000)])


def test_a_payment_vouched_for_with_no_reference_can_be_refunded_once_a_look_up_finds_it(shop, stripe):
    stripe.fault("lose_answer", times=None)
    intent = shop.pay()
    expect(resolve(shop, outcome="succeeded"))
    queued = expect(shop.refund(intent, amount_minor=300), 201)

    stripe.clear_faults()

    shop.until(queued, status="SUCCEEDED")
    assert (stripe.held(), stripe.returned()) == ([("captured", 1000)], [("succeeded", 300)])


def test_a_refund_that_stays_pending_stays_before_a_person(shop, stripe):
    intent = shop.pay("pm_card_pendingRefund")
    stripe.fault("lose_answer", times=None)
    stuck = expect(shop.refund(intent), 201)
    assert open_review(shop)["refund_id"] == stuck["id"]

    stripe.clear_faults()

    eventually(lambda: shop.transactions(intent, "REFUND")[0]["gateway_reference"], "the gateway's answer")
    assert (open_review(shop)["refund_id"], shop.refunds()[0]["status"]) == (stuck["id"], "PENDING")


def test_a_payment_gets_a_review_for_each_outage(shop, stripe):
    # The oldest fault that is not used up decides: twice an outage, and after it a gateway that is still deciding.
    deciding = {"kind": "rewrite", "fields": {"/status": "processing"}}
    stripe.fault(**deciding)
    for _ in range(2):
        stripe.fault("bad_gateway", times=5)
        stripe.fault(**deciding)

    shop.wait_for(shop.pay(), "SUCCEEDED")

    assert [(each["reason"], each["status"]) for each in shop.reviews()] == [("unknown_outcome", "resolved")] * 2


def test_a_refund_of_a_disputed_payment_names_the_dispute(tenant):
    paid = tenant.pay()
    expect(post_event(tenant, paid, "chargeback.opened"))

    assert "disputed" in problem(refund(tenant, paid), 422, "amount_exceeds_refundable")["detail"]
