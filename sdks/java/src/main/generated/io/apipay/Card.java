// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

public final class Card extends Model {
    public Card(JsonNode json) {
        super(json);
    }

    public Optional<String> brand() {
        return optional("brand", JsonNode::asText);
    }

    public Optional<String> last4() {
        return optional("last4", JsonNode::asText);
    }

    /** Of a saved card, where its gateway tells it. */
    public Optional<Long> expMonth() {
        return optional("exp_month", JsonNode::asLong);
    }

    public Optional<Long> expYear() {
        return optional("exp_year", JsonNode::asLong);
    }
}
