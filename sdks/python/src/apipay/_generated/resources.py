# Generated from openapi/merchant.json by `make contract`. Do not edit.

from typing_extensions import Unpack

from .._call import Call, path
from .._paging import AsyncPaginator, Paginator
from .._params import checked
from .._transport import AsyncTransport, Transport
from . import models, rules

_QUERY_NAMES = {
    "created_at_gte": "created_at[gte]",
    "created_at_lt": "created_at[lt]",
    "attempt_gte": "attempt[gte]",
    "attempt_lt": "attempt[lt]",
}


class Events:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListEventsParams]) -> Paginator[models.Event]:
        """List events.

        The same envelopes that webhooks carry, whether or not an endpoint subscribes to them.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(self._transport, models.Event, path("/v1/events"), checked(query, rules.LIST_EVENTS_PARAMS))

    def get(self, id: str) -> models.Event:
        """Get an event.

        Its object is as it was when the event happened.
        """
        call = Call("GET", path("/v1/events/{}", id), models.Event.from_json)
        return self._transport.send(call)


class Gateways:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListGatewaysParams]) -> Paginator[models.Gateway]:
        """List gateways.

        The tenant's gateways in this key's mode, with what each can do, in which currencies and by which methods.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport, models.Gateway, path("/v1/gateways"), checked(query, rules.LIST_GATEWAYS_PARAMS)
        )


class PaymentIntents:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListPaymentIntentsParams]) -> Paginator[models.PaymentIntent]:
        """List payment intents.

        Each filter matches a whole value.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport,
            models.PaymentIntent,
            path("/v1/payment-intents"),
            checked(query, rules.LIST_PAYMENT_INTENTS_PARAMS),
        )

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreatePaymentIntentParams]
    ) -> models.PaymentIntent:
        """Create a payment intent.

        With `confirm: true` it is also confirmed. The answer is still 201 if the gateway did nothing, with the
        reason in `last_error`. With `unique_reference: true` it is 200 if the order already has an open or paid
        intent. Only these answers show `client_secret`.
        """
        body = checked(params, rules.CREATE_PAYMENT_INTENT_PARAMS)
        call = Call("POST", path("/v1/payment-intents"), models.PaymentIntent.from_json, body, idempotency_key)
        return self._transport.send(call)

    def get(self, id: str) -> models.PaymentIntent:
        """Get a payment intent.

        With a publishable key it has no `metadata`, and adds `checkout`.
        """
        call = Call("GET", path("/v1/payment-intents/{}", id), models.PaymentIntent.from_json)
        return self._transport.send(call)

    def list_attempts(
        self, id: str, **params: Unpack[models.ListPaymentAttemptsParams]
    ) -> Paginator[models.PaymentAttempt]:
        """List a payment intent's attempts.

        Each is one try at one gateway account, with why it failed and why that gateway was chosen.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport,
            models.PaymentAttempt,
            path("/v1/payment-intents/{}/attempts", id),
            checked(query, rules.LIST_PAYMENT_ATTEMPTS_PARAMS),
        )

    def cancel(self, id: str, *, idempotency_key: str | None = None) -> models.PaymentIntent:
        """Cancel a payment intent.

        Voids a hold or closes the gateway's page. If the buyer paid first the answer is 409, and the intent
        succeeds.
        """
        call = Call(
            "POST", path("/v1/payment-intents/{}/cancel", id), models.PaymentIntent.from_json, {}, idempotency_key
        )
        return self._transport.send(call)

    def capture(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.CapturePaymentIntentParams]
    ) -> models.PaymentIntent:
        """Capture a payment intent.

        Takes the money that is held, once. If the outcome is unknown the intent is `PROCESSING`.
        """
        body = checked(params, rules.CAPTURE_PAYMENT_INTENT_PARAMS)
        call = Call(
            "POST", path("/v1/payment-intents/{}/capture", id), models.PaymentIntent.from_json, body, idempotency_key
        )
        return self._transport.send(call)

    def confirm(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.ConfirmPaymentIntentParams]
    ) -> models.PaymentIntent:
        """Confirm a payment intent.

        Opens an attempt at a gateway. After a redirect, a second confirm with all that the browser brought back
        settles that attempt; query parameters merge into `gateway_params` and win. The hub's own fields go in the
        body.

        Read `status`, not the HTTP code. A decline is `FAILED`, or `CREATED` with the reason in `last_error` while
        `max_attempts` leaves another try. An unknown outcome is `PROCESSING`. If the gateway surely did nothing,
        the answer is 502 `gateway_unavailable` or 422 `gateway_rejected`, the intent is open again, and the attempt
        does not count.

        Another `gateway_id` or `method`, or a new token, leaves an open attempt, which the hub first cancels at its
        gateway. That is a 409 if no try would be left, while an outcome is unknown or being decided, and once the
        attempt has money.
        """
        body = checked(params, rules.CONFIRM_PAYMENT_INTENT_PARAMS)
        call = Call(
            "POST", path("/v1/payment-intents/{}/confirm", id), models.PaymentIntent.from_json, body, idempotency_key
        )
        return self._transport.send(call)


