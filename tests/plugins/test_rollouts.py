import pytest

from harness import eventually, expect, problem
from harness.database import uuid_of
from harness.plugins import new_plugin_id
from plugins.merchants import (
    API_KEY,
    DECLINES,
    KEY_IN_BODY,
    LOSES_ANSWERS,
    NEW,
    OLD,
    TRAPS,
    TRAPS_IN_CAPABILITIES,
    AcmeShop,
    faults,
    ran_on,
    release,
    several,
)

ROLLOUTS = "/admin/v1/plugins/acme/rollouts"


def start(shop, version, *others, **fields):
    tenant_ids = [each.id for each in (shop, *others)]
    return shop.admin.create(ROLLOUTS, to=release(shop.hub, version), tenant_ids=tenant_ids, **fields)


def status(hub, rollout):
    return hub.admin.read(f"/admin/v1/plugins/{rollout['plugin']}/rollouts/{rollout['id']}")["status"]


def try_to_pay(shop):
    """The response, which is a 502 when the plugin cannot say what it takes."""
    return shop.confirm(shop.intent(), gateway_id="acme", payment_token="tok_approved")


def rolled_back(shop, rollout):
    """The reason in the audit trail, once this node pays on the old version again."""
    eventually(lambda: shop.shown()["rollout"] is None, "the rollback")
    [event] = shop.admin.all("/admin/v1/audit-events", action="rollout.rolled_back", target=rollout["id"])
    ended = shop.admin.read(f"{ROLLOUTS}/{rollout['id']}")
    assert (ended["status"], ended["reason"]) == ("ROLLED_BACK", event["details"]["reason"])
    assert event["actor"] == "system:rollouts"
    return ended["reason"]


def test_a_rollout_reaches_only_its_tenants_and_an_abort_undoes_it(hub, shop, gateway):
    neighbour = AcmeShop(hub, gateway)

    rollout = start(shop, NEW)

    assert (rollout["status"], rollout["accounts"]) == ("ACTIVE", 1)
    assert (ran_on(shop.pay()), ran_on(neighbour.pay())) == (NEW, OLD)
    assert (shop.shown()["version"], shop.shown()["rollout"]) == (OLD, {"id": rollout["id"], "to": NEW, "percent": 100})
    assert hub.admin.all("/admin/v1/gateway-accounts", version=NEW, tenant_id=shop.id) == [shop.shown()]
    begun = shop.redirect()

    assert hub.admin.create(f"{ROLLOUTS}/{rollout['id']}/abort")["status"] == "ABORTED"

    assert (ran_on(shop.pay()), ran_on(shop.come_back(begun))) == (OLD, NEW)
    expect(hub.admin.post(f"{ROLLOUTS}/{rollout['id']}/abort"), 200)
    problem(hub.admin.post(f"{ROLLOUTS}/{rollout['id']}/complete"), 409, "invalid_state")


def test_a_percent_takes_its_share_and_can_be_raised(hub, shop):
    first = start(shop, NEW, percent=20)

    versions = [ran_on(intent) for intent in several(150, shop.pay)]

    # 30 are expected. Chance leaves these bounds less than once in a hundred million runs.
    assert 5 <= versions.count(NEW) <= 62
    start(shop, NEW)
    assert status(hub, first) == "SUPERSEDED"
    assert {ran_on(intent) for intent in several(10, shop.pay)} == {NEW}


def test_an_account_shows_the_share_that_stacked_rollouts_give_each_version(shop):
    def shares():
        return {share["version"]: share["percent"] for share in shop.shown()["shares"]}

    everything = start(shop, NEW, **{"from": OLD})
    start(shop, NEW, percent=5)

    assert (shop.shown()["rollout"]["percent"], shares()) == (100, {NEW: 100})
    shop.admin.create(f"{ROLLOUTS}/{everything['id']}/abort")
    assert (shop.shown()["rollout"]["percent"], shares()) == (5, {NEW: 5, OLD: 95})
    start(shop, DECLINES, percent=30, **{"from": OLD})
    assert (shop.shown()["rollout"]["percent"], shares()) == (25, {NEW: 5, DECLINES: 25, OLD: 70})


