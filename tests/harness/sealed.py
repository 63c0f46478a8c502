"""What someone with the master key and the whole database can read. It shares no code with the hub."""

import base64
import binascii
import contextlib
import hmac
import re
from urllib.parse import unquote_plus

import lz4.block
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from harness.process import ROOT

NONCE = bytes(12)
# The format, the master key's id, the salt and the wrapped data key.
ENVELOPE = 77
COLUMNS = """SELECT table_name, column_name, domain_name = 'sealed' AS sealed FROM information_schema.columns
             JOIN information_schema.tables USING (table_schema, table_name)
             WHERE table_schema = 'apipay' AND table_type = 'BASE TABLE' AND table_name <> 'plugin_components'"""
COMPRESSED = {"events.body", "gateway_calls.body"}
DICTIONARY = (ROOT / "host/db/src/compression/dictionary.txt").read_bytes()


def decompressed(stored):
    return lz4.block.decompress(stored[1:], dict=DICTIONARY) if stored[0] == 1 else stored


def stored_events(hub):
    return [decompressed(row["body"]).decode() for row in hub.sql("SELECT body FROM apipay.events")]


def data_key(hub, sealed):
    master = hub.info["master_key"]
    wrapping_key = hmac.digest(
        bytes.fromhex(master) if len(master) == 64 else base64.b64decode(master), sealed[5:29], "sha256"
    )
    return AESGCM(wrapping_key).decrypt(NONCE, sealed[29:ENVELOPE], sealed[:5])


def opened(hub, sealed):
    """As plain counter mode, which needs neither the purpose nor the row that GCM binds the value to."""
    counter = modes.CTR(NONCE + (2).to_bytes(4))
    return Cipher(algorithms.AES(data_key(hub, sealed)), counter).decryptor().update(sealed[ENVELOPE:-16])


def resealer(hub, sealed, purpose):
    """Gives the same value sealed for any other row. They share a key and a nonce, so it is only for made-up data."""
    cipher, plain = AESGCM(data_key(hub, sealed)), opened(hub, sealed)
    return lambda row: sealed[:ENVELOPE] + cipher.encrypt(NONCE, plain, row.bytes + purpose.encode())


def readable(value):
    """A value's text in lower case, with what its base64 and its percent signs stand for."""
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    parts = [text, unquote_plus(text)]
    for run in re.findall(r"[A-Za-z0-9+/]{40,}={0,2}", text):
        with contextlib.suppress(binascii.Error):
            parts.append(base64.b64decode(run).decode(errors="replace"))
    return " ".join(parts).lower()


def places_of(hub, secrets):
    """The columns, of all tables, in which any of these texts can be read, each with those that it has."""
    found = {}
    with hub.connect() as database:
        for table, column, sealed in (row.values() for row in database.execute(COLUMNS).fetchall()):
            rows = database.execute(f'SELECT "{column}" AS value FROM apipay.{table} WHERE "{column}" IS NOT NULL')
            values = (opened(hub, row["value"]) if sealed else row["value"] for row in rows)
            text = " ".join(map(readable, map(decompressed, values) if f"{table}.{column}" in COMPRESSED else values))
            if there := {secret for secret in secrets if secret.lower() in text}:
                found[f"{table}.{column}"] = there
    return found
