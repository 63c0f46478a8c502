// Generated from openapi/merchant.json by `make contract`. Do not edit.

/** A value that a later version of the hub may add. */
type Other = string & {};

/** What a field takes. A `consent` takes `true`. */
export type MethodFieldType =
  | "text"
  | "email"
  | "phone"
  | "tax_id"
  | "select"
  | "consent"
  | Other;

/** With `manual` the money is only held until a capture. */
export type CaptureMethod =
  | "automatic"
  | "manual"
  | Other;

/** A fact about the buyer. */
export type PayerField =
  | "email"
  | "name"
  | "tax_id"
  | "phone"
  | Other;

/** Whether the card is worth another try: never, after the buyer acts, later, or now at another gateway. */
export type Advice =
  | "never"
  | "buyer_action"
  | "later"
  | "elsewhere"
  | Other;

/** Why a payment, refund or inscription failed. */
export type FailureCode =
  | "declined"
  | "insufficient_funds"
  | "invalid_card"
  | "expired_card"
  | "authentication_required"
  | "authentication_failed"
  | "limit_exceeded"
  | "suspected_fraud"
  | "processing_error"
  | Other;

/** Whether the buyer is there to be authenticated, or agreed to the charge earlier. */
export type Initiator =
  | "buyer"
  | "merchant"
  | Other;

/** What the buyer is shown. */
export type InstructionsType =
  | "qr"
  | "voucher"
  | "transfer"
  | "approval"
  | Other;

/** Whether the page replaces the shop's or is shown inside it. */
export type RedirectDisplay =
  | "page"
  | "iframe"
  | Other;

/** How the browser goes there. */
export type RedirectMethod =
  | "GET"
  | "POST"
  | Other;

/** The last four are final. */
export type PaymentIntentStatus =
  | "CREATED"
  | "REQUIRES_ACTION"
  | "PROCESSING"
  | "REQUIRES_CAPTURE"
  | "SUCCEEDED"
  | "FAILED"
  | "CANCELED"
  | "EXPIRED"
  | Other;

/** All but the first are final. */
export type InscriptionStatus =
  | "REQUIRES_ACTION"
  | "SUCCEEDED"
  | "FAILED"
  | "CANCELED"
  | "EXPIRED"
  | Other;

/** Who began a refund: the merchant, someone at the gateway, or the hub. */
export type RefundOrigin =
  | "api"
  | "gateway"
  | "surplus"
  | Other;

/**
 * It is yet to be sent; it waits until an earlier call's outcome is known; its own answer was lost; or the
 * gateway is at work on it.
 */
export type RefundPendingReason =
  | "queued"
  | "behind_unsettled"
  | "outcome_unknown"
  | "at_gateway"
  | Other;

/** Where a refund stands. */
export type RefundStatus =
  | "PENDING"
  | "SUCCEEDED"
  | "FAILED"
  | Other;

/** Only `open` and `lost` lower what can be refunded. */
export type DisputeStatus =
  | "inquiry"
  | "open"
  | "won"
  | "lost"
  | Other;

/** Where a transaction stands. */
export type TransactionStatus =
  | "PENDING"
  | "AUTHORIZED"
  | "APPROVED"
  | "REJECTED"
  | "VOIDED"
  | Other;

/** What a transaction does. */
export type TransactionType =
  | "PAYMENT"
  | "REFUND"
  | "CHARGEBACK"
  | Other;

/** `manual` if a person disabled the endpoint; `failing` if the hub did, after days without a success. */
export type DisabledReason =
  | "manual"
  | "failing"
  | Other;

/** `schedule` for the first attempt and its retries, `manual` for an operator's retry, or `replay`. */
export type AttemptTrigger =
  | "schedule"
  | "manual"
  | "replay"
  | Other;

/** Only a 2xx that arrives in time is a `success`. */
export type AttemptStatus =
  | "pending"
  | "success"
  | "failed"
  | Other;

/** `FAILED` once the retries have run out, or if the endpoint was disabled or deleted. */
export type DeliveryStatus =
  | "PENDING"
  | "RETRYING"
  | "DELIVERED"
  | "FAILED"
  | Other;

