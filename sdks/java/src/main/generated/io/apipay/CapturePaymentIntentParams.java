// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

public final class CapturePaymentIntentParams extends Params {
    public CapturePaymentIntentParams() {
    }

    /** Leave it out to capture all; <code>null</code> is refused. The rest is released. */
    public CapturePaymentIntentParams amountMinor(long value) {
        setNeeded("amount_minor", value);
        return this;
    }
}
