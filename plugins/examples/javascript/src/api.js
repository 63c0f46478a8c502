// QR Pay's JSON API. Every call carries an OAuth token, which the host's cache keeps between calls.

import * as cache from "apipay:gateway/cache@1.1.0";
import * as http from "apipay:gateway/http@1.1.0";

/** @import { Account, GatewayError } from "apipay:gateway/types@1.1.0" */
/** @import { Part } from "apipay:gateway/secrets@1.1.0" */

export const ORIGIN = "https://api.qrpay.example";

const TOKEN_KEY = "access-token";
/** A token is dropped this long before it ends, so that none expires on its way. */
const TOKEN_MARGIN_SECONDS = 60;

/**
 * Posts `fields` and gives the answer's JSON, or throws a `GatewayError`.
 * @param {Account} account
 * @param {string} path
 * @param {Record<string, string>} fields
 * @returns {unknown} `null` if QR Pay has no such thing
 */
export function post(account, path, fields) {
  /** @param {Uint8Array} token */
  const attempt = (token) =>
    send(path, { tag: "plain", val: [text("Bearer "), { tag: "literal", val: token }] }, fields);

  const kept = cache.get(TOKEN_KEY);
  const response = attempt(kept ?? logIn(account));
  // The gateway may end a token early. A 401 did nothing, so the request is safe to send again.
  return read(kept && response.status === 401 ? attempt(logIn(account)) : response);
}

/**
 * Gets a new token and keeps it. The host fills in the client secret, which this code never sees.
 * @param {Account} account
 * @returns {Uint8Array}
 */
export function logIn(account) {
  const clientId = new Map(account.settings).get("client_id");
  /** @type {Part} */
  const secret = { tag: "secret", val: { name: "client_secret", escaping: "none" } };
  const response = send("/oauth/token", { tag: "basic", val: [text(`${clientId}:`), secret] }, {
    grant_type: "client_credentials",
  });
  const grant = /** @type {{ access_token: string, expires_in: number } | null} */ (read(response));
  if (!grant) fail({ tag: "unavailable", val: "QR Pay gave no token" });
  const token = new TextEncoder().encode(grant.access_token);
  cache.set(TOKEN_KEY, token, Math.max(0, grant.expires_in - TOKEN_MARGIN_SECONDS));
  return token;
}

/**
 * Ends the call with one of the interface's errors: jco returns the `payload` of what is thrown.
 * @param {GatewayError} payload
 * @returns {never}
 */
export function fail(payload) {
  throw Object.assign(new Error(payload.tag), { payload });
}

/**
 * @param {string} path
 * @param {http.HeaderValue} authorization
 * @param {Record<string, string>} fields
 * @returns {http.Response}
 */
function send(path, authorization, fields) {
  try {
    return http.send({
      method: "POST",
      url: ORIGIN + path,
      headers: [
        ["authorization", authorization],
        ["content-type", { tag: "plain", val: [text("application/json")] }],
      ],
      body: [text(JSON.stringify(fields))],
    });
  } catch (error) {
    const { tag, val } = /** @type {{ payload: http.HttpError }} */ (error).payload;
    return fail({ tag: tag === "no-answer" ? "unknown" : "unavailable", val });
  }
}

/**
 * @param {http.Response} response
 * @returns {unknown}
 */
function read({ status, body }) {
  if (status === 404) {
    return null;
  }
  if (status >= 400 && status < 500) {
    fail({ tag: "rejected", val: { message: `QR Pay refused the request with status ${status}` } });
  }
  if (status !== 200) {
    fail({ tag: "unknown", val: `QR Pay answered with status ${status}` });
  }
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return fail({ tag: "unknown", val: "QR Pay's answer is not JSON" });
  }
}

/**
 * @param {string} value
 * @returns {Part}
 */
function text(value) {
  return { tag: "literal", val: new TextEncoder().encode(value) };
}
