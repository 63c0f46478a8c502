// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.util.Map;

public final class ConfirmInscriptionParams extends Params {
    public ConfirmInscriptionParams() {
    }

    /** All that the buyer's browser brought back. */
    public ConfirmInscriptionParams gatewayParams(Map<String, ?> value) {
        setOptional("gateway_params", value);
        return this;
    }
}
