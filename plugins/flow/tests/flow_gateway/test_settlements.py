from harness import expect
from harness.settlements import balances, discrepancies, fetch_now, import_file, lines, own_csv, row


def test_the_hub_s_balance_follows_flow_s_through_fees_a_refund_and_a_debt(shop, account):
    def fetched():
        account.pay_out()
        fetch_now(shop, "flow")
        assert balances(shop).get(("gateway:flow", "CLP"), 0) == account.balance().get("CLP", 0)
        return account.balance()

    sale = shop.pay()
    shop.pay(amount_minor=2_017)
    assert fetched() == {}
    assert (shop.transactions(sale, "PAYMENT")[0]["net_minor"], balances(shop)["bank", "CLP"]) == (15_383, 17_323)

    refund = expect(shop.refund(sale, amount_minor=5_000), 201)
    account.answer_refunds(accept=True)
    shop.until(refund, status="SUCCEEDED")
    assert fetched() == {"CLP": -5_286}

    shop.pay()
    assert fetched() == {}
    assert {line["status"] for line in lines(shop)} == {"matched"}
    assert discrepancies(shop) == []


def test_a_settlement_may_be_longer_than_any_other_answer(shop, account):
    shop.pay()
    account.pay_out()
    account.fault("rewrite", path="*/getByIdv2", fields={"/padding": "x" * 1_200_000})

    fetch_now(shop, "flow")

    assert [request.fault is not None for request in account.requests(path="/getByIdv2")] == [True]
    assert [line["status"] for line in lines(shop) if line["type"] == "sale"] == ["matched"]


def test_a_line_takes_a_pending_refund_and_is_a_discrepancy_if_that_fails(shop, account):
    sale = shop.pay()
    refund = expect(shop.refund(sale, amount_minor=5_000), 201)
    both = (
        row(kind, minor, currency="CLP", payment_id=sale["id"])
        for kind, minor in [("sale", 15_990), ("refund", -5_000)]
    )

    assert import_file(shop, "flow", own_csv(*both))["matched"] == 2
    assert (balances(shop)["gateway:flow", "CLP"], discrepancies(shop)) == (15_990, [])

    account.answer_refunds(accept=False)
    shop.until(refund, status="FAILED")
    assert [(each["type"], each["expected_minor"]) for each in discrepancies(shop)] == [("not_settled", 5_000)]
