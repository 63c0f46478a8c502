<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Exception\ApiPayException;
use ApiPay\Paginator;
use ApiPay\Params;
use ApiPay\Transport;

final class Events
{
    public function __construct(private readonly Transport $transport)
    {
    }

    /**
     * List events.
     *
     * The same envelopes that webhooks carry, whether or not an endpoint subscribes to them.
     *
     * @param array{
     *     limit?: int,
     *     cursor?: string,
     *     'created_at[gte]'?: \DateTimeInterface|string,
     *     'created_at[lt]'?: \DateTimeInterface|string,
     *     type?: string,
     * } $params
     * @return Paginator<Event>
     */
    public function list(array $params = []): Paginator
    {
        $path = Transport::path('/v1/events');
        $params = Params::checked($params, Rules::LIST_EVENTS_PARAMS);
        return new Paginator($this->transport, $path, $params, Event::class);
    }

    /**
     * Get an event.
     *
     * Its object is as it was when the event happened.
     *
     * @throws ApiPayException
     */
    public function get(string $id): Event
    {
        $path = Transport::path('/v1/events/{}', $id);
        return $this->transport->send('GET', $path, Event::fromJson(...));
    }
}
