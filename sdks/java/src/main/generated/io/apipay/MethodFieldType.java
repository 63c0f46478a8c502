// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/** What a field takes. A <code>consent</code> takes <code>true</code>. */
public enum MethodFieldType implements WireValue {
    TEXT("text"),
    EMAIL("email"),
    PHONE("phone"),
    TAX_ID("tax_id"),
    SELECT("select"),
    CONSENT("consent"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    MethodFieldType(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static MethodFieldType of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
