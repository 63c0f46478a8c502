"""A long history, made in SQL where the API would take hours."""

import time

from harness.database import uuid_of

# A UUIDv7 that rises with `n`, from a time in milliseconds.
OLD_ID = "(lpad(to_hex({start} + n), 12, '0') || '7000800000000000000{last}')::uuid"


def add_history(hub, paid, count):
    """Copies a paid intent with its transaction and events. A copy's sealed column does not open, so none is read.

    The copies are from yesterday: older than any real row, and too young to be pruned.
    """
    intent = uuid_of(paid["id"])
    [original] = hub.sql("SELECT event_ids FROM apipay.payment_intents WHERE id = %s", intent)
    ids = [OLD_ID.format(start=int(time.time() - 86_400) * 1000, last=last) for last in range(10)]
    own = {name: f"'{name}-' || md5(n::text)" for name in ("reference", "customer_ref", "gateway_reference")}
    copy(hub, "payment_intents", "id", intent, count, id=ids[0], **own)
    copy(hub, "transactions", "intent_id", intent, count, id=ids[0], intent_id=ids[0])
    for place, event in enumerate(original["event_ids"]):
        copy(hub, "events", "id", event, count, id=ids[place])


def copy(hub, table, key, value, count, **changed):
    columns = list(hub.sql(f"SELECT * FROM apipay.{table} LIMIT 1")[0])
    values = ", ".join(changed.get(name, f"original.{name}") for name in columns)
    with hub.connect() as database:
        # Spares the checks of foreign keys, which hold by construction.
        database.execute("SET session_replication_role = replica")
        source = f"apipay.{table} original, generate_series(1, %s) n WHERE original.{key} = %s"
        database.execute(f"INSERT INTO apipay.{table} SELECT {values} FROM {source}", [count, value])
