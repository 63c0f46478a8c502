"""A list reads about as many rows as it shows, however long the history."""

from harness import eventually
from harness.history import add_history

APP_BACKENDS = "FROM pg_stat_activity WHERE usename = %s"
ROWS_READ = "SELECT seq_tup_read + idx_tup_fetch AS rows FROM pg_stat_user_tables WHERE relname = 'payment_intents'"


def rows_read(hub):
    """A backend reports what it has read as it ends."""
    with hub.connect("app") as app:
        login = app.info.user
    hub.sql(f"SELECT pg_terminate_backend(pid) {APP_BACKENDS}", login)
    eventually(lambda: not hub.sql(f"SELECT pid {APP_BACKENDS}", login))
    return hub.sql(ROWS_READ)[0]["rows"]


def test_a_rare_filter_does_not_get_the_plan_of_a_common_one(start_hub):
    hub = start_hub(database_connections=1, roles="api,admin")
    tenant = hub.tenant()
    add_history(hub, tenant.pay(), 10_000)
    hub.sql("ANALYZE")
    before = rows_read(hub)

    for name, common, rare in [("status", "SUCCEEDED", "FAILED"), ("gateway_id", "sandbox", "stripe")]:
        for _ in range(10):
            assert tenant.api.read("/v1/payment-intents", limit=1, **{name: common})["has_more"]
        assert tenant.api.read("/v1/payment-intents", limit=1, **{name: rare})["data"] == []

    assert 0 < rows_read(hub) - before < 1000
