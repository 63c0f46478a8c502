"""Keys, modes and events."""

import json

import pytest

from harness.simulator import press
from wompi_gateway.shop import AMOUNT, page_fields, sha256, web


@pytest.mark.parametrize(
    ("livemode", "changes", "cause"),
    [
        (False, {"public_key": "pub_prod_other"}, "wrong_mode"),
        (True, {"public_key": "pub_prod_other", "private_key": "prv_prod_other"}, "checkout_url"),
    ],
)
def test_settings_that_mix_test_and_live_are_refused(hub, account, livemode, changes, cause):
    tenant = hub.tenant()
    fields = {"plugin": "wompi", "livemode": livemode, "endpoint_override": account.url}

    refused = hub.admin.post(f"{tenant.path}/gateways", fields | {"settings": account.settings | changes})

    assert refused.is_client_error
    assert cause in refused.text


def test_a_signed_event_that_is_pointed_at_another_order_pays_nothing(shop, account):
    """The checksum does not cover the reference."""
    paid, unpaid = shop.checkout(), shop.checkout()
    account.webhook_switches(hold=True)
    press(paid["redirect_url"], "approve")
    event = json.loads(account.webhooks()[0]["body"])
    transaction = event["data"]["transaction"]
    signed = f"{transaction['id']}APPROVED{AMOUNT}{event['timestamp']}{account.settings['events_secret']}"
    assert event["signature"]["checksum"].lower() == sha256(signed)
    transaction["reference"] = page_fields(unpaid)["reference"]

    assert web.post(shop.gateway["webhook_url"], json=event).status_code == 200

    assert (shop.sync(unpaid)["status"], shop.charge_statuses(unpaid)) == ("REQUIRES_ACTION", [])


def test_an_event_with_a_wrong_checksum_is_refused(shop, account):
    account.webhook_switches(hold=True)
    shop.pay()
    event = json.loads(account.webhooks()[0]["body"])
    event["data"]["transaction"]["status"] = "VOIDED"

    assert web.post(shop.gateway["webhook_url"], json=event).status_code == 400
