<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

final class InstructionDetail extends Model
{
    public readonly string $label;
    public readonly string $value;

    protected function read(array $json): void
    {
        $this->label = $json['label'] ?? null;
        $this->value = $json['value'] ?? null;
    }
}
