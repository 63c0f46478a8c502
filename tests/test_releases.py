"""This version runs on what each release left behind. `make freeze` records a release in tests/releases."""

import contextlib
import json
import re
from datetime import datetime, timedelta, timezone

import psycopg
import pytest
from standardwebhooks import Webhook

from faults import unsettled
from harness import Api, apipay, eventually, expect
from harness.release import RELEASES, holds, migration_checksums, record
from harness.restored import FIRST_DUMP, restored
from payments.sandbox import post_event
from stripe_gateway.shop import StripeAccount

RELEASED = sorted(facts.parent for facts in RELEASES.glob("*/facts.json"))
INTENTS, CALLS = "/v1/payment-intents", "/admin/v1/gateway-calls"
EVENT_DIGESTS = "SELECT array_agg(md5(body) ORDER BY id) FROM apipay.events"


@pytest.fixture(params=[None, *RELEASED], ids=lambda folder: folder.name if folder else "this build")
def release(request, start_hub, tmp_path):
    """The folder of each release, and of what `make freeze` would record now."""
    return request.param or record(start_hub(), tmp_path / "release")


@pytest.fixture(params=[None, *RELEASED], ids=lambda folder: folder.name if folder else "this build")
def unfinished(request, start_hub, tmp_path):
    """The same, for the work that was under way."""
    return request.param / "unsettled" if request.param else unsettled.record(start_hub(), tmp_path / "unsettled")


def read_as_of_now(release):
    """The dump and the facts with their times moved on, so that holds and open payments have not lapsed.
    The journal stays as it was, since an entry's id has its time."""
    dump, facts = ((release / name).read_text() for name in ("dump.sql", "facts.json"))
    age = datetime.now(timezone.utc).replace(microsecond=0) - datetime.fromisoformat(json.loads(facts)["recorded_at"])
    # What was recorded just now is moved too, as it will be once it is a release.
    age = max(age, timedelta(seconds=1))

    def moved(text):
        times = re.compile(r"\b\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d")
        return times.sub(lambda time: (datetime.fromisoformat(time[0]) + age).isoformat(time[1]), text)

    rows = re.compile(r"^COPY apipay\.(?!journal_).*?^\\\.$", re.MULTILINE | re.DOTALL)
    return rows.sub(lambda table: moved(table[0]), dump), json.loads(moved(facts))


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
    with restored(hub, dump) as urls:
        events = urls.value(EVENT_DIGESTS)
        apipay("migrate", migration_database_url=urls.owner)
        assert events and urls.value(EVENT_DIGESTS) == events
        put_components_back(hub, urls.owner)
        yield {"database_url": urls.app, "worker_database_url": urls.worker}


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
            listed = api.all(f"{INTENTS}/{recorded['id']}/attempts")
            expected = [(status, recorded["gateway_reference"])] if recorded["gateway_reference"] else []
            assert [(attempt["status"], attempt["gateway_reference"]) for attempt in listed] == expected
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


def test_stored_payments_are_indexed_for_search_and_stored_buyers_become_customers(release, hub):
    # As recorded: an erasure counts on each row's time being that of its id.
    dump, facts = (release / "dump.sql").read_text(), json.loads((release / "facts.json").read_text())
    settings = {name: facts[name] for name in ("master_key", "public_url") if name in facts}
    with upgraded(hub, dump) as urls, hub.node(roles="api,reconciler", **settings | urls) as node:
        api, paid, card = node.merchant(facts["secret_key"]), facts["intents"]["SUCCEEDED"], facts["card"]
        wanted = {"amount_minor": paid["amount_minor"], "last4": paid["card"]["last4"]}
        eventually(lambda: paid["id"] in [found["id"] for found in api.all(INTENTS, **wanted)])

        [customer] = api.all("/v1/customers", customer_ref=card["customer_ref"])
        assert (customer["email"], api.all("/v1/payment-methods")[0]["customer_id"]) == (card["email"], customer["id"])
        assert card["email"] in json.dumps(api.all("/v1/events"))
        assert not api.create(f"/v1/customers/{customer['id']}/erase")["erasure_pending"]
        assert card["email"] not in json.dumps(api.all("/v1/events", type="payment_method.*"))


