"""Records what a release leaves behind, for later releases to be tested on. Run by `make freeze`."""

import hashlib
import json
import tempfile
from datetime import datetime, timezone

from harness.database import pg_program
from harness.hub import Hub
from harness.process import ROOT, apipay, free_port

RELEASES = ROOT / "tests/releases"
MONTH = 30 * 86400


def migration_checksums():
    files = sorted(ROOT.glob("migrations/*.sql"))
    return {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files}


def holds(new, old):
    """Whether `new` has all that `old` had. It may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def make_payments(tenant):
    """Intents by status. The hub has no reconciler by now, so they stay as they are."""
    refunded = tenant.pay(metadata={"order": "ñandú 7"})
    tenant.api.create("/v1/refunds", payment_intent_id=refunded["id"], amount_minor=300)
    canceled = tenant.intent()
    tenant.api.create(f"/v1/payment-intents/{canceled['id']}/cancel")
    return {
        "CREATED": tenant.intent(expires_in=MONTH),
        "REQUIRES_ACTION": tenant.pay("tok_redirect", expires_in=MONTH, return_url="https://shop.example/return"),
        "PROCESSING": tenant.pay("tok_pending", expires_in=MONTH),
        "REQUIRES_CAPTURE": tenant.pay(capture_method="manual"),
        "SUCCEEDED": refunded,
        "FAILED": tenant.pay("tok_declined"),
        "CANCELED": canceled,
    }


def save_card(tenant):
    path = "/v1/payment-methods/inscriptions"
    buyer = {"customer_ref": "buyer-1", "email": "buyer@example.com", "return_url": "https://shop.example/return"}
    inscription = tenant.api.create(path, gateway_id="sandbox", **buyer)
    return tenant.api.create(f"{path}/{inscription['id']}/confirm", gateway_params={"result": "approved"})


def dump(hub):
    # Components stay out of the repository. The test puts those of its own binary in their place.
    hub.sql("UPDATE apipay.plugin_components SET bytes = ''")
    lines = pg_program(hub, "pg_dump", "--schema", "apipay", hub.info["database_url"]).splitlines(keepends=True)
    # Comments name the server's build, and the rest is unknown to older versions of PostgreSQL.
    noise = ("--", "\n", "\\restrict", "\\unrestrict", "SET transaction_timeout")
    return "".join(line for line in lines if not line.startswith(noise))


def record(hub, folder):
    tenant = hub.tenant()
    expired = tenant.wait_for(tenant.intent(expires_in=1), "EXPIRED")
    hub.restart(roles="api,admin")
    # With no relay, every event from here on is still owed to this endpoint.
    endpoint = tenant.subscribe(f"http://127.0.0.1:{free_port()}/hook")
    intents = make_payments(tenant) | {"EXPIRED": expired}
    facts = {
        "recorded_at": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "migrations": migration_checksums(),
        "public_url": hub.api_url,
        "master_key": hub.info["master_key"],
        "secret_key": tenant.secret_key,
        "endpoint": endpoint,
        "card": save_card(tenant),
        "intents": {status: tenant.reload(intent) for status, intent in intents.items()},
    }
    assert all(intent["status"] == status for status, intent in facts["intents"].items())
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "dump.sql").write_text(dump(hub))
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    return folder


if __name__ == "__main__":
    release = RELEASES / apipay("--version").stdout.split()[1]
    with tempfile.TemporaryDirectory() as scratch, Hub(scratch) as hub:
        print(record(hub, release))
