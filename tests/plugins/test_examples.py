"""The gateways in plugins/examples, built as their README says and paid through."""

import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from harness import ROOT, expect, problem
from harness.plugins import built_once
from plugins.example_gateways import CashPay, QrPay
from plugins.merchants import Shop
from plugins.terminal import Terminal

JAVASCRIPT = ROOT / "plugins/examples/javascript"
PYTHON = ROOT / "plugins/examples/python"


def publish_example(hub, name, folder, sources, command):
    def build():
        subprocess.run(command, cwd=folder, check=True)
        return (folder / f"{name}.wasm").read_bytes()

    component = built_once(name, [ROOT / "wit", *sources], build)
    assert Terminal(hub).json("plugin", "publish", component, timeout=None)["id"] == name


@pytest.fixture
def qrpay(hub):
    sources = [JAVASCRIPT / name for name in ("src", "wit/world.wit", "package.json", "package-lock.json")]
    publish_example(hub, "qrpay", JAVASCRIPT, sources, ["npm", "run", "build"])
    with QrPay() as gateway:
        yield gateway


@pytest.fixture
def cashpay(hub):
    tool = Path(sys.executable).with_name("componentize-py")
    command = [tool, "-d", "wit", "-w", "cashpay", "componentize", "cashpay", "-o", "cashpay.wasm"]
    sources = [*PYTHON.glob("*.py"), PYTHON / "wit/world.wit", ROOT / "tests/requirements.txt"]
    publish_example(hub, "cashpay", PYTHON, sources, command)
    with CashPay() as gateway:
        yield gateway


def test_javascript_takes_a_qr_payment_on_an_unsigned_callback(hub, qrpay):
    shop = Shop(hub, qrpay, "qrpay", qrpay.settings)
    chosen = {"method": "qr", "method_fields": {"tax_id": "529.982.247-25"}}
    intent = shop.pay(None, currency="BRL", amount_minor=999_999_999_999, **chosen)
    assert intent["status"] == "REQUIRES_ACTION", intent
    assert (intent["instructions"]["type"], intent["instructions"]["code"]) == ("qr", "QR-1")
    assert [(each["label"], each["value"]) for each in intent["instructions"]["details"]] == [("Payee", "Book shop")]
    assert qrpay.order(intent)["tax_id"] == "52998224725"

    expect(qrpay.call_back(intent), 200)
    assert shop.reload(intent)["status"] == "REQUIRES_ACTION"
    qrpay.order(intent)["status"] = "paid"
    expect(qrpay.call_back(intent), 200)

    assert shop.wait_for(intent, "SUCCEEDED")["amount_captured_minor"] == 999_999_999_999
    assert qrpay.paths().count("/oauth/token") == 1


def test_javascript_logs_in_again_when_its_token_ends_and_reports_errors(hub, qrpay):
    shop = Shop(hub, qrpay, "qrpay", qrpay.settings)
    intent = shop.pay(None, currency="BRL")
    qrpay.tokens.clear()

    assert shop.api.create(f"/v1/payment-intents/{intent['id']}/cancel")["status"] == "CANCELED"

    assert (qrpay.order(intent)["status"], qrpay.paths().count("/oauth/token")) == ("canceled", 2)
    expect(shop.change(settings={"client_secret": "a-wrong-secret"}), 200)
    assert shop.verify()["error"]["code"] == "rejected"


def test_javascript_has_a_refusal_after_its_log_in_upheld(hub, qrpay):
    intent = Shop(hub, qrpay, "qrpay", qrpay.settings).pay(None, currency="BRL", amount_minor=1)

    assert (intent["status"], intent["last_error"]["code"]) == ("CREATED", "gateway_rejected")
    assert qrpay.paths() == ["/oauth/token", "/orders/create", "/orders/get"]


def test_python_takes_a_voucher_payment_with_both_kinds_of_signature(hub, cashpay):
    shop = Shop(hub, cashpay, "cashpay", cashpay.settings)
    chosen = {"method": "cash", "method_fields": {"name": " Ana Ruiz "}}
    intent = shop.pay(None, currency="MXN", email="buyer+cash@example.com", **chosen)
    assert intent["status"] == "REQUIRES_ACTION", intent
    assert (intent["instructions"]["type"], intent["instructions"]["code"]) == ("voucher", "930012345")
    assert (intent["instructions"]["details"][0]["value"], cashpay.voucher["name"]) == ("Any kiosk", "Ana Ruiz")
    assert intent["instructions"]["barcode"]["value"] == "930012345"
    assert intent["expires_at"] > (datetime.now(timezone.utc) + timedelta(days=6)).isoformat()

    problem(cashpay.announce("a-wrong-key"), 400, "invalid_signature")
    cashpay.voucher["status"] = "paid"
    assert cashpay.announce(cashpay.settings["events_key"]).text == "OK"

    assert shop.wait_for(intent, "SUCCEEDED")["amount_captured_minor"] == 1000


def test_python_reports_errors_and_keeps_the_traceback_of_a_crash(hub, cashpay):
    shop = Shop(hub, cashpay, "cashpay", cashpay.settings | {"secret_key": "a-wrong-secret"})
    assert shop.verify()["error"]["code"] == "rejected"
    cashpay.answer = (200, {}, b'{"id": "v_1", "status": "open"}')

    intent = shop.pay(None, currency="MXN", email="buyer@example.com")

    assert intent["status"] == "PROCESSING"
    assert "KeyError" in shop.calls(payment_intent_id=intent["id"])[0]["body"]["stderr"]
