"""After an erasure the person can be read nowhere, with the master key and the whole database in hand."""

import json
import uuid

import pytest

from harness import Receiver, eventually, expect, problem
from harness.books import balances, entries
from harness.database import uuid_of, waiting_for_locks
from harness.disputes import PDF, add_evidence, dispute_of
from harness.sealed import places_of
from harness.simulator import press
from harness.webhooks import Endpoint
from payments.sandbox import INTENTS, act, at_once, post_event, refund
from stripe_gateway.shop import ADDRESS, Shop, StripeAccount

CUSTOMERS, CARDS = "/v1/customers", "/v1/payment-methods"
# What the hub keeps of a card's digits, whether as a row, as JSON, or as JSON inside JSON.
DIGITS = ["'last4': '4242'", '"last4":"4242"', '\\"last4\\":\\"4242']


@pytest.fixture(scope="module")
def hub(start_module_hub):
    return start_module_hub()


class Person:
    """Each of their details has one word in it that nothing else has."""

    def __init__(self):
        self.word = word = "".join(chr(ord("g") + int(digit, 16)) for digit in uuid.uuid4().hex[:12])
        self.email = f"{word}@example.com"
        self.payer = {"name": f"Ana {word}", "tax_id": "390.533.447-05", "phone": "+5511987650123"}
        self.order = {
            "email": self.email,
            "payer": self.payer,
            "description": f"For {word}",
            "metadata": {"buyer": word},
            "items": [{"name": f"A mug that says {word}", "unit_amount_minor": 100}],
            "shipping": {"name": word, "line1": f"{word} street", "country": "BR"},
            "buyer_ip": "203.0.113.77",
            "return_url": f"https://shop.example/back?buyer={word}",
        }
        self.secrets = [word, "390.533.447-05", "39053344705", "987650123", "203.0.113.77"]


def erase(tenant, thing, status=200):
    collection = CUSTOMERS if thing["object"] == "customer" else INTENTS
    return expect(tenant.api.post(f"{collection}/{thing['id']}/erase"), status)


def come_to_rest(tenant):
    """Until deliveries and gateways' events are done, and the records of calls are written."""
    owed = """SELECT FROM apipay.outbox_events UNION ALL SELECT FROM apipay.webhook_sends
              UNION ALL SELECT FROM apipay.inbound_webhook_events WHERE processed_at IS NULL"""
    eventually(lambda: not tenant.hub.sql(f"SELECT 1 FROM ({owed}) owed"), "the hub to rest")
    tenant.admin.read("/admin/v1/gateway-calls", limit=1)


def hurry(hub):
    hub.sql("UPDATE apipay.jobs SET due_at = now() WHERE kind = 'erasure'")


def terms_of(hub, intent):
    return hub.sql("SELECT terms FROM apipay.payment_terms WHERE intent_id = %s", uuid_of(intent["id"]))[0]["terms"]


