<?php

// Generated from openapi/merchant.json by `make contract`. Do not edit.

declare(strict_types=1);

namespace ApiPay\Api;

/** @internal */
final class Rules
{
    public const LIST_EVENTS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'type' => 'filter',
    ];

    public const LIST_GATEWAYS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'locale' => 'filter',
    ];

    public const LIST_PAYMENT_INTENTS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'status' => 'filter',
        'gateway_id' => 'filter',
        'customer_ref' => 'filter',
        'reference' => 'filter',
        'gateway_reference' => 'filter',
    ];

    public const CREATE_PAYMENT_INTENT_PARAMS = [
        'amount_minor' => 'needed_whole',
        'currency' => 'needed',
        'buyer_ip' => 'optional',
        'capture_method' => 'optional',
        'confirm' => 'optional',
        'customer_ref' => 'optional',
        'description' => 'optional',
        'email' => 'optional',
        'expires_in' => 'optional_whole',
        'gateway_id' => 'optional',
        'gateway_params' => 'optional',
        'initiator' => 'optional',
        'installments' => 'optional_whole',
        'items' => 'optional',
        'locale' => 'optional',
        'max_attempts' => 'optional_whole',
        'merchant_return_url' => 'optional',
        'metadata' => 'optional',
        'method' => 'optional',
        'method_fields' => 'optional',
        'payer' => ['name' => 'optional', 'phone' => 'optional', 'tax_id' => 'optional'],
        'payment_method_id' => 'optional',
        'payment_token' => 'optional',
        'payment_tokens' => 'optional',
        'reference' => 'optional',
        'return_url' => 'optional',
        'shipping' => ['country' => 'needed', 'line1' => 'needed', 'city' => 'optional', 'line2' => 'optional', 'name' => 'optional', 'postal_code' => 'optional', 'state' => 'optional'],
        'statement_descriptor' => 'optional',
        'unique_reference' => 'optional',
    ];

    public const LIST_PAYMENT_ATTEMPTS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
    ];

    public const CAPTURE_PAYMENT_INTENT_PARAMS = [
        'amount_minor' => 'needed_whole',
    ];

    public const CONFIRM_PAYMENT_INTENT_PARAMS = [
        'buyer_ip' => 'optional',
        'email' => 'optional',
        'gateway_id' => 'optional',
        'gateway_params' => 'optional',
        'installments' => 'optional_whole',
        'method' => 'optional',
        'method_fields' => 'optional',
        'payer' => ['name' => 'optional', 'phone' => 'optional', 'tax_id' => 'optional'],
        'payment_token' => 'optional',
        'payment_tokens' => 'optional',
    ];

    public const LIST_PAYMENT_METHODS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'customer_ref' => 'filter',
    ];

    public const CREATE_PAYMENT_METHOD_PARAMS = [
        'customer_ref' => 'needed',
        'email' => 'needed',
        'gateway_id' => 'needed',
        'payment_token' => 'needed',
        'method_fields' => 'optional',
        'payer' => ['name' => 'optional', 'phone' => 'optional', 'tax_id' => 'optional'],
    ];

    public const CREATE_INSCRIPTION_PARAMS = [
        'customer_ref' => 'needed',
        'email' => 'needed',
        'gateway_id' => 'needed',
        'return_url' => 'optional',
    ];

    public const CONFIRM_INSCRIPTION_PARAMS = [
        'gateway_params' => 'optional',
    ];

    public const LIST_REFUNDS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'payment_intent_id' => 'filter',
    ];

    public const CREATE_REFUND_PARAMS = [
        'payment_intent_id' => 'needed',
        'amount_minor' => 'needed_whole',
        'metadata' => 'optional',
        'reason' => 'optional',
    ];

    public const LIST_TRANSACTIONS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'payment_intent_id' => 'filter',
    ];

    public const LIST_WEBHOOKS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
    ];

    public const CREATE_WEBHOOK_PARAMS = [
        'url' => 'needed',
        'description' => 'optional',
        'events' => 'optional',
        'headers' => 'optional',
        'livemode' => 'optional',
    ];

    public const UPDATE_WEBHOOK_PARAMS = [
        'description' => 'clearable',
        'enabled' => 'clearable',
        'events' => 'clearable',
        'expected_updated_at' => 'clearable',
        'headers' => 'clearable',
        'url' => 'clearable',
    ];

    public const LIST_WEBHOOK_ATTEMPTS_PARAMS = [
        'limit' => 'optional',
        'cursor' => 'optional',
        'created_at[gte]' => 'filter',
        'created_at[lt]' => 'filter',
        'status' => 'filter',
        'attempt[gte]' => 'filter',
        'attempt[lt]' => 'filter',
        'system_event_id' => 'filter',
    ];

    public const RECOVER_WEBHOOK_PARAMS = [
        'since' => 'needed',
    ];

    public const ROTATE_WEBHOOK_SECRET_PARAMS = [
        'expires_in' => 'optional_whole',
    ];
}
