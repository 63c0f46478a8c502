// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A gateway that the tenant has set up. */
public final class Gateway extends Model {
    public Gateway(JsonNode json) {
        super(json);
    }

    /** The same as <code>gateway_id</code>. */
    public String id() {
        return required("id", JsonNode::asText);
    }

    /** It also takes currencies that <code>currencies</code> does not list. */
    public boolean anyCurrency() {
        return required("any_currency", JsonNode::asBoolean);
    }

    /** Null while its plugin cannot run. */
    public Optional<Capabilities> capabilities() {
        return optional("capabilities", Capabilities::new);
    }

    public Instant createdAt() {
        return required("created_at", Json::instant);
    }

    public List<String> currencies() {
        return required("currencies", Json.list(JsonNode::asText));
    }

    /** A gateway that is not enabled takes no new payments. */
    public boolean enabled() {
        return required("enabled", JsonNode::asBoolean);
    }

    /** What a payment's <code>gateway_id</code> takes. */
    public String gatewayId() {
        return required("gateway_id", JsonNode::asText);
    }

    public boolean livemode() {
        return required("livemode", JsonNode::asBoolean);
    }

    public String name() {
        return required("name", JsonNode::asText);
    }

    public String object() {
        return required("object", JsonNode::asText);
    }

    public GatewayPlugin plugin() {
        return required("plugin", GatewayPlugin::new);
    }

    public Instant updatedAt() {
        return required("updated_at", Json::instant);
    }

    /** The ways to pay that a payment can name. */
    public Optional<List<Method>> methods() {
        return optional("methods", Json.list(Method::new));
    }
}
