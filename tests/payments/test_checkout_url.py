"""The link to the hosted checkout is there for whoever may confirm the intent, and for nobody else."""

import json

from .sandbox import INTENTS

ADMIN = "/admin/v1/payment-intents"


def test_a_tenant_with_no_publishable_key_gets_a_link_on_every_read(hub, tenant):
    live = hub.merchant(tenant.new_key(livemode=True)["key"])
    intent = live.create(INTENTS, amount_minor=1000, currency="USD")
    link, path = intent["checkout_url"], f"{INTENTS}/{intent['id']}"
    assert live.get(link).status_code == 200
    reads = [live.read(path), *live.all(INTENTS), live.create(f"{path}/cancel")]
    assert [read["checkout_url"] for read in reads] == [link] * 3


def test_events_and_analysts_never_show_the_link(tenant, receiver):
    tenant.subscribe(receiver.url)
    intent = tenant.intent()
    [delivered] = receiver.wait("payment_intent.created")
    analyst, admin = tenant.admin_as("TENANT_ANALYST"), tenant.admin_as("TENANT_ADMIN")

    seen = [delivered.json, tenant.events(), analyst.all(ADMIN), analyst.read(f"{ADMIN}/{intent['id']}")]
    assert all(intent["id"] in json.dumps(each) for each in seen)
    assert intent["client_secret"] not in json.dumps(seen)
    assert admin.read(f"{ADMIN}/{intent['id']}")["checkout_url"] == intent["checkout_url"]
