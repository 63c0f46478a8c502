// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/** What a till scans. */
public final class Barcode extends Model {
    public Barcode(JsonNode json) {
        super(json);
    }

    /** <code>code128</code>, or <code>itf</code> for Interleaved 2 of 5. */
    public String type() {
        return required("type", JsonNode::asText);
    }

    public String value() {
        return required("value", JsonNode::asText);
    }
}
