// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.util.Map;

public final class ConfirmPaymentIntentParams extends Params {
    public ConfirmPaymentIntentParams() {
    }

    /** For this attempt, in place of the intent's. Only a secret key may give it. */
    public ConfirmPaymentIntentParams buyerIp(String value) {
        setOptional("buyer_ip", value);
        return this;
    }

    /** Replaces the intent's, until a gateway has the payment. */
    public ConfirmPaymentIntentParams email(String value) {
        setOptional("email", value);
        return this;
    }

    /**
     * May be left out when the intent has a gateway, or only one fits. With tries left, another than the open
     * attempt's closes that one first.
     */
    public ConfirmPaymentIntentParams gatewayId(String value) {
        setOptional("gateway_id", value);
        return this;
    }

    /** At first, extra values for the gateway. After a redirect, all that the buyer's browser brought back. */
    public ConfirmPaymentIntentParams gatewayParams(Map<String, ?> value) {
        setOptional("gateway_params", value);
        return this;
    }

    /** The number of instalments that the buyer chose. It must agree with one that was fixed at creation. */
    public ConfirmPaymentIntentParams installments(long value) {
        setOptional("installments", value);
        return this;
    }

    /**
     * A way to pay. With tries left, another than the open attempt's closes that one first; the same gives it
     * again.
     */
    public ConfirmPaymentIntentParams method(String value) {
        setOptional("method", value);
        return this;
    }

    /** What the method asks of the buyer, as they typed it. */
    public ConfirmPaymentIntentParams methodFields(Map<String, String> value) {
        setOptional("method_fields", value);
        return this;
    }

    /** Each detail that is given replaces the intent's, until a gateway has the payment. */
    public ConfirmPaymentIntentParams payer(PayerParams value) {
        setOptional("payer", value);
        return this;
    }

    /** A card token made by the gateway; never a card number. */
    public ConfirmPaymentIntentParams paymentToken(String value) {
        setOptional("payment_token", value);
        return this;
    }

    /**
     * In place of <code>payment_token</code>: one card's tokens at up to 10 gateways, by <code>gateway_id</code>.
     * Only those are candidates.
     */
    public ConfirmPaymentIntentParams paymentTokens(Map<String, String> value) {
        setOptional("payment_tokens", value);
        return this;
    }
}
