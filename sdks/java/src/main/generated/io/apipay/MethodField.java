// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

public final class MethodField extends Model {
    public MethodField(JsonNode json) {
        super(json);
    }

    /** Of a <code>phone</code> or a <code>tax_id</code>. */
    public Optional<String> country() {
        return optional("country", JsonNode::asText);
    }

    public String label() {
        return required("label", JsonNode::asText);
    }

    /** Of a <code>text</code>. */
    public Optional<Long> maxLength() {
        return optional("max_length", JsonNode::asLong);
    }

    /**
     * One named <code>email</code>, <code>name</code>, <code>tax_id</code> or <code>phone</code> takes that detail
     * of the payer when it is left out.
     */
    public String name() {
        return required("name", JsonNode::asText);
    }

    /**
     * A <code>select</code>'s choices, or the document that a <code>consent</code> accepts. Empty while the
     * gateway does not list them.
     */
    public List<MethodFieldOption> options() {
        return required("options", Json.list(MethodFieldOption::new));
    }

    public boolean required() {
        return required("required", JsonNode::asBoolean);
    }

    public MethodFieldType type() {
        return required("type", MethodFieldType::of);
    }
}
