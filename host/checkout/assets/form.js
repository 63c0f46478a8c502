// The form that chooses a way to pay: the fields of what is chosen, and their errors.

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/**
 * What the buyer has entered, so that neither another choice nor a newer form loses it.
 * @type {Map<string, string>}
 */
const entered = new Map();
let chosenMethod = "";

/** @param {HTMLFormElement} form */
const controls = (form) => /** @type {Control[]} */ ([...form.querySelectorAll("#fields [data-name]")]);
/** @param {HTMLFormElement} form */
const providers = (form) => /** @type {HTMLSelectElement | null} */ (form.querySelector("#provider"));
/** @param {Control} control @returns {control is HTMLInputElement} */
const isConsent = (control) => control.type === "checkbox";
/** @param {Control} control */
const valueOf = (control) => (isConsent(control) ? (control.checked ? "true" : "") : control.value.trim());
/** A consent holds only for the document that was accepted. @param {Control} control */
const keyOf = (control) => `${control.dataset.name} ${control.type} ${control.dataset.about}`;

/** The chosen way, as each of its providers offers it. @param {HTMLFormElement} form */
function offers(form) {
  const way = /** @type {HTMLInputElement | null} */ (form.querySelector("[name=way]:checked"))?.value;
  return [...form.querySelectorAll("template")].filter((each) => way === undefined || each.dataset.way === way);
}

/** @param {HTMLFormElement} form */
const offer = (form) => offers(form)[providers(form)?.selectedIndex ?? 0];

/** @param {HTMLFormElement} form */
export function prepareChoice(form) {
  for (const way of form.querySelectorAll("input")) if (way.value === chosenMethod) way.checked = true;
  showProviders(form);
  form.addEventListener("change", ({ target }) => {
    if (target === providers(form)) showFields(form);
    if (target instanceof HTMLInputElement && target.type === "radio") showProviders(form);
  });
  form.querySelector("#fields")?.addEventListener("input", ({ target }) => {
    const control = /** @type {Control} */ (target);
    entered.set(keyOf(control), isConsent(control) ? valueOf(control) : control.value);
    mark(control, null);
  });
}

/** @param {HTMLFormElement} form */
function showProviders(form) {
  const [list, all] = [providers(form), offers(form)];
  list?.replaceChildren(...all.map((each) => new Option(each.dataset.provider)));
  list?.parentElement?.toggleAttribute("hidden", all.length < 2);
  if (list) chosenMethod = all[0].dataset.way ?? "";
  showFields(form);
}

/** @param {HTMLFormElement} form */
function showFields(form) {
  form.querySelector("#fields")?.replaceChildren(offer(form).content.cloneNode(true));
  for (const control of controls(form)) {
    const value = entered.get(keyOf(control));
    if (!value) continue;
    if (isConsent(control)) control.checked = true;
    else control.value = value;
    // Another provider's list may lack the option.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
  }
}

/**
 * @param {Control} control
 * @param {string | null} fault `missing`, or the hub's reason for refusing the value
 */
function mark(control, fault) {
  const error = /** @type {HTMLElement} */ (control.parentElement?.querySelector(".error"));
  error.textContent = fault && (error.dataset[fault] ?? error.dataset.wrong ?? "");
  error.hidden = !fault;
  control.setAttribute("aria-invalid", String(Boolean(fault)));
}

/**
 * Marks what is missing, in the page's language, which the browser's own messages need not be in.
 * @param {HTMLFormElement} form
 */
export function isComplete(form) {
  const missing = controls(form).filter((control) => control.required && !valueOf(control));
  for (const control of missing) mark(control, "missing");
  missing[0]?.focus();
  return missing.length === 0;
}

/**
 * Marks the fields that the hub refused, and gives the first of them.
 * @param {HTMLFormElement} form
 * @param {{ field: string, reason?: string }[]} errors
 */
export function refuse(form, errors) {
  const reasons = new Map(errors.map(({ field, reason }) => [field.replace(/^(payer|method_fields)\./, ""), reason]));
  const refused = controls(form).filter((control) => reasons.has(control.dataset.name ?? ""));
  for (const control of refused) mark(control, valueOf(control) ? (reasons.get(control.dataset.name ?? "") ?? "wrong") : "missing");
  return refused.at(0);
}

/** What Pay sends. @param {HTMLFormElement} form */
export function choice(form) {
  /** @param {string} owner */
  const valuesOf = (owner) => {
    const given = controls(form).filter((control) => owner in control.dataset && valueOf(control));
    return Object.fromEntries(given.map((control) => [control.dataset.name, valueOf(control)]));
  };
  const chosen = JSON.parse(offer(form).dataset.choice ?? "");
  const { email, ...payer } = valuesOf("ofPayer");
  return { ...chosen, email, payer, method_fields: chosen.method ? valuesOf("ofMethod") : undefined };
}

/** Whether Pay surely leads to a gateway's page. Other methods mostly give a code. @param {HTMLFormElement} form */
export const goesAway = (form) => !("savedCard" in form.dataset) && (choice(form).method ?? "card") === "card";