/** `suspect` follows a run of declines, until the hub knows whether the gateway or the cards are the cause. */
export type HealthState =
  | "healthy"
  | "suspect"
  | "degraded"
  | Other;

export interface EventData {
  /**
   * The payment intent, attempt, refund, transaction, payment method, gateway health or gateway certificate. Its
   * own `object` field says which.
   */
  object: Record<string, unknown>;
}

/** Something that happened, with the object as it was at that moment. */
export interface Event {
  id: string;
  /** Unix seconds. */
  created: number;
  data: EventData;
  livemode: boolean;
  type: string;
}

export interface Flow {
  automatic_capture: boolean;
  manual_capture: boolean;
  max_installments: number;
  /** What the gateway must know of the payer: `email`, `name`, `tax_id` or `phone`. */
  payer_fields: string[];
}

/** What a gateway can do. A way of paying that it lacks is null. */
export interface Capabilities {
  /** The buyer is sent to the gateway's page, or shown a QR code or voucher. */
  hosted: Flow | null;
  partial_capture: boolean;
  refunds: boolean;
  /** The merchant gives a `payment_method_id`. */
  saved_card: Flow | null;
  /** The merchant gives a `payment_token`. */
  token: Flow | null;
  webhooks: boolean;
  /** It takes `POST /v1/payment-methods`. */
  saves_tokens?: boolean;
}

export interface MethodFieldOption {
  label: string;
  link: string | null;
  value: string;
}

export interface MethodField {
  /** Of a `phone` or a `tax_id`. */
  country: string | null;
  label: string;
  /** Of a `text`. */
  max_length: number | null;
  /** One named `email`, `name`, `tax_id` or `phone` takes that detail of the payer when it is left out. */
  name: string;
  /** A `select`'s choices, or the document that a `consent` accepts. Empty while the gateway does not list them. */
  options: MethodFieldOption[];
  required: boolean;
  type: MethodFieldType;
}

/** A way to pay. */
export interface Method {
  /**
   * What a payment's `method` takes. A plugin may add to `card`, `pix`, `boleto`, `oxxo`, `spei`, `pse` and
   * `nequi`.
   */
  id: string;
  /** What `method_fields` takes. A checkout's list leaves out those that the intent already has. */
  fields: MethodField[];
  name: string;
  /** The gateway has no page for it, so it takes a `payment_token` or a saved card. */
  requires_token: boolean;
  /** A routing rule chooses the gateway for it, so confirm with no `gateway_id`. True only in a checkout's list. */
  routed: boolean;
}

export interface GatewayPlugin {
  id: string;
  version: string;
}

/** A gateway that the tenant has set up. */
export interface Gateway {
  /** The same as `gateway_id`. */
  id: string;
  /** It also takes currencies that `currencies` does not list. */
  any_currency: boolean;
  /** Null while its plugin cannot run. */
  capabilities: Capabilities | null;
  created_at: string;
  currencies: string[];
  /** A gateway that is not enabled takes no new payments. */
  enabled: boolean;
  /** What a payment's `gateway_id` takes. */
  gateway_id: string;
  livemode: boolean;
  name: string;
  object: string;
  plugin: GatewayPlugin;
  updated_at: string;
  /** The ways to pay that a payment can name. */
  methods?: Method[];
}

export interface Card {
  brand: string | null;
  last4: string | null;
  /** Of a saved card, where its gateway tells it. */
  exp_month?: number;
  exp_year?: number;
}

export interface CheckoutGateway {
  gateway_id: string;
  name: string;
  /** What it needs of the payer and the intent lacks; after a gateway's refusal, all that it needs. */
  payer_fields: PayerField[];
  /** It takes this intent only with a `payment_token`. */
  requires_token: boolean;
  /** Those that fit this intent. `payer_fields` is for `card`, and for a confirm with no method. */
  methods?: Method[];
  /** It takes this intent only with one of `methods`. */
  requires_method?: boolean;
}

/** What a checkout page needs. */
export interface Checkout {
  /** Every enabled gateway that can take this intent, or only its own while no other may be chosen. */
  payment_methods: CheckoutGateway[];
  /** A routing rule chooses among them, so confirm with no `gateway_id`. */
  routed?: boolean;
}

