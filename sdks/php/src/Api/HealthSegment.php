<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** An account's health in one currency and by one method, which is what routing goes by. */
final class HealthSegment extends Model
{
    public readonly ?float $approvalRate;
    /** Why it is degraded: `errors` or `approvals`. */
    public readonly ?string $cause;
    public readonly string $currency;
    public readonly ?\DateTimeImmutable $degradedSince;
    public readonly ?float $errorRate;
    public readonly ?int $latencyMs;
    /** `card` for tokens and saved cards, `hosted` for the gateway's own page, or another method's id. */
    public readonly string $method;
    public readonly int $outcomes;
    /** @var HealthState::*|string */
    public readonly string $state;

    protected function read(array $json): void
    {
        $this->approvalRate = $json['approval_rate'] ?? null;
        $this->cause = $json['cause'] ?? null;
        $this->currency = $json['currency'] ?? null;
        $this->degradedSince = isset($json['degraded_since'])
            ? new \DateTimeImmutable($json['degraded_since'])
            : null;
        $this->errorRate = $json['error_rate'] ?? null;
        $this->latencyMs = $json['latency_ms'] ?? null;
        $this->method = $json['method'] ?? null;
        $this->outcomes = $json['outcomes'] ?? null;
        $this->state = $json['state'] ?? null;
    }
}
