// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Why the last confirm did not pay the intent, which can be confirmed again. */
public final class LastError extends Model {
    public LastError(JsonNode json) {
        super(json);
    }

    /**
     * <code>gateway_unavailable</code> or <code>gateway_rejected</code> if the gateway did nothing,
     * <code>abandoned</code> if the buyer gave up, and otherwise the <code>code</code> of the decline.
     */
    public String code() {
        return required("code", JsonNode::asText);
    }

    public Optional<String> gatewayCode() {
        return optional("gateway_code", JsonNode::asText);
    }

    public String message() {
        return required("message", JsonNode::asText);
    }
}
