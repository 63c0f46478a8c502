"""Routing rules, their explanation, gateways' health and pricing, as staff use them."""

import pytest
from playwright.sync_api import Locator, expect

from backoffice.business import Business
from backoffice.office import Office, fill
from harness import eventually
from harness.browser import assert_accessible

NARROW = {"width": 360, "height": 740}
MARKUP = '"><img class=x> &amp;'


@pytest.fixture
def shop(hub) -> Business:
    shop = Business(hub, None)
    shop.spare = shop.add_gateway("sandbox", gateway_id="spare")
    shop.add_gateway("sandbox", gateway_id="off", enabled=False)
    return shop


def saved(shop: Business, livemode: str = "false") -> list[dict]:
    return shop.admin.read(f"{shop.path}/routing", livemode=livemode)["rules"]


def put(shop: Business, *rules: dict) -> None:
    response = shop.admin.request("PUT", f"{shop.path}/routing", json={"rules": rules})
    assert response.status_code == 200, response.text


def rule(name: str, *gateways: str, **when: object) -> dict:
    listed = [{"gateway_id": gateway} for gateway in gateways]
    return {"name": name, "strategy": "priority", "gateways": listed} | ({"when": when} if when else {})


def card(office: Office, number: int) -> Locator:
    return office.main.get_by_role("listitem", name=f"Rule {number}", exact=True)


def click(within: Locator, button: str, nth: int = 0) -> None:
    within.get_by_role("button", name=button, exact=True).nth(nth).click()


def fault(control: Locator) -> Locator:
    return control.locator("xpath=ancestor-or-self::*[contains(@class, 'field')][1]").get_by_role("alert")


def test_rules_are_written_reordered_and_removed_on_a_phone(shop, open_office):
    office = open_office(shop.token("TENANT_ADMIN"), viewport=NARROW, locale="es-CL")
    main = office.visit("/routing")
    first, second = card(office, 1), card(office, 2)
    click(main, "Add rule")
    click(main, "Add rule")
    expect(second.get_by_text("never used")).to_be_visible()
    fill(second, {"Name": MARKUP, "Currencies": "usd, eur", "Amount from": "19,9", "Amount below": "US$ 1.500"})
    expect(second.locator("output")).to_have_text(["19,90 USD or EUR", "1.500,00 USD or EUR"])
    click(second, "Add metadata")
    fill(second, {"Metadata key": "channel", "Metadata value": " web "})
    click(second, "Add gateway")
    click(second, "Move gateway up", 1)
    fill(second, {"Strategy": "split"}).get_by_label("Weight").first.fill("150")
    expect(second.get_by_text("First for 75")).to_be_visible()
    click(second, "Move rule up")
    expect(second.get_by_text("never used")).to_be_hidden()
    assert office.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(office.page)
    office.press("Save test rules", "Rules saved")

    split = {
        "name": MARKUP,
        "when": {
            "currency": ["USD", "EUR"],
            "amount_minor": {"gte": 1990, "lt": 150000},
            "metadata": {"channel": "web"},
        },
        "strategy": "split",
        "gateways": [{"gateway_id": "spare", "weight": 150}, {"gateway_id": "sandbox", "weight": 50}],
    }
    assert (saved(shop), saved(shop, "true")) == ([split, rule("Rule 1", "sandbox")], [])
    expect(first.get_by_label("Amount below")).to_have_value("1500,00")
    click(second, "Remove rule")
    office.press("Save test rules", "Rules saved")
    assert saved(shop) == [split]


def test_saving_changes_nothing_that_a_program_wrote(shop, open_office):
    rules = [
        rule("no currency", "spare", amount_minor={"gte": 0, "lt": 5000}, method=["card"]),
        rule(
            "mixed", "off", currency=["CLP", "USD"], amount_minor={"gte": 1500}, metadata={"a.b[0]": " x\ny", "e": ""}
        ),
        rule("dinars", "spare", currency=["KWD"], amount_minor={"gte": 5, "lt": 5000}),
        rule("weighed", "spare") | {"gateways": [{"gateway_id": "spare", "weight": 0}]},
    ]
    put(shop, *rules)
    office = open_office(shop.token("TENANT_ADMIN"))
    office.visit("/routing")
    expect(card(office, 1).locator("output").last).to_contain_text("smallest unit")
    expect(card(office, 2).get_by_text("It is disabled")).to_be_visible()
    office.press("Save test rules", "Rules saved")
    assert saved(shop) == rules


def test_each_fault_is_beside_its_field(shop, open_office):
    rules = [rule("one", "sandbox", "spare", metadata={"k": "v"}), rule("two", "spare"), rule("three", "spare")]
    put(shop, *rules)
    office = open_office(shop.token("TENANT_ADMIN"))
    main = office.visit("/routing")
    first, second, third = (card(office, number) for number in (1, 2, 3))
    fill(first, {"Currencies": "CLP", "Amount from": "19,90", "Strategy": "split"}).get_by_label("Weight").last.fill(
        "½"
    )
    fill(second, {"Name": " ", "Amount from": "5"})
    fill(third, {"Currencies": "CLP, pesos"})
    click(main, "Save test rules")
    expect(fault(first.get_by_label("Amount from"))).to_contain_text("CLP has no decimals")
    expect(fault(first.get_by_label("Weight").last)).to_contain_text("whole number")
    expect(fault(second.get_by_label("Name"))).to_contain_text("required")
    expect(fault(second.get_by_label("Amount from"))).to_contain_text("Name the currency")
    expect(fault(third.get_by_label("Currencies"))).to_contain_text("“PESOS” is not")

    fill(first, {"Amount from": "", "Strategy": "priority", "Metadata value": "v" * 600})
    first.get_by_label("Gateway", exact=True).last.select_option("sandbox")
    fill(second, {"Name": "One", "Amount from": ""})
    click(fill(third, {"Currencies": ""}), "Remove gateway")
    click(main, "Save test rules")
    expect(fault(first.get_by_label("Gateway", exact=True).last)).to_contain_text("already in this rule")
    expect(fault(first.get_by_label("Metadata value"))).to_contain_text("at most")
    expect(fault(second.get_by_label("Name"))).to_contain_text("name of an earlier rule")
    expect(fault(third.get_by_role("group", name="Gateways"))).to_contain_text("from 1 to 10 gateways")
    expect(main.get_by_role("alert")).to_have_count(4)
    assert saved(shop) == rules


