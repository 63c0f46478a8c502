# Generated from openapi/merchant.json by `make contract`. Do not edit.

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeAlias

from typing_extensions import NotRequired, TypedDict

from .._model import Model

MethodFieldType: TypeAlias = Literal["text", "email", "phone", "tax_id", "select", "consent"] | str
"""What a field takes. A `consent` takes `true`."""

CaptureMethod: TypeAlias = Literal["automatic", "manual"] | str
"""With `manual` the money is only held until a capture."""

PayerField: TypeAlias = Literal["email", "name", "tax_id", "phone"] | str
"""A fact about the buyer."""

Advice: TypeAlias = Literal["never", "buyer_action", "later", "elsewhere"] | str
"""Whether the card is worth another try: never, after the buyer acts, later, or now at another gateway."""

FailureCode: TypeAlias = (
    Literal[
        "declined",
        "insufficient_funds",
        "invalid_card",
        "expired_card",
        "authentication_required",
        "authentication_failed",
        "limit_exceeded",
        "suspected_fraud",
        "processing_error",
    ]
    | str
)
"""Why a payment, refund or inscription failed."""

Initiator: TypeAlias = Literal["buyer", "merchant"] | str
"""Whether the buyer is there to be authenticated, or agreed to the charge earlier."""

InstructionsType: TypeAlias = Literal["qr", "voucher", "transfer", "approval"] | str
"""What the buyer is shown."""

RedirectDisplay: TypeAlias = Literal["page", "iframe"] | str
"""Whether the page replaces the shop's or is shown inside it."""

RedirectMethod: TypeAlias = Literal["GET", "POST"] | str
"""How the browser goes there."""

PaymentIntentStatus: TypeAlias = (
    Literal[
        "CREATED", "REQUIRES_ACTION", "PROCESSING", "REQUIRES_CAPTURE", "SUCCEEDED", "FAILED", "CANCELED", "EXPIRED"
    ]
    | str
)
"""The last four are final."""

InscriptionStatus: TypeAlias = Literal["REQUIRES_ACTION", "SUCCEEDED", "FAILED", "CANCELED", "EXPIRED"] | str
"""All but the first are final."""

RefundOrigin: TypeAlias = Literal["api", "gateway", "surplus"] | str
"""Who began a refund: the merchant, someone at the gateway, or the hub."""

RefundPendingReason: TypeAlias = Literal["queued", "behind_unsettled", "outcome_unknown", "at_gateway"] | str
"""It is yet to be sent; it waits until an earlier call's outcome is known; its own answer was lost; or the
gateway is at work on it.
"""

RefundStatus: TypeAlias = Literal["PENDING", "SUCCEEDED", "FAILED"] | str
"""Where a refund stands."""

DisputeStatus: TypeAlias = Literal["inquiry", "open", "won", "lost"] | str
"""Only `open` and `lost` lower what can be refunded."""

TransactionStatus: TypeAlias = Literal["PENDING", "AUTHORIZED", "APPROVED", "REJECTED", "VOIDED"] | str
"""Where a transaction stands."""

TransactionType: TypeAlias = Literal["PAYMENT", "REFUND", "CHARGEBACK"] | str
"""What a transaction does."""

DisabledReason: TypeAlias = Literal["manual", "failing"] | str
"""`manual` if a person disabled the endpoint; `failing` if the hub did, after days without a success."""

AttemptTrigger: TypeAlias = Literal["schedule", "manual", "replay"] | str
"""`schedule` for the first attempt and its retries, `manual` for an operator's retry, or `replay`."""

AttemptStatus: TypeAlias = Literal["pending", "success", "failed"] | str
"""Only a 2xx that arrives in time is a `success`."""

DeliveryStatus: TypeAlias = Literal["PENDING", "RETRYING", "DELIVERED", "FAILED"] | str
"""`FAILED` once the retries have run out, or if the endpoint was disabled or deleted."""

HealthState: TypeAlias = Literal["healthy", "suspect", "degraded"] | str
"""`suspect` follows a run of declines, until the hub knows whether the gateway or the cards are the cause."""


