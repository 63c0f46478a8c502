// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** A way to pay. */
public final class Method extends Model {
    public Method(JsonNode json) {
        super(json);
    }

    /**
     * What a payment's <code>method</code> takes. A plugin may add to <code>card</code>, <code>pix</code>,
     * <code>boleto</code>, <code>oxxo</code>, <code>spei</code>, <code>pse</code> and <code>nequi</code>.
     */
    public String id() {
        return required("id", JsonNode::asText);
    }

    /** What <code>method_fields</code> takes. A checkout's list leaves out those that the intent already has. */
    public List<MethodField> fields() {
        return required("fields", Json.list(MethodField::new));
    }

    public String name() {
        return required("name", JsonNode::asText);
    }

    /** The gateway has no page for it, so it takes a <code>payment_token</code> or a saved card. */
    public boolean requiresToken() {
        return required("requires_token", JsonNode::asBoolean);
    }

    /**
     * A routing rule chooses the gateway for it, so confirm with no <code>gateway_id</code>. True only in a
     * checkout's list.
     */
    public boolean routed() {
        return required("routed", JsonNode::asBoolean);
    }
}
