"""Mercado Pago's own SDK against the simulator, with no hub in between."""

from urllib.parse import parse_qsl, urlsplit

import mercadopago
import pytest
from mercadopago.config import RequestOptions
from mercadopago.webhook import InvalidWebhookSignatureError, WebhookSignatureValidator

from harness import Api, expect
from harness.browser import PHONE, assert_accessible
from harness.shop import DAY, RETURN_URL, brought_back
from harness.simulator import press
from mercadopago_gateway.shop import EMAIL, PASSES_CHALLENGE, PAYMENTS, answered

ITEMS = [{"title": "Order 41", "quantity": 2, "unit_price": 500}]


def payment(account, **fields):
    return {"transaction_amount": 1000, "token": account.token(), "installments": 1, "payer": {"email": EMAIL}} | fields


def pay(account, **fields):
    return answered(account.sdk.payment().create(payment(account, **fields)), 201)


def cause(result, status=400):
    return answered(result, status)["cause"][0]["code"]


def keyed(key):
    return RequestOptions(custom_headers={"x-idempotency-key": key})


@pytest.mark.parametrize("currency", ["BRL"])
def test_a_hold_is_captured_in_part_and_refunded(account):
    payments, refunds = account.sdk.payment(), account.sdk.refund()
    held = pay(account, transaction_amount=250.75, capture=False)
    assert (held["status"], held["captured"], held["currency_id"]) == ("authorized", False, "BRL")
    assert (cause(refunds.create(held["id"])), cause(payments.capture(held["id"], 251))) == (2063, 2017)

    assert answered(payments.capture(held["id"], 200))["transaction_amount"] == 200
    part = answered(refunds.create(held["id"], {"amount": 0.1}), 201)
    assert answered(payments.get(held["id"]))["status_detail"] == "partially_refunded"
    assert cause(refunds.create(held["id"], {"amount": 200})) == 2017
    rest = answered(refunds.create(held["id"]), 201)

    assert (rest["amount"], answered(payments.get(held["id"]))["status"]) == (199.9, "refunded")
    assert answered(refunds.list_all(held["id"])) == [answered(refunds.get(held["id"], part["id"])), rest]
    assert cause(payments.update(held["id"], {"status": "cancelled"})) == 2018
    assert (account.held(), account.returned()) == ([("captured", 20000)], [("succeeded", 10), ("succeeded", 19990)])


def test_a_key_replays_a_payment_and_answers_a_repeated_refund_with_nothing(account):
    body, payments, refunds = payment(account), account.sdk.payment(), account.sdk.refund()
    # The SDK always sends a key.
    keyless = Api(account.url, {"Authorization": f"Bearer {account.credential}"}).post(PAYMENTS, body, key=None)
    assert expect(keyless, 400)["cause"][0]["code"] == 4292

    first = answered(payments.create(body, keyed("k")), 201)
    answered(refunds.create(first["id"], {"amount": 300}, keyed("k")), 201)

    assert answered(payments.create(body, keyed("k")))["id"] == first["id"]
    assert answered(refunds.create(first["id"], {"amount": 300}, keyed("k"))) is None
    assert cause(payments.create(body)) == 3003
    assert (account.held(), account.returned()) == ([("captured", 1000)], [("succeeded", 300)])


def test_without_its_header_a_delayed_refund_is_an_error_that_goes_ahead(account):
    account.switches(delay_refunds=True)
    answered(account.sdk.refund().create(pay(account)["id"]), 400)
    assert account.returned() == [("pending", 1000)]


@pytest.mark.parametrize("currency", ["COP"])
@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"transaction_amount": 10000.5}, 4037),
        ({"transaction_amount": "10000"}, 4037),
        ({"currency_id": "COP"}, 8),
        ({"payer": {}}, 1),
        ({"payment_method_id": "amex"}, 2131),
        ({"notification_url": "http://127.0.0.1/hook"}, 4020),
    ],
)
def test_what_mercado_pago_refuses_is_refused(account, change, code):
    account.switches(https_only=True)
    assert (cause(account.sdk.payment().create(payment(account, **change))), account.held()) == (code, [])


def test_a_wrong_token_and_an_unknown_payment_are_refused(account):
    assert answered(mercadopago.SDK("wrong").user().get(), 401)["message"] == "invalid access token"
    assert cause(account.sdk.payment().get(1), 404) == 2000


def test_a_challenge_is_given_only_where_it_is_allowed(account):
    refused = pay(account, token=account.token(number=PASSES_CHALLENGE))
    pending = pay(account, token=account.token(number=PASSES_CHALLENGE), three_d_secure_mode="optional")
    assert (refused["status_detail"], pending["status_detail"]) == ("cc_rejected_3ds_mandatory", "pending_challenge")

    press(pending["three_ds_info"]["external_resource_url"], "approve", creq=pending["three_ds_info"]["creq"])

    assert answered(account.sdk.payment().get(pending["id"]))["status"] == "approved"


