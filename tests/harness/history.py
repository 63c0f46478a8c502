"""A long history, made in SQL where the API would take hours."""

import time

from harness.database import uuid_of

# A UUIDv7 that rises with `n`, from a time in milliseconds.
OLD_ID = "(lpad(to_hex({start} + n), 12, '0') || '7000800000000000000{last}')::uuid"


def old_ids():
    """Ten series of ids from yesterday: older than any real row, and too young to be pruned."""
    return [OLD_ID.format(start=int(time.time() - 86_400) * 1000, last=last) for last in range(10)]


def distinct(*columns):
    return {name: f"'{name}-' || md5(n::text)" for name in columns}


def add_history(hub, paid, count):
    """Copies a paid intent with its attempt, transaction and events. A copy's sealed columns do not open."""
    intent, ids = uuid_of(paid["id"]), old_ids()
    [original] = hub.sql("SELECT event_ids FROM apipay.payment_intents WHERE id = %s", intent)
    part, parts = {"id": ids[0], "intent_id": ids[0], "attempt_id": ids[0]}, {"intent_id": intent}
    with hub.connect() as database:
        copy(database, "payment_intents", {"id": intent}, count, id=ids[0], **distinct("reference", "customer_ref"))
        copy(database, "payment_attempts", parts, count, **part, **distinct("gateway_reference"))
        copy(database, "transactions", parts, count, **part)
        for place, event in enumerate(original["event_ids"]):
            copy(database, "events", {"id": event}, count, id=ids[place])


def copy(database, table, where, count, /, **changed):
    """Copies the rows that have the values of `where`. `changed` gives SQL for a column, in which `n` counts copies."""
    columns = [column.name for column in database.execute(f"SELECT * FROM apipay.{table} LIMIT 0").description]
    values = ", ".join(changed.get(name, f"original.{name}") for name in columns)
    # Spares the checks of foreign keys, which hold by construction.
    database.execute("SET session_replication_role = replica")
    matching = " AND ".join(f"original.{name} = %s" for name in where)
    source = f"apipay.{table} original, generate_series(1, %s) n WHERE {matching}"
    database.execute(f"INSERT INTO apipay.{table} SELECT {values} FROM {source}", [count, *where.values()])
