"""The simulator refuses what Wompi refuses, so the other tests mean something."""

from urllib.parse import urlencode

import pytest

from wompi_gateway.shop import AMOUNT, sha256, web


def charge(account, **changes):
    merchant = account.call("GET", "merchants/info").json()["data"]
    body = {
        "acceptance_token": merchant["presigned_acceptance"]["acceptance_token"],
        "accept_personal_auth": merchant["presigned_personal_data_auth"]["acceptance_token"],
        "amount_in_cents": AMOUNT,
        "currency": "COP",
        "reference": "order-1",
        "customer_email": "ana@example.com",
        "signature": sha256(f"order-1{AMOUNT}COP{account.settings['integrity_secret']}"),
        "payment_method": {"type": "CARD", "token": "tok_test_approved", "installments": 1},
    }
    return account.call("POST", "transactions", body | changes)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"amount_in_cents": AMOUNT * 100}, "signature"),
        ({"accept_personal_auth": None}, "accept_personal_auth"),
        ({"payment_source_id": 1, "payment_method": {}}, "payment_method"),
        ({"shipping_address": {"address_line_1": "Calle 34"}}, "shipping_address"),
    ],
)
def test_a_faulty_transaction_is_refused(account, changes, field):
    refused = charge(account, **changes)
    assert (refused.status_code, list(refused.json()["error"]["messages"]), account.held()) == (422, [field], [])


def test_a_reference_is_refused_once_paid_and_is_no_lock_before(account):
    account.switches(slow=True)
    assert [charge(account).json()["data"]["status"] for _ in range(2)] == ["PENDING"] * 2

    account.advance(60)

    assert account.held() == [("captured", AMOUNT)] * 2
    assert list(charge(account).json()["error"]["messages"]) == ["reference"]


def test_the_public_key_reads_no_transaction(account):
    made = charge(account).json()["data"]["id"]
    assert account.call("GET", f"transactions/{made}", key="public_key").status_code == 404


def test_the_page_takes_the_signature_of_wompis_own_example_and_no_other_amount(account):
    order = {
        "public-key": "pub_prod_Z5mMke9x0k8gpErbDqwrJXMqsI6SFli6",
        "currency": "COP",
        "reference": "sk8-438k4-xmxm392-sn2m",
        "signature:integrity": "37c8407747e595535433ef8f6a811d853cd943046624a0ec04662b17bbf33bf5",
    }
    pages = (f"{account.url}/p/?{urlencode(order | {'amount-in-cents': amount})}" for amount in (2490000, 2490100))
    assert [web.get(page).status_code for page in pages] == [200, 403]
