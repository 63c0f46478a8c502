// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A URL that is sent events. */
public final class Webhook extends Model {
    public Webhook(JsonNode json) {
        super(json);
    }

    public String id() {
        return required("id", JsonNode::asText);
    }

    public Instant createdAt() {
        return required("created_at", Json::instant);
    }

    public Optional<String> description() {
        return optional("description", JsonNode::asText);
    }

    public Optional<Instant> disabledAt() {
        return optional("disabled_at", Json::instant);
    }

    public Optional<DisabledReason> disabledReason() {
        return optional("disabled_reason", DisabledReason::of);
    }

    public boolean enabled() {
        return required("enabled", JsonNode::asBoolean);
    }

    public List<String> events() {
        return required("events", Json.list(JsonNode::asText));
    }

    /** Since when every attempt has failed. */
    public Optional<Instant> failingSince() {
        return optional("failing_since", Json::instant);
    }

    /** The extra headers, each with the value <code>[REDACTED]</code>. */
    public Map<String, String> headers() {
        return required("headers", Json.map(JsonNode::asText));
    }

    public boolean livemode() {
        return required("livemode", JsonNode::asBoolean);
    }

    /**
     * When the oldest event arose that has failed or waits for a retry. <code>recover</code> from this time sends
     * them all.
     */
    public Optional<Instant> missedSince() {
        return optional("missed_since", Json::instant);
    }

    public String object() {
        return required("object", JsonNode::asText);
    }

    /** During a rotation, when the old secret stops signing. */
    public Optional<Instant> previousSecretExpiresAt() {
        return optional("previous_secret_expires_at", Json::instant);
    }

    public Instant updatedAt() {
        return required("updated_at", Json::instant);
    }

    public String url() {
        return required("url", JsonNode::asText);
    }

    /** The signing secret, shown only when it is made. */
    public Optional<String> secret() {
        return optional("secret", JsonNode::asText);
    }
}
