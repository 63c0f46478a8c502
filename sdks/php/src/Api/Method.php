<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** A way to pay. */
final class Method extends Model
{
    /**
     * What a payment's `method` takes. A plugin may add to `card`, `pix`, `boleto`, `oxxo`, `spei`, `pse` and
     * `nequi`.
     */
    public readonly string $id;
    /**
     * What `method_fields` takes. A checkout's list leaves out those that the intent already has.
     *
     * @var list<MethodField>
     */
    public readonly array $fields;
    public readonly string $name;
    /** The gateway has no page for it, so it takes a `payment_token` or a saved card. */
    public readonly bool $requiresToken;
    /** A routing rule chooses the gateway for it, so confirm with no `gateway_id`. True only in a checkout's list. */
    public readonly bool $routed;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->fields = isset($json['fields'])
            ? array_map(fn ($item) => new MethodField($item), $json['fields'])
            : null;
        $this->name = $json['name'] ?? null;
        $this->requiresToken = $json['requires_token'] ?? null;
        $this->routed = $json['routed'] ?? null;
    }
}
