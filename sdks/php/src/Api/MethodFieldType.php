<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/** What a field takes. A `consent` takes `true`. A later version of the hub may add values. */
final class MethodFieldType
{
    public const TEXT = 'text';
    public const EMAIL = 'email';
    public const PHONE = 'phone';
    public const TAX_ID = 'tax_id';
    public const SELECT = 'select';
    public const CONSENT = 'consent';
}
