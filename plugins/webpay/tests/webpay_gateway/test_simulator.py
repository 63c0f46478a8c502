"""Transbank's own SDK against the simulator, with no hub in between."""

import contextlib
import http.client

import httpx
import pytest
from transbank.error.transbank_error import TransbankError
from transbank.webpay.oneclick.request import MallTransactionAuthorizeDetails

from harness import eventually
from harness.browser import PHONE, assert_accessible
from harness.shop import DAY, HOUR, MINUTE, RETURN_URL
from harness.simulator import TIMEOUT, press
from webpay_gateway.shop import CODES, returned

TRANSACTIONS = "/rswebpaytransaction/api/webpay/v1.2/transactions"


def refusal(call, *args):
    with pytest.raises(TransbankError) as caught:
        call(*args)
    return f"{caught.value.code} {caught.value.message}"


def headers(account):
    credentials = {"Tbk-Api-Key-Id": CODES["plus"]["commerce_code"], "Tbk-Api-Key-Secret": account.credential}
    return credentials | {"Content-Type": "application/json"}


def through_form(sdk, outcome="approve", **fields):
    created = sdk.create("order-1", "session-1", 15990, RETURN_URL)
    press(created["url"], outcome, token_ws=created["token"], **fields)
    return created["token"]


def save_card(sdk, outcome="approve"):
    started = sdk.start("ana", "ana@example.com", RETURN_URL)
    return sdk.finish(returned(press(started["url_webpay"], outcome, TBK_TOKEN=started["token"]))["TBK_TOKEN"])


def test_a_sale_is_committed_once_and_reversed(account):
    sdk = account.plus()
    token = through_form(sdk)
    assert (len(token), sdk.status(token)["status"], account.held()) == (64, "INITIALIZED", [])
    assert "unfinished" in refusal(sdk.refund, token, 15990)

    sale = sdk.commit(token)

    expected = {"status": "AUTHORIZED", "response_code": 0, "amount": 15990, "buy_order": "order-1"}
    assert sale.items() >= (expected | {"payment_type_code": "VN", "card_detail": {"card_number": "6623"}}).items()
    assert sdk.commit(token) == sdk.status(token) == sale
    assert refusal(sdk.capture, token, "order-1", sale["authorization_code"], 15990) == "422 Operation not allowed"
    assert sdk.refund(token, 15990) == {"type": "REVERSED"}
    assert refusal(sdk.refund, token, 15990) == "422 Transaction already REVERSED"
    assert (account.held(), account.returned()) == ([("captured", 15990)], [("succeeded", 15990)])


def test_a_hold_is_captured_once_and_nullified_in_part(account):
    sdk = account.plus("plus_deferred")
    token = through_form(sdk)
    code = sdk.commit(token)["authorization_code"]
    assert "capture_amount" in refusal(sdk.capture, token, "order-1", code, 15991)

    captured, refund = sdk.capture(token, "order-1", code, 12000), sdk.refund(token, 2000.0)

    assert (captured["response_code"], captured["captured_amount"]) == (0, 12000)
    assert (refund["type"], refund["nullified_amount"], refund["balance"]) == ("NULLIFIED", 2000, 10000)
    assert sdk.status(token).items() >= {"status": "PARTIALLY_NULLIFIED", "amount": 12000, "balance": 10000}.items()
    assert "cannot be captured" in refusal(sdk.capture, token, "order-1", code, 1000)
    assert "bigger than authorized" in refusal(sdk.refund, token, 10001)


def test_a_decline_is_a_200(account):
    declined = account.plus().commit(through_form(account.plus(), "decline"))
    assert (declined["status"], declined["response_code"]) == ("FAILED", -1)


@pytest.mark.parametrize(
    ("outcome", "delay", "words"),
    [("abort", 0, "Invalid status '10'"), ("timeout", 0, "finished state: aborted"), ("approve", 46, "aborted")],
)
def test_a_form_that_cannot_be_committed_stays_initialized(account, outcome, delay, words):
    sdk = account.plus()
    token = through_form(sdk, outcome)
    account.advance(delay)

    assert words in refusal(sdk.commit, token)
    assert (sdk.status(token)["status"], account.held()) == ("INITIALIZED", [])


def test_a_commit_in_flight_locks_out_another(account):
    account.switches(commit_milliseconds=HOUR * 1000)
    token = through_form(account.plus())

    with contextlib.closing(http.client.HTTPConnection(account.url.removeprefix("http://"))) as first:
        first.request("PUT", f"{TRANSACTIONS}/{token}", headers=headers(account))
        eventually(account.charges, "the first commit to begin")

        assert refusal(account.plus().commit, token) == "422 Transaction already locked by another process"


