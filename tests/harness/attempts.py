"""What became of an order that was tried more than once."""

FINAL_EVENTS = ("succeeded", "failed", "canceled", "expired")


def attempts(tenant, intent):
    """Oldest first."""
    return tenant.api.all(f"/v1/payment-intents/{intent['id']}/attempts")[::-1]


def tries(tenant, intent):
    return [(attempt["gateway_id"], attempt["status"]) for attempt in attempts(tenant, intent)]


def endings(tenant):
    """The tenant's events that announce a final status, by the last word of their type."""
    names = (event["type"].removeprefix("payment_intent.") for event in tenant.events())
    return [name for name in names if name in FINAL_EVENTS]
