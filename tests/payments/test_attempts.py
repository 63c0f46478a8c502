"""An order that is tried more than once, at two sandbox accounts."""

import json

import pytest

from harness import eventually, expect, problem
from harness.attempts import attempts, endings, tries
from harness.database import uuid_of
from harness.shop import RETURN_URL, brought_back
from harness.tenant import SANDBOX_WEBHOOK_SECRET

from .sandbox import INTENTS, act, at_once, choose, come_back, event_types, post_event, refund, transactions

APPROVED, DECLINED = "tok_approved", "tok_insufficient_funds"


@pytest.fixture
def tenant(hub):
    tenant = hub.tenant()
    tenant.other = tenant.add_gateway("sandbox", {"webhook_secret": SANDBOX_WEBHOOK_SECRET}, gateway_id="other")
    return tenant


@pytest.fixture
def intent(tenant):
    return tenant.intent(max_attempts=3, return_url=RETURN_URL)


def try_at(tenant, intent, gateway_id, token=None, **options):
    return act(tenant, intent, "confirm", gateway_id=gateway_id, **{"payment_token": token} if token else {}, **options)


def confirm(*args, **options):
    return expect(try_at(*args, **options), 200)


def run_out(tenant, intent):
    overdue = "UPDATE apipay.payment_intents SET expires_at = now(), due_at = now() WHERE id = %s"
    tenant.hub.sql(overdue, uuid_of(intent["id"]))


def fields_of(refusal):
    return [error["field"] for error in refusal["errors"]]


def test_an_order_that_asks_for_nothing_has_one_try(tenant):
    intent = tenant.intent()
    assert (intent["attempt_count"], intent["latest_attempt_id"], attempts(tenant, intent)) == (0, None, [])

    declined = confirm(tenant, intent, "sandbox", DECLINED)

    assert (declined["status"], declined["failure"]["code"]) == ("FAILED", "insufficient_funds")
    assert confirm(tenant, intent, "other", APPROVED)["status"] == "FAILED"
    assert tries(tenant, intent) == [("sandbox", "FAILED")]
    assert event_types(tenant) == ["created", "processing", "failed"]


@pytest.mark.parametrize("value", [0, 11, -1, 2.5, "3", 2**40])
def test_max_attempts_is_a_whole_number_from_one_to_ten(tenant, value):
    refused = tenant.api.post(INTENTS, {"amount_minor": 1000, "currency": "USD", "max_attempts": value})

    assert fields_of(problem(refused, 400)) == ["max_attempts"]


def test_an_order_declined_at_one_gateway_is_paid_at_another(tenant, intent):
    declined = confirm(tenant, intent, "sandbox", DECLINED)
    assert (declined["status"], declined["failure"]) == ("CREATED", None)
    assert declined["last_error"]["code"] == "insufficient_funds"

    paid = confirm(tenant, intent, "other", APPROVED)

    first, second = attempts(tenant, intent)
    assert (paid["status"], paid["last_error"], paid["failure"]) == ("SUCCEEDED", None, None)
    assert (paid["attempt_count"], paid["latest_attempt_id"]) == (2, second["id"])
    assert (paid["gateway_id"], paid["gateway_reference"]) == ("other", second["gateway_reference"])
    assert [(a["object"], a["number"], a["gateway_id"], a["status"]) for a in (first, second)] == [
        ("payment_attempt", 1, "sandbox", "FAILED"),
        ("payment_attempt", 2, "other", "SUCCEEDED"),
    ]
    assert (first["failure"]["code"], second["failure"]) == ("insufficient_funds", None)
    assert first["gateway_reference"] not in (None, second["gateway_reference"])
    assert (second["routing"]["rule"], second["routing"]["strategy"]) == (None, None)
    assert second["routing"]["reason"] and "method" in second
    assert sorted(event_types(tenant)) == sorted(
        ["created", "processing", "payment_attempt.failed", "reopened", "processing", "succeeded"]
    )


def test_a_failed_attempt_is_delivered_with_its_intents_id(tenant, intent, receiver):
    tenant.subscribe(receiver.url, events=["payment_attempt.failed"])

    confirm(tenant, intent, "sandbox", DECLINED)

    [delivered] = receiver.wait("payment_attempt.failed")
    assert delivered.json["data"]["object"] == attempts(tenant, intent)[0] | {"payment_intent_id": intent["id"]}


def test_the_last_decline_ends_the_order(tenant, intent):
    answers = [confirm(tenant, intent, "sandbox", DECLINED) for _ in range(4)]

    assert [answer["status"] for answer in answers] == ["CREATED", "CREATED", "FAILED", "FAILED"]
    assert (answers[-1]["failure"]["code"], answers[-1]["attempt_count"]) == ("insufficient_funds", 3)
    assert (endings(tenant), event_types(tenant).count("payment_attempt.failed")) == (["failed"], 3)


