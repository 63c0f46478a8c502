"""Merchants on the fixture plugins, and the gateway that those call."""

import json
from concurrent.futures import ThreadPoolExecutor

from harness import Receiver, Tenant, expect
from harness.plugins import fixture, publish, variant

API_KEY = "key-5f1c9a7e3b2d8046"
SIGNING_KEY = "sign-0d4e8b6a2c7f1935"
SESSION = "session-9c41e07b"

# The versions of `acme`. Compiling takes time, so tests share them, and none is ever revoked.
OLD, NEW = "1.0.0", "1.1.0"
DECLINES, TRAPS, LOSES_ANSWERS, TRAPS_IN_CAPABILITIES = "1.2.0", "1.3.0", "1.4.0", "1.5.0"
RENAMES_A_FIELD, NEW_STATE, ADDS_AN_ORIGIN, KEY_IN_BODY = "1.6.0", "2.0.0", "2.1.0", "2.2.0"
NEEDS_A_TERMINAL_KEY = "1.7.0"
SPECS = {
    NEEDS_A_TERMINAL_KEY: {"terminal_key": True},
    DECLINES: {"habit": "declines"},
    TRAPS: {"habit": "traps"},
    LOSES_ANSWERS: {"habit": "loses_answers"},
    TRAPS_IN_CAPABILITIES: {"habit": "traps_in_capabilities"},
    RENAMES_A_FIELD: {"amount_field": "total"},
    NEW_STATE: {"state_format": 2, "reads": [0]},
    ADDS_AN_ORIGIN: {"second_origin": "https://second.test"},
    KEY_IN_BODY: {"key_in_body": True},
}


def release(hub, version, plugin="acme"):
    """Makes sure that this version is published, and returns it."""
    return publish(hub, variant(plugin, version, **SPECS.get(version, {})))["version"]


def json_answer(body, status=200):
    return status, {"Content-Type": "application/json"}, json.dumps(body).encode()


def ran_on(intent):
    """The version whose code approved a payment, which it gives as the authorization code."""
    assert intent["status"] == "SUCCEEDED", intent
    assert intent["plugin"]["version"] == intent["receipt"]["authorization_code"], intent
    return intent["plugin"]["version"]


def faults(error):
    """What a problem document says of each field."""
    return {each["field"]: each["message"] for each in error["errors"]}


def several(count, work):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda _: work(), range(count)))


class Gateway(Receiver):
    """A stand-in on loopback. By default it accepts everything, and gives a session."""

    def __init__(self):
        super().__init__(json_answer({"session": SESSION}))
        self.origin = self.url.removesuffix("/hook")

    def paths(self):
        return [request.path for request in self.requests]


class Shop(Tenant):
    """A tenant with one account, whose requests go to the stand-in."""

    def __init__(self, hub, gateway, plugin, settings, **fields):
        super().__init__(hub, sandbox=False)
        self.plugin = plugin
        before = len(gateway.requests)
        self.account = self.add_gateway(plugin, settings, endpoint_override=gateway.origin, **fields)
        # Tests count the requests of payments, and not the check that saving makes.
        del gateway.requests[before:]
        if self.account["livemode"]:
            self.secret_key = self.new_key(livemode=True)["key"]
            self.use(hub)
        self.account_path = f"{self.path}/gateways/{self.account['id']}"

    def use(self, node):
        """Sends this merchant's requests to another node."""
        self.api = node.merchant(self.secret_key)
        return self

    def pay(self, token="tok_approved", **fields):
        return super().pay(token, **{"gateway_id": self.plugin} | fields)

    def confirm(self, intent, **body):
        return self.api.post(f"/v1/payment-intents/{intent['id']}/confirm", body)

    def change(self, **fields):
        return self.admin.patch(self.account_path, fields)

    def shown(self):
        return self.admin.read(self.account_path)

    def verify(self, **fields):
        return self.admin.create(f"{self.account_path}/verify", **fields)

    def calls(self, **filters):
        """Recorded calls, oldest first."""
        return self.admin.all("/admin/v1/gateway-calls", tenant_id=self.id, **filters)[::-1]


class AcmeShop(Shop):
    def __init__(self, hub, gateway, version=OLD, plugin="acme", **fields):
        settings = {"merchant": "1001", "api_key": API_KEY}
        super().__init__(hub, gateway, plugin, settings, version=release(hub, version, plugin), **fields)

    def swap(self, version, **fields):
        return self.change(version=release(self.hub, version, self.plugin), **fields)

    def redirect(self):
        intent = self.pay(None, return_url="https://shop.example/back")
        assert intent["status"] == "REQUIRES_ACTION", intent
        return intent

    def come_back(self, intent):
        return expect(self.confirm(intent, gateway_params={"result": "approved"}), 200)


class AbleShop(Shop):
    """On tests/fixtures/able. The requests that saving its account makes are kept."""

    def __init__(self, hub, origin, **settings):
        Tenant.__init__(self, hub, sandbox=False)
        self.plugin = publish(hub, fixture("able"))["id"]
        self.account = self.add_gateway(self.plugin, settings, endpoint_override=origin, version="1.0.0")
        self.account_path = f"{self.path}/gateways/{self.account['id']}"


class UnrulyShop(Shop):
    def __init__(self, hub, gateway):
        super().__init__(hub, gateway, "unruly", {"api_key": API_KEY, "signing_key": SIGNING_KEY})

    def run(self, script, params=None, **fields):
        """Pays with a script as the token: see tests/fixtures/unruly."""
        return self.pay(script, gateway_params=params or {}, **fields)
