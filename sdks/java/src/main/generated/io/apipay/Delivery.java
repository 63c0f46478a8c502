// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** One event to one endpoint. */
public final class Delivery extends Model {
    public Delivery(JsonNode json) {
        super(json);
    }

    public String id() {
        return required("id", JsonNode::asText);
    }

    /** All its attempts, replays too. */
    public long attemptCount() {
        return required("attempt_count", JsonNode::asLong);
    }

    /** The latest attempts, oldest first: up to 10 in a list, and otherwise 100. */
    public List<Attempt> attempts() {
        return required("attempts", Json.list(Attempt::new));
    }

    public Instant createdAt() {
        return required("created_at", Json::instant);
    }

    public Optional<Instant> deliveredAt() {
        return optional("delivered_at", Json::instant);
    }

    public String eventId() {
        return required("event_id", JsonNode::asText);
    }

    public String eventType() {
        return required("event_type", JsonNode::asText);
    }

    public Optional<Instant> failedAt() {
        return optional("failed_at", Json::instant);
    }

    public boolean livemode() {
        return required("livemode", JsonNode::asBoolean);
    }

    public Optional<Instant> nextRetryAt() {
        return optional("next_retry_at", Json::instant);
    }

    public String object() {
        return required("object", JsonNode::asText);
    }

    /** The payment that the event is about, if any. */
    public Optional<String> paymentIntentId() {
        return optional("payment_intent_id", JsonNode::asText);
    }

    public DeliveryStatus status() {
        return required("status", DeliveryStatus::of);
    }

    public String tenantId() {
        return required("tenant_id", JsonNode::asText);
    }

    public Instant updatedAt() {
        return required("updated_at", Json::instant);
    }

    /** The endpoint's URL as it is now. */
    public String url() {
        return required("url", JsonNode::asText);
    }

    public String webhookId() {
        return required("webhook_id", JsonNode::asText);
    }
}
