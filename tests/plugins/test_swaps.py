import itertools

from harness import eventually, expect, problem
from harness.load import Load
from plugins.merchants import NEW, NEW_STATE, OLD, AcmeShop, ran_on, release


def refunded_on(shop, intent):
    assert shop.api.create("/v1/refunds", payment_intent_id=intent["id"])["status"] == "SUCCEEDED"
    return shop.calls(payment_intent_id=intent["id"])[-1]["plugin"]["version"]


def test_fifty_swaps_under_steady_payments_fail_none_and_touch_no_neighbour(hub, shop, gateway):
    neighbour = AcmeShop(hub, gateway)
    release(hub, NEW)
    begun = []

    with Load(lambda: shop.pay("tok_remote"), threads=2) as own, Load(neighbour.pay, threads=1) as others:
        for version in itertools.islice(itertools.cycle([NEW, OLD]), 50):
            begun.append(shop.redirect())
            assert expect(shop.change(version=version), 200)["version"] == version
            assert ran_on(shop.pay()) == version
            assert ran_on(shop.come_back(begun[-1])) == begun[-1]["plugin"]["version"] != version
            own.wait_for_more(1)

    assert {ran_on(intent) for intent in own.results} == {OLD, NEW}
    assert gateway.paths().count("/pay") == len(own.results)
    assert {ran_on(intent) for intent in others.results} == {OLD}
    assert neighbour.shown() == neighbour.account
    assert len(hub.admin.all("/admin/v1/audit-events", action="gateway_account.updated", tenant_id=shop.id)) == 50


def test_a_refund_goes_to_the_current_version(shop):
    paid = shop.pay()
    expect(shop.swap(NEW), 200)

    assert refunded_on(shop, paid) == NEW


def test_a_version_that_cannot_read_the_accounts_state_is_refused(shop):
    expect(shop.swap(NEW_STATE), 200)
    expect(shop.swap(OLD), 200)
    before = shop.pay()
    expect(shop.swap(NEW_STATE), 200)
    shop.pay()

    assert "state format 2" in problem(shop.swap(OLD), 409, "incompatible_version")["detail"]
    assert ran_on(shop.pay()) == NEW_STATE
    # The old version goes on looking this payment up, and could not read what the new one would write.
    assert refunded_on(shop, before) == OLD


def test_a_second_node_takes_swaps_and_shares_the_cache(hub, shop, gateway):
    ran_on(shop.pay("tok_remote"))
    begun = shop.redirect()
    with hub.node(roles="api") as node:
        shop.use(node)
        assert ran_on(shop.pay("tok_remote")) == OLD

        expect(shop.swap(NEW), 200)

        eventually(lambda: shop.api.all("/v1/gateways")[0]["plugin"]["version"] == NEW, "the node to hear of it")
        assert ran_on(shop.pay("tok_remote")) == NEW
        assert ran_on(shop.come_back(begun)) == OLD
    # The second is the new version's check of the credentials, which uses no cache.
    assert gateway.paths().count("/login") == 2
