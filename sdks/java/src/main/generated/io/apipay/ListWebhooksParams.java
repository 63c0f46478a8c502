// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListWebhooksParams extends Params {
    public ListWebhooksParams() {
    }

    /** How many items to return. */
    public ListWebhooksParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListWebhooksParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListWebhooksParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListWebhooksParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }
}