export interface Failure {
  code: FailureCode;
  /** The gateway's own code. */
  gateway_code: string | null;
  message: string;
  /** Only for a charge, and never shown to a buyer. */
  advice?: Advice;
  /** The card network's code, where the gateway tells it. Never shown to a buyer. */
  network_code?: string;
}

/** What a till scans. */
export interface Barcode {
  /** `code128`, or `itf` for Interleaved 2 of 5. */
  type: string;
  value: string;
}

export interface InstructionDetail {
  label: string;
  value: string;
}

/** Something for the buyer to pay elsewhere. */
export interface Instructions {
  barcode: Barcode | null;
  /** The text of the QR code, the voucher's number, or the account to transfer to. */
  code: string | null;
  expires_at: string | null;
  type: InstructionsType;
  url: string | null;
  /** What else the buyer needs, such as the bank's name. Events from 0.1.0 lack it. */
  details?: InstructionDetail[];
}

/** Something that is bought, for a gateway that scores fraud. The items need not add up to the amount. */
export interface Item {
  name: string;
  /** In the intent's currency. */
  unit_amount_minor: number;
  category?: string | null;
  /** 1 by default. */
  quantity?: number | null;
  sku?: string | null;
}

/** Why the last confirm did not pay the intent, which can be confirmed again. */
export interface LastError {
  /**
   * `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, `abandoned` if the buyer gave up,
   * and otherwise the `code` of the decline.
   */
  code: string;
  gateway_code: string | null;
  message: string;
}

/** Facts about the buyer that some gateways need. */
export interface Payer {
  name?: string | null;
  phone?: string | null;
  /** A tax or national id, with or without its punctuation. */
  tax_id?: string | null;
}

/** The plugin version that began the payment. */
export interface PluginVersion {
  id: string;
  version: string;
}

/** What a buyer's receipt shows. */
export interface Receipt {
  authorization_code: string | null;
  authorized_at: string | null;
  /** Further facts, which differ by gateway. */
  details: Record<string, string>;
  installment_amount_minor: number | null;
  installments: number | null;
  /** `credit`, `debit`, `prepaid`, or the gateway's own word for another kind. */
  payment_type: string | null;
}

/** Where to send the buyer. */
export interface Redirect {
  display: RedirectDisplay;
  expires_at: string | null;
  /** The name of the field, when there is just one. */
  field_name: string | null;
  /** Form fields for a POST, or query parameters for a GET. */
  fields: Record<string, string>;
  method: RedirectMethod;
  /** Its value. */
  token: string | null;
  url: string;
}

/** Where the goods go. */
export interface Shipping {
  /** An ISO 3166-1 alpha-2 code, in any letter case. */
  country: string;
  line1: string;
  city?: string | null;
  line2?: string | null;
  /** Who receives them. */
  name?: string | null;
  postal_code?: string | null;
  state?: string | null;
}

/**
 * An order to be paid once. Its gateway, card and receipt are those of the attempt that paid, or else of the
 * latest that reached a gateway.
 */
