<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Why the attempt went to its gateway. */
final class Routing extends Model
{
    public readonly string $reason;
    /** Null when no routing rule chose. */
    public readonly ?string $rule;
    /** That rule's strategy. */
    public readonly ?string $strategy;

    protected function read(array $json): void
    {
        $this->reason = $json['reason'] ?? null;
        $this->rule = $json['rule'] ?? null;
        $this->strategy = $json['strategy'] ?? null;
    }
}
