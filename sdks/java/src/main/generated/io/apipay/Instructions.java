// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Something for the buyer to pay elsewhere. */
public final class Instructions extends Model {
    public Instructions(JsonNode json) {
        super(json);
    }

    public Optional<Barcode> barcode() {
        return optional("barcode", Barcode::new);
    }

    /** The text of the QR code, the voucher's number, or the account to transfer to. */
    public Optional<String> code() {
        return optional("code", JsonNode::asText);
    }

    public Optional<Instant> expiresAt() {
        return optional("expires_at", Json::instant);
    }

    public InstructionsType type() {
        return required("type", InstructionsType::of);
    }

    public Optional<String> url() {
        return optional("url", JsonNode::asText);
    }

    /** What else the buyer needs, such as the bank's name. Events from 0.1.0 lack it. */
    public Optional<List<InstructionDetail>> details() {
        return optional("details", Json.list(InstructionDetail::new));
    }
}
