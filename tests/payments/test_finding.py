"""A filter is obeyed or refused, and a payment is found by what its gateway calls it."""

import datetime

import pytest

from harness import problem

from .sandbox import INTENTS, post_event, refund, transactions

SEARCH = "/admin/v1/payment-intents"


@pytest.fixture(scope="module")
def shop(hub):
    shop = hub.tenant()
    shop.paid = shop.pay()
    return shop


FORMS = {
    "a date": lambda time: f"{time:%Y-%m-%d}",
    "a compact date": lambda time: f"{time:%Y%m%d}",
    "seconds": lambda time: int(time.timestamp()),
    "milliseconds": lambda time: int(time.timestamp() * 1000),
    "RFC 3339": lambda time: time.isoformat(timespec="milliseconds"),
}


@pytest.mark.parametrize("written", FORMS.values(), ids=FORMS)
def test_a_time_is_obeyed_in_each_form(shop, written):
    made, day = datetime.datetime.fromisoformat(shop.paid["created_at"]), datetime.timedelta(days=1)

    def count(bound, time):
        return len(shop.api.all(INTENTS, **{f"created_at[{bound}]": written(time)}))

    assert [count("gte", made), count("gte", made + day), count("lt", made), count("lt", made + day)] == [1, 0, 0, 1]


@pytest.mark.parametrize("text", ["2027", "202702", "20271301", "01022027", "20270201120000", "01-02-27", "-5", ""])
def test_a_time_that_could_be_misread_is_refused(shop, text):
    refusal = problem(shop.api.get(INTENTS, params={"created_at[gte]": text}), 400)
    assert refusal["errors"][0]["field"] == "created_at[gte]"


@pytest.mark.parametrize(
    ("path", "name", "misspelt", "right"),
    [
        (INTENTS, "gateway_id", "sandbx", " Sandbox"),
        (SEARCH, "gateway_id", "sandbx", "sandbox"),
        ("/v1/events", "type", "payment_intent.succeded", "Payment_Intent.Succeeded"),
        ("/v1/events", "type", "payment.*", "payment_intent.*"),
        ("/admin/v1/events", "type", "payment_intent", "payment_intent.created"),
        ("/admin/v1/audit-events", "action", "tenant.create", "tenant.created"),
        ("/admin/v1/gateway-calls", "plugin", "sandbx", "sandbox"),
        ("/admin/v1/gateway-accounts", "plugin", "Sand box", "sandbox"),
    ],
)
def test_a_misspelt_filter_is_refused(shop, path, name, misspelt, right):
    client, own = (shop.admin, {"tenant_id": shop.id}) if path.startswith("/admin") else (shop.api, {})
    assert problem(client.get(path, params=own | {name: misspelt}), 400)["errors"][0]["field"] == name
    assert client.all(path, **own | {name: right})


@pytest.mark.parametrize("path", ["/admin/v1/gateway-calls", "/admin/v1/gateway-accounts"])
def test_a_version_that_was_never_published_is_refused(shop, path):
    refusal = problem(shop.admin.get(path, params={"plugin": "sandbox", "version": "0.1"}), 400)
    assert refusal["errors"][0]["field"] == "version"
    assert shop.admin.all(path, tenant_id=shop.id, version=shop.sandbox["version"])


def test_a_right_filter_that_matches_nothing_gives_an_empty_list(shop):
    shop.add_gateway("sandbox", gateway_id="unused", enabled=False)
    assert shop.api.all(INTENTS, gateway_id="unused") == []
    assert shop.admin.all(SEARCH, gateway_id="unused", tenant_id=shop.id) == []
    assert shop.events(type="chargeback.*") == []
    assert shop.admin.all("/admin/v1/audit-events", action="review.resolved", tenant_id=shop.id) == []


def test_a_payment_is_found_by_the_ids_of_its_charge_refund_and_dispute(hub, tenant):
    tenant.pay()
    paid = tenant.pay()
    refund(tenant, paid, amount_minor=100)
    post_event(tenant, paid, "chargeback.opened", amount_minor=200, reference=f"cb_{paid['id']}")
    ledger = transactions(tenant, paid)
    assert [each["type"] for each in ledger] == ["PAYMENT", "REFUND", "CHARGEBACK"]

    stranger = hub.tenant()
    for reference in [paid["gateway_reference"], *(each["gateway_reference"] for each in ledger)]:
        assert [found["id"] for found in tenant.api.all(INTENTS, gateway_reference=f"{reference} ")] == [paid["id"]]
        for search in ({"q": reference}, {"q": reference, "tenant_id": tenant.id}, {"gateway_reference": reference}):
            assert [found["id"] for found in hub.admin.all(SEARCH, **search)] == [paid["id"]]
        assert stranger.api.all(INTENTS, gateway_reference=reference) == []
