"""Records the work that a release leaves unfinished, beside what harness/release.py records. Run by `make freeze`."""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

from faults.pausing import INSTALL_GATE, paused_in_commit
from harness import Hub, apipay, eventually, expect
from harness.release import MONTH, RELEASES, dump, save_card
from harness.shop import RETURN_URL
from payments.sandbox import INTENTS, act, post_event
from stripe_gateway.shop import StripeAccount

REPEATED = {"key": "an-order", "json": {"amount_minor": 1000, "currency": "USD", "expires_in": MONTH}}


def cut_short(tenant, intent, path, **body):
    """The node is killed between recording the request's operation and calling the gateway."""
    node = tenant.hub.node(roles="api", gateway_timeout="2s")
    api = node.merchant(tenant.secret_key)
    with (
        ThreadPoolExecutor(1) as pool,
        paused_in_commit(tenant.hub, node, intent, lambda: pool.submit(api.post, path, body)),
    ):
        node.kill()
    return intent


def told(tenant, intent, event_type, **fields):
    expect(post_event(tenant, intent, event_type, **fields))
    return intent


def asked(tenant, intent, action, **body):
    act(tenant, intent, action, **body)
    return intent


def make_payments(tenant, stripe):
    def new():
        return tenant.intent(expires_in=MONTH)

    def page():
        return tenant.pay(None, expires_in=MONTH)

    stripe.fault("bad_gateway", times=None)
    unsent, held, paid = new(), tenant.pay(capture_method="manual"), tenant.pay()
    buyer = {"installments": 3, "email": "ana@example.com", "payer": {"name": "Ana Núñez"}}
    approved = {"gateway_id": "sandbox", "payment_token": "tok_approved"}
    return {
        "lost answer": tenant.pay("tok_unknown"),
        "lost answer, then cancel": asked(tenant, tenant.pay("tok_unknown"), "cancel"),
        "lost request": tenant.pay("pm_card_visa", gateway_id="stripe"),
        "killed charge": cut_short(tenant, unsent, f"{INTENTS}/{unsent['id']}/confirm", **approved),
        "killed capture": cut_short(tenant, held, f"{INTENTS}/{held['id']}/capture", amount_minor=600),
        "killed refund": cut_short(tenant, paid, "/v1/refunds", payment_intent_id=paid["id"], amount_minor=400),
        "reopened": asked(tenant, new(), "confirm", gateway_id="sandbox", payment_token="tok_unavailable"),
        "page": tenant.pay(None, expires_in=MONTH, **buyer),
        "review": told(tenant, page(), "payment.approved", amount_minor=700),
        "surplus": told(tenant, asked(tenant, page(), "cancel"), "payment.approved"),
        "chargeback": told(tenant, tenant.pay(), "chargeback.opened"),
        "saved card": tenant.intent(payment_method_id=save_card(tenant)["id"], expires_in=MONTH),
        "repeated": expect(tenant.api.post(INTENTS, **REPEATED), 201),
    }


def read_all(api, admin, tenant_id):
    lists = {name: api.all(f"/v1/{name}") for name in ("payment-intents", "transactions", "refunds", "payment-methods")}
    return lists | {"reviews": admin.all("/admin/v1/reviews", tenant_id=tenant_id)}


def record(hub, folder):
    hub.restart(roles="api,admin")
    hub.sql(INSTALL_GATE)
    tenant, stripe = hub.tenant(), StripeAccount(hub.simulators["stripe"])
    account = tenant.add_gateway("stripe", stripe.settings)
    intents = make_payments(tenant, stripe)
    buyer = {"customer_ref": "buyer-2", "email": "buyer@example.com", "return_url": RETURN_URL}
    inscription = tenant.api.create("/v1/payment-methods/inscriptions", gateway_id="sandbox", **buyer)
    # Waits for the commits of the killed nodes.
    hub.sql("DROP SCHEMA gate CASCADE")
    eventually(lambda: tenant.api.all("/v1/refunds", payment_intent_id=intents["killed refund"]["id"]), "the refund")
    facts = {
        "recorded_at": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "settings": {"public_url": hub.api_url, "master_key": hub.info["master_key"]},
        "admin_token": hub.info["admin_token"],
        "secret_key": tenant.secret_key,
        "tenant_id": tenant.id,
        "stripe_account_id": account["id"],
        "sandbox_webhook_url": tenant.sandbox["webhook_url"],
        "inscription_id": inscription["id"],
        "intent_ids": {case: intent["id"] for case, intent in intents.items()},
        "lists": read_all(tenant.api, hub.admin, tenant.id),
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "dump.sql").write_text(dump(hub))
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    return folder


if __name__ == "__main__":
    release = RELEASES / apipay("--version").stdout.split()[1]
    with tempfile.TemporaryDirectory() as scratch, Hub(scratch) as hub:
        print(record(hub, release / "unsettled"))
