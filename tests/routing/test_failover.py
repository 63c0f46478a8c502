"""Rules send each payment on from a gateway that cannot take it. The simulators say who was asked, and who charged."""

import itertools
import json
import math
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Tenant, eventually, expect, problem, start_simulator
from harness.attempts import attempts, endings, tries
from harness.database import uuid_of
from harness.shop import RETURN_URL, brought_back
from harness.simulator import press
from mercadopago_gateway.shop import EMAIL, MercadoPagoAccount
from payments.sandbox import act, refund
from stripe_gateway.shop import INTENTS, StripeAccount
from webpay_gateway.shop import CODES, WebpayAccount

VISA = "pm_card_visa"
BOTH = {"a": VISA, "b": VISA}
AMOUNTS = range(10_000, 11_000)
SPLIT_PAYMENTS = int(os.environ.get("SPLIT_PAYMENTS", "600"))
TOO_MANY = {"error": {"type": "invalid_request_error", "code": "rate_limit", "message": "Too many requests."}}


class Shop(Tenant):
    """Two Stripe accounts, `a` and `b`, which a rule tries in that order."""

    def __init__(self, hub, url_of_a=None):
        super().__init__(hub, sandbox=False)
        self.accounts = {}
        self.a, self.b = self.add_stripe("a", url_of_a), self.add_stripe("b")
        self.route("a", "b")

    def add_stripe(self, gateway_id, url=None, livemode=False):
        stripe = StripeAccount(url or self.hub.simulators["stripe"], "sk_live_" if livemode else "sk_test_")
        with stripe.setting_up():
            place = {"gateway_id": gateway_id, "endpoint_override": stripe.url, "livemode": livemode}
            self.accounts[gateway_id] = self.add_gateway("stripe", stripe.settings, **place)
        return stripe

    def route(self, *in_order, **weights):
        gateways = [{"gateway_id": name} for name in in_order]
        gateways += [{"gateway_id": name, "weight": weight} for name, weight in weights.items()]
        rule = {"name": "all", "strategy": "split" if weights else "priority", "gateways": gateways}
        expect(self.admin.put(f"{self.path}/routing", json={"rules": [rule]}))

    def order(self, **fields):
        return self.intent(**{"currency": "CLP", "email": EMAIL, "return_url": RETURN_URL} | fields)

    def pay_by_rule(self, tokens=BOTH, **fields):
        return self.order(confirm=True, payment_tokens=tokens, **fields)

    def pay_each(self, amounts):
        with ThreadPoolExecutor(8) as buyers:
            return list(buyers.map(lambda amount: self.pay_by_rule(amount_minor=amount), amounts))

    def health(self, **mode):
        return {each["gateway_id"]: each for each in self.admin.read(f"{self.path}/gateway-health", **mode)["data"]}

    def save_card(self, gateway_id, card=VISA, customer="customer-7"):
        path, buyer = "/v1/payment-methods/inscriptions", {"customer_ref": customer, "email": EMAIL}
        inscription = self.api.create(path, gateway_id=gateway_id, return_url=RETURN_URL, **buyer)
        returned = brought_back(press(inscription["redirect"]["url"], "approve", card=card))
        return self.api.create(f"{path}/{inscription['id']}/confirm", gateway_params=returned)

    def charge(self, card, **fields):
        return act(self, self.order(payment_method_id=card["id"], **fields), "confirm")

    def wait_until_settled(self):
        eventually(lambda: not self.api.read("/v1/payment-intents", status="PROCESSING")["data"], "all to settle")


@pytest.fixture(scope="module")
def hub(start_module_hub):
    """Of its own, since thousands of payments would slow the tests that share one."""
    return start_module_hub(log_level="warn")


