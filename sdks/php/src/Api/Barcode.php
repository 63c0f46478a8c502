<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** What a till scans. */
final class Barcode extends Model
{
    /** `code128`, or `itf` for Interleaved 2 of 5. */
    public readonly string $type;
    public readonly string $value;

    protected function read(array $json): void
    {
        $this->type = $json['type'] ?? null;
        $this->value = $json['value'] ?? null;
    }
}
