"""Logs, metrics, traces and the API reference."""

import json
import re

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from harness import ROOT, Api, Receiver, eventually

MONITORING = ROOT / "deploy/helm/apipay/files"


def samples(hub):
    families = text_string_to_metric_families(hub.management.get("/metrics").text)
    return [sample for family in families for sample in family.samples]


def test_the_management_port_serves_three_routes_and_no_other_port_does(hub):
    for path in ("/healthz", "/readyz", "/metrics"):
        assert hub.management.get(path).status_code == 200
        assert hub.demo.get(path).status_code == hub.admin.get(path).status_code == 404
    for path in ("/", "/openapi.json", "/v1/payment-intents", "/admin/v1/tenants"):
        assert hub.management.get(path).status_code == 404


def test_a_request_can_be_found_in_the_log_by_its_id(hub, tenant):
    request_id = tenant.api.get("/v1/events").headers["x-request-id"]
    (line,) = [json.loads(line) for line in hub.logs().splitlines() if request_id in line]
    assert (line["level"], line["status"]) == ("INFO", 200)
    assert (line["spans"][0]["route"], line["spans"][0]["tenant_id"]) == ("/v1/events", tenant.id)


def test_metrics_follow_a_payment_and_name_no_tenant_or_resource(hub, tenant, receiver):
    wanted = [
        ("apipay_http_requests_total", {"route": "/v1/payment-intents", "method": "POST", "status": "201"}),
        ("apipay_gateway_calls_total", {"plugin": "sandbox", "outcome": "unknown"}),
        ("apipay_gateway_call_duration_seconds_bucket", {"plugin": "sandbox", "le": "+Inf"}),
        ("apipay_unknown_outcomes_total", {}),
        ("apipay_outbox_relayed_total", {}),
        ("apipay_webhook_attempts_total", {"outcome": "success"}),
    ]
    before = [hub.metric(name, **labels) for name, labels in wanted]
    tenant.subscribe(receiver.url)
    tenant.wait_for(tenant.pay("tok_unknown"), "SUCCEEDED")
    tenant.api.get("/v1/made-up-path")

    for (name, labels), count in zip(wanted, before, strict=True):
        eventually(lambda: hub.metric(name, **labels) > count, name)  # noqa: B023
    assert all(hub.metric("apipay_db_connections_max", pool=pool) > 0 for pool in ("app", "worker", "events"))
    for sample in samples(hub):
        assert sample.name.startswith("apipay_")
        assert not re.search(r"_[0-9a-z]{26}|made-up", " ".join(sample.labels.values())), sample


def test_alerts_dashboard_and_manual_use_only_metrics_that_the_code_records():
    code = "".join(path.read_text() for path in ROOT.glob("host/*/src/**/*.rs"))
    recorded = set(re.findall(r'(?:counter|gauge|histogram)!\(\s*"(apipay_\w+)"', code))
    for path in (MONITORING / "alerts.yaml", MONITORING / "dashboard.json", ROOT / "docs/operations/monitoring.md"):
        used = {name.removesuffix("_bucket") for name in re.findall(r"apipay_\w+", path.read_text())}
        assert used
        assert used <= recorded, path.name


def test_one_trace_runs_from_the_merchants_request_through_the_plugin_to_the_delivery(start_hub, receiver):
    trace_id, merchant_span = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
    with Receiver() as collector:
        hub = start_hub(otlp_endpoint=collector.url.removesuffix("/hook"))
        tenant = hub.tenant()
        tenant.subscribe(receiver.url, events=["payment_intent.succeeded"])
        path = f"/v1/payment-intents/{tenant.intent()['id']}/confirm"
        headers = {"traceparent": f"00-{trace_id}-{merchant_span}-01"}
        assert tenant.api.post(path, {"payment_token": "tok_approved"}, headers=headers).json()["status"] == "SUCCEEDED"
        assert tenant.api.get("/v1/events", headers={"traceparent": "nonsense"}).status_code == 200
        receiver.wait()
        hub.stop()

    assert {request.path for request in collector.requests} == {"/v1/traces"}
    batches = [ExportTraceServiceRequest.FromString(request.body) for request in collector.requests]
    spans = [s for b in batches for resource in b.resource_spans for scope in resource.scope_spans for s in scope.spans]
    trace = {span.name: span for span in spans if span.trace_id.hex() == trace_id}
    assert {"request", "gateway_call", "webhook_attempt"} <= set(trace)
    assert trace["request"].parent_span_id.hex() == merchant_span
    assert not any(tenant.secret_key.encode() in request.body for request in collector.requests)


@pytest.mark.parametrize("port", ["api_url", "admin_url"])
def test_the_reference_shows_every_operation_and_loads_nothing(hub, port):
    client = Api(getattr(hub, port))
    answer = client.get("/docs")
    assert answer.status_code == 200, answer.text
    anchors = set(re.findall(r' id="([^"]+)"', answer.text))
    paths = client.read("/openapi.json")["paths"]
    assert {operation["operationId"] for item in paths.values() for operation in item.values()} <= anchors
    assert set(re.findall(r'href="#([^"]+)"', answer.text)) <= anchors
    assert not re.search(r"<script|<link|src=", answer.text)
    assert "default-src 'none'" in answer.headers["content-security-policy"]
