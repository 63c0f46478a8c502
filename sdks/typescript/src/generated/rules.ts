// Generated from openapi/merchant.json by `make contract`. Do not edit.

import type { Rules } from "../params.js";

export const ListEventsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "type": "filter"
};

export const ListGatewaysParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "locale": "filter"
};

export const ListPaymentIntentsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "status": "filter",
  "gateway_id": "filter",
  "customer_ref": "filter",
  "reference": "filter",
  "gateway_reference": "filter"
};

export const CreatePaymentIntentParams: Rules = {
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
  "payer": {
    "name": "optional",
    "phone": "optional",
    "tax_id": "optional"
  },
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
    "state": "optional"
  },
  "statement_descriptor": "optional",
  "unique_reference": "optional"
};

export const ListPaymentAttemptsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter"
};

export const CapturePaymentIntentParams: Rules = {
  "amount_minor": "needed_whole"
};

export const ConfirmPaymentIntentParams: Rules = {
  "buyer_ip": "optional",
  "email": "optional",
  "gateway_id": "optional",
  "gateway_params": "optional",
  "installments": "optional_whole",
  "method": "optional",
  "method_fields": "optional",
  "payer": {
    "name": "optional",
    "phone": "optional",
    "tax_id": "optional"
  },
  "payment_token": "optional",
  "payment_tokens": "optional"
};

export const ListPaymentMethodsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "customer_ref": "filter"
};

export const CreatePaymentMethodParams: Rules = {
  "customer_ref": "needed",
  "email": "needed",
  "gateway_id": "needed",
  "payment_token": "needed",
  "method_fields": "optional",
  "payer": {
    "name": "optional",
    "phone": "optional",
    "tax_id": "optional"
  }
};

export const CreateInscriptionParams: Rules = {
  "customer_ref": "needed",
  "email": "needed",
  "gateway_id": "needed",
  "return_url": "optional"
};

export const ConfirmInscriptionParams: Rules = {
  "gateway_params": "optional"
};

export const ListRefundsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "payment_intent_id": "filter"
};

export const CreateRefundParams: Rules = {
  "payment_intent_id": "needed",
  "amount_minor": "needed_whole",
  "metadata": "optional",
  "reason": "optional"
};

export const ListTransactionsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "payment_intent_id": "filter"
};

export const ListWebhooksParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter"
};

export const CreateWebhookParams: Rules = {
  "url": "needed",
  "description": "optional",
  "events": "optional",
  "headers": "optional",
  "livemode": "optional"
};

export const UpdateWebhookParams: Rules = {
  "description": "clearable",
  "enabled": "clearable",
  "events": "clearable",
  "expected_updated_at": "clearable",
  "headers": "clearable",
  "url": "clearable"
};

export const ListWebhookAttemptsParams: Rules = {
  "limit": "optional",
  "cursor": "optional",
  "created_at[gte]": "filter",
  "created_at[lt]": "filter",
  "status": "filter",
  "attempt[gte]": "filter",
  "attempt[lt]": "filter",
  "system_event_id": "filter"
};

export const RecoverWebhookParams: Rules = {
  "since": "needed"
};

export const RotateWebhookSecretParams: Rules = {
  "expires_in": "optional_whole"
};
