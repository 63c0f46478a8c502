package io.apipay;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a call takes. A field that was never set is left out. So is one that was set to null, unless that clears it in
 * an update; null for a required field or a list's filter is an {@link IllegalArgumentException}.
 */
public abstract class Params {
    private final Map<String, Object> values = new LinkedHashMap<>();

    Params() {}

    final void setOptional(String name, Object value) {
        values.compute(name, (key, earlier) -> toWire(value));
    }

    final void setClearable(String name, Object value) {
        values.put(name, toWire(value));
    }

    final void setNeeded(String name, Object value) {
        if (value == null) {
            throw new IllegalArgumentException(name + " has no value");
        }
        values.put(name, toWire(value));
    }

    /** A list with no filter has everyone's items, which a missing value must not ask for. */
    final void setFilter(String name, Object value) {
        if (value == null || toWire(value).toString().isBlank()) {
            throw new IllegalArgumentException(name + " has no value. Give it one, or leave it out to list all");
        }
        values.put(name, toWire(value));
    }

    final Map<String, Object> values() {
        return new LinkedHashMap<>(values);
    }

    private static Object toWire(Object value) {
        if (value instanceof Params params) {
            return params.values();
        }
        if (value instanceof WireValue constant) {
            return constant.value();
        }
        return value instanceof Instant ? value.toString() : value;
    }
}
