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

    protected function read(array $json): void
    {
        $this->gatewayId = $json['gateway_id'] ?? null;
        $this->name = $json['name'] ?? null;
        $this->payerFields = $json['payer_fields'] ?? null;
        $this->requiresToken = $json['requires_token'] ?? null;
    }
}
