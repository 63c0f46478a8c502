// QR Pay, an imaginary gateway: the buyer scans a code, and the gateway posts an unsigned callback.

import * as annotations from "apipay:gateway/annotations@1.1.0";
import * as context from "apipay:gateway/context@1.1.0";

import { ORIGIN, fail, logIn, post } from "./api.js";

/** @import { Label } from "apipay:gateway/labels@1.1.0" */
/** @import { Setting } from "apipay:gateway/manifest@1.1.0" */
/** @import { Account, Observation, Payment, Progress, Webhook } from "apipay:gateway/types@1.1.0" */

/**
 * @typedef {object} Order
 * @property {string} id
 * @property {string} status
 * @property {string} amount In minor units, as text, which keeps it out of floating point.
 * @property {string} currency
 * @property {string} qr
 * @property {string} payee
 */

/** QR Pay knows an order by our `orderId`, and gives the same order to a repeat within a day. */
const REPEAT_SECONDS = 24 * 60 * 60;

/** @type {Observation} */
const NO_ORDER = {
  progress: { tag: "undetermined" },
  charges: [],
  refunds: [],
  disputes: [],
  references: [],
  notPerformed: true,
};

/** @type {typeof import("apipay:gateway/methods@1.1.0")} */
export const methods = {
  listMethods: () => [
    {
      id: "qr",
      name: label("QR code", "Código QR", "Código QR"),
      currencies: [],
      fields: [
        {
          name: "tax_id",
          label: label("CPF or CNPJ", "CPF o CNPJ", "CPF ou CNPJ"),
          kind: { tag: "tax-id", val: "BR" },
          required: true,
          options: [],
        },
      ],
    },
  ],
  listOptions: unsupported,
};

/** @type {typeof import("apipay:gateway/payment-gateway@1.1.0")} */
export const paymentGateway = {
  describe: () => ({
    id: "qrpay",
    version: "1.0.0",
    name: "QR Pay",
    settings: [
      { ...setting("client_id", "Client ID"), identifiesAccount: true },
      { ...setting("client_secret", "Client secret"), secretUses: [{ tag: "header", val: "authorization" }] },
    ],
    testOrigins: [ORIGIN],
    liveOrigins: [],
    testOnly: true,
    stateFormat: 1,
    readsStateFormats: new Uint32Array(),
    redact: ["tax_id"],
  }),

  capabilities: () => ({
    anyCurrency: false,
    currencies: [{ code: "BRL", multipleOf: 1 }],
    hosted: { automaticCapture: true, manualCapture: false, maxInstallments: 1, payerFields: [] },
    partialCapture: false,
    refunds: false,
    webhooks: true,
    commitsOnReturn: false,
    repeatWindows: { create: REPEAT_SECONDS, confirm: 0, capture: 0, cancel: REPEAT_SECONDS, refund: 0 },
  }),

  createPayment: (account, payment) =>
    ask(account, payment, "/orders/create", {
      amount: payment.amount.minor.toString(),
      currency: payment.amount.currency,
      expires_at: new Date(Number(payment.expiresAt)).toISOString(),
      callback_url: account.webhookUrl,
      // The host has checked the field, and gives it with no punctuation.
      ...Object.fromEntries(context.method()?.fields ?? []),
    }),
  confirmPayment: (account, payment) => ask(account, payment, "/orders/get"),
  // A log-in is a write, so the host believes a refusal that follows one only if this finds no order.
  fetchStatus: (account, payment) => find(account, payment, "/orders/get") ?? NO_ORDER,
  cancel: (account, payment) => ask(account, payment, "/orders/cancel"),
  checkCredentials: (account) => void logIn(account),

  // Anyone can post an unsigned callback. So it only names an order, and the host then asks about that order.
  identifyWebhook: (webhook) => ({ references: orderIds(webhook) }),
  verifyWebhook: (_account, webhook) => ({ verdict: { tag: orderIds(webhook).length > 0 ? "unsigned" : "ignore" } }),
  resolveWebhook: (_account, webhook) => orderIds(webhook).map((id) => ({ hint: { references: [id] } })),

  capture: unsupported,
  refund: unsupported,
  startInscription: unsupported,
  finishInscription: unsupported,
  revokeMethod: unsupported,
};

/**
 * Makes a call that answers with the payment's order.
 * @param {Account} account
 * @param {Payment} payment
 * @param {string} path
 * @param {Record<string, string>} fields
 * @returns {Observation}
 */
function ask(account, payment, path, fields = {}) {
  return find(account, payment, path, fields) ?? fail({ tag: "rejected", val: { message: "QR Pay has no such order" } });
}

/**
 * The same, for an order that may not exist.
 * @param {Account} account
 * @param {Payment} payment
 * @param {string} path
 * @param {Record<string, string>} fields
 * @returns {Observation | null}
 */
function find(account, payment, path, fields = {}) {
  const order = /** @type {Order | null} */ (post(account, path, { external_id: payment.orderId, ...fields }));
  if (!order) return null;
  if (!/^\d+$/.test(order.amount)) fail({ tag: "unknown", val: "QR Pay's answer is not an order" });
  const amount = { minor: BigInt(order.amount), currency: order.currency };
  return {
    gatewayReference: order.id,
    progress: progress(order, payment),
    charges:
      order.status === "paid"
        ? [{ reference: order.id, status: "captured", rawStatus: order.status, amount, partialRefunds: false }]
        : [],
    refunds: [],
    disputes: [],
    references: [order.id],
    notPerformed: false,
  };
}

/**
 * @param {Order} order
 * @param {Payment} payment
 * @returns {Progress}
 */
function progress(order, payment) {
  switch (order.status) {
    case "open":
      annotations.instructionDetails(
        "plain",
        [{ label: label("Payee", "Destinatario", "Recebedor"), value: order.payee }],
        undefined,
      );
      return {
        tag: "awaiting-buyer",
        val: { tag: "instructions", val: { kind: "qr", code: order.qr, expiresAt: payment.expiresAt } },
      };
    case "paid":
      return { tag: "completed" };
    case "canceled":
      return { tag: "canceled" };
    case "expired":
      return { tag: "expired" };
    default:
      return { tag: "undetermined" };
  }
}

/**
 * @param {Webhook} webhook
 * @returns {string[]}
 */
function orderIds(webhook) {
  try {
    const id = JSON.parse(new TextDecoder().decode(webhook.body)).order;
    return typeof id === "string" && /^\w{1,64}$/.test(id) ? [id] : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {string} label
 * @returns {Setting}
 */
function setting(name, label) {
  return { name, label, help: "", required: true, choices: [], secretUses: [], identifiesAccount: false };
}

/**
 * @param {string} text
 * @param {string} es
 * @param {string} pt
 * @returns {Label}
 */
function label(text, es, pt) {
  return { text, translations: Object.entries({ es, pt }) };
}

/** @returns {never} */
function unsupported() {
  return fail({ tag: "unsupported", val: "QR Pay has no such call" });
}
