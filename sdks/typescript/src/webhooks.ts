import { createHmac, timingSafeEqual } from "node:crypto";

import { SignatureError } from "./errors.js";
import type { Event, EventObjects } from "./generated/models.js";
import { parseObject } from "./json.js";
import { checkNames } from "./params.js";

const TOLERANCE_SECONDS = 300;

export interface VerifyOptions {
  /** The time to compare the signature's with. */
  now?: Date | undefined;
}

/**
 * The event in a webhook request, or a `SignatureError`.
 *
 * @param body The body exactly as it came, not parsed.
 * @param signature The `ApiPay-Signature` header.
 * @param secret The endpoint's whole `whsec_…`.
 */
export function verifyWebhook(
  body: Uint8Array | string,
  signature: string | string[] | null | undefined,
  secret: string,
  options: VerifyOptions = {},
): Event {
  checkNames(options, ["now"], "options");
  const { now = new Date() } = options;
  if (typeof body !== "string" && !(body instanceof Uint8Array)) {
    throw new TypeError("body must be the raw bytes of the request, read before any JSON middleware");
  }
  if (!secret) throw new SignatureError("The endpoint's secret is empty.");
  const parts = String(signature ?? "").split(",");
  const values = (name: string) =>
    parts.flatMap((part) => (part.trim().startsWith(name) ? [part.trim().slice(name.length)] : []));

  const [time = "", ...others] = values("t=");
  if (others.length || !/^\d{1,12}$/.test(time)) throw new SignatureError("ApiPay-Signature is missing or malformed.");
  const expected = Buffer.from(createHmac("sha256", secret).update(`${time}.`).update(body).digest("hex"));
  const given = values("v1=").map((value) => Buffer.from(value));
  if (!given.some((one) => one.length === expected.length && timingSafeEqual(one, expected))) {
    throw new SignatureError("No signature matches. Check the secret, and that the body is exactly as it came.");
  }
  if (!(Math.abs(Math.floor(now.getTime() / 1000) - Number(time)) <= TOLERANCE_SECONDS)) {
    throw new SignatureError(`The signature's time is more than ${TOLERANCE_SECONDS} s from this clock.`);
  }
  const event = parseObject(Buffer.from(body));
  if (!event) throw new SignatureError("The body is not an event.");
  return event as unknown as Event;
}

/** Narrows an event to one type, and so its `data.object` to that type's model. */
export function isEvent<Type extends keyof EventObjects>(
  event: Event,
  type: Type,
): event is Event & { type: Type; data: { object: EventObjects[Type] } } {
  return event.type === type;
}
