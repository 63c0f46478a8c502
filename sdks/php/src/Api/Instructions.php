<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** Something for the buyer to pay elsewhere. */
final class Instructions extends Model
{
    public readonly ?Barcode $barcode;
    /** The text of the QR code, the voucher's number, or the account to transfer to. */
    public readonly ?string $code;
    public readonly ?\DateTimeImmutable $expiresAt;
    /** @var InstructionsType::*|string */
    public readonly string $type;
    public readonly ?string $url;
    /**
     * What else the buyer needs, such as the bank's name. Events from 0.1.0 lack it.
     *
     * @var list<InstructionDetail>
     */
    public readonly ?array $details;

    protected function read(array $json): void
    {
        $this->barcode = isset($json['barcode'])
            ? new Barcode($json['barcode'])
            : null;
        $this->code = $json['code'] ?? null;
        $this->expiresAt = isset($json['expires_at'])
            ? new \DateTimeImmutable($json['expires_at'])
            : null;
        $this->type = $json['type'] ?? null;
        $this->url = $json['url'] ?? null;
        $this->details = isset($json['details'])
            ? array_map(fn ($item) => new InstructionDetail($item), $json['details'])
            : null;
    }
}
