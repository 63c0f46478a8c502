// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.time.Instant;

public final class ListGatewaysParams extends Params {
    public ListGatewaysParams() {
    }

    /** How many items to return. */
    public ListGatewaysParams limit(long value) {
        setOptional("limit", value);
        return this;
    }

    /** The <code>next_cursor</code> of the previous page. */
    public ListGatewaysParams cursor(String value) {
        setOptional("cursor", value);
        return this;
    }

    /** Only items created at or after this time. */
    public ListGatewaysParams createdAtGte(Instant value) {
        setFilter("created_at[gte]", value);
        return this;
    }

    /** Only items created before this time. */
    public ListGatewaysParams createdAtLt(Instant value) {
        setFilter("created_at[lt]", value);
        return this;
    }

    /** The language of the methods' names and labels, such as <code>es</code> or <code>pt-BR</code>. */
    public ListGatewaysParams locale(String value) {
        setFilter("locale", value);
        return this;
    }
}