class PaymentMethods:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListPaymentMethodsParams]) -> Paginator[models.PaymentMethod]:
        """List payment methods.

        Revoked ones are left out.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport,
            models.PaymentMethod,
            path("/v1/payment-methods"),
            checked(query, rules.LIST_PAYMENT_METHODS_PARAMS),
        )

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreatePaymentMethodParams]
    ) -> models.PaymentMethod:
        """Save a card from a token.

        For a gateway with `capabilities.saves_tokens`. It moves no money. A card that the gateway declines is 422
        `card_declined`.
        """
        body = checked(params, rules.CREATE_PAYMENT_METHOD_PARAMS)
        call = Call("POST", path("/v1/payment-methods"), models.PaymentMethod.from_json, body, idempotency_key)
        return self._transport.send(call)

    def revoke(self, id: str) -> models.PaymentMethod:
        """Revoke a payment method.

        Removes the card at its gateway and keeps the record. Safe to repeat.
        """
        call = Call("DELETE", path("/v1/payment-methods/{}", id), models.PaymentMethod.from_json)
        return self._transport.send(call)

    def get(self, id: str) -> models.PaymentMethod:
        """Get a payment method.

        A revoked one is shown too.
        """
        call = Call("GET", path("/v1/payment-methods/{}", id), models.PaymentMethod.from_json)
        return self._transport.send(call)


class Inscriptions:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateInscriptionParams]
    ) -> models.Inscription:
        """Start saving a card.

        Send the buyer to `redirect_url`. They come back to `return_url`, with `inscription=ins_…` added.
        """
        body = checked(params, rules.CREATE_INSCRIPTION_PARAMS)
        call = Call(
            "POST", path("/v1/payment-methods/inscriptions"), models.Inscription.from_json, body, idempotency_key
        )
        return self._transport.send(call)

    def get(self, id: str) -> models.Inscription:
        """Get an inscription.

        Once it has `SUCCEEDED` it names its payment method.
        """
        call = Call("GET", path("/v1/payment-methods/inscriptions/{}", id), models.Inscription.from_json)
        return self._transport.send(call)

    def confirm(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.ConfirmInscriptionParams]
    ) -> models.PaymentMethod:
        """Finish saving a card.

        Pass all that the browser brought back, as `gateway_params` or in the query. If no card was saved the answer
        is 422 `inscription_failed`.
        """
        body = checked(params, rules.CONFIRM_INSCRIPTION_PARAMS)
        call = Call(
            "POST",
            path("/v1/payment-methods/inscriptions/{}/confirm", id),
            models.PaymentMethod.from_json,
            body,
            idempotency_key,
        )
        return self._transport.send(call)


class Refunds:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListRefundsParams]) -> Paginator[models.Refund]:
        """List refunds.

        Those made at the gateway, and those of surplus payments, are listed too.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(self._transport, models.Refund, path("/v1/refunds"), checked(query, rules.LIST_REFUNDS_PARAMS))

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateRefundParams]
    ) -> models.Refund:
        """Create a refund.

        Its amount is reserved at once. Read `status`: one that the gateway refuses is `FAILED`, and one that could
        not be sent, or whose answer was lost, is `PENDING` until the hub has settled it.
        """
        body = checked(params, rules.CREATE_REFUND_PARAMS)
        call = Call("POST", path("/v1/refunds"), models.Refund.from_json, body, idempotency_key)
        return self._transport.send(call)

    def get(self, id: str) -> models.Refund:
        """Get a refund.

        A gateway can still turn one that has `SUCCEEDED` into `FAILED`.
        """
        call = Call("GET", path("/v1/refunds/{}", id), models.Refund.from_json)
        return self._transport.send(call)


