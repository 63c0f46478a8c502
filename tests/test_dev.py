"""`apipay dev`: from an empty folder to a payment, as any user, and back after a crash."""

import json
import os
import pwd
import shutil
import signal
import socket
import stat
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import stripe

from harness import BINARY, GATEWAYS, Api, Hub, Process, apipay, eventually

PAYMENT = {
    "amount_minor": 1990,
    "currency": "USD",
    "gateway_id": "sandbox",
    "payment_token": "tok_approved",
    "confirm": True,
}


def pay(api):
    intent = api.create("/v1/payment-intents", **PAYMENT)
    assert intent["status"] == "SUCCEEDED"
    return intent


def port_of(url):
    return urlsplit(url).port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_printed_curl_line_takes_a_payment_and_its_webhook_verifies(start_hub, receiver):
    hub = start_hub()
    endpoint = hub.demo.create("/v1/webhooks", url=receiver.url)
    line = eventually(lambda: [line for line in hub.logs().splitlines() if line.startswith("curl ")])[0]

    answer = subprocess.run(["sh", "-c", line], capture_output=True, check=True, env={"PATH": os.environ["PATH"]})

    intent = json.loads(answer.stdout)
    assert (intent["status"], intent["plugin"]["id"]) == ("SUCCEEDED", "sandbox")
    delivery = receiver.wait("payment_intent.succeeded")[0]
    stripe.WebhookSignature.verify_header(
        delivery.body.decode(), delivery.headers["ApiPay-Signature"], endpoint["secret"], tolerance=300
    )
    assert delivery.json["data"]["object"]["id"] == intent["id"]


def test_port_zero_picks_free_ports_and_dev_json_names_them(tmp_path):
    data = tmp_path / ("a folder with spaces and a long name " * 4).strip()
    command = [BINARY, "dev", "--data-dir", data, "--port", 0, "--admin-port", 0, "--management-port", 0]
    with Process(command, tmp_path / "log") as dev:
        eventually(lambda: (data / "dev.json").exists() or not dev.running)
        assert dev.running, dev.logs()
        info = json.loads((data / "dev.json").read_text())

        pay(Api(info["api_url"], {"X-API-Key": info["secret_key"]}))
        admin = Api(info["admin_url"], {"Authorization": f"Bearer {info['admin_token']}"})
        assert admin.read(f"/admin/v1/tenants/{info['tenant_id']}")["status"] == "active"
        assert Api(info["management_url"]).get("/readyz").status_code == 200
        assert info["publishable_key"].startswith("pk_test_")
        assert stat.S_IMODE((data / "dev.json").stat().st_mode) == 0o600

        assert dev.stop() == 0
    assert not is_listening(port_of(info["database_url"]))
    shutil.rmtree(data)


def test_the_demo_tenant_has_every_bundled_gateway_with_working_credentials(hub):
    path = f"/admin/v1/tenants/{hub.info['tenant_id']}/gateways"
    accounts = hub.admin.all(path)
    assert {a["plugin"] for a in accounts} == {"sandbox", *GATEWAYS}
    products = {a["settings"]["product"] for a in accounts if a["plugin"] == "webpay"}
    assert products == {"plus", "plus_deferred", "oneclick", "oneclick_deferred"}
    for account in accounts:
        # An API that needs TLS has a port of its own.
        endpoint = account["endpoint_override"]
        assert endpoint == hub.simulators.get(account["plugin"]) or endpoint.startswith("https://127.0.0.1:")
        assert hub.admin.create(f"{path}/{account['id']}/verify")["ok"], account


def test_the_cluster_is_durable_and_lets_nobody_in_without_a_password(hub):
    names = ["fsync", "synchronous_commit", "full_page_writes", "listen_addresses", "unix_socket_directories"]
    values = [hub.sql("SELECT current_setting(%s) AS value", name)[0]["value"] for name in names]
    assert values == ["on", "on", "on", "127.0.0.1", ""]
    assert hub.sql("SELECT DISTINCT auth_method FROM pg_hba_file_rules") == [{"auth_method": "scram-sha-256"}]
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(hub.info["database_url"], password="wrong")


def test_a_second_dev_on_the_same_folder_is_refused_and_harms_nothing(hub):
    second = apipay("dev", "--data-dir", hub.data_dir, check=False)
    assert second.returncode == 1
    assert "another `apipay dev` is using it" in second.stderr
    assert (hub.data_dir / "dev.json").exists()
    assert hub.is_ready()


