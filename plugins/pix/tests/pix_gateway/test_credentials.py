import json

import pytest

from harness import eventually
from pix_gateway.shop import AMOUNT, PixAccount, Shop, at_both_banks


@at_both_banks
@pytest.mark.parametrize("borrowed", ["client_secret", "client_certificate"])
def test_another_accounts_secret_or_certificate_fails_the_check(hub, account, borrowed):
    shop = Shop(hub, account, **{borrowed: PixAccount(account.url).settings[borrowed]})
    check = shop.verify()
    assert check["status"] == "rejected", check
    assert ("certificate" in json.dumps(check)) == (borrowed == "client_certificate")


def test_the_check_names_a_scope_that_efis_application_lacks(shop, account):
    assert shop.verify()["status"] == "ok"
    account.switches(missing_scopes=["pix.write"])
    assert "lacks these scopes: pix.write" in json.dumps(shop.verify())


def test_two_accounts_at_one_bank_each_use_their_own_certificate(hub, shop, account):
    other = Shop(hub, PixAccount(account.url))
    for _ in range(3):
        shop.checkout()
        other.checkout()
    # The bank refuses a token on a connection with another account's certificate.
    assert [len(bank.cobs()) for bank in (account, other.account)] == [3, 3]


def test_no_record_of_a_call_shows_the_secret_the_key_or_a_token(shop, account):
    intent = shop.checkout()
    [put] = account.calls("PUT", "/cob/")
    token = put.headers["authorization"].removeprefix("Bearer ")

    [call] = eventually(lambda: shop.admin.all("/admin/v1/gateway-calls", payment_intent_id=intent["id"]))
    shown = json.dumps(shop.admin.read(f"/admin/v1/gateway-calls/{call['id']}"))

    assert "/oauth/token" in shown
    key_line = account.settings["client_certificate"].splitlines()[-2]
    assert [secret for secret in (token, account.settings["client_secret"], key_line) if secret in shown] == []


def test_the_demo_account_works_after_a_restart(start_hub):
    hub = start_hub()
    order = {"gateway_id": "pix", "amount_minor": AMOUNT, "currency": "BRL", "confirm": True}
    hub.demo.create("/v1/payment-intents", **order)

    hub.stop()
    hub.start()

    assert hub.demo.create("/v1/payment-intents", **order)["status"] == "REQUIRES_ACTION"