def test_what_time_and_the_card_forbid_is_refused(account):
    sdk = account.plus()
    token = through_form(sdk, card="debit")
    sdk.commit(token)

    assert "only allows a full refund" in refusal(sdk.refund, token, 100)
    account.advance(8 * DAY)
    assert "max time (7 days)" in refusal(sdk.status, token)
    account.advance(83 * DAY)
    assert "has passed" in refusal(sdk.refund, token, 15990)


def test_a_token_lasts_five_minutes(account):
    created = account.plus().create("order-1", "session-1", 15990, RETURN_URL)
    account.advance(6 * MINUTE)

    back = returned(press(created["url"], "approve", token_ws=created["token"]))

    assert back == {"TBK_ORDEN_COMPRA": "order-1", "TBK_ID_SESION": "session-1"}


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"amount": 159.9}, 422, "parameter: amount"),
        ({"buy_order": "x" * 27}, 422, "parameter: buy_order"),
        ({"buy_order": "año"}, 422, "parameter: buy_order"),
        ({"session_id": None}, 422, "session_id is required"),
        ({"currency": "CLP"}, 400, "currency"),
    ],
)
def test_what_transbank_refuses_is_refused(account, change, status, words):
    body = {"buy_order": "order-1", "session_id": "session-1", "amount": 15990, "return_url": RETURN_URL} | change

    answer = httpx.post(
        account.url + TRANSACTIONS, json=body, headers=headers(account), trust_env=False, timeout=TIMEOUT
    )

    assert answer.status_code == status
    assert words in answer.json()["error_message"]


def test_a_commerce_code_serves_one_product(account):
    assert refusal(account.plus("oneclick").status, "0" * 64) == "401 Not Authorized"
    assert refusal(account.mall("plus").status, "order-1") == "401 Not Authorized"


def test_a_saved_card_is_charged_for_two_shops_until_it_is_deleted(account):
    cards, sdk = account.inscriptions(), account.mall()
    card = save_card(cards)
    assert (card["response_code"], card["card_type"], card["card_number"]) == (0, "Visa", "XXXXXXXXXXXX6623")
    details = MallTransactionAuthorizeDetails("597055555542", "C-1", 0, 4990).add("597055555543", "C-2", 3, 9000)

    def charge(order):
        return sdk.authorize("ana", card["tbk_user"], order, details)

    charged = charge("P-1")

    assert [(d["status"], d["payment_type_code"]) for d in charged["details"]] == [
        ("AUTHORIZED", "VN"),
        ("AUTHORIZED", "VC"),
    ]
    assert sdk.status("P-1") == charged
    assert sdk.refund("P-1", "597055555542", "C-1", 990)["balance"] == 4000
    assert cards.delete(card["tbk_user"], "ana")
    assert [detail["response_code"] for detail in charge("P-2")["details"]] == [-96, -96]
    assert "buy order not found" in refusal(sdk.status, "P-3")


def test_a_oneclick_hold_is_captured_and_a_new_card_voids_the_old(account):
    cards, sdk = account.inscriptions("oneclick_deferred"), account.mall("oneclick_deferred")
    old, new = save_card(cards), save_card(cards)
    details = MallTransactionAuthorizeDetails("597055555548", "C-1", 0, 4990)

    assert sdk.authorize("ana", old["tbk_user"], "P-1", details)["details"][0]["response_code"] == -96
    [held] = sdk.authorize("ana", new["tbk_user"], "P-2", details)["details"]

    assert sdk.capture("597055555548", "C-1", held["authorization_code"], 3000)["captured_amount"] == 3000
    assert account.held() == [("rejected", 4990), ("captured", 3000)]


def test_an_inscription_that_timed_out_finishes_with_a_code_alone(account):
    assert save_card(account.inscriptions(), "timeout") == {"response_code": -96}


def test_the_form_works_in_a_browser(account, open_page):
    created = account.plus().create("order-1", "session-1", 15990, f"{account.url}/_sim/books?credential=none")
    page = open_page(viewport=PHONE)
    page.goto(f"{created['url']}?token_ws={created['token']}")
    assert_accessible(page)

    page.get_by_label("Card").select_option("debit")
    page.get_by_role("button", name="Approve").click()
    page.wait_for_url(lambda url: url.endswith(f"credential=none&token_ws={created['token']}"))

    assert account.plus().commit(created["token"])["payment_type_code"] == "VD"
