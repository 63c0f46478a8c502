"""For each call, the plugin puts on the wire what Transbank's own SDK does."""

import contextlib
import json

from transbank.error.transbank_error import TransbankError
from transbank.webpay.oneclick.request import MallTransactionAuthorizeDetails

from harness import expect
from harness.shop import RETURN_URL
from webpay_gateway.shop import CODES, Shop, fill_in, returned


def wire(request):
    """Less what the Python SDK does unlike Transbank's for Node: quoted amounts, a last slash, and no body for `{}`."""
    headers = [request.headers.get(name) for name in ("tbk-api-key-id", "tbk-api-key-secret", "content-type")]
    return request.method, request.path.rstrip("/"), json.loads(request.body or "{}", parse_int=str), headers


def assert_same(account, sent, call, *args):
    before = len(account.requests())
    # Transbank refuses some calls a second time, and by then the SDK has sent them.
    with contextlib.suppress(TransbankError):
        call(*args)
    [by_sdk] = account.requests()[before:]
    assert wire(sent) == wire(by_sdk)


def test_webpay_plus(hub, account):
    shop, sdk = Shop(hub, account, "plus_deferred"), account.plus("plus_deferred")
    intent = shop.checkout(amount_minor=15990)
    code = shop.finish(intent)["receipt"]["authorization_code"]
    expect(shop.act(intent, "capture", amount_minor=12000))
    expect(shop.refund(intent, amount_minor=2000))
    shop.sync(intent)
    created, committed, captured, refunded, read = account.requests()
    token, order = intent["redirect"]["token"], intent["gateway_reference"]

    assert_same(account, created, sdk.create, order, intent["id"], 15990, f"{RETURN_URL}?payment_intent={intent['id']}")
    assert_same(account, committed, sdk.commit, token)
    assert_same(account, captured, sdk.capture, token, order, code, 12000)
    assert_same(account, refunded, sdk.refund, token, 2000)
    assert_same(account, read, sdk.status, token)


def test_oneclick(hub, account):
    product = "oneclick_deferred"
    shop, cards, sdk = Shop(hub, account, product), account.inscriptions(product), account.mall(product)
    inscription = shop.inscribe(email="a+b@example.com")
    method = expect(shop.confirm_inscription(inscription, returned(fill_in(inscription))), 201)
    intent = shop.charge(method, amount_minor=4990)
    expect(shop.act(intent, "capture", amount_minor=3000))
    expect(shop.refund(intent, amount_minor=500))
    shop.sync(intent)
    expect(shop.api.delete(f"/v1/payment-methods/{method['id']}"))
    started, finished, charged, captured, refunded, read, deleted = account.requests()
    username, tbk_user, child = (
        started.json["username"],
        charged.json["tbk_user"],
        CODES[product]["child_commerce_code"],
    )
    order, child_order = intent["gateway_reference"], account.charges()[0]["id"]
    details = MallTransactionAuthorizeDetails(child, child_order, 0, 4990)

    assert_same(
        account, started, cards.start, username, "a+b@example.com", f"{RETURN_URL}?inscription={inscription['id']}"
    )
    assert_same(account, finished, cards.finish, inscription["redirect"]["token"])
    assert_same(account, charged, sdk.authorize, username, tbk_user, order, details)
    assert_same(account, captured, sdk.capture, child, child_order, intent["receipt"]["authorization_code"], 3000)
    assert_same(account, refunded, sdk.refund, order, child, child_order, 500)
    assert_same(account, read, sdk.status, order)
    assert_same(account, deleted, cards.delete, tbk_user, username)