export interface PaymentIntent {
  id: string;
  amount_captured_minor: number;
  amount_minor: number;
  /** What is captured, less refunds (pending ones too) and open or lost chargebacks. */
  amount_refundable_minor: number;
  amount_refunded_minor: number;
  /** When the hold lapses. */
  capture_before: string | null;
  capture_method: CaptureMethod;
  card: Card | null;
  created_at: string;
  currency: string;
  customer_ref: string | null;
  description: string | null;
  email: string | null;
  expires_at: string;
  failure: Failure | null;
  gateway_id: string | null;
  /** What the gateway's statement shows for this payment. */
  gateway_reference: string | null;
  installments: number | null;
  instructions: Instructions | null;
  last_error: LastError | null;
  latest_attempt_id: string | null;
  livemode: boolean;
  /** As it was given at creation. */
  max_attempts: number | null;
  merchant_return_url: string | null;
  /** `card` for a token or a saved card. Null where the buyer chooses on the gateway's page. */
  method: string | null;
  object: string;
  payer: Payer | null;
  payment_method_id: string | null;
  plugin: PluginVersion | null;
  receipt: Receipt | null;
  redirect: Redirect | null;
  /** A plain link that takes the buyer where `redirect` says, whatever its method. */
  redirect_url: string | null;
  reference: string | null;
  return_url: string | null;
  status: PaymentIntentStatus;
  updated_at: string;
  /** Rises with each change. Order events by it. */
  version: number;
  /** All of its attempts, with those for which the gateway did nothing. Events from 0.1.0 lack it. */
  attempt_count?: number;
  /** Left out for a publishable key. */
  buyer_ip?: string;
  /** Only for a publishable key. */
  checkout?: Checkout;
  /** The hosted checkout. It holds the client secret, so events and read-only roles do not show it. */
  checkout_url?: string;
  /** Lets a browser read and confirm this intent. Only in the answer to its creation. */
  client_secret?: string;
  /** Who began the charge of a saved card. */
  initiator?: Initiator;
  /** Left out where there are none, as are the next five. */
  items?: Item[];
  locale?: string;
  /** Left out for a publishable key. */
  metadata?: Record<string, string>;
  /** Left out for a publishable key. */
  shipping?: Shipping;
  statement_descriptor?: string;
}

export interface AttemptFailure {
  /** Null if the gateway did nothing. */
  advice: Advice | null;
  /**
   * A failure's `code`; or `gateway_unavailable` or `gateway_rejected` if the gateway did nothing, which uses up
   * no try.
   */
  code: string;
  /** The gateway's own code. */
  gateway_code: string | null;
  message: string;
  /** The card network's code, where the gateway tells it. */
  network_code: string | null;
}

/** Why the attempt went to its gateway. */
export interface Routing {
  reason: string;
  /** Null when no routing rule chose. */
  rule: string | null;
  /** That rule's strategy. */
  strategy: string | null;
}

/** One try at paying an intent, at one gateway account. */
export interface PaymentAttempt {
  id: string;
  created_at: string;
  failure: AttemptFailure | null;
  gateway_id: string;
  gateway_reference: string | null;
  livemode: boolean;
  /** `card` for a token or a saved card. Null where the buyer chooses on the gateway's page. */
  method: string | null;
  /** From 1. */
  number: number;
  object: string;
  payment_intent_id: string;
  routing: Routing;
  /** Never `CREATED`. One that has ended unpaid becomes `SUCCEEDED` if its money comes while the intent is open. */
  status: PaymentIntentStatus;
  updated_at: string;
}

/** A saved card. */
export interface PaymentMethod {
  id: string;
  card: Card;
  created_at: string;
  customer_ref: string;
  email: string;
  gateway_id: string;
  livemode: boolean;
  object: string;
  revoked: boolean;
  revoked_at: string | null;
  updated_at: string;
  /** 1, and 2 once revoked. */
  version: number;
}

/** The saving of one card. */
export interface Inscription {
  id: string;
  created_at: string;
  customer_ref: string;
  email: string;
  expires_at: string;
  failure: Failure | null;
  gateway_id: string;
  livemode: boolean;
  object: string;
  payment_method_id: string | null;
  redirect: Redirect | null;
  /** A plain link that takes the buyer where `redirect` says, whatever its method. */
  redirect_url: string | null;
  return_url: string | null;
  status: InscriptionStatus;
  updated_at: string;
}

/** Money going back to a buyer. */
export interface Refund {
  id: string;
  amount_minor: number;
  /** Less than `amount_minor` while a refund that spans several charges is only partly done. */
  amount_succeeded_minor: number;
  created_at: string;
  currency: string;
  failure: Failure | null;
  livemode: boolean;
  metadata: Record<string, string>;
  object: string;
  origin: RefundOrigin;
  payment_intent_id: string;
  /** Why it is `PENDING`, as of this answer. It changes with no event, and with no rise of `version`. */
  pending_reason: RefundPendingReason | null;
  reason: string | null;
  /** A gateway can still turn `SUCCEEDED` into `FAILED`. */
  status: RefundStatus;
  updated_at: string;
  /** Rises with each change. */
  version: number;
  /** With `behind_unsettled`, the refund whose outcome the hub must learn first. */
  waiting_for_refund_id: string | null;
}