def test_a_customer_is_gone_from_every_copy_and_the_books_stay(hub):
    account, ana, other = StripeAccount(hub.simulators["stripe"]), Person(), Person()
    shop = Shop(hub, account, account.settings | {"methods": "boleto"})
    account.webhook_switches(hold=True)
    with Receiver(lambda request: (200, {}, request.body)) as echo:
        endpoint = Endpoint(shop, echo.url)
        bystander = shop.intent(email=other.email, customer_ref="bystander", description=other.word)
        customer = shop.api.create(
            CUSTOMERS, customer_ref=ana.email, email=ana.email, metadata={"a": ana.word}, **ana.payer
        )
        hers = ana.order | {"customer_id": customer["id"]}
        shop.admin.update(f"/admin{CUSTOMERS}/{customer['id']}", name=f"Ana María {ana.word}")

        saving = {"gateway_id": "stripe", "customer_id": customer["id"]}
        card = shop.api.create(CARDS, payment_token="pm_card_visa", **saving)
        assert shop.api.post(CARDS, saving | {"payment_token": "pm_unknown"}).is_error
        inscribing = {
            "gateway_id": "stripe",
            "customer_ref": ana.email,
            "email": ana.email,
            "return_url": hers["return_url"],
            "merchant_return_url": hers["return_url"],
        }
        shop.api.create(f"{CUSTOMERS}/{customer['id']}/portal-sessions", return_url=hers["return_url"])
        finished, unfinished = (shop.api.create(f"{CARDS}/inscriptions", **inscribing) for _ in range(2))
        expect(shop.confirm_inscription(finished, press(finished["redirect"]["url"], "approve", card="pm_card_visa")))

        charge = {"amount_minor": 5000, "currency": "USD", "payment_method_id": card["id"], "confirm": True} | hers
        paid = expect(shop.api.post(INTENTS, charge, key="hers"))
        declined, page = shop.pay("pm_card_visa_chargeDeclined", **hers), shop.checkout(**hers)
        fields = ADDRESS | {"name": ana.payer["name"], "email": ana.email, "tax_id": ana.payer["tax_id"]}
        voucher = shop.checkout(amount_minor=25900, currency="BRL", method="boleto", method_fields=fields, **hers)
        expect(shop.refund(paid, amount_minor=100, reason=ana.word, metadata={"a": ana.word}))
        shop.admin.create(f"/admin{INTENTS}/{paid['id']}/refunds", amount_minor=100, reason=ana.word)
        shop.admin.create(f"/admin{INTENTS}/{paid['id']}/sync")
        account.deliver(account.webhooks())
        shop.admin.create(
            f"{shop.path}/webhooks/{endpoint.id}/deliveries/{endpoint.ended_attempts(8)[-1]['id']}/replay"
        )
        come_to_rest(shop)
        before, books = places_of(hub, ana.secrets + DIGITS), (balances(shop), entries(shop))
        assert set(before) >= {
            *("customers.email", "customers.customer_ref", "payment_methods.card", "inscriptions.secrets"),
            *("payment_intents.details", "payment_attempts.state", "payment_attempts.secrets", "transactions.details"),
            *("refunds.reason", "events.body", "webhook_attempts.response_body", "audit_events.details"),
            *("gateway_calls.body", "inbound_webhook_events.request", "idempotency_keys.body"),
        }
        assert set().union(*before.values()) >= set(ana.secrets)
        others, terms = places_of(hub, [other.word]), terms_of(hub, paid)

        erased = erase(shop, customer)

        assert (erased["email"], erased["erasure_pending"]) == (None, False)
        assert echo.wait("customer.erased")[0].json["data"]["object"] == erased
        come_to_rest(shop)
        assert places_of(hub, ana.secrets + DIGITS) == {}
        assert places_of(hub, [other.word]) == others
        assert shop.reload(bystander)["email"] == other.email
        assert (balances(shop), entries(shop)) == books
        assert set(terms_of(hub, paid)) < set(terms)
        assert (
            shop.api.all(INTENTS, email=ana.email) == shop.api.all(INTENTS, last4="4242") == shop.api.all(CARDS) == []
        )
        assert len(account.requests("POST", "/detach") + account.requests("DELETE")) >= 2
        theirs = shop.api.all(INTENTS, customer_id=customer["id"])
        statuses = {
            paid["id"]: "SUCCEEDED",
            declined["id"]: "FAILED",
            page["id"]: "CANCELED",
            voucher["id"]: "CANCELED",
        }
        assert {each["id"]: each["status"] for each in theirs if each["erased_at"]} == statuses
        assert shop.api.read(f"{CARDS}/inscriptions/{unfinished['id']}")["status"] == "CANCELED"

        # A retry of an old request still charges nothing.
        assert expect(shop.api.post(INTENTS, charge, key="hers"))["id"] == paid["id"]
        problem(shop.api.post(INTENTS, charge), 409)
        problem(shop.api.patch(f"{INTENTS}/{paid['id']}", {"description": ana.word}), 409)
        problem(shop.api.patch(f"{CUSTOMERS}/{customer['id']}", {"name": ana.word}), 409)

        # The gateway still knows her, and says so in each answer and event.
        late = shop.admin.create(f"/admin{INTENTS}/{paid['id']}/refunds", amount_minor=100, reason=ana.word)
        shop.sync(paid)
        account.deliver(account.webhooks())
        come_to_rest(shop)
        assert (late["status"], shop.reload(paid)["amount_refunded_minor"]) == ("SUCCEEDED", 300)
        assert ana.word in json.dumps(account.webhooks())
        assert places_of(hub, ana.secrets + DIGITS) == {}

        assert erase(shop, customer) == erased
        assert shop.count("customer.erased") == 1
        assert shop.api.create(CUSTOMERS, customer_ref=ana.email)["id"] != customer["id"]


