<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class AttemptFailure extends Model
{
    /**
     * Null if the gateway did nothing.
     *
     * @var Advice::*|string|null
     */
    public readonly ?string $advice;
    /**
     * A failure's `code`; or `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, which uses up
     * no try.
     */
    public readonly string $code;
    /** The gateway's own code. */
    public readonly ?string $gatewayCode;
    public readonly string $message;
    /** The card network's code, where the gateway tells it. */
    public readonly ?string $networkCode;

    protected function read(array $json): void
    {
        $this->advice = $json['advice'] ?? null;
        $this->code = $json['code'] ?? null;
        $this->gatewayCode = $json['gateway_code'] ?? null;
        $this->message = $json['message'] ?? null;
        $this->networkCode = $json['network_code'] ?? null;
    }
}
