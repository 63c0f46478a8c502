// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Facts about the buyer that some gateways need. */
public final class Payer extends Model {
    public Payer(JsonNode json) {
        super(json);
    }

    public Optional<String> name() {
        return optional("name", JsonNode::asText);
    }

    public Optional<String> phone() {
        return optional("phone", JsonNode::asText);
    }

    /** A tax or national id, with or without its punctuation. */
    public Optional<String> taxId() {
        return optional("tax_id", JsonNode::asText);
    }
}