def test_a_preference_takes_any_number_of_payments_until_it_expires(account):
    preferences = account.sdk.preference()
    body = {"items": ITEMS, "external_reference": "order-41", "back_urls": {"success": RETURN_URL}}
    created = answered(preferences.create(body), 201)
    press(created["init_point"], "decline")
    backs = [brought_back(press(created["init_point"], "approve")) for _ in range(2)]

    found = answered(account.sdk.payment().search({"external_reference": "order-41", "limit": 2, "offset": 1}))

    assert [(str(hit["id"]), hit["transaction_amount"]) for hit in found["results"]] == [
        (back["payment_id"], 1000) for back in backs
    ]
    assert found["paging"]["total"] == 3
    assert answered(preferences.search({"external_reference": "order-41"}))["elements"] == [{"id": created["id"]}]
    ended = {"items": ITEMS, "expires": True, "expiration_date_to": created["date_created"]}
    assert answered(preferences.update(created["id"], ended)) == answered(preferences.get(created["id"]))
    assert press(created["init_point"], "approve").status_code == 410


def test_a_local_back_url_shows_as_an_invalid_auto_return(account):
    account.switches(https_only=True)
    body = {"items": ITEMS, "back_urls": {"success": "http://127.0.0.1/back"}, "auto_return": "approved"}
    assert answered(account.sdk.preference().create(body), 400)["error"] == "invalid_auto_return"


def test_the_sdk_verifies_every_webhook_and_no_ipn_message(account, receiver):
    account.advance(DAY)
    paid = pay(account, notification_url=receiver.url)
    chargeback = account.charge_back()
    verified = []

    for request in receiver.wait(count=5):
        query = dict(parse_qsl(urlsplit(request.path).query))
        signed = (
            request.headers["x-signature"],
            request.headers["x-request-id"],
            query.get("data.id", query.get("id")),
        )
        with pytest.raises(InvalidWebhookSignatureError):
            WebhookSignatureValidator.validate(*signed, "another secret" if "type" in query else account.webhook_secret)
        if "type" in query:
            WebhookSignatureValidator.validate(*signed, account.webhook_secret, tolerance_seconds=300)
            verified.append((query["type"], query["data.id"]))

    assert sorted(verified) == [("payment", str(paid["id"]))] * 2 + [("topic_chargebacks_wh", chargeback["id"])]
    assert answered(account.sdk.chargeback().get(chargeback["id"]))["payments"] == [paid["id"]]


def test_the_checkout_works_in_a_browser_and_shows_text_as_text(account, open_page):
    title, back = '<script>alert("1")</script>', f"{account.url}/_sim/books?credential=none"
    body = {"items": [ITEMS[0] | {"title": title}], "back_urls": {"success": back}}
    page = open_page(viewport=PHONE)
    page.goto(answered(account.sdk.preference().create(body), 201)["init_point"])
    assert page.get_by_role("heading").inner_text() == title

    page.get_by_role("button", name="Decline").click()
    page.get_by_role("alert").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Approve").click()
    page.wait_for_url(lambda url: url.startswith(back))

    assert account.held() == [("rejected", 1000), ("captured", 1000)]


@pytest.mark.parametrize(
    ("currency", "fields", "code"),
    [
        ("BRL", {"payment_method_id": "pix", "date_of_expiration": "2020-01-01T00:00:00.000-04:00"}, 1),
        ("BRL", {"payment_method_id": "pix", "date_of_expiration": "tomorrow"}, 23),
        ("BRL", {"payment_method_id": "pix", "additional_info": {"payer": {"email": EMAIL}}}, 8),
        ("BRL", {"payment_method_id": "bolbradesco"}, 1),
        ("MXN", {"payment_method_id": "oxxo", "transaction_amount": 10_001}, 4037),
        ("MXN", {"payment_method_id": "pix"}, 3003),
        ("COP", {"payment_method_id": "pse"}, 1),
    ],
)
def test_a_method_refuses_what_its_guide_rules_out(account, fields, code):
    refused = account.sdk.payment().create({"transaction_amount": 5000, "payer": {"email": EMAIL}} | fields)
    assert (cause(refused), account.charges()) == (code, [])


@pytest.mark.parametrize("currency", ["MXN"])
def test_an_open_voucher_is_listed_for_a_person_to_pay(account):
    request = {"transaction_amount": 50, "payment_method_id": "oxxo", "payer": {"email": EMAIL}}
    voucher = str(answered(account.sdk.payment().create(request), 201)["id"])
    assert voucher in Api(account.url, {}).get("/_sim/pay").text

    answers = [press(f"{account.url}/_sim/pay", "approve", payment=voucher).status_code for _ in range(2)]

    assert (answers, account.held()) == ([200, 409], [("captured", 5000)])
