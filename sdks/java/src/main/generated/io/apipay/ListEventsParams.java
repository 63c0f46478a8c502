// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListEventsParams extends Params {
    public ListEventsParams() {
    }

    /** How many items to return. */
    public ListEventsParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListEventsParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListEventsParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListEventsParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }

    /** One type, or a family such as <code>refund.*</code>. */
    public ListEventsParams type(String value) {
        setFilter("type", value);
        return this;
    }
}
