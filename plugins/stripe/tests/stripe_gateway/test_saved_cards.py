import pytest

from harness import expect, problem
from harness.shop import DAY, RETURN_URL
from harness.simulator import press
from stripe_gateway.shop import INTENTS


def inscription_status(shop, inscription):
    return shop.api.read(f"/v1/payment-methods/inscriptions/{inscription['id']}")["status"]


def test_a_card_is_saved_and_charged_off_session(shop, account):
    method = shop.save_card("pm_card_amex")
    card = {"brand": "amex", "last4": "0005"}
    assert (method["card"], account.held()) == (card | {"exp_month": 12, "exp_year": 2040}, [])

    paid, held = shop.charge(method), shop.charge(method, capture_method="manual")

    assert (paid["status"], paid["card"], held["status"]) == ("SUCCEEDED", card, "REQUIRES_CAPTURE")
    assert account.held() == [("captured", 1000), ("authorized", 1000)]
    sent = account.requests("POST", INTENTS)[0].form
    assert sent["off_session"] == "true"
    assert sent["customer"] not in str([method, paid, shop.events()])


@pytest.mark.parametrize(
    ("card", "status", "code"),
    [
        ("pm_card_authenticationRequiredOnSetup", "SUCCEEDED", None),
        ("pm_card_authenticationRequired", "FAILED", "authentication_required"),
        ("pm_card_chargeCustomerFail", "FAILED", "declined"),
    ],
)
def test_the_issuer_decides_an_off_session_charge(shop, card, status, code):
    intent = shop.charge(shop.save_card(card))
    assert (intent["status"], intent["failure"] and intent["failure"]["code"]) == (status, code)


def test_a_declined_card_is_not_saved_and_another_can_be(shop):
    inscription = shop.inscribe()
    press(inscription["redirect"]["url"], "decline")

    early = shop.api.post(f"/v1/payment-methods/inscriptions/{inscription['id']}/confirm", {})

    problem(early, 409, "invalid_state")
    assert (inscription_status(shop, inscription), shop.api.all("/v1/payment-methods")) == ("REQUIRES_ACTION", [])
    expect(shop.confirm_inscription(inscription, press(inscription["redirect"]["url"], "approve")), 201)


def test_the_back_link_closes_the_page(shop):
    inscription = shop.inscribe()
    page = inscription["redirect"]["url"]

    problem(shop.confirm_inscription(inscription, press(page, "abort")), 422, "inscription_failed")

    assert inscription_status(shop, inscription) == "CANCELED"
    assert press(page, "approve").status_code == 410


def test_a_page_that_has_expired_saves_nothing(shop, account):
    inscription = shop.inscribe()
    account.advance(DAY)

    late = shop.api.post(f"/v1/payment-methods/inscriptions/{inscription['id']}/confirm", {})

    problem(late, 422, "inscription_failed")
    assert inscription_status(shop, inscription) == "EXPIRED"


@pytest.mark.parametrize("already_gone", [False, True])
def test_removing_a_card_detaches_it(shop, account, already_gone):
    method = shop.save_card()
    card = account.sdk.setup_intents.retrieve(account.sdk.checkout.sessions.list().data[0].setup_intent).payment_method
    if already_gone:
        account.sdk.payment_methods.detach(card)

    assert expect(shop.api.delete(f"/v1/payment-methods/{method['id']}"), 200)["revoked"]

    assert account.sdk.payment_methods.retrieve(card).customer is None


def test_a_card_is_saved_from_a_token(shop, account):
    method = expect(shop.save_token("pm_card_mastercard"), 201)
    assert (method["card"]["last4"], method["card"]["exp_year"], account.held()) == ("4444", 2040, [])

    assert (shop.charge(method)["status"], account.held()) == ("SUCCEEDED", [("captured", 1000)])


@pytest.mark.parametrize(
    ("token", "cancels"), [("pm_card_visa_chargeDeclined", 0), ("pm_card_threeDSecure2Required", 1)]
)
def test_a_token_that_is_declined_or_needs_the_buyer_is_not_saved(shop, account, token, cancels):
    problem(shop.save_token(token), 422, "card_declined")

    assert (shop.api.all("/v1/payment-methods"), len(account.requests("POST", "/cancel"))) == ([], cancels)


def test_a_buyer_who_is_present_can_authenticate_a_saved_card(shop, account):
    method = shop.save_card("pm_card_authenticationRequired")

    intent = shop.charge(method, initiator="buyer", return_url=RETURN_URL)

    assert "off_session" not in account.requests("POST", INTENTS)[0].form
    assert (intent["status"], shop.finish(intent)["status"]) == ("REQUIRES_ACTION", "SUCCEEDED")
