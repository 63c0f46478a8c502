// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.util.Map;

public final class CreatePaymentMethodParams extends Params {
    public CreatePaymentMethodParams(String customerRef, String email, String gatewayId, String paymentToken) {
        setNeeded("customer_ref", customerRef);
        setNeeded("email", email);
        setNeeded("gateway_id", gatewayId);
        setNeeded("payment_token", paymentToken);
    }

    /** What the gateway's <code>card</code> method asks of the buyer. */
    public CreatePaymentMethodParams methodFields(Map<String, String> value) {
        setOptional("method_fields", value);
        return this;
    }

    public CreatePaymentMethodParams payer(PayerParams value) {
        setOptional("payer", value);
        return this;
    }
}