@dataclass(frozen=True, kw_only=True)
class EventData(Model):
    object: dict[str, Any]
    """The payment intent, attempt, refund, transaction, payment method, gateway health or gateway certificate. Its
    own `object` field says which.
    """


@dataclass(frozen=True, kw_only=True)
class Event(Model):
    """Something that happened, with the object as it was at that moment."""

    id: str
    created: int
    """Unix seconds."""
    data: EventData
    livemode: bool
    type: str


@dataclass(frozen=True, kw_only=True)
class Flow(Model):
    automatic_capture: bool
    manual_capture: bool
    max_installments: int
    payer_fields: list[str]
    """What the gateway must know of the payer: `email`, `name`, `tax_id` or `phone`."""


@dataclass(frozen=True, kw_only=True)
class Capabilities(Model):
    """What a gateway can do. A way of paying that it lacks is null."""

    hosted: Flow | None
    """The buyer is sent to the gateway's page, or shown a QR code or voucher."""
    partial_capture: bool
    refunds: bool
    saved_card: Flow | None
    """The merchant gives a `payment_method_id`."""
    token: Flow | None
    """The merchant gives a `payment_token`."""
    webhooks: bool
    saves_tokens: bool | None
    """It takes `POST /v1/payment-methods`."""


@dataclass(frozen=True, kw_only=True)
class MethodFieldOption(Model):
    label: str
    link: str | None
    value: str


@dataclass(frozen=True, kw_only=True)
class MethodField(Model):
    country: str | None
    """Of a `phone` or a `tax_id`."""
    label: str
    max_length: int | None
    """Of a `text`."""
    name: str
    """One named `email`, `name`, `tax_id` or `phone` takes that detail of the payer when it is left out."""
    options: list[MethodFieldOption]
    """A `select`'s choices, or the document that a `consent` accepts. Empty while the gateway does not list them."""
    required: bool
    type: MethodFieldType


@dataclass(frozen=True, kw_only=True)
class Method(Model):
    """A way to pay."""

    id: str
    """What a payment's `method` takes. A plugin may add to `card`, `pix`, `boleto`, `oxxo`, `spei`, `pse` and
    `nequi`.
    """
    fields: list[MethodField]
    """What `method_fields` takes. A checkout's list leaves out those that the intent already has."""
    name: str
    requires_token: bool
    """The gateway has no page for it, so it takes a `payment_token` or a saved card."""
    routed: bool
    """A routing rule chooses the gateway for it, so confirm with no `gateway_id`. True only in a checkout's list."""


@dataclass(frozen=True, kw_only=True)
class GatewayPlugin(Model):
    id: str
    version: str


@dataclass(frozen=True, kw_only=True)
class Gateway(Model):
    """A gateway that the tenant has set up."""

    id: str
    """The same as `gateway_id`."""
    any_currency: bool
    """It also takes currencies that `currencies` does not list."""
    capabilities: Capabilities | None
    """Null while its plugin cannot run."""
    created_at: datetime
    currencies: list[str]
    enabled: bool
    """A gateway that is not enabled takes no new payments."""
    gateway_id: str
    """What a payment's `gateway_id` takes."""
    livemode: bool
    name: str
    object: str
    plugin: GatewayPlugin
    updated_at: datetime
    methods: list[Method] | None
    """The ways to pay that a payment can name."""


@dataclass(frozen=True, kw_only=True)
class Card(Model):
    brand: str | None
    last4: str | None
    exp_month: int | None
    """Of a saved card, where its gateway tells it."""
    exp_year: int | None


@dataclass(frozen=True, kw_only=True)
class CheckoutGateway(Model):
    gateway_id: str
    name: str
    payer_fields: list[PayerField]
    """What it needs of the payer and the intent lacks; after a gateway's refusal, all that it needs."""
    requires_token: bool
    """It takes this intent only with a `payment_token`."""
    methods: list[Method] | None
    """Those that fit this intent. `payer_fields` is for `card`, and for a confirm with no method."""
    requires_method: bool | None
    """It takes this intent only with one of `methods`."""


