<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Where the goods go. */
final class Shipping extends Model
{
    /** An ISO 3166-1 alpha-2 code, in any letter case. */
    public readonly string $country;
    public readonly string $line1;
    public readonly ?string $city;
    public readonly ?string $line2;
    /** Who receives them. */
    public readonly ?string $name;
    public readonly ?string $postalCode;
    public readonly ?string $state;

    protected function read(array $json): void
    {
        $this->country = $json['country'] ?? null;
        $this->line1 = $json['line1'] ?? null;
        $this->city = $json['city'] ?? null;
        $this->line2 = $json['line2'] ?? null;
        $this->name = $json['name'] ?? null;
        $this->postalCode = $json['postal_code'] ?? null;
        $this->state = $json['state'] ?? null;
    }
}
