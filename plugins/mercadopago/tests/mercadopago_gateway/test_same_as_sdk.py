"""For each call, the plugin puts on the wire what Mercado Pago's own SDK does."""

import pytest
from mercadopago.config import RequestOptions

from harness import expect
from harness.shop import RETURN_URL
from mercadopago_gateway.shop import AMOUNT, BUYER_IP, EMAIL, PAYMENTS, PREFERENCES

pytestmark = pytest.mark.usefixtures("no_notifications")

HEADERS = ("authorization", "x-meli-session-id", "x-render-in-process-refunds", "x-caller-id")


def with_header(name, value):
    return RequestOptions(custom_headers={name: value})


def wire(request):
    headers = [request.headers.get(name) for name in HEADERS]
    written = request.body and (request.json, request.headers["content-type"], "x-idempotency-key" in request.headers)
    return request.method, request.path.rstrip("/"), request.params, headers, written


def assert_same(account, sent, call, *args):
    call(*args)
    by_sdk = [r for r in account.requests() if r.headers.get("user-agent", "").startswith("MercadoPago")]
    assert wire(sent) == wire(by_sdk[-1])


def notification_url(shop):
    return f"{shop.gateway['webhook_url']}?source_news=webhooks"


@pytest.mark.parametrize("currency", ["ARS"])
def test_a_checkout_searching_it_and_closing_it(shop, account):
    title = 'Café & "té" [ñ]'
    intent = shop.checkout(amount_minor=150050, description=title, email=EMAIL, installments=6)
    expect(shop.act(intent, "cancel"))
    [created], [closed], sdk = account.requests("POST", PREFERENCES), account.requests("PUT"), account.sdk
    offer = {"items": [{"title": title, "quantity": 1, "unit_price": 1500.5, "currency_id": "ARS"}], "expires": True}
    preference = offer | {
        "expiration_date_to": created.json["expiration_date_to"],
        "external_reference": intent["id"],
        "metadata": {"apipay_order": created.json["metadata"]["apipay_order"]},
        "payer": {"email": EMAIL},
        "back_urls": dict.fromkeys(("success", "pending", "failure"), f"{RETURN_URL}?payment_intent={intent['id']}"),
        "auto_return": "approved",
        "notification_url": notification_url(shop),
        "payment_methods": {"installments": 6},
    }
    search = {"external_reference": intent["id"], "sort": "date_created", "criteria": "desc", "limit": 30, "offset": 0}
    ended = offer | {"expiration_date_to": closed.json["expiration_date_to"]}

    assert_same(account, account.requests("GET", "/users/me")[0], sdk.user().get)
    assert_same(account, created, sdk.preference().create, preference)
    assert_same(account, account.requests("GET", "/payments/search")[0], sdk.payment().search, search)
    orders = {"preference_id": intent["gateway_reference"]}
    assert_same(account, account.requests("GET", "/merchant_orders/search")[0], sdk.merchant_order().search, orders)
    assert_same(account, closed, sdk.preference().update, intent["gateway_reference"], ended)


@pytest.mark.parametrize("currency", ["BRL"])
def test_hold_capture_refund_and_reads(shop, account):
    form = {"payment_method_id": "visa", "issuer_id": "25", "installments": "3", "device_id": "device-1"}
    payer = {"tax_id": "123.456.789-09", "name": "Ana da Silva", "phone": "(11) 98765-4321"}
    order = {"amount_minor": 25075, "description": "Order 42", "payer": payer}
    intent = shop.pay(capture_method="manual", gateway_params=form, **order)
    expect(shop.act(intent, "capture", amount_minor=20000))
    expect(shop.refund(intent, amount_minor=550))
    shop.sync(intent)
    created, captured, refunded, read, refunds = (r for r in account.requests() if r.path.startswith(PAYMENTS))
    payment_id, sdk = intent["gateway_reference"], account.sdk
    payment = {
        "transaction_amount": 250.75,
        "token": created.json["token"],
        "payment_method_id": "visa",
        "issuer_id": "25",
        "installments": 3,
        "payer": {"email": EMAIL, "identification": {"type": "CPF", "number": "12345678909"}}
        | {"first_name": "Ana", "last_name": "da Silva"},
        "additional_info": {
            "payer": {"first_name": "Ana", "last_name": "da Silva", "phone": {"number": "11987654321"}}
        },
        "capture": False,
        "three_d_secure_mode": "not_supported",
        "description": "Order 42",
        "external_reference": intent["id"],
        "metadata": {"apipay_order": created.json["metadata"]["apipay_order"]},
        "notification_url": notification_url(shop),
    }
    delayed_too = with_header("X-Render-In-Process-Refunds", "true")

    assert_same(account, created, sdk.payment().create, payment, with_header("X-meli-session-id", "device-1"))
    assert_same(account, captured, sdk.payment().capture, payment_id, 200)
    assert_same(account, refunded, sdk.refund().create, payment_id, {"amount": 5.5}, delayed_too)
    assert_same(account, read, sdk.payment().get, payment_id)
    assert_same(account, refunds, sdk.refund().list_all, payment_id, delayed_too)


