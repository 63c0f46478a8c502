// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

public final class CheckoutGateway extends Model {
    public CheckoutGateway(JsonNode json) {
        super(json);
    }

    public String gatewayId() {
        return required("gateway_id", JsonNode::asText);
    }

    public String name() {
        return required("name", JsonNode::asText);
    }

    /** What it needs of the payer and the intent lacks; after a gateway's refusal, all that it needs. */
    public List<PayerField> payerFields() {
        return required("payer_fields", Json.list(PayerField::of));
    }

    /** It takes this intent only with a <code>payment_token</code>. */
    public boolean requiresToken() {
        return required("requires_token", JsonNode::asBoolean);
    }

    /**
     * Those that fit this intent. <code>payer_fields</code> is for <code>card</code>, and for a confirm with no
     * method.
     */
    public Optional<List<Method>> methods() {
        return optional("methods", Json.list(Method::new));
    }

    /** It takes this intent only with one of <code>methods</code>. */
    public Optional<Boolean> requiresMethod() {
        return optional("requires_method", JsonNode::asBoolean);
    }
}
