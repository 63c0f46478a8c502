"""What the hub does with a plugin's optional exports: registering its webhook, and asking for its options."""

import pytest

from harness import expect
from plugins.merchants import AbleShop, several

OTHER_URL = "https://erp.example/pix"


def only_with_replace(request):
    return 200 if request.json["replace"] else (409, {}, OTHER_URL.encode())


@pytest.fixture
def able(hub, gateway):
    return AbleShop(hub, gateway.origin)


def register(shop, admin=None, **body):
    return (admin or shop.admin).post(f"{shop.account_path}/register-webhook", body)


def test_a_new_account_registers_its_webhook_and_again_with_new_settings(able, gateway):
    url = able.account["webhook_url"]
    assert [request.json for request in gateway.requests] == [{"url": url, "replace": False}]
    assert able.account["webhook_registration"] == able.shown()["webhook_registration"]
    assert [able.account["webhook_registration"][key] for key in ("status", "url")] == ["registered", url]

    expect(able.change(pricing={"percent_bp": 100}), 200)
    assert len(gateway.requests) == 1
    expect(able.change(settings={"url_key": "key-of-another-merchant"}), 200)
    assert len(gateway.requests) == 2


def test_another_systems_url_is_put_out_only_when_asked(hub, gateway):
    gateway.answer = only_with_replace
    shop = AbleShop(hub, gateway.origin)
    assert [shop.account["webhook_registration"][key] for key in ("status", "url")] == ["taken", OTHER_URL]

    refused = expect(register(shop), 409)
    assert refused["code"] == "webhook_taken" and OTHER_URL in refused["detail"]
    assert expect(register(shop, replace=True), 200)["webhook_registration"]["status"] == "registered"

    trail = shop.admin.all("/admin/v1/audit-events", tenant_id=shop.id, action="gateway_account.webhook_set_up")
    told = [(entry["details"]["replace"], entry["details"]["status"]) for entry in trail]
    assert told == [(True, "registered"), (False, "taken"), (False, "taken")]


def test_a_failure_is_shown_and_keeps_no_account_from_being_made(hub, gateway):
    gateway.answer = 503
    shop = AbleShop(hub, gateway.origin)
    failed = shop.account["webhook_registration"]
    assert failed["status"] == "failed" and "503" in failed["message"] and shop.account["problem"] is None
    expect(register(shop), 502)

    gateway.answer = 200
    assert shop.pay()["status"] == "SUCCEEDED"
    assert expect(register(shop), 200)["webhook_registration"]["message"] is None


def test_only_the_tenants_admins_register_and_only_where_the_plugin_can(able, shop, gateway):
    before = len(gateway.requests)
    expect(register(able, able.admin_as("TENANT_ANALYST")), 403)
    expect(register(able, shop.admin_as("TENANT_ADMIN")), 404)
    assert (shop.account["registers_webhook"], shop.account["webhook_registration"]) == (False, None)
    assert expect(register(shop), 422)["code"] == "webhook_not_supported"
    assert len(gateway.requests) == before


def test_a_webhooks_suffix_reaches_the_plugin_and_is_kept_for_a_retry(able, gateway):
    answers = iter([503, (200, {}, b"0")])
    gateway.answer = lambda _: next(answers)
    url = able.account["webhook_url"]

    assert expect(able.api.post(f"{url}/pix", {}), 200)["status"] == "error"

    assert [request.json for request in gateway.wait(count=3)[1:]] == ["/pix", "/pix"]
    [event] = able.admin.all("/admin/v1/inbound-webhooks", tenant_id=able.id)
    assert event["event_type"] == "/pix"
    expect(able.api.post(f"{url}/{'x' * 101}", {}), 400)


@pytest.mark.parametrize("answer, status", [((200, {}, b"3"), 200), (503, 502)], ids=["options", "failure"])
def test_many_buyers_cost_the_gateway_one_request_for_its_options(able, gateway, answer, status):
    gateway.answer = answer

    def choose():
        intent = able.intent(gateway_id="able", currency="USD", return_url="https://shop.example/back")
        return able.confirm(intent, method="transfer", method_fields={"bank": "2"}).status_code

    assert several(8, choose) == [status] * 8
    assert gateway.paths().count("/banks") == 1


def test_a_calls_record_hides_where_the_buyer_is_and_what_they_typed(able, gateway):
    where = {"buyer_ip": "192.0.2.77", "shipping": {"line1": "Rua Augusta 1500", "country": "BR"}}
    assert able.pay("context", statement_descriptor="TEA SHOP", **where)["status"] == "SUCCEEDED"
    gateway.answer = 200, {}, b"3"
    intent = able.intent(gateway_id="able", currency="USD", return_url="https://shop.example/back")
    expect(able.confirm(intent, method="transfer", method_fields={"bank": "2", "tax_id": "529.982.247-25"}), 200)

    shown = str(able.calls())

    assert "TEA SHOP" in shown and "tax_id" in shown
    assert not any(hidden in shown for hidden in ["192.0.2.77", "Rua Augusta", "52998224725"])
