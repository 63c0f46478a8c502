"""Saving routing rules, and asking what they would do."""

import pytest

from harness import eventually, expect, problem
from harness.attempts import attempts
from harness.pgbouncer import PgBouncer
from harness.routing import explain, order_of, put_rules, rule


def with_gateways(hub):
    tenant = hub.tenant(sandbox=False)
    tenant.accounts = {name: tenant.add_gateway("sandbox", gateway_id=name) for name in "abc"}
    return tenant


@pytest.fixture
def shop(hub):
    return with_gateways(hub)


def change(shop, name, **fields):
    return shop.admin.patch(f"{shop.path}/gateways/{shop.accounts[name]['id']}", fields)


def faults(response):
    return {error["field"]: error["message"] for error in problem(response, 400, "invalid_request")["errors"]}


def test_rules_are_saved_as_people_type_them_for_one_mode_and_audited(shop):
    assert shop.admin.read(f"{shop.path}/routing")["rules"] == []
    when = {"amount_minor": {"gte": 1, "lt": 500_000}, "metadata": {"channel": "web"}}
    typed = rule(" B ", "a", name=" Pesos <b>ñ ", strategy="Priority ", currency=["clp "], method=["CARD"], **when)
    tidy = [rule("b", "a", name="Pesos <b>ñ", currency=["CLP"], method=["card"], **when), rule("c")]
    saved = expect(put_rules(shop, typed, rule("c")))
    assert saved["rules"] == tidy
    assert shop.admin.read(f"{shop.path}/routing", livemode=False) == saved
    assert shop.admin.read(f"{shop.path}/routing", livemode=True)["rules"] == []
    assert set(faults(put_rules(shop, rule("a"), livemode=True))) == {"rules[0].gateways[0].gateway_id"}

    assert expect(put_rules(shop))["rules"] == []
    cleared, first = shop.admin.all("/admin/v1/audit-events", action="routing.updated", tenant_id=shop.id)
    assert first["details"] == {"livemode": False, "previous_rules": [], "rules": tidy}
    assert cleared["details"] == {"livemode": False, "previous_rules": tidy, "rules": []}


def test_every_faulty_field_is_named_at_once_and_nothing_is_saved(shop):
    rules = [
        rule("a", "nobody", "A", name=" ", currency=["USD", "pesos"], method=["cash"], strategy="fastest"),
        rule("a", ("b", -1), strategy="split", amount_minor={"gte": 500, "lt": 500}, metadata={"apipay_x": "1"}),
        rule(name="ALL", currency=[], amount_minor={"gte": -1}),
        rule(("a", 0), strategy="split", name="two\nlines"),
    ]
    assert set(faults(put_rules(shop, *rules))) == {
        *(f"rules[0].{field}" for field in ("name", "when.currency[1]", "when.method[0]", "strategy")),
        *(f"rules[0].gateways[{index}].gateway_id" for index in (1, 2)),
        *(f"rules[1].gateways[{index}].weight" for index in (0, 1)),
        *(f"rules[1].when.{field}" for field in ("amount_minor.lt", "metadata.apipay_x")),
        *(f"rules[2].{field}" for field in ("name", "gateways", "when.currency", "when.amount_minor.gte")),
        *(f"rules[3].{field}" for field in ("name", "gateways")),
    }
    assert set(faults(put_rules(shop, rule("a", country=["CL"])))) == {"rules[0].when.country"}
    assert set(faults(shop.admin.put(f"{shop.path}/routing", json={}))) == {"rules"}
    assert shop.admin.read(f"{shop.path}/routing")["rules"] == []


def test_the_limits_are_stated(shop):
    many = [rule("a", name=str(number)) for number in range(101)]
    assert "100" in faults(put_rules(shop, *many))["rules"]
    assert "10" in faults(put_rules(shop, rule(*"a" * 11)))["rules[0].gateways"]
    assert (
        "10" in faults(put_rules(shop, rule("a", metadata=dict.fromkeys("abcdefghijk", "1"))))["rules[0].when.metadata"]
    )
    assert len(expect(put_rules(shop, *many[:100]))["rules"]) == 100


def test_a_save_from_an_old_copy_is_refused_even_if_that_had_no_rules(shop):
    read = shop.admin.read(f"{shop.path}/routing")
    for name in "ab":
        saved = expect(put_rules(shop, rule(name), expected_updated_at=read["updated_at"]))
        problem(put_rules(shop, rule("c"), expected_updated_at=read["updated_at"]), 409, "stale_update")
        read = shop.admin.read(f"{shop.path}/routing")
        assert read == saved