@dataclass(frozen=True, kw_only=True)
class Checkout(Model):
    """What a checkout page needs."""

    payment_methods: list[CheckoutGateway]
    """Every enabled gateway that can take this intent, or only its own while no other may be chosen."""
    routed: bool | None
    """A routing rule chooses among them, so confirm with no `gateway_id`."""


@dataclass(frozen=True, kw_only=True)
class Failure(Model):
    code: FailureCode
    gateway_code: str | None
    """The gateway's own code."""
    message: str
    advice: Advice | None
    """Only for a charge, and never shown to a buyer."""
    network_code: str | None
    """The card network's code, where the gateway tells it. Never shown to a buyer."""


@dataclass(frozen=True, kw_only=True)
class Barcode(Model):
    """What a till scans."""

    type: str
    """`code128`, or `itf` for Interleaved 2 of 5."""
    value: str


@dataclass(frozen=True, kw_only=True)
class InstructionDetail(Model):
    label: str
    value: str


@dataclass(frozen=True, kw_only=True)
class Instructions(Model):
    """Something for the buyer to pay elsewhere."""

    barcode: Barcode | None
    code: str | None
    """The text of the QR code, the voucher's number, or the account to transfer to."""
    expires_at: datetime | None
    type: InstructionsType
    url: str | None
    details: list[InstructionDetail] | None
    """What else the buyer needs, such as the bank's name. Events from 0.1.0 lack it."""


@dataclass(frozen=True, kw_only=True)
class Item(Model):
    """Something that is bought, for a gateway that scores fraud. The items need not add up to the amount."""

    name: str
    unit_amount_minor: int
    """In the intent's currency."""
    category: str | None
    quantity: int | None
    """1 by default."""
    sku: str | None


@dataclass(frozen=True, kw_only=True)
class LastError(Model):
    """Why the last confirm did not pay the intent, which can be confirmed again."""

    code: str
    """`gateway_unavailable` or `gateway_rejected` if the gateway did nothing, `abandoned` if the buyer gave up,
    and otherwise the `code` of the decline.
    """
    gateway_code: str | None
    message: str


@dataclass(frozen=True, kw_only=True)
class Payer(Model):
    """Facts about the buyer that some gateways need."""

    name: str | None
    phone: str | None
    tax_id: str | None
    """A tax or national id, with or without its punctuation."""


@dataclass(frozen=True, kw_only=True)
class PluginVersion(Model):
    """The plugin version that began the payment."""

    id: str
    version: str


@dataclass(frozen=True, kw_only=True)
class Receipt(Model):
    """What a buyer's receipt shows."""

    authorization_code: str | None
    authorized_at: datetime | None
    details: dict[str, str]
    """Further facts, which differ by gateway."""
    installment_amount_minor: int | None
    installments: int | None
    payment_type: str | None
    """`credit`, `debit`, `prepaid`, or the gateway's own word for another kind."""


@dataclass(frozen=True, kw_only=True)
class Redirect(Model):
    """Where to send the buyer."""

    display: RedirectDisplay
    expires_at: datetime | None
    field_name: str | None
    """The name of the field, when there is just one."""
    fields: dict[str, str]
    """Form fields for a POST, or query parameters for a GET."""
    method: RedirectMethod
    token: str | None
    """Its value."""
    url: str


@dataclass(frozen=True, kw_only=True)
class Shipping(Model):
    """Where the goods go."""

    country: str
    """An ISO 3166-1 alpha-2 code, in any letter case."""
    line1: str
    city: str | None
    line2: str | None
    name: str | None
    """Who receives them."""
    postal_code: str | None
    state: str | None


