"""A short fault run, and proof that its audit can fail."""

import functools
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from faults.audit import Audit
from faults.books import Books
from faults.evidence import evidence
from faults.merchant import Merchant
from faults.mishaps import Mishaps
from faults.orders import Sale, drawing_an_inquiry
from faults.payments_run import tell
from faults.rig import Rig
from faults.run import Run, settle
from faults.ways import ListedSale
from harness import GATEWAYS, eventually
from harness.database import uuid_of
from harness.history import copy, old_ids
from harness.shop import HOUR


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("faults"), nodes=2, replicated=True) as rig:
        yield rig


def test_nothing_is_lost_or_doubled_under_every_kind_of_fault(rig, tmp_path):
    # Every node compiles each second version, so the others are left to the long run.
    swapped = {"sandbox", "stripe", "mercadopago", "webpay"}
    run = Run(rig, seed=1, payments=320, plain=0.05, swapped=swapped)
    run.go(faults=len(Mishaps.WEIGHTS), buyers=16, overlap=2)
    merchants = run.merchants

    audits = settle(rig, merchants)

    assert run.findings == []
    for merchant, audit in zip(merchants, audits, strict=True):
        tell(tmp_path, rig.keeper, merchant, audit)
    assert [finding for audit in audits for finding in audit.findings] == []
    assert [finding for books in map(Books, merchants, audits) for finding in books.findings()] == []
    assert set(run.struck) == {kind.__name__ for kind in Mishaps.WEIGHTS}, run.misfires
    intents = [intent for audit in audits for [intent] in audit.intents.values()]
    assert len(intents) == sum(len(merchant.orders) for merchant in merchants) > 300
    paid_at = {intent["gateway_id"] for intent in intents if intent["status"] == "SUCCEEDED"}
    assert paid_at == {"sandbox", "stripe", "mercadopago", "webpay", "oneclick", "careless", *merchants[0].listed}
    assert {f"listed_{gateway}" for gateway in GATEWAYS} <= paid_at
    tried = {order.way for merchant in merchants for order in merchant.orders if order.way}
    assert tried == {way.name for way in merchants[0].ways}
    reasons = {review["reason"] for audit in audits for group in audit.reviews.values() for review in group}
    assert "surplus_not_refundable" in reasons
    disputes = [dispute for merchant in merchants for dispute in merchant.api.all("/v1/disputes")]
    assert any(dispute["evidence_status"] == "submitted" for dispute in disputes)
    assert any(intent["status"] == "EXPIRED" for intent in intents)
    assert any(order.other_amount for merchant in merchants for order in merchant.orders)
    routed = [audits[0].intents[order.amount][0] for order in merchants[0].orders if order.routed]
    assert any(intent["attempt_count"] > 1 and intent["status"] == "SUCCEEDED" for intent in routed)
    retried = (attempts.values() for audit in audits for attempts in audit.attempts.values())
    assert any(len({attempt["gateway_id"] for attempt in attempts}) > 1 for attempts in retried)
    assert any(
        refund["origin"] == "surplus" for audit in audits for group in audit.refunds.values() for refund in group
    )


def test_a_charge_whose_answer_comes_during_a_failover_is_recorded_once(rig):
    merchant, hub = Merchant(rig), rig.keeper
    stripe, sale = merchant.simulators["stripe"], Sale(merchant, "stripe")
    stripe.fault("stall", "POST", "/v1/payment_intents*", times=None)
    stripe.webhook_switches(hold=True)
    timeline = "SELECT timeline_id FROM pg_control_checkpoint()"
    [before] = hub.sql(timeline)

    def answer():
        stripe.clear_faults()
        eventually(hub.commits_waiting, "a commit to wait for the standby")

    with ThreadPoolExecutor(1) as pool:
        confirming = pool.submit(sale.act, "confirm", payment_token="pm_card_visa")
        eventually(lambda: stripe.charges("captured"), "the charge")
        assert hub.fail_over(meanwhile=answer)
        confirming.result()

    merchant.tenant.wait_for(sale.intent, "SUCCEEDED")
    assert stripe.held() == [("captured", sale.order.amount)]
    assert hub.sql(timeline)[0]["timeline_id"] == before["timeline_id"] + 1
    assert [audit.findings for audit in settle(rig, [merchant])] == [[]]


