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
