"""A database that is not on loopback is reached over verified TLS, unless its URL says otherwise.

`hostaddr` sends each connection to the test's own server, whatever name the URL gives it.
"""

import os
import subprocess

import pytest

from harness import apipay, eventually
from harness.database import ManagedPostgres, pg_folder

NAME = "database.test"


@pytest.fixture(scope="module")
def server(hub):
    with ManagedPostgres(pg_folder(hub)) as server:
        yield server


def turn_tls_on(server):
    """Gives the certificate, which is its own authority."""
    certificate, key = server.folder / "data/server.crt", server.folder / "data/server.key"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", f"/CN={NAME}"]
    extensions = ["-addext", f"subjectAltName=DNS:{NAME}", "-addext", "basicConstraints=critical,CA:FALSE"]
    subprocess.run([*request, *extensions, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    os.chown(key, server.folder.stat().st_uid, -1)
    key.chmod(0o600)
    server.as_superuser("ALTER SYSTEM SET ssl = on")
    server.as_superuser("SELECT pg_reload_conf()")
    eventually(lambda: 'parameter "ssl" changed' in server.logs())
    return certificate


def test_off_loopback_the_certificate_must_be_there_trusted_and_for_that_name(server):
    database = server.new_database()

    def refusal(name=NAME, query=""):
        url = f"{server.url(database).replace('127.0.0.1', name)}?hostaddr=127.0.0.1{query}"
        done = apipay("migrate", check=False, migration_database_url=url)
        assert "admin-password" not in done.stderr
        return done.stderr if done.returncode else None

    assert "does not support TLS" in (refusal() or "") and "sslmode=disable" in refusal()
    assert refusal(query="&sslmode=disable") is None
    assert refusal("localhost") is None

    certificate = turn_tls_on(server)
    assert "certificate" in (refusal() or "") and "sslrootcert" in refusal()
    assert "not valid for name" in (refusal("other.test", f"&sslrootcert={certificate}") or "")
    assert refusal(query=f"&sslrootcert={certificate}") is None
    assert refusal(query="&sslmode=require") is None
