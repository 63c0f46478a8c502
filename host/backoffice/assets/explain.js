// What the saved rules would do with a payment.

import { parseAmount } from "./amounts.js";
import { minorUnits, valuesOf } from "./fields.js";
import { byId, clearFaults, send, showFaults } from "./forms.js";
import { formatMoney } from "./locale.js";
import { all, DECIMALS, readMetadata, watchRows } from "./rows.js";
import { plain } from "./wording.js";

/** @typedef {{ gateway_id: string, reason: string }} Step */
/** @typedef {{ strategy: string | null, reason: string, gateways: Step[], skipped: Step[] }} Explanation */

const form = /** @type {HTMLFormElement} */ (byId("explain"));
const result = byId("explanation");

/** Counts changes to the form, so that a late answer is not shown under another payment. */
let edition = 0;

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @returns {Promise<void>} */
async function explain() {
  const asked = ++edition;
  clearFaults(form);
  result.replaceChildren();
  /** @type {import("./rows.js").Fault[]} */
  const errors = [];
  const metadata = readMetadata(all(form, "[data-part]")[0], "metadata", errors);
  const values = valuesOf(form, (control) => !control.closest("[data-part]"));
  const currency = String(values.currency ?? "").toUpperCase();
  const decimals = DECIMALS.get(currency);
  const { amount, fault } = parseAmount(values.amount_minor ?? "", decimals === undefined ? "XXX" : currency, decimals ?? 2);
  if (decimals === undefined) errors.push({ field: "currency", message: "must be a code such as CLP or USD" });
  else if (fault) errors.push({ field: "amount_minor", message: fault });
  if (errors.length || !amount) return showFaults(form, { detail: "", errors });
  try {
    const installments = values.installments && Number(values.installments);
    const payment = { ...values, amount_minor: minorUnits(amount), currency, installments, metadata };
    const response = await send(form, form.dataset.explains, payment);
    const answer = await response.json();
    if (asked !== edition) return;
    if (response.ok) show(formatMoney(amount, currency), answer);
    else showFaults(form, answer);
  } catch {
    showFaults(form, { detail: "The hub did not answer. Try again." });
  }
}

/**
 * @param {string} money
 * @param {Explanation} explanation
 */
function show(money, { strategy, reason, gateways, skipped }) {
  /** @type {(step: Step, tone: string, label: string) => HTMLElement} */
  const row = (step, tone, label) =>
    element("li", "", element("strong", "", step.gateway_id), " ", element("span", `badge ${tone}`, label), element("p", "muted", plain(step.reason)));
  const taken = gateways.map((step, index) => row(step, index ? "info" : "good", index ? "Stands in" : "Tried first"));
  const notes = [
    strategy && strategy !== "priority" && gateways.length > 1 && "The order may differ from one payment to the next.",
    document.getElementById("unsaved")?.hidden === false && "Your changes to the rules are not saved, so they do not count here.",
  ];
  result.replaceChildren(
    element("h3", "", money),
    element("p", gateways.length ? "" : "notice wait", plain(reason)),
    element("ol", "rows", ...taken, ...skipped.map((step) => row(step, "", "Skipped"))),
    ...notes.flatMap((note) => (note ? [element("p", "notice", note)] : [])),
  );
  result.scrollIntoView({ block: "nearest" });
}

watchRows(form);
form.addEventListener("input", () => {
  edition += 1;
  result.replaceChildren();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void explain();
});
