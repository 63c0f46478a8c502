// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

public final class Failure extends Model {
    public Failure(JsonNode json) {
        super(json);
    }

    public FailureCode code() {
        return required("code", FailureCode::of);
    }

    /** The gateway's own code. */
    public Optional<String> gatewayCode() {
        return optional("gateway_code", JsonNode::asText);
    }

    public String message() {
        return required("message", JsonNode::asText);
    }

    /** Only for a charge, and never shown to a buyer. */
    public Optional<Advice> advice() {
        return optional("advice", Advice::of);
    }

    /** The card network's code, where the gateway tells it. Never shown to a buyer. */
    public Optional<String> networkCode() {
        return optional("network_code", JsonNode::asText);
    }
}