@dataclass(frozen=True, kw_only=True)
class PaymentIntent(Model):
    """An order to be paid once. Its gateway, card and receipt are those of the attempt that paid, or else of the
    latest that reached a gateway.
    """

    id: str
    amount_captured_minor: int
    amount_minor: int
    amount_refundable_minor: int
    """What is captured, less refunds (pending ones too) and open or lost chargebacks."""
    amount_refunded_minor: int
    capture_before: datetime | None
    """When the hold lapses."""
    capture_method: CaptureMethod
    card: Card | None
    created_at: datetime
    currency: str
    customer_ref: str | None
    description: str | None
    email: str | None
    expires_at: datetime
    failure: Failure | None
    gateway_id: str | None
    gateway_reference: str | None
    """What the gateway's statement shows for this payment."""
    installments: int | None
    instructions: Instructions | None
    last_error: LastError | None
    latest_attempt_id: str | None
    livemode: bool
    max_attempts: int | None
    """As it was given at creation."""
    merchant_return_url: str | None
    method: str | None
    """`card` for a token or a saved card. Null where the buyer chooses on the gateway's page."""
    object: str
    payer: Payer | None
    payment_method_id: str | None
    plugin: PluginVersion | None
    receipt: Receipt | None
    redirect: Redirect | None
    redirect_url: str | None
    """A plain link that takes the buyer where `redirect` says, whatever its method."""
    reference: str | None
    return_url: str | None
    status: PaymentIntentStatus
    updated_at: datetime
    version: int
    """Rises with each change. Order events by it."""
    attempt_count: int | None
    """All of its attempts, with those for which the gateway did nothing. Events from 0.1.0 lack it."""
    buyer_ip: str | None
    """Left out for a publishable key."""
    checkout: Checkout | None
    """Only for a publishable key."""
    checkout_url: str | None
    """The hosted checkout. It holds the client secret, so events and read-only roles do not show it."""
    client_secret: str | None
    """Lets a browser read and confirm this intent. Only in the answer to its creation."""
    initiator: Initiator | None
    """Who began the charge of a saved card."""
    items: list[Item] | None
    """Left out where there are none, as are the next five."""
    locale: str | None
    metadata: dict[str, str] | None
    """Left out for a publishable key."""
    shipping: Shipping | None
    """Left out for a publishable key."""
    statement_descriptor: str | None


@dataclass(frozen=True, kw_only=True)
class AttemptFailure(Model):
    advice: Advice | None
    """Null if the gateway did nothing."""
    code: str
    """A failure's `code`; or `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, which uses up
    no try.
    """
    gateway_code: str | None
    """The gateway's own code."""
    message: str
    network_code: str | None
    """The card network's code, where the gateway tells it."""


@dataclass(frozen=True, kw_only=True)
class Routing(Model):
    """Why the attempt went to its gateway."""

    reason: str
    rule: str | None
    """Null when no routing rule chose."""
    strategy: str | None
    """That rule's strategy."""


@dataclass(frozen=True, kw_only=True)
class PaymentAttempt(Model):
    """One try at paying an intent, at one gateway account."""

    id: str
    created_at: datetime
    failure: AttemptFailure | None
    gateway_id: str
    gateway_reference: str | None
    livemode: bool
    method: str | None
    """`card` for a token or a saved card. Null where the buyer chooses on the gateway's page."""
    number: int
    """From 1."""
    object: str
    payment_intent_id: str
    routing: Routing
    status: PaymentIntentStatus
    """Never `CREATED`. One that has ended unpaid becomes `SUCCEEDED` if its money comes while the intent is open."""
    updated_at: datetime


@dataclass(frozen=True, kw_only=True)
class PaymentMethod(Model):
    """A saved card."""

    id: str
    card: Card
    created_at: datetime
    customer_ref: str
    email: str
    gateway_id: str
    livemode: bool
    object: str
    revoked: bool
    revoked_at: datetime | None
    updated_at: datetime
    version: int
    """1, and 2 once revoked."""


@dataclass(frozen=True, kw_only=True)
class Inscription(Model):
    """The saving of one card."""

    id: str
    created_at: datetime
    customer_ref: str
    email: str
    expires_at: datetime
    failure: Failure | None
    gateway_id: str
    livemode: bool
    object: str
    payment_method_id: str | None
    redirect: Redirect | None
    redirect_url: str | None
    """A plain link that takes the buyer where `redirect` says, whatever its method."""
    return_url: str | None
    status: InscriptionStatus
    updated_at: datetime


