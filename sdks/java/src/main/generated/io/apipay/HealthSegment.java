// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;

/** An account's health in one currency and by one method, which is what routing goes by. */
public final class HealthSegment extends Model {
    public HealthSegment(JsonNode json) {
        super(json);
    }

    public Optional<Double> approvalRate() {
        return optional("approval_rate", JsonNode::asDouble);
    }

    /** Why it is degraded: <code>errors</code> or <code>approvals</code>. */
    public Optional<String> cause() {
        return optional("cause", JsonNode::asText);
    }

    public String currency() {
        return required("currency", JsonNode::asText);
    }

    public Optional<Instant> degradedSince() {
        return optional("degraded_since", Json::instant);
    }

    public Optional<Double> errorRate() {
        return optional("error_rate", JsonNode::asDouble);
    }

    public Optional<Long> latencyMs() {
        return optional("latency_ms", JsonNode::asLong);
    }

    /**
     * <code>card</code> for tokens and saved cards, <code>hosted</code> for the gateway's own page, or another
     * method's id.
     */
    public String method() {
        return required("method", JsonNode::asText);
    }

    public long outcomes() {
        return required("outcomes", JsonNode::asLong);
    }

    public HealthState state() {
        return required("state", HealthState::of);
    }
}