def test_the_later_of_two_tabs_is_refused_and_keeps_what_was_typed(shop, open_office):
    office = open_office(shop.token("TENANT_ADMIN"))
    other = office.new_tab()
    for tab, name in ((office, "first"), (other, "second")):
        click(tab.visit("/routing"), "Add rule")
        fill(card(tab, 1), {"Name": name})
    office.press("Save test rules", "Rules saved")
    click(other.main, "Save test rules")
    expect(other.main.get_by_role("alert")).to_contain_text("nothing was saved")
    expect(other.main.get_by_label("Name", exact=True)).to_have_value("second")
    assert saved(shop) == [rule("first", "sandbox")]


def test_an_analyst_reads_the_rules_and_asks_what_would_happen(shop, open_office):
    put(
        shop, rule(MARKUP, "off", "spare", "sandbox", currency=["CLP"], amount_minor={"gte": 5000}, metadata={"k": "v"})
    )
    office = open_office(shop.token("TENANT_ANALYST"))
    main = office.visit("/routing")
    expect(card(office, 1).get_by_label("Amount from")).to_be_disabled()
    expect(main.get_by_role("form", name="Rules").get_by_role("button")).to_have_count(0)

    form = main.get_by_role("form", name="What would happen")
    click(fill(form, {"Amount": "5,5", "Currency": "clp"}), "Explain")
    expect(fault(form.get_by_label("Amount"))).to_contain_text("no decimals")
    click(fill(form, {"Amount": "$5.000"}), "Explain")
    expect(form.locator("#explanation")).to_contain_text("No rule")
    click(form, "Add metadata")
    click(fill(form, {"Metadata key": "k", "Metadata value": "v"}), "Explain")
    expect(form.locator("#explanation")).to_contain_text(MARKUP)
    expect(form.locator("#explanation li")).to_have_text(
        [
            "spare Tried firstNumber 2 in the rule.",
            "sandbox Stands inNumber 3 in the rule.",
            "off SkippedIt is disabled.",
        ]
    )
    assert_accessible(office.page)


def test_an_outage_shows_in_health_in_what_was_recovered_and_on_the_timeline(shop, open_office):
    put(shop, rule(MARKUP, "spare", "sandbox"))
    shop.admin.update(f"{shop.path}/gateways/{shop.spare['id']}", settings={"outage": "unavailable"})
    paid = [shop.pay(gateway_id=None) for _ in range(12)]
    eventually(lambda: "degraded" in [each["state"] for each in shop.admin.read(f"{shop.path}/gateway-health")["data"]])
    failed_over = sum(intent["attempt_count"] > 1 for intent in paid)

    office = open_office(shop.token("TENANT_ANALYST"), viewport=NARROW)
    main = office.visit("/routing")
    expect(main.get_by_text("has been degraded")).to_contain_text("its calls fail")
    expect(main.get_by_role("row", name="spare")).to_contain_text("Degraded")
    expect(main.get_by_role("row", name="sandbox")).to_contain_text("100%")
    expect(main.locator(".figure")).to_have_text(f"{10 * failed_over}.00 USD")
    expect(main.get_by_role("img", name="Daily approval rate")).to_contain_text("sandbox, 100%")
    expect(main.get_by_role("img", name="Daily median latency")).to_contain_text("sandbox, ")
    assert office.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    attempt = office.visit(f"/payments/{paid[0]['id']}").get_by_role("listitem", name="Attempt 2")
    expect(attempt).to_contain_text(f"By the rule “{MARKUP}” (priority). Number 2 in the rule.")


def test_pricing_is_set_refused_and_removed(shop, open_office):
    office, path = open_office(shop.token("TENANT_ADMIN")), f"{shop.path}/gateways/{shop.spare['id']}"
    main = office.visit(path.removeprefix("/admin/v1"))
    fill(main, {"Percentage fee": "2,95 %", "Fixed fee": "30"})
    office.press("Save", "Settings saved")
    expect(main.get_by_label("Percentage fee")).to_have_value("2.95")
    click(fill(main, {"Percentage fee": "295", "Fixed fee": "0.30"}), "Save")
    expect(fault(main.get_by_label("Percentage fee"))).to_contain_text("from 0 to 100")
    expect(fault(main.get_by_label("Fixed fee"))).to_contain_text("whole number")
    assert shop.admin.read(path)["pricing"] == {"percent_bp": 295, "fixed_minor": 30}
    fill(main, {"Percentage fee": "", "Fixed fee": ""})
    office.press("Save", "Settings saved")
    assert shop.admin.read(path)["pricing"] is None
