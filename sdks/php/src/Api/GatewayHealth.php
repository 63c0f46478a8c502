<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/**
 * How an account's recent attempts went. Its figures are its segments', weighted by traffic; its state is
 * their worst.
 */
final class GatewayHealth extends Model
{
    /** The account's. */
    public readonly string $id;
    /** From 0 to 1. Declines that are surely the buyer's doing are left out. */
    public readonly ?float $approvalRate;
    /** The share of calls that found the gateway unavailable, or lost its answer, since it last recovered. */
    public readonly ?float $errorRate;
    public readonly string $gatewayId;
    /** The mean of the latest answered calls that opened an attempt. */
    public readonly ?int $latencyMs;
    public readonly bool $livemode;
    public readonly string $object;
    /** How many approvals and declines the rate rests on. Older ones count less. */
    public readonly int $outcomes;
    /**
     * In an event, only the one that changed.
     *
     * @var list<HealthSegment>
     */
    public readonly array $segments;
    /** @var HealthState::*|string */
    public readonly string $state;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->approvalRate = $json['approval_rate'] ?? null;
        $this->errorRate = $json['error_rate'] ?? null;
        $this->gatewayId = $json['gateway_id'] ?? null;
        $this->latencyMs = $json['latency_ms'] ?? null;
        $this->livemode = $json['livemode'] ?? null;
        $this->object = $json['object'] ?? null;
        $this->outcomes = $json['outcomes'] ?? null;
        $this->segments = isset($json['segments'])
            ? array_map(fn ($item) => new HealthSegment($item), $json['segments'])
            : null;
        $this->state = $json['state'] ?? null;
    }
}
