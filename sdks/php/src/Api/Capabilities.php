<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** What a gateway can do. A way of paying that it lacks is null. */
final class Capabilities extends Model
{
    /** The buyer is sent to the gateway's page, or shown a QR code or voucher. */
    public readonly ?Flow $hosted;
    public readonly bool $partialCapture;
    public readonly bool $refunds;
    /** The merchant gives a `payment_method_id`. */
    public readonly ?Flow $savedCard;
    /** The merchant gives a `payment_token`. */
    public readonly ?Flow $token;
    public readonly bool $webhooks;
    /** It takes `POST /v1/payment-methods`. */
    public readonly ?bool $savesTokens;

    protected function read(array $json): void
    {
        $this->hosted = isset($json['hosted'])
            ? new Flow($json['hosted'])
            : null;
        $this->partialCapture = $json['partial_capture'] ?? null;
        $this->refunds = $json['refunds'] ?? null;
        $this->savedCard = isset($json['saved_card'])
            ? new Flow($json['saved_card'])
            : null;
        $this->token = isset($json['token'])
            ? new Flow($json['token'])
            : null;
        $this->webhooks = $json['webhooks'] ?? null;
        $this->savesTokens = $json['saves_tokens'] ?? null;
    }
}