def test_giving_up_on_a_page_spends_a_try_and_the_last_cancels_the_order(tenant):
    intent = tenant.intent(max_attempts=2, return_url=RETURN_URL)

    first, last = (come_back(tenant, confirm(tenant, intent, "sandbox"), "aborted") for _ in range(2))

    assert (first["status"], first["last_error"]["code"], last["status"]) == ("CREATED", "abandoned", "CANCELED")
    assert (tries(tenant, intent), endings(tenant)) == ([("sandbox", "CANCELED")] * 2, ["canceled"])


def test_an_attempt_for_which_the_gateway_did_nothing_is_listed_and_not_counted(tenant):
    tenant.add_gateway("sandbox", {"outage": "unavailable"}, gateway_id="down")
    intent = tenant.intent(max_attempts=2)

    problem(try_at(tenant, intent, "down", APPROVED), 502, "gateway_unavailable")
    problem(try_at(tenant, intent, "sandbox", "tok_nonsense"), 422, "gateway_rejected")
    assert confirm(tenant, intent, "sandbox", DECLINED)["status"] == "CREATED"
    problem(try_at(tenant, intent, "down"), 502, "gateway_unavailable")
    reopened = tenant.reload(intent)

    assert (reopened["status"], reopened["gateway_id"], reopened["attempt_count"]) == ("CREATED", "sandbox", 4)
    assert [(a["status"], a["failure"]["code"]) for a in attempts(tenant, intent)] == [
        ("FAILED", code) for code in ("gateway_unavailable", "gateway_rejected", DECLINED[4:], "gateway_unavailable")
    ]
    assert confirm(tenant, intent, "other", APPROVED)["status"] == "SUCCEEDED"


def test_attempts_are_listed_in_pages_newest_first(tenant, intent):
    for _ in range(3):
        confirm(tenant, intent, "sandbox", DECLINED)
    path = f"{INTENTS}/{intent['id']}/attempts"

    first = tenant.api.read(path, limit=2)
    rest = tenant.api.read(path, limit=2, cursor=first["next_cursor"])

    pages = [([attempt["number"] for attempt in page["data"]], page["has_more"]) for page in (first, rest)]
    assert pages == [([3, 2], True), ([1], False)]


@pytest.mark.parametrize(
    ("token", "advice"),
    [("tok_stolen", "never"), ("tok_processing_error", "elsewhere"), (DECLINED, "later"), ("tok_declined", "later")],
)
def test_the_merchant_is_advised_on_a_decline_and_the_buyer_is_not(tenant, token, advice):
    intent = tenant.pay(token)

    assert intent["failure"]["advice"] == attempts(tenant, intent)[0]["failure"]["advice"] == advice
    shown = tenant.browser(intent).read(f"{INTENTS}/{intent['id']}")["failure"]
    assert (shown.get("advice"), shown.get("network_code")) == (None, None)


def test_a_buyer_with_tries_left_is_not_told_of_a_fraud_verdict(tenant, intent):
    buyer, path = tenant.browser(intent), f"{INTENTS}/{intent['id']}"

    answer = buyer.create(f"{path}/confirm", gateway_id="sandbox", payment_token="tok_stolen")

    verdict = attempts(tenant, intent)[0]["failure"]
    assert tenant.reload(intent)["last_error"]["code"] == verdict["code"] != "declined"
    for shown in (answer, buyer.read(path)):
        assert shown["last_error"]["code"] == "declined"
        assert not [word for word in (verdict["code"], "stolen", "fraud") if word in json.dumps(shown).lower()]
    assert buyer.get(f"{path}/attempts").status_code in (401, 403)


def test_payment_tokens_choose_the_gateway_and_allow_a_try_for_each(tenant):
    intent, tokens = tenant.intent(), {"sandbox": DECLINED, "other": DECLINED}

    problem(act(tenant, intent, "confirm", payment_tokens=tokens), 400, "gateway_required")
    statuses = [confirm(tenant, intent, gateway_id, payment_tokens=tokens)["status"] for gateway_id in tokens]

    assert statuses == ["CREATED", "FAILED"]
    assert event_types(tenant).count("payment_attempt.failed") == 2
    paid = expect(act(tenant, tenant.intent(), "confirm", payment_tokens={"other": APPROVED}), 200)
    assert (paid["status"], paid["gateway_id"]) == ("SUCCEEDED", "other")


def test_each_gateway_is_sent_its_own_token(tenant):
    tokens = {"sandbox": DECLINED, "other": APPROVED}
    intent = tenant.intent()

    assert [confirm(tenant, intent, at, payment_tokens=tokens)["status"] for at in tokens] == ["CREATED", "SUCCEEDED"]


