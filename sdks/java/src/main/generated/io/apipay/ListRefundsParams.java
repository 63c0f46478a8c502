// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListRefundsParams extends Params {
    public ListRefundsParams() {
    }

    /** How many items to return. */
    public ListRefundsParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListRefundsParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListRefundsParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListRefundsParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }

    public ListRefundsParams paymentIntentId(String value) {
        setFilter("payment_intent_id", value);
        return this;
    }
}