def test_samples_of_documents_do_not_outlive_the_upgrade_in_the_planners_statistics(hub):
    sampled = """SELECT count(*) FROM pg_stats WHERE schemaname = 'apipay'
                 AND tablename IN ('payment_intents', 'transactions', 'events', 'webhook_attempts')
                 AND attname IN ('details', 'outcome', 'body', 'response_body', 'response_headers')"""
    with restored(hub, FIRST_DUMP.read_text()) as first, first.connect() as database:
        database.execute("ANALYZE")
        assert first.value(sampled) >= 4
        apipay("migrate", migration_database_url=first.owner)
        database.execute("ANALYZE")
        assert first.value(sampled) == 0


def test_work_that_was_under_way_is_read_and_finished(unfinished, hub):
    dump, facts = read_as_of_now(unfinished)
    ids, stripe = facts["intent_ids"], StripeAccount(hub.simulators["stripe"])
    with upgraded(hub, dump) as urls, hub.node(roles="api,admin", **facts["settings"] | urls) as node:
        api, admin, browser = node.merchant(facts["secret_key"]), node.admin_as(facts["admin_token"]), Api(node.api_url)

        def read(case):
            return api.read(f"{INTENTS}/{ids[case]}")

        def here(url):
            return url.replace(facts["settings"]["public_url"], node.api_url)

        for name, listed in unsettled.read_all(api, admin, facts["tenant_id"]).items():
            assert holds(listed, facts["lists"][name]), name
        calls = [admin.read(f"{CALLS}/{call['id']}") for call in admin.all(CALLS)]
        assert "create_payment" in [call["body"]["input"]["call"] for call in calls if call["body"]]
        account = f"/admin/v1/tenants/{facts['tenant_id']}/gateways/{facts['stripe_account_id']}"
        admin.update(account, endpoint_override=stripe.url, settings=stripe.settings)
        node.restart(roles="api,admin,reconciler")

        assert expect(api.post(INTENTS, **unsettled.REPEATED), 201)["id"] == ids["repeated"]
        api.create(f"{INTENTS}/{ids['reopened']}/confirm", gateway_id="sandbox", payment_token="tok_approved")
        api.create(f"{INTENTS}/{ids['saved card']}/confirm")
        chosen = browser.post(here(read("page")["redirect_url"]), data={"result": "approved"})
        assert browser.get(here(chosen.headers["location"])).status_code == 200
        [review] = facts["lists"]["reviews"]
        admin.create(f"/admin/v1/reviews/{review['id']}/resolve", outcome="succeeded")
        expect(post_event(None, read("chargeback"), "chargeback.won", url=here(facts["sandbox_webhook_url"])))
        inscription = f"/v1/payment-methods/inscriptions/{facts['inscription_id']}/confirm"
        assert api.create(inscription, gateway_params={"result": "approved"})["customer_ref"] == "buyer-2"

        def settled():
            shown = {case: (read(case)["status"], read(case)["amount_refundable_minor"]) for case in ids}
            assert shown == dict.fromkeys(ids, ("SUCCEEDED", 1000)) | {
                "killed capture": ("SUCCEEDED", 600),
                "killed refund": ("SUCCEEDED", 600),
                "review": ("SUCCEEDED", 700),
                "surplus": ("CANCELED", 0),
                "repeated": ("CREATED", 0),
            }
            refunds = sorted((r["origin"], r["status"], r["amount_minor"]) for r in api.all("/v1/refunds"))
            assert refunds == [("api", "SUCCEEDED", 400), ("surplus", "SUCCEEDED", 1000)]
            return True

        eventually(settled, "all to settle")
        assert (read("page")["installments"], read("page")["payer"]["name"]) == (3, "Ana Núñez")
        for case in ids.keys() - {"surplus", "repeated"}:
            assert api.create("/v1/refunds", payment_intent_id=ids[case])["status"] == "SUCCEEDED", case
        assert (stripe.held(), stripe.returned()) == ([("captured", 1000)], [("succeeded", 1000)])