@pytest.mark.parametrize(
    "body",
    [
        {"payment_tokens": {}},
        {"payment_tokens": {"other": ""}},
        {"payment_tokens": {"other": "4242 4242 4242 4242"}},
        {"payment_tokens": {"missing": APPROVED}},
        {"payment_tokens": {"other": APPROVED}, "payment_token": APPROVED},
        {"payment_tokens": {"other": APPROVED}, "gateway_id": "sandbox"},
    ],
    ids=json.dumps,
)
def test_bad_payment_tokens_are_refused_before_any_attempt(tenant, intent, body):
    refusal = problem(act(tenant, intent, "confirm", **body), 400)

    assert "payment_tokens" in json.dumps(refusal)
    assert attempts(tenant, intent) == []


def test_transactions_refunds_and_gateway_calls_name_their_attempt(tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)
    confirm(tenant, intent, "other", APPROVED)
    expect(refund(tenant, intent, amount_minor=300), 201)
    first, second = (attempt["id"] for attempt in attempts(tenant, intent))

    assert [(t["type"], t["status"], t["attempt_id"]) for t in transactions(tenant, intent)] == [
        ("PAYMENT", "REJECTED", first),
        ("PAYMENT", "APPROVED", second),
        ("REFUND", "APPROVED", second),
    ]

    def calls_are_recorded():
        timeline = tenant.admin.read(f"/admin/v1/payment-intents/{intent['id']}")["timeline"]
        calls = [entry["data"]["attempt_id"] for entry in timeline if entry["type"] == "gateway_call"]
        assert calls == [first, second, second]
        return True

    eventually(calls_are_recorded)


def test_a_review_names_its_attempt(tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)
    confirm(tenant, intent, "other", APPROVED)

    expect(post_event(tenant, intent, "payment.approved", charge="late", amount_minor=5000))

    [review] = eventually(lambda: tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id), "a review")
    assert (review["reason"], review["attempt_id"]) == ("amount_mismatch", attempts(tenant, intent)[0]["id"])
    assert review["payment"]["gateway_id"] == "sandbox"


def test_an_intent_is_found_by_the_reference_of_any_of_its_attempts(tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)
    confirm(tenant, intent, "other", APPROVED)

    for attempt in attempts(tenant, intent):
        found = tenant.api.all(INTENTS, gateway_reference=attempt["gateway_reference"])
        assert [each["id"] for each in found] == [intent["id"]]
    assert tenant.api.all(INTENTS, gateway_id="other") == [tenant.reload(intent)]


def test_late_money_on_a_declined_attempt_pays_an_order_that_is_still_open(tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)
    confirm(tenant, intent, "other", DECLINED)

    expect(post_event(tenant, intent, "payment.approved", charge="late"))

    paid = tenant.wait_for(intent, "SUCCEEDED")
    first, second = attempts(tenant, intent)
    assert (paid["gateway_id"], paid["gateway_reference"]) == ("sandbox", first["gateway_reference"])
    assert paid["latest_attempt_id"] == second["id"]
    assert expect(refund(tenant, intent), 201)["status"] == "SUCCEEDED"
    assert transactions(tenant, intent)[-1]["attempt_id"] == first["id"]


def test_the_same_gateway_gives_its_open_page_again_and_another_closes_it(tenant, intent):
    page = confirm(tenant, intent, "sandbox")
    assert confirm(tenant, intent, "sandbox")["redirect_url"] == page["redirect_url"]

    second = confirm(tenant, intent, "other")

    assert second["redirect_url"] != page["redirect_url"]
    assert tries(tenant, intent) == [("sandbox", "CANCELED"), ("other", "REQUIRES_ACTION")]
    assert confirm(tenant, intent, "other", APPROVED)["status"] == "SUCCEEDED"
    assert tries(tenant, intent) == [("sandbox", "CANCELED"), ("other", "CANCELED"), ("other", "SUCCEEDED")]
    assert endings(tenant) == ["succeeded"]


@pytest.mark.parametrize("limit", [{}, {"max_attempts": 1}])
def test_the_last_try_cannot_be_left(tenant, limit):
    page = confirm(tenant, tenant.intent(return_url=RETURN_URL, **limit), "sandbox")

    problem(try_at(tenant, page, "other"), 409, "gateway_locked")
    problem(try_at(tenant, page, "sandbox", APPROVED), 409, "invalid_state")

    assert come_back(tenant, page, "approved")["status"] == "SUCCEEDED"


def test_a_gateway_named_at_creation_stays_fixed(tenant):
    declined = tenant.pay(DECLINED, max_attempts=2)

    problem(try_at(tenant, declined, "other", APPROVED), 409, "gateway_locked")

    assert expect(act(tenant, declined, "confirm", payment_token=APPROVED), 200)["status"] == "SUCCEEDED"


