// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Where the goods go. */
public final class Shipping extends Model {
    public Shipping(JsonNode json) {
        super(json);
    }

    /** An ISO 3166-1 alpha-2 code, in any letter case. */
    public String country() {
        return required("country", JsonNode::asText);
    }

    public String line1() {
        return required("line1", JsonNode::asText);
    }

    public Optional<String> city() {
        return optional("city", JsonNode::asText);
    }

    public Optional<String> line2() {
        return optional("line2", JsonNode::asText);
    }

    /** Who receives them. */
    public Optional<String> name() {
        return optional("name", JsonNode::asText);
    }

    public Optional<String> postalCode() {
        return optional("postal_code", JsonNode::asText);
    }

    public Optional<String> state() {
        return optional("state", JsonNode::asText);
    }
}
