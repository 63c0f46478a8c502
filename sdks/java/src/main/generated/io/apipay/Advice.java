// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/** Whether the card is worth another try: never, after the buyer acts, later, or now at another gateway. */
public enum Advice implements WireValue {
    NEVER("never"),
    BUYER_ACTION("buyer_action"),
    LATER("later"),
    ELSEWHERE("elsewhere"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    Advice(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static Advice of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