def test_the_evidence_for_a_finding_has_all_sides_of_its_order(rig):
    merchant = Merchant(rig)
    sale = Sale(merchant, "stripe").act("confirm", payment_token="pm_card_visa")
    [call, *_] = eventually(
        lambda: rig.keeper.admin.all(
            "/admin/v1/gateway-calls", tenant_id=merchant.tenant.id, payment_intent_id=sale.intent["id"]
        )
    )
    charge_again(rig, sale)
    audit = Audit(merchant, rig.inbox)
    [amount] = {finding.amount for finding in audit.findings if finding.rule == "doubled"}

    told = "\n".join(evidence(rig.keeper, merchant, audit, amount))

    charges = [charge["id"] for charge in merchant.simulators["stripe"].charges()]
    for wanted in [
        f"{sale.intent['id']}/confirm",
        str(uuid_of(sale.intent["latest_attempt_id"])),
        call["id"],
        *charges,
    ]:
        assert wanted in told


def test_the_audit_does_not_take_a_sandbox_hold_for_a_charge(rig):
    merchant = Merchant(rig)
    sale = Sale(merchant, "sandbox", confirm=True, payment_token="tok_approved", capture_method="manual")
    assert sale.reaches("REQUIRES_CAPTURE")

    assert [audit.findings for audit in settle(rig, [merchant])] == [[]]


def tamper(rig, statement, resource):
    """Past the triggers that would refuse it."""
    with rig.keeper.connect() as connection:
        connection.execute("SET session_replication_role = replica")
        assert connection.execute(statement, [uuid_of(resource["id"])]).rowcount


def test_the_audit_finds_a_submission_that_the_hub_forgot(rig):
    merchant = Merchant(rig)
    sale = drawing_an_inquiry(merchant, None)
    assert [audit.findings for audit in settle(rig, [merchant])] == [[]]

    tamper(rig, "UPDATE apipay.dispute_answers SET state = '{}' WHERE intent_id = %s", sale.intent)

    assert [finding.rule for finding in Audit(merchant, rig.inbox).findings] == ["evidence"]


def forget_the_charge(rig, sale):
    tamper(rig, "DELETE FROM apipay.transactions WHERE intent_id = %s AND type = 'PAYMENT'", sale.intent)


def forget_the_refund(rig, sale):
    tamper(rig, "DELETE FROM apipay.transactions WHERE intent_id = %s AND type = 'REFUND'", sale.intent)


def lose_the_payment(rig, sale):
    tamper(rig, "DELETE FROM apipay.payment_intents WHERE id = %s", sale.intent)


def lose_a_commit(rig, sale):
    tamper(rig, "UPDATE apipay.payment_intents SET version = 1 WHERE id = %s", sale.intent)


def change_the_status(rig, sale):
    tamper(rig, "UPDATE apipay.payment_intents SET status = 'FAILED' WHERE id = %s", sale.intent)


def succeed_unpaid(rig, sale):
    unpaid = Sale(sale.merchant, "stripe")
    tamper(rig, "UPDATE apipay.payment_intents SET status = 'SUCCEEDED' WHERE id = %s", unpaid.intent)


def outlive_its_time(_rig, sale):
    Sale(sale.merchant, "stripe").order.must_end = True


def charge_again(_rig, sale):
    charge = {"amount": sale.order.amount, "currency": "clp", "payment_method": "pm_card_visa", "confirm": True}
    sale.merchant.simulators["stripe"].sdk.payment_intents.create(charge | {"return_url": "https://shop.example/"})


def refund_behind_its_back(rig, sale):
    stripe = sale.merchant.simulators["stripe"]
    stripe.sdk.refunds.create({"charge": stripe.charges()[0]["id"], "amount": 1000})
    rig.keeper.admin.create(f"/admin/v1/payment-intents/{sale.intent['id']}/sync")


def fail_what_was_charged(rig, sale):
    sale.order.direct = True
    change_the_status(rig, sale)


def lose_a_delivery(rig, sale):
    rig.inbox.accepted.remove(sale.merchant.tenant.events()[0]["id"])


