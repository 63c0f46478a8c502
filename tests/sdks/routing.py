from harness import expect


def route_in_order(tenant, *gateway_ids):
    """Adds a sandbox account for each id, and a rule that tries them in this order."""
    for gateway_id in gateway_ids:
        tenant.add_gateway("sandbox", gateway_id=gateway_id)
    rule = {"name": "in order", "strategy": "priority", "gateways": [{"gateway_id": id} for id in gateway_ids]}
    expect(tenant.admin.request("PUT", f"{tenant.path}/routing", params={"livemode": "false"}, json={"rules": [rule]}))
