// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Optional;

/** One try at paying an intent, at one gateway account. */
public final class PaymentAttempt extends Model {
    public PaymentAttempt(JsonNode json) {
        super(json);
    }

    public String id() {
        return required("id", JsonNode::asText);
    }

    public Instant createdAt() {
        return required("created_at", Json::instant);
    }

    public Optional<AttemptFailure> failure() {
        return optional("failure", AttemptFailure::new);
    }

    public String gatewayId() {
        return required("gateway_id", JsonNode::asText);
    }

    public Optional<String> gatewayReference() {
        return optional("gateway_reference", JsonNode::asText);
    }

    public boolean livemode() {
        return required("livemode", JsonNode::asBoolean);
    }

    /** <code>card</code> for a token or a saved card. Null where the buyer chooses on the gateway's page. */
    public Optional<String> method() {
        return optional("method", JsonNode::asText);
    }

    /** From 1. */
    public long number() {
        return required("number", JsonNode::asLong);
    }

    public String object() {
        return required("object", JsonNode::asText);
    }

    public String paymentIntentId() {
        return required("payment_intent_id", JsonNode::asText);
    }

    public Routing routing() {
        return required("routing", Routing::new);
    }

    /**
     * Never <code>CREATED</code>. One that has ended unpaid becomes <code>SUCCEEDED</code> if its money comes
     * while the intent is open.
     */
    public PaymentIntentStatus status() {
        return required("status", PaymentIntentStatus::of);
    }

    public Instant updatedAt() {
        return required("updated_at", Json::instant);
    }
}
