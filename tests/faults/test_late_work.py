"""A call that takes effect long after the hub stopped waiting, at a gateway that cannot tell a repeat."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from faults.merchant import Merchant
from faults.orders import with_saved_card
from faults.pausing import paused_in_commit
from faults.rig import LEASE, Rig
from harness import eventually, expect, problem
from webpay_gateway.shop import Shop, WebpayAccount


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_by_default_a_slow_charge_or_refund_stays_unknown_past_its_lease_and_counts_once(start_hub):
    hub = start_hub(gateway_timeout="4s", lost_call_wait=None)
    transbank = WebpayAccount(hub.simulators["webpay"])
    mall = Shop(hub, transbank, "oneclick")
    card = mall.save_card()
    paid = mall.wait_for(mall.charge(card), "SUCCEEDED")
    transbank.fault("late", "POST", times=2, milliseconds=600_000)

    refund, charge = expect(mall.refund(paid), 201), mall.charge(card)
    past_the_lease = datetime.now(UTC) + timedelta(seconds=LEASE)

    def looked_up(intent):
        calls = hub.admin.read("/admin/v1/gateway-calls", tenant_id=mall.id, payment_intent_id=intent["id"])["data"]
        return datetime.fromisoformat(calls[0]["created_at"]) > past_the_lease

    eventually(lambda: looked_up(paid) and looked_up(charge), "a look-up of each")
    assert ([each["status"] for each in mall.refunds()], mall.reload(charge)["status"]) == (["PENDING"], "PROCESSING")
    problem(mall.refund(paid), 422, "amount_exceeds_refundable")

    transbank.clear_faults()
    mall.until(refund, status="SUCCEEDED")
    mall.wait_for(charge, "SUCCEEDED")
    assert (transbank.returned(), len(mall.refunds())) == ([("succeeded", 1000)], 1)


def test_a_node_that_wakes_after_its_lease_sends_nothing(tmp_path):
    with Rig(tmp_path, nodes=2, lost_call_wait="0s") as rig, ThreadPoolExecutor(1) as pool:
        merchant = Merchant(rig)
        merchant.save_card()
        sale = with_saved_card(merchant, None)
        assert sale.reaches("SUCCEEDED")
        paused = merchant.first_node(sale.order)
        other = merchant.clients[1 - paused]

        with paused_in_commit(rig.keeper, rig.nodes[paused], sale.intent, lambda: pool.submit(sale.refund)) as refund:
            eventually(lambda: [each["status"] for each in other.all("/v1/refunds")] == ["FAILED"], "it to be given up")
        refund.result()

        assert merchant.simulators["webpay"].requests("POST", "/refunds") == []
        assert sale.refund()["status"] == "SUCCEEDED"
