"""A short fault run, and proof that its audit can fail."""

import pytest

from faults.audit import Audit
from faults.merchant import Merchant
from faults.mishaps import Mishaps
from faults.orders import Sale
from faults.rig import Rig
from faults.run import run, settle
from harness import eventually
from harness.database import uuid_of


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with Rig(tmp_path_factory.mktemp("faults"), nodes=2) as rig:
        yield rig


def test_nothing_is_lost_or_doubled_under_every_kind_of_fault(rig):
    merchants, struck = run(rig, seed=1, payments=240, faults=len(Mishaps.KINDS), buyers=16)

    audits = settle(rig, merchants)

    assert [finding for audit in audits for finding in audit.findings] == []
    assert set(struck) == {kind.__name__ for kind in Mishaps.KINDS}
    intents = [intent for audit in audits for [intent] in audit.intents.values()]
    assert len(intents) == sum(len(merchant.orders) for merchant in merchants) > 240
    paid_at = {intent["gateway_id"] for intent in intents if intent["status"] == "SUCCEEDED"}
    assert paid_at == {"sandbox", "stripe", "mercadopago", "webpay", "oneclick", "careless"}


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
