// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListTransactionsParams extends Params {
    public ListTransactionsParams() {
    }

    /** How many items to return. */
    public ListTransactionsParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListTransactionsParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListTransactionsParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListTransactionsParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }

    public ListTransactionsParams paymentIntentId(String value) {
        setFilter("payment_intent_id", value);
        return this;
    }
}
