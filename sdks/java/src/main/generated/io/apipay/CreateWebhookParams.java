// Generated from openapi/merchant.json by `make contract`. Do not edit.
package io.apipay;

import java.util.List;
import java.util.Map;

public final class CreateWebhookParams extends Params {
    public CreateWebhookParams(String url) {
        setNeeded("url", url);
    }

    public CreateWebhookParams description(String value) {
        setOptional("description", value);
        return this;
    }

    /** Event types, families such as <code>refund.*</code>, or <code>*</code> for all, which is the default. */
    public CreateWebhookParams events(List<String> value) {
        setOptional("events", value);
        return this;
    }

    /** Up to 20 extra headers for every request. Their values are encrypted and never shown again. */
    public CreateWebhookParams headers(Map<String, String> value) {
        setOptional("headers", value);
        return this;
    }

    /** For the admin API, where the default is false. An API key has its own mode. */
    public CreateWebhookParams livemode(boolean value) {
        setOptional("livemode", value);
        return this;
    }
}
