<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Model;

/** One event to one endpoint. */
final class Delivery extends Model
{
    public readonly string $id;
    /** All its attempts, replays too. */
    public readonly int $attemptCount;
    /**
     * The latest attempts, oldest first: up to 10 in a list, and otherwise 100.
     *
     * @var list<Attempt>
     */
    public readonly array $attempts;
    public readonly \DateTimeImmutable $createdAt;
    public readonly ?\DateTimeImmutable $deliveredAt;
    public readonly string $eventId;
    public readonly string $eventType;
    public readonly ?\DateTimeImmutable $failedAt;
    public readonly bool $livemode;
    public readonly ?\DateTimeImmutable $nextRetryAt;
    public readonly string $object;
    /** The payment that the event is about, if any. */
    public readonly ?string $paymentIntentId;
    /** @var DeliveryStatus::*|string */
    public readonly string $status;
    public readonly string $tenantId;
    public readonly \DateTimeImmutable $updatedAt;
    /** The endpoint's URL as it is now. */
    public readonly string $url;
    public readonly string $webhookId;

    protected function read(array $json): void
    {
        $this->id = $json['id'] ?? null;
        $this->attemptCount = $json['attempt_count'] ?? null;
        $this->attempts = isset($json['attempts'])
            ? array_map(fn ($item) => new Attempt($item), $json['attempts'])
            : null;
        $this->createdAt = isset($json['created_at'])
            ? new \DateTimeImmutable($json['created_at'])
            : null;
        $this->deliveredAt = isset($json['delivered_at'])
            ? new \DateTimeImmutable($json['delivered_at'])
            : null;
        $this->eventId = $json['event_id'] ?? null;
        $this->eventType = $json['event_type'] ?? null;
        $this->failedAt = isset($json['failed_at'])
            ? new \DateTimeImmutable($json['failed_at'])
            : null;
        $this->livemode = $json['livemode'] ?? null;
        $this->nextRetryAt = isset($json['next_retry_at'])
            ? new \DateTimeImmutable($json['next_retry_at'])
            : null;
        $this->object = $json['object'] ?? null;
        $this->paymentIntentId = $json['payment_intent_id'] ?? null;
        $this->status = $json['status'] ?? null;
        $this->tenantId = $json['tenant_id'] ?? null;
        $this->updatedAt = isset($json['updated_at'])
            ? new \DateTimeImmutable($json['updated_at'])
            : null;
        $this->url = $json['url'] ?? null;
        $this->webhookId = $json['webhook_id'] ?? null;
    }
}
