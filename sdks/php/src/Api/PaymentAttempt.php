<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** One try at paying an intent, at one gateway account. */
final class PaymentAttempt extends Model
{
    public readonly string $id;
    public readonly \DateTimeImmutable $createdAt;
    public readonly ?AttemptFailure $failure;
    public readonly string $gatewayId;
    public readonly ?string $gatewayReference;
    public readonly bool $livemode;
    /** `card` for a token or a saved card. Null where the buyer chooses on the gateway's page. */
    public readonly ?string $method;
    /** From 1. */
    public readonly int $number;
    public readonly string $object;
    public readonly string $paymentIntentId;
    public readonly Routing $routing;
    /**
     * Never `CREATED`. One that has ended unpaid becomes `SUCCEEDED` if its money comes while the intent is open.
     *
     * @var PaymentIntentStatus::*|string
     */
    public readonly string $status;
    public readonly \DateTimeImmutable $updatedAt;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->createdAt = isset($json['created_at'])
            ? new \DateTimeImmutable($json['created_at'])
            : null;
        $this->failure = isset($json['failure'])
            ? new AttemptFailure($json['failure'])
            : null;
        $this->gatewayId = $json['gateway_id'] ?? null;
        $this->gatewayReference = $json['gateway_reference'] ?? null;
        $this->livemode = $json['livemode'] ?? null;
        $this->method = $json['method'] ?? null;
        $this->number = $json['number'] ?? null;
        $this->object = $json['object'] ?? null;
        $this->paymentIntentId = $json['payment_intent_id'] ?? null;
        $this->routing = isset($json['routing'])
            ? new Routing($json['routing'])
            : null;
        $this->status = $json['status'] ?? null;
        $this->updatedAt = isset($json['updated_at'])
            ? new \DateTimeImmutable($json['updated_at'])
            : null;
    }
}
