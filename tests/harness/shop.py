"""A merchant with one account at a simulated gateway."""

from urllib.parse import parse_qsl, urlsplit

from harness.api import expect
from harness.database import uuid_of
from harness.plugins import bundled, publish, with_version
from harness.tenant import Tenant
from harness.waiting import eventually

RETURN_URL = "https://shop.example/back"
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class GatewayShop(Tenant):
    def __init__(self, hub, plugin, settings, simulator):
        super().__init__(hub, sandbox=False)
        self.plugin = plugin
        self.currency = settings.get("currency", "USD")
        with simulator.setting_up():
            self.gateway = self.add_gateway(plugin, settings, endpoint_override=simulator.url)

    def order(self, **fields):
        """Creates and confirms an intent."""
        defaults = {"gateway_id": self.plugin, "currency": self.currency, "return_url": RETURN_URL, "confirm": True}
        return self.intent(**defaults | fields)

    def checkout(self, **fields):
        intent = self.order(**fields)
        assert intent["status"] == "REQUIRES_ACTION", intent
        return intent

    def act(self, intent, action, **body):
        return self.api.post(f"/v1/payment-intents/{intent['id']}/{action}", body)

    def come_back(self, intent, returned):
        """Confirms with what the browser brought, as the merchant's return page would."""
        return expect(self.act(intent, "confirm", gateway_params=returned), 200)

    def refund(self, intent, **fields):
        return self.api.post("/v1/refunds", {"payment_intent_id": intent["id"], **fields})

    def refunds(self):
        return self.api.all("/v1/refunds")[::-1]

    def transactions(self, intent, kind):
        return [t for t in self.api.all("/v1/transactions", payment_intent_id=intent["id"])[::-1] if t["type"] == kind]

    def count(self, event_type):
        return len(self.events(type=event_type))

    def reviews(self):
        return self.admin.all("/admin/v1/reviews", tenant_id=self.id)

    def verify(self):
        return self.admin.create(f"{self.path}/gateways/{self.gateway['id']}/verify")

    def sync(self, intent):
        expect(self.admin.post(f"/admin/v1/payment-intents/{intent['id']}/sync"))
        return self.reload(intent)

    def run_out(self, intent, seconds_ago=0):
        """Brings the deadline forward. A short `expires_in` would race the test's own steps."""
        statement = """WITH intent AS (
                           UPDATE apipay.payment_intents
                           SET expires_at = now() - make_interval(secs => %s), due_at = now() WHERE id = %s RETURNING id
                       ), codes AS (
                           UPDATE apipay.payment_attempts SET state = state - 'payable_until'
                           WHERE intent_id = (SELECT id FROM intent)
                       ) SELECT id FROM intent"""
        assert self.hub.sql(statement, seconds_ago, uuid_of(intent["id"]))

    def is_polled(self, intent):
        [row] = self.hub.sql("SELECT due_at FROM apipay.payment_intents WHERE id = %s", uuid_of(intent["id"]))
        return row["due_at"] is not None

    def until(self, resource, **wanted):
        """An intent or a refund, once these fields have these values."""
        collection = "refunds" if resource["id"].startswith("re_") else "payment-intents"

        def reached():
            current = self.api.read(f"/v1/{collection}/{resource['id']}")
            assert {name: current[name] for name in wanted} == wanted
            return current

        return eventually(reached, f"{resource['id']} to have {wanted}")

    def swap_plugin(self):
        """Publishes the bundled plugin under another version, moves every payment to it, and returns that version."""
        old = self.gateway["version"]
        new = old[:-1] + str((int(old[-1]) + 1) % 10)
        publish(self.hub, with_version(bundled(self.plugin), old, new), replace_bundled=True)
        self.admin.create(f"/admin/v1/plugins/{self.plugin}/versions/{old}/revoke", replacement=new)
        return new


def brought_back(answer):
    """The query with which a pay page sent the browser back."""
    assert answer.status_code == 303, answer.text
    return dict(parse_qsl(urlsplit(answer.headers["location"]).query, keep_blank_values=True))