def test_an_analyst_only_reads_and_explains_and_another_tenant_finds_nothing(hub, shop):
    expect(put_rules(shop, rule("b"), admin=shop.admin_as("TENANT_ADMIN")))
    analyst, other = shop.admin_as("TENANT_ANALYST"), with_gateways(hub)
    problem(put_rules(shop, admin=analyst), 403)
    assert analyst.read(f"{shop.path}/routing")["rules"] == [rule("b")]
    assert order_of(explain(shop, admin=analyst)) == ["b"]
    problem(put_rules(shop, admin=other.admin_as("TENANT_ADMIN")), 404)
    assert explain(other)["rule"] is None


def test_explain_names_the_first_rule_that_matches_and_agrees_with_a_confirm(shop):
    small = rule("b", "a", name="small", currency=["USD"], amount_minor={"gte": 100, "lt": 1000})
    expect(put_rules(shop, small, rule("c", "a", name="web", metadata={"channel": "web"})))
    for amount, name, order in [(99, "web", "ca"), (100, "small", "ba"), (999, "small", "ba"), (1000, "web", "ca")]:
        fields = {"amount_minor": amount, "metadata": {"channel": "web"}, "reference": "order-1"}
        explained = explain(shop, **fields)
        assert (explained["rule"], order_of(explained)) == (name, list(order))
        [attempt] = attempts(shop, shop.pay(gateway_id=None, **fields))
        assert attempt["gateway_id"] == order[0]
        assert attempt["routing"] == {
            "rule": name,
            "strategy": "priority",
            "reason": explained["gateways"][0]["reason"],
        }


def test_explain_says_when_no_rule_decides_and_what_happens_instead(shop):
    expect(put_rules(shop, rule("a", currency=["CLP"])))
    unmatched = explain(shop)
    assert (unmatched["rule"], unmatched["strategy"], unmatched["gateways"]) == (None, None, [])
    assert unmatched["reason"].startswith("No rule matches")
    assert "gateway_required" in unmatched["reason"]
    assert order_of(explain(shop, payment_token=None, payment_tokens={"c": "any"})) == ["c"]
    named = explain(shop, currency="CLP", gateway_id="B")
    assert (named["rule"], order_of(named)) == (None, ["b"])
    assert shop.api.all("/v1/payment-intents") == []


def test_explain_gives_a_reason_for_each_gateway_that_is_skipped(shop):
    expect(put_rules(shop, rule(*"abc")))
    expect(change(shop, "a", enabled=False))
    explained = explain(shop, payment_token=None, payment_tokens={"a": "any", "c": "any"})
    assert order_of(explained) == ["c"]
    reasons = {step["gateway_id"]: step["reason"] for step in explained["skipped"]}
    assert reasons == {"a": "It is disabled.", "b": "It does not have this card."}
    none_left = explain(shop, installments=60)
    assert (none_left["gateways"], len(none_left["skipped"])) == ([], 3)
    assert "48 installments" in none_left["skipped"][1]["reason"]


def test_cost_goes_by_each_accounts_pricing_and_one_with_none_is_last(shop):
    assert shop.accounts["a"]["pricing"] is None
    shop.accounts["d"] = shop.add_gateway("sandbox", gateway_id="d", pricing={"percent_bp": 100, "fixed_minor": 50})
    assert expect(change(shop, "b", pricing={"percent_bp": 300}))["pricing"] == {"percent_bp": 300, "fixed_minor": 0}
    assert expect(change(shop, "d", enabled=True))["pricing"] == {"percent_bp": 100, "fixed_minor": 50}
    expect(put_rules(shop, rule(*"abd", strategy="cost")))
    assert order_of(explain(shop, amount_minor=1000)) == list("bda")
    assert order_of(explain(shop, amount_minor=100_000)) == list("dba")

    refused = change(shop, "b", pricing={"percent_bp": 10_001, "fixed_minor": -1})
    assert set(faults(refused)) == {"pricing.percent_bp", "pricing.fixed_minor"}
    assert expect(change(shop, "b", pricing=None))["pricing"] is None
    assert order_of(explain(shop))[0] == "d"


def test_a_node_behind_pgbouncer_follows_a_change_and_routes_without_reading_rules_or_health(start_hub):
    hub = start_hub()
    shop = with_gateways(hub)
    expect(put_rules(shop, rule("a")))
    with PgBouncer(hub) as pgbouncer:
        api = hub.node(roles="api", **pgbouncer.node_settings).merchant(shop.secret_key)

        def paid_at():
            order = {"amount_minor": 1000, "currency": "USD", "confirm": True, "payment_token": "tok_approved"}
            return api.create("/v1/payment-intents", **order)["gateway_id"]

        assert paid_at() == "a"
        expect(put_rules(shop, rule("b")))
        eventually(lambda: paid_at() == "b")
        with hub.connect() as database, database.transaction():
            database.execute("LOCK apipay.routing_rules, apipay.gateway_health, apipay.health_clock")
            assert {paid_at() for _ in range(5)} == {"b"}
