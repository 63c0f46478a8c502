import json

import pytest

from harness import eventually, expect, problem
from harness.database import uuid_of
from pix_gateway.shop import PixAccount, Shop, at_both_banks


def unwatched(shop):
    """A cob that the hub will not poll, so that only a post can have it read."""
    intent = shop.checkout()
    statement = "UPDATE apipay.payment_intents SET due_at = NULL WHERE id = %s RETURNING id"
    assert shop.hub.sql(statement, uuid_of(intent["id"]))
    return intent


def read_cobs(account):
    return {request.path.rsplit("/", 1)[1] for request in account.calls("GET", "/cob/")}


def test_one_post_names_three_payments_and_only_the_accounts_two_are_read(hub, shop, account):
    neighbour = Shop(hub, PixAccount(account.url))
    for bank in (account, neighbour.account):
        bank.webhook_switches(hold=True)
    paid, unpaid, foreign = unwatched(shop), unwatched(shop), unwatched(neighbour)
    account.pay(paid)
    neighbour.account.pay(foreign)
    [real], [theirs] = (json.loads(bank.webhooks()[0]["body"])["pix"] for bank in (account, neighbour.account))
    forged = real | {"txid": unpaid["gateway_reference"], "endToEndId": "E" + "0" * 31}

    assert expect(shop.post_webhook({"pix": [theirs, forged, real | {"valor": "0.01"}]}), 200)["status"] == "processed"

    assert read_cobs(account) == {paid["gateway_reference"], unpaid["gateway_reference"]}
    assert read_cobs(neighbour.account) == set()
    statuses = [shop.reload(paid)["status"], shop.reload(unpaid)["status"], neighbour.reload(foreign)["status"]]
    assert statuses == ["SUCCEEDED", "REQUIRES_ACTION", "REQUIRES_ACTION"]
    assert shop.transactions(unpaid, "PAYMENT") == []


@pytest.mark.scenario(1)
def test_copies_of_a_post_record_one_payment(shop, account):
    account.webhook_switches(duplicates=3)
    intent = shop.paid()
    eventually(lambda: len(account.webhooks()[0]["attempts"]) == 4)
    assert (len(shop.transactions(intent, "PAYMENT")), shop.count("payment_intent.succeeded")) == (1, 1)


@at_both_banks
def test_another_systems_url_is_replaced_only_when_asked(hub, account, receiver):
    account.register_webhook(receiver.url)

    shop = Shop(hub, account)

    registration = shop.gateway["webhook_registration"]
    assert (registration["status"], registration["url"]) == ("taken", receiver.url)
    problem(shop.register_webhook(), 409, "webhook_taken")
    account.pay(shop.checkout())
    assert [request.path for request in receiver.wait()] == ["/hook/pix"]

    assert expect(shop.register_webhook(replace=True), 200)["webhook_registration"]["status"] == "registered"
    expect(shop.register_webhook(), 200)
    assert [put.json for put in account.calls("PUT", "/webhook/")] == [{"webhookUrl": shop.gateway["webhook_url"]}]


def test_efis_check_of_mutual_tls_fails_on_a_hub_with_no_proxy(hub, account):
    registration = Shop(hub, account, webhook_mtls="required").gateway["webhook_registration"]
    assert registration["status"] == "failed" and "TLS mútuo" in registration["message"]


@at_both_banks
def test_payments_need_no_webhook_scope(hub, account):
    account.switches(missing_scopes=["webhook.read", "webhook.write"])
    shop = Shop(hub, account)
    assert shop.gateway["webhook_registration"]["status"] == "failed"
    assert shop.checkout()["instructions"]["code"] == account.cobs()[0]["pixCopiaECola"]
