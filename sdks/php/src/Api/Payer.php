<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Facts about the buyer that some gateways need. */
final class Payer extends Model
{
    public readonly ?string $name;
    public readonly ?string $phone;
    /** A tax or national id, with or without its punctuation. */
    public readonly ?string $taxId;

    protected function read(array $json): void
    {
        $this->name = $json['name'] ?? null;
        $this->phone = $json['phone'] ?? null;
        $this->taxId = $json['tax_id'] ?? null;
    }
}
