"""What holds on every route: problems, strict input, limits, paging and CORS."""

import json
import re
import socket

import pytest

from harness import Api, expect, problem

INTENTS = "/v1/payment-intents"


@pytest.fixture(scope="module")
def shop(hub):
    return hub.tenant()


def intent_with(extra):
    return b'{"amount_minor": 1000, "currency": "USD", ' + extra + b"}"


BAD_BODIES = {
    "cut short": (b'{"amount_minor": 10', "body", "line 1"),
    "a form": (b"amount_minor=1000&currency=USD", "body", "is a form"),
    "a multipart form": (b'--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n--x--', "body", "is a form"),
    "a number in quotes": (b'{"amount_minor": "1000", "currency": "USD"}', "amount_minor", "quotes"),
    "a count in quotes": (intent_with(b'"installments": "3"'), "installments", "quotes"),
    "a boolean in quotes": (intent_with(b'"confirm": "true"'), "confirm", "quotes"),
    "a whole number with a point": (b'{"amount_minor": 1000.0, "currency": "USD"}', "amount_minor", "decimal point"),
    "an array": (b'[1000, "USD"]', "body", "object"),
    "two values": (b"{} {}", "body", "trailing"),
    "Latin-1": (intent_with(b'"description": "caf\xe9"'), "body", "UTF-8"),
    "a lone surrogate": (intent_with(b'"description": "\\ud800"'), "body", "escape"),
    "nothing": (b"", "amount_minor", "required"),
    "an unknown field": (intent_with(b'"amount": 5'), "amount", "not known"),
    "an unknown inner field": (intent_with(b'"payer": {"age": 5}'), "payer.age", "not known"),
    "a field twice": (intent_with(b'"amount_minor": 1'), "amount_minor", "twice"),
    "a metadata key twice": (intent_with(b'"metadata": {"a": "1", "a": "2"}'), "metadata.a", "twice"),
    "NUL in a value": (intent_with(b'"metadata": {"a": "x\\u0000"}'), "metadata.a", "NUL"),
    "NUL in a key": (intent_with(b'"metadata": {"a\\u0000": "x"}'), "metadata.a\\u0000", "NUL"),
    "a wrong type": (intent_with(b'"payer": 5'), "payer", "object"),
    "a fraction": (b'{"amount_minor": 10.5, "currency": "USD"}', "amount_minor", "integer"),
    "a vast number": (b'{"amount_minor": 1e999, "currency": "USD"}', "body", "out of range"),
    "a reserved key": (intent_with(b'"metadata": {"apipay_x": "1"}'), "metadata.apipay_x", "reserved"),
}


@pytest.mark.parametrize(("body", "field", "cause"), BAD_BODIES.values(), ids=BAD_BODIES)
def test_a_bad_body_is_refused_by_name(shop, body, field, cause):
    response = shop.api.post(INTENTS, content=body)
    refusal = problem(response, 400, "invalid_request")
    assert refusal["errors"][0]["field"] == field
    assert cause in refusal["errors"][0]["message"]
    assert refusal["request_id"] == response.headers["x-request-id"]


@pytest.mark.parametrize("opening", [b"[", b'{"a":'])
def test_deep_nesting_names_the_limit(shop, opening):
    response = shop.api.post(INTENTS, content=intent_with(b'"gateway_params": ' + opening * 40_000))
    assert "32 levels" in problem(response, 400)["detail"]


def test_a_value_of_the_wrong_type_is_not_echoed(hub, shop):
    response = shop.api.post(INTENTS, content=intent_with(b'"payment_token": 4242424242424242'))
    assert problem(response, 400)["errors"] == [{"field": "payment_token", "message": "must be a string"}]
    assert "4242424242424242" not in response.text + hub.logs()


def test_a_body_as_windows_saves_it_is_accepted(shop):
    expect(shop.api.post(INTENTS, content=b'\xef\xbb\xbf{"amount_minor": 1,\r\n"currency": "usd"}\r\n'), 201)


def test_the_body_limit_is_exact(shop):
    body = b'{"amount_minor": 1, "currency": "USD"}'.ljust(256 * 1024)
    expect(shop.api.post(INTENTS, content=body), 201)
    for oversized in (body + b" ", iter([body, b" "]), body * 8):
        assert "256 KiB" in problem(shop.api.post(INTENTS, content=oversized), 413)["detail"]


def test_an_oversized_body_is_refused_before_it_is_sent(hub, shop):
    head = f"POST {INTENTS} HTTP/1.1\r\nHost: hub\r\nX-API-Key: {shop.secret_key}\r\nContent-Length: 9999999999\r\n\r\n"
    with socket.create_connection(("127.0.0.1", hub.settings["port"]), timeout=120) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("limit=0", "limit"),
        ("limit=101", "limit"),
        ("limit=-1", "limit"),
        ("limit=ten", "limit"),
        ("limit=1&limit=2", "limit"),
        ("cursor=%27--", "cursor"),
        ("created_at[gte]=yesterday", "created_at[gte]"),
        ("created_at[lt]=99999999999999999", "created_at[lt]"),
        ("type=%00", "type"),
        ("typo=1", "typo"),
    ],
)
def test_a_bad_query_is_refused_by_name(shop, query, field):
    assert problem(shop.api.get(f"/v1/events?{query}"), 400)["errors"][0]["field"] == field


def test_an_unknown_filter_is_answered_with_all_that_the_list_takes(shop):
    detail = problem(shop.api.get(INTENTS, params={"page": 2}), 400)["detail"]
    assert all(f"`{name}`" in detail for name in ("limit", "cursor", "created_at[gte]", "created_at[lt]", "status"))


