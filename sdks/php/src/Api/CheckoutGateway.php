<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class CheckoutGateway extends Model
{
    public readonly string $gatewayId;
    public readonly string $name;
    /**
     * What it needs of the payer and the intent lacks; after a gateway's refusal, all that it needs.
     *
     * @var list<PayerField::*|string>
     */
    public readonly array $payerFields;
    /** It takes this intent only with a `payment_token`. */
    public readonly bool $requiresToken;
    /**
     * Those that fit this intent. `payer_fields` is for `card`, and for a confirm with no method.
     *
     * @var list<Method>
     */
    public readonly ?array $methods;
    /** It takes this intent only with one of `methods`. */
    public readonly ?bool $requiresMethod;

    protected function read(array $json): void
    {
        $this->gatewayId = $json['gateway_id'] ?? null;
        $this->name = $json['name'] ?? null;
        $this->payerFields = $json['payer_fields'] ?? null;
        $this->requiresToken = $json['requires_token'] ?? null;
        $this->methods = isset($json['methods'])
            ? array_map(fn ($item) => new Method($item), $json['methods'])
            : null;
        $this->requiresMethod = $json['requires_method'] ?? null;
    }
}
