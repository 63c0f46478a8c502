// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * <code>suspect</code> follows a run of declines, until the hub knows whether the gateway or the cards are the
 * cause.
 */
public enum HealthState implements WireValue {
    HEALTHY("healthy"),
    SUSPECT("suspect"),
    DEGRADED("degraded"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    HealthState(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static HealthState of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
