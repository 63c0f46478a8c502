<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/**
 * It is yet to be sent; it waits until an earlier call's outcome is known; its own answer was lost; or the
 * gateway is at work on it. A later version of the hub may add values.
 */
final class RefundPendingReason
{
    public const QUEUED = 'queued';
    public const BEHIND_UNSETTLED = 'behind_unsettled';
    public const OUTCOME_UNKNOWN = 'outcome_unknown';
    public const AT_GATEWAY = 'at_gateway';
}
