// The lists of the routing page, whose rows are added, moved and removed; and its currencies.

import { byId } from "./forms.js";

/** @typedef {{ field: string, message: string }} Fault */

/** @type {Map<string, number>} */
export const DECIMALS = new Map(Object.entries(JSON.parse(byId("currencies").textContent ?? "")));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLInputElement[]} for brevity, whatever kind of element they are
 */
export function all(parent, selector) {
  return /** @type {HTMLInputElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Makes the buttons of a form's lists work. Each change to a list is an `input` event of the form.
 * @param {HTMLFormElement} form
 * @param {(row: HTMLElement) => void} [prepare] gives a new row its defaults
 */
export function watchRows(form, prepare) {
  form.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    const { adds, moves, removes } = button?.dataset ?? {};
    if (!button || (adds ?? moves ?? removes) === undefined) return;
    const [group, row] = [button.closest("fieldset, form") ?? form, button.closest("li")];
    if (adds) {
      const added = addRow(all(group, "ol")[0], adds);
      prepare?.(added);
      all(added, "input, select")[0].focus();
    } else if (moves) {
      // The neighbour moves, so that the button keeps the focus.
      if (moves === "up" && row?.previousElementSibling) row.after(row.previousElementSibling);
      if (moves === "down" && row?.nextElementSibling) row.before(row.nextElementSibling);
      button.scrollIntoView({ block: "nearest" });
    } else {
      row?.remove();
      (all(group, ":scope > [data-adds]")[0] ?? all(form, "footer button")[0]).focus({ preventScroll: true });
    }
    form.dispatchEvent(new Event("input"));
  });
}

/**
 * @param {Element} list
 * @param {string} kind
 * @returns {HTMLElement}
 */
export function addRow(list, kind) {
  list.append(/** @type {HTMLTemplateElement} */ (byId(`new-${kind}`)).content.cloneNode(true));
  return /** @type {HTMLElement} */ (list.lastElementChild);
}

/**
 * Reads a list of metadata, and names its controls for the faults that the API may find.
 * @param {HTMLElement} group
 * @param {string} at its path in the request
 * @param {Fault[]} faults is added to
 * @returns {Record<string, string> | undefined}
 */
export function readMetadata(group, at, faults) {
  // Text that was saved stays exactly as it is, spaces and line breaks too.
  /** @type {(input: HTMLInputElement) => string} */
  const textOf = ({ value, defaultValue }) => (value === defaultValue.replace(/[\r\n]/g, "") ? defaultValue : value.trim());
  const pairs = new Map();
  group.setAttribute("name", at);
  for (const [index, row] of all(group, ".pair").entries()) {
    const [keyInput, valueInput] = all(row, "input");
    const [key, value] = [textOf(keyInput), textOf(valueInput)];
    [keyInput.name, valueInput.name] = [`${at}[${index}]`, `${at}.${key}`];
    if (!key && value) faults.push({ field: keyInput.name, message: "needs a key" });
    if (pairs.has(key)) faults.push({ field: keyInput.name, message: "key is already listed, and a payment has one value for each" });
    if (key) pairs.set(key, value);
  }
  return pairs.size ? Object.fromEntries(pairs) : undefined;
}
