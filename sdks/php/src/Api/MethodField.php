<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class MethodField extends Model
{
    /** Of a `phone` or a `tax_id`. */
    public readonly ?string $country;
    public readonly string $label;
    /** Of a `text`. */
    public readonly ?int $maxLength;
    /** One named `email`, `name`, `tax_id` or `phone` takes that detail of the payer when it is left out. */
    public readonly string $name;
    /**
     * A `select`'s choices, or the document that a `consent` accepts. Empty while the gateway does not list them.
     *
     * @var list<MethodFieldOption>
     */
    public readonly array $options;
    public readonly bool $required;
    /** @var MethodFieldType::*|string */
    public readonly string $type;

    protected function read(array $json): void
    {
        $this->country = $json['country'] ?? null;
        $this->label = $json['label'] ?? null;
        $this->maxLength = $json['max_length'] ?? null;
        $this->name = $json['name'] ?? null;
        $this->options = isset($json['options'])
            ? array_map(fn ($item) => new MethodFieldOption($item), $json['options'])
            : null;
        $this->required = $json['required'] ?? null;
        $this->type = $json['type'] ?? null;
    }
}