@dataclass(frozen=True, kw_only=True)
class Refund(Model):
    """Money going back to a buyer."""

    id: str
    amount_minor: int
    amount_succeeded_minor: int
    """Less than `amount_minor` while a refund that spans several charges is only partly done."""
    created_at: datetime
    currency: str
    failure: Failure | None
    livemode: bool
    metadata: dict[str, str]
    object: str
    origin: RefundOrigin
    payment_intent_id: str
    pending_reason: RefundPendingReason | None
    """Why it is `PENDING`, as of this answer. It changes with no event, and with no rise of `version`."""
    reason: str | None
    status: RefundStatus
    """A gateway can still turn `SUCCEEDED` into `FAILED`."""
    updated_at: datetime
    version: int
    """Rises with each change."""
    waiting_for_refund_id: str | None
    """With `behind_unsettled`, the refund whose outcome the hub must learn first."""


@dataclass(frozen=True, kw_only=True)
class TransactionEvent(Model):
    created_at: datetime
    raw_status: str | None
    """The gateway's own word. None for a step that the hub or a person took."""
    status: TransactionStatus


@dataclass(frozen=True, kw_only=True)
class Transaction(Model):
    """One charge, refund or chargeback at a gateway."""

    id: str
    amount_minor: int
    card: Card | None
    charge_reference: str | None
    """For a refund or chargeback, the `gateway_reference` of the charge that it takes from."""
    created_at: datetime
    currency: str
    dispute_reason: str | None
    dispute_status: DisputeStatus | None
    events: list[TransactionEvent]
    """Its history, oldest first."""
    failure: Failure | None
    fee_currency: str | None
    fee_minor: int | None
    """What the gateway keeps of a charge, where it tells."""
    gateway_reference: str | None
    """The gateway's id for it."""
    livemode: bool
    object: str
    payment_intent_id: str
    receipt: Receipt | None
    refund_id: str | None
    refundable: bool | None
    """Of a charge: false if its gateway cannot return it, as with cash."""
    status: TransactionStatus
    """A chargeback is `PENDING` until decided, then `APPROVED` if lost and `REJECTED` if won."""
    surplus: bool
    """Money that the intent did not ask for, or the refund of such money."""
    type: TransactionType
    updated_at: datetime
    version: int
    """Rises with each change."""
    attempt_id: str | None
    """Events from 0.1.0 lack it."""


@dataclass(frozen=True, kw_only=True)
class Webhook(Model):
    """A URL that is sent events."""

    id: str
    created_at: datetime
    description: str | None
    disabled_at: datetime | None
    disabled_reason: DisabledReason | None
    enabled: bool
    events: list[str]
    failing_since: datetime | None
    """Since when every attempt has failed."""
    headers: dict[str, str]
    """The extra headers, each with the value `[REDACTED]`."""
    livemode: bool
    missed_since: datetime | None
    """When the oldest event arose that has failed or waits for a retry. `recover` from this time sends them all."""
    object: str
    previous_secret_expires_at: datetime | None
    """During a rotation, when the old secret stops signing."""
    updated_at: datetime
    url: str
    secret: str | None
    """The signing secret, shown only when it is made."""


@dataclass(frozen=True, kw_only=True)
class DeletedWebhook(Model):
    id: str
    deleted: bool
    object: str


@dataclass(frozen=True, kw_only=True)
class AttemptMetadata(Model):
    """Only `trigger` is always present."""

    trigger: AttemptTrigger
    replay_of: str | None
    """The attempt that this one replays."""
    response_binary: bool | None
    """The response body had bytes that are not text, which show as U+FFFD."""
    response_truncated: bool | None
    """The response body was longer than what is kept, and the rest was not read."""


