// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

/** Where the goods go. */
public final class ShippingParams extends Params {
    public ShippingParams(String country, String line1) {
        setNeeded("country", country);
        setNeeded("line1", line1);
    }

    public ShippingParams city(String value) {
        setOptional("city", value);
        return this;
    }

    public ShippingParams line2(String value) {
        setOptional("line2", value);
        return this;
    }

    /** Who receives them. */
    public ShippingParams name(String value) {
        setOptional("name", value);
        return this;
    }

    public ShippingParams postalCode(String value) {
        setOptional("postal_code", value);
        return this;
    }

    public ShippingParams state(String value) {
        setOptional("state", value);
        return this;
    }
}
