"""An account takes money only with credentials of its own mode."""

import uuid

import pytest

from harness import eventually, expect, problem
from harness.database import uuid_of
from harness.simulator import Simulator
from plugins.merchants import API_KEY, NEW, SESSION, AcmeShop, faults, json_answer, ran_on, several

TEST_MODE = json_answer({"session": SESSION, "livemode": False})
LIVE_MODE = json_answer({"session": SESSION, "livemode": True})


def status(shop):
    return shop.shown()["credential_check"]["status"]


def refusal(shop):
    """Why a payment that needs the gateway did not begin."""
    intent = shop.pay("tok_remote")
    assert intent["status"] == "CREATED", intent
    return intent["last_error"]["message"]


def forget_the_check(shop):
    """As for an account that was saved by a release that made none."""
    statement = """WITH clock AS (UPDATE apipay.registry_clock SET revision = revision + 1 RETURNING revision)
                   UPDATE apipay.gateway_accounts SET credential_check = NULL, revision = (SELECT revision FROM clock)
                   WHERE id = %s"""
    shop.hub.sql(statement, uuid_of(shop.account["id"]))
    assert shop.shown()["credential_check"] is None


@pytest.mark.parametrize(("livemode", "prefix"), [(False, "sk_live_"), (True, "sk_test_")])
def test_a_stripe_key_of_the_other_mode_is_not_saved(hub, tenant, livemode, prefix):
    stripe = Simulator(hub.simulators["stripe"], prefix + uuid.uuid4().hex)
    settings = {"secret_key": stripe.credential}
    body = {"plugin": "stripe", "livemode": livemode, "settings": settings, "endpoint_override": stripe.url}

    problem(tenant.admin.post(f"{tenant.path}/gateways", body), 422, "wrong_mode")

    assert [account["plugin"] for account in tenant.admin.all(f"{tenant.path}/gateways")] == ["sandbox"]
    assert stripe.requests("POST") == []


def test_a_change_to_the_other_mode_is_refused_and_the_old_key_stays(shop, gateway):
    ran_on(shop.pay("tok_remote"))
    gateway.answer = lambda request: LIVE_MODE if "live" in request.headers["Authorization"] else TEST_MODE

    refused = problem(shop.change(settings={"api_key": "live-key"}), 422, "wrong_mode")

    assert "This is a test account, and its credentials are for live mode" in refused["detail"]
    ran_on(shop.pay("tok_remote"))
    assert (status(shop), gateway.requests[-1].headers["Authorization"]) == ("ok", f"Bearer {API_KEY}")


def test_an_account_saved_during_an_outage_pays_only_after_a_check(hub, gateway):
    gateway.answer = 503
    right, wrong = AcmeShop(hub, gateway), AcmeShop(hub, gateway)
    assert status(right) == "unavailable"
    assert "until a check of its credentials passes" in refusal(right)

    gateway.answer = LIVE_MODE
    assert "credentials are for live mode" in refusal(wrong)
    assert (status(wrong), gateway.paths().count("/pay")) == ("wrong_mode", 0)

    gateway.answer = TEST_MODE
    ran_on(right.pay("tok_remote"))
    assert (status(right), right.shown()["problem"]) == ("ok", None)


def test_an_account_that_was_never_checked_is_checked_once_before_it_pays(shop, gateway):
    forget_the_check(shop)

    for intent in several(8, shop.pay):
        ran_on(intent)

    assert (gateway.paths(), status(shop)) == (["/login"], "ok")
    assert shop.shown()["updated_at"] == shop.account["updated_at"]


def test_a_payment_under_way_is_not_committed_in_the_wrong_mode_but_money_goes_back(shop, gateway):
    paid, begun = shop.pay(), shop.redirect()
    forget_the_check(shop)
    gateway.answer = LIVE_MODE

    shop.confirm(begun, gateway_params={"result": "approved"})

    assert (shop.reload(begun)["amount_captured_minor"], status(shop)) == (0, "wrong_mode")
    assert "confirm_payment" not in [call["method"] for call in shop.calls()]
    assert shop.api.create("/v1/refunds", payment_intent_id=paid["id"])["status"] == "SUCCEEDED"


