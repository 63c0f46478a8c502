"""Many tenants, made in SQL where the API would take hours."""

import hashlib
import os
import uuid
from concurrent.futures import ThreadPoolExecutor

from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from harness.database import text_of


def add_tenants(rig, count):
    """Returns a secret key of each. Their hashes are cheap; a node verifies a key only once, whatever that costs."""
    tenants, keys = [uuid.uuid4() for _ in range(count)], []
    with rig.keeper.connect() as database, database.transaction():
        database.execute("INSERT INTO apipay.tenants (id, name) SELECT unnest(%s), 'Shop'", [tenants])
        columns = "id, tenant_id, livemode, hash, checksum, last4, created_at"
        with database.cursor().copy(f"COPY apipay.api_keys ({columns}) FROM STDIN") as rows:
            for tenant in tenants:
                key_id = uuid.uuid4()
                key = f"sk_test_{text_of(key_id)}{text_of(uuid.uuid4())}"
                hasher = Argon2id(salt=os.urandom(16), length=32, iterations=1, lanes=1, memory_cost=8)
                checksum = int.from_bytes(hashlib.sha256(key.encode()).digest()[:4], "big", signed=True)
                rows.write_row((key_id, tenant, False, hasher.derive_phc_encoded(key.encode()), checksum, "", "now"))
                keys.append(key)

    def enable_sandbox(tenant):
        path = f"/admin/v1/tenants/ten_{text_of(tenant)}/gateways"
        return rig.keeper.admin.post(path, {"plugin": "sandbox", "livemode": False}, key=None).raise_for_status()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(enable_sandbox, tenants))
    return keys