@dataclass(frozen=True, kw_only=True)
class Attempt(Model):
    """One request to an endpoint, and what came of it."""

    id: str
    attempt: int
    """Counts from 1 within the delivery. A replay is always 1."""
    created_at: datetime
    delivered_at: datetime | None
    delivery_id: str
    duration_ms: int | None
    error: str | None
    """The cause, unless the status says it all. It starts with a kind, such as `timeout`, `DNS failure` or `TLS
    failure`.
    """
    event_type: str
    livemode: bool
    metadata: AttemptMetadata
    next_retry_at: datetime | None
    """When the retry after this failure is or was due. Null once any attempt of the delivery has succeeded."""
    object: str
    request_body: str
    request_headers: dict[str, str]
    """The endpoint's extra headers show as `[REDACTED]`. Empty while the attempt is pending."""
    response_body: str | None
    """At most 16 KiB, as text."""
    response_headers: dict[str, str] | None
    """Cut at 4 KiB."""
    response_status: int | None
    status: AttemptStatus
    system_event_id: str
    updated_at: datetime
    webhook_id: str


@dataclass(frozen=True, kw_only=True)
class Recovery(Model):
    object: str
    recovered: int
    """How many deliveries were queued."""
    webhook_id: str


@dataclass(frozen=True, kw_only=True)
class Delivery(Model):
    """One event to one endpoint."""

    id: str
    attempt_count: int
    """All its attempts, replays too."""
    attempts: list[Attempt]
    """The latest attempts, oldest first: up to 10 in a list, and otherwise 100."""
    created_at: datetime
    delivered_at: datetime | None
    event_id: str
    event_type: str
    failed_at: datetime | None
    livemode: bool
    next_retry_at: datetime | None
    object: str
    payment_intent_id: str | None
    """The payment that the event is about, if any."""
    status: DeliveryStatus
    tenant_id: str
    updated_at: datetime
    url: str
    """The endpoint's URL as it is now."""
    webhook_id: str


@dataclass(frozen=True, kw_only=True)
class HealthSegment(Model):
    """An account's health in one currency and by one method, which is what routing goes by."""

    approval_rate: float | None
    cause: str | None
    """Why it is degraded: `errors` or `approvals`."""
    currency: str
    degraded_since: datetime | None
    error_rate: float | None
    latency_ms: int | None
    method: str
    """`card` for tokens and saved cards, `hosted` for the gateway's own page, or another method's id."""
    outcomes: int
    state: HealthState


@dataclass(frozen=True, kw_only=True)
class GatewayHealth(Model):
    """How an account's recent attempts went. Its figures are its segments', weighted by traffic; its state is
    their worst.
    """

    id: str
    """The account's."""
    approval_rate: float | None
    """From 0 to 1. Declines that are surely the buyer's doing are left out."""
    error_rate: float | None
    """The share of calls that found the gateway unavailable, or lost its answer, since it last recovered."""
    gateway_id: str
    latency_ms: int | None
    """The mean of the latest answered calls that opened an attempt."""
    livemode: bool
    object: str
    outcomes: int
    """How many approvals and declines the rate rests on. Older ones count less."""
    segments: list[HealthSegment]
    """In an event, only the one that changed."""
    state: HealthState


class ListEventsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    type: NotRequired[str]
    """One type, or a family such as `refund.*`."""


class ListGatewaysParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    locale: NotRequired[str]
    """The language of the methods' names and labels, such as `es` or `pt-BR`."""


class ListPaymentIntentsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    status: NotRequired[PaymentIntentStatus]
    gateway_id: NotRequired[str]
    customer_ref: NotRequired[str]
    reference: NotRequired[str]
    gateway_reference: NotRequired[str]
    """Any id that the gateway has for the payment, or for one of its charges, refunds or disputes."""


class ItemParams(TypedDict):
    """Something that is bought, for a gateway that scores fraud. The items need not add up to the amount."""

    name: str
    unit_amount_minor: int
    """In the intent's currency."""
    category: NotRequired[str | None]
    quantity: NotRequired[int | None]
    """1 by default."""
    sku: NotRequired[str | None]


class PayerParams(TypedDict):
    """Facts about the buyer that some gateways need."""

    name: NotRequired[str | None]
    phone: NotRequired[str | None]
    tax_id: NotRequired[str | None]
    """A tax or national id, with or without its punctuation."""


class ShippingParams(TypedDict):
    """Where the goods go."""

    country: str
    """An ISO 3166-1 alpha-2 code, in any letter case."""
    line1: str
    city: NotRequired[str | None]
    line2: NotRequired[str | None]
    name: NotRequired[str | None]
    """Who receives them."""
    postal_code: NotRequired[str | None]
    state: NotRequired[str | None]


