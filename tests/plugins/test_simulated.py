"""`apipay plugin test` against a simulator: every bundled plugin passes, and every check can fail."""

import json

import pytest

from harness import GATEWAYS, ROOT, apipay, free_port
from harness.plugins import fixture
from plugins.plain_simulator import PlainSimulator
from plugins.terminal import failure

RULES = [
    "payments and refunds",
    "real webhooks",
    "lost answers",
    "repeated calls",
    "late payments",
    "double payments",
    "other amounts",
    "forgeries",
]
# Each method of tests/fixtures/flawed, with the case that must find its flaw and what that must say.
FLAWS = {
    "hundredfold": ("payments and refunds", "a payment", "12.00 USD was asked, and the gateway took 1200.00 USD"),
    "refunds_all": ("payments and refunds", "a refund", "4.00 USD was asked, and the gateway made 12.00 USD"),
    "doubts_event": ("real webhooks", "news", "called the gateway's own event invalid"),
    "no_references": ("real webhooks", "news", "no event led to the payment"),
    "rejects_lost": ("lost answers", "create_payment, with no answer", "said that nothing was done"),
    "denies_lost": ("lost answers", "refund, with a 500", "`not_performed`, but the gateway had done it"),
    "fails_lost_card": ("lost answers", "create_payment", "ended unpaid, but the gateway had taken the money"),
    "fails_lost_app": ("lost answers", "create_payment", "had asked the buyer, who then paid"),
    "fails_lost_refund": ("lost answers", "refund", "the refund failed, but the gateway had made it"),
    "new_key_card": ("repeated calls", "create_payment", "at once, the gateway had charged 12.00 USD and 12.00 USD"),
    "new_refund_key": ("repeated calls", "refund", "at once, the gateway had refunded 4.00 USD and 4.00 USD"),
    "short_lived_key": ("repeated calls", "refund", "at the end of its window, the gateway had refunded"),
    "unwatched": ("late payments", "paid after its time", "no `look_again`"),
    "blind_once_closed": ("late payments", "paid after a cancel", "reported nothing paid, and the gateway holds 12.00"),
    "first_charge_only": ("double payments", "paid twice", "the gateway holds 12.00 USD and 12.00 USD"),
    "echoes_amount": ("other amounts", "paid too little", "reported 12.00 USD paid, and the gateway holds 6.00 USD"),
    "trusts_return": ("forgeries", "returns", "after a forged return it reported money"),
    "trusts_hint": ("forgeries", "hints", "after a hint that is not its own it reported money"),
    "trusts_event": ("forgeries", "webhooks", "after another payment's webhook it reported money"),
    "finds_by_intent": ("forgeries", "the ids of another attempt", "it reported money"),
}


@pytest.fixture(scope="module")
def flawed(tmp_path_factory):
    component = tmp_path_factory.mktemp("flawed") / "flawed.wasm"
    component.write_bytes(fixture("flawed"))
    return component


def run(*args):
    done = apipay("plugin", "test", *args, "--json", check=False, timeout=300)
    assert done.stdout, done.stderr
    return done.returncode, {rule["rule"]: rule for rule in json.loads(done.stdout)["rules"]}


def failures(rules):
    return {name: rule["failures"] for name, rule in rules.items() if rule["failures"]}


@pytest.mark.parametrize("plugin", GATEWAYS)
def test_each_bundled_gateway_conforms_to_its_recordings_and_its_simulator(plugin):
    code, rules = run(plugin, "--recordings", ROOT / "plugins" / plugin / "conformance")

    assert (failures(rules), code) == ({}, 0)
    always = ["recorded exchanges", "timeouts", "server errors", "garbage answers", "payments and refunds"]
    assert [name for name in (*always, "lost answers", "forgeries") if not rules[name]["cases"]] == []
    assert [name for name in RULES if not rules[name]["cases"] and not rules[name].get("not_applicable")] == []
    # A plugin whose gateway sends webhooks has a recording of one.
    assert rules["bad signatures"]["cases"] or not rules["real webhooks"]["cases"]


def test_a_sound_plugin_passes_and_what_cannot_happen_is_not_counted_as_passed(flawed):
    with PlainSimulator(["voucher", "by_app", "by_card", "unlisted"]) as simulator:
        simulator.listed = simulator.methods[:3]
        code, rules = run(flawed, "--simulator", simulator.url)
        simulator.listed = ["by_app"]
        shown = apipay("plugin", "test", flawed, "--simulator", simulator.url).stdout

    assert (failures(rules), code) == ({}, 0)
    assert [rules[name]["cases"] for name in RULES] == [6, 3, 18, 6, 2, 1, 2, 11]
    assert rules["double payments"]["not_applicable"] == [
        {"case": "by_app in USD: paid twice", "reason": "The app asks once, for the exact amount"},
        {"case": "by_card by token in USD: paid twice", "reason": "the gateway decides it with no buyer"},
    ]
    assert [each["case"] for each in rules["payments and refunds"]["not_applicable"]] == ["unlisted"]
    assert "n/a   double payments\n      n/a  by_app in USD: paid twice: The app asks once" in shown


def test_each_check_finds_the_flaw_that_it_is_for(flawed):
    with PlainSimulator(list(FLAWS)) as simulator:
        code, rules = run(flawed, "--simulator", simulator.url)

    def is_found(method, rule, case, problem):
        ours = [each for each in rules[rule]["failures"] if each["case"].startswith(f"{method} ")]
        return any(f": {case}" in each["case"] and problem in each["problem"] and each["calls"] for each in ours)

    assert ([method for method, expected in FLAWS.items() if not is_found(method, *expected)], code) == ([], 1)


def test_a_simulator_that_cannot_be_used_is_explained_before_any_call(flawed):
    elsewhere = apipay("plugin", "test", flawed, "--simulator", "https://gateway.test", check=False)
    assert (elsewhere.returncode, "must be on loopback" in elsewhere.stderr) == (2, True)
    test = ("plugin", "test", flawed, "--simulator")
    assert "is the simulator running?" in failure(*test, f"http://127.0.0.1:{free_port()}")

    with PlainSimulator(["voucher"]) as simulator:
        assert "is this its simulator?" in failure("plugin", "test", "sandbox", "--simulator", simulator.url)
        simulator.listed = []
        assert "lists no `ways`" in failure(*test, simulator.url)
        simulator.endpoint = "https://gateway.test"
        assert "must be on loopback" in failure(*test, simulator.url)
