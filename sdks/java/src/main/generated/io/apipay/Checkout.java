// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

/** What a checkout page needs. */
public final class Checkout extends Model {
    public Checkout(JsonNode json) {
        super(json);
    }

    /** Every enabled gateway that can take this intent, or only its own while no other may be chosen. */
    public List<CheckoutGateway> paymentMethods() {
        return required("payment_methods", Json.list(CheckoutGateway::new));
    }

    /** A routing rule chooses among them, so confirm with no <code>gateway_id</code>. */
    public Optional<Boolean> routed() {
        return optional("routed", JsonNode::asBoolean);
    }
}
