"""This version runs on what each release left behind. `make freeze` records a release in tests/releases."""

import contextlib
import json
import re
import uuid
from datetime import datetime, timezone

import psycopg
import pytest
from standardwebhooks import Webhook

from harness import apipay, eventually
from harness.database import pg_program
from harness.release import RELEASES, migration_checksums, record

RELEASED = sorted(facts.parent for facts in RELEASES.glob("*/facts.json"))
INTENTS = "/v1/payment-intents"


@pytest.fixture(params=[None, *RELEASED], ids=lambda folder: folder.name if folder else "this build")
def release(request, start_hub, tmp_path):
    """The folder of each release, and of what `make freeze` would record now."""
    return request.param or record(start_hub(), tmp_path / "release")


def read_as_of_now(release):
    """The dump and the facts with every time moved on, so that holds and open payments have not lapsed."""
    dump, facts = ((release / name).read_text() for name in ("dump.sql", "facts.json"))
    age = datetime.now(timezone.utc).replace(microsecond=0) - datetime.fromisoformat(json.loads(facts)["recorded_at"])

    def moved(text):
        times = re.compile(r"\b\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d")
        return times.sub(lambda time: (datetime.fromisoformat(time[0]) + age).isoformat(time[1]), text)

    return moved(dump), json.loads(moved(facts))


def put_components_back(hub, url):
    stored = "SELECT * FROM apipay.plugin_versions JOIN apipay.plugin_components USING (digest) WHERE bundled"
    with psycopg.connect(url) as connection:
        for plugin in hub.sql(stored):
            connection.execute(
                "INSERT INTO apipay.plugin_components VALUES (%(digest)s, %(bytes)s) "
                "ON CONFLICT (digest) DO UPDATE SET bytes = excluded.bytes",
                plugin,
            )
            connection.execute(
                "UPDATE apipay.plugin_versions SET digest = %(digest)s WHERE plugin_id = %(plugin_id)s", plugin
            )


@contextlib.contextmanager
def upgraded(hub, dump):
    """The URLs of a new database in the hub's cluster, loaded from the dump and migrated."""
    name = f"release_{uuid.uuid4().hex}"
    owner, app, worker = (
        f"{hub.info[f'{login}database_url'].rsplit('/', 1)[0]}/{name}" for login in ("", "app_", "worker_")
    )
    hub.sql(f"CREATE DATABASE {name}")
    try:
        pg_program(hub, "psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", owner, input=dump)
        apipay("migrate", migration_database_url=owner)
        put_components_back(hub, owner)
        yield {"database_url": app, "worker_database_url": worker}
    finally:
        hub.sql(f"DROP DATABASE {name} WITH (FORCE)")


def holds(new, old):
    """Whether `new` has all that `old` had. It may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    return new == old


def test_released_migrations_are_unchanged():
    current = migration_checksums()
    for release in RELEASED:
        released = json.loads((release / "facts.json").read_text())["migrations"]
        changed = [name for name, checksum in released.items() if current.get(name) != checksum]
        assert changed == [], f"add a new migration instead; if {release.name} is not out yet, run `make freeze`"
        assert list(current)[: len(released)] == list(released), "a new migration must sort after the released ones"


def test_payments_in_every_status_are_read_and_settled(release, hub, receiver):
    dump, facts = read_as_of_now(release)
    intents, endpoint = facts["intents"], facts["endpoint"]
    settings = {name: facts[name] for name in ("master_key", "public_url") if name in facts}
    with upgraded(hub, dump) as urls, hub.node(roles="api", **settings | urls) as node:
        api = node.merchant(facts["secret_key"])

        def read(status):
            return api.read(f"{INTENTS}/{intents[status]['id']}")

        def act(status, action, **body):
            return api.create(f"{INTENTS}/{intents[status]['id']}/{action}", **body)["status"]

        assert len(intents) == 8
        for status, recorded in intents.items():
            assert holds(read(status), recorded), status
        api.update(f"/v1/webhooks/{endpoint['id']}", url=receiver.url)
        node.restart(roles="api,relay,dispatcher,reconciler")

        assert act("CREATED", "confirm", payment_token="tok_approved") == "SUCCEEDED"
        assert act("REQUIRES_ACTION", "confirm", gateway_params={"result": "approved"}) == "SUCCEEDED"
        assert act("REQUIRES_CAPTURE", "capture") == "SUCCEEDED"
        eventually(lambda: read("PROCESSING")["status"] == "SUCCEEDED")
        rest = api.create("/v1/refunds", payment_intent_id=intents["SUCCEEDED"]["id"])
        assert (rest["status"], rest["amount_minor"]) == ("SUCCEEDED", intents["SUCCEEDED"]["amount_refundable_minor"])
        order = {"amount_minor": 1000, "currency": "USD", "confirm": True}
        assert api.create(INTENTS, payment_method_id=facts["card"]["id"], **order)["status"] == "SUCCEEDED"
        for status in ("FAILED", "CANCELED", "EXPIRED"):
            assert read(status)["status"] == status

        [owed] = receiver.wait("payment_intent.failed")
        event = Webhook(endpoint["secret"]).verify(owed.body, dict(owed.headers))
        assert event["data"]["object"]["id"] == intents["FAILED"]["id"]
