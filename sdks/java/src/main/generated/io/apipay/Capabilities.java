// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** What a gateway can do. A way of paying that it lacks is null. */
public final class Capabilities extends Model {
    public Capabilities(JsonNode json) {
        super(json);
    }

    /** The buyer is sent to the gateway's page, or shown a QR code or voucher. */
    public Optional<Flow> hosted() {
        return optional("hosted", Flow::new);
    }

    public boolean partialCapture() {
        return required("partial_capture", JsonNode::asBoolean);
    }

    public boolean refunds() {
        return required("refunds", JsonNode::asBoolean);
    }

    /** The merchant gives a <code>payment_method_id</code>. */
    public Optional<Flow> savedCard() {
        return optional("saved_card", Flow::new);
    }

    /** The merchant gives a <code>payment_token</code>. */
    public Optional<Flow> token() {
        return optional("token", Flow::new);
    }

    public boolean webhooks() {
        return required("webhooks", JsonNode::asBoolean);
    }

    /** It takes <code>POST /v1/payment-methods</code>. */
    public Optional<Boolean> savesTokens() {
        return optional("saves_tokens", JsonNode::asBoolean);
    }
}