def test_a_check_that_cannot_be_made_does_not_lose_a_live_buyers_payment(hub, gateway):
    shop = AcmeShop(hub, gateway, livemode=True)
    begun = shop.redirect()
    gateway.answer = 503
    assert expect(shop.change(settings={"api_key": "rotated-key"}), 200)["problem"]

    ran_on(shop.come_back(begun))
    assert "until a check of its credentials passes" in refusal(shop)


@pytest.mark.parametrize("checked_when_saved", [True, False])
def test_a_payment_from_before_the_present_settings_does_not_stop_the_account(shop, gateway, checked_when_saved):
    begun = shop.redirect()
    expect(shop.change(settings={"api_key": "mended-key"}), 200)
    if not checked_when_saved:
        forget_the_check(shop)

    shop.confirm(begun, gateway_params={"result": "other_mode"})

    assert shop.calls(payment_intent_id=begun["id"], outcome="rejected")
    assert status(shop) == "ok"
    shop.confirm(shop.redirect(), gateway_params={"result": "other_mode"})
    assert status(shop) == "wrong_mode"


def test_a_key_that_may_not_make_the_check_pays_only_on_a_live_account(hub, gateway):
    gateway.answer = lambda request: 403 if request.path == "/login" else 200
    test, live = AcmeShop(hub, gateway), AcmeShop(hub, gateway, livemode=True)

    assert (status(test), status(live)) == ("rejected", "rejected")
    assert "until a check of its credentials passes" in test.pay()["last_error"]["message"]
    ran_on(live.pay())


def test_the_wrong_mode_in_a_payments_answer_stops_the_account_on_every_node(hub, shop, gateway):
    gateway.answer = lambda request: LIVE_MODE if request.path == "/pay" else TEST_MODE

    assert shop.pay("tok_remote")["status"] != "SUCCEEDED"

    assert (status(shop), "for live mode" in shop.shown()["problem"]) == ("wrong_mode", True)
    with hub.node(roles="api") as node:
        assert "for live mode" in refusal(shop.use(node))
        assert gateway.paths().count("/pay") == 1

        gateway.answer = 503
        assert (shop.verify()["ok"], status(shop)) == (False, "wrong_mode")
        gateway.answer = TEST_MODE
        assert expect(shop.change(settings={"api_key": "test-key"}), 200)["problem"] is None
        eventually(lambda: shop.pay("tok_remote")["status"] == "SUCCEEDED", "the node to hear of it")


def test_a_newer_version_checks_again_and_an_outage_then_stops_nothing(hub, gateway):
    found_out, spared = AcmeShop(hub, gateway), AcmeShop(hub, gateway)
    for shop in (found_out, spared):
        expect(shop.swap(NEW), 200)

    gateway.answer = LIVE_MODE
    assert "for live mode" in refusal(found_out)
    gateway.answer = 503
    assert ran_on(spared.pay()) == NEW


def test_verify_tries_what_was_typed_and_keeps_only_what_is_said_of_the_saved_settings(shop, gateway):
    ran_on(shop.pay("tok_remote"))
    gateway.answer = lambda request: TEST_MODE if request.headers["Authorization"] == f"Bearer {API_KEY}" else 401

    typed = shop.verify(settings={"api_key": "mistyped"})

    assert (typed["ok"], typed["status"], typed["saved"], status(shop)) == (False, "rejected", False, "ok")
    assert shop.verify(settings={"merchant": "1001", "region": "north"})["saved"]
    bad = shop.admin.post(f"{shop.account_path}/verify", {"settings": {"merchant": "ten"}})
    assert faults(problem(bad, 400)) == {"settings.merchant": "must be digits"}

    gateway.answer = 401
    assert shop.verify()["saved"]
    check = shop.shown()["credential_check"]
    assert (check["status"], "401" in check["message"]) == ("rejected", True)
