// Amounts and times in the browser's locale. Amounts stay decimal text throughout, never floating point.

const LOCALE = navigator.language;

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  day: { month: "short", day: "numeric", timeZone: "UTC" },
  short: { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" },
  long: { dateStyle: "medium", timeStyle: "medium" },
};

/**
 * @param {string} amount in major units, with as many decimals as the currency has
 * @returns {number}
 */
export function decimalsOf(amount) {
  return amount.split(".")[1]?.length ?? 0;
}

/**
 * @param {string} amount in major units
 * @param {Intl.NumberFormatOptions} options
 * @returns {string}
 */
export function formatAmount(amount, options = {}) {
  const digits = decimalsOf(amount);
  const exact = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat(LOCALE, { numberingSystem: "latn", ...exact, ...options }).format(/** @type {`${number}`} */ (amount));
}

/**
 * With the code, since a dozen currencies are written with `$`.
 * @param {string} amount in major units
 * @param {string} currency
 * @returns {string}
 */
export function formatMoney(amount, currency) {
  return `${formatAmount(amount)}\u00a0${currency}`;
}

/**
 * Reads an amount as the locale writes it. A group separator must stand where the locale would put it, so that
 * `19,90` typed into an English page is refused and not taken for 1,990.
 * @param {string} typed
 * @param {number} decimals
 * @returns {string | null} major units with exactly that many decimals
 */
export function parseAmount(typed, decimals) {
  const point = formatAmount("0.1").charAt(1);
  const [whole, fraction = "", ...more] = typed.trim().split(point);
  const digits = whole.replace(/\D/g, "");
  /** @type {(text: string) => string} */
  const spaced = (text) => text.replace(/\s/g, " ").replaceAll("’", "'");
  const grouped = digits && spaced(whole) === spaced(formatAmount(digits, { useGrouping: "always" }));
  if (more.length || !(whole === digits || grouped) || !/^\d*$/.test(fraction) || fraction.length > decimals) return null;
  if (!digits && !fraction) return null;
  return `${BigInt(digits)}${decimals ? "." : ""}${fraction.padEnd(decimals, "0")}`;
}

/** Rewrites the amounts and times that the server wrote in a neutral form. */
export function localise() {
  for (const money of document.querySelectorAll("data")) {
    money.textContent = formatMoney(money.value, money.dataset.currency ?? "");
  }
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(LOCALE, TIME_STYLES[time.dataset.style ?? "short"]);
    time.title = time.dateTime;
  }
  for (const input of document.querySelectorAll("input")) {
    if (!input.dataset.at) continue;
    const at = new Date(input.dataset.at);
    input.value = new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  }
}
