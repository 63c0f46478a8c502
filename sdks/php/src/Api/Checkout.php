<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** What a checkout page needs. */
final class Checkout extends Model
{
    /**
     * Every enabled gateway that can take this intent, or only its own while no other may be chosen.
     *
     * @var list<CheckoutGateway>
     */
    public readonly array $paymentMethods;
    /** A routing rule chooses among them, so confirm with no `gateway_id`. */
    public readonly ?bool $routed;

    protected function read(array $json): void
    {
        $this->paymentMethods = isset($json['payment_methods'])
            ? array_map(fn ($item) => new CheckoutGateway($item), $json['payment_methods'])
            : null;
        $this->routed = $json['routed'] ?? null;
    }
}
