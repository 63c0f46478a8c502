"""What the SDKs refuse to send, because the hub would take it for something that was not meant."""

import json

import pytest

from sdks.projects import run
from sdks.scripted import Scripted

ORDER = {"amount_minor": 1000, "currency": "USD"}
NO_ITEMS = {"status": 200, "body": {"data": [], "has_more": False, "next_cursor": None}}


def assert_refused(reply, *words):
    assert reply.get("error") == "argument" and all(word in reply["message"] for word in words), reply


def unless_compiled(sdk):
    if sdk.language == "java":
        pytest.skip("Java's compiler refuses these: an amount is a `long`, and each field is a method")


@pytest.mark.parametrize("amount", [None, 19.9, "1990", "1.990,50", True, [500]], ids=repr)
def test_an_amount_is_a_whole_number_or_nothing_is_sent(sdk, amount):
    unless_compiled(sdk)
    given = {"amount_minor": amount}
    with Scripted(200) as server:
        client = sdk.client(server.url)
        replies = [
            client.attempt("refunds.create", {"payment_intent_id": "pi_1"} | given),
            client.attempt("payment_intents.capture", "pi_1", given),
            client.attempt("payment_intents.create", ORDER | given),
        ]

    for reply in replies:
        assert_refused(reply, "amount_minor", "has no value" if amount is None else "whole number of minor units")
    assert server.requests == []


def test_an_optional_field_with_no_value_is_left_out(sdk):
    nothing = {"description": None, "capture_method": None, "metadata": None, "payer": {"name": "Buyer", "phone": None}}
    with Scripted(200) as server:
        sdk.client(server.url)("payment_intents.create", ORDER | nothing)
        assert_refused(sdk.client(server.url).attempt("payment_intents.create", ORDER | {"currency": None}), "currency")

    assert [json.loads(request.body) for request in server.requests] == [ORDER | {"payer": {"name": "Buyer"}}]


@pytest.mark.parametrize(
    ("resource", "name", "value"),
    [
        ("payment_methods", "customer_ref", None),
        ("payment_methods", "customer_ref", ""),
        ("payment_intents", "reference", " "),
        ("payment_intents", "status", None),
        ("refunds", "payment_intent_id", None),
        ("transactions", "created_at[gte]", None),
    ],
)
def test_a_filter_with_no_value_does_not_list_everything(sdk, resource, name, value):
    with Scripted(NO_ITEMS) as server:
        reply = sdk.client(server.url).attempt(f"{resource}.list", {name: value}, paging="all")

    assert_refused(reply, name, "has no value")
    assert server.requests == []


def test_no_cursor_is_the_first_page(sdk):
    with Scripted(NO_ITEMS) as server:
        assert sdk.client(server.url).all("refunds.list", cursor=None) == []

    assert [request.target for request in server.requests] == ["/v1/refunds"]


def test_a_misspelt_name_is_refused_with_or_without_a_value(sdk):
    unless_compiled(sdk)
    with Scripted(200) as server:
        client = sdk.client(server.url)
        for value in (None, "7"):
            replies = {
                "idempotencyKey": client.attempt("payment_intents.create", ORDER | {"idempotencyKey": value}),
                "taxId": client.attempt("payment_intents.create", ORDER | {"payer": {"taxId": value}}),
                "amount": client.attempt("payment_intents.capture", "pi_1", {"amount": value}),
                "customer": client.attempt("payment_methods.list", {"customer": value}, paging="all"),
            }
            for name, reply in replies.items():
                assert_refused(reply, f"{name} is not known")

    assert server.requests == []


