// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

public final class RotateWebhookSecretParams extends Params {
    public RotateWebhookSecretParams() {
    }

    /** For how many seconds the old secret signs as well. 0 ends it at once. */
    public RotateWebhookSecretParams expiresIn(long value) {
        setOptional("expires_in", value);
        return this;
    }
}
