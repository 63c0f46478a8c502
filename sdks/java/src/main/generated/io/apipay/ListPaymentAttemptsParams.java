// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListPaymentAttemptsParams extends Params {
    public ListPaymentAttemptsParams() {
    }

    /** How many items to return. */
    public ListPaymentAttemptsParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListPaymentAttemptsParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListPaymentAttemptsParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListPaymentAttemptsParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }
}