class Transactions:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListTransactionsParams]) -> Paginator[models.Transaction]:
        """List transactions.

        Every charge, refund and chargeback, rejected ones included.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport,
            models.Transaction,
            path("/v1/transactions"),
            checked(query, rules.LIST_TRANSACTIONS_PARAMS),
        )

    def get(self, id: str) -> models.Transaction:
        """Get a transaction.

        Its `events` are its history, with the gateway's own status for each step.
        """
        call = Call("GET", path("/v1/transactions/{}", id), models.Transaction.from_json)
        return self._transport.send(call)


class Webhooks:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListWebhooksParams]) -> Paginator[models.Webhook]:
        """List webhook endpoints.

        Disabled ones too, and never their secrets.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport, models.Webhook, path("/v1/webhooks"), checked(query, rules.LIST_WEBHOOKS_PARAMS)
        )

    def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateWebhookParams]
    ) -> models.Webhook:
        """Create a webhook endpoint.

        It is sent the events that happen from now on. Keep its `secret`, which is shown only here.
        """
        body = checked(params, rules.CREATE_WEBHOOK_PARAMS)
        call = Call("POST", path("/v1/webhooks"), models.Webhook.from_json, body, idempotency_key)
        return self._transport.send(call)

    def delete(self, id: str) -> models.DeletedWebhook:
        """Delete a webhook endpoint.

        Nothing more is sent to it, retries included.
        """
        call = Call("DELETE", path("/v1/webhooks/{}", id), models.DeletedWebhook.from_json)
        return self._transport.send(call)

    def get(self, id: str) -> models.Webhook:
        """Get a webhook endpoint.

        `failing_since` and `disabled_reason` show its health.
        """
        call = Call("GET", path("/v1/webhooks/{}", id), models.Webhook.from_json)
        return self._transport.send(call)

    def update(self, id: str, **params: Unpack[models.UpdateWebhookParams]) -> models.Webhook:
        """Change a webhook endpoint.

        The change holds from the next attempt, also for deliveries that are being retried.
        """
        body = checked(params, rules.UPDATE_WEBHOOK_PARAMS)
        call = Call("PATCH", path("/v1/webhooks/{}", id), models.Webhook.from_json, body)
        return self._transport.send(call)

    def list_attempts(self, id: str, **params: Unpack[models.ListWebhookAttemptsParams]) -> Paginator[models.Attempt]:
        """List delivery attempts.

        One row for each request to the endpoint, with what it answered.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return Paginator(
            self._transport,
            models.Attempt,
            path("/v1/webhooks/{}/deliveries", id),
            checked(query, rules.LIST_WEBHOOK_ATTEMPTS_PARAMS),
        )

    def get_attempt(self, id: str, attempt_id: str) -> models.Attempt:
        """Get a delivery attempt.

        The request, with credentials redacted, and the response or the error.
        """
        call = Call("GET", path("/v1/webhooks/{}/deliveries/{}", id, attempt_id), models.Attempt.from_json)
        return self._transport.send(call)

    def replay_attempt(self, id: str, attempt_id: str, *, idempotency_key: str | None = None) -> models.Attempt:
        """Replay a delivery attempt.

        Sends the event once more, now, under a new `X-Idempotency-Key`. A success ends the delivery's retries.
        """
        call = Call(
            "POST",
            path("/v1/webhooks/{}/deliveries/{}/replay", id, attempt_id),
            models.Attempt.from_json,
            {},
            idempotency_key,
        )
        return self._transport.send(call)

    def recover(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.RecoverWebhookParams]
    ) -> models.Recovery:
        """Resend all that failed.

        Failed deliveries start their schedule again, and those that wait for a retry are tried now. An endpoint
        that the hub had disabled is enabled.
        """
        body = checked(params, rules.RECOVER_WEBHOOK_PARAMS)
        call = Call("POST", path("/v1/webhooks/{}/recover", id), models.Recovery.from_json, body, idempotency_key)
        return self._transport.send(call)

    def rotate_secret(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.RotateWebhookSecretParams]
    ) -> models.Webhook:
        """Rotate a signing secret.

        Until the old secret expires, each request carries a signature by both.
        """
        body = checked(params, rules.ROTATE_WEBHOOK_SECRET_PARAMS)
        call = Call("POST", path("/v1/webhooks/{}/rotate-secret", id), models.Webhook.from_json, body, idempotency_key)
        return self._transport.send(call)

    def test(self, id: str, *, idempotency_key: str | None = None) -> models.Delivery:
        """Send a test event.

        A `webhook.test` event goes to this endpoint alone, and is signed, logged and retried like any other.
        """
        call = Call("POST", path("/v1/webhooks/{}/test", id), models.Delivery.from_json, {}, idempotency_key)
        return self._transport.send(call)


class Resources:
    def __init__(self, transport: Transport) -> None:
        self.events = Events(transport)
        self.gateways = Gateways(transport)
        self.payment_intents = PaymentIntents(transport)
        self.payment_methods = PaymentMethods(transport)
        self.inscriptions = Inscriptions(transport)
        self.refunds = Refunds(transport)
        self.transactions = Transactions(transport)
        self.webhooks = Webhooks(transport)


class AsyncEvents:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListEventsParams]) -> AsyncPaginator[models.Event]:
        """List events.

        The same envelopes that webhooks carry, whether or not an endpoint subscribes to them.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport, models.Event, path("/v1/events"), checked(query, rules.LIST_EVENTS_PARAMS)
        )

    async def get(self, id: str) -> models.Event:
        """Get an event.

        Its object is as it was when the event happened.
        """
        call = Call("GET", path("/v1/events/{}", id), models.Event.from_json)
        return await self._transport.send(call)