export interface TransactionEvent {
  created_at: string;
  /** The gateway's own word. None for a step that the hub or a person took. */
  raw_status: string | null;
  status: TransactionStatus;
}

/** One charge, refund or chargeback at a gateway. */
export interface Transaction {
  id: string;
  amount_minor: number;
  card: Card | null;
  /** For a refund or chargeback, the `gateway_reference` of the charge that it takes from. */
  charge_reference: string | null;
  created_at: string;
  currency: string;
  dispute_reason: string | null;
  dispute_status: DisputeStatus | null;
  /** Its history, oldest first. */
  events: TransactionEvent[];
  failure: Failure | null;
  fee_currency: string | null;
  /** What the gateway keeps of a charge, where it tells. */
  fee_minor: number | null;
  /** The gateway's id for it. */
  gateway_reference: string | null;
  livemode: boolean;
  object: string;
  payment_intent_id: string;
  receipt: Receipt | null;
  refund_id: string | null;
  /** Of a charge: false if its gateway cannot return it, as with cash. */
  refundable: boolean | null;
  /** A chargeback is `PENDING` until decided, then `APPROVED` if lost and `REJECTED` if won. */
  status: TransactionStatus;
  /** Money that the intent did not ask for, or the refund of such money. */
  surplus: boolean;
  type: TransactionType;
  updated_at: string;
  /** Rises with each change. */
  version: number;
  /** Events from 0.1.0 lack it. */
  attempt_id?: string;
}

/** A URL that is sent events. */
export interface Webhook {
  id: string;
  created_at: string;
  description: string | null;
  disabled_at: string | null;
  disabled_reason: DisabledReason | null;
  enabled: boolean;
  events: string[];
  /** Since when every attempt has failed. */
  failing_since: string | null;
  /** The extra headers, each with the value `[REDACTED]`. */
  headers: Record<string, string>;
  livemode: boolean;
  /** When the oldest event arose that has failed or waits for a retry. `recover` from this time sends them all. */
  missed_since: string | null;
  object: string;
  /** During a rotation, when the old secret stops signing. */
  previous_secret_expires_at: string | null;
  updated_at: string;
  url: string;
  /** The signing secret, shown only when it is made. */
  secret?: string;
}

export interface DeletedWebhook {
  id: string;
  deleted: boolean;
  object: string;
}

/** Only `trigger` is always present. */
export interface AttemptMetadata {
  trigger: AttemptTrigger;
  /** The attempt that this one replays. */
  replay_of?: string;
  /** The response body had bytes that are not text, which show as U+FFFD. */
  response_binary?: boolean;
  /** The response body was longer than what is kept, and the rest was not read. */
  response_truncated?: boolean;
}

/** One request to an endpoint, and what came of it. */
export interface Attempt {
  id: string;
  /** Counts from 1 within the delivery. A replay is always 1. */
  attempt: number;
  created_at: string;
  delivered_at: string | null;
  delivery_id: string;
  duration_ms: number | null;
  /**
   * The cause, unless the status says it all. It starts with a kind, such as `timeout`, `DNS failure` or `TLS
   * failure`.
   */
  error: string | null;
  event_type: string;
  livemode: boolean;
  metadata: AttemptMetadata;
  /** When the retry after this failure is or was due. Null once any attempt of the delivery has succeeded. */
  next_retry_at: string | null;
  object: string;
  request_body: string;
  /** The endpoint's extra headers show as `[REDACTED]`. Empty while the attempt is pending. */
  request_headers: Record<string, string>;
  /** At most 16 KiB, as text. */
  response_body: string | null;
  /** Cut at 4 KiB. */
  response_headers: Record<string, string> | null;
  response_status: number | null;
  status: AttemptStatus;
  system_event_id: string;
  updated_at: string;
  webhook_id: string;
}

export interface Recovery {
  object: string;
  /** How many deliveries were queued. */
  recovered: number;
  webhook_id: string;
}

