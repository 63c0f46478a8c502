// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * It is yet to be sent; it waits until an earlier call's outcome is known; its own answer was lost; or the
 * gateway is at work on it.
 */
public enum RefundPendingReason implements WireValue {
    QUEUED("queued"),
    BEHIND_UNSETTLED("behind_unsettled"),
    OUTCOME_UNKNOWN("outcome_unknown"),
    AT_GATEWAY("at_gateway"),
    /** A value that this version of the SDK does not know. The object's {@code json()} has it. */
    UNRECOGNIZED("");

    private final String value;

    RefundPendingReason(String value) {
        this.value = value;
    }

    @Override
    public String value() {
        return value;
    }

    static RefundPendingReason of(JsonNode json) {
        return WireValue.find(values(), json.asText(), UNRECOGNIZED);
    }
}