@pytest.mark.parametrize(
    ("sabotage", "rule"),
    [
        (forget_the_charge, "charges"),
        (forget_the_refund, "refunds"),
        (lose_the_payment, "one intent"),
        (lose_a_commit, "acknowledged"),
        (change_the_status, "final status"),
        (succeed_unpaid, "success without money"),
        (outlive_its_time, "not expired"),
        (charge_again, "doubled"),
        (refund_behind_its_back, "failed yet done"),
        (fail_what_was_charged, "failed yet done"),
        (lose_a_delivery, "undelivered"),
    ],
)
def test_the_audit_finds_an_invariant_that_is_broken_on_purpose(rig, sabotage, rule):
    merchant = Merchant(rig)
    # The gateway's events would have the hub mend the damage.
    merchant.simulators["stripe"].webhook_switches(hold=True)
    sale = Sale(merchant, "stripe", confirm=True, payment_token="pm_card_visa")
    merchant.tenant.wait_for(sale.intent, "SUCCEEDED")
    sale.act("confirm").refund(1000)
    eventually(lambda: not Audit(merchant, rig.inbox).findings, "a clean audit")

    sabotage(rig, sale)

    assert rule in {finding.rule for finding in Audit(merchant, rig.inbox).findings}


def paid_twice(merchant):
    """Declined at Stripe and paid at Mercado Pago. Then Stripe's payment is completed too."""
    sale = Sale(merchant, max_attempts=2)
    sale.try_to_pay("stripe", good=False)
    declined = merchant.tenant.wait_for(sale.intent, "CREATED")
    sale.try_to_pay("mercadopago")
    merchant.tenant.wait_for(sale.intent, "SUCCEEDED")
    sale.order.paid_with.add("pm_card_visa")
    at_stripe = merchant.simulators["stripe"].sdk.payment_intents
    at_stripe.confirm(declined["gateway_reference"], {"payment_method": "pm_card_visa"})
    eventually(
        lambda: any(t["surplus"] for t in merchant.api.all("/v1/transactions", payment_intent_id=sale.intent["id"]))
    )
    return sale


MOVE = """UPDATE apipay.transactions t SET attempt_id = a.id FROM apipay.payment_attempts a
          WHERE t.intent_id = %s AND a.intent_id = t.intent_id AND a.id <> t.attempt_id AND t.type = '{}' AND {}"""


def book_a_charge_at_the_other_gateway(rig, sale):
    tamper(rig, MOVE.format("PAYMENT", "t.surplus"), sale.intent)


def book_a_refund_at_the_other_gateway(rig, sale):
    tamper(rig, MOVE.format("REFUND", "true"), sale.intent)


def refund_both_on_one_attempt(rig, sale):
    sale.refund()
    tamper(rig, MOVE.format("REFUND", "a.number = 1"), sale.intent)


def count_a_charge_twice(rig, sale):
    with rig.keeper.connect() as database:
        kept = {"intent_id": uuid_of(sale.intent["id"]), "type": "PAYMENT", "status": "APPROVED", "surplus": False}
        copy(database, "transactions", kept, 1, id=old_ids()[0], surplus="true")


def count_the_surplus_as_payment(rig, sale):
    tamper(rig, "UPDATE apipay.transactions SET surplus = false WHERE intent_id = %s", sale.intent)


def keep_the_surplus(_rig, sale):
    tenant = sale.merchant.tenant
    tenant.admin.update(tenant.path, surplus_policy="keep")
    sale.merchant.simulators["stripe"].webhook_switches()

    def is_kept():
        return not tenant.api.all("/v1/refunds", payment_intent_id=paid_twice(sale.merchant).intent["id"])

    eventually(is_kept, "the nodes to hear of the policy")


def announce_the_end_twice(rig, sale):
    [event] = sale.merchant.tenant.events(type="payment_intent.succeeded")
    with rig.keeper.connect() as database:
        copy(database, "events", {"id": uuid_of(event["id"])}, 1, id=old_ids()[0])


def leave_an_attempt_open(rig, sale):
    reopen = "UPDATE apipay.payment_attempts SET status = 'REQUIRES_ACTION' WHERE intent_id = %s AND number = 1"
    tamper(rig, reopen, sale.intent)