# What JSON cannot carry to a driver. Each program makes every call, and prints its error or `sent`.
PROGRAMS = {
    "typescript": (
        ["--input-type=module", "--eval"],
        """import {{ ApiPay }} from "@apipay/sdk";
        const settings = {{ apiKey: "sk_test_1", baseUrl: "{url}" }}, intents = new ApiPay(settings).paymentIntents;
        for (const call of [{calls}])
            console.log(await (async () => call())().then(() => "sent", (e) => e.message));""",
        "() => {}",
    ),
    "python": (
        ["-c"],
        """from decimal import Decimal; from apipay import ApiPay
intents = ApiPay("sk_test_1", "{url}").payment_intents
for call in [{calls}]:
    try: call(); print("sent")
    except (ValueError, TypeError) as error: print(error)""",
        "lambda: {}",
    ),
    "php": (
        ["-r"],
        """require 'vendor/autoload.php'; $intents = (new ApiPay\\ApiPay('sk_test_1', '{url}'))->paymentIntents;
        foreach ([{calls}] as $call)
            try {{ $call(); echo "sent\\n"; }} catch (Throwable $e) {{ echo $e->getMessage(), "\\n"; }}""",
        "fn () => {}",
    ),
}
CALLS = {
    "typescript": {
        'intents.capture("pi_1", { amount_minor: Number("1.990,50") })': "amount_minor must be a whole number",
        'intents.capture("pi_1", { amount_minor: 1 / 0 })': "amount_minor must be a whole number",
        'intents.capture("pi_1", { amount_minor: undefined })': "amount_minor has no value",
        'intents.capture("pi_1", { amount_minor: 2n ** 60n })': "not the bigint",
        'intents.capture("pi_1", NaN)': "params must be a plain object",
        'intents.capture("pi_1", new Map([["amount_minor", 500]]))': "params must be a plain object",
        'intents.capture("pi_1", {}, { idempotency_key: "order-1" })': "idempotency_key is not known in options",
        'intents.cancel("pi_1", "order-1")': "options must be a plain object",
        'intents.confirm("pi_1", { gateway_params: { installments: NaN } })': "gateway_params.installments",
        'intents.confirm("pi_1", { gateway_params: new URLSearchParams("a=b") })': "Object.fromEntries",
        "intents.list({ customer_ref: undefined }).page()": "customer_ref has no value",
        'intents.list({ "created_at[gte]": new Date("31/12") }).page()': "created_at[gte] is an invalid Date",
        "new ApiPay({ ...settings, timeout: 5 })": "timeout is not known",
        'intents.capture("pi_1", { amount_minor: 500n })': "sent",
    },
    "python": {
        'intents.capture("pi_1", amount_minor=Decimal("19.00"))': "of minor units, as an int, not the Decimal",
        'intents.capture("pi_1", amount_minor=float("nan"))': "amount_minor must be a whole number",
        'intents.confirm("pi_1", gateway_params={"tip": Decimal("1.5")})': "gateway_params.tip cannot be sent",
        'intents.cancel("pi_1", idempotencyKey="order-1")': "idempotencyKey",
        'intents.capture("pi_1", amount_minor=500)': "sent",
    },
    "php": {
        "$intents->capture('pi_1', ['amount_minor' => NAN])": "amount_minor must be a whole number",
        "$intents->capture('pi_1', ['amount_minor' => 19.9 * 100])": "not the float 1989.99",
        "$intents->capture('pi_1', [], idempotency_key: 'order-1')": "idempotency_key",
        "$intents->confirm('pi_1', ['gateway_params' => ['tip' => INF]])": "gateway_params cannot be sent",
        "$intents->list(['customer_ref' => []])->page()": "customer_ref must be one value",
        "$intents->list(['customer_ref' => false])->page()": "customer_ref has no value",
        "$intents->capture('pi_1', ['amount_minor' => round(4.999 * 100)])": "sent",
    },
}


@pytest.mark.parametrize("language", CALLS)
def test_a_languages_own_values_are_sent_rightly_or_named(language, project_of):
    project, calls = project_of(language), CALLS[language]
    flags, program, function = PROGRAMS[language]

    with Scripted(200) as server:
        source = program.format(url=server.url, calls=", ".join(map(function.format, calls)))
        lines = run(project.folder, project.driver[0], *flags, source).splitlines()

    for (call, words), line in zip(calls.items(), lines, strict=True):
        assert words in line, call
    assert [json.loads(request.body) for request in server.requests] == [{"amount_minor": 500}]
