from datetime import datetime, timedelta, timezone

import httpx
from pyflowcl import Payment
from pyflowcl.Clients import ApiClient

from flow_gateway.shop import EMAIL, fill_in
from harness import eventually, expect


def test_a_confirmation_alone_settles_the_payment_with_its_fee(shop, account):
    intent = shop.checkout(expires_in=600)
    fill_in(intent)
    paid = shop.until(intent, status="SUCCEEDED")
    [charge] = account.charges("captured")
    assert (paid["gateway_reference"], paid["card"]["last4"]) == (charge["id"], "6623")
    assert [t["fee_minor"] for t in shop.transactions(intent, "PAYMENT")] == [510]
    assert 590 <= int(account.requests("POST", "/payment/create")[0].form["timeout"]) <= 600


def test_the_token_of_a_paid_order_pays_no_other(shop, account):
    paid, unpaid = shop.checkout(), shop.checkout()
    stolen = fill_in(paid)
    assert shop.come_back(unpaid, stolen)["status"] == "REQUIRES_ACTION"
    httpx.post(f"{shop.gateway['webhook_url']}?payment={unpaid['id']}", data=stolen, trust_env=False)
    assert shop.sync(unpaid)["status"] == "REQUIRES_ACTION"
    assert account.held() == [("captured", 15990)]


def test_a_buyer_who_is_declined_can_pay_on_the_same_page(shop):
    intent = shop.checkout()
    assert shop.come_back(intent, fill_in(intent, "decline"))["status"] == "REQUIRES_ACTION"
    fill_in(intent)
    shop.until(intent, status="SUCCEEDED")


def test_a_coupon_keeps_the_payment_waiting_past_its_time(shop, account):
    intent = shop.checkout()
    fill_in(intent, "coupon")
    shop.run_out(intent)
    in_six_days = datetime.now(timezone.utc) + timedelta(days=6)
    eventually(lambda: datetime.fromisoformat(shop.reload(intent)["expires_at"]) > in_six_days, "the wait to grow")
    account.advance(3 * 24 * 3600)
    account.control("POST", "buyer", {"ids": [shop.reload(intent)["gateway_reference"]]})
    shop.until(intent, status="SUCCEEDED")
    assert account.refunds() == []


def test_an_order_paid_after_its_cancel_is_returned(shop, account):
    intent = shop.checkout()
    assert expect(shop.act(intent, "cancel"))["status"] == "CANCELED"
    assert shop.is_polled(intent)
    fill_in(intent)
    eventually(lambda: account.returned() == [("pending", 15990)], "the surplus to be offered back")
    assert shop.reload(intent)["status"] == "CANCELED"


def test_a_missing_or_invented_email_is_named(shop, account):
    intent = shop.intent(gateway_id="flow", currency="CLP")
    assert "email" in expect(shop.act(intent, "confirm"), 400)["detail"]
    assert "nobody@example.com" in expect(shop.act(intent, "confirm", email="nobody@example.com"), 422)["detail"]
    assert expect(shop.act(intent, "confirm", email=EMAIL))["status"] == "REQUIRES_ACTION"


def test_refunds_wait_for_the_buyer_who_may_turn_one_down(shop, account):
    intent = shop.pay()
    for accept, status in [(False, "FAILED"), (True, "SUCCEEDED")]:
        refund = expect(shop.refund(intent, amount_minor=5000))
        assert refund["status"] == "PENDING"
        account.answer_refunds(accept)
        shop.until(refund, status=status)
    assert account.returned() == [("failed", 5000), ("succeeded", 5000)]


def test_a_refund_whose_answer_is_lost_is_never_repeated_and_its_callback_settles_it(shop, account):
    intent = shop.pay()
    account.fault("lose_answer", "POST", "/api/refund/create")
    refund = expect(shop.refund(intent))
    shop.sync(intent)
    assert [each["status"] for each in shop.refunds()] == ["PENDING"]
    account.answer_refunds(True)
    shop.until(refund, status="SUCCEEDED")
    assert account.returned() == [("succeeded", 15990)]


def test_a_saved_card_is_charged_once_though_the_answer_is_lost_and_is_refunded_and_removed(shop, account):
    card = shop.save_card()
    assert (card["card"]["brand"], card["card"]["last4"]) == ("visa", "6623")
    account.fault("lose_answer", "POST", "/api/customer/charge")
    intent = shop.order(payment_method_id=card["id"], email=None)
    shop.until(intent, status="SUCCEEDED")
    assert account.held() == [("captured", 15990)]
    expect(shop.refund(intent))
    assert account.requests("POST", "/refund/create")[0].form["receiverEmail"] == EMAIL
    expect(shop.api.delete(f"/v1/payment-methods/{card['id']}"))
    assert [request.status for request in account.requests("POST", "/unRegister")] == [200]


def test_a_blocked_card_is_not_to_be_tried_again(shop):
    failed = shop.order(payment_method_id=shop.save_card("blocked")["id"])
    assert (failed["status"], failed["failure"]["advice"]) == ("FAILED", "never")


def test_a_wrong_secret_key_fails_the_check(shop):
    assert shop.verify()["ok"]
    path = f"{shop.path}/gateways/{shop.gateway['id']}"
    expect(shop.admin.patch(path, {"settings": {"secret_key": "another"}}))
    assert not shop.verify()["ok"]


def test_the_simulator_takes_an_independent_clients_signature(account, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    client = ApiClient(f"{account.url}/api", account.credential, account.settings["secret_key"])
    order = {"amount": 15990, "commerceOrder": "A" * 26, "email": EMAIL, "subject": "Té 71"}
    urls = {"urlConfirmation": "http://127.0.0.1:1/w", "urlReturn": "http://127.0.0.1:1/r"}
    created = Payment.create(client, order | urls)
    assert Payment.getStatus(client, created.token).commerceOrder == "A" * 26