def test_a_query_on_a_post_moves_no_money(shop):
    held, order = shop.pay(capture_method="manual"), {"amount_minor": 1000, "currency": "USD", "reference": "queried"}
    charge = order | {"confirm": True, "payment_token": "tok_approved"}
    for response in (
        shop.api.post(f"{INTENTS}/{held['id']}/capture?amount_minor=100"),
        shop.admin.post(f"/admin{INTENTS}/{held['id']}/capture?amount_minor=100"),
        shop.api.post(f"{INTENTS}?capture_method=manual", charge),
    ):
        assert "JSON body" in problem(response, 400)["detail"]
    assert (shop.reload(held)["status"], shop.api.all(INTENTS, reference="queried")) == ("REQUIRES_CAPTURE", [])


def test_every_route_refuses_an_unknown_query_unless_a_gateway_writes_it(hub, shop):
    taking_any = set()
    for client in (shop.api, hub.admin):
        for path, item in client.read("/openapi.json")["paths"].items():
            for method, operation in item.items():
                response = client.request(method, re.sub(r"\{\w+\}", "x", path), params={"typo": 1})
                if response.status_code != 400 or [e["field"] for e in response.json()["errors"]] != ["typo"]:
                    taking_any.add(operation["operationId"])
    assert taking_any == {
        "confirm_payment_intent",
        "confirm_inscription",
        "receive_account_event",
        "receive_plugin_event",
    }


@pytest.mark.parametrize("key", ["", "k" * 256])
def test_a_bad_idempotency_key_is_refused_by_name(shop, key):
    response = shop.api.post(INTENTS, {"amount_minor": 1, "currency": "USD"}, key=key)
    assert problem(response, 400)["errors"][0]["field"] == "Idempotency-Key"


@pytest.mark.parametrize("text", ["nope", "evt_", "%00", "%ff", "pi_" + "0" * 26, "evt_" + "0" * 26])
def test_an_id_that_names_nothing_is_a_404(shop, text):
    problem(shop.api.get(f"/v1/events/{text}"), 404, "not_found")


def test_unknown_routes_and_methods_are_problems(hub, shop):
    problem(shop.api.get("/v2/nothing"), 404)
    problem(shop.api.get("/admin/v1/tenants"), 404)
    problem(hub.admin.get("/admin/v1/nothing"), 404)
    for client, path in ((shop.api, "/v1/events"), (hub.admin, "/admin/v1/tenants")):
        response = client.put(path)
        problem(response, 405, "method_not_allowed")
        assert "GET" in response.headers["allow"]


def test_a_stray_slash_is_named(hub, shop):
    assert "ends in a slash" in problem(shop.api.post(f"{INTENTS}/", {}), 404)["detail"]
    assert "ends in a slash" in problem(hub.admin.get("/admin/v1/tenants/"), 404)["detail"]
    assert "two slashes" in problem(shop.api.get(f"{hub.api_url}/{INTENTS}"), 404)["detail"]


def test_paging_gives_each_item_once_newest_first(hub):
    tenant = hub.tenant(sandbox=False)
    path = f"{tenant.path}/api-keys"
    made = [tenant.new_key("publishable", livemode=True) for _ in range(4)][::-1]

    first = hub.admin.read(path, limit=2, livemode=True)
    tenant.new_key("publishable", livemode=True)
    second = hub.admin.read(path, limit=2, livemode=True, cursor=first["next_cursor"])

    assert [key["id"] for key in first["data"] + second["data"]] == [key["id"] for key in made]
    assert (first["has_more"], second["has_more"], second["next_cursor"]) == (True, False, None)
    split = made[1]["created_at"]
    later, earlier = (hub.admin.all(path, **{f"created_at[{bound}]": split}) for bound in ("gte", "lt"))
    assert later + earlier == hub.admin.all(path)
    assert made[1]["id"] in [key["id"] for key in later]
    assert (
        expect(hub.admin.get(f"{path}?created_at[gte]=2020-01-01T00:00:00+03:00&created_at[lt]=2020-02-01"))["data"]
        == []
    )


def test_cors_is_for_the_two_browser_routes_only(hub, shop):
    intent = shop.intent()
    own = f"{INTENTS}/{intent['id']}"
    origin = {"Origin": "https://shop.example"}

    def preflight(path):
        return Api(hub.api_url).options(path, headers=origin | {"Access-Control-Request-Method": "POST"}).headers

    for path in (own, f"{own}/confirm"):
        assert "x-client-secret" in preflight(path)["access-control-allow-headers"]
    assert shop.browser(intent).get(own, headers=origin).headers["access-control-allow-origin"] == "*"
    for path in (INTENTS, f"{own}/capture", "/v1/refunds"):
        assert "access-control-allow-origin" not in preflight(path)


def test_requests_are_counted_by_route_and_not_by_id(hub, shop):
    labels = {"route": "/v1/events/{id}", "status": "404"}
    before = hub.metric("apipay_http_requests_total", **labels)
    shop.api.get("/v1/events/evt_counted")
    assert hub.metric("apipay_http_requests_total", **labels) > before
    assert "evt_counted" not in hub.management.get("/metrics").text


@pytest.mark.parametrize("port", ["api_url", "admin_url"])
def test_the_openapi_document_is_whole(hub, port):
    document = Api(getattr(hub, port)).read("/openapi.json")
    operations = [operation for item in document["paths"].values() for operation in item.values()]

    assert len({operation["operationId"] for operation in operations}) == len(operations)
    assert all(
        operation["summary"] and operation["tags"] and "401" in operation["responses"] for operation in operations
    )
    for piece in json.dumps(document).split('"$ref": "#/components/')[1:]:
        kind, name = piece.split('"')[0].split("/")
        assert name in document["components"][kind]
