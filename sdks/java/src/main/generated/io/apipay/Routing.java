// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Why the attempt went to its gateway. */
public final class Routing extends Model {
    public Routing(JsonNode json) {
        super(json);
    }

    public String reason() {
        return required("reason", JsonNode::asText);
    }

    /** Null when no routing rule chose. */
    public Optional<String> rule() {
        return optional("rule", JsonNode::asText);
    }

    /** That rule's strategy. */
    public Optional<String> strategy() {
        return optional("strategy", JsonNode::asText);
    }
}