/** One event to one endpoint. */
export interface Delivery {
  id: string;
  /** All its attempts, replays too. */
  attempt_count: number;
  /** The latest attempts, oldest first: up to 10 in a list, and otherwise 100. */
  attempts: Attempt[];
  created_at: string;
  delivered_at: string | null;
  event_id: string;
  event_type: string;
  failed_at: string | null;
  livemode: boolean;
  next_retry_at: string | null;
  object: string;
  /** The payment that the event is about, if any. */
  payment_intent_id: string | null;
  status: DeliveryStatus;
  tenant_id: string;
  updated_at: string;
  /** The endpoint's URL as it is now. */
  url: string;
  webhook_id: string;
}

/** An account's health in one currency and by one method, which is what routing goes by. */
export interface HealthSegment {
  approval_rate: number | null;
  /** Why it is degraded: `errors` or `approvals`. */
  cause: string | null;
  currency: string;
  degraded_since: string | null;
  error_rate: number | null;
  latency_ms: number | null;
  /** `card` for tokens and saved cards, `hosted` for the gateway's own page, or another method's id. */
  method: string;
  outcomes: number;
  state: HealthState;
}

/**
 * How an account's recent attempts went. Its figures are its segments', weighted by traffic; its state is
 * their worst.
 */
export interface GatewayHealth {
  /** The account's. */
  id: string;
  /** From 0 to 1. Declines that are surely the buyer's doing are left out. */
  approval_rate: number | null;
  /** The share of calls that found the gateway unavailable, or lost its answer, since it last recovered. */
  error_rate: number | null;
  gateway_id: string;
  /** The mean of the latest answered calls that opened an attempt. */
  latency_ms: number | null;
  livemode: boolean;
  object: string;
  /** How many approvals and declines the rate rests on. Older ones count less. */
  outcomes: number;
  /** In an event, only the one that changed. */
  segments: HealthSegment[];
  state: HealthState;
}

export interface ListEventsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  /** One type, or a family such as `refund.*`. */
  type?: string;
}

export interface ListGatewaysParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  /** The language of the methods' names and labels, such as `es` or `pt-BR`. */
  locale?: string;
}

export interface ListPaymentIntentsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  status?: PaymentIntentStatus;
  gateway_id?: string;
  customer_ref?: string;
  reference?: string;
  /** Any id that the gateway has for the payment, or for one of its charges, refunds or disputes. */
  gateway_reference?: string;
}

/** Something that is bought, for a gateway that scores fraud. The items need not add up to the amount. */
export interface ItemParams {
  name: string;
  /** In the intent's currency. */
  unit_amount_minor: number;
  category?: string | null | undefined;
  /** 1 by default. */
  quantity?: number | null | undefined;
  sku?: string | null | undefined;
}

/** Facts about the buyer that some gateways need. */
export interface PayerParams {
  name?: string | null | undefined;
  phone?: string | null | undefined;
  /** A tax or national id, with or without its punctuation. */
  tax_id?: string | null | undefined;
}

/** Where the goods go. */
export interface ShippingParams {
  /** An ISO 3166-1 alpha-2 code, in any letter case. */
  country: string;
  line1: string;
  city?: string | null | undefined;
  line2?: string | null | undefined;
  /** Who receives them. */
  name?: string | null | undefined;
  postal_code?: string | null | undefined;
  state?: string | null | undefined;
}

