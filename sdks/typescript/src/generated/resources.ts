// Generated from openapi/merchant.json by `make contract`. Do not edit.

import { Paginator } from "../paginator.js";
import { checked } from "../params.js";
import { path, type Answered, type PostOptions, type Transport } from "../transport.js";
import type * as models from "./models.js";
import * as rules from "./rules.js";

export class Events {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List events.
   *
   * The same envelopes that webhooks carry, whether or not an endpoint subscribes to them.
   */
  list(
    params: models.ListEventsParams = {},
  ): Paginator<models.Event> {
    return new Paginator(this.#transport, path("/v1/events"), checked(params, rules.ListEventsParams));
  }

  /**
   * Get an event.
   *
   * Its object is as it was when the event happened.
   */
  async get(
    id: string,
  ): Promise<Answered<models.Event>> {
    return this.#transport.request("GET", path("/v1/events/{}", id));
  }
}

export class Gateways {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List gateways.
   *
   * The tenant's gateways in this key's mode, with what each can do, in which currencies and by which methods.
   */
  list(
    params: models.ListGatewaysParams = {},
  ): Paginator<models.Gateway> {
    return new Paginator(this.#transport, path("/v1/gateways"), checked(params, rules.ListGatewaysParams));
  }
}

export class PaymentIntents {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List payment intents.
   *
   * Each filter matches a whole value.
   */
  list(
    params: models.ListPaymentIntentsParams = {},
  ): Paginator<models.PaymentIntent> {
    return new Paginator(this.#transport, path("/v1/payment-intents"), checked(params, rules.ListPaymentIntentsParams));
  }

  /**
   * Create a payment intent.
   *
   * With `confirm: true` it is also confirmed. The answer is still 201 if the gateway did nothing, with the
   * reason in `last_error`. With `unique_reference: true` it is 200 if the order already has an open or paid
   * intent. Only these answers show `client_secret`.
   */
  async create(
    params: models.CreatePaymentIntentParams,
    options?: PostOptions,
  ): Promise<Answered<models.PaymentIntent>> {
    return this.#transport.request("POST", path("/v1/payment-intents"), checked(params, rules.CreatePaymentIntentParams), options);
  }

  /**
   * Get a payment intent.
   *
   * With a publishable key it has no `metadata`, and adds `checkout`.
   */
  async get(
    id: string,
  ): Promise<Answered<models.PaymentIntent>> {
    return this.#transport.request("GET", path("/v1/payment-intents/{}", id));
  }

  /**
   * List a payment intent's attempts.
   *
   * Each is one try at one gateway account, with why it failed and why that gateway was chosen.
   */
  listAttempts(
    id: string,
    params: models.ListPaymentAttemptsParams = {},
  ): Paginator<models.PaymentAttempt> {
    return new Paginator(this.#transport, path("/v1/payment-intents/{}/attempts", id), checked(params, rules.ListPaymentAttemptsParams));
  }

  /**
   * Cancel a payment intent.
   *
   * Voids a hold or closes the gateway's page. If the buyer paid first the answer is 409, and the intent
   * succeeds.
   */
  async cancel(
    id: string,
    options?: PostOptions,
  ): Promise<Answered<models.PaymentIntent>> {
    return this.#transport.request("POST", path("/v1/payment-intents/{}/cancel", id), {}, options);
  }

  /**
   * Capture a payment intent.
   *
   * Takes the money that is held, once. If the outcome is unknown the intent is `PROCESSING`.
   */
  async capture(
    id: string,
    params: models.CapturePaymentIntentParams = {},
    options?: PostOptions,
  ): Promise<Answered<models.PaymentIntent>> {
    return this.#transport.request("POST", path("/v1/payment-intents/{}/capture", id), checked(params, rules.CapturePaymentIntentParams), options);
  }

  /**
   * Confirm a payment intent.
   *
   * Opens an attempt at a gateway. After a redirect, a second confirm with all that the browser brought back
   * settles that attempt; query parameters merge into `gateway_params` and win. The hub's own fields go in the
   * body.
   *
   * Read `status`, not the HTTP code. A decline is `FAILED`, or `CREATED` with the reason in `last_error` while
   * `max_attempts` leaves another try. An unknown outcome is `PROCESSING`. If the gateway surely did nothing,
   * the answer is 502 `gateway_unavailable` or 422 `gateway_rejected`, the intent is open again, and the attempt
   * does not count.
   *
   * Another `gateway_id` or `method`, or a new token, leaves an open attempt, which the hub first cancels at its
   * gateway. That is a 409 if no try would be left, while an outcome is unknown or being decided, and once the
   * attempt has money.
   */
  async confirm(
    id: string,
    params: models.ConfirmPaymentIntentParams = {},
    options?: PostOptions,
  ): Promise<Answered<models.PaymentIntent>> {
    return this.#transport.request("POST", path("/v1/payment-intents/{}/confirm", id), checked(params, rules.ConfirmPaymentIntentParams), options);
  }
}

export class PaymentMethods {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List payment methods.
   *
   * Revoked ones are left out.
   */
  list(
    params: models.ListPaymentMethodsParams = {},
  ): Paginator<models.PaymentMethod> {
    return new Paginator(this.#transport, path("/v1/payment-methods"), checked(params, rules.ListPaymentMethodsParams));
  }

  /**
   * Save a card from a token.
   *
   * For a gateway with `capabilities.saves_tokens`. It moves no money. A card that the gateway declines is 422
   * `card_declined`.
   */
  async create(
    params: models.CreatePaymentMethodParams,
    options?: PostOptions,
  ): Promise<Answered<models.PaymentMethod>> {
    return this.#transport.request("POST", path("/v1/payment-methods"), checked(params, rules.CreatePaymentMethodParams), options);
  }

  /**
   * Revoke a payment method.
   *
   * Removes the card at its gateway and keeps the record. Safe to repeat.
   */
  async revoke(
    id: string,
  ): Promise<Answered<models.PaymentMethod>> {
    return this.#transport.request("DELETE", path("/v1/payment-methods/{}", id));
  }

  /**
   * Get a payment method.
   *
   * A revoked one is shown too.
   */
  async get(
    id: string,
  ): Promise<Answered<models.PaymentMethod>> {
    return this.#transport.request("GET", path("/v1/payment-methods/{}", id));
  }
}

export class Inscriptions {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * Start saving a card.
   *
   * Send the buyer to `redirect_url`. They come back to `return_url`, with `inscription=ins_…` added.
   */
  async create(
    params: models.CreateInscriptionParams,
    options?: PostOptions,
  ): Promise<Answered<models.Inscription>> {
    return this.#transport.request("POST", path("/v1/payment-methods/inscriptions"), checked(params, rules.CreateInscriptionParams), options);
  }

  /**
   * Get an inscription.
   *
   * Once it has `SUCCEEDED` it names its payment method.
   */
  async get(
    id: string,
  ): Promise<Answered<models.Inscription>> {
    return this.#transport.request("GET", path("/v1/payment-methods/inscriptions/{}", id));
  }

  /**
   * Finish saving a card.
   *
   * Pass all that the browser brought back, as `gateway_params` or in the query. If no card was saved the answer
   * is 422 `inscription_failed`.
   */
  async confirm(
    id: string,
    params: models.ConfirmInscriptionParams = {},
    options?: PostOptions,
  ): Promise<Answered<models.PaymentMethod>> {
    return this.#transport.request("POST", path("/v1/payment-methods/inscriptions/{}/confirm", id), checked(params, rules.ConfirmInscriptionParams), options);
  }
}

export class Refunds {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List refunds.
   *
   * Those made at the gateway, and those of surplus payments, are listed too.
   */
  list(
    params: models.ListRefundsParams = {},
  ): Paginator<models.Refund> {
    return new Paginator(this.#transport, path("/v1/refunds"), checked(params, rules.ListRefundsParams));
  }

  /**
   * Create a refund.
   *
   * Its amount is reserved at once. Read `status`: one that the gateway refuses is `FAILED`, and one that could
   * not be sent, or whose answer was lost, is `PENDING` until the hub has settled it.
   */
  async create(
    params: models.CreateRefundParams,
    options?: PostOptions,
  ): Promise<Answered<models.Refund>> {
    return this.#transport.request("POST", path("/v1/refunds"), checked(params, rules.CreateRefundParams), options);
  }

  /**
   * Get a refund.
   *
   * A gateway can still turn one that has `SUCCEEDED` into `FAILED`.
   */
  async get(
    id: string,
  ): Promise<Answered<models.Refund>> {
    return this.#transport.request("GET", path("/v1/refunds/{}", id));
  }
}

export class Transactions {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List transactions.
   *
   * Every charge, refund and chargeback, rejected ones included.
   */
  list(
    params: models.ListTransactionsParams = {},
  ): Paginator<models.Transaction> {
    return new Paginator(this.#transport, path("/v1/transactions"), checked(params, rules.ListTransactionsParams));
  }

  /**
   * Get a transaction.
   *
   * Its `events` are its history, with the gateway's own status for each step.
   */
  async get(
    id: string,
  ): Promise<Answered<models.Transaction>> {
    return this.#transport.request("GET", path("/v1/transactions/{}", id));
  }
}

export class Webhooks {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /**
   * List webhook endpoints.
   *
   * Disabled ones too, and never their secrets.
   */
  list(
    params: models.ListWebhooksParams = {},
  ): Paginator<models.Webhook> {
    return new Paginator(this.#transport, path("/v1/webhooks"), checked(params, rules.ListWebhooksParams));
  }

  /**
   * Create a webhook endpoint.
   *
   * It is sent the events that happen from now on. Keep its `secret`, which is shown only here.
   */
  async create(
    params: models.CreateWebhookParams,
    options?: PostOptions,
  ): Promise<Answered<models.Webhook>> {
    return this.#transport.request("POST", path("/v1/webhooks"), checked(params, rules.CreateWebhookParams), options);
  }

  /**
   * Delete a webhook endpoint.
   *
   * Nothing more is sent to it, retries included.
   */
  async delete(
    id: string,
  ): Promise<Answered<models.DeletedWebhook>> {
    return this.#transport.request("DELETE", path("/v1/webhooks/{}", id));
  }

  /**
   * Get a webhook endpoint.
   *
   * `failing_since` and `disabled_reason` show its health.
   */
  async get(
    id: string,
  ): Promise<Answered<models.Webhook>> {
    return this.#transport.request("GET", path("/v1/webhooks/{}", id));
  }

  /**
   * Change a webhook endpoint.
   *
   * The change holds from the next attempt, also for deliveries that are being retried.
   */
  async update(
    id: string,
    params: models.UpdateWebhookParams = {},
  ): Promise<Answered<models.Webhook>> {
    return this.#transport.request("PATCH", path("/v1/webhooks/{}", id), checked(params, rules.UpdateWebhookParams));
  }

  /**
   * List delivery attempts.
   *
   * One row for each request to the endpoint, with what it answered.
   */
  listAttempts(
    id: string,
    params: models.ListWebhookAttemptsParams = {},
  ): Paginator<models.Attempt> {
    return new Paginator(this.#transport, path("/v1/webhooks/{}/deliveries", id), checked(params, rules.ListWebhookAttemptsParams));
  }

  /**
   * Get a delivery attempt.
   *
   * The request, with credentials redacted, and the response or the error.
   */
  async getAttempt(
    id: string,
    attemptId: string,
  ): Promise<Answered<models.Attempt>> {
    return this.#transport.request("GET", path("/v1/webhooks/{}/deliveries/{}", id, attemptId));
  }

  /**
   * Replay a delivery attempt.
   *
   * Sends the event once more, now, under a new `X-Idempotency-Key`. A success ends the delivery's retries.
   */
  async replayAttempt(
    id: string,
    attemptId: string,
    options?: PostOptions,
  ): Promise<Answered<models.Attempt>> {
    return this.#transport.request("POST", path("/v1/webhooks/{}/deliveries/{}/replay", id, attemptId), {}, options);
  }

  /**
   * Resend all that failed.
   *
   * Failed deliveries start their schedule again, and those that wait for a retry are tried now. An endpoint
   * that the hub had disabled is enabled.
   */
  async recover(
    id: string,
    params: models.RecoverWebhookParams,
    options?: PostOptions,
  ): Promise<Answered<models.Recovery>> {
    return this.#transport.request("POST", path("/v1/webhooks/{}/recover", id), checked(params, rules.RecoverWebhookParams), options);
  }

  /**
   * Rotate a signing secret.
   *
   * Until the old secret expires, each request carries a signature by both.
   */
  async rotateSecret(
    id: string,
    params: models.RotateWebhookSecretParams = {},
    options?: PostOptions,
  ): Promise<Answered<models.Webhook>> {
    return this.#transport.request("POST", path("/v1/webhooks/{}/rotate-secret", id), checked(params, rules.RotateWebhookSecretParams), options);
  }

  /**
   * Send a test event.
   *
   * A `webhook.test` event goes to this endpoint alone, and is signed, logged and retried like any other.
   */
  async test(
    id: string,
    options?: PostOptions,
  ): Promise<Answered<models.Delivery>> {
    return this.#transport.request("POST", path("/v1/webhooks/{}/test", id), {}, options);
  }
}

export class Resources {
  readonly events: Events;
  readonly gateways: Gateways;
  readonly paymentIntents: PaymentIntents;
  readonly paymentMethods: PaymentMethods;
  readonly inscriptions: Inscriptions;
  readonly refunds: Refunds;
  readonly transactions: Transactions;
  readonly webhooks: Webhooks;

  constructor(transport: Transport) {
    this.events = new Events(transport);
    this.gateways = new Gateways(transport);
    this.paymentIntents = new PaymentIntents(transport);
    this.paymentMethods = new PaymentMethods(transport);
    this.inscriptions = new Inscriptions(transport);
    this.refunds = new Refunds(transport);
    this.transactions = new Transactions(transport);
    this.webhooks = new Webhooks(transport);
  }
}