class AsyncGateways:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListGatewaysParams]) -> AsyncPaginator[models.Gateway]:
        """List gateways.

        The tenant's gateways in this key's mode, with what each can do, in which currencies and by which methods.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport, models.Gateway, path("/v1/gateways"), checked(query, rules.LIST_GATEWAYS_PARAMS)
        )


class AsyncPaymentIntents:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListPaymentIntentsParams]) -> AsyncPaginator[models.PaymentIntent]:
        """List payment intents.

        Each filter matches a whole value.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport,
            models.PaymentIntent,
            path("/v1/payment-intents"),
            checked(query, rules.LIST_PAYMENT_INTENTS_PARAMS),
        )

    async def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreatePaymentIntentParams]
    ) -> models.PaymentIntent:
        """Create a payment intent.

        With `confirm: true` it is also confirmed. The answer is still 201 if the gateway did nothing, with the
        reason in `last_error`. With `unique_reference: true` it is 200 if the order already has an open or paid
        intent. Only these answers show `client_secret`.
        """
        body = checked(params, rules.CREATE_PAYMENT_INTENT_PARAMS)
        call = Call("POST", path("/v1/payment-intents"), models.PaymentIntent.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def get(self, id: str) -> models.PaymentIntent:
        """Get a payment intent.

        With a publishable key it has no `metadata`, and adds `checkout`.
        """
        call = Call("GET", path("/v1/payment-intents/{}", id), models.PaymentIntent.from_json)
        return await self._transport.send(call)

    def list_attempts(
        self, id: str, **params: Unpack[models.ListPaymentAttemptsParams]
    ) -> AsyncPaginator[models.PaymentAttempt]:
        """List a payment intent's attempts.

        Each is one try at one gateway account, with why it failed and why that gateway was chosen.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport,
            models.PaymentAttempt,
            path("/v1/payment-intents/{}/attempts", id),
            checked(query, rules.LIST_PAYMENT_ATTEMPTS_PARAMS),
        )

    async def cancel(self, id: str, *, idempotency_key: str | None = None) -> models.PaymentIntent:
        """Cancel a payment intent.

        Voids a hold or closes the gateway's page. If the buyer paid first the answer is 409, and the intent
        succeeds.
        """
        call = Call(
            "POST", path("/v1/payment-intents/{}/cancel", id), models.PaymentIntent.from_json, {}, idempotency_key
        )
        return await self._transport.send(call)

    async def capture(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.CapturePaymentIntentParams]
    ) -> models.PaymentIntent:
        """Capture a payment intent.

        Takes the money that is held, once. If the outcome is unknown the intent is `PROCESSING`.
        """
        body = checked(params, rules.CAPTURE_PAYMENT_INTENT_PARAMS)
        call = Call(
            "POST", path("/v1/payment-intents/{}/capture", id), models.PaymentIntent.from_json, body, idempotency_key
        )
        return await self._transport.send(call)

    async def confirm(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.ConfirmPaymentIntentParams]
    ) -> models.PaymentIntent:
        """Confirm a payment intent.

        Opens an attempt at a gateway. After a redirect, a second confirm with all that the browser brought back
        settles that attempt; query parameters merge into `gateway_params` and win. The hub's own fields go in the
        body.

        Read `status`, not the HTTP code. A decline is `FAILED`, or `CREATED` with the reason in `last_error` while
        `max_attempts` leaves another try. An unknown outcome is `PROCESSING`. If the gateway surely did nothing,
        the answer is 502 `gateway_unavailable` or 422 `gateway_rejected`, the intent is open again, and the attempt
        does not count.

        Another `gateway_id` or `method`, or a new token, leaves an open attempt, which the hub first cancels at its
        gateway. That is a 409 if no try would be left, while an outcome is unknown or being decided, and once the
        attempt has money.
        """
        body = checked(params, rules.CONFIRM_PAYMENT_INTENT_PARAMS)
        call = Call(
            "POST", path("/v1/payment-intents/{}/confirm", id), models.PaymentIntent.from_json, body, idempotency_key
        )
        return await self._transport.send(call)


class AsyncPaymentMethods:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListPaymentMethodsParams]) -> AsyncPaginator[models.PaymentMethod]:
        """List payment methods.

        Revoked ones are left out.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport,
            models.PaymentMethod,
            path("/v1/payment-methods"),
            checked(query, rules.LIST_PAYMENT_METHODS_PARAMS),
        )

    async def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreatePaymentMethodParams]
    ) -> models.PaymentMethod:
        """Save a card from a token.

        For a gateway with `capabilities.saves_tokens`. It moves no money. A card that the gateway declines is 422
        `card_declined`.
        """
        body = checked(params, rules.CREATE_PAYMENT_METHOD_PARAMS)
        call = Call("POST", path("/v1/payment-methods"), models.PaymentMethod.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def revoke(self, id: str) -> models.PaymentMethod:
        """Revoke a payment method.

        Removes the card at its gateway and keeps the record. Safe to repeat.
        """
        call = Call("DELETE", path("/v1/payment-methods/{}", id), models.PaymentMethod.from_json)
        return await self._transport.send(call)

    async def get(self, id: str) -> models.PaymentMethod:
        """Get a payment method.

        A revoked one is shown too.
        """
        call = Call("GET", path("/v1/payment-methods/{}", id), models.PaymentMethod.from_json)
        return await self._transport.send(call)


class AsyncInscriptions:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateInscriptionParams]
    ) -> models.Inscription:
        """Start saving a card.

        Send the buyer to `redirect_url`. They come back to `return_url`, with `inscription=ins_…` added.
        """
        body = checked(params, rules.CREATE_INSCRIPTION_PARAMS)
        call = Call(
            "POST", path("/v1/payment-methods/inscriptions"), models.Inscription.from_json, body, idempotency_key
        )
        return await self._transport.send(call)

    async def get(self, id: str) -> models.Inscription:
        """Get an inscription.

        Once it has `SUCCEEDED` it names its payment method.
        """
        call = Call("GET", path("/v1/payment-methods/inscriptions/{}", id), models.Inscription.from_json)
        return await self._transport.send(call)

    async def confirm(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.ConfirmInscriptionParams]
    ) -> models.PaymentMethod:
        """Finish saving a card.

        Pass all that the browser brought back, as `gateway_params` or in the query. If no card was saved the answer
        is 422 `inscription_failed`.
        """
        body = checked(params, rules.CONFIRM_INSCRIPTION_PARAMS)
        call = Call(
            "POST",
            path("/v1/payment-methods/inscriptions/{}/confirm", id),
            models.PaymentMethod.from_json,
            body,
            idempotency_key,
        )
        return await self._transport.send(call)


