<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Something that is bought, for a gateway that scores fraud. The items need not add up to the amount. */
final class Item extends Model
{
    public readonly string $name;
    /** In the intent's currency. */
    public readonly int $unitAmountMinor;
    public readonly ?string $category;
    /** 1 by default. */
    public readonly ?int $quantity;
    public readonly ?string $sku;

    protected function read(array $json): void
    {
        $this->name = $json['name'] ?? null;
        $this->unitAmountMinor = $json['unit_amount_minor'] ?? null;
        $this->category = $json['category'] ?? null;
        $this->quantity = $json['quantity'] ?? null;
        $this->sku = $json['sku'] ?? null;
    }
}
