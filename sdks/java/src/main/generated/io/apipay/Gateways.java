// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

public final class Gateways {
    private final Transport transport;

    Gateways(Transport transport) {
        this.transport = transport;
    }

    /**
     * List gateways.
     *
     * <p>The tenant's gateways in this key's mode, with what each can do, in which currencies and by which
     * methods.
     */
    public Paginator<Gateway> list() {
        return list(new ListGatewaysParams());
    }

    /**
     * List gateways.
     *
     * <p>The tenant's gateways in this key's mode, with what each can do, in which currencies and by which
     * methods.
     */
    public Paginator<Gateway> list(ListGatewaysParams params) {
        String path = Transport.path("/v1/gateways");
        return new Paginator<>(transport, path, params, Gateway::new);
    }
}