class AsyncRefunds:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListRefundsParams]) -> AsyncPaginator[models.Refund]:
        """List refunds.

        Those made at the gateway, and those of surplus payments, are listed too.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport, models.Refund, path("/v1/refunds"), checked(query, rules.LIST_REFUNDS_PARAMS)
        )

    async def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateRefundParams]
    ) -> models.Refund:
        """Create a refund.

        Its amount is reserved at once. Read `status`: one that the gateway refuses is `FAILED`, and one that could
        not be sent, or whose answer was lost, is `PENDING` until the hub has settled it.
        """
        body = checked(params, rules.CREATE_REFUND_PARAMS)
        call = Call("POST", path("/v1/refunds"), models.Refund.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def get(self, id: str) -> models.Refund:
        """Get a refund.

        A gateway can still turn one that has `SUCCEEDED` into `FAILED`.
        """
        call = Call("GET", path("/v1/refunds/{}", id), models.Refund.from_json)
        return await self._transport.send(call)


class AsyncTransactions:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListTransactionsParams]) -> AsyncPaginator[models.Transaction]:
        """List transactions.

        Every charge, refund and chargeback, rejected ones included.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport,
            models.Transaction,
            path("/v1/transactions"),
            checked(query, rules.LIST_TRANSACTIONS_PARAMS),
        )

    async def get(self, id: str) -> models.Transaction:
        """Get a transaction.

        Its `events` are its history, with the gateway's own status for each step.
        """
        call = Call("GET", path("/v1/transactions/{}", id), models.Transaction.from_json)
        return await self._transport.send(call)


