// The rule editor. templates/rules.html has its parts.

import { parseAmount } from "./amounts.js";
import { minorUnits } from "./fields.js";
import { byId, clearFaults, showFaults, submit } from "./forms.js";
import { formatAmount, formatMoney } from "./locale.js";
import { addRow, all, DECIMALS, readMetadata, watchRows } from "./rows.js";

/** @typedef {import("./rows.js").Fault} Fault */

const form = /** @type {HTMLFormElement} */ (byId("rules"));

/** @type {(rule: ParentNode, name: string) => HTMLInputElement} */
const part = (rule, name) => all(rule, `[data-part="${name}"]`)[0];

/** @type {(rule: ParentNode) => string[]} */
const currenciesOf = (rule) => [...new Set(part(rule, "when.currency").value.toUpperCase().split(/[\s,;]+/).filter(Boolean))];

/**
 * A range is in minor units, so it means one amount only if the rule's currencies have the same decimals.
 * @param {string[]} currencies
 * @returns {number | undefined}
 */
function sharedDecimals(currencies) {
  const each = new Set(currencies.map((code) => DECIMALS.get(code)));
  return each.size === 1 ? [...each][0] : undefined;
}

/**
 * @param {HTMLInputElement} input
 * @param {string[]} currencies
 * @returns {{ minor?: number, says?: string, fault?: string }}
 */
function readBound({ value, dataset }, currencies) {
  const decimals = sharedDecimals(currencies);
  if (!value.trim()) return {};
  if (decimals === undefined) {
    if (value === dataset.unitless) return { minor: Number(value), says: "In each currency's smallest unit, such as cents." };
    if (!currencies.length) return { fault: "Name the currency that this amount is in." };
    if (!currencies.every((code) => DECIMALS.has(code))) return {};
    return { fault: "These currencies have different decimals. Give each its own rule." };
  }
  const readings = currencies.map((code) => parseAmount(value, code, decimals));
  const { amount, fault } = readings.find((reading) => reading.amount) ?? readings[0];
  if (!amount) return { fault };
  if (!Number.isSafeInteger(minorUnits(amount))) return { fault: "That is more than any payment can be." };
  return { minor: minorUnits(amount), says: formatMoney(amount, currencies.join(" or ")) };
}

/**
 * @param {HTMLElement} rule
 * @param {string} at
 * @param {Fault[]} faults is added to
 * @returns {Record<string, unknown>}
 */
function readCondition(rule, at, faults) {
  const currencies = currenciesOf(rule);
  for (const code of currencies.filter((code) => !DECIMALS.has(code))) {
    faults.push({ field: `${at}.currency`, message: `“${code}” is not a currency's code, such as CLP or USD.` });
  }
  const [gte, lt] = ["gte", "lt"].map((bound) => {
    const input = part(rule, `when.amount_minor.${bound}`);
    const { minor, says, fault } = readBound(input, currencies);
    all(input.closest(".field") ?? rule, "output")[0].value = says ?? "";
    if (fault) faults.push({ field: input.name, message: fault });
    return minor;
  });
  if (lt !== undefined && lt <= Math.max(gte ?? 1, 1)) {
    faults.push({ field: `${at}.amount_minor.lt`, message: "No payment is both below this and at least “Amount from”." });
  }
  const methods = part(rule, "when.method").value.split(/[\s,;]+/).filter(Boolean);
  return {
    currency: currencies.length ? currencies : undefined,
    amount_minor: (gte ?? lt) === undefined ? undefined : { gte, lt },
    method: methods.length ? methods : undefined,
    metadata: readMetadata(part(rule, "when.metadata"), `${at}.metadata`, faults),
  };
}

/**
 * @param {HTMLElement} rule
 * @param {string} at
 * @param {Fault[]} faults is added to
 * @returns {{ gateway_id: string, weight?: number }[]}
 */
