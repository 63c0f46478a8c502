// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.util.Map;

public final class CreateRefundParams extends Params {
    public CreateRefundParams(String paymentIntentId) {
        setNeeded("payment_intent_id", paymentIntentId);
    }

    /** Leave it out to refund all that is left; <code>null</code> is refused. */
    public CreateRefundParams amountMinor(long value) {
        setNeeded("amount_minor", value);
        return this;
    }

    public CreateRefundParams metadata(Map<String, String> value) {
        setOptional("metadata", value);
        return this;
    }

    /** For your own records. */
    public CreateRefundParams reason(String value) {
        setOptional("reason", value);
        return this;
    }
}
