// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/** What the buyer is shown. */
public enum InstructionsType implements WireValue {
    QR("qr"),
    VOUCHER("voucher"),
    TRANSFER("transfer"),
    APPROVAL("approval"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    InstructionsType(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static InstructionsType of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