def test_a_port_in_use_is_named_with_its_flag(hub, tmp_path):
    taken = port_of(hub.admin_url)
    done = apipay("dev", data_dir=tmp_path, port=0, admin_port=taken, management_port=0, check=False)
    assert f"cannot listen on 127.0.0.1:{taken} (choose another with --admin-port)" in done.stderr


def test_missing_postgresql_says_how_to_install_it(tmp_path):
    done = apipay("dev", data_dir=tmp_path, postgres_bin=tmp_path, port=0, admin_port=0, management_port=0, check=False)
    assert "PostgreSQL 15 or newer was not found" in done.stderr


def test_everything_comes_back_after_each_kind_of_crash(start_hub):
    hub = start_hub()
    keys = {name: hub.info[name] for name in ("admin_token", "tenant_id", "secret_key", "publishable_key")}

    def kill_hub_alone():
        hub.kill()
        assert is_listening(port_of(hub.info["database_url"]))
        hub.start()

    def kill_both():
        hub.kill()
        hub.signal_postgres(signal.SIGKILL)
        hub.start()

    def kill_postgres_alone():
        old = hub.postgres_pid()
        hub.signal_postgres(signal.SIGKILL)
        eventually(lambda: "starting it again" in hub.logs() and hub.is_ready())
        eventually(lambda: hub.demo.read("/v1/payment-intents"))
        assert hub.postgres_pid() != old

    for crash in (kill_hub_alone, kill_both, kill_postgres_alone):
        paid = pay(hub.demo)
        crash()
        assert keys.items() <= hub.info.items()
        assert hub.demo.read(f"/v1/payment-intents/{paid['id']}")["status"] == "SUCCEEDED"
    pay(hub.demo)


def test_a_stale_pid_file_that_names_a_stranger_neither_stops_the_start_nor_harms_it(start_hub, tmp_path):
    hub = start_hub()
    pid_file = hub.data_dir / "postgres/data/postmaster.pid"
    rest = pid_file.read_text().split("\n", 1)[1]
    hub.stop()
    with Process(["sleep", "600"], tmp_path / "stranger.log") as stranger:
        pid_file.write_text(f"{stranger.process.pid}\n{rest}")
        pay(hub.start().demo)
        assert stranger.running


def test_accounts_follow_a_simulator_whose_port_was_taken(start_hub):
    hub = start_hub()
    before = hub.simulators["stripe"]
    hub.stop()
    with socket.create_server(("127.0.0.1", port_of(before))):
        hub.start()
    assert hub.simulators["stripe"] != before
    intent = hub.demo.create(
        "/v1/payment-intents", **PAYMENT | {"gateway_id": "stripe", "payment_token": "pm_card_visa"}
    )
    assert intent["status"] == "SUCCEEDED"


def test_postgresql_never_runs_as_root_and_no_folder_is_opened_up(hub):
    owner = subprocess.check_output(["ps", "-o", "uid=", "-p", str(hub.postgres_pid())])
    assert int(owner) != 0
    assert stat.S_IMODE(hub.data_dir.stat().st_mode) == 0o700
    assert hub.data_dir.stat().st_uid == os.geteuid()


def test_it_works_for_an_ordinary_user():
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder, popen = Path(name), {"cwd": name}
        binary = shutil.copy(BINARY, folder)
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        with Hub(folder, binary=binary, popen=popen, pristine=True) as hub:
            assert hub.data_dir.stat().st_uid != 0
            paid = pay(hub.demo)
            assert hub.metric("apipay_plugin_compilations_total") > 0
            hub.kill()
            assert hub.start().demo.read(f"/v1/payment-intents/{paid['id']}")["status"] == "SUCCEEDED"
            assert hub.metric("apipay_plugin_compilations_total") == 0, "a restart is quick only if it compiles nothing"


@pytest.mark.parametrize("public_url", ["http://127.0.0.1:1", "http://localhost:1", "https://pay.example"])
def test_serve_sends_buyers_to_a_simulator_only_if_it_is_on_loopback_itself(hub, public_url):
    order = {"amount_minor": 1990, "currency": "CLP", "gateway_id": "webpay", "return_url": "http://127.0.0.1:1/back"}
    with hub.node(roles="api", public_url=public_url) as node:
        intent = node.merchant(hub.info["secret_key"]).create("/v1/payment-intents", confirm=True, **order)
    if public_url.startswith("https"):
        assert (intent["status"], intent["redirect"]) == ("PROCESSING", None)
    else:
        assert intent["redirect"]["url"].startswith(hub.simulators["webpay"])
