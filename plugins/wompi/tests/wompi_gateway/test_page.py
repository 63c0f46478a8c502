"""The hosted page, which takes no call to open and cannot be closed."""

from urllib.parse import urlsplit

from harness import eventually, expect
from harness.shop import RETURN_URL, brought_back
from harness.simulator import press
from wompi_gateway.shop import AMOUNT, Shop, page_fields, sha256, web


def test_a_signed_page_is_paid(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    fields = page_fields(intent)
    signed = f"{fields['reference']}{AMOUNT}COP{fields['expiration-time']}{account.settings['integrity_secret']}"
    assert fields["signature:integrity"] == sha256(signed)
    assert fields["redirect-url"] == f"{RETURN_URL}?payment_intent={intent['id']}"
    assert "49500.00 COP" in web.get(intent["redirect_url"]).text

    paid = shop.finish(intent)

    assert (paid["status"], paid["card"]["last4"], account.held()) == ("SUCCEEDED", "4242", [("captured", AMOUNT)])
    assert (paid["gateway_reference"], account.requests("POST")) == (account.charges()[0]["id"], [])


def test_a_decline_leaves_the_page_open_and_the_retry_pays_whatever_the_order_of_events(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    press(intent["redirect_url"], "decline")
    assert shop.sync(intent)["status"] == "REQUIRES_ACTION"
    press(intent["redirect_url"], "approve")

    answers = account.deliver(account.webhooks()[::-1] * 2)

    shop.wait_for(intent, "SUCCEEDED")
    assert {answer["status"] for answer in answers} == {200}
    assert shop.charge_statuses(intent) == ["REJECTED", "APPROVED"]
    assert (shop.count("payment_intent.succeeded"), shop.count("payment_intent.failed")) == (1, 0)


def test_another_orders_transaction_pays_nothing(shop):
    paid, unpaid = shop.checkout(), shop.checkout()
    returned = brought_back(press(paid["redirect_url"], "approve"))

    for forged in (returned["id"], "../refunds"):
        assert shop.come_back(unpaid, {"id": forged})["status"] == "REQUIRES_ACTION"

    assert shop.charge_statuses(unpaid) == []


def test_a_canceled_page_is_watched_and_late_money_goes_back_with_no_event(shop, account):
    account.webhook_switches(hold=True)
    intent = shop.checkout()
    assert expect(shop.act(intent, "cancel"))["status"] == "CANCELED"

    press(intent["redirect_url"], "approve")

    eventually(lambda: account.returned() == [("succeeded", AMOUNT)], "the late payment to be voided")
    assert shop.reload(intent)["status"] == "CANCELED"


def test_a_page_paid_twice_gives_the_second_payment_back(shop, account):
    intent = shop.checkout()
    shop.finish(intent)

    account.control("POST", "buyer", {"url": intent["redirect_url"], "anyway": True})

    eventually(lambda: account.returned() == [("succeeded", AMOUNT)], "the second payment to be voided")
    assert account.refunds()[0]["charge"] == account.charges()[1]["id"]
    assert shop.reload(intent)["amount_refunded_minor"] == 0


def test_cash_chosen_on_the_page_outlasts_the_deadline(shop, account):
    intent = shop.checkout()
    assert shop.finish(intent, method="BANCOLOMBIA_COLLECT")["status"] == "PROCESSING"
    shop.run_out(intent)
    assert shop.sync(intent)["status"] == "PROCESSING"

    account.approve()

    shop.wait_for(intent, "SUCCEEDED")


def test_an_unpaid_page_expires(shop):
    intent = shop.checkout()
    shop.run_out(intent)
    shop.wait_for(intent, "EXPIRED")


def test_wompis_own_page_opens_though_the_return_url_is_on_loopback(hub, account):
    account.switches(refuse_loopback=True)
    del account.settings["checkout_url"]

    page = urlsplit(Shop(hub, account).checkout(return_url="http://localhost:3000/back")["redirect_url"])

    assert page.netloc == "checkout.wompi.co"
    simulated = f"{account.url}{page.path}?{page.query}"
    assert web.get(simulated).status_code == 200
    assert web.get(f"{simulated}&redirect-url=http://localhost:3000/back").status_code == 403
