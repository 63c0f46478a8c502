"""Conekta's own SDK against the simulator, and the plugin's requests against the SDK's."""

import base64

import conekta
import httpx
import pytest
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from conekta_gateway.shop import AMOUNT, VISA
from harness import expect

BUYER = {"name": "Ana Ruiz", "email": "ana@shop.example", "phone": "+525555555555"}
LINE = {"name": "Order 71", "unit_price": AMOUNT, "quantity": 1}
ORDER = {"currency": "MXN", "customer_info": BUYER, "line_items": [LINE]}


def create(account, payment_method, **fields):
    order = ORDER | {"charges": [{"payment_method": payment_method}]} | fields
    return account.orders.create_order(conekta.OrderRequest.from_dict(order))


def within(part, whole):
    """Whether `whole` has all of `part`. The SDK adds defaults, and drops a field that its schema lacks."""
    if isinstance(part, dict):
        return all(name in whole and within(value, whole[name]) for name, value in part.items())
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(within, part, whole))
    return part == whole


def test_every_body_that_the_plugin_sends_fits_the_sdks_schemas(shop, account):
    shop.checkout(installments=3)
    shop.voucher(buyer_ip="203.0.113.9")
    shop.checkout(method="spei")
    shop.pay(gateway_params={"three_ds_mode": "strict"}, capture_method="manual", installments=18)
    method = expect(shop.save_card(), 201)
    intent = shop.intent(amount_minor=AMOUNT, currency="MXN", payment_method_id=method["id"], confirm=True)
    shop.until(expect(shop.refund(intent), 201), status="SUCCEEDED")
    schemas = {
        "orders": conekta.OrderRequest,
        "customers": conekta.Customer,
        "payment_sources": conekta.PaymentMethodTokenRequest,
        "refunds": conekta.OrderRefundRequest,
    }

    sent = account.requests("POST")

    assert len(sent) == 8
    for request in sent:
        schema = schemas[request.path.rsplit("/", 1)[1]]
        assert within(request.json, schema.from_dict(request.json).to_dict()), request


def test_the_plugin_captures_cancels_and_refunds_as_the_sdk_does(shop, account):
    captured, canceled = shop.pay(capture_method="manual"), shop.pay(capture_method="manual")
    expect(shop.act(captured, "capture"))
    expect(shop.act(canceled, "cancel"))
    shop.until(expect(shop.refund(captured, amount_minor=900), 201), status="SUCCEEDED")

    first, second = (create(account, {"type": "card", "token_id": VISA}, pre_authorize=True).id for _ in range(2))
    assert account.orders.orders_create_capture(first).payment_status == "paid"
    assert account.orders.cancel_order(second).payment_status == "voided"
    refunded = account.orders.order_refund(first, conekta.OrderRefundRequest(amount=900, reason="other"))
    assert (refunded.amount_refunded, refunded.charges.data[0].refunds.data[0].amount) == (900, -900)

    for action in ("/capture", "/cancel", "/refunds"):
        ours, theirs = account.requests("POST", action)
        assert (ours.body and ours.json) == (theirs.body and theirs.json)
        assert [ours.headers[name] == theirs.headers[name] for name in ("accept", "authorization")] == [True, True]


def test_the_sdk_reads_each_kind_of_order_and_pages_through_them(account):
    cash, spei = create(account, {"type": "cash"}), create(account, {"type": "spei"})
    paid = create(account, {"type": "card", "token_id": VISA})
    account.chargeback({"gateway_reference": paid.id}, "under_review")

    first = account.orders.get_orders(limit=2)
    rest = account.orders.get_orders(limit=2, next=first.data[-1].id)

    assert ([order.id for order in first.data + rest.data], rest.has_more) == ([paid.id, spei.id, cash.id], False)
    charges = [order.charges.data[0] for order in first.data + rest.data]
    kinds = [conekta.PaymentMethodCard, conekta.PaymentMethodBankTransfer, conekta.PaymentMethodCash]
    assert [type(charge.payment_method.actual_instance) for charge in charges] == kinds
    assert charges[0].chargeback.status == "under_review"


def test_the_simulator_makes_a_second_order_for_a_repeat_and_refuses_to_refund_a_hold(account):
    holds = [create(account, {"type": "card", "token_id": VISA}, pre_authorize=True) for _ in range(2)]

    with pytest.raises(conekta.ApiException) as refusal:
        account.orders.order_refund(holds[0].id, conekta.OrderRefundRequest(amount=AMOUNT, reason="other"))

    assert (refusal.value.status, "order.is_not_returnable" in refusal.value.body) == (428, True)
    assert account.held() == [("authorized", AMOUNT)] * 2


@pytest.mark.parametrize(
    "fault",
    [
        {"customer_info": {"name": "Ana Ruiz", "email": "ana@shop.example"}},
        {"customer_info": BUYER | {"phone": "55 1234 5678"}},
        {"line_items": [LINE | {"name": "71"}]},
        {"amount": AMOUNT},
        {"metadata": {"nested": {}}},
        {"shipping_contact": {"address": {"street1": "Reforma 1", "city": ""}}},
        {"shipping_contact": {"address": {"street1": "Reforma 1", "street2": None}}},
        {"charges": [{"payment_method": {"type": "bank_transfer"}}]},
        {"charges": [{"payment_method": {"type": "card", "token_id": VISA, "monthly_installments": 4}}]},
    ],
)
def test_the_simulator_refuses_what_conekta_does(account, fault):
    headers = {"Authorization": f"Bearer {account.credential}", "Accept": "application/vnd.conekta-v2.3.0+json"}
    with httpx.Client(base_url=account.url, headers=headers, trust_env=False) as client:
        assert client.post("/orders", json=ORDER).status_code == 200
        answer = client.post("/orders", json=ORDER | fault)
    assert (answer.status_code, conekta.Error.from_json(answer.text).type) == (422, "parameter_validation_error")


def test_a_third_library_accepts_the_simulators_signature(account, receiver):
    key = load_pem_public_key(account.create_webhook_key().encode())
    account.register_webhook(receiver.url)
    account.webhook_switches(hold=True)
    create(account, {"type": "cash"})

    [event] = account.webhooks()
    [attempt] = account.deliver([event])

    assert key.key_size == 2048
    key.verify(base64.b64decode(attempt["headers"]["digest"]), event["body"].encode(), PKCS1v15(), SHA256())