function readGateways(rule, at, faults) {
  const strategy = part(rule, "strategy").value;
  const rows = all(rule, ".gateway");
  const weights = rows.map((row) => all(row, "input")[0].value.match(/^\s*(\d{1,9})\s*%?\s*$/)?.[1]);
  const total = weights.reduce((sum, weight) => sum + Number(weight ?? 0), 0);
  return rows.map((row, index) => {
    const [select, input] = all(row, "select, input");
    const [chosen, weight] = [all(select, ":checked")[0].dataset, weights[index] ? Number(weights[index]) : undefined];
    [select.name, input.name, input.hidden] = [`${at}[${index}].gateway_id`, `${at}[${index}].weight`, strategy !== "split"];
    if (!input.hidden && weight === undefined) faults.push({ field: input.name, message: "needs a weight that is a whole number, such as 50" });
    const share = ((weight ?? 0) / total).toLocaleString(navigator.language, { style: "percent", maximumFractionDigits: 1 });
    all(row, "small")[0].textContent =
      "off" in chosen ? "It is disabled, so it is skipped."
      : strategy === "cost" && "unpriced" in chosen ? "It has no pricing, so it comes after those that do."
      : input.hidden || weight === undefined ? ""
      : weight ? `First for ${share} of payments.` : "It only stands in.";
    return { gateway_id: select.value, weight: input.hidden && input.value !== input.defaultValue ? undefined : weight };
  });
}

/**
 * Reads the rules as they stand, and brings the controls' names and notes up to date with them.
 * @returns {{ rules: unknown[], faults: Fault[] }}
 */
function read() {
  /** @type {Fault[]} */
  const faults = [];
  let reached = true;
  const rules = all(form, ".rule").map((rule, index) => {
    const at = `rules[${index}]`;
    for (const control of all(rule, "[data-part]")) control.setAttribute("name", `${at}.${control.dataset.part}`);
    const [name, strategy] = [part(rule, "name").value.trim(), part(rule, "strategy")];
    if (!name) faults.push({ field: `${at}.name`, message: "is required" });
    const faultsBefore = faults.length;
    const when = readCondition(rule, `${at}.when`, faults);
    const matchesAll = !(when.currency || when.amount_minor || when.method || when.metadata) && faults.length === faultsBefore;
    rule.ariaLabel = all(rule, "h3")[0].textContent = `Rule ${index + 1}`;
    all(rule, "[data-strategy-help]")[0].textContent = all(strategy, ":checked")[0].dataset.help ?? "";
    all(rule, "[data-matches-all]")[0].hidden = !matchesAll;
    all(rule, "[data-unreached]")[0].hidden = reached;
    reached &&= !matchesAll;
    return { name, when, strategy: strategy.value, gateways: readGateways(rule, `${at}.gateways`, faults) };
  });
  return { rules, faults };
}

/**
 * A new rule has a free name and one gateway. A new gateway is one that the rule lacks, and takes no share from the others.
 * @param {HTMLElement} row
 */
function prepare(row) {
  if (row.matches(".rule")) {
    const names = all(form, "[data-part=name]").map((input) => input.value.trim().toLowerCase());
    let number = names.length;
    while (names.includes(`rule ${number}`)) number += 1;
    part(row, "name").value = `Rule ${number}`;
    prepare(addRow(all(part(row, "gateways"), "ol")[0], "gateway"));
  } else if (row.matches(".gateway")) {
    const [select, weight] = all(row, "select, input");
    const used = all(row.parentElement ?? row, "select").filter((other) => other !== select).map((other) => other.value);
    const free = [...all(select, "option:not([data-off])"), ...all(select, "option")].find(({ value }) => !used.includes(value));
    select.value = free?.value ?? select.value;
    if (part(row.closest(".rule") ?? row, "strategy").value === "split") weight.value = "0";
  }
}

/** @param {HTMLElement} rule */
function showSavedAmounts(rule) {
  const decimals = sharedDecimals(currenciesOf(rule));
  for (const input of all(rule, "[data-minor]")) {
    const digits = (input.dataset.minor ?? "").padStart((decimals ?? 0) + 1, "0");
    const major = decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
    input.value = formatAmount(major, { useGrouping: false });
    if (decimals === undefined) input.dataset.unitless = input.value;
  }
}

all(form, ".rule").forEach(showSavedAmounts);
const saved = JSON.stringify(read());
const isChanged = () => JSON.stringify(read()) !== saved;

watchRows(form, prepare);
form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.dataset.part === "strategy" && target.value === "split") {
    for (const weight of all(target.closest(".rule") ?? form, ".gateway input")) weight.value ||= "50";
  }
  byId("unsaved").hidden = !isChanged();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const { rules, faults } = read();
  clearFaults(form);
  if (faults.length) showFaults(form, { detail: "", errors: faults });
  else void submit(form, { rules, expected_updated_at: all(form, "[name=expected_updated_at]")[0].value });
});
addEventListener("beforeunload", (event) => form.ariaBusy !== "true" && isChanged() && event.preventDefault());