def test_a_return_that_is_repeated_after_a_decline_opens_no_attempt_and_ends_no_other(tenant, intent):
    returned = brought_back(choose(confirm(tenant, intent, "sandbox"), "declined"))
    assert returned["payment_attempt"] == "1"

    def return_again():
        return expect(act(tenant, intent, "confirm", gateway_params=returned), 200)["status"]

    assert [return_again(), return_again()] == ["CREATED", "CREATED"]
    assert tries(tenant, intent) == [("sandbox", "FAILED")]
    second = confirm(tenant, intent, "sandbox")
    assert return_again() == "REQUIRES_ACTION"
    assert come_back(tenant, second, "approved")["status"] == "SUCCEEDED"


def test_copies_of_a_request_that_is_declined_spend_one_try(tenant, intent):
    answers = at_once(5, lambda: try_at(tenant, intent, "sandbox", DECLINED, key="one click"))
    answers.append(try_at(tenant, intent, "sandbox", DECLINED, key="one click"))

    assert {answer.json()["status"] for answer in answers if answer.status_code != 409} == {"CREATED"}
    assert tries(tenant, intent) == [("sandbox", "FAILED")]


def test_a_hold_on_the_second_attempt_cannot_be_left_and_is_captured_there(tenant):
    intent = tenant.intent(max_attempts=5, capture_method="manual")
    confirm(tenant, intent, "sandbox", DECLINED)
    problem(act(tenant, intent, "capture"), 409, "invalid_state")
    assert confirm(tenant, intent, "other", APPROVED)["status"] == "REQUIRES_CAPTURE"
    try_at(tenant, intent, "sandbox", APPROVED)

    captured = expect(act(tenant, intent, "capture", amount_minor=600), 200)

    assert (captured["status"], captured["amount_captured_minor"]) == ("SUCCEEDED", 600)
    assert tries(tenant, intent) == [("sandbox", "FAILED"), ("other", "SUCCEEDED")]


@pytest.mark.parametrize("second", [DECLINED, "tok_redirect", APPROVED], ids=["declined", "open page", "hold"])
def test_the_merchants_cancel_ends_an_order_that_has_tries_left(tenant, second):
    intent = tenant.intent(max_attempts=5, capture_method="manual")
    confirm(tenant, intent, "sandbox", DECLINED)
    confirm(tenant, intent, "other", second)

    assert expect(act(tenant, intent, "cancel"), 200)["status"] == "CANCELED"

    assert confirm(tenant, intent, "sandbox", APPROVED)["status"] == "CANCELED"
    assert tries(tenant, intent) == [("sandbox", "FAILED"), ("other", "FAILED" if second == DECLINED else "CANCELED")]
    assert endings(tenant) == ["canceled"]


def test_an_order_whose_time_runs_out_after_a_decline_has_failed(tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)

    run_out(tenant, intent)

    assert tenant.wait_for(intent, "FAILED")["failure"]["code"] == "insufficient_funds"
    assert confirm(tenant, intent, "other", APPROVED)["status"] == "FAILED"
    assert endings(tenant) == ["failed"]


def test_an_order_whose_time_runs_out_on_a_page_has_expired_whatever_tries_are_left(tenant, intent):
    confirm(tenant, intent, "sandbox")

    run_out(tenant, intent)

    tenant.wait_for(intent, "EXPIRED")
    assert (tries(tenant, intent), endings(tenant)) == ([("sandbox", "EXPIRED")], ["expired"])


def test_a_declined_order_keeps_its_unique_reference_and_is_paid_through_it(tenant):
    order = {"reference": "order-7", "unique_reference": True, "max_attempts": 2}
    declined = tenant.pay(DECLINED, **order)

    paid = tenant.pay(APPROVED, **order)

    assert (paid["id"], paid["status"], paid["attempt_count"]) == (declined["id"], "SUCCEEDED", 2)


def test_attempts_are_no_other_tenants_or_modes_to_see_or_to_make(hub, tenant, intent):
    confirm(tenant, intent, "sandbox", DECLINED)
    stranger = hub.tenant()

    for api in (stranger.api, hub.merchant(tenant.new_key(livemode=True)["key"])):
        problem(api.get(f"{INTENTS}/{intent['id']}/attempts"), 404)
    problem(try_at(stranger, intent, "sandbox", APPROVED), 404)
    assert expect(post_event(stranger, intent, "payment.approved", charge="late"))["status"] != "processed"

    assert stranger.api.all(INTENTS, gateway_reference=attempts(tenant, intent)[0]["gateway_reference"]) == []
    assert (tenant.reload(intent)["status"], tries(tenant, intent)) == ("CREATED", [("sandbox", "FAILED")])
