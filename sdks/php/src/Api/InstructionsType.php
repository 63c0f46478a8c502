<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/** What the buyer is shown. A later version of the hub may add values. */
final class InstructionsType
{
    public const QR = 'qr';
    public const VOUCHER = 'voucher';
    public const TRANSFER = 'transfer';
    public const APPROVAL = 'approval';
}