def test_completing_a_rollout_moves_every_account_but_one_chosen_since(hub, gateway):
    plugin_id = new_plugin_id()
    moved, pinned = (AcmeShop(hub, gateway, plugin=plugin_id) for _ in range(2))
    rollouts = f"/admin/v1/plugins/{plugin_id}/rollouts"
    rollout = hub.admin.create(rollouts, to=release(hub, NEW, plugin_id), **{"from": OLD})
    assert (rollout["accounts"], ran_on(pinned.pay())) == (2, NEW)
    expect(pinned.swap(OLD), 200)

    hub.admin.create(f"{rollouts}/{rollout['id']}/complete")

    assert [(each["id"], each["status"]) for each in hub.admin.all(rollouts)] == [(rollout["id"], "COMPLETED")]
    assert (moved.shown()["version"], ran_on(moved.pay())) == (NEW, NEW)
    assert (pinned.shown()["version"], ran_on(pinned.pay())) == (OLD, OLD)


def test_a_rollout_completes_itself_after_a_good_day(hub, shop):
    rollout = start(shop, NEW, min_sample=3)
    several(3, shop.pay)

    statement = "UPDATE apipay.rollouts SET created_at = created_at - interval '1 day' WHERE id = %s"
    hub.sql(statement, uuid_of(rollout["id"]))
    hub.sql("UPDATE apipay.registry_clock SET revision = revision + 1, catalog_revision = revision + 1")

    eventually(lambda: status(hub, rollout) == "COMPLETED")
    assert shop.shown()["version"] == NEW


def test_accounts_that_the_version_does_not_suit_are_left_out(hub, shop, gateway):
    body = {"to": release(hub, KEY_IN_BODY), "tenant_ids": [shop.id]}
    assert "entered again" in problem(hub.admin.post(ROLLOUTS, body), 409, "incompatible_version")["detail"]
    consenting = AcmeShop(hub, gateway)
    expect(consenting.swap(KEY_IN_BODY, settings={"api_key": API_KEY}), 200)
    expect(consenting.swap(OLD), 200)

    rollout = start(shop, KEY_IN_BODY, consenting)

    assert [skipped["account_id"] for skipped in rollout["skipped"]] == [shop.account["id"]]
    assert (ran_on(shop.pay()), ran_on(consenting.pay())) == (OLD, KEY_IN_BODY)


def test_each_bad_field_of_a_rollout_is_named(hub, shop):
    good = {"to": OLD, "tenant_ids": [shop.id]}
    for field, value in [
        ("to", "9.9.9"),
        ("from", OLD),
        ("percent", 0),
        ("percent", 101),
        ("percent", 100_000),
        ("min_sample", 0),
        ("tenant_ids", []),
        ("tenant_ids", [shop.account["id"].replace("gwc_", "ten_")]),
    ]:
        assert field in faults(problem(hub.admin.post(ROLLOUTS, good | {field: value}), 400))
    problem(hub.admin.post("/admin/v1/plugins/nobody/rollouts", good), 404)


@pytest.mark.parametrize(
    ("version", "finding"),
    [
        (TRAPS, "had a trap"),
        (TRAPS_IN_CAPABILITIES, "had a trap"),
        (LOSES_ANSWERS, "an unknown outcome"),
        (DECLINES, "were not approved"),
    ],
)
def test_a_bad_rollout_rolls_itself_back_and_says_why(hub, shop, version, finding):
    several(10, shop.pay)
    rollout = start(shop, version)

    several(10, lambda: try_to_pay(shop))

    reason = rolled_back(shop, rollout)
    assert reason.startswith(f"On acme@{version}, 10 of 10 payments") and reason.endswith("against 0 of 10 before.")
    assert finding in reason
    assert ran_on(shop.pay()) == OLD


def test_no_rollout_is_judged_on_too_few_payments_or_for_what_the_old_version_did_too(hub, gateway):
    early, no_worse, doomed = (AcmeShop(hub, gateway) for _ in range(3))
    gateway.answer = 402
    several(10, lambda: no_worse.pay("tok_remote"))
    spared = [start(early, TRAPS), start(no_worse, NEW)]
    several(9, early.pay)
    refused = several(10, lambda: no_worse.pay("tok_remote"))
    assert {intent["last_error"]["code"] for intent in refused} == {"gateway_rejected"}

    # Rollouts are judged in turn, so after two later verdicts the others have been judged on all their calls.
    for _ in range(2):
        rollout = start(doomed, TRAPS)
        several(10, doomed.pay)
        assert "an assumed 2%" in rolled_back(doomed, rollout)

    assert [status(hub, rollout) for rollout in spared] == ["ACTIVE", "ACTIVE"]
    early.pay()
    assert "10 of 10" in rolled_back(early, spared[0])
