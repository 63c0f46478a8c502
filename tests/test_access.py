"""Tenants, API keys, admin tokens and the audit log."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import Api, eventually, expect, problem


def audited(hub, target, **filters):
    return [event["action"] for event in hub.admin.all("/admin/v1/audit-events", target=target, **filters)][::-1]


def test_a_patch_changes_only_what_it_names(hub):
    branding = {"display_name": "Andes", "color": "#0A7D5C", "logo_url": "https://shop.example/logo.png"}
    created = expect(hub.admin.post("/admin/v1/tenants", {"name": "Andes SpA", "branding": branding}), 201)
    assert (created["status"], created["surplus_policy"]) == ("active", "refund")
    path = f"/admin/v1/tenants/{created['id']}"

    hub.admin.update(path, branding={"logo_url": None}, allowed_origins=["HTTPS://Shop.Example:443/"])

    tenant = hub.admin.read(path)
    assert tenant["name"] == "Andes SpA"
    assert tenant["branding"] == {"display_name": "Andes", "color": "#0a7d5c", "logo_url": None}
    assert tenant["allowed_origins"] == ["https://shop.example"]
    assert audited(hub, tenant["id"]) == ["tenant.created", "tenant.updated"]


@pytest.mark.parametrize(
    ("patch", "field"),
    [
        ({"name": "  "}, "name"),
        ({"name": "x" * 201}, "name"),
        ({"status": "closed"}, "status"),
        ({"branding": {"color": "red; background: url(x)"}}, "branding.color"),
        ({"branding": {"logo_url": "javascript:alert(1)"}}, "branding.logo_url"),
        ({"branding": {"font": "serif"}}, "branding.font"),
        ({"allowed_origins": ["https://shop.example/cart"]}, "allowed_origins[0]"),
        ({"allowed_origins": ["https://shop.example", "https://*.example"]}, "allowed_origins[1]"),
        ({"allowed_origins": ["https://a.example;script-src"]}, "allowed_origins[0]"),
    ],
)
def test_a_refused_change_names_its_field_and_leaves_no_trace(hub, patch, field):
    tenant = hub.admin.create("/admin/v1/tenants", name="Andes")
    path = f"/admin/v1/tenants/{tenant['id']}"

    assert problem(hub.admin.patch(path, patch), 400)["errors"][0]["field"] == field
    assert hub.admin.read(path) == tenant
    assert audited(hub, tenant["id"]) == ["tenant.created"]


def test_one_answer_names_every_faulty_field(hub):
    def faults(path, body):
        answer = problem(hub.admin.post(path, body), 400, "invalid_request")
        assert all(f"{error['field']}: {error['message']}" in answer["detail"] for error in answer["errors"])
        return [error["field"] for error in answer["errors"]]

    tenant = {
        "name": " ",
        "branding": {"display_name": "Andes", "logo_url": "http://shop.example/logo.png", "color": "red"},
        "allowed_origins": ["shop.example", "https://shop.example", "https://shop.example/cart"],
    }
    assert faults("/admin/v1/tenants", tenant) == [
        "name",
        "branding.logo_url",
        "branding.color",
        "allowed_origins[0]",
        "allowed_origins[2]",
    ]
    assert faults("/admin/v1/tokens", {"role": "TENANT_ADMIN", "name": " "}) == ["name", "tenant_id"]


def test_only_the_platform_suspends_and_reinstates(hub, tenant):
    own_admin = tenant.admin_as("TENANT_ADMIN")
    under_way = tenant.pay(capture_method="manual")
    hub.admin.update(tenant.path, status="suspended")

    problem(tenant.api.post("/v1/payment-intents", {"amount_minor": 1, "currency": "USD"}), 403, "tenant_suspended")
    assert tenant.api.create(f"/v1/payment-intents/{under_way['id']}/capture")["status"] == "SUCCEEDED"
    problem(own_admin.patch(tenant.path, {"status": "active"}), 403)

    hub.admin.update(tenant.path, status="active")
    assert tenant.pay()["status"] == "SUCCEEDED"
    hub.admin.update(tenant.path, status="active")
    changes = ["tenant.suspended", "tenant.reinstated", "tenant.updated"]
    assert audited(hub, tenant.id) == ["tenant.created", *changes]
    assert audited(hub, tenant.id, action="tenant.updated") == changes
    assert audited(hub, tenant.id, action="tenant.suspended") == ["tenant.suspended"]


def test_a_secret_is_shown_once_and_stored_as_an_argon2id_hash(hub, tenant):
    key = tenant.new_key(livemode=True)
    token = hub.admin.create("/admin/v1/tokens", role="TENANT_ANALYST", tenant_id=tenant.id)
    assert key["key"].startswith("sk_live_") and token["token"].startswith("adm_")

    tables = ("api_keys", "admin_tokens", "audit_events", "idempotency_keys")
    stored = "".join(str(hub.sql(f"SELECT * FROM apipay.{table}")) for table in tables)
    shown = str([hub.admin.all(f"{tenant.path}/api-keys"), hub.admin.all("/admin/v1/tokens", tenant_id=tenant.id)])
    for secret in (key["key"][-26:], token["token"][-26:]):
        assert secret not in stored + shown + hub.logs()
    hashes = hub.sql("SELECT hash FROM apipay.api_keys WHERE hash <> '' UNION SELECT hash FROM apipay.admin_tokens")
    assert all(row["hash"].startswith("$argon2id$") for row in hashes)
    assert tenant.publishable_key in shown


def test_a_key_works_in_either_header(hub, tenant):
    for headers in ({"X-API-Key": tenant.secret_key}, {"Authorization": f"bearer {tenant.secret_key}"}):
        expect(Api(hub.api_url, headers).get("/v1/events"), 200)


def test_other_credentials_are_refused(hub, tenant):
    key = tenant.secret_key
    forged = [
        key[:-1] + ("0" if key[-1] != "0" else "1"),
        key.replace("sk_test_", "sk_live_"),
        tenant.publishable_key.replace("pk_", "sk_"),
        key[:20],
        "sk_test_" + "0" * 52,
        hub.info["admin_token"],
    ]
    for text in forged:
        problem(hub.merchant(text).get("/v1/events"), 401, "unauthorized")
    problem(Api(hub.api_url).get("/v1/events"), 401)
    problem(Api(hub.api_url, {"X-API-Key": ("sk_test_" + "é" * 26).encode()}).get("/v1/events"), 401)
    problem(hub.merchant(tenant.publishable_key, "pi_x_secret_y").get("/v1/events"), 403, "secret_key_required")
    problem(hub.admin_as(key).get("/admin/v1/tenants"), 401)


def test_a_node_hashes_a_key_once_and_wrong_keys_never(hub, tenant):
    with hub.node(roles="api") as node, ThreadPoolExecutor(8) as pool:
        client = Api(node.api_url)

        def statuses(keys):
            return set(pool.map(lambda key: client.get("/v1/events", headers={"X-API-Key": key}).status_code, keys))

        assert statuses(f"{tenant.secret_key[:-26]}{guess:026}" for guess in range(100)) == {401}
        assert node.metric("apipay_credential_hashes_total") == 0
        assert statuses([tenant.secret_key] * 50) == {200}
        assert node.metric("apipay_credential_hashes_total") == 1


def test_a_revocation_reaches_a_node_that_hears_no_notifications(hub, tenant):
    key = tenant.new_key()
    token = hub.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=tenant.id)
    with hub.node(roles="api,admin", pgbouncer=True) as node:
        merchant, admin = node.merchant(key["key"]), node.admin_as(token["token"])
        merchant.read("/v1/events")
        admin.read(tenant.path)

        for _ in range(2):
            assert expect(hub.admin.delete(f"{tenant.path}/api-keys/{key['id']}"))["revoked_at"]
            assert expect(hub.admin.delete(f"/admin/v1/tokens/{token['id']}"))["revoked_at"]
        problem(hub.merchant(key["key"]).get("/v1/events"), 401)
        time.sleep(1)

        assert "revoked" in problem(merchant.get("/v1/events"), 401)["detail"]
        assert "revoked" in problem(admin.get(tenant.path), 401)["detail"]
    assert audited(hub, key["id"]) == ["api_key.created", "api_key.revoked"]
    assert audited(hub, token["id"]) == ["admin_token.created", "admin_token.revoked"]


def test_a_tenant_admin_cannot_give_more_than_it_has(hub, tenant):
    admin, other = tenant.admin_as("TENANT_ADMIN"), hub.admin.create("/admin/v1/tenants", name="Other")
    platform_token = hub.admin.create("/admin/v1/tokens", role="PLATFORM_ADMIN")

    assert admin.create("/admin/v1/tokens", role="TENANT_ANALYST")["tenant_id"] == tenant.id
    problem(admin.post("/admin/v1/tokens", {"role": "PLATFORM_ADMIN"}), 403)
    problem(admin.post("/admin/v1/tokens", {"role": "TENANT_ADMIN", "tenant_id": other["id"]}), 404)
    problem(admin.delete(f"/admin/v1/tokens/{platform_token['id']}"), 404)
    assert (
        problem(hub.admin.post("/admin/v1/tokens", {"role": "TENANT_ADMIN"}), 400)["errors"][0]["field"] == "tenant_id"
    )


def test_the_audit_log_names_the_actor(hub, tenant):
    token = hub.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=tenant.id)
    hub.admin_as(token["token"]).update(tenant.path, surplus_policy="keep")

    (event,) = hub.admin.all("/admin/v1/audit-events", tenant_id=tenant.id, action="tenant.updated")
    assert (event["actor"], event["details"]) == (token["id"], {"surplus_policy": "keep"})


def test_the_audit_log_gives_names_as_far_as_the_reader_may_know(hub, tenant):
    platform = hub.admin.create("/admin/v1/tokens", role="PLATFORM_ADMIN", name="Deploy pipeline")
    own = hub.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=tenant.id)
    key = hub.admin_as(platform["token"]).create(f"{tenant.path}/api-keys", name="Web shop")
    hub.admin_as(own["token"]).update(tenant.path, name="Andes")

    def names(reader, actor):
        events = reader.all("/admin/v1/audit-events", actor=actor["id"])
        return [(event["actor_name"], event["target"], event["target_name"]) for event in events]

    assert names(hub.admin, platform) == [("Deploy pipeline", key["id"], "Web shop")]
    assert names(hub.admin_as(own["token"]), platform) == [("Platform admin", key["id"], "Web shop")]
    assert names(hub.admin_as(own["token"]), own) == [(f"Token …{own['last4']}", tenant.id, "Andes")]
    assert names(hub.tenant().admin_as("TENANT_ADMIN"), own) == []


def test_the_audit_log_is_filtered_by_either_half_of_an_action(hub, tenant):
    key = tenant.new_key()
    expect(hub.admin.delete(f"{tenant.path}/api-keys/{key['id']}"))

    for family in ("api_key.*", "api_key", " API key "):
        assert audited(hub, key["id"], action=family) == ["api_key.created", "api_key.revoked"]
    for words in ("revoked", "API key revoked"):
        assert audited(hub, key["id"], action=words) == ["api_key.revoked"]
    assert audited(hub, key["id"], action="tenant.*") == []
    for mistake in ("api_keys", "api_key.deleted", "%"):
        refusal = problem(hub.admin.get("/admin/v1/audit-events", params={"action": mistake}), 400)
        assert refusal["errors"][0]["field"] == "action"


def test_the_last_platform_token_is_marked_and_dev_replaces_it(start_hub):
    hub = start_hub()

    def marks():
        return [token["last_platform_token"] for token in hub.admin.all("/admin/v1/tokens")]

    (first,) = hub.admin.all("/admin/v1/tokens")
    assert first["last_platform_token"]
    second = hub.admin.create("/admin/v1/tokens", role="PLATFORM_ADMIN")
    hub.admin.create("/admin/v1/tokens", role="TENANT_ADMIN", tenant_id=hub.info["tenant_id"])
    assert marks() == [False, False, False]
    assert not expect(hub.admin.delete(f"/admin/v1/tokens/{second['id']}"))["last_platform_token"]
    assert marks() == [False, False, True]

    assert expect(hub.admin.delete(f"/admin/v1/tokens/{first['id']}"))["last_platform_token"]
    problem(hub.admin.get("/admin/v1/tokens"), 401)
    eventually(lambda: "no PLATFORM_ADMIN token is left" in hub.logs())

    hub.stop()
    hub.start()
    assert marks() == [True, False, False, False]


def test_an_admin_post_honours_its_idempotency_key(hub, tenant):
    admin, path = tenant.admin_as("TENANT_ADMIN"), f"{tenant.path}/api-keys"
    problem(admin.post(path, {"type": "other"}, key="k"), 400)

    with ThreadPoolExecutor(6) as pool:
        racing = list(pool.map(lambda _: admin.post(path, {"type": "secret", "name": "once"}, key="k"), range(6)))
    again = admin.post(path, content=b'{ "name": "once", "type": "secret" }', key="k")

    assert {response.status_code for response in racing} <= {201, 409}
    assert {response.text for response in racing if response.is_success} == {again.text}
    assert (again.status_code, again.headers["idempotent-replayed"]) == (201, "true")
    assert [key["name"] for key in admin.all(path)].count("once") == 1
    problem(admin.post(path, {"type": "publishable"}, key="k"), 422, "idempotency_key_reused")
    by_another = tenant.admin_as("TENANT_ADMIN").post(path, {"type": "secret", "name": "once"}, key="k")
    assert expect(by_another, 201)["key"] != again.json()["key"]


def test_an_idempotency_key_is_free_again_after_a_day(hub, tenant):
    first = expect(tenant.api.post("/v1/payment-intents", {"amount_minor": 1, "currency": "USD"}, key="k"))
    hub.sql(
        "UPDATE apipay.idempotency_keys SET created_at = now() - interval '24 hours 1 minute'"
        " WHERE tenant_id = (SELECT tenant_id FROM apipay.api_keys WHERE public_key = %s)",
        tenant.publishable_key,
    )

    second, replay = (
        tenant.api.post("/v1/payment-intents", {"amount_minor": 2, "currency": "USD"}, key="k") for _ in range(2)
    )
    assert expect(second, 201)["id"] != first["id"]
    assert replay.text == second.text


def test_events_are_listed_filtered_and_read(hub, tenant):
    intent = tenant.pay()
    tenant.api.create("/v1/refunds", payment_intent_id=intent["id"])

    (succeeded,) = eventually(lambda: tenant.events(type="payment_intent.succeeded"))
    assert succeeded["data"]["object"]["id"] == intent["id"]
    assert tenant.api.read(f"/v1/events/{succeeded['id']}") == succeeded
    assert [event["type"] for event in tenant.events(type="refund.*")] == ["refund.created", "refund.succeeded"]
    assert hub.admin.all("/admin/v1/events", tenant_id=tenant.id)[::-1] == tenant.events()
    assert hub.admin.all("/admin/v1/events", tenant_id=tenant.id, livemode=True) == []
