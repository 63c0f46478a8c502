// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

/** Something that is bought, for a gateway that scores fraud. The items need not add up to the amount. */
public final class ItemParams extends Params {
    public ItemParams(String name, long unitAmountMinor) {
        setNeeded("name", name);
        setNeeded("unit_amount_minor", unitAmountMinor);
    }

    public ItemParams category(String value) {
        setOptional("category", value);
        return this;
    }

    /** 1 by default. */
    public ItemParams quantity(long value) {
        setOptional("quantity", value);
        return this;
    }

    public ItemParams sku(String value) {
        setOptional("sku", value);
        return this;
    }
}
