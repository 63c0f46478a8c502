"""Webpay Plus: the form, each way back from it, and the commit."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from harness import eventually, expect, problem
from harness.shop import RETURN_URL
from harness.simulator import TIMEOUT
from webpay_gateway.shop import DOLLARS, Shop, fill_in, returned, way_back


def test_the_buyer_pays_and_the_return_is_committed(shop, account):
    intent = shop.checkout(amount_minor=15990)
    assert (intent["redirect"]["method"], intent["redirect"]["field_name"]) == ("POST", "token_ws")
    back = returned(fill_in(intent, installments=3))
    assert (back["payment_intent"], account.held()) == (intent["id"], [])

    paid = shop.come_back(intent, back)

    assert (paid["status"], paid["amount_captured_minor"], paid["card"]["last4"]) == ("SUCCEEDED", 15990, "6623")
    receipt, at_transbank = paid["receipt"], account.plus().status(back["token_ws"])
    assert receipt["authorization_code"] == at_transbank["authorization_code"]
    assert (receipt["payment_type"], receipt["installments"], receipt["installment_amount_minor"]) == (
        "credit",
        3,
        5330,
    )
    assert [(c["id"], c["reference"], c["amount_minor"], c["currency"]) for c in account.charges("captured")] == [
        (paid["gateway_reference"], intent["id"], 15990, "CLP")
    ]
    assert len(account.commits()) == 1


def test_card_is_its_one_method(shop, account):
    [gateway] = shop.api.all("/v1/gateways")
    assert [(method["id"], method["fields"]) for method in gateway["methods"]] == [("card", [])]

    intent = shop.checkout(amount_minor=15990, method="card")

    assert shop.come_back(intent, returned(fill_in(intent)))["status"] == "SUCCEEDED"
    assert account.held() == [("captured", 15990)]


def test_dollars_go_out_with_their_cents(hub, account):
    shop = Shop(hub, account, "plus", **DOLLARS)

    paid = shop.pay(amount_minor=1999)
    expect(shop.refund(paid, amount_minor=5), 201)

    assert [request.json["amount"] for request in account.requests("POST")] == [19.99, 0.05]
    assert (account.held(), account.returned()) == ([("captured", 1999)], [("succeeded", 5)])
    assert shop.sync(paid)["amount_refunded_minor"] == 5


@pytest.mark.parametrize(("response_code", "code"), [(-1, "invalid_card"), (-4, "declined"), (-8, "expired_card")])
def test_a_decline_fails_with_its_reason(shop, account, response_code, code):
    failed = shop.finish(shop.checkout(), "decline", response_code=response_code)

    assert (failed["status"], failed["receipt"]) == ("FAILED", None)
    assert (failed["failure"]["code"], failed["failure"]["gateway_code"]) == (code, str(response_code))
    assert account.held() == [("rejected", 1000)]


ENDINGS = pytest.mark.parametrize(
    ("outcome", "method", "status"),
    [
        ("abort", "GET", "CANCELED"),
        ("abort", "POST", "CANCELED"),
        ("timeout", "GET", "EXPIRED"),
        ("error", "POST", "FAILED"),
    ],
)


@pytest.mark.scenario(15)
@ENDINGS
def test_a_form_that_ends_unpaid_is_not_committed(shop, account, outcome, method, status):
    intent = shop.checkout()

    assert shop.finish(intent, outcome, abort_by=method.lower())["status"] == status

    assert (account.commits(), account.held(), shop.is_polled(intent)) == ([], [], False)


@pytest.mark.scenario(15)
@ENDINGS
def test_the_hubs_own_return_page_takes_each_ending_with_no_cookie(shop, account, outcome, method, status):
    intent = shop.checkout(return_url=None)
    by, url, form = way_back(fill_in(intent, outcome, abort_by=method.lower()))
    cross_site = {"Origin": account.url, "Sec-Fetch-Site": "cross-site"}

    page = httpx.request(by, url, data=form, headers=cross_site, trust_env=False, timeout=TIMEOUT)

    assert (by, page.status_code) == (method, 200)
    assert f'data-status="{status}"' in page.text
    assert (shop.reload(intent)["status"], account.commits()) == (status, [])


def test_later_returns_of_any_kind_leave_a_payment_paid(shop, account):
    intent = shop.checkout()
    paid = shop.finish(intent)
    all_four = returned(fill_in(intent, "error"))

    for dropped in ([], ["token_ws"], ["token_ws", "TBK_TOKEN"], ["TBK_TOKEN", "TBK_ORDEN_COMPRA", "TBK_ID_SESION"]):
        assert shop.come_back(intent, {name: all_four[name] for name in all_four.keys() - dropped}) == paid

    assert (len(account.commits()), account.held()) == (1, [("captured", 1000)])


def test_a_later_return_leaves_a_hold_standing(hub, account):
    shop = Shop(hub, account, "plus_deferred")
    intent = shop.checkout()
    shop.finish(intent)

    assert shop.finish(intent, "error")["status"] == "REQUIRES_CAPTURE"
    assert account.held() == [("authorized", 1000)]


@pytest.mark.scenario(1)
def test_returns_at_the_same_instant_make_one_commit(shop, account):
    account.switches(commit_milliseconds=300)
    intent = shop.checkout()
    back = returned(fill_in(intent))

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: shop.come_back(intent, back), range(6)))

    assert [answer["status"] for answer in answers] == ["SUCCEEDED"] * 6
    assert (len(account.commits()), shop.count("payment_intent.succeeded")) == (1, 1)


@pytest.mark.scenario(16)
def test_a_return_after_the_commit_window_expires_and_polling_stops(shop, account):
    intent = shop.checkout()
    back = returned(fill_in(intent))
    account.advance(50)

    assert shop.come_back(intent, back)["status"] == "EXPIRED"

    assert account.plus().status(back["token_ws"])["status"] == "INITIALIZED"
    assert (account.held(), shop.is_polled(intent)) == ([], False)


def test_a_return_before_the_form_is_finished_spoils_nothing(shop, account):
    intent = shop.checkout()

    assert shop.come_back(intent, {"token_ws": intent["redirect"]["token"]})["status"] == "REQUIRES_ACTION"

    assert shop.finish(intent)["status"] == "SUCCEEDED"
    assert [commit.status for commit in account.commits()] == [422, 200]


@pytest.mark.scenario(10)
def test_a_return_that_names_another_payment_or_none_changes_nothing(shop, account):
    other, intent = shop.checkout(), shop.checkout()
    token = returned(fill_in(other))["token_ws"]
    forgeries = [{"token_ws": token}, {"TBK_TOKEN": token}, {"TBK_ORDEN_COMPRA": other["gateway_reference"]}]

    for forged in [*forgeries, {"status": "approved", "token_ws": ""}]:
        problem(shop.act(intent, "confirm", gateway_params=forged), 422, "gateway_rejected")

    assert (shop.reload(intent)["status"], account.commits()) == ("REQUIRES_ACTION", [])
    assert shop.finish(intent)["last_error"] is None


@pytest.mark.scenario(3)
def test_a_buyer_who_pays_and_never_returns_is_not_charged(shop, account):
    intent = shop.checkout()
    fill_in(intent, "vanish")

    shop.run_out(intent)

    shop.wait_for(intent, "EXPIRED")
    assert shop.finish(intent)["status"] == "EXPIRED"
    assert (len(account.requests("GET")), account.commits(), account.held()) == (1, [], [])
    eventually(lambda: not shop.is_polled(intent), "polling to stop")


@pytest.mark.scenario(6)
def test_a_canceled_payment_is_never_committed(shop, account):
    intent = shop.checkout()
    back = returned(fill_in(intent))

    assert expect(shop.act(intent, "cancel"), 200)["status"] == "CANCELED"

    assert shop.come_back(intent, back)["status"] == "CANCELED"
    assert (account.commits(), account.held()) == ([], [])


def test_each_try_at_one_order_has_a_buy_order_of_its_own(shop, account):
    account.switches(refuse_repeated_order=True)

    orders = {shop.checkout(reference="1042")["gateway_reference"] for _ in range(2)}

    assert {request.json["buy_order"] for request in account.requests("POST")} == orders
    assert len(orders) == 2
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,26}", order) for order in orders)


def test_a_whole_card_number_is_cut_to_its_last_four(shop, account):
    account.switches(whole_card_number=True)

    paid = shop.pay()

    assert paid["card"]["last4"] == "6623"

    def recorded():
        calls = shop.admin.all("/admin/v1/gateway-calls", payment_intent_id=paid["id"])
        return len(calls) == 2 and [shop.admin.read(f"/admin/v1/gateway-calls/{call['id']}") for call in calls]

    record = str(eventually(recorded, "both calls to be recorded"))
    assert paid["receipt"]["authorization_code"] in record
    assert "4051885600446623" not in record + str(shop.events())
    assert account.credential not in record


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"currency": "USD"}, 400, "does not take USD"),
        ({"capture_method": "manual"}, 400, "capture_method"),
        ({"return_url": f"{RETURN_URL}/{'x' * 220}"}, 422, "255 characters"),
    ],
)
def test_what_the_commerce_cannot_take_is_refused_before_any_call(shop, account, fields, status, cause):
    intent = shop.intent(**{"currency": "CLP"} | fields)

    assert cause in problem(shop.act(intent, "confirm"), status)["detail"]

    assert (shop.reload(intent)["status"], account.requests()) == ("CREATED", [])


@pytest.mark.parametrize(
    ("product", "settings", "ok"),
    [
        ("plus", {}, True),
        ("oneclick", {}, True),
        ("plus", {"api_key": "not the key"}, False),
        ("plus", {"commerce_code": "597055555541"}, False),
    ],
)
def test_checking_the_credentials(hub, account, product, settings, ok):
    checked = Shop(hub, account, product, **settings).verify()

    assert checked["ok"] == ok
    assert ok or "Not Authorized" in checked["error"]["message"]
    assert {request.method for request in account.requests()} <= {"GET"}


def test_the_demo_tenant_pays_at_the_simulator(hub):
    intent = hub.demo.create(
        "/v1/payment-intents", amount_minor=1000, currency="CLP", gateway_id="webpay", confirm=True
    )
    back = way_back(fill_in(intent))[1]
    assert 'data-status="SUCCEEDED"' in httpx.get(back, trust_env=False, timeout=TIMEOUT).text
