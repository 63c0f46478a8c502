// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class RecoverWebhookParams extends Params {
    public RecoverWebhookParams(Instant since) {
        setNeeded("since", since);
    }
}
