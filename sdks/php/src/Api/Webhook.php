<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** A URL that is sent events. */
final class Webhook extends Model
{
    public readonly string $id;
    public readonly \DateTimeImmutable $createdAt;
    public readonly ?string $description;
    public readonly ?\DateTimeImmutable $disabledAt;
    /** @var DisabledReason::*|string|null */
    public readonly ?string $disabledReason;
    public readonly bool $enabled;
    /** @var list<string> */
    public readonly array $events;
    /** Since when every attempt has failed. */
    public readonly ?\DateTimeImmutable $failingSince;
    /**
     * The extra headers, each with the value `[REDACTED]`.
     *
     * @var array<string, string>
     */
    public readonly array $headers;
    public readonly bool $livemode;
    /** When the oldest event arose that has failed or waits for a retry. `recover` from this time sends them all. */
    public readonly ?\DateTimeImmutable $missedSince;
    public readonly string $object;
    /** During a rotation, when the old secret stops signing. */
    public readonly ?\DateTimeImmutable $previousSecretExpiresAt;
    public readonly \DateTimeImmutable $updatedAt;
    public readonly string $url;
    /** The signing secret, shown only when it is made. */
    public readonly ?string $secret;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->createdAt = isset($json['created_at'])
            ? new \DateTimeImmutable($json['created_at'])
            : null;
        $this->description = $json['description'] ?? null;
        $this->disabledAt = isset($json['disabled_at'])
            ? new \DateTimeImmutable($json['disabled_at'])
            : null;
        $this->disabledReason = $json['disabled_reason'] ?? null;
        $this->enabled = $json['enabled'] ?? null;
        $this->events = $json['events'] ?? null;
        $this->failingSince = isset($json['failing_since'])
            ? new \DateTimeImmutable($json['failing_since'])
            : null;
        $this->headers = $json['headers'] ?? null;
        $this->livemode = $json['livemode'] ?? null;
        $this->missedSince = isset($json['missed_since'])
            ? new \DateTimeImmutable($json['missed_since'])
            : null;
        $this->object = $json['object'] ?? null;
        $this->previousSecretExpiresAt = isset($json['previous_secret_expires_at'])
            ? new \DateTimeImmutable($json['previous_secret_expires_at'])
            : null;
        $this->updatedAt = isset($json['updated_at'])
            ? new \DateTimeImmutable($json['updated_at'])
            : null;
        $this->url = $json['url'] ?? null;
        $this->secret = $json['secret'] ?? null;
    }
}