class CreatePaymentIntentParams(TypedDict):
    amount_minor: int
    """In ISO 4217 minor units."""
    currency: str
    """An ISO 4217 code, in any letter case."""
    buyer_ip: NotRequired[str | None]
    """For a gateway that scores fraud."""
    capture_method: NotRequired[CaptureMethod | None]
    confirm: NotRequired[bool | None]
    """Also confirms it. Any gateway problem is then in `last_error`."""
    customer_ref: NotRequired[str | None]
    """Your id for the buyer."""
    description: NotRequired[str | None]
    email: NotRequired[str | None]
    expires_in: NotRequired[int | None]
    """Seconds until it expires unpaid; 1,800 by default."""
    gateway_id: NotRequired[str | None]
    """Fixes the gateway. Otherwise confirm chooses."""
    gateway_params: NotRequired[Mapping[str, Any] | None]
    """As in confirm. Needs `confirm`."""
    initiator: NotRequired[Initiator | None]
    """With a saved card that your server confirms; `merchant` by default. A buyer's own confirm is always `buyer`."""
    installments: NotRequired[int | None]
    """Fixes the number of instalments. Leave it out to let a confirm give the buyer's choice."""
    items: NotRequired[list[ItemParams] | None]
    """Up to 100."""
    locale: NotRequired[str | None]
    """The buyer's language, for labels and for the gateway's page."""
    max_attempts: NotRequired[int | None]
    """How many attempts may end declined or abandoned. Left out, it is 5 on the hub's own checkout, the number of
    `payment_tokens` where those are given, and otherwise 1.
    """
    merchant_return_url: NotRequired[str | None]
    """Where the hub's result page links back to."""
    metadata: NotRequired[Mapping[str, str] | None]
    """Up to 50 pairs, with keys of 40 characters and values of 500."""
    method: NotRequired[str | None]
    """A way to pay, among the `methods` of `GET /v1/gateways`. Without `confirm` it is fixed for the intent."""
    method_fields: NotRequired[Mapping[str, str] | None]
    """What that method asks of the buyer. Without `confirm`, the checkout asks for the rest."""
    payer: NotRequired[PayerParams | None]
    payment_method_id: NotRequired[str | None]
    """A saved card to charge, which implies its gateway."""
    payment_token: NotRequired[str | None]
    """As in confirm. Needs `confirm`."""
    payment_tokens: NotRequired[Mapping[str, str] | None]
    """As in confirm. Needs `confirm`."""
    reference: NotRequired[str | None]
    """Your order number."""
    return_url: NotRequired[str | None]
    """Your page that the buyer comes back to, and that then confirms. Without it the hub does both."""
    shipping: NotRequired[ShippingParams | None]
    statement_descriptor: NotRequired[str | None]
    """What the buyer's statement shows, where the gateway lets a payment say: ASCII, with no quotes, `<`, `>`, `*`
    or backslash.
    """
    unique_reference: NotRequired[bool | None]
    """Has the order paid once. While an intent with this `reference` is open or paid, the same amount and currency
    give that intent, with status 200, and others give 409 `reference_in_use`.
    """


class ListPaymentAttemptsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""


class CapturePaymentIntentParams(TypedDict):
    amount_minor: NotRequired[int]
    """Leave it out to capture all; `null` is refused. The rest is released."""


