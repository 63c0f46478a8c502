<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/**
 * Whether the buyer is there to be authenticated, or agreed to the charge earlier. A later version of the hub
 * may add values.
 */
final class Initiator
{
    public const BUYER = 'buyer';
    public const MERCHANT = 'merchant';
}
