import functools
import uuid

from harness.receiver import Receiver
from harness.waiting import eventually

SANDBOX_WEBHOOK_SECRET = "sandbox-webhook-secret"


@functools.cache
def stand_in_origin():
    """A gateway on loopback that accepts everything. Saving an account calls its gateway."""
    return Receiver((200, {}, b"{}")).url.removesuffix("/hook")


class Tenant:
    """A new tenant with test keys and, unless `sandbox` is false, a sandbox account."""

    def __init__(self, hub, sandbox=True, **fields):
        self.hub = hub
        self.admin = hub.admin
        self.id = self.admin.create("/admin/v1/tenants", **{"name": f"Shop {uuid.uuid4().hex[:8]}"} | fields)["id"]
        self.path = f"/admin/v1/tenants/{self.id}"
        self.secret_key = self.new_key("secret")["key"]
        self.publishable_key = self.new_key("publishable")["key"]
        self.api = hub.merchant(self.secret_key)
        self.sandbox = sandbox and self.add_gateway("sandbox", {"webhook_secret": SANDBOX_WEBHOOK_SECRET})

    def new_key(self, kind="secret", livemode=False):
        return self.admin.create(f"{self.path}/api-keys", type=kind, livemode=livemode)

    def admin_as(self, role):
        """An admin client with a new token of this role for this tenant."""
        return self.hub.admin_as(self.admin.create("/admin/v1/tokens", role=role, tenant_id=self.id)["token"])

    def browser(self, intent):
        """A client with the publishable key and the client secret from an intent's 201."""
        return self.hub.merchant(self.publishable_key, intent["client_secret"])

    def add_gateway(self, plugin, settings=None, **fields):
        """A test-mode account. It is pointed at the hub's simulator of its gateway, or else at a stand-in."""
        defaults = {"livemode": False}
        if plugin in self.hub.simulators:
            defaults["endpoint_override"] = self.hub.simulators[plugin]
        elif plugin != "sandbox":
            defaults["endpoint_override"] = stand_in_origin()
        return self.admin.create(f"{self.path}/gateways", plugin=plugin, settings=settings or {}, **defaults | fields)

    def subscribe(self, url, **fields):
        """A webhook endpoint, with its secret."""
        return self.api.create("/v1/webhooks", url=url, **fields)

    def intent(self, **fields):
        return self.api.create("/v1/payment-intents", **{"amount_minor": 1000, "currency": "USD"} | fields)

    def pay(self, token="tok_approved", **fields):
        """Creates and confirms an intent, by default at the sandbox."""
        return self.intent(**{"gateway_id": "sandbox", "confirm": True, "payment_token": token} | fields)

    def reload(self, intent):
        return self.api.read(f"/v1/payment-intents/{intent['id']}")

    def wait_for(self, intent, status):
        """The intent, once it has this status."""

        def reached():
            current = self.reload(intent)
            assert current["status"] == status, current
            return current

        return eventually(reached, f"{intent['id']} to be {status}")

    def events(self, **filters):
        """The tenant's events, oldest first."""
        return self.api.all("/v1/events", **filters)[::-1]
