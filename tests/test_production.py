"""The commands of the operations manual, run as they are written, on servers whose administrator is no superuser."""

import contextlib
import json
import os
import re
import signal
import subprocess

from harness import BINARY, ROOT, free_port
from harness.database import ManagedPostgres, pg_folder
from harness.process import environment

SMOKE_TEST = f'SMOKE_KEY=$KEY "{ROOT}/scripts/smoke.sh" "$APIPAY_PUBLIC_URL"'

SUBSCRIBE = """
apipay tenant create Club && apipay gateway add sandbox --tenant Club
CLUB_KEY=$(apipay key create --tenant Club --json | grep -o 'sk_test_[0-9a-z]*')
post() {
  curl -fsS "$APIPAY_PUBLIC_URL/v1/$1" -H "X-API-Key: $CLUB_KEY" -H "Idempotency-Key: $1" --json "$2" | cut -d'"' -f4
}
PLAN=$(post plans '{"name": "Pro", "amount_minor": 1000, "currency": "USD", "interval": "month"}')
OWNER='"customer_id": "'$(post customers '{"email": "buyer@example.com"}')'"'
CARD=$(post payment-methods '{"gateway_id": "sandbox", "payment_token": "tok_approved", '"$OWNER}")
post subscriptions '{"plan_id": "'$PLAN'", "payment_method_id": "'$CARD'", '"$OWNER}"
"""
SHOW_CLUBS_ACCOUNT = """
export APIPAY_ADMIN_URL="http://127.0.0.1:$APIPAY_ADMIN_PORT" APIPAY_ADMIN_TOKEN="$(apipay bootstrap)"
apipay gateway show sandbox --tenant Club --json > club.json
"""


def commands(page):
    return re.findall(r"```sh\n(.*?)```", (ROOT / "docs/operations" / page).read_text(), re.DOTALL)


def own_values(example, server, folder):
    """The guide's first block, with each of its example values replaced."""
    port = free_port()
    values = {
        "DATABASE": f"{server.address}/{server.new_database()}",
        "DATABASE_OWNER": server.ADMIN,
        "APIPAY_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "APIPAY_SECRETS_DIR": folder / "secrets",
        "APIPAY_PORT": port,
        "APIPAY_ADMIN_PORT": free_port(),
        "APIPAY_MANAGEMENT_PORT": free_port(),
    }
    return re.sub(r"(\w+)=\S+", lambda assignment: f"{assignment[1]}='{values[assignment[1]]}'", example)


def follow(hub, folder, *steps):
    """Runs the steps in one shell, stops the node that they started, and returns what they printed."""
    env = environment({"host": "127.0.0.1", "code_cache_dir": folder / "code-cache"})
    env["PATH"] = f"{folder / 'bin'}:{pg_folder(hub)}:{env['PATH']}"
    script = "\necho\n".join([*steps, "kill $! && wait $!"])
    out, errors = folder / "stdout", folder / "stderr"
    with out.open("w") as stdout, errors.open("w") as stderr:
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        shell = subprocess.Popen(command, cwd=folder, env=env, stdout=stdout, stderr=stderr, start_new_session=True)
    try:
        assert shell.wait() == 0, out.read_text() + errors.read_text()
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)
    return out.read_text()


def intent_in(output):
    [intent] = [json.loads(line) for line in output.splitlines() if line.startswith('{"id":"pi_')]
    return intent


def test_the_production_guide_takes_a_payment_and_so_does_its_backup_on_another_server(hub, tmp_path):
    example, secrets, migrate, start, pay = commands("production.md")
    dump, restore = commands("backup.md")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/apipay").symlink_to(BINARY)

    with ManagedPostgres(pg_folder(hub)) as server:
        values = own_values(example, server, tmp_path)
        output = follow(hub, tmp_path, values, secrets, migrate, start, pay, SUBSCRIBE, dump, 'echo "$KEY" > key')
    paid = intent_in(output)
    assert paid["status"] == "SUCCEEDED"

    with ManagedPostgres(pg_folder(hub)) as server:
        values = own_values(example, server, tmp_path)
        read = (
            f'KEY=$(cat key); curl --silent "$APIPAY_PUBLIC_URL/v1/payment-intents/{paid["id"]}" -H "X-API-Key: $KEY"'
        )
        output = follow(hub, tmp_path, values, restore, start, read, SMOKE_TEST, SHOW_CLUBS_ACCOUNT)
    restored = intent_in(output)
    # The second server is at another address, and the link follows it.
    assert restored.pop("checkout_url").split("?")[1] == paid["checkout_url"].split("?")[1]
    assert restored.items() <= paid.items()
    assert re.search(r"Paid pi_\w+ and refunded it as re_\w+", output)
    # It would charge again the renewals that were made after the backup.
    assert json.loads((tmp_path / "club.json").read_text())["enabled"] is False
