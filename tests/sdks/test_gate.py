"""The contract gate passes on this checkout, and each of its checks fails on a copy with a fault."""

import contextlib
import json
import os
import shutil
import subprocess

import pytest

from harness import BINARY, ROOT, Api, apipay

INTENTS = "/v1/payment-intents"


def contract(step, checkout=ROOT):
    command = [ROOT / "scripts/contract.sh", step, checkout]
    variables = os.environ | {"APIPAY_BINARY": str(BINARY)}
    return subprocess.run(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def passes(step, checkout=ROOT):
    done = contract(step, checkout)
    assert done.returncode == 0, done.stdout


def fails(step, checkout):
    done = contract(step, checkout)
    assert done.returncode != 0, done.stdout
    return done.stdout


@pytest.fixture
def copy(tmp_path):
    for folder in ("openapi", "sdks"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("node_modules", "target"))
    return tmp_path


@pytest.fixture
def released(copy):
    """A copy whose documents are the binary's, and which `make freeze` has recorded."""
    passes("record", copy)
    [recorded] = copy.glob("tests/releases/*/openapi")
    assert recorded.parent.name == apipay("--version").stdout.split()[1]
    shutil.copytree(recorded, copy / "openapi", dirs_exist_ok=True)
    return copy


@contextlib.contextmanager
def edited(checkout, api="merchant"):
    file = checkout / f"openapi/{api}.json"
    document = json.loads(file.read_text())
    yield document
    file.write_text(json.dumps(document))


def schema(document, name):
    return document["components"]["schemas"][name]


@pytest.mark.parametrize("step", ["documents", "models", "lint", "compatible"])
def test_this_checkout_passes(step):
    passes(step)


@pytest.mark.parametrize(("api", "port"), [("merchant", "api_url"), ("admin", "admin_url")])
def test_the_hub_serves_the_document_that_it_prints(hub, api, port):
    assert Api(getattr(hub, port)).read("/openapi.json") == json.loads(apipay("openapi", api).stdout)


@pytest.mark.parametrize("api", ["merchant", "admin"])
def test_a_stale_document_fails_until_it_is_written_again(released, api):
    file = released / f"openapi/{api}.json"
    file.write_text(file.read_text().replace('"title": "ApiPay', '"title": "Older'))

    assert f"openapi/{api}.json is stale. Run: make contract" in fails("documents", released)
    passes("write", released)
    passes("documents", released)


def test_stale_models_fail_in_every_language(copy):
    with edited(copy) as document:
        schema(document, "RefundOut")["properties"]["note"] = {"type": "string"}

    said = fails("models", copy)

    for file in ("generated/models.ts", "_generated/models.py", "apipay/Refund.java", "Api/Refund.php"):
        assert f"{file} is stale" in said


def test_a_missing_or_a_leftover_model_fails_until_they_are_written_again(copy):
    (copy / "sdks/php/src/Api/Refund.php").rename(copy / "sdks/php/src/Api/Gone.php")

    said = fails("models", copy)

    assert "Refund.php is stale" in said and "Gone.php is stale" in said
    passes("write", copy)
    passes("models", copy)


def test_an_incomplete_document_fails_each_rule(copy):
    with edited(copy) as document:
        create, listing = document["paths"][INTENTS]["post"], document["paths"][INTENTS]["get"]
        del document["security"], document["webhooks"], create["summary"], create["description"]
        del create["responses"]["401"], create["responses"]["201"]["headers"]
        del listing["responses"]["200"]["content"]["application/json"]["example"]
        create["requestBody"]["content"]["application/json"]["example"]["amount_minor"] = "ten"
        listing["responses"]["400"] = {"description": "Bad", "content": {"text/plain": {"example": "bad"}}}
    with edited(copy, "admin") as document:
        del document["paths"]["/admin/v1/tenants"]["get"]["operationId"]

    said = fails("lint", copy).split()

    own = ["has-summary", "has-errors", "errors-are-problems", "has-example", "has-request-id", "has-security"]
    rules = [*own, "has-events", "operation-description", "oas3-valid-media-example", "operation-operationId"]
    assert [rule for rule in rules if rule not in said] == []


def remove_field(document, name, field):
    del schema(document, name)["properties"][field]
    schema(document, name)["required"] = [one for one in schema(document, name)["required"] if one != field]


BREAKS = {
    "api-path-removed-without-deprecation": lambda document: document["paths"].pop(f"{INTENTS}/{{id}}/cancel"),
    "response-required-property-removed": lambda document: remove_field(document, "RefundOut", "currency"),
    "response-optional-property-removed": lambda document: remove_field(document, "WebhookOut", "secret"),
    "request-property-removed": lambda document: remove_field(document, "RefundIn", "reason"),
    "request-property-became-required": lambda document: schema(document, "RefundIn")["required"].append("reason"),
    "request-parameter-removed": lambda document: document["paths"][INTENTS]["get"]["parameters"].pop(),
    "webhook-removed": lambda document: document["webhooks"].pop("refund.failed"),
}


@pytest.mark.parametrize("change", BREAKS)
def test_a_breaking_change_fails(released, change):
    with edited(released) as document:
        BREAKS[change](document)

    assert f"[{change}]" in fails("compatible", released)


def test_an_event_that_loses_a_field_fails(released):
    with edited(released) as document:
        body = document["webhooks"]["refund.failed"]["post"]["requestBody"]["content"]["application/json"]
        body["schema"]["allOf"][1]["properties"]["data"]["properties"]["object"] = {"type": "object"}

    assert "[response-required-property-removed]" in fails("compatible", released)


def test_a_breaking_change_fails_in_the_admin_api_and_against_the_last_release(released):
    older = released / "tests/releases/0.0.9/openapi"
    with edited(released, "admin") as document:
        del document["paths"]["/admin/v1/audit-events"]
    shutil.copytree(released / "openapi", older)

    assert "openapi/admin.json breaks clients" in fails("compatible", released)


def test_additions_break_nothing(released):
    with edited(released) as document:
        schema(document, "RefundOut")["properties"]["note"] = {"type": "string"}
        schema(document, "RefundOut")["required"].append("note")
        schema(document, "RefundIn")["properties"]["note"] = {"type": "string"}
        schema(document, "PaymentIntentStatus")["enum"].append("ON_HOLD")
        document["webhooks"]["refund.updated"] = document["webhooks"]["refund.failed"]

    passes("compatible", released)
