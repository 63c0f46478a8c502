// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListWebhookAttemptsParams extends Params {
    public ListWebhookAttemptsParams() {
    }

    /** How many items to return. */
    public ListWebhookAttemptsParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListWebhookAttemptsParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListWebhookAttemptsParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListWebhookAttemptsParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }

    /** Only attempts with this status. */
    public ListWebhookAttemptsParams status(AttemptStatus value) {
        setFilter("status", value);
        return this;
    }

    /** Only attempts with this number or a higher one. */
    public ListWebhookAttemptsParams attemptGte(long value) {
        setFilter("attempt[gte]", value);
        return this;
    }

    /** Only attempts with a lower number. */
    public ListWebhookAttemptsParams attemptLt(long value) {
        setFilter("attempt[lt]", value);
        return this;
    }

    /** Only attempts to deliver this event. */
    public ListWebhookAttemptsParams systemEventId(String value) {
        setFilter("system_event_id", value);
        return this;
    }
}
