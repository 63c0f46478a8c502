// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

public final class InstructionDetail extends Model {
    public InstructionDetail(JsonNode json) {
        super(json);
    }

    public String label() {
        return required("label", JsonNode::asText);
    }

    public String value() {
        return required("value", JsonNode::asText);
    }
}
