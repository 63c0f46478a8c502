<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/**
 * Whether the card is worth another try: never, after the buyer acts, later, or now at another gateway. A
 * later version of the hub may add values.
 */
final class Advice
{
    public const NEVER = 'never';
    public const BUYER_ACTION = 'buyer_action';
    public const LATER = 'later';
    public const ELSEWHERE = 'elsewhere';
}
