<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Why the last confirm did not pay the intent, which can be confirmed again. */
final class LastError extends Model
{
    /**
     * `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, `abandoned` if the buyer gave up,
     * and otherwise the `code` of the decline.
     */
    public readonly string $code;
    public readonly ?string $gatewayCode;
    public readonly string $message;

    protected function read(array $json): void
    {
        $this->code = $json['code'] ?? null;
        $this->gatewayCode = $json['gateway_code'] ?? null;
        $this->message = $json['message'] ?? null;
    }
}
