// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Fields that are left out stay as they are. */
public final class UpdateWebhookParams extends Params {
    public UpdateWebhookParams() {
    }

    public UpdateWebhookParams description(String value) {
        setClearable("description", value);
        return this;
    }

    /** While it is false, deliveries fail without being sent, and can be recovered later. */
    public UpdateWebhookParams enabled(boolean value) {
        setClearable("enabled", value);
        return this;
    }

    public UpdateWebhookParams events(List<String> value) {
        setClearable("events", value);
        return this;
    }

    /**
     * The <code>updated_at</code> that you read. If it has changed since, the answer is 409
     * <code>stale_update</code>.
     */
    public UpdateWebhookParams expectedUpdatedAt(Instant value) {
        setClearable("expected_updated_at", value);
        return this;
    }

    /** Replaces all extra headers. The value <code>[REDACTED]</code> keeps the one that is stored. */
    public UpdateWebhookParams headers(Map<String, String> value) {
        setClearable("headers", value);
        return this;
    }

    /** Retries that are still owed go to the new URL. */
    public UpdateWebhookParams url(String value) {
        setClearable("url", value);
        return this;
    }
}