@pytest.mark.parametrize(
    ("sabotage", "rule"),
    [
        (book_a_charge_at_the_other_gateway, "charges"),
        (book_a_refund_at_the_other_gateway, "refunds"),
        (refund_both_on_one_attempt, "refunded elsewhere"),
        (count_a_charge_twice, "counted twice"),
        (count_the_surplus_as_payment, "one payment"),
        (keep_the_surplus, "money kept"),
        (announce_the_end_twice, "one final event"),
        (leave_an_attempt_open, "left open"),
    ],
)
def test_the_audit_finds_what_is_broken_on_purpose_across_attempts(rig, sabotage, rule):
    merchant = Merchant(rig)
    merchant.simulators["mercadopago"].webhook_switches(hold=True)
    sale = paid_twice(merchant)
    eventually(lambda: not Audit(merchant, rig.inbox).findings, "a clean audit")
    # An event or a look-up would have the hub mend the damage.
    stripe = merchant.simulators["stripe"]
    let_go = len(stripe.webhooks())
    stripe.webhook_switches(hold=True)
    due = "SELECT id FROM apipay.payment_intents WHERE id = %s AND due_at IS NOT NULL"
    queued = "SELECT id FROM apipay.inbound_webhook_events WHERE tenant_id = %s AND due_at IS NOT NULL"
    eventually(lambda: all(sent["attempts"] for sent in stripe.webhooks()[:let_go]), "the last event")
    eventually(lambda: not rig.keeper.sql(queued, uuid_of(merchant.tenant.id)), "the last event's turn")
    eventually(lambda: not rig.keeper.sql(due, uuid_of(sale.intent["id"])), "the last look-up")

    sabotage(rig, sale)

    assert rule in {finding.rule for finding in Audit(merchant, rig.inbox).findings}


@pytest.mark.parametrize(("holder", "rule"), [("BLAC", "failover"), ("CTNA", "failover from unknown")])
def test_the_audit_finds_a_failover_that_was_not_allowed(rig, holder, rule):
    """The merchant's own second confirm stands in for it."""
    merchant = Merchant(rig)
    sale = Sale(merchant, max_attempts=2)
    sale.act("confirm", gateway_id="mercadopago", payment_token=merchant.card_token(holder))
    merchant.tenant.wait_for(sale.intent, "CREATED")
    sale.try_to_pay("stripe")
    eventually(lambda: not Audit(merchant, rig.inbox).findings, "a clean audit")
    lose_answers = "UPDATE apipay.gateway_calls SET outcome = 'unknown' WHERE tenant_id = %s"

    def findings():
        if holder == "CTNA":
            rig.keeper.sql(lose_answers, uuid_of(merchant.tenant.id))
        return {finding.rule for finding in Audit(merchant, rig.inbox).findings}

    sale.order.routed = True

    assert eventually(findings) == {rule}


def opened(rig, plugin, method):
    """An order with its page or code open, at an account of its own."""
    merchant = Merchant(rig)
    merchant.add_listed_accounts([plugin])
    way = next(way for way in merchant.ways if way.method == method)
    return ListedSale(merchant, way).choose(way)


def paid_after_cancel(tab):
    assert tab.merchant.post(tab.order, f"/v1/payment-intents/{tab.intent['id']}/cancel")["status"] == "CANCELED"
    tab.pay(anyway=True)
    return tab


def late_cash(rig):
    return paid_after_cancel(opened(rig, "conekta", "oxxo"))


def late_pix(rig):
    return paid_after_cancel(opened(rig, "pix", "pix"))


def too_much(rig):
    tab = opened(rig, "pix", "pix")
    tab.order.other_amount = tab.order.amount + 1
    tab.pay(amount_minor=tab.order.other_amount)
    return tab


def drop_the_review(audit, sale):
    del audit.reviews[sale.intent["id"]]


def ask_about(reason):
    def open_a_review(audit, sale):
        audit.reviews[sale.intent["id"]].append({"reason": reason, "attempt_id": sale.intent["latest_attempt_id"]})

    return open_a_review


