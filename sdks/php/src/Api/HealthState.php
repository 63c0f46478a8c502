<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/**
 * `suspect` follows a run of declines, until the hub knows whether the gateway or the cards are the cause. A
 * later version of the hub may add values.
 */
final class HealthState
{
    public const HEALTHY = 'healthy';
    public const SUSPECT = 'suspect';
    public const DEGRADED = 'degraded';
}