class ConfirmPaymentIntentParams(TypedDict):
    buyer_ip: NotRequired[str | None]
    """For this attempt, in place of the intent's. Only a secret key may give it."""
    email: NotRequired[str | None]
    """Replaces the intent's, until a gateway has the payment."""
    gateway_id: NotRequired[str | None]
    """May be left out when the intent has a gateway, or only one fits. With tries left, another than the open
    attempt's closes that one first.
    """
    gateway_params: NotRequired[Mapping[str, Any] | None]
    """At first, extra values for the gateway. After a redirect, all that the buyer's browser brought back."""
    installments: NotRequired[int | None]
    """The number of instalments that the buyer chose. It must agree with one that was fixed at creation."""
    method: NotRequired[str | None]
    """A way to pay. With tries left, another than the open attempt's closes that one first; the same gives it
    again.
    """
    method_fields: NotRequired[Mapping[str, str] | None]
    """What the method asks of the buyer, as they typed it."""
    payer: NotRequired[PayerParams | None]
    """Each detail that is given replaces the intent's, until a gateway has the payment."""
    payment_token: NotRequired[str | None]
    """A card token made by the gateway; never a card number."""
    payment_tokens: NotRequired[Mapping[str, str] | None]
    """In place of `payment_token`: one card's tokens at up to 10 gateways, by `gateway_id`. Only those are
    candidates.
    """


class ListPaymentMethodsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    customer_ref: NotRequired[str]


class CreatePaymentMethodParams(TypedDict):
    customer_ref: str
    """Your id for the buyer."""
    email: str
    gateway_id: str
    payment_token: str
    """A card token made by that gateway; never a card number."""
    method_fields: NotRequired[Mapping[str, str] | None]
    """What the gateway's `card` method asks of the buyer."""
    payer: NotRequired[PayerParams | None]


class CreateInscriptionParams(TypedDict):
    customer_ref: str
    """Your id for the buyer."""
    email: str
    gateway_id: str
    return_url: NotRequired[str | None]
    """Your page that the buyer comes back to, and that then confirms. Without it the hub does both."""


class ConfirmInscriptionParams(TypedDict):
    gateway_params: NotRequired[Mapping[str, Any] | None]
    """All that the buyer's browser brought back."""


class ListRefundsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    payment_intent_id: NotRequired[str]


class CreateRefundParams(TypedDict):
    payment_intent_id: str
    amount_minor: NotRequired[int]
    """Leave it out to refund all that is left; `null` is refused."""
    metadata: NotRequired[Mapping[str, str] | None]
    reason: NotRequired[str | None]
    """For your own records."""


class ListTransactionsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    payment_intent_id: NotRequired[str]


class ListWebhooksParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""


class CreateWebhookParams(TypedDict):
    url: str
    """Where events are posted. Live mode needs `https`."""
    description: NotRequired[str | None]
    events: NotRequired[list[str] | None]
    """Event types, families such as `refund.*`, or `*` for all, which is the default."""
    headers: NotRequired[Mapping[str, str] | None]
    """Up to 20 extra headers for every request. Their values are encrypted and never shown again."""
    livemode: NotRequired[bool | None]
    """For the admin API, where the default is false. An API key has its own mode."""


class UpdateWebhookParams(TypedDict):
    """Fields that are left out stay as they are."""

    description: NotRequired[str | None]
    enabled: NotRequired[bool | None]
    """While it is false, deliveries fail without being sent, and can be recovered later."""
    events: NotRequired[list[str] | None]
    expected_updated_at: NotRequired[datetime | str | None]
    """The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`."""
    headers: NotRequired[Mapping[str, str] | None]
    """Replaces all extra headers. The value `[REDACTED]` keeps the one that is stored."""
    url: NotRequired[str | None]
    """Retries that are still owed go to the new URL."""


class ListWebhookAttemptsParams(TypedDict):
    limit: NotRequired[int]
    """How many items to return."""
    cursor: NotRequired[str]
    """The `next_cursor` of the previous page."""
    created_at_gte: NotRequired[datetime | str]
    """Only items created at or after this time."""
    created_at_lt: NotRequired[datetime | str]
    """Only items created before this time."""
    status: NotRequired[AttemptStatus]
    """Only attempts with this status."""
    attempt_gte: NotRequired[int]
    """Only attempts with this number or a higher one."""
    attempt_lt: NotRequired[int]
    """Only attempts with a lower number."""
    system_event_id: NotRequired[str]
    """Only attempts to deliver this event."""


class RecoverWebhookParams(TypedDict):
    since: datetime | str


class RotateWebhookSecretParams(TypedDict):
    expires_in: NotRequired[int | None]
    """For how many seconds the old secret signs as well. 0 ends it at once."""
