"""A release's dump in a database of its own, as it was before any later migration."""

import contextlib
import uuid
from dataclasses import dataclass

import psycopg

from harness.database import pg_program
from harness.history import copy, distinct, old_ids
from harness.release import RELEASES

FIRST_DUMP = RELEASES / "0.1.0/dump.sql"
PAYMENT_TABLES = ("payment_intents", "transactions", "refunds", "reviews", "payment_references")


@dataclass
class Restored:
    """The URLs of its three logins."""

    owner: str
    app: str
    worker: str

    def connect(self):
        return psycopg.connect(self.owner, autocommit=True)

    def value(self, statement):
        with self.connect() as database:
            return database.execute(statement).fetchone()[0]

    def counts(self):
        return {table: self.value(f"SELECT count(*) FROM apipay.{table}") for table in PAYMENT_TABLES}


@contextlib.contextmanager
def restored(hub, dump):
    name = f"release_{uuid.uuid4().hex}"
    urls = Restored(
        *(f"{hub.info[f'{role}database_url'].rsplit('/', 1)[0]}/{name}" for role in ("", "app_", "worker_"))
    )
    hub.sql(f"CREATE DATABASE {name}")
    try:
        pg_program(hub, "psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", urls.owner, input=dump)
        yield urls
    finally:
        hub.sql(f"DROP DATABASE {name} WITH (FORCE)")


def add_first_release_payments(first, count):
    """Copies the paid intent of 0.1.0's dump. Each copy has its charge and a reference, and one in ten a refund."""
    intent = first.value("SELECT intent_id FROM apipay.refunds")
    (own, other, *_), parts = old_ids(), {"intent_id": intent}
    with first.connect() as database:
        named = distinct("reference", "customer_ref", "gateway_reference")
        copy(database, "payment_intents", {"id": intent}, count, id=own, **named)
        rows = {"intent_id": own} | distinct("gateway_reference")
        copy(database, "transactions", parts | {"type": "PAYMENT"}, count, id=own, **rows)
        copy(database, "refunds", parts, count // 10, id=own, intent_id=own)
        copy(database, "transactions", parts | {"type": "REFUND"}, count // 10, id=other, refund_id=own, **rows)
        database.execute(
            """INSERT INTO apipay.payment_references
               SELECT gateway_reference, account_id, tenant_id, livemode, id FROM apipay.payment_intents
               WHERE reference IS NOT NULL"""
        )
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")


def payments_at_gateways(first):
    """How many of them a migration must give an attempt."""
    return first.value("SELECT count(*) FROM apipay.payment_intents WHERE jsonb_typeof(work -> 'session') = 'object'")
