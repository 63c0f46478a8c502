// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

/** Facts about the buyer that some gateways need. */
public final class PayerParams extends Params {
    public PayerParams() {
    }

    public PayerParams name(String value) {
        setOptional("name", value);
        return this;
    }

    public PayerParams phone(String value) {
        setOptional("phone", value);
        return this;
    }

    /** A tax or national id, with or without its punctuation. */
    public PayerParams taxId(String value) {
        setOptional("tax_id", value);
        return this;
    }
}
