// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

public final class AttemptFailure extends Model {
    public AttemptFailure(JsonNode json) {
        super(json);
    }

    /** Null if the gateway did nothing. */
    public Optional<Advice> advice() {
        return optional("advice", Advice::of);
    }

    /**
     * A failure's <code>code</code>; or <code>gateway_unavailable</code> or <code>gateway_rejected</code> if the
     * gateway did nothing, which uses up no try.
     */
    public String code() {
        return required("code", JsonNode::asText);
    }

    /** The gateway's own code. */
    public Optional<String> gatewayCode() {
        return optional("gateway_code", JsonNode::asText);
    }

    public String message() {
        return required("message", JsonNode::asText);
    }

    /** The card network's code, where the gateway tells it. */
    public Optional<String> networkCode() {
        return optional("network_code", JsonNode::asText);
    }
}