@pytest.fixture
def shop(hub, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shop = Shop(hub)
    yield shop
    for stripe in (shop.a, shop.b):
        stripe.clear_faults()
    hub.sql("UPDATE apipay.payment_intents SET due_at = NULL WHERE tenant_id = %s", uuid_of(shop.id))


def refuse(stripe):
    stripe.fault("respond", "POST", times=None, status=429, body=json.dumps(TOO_MANY))


def charged(*simulators):
    return sorted(charge["amount_minor"] for each in simulators for charge in each.charges("captured"))


def asked(stripe):
    """The amounts of the payments that it was sent, whatever it did with them."""
    return {int(request.form["amount"]) for request in stripe.requests("POST", INTENTS)}


def outcomes(intents):
    return Counter((intent["status"], intent["gateway_id"]) for intent in intents)


def test_all_of_a_thousand_payments_succeed_while_one_gateway_refuses(shop):
    refuse(shop.a)

    assert outcomes(shop.pay_each(AMOUNTS)) == {("SUCCEEDED", "b"): 1000}

    assert asked(shop.a) and (charged(shop.a), charged(shop.b)) == ([], list(AMOUNTS))


def test_all_of_a_thousand_payments_succeed_while_one_gateways_port_is_closed(hub, tmp_path):
    with start_simulator("stripe", tmp_path) as simulator:
        shop = Shop(hub, simulator.url)

    paid = shop.pay_each(AMOUNTS)

    assert (outcomes(paid), charged(shop.b)) == ({("SUCCEEDED", "b"): 1000}, list(AMOUNTS))
    assert attempts(shop, paid[0])[0]["failure"]["code"] == "gateway_unavailable"


def test_all_of_a_thousand_payments_succeed_past_an_open_breaker_though_its_probes_wait_for_the_gateway(shop):
    shop.a.fault("bad_gateway", "POST", times=None)
    opening = range(5000, 5010)
    for amount in opening:
        assert shop.pay(VISA, gateway_id="a", currency="CLP", amount_minor=amount)["status"] == "PROCESSING"

    answers = shop.pay_each(AMOUNTS)

    probes = asked(shop.a) - set(opening)
    assert outcomes(answers) == Counter({("SUCCEEDED", "b"): 1000 - len(probes), ("PROCESSING", "a"): len(probes)})
    failed_over = next(intent for intent in answers if intent["attempt_count"] == 2)
    assert "10 calls in a row" in attempts(shop, failed_over)[0]["failure"]["message"]
    shop.a.clear_faults()
    shop.wait_until_settled()
    assert len(shop.api.all("/v1/payment-intents", status="SUCCEEDED")) == 1010
    assert charged(shop.a, shop.b) == [*opening, *AMOUNTS]


@pytest.mark.parametrize(("share", "amounts"), [(0.1, AMOUNTS), (1, AMOUNTS[:100])], ids=["some", "all"])
def test_a_payment_whose_answer_is_lost_goes_to_no_other_gateway_and_is_charged_once(shop, share, amounts):
    shop.a.fault("lose_answer", "POST", times=None, probability=share, seed=1)

    answers = outcomes(shop.pay_each(amounts))

    assert answers["PROCESSING", "a"] >= 5
    shop.a.clear_faults()
    shop.wait_until_settled()
    assert asked(shop.a) & asked(shop.b) == set()
    assert charged(shop.a, shop.b) == list(amounts)
    assert len(shop.api.all("/v1/payment-intents", status="SUCCEEDED")) == len(amounts)


def test_each_gateway_gets_its_own_token_and_each_attempt_says_why_it_was_made(shop):
    refuse(shop.a)

    paid = shop.pay_by_rule({"a": VISA, "b": "pm_card_mastercard"})

    sent = [{request.form["payment_method"] for request in at.requests("POST", INTENTS)} for at in (shop.a, shop.b)]
    assert sent == [{VISA}, {"pm_card_mastercard"}]
    assert (tries(shop, paid), endings(shop)) == ([("a", "FAILED"), ("b", "SUCCEEDED")], ["succeeded"])
    for routing in (attempt["routing"] for attempt in attempts(shop, paid)):
        assert (routing["rule"], routing["strategy"]) == ("all", "priority") and routing["reason"]


@pytest.fixture
def seller(shop):
    """A Mercado Pago account that comes before `b`."""
    seller = MercadoPagoAccount(shop.hub.simulators["mercadopago"])
    shop.add_gateway("mercadopago", seller.settings)
    shop.route("mercadopago", "b")
    return seller


@pytest.mark.parametrize(
    ("holder", "advice"), [("CTNA", "elsewhere"), ("BLAC", "never"), ("FUND", "later"), ("SECU", "buyer_action")]
)
def test_a_decline_goes_on_only_where_its_advice_is_elsewhere(shop, seller, holder, advice):
    intent = shop.pay_by_rule({"mercadopago": seller.token(holder), "b": VISA})

    assert attempts(shop, intent)[0]["failure"]["advice"] == advice
    assert (intent["status"] == "SUCCEEDED") == bool(shop.b.requests()) == (advice == "elsewhere")


def test_a_decline_does_not_go_on_past_max_attempts(shop, seller):
    intent = shop.pay_by_rule({"mercadopago": seller.token("CTNA"), "b": VISA}, max_attempts=1)

    assert (intent["status"], shop.b.requests()) == ("FAILED", [])


def test_a_single_token_goes_on_from_a_refusal_and_not_from_a_decline(shop, seller):
    declined = shop.order(confirm=True, payment_token=seller.token("CTNA"), max_attempts=3)
    assert (tries(shop, declined), shop.b.requests()) == ([("mercadopago", "FAILED")], [])

    shop.route("a", "b")
    refuse(shop.a)

    assert outcomes([shop.order(confirm=True, payment_token=VISA)]) == {("SUCCEEDED", "b"): 1}


def test_a_gateway_that_the_merchant_names_never_fails_over(shop):
    refuse(shop.a)

    problem(act(shop, shop.order(), "confirm", gateway_id="a", payment_tokens=BOTH), 502, "gateway_unavailable")
    fixed = shop.pay_by_rule(gateway_id="a")

    assert (fixed["status"], tries(shop, fixed), shop.b.requests()) == ("CREATED", [("a", "FAILED")], [])


def test_a_buyer_names_only_a_gateway_of_the_rule(shop):
    shop.route("b")
    intent = shop.order()
    buyer, path = shop.browser(intent), f"/v1/payment-intents/{intent['id']}"

    problem(buyer.post(f"{path}/confirm", json={"gateway_id": "a"}), 400, "invalid_request")

    assert expect(buyer.post(f"{path}/confirm", json={"gateway_id": "b"}), 200)["status"] == "REQUIRES_ACTION"
    assert shop.a.requests() == []


@pytest.mark.parametrize("fault", ["refuses", "loses its answer"])
def test_a_hosted_page_opens_at_the_next_gateway_only_if_the_first_surely_made_none(shop, fault):
    refuse(shop.a) if fault == "refuses" else shop.a.fault("lose_answer", "POST")
    taker, other = (shop.b, shop.a) if fault == "refuses" else (shop.a, shop.b)

    page = shop.wait_for(shop.order(confirm=True), "REQUIRES_ACTION")

    returned = brought_back(press(page["redirect_url"], "approve"))
    assert expect(act(shop, page, "confirm", gateway_params=returned), 200)["status"] == "SUCCEEDED"
    assert (charged(taker), other.sdk.checkout.sessions.list().data) == ([1000], [])


def test_a_card_saved_at_two_gateways_is_charged_and_refunded_at_the_one_that_is_up(shop):
    card, _ = shop.save_card("a"), shop.save_card("b")
    refuse(shop.a)

    paid = expect(shop.charge(card), 200)

    assert tries(shop, paid) == [("a", "FAILED"), ("b", "SUCCEEDED")]
    assert expect(refund(shop, paid), 201)["status"] == "SUCCEEDED"
    assert (charged(shop.a), charged(shop.b), shop.b.returned()) == ([], [1000], [("succeeded", 1000)])


def test_the_saved_card_that_was_asked_for_goes_before_the_rules_first_gateway(shop):
    _, card = shop.save_card("a"), shop.save_card("b")

    paid = expect(shop.charge(card), 200)

    assert (tries(shop, paid), asked(shop.a)) == ([("b", "SUCCEEDED")], set())
    problem(act(shop, shop.order(payment_method_id=card["id"]), "confirm", gateway_id="a"), 400, "invalid_request")


def test_no_other_card_stands_in_for_a_saved_one(shop):
    card, revoked = shop.save_card("a"), shop.save_card("b")
    expect(shop.api.delete(f"/v1/payment-methods/{revoked['id']}"))
    shop.save_card("b", "pm_card_mastercard")
    shop.save_card("b", customer="someone-else")
    refuse(shop.a)

    problem(shop.charge(card), 502, "gateway_unavailable")

    assert asked(shop.b) == set()


def test_a_saved_card_is_declined_seven_times_in_a_day_and_then_not_sent(shop):
    card = shop.save_card("a", "pm_card_chargeCustomerFail")
    assert [expect(shop.charge(card), 200)["status"] for _ in range(7)] == ["FAILED"] * 7

    problem(shop.charge(card), 409, "card_not_retryable")

    assert len(shop.a.requests("POST", INTENTS)) == 7


def test_a_saved_card_that_is_never_to_be_retried_is_sent_to_no_gateway_again(shop):
    cards = [shop.save_card(gateway_id, "pm_card_chargeCustomerFail") for gateway_id in "ab"]
    stolen = {"/latest_charge/outcome/reason": "stolen_card", "/last_payment_error/decline_code": "stolen_card"}
    shop.a.fault("rewrite", "GET", f"{INTENTS}/*", times=None, fields=stolen)
    assert expect(shop.charge(cards[0]), 200)["failure"]["advice"] == "never"

    for card in cards:
        problem(shop.charge(card), 409, "card_not_retryable")

    expect(shop.api.delete(f"/v1/payment-methods/{cards[0]['id']}"))
    problem(shop.charge(cards[1]), 409, "card_not_retryable")

    assert (len(shop.a.requests("POST", INTENTS)), asked(shop.b)) == (1, set())


def test_tokens_of_a_card_that_is_never_to_be_retried_are_not_sent_again(shop):
    stolen = dict.fromkeys("ab", "pm_card_visa_chargeDeclinedStolenCard")
    declined = shop.pay_by_rule(stolen)

    problem(act(shop, declined, "confirm", payment_tokens=stolen), 409, "card_not_retryable")

    assert (len(shop.a.requests("POST", INTENTS)), asked(shop.b)) == (1, set())


GATE = 15
# Holds the commit that records a second attempt, which comes after the first's refusal and before the second's call.
BETWEEN = f"""
    CREATE FUNCTION public.between_gateways() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0 AS $$
    BEGIN
        PERFORM pg_advisory_xact_lock_shared({GATE});
        RETURN NULL;
    END $$;
    CREATE CONSTRAINT TRIGGER between_gateways AFTER INSERT ON apipay.payment_attempts DEFERRABLE INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.number = 2) EXECUTE FUNCTION public.between_gateways()
"""
CAUGHT = f"SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objid = {GATE} AND NOT granted"


@pytest.mark.parametrize("commits", [True, False], ids=["after the commit", "before it"])
def test_a_node_killed_between_two_gateways_charges_once_at_most_and_repeats_its_answer(start_hub, commits):
    hub = start_hub(roles="admin")
    shop, node = Shop(hub), hub.node(gateway_timeout="4s")
    shop.api = node.merchant(shop.secret_key)
    intent = shop.order()
    refuse(shop.a)

    def confirm():
        return act(shop, intent, "confirm", key="one order", payment_tokens=BOTH)

    with hub.connect() as database, ThreadPoolExecutor(1) as pool:
        database.execute(f"{BETWEEN}; SELECT pg_advisory_lock({GATE})")
        pool.submit(confirm)
        eventually(lambda: database.execute(CAUGHT).fetchone(), "the second attempt")
        node.kill()
        if not commits:
            database.execute(f"SELECT pg_terminate_backend(pid, 60000) FROM ({CAUGHT}) caught")
    assert (asked(shop.a), asked(shop.b)) == ({1000}, set())
    shop.a.clear_faults()
    node.start()

    answer = eventually(lambda: (repeat := confirm()).is_success and repeat.json(), "the key to be free")

    shop.wait_for(intent, "SUCCEEDED")
    assert expect(confirm(), 200) == answer
    assert (charged(shop.a, shop.b), endings(shop)) == ([1000], ["succeeded"])


@pytest.mark.parametrize("change", ["disabled", "taken out of the rule"])
def test_a_payment_under_way_settles_and_is_refunded_where_it_was_made(shop, change):
    page, held = shop.order(confirm=True), shop.pay_by_rule(capture_method="manual", amount_minor=2000)
    if change == "disabled":
        shop.admin.update(f"{shop.path}/gateways/{shop.accounts['a']['id']}", enabled=False)
    else:
        shop.route("b")

    expect(act(shop, page, "confirm", gateway_params=brought_back(press(page["redirect_url"], "approve"))), 200)
    expect(act(shop, held, "capture"), 200)

    assert [expect(refund(shop, intent), 201)["status"] for intent in (page, held)] == ["SUCCEEDED"] * 2
    assert (shop.a.returned(), shop.b.requests()) == ([("succeeded", 1000), ("succeeded", 2000)], [])
    assert shop.pay_by_rule()["gateway_id"] == "b"


def test_gateways_that_are_all_degraded_are_still_tried(shop):
    for stripe in (shop.a, shop.b):
        refuse(stripe)

    def all_degraded():
        assert shop.pay_by_rule()["status"] == "CREATED"
        return {health["state"] for health in shop.health().values()} == {"degraded"}

    eventually(all_degraded)
    shop.b.clear_faults()

    assert (outcomes([shop.pay_by_rule()]), charged(shop.b)) == ({("SUCCEEDED", "b"): 1}, [1000])


def test_a_hold_skips_a_gateway_that_cannot_hold(shop):
    transbank = WebpayAccount(shop.hub.simulators["webpay"])
    with transbank.setting_up():
        shop.add_gateway("webpay", {"product": "plus", "api_key": transbank.credential} | CODES["plus"])
    shop.route("a", "webpay", "b")
    refuse(shop.a)

    page = shop.order(confirm=True, capture_method="manual")

    press(page["redirect_url"], "approve")
    assert tries(shop, page)[0] == ("a", "FAILED")
    assert (shop.b.held(), transbank.requests()) == ([("authorized", 1000)], [])


def test_instalments_skip_a_gateway_that_has_none_even_if_it_is_the_only_one_up(shop, seller):
    shop.add_gateway("sandbox", {"outage": "unavailable"}, gateway_id="down")
    tokens = {"down": "tok_approved", "b": VISA, "mercadopago": seller.token()}
    shop.route("down", "b")
    intent = shop.order(installments=12)

    problem(act(shop, intent, "confirm", payment_tokens=tokens), 502, "gateway_unavailable")
    shop.route("down", "b", "mercadopago")
    paid = expect(act(shop, intent, "confirm", payment_tokens=tokens), 200)

    assert (paid["status"], shop.b.requests()) == ("SUCCEEDED", [])
    assert [request.json["installments"] for request in seller.requests("POST", "/v1/payments")] == [12]


def test_a_split_keeps_its_shares_across_three_nodes(start_hub):
    """SPLIT_PAYMENTS=10000 holds it to two points. Fewer are allowed four standard deviations."""
    hub = start_hub(roles="admin", log_level="warn")
    shop = Shop(hub)
    for gateway_id in ("most", "rest"):
        shop.add_gateway("sandbox", gateway_id=gateway_id)
    shop.route(most=70, rest=30)
    nodes = [hub.node(roles="api").merchant(shop.secret_key) for _ in range(3)]
    order = {"amount_minor": 1000, "currency": "CLP", "confirm": True, "payment_token": "tok_approved"}

    with ThreadPoolExecutor(9) as buyers:
        turns = itertools.islice(itertools.cycle(nodes), SPLIT_PAYMENTS)
        paid = outcomes(buyers.map(lambda api: api.create("/v1/payment-intents", **order), turns))

    assert paid.keys() == {("SUCCEEDED", "most"), ("SUCCEEDED", "rest")}
    allowed = max(0.02, 4 * math.sqrt(0.7 * 0.3 / SPLIT_PAYMENTS))
    assert paid["SUCCEEDED", "most"] / SPLIT_PAYMENTS == pytest.approx(0.7, abs=allowed)


def test_test_traffic_never_moves_live_health(shop):
    shop.add_stripe("a", livemode=True)
    live = shop.health(livemode=True)
    refuse(shop.a)

    eventually(lambda: shop.pay_by_rule() and shop.health(livemode=False)["a"]["state"] == "degraded")

    assert shop.health(livemode=True) == live
    assert (live["a"]["state"], live["a"]["outcomes"]) == ("healthy", 0)