class AsyncWebhooks:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    def list(self, **params: Unpack[models.ListWebhooksParams]) -> AsyncPaginator[models.Webhook]:
        """List webhook endpoints.

        Disabled ones too, and never their secrets.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport, models.Webhook, path("/v1/webhooks"), checked(query, rules.LIST_WEBHOOKS_PARAMS)
        )

    async def create(
        self, *, idempotency_key: str | None = None, **params: Unpack[models.CreateWebhookParams]
    ) -> models.Webhook:
        """Create a webhook endpoint.

        It is sent the events that happen from now on. Keep its `secret`, which is shown only here.
        """
        body = checked(params, rules.CREATE_WEBHOOK_PARAMS)
        call = Call("POST", path("/v1/webhooks"), models.Webhook.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def delete(self, id: str) -> models.DeletedWebhook:
        """Delete a webhook endpoint.

        Nothing more is sent to it, retries included.
        """
        call = Call("DELETE", path("/v1/webhooks/{}", id), models.DeletedWebhook.from_json)
        return await self._transport.send(call)

    async def get(self, id: str) -> models.Webhook:
        """Get a webhook endpoint.

        `failing_since` and `disabled_reason` show its health.
        """
        call = Call("GET", path("/v1/webhooks/{}", id), models.Webhook.from_json)
        return await self._transport.send(call)

    async def update(self, id: str, **params: Unpack[models.UpdateWebhookParams]) -> models.Webhook:
        """Change a webhook endpoint.

        The change holds from the next attempt, also for deliveries that are being retried.
        """
        body = checked(params, rules.UPDATE_WEBHOOK_PARAMS)
        call = Call("PATCH", path("/v1/webhooks/{}", id), models.Webhook.from_json, body)
        return await self._transport.send(call)

    def list_attempts(
        self, id: str, **params: Unpack[models.ListWebhookAttemptsParams]
    ) -> AsyncPaginator[models.Attempt]:
        """List delivery attempts.

        One row for each request to the endpoint, with what it answered.
        """
        query = {_QUERY_NAMES.get(name, name): value for name, value in params.items()}
        return AsyncPaginator(
            self._transport,
            models.Attempt,
            path("/v1/webhooks/{}/deliveries", id),
            checked(query, rules.LIST_WEBHOOK_ATTEMPTS_PARAMS),
        )

    async def get_attempt(self, id: str, attempt_id: str) -> models.Attempt:
        """Get a delivery attempt.

        The request, with credentials redacted, and the response or the error.
        """
        call = Call("GET", path("/v1/webhooks/{}/deliveries/{}", id, attempt_id), models.Attempt.from_json)
        return await self._transport.send(call)

    async def replay_attempt(self, id: str, attempt_id: str, *, idempotency_key: str | None = None) -> models.Attempt:
        """Replay a delivery attempt.

        Sends the event once more, now, under a new `X-Idempotency-Key`. A success ends the delivery's retries.
        """
        call = Call(
            "POST",
            path("/v1/webhooks/{}/deliveries/{}/replay", id, attempt_id),
            models.Attempt.from_json,
            {},
            idempotency_key,
        )
        return await self._transport.send(call)

    async def recover(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.RecoverWebhookParams]
    ) -> models.Recovery:
        """Resend all that failed.

        Failed deliveries start their schedule again, and those that wait for a retry are tried now. An endpoint
        that the hub had disabled is enabled.
        """
        body = checked(params, rules.RECOVER_WEBHOOK_PARAMS)
        call = Call("POST", path("/v1/webhooks/{}/recover", id), models.Recovery.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def rotate_secret(
        self, id: str, *, idempotency_key: str | None = None, **params: Unpack[models.RotateWebhookSecretParams]
    ) -> models.Webhook:
        """Rotate a signing secret.

        Until the old secret expires, each request carries a signature by both.
        """
        body = checked(params, rules.ROTATE_WEBHOOK_SECRET_PARAMS)
        call = Call("POST", path("/v1/webhooks/{}/rotate-secret", id), models.Webhook.from_json, body, idempotency_key)
        return await self._transport.send(call)

    async def test(self, id: str, *, idempotency_key: str | None = None) -> models.Delivery:
        """Send a test event.

        A `webhook.test` event goes to this endpoint alone, and is signed, logged and retried like any other.
        """
        call = Call("POST", path("/v1/webhooks/{}/test", id), models.Delivery.from_json, {}, idempotency_key)
        return await self._transport.send(call)


class AsyncResources:
    def __init__(self, transport: AsyncTransport) -> None:
        self.events = AsyncEvents(transport)
        self.gateways = AsyncGateways(transport)
        self.payment_intents = AsyncPaymentIntents(transport)
        self.payment_methods = AsyncPaymentMethods(transport)
        self.inscriptions = AsyncInscriptions(transport)
        self.refunds = AsyncRefunds(transport)
        self.transactions = AsyncTransactions(transport)
        self.webhooks = AsyncWebhooks(transport)
