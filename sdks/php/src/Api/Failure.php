<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class Failure extends Model
{
    /** @var FailureCode::*|string */
    public readonly string $code;
    /** The gateway's own code. */
    public readonly ?string $gatewayCode;
    public readonly string $message;
    /**
     * Only for a charge, and never shown to a buyer.
     *
     * @var Advice::*|string
     */
    public readonly ?string $advice;
    /** The card network's code, where the gateway tells it. Never shown to a buyer. */
    public readonly ?string $networkCode;

    protected function read(array $json): void
    {
        $this->code = $json['code'] ?? null;
        $this->gatewayCode = $json['gateway_code'] ?? null;
        $this->message = $json['message'] ?? null;
        $this->advice = $json['advice'] ?? null;
        $this->networkCode = $json['network_code'] ?? null;
    }
}