def test_a_guest_is_erased_with_the_evidence_and_notes_about_the_payment(hub, tenant):
    ana = Person()
    disputed, kept = tenant.pay("tok_disputed", **ana.order), tenant.pay(customer_ref="kept")
    expect(add_evidence(tenant, dispute_of(tenant, disputed["id"]), customer_name=ana.word, receipt=PDF))
    reviewed = tenant.pay(None, **ana.order)
    expect(post_event(tenant, reviewed, "payment.approved", amount_minor=999))
    [review] = eventually(lambda: tenant.admin.all("/admin/v1/reviews", tenant_id=tenant.id))
    tenant.admin.create(f"/admin/v1/reviews/{review['id']}/resolve", outcome="failed", note=ana.word)
    # The node still has this one in memory.
    unconfirmed = tenant.intent(method="pix", **ana.order)
    come_to_rest(tenant)
    assert {"dispute_answers.texts", "reviews.resolution", "audit_events.details"} <= set(places_of(hub, [ana.word]))

    for intent in (disputed, reviewed, unconfirmed):
        assert erase(tenant, intent) == erase(tenant, intent) == tenant.reload(intent)
    act(tenant, unconfirmed, "confirm", email=ana.email)
    expect(post_event(tenant, disputed, "chargeback.opened", reference="late", amount_minor=1, reason=ana.word))

    come_to_rest(tenant)
    assert places_of(hub, [ana.word]) == {}
    assert not hub.sql("SELECT id FROM apipay.dispute_files WHERE intent_id = %s", uuid_of(disputed["id"]))
    assert tenant.reload(unconfirmed)["status"] == "CANCELED"
    assert "Erase that customer" in problem(act(tenant, kept, "erase"), 409)["detail"]


def test_it_waits_for_a_hold_and_for_a_gateway_that_is_down(hub):
    account, ana = StripeAccount(hub.simulators["stripe"]), Person()
    shop = Shop(hub, account)
    held = shop.pay(capture_method="manual", customer_ref=ana.email, **ana.order)
    card = shop.api.create(CARDS, gateway_id="stripe", customer_ref=ana.email, payment_token="pm_card_visa")
    customer = shop.api.read(f"{CUSTOMERS}/{card['customer_id']}")
    account.fault("bad_gateway", times=None)

    assert erase(shop, customer, 202)["erasure_pending"]

    problem(shop.api.post(INTENTS, {"amount_minor": 1, "currency": "USD", "payment_method_id": card["id"]}), 409)
    assert not shop.api.read(f"{CARDS}/{card['id']}")["revoked"]
    assert (shop.reload(held)["status"], shop.count("customer.erased")) == ("REQUIRES_CAPTURE", 0)
    account.clear_faults()
    assert expect(shop.act(held, "capture"))["status"] == "SUCCEEDED"
    eventually(lambda: shop.count("customer.erased"), "the erasure to finish")
    come_to_rest(shop)
    assert places_of(hub, [ana.word]) == {}
    assert account.held() == [("captured", 1000)]


def test_two_at_once_announce_it_once_and_a_straggler_is_caught_later(hub, tenant):
    ana = Person()
    paid = tenant.pay(customer_ref=ana.word, **ana.order)
    [customer] = tenant.api.all(CUSTOMERS)
    assert all(each.is_success for each in at_once(2, lambda: tenant.api.post(f"{CUSTOMERS}/{customer['id']}/erase")))
    eventually(lambda: tenant.events(type="customer.erased"))
    assert expect(refund(tenant, paid))["status"] == "SUCCEEDED"
    come_to_rest(tenant)

    # As a call's record would arrive, from a node that had looked for erasures just before this one began.
    straggler = """UPDATE apipay.gateway_calls SET body = (SELECT value FROM apipay.key_canary) WHERE subject = %s
                   RETURNING id"""
    assert hub.sql(straggler, uuid_of(paid["id"]))
    hub.sql("UPDATE apipay.erasures SET finished_at = finished_at - interval '2 minutes'")
    hurry(hub)
    eventually(
        lambda: (
            not hub.sql(
                "SELECT subject FROM apipay.jobs WHERE kind = 'erasure' AND subject = %s", uuid_of(customer["id"])
            )
        )
    )
    assert not hub.sql(
        "SELECT id FROM apipay.gateway_calls WHERE subject = %s AND body IS NOT NULL", uuid_of(paid["id"])
    )
    assert (places_of(hub, [ana.word]), len(tenant.events(type="customer.erased"))) == ({}, 1)


def test_one_whose_node_is_killed_half_way_is_finished_by_another(hub, tenant):
    ana, node = Person(), hub.node(roles="api")
    for _ in range(3):
        tenant.pay(customer_ref=ana.email, **ana.order)
    [customer] = tenant.api.all(CUSTOMERS)
    come_to_rest(tenant)

    def ask():
        with pytest.raises(Exception, match=r"disconnected|reset"):
            node.merchant(tenant.secret_key).post(f"{CUSTOMERS}/{customer['id']}/erase")

    def kill():
        eventually(lambda: waiting_for_locks(hub, "%UPDATE apipay.events%"), "the erasure to reach the events")
        node.kill()

    with hub.connect() as database, database.transaction():
        database.execute("SELECT FROM apipay.events WHERE tenant_id = %s FOR UPDATE", [uuid_of(tenant.id)])
        steps = [ask, kill]
        at_once(2, lambda: steps.pop()())
        assert "events.body" in places_of(hub, [ana.word])
    hurry(hub)

    eventually(lambda: tenant.events(type="customer.erased"), "the job to finish it")
    assert places_of(hub, [ana.word]) == {}
