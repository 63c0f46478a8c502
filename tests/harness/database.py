"""PostgreSQL's own programs, and a server that the hub did not set up."""

import base64
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from harness.process import Process, free_port

CROCKFORD, STANDARD = "0123456789abcdefghjkmnpqrstvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
CROCKFORD_TO_STANDARD = str.maketrans(CROCKFORD, STANDARD)


def uuid_of(public_id):
    """The UUID under which an id such as `pi_...` is stored."""
    return uuid.UUID(bytes=base64.b32decode(public_id.split("_")[1].translate(CROCKFORD_TO_STANDARD) + "======"))


def text_of(stored_id):
    """The part of a public id that follows its prefix."""
    return base64.b32encode(stored_id.bytes).decode().rstrip("=").translate(str.maketrans(STANDARD, CROCKFORD))


def waiting_for_locks(hub, statement="%"):
    """How many statements that are LIKE this one wait for a lock in the hub's cluster."""
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE %s"
    return hub.sql(waiting, statement)[0]["count"]


def pg_folder(hub):
    """Where the programs of the hub's PostgreSQL are."""
    return Path((hub.data_dir / "postgres/data/postmaster.opts").read_text().split(' "')[0]).parent


def pg_program(hub, name, *args, input=None):
    done = subprocess.run([pg_folder(hub) / name, *map(str, args)], input=input, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


class ManagedPostgres(Process):
    """A server as a cloud offers it: its administrator can create roles and databases, but is no superuser."""

    ADMIN = "dbadmin:admin-password"

    def __init__(self, programs):
        self.folder = Path(tempfile.mkdtemp(dir="/tmp"))
        self.port = free_port()
        self.address = f"127.0.0.1:{self.port}"
        popen = {"cwd": "/"}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            popen |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        data = self.folder / "data"
        options = ["--username=postgres", "--auth-local=trust", "--auth-host=scram-sha-256", "--encoding=UTF8"]
        subprocess.run([programs / "initdb", *options, "--locale=C", data], check=True, capture_output=True, **popen)
        command = [programs / "postgres", "-D", data, "-p", self.port, "-h", "127.0.0.1", "-k", self.folder]
        super().__init__(command, self.folder / "log", **popen)

    def __enter__(self):
        self.start()
        name, password = self.ADMIN.split(":")
        self.as_superuser(f"CREATE ROLE {name} LOGIN CREATEROLE CREATEDB PASSWORD '{password}'")
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self.folder)

    def is_ready(self):
        return "ready to accept connections" in self.logs()

    def as_superuser(self, statement, database="postgres"):
        place = {"host": str(self.folder), "port": self.port, "dbname": database}
        with psycopg.connect(user="postgres", autocommit=True, **place) as connection:
            connection.execute(statement)

    def new_database(self):
        """The name of an empty database that the administrator owns."""
        name = f"hub_{uuid.uuid4().hex[:8]}"
        self.as_superuser(f"CREATE DATABASE {name} OWNER dbadmin")
        return name

    def logins(self, database):
        """The two URLs of `serve`. `apipay migrate` makes their logins."""
        return {
            "database_url": self.url(database, "apipay_app:app-password"),
            "worker_database_url": self.url(database, "apipay_worker:worker-password"),
        }

    def url(self, database, login=ADMIN):
        return f"postgres://{login}@{self.address}/{database}"