export interface CreatePaymentIntentParams {
  /** In ISO 4217 minor units. */
  amount_minor: number;
  /** An ISO 4217 code, in any letter case. */
  currency: string;
  /** For a gateway that scores fraud. */
  buyer_ip?: string | null | undefined;
  capture_method?: CaptureMethod | null | undefined;
  /** Also confirms it. Any gateway problem is then in `last_error`. */
  confirm?: boolean | null | undefined;
  /** Your id for the buyer. */
  customer_ref?: string | null | undefined;
  description?: string | null | undefined;
  email?: string | null | undefined;
  /** Seconds until it expires unpaid; 1,800 by default. */
  expires_in?: number | null | undefined;
  /** Fixes the gateway. Otherwise confirm chooses. */
  gateway_id?: string | null | undefined;
  /** As in confirm. Needs `confirm`. */
  gateway_params?: Record<string, unknown> | null | undefined;
  /** With a saved card that your server confirms; `merchant` by default. A buyer's own confirm is always `buyer`. */
  initiator?: Initiator | null | undefined;
  /** Fixes the number of instalments. Leave it out to let a confirm give the buyer's choice. */
  installments?: number | null | undefined;
  /** Up to 100. */
  items?: ItemParams[] | null | undefined;
  /** The buyer's language, for labels and for the gateway's page. */
  locale?: string | null | undefined;
  /**
   * How many attempts may end declined or abandoned. Left out, it is 5 on the hub's own checkout, the number of
   * `payment_tokens` where those are given, and otherwise 1.
   */
  max_attempts?: number | null | undefined;
  /** Where the hub's result page links back to. */
  merchant_return_url?: string | null | undefined;
  /** Up to 50 pairs, with keys of 40 characters and values of 500. */
  metadata?: Record<string, string> | null | undefined;
  /** A way to pay, among the `methods` of `GET /v1/gateways`. Without `confirm` it is fixed for the intent. */
  method?: string | null | undefined;
  /** What that method asks of the buyer. Without `confirm`, the checkout asks for the rest. */
  method_fields?: Record<string, string> | null | undefined;
  payer?: PayerParams | null | undefined;
  /** A saved card to charge, which implies its gateway. */
  payment_method_id?: string | null | undefined;
  /** As in confirm. Needs `confirm`. */
  payment_token?: string | null | undefined;
  /** As in confirm. Needs `confirm`. */
  payment_tokens?: Record<string, string> | null | undefined;
  /** Your order number. */
  reference?: string | null | undefined;
  /** Your page that the buyer comes back to, and that then confirms. Without it the hub does both. */
  return_url?: string | null | undefined;
  shipping?: ShippingParams | null | undefined;
  /**
   * What the buyer's statement shows, where the gateway lets a payment say: ASCII, with no quotes, `<`, `>`, `*`
   * or backslash.
   */
  statement_descriptor?: string | null | undefined;
  /**
   * Has the order paid once. While an intent with this `reference` is open or paid, the same amount and currency
   * give that intent, with status 200, and others give 409 `reference_in_use`.
   */
  unique_reference?: boolean | null | undefined;
}

export interface ListPaymentAttemptsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
}

export interface CapturePaymentIntentParams {
  /** Leave it out to capture all; `null` is refused. The rest is released. */
  amount_minor?: number;
}

export interface ConfirmPaymentIntentParams {
  /** For this attempt, in place of the intent's. Only a secret key may give it. */
  buyer_ip?: string | null | undefined;
  /** Replaces the intent's, until a gateway has the payment. */
  email?: string | null | undefined;
  /**
   * May be left out when the intent has a gateway, or only one fits. With tries left, another than the open
   * attempt's closes that one first.
   */
  gateway_id?: string | null | undefined;
  /** At first, extra values for the gateway. After a redirect, all that the buyer's browser brought back. */
  gateway_params?: Record<string, unknown> | null | undefined;
  /** The number of instalments that the buyer chose. It must agree with one that was fixed at creation. */
  installments?: number | null | undefined;
  /**
   * A way to pay. With tries left, another than the open attempt's closes that one first; the same gives it
   * again.
   */
  method?: string | null | undefined;
  /** What the method asks of the buyer, as they typed it. */
  method_fields?: Record<string, string> | null | undefined;
  /** Each detail that is given replaces the intent's, until a gateway has the payment. */
  payer?: PayerParams | null | undefined;
  /** A card token made by the gateway; never a card number. */
  payment_token?: string | null | undefined;
  /**
   * In place of `payment_token`: one card's tokens at up to 10 gateways, by `gateway_id`. Only those are
   * candidates.
   */
  payment_tokens?: Record<string, string> | null | undefined;
}

export interface ListPaymentMethodsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  customer_ref?: string;
}

export interface CreatePaymentMethodParams {
  /** Your id for the buyer. */
  customer_ref: string;
  email: string;
  gateway_id: string;
  /** A card token made by that gateway; never a card number. */
  payment_token: string;
  /** What the gateway's `card` method asks of the buyer. */
  method_fields?: Record<string, string> | null | undefined;
  payer?: PayerParams | null | undefined;
}

