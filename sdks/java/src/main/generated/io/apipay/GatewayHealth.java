// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

/**
 * How an account's recent attempts went. Its figures are its segments', weighted by traffic; its state is
 * their worst.
 */
public final class GatewayHealth extends Model {
    public GatewayHealth(JsonNode json) {
        super(json);
    }

    /** The account's. */
    public String id() {
        return required("id", JsonNode::asText);
    }

    /** From 0 to 1. Declines that are surely the buyer's doing are left out. */
    public Optional<Double> approvalRate() {
        return optional("approval_rate", JsonNode::asDouble);
    }

    /** The share of calls that found the gateway unavailable, or lost its answer, since it last recovered. */
    public Optional<Double> errorRate() {
        return optional("error_rate", JsonNode::asDouble);
    }

    public String gatewayId() {
        return required("gateway_id", JsonNode::asText);
    }

    /** The mean of the latest answered calls that opened an attempt. */
    public Optional<Long> latencyMs() {
        return optional("latency_ms", JsonNode::asLong);
    }

    public boolean livemode() {
        return required("livemode", JsonNode::asBoolean);
    }

    public String object() {
        return required("object", JsonNode::asText);
    }

    /** How many approvals and declines the rate rests on. Older ones count less. */
    public long outcomes() {
        return required("outcomes", JsonNode::asLong);
    }

    /** In an event, only the one that changed. */
    public List<HealthSegment> segments() {
        return required("segments", Json.list(HealthSegment::new));
    }

    public HealthState state() {
        return required("state", HealthState::of);
    }
}