def test_capturing_or_voiding_a_whole_hold(shop, account):
    kept, dropped = (shop.pay(capture_method="manual") for _ in range(2))
    expect(shop.act(kept, "capture"))
    expect(shop.act(dropped, "cancel"))
    (captured, voided), payments = account.requests("PUT"), account.sdk.payment()

    assert_same(account, captured, payments.capture, kept["gateway_reference"])
    assert_same(account, voided, payments.update, dropped["gateway_reference"], {"status": "cancelled"})


def test_reading_a_chargeback(shop, account):
    payment_id, chargeback = shop.pay()["gateway_reference"], account.charge_back()
    account.deliver(account.webhooks("chargeback"))
    read, searched = (request for request in account.requests() if "chargebacks" in request.path)
    as_seller = with_header("X-Caller-Id", str(account.sdk.user().get()["response"]["id"]))

    assert_same(account, read, account.sdk.chargeback().get, chargeback["id"], as_seller)
    assert_same(account, searched, account.sdk.chargeback().search, {"payment_id": payment_id}, as_seller)


BOLETO_PAYER = {
    "first_name": "Ana",
    "last_name": "da Silva",
    "identification": {"type": "CPF", "number": "52998224725"},
    "address": {"zip_code": "01310100", "street_name": "Avenida Paulista", "street_number": "1000"}
    | {"neighborhood": "Bela Vista", "city": "São Paulo", "federal_unit": "SP"},
}
PSE_PAYER = {
    "first_name": "Ana",
    "last_name": "Rojas Peña",
    "entity_type": "individual",
    "identification": {"type": "CC", "number": "1020304050"},
    "phone": {"area_code": "300", "number": "1234567"},
    "address": {"zip_code": "11011", "street_name": "Avenida Carrera Sé", "street_number": "32-16"}
    | {"neighborhood": "Centro", "city": "Bogotá"},
}


@pytest.mark.parametrize(
    ("method", "currency", "method_id", "payer", "scored"),
    [
        ("pix", "BRL", "pix", {}, {}),
        ("boleto", "BRL", "bolbradesco", BOLETO_PAYER, {"payer": {"first_name": "Ana", "last_name": "da Silva"}}),
        ("oxxo", "MXN", "oxxo", {}, {}),
        (
            "pse",
            "COP",
            "pse",
            PSE_PAYER,
            {"payer": {"first_name": "Ana", "last_name": "Rojas Peña", "phone": {"number": "573001234567"}}},
        ),
    ],
    ids=["pix", "boleto", "oxxo", "pse"],
)
def test_a_direct_method(shop, account, method, method_id, payer, scored):
    intent = shop.take(method)
    [created] = account.requests("POST", PAYMENTS)
    payment = {
        "transaction_amount": AMOUNT // 100,
        "payment_method_id": method_id,
        "payer": {"email": EMAIL} | payer,
        "additional_info": {"ip_address": BUYER_IP} | scored,
        "external_reference": intent["id"],
        "metadata": {"apipay_order": created.json["metadata"]["apipay_order"]},
        "notification_url": notification_url(shop),
    }
    if method == "pse":
        payment["callback_url"] = f"{RETURN_URL}?payment_intent={intent['id']}"
        payment["transaction_details"] = {"financial_institution": "1007"}
        assert_same(account, account.requests("GET", "/payment_methods")[0], account.sdk.payment_methods().list_all)
    else:
        payment["date_of_expiration"] = created.json["date_of_expiration"]

    assert_same(account, created, account.sdk.payment().create, payment)


def test_saving_charging_and_removing_a_card(shop, account):
    method = shop.save_card()
    intent = shop.charge(method)
    assert shop.api.delete(f"/v1/payment-methods/{method['id']}").is_success
    searched, made, saved, removed = (r for r in account.requests() if "/customers" in r.path)
    tokenized, [charged], sdk = (
        account.requests("POST", "/card_tokens")[-1],
        account.requests("POST", PAYMENTS),
        account.sdk,
    )
    customer_id, card_id = removed.path.split("/")[3::2]
    use = {"first_transaction": True, "storage": "store", "transaction_initiator": "merchant"}
    payment = {
        "transaction_amount": 1000,
        "token": charged.json["token"],
        "payment_method_id": "visa",
        "issuer_id": "25",
        "installments": 1,
        "payer": {"type": "customer", "id": customer_id},
        "point_of_interaction": {"type": "CREDENTIAL_ON_FILE", "sub_type": "unscheduled", "transaction_data": use},
        "capture": True,
        "three_d_secure_mode": "not_supported",
        "external_reference": intent["id"],
        "metadata": {"apipay_order": charged.json["metadata"]["apipay_order"]},
        "notification_url": notification_url(shop),
    }

    assert_same(account, searched, sdk.customer().search, {"email": EMAIL})
    assert_same(account, made, sdk.customer().create, {"email": EMAIL})
    assert_same(account, saved, sdk.card().create, customer_id, {"token": saved.json["token"]})
    assert_same(account, tokenized, sdk.card_token().create, {"card_id": card_id, "customer_id": customer_id})
    assert_same(account, charged, sdk.payment().create, payment)
    assert_same(account, removed, sdk.card().delete, customer_id, card_id)
