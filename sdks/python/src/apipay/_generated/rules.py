# Generated from openapi/merchant.json by `make contract`. Do not edit.

from .._params import Rules

LIST_EVENTS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "type": "filter",
}
LIST_GATEWAYS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "locale": "filter",
}
LIST_PAYMENT_INTENTS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "status": "filter",
    "gateway_id": "filter",
    "customer_ref": "filter",
    "reference": "filter",
    "gateway_reference": "filter",
}
CREATE_PAYMENT_INTENT_PARAMS: Rules = {
    "amount_minor": "needed_whole",
    "currency": "needed",
    "buyer_ip": "optional",
    "capture_method": "optional",
    "confirm": "optional",
    "customer_ref": "optional",
    "description": "optional",
    "email": "optional",
    "expires_in": "optional_whole",
    "gateway_id": "optional",
    "gateway_params": "optional",
    "initiator": "optional",
    "installments": "optional_whole",
    "items": "optional",
    "locale": "optional",
    "max_attempts": "optional_whole",
    "merchant_return_url": "optional",
    "metadata": "optional",
    "method": "optional",
    "method_fields": "optional",
    "payer": {"name": "optional", "phone": "optional", "tax_id": "optional"},
    "payment_method_id": "optional",
    "payment_token": "optional",
    "payment_tokens": "optional",
    "reference": "optional",
    "return_url": "optional",
    "shipping": {
        "country": "needed",
        "line1": "needed",
        "city": "optional",
        "line2": "optional",
        "name": "optional",
        "postal_code": "optional",
        "state": "optional",
    },
    "statement_descriptor": "optional",
    "unique_reference": "optional",
}
LIST_PAYMENT_ATTEMPTS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
}
CAPTURE_PAYMENT_INTENT_PARAMS: Rules = {"amount_minor": "needed_whole"}
CONFIRM_PAYMENT_INTENT_PARAMS: Rules = {
    "buyer_ip": "optional",
    "email": "optional",
    "gateway_id": "optional",
    "gateway_params": "optional",
    "installments": "optional_whole",
    "method": "optional",
    "method_fields": "optional",
    "payer": {"name": "optional", "phone": "optional", "tax_id": "optional"},
    "payment_token": "optional",
    "payment_tokens": "optional",
}
LIST_PAYMENT_METHODS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "customer_ref": "filter",
}
CREATE_PAYMENT_METHOD_PARAMS: Rules = {
    "customer_ref": "needed",
    "email": "needed",
    "gateway_id": "needed",
    "payment_token": "needed",
    "method_fields": "optional",
    "payer": {"name": "optional", "phone": "optional", "tax_id": "optional"},
}
CREATE_INSCRIPTION_PARAMS: Rules = {
    "customer_ref": "needed",
    "email": "needed",
    "gateway_id": "needed",
    "return_url": "optional",
}
CONFIRM_INSCRIPTION_PARAMS: Rules = {"gateway_params": "optional"}
LIST_REFUNDS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "payment_intent_id": "filter",
}
CREATE_REFUND_PARAMS: Rules = {
    "payment_intent_id": "needed",
    "amount_minor": "needed_whole",
    "metadata": "optional",
    "reason": "optional",
}
LIST_TRANSACTIONS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "payment_intent_id": "filter",
}
LIST_WEBHOOKS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
}
CREATE_WEBHOOK_PARAMS: Rules = {
    "url": "needed",
    "description": "optional",
    "events": "optional",
    "headers": "optional",
    "livemode": "optional",
}
UPDATE_WEBHOOK_PARAMS: Rules = {
    "description": "clearable",
    "enabled": "clearable",
    "events": "clearable",
    "expected_updated_at": "clearable",
    "headers": "clearable",
    "url": "clearable",
}
LIST_WEBHOOK_ATTEMPTS_PARAMS: Rules = {
    "limit": "optional",
    "cursor": "optional",
    "created_at[gte]": "filter",
    "created_at[lt]": "filter",
    "status": "filter",
    "attempt[gte]": "filter",
    "attempt[lt]": "filter",
    "system_event_id": "filter",
}
RECOVER_WEBHOOK_PARAMS: Rules = {"since": "needed"}
ROTATE_WEBHOOK_SECRET_PARAMS: Rules = {"expires_in": "optional_whole"}
