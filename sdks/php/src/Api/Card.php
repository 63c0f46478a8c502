<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class Card extends Model
{
    public readonly ?string $brand;
    public readonly ?string $last4;
    /** Of a saved card, where its gateway tells it. */
    public readonly ?int $expMonth;
    public readonly ?int $expYear;

    protected function read(array $json): void
    {
        $this->brand = $json['brand'] ?? null;
        $this->last4 = $json['last4'] ?? null;
        $this->expMonth = $json['exp_month'] ?? null;
        $this->expYear = $json['exp_year'] ?? null;
    }
}
