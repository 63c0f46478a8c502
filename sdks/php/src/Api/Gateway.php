<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** A gateway that the tenant has set up. */
final class Gateway extends Model
{
    /** The same as `gateway_id`. */
    public readonly string $id;
    /** It also takes currencies that `currencies` does not list. */
    public readonly bool $anyCurrency;
    /** Null while its plugin cannot run. */
    public readonly ?Capabilities $capabilities;
    public readonly \DateTimeImmutable $createdAt;
    /** @var list<string> */
    public readonly array $currencies;
    /** A gateway that is not enabled takes no new payments. */
    public readonly bool $enabled;
    /** What a payment's `gateway_id` takes. */
    public readonly string $gatewayId;
    public readonly bool $livemode;
    public readonly string $name;
    public readonly string $object;
    public readonly GatewayPlugin $plugin;
    public readonly \DateTimeImmutable $updatedAt;
    /**
     * The ways to pay that a payment can name.
     *
     * @var list<Method>
     */
    public readonly ?array $methods;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->anyCurrency = $json['any_currency'] ?? null;
        $this->capabilities = isset($json['capabilities'])
            ? new Capabilities($json['capabilities'])
            : null;
        $this->createdAt = isset($json['created_at'])
            ? new \DateTimeImmutable($json['created_at'])
            : null;
        $this->currencies = $json['currencies'] ?? null;
        $this->enabled = $json['enabled'] ?? null;
        $this->gatewayId = $json['gateway_id'] ?? null;
        $this->livemode = $json['livemode'] ?? null;
        $this->name = $json['name'] ?? null;
        $this->object = $json['object'] ?? null;
        $this->plugin = isset($json['plugin'])
            ? new GatewayPlugin($json['plugin'])
            : null;
        $this->updatedAt = isset($json['updated_at'])
            ? new \DateTimeImmutable($json['updated_at'])
            : null;
        $this->methods = isset($json['methods'])
            ? array_map(fn ($item) => new Method($item), $json['methods'])
            : null;
    }
}