export interface CreateInscriptionParams {
  /** Your id for the buyer. */
  customer_ref: string;
  email: string;
  gateway_id: string;
  /** Your page that the buyer comes back to, and that then confirms. Without it the hub does both. */
  return_url?: string | null | undefined;
}

export interface ConfirmInscriptionParams {
  /** All that the buyer's browser brought back. */
  gateway_params?: Record<string, unknown> | null | undefined;
}

export interface ListRefundsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  payment_intent_id?: string;
}

export interface CreateRefundParams {
  payment_intent_id: string;
  /** Leave it out to refund all that is left; `null` is refused. */
  amount_minor?: number;
  metadata?: Record<string, string> | null | undefined;
  /** For your own records. */
  reason?: string | null | undefined;
}

export interface ListTransactionsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  payment_intent_id?: string;
}

export interface ListWebhooksParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
}

export interface CreateWebhookParams {
  /** Where events are posted. Live mode needs `https`. */
  url: string;
  description?: string | null | undefined;
  /** Event types, families such as `refund.*`, or `*` for all, which is the default. */
  events?: string[] | null | undefined;
  /** Up to 20 extra headers for every request. Their values are encrypted and never shown again. */
  headers?: Record<string, string> | null | undefined;
  /** For the admin API, where the default is false. An API key has its own mode. */
  livemode?: boolean | null | undefined;
}

/** Fields that are left out stay as they are. */
export interface UpdateWebhookParams {
  description?: string | null | undefined;
  /** While it is false, deliveries fail without being sent, and can be recovered later. */
  enabled?: boolean | null | undefined;
  events?: string[] | null | undefined;
  /** The `updated_at` that you read. If it has changed since, the answer is 409 `stale_update`. */
  expected_updated_at?: Date | string | null | undefined;
  /** Replaces all extra headers. The value `[REDACTED]` keeps the one that is stored. */
  headers?: Record<string, string> | null | undefined;
  /** Retries that are still owed go to the new URL. */
  url?: string | null | undefined;
}

export interface ListWebhookAttemptsParams {
  /** How many items to return. */
  limit?: number | undefined;
  /** The `next_cursor` of the previous page. */
  cursor?: string | undefined;
  /** Only items created at or after this time. */
  "created_at[gte]"?: Date | string;
  /** Only items created before this time. */
  "created_at[lt]"?: Date | string;
  /** Only attempts with this status. */
  status?: AttemptStatus;
  /** Only attempts with this number or a higher one. */
  "attempt[gte]"?: number;
  /** Only attempts with a lower number. */
  "attempt[lt]"?: number;
  /** Only attempts to deliver this event. */
  system_event_id?: string;
}

export interface RecoverWebhookParams {
  since: Date | string;
}

export interface RotateWebhookSecretParams {
  /** For how many seconds the old secret signs as well. 0 ends it at once. */
  expires_in?: number | null | undefined;
}

/** What each type of event carries in `data.object`. */
export interface EventObjects {
  "chargeback.created": Transaction;
  "chargeback.updated": Transaction;
  "gateway.certificate_expiring": GatewayHealth;
  "gateway.degraded": GatewayHealth;
  "gateway.recovered": GatewayHealth;
  "payment_attempt.failed": PaymentAttempt;
  "payment_intent.canceled": PaymentIntent;
  "payment_intent.created": PaymentIntent;
  "payment_intent.expired": PaymentIntent;
  "payment_intent.failed": PaymentIntent;
  "payment_intent.processing": PaymentIntent;
  "payment_intent.reopened": PaymentIntent;
  "payment_intent.requires_action": PaymentIntent;
  "payment_intent.requires_capture": PaymentIntent;
  "payment_intent.succeeded": PaymentIntent;
  "payment_intent.surplus_payment": PaymentIntent;
  "payment_method.created": PaymentMethod;
  "payment_method.revoked": PaymentMethod;
  "refund.created": Refund;
  "refund.failed": Refund;
  "refund.succeeded": Refund;
}
