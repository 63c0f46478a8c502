// Reads amounts as people type them, whichever of `.` and `,` they take for the decimal mark.

import { formatAmount } from "./locale.js";

/** @typedef {{ amount: string, fault?: undefined } | { amount?: undefined, fault: string }} Reading */

/** Digits, alone or grouped by one separator throughout: in threes, or in twos before the last three as in India. */
const WHOLE = /^(\d*|[1-9]\d{0,2}([.,' ])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})$/;

/**
 * Symbols in everyday use that browsers do not give.
 * @type {Record<string, string>}
 */
const HOME_SYMBOLS = { PEN: "S/", PYG: "Gs", UYU: "$U" };

/**
 * @param {string} typed
 * @param {string} currency
 * @param {number} decimals how many the currency has
 * @returns {Reading} major units with exactly that many decimals, or why it cannot be read
 */
export function parseAmount(typed, currency, decimals) {
  const example = formatAmount(decimals ? `1990.${"5".padEnd(decimals, "0")}` : "1990", { useGrouping: false });
  const unreadable = { fault: `Write it like ${example}.` };
  // Chileans end a price with `.-`.
  const text = typed.normalize("NFKC").replaceAll("’", "'").trim().replace(/[.,]-$/, "");
  const [, before, number, after] = text.match(/^(S\/\.|[^\d.,]*)\s*([\d.,' ]*\d)([^\d]*)$/i) ?? [];
  if (!number) return unreadable;
  if (/[-−(]/.test(before + after)) return { fault: "It must be more than zero." };
  const foreign = [before, after].map((sign) => sign.trim()).find((sign) => !isSignOf(currency, sign));
  if (foreign) return { fault: `“${foreign}” does not stand for ${currency}. ${unreadable.fault}` };

  /** @type {(whole: string, fraction?: string) => string} */
  const exact = (whole, fraction = "") =>
    `${BigInt(whole.replace(/\D/g, ""))}${decimals ? `.${fraction.padEnd(decimals, "0").slice(0, decimals)}` : ""}`;

  // One mark before three digits is the only form with two meanings. It is read where the currency and the browser's
  // language point to the same one.
  const [, units, mark, three] = number.match(/^([1-9]\d{0,2})([.,])(\d{3})$/) ?? [];
  if (mark && decimals) {
    const isDecimalMark = mark === formatAmount("0.1").charAt(1);
    if (isDecimalMark === decimals >= 3) return { amount: isDecimalMark ? exact(units, three) : exact(number) };
    const advice = `Write ${units}${three} for thousands, or ${formatAmount(exact(units, three))} for decimals.`;
    return { fault: `“${mark}” in ${number} could mark thousands or decimals. ${advice}` };
  }
  if (WHOLE.test(number)) return { amount: exact(number) };

  const [, whole, point, fraction] = number.match(/^(.*)([.,])(\d+)$/) ?? [];
  if (!point || whole.includes(point) || !WHOLE.test(whole)) return unreadable;
  // `5.000,00` pesos is plain, but `5.00` may be `5.000` with a digit missing.
  const onlyZerosOver = /^0*$/.test(fraction.slice(decimals)) && whole.length > 3;
  if (fraction.length <= decimals || onlyZerosOver) return { amount: exact(whole, fraction) };
  return { fault: `${currency} has ${decimals || "no"} decimals. ${unreadable.fault}` };
}

/**
 * Whether `sign` is nothing, the currency's code, or one of its symbols.
 * @param {string} currency
 * @param {string} sign
 * @returns {boolean}
 */
function isSignOf(currency, sign) {
  const country = currency.slice(0, 2);
  const symbols = ["en", navigator.language].map((locale) => {
    const format = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay: "narrowSymbol" });
    return format.formatToParts(1).find(({ type }) => type === "currency")?.value ?? "";
  });
  const signs = ["", HOME_SYMBOLS[currency] ?? "", ...symbols].flatMap((symbol) => [symbol, currency + symbol, symbol && country + symbol]);
  /** @type {(text: string) => string} */
  const bare = (text) => text.normalize("NFKC").toUpperCase().replace(/\s|(?<=.)\./g, "");
  return signs.map(bare).includes(bare(sign));
}
