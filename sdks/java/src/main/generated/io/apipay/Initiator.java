// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/** Whether the buyer is there to be authenticated, or agreed to the charge earlier. */
public enum Initiator implements WireValue {
    BUYER("buyer"),
    MERCHANT("merchant"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    Initiator(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static Initiator of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
