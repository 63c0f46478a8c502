// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Something that is bought, for a gateway that scores fraud. The items need not add up to the amount. */
public final class Item extends Model {
    public Item(JsonNode json) {
        super(json);
    }

    public String name() {
        return required("name", JsonNode::asText);
    }

    /** In the intent's currency. */
    public long unitAmountMinor() {
        return required("unit_amount_minor", JsonNode::asLong);
    }

    public Optional<String> category() {
        return optional("category", JsonNode::asText);
    }

    /** 1 by default. */
    public Optional<Long> quantity() {
        return optional("quantity", JsonNode::asLong);
    }

    public Optional<String> sku() {
        return optional("sku", JsonNode::asText);
    }
}
