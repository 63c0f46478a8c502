<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

use ApiPay\Paginator;
use ApiPay\Params;
use ApiPay\Transport;

final class Gateways
{
    public function __construct(private readonly Transport $transport)
    {
    }

    /**
     * List gateways.
     *
     * The tenant's gateways in this key's mode, with what each can do, in which currencies and by which methods.
     *
     * @param array{
     *     limit?: int,
     *     cursor?: string,
     *     'created_at[gte]'?: \DateTimeInterface|string,
     *     'created_at[lt]'?: \DateTimeInterface|string,
     *     locale?: string,
     * } $params
     * @return Paginator<Gateway>
     */
    public function list(array $params = []): Paginator
    {
        $path = Transport::path('/v1/gateways');
        $params = Params::checked($params, Rules::LIST_GATEWAYS_PARAMS);
        return new Paginator($this->transport, $path, $params, Gateway::class);
    }
}