def take_a_pix_for_cash(audit, sale):
    for transaction in audit.transactions[sale.intent["id"]]:
        transaction["refundable"] = False
    ask_about("surplus_not_refundable")(audit, sale)


def leave_the_refund_pending(audit, sale):
    audit.refunds[sale.intent["id"]][0] |= {"status": "PENDING", "pending_reason": "at_gateway"}
    ask_about("unknown_outcome")(audit, sale)


def lose_the_refund_at_the_gateway(audit, sale):
    audit.gateway_refunds[sale.intent["gateway_id"]].clear()


def succeed(audit, sale):
    audit.intents[sale.order.amount][0]["status"] = "SUCCEEDED"


def refund_unasked(audit, sale):
    [charge] = audit.charges[sale.order.other_amount or sale.order.amount]
    audit.gateway_refunds[charge["at"]][charge["id"]].append(charge | {"status": "succeeded"})


def end_it_unreviewed(audit, sale):
    audit.intents[sale.order.amount][0]["status"] = "CANCELED"
    drop_the_review(audit, sale)


@pytest.fixture(scope="module")
def settled(rig):
    """Each case once: its sale, and an audit that finds nothing."""

    @functools.cache
    def settle_case(case):
        sale = case(rig)
        [audit] = settle(rig, [sale.merchant])
        assert audit.findings == []
        return sale, audit

    return settle_case


@pytest.mark.parametrize(
    ("case", "sabotage", "rule"),
    [
        (late_cash, drop_the_review, "surplus review"),
        (late_cash, ask_about("surplus_not_refundable"), "surplus review"),
        (late_cash, refund_unasked, "money kept"),
        (late_pix, ask_about("surplus_not_refundable"), "surplus review"),
        (late_pix, take_a_pix_for_cash, "refundable"),
        (late_pix, ask_about("amount_mismatch"), "review"),
        (late_pix, leave_the_refund_pending, "unsettled"),
        (late_pix, lose_the_refund_at_the_gateway, "money kept"),
        (too_much, succeed, "success without money"),
        (too_much, drop_the_review, "other amount"),
        (too_much, end_it_unreviewed, "other amount"),
        (too_much, refund_unasked, "other amount"),
    ],
)
def test_the_audit_finds_what_is_broken_on_purpose_about_cash_and_other_amounts(settled, case, sabotage, rule):
    """It edits what the audit has read, since the hub still watches these payments and would mend its own records."""
    sale, clean = settled(case)
    audit = deepcopy(clean, {id(clean.admin): clean.admin})

    sabotage(audit, sale)

    assert rule in {found for found, _ in audit.check(sale.order)}


def test_a_page_that_is_left_part_paid_is_given_up_and_its_money_returned(rig):
    tab = opened(rig, "mercadopago", None)
    half = tab.order.other_amount = tab.order.amount // 2
    tab.pay(amount_minor=half)

    [audit] = settle(rig, [tab.merchant])

    assert (audit.findings, audit.intents[tab.order.amount][0]["status"]) == ([], "CANCELED")
    assert tab.merchant.listed[tab.intent["gateway_id"]].returned() == [("succeeded", half)]


def test_the_books_allow_for_a_settled_refund_whose_outcome_is_unknown_and_notice_when_it_is_learnt(rig):
    tab = opened(rig, "flow", None)
    merchant, account = tab.merchant, tab.merchant.listed[tab.intent["gateway_id"]]
    tab.pay()
    merchant.tenant.wait_for(tab.intent, "SUCCEEDED")
    account.webhook_switches(hold=True)
    account.fault("lose_answer", "POST", "/api/refund/create")
    refund = tab.refund(1000)
    account.advance(HOUR)
    [audit] = settle(rig, [merchant])

    books = Books(merchant, audit)
    assert (audit.findings, books.findings(), books.is_after_audit) == ([], [], False)
    assert books.matched_unknown == {(account.gateway_id, "CLP"): -1000}

    account.deliver([webhook for webhook in account.webhooks() if not webhook["attempts"]])
    eventually(lambda: merchant.api.read(f"/v1/refunds/{refund['id']}")["status"] == "SUCCEEDED")
    assert Books(merchant, audit).is_after_audit
    assert Books(merchant, *settle(rig, [merchant])).findings() == []
