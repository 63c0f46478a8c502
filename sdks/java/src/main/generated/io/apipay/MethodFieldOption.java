// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

public final class MethodFieldOption extends Model {
    public MethodFieldOption(JsonNode json) {
        super(json);
    }

    public String label() {
        return required("label", JsonNode::asText);
    }

    public Optional<String> link() {
        return optional("link", JsonNode::asText);
    }

    public String value() {
        return required("value", JsonNode::asText);
    }
}
