"""No test account moves real money, and no live account counts test money, at any bundled gateway."""

import pytest

from harness import expect, problem
from harness.shop import RETURN_URL, brought_back
from harness.simulator import press
from mercadopago_gateway.shop import EMAIL, MercadoPagoAccount
from stripe_gateway.shop import StripeAccount
from webpay_gateway.shop import CODES, WebpayAccount

# Each kind of credential: its plugin, its account at the simulator, and whether it moves real money.
CREDENTIALS = {
    "sk_test": ("stripe", StripeAccount, False),
    "sk_live": ("stripe", lambda url: StripeAccount(url, "sk_live_"), True),
    "TEST": ("mercadopago", MercadoPagoAccount, False),
    "APP_USR": ("mercadopago", lambda url: MercadoPagoAccount(url, prefix="APP_USR"), True),
    "test user": ("mercadopago", lambda url: MercadoPagoAccount(url, prefix="APP_USR", owner="testuser"), False),
}


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


class Merchant:
    def __init__(self, hub, credential, matching):
        self.plugin, open_account, real = CREDENTIALS[credential]
        self.livemode = real if matching else not real
        self.simulator = open_account(hub.simulators[self.plugin])
        self.simulator.webhook_switches(hold=True)
        self.tenant = hub.tenant(sandbox=False)
        self.api = hub.merchant(self.tenant.new_key(livemode=self.livemode)["key"])

    def save(self):
        return save(self.tenant, self.plugin, self.simulator, self.simulator.settings, self.livemode)

    def order(self, card):
        fields = {"amount_minor": 1000, "currency": "CLP", "email": EMAIL, "return_url": RETURN_URL}
        if card:
            fields["payment_token"] = "pm_card_visa" if self.plugin == "stripe" else self.simulator.token()
        return self.api.post("/v1/payment-intents", {"gateway_id": self.plugin, "confirm": True, **fields})

    def pay(self, card):
        intent = expect(self.order(card), 201)
        if not card:
            back = brought_back(press(intent["redirect_url"], "approve"))
            self.api.post(f"/v1/payment-intents/{intent['id']}/confirm", {"gateway_params": back})
        return self.api.read(f"/v1/payment-intents/{intent['id']}")


def save(tenant, plugin, simulator, settings, livemode):
    body = {"plugin": plugin, "livemode": livemode, "settings": settings, "endpoint_override": simulator.url}
    return tenant.admin.post(f"{tenant.path}/gateways", body)


@pytest.mark.parametrize("credential", CREDENTIALS)
def test_credentials_of_the_accounts_mode_pay(hub, credential):
    merchant = Merchant(hub, credential, matching=True)
    expect(merchant.save(), 201)
    assert [merchant.pay(card)["status"] for card in (True, False)] == ["SUCCEEDED"] * 2


@pytest.mark.parametrize("credential", CREDENTIALS)
def test_credentials_of_the_other_mode_are_refused_on_saving(hub, credential):
    refusal = problem(Merchant(hub, credential, matching=False).save(), 422, "wrong_mode")
    assert ("this is a test account" if CREDENTIALS[credential][2] else "this is a live account") in refusal["detail"]


@pytest.mark.parametrize("credential", CREDENTIALS)
def test_those_saved_while_the_gateway_was_down_open_no_payment(hub, credential):
    merchant = Merchant(hub, credential, matching=False)
    merchant.simulator.fault("bad_gateway", times=None)
    expect(merchant.save(), 201)
    merchant.simulator.clear_faults()

    answers = [merchant.order(card) for card in (True, False)]

    assert all(answer.is_error or answer.json()["status"] == "CREATED" for answer in answers)
    assert [r.path for r in merchant.simulator.requests("POST") if r.path != "/v1/card_tokens"] == []


@pytest.mark.parametrize("card", [True, False], ids=["card", "page"])
@pytest.mark.parametrize("credential", ["sk_test", "sk_live", "TEST", "APP_USR"])
def test_a_payment_of_the_other_mode_is_never_counted_and_marks_the_account(hub, credential, card):
    merchant = Merchant(hub, credential, matching=True)
    account = expect(merchant.save(), 201)
    flags = ("/live_mode", "/results/0/live_mode") if merchant.plugin == "mercadopago" else ("/livemode",)
    if not card and merchant.plugin == "stripe":
        flags = ("/payment_intent/livemode",)
    merchant.simulator.fault("rewrite", times=None, fields=dict.fromkeys(flags, not merchant.livemode))

    intent = merchant.pay(card)

    assert (intent["status"] != "SUCCEEDED", intent["amount_captured_minor"]) == (True, 0)
    assert merchant.simulator.held() == [("captured", 1000)]
    shown = merchant.tenant.admin.read(f"{merchant.tenant.path}/gateways/{account['id']}")
    assert shown["credential_check"]["status"] == "wrong_mode"
    # Otherwise the hub that others share would go on asking about it.
    merchant.simulator.clear_faults()


@pytest.mark.parametrize("product", CODES)
def test_transbanks_integration_codes_are_refused_on_a_live_account(hub, tenant, product):
    simulator = WebpayAccount(hub.simulators["webpay"])
    settings = CODES[product] | {"product": product, "api_key": simulator.credential}

    refusal = problem(save(tenant, "webpay", simulator, settings, livemode=True), 422, "wrong_mode")

    assert "integration codes" in refusal["detail"]
