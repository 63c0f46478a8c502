"""What a plugin adds to its result through `annotations`, the import that 1.1 of the interface brought."""

from harness.plugins import new_plugin_id, publish, variant
from plugins.merchants import API_KEY, DECLINES, Shop, release

MOST = 256


def shop_on(hub, gateway, plugin, version, annotations):
    publish(hub, variant(plugin, version, habit="declines", annotations=annotations))
    return Shop(hub, gateway, plugin, {"merchant": "1001", "api_key": API_KEY}, version=version)


def test_an_annotation_reaches_its_charge_cleaned_and_is_recorded_and_replayed(hub, gateway):
    plugin = new_plugin_id()
    shop = shop_on(hub, gateway, plugin, "1.0.0", MOST)

    intent = shop.pay()

    failure = intent["failure"]
    assert (failure["advice"], len(failure["network_code"])) == ("elsewhere", 100)
    assert "4242424242424242" not in failure["network_code"] and "\n" not in failure["network_code"]
    [charge] = shop.api.all("/v1/transactions", payment_intent_id=intent["id"])
    assert charge["failure"] == failure

    def replay(version):
        return shop.admin.create(f"/admin/v1/plugins/{plugin}/versions/{version}/replay", tenant_id=shop.id)

    assert replay("1.0.0")["identical"] == 1
    [call] = replay(release(hub, DECLINES, plugin))["calls"]
    changed = {each["path"]: each["recorded"] for each in call["differences"]}
    assert changed["result /observation/progress/failed/advice"] == "elsewhere"


def test_a_call_that_annotates_too_much_is_stopped(hub, gateway):
    shop = shop_on(hub, gateway, new_plugin_id(), "1.0.0", MOST + 1)

    refused = shop.confirm(shop.intent(gateway_id=shop.plugin), payment_token="tok_approved")

    assert refused.status_code == 502 and f"more than {MOST} annotations" in refused.text
    assert len(shop.calls(outcome="fault")) == 1


def test_a_decline_with_no_annotation_is_read_cautiously(shop):
    shop.swap(DECLINES)
    failure = shop.pay()["failure"]
    assert (failure["advice"], failure.get("network_code")) == ("later", None)
