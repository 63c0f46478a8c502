"""The live check, rehearsed. Every run here has `--simulator`, so none can reach a vendor."""

import os
import subprocess

import pytest

from harness import ROOT


def rehearse(gateway, **credentials):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(gateway.upper())}
    command = [ROOT / "scripts/run-module", "live", gateway, "--simulator"]
    return subprocess.run(command, env=inherited | credentials, capture_output=True, text=True)


@pytest.mark.parametrize("gateway", ["mercadopago", "stripe", "webpay"])
def test_every_flow_passes_against_the_simulator(gateway):
    done = rehearse(gateway)

    assert done.returncode == 0, done.stdout + done.stderr
    passed = done.stdout.count("ok      ")
    assert passed > 1
    assert f"{passed} of {passed} flows passed against the simulator" in done.stdout


def test_a_live_key_is_refused_and_not_shown():
    done = rehearse("stripe", STRIPE_SECRET_KEY="sk_live_example")

    assert (done.returncode, done.stdout) == (1, "")
    assert "must be a test key" in done.stderr
    assert "sk_live_example" not in done.stderr


@pytest.mark.parametrize(("owner", "code"), [("testuser", 0), ("seller", 1)])
def test_an_app_usr_token_is_taken_only_from_a_test_user(owner, code):
    done = rehearse("mercadopago", MERCADOPAGO_ACCESS_TOKEN=f"APP_USR-MLC-{owner}-example")

    assert (done.returncode, "ok      " in done.stdout) == (code, code == 0), done.stdout + done.stderr
    assert ("is a live token" in done.stderr) == (code == 1)
    assert "-example" not in done.stderr
