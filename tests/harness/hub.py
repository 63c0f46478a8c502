import contextlib
import fcntl
import hashlib
import json
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import httpx
import psycopg
from psycopg.rows import dict_row

from harness.api import Api
from harness.process import BINARY, TARGET, Process, free_port
from harness.tenant import Tenant

# Schedules short enough to wait for, and timeouts that a busy machine does not reach by accident.
TEST_SETTINGS = {
    "reconcile_schedule": "300ms,500ms,1s",
    "webhook_retry_schedule": "200ms,200ms,200ms,200ms,200ms",
    "webhook_timeout": "30s",
    "gateway_timeout": "30s",
    "lost_call_wait": "0s",
    "database_timeout": "60s",
    "rate_limit": 0,
    "log_format": "json",
}


# Compiled code is tied to the master key, so hubs that are to share it have the same one.
SHARED_MASTER_KEY = "5eed" * 16
COMPILED = TARGET / "test-code-cache"


def copy_new_files(source, destination):
    destination.mkdir(parents=True, exist_ok=True)
    for file in source.glob("*.cwasm"):
        if not (destination / file.name).exists():
            # Another test process may be reading the folder.
            Path(shutil.copy(file, destination / f"{os.getpid()}.partial")).rename(destination / file.name)


def seed(data_dir):
    data_dir.mkdir(mode=0o700, parents=True)
    state = {"master_key": SHARED_MASTER_KEY, "passwords": {}, "ports": {}}
    (data_dir / "state.json").write_text(json.dumps(state))
    copy_new_files(COMPILED, data_dir / "code-cache")


def copy_template(data_dir):
    """Copies the data folder that this build of the binary leaves after its first start, making that if need be."""
    name = hashlib.sha256(bytes(BINARY)).hexdigest()[:12]
    template = Path(tempfile.gettempdir()) / f"apipay-test-template-{os.getuid()}-{name}"
    stamp = template / f"built-{BINARY.stat().st_mtime_ns}"
    with template.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists():
            shutil.rmtree(template, ignore_errors=True)
            seed(template / "data")
            with Hub(template) as first:
                copy_new_files(first.data_dir / "code-cache", COMPILED)
            state = first.data_dir / "state.json"
            state.write_text(json.dumps(json.loads(state.read_text()) | {"ports": {}}))
            (first.data_dir / "dev.json").unlink(missing_ok=True)
            stamp.touch()
        # Unlike shutil, this keeps the owner, who is not root even where the tests are.
        subprocess.run(["cp", "-a", template / "data", data_dir], check=True)
    copy_new_files(COMPILED, data_dir / "code-cache")


class Server(Process):
    """What `apipay dev` and `apipay serve` share. Its ports stay the same across restarts."""

    def __init__(self, command, log_path, settings, **popen):
        ports = {name: settings.get(name) or free_port() for name in ("port", "admin_port", "management_port")}
        super().__init__(command, log_path, settings | ports, **popen)
        self.api_url, self.admin_url, self.management_url = (f"http://127.0.0.1:{port}" for port in ports.values())
        self.management = Api(self.management_url)

    def is_ready(self):
        try:
            return self.management.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False

    def merchant(self, key, client_secret=None):
        """A client of the merchant API, with paths from `/v1`."""
        return Api(self.api_url, {"X-API-Key": key} | ({"X-Client-Secret": client_secret} if client_secret else {}))

    def admin_as(self, token):
        """A client of the admin API, with paths from `/admin/v1`."""
        return Api(self.admin_url, {"Authorization": f"Bearer {token}"})

    def metric(self, name, **labels):
        """The sum of a metric's series that have these labels."""
        lines = self.management.get("/metrics").text.splitlines()
        series = [line for line in lines if line.startswith((f"{name} ", f"{name}{{"))]
        return sum(float(s.rsplit(" ", 1)[1]) for s in series if all(f'{k}="{v}"' in s for k, v in labels.items()))


class Node(Server):
    """`apipay serve`."""

    def __init__(self, folder, binary=BINARY, **settings):
        settings = {"port": free_port(), "host": "127.0.0.1"} | settings
        super().__init__([binary, "serve"], Path(folder) / f"node-{settings['port']}.log", settings)


class Hub(Server):
    """`apipay dev` in `folder`. Keyword arguments are settings, such as `rate_limit=5`; None is the default.

    Unless `pristine`, it starts on a migrated cluster with the bundled plugins compiled, which saves most of its start.
    """

    def __init__(self, folder, binary=BINARY, popen=None, pristine=False, **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.nodes = []
        self.binary = binary
        self.pristine = pristine
        command = [binary, "dev", "--data-dir", self.data_dir]
        super().__init__(command, self.folder / "hub.log", TEST_SETTINGS | settings, **(popen or {}))

    def __exit__(self, *_):
        self.close()

    def is_ready(self):
        return super().is_ready() and (self.data_dir / "dev.json").exists()

    def start(self):
        seeded = not (self.pristine or self.data_dir.exists())
        if seeded:
            usual = self.binary == BINARY and not self.popen and "postgres_bin" not in self.settings
            (copy_template if usual else seed)(self.data_dir)
        super().start()
        if seeded:
            copy_new_files(self.data_dir / "code-cache", COMPILED)
        self.info = json.loads((self.data_dir / "dev.json").read_text())
        self.simulators = self.info["simulators"]
        self.admin = self.admin_as(self.info["admin_token"])
        self.demo = self.merchant(self.info["secret_key"])
        return self

    def close(self):
        """Stops the hub, its nodes, and a PostgreSQL that `kill` left behind."""
        for node in self.nodes:
            node.stop()
        self.stop()
        self.signal_postgres(signal.SIGQUIT)

    def signal_postgres(self, signal_number):
        """SIGQUIT or SIGKILL crashes PostgreSQL. A running hub starts it again on the same port."""
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            os.kill(self.postgres_pid(), signal_number)

    def postgres_pid(self):
        return int((self.data_dir / "postgres/data/postmaster.pid").read_text().split()[0])

    def tenant(self, **fields):
        return Tenant(self, **fields)

    def connect(self, role=None):
        """A connection in autocommit mode as the cluster's owner, or as the role `app` or `worker`."""
        url = self.info[f"{role}_database_url" if role else "database_url"]
        return psycopg.connect(url, autocommit=True, row_factory=dict_row)

    def sql(self, statement, *params):
        """Runs a statement as the cluster's owner, with `%s` for parameters, and returns its rows as dicts."""
        with self.connect() as connection:
            cursor = connection.execute(statement, params or None)
            return cursor.fetchall() if cursor.description else []

    def serve_settings(self):
        """What `serve` and its sister commands need to work on this hub's database."""
        return {
            "public_url": self.api_url,
            "database_url": self.info["app_database_url"],
            "worker_database_url": self.info["worker_database_url"],
            "master_key": self.info["master_key"],
            "allow_networks": "127.0.0.0/8",
        }

    def node(self, **settings):
        """Starts `apipay serve` on the same database, such as `hub.node(roles="api")`. It ends with the hub."""
        own = ("port", "admin_port", "management_port", "roles")
        inherited = {name: value for name, value in self.settings.items() if name not in own}
        inherited.setdefault("code_cache_dir", self.data_dir / "code-cache")
        self.nodes.append(Node(self.folder, self.binary, **inherited | self.serve_settings() | settings))
        return self.nodes[-1].start()
