"""A tenant's routing rules and gateway health, through the admin API."""

from harness.api import expect


def rule(*gateways, strategy="priority", name="all", **when):
    """A gateway is its id, or its id and its weight."""
    listed = [{"gateway_id": g} if isinstance(g, str) else {"gateway_id": g[0], "weight": g[1]} for g in gateways]
    return {"name": name, "strategy": strategy, "gateways": listed} | ({"when": when} if when else {})


def put_rules(tenant, *rules, admin=None, livemode=False, **fields):
    """The response, whatever its status."""
    body = {"rules": list(rules)} | fields
    return (admin or tenant.admin).put(f"{tenant.path}/routing", params={"livemode": livemode}, json=body)


def explain(tenant, admin=None, **fields):
    order = {"amount_minor": 1000, "currency": "USD", "payment_token": "any"} | fields
    return expect((admin or tenant.admin).post(f"{tenant.path}/routing/explain", order), 200)


def order_of(explanation):
    return [step["gateway_id"] for step in explanation["gateways"]]


def health(tenant, **query):
    """By `gateway_id`."""
    return {
        account["gateway_id"]: account
        for account in tenant.admin.read(f"{tenant.path}/gateway-health", **query)["data"]
    }
